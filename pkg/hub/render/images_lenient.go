package render

import "strings"

// replaceImagesLeniently replaces any prefix, in container lists alone. Revisions that were stored
// under source.RulesLenient must go on giving the Works that they gave.
func (o override) replaceImagesLeniently(fields map[string]any) {
	for name, value := range fields {
		if nested, ok := value.(map[string]any); ok {
			o.replaceImagesLeniently(nested)
		}
		for _, item := range mapsIn(value) {
			if image, ok := item["image"].(string); ok && isContainerList(name) {
				item["image"] = o.replaceImage(image)
			}
			o.replaceImagesLeniently(item)
		}
	}
}

func (o override) replaceImage(image string) string {
	for _, prefix := range o.images {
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
