package placement

import (
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/checkrunner"
	"github.com/nave-fleet/nave/pkg/hub/internal/metrics"
	"github.com/nave-fleet/nave/pkg/hub/internal/rendering"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// state is what one pass over a placement leaves for the next. All of it can be worked out again
// from the API server. The passes over one placement never overlap, so it has no lock.
type state struct {
	uid  types.UID
	wake func(after time.Duration)

	// For gathering.
	watches   watchedInputs
	revisions *revision.Store
	backup    *revision.BackupStore
	binding   *tenancy.Binding
	// rendering is nil unless the placement has charts.
	rendering *rendering.Queue
	checks    *checkrunner.Runner

	// For computing.
	memory plan.Memory
	cache  plan.Cache

	// For acting.
	status    statusWriter
	orders    orderTracker
	steps     stepRunner
	stopwatch metrics.Stopwatch
}

func (r *reconciler) newState(placement v1alpha1.Placement) *state {
	owner := works.OwnerOf(placement)
	wake := func(after time.Duration) { r.tracker.wake(owner, after) }
	return &state{
		uid: placement.GetUID(), wake: wake,
		revisions: &revision.Store{Reader: r.live, Writer: r.client, Namespace: r.namespace, Owner: owner},
		backup:    &revision.BackupStore{Reader: r.live, Writer: r.client, Namespace: r.namespace, Owner: owner},
		memory:    plan.MemoryFromStatus(placement.GetStatus()),
		status:    statusWriter{client: r.client, recorder: r.recorder, wake: wake},
		orders:    orderTracker{client: r.client, live: r.live, recorder: r.recorder, namespace: r.namespace, owner: owner, wake: wake},
		steps:     stepRunner{writer: r.writer, slots: r.slots, setBacklog: func(isBehind bool) { r.tracker.setBacklog(owner, isBehind) }},
	}
}

// retryQuietlyIfStale returns an error that is worth logging. If a cache was only behind, it asks for another pass instead.
func (s *state) retryQuietlyIfStale(err error) error {
	if !isStale(err) {
		return err
	}
	s.wake(cacheLag)
	return nil
}
