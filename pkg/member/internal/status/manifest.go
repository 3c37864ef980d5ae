package status

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/feedback"
)

const feedbackSynced = "StatusFeedbackSynced"

// manifestStatuses reports on each object, in the order of the Work.
func (b Builder) manifestStatuses(ctx context.Context) []workv1.ManifestCondition {
	earlier := byObject(b.Previous)
	// Messages share a budget, so that a Work whose every manifest fails can still be written.
	limit := min(max(messageBudget/max(len(b.Result.Objects), 1), shortestMessage), longestMessage)
	var all []workv1.ManifestCondition
	for _, o := range b.Result.Objects {
		previous := earlier[objectOf(o.Ref)]
		if o.Hook != nil {
			previous = b.previousOfHook(o, previous)
		}
		m := b.manifestStatus(ctx, o, previous)
		m.Conditions = b.clipAndDate(m.Conditions, previous.Conditions, limit)
		all = append(all, m)
	}
	return all
}

// previousOfHook returns a hook's own last status, where several manifests name its object. first is the first of theirs.
func (b Builder) previousOfHook(o work.Outcome, first workv1.ManifestCondition) workv1.ManifestCondition {
	own := objectOf(o.Ref)
	own.Ordinal = int32(o.Index) //nolint:gosec // A Work has at most 1,500 manifests.
	manifests := b.Previous.ResourceStatus.Manifests
	if i := slices.IndexFunc(manifests, func(m workv1.ManifestCondition) bool { return m.ResourceMeta == own }); i >= 0 {
		return manifests[i]
	}
	return first
}

func (b Builder) manifestStatus(ctx context.Context, o work.Outcome, previous workv1.ManifestCondition) workv1.ManifestCondition {
	m := workv1.ManifestCondition{ResourceMeta: objectOf(o.Ref)}
	if o.Ref.Kind == "" {
		m.ResourceMeta = workv1.ManifestResourceMeta{}
	}
	m.ResourceMeta.Ordinal = int32(o.Index) //nolint:gosec // A Work has at most 1,500 manifests.

	applied := b.manifestApplied(o)
	was := meta.FindStatusCondition(previous.Conditions, applied.Type)
	isOfEarlierSpec := was != nil && was.ObservedGeneration != b.Work.Generation
	if isOfEarlierSpec {
		applied.LastTransitionTime = b.Now
	}
	// Earlier agents did not report adoptions, and an upgrade alone must not rewrite their statuses.
	isReported := was != nil && !isOfEarlierSpec && was.Status == applied.Status && was.Message == applied.Message
	if o.Applied() && o.IsAdopted && !isReported {
		applied.Message = prunereport.AdoptedMessage
	}
	m.Conditions = []metav1.Condition{manifestAvailable(o), applied}

	config := b.Config(o.Ref)
	if o.Object == nil {
		// The object was not read, so keep the last values and conditions whose rules still exist.
		if len(config.FeedbackRules) > 0 {
			m.StatusFeedbacks = previous.StatusFeedbacks
		}
		for _, c := range previous.Conditions {
			if c.Type == feedbackSynced {
				m.Conditions = append(m.Conditions, c)
			}
		}
		m.Conditions = b.withRules(m.Conditions, slices.DeleteFunc(slices.Clone(previous.Conditions), func(c metav1.Condition) bool {
			return !isFromRule(c) || !slices.ContainsFunc(config.ConditionRules, func(r workv1.ConditionRule) bool { return r.Condition == c.Type })
		}))
	} else {
		values, err := feedback.Values(o.Object, config.FeedbackRules, b.Feedback)
		m.StatusFeedbacks.Values = values
		synced := syncedCondition(len(config.FeedbackRules) > 0, err)
		if !equality.Semantic.DeepEqual(values, previous.StatusFeedbacks.Values) {
			synced.LastTransitionTime = b.Now
		}
		m.Conditions = b.withRules(append(m.Conditions, synced), feedback.Conditions(ctx, o.Object, config.ConditionRules))
	}

	if reason, message, drifted := driftOf(o); drifted {
		m.Conditions = setCondition(m.Conditions, b.condition(v1alpha1.WorkDrifted, true, reason, message))
	}
	if hook := o.Hook; hook != nil {
		m.Conditions = setCondition(m.Conditions, b.condition(v1alpha1.ManifestHook, hook.Reason == v1alpha1.ReasonHookSucceeded, hook.Reason, hook.Message))
	}
	if o.Copies != nil {
		m.Conditions = setCondition(m.Conditions, b.copiedCondition(o.Copies))
	}
	if o.Reason == v1alpha1.ReasonHeld {
		m.Conditions = setCondition(m.Conditions, b.condition(v1alpha1.WorkHeld, true, o.Reason, o.Message))
	}
	return m
}

func (b Builder) withRules(conditions, ruled []metav1.Condition) []metav1.Condition {
	for _, c := range ruled {
		c.ObservedGeneration = b.Work.Generation
		c.LastTransitionTime = metav1.Time{}
		conditions = setCondition(conditions, c)
	}
	return conditions
}

