package patching

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	corev1 "k8s.io/api/core/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
)

// generator writes JSON from so few keys that objects and patches often meet.
type generator struct{ *rand.Rand }

func (g generator) of(options ...string) string { return options[g.IntN(len(options))] }

func (g generator) upTo(most int, item func() string) string {
	items := make([]string, g.IntN(most+1))
	for i := range items {
		items[i] = item()
	}
	return strings.Join(items, ",")
}

func (g generator) value(depth int) string {
	switch kind := g.IntN(4); {
	case depth == 0 || kind == 0:
		return g.of(`1`, `1.5`, `"<x>"`, `null`, `true`)
	case kind == 1:
		return "[" + g.upTo(3, func() string { return g.value(depth - 1) }) + "]"
	}
	return g.object(depth)
}

func (g generator) object(depth int) string {
	return "{" + g.upTo(4, func() string { return g.of(`"a":`, `"0":`, `"~/":`) + g.value(depth-1) }) + "}"
}

func (g generator) operation() string {
	pointer := func() string {
		return "/" + g.of("a", "0", "~0~1") + g.of("", "", "/a", "/0", "/1", "/-", "/0/a", "/a/0", "/a/-", "/-1", "/")
	}
	return fmt.Sprintf(`{"op":%q,"path":%q,"from":%q,"value":%s}`, g.of("add", "replace", "remove", "test", "move", "copy"), pointer(), pointer(), g.value(1))
}

// pod has duplicates among its keys. directives are further fields of a list's items.
func (g generator) pod(directives ...string) string {
	item := func(fields string) string {
		return fmt.Sprintf(`{"name":%q%s%s}`, g.of("a", "b", "c", "d", "e"), fields, g.of(append(directives, "", "", "", "", "", "")...))
	}
	variable := func() string { return item(g.of("", `,"value":"1"`, `,"value":"2"`, `,"value":null`)) }
	container := func() string {
		return item(g.of("", `,"env":[`+g.upTo(5, variable)+`]`) + g.of("", `,"args":["x"]`, `,"args":[]`, `,"resources":`+g.value(2), `,"ports":[{"containerPort":1}]`))
	}
	finalizers := g.upTo(3, func() string { return g.of(`"a"`, `"b"`, `"c"`) })
	return `{"metadata":{"finalizers":[` + finalizers + `]},"spec":{"containers":[` + g.upTo(4, container) + `]` +
		g.of("", `,"tolerations":[{"key":null}]`, `,"volumes":[`+g.upTo(2, variable)+`]`, `,"nodeSelector":`+g.value(1)) + `}}`
}

func TestResultsAreTheLibraries(t *testing.T) {
	schema, err := NewSchema(&corev1.Pod{})
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		generate func(generator) (object, patch string)
		apply    func(object map[string]any, patch any) (map[string]any, error)
		library  func(object, patch []byte) ([]byte, error)
	}{
		"merge": {
			func(g generator) (string, string) { return g.object(3), g.object(3) },
			func(object map[string]any, patch any) (map[string]any, error) {
				Merge(object, patch.(map[string]any))
				return object, nil
			},
			jsonpatch.MergePatch,
		},
		"strategic": {
			func(g generator) (string, string) {
				return g.pod(), g.pod(`,"$patch":"delete"`, g.of("", `,"$patch":"replace"`, `,"$retainKeys":["name","env"]`, `,"$setElementOrder/env":[]`))
			},
			func(object map[string]any, patch any) (map[string]any, error) {
				return schema.Merge(object, patch.(map[string]any))
			},
			func(object, patch []byte) ([]byte, error) {
				return strategicpatch.StrategicMergePatch(object, patch, &corev1.Pod{})
			},
		},
		"operations": {
			func(g generator) (string, string) {
				return g.object(3), "[" + g.operation() + g.of("", ","+g.operation()) + "]"
			},
			func(object map[string]any, patch any) (map[string]any, error) {
				_, err := Operations(object, patch.([]any), 1000)
				return object, err
			},
			func(object, patch []byte) ([]byte, error) {
				operations, err := jsonpatch.DecodePatch(patch)
				if err != nil {
					return nil, err
				}
				return operations.ApplyWithOptions(object, &jsonpatch.ApplyOptions{})
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			applied := 0
			for seed := range uint64(4000) {
				objectText, patchText := c.generate(generator{rand.New(rand.NewPCG(seed, 0))})
				object, patch := decode(t, []byte(objectText)).(map[string]any), decode(t, []byte(patchText))
				original, originalPatch := encode(t, object), encode(t, patch)
				got, err := c.apply(object, patch)
				if err != nil {
					continue
				}
				applied++
				want, err := c.library(original, originalPatch)
				if err != nil || string(encode(t, got)) != string(encode(t, decode(t, want))) {
					t.Fatalf("%s\npatched with %s\nis %s\nwant %s, %v", original, originalPatch, encode(t, got), want, err)
				}
				if string(encode(t, patch)) != string(originalPatch) {
					t.Fatalf("the patch %s has changed", originalPatch)
				}
			}
			if applied < 200 {
				t.Errorf("only %d patches applied", applied)
			}
		})
	}
}

func decode(t *testing.T, data []byte) (value any) {
	t.Helper()
	if err := utiljson.Unmarshal(data, &value); err != nil {
		t.Fatalf("%s: %v", data, err)
	}
	return value
}

func encode(t *testing.T, value any) []byte {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
