package ignore

import (
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Translate turns JSON pointers into one object into pointers to the same fields of another,
// in whose lists the items with the same name may have other indices.
func Translate(from, to *unstructured.Unstructured, pointers []string) []string {
	paths, err := parse(pointers)
	if err != nil {
		return pointers
	}
	translated := make([]string, len(paths))
	for i, path := range paths {
		translated[i] = Pointer(align(from.Object, to.Object, path))
	}
	return translated
}

// Has reports whether every JSON pointer names something in obj.
func Has(obj *unstructured.Unstructured, pointers ...string) bool {
	paths, err := parse(pointers)
	return err == nil && !slices.ContainsFunc(paths, func(path []string) bool {
		_, found := lookup(obj.Object, path)
		return !found
	})
}

// align returns the path in `to` of what path names in `from`. A named item that `to` lacks
// gets the index "-", which names nothing.
func align(from, to any, path []string) []string {
	aligned := slices.Clone(path)
	for depth := range path {
		from, _ = lookup(from, path[depth:depth+1])
		if items, isList := to.([]any); isList && nameOf(from) != "" {
			aligned[depth] = "-"
			if i := slices.IndexFunc(items, func(item any) bool { return nameOf(item) == nameOf(from) }); i >= 0 {
				aligned[depth] = strconv.Itoa(i)
			}
		}
		to, _ = lookup(to, aligned[depth:depth+1])
	}
	return aligned
}

func nameOf(item any) string {
	fields, _ := item.(map[string]any)
	name, _ := fields["name"].(string)
	return name
}
