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

// stream is the watch on one kind. The watcher's lock guards it.
type stream struct {
	stop context.CancelFunc
	// tried is closed once the watch has a starting point, or has failed to get one.
	tried chan struct{}
	err   error
	// interests holds the queries that it serves, by namespace.
	interests map[string]map[*interest]bool
}

// attach starts telling an interest of changes.
func (w *Watcher) attach(in *interest) *stream {
	resource := in.query.Kind.GroupVersionResource()
	s := w.streams[resource]
	if s == nil {
		ctx, stop := context.WithCancel(w.ctx)
		s = &stream{stop: stop, tried: make(chan struct{}), interests: map[string]map[*interest]bool{}}
		w.streams[resource] = s
		go follow(ctx, w.metadata.Resource(resource), resource, handlers{
			event:  func(object metav1.Object, gone bool) { w.onEvent(s, object, gone) },
			listed: func(err error) { w.onListed(s, err) },
		})
	}
	if s.interests[in.query.Namespace] == nil {
		s.interests[in.query.Namespace] = map[*interest]bool{}
	}
	s.interests[in.query.Namespace][in] = true
	return s
}

// detach undoes attach, and stops a watch that no one needs.
func (w *Watcher) detach(in *interest) {
	resource := in.query.Kind.GroupVersionResource()
	s := w.streams[resource]
	if delete(s.interests[in.query.Namespace], in); len(s.interests[in.query.Namespace]) == 0 {
		delete(s.interests, in.query.Namespace)
	}
	if len(s.interests) == 0 {
		s.stop()
		delete(w.streams, resource)
	}
}

func (w *Watcher) onEvent(s *stream, object metav1.Object, gone bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for in := range s.interests[object.GetNamespace()] {
		if in.affectedBy(object, gone) {
			in.owner.touch()
			in.noteChange(object.GetName())
		}
	}
}

func (w *Watcher) onListed(s *stream, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	s.err = err
	select {
	case <-s.tried:
	default:
		close(s.tried)
		return
	}
	if err != nil {
		return
	}
	// The watch starts afresh, so anything may have happened.
	for _, interests := range s.interests {
		for in := range interests {
			in.owner.touch()
		}
	}
}

// handlers take a reflector's news in place of a store.
type handlers struct {
	event func(object metav1.Object, gone bool)
	// listed is called at each attempt to start the watch afresh.
	listed func(err error)
}

// follow watches a kind from now on, until the context ends. It asks only for a resource
// version to start from, not for the objects that exist.
func follow(ctx context.Context, client metadata.Getter, resource schema.GroupVersionResource, h handlers) {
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

func (h handlers) handle(object any, gone bool) error {
	partial, ok := object.(metav1.Object)
	if !ok {
		return fmt.Errorf("got a %T in place of an object's metadata", object)
	}
	h.event(partial, gone)
	return nil
}
