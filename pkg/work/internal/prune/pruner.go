package prune

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/keymutex"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/deletionguard"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/marks"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
	"github.com/nave-fleet/nave/pkg/work/keep"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// OwnershipIndex is what pruning one object needs of the other sets.
type OwnershipIndex interface {
	OtherClaimants(ref object.Ref) []ownership.Claimant
	InterestIn(ref object.Ref) ownership.Interest
	InterestInside(live *unstructured.Unstructured) ownership.Interest
	PendingSet(ref object.Ref) string
	RemoveClaim(key object.Key)
	Subscribe()
}

// Pruner deletes or releases single objects for one set.
type Pruner struct {
	Client   *cluster.Client
	Index    OwnershipIndex
	Schedule *retry.Schedule
	Guard    deletionguard.Guard
	// Locks are shared by all sets. Those that share an object prune it one at a time, so that one of them is the last.
	Locks keymutex.KeyMutex
	// The rest are the fields of work.Set and work.Options.
	Retained           inventory.Retained
	AppliedWorks       marks.AppliedWorks
	Name, FieldManager string
	IsSurplus          bool
}

// turn is the situation in which a group of objects is pruned.
type turn struct {
	set     target.Set
	checker *deletionguard.Checker
	// waitingFor names what must be gone first, if anything.
	waitingFor string
	// pending is a set that may want the object, if there is one.
	pending string
}

// pruneObject deletes or releases one object, and schedules the next try if that fails.
func (p Pruner) pruneObject(ctx context.Context, d *Dropped, t turn) object.Outcome {
	successor, _ := p.Retained.SuccessorOf(d.Ref)
	basis := fmt.Sprint(d.OnDelete, d.Keep, successor)
	if d.retry.CanReuseLast(basis) {
		return d.retry.Last.Outcome
	}

	lock := fmt.Sprint(d.Ref.Key())
	p.Locks.LockKey(lock)
	defer p.Locks.UnlockKey(lock) //nolint:errcheck // It always returns nil.
	var outcome object.Outcome
	live, err := readDropped(ctx, p.Client, d)
	for races := 0; err == nil; races++ {
		if outcome, err = p.deleteOrRelease(ctx, d, live, t); !errorclass.IsStale(err) || races == cluster.MaxRaces {
			break
		}
		live, err = p.Client.GetUncached(ctx, d.Ref)
	}
	if err != nil {
		err = redact.Error(err, live)
		outcome = object.Fail(v1alpha1.ReasonPruneFailed, err)
		maxDelay := retry.MaxFailureDelay
		if d.retry.ShouldRetry(err) {
			outcome = object.Wait(err.Error())
			maxDelay = retry.MaxWaitingDelay
		}
		d.retry.Last = retry.Result{Basis: basis, Outcome: outcome}
		d.retry.BackOff(maxDelay)
		return outcome
	}
	d.retry.ResetBackoff()
	if hasLeftSet(outcome) {
		p.Index.RemoveClaim(d.Ref.Key())
	}
	return outcome
}

// readDropped returns a dropped entry's object. It returns nil only if that is certainly gone, or was never claimed.
func readDropped(ctx context.Context, client *cluster.Client, d *Dropped) (live *unstructured.Unstructured, err error) {
	if !d.IsClaimed() {
		return nil, nil //nolint:nilnil // See above.
	}
	reading, err := client.Get(ctx, d.Ref, !d.retry.IsWatchedByName)
	if err == nil && reading.IsCertain {
		return reading.Live, nil
	}
	if err == nil {
		live, err = client.GetUncached(ctx, d.Ref)
	}
	if errorclass.IsUnserved(err) {
		// The version is no longer served. The kind may have been removed, or be served under another version.
		client.Mapper.Invalidate()
		kind, mappingErr := client.Mapper.ByResource(ctx, d.Ref.GroupVersionResource().GroupResource())
		if errors.Is(mappingErr, kinds.ErrNotServed) {
			return nil, nil //nolint:nilnil // Objects are deleted with their kind.
		}
		if mappingErr != nil {
			return nil, mappingErr
		}
		d.Ref.Version = kind.Resource.Version
		live, err = client.GetUncached(ctx, d.Ref)
	}
	if live != nil && !marks.IsManaged(live) && !d.retry.IsWatchedByName {
		d.retry.IsWatchedByName = true
		client.Schedule.RetryAfter(retry.FirstDelay)
	}
	return live, err
}

