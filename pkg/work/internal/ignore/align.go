package ignore

import (
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
)

// Translate turns JSON pointers into one object into pointers to the same fields of another,
// in whose lists the items with the same name may have other indices.
func Translate(from, to *unstructured.Unstructured, pointers []string) []string {
	paths, err := parsePointers(pointers)
	if err != nil {
		return pointers
	}
	translated := make([]string, len(paths))
	for i, path := range paths {
		translated[i] = Pointer(alignPath(from.Object, to.Object, path))
	}
	return translated
}

// alignPath returns the path in `to` of what path names in `from`. A named item that `to` lacks
// gets the index "-", which names nothing.
func alignPath(from, to any, path []string) []string {
	aligned := slices.Clone(path)
	for depth := range path {
		from, _ = lookup(from, path[depth:depth+1])
		if items, isList := to.([]any); isList && nested.String(from, "name") != "" {
			aligned[depth] = "-"
			if i := slices.IndexFunc(items, func(item any) bool { return nested.String(item, "name") == nested.String(from, "name") }); i >= 0 {
				aligned[depth] = strconv.Itoa(i)
			}
		}
		to, _ = lookup(to, aligned[depth:depth+1])
	}
	return aligned
}
