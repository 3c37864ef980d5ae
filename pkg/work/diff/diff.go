// Package diff says which fields differ between two states of a Kubernetes object, without
// showing secret values.
package diff

import (
	"cmp"
	"encoding/base64"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/lastapplied"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// Change is one field that differs.
type Change struct {
	// Path is such as .spec.containers[name=web].args[0] or .metadata.labels["example.com/a"].
	Path string
	// From and To are nil where the field is absent or null, and redact.Mask for a secret
	// value. They share memory with the objects compared.
	From, To any
}

var serverMetadata = []string{
	"creationTimestamp", "deletionGracePeriodSeconds", "deletionTimestamp", "generation",
	"managedFields", "resourceVersion", "selfLink", "uid",
}

// Between returns the changes that lead from before to after, sorted by path. Either may be
// nil. Status, the metadata that the server keeps and last-applied annotations are ignored.
//
// Items of a list are matched by name if each has its own, and otherwise by position. A new
// order of named items is a change of the list, from one list of names to another. A Secret's
// stringData counts as the data that it becomes. If either state is marked as sensitive, the fields that are
// secret in either are masked in both, and the mark itself is ignored.
func Between(before, after *unstructured.Unstructured) []Change {
	var changes changeList
	from, to := comparedFields(before), comparedFields(after)
	if redact.IsSecret(before) || redact.IsSecret(after) {
		changes.compareSecretValues(".data", takeData(from), takeData(to))
		changes.compareSecretValues(".stringData", from["stringData"], to["stringData"])
		delete(from, "stringData")
		delete(to, "stringData")
	}
	if secret := redact.FieldsOf(before, after); secret != nil {
		changes.compareFields("", secret.Replace(from, wrapSecret), secret.Replace(to, wrapSecret))
		changes.maskSecrets(before, after)
	} else {
		changes.compareFields("", from, to)
	}
	slices.SortStableFunc(changes, func(a, b Change) int { return cmp.Compare(a.Path, b.Path) })
	return changes
}

// comparedFields returns a shallow copy of the fields that are compared.
func comparedFields(obj *unstructured.Unstructured) map[string]any {
	if obj == nil {
		return nil
	}
	fields := maps.Clone(obj.Object)
	delete(fields, "status")
	metadata, ok := fields["metadata"].(map[string]any)
	if !ok {
		return fields
	}
	metadata = maps.Clone(metadata)
	for _, field := range serverMetadata {
		delete(metadata, field)
	}
	if annotations, ok := metadata["annotations"].(map[string]any); ok {
		annotations = maps.Clone(annotations)
		for _, key := range lastapplied.Annotations {
			delete(annotations, key)
		}
		delete(annotations, v1alpha1.AnnotationSensitive)
		metadata["annotations"] = annotations
	}
	maps.DeleteFunc(metadata, func(_ string, value any) bool {
		m, ok := value.(map[string]any)
		return ok && len(m) == 0
	})
	fields["metadata"] = metadata
	if len(metadata) == 0 {
		delete(fields, "metadata")
	}
	return fields
}

// takeData removes a Secret's data, with its stringData merged in if both are well formed.
func takeData(secret map[string]any) any {
	data := secret["data"]
	delete(secret, "data")
	encoded, isMap := data.(map[string]any)
	plain, hasPlain := secret["stringData"].(map[string]any)
	if !hasPlain || !isMap && data != nil {
		return data
	}
	delete(secret, "stringData")
	merged := map[string]any{}
	maps.Copy(merged, encoded)
	for key, value := range plain {
		if text, ok := value.(string); ok {
			value = base64.StdEncoding.EncodeToString([]byte(text))
		}
		merged[key] = value
	}
	return merged
}

type changeList []Change

func (c *changeList) compareSecretValues(path string, from, to any) {
	add := func(path string, from, to any) {
		if !reflect.DeepEqual(from, to) {
			*c = append(*c, Change{path, maskValue(from), maskValue(to)})
		}
	}
	fromMap, toMap, ok := both[map[string]any](from, to)
	if !ok {
		add(path, from, to)
		return
	}
	for _, key := range unionOfKeys(fromMap, toMap) {
		add(path+pathStep(key), fromMap[key], toMap[key])
	}
}

func maskValue(value any) any {
	if value == nil {
		return nil
	}
	return redact.Mask
}

func (c *changeList) compareValues(path string, from, to any) {
	// An empty map against an absent one falls through: "emptyDir: {}" means something.
	if fromMap, toMap, ok := both[map[string]any](from, to); ok && len(fromMap)+len(toMap) > 0 {
		c.compareFields(path, fromMap, toMap)
	} else if fromList, toList, ok := both[[]any](from, to); ok {
		c.compareLists(path, fromList, toList)
	} else if !isEqual(from, to) {
		*c = append(*c, Change{path, from, to})
	}
}

func (c *changeList) compareFields(path string, from, to map[string]any) {
	for _, key := range unionOfKeys(from, to) {
		step := pathStep(key)
		if key == redact.Mask && path != "" {
			// It stands for all the keys of the map.
			step = ""
		}
		c.compareValues(path+step, from[key], to[key])
	}
}

func (c *changeList) compareLists(path string, from, to []any) {
	fromNamed, fromOK := byName(from)
	toNamed, toOK := byName(to)
	if !fromOK || !toOK {
		for i := range max(len(from), len(to)) {
			c.compareItems(path+"["+strconv.Itoa(i)+"]", itemAt(from, i), itemAt(to, i))
		}
		return
	}
	for _, name := range unionOfKeys(fromNamed, toNamed) {
		label := name
		if !plainName.MatchString(name) {
			label = strconv.Quote(name)
		}
		c.compareItems(path+"[name="+label+"]", fromNamed[name], toNamed[name])
	}
	if fromOrder, toOrder := sharedNames(from, toNamed), sharedNames(to, fromNamed); !slices.Equal(fromOrder, toOrder) {
		*c = append(*c, Change{path, fromOrder, toOrder})
	}
}

// compareItems reports an item that comes or goes as one change, not as one for each of its fields.
func (c *changeList) compareItems(path string, from, to any) {
	if (from == nil) != (to == nil) {
		*c = append(*c, Change{path, from, to})
		return
	}
	c.compareValues(path, from, to)
}

// both returns the values as T if each is a T or absent.
func both[T any](from, to any) (T, T, bool) {
	a, aOK := from.(T)
	b, bOK := to.(T)
	return a, b, (aOK || from == nil) && (bOK || to == nil)
}

func unionOfKeys(a, b map[string]any) []string {
	out := slices.Collect(maps.Keys(a))
	for key := range b {
		if _, shared := a[key]; !shared {
			out = append(out, key)
		}
	}
	return out
}

func itemAt(list []any, i int) any {
	if i < len(list) {
		return list[i]
	}
	return nil
}

func byName(list []any) (map[string]any, bool) {
	named := map[string]any{}
	for _, item := range list {
		name := nested.String(item, "name")
		if name == "" || named[name] != nil {
			return nil, false
		}
		named[name] = item
	}
	return named, true
}

// sharedNames returns the names of those items that other has too.
func sharedNames(list []any, other map[string]any) []any {
	var names []any
	for _, item := range list {
		if name := nested.String(item, "name"); other[name] != nil {
			names = append(names, name)
		}
	}
	return names
}

func isEqual(a, b any) bool {
	if _, ok := a.(float64); ok {
		a, b = b, a
	}
	if whole, ok := a.(int64); ok && b == any(float64(whole)) {
		return true
	}
	return reflect.DeepEqual(a, b)
}

var (
	plainKey  = regexp.MustCompile(`^[\w-]+$`)
	plainName = regexp.MustCompile(`^[\w./:-]+$`)
)

func pathStep(key string) string {
	if plainKey.MatchString(key) {
		return "." + key
	}
	return "[" + strconv.Quote(key) + "]"
}