// deleteOrRelease does what a dropped object's policy and the other sets allow. live is nil if it is gone.
func (p Pruner) deleteOrRelease(ctx context.Context, d *Dropped, live *unstructured.Unstructured, t turn) (object.Outcome, error) {
	// A set is declared before it stops being pending, so this is read before what the sets want.
	t.pending = p.Index.PendingSet(d.Ref)
	successor, isRetained := p.Retained.SuccessorOf(d.Ref)
	if isRetained {
		p.Index.Subscribe()
	}
	switch {
	case live == nil:
		return p.outcomeOfMissing(d, t), nil
	case !isRecordedObject(d.Entry, live, t.set.Objects):
		return object.Outcome{Action: object.Released, Message: "it is not the object that was applied"}, nil
	case live.GetDeletionTimestamp() != nil && d.OnDelete != v1alpha1.DeleteKeep:
		p.Client.PollIfUncached()
		return object.Wait("it is being deleted: " + cluster.DescribeTermination(live)), nil
	case marks.HasHoldAnnotation(live):
		return object.Outcome{Action: object.Waiting, Reason: v1alpha1.ReasonHeld, Message: marks.DescribeHold(live)}, nil
	}

	others := p.successorsOf(d.Entry)
	switch interest := p.Index.InterestIn(d.Ref); {
	case interest.PendingOn != "":
		return object.Wait("it is being handed over to " + interest.PendingOn), nil
	case len(others) > 0:
		return p.release(ctx, d, live, others, others[0].String()+" has it too")
	case interest.WantedBy != "":
		return p.release(ctx, d, live, nil, interest.WantedBy+" wants it")
	}
	if reason := reasonToKeep(d.Entry, live, p.AppliedWorks); reason != "" {
		if t.pending != "" {
			return waitForPending(d, t), nil
		}
		return p.release(ctx, d, live, nil, reason)
	}
	if isRetained {
		return retainedFor(successor), nil
	}
	switch {
	case d.Hook.Role != inventory.HookLasting:
	case !t.set.IsRemoval:
		return object.Outcome{Action: object.Retained, Message: "a hook has left it, so it stays until the placement is removed"}, nil
	case p.IsSurplus:
		return p.release(ctx, d, live, nil, "a hook has left it")
	}
	return p.deleteIfSafe(ctx, d, live, t)
}

func waitForPending(d *Dropped, t turn) object.Outcome {
	d.isDelayed = true
	return object.Wait("it stays until the objects of " + t.pending + " are known")
}

func retainedFor(successor string) object.Outcome {
	return object.Outcome{Action: object.Retained, Message: "placement " + successor + " is to take it over"}
}

// successorsOf returns the other sets that have claimed an object, and to which it can be left.
func (p Pruner) successorsOf(e *inventory.Entry) []ownership.Claimant {
	// A tenant inherits only the very content that it was allowed to write.
	return slices.DeleteFunc(p.Index.OtherClaimants(e.Ref), func(other ownership.Claimant) bool {
		hasReplacedCopy := e.CopyOf != "" && other.Written != ""
		return other.IsTenant && !e.Tenant && other.Content != e.Content && !hasReplacedCopy
	})
}

// outcomeOfMissing is for an object that is gone. The entry of a finished Job or hook stays until its
// next owner has copied the result, or that owner would run it again.
func (p Pruner) outcomeOfMissing(d *Dropped, t turn) object.Outcome {
	outcome := object.Outcome{Action: object.Deleted}
	if d.Finished != "" || d.Hook.Run.ID != "" {
		interest := p.Index.InterestIn(d.Ref)
		if interest.PendingOn != "" {
			return object.Wait("it is being handed over to " + interest.PendingOn)
		}
		if successor, isRetained := p.Retained.SuccessorOf(d.Ref); isRetained && interest.WantedBy == "" {
			outcome = retainedFor(successor)
		} else if t.pending != "" {
			return waitForPending(d, t)
		}
	} else if d.UID == "" {
		outcome.Message = "it did not exist"
	}
	d.IsGone = true
	return outcome
}

// isRecordedObject reports whether the live object is the one that the entry records. One with another
// UID counts only if we also wrote it, as when a crash followed its recreation.
func isRecordedObject(e *inventory.Entry, live *unstructured.Unstructured, wanted []*target.Object) bool {
	switch {
	case slices.ContainsFunc(wanted, func(o *target.Object) bool { return o.Live != nil && o.Live.GetUID() == live.GetUID() }):
		// Two API groups can serve one object, and the set wants it under the other.
		return false
	case e.UID == live.GetUID():
		return true
	case !marks.IsMarked(live, e.Manager):
		return false
	case e.CopyOf != "":
		// Its UID need not have been stored.
		return marks.IsWrittenBy(live, e.Manager)
	}
	return e.UID == "" && e.IsOwned() || marks.IsWrittenBy(live, e.Manager)
}

