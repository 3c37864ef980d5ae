package render

import (
	"errors"
	"strings"
	"testing"

	"github.com/nave-fleet/nave/pkg/hub/source"
)

func TestCopyTo(t *testing.T) {
	const (
		hook   = `{target: {name: text}, patch: {metadata: {annotations: {helm.sh/hook: pre-install}}}}`
		copyIt = `{target: {name: text}, copyTo: {names: [a]}}`
	)
	for _, test := range []struct {
		give, want, err string
		marked          int
	}{
		{give: `{target: {kind: Secret}, copyTo: {labelSelector: {}}}`, marked: 1, want: `[{\"labelSelector\":{}}]`},
		{give: `{copyTo: {names: [a]}}`, marked: 5},
		{give: `{target: {kind: Namespace}, copyTo: {names: [a]}}`},
		{give: `{clusters: {names: [paris]}, copyTo: {names: [a]}}`},
		{give: hook + "," + copyIt},
		{give: copyIt + "," + hook},
		{give: copyIt + `, {target: {name: text}, patch: {metadata: {annotations: null}}}, {namespace: moved}`, marked: 1},
		{
			give: `{target: {name: key}, copyTo: {names: ["app-$(cluster.name)"]}},
				{target: {name: key}, copyTo: {labelSelector: {matchLabels: {region: "$(cluster.labels.a.io/region)"}}}}`,
			marked: 1, want: `[{\"names\":[\"app-berlin\"]},{\"labelSelector\":{\"matchLabels\":{\"region\":\"eu\"}}}]`,
		},
		{give: `{copyTo: {names: [Web]}}`, err: `overrides[0]: copyTo: names: "Web" is not a valid name`},
		{give: `{copyTo: {names: ["$(cluster.claims.odd)"]}}`, err: "is not a valid name"},
		{give: `{copyTo: {names: ["$(cluster.labels.missing)"]}}`, err: "missing"},
		{give: `{copyTo: {labelSelector: {matchLabels: {"$(cluster.name)": a}}}}`, err: "copyTo: labelSelector"},
		{give: `{copyTo: {labelSelector: {matchExpressions: [{key: a, operator: Near}]}}}`, err: "copyTo: labelSelector"},
		{give: `{target: {name: text}, patch: {metadata: {annotations: {nave.dev/copy-to: ""}}}}`, err: "ConfigMap shop/text: only Nave may set"},
	} {
		c := content(t, "overrides: ["+strings.ReplaceAll(test.give, "\t", " ")+"]")
		c.Rules = source.RulesHooks
		for i := range c.Objects {
			c.Objects[i].IsWritten = true
		}
		// Clusters share the manifests that no override changes, so another is rendered first.
		got, err := text(c, paris, berlin)
		isWantedErr := err == nil && test.err == "" || err != nil && test.err != "" && strings.Contains(err.Error(), test.err)
		if !isWantedErr || strings.Count(got, "nave.dev/copy-to") != test.marked || !strings.Contains(got, test.want) {
			t.Errorf("%s: got %v\n%s", test.give, err, got)
		}
	}
}

func TestAManifestCannotAskForCopies(t *testing.T) {
	const manifest = `{apiVersion: v1, kind: ConfigMap, metadata: {namespace: a, name: c, annotations: {nave.dev/copy-to: '[{"labelSelector":{}}]'}}}`
	if _, err := text(contentOf(t, "---\n"+manifest, "{}"), berlin); !errors.Is(err, errSetsCopyTo) {
		t.Errorf("got %v", err)
	}
}
