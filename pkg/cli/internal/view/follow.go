package view

import (
	"context"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/pkg/cli/internal/freshness"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// placementFeed queues every state of one placement.
type placementFeed struct {
	cache   *watchCache[v1alpha1.Placement]
	changed async.Signal

	mu     sync.Mutex
	states []v1alpha1.Placement
}

func (h *Hub) newPlacementFeed(owner works.Owner) *placementFeed {
	resource := "clusterplacements"
	if owner.Namespace != "" {
		resource = "tenantplacements"
	}
	f := &placementFeed{changed: async.NewSignal()}
	f.cache = &watchCache[v1alpha1.Placement]{
		query:    query{h.client, v1alpha1.GroupVersion.String(), resource, owner.Namespace, "", fieldSelector("metadata.name", owner.Name)},
		onChange: f.changed.Notify,
		transform: func(data []byte, _ *v1alpha1.Placement) (*v1alpha1.Placement, error) {
			placement := v1alpha1.NewPlacement(owner.Namespace, owner.Name)
			if err := utiljson.Unmarshal(data, placement); err != nil {
				return nil, err
			}
			f.mu.Lock()
			defer f.mu.Unlock()
			f.states = append(f.states, placement)
			return &placement, nil
		},
	}
	return f
}

// take returns the states that have come since the last call, and last nil if the placement is gone.
func (f *placementFeed) take() []v1alpha1.Placement {
	isGone := true
	for range f.cache.all {
		isGone = false
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	states := f.states
	f.states = nil
	if isGone {
		return append(states, nil)
	}
	return states
}

// FollowPlacement passes each state of a placement to done, and nil once it is gone, until done returns true
// or an error. While the watch is out of date it tells the notice and passes on nothing, and afterwards
// only the latest state.
func (h *Hub) FollowPlacement(ctx context.Context, owner works.Owner, notice *freshness.Notice, done func(v1alpha1.Placement) (bool, error)) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	feed := h.newPlacementFeed(owner)
	for hasAnswered := false; !hasAnswered; {
		var err error
		if hasAnswered, err = notice.Poll(ctx, feed.cache.list); err != nil {
			return err
		}
	}
	go feed.cache.run(ctx)

	var pending []v1alpha1.Placement
	began, wasStale := time.Now(), false
	for {
		pending = append(pending, feed.take()...)
		state := feed.cache.fresh.State()
		// A later refusal may come from an API server that has just started, and is retried.
		if apierrors.IsForbidden(state.Cause) && state.Confirmed.Before(began) {
			return state.Cause
		}
		notice.Update(state)
		if state.Cause != nil || wasStale {
			pending = pending[max(len(pending)-1, 0):]
		}
		wasStale = state.Cause != nil
		for ; state.Cause == nil && len(pending) > 0; pending = pending[1:] {
			if isDone, err := done(pending[0]); isDone || err != nil {
				return err
			}
		}
		if !feed.changed.Wait(ctx, freshness.TimingOf(ctx).Poll()) {
			return ctx.Err()
		}
	}
}
