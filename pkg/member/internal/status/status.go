// Package status turns the applier's outcomes into a ManifestWork's status, and writes it to the hub.
package status

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/copyto"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/feedback"
	"github.com/nave-fleet/nave/pkg/work/health"
)

// Sizes are in bytes. namedObjects is a count.
const (
	messageBudget   = 256 << 10
	shortestMessage = 128
	longestMessage  = 2048
	namedObjects    = 5
)

// Builder has all that a status is computed from. Its methods do no I/O.
type Builder struct {
	Work *workv1.ManifestWork
	// Previous is the last status computed for this Work, or else the hub's.
	Previous workv1.ManifestWorkStatus
	Result   work.Result
	// Regressed says why the Work is held as older than what was applied, if it is.
	Regressed string
	// Pruned is the message of the Pruned condition, which is left out if that is empty.
	Pruned string
	// ReadsContent adds the condition of that name.
	ReadsContent bool
	Config       func(work.Ref) workv1.ManifestConfigOption
	// IsPlain reports whether the manifest at an index is a plain one.
	IsPlain  func(index int) bool
	Feedback feedback.Options
	// Now has no fraction of a second, which the hub would not store.
	Now metav1.Time
}

// Applied returns the status after the Work was applied.
func (b Builder) Applied(ctx context.Context) workv1.ManifestWorkStatus {
	manifests := b.manifestStatuses(ctx)
	var conditions []metav1.Condition
	if len(manifests) > 0 {
		conditions = append(conditions, b.appliedCondition())
	}
	conditions = append(conditions, b.availableCondition(manifests))
	conditions = append(conditions, b.healthConditions()...)
	conditions = append(conditions, b.optionalConditions()...)
	conditions = b.withRules(conditions, feedback.Aggregate(manifests))
	return workv1.ManifestWorkStatus{
		Conditions:     b.clipAndDate(append(conditions, b.prunedCondition()...), b.Previous.Conditions, longestMessage),
		ResourceStatus: workv1.ManifestResourceStatus{Manifests: manifests},
	}
}

// Deleting returns the status of a Work whose objects are not all gone.
func (b Builder) Deleting() workv1.ManifestWorkStatus {
	message := describeOutcomes(b.Result.Pruned, func(o work.Outcome) (string, bool) {
		return o.Message, !o.Applied() || o.Action == work.Retained
	})
	deleting := b.condition(workv1.WorkDeleting, true, v1alpha1.ReasonWorkDeleting, cmp.Or(message, "Every object is deleted or released"))
	return b.previousWith(append([]metav1.Condition{deleting}, b.prunedCondition()...)...)
}

// DeletingAfter returns the status of a deleted Work whose removal cannot begin.
func (b Builder) DeletingAfter(message string) workv1.ManifestWorkStatus {
	return b.previousWith(b.condition(workv1.WorkDeleting, true, v1alpha1.ReasonWorkDeleting, message))
}

// WithoutContent returns the status of a Work whose pieces are unavailable. That is no failure of its revision.
func (b Builder) WithoutContent(reason string, cause error) workv1.ManifestWorkStatus {
	available := b.condition(workv1.WorkAvailable, false, v1alpha1.ReasonResourcesStatusUnknown, "")
	available.Status = metav1.ConditionUnknown
	return b.previousWith(
		b.condition(workv1.WorkApplied, false, reason, cause.Error()),
		available,
		b.condition(workv1.WorkProgressing, true, reason, cause.Error()),
		b.condition(workv1.WorkDegraded, false, v1alpha1.ReasonProgressing, ""),
	)
}

func (b Builder) prunedCondition() []metav1.Condition {
	if b.Pruned == "" {
		return nil
	}
	return []metav1.Condition{b.condition(v1alpha1.WorkPruned, true, v1alpha1.ReasonPruned, b.Pruned)}
}

// Rejected returns the status of a Work that could not be attempted at all.
func (b Builder) Rejected(cause error) workv1.ManifestWorkStatus {
	return b.previousWith(
		b.condition(workv1.WorkApplied, false, v1alpha1.ReasonAppliedManifestWorkFailed, cause.Error()),
		b.condition(workv1.WorkProgressing, true, v1alpha1.ReasonApplyFailed, cause.Error()),
		b.condition(workv1.WorkDegraded, true, v1alpha1.ReasonApplyFailed, cause.Error()),
	)
}

func (b Builder) previousWith(conditions ...metav1.Condition) workv1.ManifestWorkStatus {
	status := b.Previous
	status.Conditions = slices.DeleteFunc(slices.Clone(status.Conditions), isForeign)
	for _, c := range b.clipAndDate(conditions, b.Previous.Conditions, longestMessage) {
		status.Conditions = setCondition(status.Conditions, c)
	}
	return status
}

