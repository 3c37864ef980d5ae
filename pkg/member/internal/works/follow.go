package works

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/member/internal/background"
)

// hubPatience is how long a starting agent waits for the hub before it turns to its copies.
const hubPatience = 3 * time.Second

// follow starts following the hub, and loads the copies if that does not answer.
func (a *Agent) follow(ctx context.Context, running *sync.WaitGroup) {
	running.Go(func() { a.hub.Run(ctx) })
	running.Go(func() { a.awaitHub(ctx) })
	if unreachable := a.hub.Await(ctx, hubPatience); unreachable != nil {
		a.Logger.Info("The hub is not answering; repairing from the stored copies of Works", "cause", unreachable.Error())
		a.loadCopies(ctx)
	}
}

// awaitHub looks at every inventory again once the hub has said which Works exist.
func (a *Agent) awaitHub(ctx context.Context) {
	if !background.Await(ctx, a.hub.Synced()) {
		return
	}
	a.Logger.Info("Serving Works", "hub", a.Hub.Host, "cluster", a.ClusterName)
	var names []string
	for _, w := range a.hub.List() {
		names = append(names, w.Name)
	}
	a.copies.DropAllBut(names)
	a.sealing.recheck()
	for _, name := range append(names, a.inventories.Works()...) {
		a.queue.Add(name)
	}
}

// workChanged declares what a Work wants as soon as it is seen, so that no other Work's pass deletes it.
func (a *Agent) workChanged(before, after *workv1.ManifestWork) {
	if after == nil {
		a.sealing.note(before.Name, nil)
		a.queue.Add(before.Name)
		a.wakeDeletedParts(before.Name)
		return
	}
	rewritten := before == nil || before.UID != after.UID || before.Generation != after.Generation
	if rewritten || after.DeletionTimestamp != nil {
		set := declared(after)
		a.applier.Declare(set)
		a.sealing.note(after.Name, set.Objects)
	}
	if rewritten || !sameMetadata(before, after) {
		a.queue.Add(after.Name)
		a.wakeDeletedParts(after.Name)
	} else {
		a.statuses.Recheck(after.Name)
	}
}

// sameMetadata compares what a pass reads of a Work beside its spec. Gaining our finalizer changes nothing.
func sameMetadata(before, after *workv1.ManifestWork) bool {
	return maps.Equal(before.Labels, after.Labels) && maps.Equal(before.Annotations, after.Annotations) &&
		after.DeletionTimestamp == nil && slices.Contains(after.Finalizers, workv1.ManifestWorkFinalizer)
}