func (b Builder) manifestApplied(o work.Outcome) metav1.Condition {
	if o.Applied() {
		return b.condition(workv1.ManifestApplied, true, v1alpha1.ReasonAppliedManifestComplete, "Applied")
	}
	reason := o.Reason
	known := reason == v1alpha1.ReasonOwnershipConflict || reason == v1alpha1.ReasonAppliedManifestSSAIgnoreFieldError
	if reason == v1alpha1.ReasonApplyFailed || (b.IsPlain(o.Index) && !known) {
		reason = v1alpha1.ReasonAppliedManifestFailed
	}
	return b.condition(workv1.ManifestApplied, false, reason, o.Message)
}

func manifestAvailable(o work.Outcome) metav1.Condition {
	condition := func(status metav1.ConditionStatus, reason, message string) metav1.Condition {
		return metav1.Condition{Type: workv1.ManifestAvailable, Status: status, Reason: reason, Message: message}
	}
	switch {
	case o.Ref.Resource == "":
		return condition(metav1.ConditionUnknown, v1alpha1.ReasonIncompleteResourceMeta, "The cluster does not serve the manifest's kind")
	case o.Exists:
		return condition(metav1.ConditionTrue, v1alpha1.ReasonResourceAvailable, "The object exists")
	case o.Unread:
		return condition(metav1.ConditionUnknown, v1alpha1.ReasonFetchingResourceFailed, "The object could not be read")
	}
	return condition(metav1.ConditionFalse, v1alpha1.ReasonResourceNotAvailable, "The object does not exist")
}

func syncedCondition(hasRules bool, err error) metav1.Condition {
	switch {
	case err != nil:
		return metav1.Condition{Type: feedbackSynced, Status: metav1.ConditionFalse, Reason: v1alpha1.ReasonStatusFeedbackSyncFailed, Message: err.Error()}
	case !hasRules:
		return metav1.Condition{Type: feedbackSynced, Status: metav1.ConditionTrue, Reason: v1alpha1.ReasonNoStatusFeedbackSynced}
	}
	return metav1.Condition{Type: feedbackSynced, Status: metav1.ConditionTrue, Reason: v1alpha1.ReasonStatusFeedbackSynced}
}

// driftOf describes drift that persists. Drift that was repaired at once is reported only in an Event.
func driftOf(o work.Outcome) (reason, message string, drifted bool) {
	switch {
	case o.Drift == nil:
		return "", "", false
	case o.Drift.Fighting:
		return v1alpha1.ReasonFighting, "repairs keep being undone and are now spaced out; it " + o.Drift.String(), true
	case o.Drift.Remaining != nil:
		return v1alpha1.ReasonDrifted, "it " + o.Drift.Remaining.String(), true
	default:
		return v1alpha1.ReasonDrifted, "it " + o.Drift.String(), !o.Drift.Repaired
	}
}

func objectOf(ref work.Ref) workv1.ManifestResourceMeta {
	return workv1.ManifestResourceMeta{
		Group: ref.Group, Version: ref.Version, Kind: ref.Kind, Resource: ref.Resource, Namespace: ref.Namespace, Name: ref.Name,
	}
}

func byObject(status workv1.ManifestWorkStatus) map[workv1.ManifestResourceMeta]workv1.ManifestCondition {
	index := make(map[workv1.ManifestResourceMeta]workv1.ManifestCondition, len(status.ResourceStatus.Manifests))
	for _, m := range slices.Backward(status.ResourceStatus.Manifests) {
		m.ResourceMeta.Ordinal = 0
		index[m.ResourceMeta] = m
	}
	return index
}

// Complete reports whether a Work's condition rules have declared it complete, and returns
// the same test for each of its objects.
func Complete(status workv1.ManifestWorkStatus) (bool, func(work.Ref) bool) {
	if meta.IsStatusConditionTrue(status.Conditions, workv1.WorkComplete) {
		return true, func(work.Ref) bool { return true }
	}
	index := byObject(status)
	return false, func(ref work.Ref) bool {
		return meta.IsStatusConditionTrue(index[objectOf(ref)].Conditions, workv1.ManifestComplete)
	}
}

// Failures returns the message of each manifest that a Work's status shows as not applied.
func Failures(w *workv1.ManifestWork) map[work.Ref]string {
	failures := map[work.Ref]string{}
	for _, m := range w.Status.ResourceStatus.Manifests {
		c, r := meta.FindStatusCondition(m.Conditions, workv1.ManifestApplied), m.ResourceMeta
		if c != nil && c.Status == metav1.ConditionFalse && c.ObservedGeneration == w.Generation {
			failures[work.Ref{Group: r.Group, Version: r.Version, Kind: r.Kind, Resource: r.Resource, Namespace: r.Namespace, Name: r.Name}] = c.Message
		}
	}
	return failures
}
