package work

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// Set is the objects that one owner wants on the cluster. Only Owner is required.
type Set struct {
	// Owner identifies the set among those of one Applier.
	Owner string
	// Name stands for the set in its objects' nave.dev/placements annotation, and so has no
	// comma. The default is Owner.
	Name string
	// Objects are the manifests, which are not modified. They are applied by wave and kind,
	// whatever their order here. Lists are expanded, and generateName is resolved as by
	// decode.ResolveName with Name. With no objects, everything in Inventory is pruned.
	Objects []*unstructured.Unstructured
	// Encoded, if not empty, has the manifests as JSON, in place of Objects. See StampCache.
	Encoded [][]byte
	// Namespace is for namespaced objects that name none. The default is "default".
	Namespace string
	// Tenant, if set, is the only namespace that the set may touch: any other object, or a
	// cluster-scoped one, fails unread. Such a set loses every conflict with one that has no
	// Tenant, whichever came first, and keeps no one from deleting what it merely names.
	Tenant string

	// Inventory is the last Result's, or after a crash the last that Record stored. Nothing is
	// pruned that it does not list.
	Inventory []Entry
	// Record stores the inventory before anything is written that it does not cover yet, so
	// that a crash leaks nothing. If it fails, the pass stops and the next calls it again. Without
	// it, an object made just before a crash counts as adopted, and by default is then never deleted.
	Record func(ctx context.Context, inventory []Entry) error

	// Hold, if not empty, is a reason to write no new content and prune nothing. Objects whose
	// manifests are as last written are still repaired.
	Hold string
	// HoldPrune, if not empty, is a reason to prune nothing, such as Objects being incomplete.
	HoldPrune string
	// DeferPrune, if not empty, is a reason to prune only what would go while Objects are not
	// healthy: bindings, network policies, admission, and what is in a new object's way.
	DeferPrune string
	// Rollback is set if Objects are an earlier revision's. Dropped objects are then pruned without
	// waiting for health. A field that cannot move back, such as the size of an expanded claim, keeps
	// its value and is reported as drift.
	Rollback bool
	// Retry asks, for one pass that has no Hold, that each failed Job which the set created is deleted
	// with its pods and created again, and that other failures skip their back-off. That includes a Job
	// that has been collected, unless it is known to have succeeded. The pass notes those Jobs in the
	// inventory before it deletes any, and later passes finish the work. A failed hook runs again too, also under Remove.
	Retry bool
	// Version, if set, changes whenever the Objects of any part do. Hooks run only if both it and the objects have
	// changed, so that they do not run again when Options.DigestKey is lost.
	Version string
	// Revision, if set, tells one Rollback from the next. Only the first change of a revision runs rollback hooks.
	Revision string
	// Installed names the releases, as nave.dev/helm-release does, that another tool has installed here. Their first hooks are
	// those of an upgrade. By default the objects that exist decide.
	Installed []string
	// Removal says how Remove treats the set's hooks.
	Removal Removal
	// Retain lists dropped objects that another set will come to want. They stay in the inventory,
	// also under Remove, until such a set has taken them over or they leave the list.
	Retain []v1alpha1.RetainedObject
	// Part makes the set one part of a larger one.
	Part *Part
	// Namespaces returns all that may get copies, and is called only if an object has nave.dev/copy-to. The caller
	// sees to another pass when they change. Without it, after an error or with a Tenant, copies stay as they are.
	// Under a Hold they still follow the namespaces, for each manifest that is as last written.
	Namespaces func(ctx context.Context) ([]Namespace, error)

	// Open turns a manifest into the object to apply, for manifests that arrive encrypted.
	// It must not change the object's identity.
	Open func(ctx context.Context, manifest *unstructured.Unstructured) (*unstructured.Unstructured, error)
	// Actor stands for the authority under which the set is applied. When it changes,
	// Authorize is asked again about every object.
	Actor string
	// Authorize is asked before an object is first claimed or shown, and before it is created,
	// updated or retried; an error fails that object. Pruning goes by what was allowed before. It is
	// called from several goroutines at once. The default allows everything.
	Authorize func(ctx context.Context, access Access) error

	// Work makes objects with no nave.dev/strategy annotation plain manifests of a ManifestWork,
	// which follow Open Cluster Management's rules. Other sets leave it nil.
	Work *Work
}

// Part places a set among others that are ordered as one. None writes new content or prunes
// until all Count of them have been applied with the same Version.
type Part struct {
	// Of names the whole.
	Of string
	// Count is how many parts the whole has.
	Count int
	// Version identifies the content of all the parts together.
	Version string
}

// Removal holds the options of Applier.Remove. With the zero value, the delete hooks among the set's Objects run.
type Removal struct {
	// SkipHooks runs none of this part's delete hooks, now or in a later pass.
	SkipHooks bool
	// Surplus is set if only this part is removed, and the whole stays. That skips hooks too, and
	// releases what they have left for the whole to use.
	Surplus bool
	// Hold, if not empty, is a reason to prune nothing yet. Unlike under Set.HoldPrune, other sets may take the objects over.
	Hold string
	// Parts, if any part has delete hooks, is how many parts are still being removed, this one included.
	// None then prunes or runs a hook out of turn.
	Parts int
}

// Access is what Set.Authorize is asked to allow.
type Access struct {
	// Ref names the object.
	Ref Ref
	// Object is its manifest, as it would be sent. It must not be modified.
	Object *unstructured.Unstructured
	// Deletable is set if the set may come to delete the object, if only to replace it.
	Deletable bool
}

func (s Set) name() string { return cmp.Or(s.Name, s.Owner) }

func (s Set) expand() []resolve.Manifest {
	objects := s.Objects
	if len(s.Encoded) > 0 {
		objects = make([]*unstructured.Unstructured, len(s.Encoded))
		for i, encoded := range s.Encoded {
			objects[i] = resolve.Decode(encoded)
		}
	}
	return resolve.Expand(objects, s.name(), s.Namespace)
}

func (s Set) authorizer() target.Authorizer {
	if s.Authorize == nil {
		return nil
	}
	return func(ctx context.Context, m *resolve.Manifest) error {
		return s.Authorize(ctx, Access{Ref: Ref(m.Ref), Object: m.Desired, Deletable: m.CanDelete()})
	}
}

// deletionAuthorizer asks for the right to delete an object, whatever its delete policy.
func (s Set) deletionAuthorizer() target.Authorizer {
	if s.Authorize == nil {
		return nil
	}
	return func(ctx context.Context, m *resolve.Manifest) error {
		return s.Authorize(ctx, Access{Ref: Ref(m.Ref), Object: m.Desired, Deletable: true})
	}
}

func (s Set) storeInventory(ctx context.Context, entries []inventory.Entry) error {
	if s.Record == nil {
		return nil
	}
	return s.Record(ctx, exportInventory(entries))
}

func (s Set) validate() error {
	switch name := s.name(); {
	case s.Owner == "":
		return errors.New("a set needs an Owner")
	case strings.Contains(name, ","):
		return fmt.Errorf("set %q needs a Name without a comma", name)
	}
	return nil
}
