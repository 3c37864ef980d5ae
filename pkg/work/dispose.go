package work

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/managers"
	"github.com/nave-fleet/nave/pkg/work/keep"
)

// findDropped returns a dropped entry's object, or nil if it is certainly gone.
func (p *pass) findDropped(ctx context.Context, d *dropped) (*unstructured.Unstructured, error) {
	if d.notes.Origin == observed {
		return nil, nil //nolint:nilnil // Nothing of ours is there.
	}
	live, exists, certain, err := p.get(ctx, d.Ref, !d.memory.byName)
	switch {
	case err == nil && exists:
		return live, nil
	case err == nil && certain:
		return nil, nil //nolint:nilnil // A missing object is an answer.
	case err == nil:
		live, err = p.fetch(ctx, d.Ref)
	}
	if errorclass.IsUnserved(err) {
		// The version has gone. The kind may have gone with it, or be served under another.
		p.mapper.Invalidate()
		kind, unmapped := p.mapper.ByResource(ctx, d.Ref.GroupVersionResource().GroupResource())
		if errors.Is(unmapped, kinds.ErrNotServed) {
			return nil, nil //nolint:nilnil // Objects do not outlive their kind.
		}
		if unmapped != nil {
			return nil, unmapped
		}
		d.Ref.Version = kind.Resource.Version
		live, err = p.fetch(ctx, d.Ref)
	}
	if live != nil && !isManaged(live) && !d.memory.byName {
		d.memory.byName = true
		p.retryIn(firstRetry)
	}
	return live, err
}

// dispose does what a dropped object's policy and the other sets allow, and sets its outcome.
func (p *pass) dispose(ctx context.Context, d *dropped, live *unstructured.Unstructured) error {
	successor, isRetained := p.retained[idOf(d.Ref)]
	if isRetained {
		p.ledger.await(p.set.Owner)
	}
	switch {
	case live == nil:
		p.disposeOfMissing(d)
		return nil
	case !p.isOurs(d.Entry, live):
		d.outcome = Outcome{Action: Released, Message: "it is not the object that was applied", Exists: true}
		return nil
	case live.GetDeletionTimestamp() != nil && d.notes.OnDelete != v1alpha1.DeleteKeep:
		d.wait("it is being deleted: " + blocker(live))
		p.pollWithoutCache()
		return nil
	case isHeld(live):
		d.wait(heldMessage)
		d.outcome.Reason = v1alpha1.ReasonHeld
		return nil
	}

	others := p.successors(d.Entry)
	interested := p.ledger.interestIn(p.set.Owner, d.Ref)
	switch {
	case interested.pending != "":
		d.wait("it is being handed over to " + interested.pending)
		return nil
	case len(others) > 0:
		return p.release(ctx, d, live, others, others[0].String()+" has it too")
	case interested.keeper != "":
		return p.release(ctx, d, live, nil, interested.keeper+" wants it")
	}
	if reason := p.keptByPolicy(d.Entry, live); reason != "" {
		return p.release(ctx, d, live, nil, reason)
	}
	if isRetained {
		d.retainFor(successor)
		return nil
	}
	return p.deleteInTurn(ctx, d, live)
}

// successors returns the other sets that hold an object, and to which it can be left.
func (p *pass) successors(e *Entry) []holder {
	// A tenant inherits only the very content that it was allowed to write.
	return slices.DeleteFunc(p.ledger.others(p.set.Owner, e.Ref), func(other holder) bool {
		return other.tenant && !e.notes.Tenant && other.content != e.notes.Content
	})
}

// disposeOfMissing ends the entry of an object that has gone. The record that a Job has run must first reach its next owner.
func (p *pass) disposeOfMissing(d *dropped) {
	d.outcome = Outcome{Action: Deleted}
	if d.notes.Finished == "" {
		if d.UID == "" {
			d.outcome.Message = "it did not exist"
		}
		return
	}
	interested := p.ledger.interestIn(p.set.Owner, d.Ref)
	if interested.pending != "" {
		d.wait("it is being handed over to " + interested.pending)
	} else if successor, isRetained := p.retained[idOf(d.Ref)]; isRetained && interested.keeper == "" {
		d.retainFor(successor)
		d.outcome.Exists = false
	}
}

// isOurs reports whether the live object is the one that the entry records. One with another
// UID counts only if we also wrote it, as when a crash followed its recreation.
func (p *pass) isOurs(e *Entry, live *unstructured.Unstructured) bool {
	if slices.ContainsFunc(p.items, func(it *item) bool { return it.live != nil && it.live.GetUID() == live.GetUID() }) {
		// Two API groups can serve one object.
		return false
	}
	if e.UID == live.GetUID() {
		return true
	}
	if !e.isMarked(live) {
		return false
	}
	return (e.UID == "" && e.owned()) || writtenBy(live, e.notes.Manager)
}

