package revision

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/test/build"
)

// running returns a content whose one object runs some images, under overrides.
func running(images, overrides string) *render.Content {
	var containers []string
	for i, image := range strings.Fields(images) {
		containers = append(containers, "{name: c"+string(rune('0'+i))+", image: '"+image+"'}")
	}
	return contentOf("{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {template: {spec: {containers: ["+strings.Join(containers, ",")+"]}}}}", overrides)
}

func contentOf(manifest, overrides string) *render.Content {
	content := &render.Content{Rules: source.RulesStrict, Objects: []source.Object{must(source.Encode(build.Manifest(manifest).Obj(), ""))}}
	var parsed []v1alpha1.Override
	if err := yaml.UnmarshalStrict([]byte("["+overrides+"]"), &parsed); err != nil {
		panic(err)
	}
	content.Overrides = parsed
	return content
}

func TestVersion(t *testing.T) {
	const hotfix = "{clusters: {names: [berlin]}, images: [{from: web, to: 'web:1-fix'}]}"
	digest := func(c string) string { return "@sha256:" + strings.Repeat(c, 64) }
	for name, test := range map[string]struct {
		previous, content *render.Content
		before, want      string
	}{
		"first":              {nil, running("ghcr.io:443/shop/web:1.2 redis", ""), "", "redis, web:1.2"},
		"many":               {nil, running("a:1 b:1 c:1 d:1 e:1", ""), "", "a:1, b:1, c:1 +2"},
		"long":               {nil, running(strings.Repeat("a", 200), ""), "", strings.Repeat("a", 61) + "..."},
		"only what changed":  {running("web:1 db:1", ""), running("web:2 db:1", ""), "x", "web:2"},
		"no image changed":   {running("web:1 db:1", ""), running("db:1 web:1", ""), "web:1", "web:1"},
		"after an old one":   {running("web:1", ""), running("web:1", ""), "", "web:1"},
		"a digest":           {running("web:1", ""), running("web"+digest("a"), ""), "x", "web@aaaaaaaaaaaa"},
		"a pinned tag":       {running("web:1"+digest("a"), ""), running("web:2"+digest("b"), ""), "x", "web:2"},
		"pinned anew":        {running("web:1"+digest("a"), ""), running("web:1"+digest("b"), ""), "x", "web@bbbbbbbbbbbb"},
		"a mirror":           {running("ghcr.io/web:1", ""), running("ghcr.io/web:1", "{images: [{from: ghcr.io, to: mirror.example.com}]}"), "x", "x"},
		"an override":        {running("web:1 db:1", ""), running("web:1 db:1", hotfix), "x", "web:1-fix"},
		"which is removed":   {running("web:1 db:1", hotfix), running("web:1 db:1", ""), "x", "web:1"},
		"one for all":        {nil, running("web:latest", "{images: [{from: web, to: 'web:2'}]}"), "", "web:2"},
		"a patch":            {running("web:1", ""), running("web:1", "{patch: {spec: {template: {spec: {containers: [{name: c0, image: 'web:3'}]}}}}}"), "x", "web:3"},
		"a variable":         {nil, running("web:1", "{images: [{from: 'web:1', to: 'web:$(cluster.labels.a.io/tag)'}]}"), "", "web:$(cluster.labels.a.io/tag)"},
		"a CronJob":          {nil, contentOf("{apiVersion: batch/v1, kind: CronJob, spec: {jobTemplate: {spec: {template: {spec: {containers: [{image: 'job:1'}]}}}}}}", ""), "", "job:1"},
		"a custom kind":      {nil, contentOf("{apiVersion: a.io/v1, kind: App, spec: {workers: [{pod: {initContainers: [{image: 'init:1'}]}}]}}", ""), "", "init:1"},
		"nothing of Secrets": {nil, contentOf("{apiVersion: v1, kind: Secret, stringData: {containers: [{image: hunter2}]}}", ""), "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			NewWithT(t).Expect(nextVersion(test.before, test.previous, test.content, nil)).To(Equal(test.want))
		})
	}
}
