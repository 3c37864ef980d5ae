package plan

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/capabilities"
	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/hub/charts"
	"github.com/nave-fleet/nave/pkg/hub/lookup"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// chartWorld is a world with a chart. In place of Helm it has a function, which the values steer.
type chartWorld struct {
	*world
	Gomega

	mu sync.Mutex
	// renders counts the renderings, asked lists the clusters that were asked, and passwords counts those generated.
	renders, passwords int
	asked              []string
	// found is what a lookup finds, and installed is the release that Helm has, both by cluster.
	found     map[string]string
	installed map[string]*question.Installed
}

// chartValues are the values that the chart knows.
type chartValues struct {
	Text                                                string
	Fails, IsEmpty, LooksUp, Generates, DefinesIfAbsent bool
	ReadsHistory, HasTest                               bool
	// Has is an API version to ask for.
	Has string
	// Extra is how many more ConfigMaps to render.
	Extra int
}

func agentServing(kinds ...string) *works.Agent {
	served := []capabilities.Kind{{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("ConfigMap"), Resource: "configmaps", Namespaced: true}}
	for _, kind := range kinds {
		served = append(served, capabilities.Kind{GroupVersionKind: schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: kind}, Resource: "things"})
	}
	return &works.Agent{Nave: true, Answers: true, Kinds: capabilities.Encode(served)}
}

func newChartWorld(t *testing.T, spec string, stages ...string) *chartWorld {
	w := &chartWorld{world: newWorld(spec), Gomega: NewWithT(t), found: map[string]string{}, installed: map[string]*question.Installed{}}
	for _, stage := range stages {
		w.join(stage)
	}
	return w
}

func (w *chartWorld) join(stage string) *member {
	m := w.world.join(stage)
	m.version = "v1.37.0"
	m.agent = agentServing()
	return m
}

// setChart changes the sources to a version of the chart, with entries of source.ChartValues.
func (w *chartWorld) setChart(version string, values ...string) {
	w.setSources(&v1alpha1.PlacementSpec{}, version, values...)
}

func (w *chartWorld) setSources(spec *v1alpha1.PlacementSpec, version string, values ...string) {
	chart := source.Chart{Source: "app", Name: "shop", Version: version, Digest: version, ReleaseName: "shop", Namespace: "shop"}
	w.Expect(yaml.UnmarshalStrict([]byte("["+strings.Join(values, ",")+"]"), &chart.Values)).To(Succeed())
	w.reading = must(revision.NewReading(&source.Set{Charts: []source.Chart{chart}}, spec))
}

// settle lets the hub, its renderer and the members go on until none has more to do.
func (w *chartWorld) settle() {
	for range 20 {
		if w.run(); len(w.result.RenderRequests) == 0 && !w.charts.HasUnneeded(w.result.ChartUsage, w.now) {
			return
		}
		w.render(w.result.RenderRequests...)
	}
	panic("the rendering does not come to rest")
}

func (w *chartWorld) render(requests ...*charts.Request) {
	renderer := &charts.Renderer{Process: w, Ask: w.ask, Kinds: func() (*source.Kinds, error) { return &source.Kinds{}, nil }}
	var outcomes []charts.Outcome
	for _, request := range requests {
		outcomes = append(outcomes, renderer.RenderOne(context.Background(), w.charts, request))
	}
	w.charts = w.charts.With(outcomes, w.result.ChartUsage, w.now)
}

func (w *chartWorld) ask(_ context.Context, target lookup.Target, q question.Question) (*question.Answer, error) {
	w.asked = append(w.asked, target.Cluster)
	answer := &question.Answer{}
	for _, asked := range q.Lookups {
		answer.Lookups = append(answer.Lookups, question.LookupAnswer{Lookup: asked, Object: must(json.Marshal(w.found[target.Cluster]))})
	}
	if q.WantsInstalled {
		answer.Installed = w.installed[target.Cluster]
	}
	return answer, nil
}

// Render makes a ConfigMap that says what it was given.
func (w *chartWorld) Render(_ context.Context, request worker.RenderRequest) (*worker.Rendering, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.renders++
	var values chartValues
	for _, layer := range request.Values {
		w.Expect(json.Unmarshal(layer.JSON, &values)).To(Succeed())
	}
	rendering := &worker.Rendering{Generated: request.Generated, ReadsHistory: values.ReadsHistory}
	words := []string{request.Digest, values.Text}
	switch {
	case values.Fails:
		return nil, &worker.Error{Message: "templates/a.yaml: no"}
	case values.IsEmpty:
		return rendering, nil
	case values.Has != "" && request.APIVersions == nil:
		return &worker.Rendering{NeedsAPIVersions: true}, nil
	case values.LooksUp && len(request.Answers) == 0:
		return &worker.Rendering{Lookups: []question.Lookup{{APIVersion: "v1", Kind: "Secret", Namespace: "shop", Name: "db"}}}, nil
	case values.LooksUp:
		words = append(words, string(request.Answers[0].Object))
	case values.Has != "":
		words = append(words, fmt.Sprint(slices.Contains(request.APIVersions, values.Has)))
	}
	if values.ReadsHistory {
		words = append(words, fmt.Sprint("#", request.Number))
	}
	if values.Generates {
		if request.Installed != "" {
			rendering.Generated = []byte(request.Installed)
		} else if rendering.Generated == nil {
			w.passwords++
			rendering.Generated = fmt.Append(nil, w.passwords)
		}
		words = append(words, "p"+string(rendering.Generated))
	}
	text := strings.Join(strings.Fields(strings.ReplaceAll(strings.Join(words, " "), `"`, "")), " ")
	manifests := []string{fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {text: %q}}", text)}
	if values.DefinesIfAbsent && !slices.Contains(request.APIVersions, "example.com/v1/Widget") {
		manifests = append(manifests, `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.example.com},
			spec: {group: example.com, names: {kind: Widget, plural: widgets}, versions: [{name: v1}]}}`)
	}
	for i := range values.Extra {
		manifests = append(manifests, fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: extra-%d}}", i))
	}
	if values.HasTest {
		test := must(yaml.YAMLToJSON([]byte("{apiVersion: v1, kind: Pod, metadata: {name: test, annotations: {helm.sh/hook: test}}}")))
		rendering.Tests = []worker.Document{{Template: "templates/test.yaml", JSON: test}}
	}
	for _, manifest := range manifests {
		rendering.Documents = append(rendering.Documents, worker.Document{Template: "templates/a.yaml", JSON: must(yaml.YAMLToJSON([]byte(manifest)))})
	}
	return rendering, nil
}

// texts gives what each member's Work has of the chart's ConfigMap, or "-".
func (w *chartWorld) texts() (texts []string) {
	for _, m := range w.members {
		var configMap corev1.ConfigMap
		if m.work == nil || m.work.DeletionTimestamp != nil {
			texts = append(texts, "-")
			continue
		}
		w.Expect(json.Unmarshal(m.work.Spec.Workload.Manifests[0].Raw, &configMap)).To(Succeed())
		w.Expect(configMap.Namespace).To(Equal("shop"))
		texts = append(texts, slices.Collect(maps.Values(configMap.Data))...)
	}
	return texts
}

func (w *chartWorld) problems() (problems []string) {
	for _, problem := range w.status.Problems {
		problems = append(problems, problem.Cluster+" "+problem.Reason+": "+problem.Message)
	}
	return problems
}