func (b Builder) appliedCondition() metav1.Condition {
	if b.Regressed != "" {
		return b.condition(workv1.WorkApplied, false, v1alpha1.ReasonHubRegressed, b.Regressed)
	}
	failed := describeOutcomes(b.Result.Objects, func(o work.Outcome) (string, bool) { return o.Message, o.Action == work.Failed })
	waiting := describeOutcomes(b.Result.Objects, func(o work.Outcome) (string, bool) { return o.Message, o.Action == work.Waiting })
	if message := cmp.Or(failed, waiting); message != "" {
		return b.condition(workv1.WorkApplied, false, v1alpha1.ReasonAppliedManifestWorkFailed, message)
	}
	return b.condition(workv1.WorkApplied, true, v1alpha1.ReasonAppliedManifestWorkComplete, "Every manifest is applied")
}

func (b Builder) availableCondition(manifests []workv1.ManifestCondition) metav1.Condition {
	count := map[metav1.ConditionStatus]int{}
	for _, m := range manifests {
		// A hook's object need not exist.
		if meta.FindStatusCondition(m.Conditions, v1alpha1.ManifestHook) == nil {
			count[meta.FindStatusCondition(m.Conditions, workv1.ManifestAvailable).Status]++
		}
	}
	switch missing, unknown := count[metav1.ConditionFalse], count[metav1.ConditionUnknown]; {
	case missing > 0:
		return b.condition(workv1.WorkAvailable, false, v1alpha1.ReasonResourcesNotAvailable, fmt.Sprintf("%d of %d objects do not exist", missing, len(manifests)))
	case unknown > 0 || len(manifests) == 0:
		c := b.condition(workv1.WorkAvailable, false, v1alpha1.ReasonResourcesStatusUnknown, fmt.Sprintf("%d of %d objects are unknown", unknown, len(manifests)))
		c.Status = metav1.ConditionUnknown
		return c
	default:
		return b.condition(workv1.WorkAvailable, true, v1alpha1.ReasonResourcesAvailable, "Every object exists")
	}
}

// healthConditions returns Progressing and Degraded. A degraded Work is progressing too, since Open
// Cluster Management's rollouts take Progressing False for success.
func (b Builder) healthConditions() []metav1.Condition {
	pruned := b.Result.Pruned
	if meta.IsStatusConditionTrue(b.Previous.Conditions, workv1.WorkComplete) {
		pruned = nil
	}
	all := slices.Concat(b.Result.Objects, pruned)
	isFailed := func(o work.Outcome) bool { return o.Action == work.Failed || o.Health.State == health.Failed }
	failed := describeOutcomes(all, func(o work.Outcome) (string, bool) { return cmp.Or(o.Health.Message, o.Message), isFailed(o) })
	pendingReason, pending := describePending(all)

	notDegraded := b.condition(workv1.WorkDegraded, false, v1alpha1.ReasonProgressing, "No object has failed")
	switch {
	case b.Regressed != "":
		return []metav1.Condition{b.condition(workv1.WorkProgressing, true, v1alpha1.ReasonHubRegressed, b.Regressed), notDegraded}
	case failed != "":
		reason := v1alpha1.ReasonDegraded
		if first := all[slices.IndexFunc(all, isFailed)]; first.Action == work.Failed {
			reason = first.Reason
		}
		return []metav1.Condition{b.condition(workv1.WorkProgressing, true, reason, failed), b.condition(workv1.WorkDegraded, true, reason, failed)}
	case pending != "":
		return []metav1.Condition{b.condition(workv1.WorkProgressing, true, pendingReason, pending), notDegraded}
	default:
		notDegraded.Reason = v1alpha1.ReasonHealthy
		return []metav1.Condition{b.condition(workv1.WorkProgressing, false, v1alpha1.ReasonHealthy, "Every object is healthy"), notDegraded}
	}
}

// describePending returns the reason and the message for the objects that are awaited. The message is
// empty if there are none. The reason is Held if all are held, or wait only for those that are.
func describePending(outcomes []work.Outcome) (reason, message string) {
	var pending, held []work.Outcome
	isOnlyHeld := true
	for _, o := range outcomes {
		if o.Action != work.Waiting && o.Health.State != health.Progressing {
			continue
		}
		pending = append(pending, o)
		if o.Reason == v1alpha1.ReasonHeld {
			held = append(held, o)
		} else if !o.WaitsForOthers {
			isOnlyHeld = false
		}
	}
	// A running hook is what the others wait for, and only the first few are named.
	slices.SortStableFunc(pending, func(a, b work.Outcome) int { return cmp.Compare(rankOfPending(a), rankOfPending(b)) })
	describe := func(o work.Outcome) (string, bool) { return cmp.Or(o.Health.Message, o.Message), true }
	if isOnlyHeld && len(held) > 0 {
		return v1alpha1.ReasonHeld, describeOutcomes(held, describe)
	}
	return v1alpha1.ReasonProgressing, describeOutcomes(pending, describe)
}

