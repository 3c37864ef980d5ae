package render

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

const objects = `---
{apiVersion: v1, kind: Namespace, metadata: {name: shop}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: shop, name: robot}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: binding},
 subjects: [{kind: ServiceAccount, namespace: shop, name: robot}, {kind: ServiceAccount, namespace: shop, name: other}]}
---
{apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: key}, data: {a: bWFya2Vy}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: shop, name: text, annotations: {nave.dev/on-drift: Repair}}, data: {a: $(cluster.name)}}
---
{apiVersion: a.io/v1, kind: Widget, metadata: {namespace: shop, name: widget}, spec: {containers: [{name: a, image: "quay.io/a"}, {name: b}]}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, labels: {app: web}}, spec: {replicas: 7, template: {spec: {
 initContainers: [{name: i, image: "localhost/i"}], containers: [{name: a, image: "nginx:1"}, {name: b, image: "team/b"}]}}}}
`

var (
	berlin = &schedule.Cluster{Name: "berlin", Labels: map[string]string{"a.io/region": "eu"}, Claims: map[string]string{"odd": `", "x": "\`}}
	paris  = &schedule.Cluster{Name: "paris", Labels: map[string]string{"a.io/region": "eu"}, Claims: map[string]string{"odd": ""}}
)

func content(t *testing.T, specYAML string) *Content {
	t.Helper()
	return contentOf(t, objects, specYAML)
}

func contentOf(t *testing.T, manifests, specYAML string) *Content {
	t.Helper()
	var spec v1alpha1.PlacementSpec
	if err := yaml.UnmarshalStrict([]byte(specYAML), &spec); err != nil {
		t.Fatal(err)
	}
	documents, err := decode.File("objects", []byte(manifests), nil)
	if err != nil {
		t.Fatal(err)
	}
	var encoded []source.Object
	for _, document := range documents {
		object, err := source.Encode(document.Object, strings.ToLower(document.Object.GetKind())+"s")
		if err != nil {
			t.Fatal(err)
		}
		encoded = append(encoded, object)
	}
	c := NewContent(encoded, &spec)
	c.Rules = source.RulesStrict
	return c
}

// text renders for each cluster in turn with one renderer, and returns the last one's manifests.
func text(c *Content, clusters ...*schedule.Cluster) (string, error) {
	renderer, err := New("shop", c, []*schedule.Cluster{berlin, paris})
	if err != nil {
		return "", err
	}
	var lines []string
	for _, cluster := range clusters {
		variant, err := renderer.Variant(cluster)
		if err != nil {
			return "", err
		}
		result, err := renderer.Render(variant)
		if err != nil {
			return "", err
		}
		lines = nil
		for _, manifest := range result.Manifests {
			lines = append(lines, string(manifest.JSON))
		}
	}
	return strings.Join(lines, "\n"), nil
}

var overrideTests = []struct{ give, want, gone string }{
	{give: `{target: {labelSelector: {matchLabels: {app: web}}}, patch: {spec: {template: {spec: {containers: [{name: b, image: c}]}}}}}`,
		want: `"containers":[{"image":"nginx:1","name":"a"},{"image":"c","name":"b"}]`},
	{give: `{target: {group: a.io}, patch: {spec: {containers: [{name: c}]}}}`, want: `"spec":{"containers":[{"name":"c"}]}`},
	{give: `{target: {name: web}, jsonPatch: [{op: add, path: /spec/template/spec/activeDeadlineSeconds, value: 9007199254740993}]}`, want: `Seconds":9007199254740993`},
	{give: `{target: {name: text}, patch: {data: {b: "$(cluster.name) $(cluster.labels.a.io/region) $$(cluster.name) $(HOME)"}}}`,
		want: `"data":{"a":"$(cluster.name)","b":"berlin eu $(cluster.name) $(HOME)"}`},
	{give: `{target: {name: text}, patch: {data: {b: "$(cluster.claims.odd)"}}}`, want: `"b":"\", \"x\": \"\\"}`},
	{give: `{images: [{from: docker.io/, to: m/}, {from: m/, to: twice/}]}`, want: `[{"image":"m/library/nginx:1","name":"a"},{"image":"m/team/b"`, gone: "m/localhost"},
	{give: `{images: [{from: quay.io, to: "$(cluster.name).io"}]}`, want: `"image":"berlin.io/a"`},
	{give: `{target: {kind: Secret}, patch: {metadata: {labels: {a: b}}}}`, want: `"data":{"a":"bWFya2Vy"}`},
	{give: `{target: {kind: Widget}, omit: true}`, gone: "Widget"},
	{give: `{clusters: {names: [paris]}, omit: true}`, want: "Widget"},
	{give: `{target: {namespace: shop}, namespace: eu}`, want: `"name":"robot","namespace":"eu"},{"kind":"ServiceAccount","name":"other","namespace":"shop"}`, gone: `"name":"shop"`},
}

func TestOverrides(t *testing.T) {
	for _, test := range overrideTests {
		got, err := text(content(t, "overrides: ["+test.give+"]"), berlin)
		if err != nil || !strings.Contains(got, test.want) || test.gone != "" && strings.Contains(got, test.gone) {
			t.Errorf("%s: want %s and not %s; got %v\n%s", test.give, test.want, test.gone, err, got)
		}
	}
}

func TestPolicyTravelsAsAnnotations(t *testing.T) {
	got, err := text(content(t, `
apply: {onDrift: Report, ignore: [{target: {name: web}, jsonPointers: [/spec/replicas]}]}
health: [{target: {name: web}, healthy: "true"}, {failed: "false"}]`), berlin)
	if err != nil {
		t.Fatal(err)
	}
	const rest = `"nave.dev/on-delete":"Safe","nave.dev/on-drift":"%s","nave.dev/strategy":"ServerSideApply"},`
	for _, want := range []string{
		`{"nave.dev/healthy":"true","nave.dev/ignore":"[\"/spec/replicas\"]",` + fmt.Sprintf(rest, "Report"),
		`{"nave.dev/failed":"false",` + fmt.Sprintf(rest, "Repair") + `"name":"text"`,
		`{` + fmt.Sprintf(rest, "Report") + `"name":"key"`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("want %s in\n%s", want, got)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for spec, want := range map[string]string{
		`overrides: [{namespace: "$(cluster.nmae)"}]`:                                                         `overrides[0]: "$(cluster.nmae)" is none of`,
		`overrides: [{namespace: "$(cluster.labels.zone)"}]`:                                                  `has no label "zone"`,
		`overrides: [{namespace: "Not A Name"}]`:                                                              "metadata.namespace",
		`overrides: [{target: {name: key}, patch: {stringData: {a: b}}}]`:                                     "Secret shop/key: an override can neither",
		`overrides: [{target: {name: key}, jsonPatch: [{op: copy, from: /data/a, path: /type}]}]`:             "can neither read nor write",
		`overrides: [{target: {name: key}, patch: {kind: ConfigMap}}]`:                                        "cannot change an object's group or kind",
		`overrides: [{target: {name: web}, jsonPatch: [{op: remove, path: /spec/paused}]}]`:                   "Deployment shop/web: ",
		`overrides: [{target: {name: web}, patch: {metadata: {annotations: {nave.dev/on-delete: keep}}}}]`:    `nave.dev/on-delete is "keep"`,
		`overrides: [{target: {name: web}, patch: {metadata: {annotations: {nave.dev/wave: "2147483648"}}}}]`: "not an integer of 32 bits",
		`health: [{target: {kind: Secret}, healthy: "true"}]`:                                                 "health[0]: a health rule cannot read a Secret",
		`health: [{healthy: "object."}]`:                                                                      "health[0]: ",
	} {
		if _, err := text(content(t, spec), berlin); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "bWFya2Vy") {
			t.Errorf("%s: got %v, want %q", spec, err, want)
		}
	}
}

// Nothing may differ for a stored copy of the content, for its objects in another order, or
// for a renderer that has served another cluster first.
func TestRenderingTwiceGivesTheSameBytes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		var overrides []string
		for _, i := range random.Perm(len(overrideTests))[:random.IntN(6)] {
			overrides = append(overrides, overrideTests[i].give)
		}
		original := content(t, "replicas: {divide: Evenly}\noverrides: ["+strings.Join(overrides, ", ")+"]")
		want, err := text(original, berlin)
		if err != nil {
			t.Fatal(err)
		}
		data, err := json.Marshal(original)
		stored := &Content{}
		if err != nil || json.Unmarshal(data, stored) != nil {
			t.Fatalf("the content does not survive JSON: %v", err)
		}
		random.Shuffle(len(stored.Objects), func(i, j int) { stored.Objects[i], stored.Objects[j] = stored.Objects[j], stored.Objects[i] })
		got, err := text(stored, paris, berlin)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Fatalf("%v: %v\n%s", overrides, err, diff)
		}
	}
}

func TestReplicasAreDivided(t *testing.T) {
	c := content(t, "replicas: {divide: ByWeight, weights: [{clusters: {names: [berlin]}, weight: 6}]}")
	for cluster, want := range map[*schedule.Cluster]string{berlin: `"replicas":6,`, paris: `"replicas":1,`} {
		if got, err := text(c, cluster); err != nil || !strings.Contains(got, want) {
			t.Errorf("%s: want %s; got %v\n%s", cluster.Name, want, err, got)
		}
	}
}
