package work

import (
	"context"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/internal/additions"
)

// adopt applies the policies for an object that was there first, and notes the adoption in the entry.
func (p *pass) adopt(ctx context.Context, it *item) error {
	e := it.entry
	e.notes.Origin, e.notes.Content, e.notes.Baseline, e.notes.Finished = observed, "", "", ""
	if err := p.mayAdopt(ctx, it); err != nil {
		return err
	}
	if it.policy.OnExisting == v1alpha1.ExistingAdoptIfSame {
		// The write that follows is no new content, so it only makes the manifest's fields ours.
		p.wrote(ctx, it, it.live)
		e.notes.Baseline = ""
	}
	e.notes.Additions, it.memory.additions = additions.Record{}, additionState{}
	if it.policy.OnForeignOwner == v1alpha1.ForeignOwnerTakeOver {
		p.takeAs(it, created)
	} else {
		p.takeAs(it, adopted)
	}
	e.UID = it.live.GetUID()
	return nil
}

// mayAdopt fails if the policies forbid adopting the item's object.
func (p *pass) mayAdopt(ctx context.Context, it *item) error {
	foreign := p.foreignOwners(it, it.live)
	if len(foreign) > 0 && it.policy.OnForeignOwner == v1alpha1.ForeignOwnerFail {
		names := make([]string, len(foreign))
		for i, ref := range foreign {
			names[i] = ref.Kind + " " + ref.Name
		}
		return refusedError{v1alpha1.ReasonOwnershipConflict,
			fmt.Sprintf("it is owned by %s; set onForeignOwner to CoOwn or TakeOver to manage it", strings.Join(names, ", "))}
	}

	switch it.policy.OnExisting {
	case v1alpha1.ExistingFail:
		return refusedError{v1alpha1.ReasonAlreadyExists, "it already exists, and onExisting is Fail"}
	case v1alpha1.ExistingAdoptIfSame:
		drift, err := p.compare(ctx, it)
		if err != nil {
			return err
		}
		if drift != nil {
			return refusedError{v1alpha1.ReasonAlreadyExists,
				"it already exists with other content, and onExisting is AdoptIfSame: " + diff.Summary(drift.Changes, 10)}
		}
	case v1alpha1.ExistingAdopt:
	}
	return nil
}

// foreignOwners returns the object's owners other than this set, the sets that it shares
// the object with, and those that the manifest itself names.
func (p *pass) foreignOwners(it *item, live *unstructured.Unstructured) []metav1.OwnerReference {
	return slices.DeleteFunc(live.GetOwnerReferences(), func(ref metav1.OwnerReference) bool {
		return p.set.Work.owns(ref) ||
			slices.ContainsFunc(it.desired.GetOwnerReferences(), func(own metav1.OwnerReference) bool { return own.UID == ref.UID }) ||
			(isInventory(ref) && slices.ContainsFunc(p.ledger.others(p.set.Owner, it.ref), func(other holder) bool {
				return strings.HasSuffix(ref.Name, "-"+other.owner)
			}))
	})
}
