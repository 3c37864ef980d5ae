// Package informer is the watch cache of both agents and the command line: client-go's Reflector,
// over a store of compact records that also accepts the responses to its user's own requests.
//
// client-go's informers, on which controller-runtime's are built, fall short in these ways:
//
//   - Memory. They transform objects one by one only in a streamed list. From a server that cannot
//     stream, they collect the whole list first, which for a hub's Works is gigabytes.
//   - Reading one's own writes. Their store takes only what the watch shows. A MutationCache on top
//     evicts by age and count, can return an object that has since been deleted, and prefers its
//     own entries to a restored server's lower resource versions.
//   - Ordering. Their handlers run after readers can see a change. A member must register what a
//     Work claims before any other Work's reconcile can see it.
//   - Shutdown. While a server refuses connections they can take a minute to stop, and their clock
//     cannot be replaced.
//
// Where none of this matters, use the manager's cache.
package informer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"sync"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"github.com/nave-fleet/nave/internal/async"
)

// ErrNotSynced means that the first list has not arrived.
var ErrNotSynced = errors.New("the watch has not synced")

// Config says what an Informer watches, and what it keeps of each object: a record of type T, whose
// zero value stands for an absent object.
type Config[T comparable] struct {
	// Name is for logs and errors.
	Name string
	// List and Watch yield API objects or, if they decode records themselves, *Item[T].
	List  cache.ListWithContextFunc
	Watch cache.WatchFuncWithContext
	// Transform makes the record of an API object. For a watch event, last is the cached record.
	// By default the record is the object without its managedFields, which an update then leaves alone.
	Transform func(obj runtime.Object, last T) (T, error)
	// Key, if set, returns the name of a record's object in the record's own strings, which saves keeping the object's.
	Key func(T) cache.ObjectName

	// OnChange is called for each change before a reader can see it. It must not call the Informer.
	OnChange func(Change[T])
	// OnReplace, if set, gets the records of each list in one call, in place of OnChange and under its rules.
	OnReplace func(records iter.Seq[T])
	// OnInterrupted, if set, is called when an Informer that had synced can no longer list.
	OnInterrupted func()

	// PageSize, if set, has every list that is not streamed read in pages, so that only one page of
	// whole objects is in memory. Such a list bypasses the server's cache, which ignores limits.
	PageSize int64
	// DisableWatchList keeps the Informer from asking for streamed lists.
	DisableWatchList bool
	// Optional makes Run return if the first list stays forbidden, or its resource is not served.
	Optional bool
	// MinWatchTimeout is the least time after which a watch is renewed. The default is 30 minutes.
	MinWatchTimeout time.Duration
	// Backoff spaces out retries. The default is the Reflector's.
	Backoff *wait.Backoff
}

// Origin is how an Informer learnt of a change.
type Origin int

// A change comes from a watch event, from a list, or from the Informer's own user.
const (
	FromWatch Origin = iota
	FromList
	FromCaller
)

// Change is the creation, update or deletion of one object.
type Change[T comparable] struct {
	Key cache.ObjectName
	// Old is zero for a creation, and New for a deletion. After a deletion, Old is the object's final
	// state only if Origin is FromWatch; otherwise it is the last that was seen.
	Old, New T
	Origin   Origin
}

// Informer is safe for concurrent use. The records that it returns must not be modified.
type Informer[T comparable] struct {
	config Config[T]
	// attempted is set once the first list has arrived, failed or been waited for in vain.
	attempted, synced, syncedOrDenied *latch
	connected                         atomic.Bool
	// loaded is the list that Load has read and Run has not yet continued from.
	loaded runtime.Object

	mu      sync.RWMutex
	entries map[cache.ObjectName]entry[T]
	// version is the resource version that the watch has reached.
	version string
	listErr error
}

type entry[T comparable] struct {
	version string
	record  T
}

// latch is a channel that can be closed more than once.
type latch struct {
	done chan struct{}
	once sync.Once
}

func newLatch() *latch { return &latch{done: make(chan struct{})} }

func (l *latch) set() { l.once.Do(func() { close(l.done) }) }

func (l *latch) isSet() bool {
	select {
	case <-l.done:
		return true
	default:
		return false
	}
}

// New returns an Informer that is empty until it runs.
func New[T comparable](config Config[T]) *Informer[T] {
	if config.Transform == nil {
		config.Transform = stripManagedFields[T]
	}
	config.MinWatchTimeout = cmp.Or(config.MinWatchTimeout, 30*time.Minute)
	return &Informer[T]{config: config, attempted: newLatch(), synced: newLatch(), syncedOrDenied: newLatch(), listErr: ErrNotSynced}
}

func stripManagedFields[T comparable](obj runtime.Object, _ T) (T, error) {
	record, ok := obj.(T)
	if !ok {
		return record, fmt.Errorf("unexpected type %T", obj)
	}
	obj.(metav1.Object).SetManagedFields(nil)
	return record, nil
}

// ListFunc adapts a typed client's List to a Config.
func ListFunc[L runtime.Object](list func(context.Context, metav1.ListOptions) (L, error)) cache.ListWithContextFunc {
	return func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return list(ctx, options)
	}
}

// ForName returns the Config for a single object.
func ForName[T comparable](name string, list cache.ListWithContextFunc, startWatch cache.WatchFuncWithContext, onChange func()) Config[T] {
	return Config[T]{
		Name:     name,
		OnChange: func(Change[T]) { onChange() },
		List: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			options.FieldSelector = "metadata.name=" + name
			return list(ctx, options)
		},
		Watch: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			options.FieldSelector = "metadata.name=" + name
			return startWatch(ctx, options)
		},
	}
}

// WaitForList waits up to limit for the first list to arrive or fail. It returns nil if the cache
// is usable, and otherwise the reason. Once one call has timed out, later ones do not wait.
func (i *Informer[T]) WaitForList(ctx context.Context, limit time.Duration) error {
	if !i.attempted.isSet() {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		async.WaitClosed(ctx, i.attempted.done)
		i.attempted.set()
	}
	i.mu.RLock()
	defer i.mu.RUnlock()
	return i.listErr
}

// Synced is closed once a list has arrived. Before that, a missing record does not mean a missing object.
func (i *Informer[T]) Synced() <-chan struct{} { return i.synced.done }

// SyncedOrDenied is closed once a list has arrived, or an optional Informer has been denied one.
func (i *Informer[T]) SyncedOrDenied() <-chan struct{} { return i.syncedOrDenied.done }

// HasSynced reports whether Synced is closed.
func (i *Informer[T]) HasSynced() bool { return i.synced.isSet() }

// IsConnected reports whether the last attempt to list or watch succeeded.
func (i *Informer[T]) IsConnected() bool { return i.connected.Load() }

// Get returns an object's record, or the zero value.
func (i *Informer[T]) Get(namespace, name string) T {
	i.mu.RLock()
	defer i.mu.RUnlock()
	return i.entries[cache.NewObjectName(namespace, name)].record
}

// All yields every record, in no order. The loop's body must not call the Informer.
func (i *Informer[T]) All(yield func(T) bool) {
	i.mu.RLock()
	defer i.mu.RUnlock()
	i.records(yield)
}

func (i *Informer[T]) records(yield func(T) bool) {
	for _, e := range i.entries {
		if !yield(e.record) {
			return
		}
	}
}
