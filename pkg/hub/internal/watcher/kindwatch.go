package watcher

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
)

// kindWatch is the watch on one kind. The watcher's lock guards it.
type kindWatch struct {
	stop context.CancelFunc
	// attempted is closed once the watch has a starting point, or has failed to get one.
	attempted chan struct{}
	err       error
	// queries holds the queries that it serves, by namespace.
	queries map[string]map[*watchedQuery]bool
}

// attach subscribes a query to the watch of its kind, which it starts if there is none.
func (w *Watcher) attach(q *watchedQuery) *kindWatch {
	resource := q.query.Kind.GroupVersionResource()
	s := w.watches[resource]
	if s == nil {
		ctx, stop := context.WithCancel(w.ctx)
		s = &kindWatch{stop: stop, attempted: make(chan struct{}), queries: map[string]map[*watchedQuery]bool{}}
		w.watches[resource] = s
		go watchMetadata(ctx, w.metadata.Resource(resource), resource, handlers{
			event:  func(object metav1.Object, isDeleted bool) { w.onEvent(s, object, isDeleted) },
			listed: func(err error) { w.onListed(s, err) },
		})
	}
	if s.queries[q.query.Namespace] == nil {
		s.queries[q.query.Namespace] = map[*watchedQuery]bool{}
	}
	s.queries[q.query.Namespace][q] = true
	return s
}

// detach undoes attach, and stops a watch that no one needs.
func (w *Watcher) detach(q *watchedQuery) {
	resource := q.query.Kind.GroupVersionResource()
	s := w.watches[resource]
	if delete(s.queries[q.query.Namespace], q); len(s.queries[q.query.Namespace]) == 0 {
		delete(s.queries, q.query.Namespace)
	}
	if len(s.queries) == 0 {
		s.stop()
		delete(w.watches, resource)
	}
}

func (w *Watcher) onEvent(s *kindWatch, object metav1.Object, isDeleted bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for q := range s.queries[object.GetNamespace()] {
		if q.isAffectedBy(object, isDeleted) {
			q.subscription.markChanged()
			q.queueComparison(object.GetName())
		}
	}
}

func (w *Watcher) onListed(s *kindWatch, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	s.err = err
	select {
	case <-s.attempted:
	default:
		close(s.attempted)
		return
	}
	if err != nil {
		return
	}
	// Events may have been missed before this list.
	for _, queries := range s.queries {
		for q := range queries {
			q.subscription.markChanged()
		}
	}
}

// handlers take a Reflector's events in place of a store.
type handlers struct {
	event func(object metav1.Object, isDeleted bool)
	// listed is called at each attempt to start the watch afresh.
	listed func(err error)
}

// watchMetadata watches a kind from now until the context ends. It lists only to get a resource version to
// start from.
func watchMetadata(ctx context.Context, client metadata.Getter, resource schema.GroupVersionResource, h handlers) {
	source := cache.ToListWatcherWithWatchListSemantics(&cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, _ metav1.ListOptions) (runtime.Object, error) {
			list, err := client.List(ctx, metav1.ListOptions{Limit: 1})
			h.listed(err)
			if err != nil {
				return nil, err
			}
			return &metav1.PartialObjectMetadataList{ListMeta: metav1.ListMeta{ResourceVersion: list.ResourceVersion}}, nil
		},
		WatchFuncWithContext: client.Watch,
	}, h)
	options := cache.ReflectorOptions{Name: resource.GroupResource().String()}
	cache.NewReflectorWithOptions(source, &metav1.PartialObjectMetadata{}, h, options).RunWithContext(ctx)
}

// IsWatchListSemanticsUnSupported keeps the reflector from streaming every object first.
func (handlers) IsWatchListSemanticsUnSupported() bool { return true }

func (h handlers) Add(object any) error      { return h.handle(object, false) }
func (h handlers) Update(object any) error   { return h.handle(object, false) }
func (h handlers) Delete(object any) error   { return h.handle(object, true) }
func (handlers) Replace([]any, string) error { return nil }
func (handlers) Resync() error               { return nil }

func (h handlers) handle(object any, isDeleted bool) error {
	partial, ok := object.(metav1.Object)
	if !ok {
		return fmt.Errorf("got a %T in place of an object's metadata", object)
	}
	h.event(partial, isDeleted)
	return nil
}
