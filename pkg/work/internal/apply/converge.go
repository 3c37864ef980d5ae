package apply

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/internal/additions"
	"github.com/nave-fleet/nave/pkg/work/internal/claim"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/marks"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
	"github.com/nave-fleet/nave/pkg/work/internal/write"
)

var unchanged = object.Outcome{Action: object.Unchanged}

// converge does whatever an object needs, given its live state. After an error the outcome means nothing.
func (s Step) converge(ctx context.Context, w *write.Writer) (object.Outcome, error) {
	if w.Policy.IsObserveOnly() {
		return s.observe(ctx, w)
	}
	if w.Entry.Complete {
		return unchanged, w.ConfirmAbsence(ctx, s.Client)
	}
	if err := s.Owner.CheckConflicts(w.Object); err != nil {
		return unchanged, err
	}
	switch {
	case w.Live == nil && w.IsRerunRequested():
		return unchanged, s.deleteToRerun(ctx, w)
	case w.Live == nil:
		return s.createObject(ctx, w)
	case w.IsTerminating():
		return unchanged, target.WaitError("it is being deleted, and will be made again: " + cluster.DescribeTermination(w.Live))
	case marks.HasHoldAnnotation(w.Live):
		held := object.Outcome{Action: object.Unchanged, Reason: v1alpha1.ReasonHeld, Message: marks.DescribeHold(w.Live)}
		if w.HasNewContent() {
			held.Action = object.Waiting
		}
		return held, nil
	case !s.Owner.ClaimIfManaged(w.Object):
		return unchanged, cmp.Or(adoptObject(ctx, w), errAdoptionUnrecorded)
	case w.IsRerunRequested() && w.Live.GetUID() == w.Entry.Rerun:
		return unchanged, s.deleteToRerun(ctx, w)
	}

	update := s.updateObject
	if s.Owner.ReplacesCopy(w.Object) {
		update = s.replaceCopy
	}
	outcome, err := update(ctx, w)
	if err != nil {
		return outcome, err
	}
	wanted := s.Owner.WantedMarks(&w.Manifest, w.Live)
	if wanted.Equal(marks.Of(w.Live)) {
		return outcome, nil
	}
	if err := w.Authorize(ctx, s.Authorize); err != nil {
		return outcome, err
	}
	if outcome.Action == object.Unchanged {
		outcome.Action = object.Updated
	}
	return outcome, w.UpdateMarks(ctx, wanted)
}

// createObject creates a missing object, unless it is a Job that has finished or its absence is only to be reported.
func (s Step) createObject(ctx context.Context, w *write.Writer) (object.Outcome, error) {
	wasDeleted := !w.HasNewContent()
	if wasDeleted && w.RecordJobResult() {
		return unchanged, nil
	}
	if wasDeleted && w.ShouldLeaveDrift() {
		if err := w.ConfirmAbsence(ctx, s.Client); err != nil {
			return unchanged, err
		}
		if w.Live != nil {
			return s.converge(ctx, w)
		}
		return object.Outcome{Action: object.Unchanged, Drift: &object.Drift{Missing: true}}, nil
	}

	if err := w.Authorize(ctx, s.Authorize); err != nil {
		return unchanged, err
	}
	if err := w.Create(ctx); err != nil {
		return unchanged, err
	}
	outcome := object.Outcome{Action: object.Created}
	switch {
	case w.Retry.IsReplacing:
		w.Retry.IsReplacing = false
		outcome.Action = object.Replaced
	case wasDeleted:
		outcome.Drift = w.Retry.RecordRepair(object.Drift{Missing: true})
	}
	return outcome, nil
}

// updateObject writes new content, or repairs or reports drift. An object that is as last written costs no request.
func (s Step) updateObject(ctx context.Context, w *write.Writer) (object.Outcome, error) {
	isNew := w.HasNewContent()
	manual := w.ClassifyAdditions(ctx)
	hasAdditionsToRemove := !w.ShouldLeaveDrift() && slices.ContainsFunc(manual, w.ShouldRemove)
	if !isNew && !hasAdditionsToRemove && w.IsAtBaseline(ctx) {
		return unchanged, nil
	}
	if err := w.Authorize(ctx, s.Authorize); err != nil {
		return unchanged, err
	}
	if !isNew && w.ShouldLeaveDrift() {
		return reportDrift(ctx, w)
	}

	before := w.Live
	if err := w.RemoveAdditions(ctx, manual); err != nil {
		return unchanged, err
	}
	if !isNew && w.Live != before {
		w.RemovedAdditions = w.DriftBetween(before, w.Live)
	}
	r := w.Request(ctx)
	after, err := w.Send(ctx, r)
	if write.IsRefusedInPlace(err) {
		if err := s.Replacer.deleteToReplace(ctx, w, r, err); err != nil {
			return unchanged, err
		}
		return s.createObject(ctx, w)
	}
	if err != nil {
		return unchanged, err
	}
	w.RecordWrite(ctx, after)

	outcome := object.Outcome{Action: object.Updated, Changes: diff.Between(before, after)}
	if len(outcome.Changes) == 0 {
		return unchanged, nil
	}
	if !isNew {
		outcome.Drift = w.Retry.RecordRepair(*w.DriftBetween(before, after))
	}
	return outcome, nil
}

