// Package mirror keeps a watched copy of API objects that also takes in what its user wrote
// or read directly, so that a pass never acts on a state older than its own last request.
package mirror

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
)

// ErrNotSynced means that the first list has not arrived.
var ErrNotSynced = errors.New("the watch has not synced")

// Object is a pointer to what a Mirror holds for each API object.
type Object interface {
	comparable
	metav1.Object
}

// Source says what to mirror.
type Source[T Object] struct {
	Name string
	// Example is an empty object of the type that Watch yields.
	Example runtime.Object
	List    cache.ListWithContextFunc
	Watch   cache.WatchFuncWithContext
	// Convert makes what is held from what List and Watch yield. It may be given its own result.
	Convert func(obj any) (T, error)
	// Changed is told of each change before a reader can see it, with nil for an absent side.
	// It must not call the Mirror.
	Changed func(before, after T)
	// Missed, if set, is told in place of Changed of an object that went while no watch ran, and
	// whose last state is therefore unknown.
	Missed func(name cache.ObjectName)
	// Interrupted, if set, is told when a Mirror that had synced can no longer list.
	Interrupted func()
	// Optional makes Run give up if the first list stays forbidden, or its kind unserved.
	Optional bool
	// WatchTimeout is the least time after which a watch is renewed. The default is 30 minutes.
	WatchTimeout time.Duration
}

// Mirror is safe for concurrent use. What it returns must not be modified.
type Mirror[T Object] struct {
	source Source[T]
	// answered is closed once the first list has arrived or failed, and synced once one has arrived.
	answered, synced, known chan struct{}
	answer, sync, know      sync.Once
	connected               atomic.Bool

	mu    sync.RWMutex
	items map[cache.ObjectName]T
	// version is how far the watch has come.
	version string
	listErr error
}

// New returns a Mirror that is empty until it runs.
func New[T Object](source Source[T]) *Mirror[T] {
	return &Mirror[T]{
		source: source, answered: make(chan struct{}), synced: make(chan struct{}), known: make(chan struct{}), listErr: ErrNotSynced,
	}
}

// Await waits up to limit for the first list, and says why the Mirror cannot be relied on, if so.
func (m *Mirror[T]) Await(ctx context.Context, limit time.Duration) error {
	select {
	case <-m.answered:
	default:
		bounded, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		select {
		case <-m.answered:
		case <-bounded.Done():
			// Later callers need not wait as well.
			m.answer.Do(func() { close(m.answered) })
		}
	}
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.listErr
}

// Synced is closed once a list has arrived. From then on, absence from the Mirror means something.
func (m *Mirror[T]) Synced() <-chan struct{} { return m.synced }

// Known is closed once a list has arrived, or an optional Mirror has been refused one.
func (m *Mirror[T]) Known() <-chan struct{} { return m.known }

// HasSynced reports whether Synced is closed.
func (m *Mirror[T]) HasSynced() bool {
	select {
	case <-m.synced:
		return true
	default:
		return false
	}
}

// Connected reports whether the last attempt to list or watch succeeded.
func (m *Mirror[T]) Connected() bool { return m.connected.Load() }

// Get returns an object, or nil.
func (m *Mirror[T]) Get(namespace, name string) T {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.items[cache.NewObjectName(namespace, name)]
}

// List returns every object, in no order.
func (m *Mirror[T]) List() []T {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return slices.Collect(maps.Values(m.items))
}

// Saw takes in an object from an API response, unless the watch has already passed that point.
func (m *Mirror[T]) Saw(obj any) {
	item, err := m.source.Convert(obj)
	if err != nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.items != nil && newer(item.GetResourceVersion(), m.version, false) {
		m.put(item)
	}
}

func (m *Mirror[T]) put(item T) {
	var none T
	key := cache.MetaObjectToName(item)
	if held := m.items[key]; held == none || newer(item.GetResourceVersion(), held.GetResourceVersion(), true) {
		m.items[key] = item
		m.source.Changed(held, item)
	}
}

// newer compares resource versions, and returns otherwise for an API whose versions are not ordered.
func newer(a, b string, otherwise bool) bool {
	order, err := resourceversion.CompareResourceVersion(a, b)
	return order > 0 || (err != nil && otherwise)
}

// store is the side of a Mirror that the reflector writes to.
type store[T Object] struct{ *Mirror[T] }

var _ cache.TransformingStore = store[*metav1.ObjectMeta]{}

func (s store[T]) Transformer() cache.TransformFunc {
	return func(obj any) (any, error) { return s.source.Convert(obj) }
}

func (s store[T]) Add(obj any) error { return s.Update(obj) }
func (s store[T]) Resync() error     { return nil }

func (s store[T]) Update(obj any) error {
	return s.event(obj, s.put)
}

func (s store[T]) Delete(obj any) error {
	return s.event(obj, func(last T) {
		var none T
		key := cache.MetaObjectToName(last)
		if held := s.items[key]; held != none && !newer(held.GetResourceVersion(), last.GetResourceVersion(), false) {
			delete(s.items, key)
			s.source.Changed(last, none)
		}
	})
}

func (s store[T]) event(obj any, apply func(T)) error {
	item, err := s.source.Convert(obj)
	if err != nil {
		return fmt.Errorf("reading %s: %w", s.source.Name, err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.version = item.GetResourceVersion()
	apply(item)
	return nil
}

// Replace trusts a list over anything held, since a restored server starts its versions lower.
func (s store[T]) Replace(list []any, version string) error {
	items := make(map[cache.ObjectName]T, len(list))
	for _, obj := range list {
		item, err := s.source.Convert(obj)
		if err != nil {
			return fmt.Errorf("reading %s: %w", s.source.Name, err)
		}
		items[cache.MetaObjectToName(item)] = item
	}

	var none T
	s.mu.Lock()
	defer s.mu.Unlock()
	for key, held := range s.items {
		switch {
		case items[key] != none:
		case s.source.Missed != nil:
			s.source.Missed(key)
		default:
			s.source.Changed(held, none)
		}
	}
	for key, item := range items {
		if held := s.items[key]; held == none || held.GetResourceVersion() != item.GetResourceVersion() {
			s.source.Changed(held, item)
		}
	}
	s.items, s.version, s.listErr = items, version, nil
	s.sync.Do(func() { close(s.synced) })
	s.know.Do(func() { close(s.known) })
	s.answer.Do(func() { close(s.answered) })
	return nil
}

// Typed is a Convert for API types. It drops managedFields, which an update leaves as they are if absent.
func Typed[T Object](obj any) (T, error) {
	item, ok := obj.(T)
	if !ok {
		return item, fmt.Errorf("unexpected type %T", obj)
	}
	item.SetManagedFields(nil)
	return item, nil
}

// Lister adapts a typed client's List to a Source.
func Lister[L runtime.Object](list func(context.Context, metav1.ListOptions) (L, error)) cache.ListWithContextFunc {
	return func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return list(ctx, options)
	}
}

// Named returns the Source for one object of an API type.
func Named[T Object](name string, example runtime.Object, list cache.ListWithContextFunc, follow cache.WatchFuncWithContext, changed func()) Source[T] {
	return Source[T]{
		Name: name, Example: example, Convert: Typed[T], Changed: func(_, _ T) { changed() },
		List: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			options.FieldSelector = "metadata.name=" + name
			return list(ctx, options)
		},
		Watch: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			options.FieldSelector = "metadata.name=" + name
			return follow(ctx, options)
		},
	}
}
