package placement

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const defaultHistoryLimit = 10

// writeRecords stores a result's new revisions and deletes its abandoned Works. If one fails, it
// amends the snapshot so that the next result does without that record.
func (r *reconciler) writeRecords(ctx context.Context, state *state, snapshot *plan.Snapshot, records plan.Records) error {
	for _, added := range records.Revisions {
		if err := state.revisions.Add(ctx, added.Revision, added.Content); err != nil {
			snapshot.Revisions.StoreFailure = revisionUnavailable(err)
			return err
		}
		snapshot.Revisions.History = state.revisions.History()
		snapshot.Revisions.Contents[added.Name] = added.Content
		state.stopwatch.Issued(added.Name, added.Time)
		r.recorder.Eventf(snapshot.Placement, nil, corev1.EventTypeNormal, "NewRevision", "Revision/"+added.Name, "Revision %s: %s", added.Name, added.Cause)
	}
	for _, abandoned := range records.Abandoned {
		if err := r.writer.Abandon(ctx, abandoned.Works); err != nil {
			snapshot.Orders = slices.DeleteFunc(snapshot.Orders, func(order v1alpha1.PlacementOrder) bool { return order.UID == abandoned.Order })
			return err
		}
		state.wake(cacheLag)
	}
	return nil
}

// trimRevisions deletes the revisions past the limit that nothing uses, by the stored status or by the latest memory.
func trimRevisions(ctx context.Context, store *revision.Store, placement v1alpha1.Placement, memory plan.Memory, existing map[string]works.Parts) error {
	inUse := sync.OnceValue(func() map[string]bool {
		names := rollout.InUse(memory.Rollout, existing, time.Now())
		maps.Copy(names, rollout.InUse(rollout.MemoryFromStatus(placement.GetStatus()), nil, time.Now()))
		return names
	})
	limit := int(ptr.Deref(placement.GetSpec().RevisionHistoryLimit, defaultHistoryLimit))
	return store.Trim(ctx, limit, func(name string) bool { return inUse()[name] })
}
