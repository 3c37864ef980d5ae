package placement

import (
	"context"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/watcher"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// readTimeout bounds one read of a placement's sources.
const readTimeout = 2 * time.Minute

// slowReadBackoff spaces the retries of a failed read by that multiple of its duration, so that a
// source which hangs leaves most of the time to the passes that roll out the stored revision.
const slowReadBackoff = 4

// watchedInputs are the hub objects that a placement names.
type watchedInputs struct {
	sources watched[*revision.Reading]
	// sourceMemory is left by one read of the sources for the next.
	sourceMemory source.Memory
	fetching     fetching
	decisions    watched[plan.Decisions]
	// definition is the placement's CRD, which is watched while Protect blocks a deletion.
	definition watched[struct{}]
}

func (w *watchedInputs) close() {
	w.closeSources()
	w.definition.close()
}

func (w *watchedInputs) closeSources() {
	w.closeFetching()
	w.sourceMemory = source.Memory{}
	w.decisions.close()
}

// closeFetching stops the polls, and forgets the reading that rests on them.
func (w *watchedInputs) closeFetching() {
	w.sources.close()
	if w.fetching.subscription != nil {
		w.fetching.subscription.Close()
	}
	w.fetching = fetching{}
}

// watched is a value that is read from hub objects, and read again only when they change.
type watched[T any] struct {
	subscription *watcher.Subscription
	spec         specVersion
	value        T
	failure      *works.Blocked
	// retryAt is when a read that failed is next tried.
	retryAt time.Time
}

// watchRequest says how a value is watched.
type watchRequest struct {
	watcher *watcher.Watcher
	depth   watcher.Depth
	wake    func(after time.Duration)
	specVersion
}

// specVersion identifies what a placement and its policy ask for. A new one may name other objects.
type specVersion struct {
	generation             int64
	restartsOnConfigChange bool
	// fetchedChanges counts the fetcher's new answers.
	fetchedChanges int64
}

func (r *reconciler) watchRequest(state *state, placement v1alpha1.Placement, depth watcher.Depth) watchRequest {
	return watchRequest{watcher: r.watcher, depth: depth, wake: state.wake, specVersion: specVersion{generation: placement.GetGeneration()}}
}

// get returns the value. It calls read if the spec or what was read has changed, or the server failed last time.
func (w *watched[T]) get(ctx context.Context, request watchRequest, read func(context.Context, source.Reader, *source.Kinds) (T, error)) (T, *works.Blocked) {
	if w.subscription == nil {
		w.subscription = request.watcher.Subscribe(request.depth, request.wake)
	}
	began := time.Now()
	shouldRetry := w.failure != nil && plan.IsTransient(w.failure) && !began.Before(w.retryAt)
	if w.spec == request.specVersion && !shouldRetry && !w.subscription.Due() {
		return w.value, w.failure
	}
	w.spec = request.specVersion
	w.subscription.Refresh(func(reader source.Reader) {
		ctx, cancel := context.WithTimeout(ctx, readTimeout)
		defer cancel()
		var value T
		kinds, err := request.watcher.Kinds()
		if err == nil {
			value, err = read(ctx, reader, kinds)
		}
		w.value = value
		w.failure = nil
		if err != nil {
			w.failure = &works.Blocked{Reason: source.ReasonOf(err), Message: err.Error()}
			w.retryAt = began.Add(slowReadBackoff * time.Since(began))
		}
	})
	return w.value, w.failure
}

// hasUnreadEdit reports whether an object has been edited in a way that can change the value, and
// waits for its quiet period to be read again.
func (w *watched[T]) hasUnreadEdit() bool {
	return w.subscription != nil && w.subscription.HasUnreadEdit()
}

func (w *watched[T]) close() {
	if w.subscription != nil {
		w.subscription.Close()
	}
	*w = watched[T]{}
}
