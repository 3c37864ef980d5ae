package notifier

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/pkg/hub/internal/notification"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// fleetInterval is the least time between two looks at the clusters.
const fleetInterval = time.Second

// follower turns changes into items of one Integration's backlog. Only the goroutine of run uses its fields, and
// changes the state's Placements.
type follower struct {
	*worker
	selector labels.Selector
	// changes has what the watches have seen, in order.
	changes chan func(ctx context.Context)
	// placementsRead is closed once the placements that existed at the start are in the state.
	placementsRead chan struct{}

	// completeUntil is until when the stored state had every placement. It is zero for a new state or spec.
	completeUntil time.Time
	// listed has the placements that exist and match.
	listed   sets.Set[string]
	rechecks map[string]recheck
	commits  knownCommits
}

// recheck is a placement that has a message due, if nothing changes before.
type recheck struct {
	placement v1alpha1.Placement
	at        time.Time
}

func newFollower(ctx context.Context, w *worker) *follower {
	selector, err := selectorOf(&w.integration.Spec)
	if err != nil {
		// The Integration's status says so too.
		log.FromContext(ctx).Error(err, "No placement matches notify.placements")
		selector = labels.Nothing()
	}
	return &follower{
		worker: w, selector: selector, changes: make(chan func(context.Context)), placementsRead: make(chan struct{}),
		listed: sets.New[string](), rechecks: map[string]recheck{}, commits: knownCommits{},
	}
}

// watchPlacements passes on every change, and not only the latest, so that a wait which is soon over is not missed.
// The informer buffers them for each handler, so a follower that is behind holds up nobody else.
func (f *follower) watchPlacements(ctx context.Context, running *sync.WaitGroup) {
	pass := func(change func(context.Context)) {
		select {
		case f.changes <- change:
		case <-ctx.Done():
		}
	}
	handler := toolscache.ResourceEventHandlerDetailedFuncs{
		AddFunc: func(object any, isInInitialList bool) {
			pass(func(ctx context.Context) { f.added(ctx, object.(v1alpha1.Placement), isInInitialList) })
		},
		UpdateFunc: func(before, after any) {
			pass(func(ctx context.Context) { f.updated(ctx, before.(v1alpha1.Placement), after.(v1alpha1.Placement)) })
		},
		DeleteFunc: func(object any) {
			if name, err := toolscache.DeletionHandlingObjectToName(object); err == nil {
				pass(func(context.Context) { f.forget(works.OwnerNamed(name.Namespace, name.Name).String()) })
			}
		},
	}
	watch := func(kind string, object client.Object) {
		stop, isWatching := f.watch(ctx, kind, object, handler)
		defer stop()
		if isWatching {
			pass(func(context.Context) { f.forgetUnlisted(kind) })
			<-ctx.Done()
		}
	}
	running.Go(func() { watch(v1alpha1.KindClusterPlacement, &v1alpha1.ClusterPlacement{}) })
	running.Go(func() { watch(v1alpha1.KindTenantPlacement, &v1alpha1.TenantPlacement{}) })
}

func (f *follower) run(ctx context.Context, isResumed bool) {
	var running sync.WaitGroup
	defer running.Wait()
	running.Go(func() { f.followClusters(ctx) })
	if isResumed {
		f.change(func(stored *state) bool {
			f.completeUntil = stored.StoredAt.Add(-notification.ClockSkew)
			return false
		})
	}
	for {
		var due <-chan time.Time
		if len(f.rechecks) > 0 {
			first := slices.MinFunc(slices.Collect(maps.Values(f.rechecks)), func(a, b recheck) int { return a.at.Compare(b.at) })
			due = time.After(time.Until(first.at))
		}
		select {
		case change := <-f.changes:
			change(ctx)
		case now := <-due:
			for _, next := range slices.Collect(maps.Values(f.rechecks)) {
				if !next.at.After(now) {
					f.observe(ctx, next.placement, nil)
				}
			}
		case <-ctx.Done():
			return
		}
	}
}

func (f *follower) matches(placement v1alpha1.Placement) bool {
	return integration.Allows(&f.integration.Spec, placement.GetNamespace()) && f.selector.Matches(labels.Set(placement.GetLabels()))
}

func (f *follower) added(ctx context.Context, placement v1alpha1.Placement, isInInitialList bool) {
	wasCreatedUnseen := !f.completeUntil.IsZero() && placement.GetCreationTimestamp().After(f.completeUntil)
	if isInInitialList && !wasCreatedUnseen {
		f.observe(ctx, placement, placement)
	} else {
		f.observe(ctx, placement, nil)
	}
}

func (f *follower) updated(ctx context.Context, before, after v1alpha1.Placement) {
	if before.GetUID() != after.GetUID() {
		before = nil
	}
	f.observe(ctx, after, before)
}

