package render

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

func TestAnImageBecomesAValidReferenceOrAnError(t *testing.T) {
	digest, other := "@sha256:"+strings.Repeat("a", 64), "@sha256:"+strings.Repeat("b", 64)
	const refused = "an error"
	for _, test := range []struct{ image, from, to, want string }{
		{"ghcr.io/a/web:1", "ghcr.io/a/web", "ghcr.io/a/web:2", "ghcr.io/a/web:2"},
		{"ghcr.io/a/web", "ghcr.io/a/web", "ghcr.io/a/web:2", "ghcr.io/a/web:2"},
		{"ghcr.io/a/web:1", "ghcr.io/a/web:", "ghcr.io/a/web:2", "ghcr.io/a/web:2"},
		{"ghcr.io/a/web:1", "ghcr.io/a/web", "ghcr.io/a/web" + digest, "ghcr.io/a/web" + digest},
		{"ghcr.io/a/web" + digest, "ghcr.io/a/web", "ghcr.io/a/web" + other, "ghcr.io/a/web" + other},
		{"ghcr.io/a/web:1" + digest, "ghcr.io/a/web", "ghcr.io/a/web:2", "ghcr.io/a/web:2"},
		{"ghcr.io/a/web:1" + digest, "ghcr.io/a/web:1", "ghcr.io/a/web:2", "ghcr.io/a/web:2"},
		{"ghcr.io/a/web:1" + digest, "ghcr.io/a/web:1", "m.io/web:1", "m.io/web:1" + digest},
		{"ghcr.io/a/web:1" + digest, "ghcr.io/a/web", "m.io:5000/web", "m.io:5000/web:1" + digest},

		{"ghcr.io/a/web-admin:1", "ghcr.io/a/web", "m.io/web", "ghcr.io/a/web-admin:1"},
		{"ghcr.io/a/web:10", "ghcr.io/a/web:1", "ghcr.io/a/web:2", "ghcr.io/a/web:10"},
		{"ghcr.io.example.com/web:1", "ghcr.io", "m.io", "ghcr.io.example.com/web:1"},
		{"localhost:5000/web:1", "localhost", "m.io", "localhost:5000/web:1"},
		{"ghcr.io/a/web/tool:1", "ghcr.io/a/web", "ghcr.io/a/web:2", "ghcr.io/a/web/tool:1"},
		{"nginx/ingress:3", "nginx", "nginx:2", "nginx/ingress:3"},
		{"ghcr.io/a/web-admin:1", "ghcr.io/a/web-", "m.io/shop-", "m.io/shop-admin:1"},

		{"ghcr.io/a/web:1", "ghcr.io", "mirror:5000", "mirror:5000/a/web:1"},
		{"ghcr.io/a/web:1", "ghcr.io/", "m.io/hub", "m.io/hub/a/web:1"},
		{"ghcr.io/a/web:1", "ghcr.io", "m.io/", "m.io/a/web:1"},
		{"ghcr.io/a/web:1", "ghcr.io/", "", "a/web:1"},
		{"ghcr.io/a/web:1", "ghcr.io", "", "a/web:1"},
		{"nginx:1", "docker.io/", "m.io/", "m.io/library/nginx:1"},
		{"docker.io/library/nginx:1", "nginx", "nginx:2", "nginx:2"},
		{"auto", "docker.io/", "m.io/", "auto"},
		{"ghcr.io/a/web:$(params.tag)", "ghcr.io", "m.io", "m.io/a/web:$(params.tag)"},

		{"ghcr.io/a/web:1", "ghcr.io/a/", "m.io/web:2", refused},
		{"ghcr.io/a/web:1", "ghcr.io/a/web", "", refused},
		{"ghcr.io/a/web:1", "ghcr.io", "https://m.io", refused},
		{"ghcr.io/a/web:1", "ghcr.io/a", "m.io/Shop", refused},
		{"ghcr.io/a/web:1", "ghcr.io/a/web", "m.io/web:", refused},
		{"ghcr.io/a/web:1", "ghcr.io/a/web", "m.io/web@sha256:abc", refused},
	} {
		got, _, err := rewriteReference(test.image, []v1alpha1.ImagePrefix{{From: test.from, To: test.to}})
		if err != nil {
			got = refused
		}
		if got != test.want {
			t.Errorf("%s from %q to %q: got %s (%v), want %s", test.image, test.from, test.to, got, err, test.want)
		}
	}
}

func TestOnlyTheImagesThatAKubeletPullsAreRewritten(t *testing.T) {
	const manifests = `{apiVersion: v1, kind: Pod, metadata: {name: a, annotations: {image: "q.io/text:1"}}, spec: {
  volumes: [{name: v, image: {reference: "q.io/volume:1"}}],
  containers: [{name: a, image: "q.io/a:1", args: ["--push-image=q.io/text:1", --image, "q.io/text:1"], env: [{name: IMAGE, value: "q.io/text:1"}]}]}}
---
{apiVersion: a.io/v1, kind: Database, metadata: {name: a}, spec: {baseImage: q.io/text, vm: {image: "text:1"}, initContainers: [{image: "postgres:17"}]}}
---
{apiVersion: image.toolkit.fluxcd.io/v1, kind: ImageRepository, metadata: {name: a}, spec: {image: q.io/text}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {image: "q.io/text:1"}}`
	got, err := text(contentOf(t, manifests, `overrides: [{images: [{from: q.io, to: m.io}, {from: docker.io, to: m.io}]}]`), berlin)
	if err != nil {
		t.Fatal(err)
	}
	for _, image := range []string{"volume:1", "a:1", "library/postgres:17"} {
		if !strings.Contains(got, "m.io/"+image) {
			t.Errorf("%s is not rewritten in\n%s", image, got)
		}
	}
	if strings.Contains(got, "m.io/text") || strings.Contains(got, "library/text") {
		t.Errorf("other text is rewritten in\n%s", got)
	}
}

func TestImagesThatMatchNothingAreNoMatch(t *testing.T) {
	renderer, err := New("shop", content(t, `overrides: [{images: [{from: ngin, to: a}]}, {images: [{from: nginx, to: nginx}]}]`), nil)
	if err != nil {
		t.Fatal(err)
	}
	variant, err := renderer.Variant(berlin)
	if err != nil {
		t.Fatal(err)
	}
	if result, err := renderer.Render(variant); err != nil || fmt.Sprint(result.Matches) != "map[0:false 1:true]" {
		t.Errorf("got %v, %v", result, err)
	}
}

// Otherwise an upgrade would rewrite Works.
func TestContentStoredUnderLenientRulesRendersAsItDid(t *testing.T) {
	c := content(t, `overrides: [{images: [{from: nginx, to: "nginx:2"}]}, {target: {name: web}, patch: {spec: {replicas: $(cluster.name), typo: 1}}}]`)
	c.Rules = source.RulesLenient
	got, err := text(c, berlin)
	for _, want := range []string{`"nginx:2:1"`, `"replicas":"berlin"`, `"typo":1`} {
		if err != nil || !strings.Contains(got, want) {
			t.Errorf("want %s; got %v\n%s", want, err, got)
		}
	}
}
