package mirror

import (
	"cmp"
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/pkg/member/internal/background"
)

// optionalTries is how often an optional Mirror is refused before it gives up, which takes half a
// minute to a minute. An API server that has just started refuses everybody.
const optionalTries = 8

// Run follows the source until ctx ends.
func (m *Mirror[T]) Run(ctx context.Context) {
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	source := &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			list, err := m.list(ctx, options)
			for tries, retries := 1, background.Retries(time.Minute); m.canDoWithout(err); tries++ {
				m.know.Do(func() { close(m.known) })
				if tries == optionalTries {
					log.FromContext(ctx).Info("Doing without "+m.source.Name, "cause", err.Error())
					giveUp()
				}
				if !background.Pause(ctx, retries()) {
					break
				}
				list, err = m.list(ctx, options)
			}
			return list, err
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			w, err := m.source.Watch(ctx, options)
			m.connected.Store(err == nil)
			return w, err
		},
	}
	cache.NewReflectorWithOptions(source, m.source.Example, store[T]{m}, cache.ReflectorOptions{
		Name: m.source.Name, TypeDescription: m.source.Name, Logger: new(log.FromContext(ctx)),
		MinWatchTimeout: cmp.Or(m.source.WatchTimeout, 30*time.Minute), Clock: stoppingClock{stop: ctx.Done()},
	}).RunWithContext(ctx)
}

func (m *Mirror[T]) list(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
	list, err := m.source.List(ctx, options)
	if m.connected.Store(err == nil); err == nil {
		return list, nil
	}
	m.mu.Lock()
	interrupted := m.listErr == nil
	m.listErr = err
	m.mu.Unlock()
	if interrupted && m.source.Interrupted != nil && ctx.Err() == nil {
		m.source.Interrupted()
	}
	m.answer.Do(func() { close(m.answered) })
	return nil, err
}

func (m *Mirror[T]) canDoWithout(err error) bool {
	return m.source.Optional && !m.HasSynced() && (apierrors.IsForbidden(err) || apierrors.IsNotFound(err))
}

// stoppingClock cuts waits short. A reflector that cannot start to stream its list sleeps through
// the end of its context, for up to a minute.
type stoppingClock struct {
	clock.RealClock
	stop <-chan struct{}
}

func (c stoppingClock) After(length time.Duration) <-chan time.Time {
	over := make(chan time.Time)
	go func() {
		defer close(over)
		select {
		case <-time.After(length):
		case <-c.stop:
		}
	}()
	return over
}
