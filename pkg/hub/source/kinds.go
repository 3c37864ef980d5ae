package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
)

// Kind is one version of a kind that the hub serves.
type Kind struct {
	schema.GroupVersionKind
	// Resource is its plural name.
	Resource string
	// Namespaced is false for a cluster-scoped kind.
	Namespaced bool
	// Stored is true if objects of it can be created, listed and watched.
	Stored bool
	// HasGeneration is true if metadata.generation increases with changes of the spec and not of the status.
	// Other kinds keep the generation that they were created with.
	HasGeneration bool

	// watchable stays true while a custom kind is being deleted, when it is no longer Stored.
	watchable bool
}

// GroupVersionResource returns where the kind is served.
func (k Kind) GroupVersionResource() schema.GroupVersionResource {
	return k.GroupVersion().WithResource(k.Resource)
}

// Kinds is what the hub's API server serves.
type Kinds struct {
	versions  map[schema.GroupVersionKind]Kind
	preferred map[schema.GroupKind]Kind
	// unknown holds the groups that are registered but failed discovery, sorted.
	unknown []string
}

// Discover asks an API server for its kinds. A group that fails discovery is recorded as unknown, and
// is not an error.
func Discover(client discovery.ServerResourcesInterface) (*Kinds, error) {
	groups, lists, err := client.ServerGroupsAndResources()
	failed, partial := discovery.GroupDiscoveryFailedErrorGroups(err)
	if err != nil && !partial {
		return nil, fmt.Errorf("discovering the hub's kinds: %w", err)
	}
	rank := map[string]int{}
	for _, group := range groups {
		for i, version := range group.Versions {
			rank[version.GroupVersion] = i
		}
	}
	slices.SortStableFunc(lists, func(a, b *metav1.APIResourceList) int {
		return cmp.Compare(rank[a.GroupVersion], rank[b.GroupVersion])
	})

	kinds := &Kinds{versions: map[schema.GroupVersionKind]Kind{}, preferred: map[schema.GroupKind]Kind{}}
	for _, list := range lists {
		kinds.add(list)
	}
	for version := range failed {
		kinds.unknown = append(kinds.unknown, version.Group)
	}
	slices.Sort(kinds.unknown)
	kinds.unknown = slices.Compact(kinds.unknown)
	return kinds, nil
}

func (k *Kinds) add(list *metav1.APIResourceList) {
	hasStatus := map[string]bool{}
	for _, resource := range list.APIResources {
		if name, found := strings.CutSuffix(resource.Name, "/status"); found {
			hasStatus[name] = true
		}
	}
	for _, resource := range list.APIResources {
		if strings.Contains(resource.Name, "/") {
			continue
		}
		has := func(verb string) bool { return slices.Contains(resource.Verbs, verb) }
		kind := Kind{
			GroupVersionKind: schema.FromAPIVersionAndKind(list.GroupVersion, resource.Kind),
			Resource:         resource.Name,
			Namespaced:       resource.Namespaced,
			Stored:           has("create") && has("list") && has("watch"),
			watchable:        has("list") && has("watch"),
		}
		kind.HasGeneration = hasStatus[resource.Name] && kind.Group != "" && kind.Group != "autoscaling"
		k.versions[kind.GroupVersionKind] = kind
		if _, found := k.preferred[kind.GroupKind()]; !found {
			k.preferred[kind.GroupKind()] = kind
		}
	}
}

// contentKinds returns the kinds that a Namespace's contents are read from, sorted.
func (k *Kinds) contentKinds() []Kind {
	var kinds []Kind
	for _, kind := range k.preferred {
		if kind.Namespaced && kind.Stored && !isLocalKind(kind.GroupKind()) {
			kinds = append(kinds, kind)
		}
	}
	slices.SortFunc(kinds, func(a, b Kind) int { return cmp.Compare(a.String(), b.String()) })
	return kinds
}

// isLocalKind reports whether a kind is never delivered with a Namespace, because every cluster
// creates its own objects of it or they control the fleet.
func isLocalKind(kind schema.GroupKind) bool {
	switch kind.String() {
	case "Event", "Event.events.k8s.io", "Lease.coordination.k8s.io", "LeaseCandidate.coordination.k8s.io",
		"Endpoints", "EndpointSlice.discovery.k8s.io", "CSIStorageCapacity.storage.k8s.io":
		return true
	}
	return isFleetKind(kind)
}

var (
	namespaceKind = coreKind("Namespace", "namespaces", false)
	configMapKind = coreKind("ConfigMap", "configmaps", true)
	secretKind    = coreKind("Secret", "secrets", true)
	accountKind   = coreKind("ServiceAccount", "serviceaccounts", true)
	claimKind     = coreKind("PersistentVolumeClaim", "persistentvolumeclaims", true)

	definitionKind = Kind{
		GroupVersionKind: schema.GroupVersionKind{Group: "apiextensions.k8s.io", Version: "v1", Kind: "CustomResourceDefinition"},
		Resource:         "customresourcedefinitions", Stored: true,
	}
)

func coreKind(kind, resource string, namespaced bool) Kind {
	return Kind{
		GroupVersionKind: schema.GroupVersionKind{Version: "v1", Kind: kind},
		Resource:         resource, Namespaced: namespaced, Stored: true,
	}
}

// Lookup returns a kind, and whether the hub serves it in that version.
func (k *Kinds) Lookup(gvk schema.GroupVersionKind) (Kind, bool) {
	kind, served := k.versions[gvk]
	return kind, served
}

// Complete reports whether every API group answered.
func (k *Kinds) Complete() bool { return len(k.unknown) == 0 }
