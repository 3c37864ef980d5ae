// Package retryqueue runs a task for each key on a client-go work queue, and retries it with jittered back-off.
package retryqueue

import (
	"context"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// Queue runs its task for each key that is added, until the task succeeds.
type Queue struct {
	queue   workqueue.TypedRateLimitingInterface[string]
	name    string
	workers int
	task    func(ctx context.Context, key string) error
}

// New returns a Queue whose retries back off up to maxDelay. It starts goroutines that only Run ends.
func New(name string, workers int, maxDelay time.Duration, task func(ctx context.Context, key string) error) *Queue {
	backoff := jittered{workqueue.NewTypedItemExponentialFailureRateLimiter[string](100*time.Millisecond, maxDelay)}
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

// Add schedules the task for a key.
func (q *Queue) Add(key string) { q.queue.Add(key) }

// AddAfter schedules the task for a key after a delay.
func (q *Queue) AddAfter(key string, delay time.Duration) { q.queue.AddAfter(key, delay) }

// Run processes keys until ctx ends.
func (q *Queue) Run(ctx context.Context) {
	defer context.AfterFunc(ctx, q.queue.ShutDown)()
	var wg sync.WaitGroup
	for range q.workers {
		wg.Go(func() {
			for q.processNextKey(ctx) {
			}
		})
	}
	wg.Wait()
}

func (q *Queue) processNextKey(ctx context.Context) bool {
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
	if !IsStaleWrite(err) {
		log.FromContext(ctx).Error(err, "Request failed; will retry", "task", q.name, "key", key)
	}
	q.queue.AddRateLimited(key)
	return true
}

// IsStaleWrite reports whether a write failed only because it was based on an older state than the server's.
func IsStaleWrite(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) }
