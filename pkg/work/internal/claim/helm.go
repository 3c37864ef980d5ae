package claim

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/helmowner"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/keep"
)

// ForeignRelease returns the Helm release that owns the object of a chart's manifest, or "". An object of the chart's
// own release that is marked to be kept has none: "helm uninstall" leaves it, and an install would use it again.
func ForeignRelease(m *resolve.Manifest, live *unstructured.Unstructured) string {
	isLeftOver := helmowner.IsSameRelease(m.Source, live) && keep.Marker(live) != ""
	if helmowner.RenderedFor(m.Source) == "" || isLeftOver {
		return ""
	}
	return helmowner.Of(live)
}

// takesOverFromHelm reports whether a chart's manifest takes its object from the release that Helm has installed.
func takesOverFromHelm(m *resolve.Manifest, live *unstructured.Unstructured) bool {
	return m.Policy.OnForeignOwner == v1alpha1.ForeignOwnerTakeOver && helmowner.IsSameRelease(m.Source, live)
}
