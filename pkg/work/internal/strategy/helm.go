package strategy

import (
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/nave-fleet/nave/internal/helmowner"
	"github.com/nave-fleet/nave/pkg/work/internal/managers"
)

// isReplacedHelm reports whether an entry is Helm's, on an object of a release that the manifest's chart takes over.
// The manifest is then the release's next version, so what it lacks goes as under "helm upgrade": also metadata,
// which has Helm's ownership annotations, and a Secret's values, since the hub has rendered it with the generated ones.
func (r Request) isReplacedHelm(e managers.Entry, live *unstructured.Unstructured) bool {
	isHelm := e.IsTool() && strings.Contains(strings.ToLower(e.Manager), "helm")
	return isHelm && r.isTakeover() && helmowner.IsSameRelease(r.Source, live)
}

// inheritedFromHelm spares only the mark that keeps an object, whose loss could cost the object.
func inheritedFromHelm(e managers.Entry) *fieldpath.Set {
	return e.Set().Difference(fieldpath.NewSet(fieldpath.MakePathOrDie("metadata", "annotations", "helm.sh/resource-policy")))
}
