// Package apply is the step of a pass that writes. Gates decide which objects of a group may be
// written now, and Step creates, adopts, updates, repairs or replaces each of those.
package apply

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/claim"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/marks"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
	"github.com/nave-fleet/nave/pkg/work/internal/write"
)

// Step applies the objects of one set.
type Step struct {
	Client   *cluster.Client
	Owner    claim.Owner
	Replacer Replacer
	// The rest are the fields of work.Set and work.Options.
	Authorize, AuthorizeDeletion target.Authorizer
	Actor, FieldManager          string
	IsRollback                   bool
	Concurrency                  int
}

// errAdoptionUnrecorded stops at an object whose adoption must be stored before it is written to.
var errAdoptionUnrecorded = errors.New("adoption is not recorded yet")

// Apply brings the objects to their manifests, in parallel. It sets each one's Outcome, and updates its
// Live, Entry and Retry. It calls record before any write that the stored inventory must already show,
// and fails only if that does. hold is target.Set's: while it is set, nothing is adopted or replaced.
func (s Step) Apply(ctx context.Context, objects []*target.Object, hold string, record func(context.Context) error) error {
	if err := recordStartingJobs(ctx, objects, record); err != nil {
		return err
	}
	writers := make([]*write.Writer, len(objects))
	for i, o := range objects {
		writers[i] = &write.Writer{Object: o, Client: s.Client, Owner: s.Owner, Hold: hold, Actor: s.Actor, IsRollback: s.IsRollback}
	}
	applyObject := func(w *write.Writer) { w.Outcome = s.applyObject(ctx, w) }
	order.InParallel(s.Concurrency, writers, applyObject)

	// An adoption is recorded before the first write, or after a crash the object would count as created.
	adopted := slices.DeleteFunc(writers, func(w *write.Writer) bool { return w.Outcome.IsDecided() })
	if len(adopted) == 0 {
		return nil
	}
	if err := record(ctx); err != nil {
		return err
	}
	order.InParallel(s.Concurrency, adopted, applyObject)
	return nil
}

// applyObject returns an object's outcome, which is undecided if its adoption must be recorded first.
func (s Step) applyObject(ctx context.Context, w *write.Writer) object.Outcome {
	if w.Settled != nil {
		return unchanged
	}
	outcome, isReused := reuseLastOutcome(ctx, w)
	if isReused {
		return withLastingDrift(ctx, w, outcome)
	}
	outcome, err := s.convergeWithRetries(ctx, w)
	switch {
	case errors.Is(err, errAdoptionUnrecorded):
		return object.Outcome{}
	case err != nil:
		outcome = w.HandleError(s.Client, basisOf(ctx, w), err)
	case outcome.Reason == v1alpha1.ReasonHeld:
		// A held object is not compared with its manifest, and earlier repairs say nothing about it now.
		w.Retry.ResetBackoff()
	default:
		if w.RemovedAdditions != nil && outcome.Drift == nil {
			// The write after the removal lost a race, and the next try found nothing left to repair.
			outcome.Action = object.Updated
			outcome.Changes = w.RemovedAdditions.Changes
			outcome.Drift = w.Retry.RecordRepair(*w.RemovedAdditions)
		}
		w.Retry.ResetBackoff()
		if outcome.Drift.IsUnrepaired() {
			w.Retry.ReuseUntilChanged(retry.Result{Basis: basisOf(ctx, w), Outcome: outcome, IsDenied: w.IsDenied})
		}
		outcome.Drift = w.Retry.DriftToReport(outcome.Drift)
	}
	updateWatch(ctx, s.Client, w.Object)
	return withLastingDrift(ctx, w, outcome)
}

// reuseLastOutcome returns the last pass's outcome, if nothing has changed and no retry is due.
func reuseLastOutcome(ctx context.Context, w *write.Writer) (outcome object.Outcome, isReused bool) {
	last := w.Retry.Last
	switch {
	case last.Basis == "":
	case last.Basis != basisOf(ctx, w):
		w.Retry.ResetBackoff()
	case w.Retry.CanReuseLast(last.Basis):
		w.IsDenied = last.IsDenied
		last.Outcome.Drift = w.Retry.DriftToReport(last.Outcome.Drift)
		return last.Outcome, true
	}
	return object.Outcome{}, false
}

// basisOf digests everything that an object's outcome depends on.
func basisOf(ctx context.Context, w *write.Writer) string {
	inputs := []any{w.Baseline(ctx), w.Policy, w.Hold, w.Retry.IsRepairPaused()}
	if live := w.Live; live != nil {
		inputs = append(inputs, live.GetUID(), w.IsTerminating(), live.GetLabels(), marks.HasHoldAnnotation(live), marks.Placements(live), live.GetOwnerReferences())
	}
	return w.Digest(inputs...)
}