// reasonToKeep says why an object that no other set wants is not this one's to delete, or returns "".
func reasonToKeep(e *inventory.Entry, live *unstructured.Unstructured, own marks.AppliedWorks) string {
	owners := live.GetOwnerReferences()
	isAdoptedNatively := e.Native && e.Origin == inventory.Adopted
	for _, ref := range owners {
		if !own.Has(ref) && (marks.IsAppliedWork(ref) || isAdoptedNatively) {
			return fmt.Sprintf("%s %s owns it too", ref.Kind, ref.Name)
		}
	}
	hasOwnReference := slices.ContainsFunc(owners, own.Has)
	isSafe := e.OnDelete == v1alpha1.DeleteSafe
	switch marker := keep.Marker(live); {
	case e.OnDelete == v1alpha1.DeleteKeep:
		return "its policy is to keep it"
	case isSafe && marker != "":
		return "it is marked " + marker
	case isSafe && e.Keep:
		return "its manifest is marked to be kept"
	case !e.Native && !hasOwnReference:
		return "it does not carry the Work's owner reference"
	case isSafe && e.Origin == inventory.Adopted:
		return "it was there before it was delivered"
	case e.Origin != inventory.Created && !marks.IsMarked(live, e.Manager) && !hasOwnReference:
		return "it was never applied"
	}
	return ""
}

// deleteIfSafe deletes an object once its turn has come, unless that would delete something else that must stay.
func (p Pruner) deleteIfSafe(ctx context.Context, d *Dropped, live *unstructured.Unstructured, t turn) (object.Outcome, error) {
	switch inside := p.Index.InterestInside(live); {
	case inside.WantedBy != "" && t.set.IsRemoval:
		return p.release(ctx, d, live, nil, inside.WantedBy+" wants objects that it holds")
	case inside.WantedBy != "":
		return object.Outcome{Action: object.Retained, Message: inside.WantedBy + " wants objects that it holds"}, nil
	case inside.RetainedBy != "":
		return object.Outcome{Action: object.Retained, Message: "it holds objects that another placement is to take over"}, nil
	case p.Schedule.Now().Before(d.retry.DeleteAfter):
		d.isDelayed = true
		p.Schedule.RetryAt(d.retry.DeleteAfter)
		return object.Wait("it is about to be deleted"), nil
	case t.pending != "":
		return waitForPending(d, t), nil
	case t.waitingFor != "" && d.Native:
		return object.WaitForOthers("it is deleted after " + t.waitingFor), nil
	case inside.PendingOn != "":
		d.isPassedOver = true
		return object.Wait(inside.PendingOn + " still has objects in it"), nil
	}

	propagation := cluster.Propagation(d.Foreground)
	reason, err := p.Guard.Protect(ctx, live)
	if err == nil && reason == "" && d.OnDelete == v1alpha1.DeleteSafe {
		reason, err = t.checker.FindLoss(ctx, live, d.Manager)
		isUnsafe := reason != "" || err != nil
		isServerBusy := !apierrors.IsForbidden(err) && d.retry.ShouldRetry(err)
		if isUnsafe && !isServerBusy && isBinding(d.Ref.GroupKind()) {
			// A binding is deleted anyway, without its dependents. Otherwise whoever can create a PVC could
			// keep their rights, by naming as its owner the binding or something that cannot be read.
			return p.deleteObject(ctx, d, live, metav1.DeletePropagationOrphan, t)
		}
	}
	if err != nil {
		return object.Outcome{}, fmt.Errorf("checking that it is safe to delete: %w", err)
	}
	if reason != "" {
		return p.release(ctx, d, live, nil, reason)
	}
	return p.deleteObject(ctx, d, live, propagation, t)
}

func (p Pruner) deleteObject(ctx context.Context, d *Dropped, live *unstructured.Unstructured, propagation metav1.DeletionPropagation, t turn) (object.Outcome, error) {
	terminating, err := p.Client.Delete(ctx, d.Ref, live, propagation)
	if err != nil {
		return object.Outcome{}, err
	}
	d.UID = live.GetUID()
	return p.deleteOrRelease(ctx, d, terminating, t)
}

// release takes this set's marks off an object, and our label too unless others have claimed it.
func (p Pruner) release(ctx context.Context, d *Dropped, live *unstructured.Unstructured, others []ownership.Claimant, reason string) (object.Outcome, error) {
	m := marks.Of(live)
	m.Owners = slices.DeleteFunc(m.Owners, p.AppliedWorks.Has)
	if !slices.ContainsFunc(others, func(other ownership.Claimant) bool { return other.Name == p.Name }) {
		m.Placements = slices.DeleteFunc(m.Placements, func(name string) bool { return name == p.Name })
	}
	if m.IsManaged && len(others) == 0 && !slices.ContainsFunc(m.Owners, marks.IsAppliedWork) {
		m.IsManaged = false
		m.IsReleased = true
	}
	var err error
	if !m.Equal(marks.Of(live)) {
		_, err = p.Client.PatchMarks(ctx, d.Ref, live, m, cmp.Or(d.Manager, p.FieldManager))
	}
	return object.Outcome{Action: object.Released, Message: reason}, err
}
