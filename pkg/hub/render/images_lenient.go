package render

import (
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"

	"github.com/nave-fleet/nave/internal/nested"
)

// replaceImagesLeniently replaces any prefix, and only in container lists. Revisions that were stored
// under source.RulesLenient must keep rendering the same Works.
func replaceImagesLeniently(fields map[string]any, prefixes []v1alpha1.ImagePrefix) {
	for name, value := range fields {
		replaceImagesLeniently(nested.Map(value), prefixes)
		for _, item := range nested.Maps(value) {
			if image, ok := item["image"].(string); ok && isContainerList(name) {
				item["image"] = replaceAnyPrefix(image, prefixes)
			}
			replaceImagesLeniently(item, prefixes)
		}
	}
}

func replaceAnyPrefix(image string, prefixes []v1alpha1.ImagePrefix) string {
	for _, prefix := range prefixes {
		for _, spelling := range []string{image, fullImageName(image)} {
			if rest, found := strings.CutPrefix(spelling, prefix.From); found {
				return prefix.To + rest
			}
		}
	}
	return image
}

// fullImageName adds the registry and library that a container runtime assumes.
func fullImageName(image string) string {
	first, _, hasPath := strings.Cut(image, "/")
	switch {
	case !hasPath:
		return "docker.io/library/" + image
	case isRegistry(first):
		return image
	}
	return "docker.io/" + image
}
