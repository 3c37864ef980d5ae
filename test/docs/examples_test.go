package docs

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/pkg/work/decode"
	"github.com/nave-fleet/nave/test/fleet"
)

var hub = fleet.Shared(fleet.ClusterOptions{HubCRDs: true})

const strict = client.FieldValidation(metav1.FieldValidationStrict)

// tryFile has the API server dry-run every object in a file.
func tryFile(t *testing.T, text string) error {
	documents, err := decode.File("the example", []byte(text), nil)
	if err != nil {
		return err
	}
	c := hub(t).Client
	for _, document := range documents {
		object := document.Object
		if object.GetNamespace() == "" {
			object.SetNamespace(metav1.NamespaceDefault) // The client drops it for a cluster-scoped kind.
		}
		namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: object.GetNamespace()}}
		// Validation comes before the server sees that a name is taken.
		err = errors.Join(err, client.IgnoreAlreadyExists(c.Create(t.Context(), namespace)),
			client.IgnoreAlreadyExists(c.Create(t.Context(), object, client.DryRunAll, strict)))
	}
	return err
}

// tryPart has the API server dry-run a placement, of which the text is the top or a part of the spec.
func tryPart(t *testing.T, text string) error {
	var part map[string]any
	if err := yaml.UnmarshalStrict([]byte(text), &part); err != nil {
		return err
	}
	if part["metadata"] == nil && part["spec"] == nil && part["status"] == nil {
		part = map[string]any{"spec": part}
	}
	spec := map[string]any{
		"clusters":  map[string]any{"names": []any{"berlin"}},
		"resources": []any{map[string]any{"apiVersion": "v1", "kind": "Namespace", "name": "shop"}},
	}
	given, _ := part["spec"].(map[string]any)
	maps.Copy(spec, given)
	part["spec"] = spec
	placement := &unstructured.Unstructured{Object: part}
	placement.SetAPIVersion("nave.dev/v1alpha1")
	placement.SetKind("ClusterPlacement")
	placement.SetGenerateName("part-")

	c, status := hub(t).Client, part["status"]
	if status == nil {
		return c.Create(t.Context(), placement, client.DryRunAll, strict)
	}
	// Status is validated only as a change to a placement that exists.
	if err := c.Create(t.Context(), placement, strict); err != nil {
		return err
	}
	placement.Object["status"] = status
	return c.Status().Update(t.Context(), placement, client.DryRunAll, strict)
}

var (
	apiVersion = regexp.MustCompile(`(?m)^apiVersion: (\S+)`)
	fileName   = regexp.MustCompile(`^# \S+\.ya?ml\n`)
)

// tryBlock takes a block for Nave's unless it has another apiVersion, or starts with the name of
// another file, such as "# values.yaml". So a misspelt key cannot exempt it.
func tryBlock(t *testing.T, text string) error {
	version := apiVersion.FindStringSubmatch(text)
	switch {
	case version != nil && strings.Contains(version[1], "nave"):
		return tryFile(t, text)
	case version != nil || fileName.MatchString(text):
		return yaml.UnmarshalStrict([]byte(text), new(any))
	}
	return tryPart(t, text)
}

func TestExamplesAreValid(t *testing.T) {
	for _, name := range find(t, "examples/*.yaml", "examples/*/*.yaml", "examples/fleet/*/*.yaml") {
		if err := tryFile(t, content(t, name)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestYAMLInThePagesIsValid(t *testing.T) {
	for name, page := range manual(t) {
		var texts []string
		for _, block := range page.Blocks {
			if block.Language == "yaml" {
				texts = append(texts, block.Text)
			}
		}
		for _, statement := range statements(t, name, page) {
			// What goes to the plugin may leave its source out. The tutorial's is applied by test/e2e.
			if strings.Contains(statement.Script, "kubectl create") || strings.Contains(statement.Script, "kubectl apply") {
				texts = append(texts, statement.Input...)
			}
		}
		for _, text := range texts {
			if err := tryBlock(t, text); err != nil {
				t.Errorf("%s: %v in:\n%s", name, err, text)
			}
		}
	}
}

func TestMistakesAreCaught(t *testing.T) {
	const order = "apiVersion: nave.dev/v1alpha1\nkind: PlacementOrder\nmetadata: {name: a}\nspec: {placement: {name: shop}, %s}"
	for text, want := range map[string]string{
		"overides: []":                               "overides",
		"apply: {onDrift: Ignore}":                   "Ignore",
		"spec: {rollout: {maxUnavailible: 1}}":       "maxUnavailible",
		"metadata: {annotation: {a: b}}":             "annotation",
		"status: {confirmations: {}}":                "confirmations",
		fmt.Sprintf(order, "action: Pause, why: no"): "why",
		fmt.Sprintf(order, "action: Approve"):        "take a revision",
	} {
		NewWithT(t).Expect(tryBlock(t, text)).To(MatchError(ContainSubstring(want)), text)
	}
}
