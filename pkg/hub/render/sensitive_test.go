package render

import (
	"strings"
	"testing"
)

const sensitiveWorkload = `{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 4, template: {spec: {
 containers: [{name: a, image: "r.io/a:hunter22", args: [-v, hunter22], env: [{name: PASSWORD, value: hunter22}]}]}}}}`

func TestSecretValuesAreFollowedThroughOverrides(t *testing.T) {
	const (
		container = "/spec/template/spec/containers/0"
		marked    = `/spec/template/spec/containers/name=a`
	)
	for _, test := range []struct{ spec, want, wantErr string }{
		{spec: `replicas: {}`, want: marked + `/args/1\",\"` + marked + `/env/name=PASSWORD/value\",\"` + marked + `/image\"]"`},
		{spec: `overrides: [{namespace: eu}, {jsonPatch: [{op: remove, path: ` + container + `/args/0}]}]`, want: marked + `/args/0\"`},
		{spec: `overrides: [{images: [{from: r.io, to: m.io}]}]`, want: marked + `/image\"`},
		{spec: `overrides: [{patch: {metadata: {annotations: {nave.dev/sensitive: "false"}}}}]`, want: marked + `/image\"`},
		{spec: `overrides: [{jsonPatch: [{op: test, path: ` + container + `/name, value: a}, {op: remove, path: ` + container + `/args}]}]`, want: marked + `/image\"`},
		{spec: `overrides: [{jsonPatch: [{op: copy, from: ` + container + `/args/1, path: /metadata/name}]}]`, wantErr: "cannot read a secret value"},
		{spec: `overrides: [{jsonPatch: [{op: test, path: ` + container + `/env, value: []}]}]`, wantErr: "cannot read a secret value"},
		{spec: `overrides: [{jsonPatch: [{op: remove, path: ` + container + `/args/0}, {op: move, from: ` + container + `/args/0, path: /metadata/name}]}]`,
			wantErr: "jsonPatch[1]: an override cannot read"},
		// The library cannot compare a list that has a null.
		{spec: `overrides: [{jsonPatch: [{op: add, path: /x, value: [null]}, {op: test, path: /x, value: [null]}, {op: remove, path: /x},
 {op: copy, from: ` + container + `/args/1, path: /metadata/name}]}]`, wantErr: "wrong type"},
		{spec: `overrides: [{images: [{from: r.io, to: "M M"}]}]`, wantErr: "would not be a valid reference"},
		{spec: `overrides: [{patch: {spec: {template: {spec: {containers: [{name: a, env: [{value: hunter22}]}]}}}}}]`, wantErr: "***"},
	} {
		c := contentOf(t, sensitiveWorkload, test.spec)
		c.Objects[0].Sensitive = []string{"hunter22", "r.io/a:hunter22"}
		got, err := text(c, berlin)
		if err != nil {
			got = err.Error()
		}
		if (err != nil) != (test.wantErr != "") || !strings.Contains(got, test.want+test.wantErr) || err != nil && strings.Contains(got, "hunter22") {
			t.Errorf("%s: want %s; got %s", test.spec, test.want+test.wantErr, got)
		}
	}
}