// observe derives a placement's events. If the state has no record of it, what past already had is not told of. past
// is nil for a new placement.
func (f *follower) observe(ctx context.Context, placement, past v1alpha1.Placement) {
	key, now := works.OwnerOf(placement).String(), time.Now()
	if !f.matches(placement) {
		f.forget(key)
		return
	}
	f.listed.Insert(key)
	// No other goroutine changes the map, so it can be read without the lock.
	stored := f.state.Placements[key]
	last := stored
	if last.UID != shortUID(placement) {
		last = placementState{UID: shortUID(placement)}
		if past != nil {
			last.Cursor = notification.Baseline(past, now)
		}
	}
	derived := notification.Derive(notification.Hub{Namespace: f.Namespace}, last.Cursor, placement, now)
	delete(f.rechecks, key)
	if !derived.RecheckAt.IsZero() {
		f.rechecks[key] = recheck{placement: placement, at: derived.RecheckAt}
	}

	next, events := placementState{UID: last.UID, Cursor: derived.Cursor}, f.wanted(derived.Events)
	items := eventItems(events)
	if isGitHost(f.integration.Spec.Type) && !f.retry(ctx, fmt.Sprintf("Statuses wait until the commits of %s can be read", key), func(ctx context.Context) (err error) {
		items, next.Pending, err = f.statusItems(ctx, placement, events, last.Pending)
		return err
	}) {
		return
	}
	if len(items) == 0 && equality.Semantic.DeepEqual(stored, next) {
		return
	}
	f.change(func(stored *state) bool {
		stored.Placements[key] = next
		f.enqueue(ctx, items)
		return true
	})
}

func (f *follower) wanted(events []notification.Event) []notification.Event {
	return slices.DeleteFunc(events, func(event notification.Event) bool {
		return !isWanted(&f.integration.Spec, event.Type, event.Namespace)
	})
}

func eventItems(events []notification.Event) (items []*item) {
	for i := range events {
		waiting := newItem(&events[i])
		waiting.Event = &events[i]
		items = append(items, waiting)
	}
	return items
}

func (f *follower) forget(key string) {
	delete(f.rechecks, key)
	delete(f.commits, key)
	f.listed.Delete(key)
	f.change(func(stored *state) bool {
		_, isStored := stored.Placements[key]
		delete(stored.Placements, key)
		return isStored
	})
}

func ownerOf(key string) works.Owner {
	if namespace, name, isTenant := strings.Cut(key, "/"); isTenant {
		return works.OwnerNamed(namespace, name)
	}
	return works.OwnerNamed("", key)
}

// forgetUnlisted drops the records of the placements of a kind that were deleted while nobody looked.
func (f *follower) forgetUnlisted(kind string) {
	for _, key := range slices.Collect(maps.Keys(f.state.Placements)) {
		if ownerOf(key).Kind == kind && !f.listed.Has(key) {
			f.forget(key)
		}
	}
	if kind == v1alpha1.KindClusterPlacement {
		close(f.placementsRead)
	}
}

// followClusters tells of the clusters that go silent and return.
func (f *follower) followClusters(ctx context.Context) {
	spec := &f.integration.Spec
	if isGitHost(spec.Type) || !isWanted(spec, v1alpha1.EventClusterUnreachable, "") && !isWanted(spec, v1alpha1.EventClusterReachable, "") {
		// A record that is not kept current would tell of the past, if these events are asked for later.
		f.change(func(stored *state) bool {
			hadRecord := stored.Clusters != nil
			stored.Clusters = nil
			return hadRecord
		})
		return
	}
	go f.startFleet()
	if f.fleet.WaitForSync(ctx) != nil || f.Works.WaitForSync(ctx) != nil || !async.WaitClosed(ctx, f.placementsRead) {
		return
	}
	for {
		var limit time.Duration
		if recheckAt := f.observeClusters(ctx); !recheckAt.IsZero() {
			limit = max(time.Until(recheckAt)-fleetInterval, time.Millisecond)
		}
		if !async.Sleep(ctx, fleetInterval) || !f.clustersChanged.Wait(ctx, limit) {
			return
		}
	}
}

func (f *follower) observeClusters(ctx context.Context) (recheckAt time.Time) {
	clusters, now := f.fleet.Snapshot().Clusters, time.Now()
	f.change(func(stored *state) bool {
		if stored.Clusters == nil {
			stored.Clusters = notification.ClusterBaseline(clusters, now)
			return true
		}
		fleet := notification.Fleet{Clusters: clusters, IsWanted: func(cluster string) bool { return f.isOwnCluster(stored, cluster) }}
		derived := notification.DeriveClusters(notification.Hub{Namespace: f.Namespace}, stored.Clusters, fleet, now)
		hasChanged := !maps.Equal(stored.Clusters, derived.Silences)
		stored.Clusters = derived.Silences
		f.enqueue(ctx, eventItems(f.wanted(derived.Events)))
		recheckAt = derived.RecheckAt
		return hasChanged
	})
	return recheckAt
}

// isOwnCluster reports whether a cluster has Works of a placement that notify.placements matches. Without that, all are.
func (f *follower) isOwnCluster(stored *state, cluster string) bool {
	if notify := f.integration.Spec.Notify; notify == nil || notify.Placements == nil {
		return true
	}
	for key := range stored.Placements {
		if len(f.Works.On(ownerOf(key), cluster)) > 0 {
			return true
		}
	}
	return false
}
