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
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/feedback"
	"github.com/nave-fleet/nave/pkg/work/health"
)

// Sizes in bytes, but for namedObjects.
const (
	messageBudget   = 256 << 10
	shortestMessage = 128
	longestMessage  = 2048
	namedObjects    = 5
)

// Pass is what a status is computed from. Its methods do no I/O.
type Pass struct {
	Work *workv1.ManifestWork
	// Previous is the last status computed for this Work, or else the hub's.
	Previous workv1.ManifestWorkStatus
	Result   work.Result
	// Regressed says why the Work is held as older than what was applied, if it is.
	Regressed string
	// Pruned is the message of the Pruned condition, which is left out if that is empty.
	Pruned string
	Config func(work.Ref) workv1.ManifestConfigOption
	// Plain reports whether the manifest at an index is a plain one.
	Plain    func(index int) bool
	Feedback feedback.Options
	// Now has no fraction of a second, which the hub would not store.
	Now metav1.Time
}

// Applied returns the status after a pass that applied the Work.
func (p Pass) Applied(ctx context.Context) workv1.ManifestWorkStatus {
	manifests := p.manifests(ctx)
	var conditions []metav1.Condition
	if len(manifests) > 0 {
		conditions = append(conditions, p.applied())
	}
	conditions = append(conditions, p.available(manifests))
	conditions = append(conditions, p.health()...)
	conditions = append(conditions, p.exceptions()...)
	conditions = p.withRules(conditions, feedback.Aggregate(manifests))
	return workv1.ManifestWorkStatus{
		Conditions:     p.finish(append(conditions, p.pruned()...), p.Previous.Conditions, longestMessage),
		ResourceStatus: workv1.ManifestResourceStatus{Manifests: manifests},
	}
}

// Deleting returns the status of a Work whose objects are not all gone.
func (p Pass) Deleting() workv1.ManifestWorkStatus {
	message := name(p.Result.Pruned, func(o work.Outcome) (string, bool) {
		return o.Message, !o.Applied() || o.Action == work.Retained
	})
	deleting := p.condition(workv1.WorkDeleting, true, v1alpha1.ReasonWorkDeleting, cmp.Or(message, "Every object is deleted or released"))
	return p.amend(append([]metav1.Condition{deleting}, p.pruned()...)...)
}

func (p Pass) pruned() []metav1.Condition {
	if p.Pruned == "" {
		return nil
	}
	return []metav1.Condition{p.condition(v1alpha1.WorkPruned, true, v1alpha1.ReasonPruned, p.Pruned)}
}

// Refused returns the status of a Work that could not be attempted at all.
func (p Pass) Refused(cause error) workv1.ManifestWorkStatus {
	return p.amend(
		p.condition(workv1.WorkApplied, false, v1alpha1.ReasonAppliedManifestWorkFailed, cause.Error()),
		p.condition(workv1.WorkProgressing, true, v1alpha1.ReasonApplyFailed, cause.Error()),
		p.condition(workv1.WorkDegraded, true, v1alpha1.ReasonApplyFailed, cause.Error()),
	)
}

func (p Pass) amend(conditions ...metav1.Condition) workv1.ManifestWorkStatus {
	status := p.Previous
	status.Conditions = slices.DeleteFunc(slices.Clone(status.Conditions), foreign)
	for _, c := range p.finish(conditions, p.Previous.Conditions, longestMessage) {
		status.Conditions = put(status.Conditions, c)
	}
	return status
}

func (p Pass) applied() metav1.Condition {
	if p.Regressed != "" {
		return p.condition(workv1.WorkApplied, false, v1alpha1.ReasonHubRegressed, p.Regressed)
	}
	failed := name(p.Result.Objects, func(o work.Outcome) (string, bool) { return o.Message, o.Action == work.Failed })
	waiting := name(p.Result.Objects, func(o work.Outcome) (string, bool) { return o.Message, o.Action == work.Waiting })
	if message := cmp.Or(failed, waiting); message != "" {
		return p.condition(workv1.WorkApplied, false, v1alpha1.ReasonAppliedManifestWorkFailed, message)
	}
	return p.condition(workv1.WorkApplied, true, v1alpha1.ReasonAppliedManifestWorkComplete, "Every manifest is applied")
}

func (p Pass) available(manifests []workv1.ManifestCondition) metav1.Condition {
	count := map[metav1.ConditionStatus]int{}
	for _, m := range manifests {
		count[meta.FindStatusCondition(m.Conditions, workv1.ManifestAvailable).Status]++
	}
	switch missing, unknown := count[metav1.ConditionFalse], count[metav1.ConditionUnknown]; {
	case missing > 0:
		return p.condition(workv1.WorkAvailable, false, v1alpha1.ReasonResourcesNotAvailable, fmt.Sprintf("%d of %d objects do not exist", missing, len(manifests)))
	case unknown > 0 || len(manifests) == 0:
		c := p.condition(workv1.WorkAvailable, false, v1alpha1.ReasonResourcesStatusUnknown, fmt.Sprintf("%d of %d objects are unknown", unknown, len(manifests)))
		c.Status = metav1.ConditionUnknown
		return c
	default:
		return p.condition(workv1.WorkAvailable, true, v1alpha1.ReasonResourcesAvailable, "Every object exists")
	}
}