// convergeWithRetries reads the object again, and starts over, if it was not as it had been read.
func (s Step) convergeWithRetries(ctx context.Context, w *write.Writer) (outcome object.Outcome, err error) {
	for range cluster.MaxRaces {
		if outcome, err = s.converge(ctx, w); err == nil || errors.Is(err, errAdoptionUnrecorded) {
			break
		}
		// A creation can be refused for its content before the server notices that the object exists,
		// so any error is worth a read while the object's absence is uncertain.
		hasLostRace := errorclass.IsLostRace(err)
		if !hasLostRace && w.IsCertain {
			break
		}
		live, readErr := s.Client.GetUncached(ctx, w.Ref)
		if readErr != nil {
			break
		}
		if w.SetLive(live); !hasLostRace && live == nil {
			break
		}
	}
	return outcome, err
}

// updateWatch has an object watched by its name for as long as the watch on our label would not show it.
func updateWatch(ctx context.Context, client *cluster.Client, o *target.Object) {
	if o.Live == nil || o.Policy.IsObserveOnly() || client.Cache == nil {
		return
	}
	isManaged := marks.IsManaged(o.Live)
	if o.Retry.IsWatchedByName == !isManaged {
		return
	}
	o.Retry.IsWatchedByName = !isManaged
	// The read subscribes. If the object has changed since it was written, no event will say so.
	reading, err := client.Get(ctx, o.Ref, isManaged)
	if seen := cmp.Or(reading.Live, reading.Last); err != nil || seen == nil || seen.GetResourceVersion() != o.Live.GetResourceVersion() {
		client.Schedule.RetryAfter(retry.FirstDelay)
	}
}

// withLastingDrift adds to an applied object's outcome the drift that no write has undone.
func withLastingDrift(ctx context.Context, w *write.Writer, outcome object.Outcome) object.Outcome {
	if !outcome.IsApplied() {
		return outcome
	}
	lasting, canRepair := w.LastingDrift(ctx)
	if outcome.Drift.IsRepaired() {
		outcome.Drift = new(*outcome.Drift)
		outcome.Drift.Remaining = lasting
	} else {
		outcome.Drift = object.JoinDrift(outcome.Drift, lasting)
	}
	if canRepair && w.Retry.IsRepairPaused() {
		outcome.Drift = w.Retry.DriftToReport(outcome.Drift)
		w.Retry.ScheduleRepair()
	}
	return outcome
}

// Finish gives a duplicate or a dry run its final Outcome, and notes in the Entry the object's UID and
// how a Job ended. It is for every object of a group, also one that the gates did not admit, in order.
func (s Step) Finish(ctx context.Context, o *target.Object) {
	if first := o.DuplicateOf; first != nil {
		o.Live = first.Live
		o.IsRead = first.IsRead
		o.IsDenied = first.IsDenied
		o.Outcome = outcomeOfDuplicate(o)
	}
	o.Outcome = downgradeDryRunFailure(&o.Manifest, o.Outcome)
	if !o.Outcome.IsDecided() {
		o.Outcome = object.Wait("it changed while it was being adopted")
		s.Client.Schedule.RetryAfter(retry.FirstDelay)
	}

	e := o.Entry
	if e == nil || !o.IsRead {
		return
	}
	// An object that was not written to may only seem missing because it lacks our label.
	if !o.Outcome.IsApplied() && e.UID != "" && o.ConfirmAbsence(ctx, s.Client) != nil {
		o.IsRead = false
		return
	}
	o.RecordJobResult()
	if ctx.Err() == nil {
		e.Starting = ""
	}
	switch {
	case o.Live == nil:
		e.UID = ""
	case !e.IsClaimed(), e.UID == "" && e.IsOwned() && marks.IsMarked(o.Live, e.Manager):
		e.UID = o.Live.GetUID()
	}
}

// outcomeOfDuplicate gives a repeated manifest the outcome of the first, if they agree.
func outcomeOfDuplicate(o *target.Object) object.Outcome {
	switch first := o.DuplicateOf; {
	case o.Problem == nil && o.IsDryRunOfHook():
		return unchanged
	case o.Problem != nil || o.Content != first.Content || o.Policy.Strategy != first.Policy.Strategy:
		return o.Failure(v1alpha1.ReasonApplyFailed, fmt.Errorf("manifest %d gives the same object with other content, and is the one applied", first.Index))
	case first.Outcome.IsApplied():
		return unchanged
	default:
		return first.Outcome
	}
}
