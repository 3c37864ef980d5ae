package revision

import (
	"context"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// oneFile is a hub whose every ConfigMap holds this file.
type oneFile string

func (f oneFile) Read(_ context.Context, _ source.Query, visit func(*unstructured.Unstructured) error) error {
	return visit(&unstructured.Unstructured{Object: map[string]any{"data": map[string]any{"f": string(f)}}})
}

// heads are revisions whose contents are lost.
type heads History

func (h heads) History() History                                       { return History(h) }
func (heads) Content(context.Context, string) (*render.Content, error) { return nil, nil }

func TestNewRulesApplyFromTheNextChangeOfContent(t *testing.T) {
	const pod = "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {typo: 1, priority: 1}}"
	placement := v1alpha1.NewPlacement("", "shop")
	const spec = `{manifestsFrom: [{kind: ConfigMap, namespace: shop, name: c}], overrides: [{images: [{from: a, to: b}]}]}`
	if err := yaml.UnmarshalStrict([]byte(spec), placement.GetSpec()); err != nil {
		t.Fatal(err)
	}
	set, err := source.RulesLenient.Resolve(t.Context(), oneFile(pod), &source.Kinds{}, placement)
	if err != nil {
		t.Fatal(err)
	}
	digest, err := Digest(render.NewContent(set.Objects, placement.GetSpec()))
	if err != nil {
		t.Fatal(err)
	}
	read := func(file string) (*Reading, error) {
		stored := heads{{Name: "1-a", Source: digest, Digest: digest}}
		return Reader{Hub: oneFile(file), Kinds: &source.Kinds{}, Revisions: stored, Memory: &source.Memory{}}.Read(t.Context(), placement)
	}

	if same, err := read(pod); err != nil || same.Digest != digest || same.Rules != source.RulesLenient {
		t.Errorf("unchanged: got %+v, %v", same, err)
	}
	if _, err := read(strings.Replace(pod, "priority: 1", "priority: 2", 1)); err == nil || !strings.Contains(err.Error(), `"spec.typo"`) {
		t.Errorf("changed: got %v", err)
	}
	if fixed, err := read(strings.Replace(pod, "typo: 1,", "", 1)); err != nil || fixed.Rules != source.CurrentRules || fixed.Content.Rules != source.CurrentRules {
		t.Errorf("corrected: got %+v, %v", fixed, err)
	}
}
