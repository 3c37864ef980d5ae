package view

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/plan"
)

// transientReasons are the reasons of a placement that is progressing and needs no action.
var transientReasons = []string{
	v1alpha1.ReasonProgressing, v1alpha1.ReasonSoaking, v1alpha1.ReasonRemoving, v1alpha1.ReasonSourceChanged, v1alpha1.ReasonAwaitingDependents,
	v1alpha1.ReasonFetching, v1alpha1.ReasonRendering, v1alpha1.ReasonChecking,
}

// ReasonAssumed is the reason of a healthy delivery or object whose health is assumed.
const ReasonAssumed = v1alpha1.WorkAssumed

// Assumption returns the hub's warning that some objects' health is assumed, or "".
func Assumption(status *v1alpha1.PlacementStatus) string {
	for _, warning := range status.Warnings {
		if strings.HasPrefix(warning, "health is assumed on ") {
			return warning
		}
	}
	return ""
}

// Summarize describes a placement from its status and orders alone, without deliveries.
func Summarize(object v1alpha1.Placement, orders []v1alpha1.PlacementOrder) Placement {
	status := object.GetStatus()
	p := Placement{
		Kind: v1alpha1.PlacementKind(object.GetNamespace()), Namespace: object.GetNamespace(), Name: object.GetName(),
		Revision: status.Revision, Counts: status.Clusters, Stages: status.Stages, Confirmation: status.Confirmation,
		Warnings: status.Warnings, Assumed: Assumption(status), Object: object,
		Version: HistoryEntry(status, status.Revision).Version, Revisions: revisionsInUse(status), Waits: waitsOf(status), Sources: sourcesOf(object),
		Reason: v1alpha1.ReasonProgressing, Message: "the hub has not yet seen the latest change",
	}
	for _, order := range orders {
		if order.Spec.Action == v1alpha1.ActionPause {
			p.Pauses = append(p.Pauses, PauseOf(&order))
		}
	}
	slices.SortFunc(p.Pauses, func(a, b Pause) int { return cmp.Or(cmp.Compare(a.Cluster, b.Cluster), cmp.Compare(a.Order, b.Order)) })
	ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady)
	seen := ready != nil && status.ObservedGeneration == object.GetGeneration()
	if seen {
		p.Ready = ready.Status == metav1.ConditionTrue
		p.Reason = ready.Reason
		p.Message = ready.Message
		p.Since = ready.LastTransitionTime.UTC()
	}
	if p.Reason == v1alpha1.ReasonDeletionProtected {
		// The hub's message suggests commands without the flags that select this hub, so replace it.
		p.Message = "it was deleted, but its deletionPolicy is Protect, so its objects stay on the clusters"
	}
	// If the shard's agent is not running, nothing writes this into the status.
	if shard := object.GetLabels()[v1alpha1.LabelShard]; shard != status.Shard {
		seen = false
		p.Ready = false
		p.Reason = v1alpha1.ReasonAwaitingShard
		p.Message = "the hub agent without --shard has not taken it"
		if shard != "" {
			p.Message = "no hub agent with --shard=" + shard + " has taken it"
		}
	}
	switch {
	case object.GetDeletionTimestamp() != nil && p.Reason != v1alpha1.ReasonDeletionProtected:
		p.State = Removing
	case seen && meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionStalled):
		p.State = Stalled
	case p.Counts.Degraded > 0 || seen && plan.StateForReason(p.Reason) == plan.Degraded:
		p.State = Degraded
	case p.Reason == v1alpha1.ReasonPaused, p.Reason == v1alpha1.ReasonFrozen, len(p.Pauses) > 0 && p.Pauses[0].Cluster == "":
		p.State = Paused
	case p.Reason == v1alpha1.ReasonUnreachable:
		p.State = Unreachable
	case p.Ready && p.Counts.Drifted > 0:
		p.State = Drifted
	case p.Ready && p.Counts.Held > 0, p.Reason == v1alpha1.ReasonHeld:
		p.State = Held
	case p.Ready:
		p.State = Healthy
	case slices.Contains(transientReasons, p.Reason):
		p.State = Progressing
	default:
		p.State = Waiting
	}
	return p
}

// SourceStalls are the reasons of a placement that gets no new revision, and goes on with its stored one.
var SourceStalls = []string{
	v1alpha1.ReasonSourceMissing, v1alpha1.ReasonSourceUnreadable, v1alpha1.ReasonSourceInvalid, v1alpha1.ReasonSourceEmpty, v1alpha1.ReasonFetchFailed,
	v1alpha1.ReasonVerificationFailed,
}
