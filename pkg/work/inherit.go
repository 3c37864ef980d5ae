package work

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/hooks"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/marks"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/policy"
	"github.com/nave-fleet/nave/pkg/work/keep"
)

// ErrOutsideTenant is wrapped by Inherit's error for an object that a set with a Tenant may not touch.
var ErrOutsideTenant = errors.New("a tenant has only namespaced objects, in its own namespace")

// Inheritance names objects that another tool has delivered, and that a set is to prune as if it had dropped them.
type Inheritance struct {
	// Objects need no Resource. A Version that is no longer served is replaced, and a Namespace is ignored if the kind has none.
	Objects []Ref
	// Includes says whether a live object is one to inherit. It is required.
	Includes func(ref Ref, live *unstructured.Unstructured) bool
	// Keep gives the objects the delete policy Keep. The default is Safe, unless the set's entry or the object's own annotation says Keep.
	Keep bool
}

// Inherited is one object of an Inheritance.
type Inherited struct {
	// Entry, once it is in the set's Inventory, has the next pass prune the object.
	Entry Entry
	// KeptBecause says why that would release the object as things stand. It is empty if that would delete it.
	KeptBecause string
}

// Inherit returns entries for those of the objects that exist and are included, each once. It writes nothing,
// and of the set it uses only the name, Inventory, Tenant and Authorize. It fails if any object cannot be read or is not allowed.
func (a *Applier) Inherit(ctx context.Context, set Set, from Inheritance) ([]Inherited, error) {
	client := &cluster.Client{Dynamic: a.client, Mapper: a.mapper}
	settings, err := policy.Resolve(nil, a.options.FieldManager, nil)
	if err != nil {
		return nil, err
	}
	entries := importInventory(set.Inventory)
	var all []Inherited
	seen := map[object.Key]bool{}
	for _, named := range from.Objects {
		ref, live, err := readInherited(ctx, client, set.Tenant, object.Ref(named))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", ref, err)
		}
		if live == nil || seen[ref.Key()] || !from.Includes(Ref(ref), live) {
			continue
		}
		seen[ref.Key()] = true
		isKept := from.Keep || asksToBeKept(entries[ref.Key()], live)
		if set.Authorize != nil {
			if err := set.Authorize(ctx, Access{Ref: Ref(ref), Object: live, Deletable: !isKept}); err != nil {
				return nil, fmt.Errorf("%s: %w", ref, err)
			}
		}
		entry := inventory.Entry{Notes: inventory.Notes{Origin: inventory.Created, Tenant: set.Tenant != ""}}
		entry.SetPolicy(settings)
		if isKept {
			entry.OnDelete = v1alpha1.DeleteKeep
		}
		all = append(all, Inherited{Entry: Entry{Ref: Ref(ref), UID: live.GetUID(), notes: entry.Notes}, KeptBecause: a.predictRelease(ctx, set, live, isKept)})
	}
	return all, nil
}

// asksToBeKept reports whether the set has delivered an object under Keep, or the other tool has written that policy to it. earlier may be nil.
func asksToBeKept(earlier *inventory.Entry, live *unstructured.Unstructured) bool {
	wasKept := earlier != nil && (earlier.OnDelete == v1alpha1.DeleteKeep || earlier.Keep)
	return wasKept || nested.String(live.Object, "metadata", "annotations", v1alpha1.AnnotationOnDelete) == string(v1alpha1.DeleteKeep)
}

// readInherited returns the object as the cluster names it, and nil if it does not exist.
func readInherited(ctx context.Context, client *cluster.Client, tenant string, ref object.Ref) (object.Ref, *unstructured.Unstructured, error) {
	if len(rest.IsValidPathSegmentName(ref.Name))+len(rest.IsValidPathSegmentName(ref.Namespace)) > 0 {
		return ref, nil, nil
	}
	kind, err := client.Mapper.ByKind(ctx, schema.GroupVersionKind{Group: ref.Group, Version: ref.Version, Kind: ref.Kind})
	if errors.Is(err, kinds.ErrNotServed) {
		kind, err = client.Mapper.ByKind(ctx, ref.GroupKind().WithVersion(""))
	}
	if errors.Is(err, kinds.ErrNotServed) {
		return ref, nil, nil
	}
	if err != nil {
		return ref, nil, err
	}
	ref.Version = kind.Resource.Version
	ref.Resource = kind.Resource.Resource
	if !kind.Namespaced {
		ref.Namespace = ""
	}
	if tenant != "" && ref.Namespace != tenant {
		return ref, nil, ErrOutsideTenant
	}
	live, err := client.GetUncached(ctx, ref)
	return ref, live, err
}

// predictRelease follows the pruner's rules for an object that the set counts as having created.
func (a *Applier) predictRelease(ctx context.Context, set Set, live *unstructured.Unstructured, isKept bool) string {
	others := slices.DeleteFunc(marks.Placements(live), func(name string) bool { return name == set.name() })
	switch marker := keep.Marker(live); {
	case len(others) > 0:
		return others[0] + " has it too"
	case isKept:
		return "its policy is to keep it"
	case marker != "":
		return "it is marked " + marker
	}
	reason, err := a.guard.Protect(ctx, live)
	if err == nil && reason == "" {
		reason, err = a.guard.NewChecker().FindLoss(ctx, live, a.options.FieldManager)
	}
	if err != nil {
		return "it cannot be checked that it is safe to delete: " + err.Error()
	}
	return reason
}

// ShowsInstall reports whether an object that someone else has delivered makes a set's first pass run the hooks of an upgrade.
func ShowsInstall(live *unstructured.Unstructured) bool { return hooks.ShowsInstall(live) }