// health returns Progressing and Degraded. A degraded Work is progressing too, since Open
// Cluster Management's rollouts take Progressing False for success.
func (p Pass) health() []metav1.Condition {
	pruned := p.Result.Pruned
	if meta.IsStatusConditionTrue(p.Previous.Conditions, workv1.WorkComplete) {
		pruned = nil
	}
	all := slices.Concat(p.Result.Objects, pruned)
	isFailed := func(o work.Outcome) bool { return o.Action == work.Failed || o.Health.State == health.Failed }
	failed := name(all, func(o work.Outcome) (string, bool) { return cmp.Or(o.Health.Message, o.Message), isFailed(o) })
	pending := name(all, func(o work.Outcome) (string, bool) {
		return cmp.Or(o.Health.Message, o.Message), o.Action == work.Waiting || o.Health.State == health.Progressing
	})

	notDegraded := p.condition(workv1.WorkDegraded, false, v1alpha1.ReasonProgressing, "No object has failed")
	switch {
	case p.Regressed != "":
		return []metav1.Condition{p.condition(workv1.WorkProgressing, true, v1alpha1.ReasonHubRegressed, p.Regressed), notDegraded}
	case failed != "":
		reason := v1alpha1.ReasonDegraded
		if first := all[slices.IndexFunc(all, isFailed)]; first.Action == work.Failed {
			reason = first.Reason
		}
		return []metav1.Condition{p.condition(workv1.WorkProgressing, true, reason, failed), p.condition(workv1.WorkDegraded, true, reason, failed)}
	case pending != "":
		return []metav1.Condition{p.condition(workv1.WorkProgressing, true, v1alpha1.ReasonProgressing, pending), notDegraded}
	default:
		notDegraded.Reason = v1alpha1.ReasonHealthy
		return []metav1.Condition{p.condition(workv1.WorkProgressing, false, v1alpha1.ReasonHealthy, "Every object is healthy"), notDegraded}
	}
}

// exceptions returns Drifted, Held and Assumed, where they are true.
func (p Pass) exceptions() []metav1.Condition {
	var conditions []metav1.Condition
	reason := v1alpha1.ReasonDrifted
	drifted := name(p.Result.Objects, func(o work.Outcome) (string, bool) {
		why, message, drifted := driftOf(o)
		if why == v1alpha1.ReasonFighting {
			reason = why
		}
		return message, drifted
	})
	if drifted != "" {
		conditions = append(conditions, p.condition(v1alpha1.WorkDrifted, true, reason, drifted))
	}
	held := name(slices.Concat(p.Result.Objects, p.Result.Pruned), func(o work.Outcome) (string, bool) { return o.Message, o.Reason == v1alpha1.ReasonHeld })
	if held != "" {
		conditions = append(conditions, p.condition(v1alpha1.WorkHeld, true, v1alpha1.ReasonHeld, held))
	}
	assumed := name(p.Result.Objects, func(o work.Outcome) (string, bool) { return o.Health.Message, o.Health.Assumed })
	if assumed != "" {
		conditions = append(conditions, p.condition(v1alpha1.WorkAssumed, true, v1alpha1.ReasonNoEvidence, assumed))
	}
	return conditions
}

// name lists the first few objects that pick selects, each with its message, and counts the rest.
func name(outcomes []work.Outcome, pick func(work.Outcome) (message string, selected bool)) string {
	var named []string
	rest := 0
	// The count must not be what is cut off a long message.
	room := longestMessage - len("and 99999 more")
	for _, o := range outcomes {
		message, selected := pick(o)
		if !selected {
			continue
		}
		entry := o.Ref.String() + ": " + Shorten(message, longestMessage/3)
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

// Ellipsis ends a text that was shortened.
const Ellipsis = "..."

// Shorten cuts text to a number of bytes, at a whole character.
func Shorten(text string, limit int) string {
	if len(text) > limit {
		text = text[:limit-len(Ellipsis)] + Ellipsis
	}
	return strings.ToValidUTF8(text, "")
}

func (p Pass) condition(name string, holds bool, reason, message string) metav1.Condition {
	status := metav1.ConditionFalse
	if holds {
		status = metav1.ConditionTrue
	}
	return metav1.Condition{Type: name, Status: status, Reason: reason, Message: message, ObservedGeneration: p.Work.Generation}
}

// finish bounds messages, and dates each condition that has no time from when its status last changed.
func (p Pass) finish(conditions, previous []metav1.Condition, limit int) []metav1.Condition {
	shortenMessages(conditions, limit)
	for i := range conditions {
		c := &conditions[i]
		if !c.LastTransitionTime.IsZero() {
			continue
		}
		c.LastTransitionTime = p.Now
		if was := meta.FindStatusCondition(previous, c.Type); was != nil && was.Status == c.Status {
			c.LastTransitionTime = was.LastTransitionTime
		}
	}
	return conditions
}

// put adds a condition, or replaces the one of its type.
func put(conditions []metav1.Condition, c metav1.Condition) []metav1.Condition {
	if existing := meta.FindStatusCondition(conditions, c.Type); existing != nil {
		*existing = c
		return conditions
	}
	return append(conditions, c)
}

func fromRule(c metav1.Condition) bool { return strings.HasPrefix(c.Reason, "ConditionRule") }

// foreign reports whether a Work's condition is somebody else's, and so must be kept.
func foreign(c metav1.Condition) bool {
	switch c.Type {
	case workv1.WorkApplied, workv1.WorkAvailable, workv1.WorkProgressing, workv1.WorkDegraded, workv1.WorkDeleting,
		v1alpha1.WorkDrifted, v1alpha1.WorkHeld, v1alpha1.WorkAssumed, v1alpha1.WorkPruned, v1alpha1.WorkStatusTruncated:
		return false
	}
	return !fromRule(c)
}
