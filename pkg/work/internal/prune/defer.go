package prune

import (
	"cmp"
	"context"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
	"github.com/nave-fleet/nave/pkg/work/keep"
)

// deferral says why dropped objects stay for now, if so. What replaces them may never work, and
// until it does the old pods still need them.
type deferral struct {
	// native is for manifests with Nave's annotations. Plain ones do not wait for health.
	native, plain string
}

func (d deferral) reasonFor(e *inventory.Entry) string {
	if e.Native {
		return d.native
	}
	return d.plain
}

func (s Step) deferralOf(set target.Set, siblings ownership.Progress) (d deferral) {
	switch {
	case s.IsRollback:
		return deferral{}
	case s.DeferPrune != "":
		return deferral{native: s.DeferPrune}
	case set.IsRemoval:
		return deferral{}
	}
	if len(set.Objects) > 0 && order.Min(set.Progress.Next, siblings.Next) != order.End {
		d.plain = "the set's new objects are applied first"
	}
	if !set.Progress.IsHealthy || !siblings.IsHealthy {
		d.native = "it stays until the remaining objects are healthy"
	}
	return d
}

// findUrgent returns the dropped objects that are not deferred: those that may be why the others are
// not healthy, and those that another set has taken over, whose policy is now the one that counts.
func (s Step) findUrgent(ctx context.Context, all []*Dropped) sets.Set[object.Key] {
	urgent := s.Parts.Obstacles()
	neededAccounts := accountsStillNeeded(ctx, s.Client, all)
	isWanted := func(c ownership.Claimant) bool { return c.IsWanted }
	for _, d := range all {
		kind := d.Ref.GroupKind()
		isRevocation := d.Native && isBinding(kind) && !bindsOnly(ctx, s.Client, d.Ref, neededAccounts)
		isRestriction := d.Native && keep.IsRestriction(kind)
		if isRevocation || isRestriction || slices.ContainsFunc(s.Pruner.successorsOf(d.Entry), isWanted) {
			urgent.Insert(d.Ref.Key())
		}
	}
	return urgent
}

func isBinding(kind schema.GroupKind) bool {
	isRBAC := kind.Group == rbacv1.GroupName || kind.Group == "authorization.openshift.io"
	return isRBAC && (kind.Kind == "RoleBinding" || kind.Kind == "ClusterRoleBinding")
}

// accountsStillNeeded returns the dropped ServiceAccounts, if a dropped custom resource has a
// finalizer. Its controller may run as one of them, and without rights could never remove it.
func accountsStillNeeded(ctx context.Context, client *cluster.Client, all []*Dropped) sets.Set[object.Key] {
	accounts := sets.New[object.Key]()
	for _, d := range all {
		if d.Ref.GroupKind() == (schema.GroupKind{Kind: rbacv1.ServiceAccountKind}) {
			accounts.Insert(d.Ref.Key())
		}
	}
	mayHaveFinalizer := func(d *Dropped) bool {
		if kinds.BuiltIn().IsGroupRegistered(d.Ref.Group) {
			return false
		}
		reading, err := client.Get(ctx, d.Ref, true)
		return err != nil || reading.Live != nil && len(reading.Live.GetFinalizers()) > 0
	}
	if len(accounts) == 0 || !slices.ContainsFunc(all, mayHaveFinalizer) {
		return nil
	}
	return accounts
}

// bindsOnly reports whether a binding's subjects are all among these ServiceAccounts, or may be because it cannot be read.
func bindsOnly(ctx context.Context, client *cluster.Client, ref object.Ref, accounts sets.Set[object.Key]) bool {
	if len(accounts) == 0 {
		return false
	}
	reading, err := client.Get(ctx, ref, true)
	if err != nil || reading.Live == nil {
		return err != nil
	}
	var binding rbacv1.RoleBinding
	if runtime.DefaultUnstructuredConverter.FromUnstructured(reading.Live.Object, &binding) != nil {
		return false
	}
	return !slices.ContainsFunc(binding.Subjects, func(s rbacv1.Subject) bool {
		account := object.Key{Resource: "serviceaccounts", Namespace: cmp.Or(s.Namespace, ref.Namespace), Name: s.Name}
		return s.Kind != rbacv1.ServiceAccountKind || !accounts.Has(account)
	})
}
