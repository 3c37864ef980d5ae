package render

import (
	"strings"
	"testing"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

var lyon = &schedule.Cluster{
	Name:        "lyon",
	Labels:      map[string]string{"n": "3", "app": "web", "empty": "", "tag": "1.4"},
	Annotations: map[string]string{"tolerations": `[{"key": "gpu"}]`, "typo": `[{"kye": "gpu"}]`},
}

func TestVariablesAreCheckedOnceAndOnEachCluster(t *testing.T) {
	const tolerations = `{target: {name: web}, patch: {spec: {template: {spec: {tolerations: "$(cluster.annotations.%s | json)"}}}}}`
	for _, test := range []struct{ give, want, everywhere, onCluster string }{
		{give: `{target: {name: web}, patch: {spec: {replicas: "$(cluster.labels.n | int)"}}}`, want: `"replicas":3`},
		{give: `{target: {name: web}, jsonPatch: [{op: add, path: /spec/paused, value: "$(cluster.labels.p | default true | bool)"}]}`, want: `"paused":true`},
		{give: strings.Replace(tolerations, "%s", "tolerations", 1), want: `"tolerations":[{"key":"gpu"}]`},
		{give: strings.Replace(tolerations, "%s", "typo", 1), onCluster: "kye"},
		{give: `{target: {name: web}, patch: {spec: {replicas: "$(cluster.annotations.tolerations | json)"}}}`, onCluster: "replicas"},
		{give: `{target: {name: web}, patch: {spec: {replicas: "$(cluster.labels.app | int)"}}}`, onCluster: `"web" is not an integer`},
		{give: `{target: {name: web}, patch: {spec: {replicas: "$(cluster.labels.n)"}}}`, everywhere: "replicas"},
		{give: `{target: {name: web}, patch: {spec: {paused: "$(cluster.labels.n | int)"}}}`, everywhere: "paused"},
		{give: `{target: {name: web}, patch: {spec: {replics: "$(cluster.labels.n | json)"}}}`, everywhere: "replics"},
		{give: `{namespace: "$(cluster.labels.n | int)"}`, everywhere: "must be a whole value"},

		{give: `{target: {name: "$(cluster.labels.app)"}, patch: {spec: {replicas: 1}}}`, want: `"replicas":1`},
		{give: `{target: {labelSelector: {matchLabels: {app: "$(cluster.labels.app)"}}}, patch: {spec: {replicas: 1}}}`, want: `"replicas":1`},
		{give: `{target: {name: "$(cluster.labels.empty)"}, omit: true}`, onCluster: "would match every object"},
		{give: `{target: {name: "$(cluster.lables.app)"}, omit: true}`, everywhere: "is none of"},

		{give: `{images: [{from: nginx, tag: "$(cluster.labels.tag)"}]}`, want: `"image":"nginx:1.4"`},
		{give: `{images: [{from: nginx, digest: "$(cluster.labels.tag)"}]}`, onCluster: "is not a digest"},
		{give: `{images: [{from: nginx, tag: "$(cluster.labels.empty)"}]}`, onCluster: "is empty for this cluster"},
		{give: `{images: [{from: nginx, tag: "a b"}]}`, everywhere: "not a valid tag"},
		{give: `{images: [{from: "nginx:1", tag: "2"}]}`, everywhere: "from must be a whole repository"},
	} {
		c := content(t, "overrides: ["+test.give+"]")
		c.Rules = source.CurrentRules
		if err := CheckOverrides(c, nil); (err != nil) != (test.everywhere != "") || err != nil && !strings.Contains(err.Error(), test.everywhere) {
			t.Errorf("%s: the check gave %v, want %q", test.give, err, test.everywhere)
		}
		if test.everywhere != "" {
			continue
		}
		got, err := text(c, lyon)
		if (err != nil) != (test.onCluster != "") || err != nil && !strings.Contains(err.Error(), test.onCluster) || !strings.Contains(got, test.want) {
			t.Errorf("%s: want %s and the error %q; got %v\n%s", test.give, test.want, test.onCluster, err, got)
		}
	}
}

// An upgrade must not make such an override start to match.
func TestAStoredTargetKeepsItsVariableAsText(t *testing.T) {
	got, err := text(content(t, `overrides: [{target: {name: "$(cluster.labels.app)"}, omit: true}]`), lyon)
	if err != nil || !strings.Contains(got, "Deployment") {
		t.Errorf("got %v\n%s", err, got)
	}
}

func TestTagsAndDigests(t *testing.T) {
	old, pinned := "sha256:"+strings.Repeat("a", 64), "sha256:"+strings.Repeat("b", 64)
	for _, test := range []struct {
		image, want string
		entry       v1alpha1.ImagePrefix
	}{
		{"ghcr.io/a/web:1", "ghcr.io/a/web:2", v1alpha1.ImagePrefix{From: "ghcr.io/a/web", Tag: "2"}},
		{"ghcr.io/a/web", "m:5000/web:2", v1alpha1.ImagePrefix{From: "ghcr.io/a/web", To: "m:5000/web", Tag: "2"}},
		{"ghcr.io/a/web/api:1", "ghcr.io/a/web/api:1", v1alpha1.ImagePrefix{From: "ghcr.io/a/web", Tag: "2"}},
		{"ghcr.io/a/web-ui:1", "ghcr.io/a/web-ui:1", v1alpha1.ImagePrefix{From: "ghcr.io/a/web", Tag: "2"}},
		{"nginx:1", "nginx:2", v1alpha1.ImagePrefix{From: "docker.io/library/nginx", Tag: "2"}},
		{"nginx:1@" + old, "nginx:2", v1alpha1.ImagePrefix{From: "nginx", Tag: "2"}},
		{"nginx:1@" + old, "nginx:1@" + old, v1alpha1.ImagePrefix{From: "nginx", Tag: "1"}},
		{"nginx:1@" + old, "nginx:1@" + pinned, v1alpha1.ImagePrefix{From: "nginx", Digest: pinned}},
		{"nginx@" + old, "nginx:2@" + pinned, v1alpha1.ImagePrefix{From: "nginx", Tag: "2", Digest: pinned}},
	} {
		if got, _, err := rewriteReference(test.image, []v1alpha1.ImagePrefix{test.entry}); err != nil || got != test.want {
			t.Errorf("%s with %+v: got %s and %v, want %s", test.image, test.entry, got, err, test.want)
		}
	}
}