// replaceCopy writes a manifest over a copy, so that nothing is left of that, whatever the manifest's policy.
func (s Step) replaceCopy(ctx context.Context, w *write.Writer) (object.Outcome, error) {
	own := w.Policy
	defer func() { w.Policy = own }()
	if own.Strategy != v1alpha1.StrategyServerSideApply {
		w.Policy.Strategy = v1alpha1.StrategyUpdate
	}
	// A set that needs authority gains no right to delete.
	if s.Authorize == nil || w.CanDelete() {
		w.Policy.OnImmutable = v1alpha1.ImmutableReplace
	}
	return s.updateObject(ctx, w)
}

// reportDrift compares an object with its manifest, and writes nothing.
func reportDrift(ctx context.Context, w *write.Writer) (object.Outcome, error) {
	drift, err := w.FindDrift(ctx)
	if err == nil && drift == nil {
		w.Entry.Baseline = w.Baseline(ctx)
	}
	return object.Outcome{Action: object.Unchanged, Drift: drift}, err
}

// adoptObject claims an object that existed before, if the policies allow that. It changes only the entry.
func adoptObject(ctx context.Context, w *write.Writer) error {
	if w.Hold != "" {
		return target.WaitError(w.Hold)
	}
	// The entry may describe an earlier object of this name.
	e := w.Entry
	e.Origin = inventory.Observed
	e.Content = ""
	e.Baseline = ""
	e.Finished = ""
	if err := checkAdoption(ctx, w); err != nil {
		return err
	}
	if w.Policy.OnExisting == v1alpha1.ExistingAdoptIfSame {
		// The write that follows is then not new content, so it only makes the manifest's fields ours.
		w.RecordWrite(ctx, w.Live)
		e.Baseline = ""
	}
	e.Additions = additions.Record{}
	w.Retry.HasCheckedAdditions = false
	if w.Policy.OnForeignOwner == v1alpha1.ForeignOwnerTakeOver {
		w.Owner.ClaimAs(w.Object, inventory.Created)
	} else {
		w.Owner.ClaimAs(w.Object, inventory.Adopted)
	}
	e.UID = w.Live.GetUID()
	return nil
}

// checkAdoption fails if the policies forbid adopting the live object.
func checkAdoption(ctx context.Context, w *write.Writer) error {
	var foreign []string
	for _, ref := range w.Owner.ForeignOwners(&w.Manifest, w.Live) {
		foreign = append(foreign, ref.Kind+" "+ref.Name)
	}
	switch release := claim.ForeignRelease(&w.Manifest, w.Live); {
	case release != "" && w.Policy.OnForeignOwner == v1alpha1.ForeignOwnerFail:
		message := fmt.Sprintf("Helm release %s owns it; set onForeignOwner: TakeOver to manage it", release)
		return target.PolicyError{Reason: v1alpha1.ReasonOwnershipConflict, Message: message}
	case len(foreign) > 0 && w.Policy.OnForeignOwner == v1alpha1.ForeignOwnerFail:
		message := fmt.Sprintf("it is owned by %s; set onForeignOwner to CoOwn or TakeOver to manage it", strings.Join(foreign, ", "))
		return target.PolicyError{Reason: v1alpha1.ReasonOwnershipConflict, Message: message}
	case w.Policy.OnExisting == v1alpha1.ExistingFail:
		return target.PolicyError{Reason: v1alpha1.ReasonAlreadyExists, Message: "it already exists, and onExisting is Fail"}
	case w.Policy.OnExisting == v1alpha1.ExistingAdoptIfSame:
		drift, err := w.FindDrift(ctx)
		if drift == nil {
			return err
		}
		message := "it already exists with other content, and onExisting is AdoptIfSame: " + diff.Summary(drift.Changes, 10)
		return target.PolicyError{Reason: v1alpha1.ReasonAlreadyExists, Message: message}
	}
	return nil
}
