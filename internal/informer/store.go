package informer

import (
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/client-go/tools/cache"
)

// Item is a record in the form of a runtime.Object, which a Reflector can carry.
type Item[T comparable] struct {
	Key             cache.ObjectName
	ResourceVersion string
	Record          T
}

// GetObjectKind implements runtime.Object.
func (*Item[T]) GetObjectKind() schema.ObjectKind { return schema.EmptyObjectKind }

// DeepCopyObject implements runtime.Object. An Item is never modified.
func (it *Item[T]) DeepCopyObject() runtime.Object { return it }

// GetObjectMeta implements metav1.ObjectMetaAccessor.
func (it *Item[T]) GetObjectMeta() metav1.Object {
	return &metav1.ObjectMeta{Namespace: it.Key.Namespace, Name: it.Key.Name, ResourceVersion: it.ResourceVersion}
}

// toItem transforms an API object, and returns an Item as it is.
func (i *Informer[T]) toItem(obj any, last T) (*Item[T], error) {
	if item, ok := obj.(*Item[T]); ok {
		return item, nil
	}
	object, err := meta.Accessor(obj)
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", i.config.Name, err)
	}
	record, err := i.config.Transform(obj.(runtime.Object), last)
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", i.config.Name, err)
	}
	key := cache.MetaObjectToName(object)
	if i.config.Key != nil {
		key = i.config.Key(record)
	}
	return &Item[T]{key, object.GetResourceVersion(), record}, nil
}

// RecordResponse caches an object from an API response, so that no later read returns an older state.
// It does nothing if the watch is past that version, since the object may have been deleted by then.
func (i *Informer[T]) RecordResponse(obj runtime.Object) {
	var none T
	item, err := i.toItem(obj, none)
	if err != nil {
		return
	}
	i.mu.Lock()
	defer i.mu.Unlock()
	if i.entries != nil && isNewer(item.ResourceVersion, i.version) {
		i.put(item, FromCaller)
	}
}

// Modify replaces a cached record until the next version of its object arrives. It is for a request
// whose response has no object. edit is not called for an absent object, and must not call the Informer.
func (i *Informer[T]) Modify(key cache.ObjectName, edit func(T) T) {
	i.mu.Lock()
	defer i.mu.Unlock()
	if cached, found := i.entries[key]; found {
		record := edit(cached.record)
		i.entries[key] = entry[T]{cached.version, record}
		i.config.OnChange(Change[T]{key, cached.record, record, FromCaller})
	}
}

// put stores an item unless the cache has that version or a later one. The caller holds the lock.
func (i *Informer[T]) put(item *Item[T], origin Origin) {
	if cached := i.entries[item.Key]; !isAtLeast(cached.version, item.ResourceVersion) {
		i.entries[item.Key] = entry[T]{item.ResourceVersion, item.Record}
		i.config.OnChange(Change[T]{item.Key, cached.record, item.Record, origin})
	}
}

// isNewer and isAtLeast are both false for an empty version, and for an aggregated API whose versions
// have no order. The watch alone then decides what is cached.
func isNewer(version, than string) bool {
	order, err := resourceversion.CompareResourceVersion(version, than)
	return err == nil && order > 0
}

func isAtLeast(version, other string) bool {
	order, err := resourceversion.CompareResourceVersion(version, other)
	return err == nil && order >= 0
}

// Store returns the side of the Informer that its Reflector writes to. Tests can feed it events.
func (i *Informer[T]) Store() cache.TransformingStore { return store[T]{i} }

type store[T comparable] struct{ *Informer[T] }

// Transformer shrinks each object of a streamed list as it arrives.
func (s store[T]) Transformer() cache.TransformFunc {
	var none T
	return func(obj any) (any, error) { return s.toItem(obj, none) }
}

func (s store[T]) Add(obj any) error { return s.Update(obj) }
func (s store[T]) Resync() error     { return nil }

func (s store[T]) Update(obj any) error {
	return s.handleEvent(obj, func(item *Item[T]) { s.put(item, FromWatch) })
}

func (s store[T]) Delete(obj any) error {
	return s.handleEvent(obj, func(final *Item[T]) {
		// A newer record is of an object that the caller has created again.
		if cached, found := s.entries[final.Key]; found && !isNewer(cached.version, final.ResourceVersion) {
			delete(s.entries, final.Key)
			s.config.OnChange(Change[T]{Key: final.Key, Old: final.Record, Origin: FromWatch})
		}
	})
}

// handleEvent transforms an event's object outside the lock, and calls apply under it.
func (s store[T]) handleEvent(obj any, apply func(*Item[T])) error {
	object, err := meta.Accessor(obj)
	if err != nil {
		return fmt.Errorf("reading %s: %w", s.config.Name, err)
	}
	item, err := s.toItem(obj, s.Get(object.GetNamespace(), object.GetName()))
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.version = item.ResourceVersion
	apply(item)
	return nil
}

// Replace trusts a list even over records that look newer, because a restored server's versions
// start lower. A write that the list has missed is next on the watch.
func (s store[T]) Replace(list []any, version string) error {
	var none T
	entries := make(map[cache.ObjectName]entry[T], len(list))
	for _, obj := range list {
		item, err := s.toItem(obj, none)
		if err != nil {
			return err
		}
		entries[item.Key] = entry[T]{item.ResourceVersion, item.Record}
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	before := s.entries
	s.entries = entries
	s.version = version
	s.listErr = nil
	if s.config.OnReplace != nil {
		s.config.OnReplace(s.records)
	} else {
		reportDifferences(before, entries, s.config.OnChange)
	}
	s.synced.set()
	s.syncedOrDenied.set()
	s.attempted.set()
	return nil
}

func reportDifferences[T comparable](before, after map[cache.ObjectName]entry[T], onChange func(Change[T])) {
	for key, old := range before {
		if _, remains := after[key]; !remains {
			onChange(Change[T]{Key: key, Old: old.record, Origin: FromList})
		}
	}
	for key, now := range after {
		if old, existed := before[key]; !existed || old.version != now.version {
			onChange(Change[T]{key, old.record, now.record, FromList})
		}
	}
}