func rankOfPending(o work.Outcome) int {
	switch {
	case o.Hook == nil:
		return 0
	case o.WaitsForOthers:
		return 1
	}
	return -1
}

// optionalConditions returns those of Drifted, Held, Assumed, CopiesIncomplete and ReadsContent that are true.
func (b Builder) optionalConditions() []metav1.Condition {
	var conditions []metav1.Condition
	reason := v1alpha1.ReasonDrifted
	drifted := describeOutcomes(b.Result.Objects, func(o work.Outcome) (string, bool) {
		why, message, drifted := driftOf(o)
		if why == v1alpha1.ReasonFighting {
			reason = why
		}
		return message, drifted
	})
	if drifted != "" {
		conditions = append(conditions, b.condition(v1alpha1.WorkDrifted, true, reason, drifted))
	}
	held := describeOutcomes(slices.Concat(b.Result.Objects, b.Result.Pruned), func(o work.Outcome) (string, bool) { return o.Message, o.Reason == v1alpha1.ReasonHeld })
	if held != "" {
		conditions = append(conditions, b.condition(v1alpha1.WorkHeld, true, v1alpha1.ReasonHeld, held))
	}
	assumed := describeOutcomes(b.Result.Objects, func(o work.Outcome) (string, bool) { return o.Health.Message, o.Health.Assumed })
	if assumed != "" {
		conditions = append(conditions, b.condition(v1alpha1.WorkAssumed, true, v1alpha1.ReasonNoEvidence, assumed))
	}
	if incomplete := incompleteCopies(b.Result.Objects); incomplete != "" {
		conditions = append(conditions, b.condition(copyto.ConditionIncomplete, true, copyto.ConditionIncomplete, incomplete))
	}
	if b.ReadsContent {
		conditions = append(conditions, b.condition(v1alpha1.WorkReadsContent, true, v1alpha1.WorkReadsContent, "The agent can read shared content"))
	}
	return conditions
}

// describeOutcomes lists the first few objects that pick selects, each with its message, and counts the rest.
func describeOutcomes(outcomes []work.Outcome, pick func(work.Outcome) (message string, selected bool)) string {
	var named []string
	rest := 0
	// Reserve room for the count, so that it is not clipped off a long message.
	room := longestMessage - len("and 99999 more")
	for _, o := range outcomes {
		message, selected := pick(o)
		if !selected {
			continue
		}
		entry := o.Ref.String() + ": " + words.Clip(message, longestMessage/3)
		room -= len(entry) + len("; ")
		if len(named) == 0 || len(named) < namedObjects && room >= 0 {
			named = append(named, entry)
		} else {
			rest++
		}
	}
	if rest > 0 {
		named = append(named, fmt.Sprintf("and %d more", rest))
	}
	return strings.Join(named, "; ")
}

func (b Builder) condition(conditionType string, isTrue bool, reason, message string) metav1.Condition {
	status := metav1.ConditionFalse
	if isTrue {
		status = metav1.ConditionTrue
	}
	return metav1.Condition{Type: conditionType, Status: status, Reason: reason, Message: message, ObservedGeneration: b.Work.Generation}
}

// clipAndDate bounds the messages, and fills in each missing LastTransitionTime from the previous conditions.
func (b Builder) clipAndDate(conditions, previous []metav1.Condition, limit int) []metav1.Condition {
	shortenMessages(conditions, limit)
	for i := range conditions {
		c := &conditions[i]
		if !c.LastTransitionTime.IsZero() {
			continue
		}
		c.LastTransitionTime = b.Now
		if was := meta.FindStatusCondition(previous, c.Type); was != nil && was.Status == c.Status {
			c.LastTransitionTime = was.LastTransitionTime
		}
	}
	return conditions
}

// setCondition adds a condition, or replaces the one of its type.
func setCondition(conditions []metav1.Condition, c metav1.Condition) []metav1.Condition {
	if existing := meta.FindStatusCondition(conditions, c.Type); existing != nil {
		*existing = c
		return conditions
	}
	return append(conditions, c)
}

func isFromRule(c metav1.Condition) bool { return strings.HasPrefix(c.Reason, "ConditionRule") }

// isForeign reports whether another controller owns a Work's condition, which must then be kept.
func isForeign(c metav1.Condition) bool {
	switch c.Type {
	case workv1.WorkApplied, workv1.WorkAvailable, workv1.WorkProgressing, workv1.WorkDegraded, workv1.WorkDeleting,
		v1alpha1.WorkDrifted, v1alpha1.WorkHeld, v1alpha1.WorkAssumed, v1alpha1.WorkPruned, v1alpha1.WorkStatusTruncated, v1alpha1.WorkReadsContent,
		copyto.ConditionIncomplete:
		return false
	}
	return !isFromRule(c)
}
