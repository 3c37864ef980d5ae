package works

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/checkwork"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/member/internal/content"
	"github.com/nave-fleet/nave/pkg/work"
)

// hubStartTimeout is how long a starting agent waits for the hub before it loads its offline copies.
const hubStartTimeout = 3 * time.Second

// watchHub starts watching the Works, and loads the offline copies that are needed: all, if the hub does not respond.
func (a *Agent) watchHub(ctx context.Context, running *sync.WaitGroup) {
	running.Go(func() { a.hub.Run(ctx) })
	running.Go(func() { a.enqueueAllAfterSync(ctx) })
	if unreachable := a.hub.WaitForList(ctx, hubStartTimeout); unreachable != nil {
		a.Logger.Info("The hub is not answering; repairing from the stored copies of Works", "cause", unreachable.Error())
		a.restoreAllCopies(ctx)
	}
	a.restoreContent(ctx)
	a.sealing.isRestored.Store(true)
	a.sealing.recheck()
}

// enqueueAllAfterSync enqueues every Work and every inventory once the hub's Works have been listed.
func (a *Agent) enqueueAllAfterSync(ctx context.Context) {
	if !async.WaitClosed(ctx, a.hub.Synced()) {
		return
	}
	a.Logger.Info("Serving Works", "hub", a.Hub.Host, "cluster", a.ClusterName)
	var names []string
	for w := range a.hub.All {
		names = append(names, w.Name)
	}
	a.copies.DropAllBut(names)
	a.sealing.recheck()
	for _, name := range append(names, a.inventories.Works()...) {
		a.queue.Add(name)
	}
}

// onWorkChange declares a Work's objects to the applier as soon as it is seen, so that no other Work prunes them.
func (a *Agent) onWorkChange(before, after *workv1.ManifestWork) {
	switch latest := cmp.Or(after, before); {
	case question.IsIn(latest):
		a.questions.Add(latest.Name)
		return
	case checkwork.IsCall(latest):
		a.calls.Add(latest.Name)
		return
	}
	if after == nil {
		a.content.Forget(before.Name)
		a.applier.SetPending(work.Set{Owner: before.Name}, false)
		a.sealing.recordUsedKeys(before.Name, nil)
		a.enqueueWithParts(before.Name)
		return
	}
	unavailable := a.content.Observe(after)
	if last := a.content.Last(after.Name); before == nil && unavailable != nil && last != nil {
		// This copy was restored before the hub answered, and is repaired until the content arrives.
		a.sealing.addUsedKeys(after.Name, sealedObjectsOf(last))
	}
	isDownloading := errors.Is(unavailable, content.ErrPending)
	hasNewSpec := before == nil || before.UID != after.UID || before.Generation != after.Generation
	switch {
	case isDownloading && after.DeletionTimestamp == nil && !pieces.IsReportedAsObject(after.Status):
		// The Work is enqueued when the download ends. A pass over its last version now would only delay the new one.
	case hasNewSpec || isDownloading || !hasSameMetadata(before, after):
		a.enqueueWithParts(after.Name)
	default:
		a.statuses.Recheck(after.Name)
	}
}

// enqueueWithParts enqueues a Work, and the deleted parts that wait for its set.
func (a *Agent) enqueueWithParts(name string) {
	a.queue.Add(name)
	a.parts.enqueueDeletedParts(name)
}

// hasSameMetadata compares the metadata that a reconcile reads. Gaining our finalizer is not a change.
func hasSameMetadata(before, after *workv1.ManifestWork) bool {
	isLive := after.DeletionTimestamp == nil && slices.Contains(after.Finalizers, workv1.ManifestWorkFinalizer)
	return isLive && maps.Equal(before.Labels, after.Labels) && maps.Equal(before.Annotations, after.Annotations)
}
