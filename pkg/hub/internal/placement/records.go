package placement

import (
	"context"
	"encoding/json"
	"fmt"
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

// writeRecords stores a result's new revisions, deletes its abandoned Works and asks for its retries. If one fails, it
// amends the snapshot so that the next result does without that record.
func (r *reconciler) writeRecords(ctx context.Context, state *state, snapshot *plan.Snapshot, records plan.Records) error {
	for _, added := range records.Revisions {
		if err := state.revisions.Add(ctx, added.Revision, added.Content); err != nil {
			snapshot.Revisions.StoreFailure = revisionUnavailable(err)
			return err
		}
		base := snapshot.Revisions.History.Base()
		if fetched := added.FirstFetchOfCommits(added.Content, base, snapshot.Revisions.Contents[base.Name]); !fetched.IsZero() {
			state.stopwatch.Fetched(added.Name, fetched)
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
	for _, retry := range records.Retries {
		if err := r.writer.Retry(ctx, retry.Works, string(retry.Order)); err != nil {
			snapshot.Orders = slices.DeleteFunc(snapshot.Orders, func(order v1alpha1.PlacementOrder) bool { return order.UID == retry.Order })
			return err
		}
	}
	return nil
}

// saveBackup stores what a rollout needs to go on without its placement's status.
func saveBackup(ctx context.Context, store *revision.BackupStore, memory rollout.Memory, stored *v1alpha1.PlacementStatus) error {
	backup := memory.Backup()
	if backup == nil && rollout.MemoryFromStatus(stored).Backup() != nil {
		// What the last one had must not come back with a restore.
		backup = &rollout.Backup{}
	}
	if backup == nil {
		return store.Save(ctx, nil)
	}
	data, err := json.Marshal(backup)
	if err != nil {
		return fmt.Errorf("encoding the state of the rollout: %w", err)
	}
	return store.Save(ctx, data)
}

// trimRevisions deletes the revisions past the limit that nothing uses, by the stored status or by the latest memory.
func trimRevisions(ctx context.Context, store *revision.Store, placement v1alpha1.Placement, memory plan.Memory, existing map[string]works.Parts) error {
	history, stored := store.History(), rollout.MemoryFromStatus(placement.GetStatus())
	inUse := sync.OnceValue(func() map[string]bool { return rollout.InUse(memory.Rollout, history, existing, time.Now()) })
	wasInUse := sync.OnceValue(func() map[string]bool { return rollout.InUse(stored, history, nil, time.Now()) })
	limit := int(ptr.Deref(placement.GetSpec().RevisionHistoryLimit, defaultHistoryLimit))
	return store.Trim(ctx, limit, func(name string) bool {
		r, _ := history.Find(name)
		return inUse()[name] || wasInUse()[name] || memory.Rollout.Needs(r, history) || stored.Needs(r, history)
	})
}
