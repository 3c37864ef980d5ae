// Package capabilities is the form in which a member publishes the kinds that its API server serves.
package capabilities

import (
	"cmp"
	"path"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Kind is one version of a kind that a member serves. One without a name stands for a group version that has no kinds.
type Kind struct {
	schema.GroupVersionKind
	// Resource is its plural name. It is empty for a kind that only a subresource has, such as Scale.
	Resource   string
	Namespaced bool
}

// FromDiscovery returns the kinds in the result of a discovery client's ServerGroupsAndResources, sorted.
func FromDiscovery(groups []*metav1.APIGroup, lists []*metav1.APIResourceList) []Kind {
	var kinds []Kind
	for _, group := range groups {
		for _, version := range group.Versions {
			kinds = append(kinds, Kind{GroupVersionKind: schema.GroupVersionKind{Group: group.Name, Version: version.Version}})
		}
	}
	for _, list := range lists {
		for _, resource := range list.APIResources {
			// As in Helm, a subresource's kind counts as one of its parent's group: apps/v1/Scale.
			kind := Kind{GroupVersionKind: schema.FromAPIVersionAndKind(list.GroupVersion, resource.Kind)}
			if !strings.Contains(resource.Name, "/") {
				kind.Resource = resource.Name
				kind.Namespaced = resource.Namespaced
			}
			kinds = append(kinds, kind)
		}
	}
	return Normalize(kinds)
}

// Normalize returns the kinds sorted and each once, as Decode gives them.
func Normalize(kinds []Kind) []Kind {
	best := map[schema.GroupVersionKind]Kind{}
	for _, kind := range kinds {
		if kind.Kind == "" || kind.Resource == "" {
			kind = Kind{GroupVersionKind: kind.GroupVersionKind}
		}
		other := best[kind.GroupVersionKind]
		if other.Resource == "" || kind.Resource != "" && kind.Resource < other.Resource {
			best[kind.GroupVersionKind] = kind
		}
	}
	for _, kind := range kinds {
		if kind.Kind != "" {
			delete(best, kind.GroupVersion().WithKind(""))
		}
	}
	var sorted []Kind
	for _, kind := range best {
		sorted = append(sorted, kind)
	}
	slices.SortFunc(sorted, func(a, b Kind) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Version, b.Version), cmp.Compare(a.Kind, b.Kind))
	})
	return sorted
}

// APIVersions returns what Helm has as .Capabilities.APIVersions on a server with these kinds, sorted: each group
// version, as "apps/v1", and each kind, as "apps/v1/Deployment".
func APIVersions(kinds []Kind) []string {
	versions := sets.New[string]()
	for _, kind := range kinds {
		version := kind.GroupVersion().String()
		versions.Insert(version, path.Join(version, kind.Kind))
	}
	return sets.List(versions)
}
