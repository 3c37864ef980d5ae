package takeover

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/member/internal/helmrelease"
	"github.com/nave-fleet/nave/pkg/work"
)

// header is what is read of a manifest. Sealing leaves all of it readable.
type header struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Namespace   string         `json:"namespace"`
		Name        string         `json:"name"`
		Annotations map[string]any `json:"annotations"`
	} `json:"metadata"`
}

// headerOf returns what it can of a manifest that is malformed, which the applier refuses.
func headerOf(manifest workv1.Manifest) (h header) {
	_ = json.Unmarshal(manifest.Raw, &h)
	return h
}

func (h header) annotation(key string) string {
	value, _ := h.Metadata.Annotations[key].(string)
	return value
}

func (h header) ref() work.Ref {
	kind := schema.FromAPIVersionAndKind(h.APIVersion, h.Kind)
	return work.Ref{Group: kind.Group, Kind: kind.Kind, Namespace: h.Metadata.Namespace, Name: h.Metadata.Name}
}

// writes reports whether the manifest is applied, or in a dry run would be.
func (h header) writes() bool {
	return cmp.Or(h.annotation(v1alpha1.AnnotationDryRunStrategy), h.annotation(v1alpha1.AnnotationStrategy)) != string(v1alpha1.StrategyReportOnly)
}

// chart is what a set's manifests say of one release.
type chart struct {
	release helmrelease.Name
	// takesOver is set if any manifest has the policy TakeOver, and without names one that has not.
	takesOver bool
	without   string
	// keptMargin is how many more of them have the delete policy Keep than another, not counting CRDs, which crds/ gives it.
	keptMargin int
	// dryRunFor is the placement whose delivery a dry run tries.
	dryRunFor string
}

// keepsOthers reports whether the placement's delete policy is Keep. A Work has only each manifest's, of which few are exceptions.
func (c chart) keepsOthers() bool { return c.keptMargin >= 0 }

// chartsOf returns the releases that the parts of a set write manifests for, sorted. A tenant's are in its namespace.
func chartsOf(parts []*workv1.ManifestWork, tenant string) []chart {
	charts := map[string]chart{}
	for _, part := range parts {
		for _, manifest := range part.Spec.Workload.Manifests {
			if !bytes.Contains(manifest.Raw, []byte(v1alpha1.AnnotationHelmRelease)) {
				continue
			}
			h := headerOf(manifest)
			release, isValid := helmrelease.ParseName(h.annotation(v1alpha1.AnnotationHelmRelease))
			if !isValid || !h.writes() || tenant != "" && release.Namespace != tenant {
				continue
			}
			c := cmp.Or(charts[release.String()], chart{release: release, dryRunFor: h.annotation(v1alpha1.AnnotationDryRunFor)})
			if h.annotation(v1alpha1.AnnotationOnForeignOwner) == string(v1alpha1.ForeignOwnerTakeOver) {
				c.takesOver = true
			} else {
				c.without = cmp.Or(c.without, h.ref().String())
			}
			switch {
			case h.Kind == "CustomResourceDefinition":
			case h.annotation(v1alpha1.AnnotationOnDelete) == string(v1alpha1.DeleteKeep):
				c.keptMargin++
			default:
				c.keptMargin--
			}
			charts[release.String()] = c
		}
	}
	return slices.SortedFunc(maps.Values(charts), func(a, b chart) int { return cmp.Compare(a.release.String(), b.release.String()) })
}

// objectSet has the namespaces of the objects of each kind and name.
type objectSet map[work.Ref][]string

// namedBy returns the objects that the parts of a set have manifests for, from any source.
func namedBy(parts []*workv1.ManifestWork) objectSet {
	objects := objectSet{}
	for _, part := range parts {
		for _, manifest := range part.Spec.Workload.Manifests {
			// A dry run also has stand-ins for dropped objects. Its sender knows the other sources' objects.
			if h := headerOf(manifest); !isDryRun(part) || h.annotation(v1alpha1.AnnotationHelmRelease) != "" {
				objects.add(h.ref())
			}
		}
	}
	return objects
}

func kindAndName(ref work.Ref) work.Ref {
	return work.Ref{Group: ref.Group, Kind: ref.Kind, Name: ref.Name}
}

func (s objectSet) add(ref work.Ref) {
	s[kindAndName(ref)] = append(s[kindAndName(ref)], ref.Namespace)
}

// has matches any namespace if either side knows the object to be cluster-scoped.
func (s objectSet) has(ref work.Ref) bool {
	return slices.ContainsFunc(s[kindAndName(ref)], func(namespace string) bool {
		return namespace == ref.Namespace || namespace == "" || ref.Namespace == ""
	})
}
