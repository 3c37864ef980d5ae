// Package background is what the agent's loops are made of: a queue of retried tasks, signals,
// pauses and back-off, all of which end with a context.
package background

import (
	"context"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// Queue runs its task for each key that is added, again and again until it succeeds.
type Queue struct {
	queue   workqueue.TypedRateLimitingInterface[string]
	name    string
	workers int
	task    func(ctx context.Context, key string) error
}

// NewQueue returns a Queue whose retries back off up to ceiling. It has goroutines from the
// start, which only Run ends.
func NewQueue(name string, workers int, ceiling time.Duration, task func(ctx context.Context, key string) error) *Queue {
	backoff := jittered{workqueue.NewTypedItemExponentialFailureRateLimiter[string](100*time.Millisecond, ceiling)}
	return &Queue{
		queue: workqueue.NewTypedRateLimitingQueueWithConfig[string](backoff, workqueue.TypedRateLimitingQueueConfig[string]{Name: name}),
		name:  name, workers: workers, task: task,
	}
}

// jittered keeps members that failed together from trying again together.
type jittered struct {
	workqueue.TypedRateLimiter[string]
}

func (j jittered) When(key string) time.Duration {
	return wait.Jitter(j.TypedRateLimiter.When(key)/2, 1)
}

// Add has the task run for a key.
func (q *Queue) Add(key string) { q.queue.Add(key) }

// AddAfter has the task run for a key after a delay.
func (q *Queue) AddAfter(key string, delay time.Duration) { q.queue.AddAfter(key, delay) }

// Run works until ctx ends.
func (q *Queue) Run(ctx context.Context) {
	defer context.AfterFunc(ctx, q.queue.ShutDown)()
	var wg sync.WaitGroup
	for range q.workers {
		wg.Go(func() {
			for q.next(ctx) {
			}
		})
	}
	wg.Wait()
}

func (q *Queue) next(ctx context.Context) bool {
	key, stopped := q.queue.Get()
	if stopped || ctx.Err() != nil {
		return false
	}
	defer q.queue.Done(key)
	err := q.task(ctx, key)
	if err == nil || ctx.Err() != nil {
		q.queue.Forget(key)
		return true
	}
	if !Raced(err) {
		log.FromContext(ctx).Error(err, "Will try again", "task", q.name, "key", key)
	}
	q.queue.AddRateLimited(key)
	return true
}

// Raced reports whether a write failed only because it went by an older state than the server's.
func Raced(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) }