// writtenBy tells our object from a copy of one, which has our label too.
func writtenBy(obj *unstructured.Unstructured, manager string) bool {
	return slices.ContainsFunc(managers.Of(obj), func(m managers.Entry) bool { return m.Manager == manager })
}

// keptByPolicy says why an object that no other set wants is not this one's to delete, if so.
func (p *pass) keptByPolicy(e *Entry, live *unstructured.Unstructured) string {
	owners := live.GetOwnerReferences()
	referenced := slices.ContainsFunc(owners, p.set.Work.owns)
	for _, ref := range owners {
		if !p.set.Work.owns(ref) && (isInventory(ref) || (e.notes.Native && e.notes.Origin == adopted)) {
			return fmt.Sprintf("%s %s owns it too", ref.Kind, ref.Name)
		}
	}
	isSafe := e.notes.OnDelete == v1alpha1.DeleteSafe
	switch marker := keep.Marker(live); {
	case e.notes.OnDelete == v1alpha1.DeleteKeep:
		return "its policy is to keep it"
	case isSafe && marker != "":
		return "it is marked " + marker
	case isSafe && e.notes.Keep:
		return "its manifest is marked to be kept"
	case !e.notes.Native && !referenced:
		return "it does not carry the Work's owner reference"
	case isSafe && e.notes.Origin == adopted:
		return "it was there before it was delivered"
	case e.notes.Origin != created && !e.isMarked(live) && !referenced:
		return "it was never applied"
	}
	return ""
}

// deleteInTurn deletes an object once its turn has come, unless that would lose something.
func (p *pass) deleteInTurn(ctx context.Context, d *dropped, live *unstructured.Unstructured) error {
	var inside interest
	if holds := contents(live); holds != nil {
		inside = p.ledger.interestInside(p.set.Owner, holds)
	}
	switch {
	case inside.keeper != "" && p.leaving:
		return p.release(ctx, d, live, nil, inside.keeper+" wants objects that it holds")
	case inside.keeper != "":
		d.outcome = Outcome{Action: Retained, Message: inside.keeper + " wants objects that it holds", Exists: true}
		return nil
	case inside.retainer != "":
		d.outcome = Outcome{Action: Retained, Message: "it holds objects that another placement is to take over", Exists: true}
		return nil
	case time.Now().Before(d.notBefore):
		d.wait("it is about to be deleted")
		p.retryBy(d.notBefore)
		return nil
	case d.after != "" && d.notes.Native:
		d.wait("it is deleted after " + d.after)
		return nil
	case inside.pending != "":
		d.wait(inside.pending + " still has objects in it")
		d.awaitsContents = true
		return nil
	}

	propagation := propagationOf(d.notes.Foreground)
	reason, err := p.protected(ctx, live)
	if err == nil && reason == "" && d.notes.OnDelete == v1alpha1.DeleteSafe {
		reason, err = d.survey.AtRisk(ctx, live, d.notes.Manager)
		isServerBusy := !apierrors.IsForbidden(err) && d.memory.bears(err)
		if (reason != "" || err != nil) && !isServerBusy && isBinding(d.Ref.groupKind()) {
			// Whoever can make a claim could otherwise keep their rights, by naming as its owner the
			// binding or something that cannot be read.
			reason, err, propagation = "", nil, metav1.DeletePropagationOrphan
		}
	}
	if err != nil {
		return fmt.Errorf("checking that it is safe to delete: %w", err)
	}
	if reason != "" {
		return p.release(ctx, d, live, nil, reason)
	}

	remains, err := p.delete(ctx, d.Ref, live, propagation)
	if err != nil {
		return err
	}
	d.UID = live.GetUID()
	return p.dispose(ctx, d, remains)
}

func (p *pass) protected(ctx context.Context, obj *unstructured.Unstructured) (string, error) {
	if p.options.Protect == nil {
		return "", nil
	}
	return p.options.Protect(ctx, obj)
}

// release takes this set's marks off an object, and our label too unless others hold it.
func (p *pass) release(ctx context.Context, d *dropped, live *unstructured.Unstructured, others []holder, reason string) error {
	had := marksOf(live)
	m := marksOf(live)
	m.owners = slices.DeleteFunc(m.owners, p.set.Work.owns)
	if !slices.ContainsFunc(others, func(other holder) bool { return other.name == p.set.Name }) {
		m.deliverers = slices.DeleteFunc(m.deliverers, func(name string) bool { return name == p.set.Name })
	}
	if m.managed && len(others) == 0 && !slices.ContainsFunc(m.owners, isInventory) {
		m.managed, m.released = false, true
	}
	if !m.equal(had) {
		if _, err := p.patchMarks(ctx, d.Ref, live, m, cmp.Or(d.notes.Manager, p.options.FieldManager)); err != nil {
			return err
		}
	}
	d.outcome = Outcome{Action: Released, Message: reason, Exists: true}
	return nil
}
