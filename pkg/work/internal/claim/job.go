package claim

import (
	"context"

	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// inheritJobResult copies another set's record that a Job with the same content has finished.
func (s Step) inheritJobResult(o *target.Object) {
	if o.Ref.GroupKind() != kinds.Job || o.IsHook() || !o.HasNewContent() {
		return
	}
	for _, other := range s.Owner.Index.OtherClaimants(o.Ref) {
		if other.Finished != "" && other.Written == o.Content {
			o.Entry.Content = other.Written
			o.Entry.Finished = other.Finished
		}
	}
}

// recoverJobResult records how a Job with a TTL ended, if it was deleted while no agent was watching.
func (s Step) recoverJobResult(ctx context.Context, o *target.Object) {
	if !o.IsClaimedJob() || !o.IsRead || o.Live != nil {
		return
	}
	e := o.Entry
	wasRunning := e.UID != "" && e.Finished == ""
	wasDeletionSeen := o.Last != nil && o.Last.GetUID() == e.UID
	hasTTL := target.HasTTL(o.Desired) || e.HasTTL
	hasVanished := wasRunning && !wasDeletionSeen && hasTTL
	// An earlier process was about to create it, and may have.
	wasStarting := e.Starting == o.Content && o.Retry.StartedJob != o.Content
	if !hasVanished && !wasStarting {
		return
	}
	switch {
	case o.ConfirmAbsence(ctx, s.Client) == nil && o.Live != nil:
		// It only lacks our label.
	case wasStarting:
		e.Content = o.Content
		e.Finished = inventory.JobUnknown
	default:
		e.Finished = FindJobResult(ctx, s.Client, e)
	}
}

// FindJobResult says how a Job that has gone ended. It reads the Job controller's Events, which outlast a Job by an hour.
func FindJobResult(ctx context.Context, client *cluster.Client, e *inventory.Entry) string {
	for _, event := range client.FindEvents(ctx, e.Ref.Namespace, fields.Set{"involvedObject.uid": string(e.UID), "source": "job-controller"}) {
		switch event.Object["reason"] {
		case "Completed":
			return inventory.JobComplete
		case batchv1.JobReasonBackoffLimitExceeded, batchv1.JobReasonDeadlineExceeded, batchv1.JobReasonPodFailurePolicy,
			batchv1.JobReasonMaxFailedIndexesExceeded, batchv1.JobReasonFailedIndexes:
			return inventory.JobFailed
		}
	}
	return inventory.JobUnknown
}
