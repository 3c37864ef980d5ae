package works

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/checkwork"
	"github.com/nave-fleet/nave/internal/question"
)

// hubStartTimeout is how long a starting agent waits for the hub before it loads its offline copies.
const hubStartTimeout = 3 * time.Second

// watchHub starts watching the Works, and loads the offline copies if the hub does not respond.
func (a *Agent) watchHub(ctx context.Context, running *sync.WaitGroup) {
	running.Go(func() { a.hub.Run(ctx) })
	running.Go(func() { a.enqueueAllAfterSync(ctx) })
	if unreachable := a.hub.WaitForList(ctx, hubStartTimeout); unreachable != nil {
		a.Logger.Info("The hub is not answering; repairing from the stored copies of Works", "cause", unreachable.Error())
		a.loadCopies(ctx)
	}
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
		a.sealing.recordUsedKeys(before.Name, nil)
		a.queue.Add(before.Name)
		a.parts.enqueueDeletedParts(before.Name)
		return
	}
	hasNewSpec := before == nil || before.UID != after.UID || before.Generation != after.Generation
	if hasNewSpec || after.DeletionTimestamp != nil {
		set := declaredSet(after)
		a.applier.Declare(set)
		if after.DeletionTimestamp != nil && hasDeleteHooks(after) {
			// They may be sealed.
			set.Objects = objectsOf(after)
		}
		a.sealing.recordUsedKeys(after.Name, set.Objects)
	}
	if hasNewSpec || !hasSameMetadata(before, after) {
		a.queue.Add(after.Name)
		a.parts.enqueueDeletedParts(after.Name)
	} else {
		a.statuses.Recheck(after.Name)
	}
}

// hasSameMetadata compares the metadata that a reconcile reads. Gaining our finalizer is not a change.
func hasSameMetadata(before, after *workv1.ManifestWork) bool {
	isLive := after.DeletionTimestamp == nil && slices.Contains(after.Finalizers, workv1.ManifestWorkFinalizer)
	return isLive && maps.Equal(before.Labels, after.Labels) && maps.Equal(before.Annotations, after.Annotations)
}
