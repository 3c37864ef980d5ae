package redact

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
)

const (
	// MarkAll is the value of nave.dev/sensitive for an object of which any field may be secret.
	MarkAll = "true"
	// maxMarkBytes bounds the annotation. An object with more secret fields than fit gets MarkAll.
	maxMarkBytes = 16 << 10
)

var (
	escapeStep   = strings.NewReplacer("~", "~0", "/", "~1")
	unescapeStep = strings.NewReplacer("~1", "/", "~0", "~")
)

// IsMarked reports whether obj is not a Secret, and has the annotation nave.dev/sensitive. It is false for nil.
func IsMarked(obj *unstructured.Unstructured) bool { return markOf(obj) != "" }

// IsSensitive reports whether obj is a Secret or is marked.
func IsSensitive(obj *unstructured.Unstructured) bool { return IsSecret(obj) || IsMarked(obj) }

// IsMark reports whether a value of the annotation nave.dev/sensitive marks its object.
func IsMark(value string) bool { return value != "" && value != "false" }

func markOf(obj *unstructured.Unstructured) string {
	if obj == nil || IsSecret(obj) {
		return ""
	}
	if mark, _ := annotationsOf(obj)[v1alpha1.AnnotationSensitive].(string); IsMark(mark) {
		return mark
	}
	return ""
}

// Mark records in obj's annotation nave.dev/sensitive which of its fields have one of texts as their value, or
// as one of their keys. The annotation holds none of the texts, so it can stay on the live object, whose
// secret values are then known after the manifest has changed or gone.
//
// It is a JSON array of JSON pointers, in which an item of a list that has a name is given as name=NAME.
// Mark does nothing without texts, for a Secret, or for an object that has MarkAll.
func Mark(obj *unstructured.Unstructured, texts []string) {
	if len(texts) == 0 || IsSecret(obj) || markOf(obj) == MarkAll {
		return
	}
	finder := pointerFinder{texts: sets.New(texts...).Delete(""), found: []string{}}
	finder.isBuiltIn = !strings.Contains(obj.GroupVersionKind().Group, ".")
	finder.visit(nil, obj.Object)
	slices.Sort(finder.found)
	mark, _ := json.Marshal(slices.Compact(finder.found)) // Strings always encode.
	if len(mark) > maxMarkBytes {
		mark = []byte(MarkAll)
	}
	annotations := annotationsOf(obj)
	if annotations == nil {
		annotations = map[string]any{}
	}
	annotations[v1alpha1.AnnotationSensitive] = string(mark)
	// This fails only if metadata is no map, and such an object has no name to be delivered by.
	_ = unstructured.SetNestedField(obj.Object, annotations, "metadata", "annotations")
}

// Holds reports whether decoded JSON has one of texts as a scalar or a key, at any depth.
func Holds(value any, texts []string) bool {
	finder := pointerFinder{texts: sets.New(texts...).Delete("")}
	// No field is public below a step that no object has.
	finder.visit([]string{""}, value)
	return len(finder.found) > 0
}

// pointerFinder collects the pointers of the fields that hold one of texts.
type pointerFinder struct {
	texts sets.Set[string]
	found []string
	// isBuiltIn is set for a kind in which only freeFormMaps have keys that a person chose.
	isBuiltIn bool
}

var freeFormMaps = []string{
	"data", "binaryData", "stringData", "labels", "annotations", "matchLabels", "selector", "nodeSelector",
	"volumeAttributes", "options", "limits", "requests", "hard", "overhead", "capacity",
}

// hasSecretKey reports whether a map's keys give a secret away. The texts also hold the field names of
// whatever a secret input has added, such as the "name" and "value" of a variable, and those do not.
func (f *pointerFinder) hasSecretKey(path []string, fields map[string]any) bool {
	if hasFixedKeys(path) || f.isBuiltIn && !slices.Contains(freeFormMaps, path[len(path)-1]) {
		return false
	}
	return slices.ContainsFunc(slices.Collect(maps.Keys(fields)), f.texts.Has)
}

func (f *pointerFinder) visit(path []string, value any) {
	if isPublic(path, value) {
		return
	}
	switch value := value.(type) {
	case nil:
	case map[string]any:
		// A pointer would spell out a secret key, so it ends at the map.
		if f.hasSecretKey(path, value) {
			f.add(path)
			return
		}
		for key, child := range value {
			f.visit(childPath(path, key), child)
		}
	case []any:
		for i, item := range value {
			step := strconv.Itoa(i)
			if name := nested.String(item, "name"); name != "" && !f.texts.Has(name) {
				step = namedStep(name)
			}
			f.visit(childPath(path, step), item)
		}
	default:
		if f.texts.HasAny(textsOf(value)...) {
			f.add(path)
		}
	}
}

func (f *pointerFinder) add(path []string) {
	var pointer strings.Builder
	for _, step := range path {
		pointer.WriteString("/" + escapeStep.Replace(step))
	}
	f.found = append(f.found, pointer.String())
}

// textsOf returns the ways in which a scalar is written.
func textsOf(scalar any) []string {
	switch scalar := scalar.(type) {
	case string:
		return []string{scalar}
	case int64:
		return []string{strconv.FormatInt(scalar, 10), fmt.Sprint(float64(scalar))}
	case float64:
		encoded, _ := json.Marshal(scalar) // It was decoded from JSON.
		return []string{string(encoded), fmt.Sprint(scalar), strconv.FormatFloat(scalar, 'f', -1, 64)}
	}
	return []string{fmt.Sprint(scalar)}
}

// namedStep addresses an item wherever others move it in its list.
func namedStep(name string) string { return "name=" + name }

func childPath(path []string, step string) []string { return append(slices.Clip(path), step) }

// hasFixedKeys reports whether the keys of the map at path are the kind's own, and so never secret.
func hasFixedKeys(path []string) bool {
	return len(path) == 0 || len(path) == 1 && path[0] == "metadata"
}

// isPublic reports whether a field is never masked: an object's identity, what the server keeps about it, and
// what the hub reads back from a Work.
func isPublic(path []string, value any) bool {
	switch len(path) {
	case 1:
		return path[0] == "apiVersion" || path[0] == "kind"
	case 2:
		_, isCount := value.(int64)
		return path[0] == "metadata" && path[1] != "labels" && path[1] != "annotations" || path[0] == "spec" && path[1] == "replicas" && isCount
	case 3:
		return path[0] == "metadata" && path[1] == "annotations" && strings.HasPrefix(path[2], "nave.dev/")
	}
	return false
}
