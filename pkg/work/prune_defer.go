package work

import (
	"cmp"
	"context"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/keep"
)

// deferral says why dropped objects stay for now, if so. What they are replaced by may never
// work, and until it does the old pods still need them.
type deferral struct {
	// native is for manifests with Nave's annotations. Plain ones do not wait for health.
	native, plain string
}

func (d deferral) of(e *Entry) string {
	if e.notes.Native {
		return d.native
	}
	return d.plain
}

func (p *pass) deferral(siblings whole) deferral {
	switch {
	case p.set.Rollback:
		return deferral{}
	case p.set.DeferPrune != "":
		return deferral{native: p.set.DeferPrune}
	case p.leaving:
		return deferral{}
	}
	var d deferral
	if len(p.items) > 0 && (p.next != order.End || siblings.next != order.End) {
		d.plain = "the set's new objects are applied first"
	}
	if !p.healthy || !siblings.healthy {
		d.native = "it stays until the remaining objects are healthy"
	}
	return d
}

// urgent returns the dropped objects that do not wait for the others' health, since they may be what
// prevents it, or since another set has taken them over and its policy is now the one that counts.
func (p *pass) urgent(ctx context.Context, all []*dropped) sets.Set[key] {
	urgent := p.ledger.obstaclesTo(p.set.Owner, p.set.Name)
	accounts := p.accountsStillNeeded(ctx, all)
	for _, d := range all {
		kind := d.Ref.groupKind()
		mayBeCause := d.notes.Native && (keep.IsRestriction(kind) || isBinding(kind) && !p.bindsOnly(ctx, d.Ref, accounts))
		if mayBeCause || slices.ContainsFunc(p.successors(d.Entry), func(other holder) bool { return other.wanted }) {
			urgent.Insert(d.Ref.key())
		}
	}
	return urgent
}

func isBinding(kind schema.GroupKind) bool {
	return (kind.Kind == "RoleBinding" || kind.Kind == "ClusterRoleBinding") && (kind.Group == rbacv1.GroupName || kind.Group == "authorization.openshift.io")
}

// accountsStillNeeded returns the dropped ServiceAccounts, if a dropped custom resource has a
// finalizer. Its controller may run as one of them, and without rights would never let it go.
func (p *pass) accountsStillNeeded(ctx context.Context, all []*dropped) sets.Set[key] {
	accounts := sets.New[key]()
	for _, d := range all {
		if d.Ref.groupKind() == (schema.GroupKind{Kind: rbacv1.ServiceAccountKind}) {
			accounts.Insert(d.Ref.key())
		}
	}
	hasFinalizer := func(d *dropped) bool {
		if kinds.BuiltIn().IsGroupRegistered(d.Ref.Group) {
			return false
		}
		live, exists, _, err := p.get(ctx, d.Ref, true)
		return err != nil || exists && len(live.GetFinalizers()) > 0
	}
	if len(accounts) == 0 || !slices.ContainsFunc(all, hasFinalizer) {
		return nil
	}
	return accounts
}

// bindsOnly reports whether a binding's subjects are all among these ServiceAccounts.
func (p *pass) bindsOnly(ctx context.Context, ref Ref, accounts sets.Set[key]) bool {
	if len(accounts) == 0 {
		return false
	}
	live, exists, _, err := p.get(ctx, ref, true)
	if err != nil || !exists {
		return err != nil
	}
	var binding rbacv1.RoleBinding
	if runtime.DefaultUnstructuredConverter.FromUnstructured(live.Object, &binding) != nil {
		return false
	}
	return !slices.ContainsFunc(binding.Subjects, func(s rbacv1.Subject) bool {
		account := key{resource: "serviceaccounts", namespace: cmp.Or(s.Namespace, ref.Namespace), name: s.Name}
		return s.Kind != rbacv1.ServiceAccountKind || !accounts.Has(account)
	})
}
