// Package helmowner reads which Helm release an object belongs to.
package helmowner

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
)

// The annotations that Helm adds to each object of a release, other than hooks and those of crds/.
const (
	AnnotationName      = "meta.helm.sh/release-name"
	AnnotationNamespace = "meta.helm.sh/release-namespace"
)

// Of returns the release that Helm has marked an object with, as NAMESPACE/NAME, or "". obj may be nil.
func Of(obj *unstructured.Unstructured) string {
	if name := annotation(obj, AnnotationName); name != "" {
		return annotation(obj, AnnotationNamespace) + "/" + name
	}
	return ""
}

// RenderedFor returns the release that the hub has rendered a manifest for, as NAMESPACE/NAME. It
// is "" for a manifest that comes from no chart source.
func RenderedFor(manifest *unstructured.Unstructured) string {
	return annotation(manifest, v1alpha1.AnnotationHelmRelease)
}

// IsSameRelease reports whether Helm has installed an object for the release that its manifest was rendered for.
func IsSameRelease(manifest, live *unstructured.Unstructured) bool {
	return Of(live) != "" && Of(live) == RenderedFor(manifest)
}

func annotation(obj *unstructured.Unstructured, key string) string {
	if obj == nil {
		return ""
	}
	return nested.String(obj.Object, "metadata", "annotations", key)
}
