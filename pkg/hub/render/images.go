package render

import (
	"bytes"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/hub/source"
)

// mayHaveImages spares decoding most objects, large CustomResourceDefinitions among them.
func mayHaveImages(object source.Object) bool {
	return bytes.Contains(object.JSON, []byte(`ontainers":[`))
}

// replaceImages rewrites the image of every container, wherever in the object it is, so
// that custom kinds with pod templates are covered too.
func (o override) replaceImages(object *unstructured.Unstructured) error {
	o.walk(object.Object)
	return nil
}

func (o override) walk(fields map[string]any) {
	for name, value := range fields {
		if nested, ok := value.(map[string]any); ok {
			o.walk(nested)
		}
		isContainers := name == "containers" || name == "initContainers" || name == "ephemeralContainers"
		for _, item := range mapsIn(value) {
			if image, ok := item["image"].(string); ok && isContainers {
				item["image"] = o.replaceImage(image)
			}
			o.walk(item)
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
	case strings.ContainsAny(first, ".:") || first == "localhost":
		return image
	}
	return "docker.io/" + image
}
