// Package watches follows the objects that Works apply, and serves the applier's reads.
//
// A read subscribes its Work to the object. There is one watch for each resource in use,
// filtered by our label so that it holds only our objects. An object without the label,
// which a Work only observes, has a watch of its own. A watch ends with its last subscriber.
package watches

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/member/internal/mirror"
	"github.com/nave-fleet/nave/pkg/work"
)

// syncLimit is how long a read waits for a new watch before the applier asks the server itself.
const syncLimit = 15 * time.Second

// Watches implements work.Cache.
type Watches struct {
	client dynamic.Interface
	wake   func(owner string)
	// run starts a watch's goroutine and returns what stops it.
	run func(func(context.Context)) context.CancelFunc

	mu     sync.Mutex
	active map[selection]*follower
	// subscribed says, for each owner's subscriptions, whether it was read since the last sweep.
	subscribed map[string]map[subscription]bool
}

var _ work.Cache = (*Watches)(nil)

// selection is what one watch covers: our objects of a resource if the rest is empty, else
// the object with that name, else a namespace.
type selection struct {
	resource        schema.GroupVersionResource
	namespace, name string
}

// subscription is to one object of a selection, or to all of them if object is empty.
type subscription struct {
	selection
	object cache.ObjectName
}

type follower struct {
	mirror      *mirror.Mirror[*object]
	stop        context.CancelFunc
	subscribers map[cache.ObjectName]sets.Set[string]
	// gone holds the last state of each subscribed object that went.
	gone map[cache.ObjectName]*object
}

// New returns Watches that last until ctx ends. wake must not block.
func New(ctx context.Context, client dynamic.Interface, wake func(owner string)) *Watches {
	return &Watches{
		client: client, wake: wake, active: map[selection]*follower{}, subscribed: map[string]map[subscription]bool{},
		run: func(follow func(context.Context)) context.CancelFunc {
			ctx, stop := context.WithCancel(ctx)
			go follow(ctx)
			return stop
		},
	}
}

// Get implements work.Cache.
func (w *Watches) Get(ctx context.Context, owner string, ref work.Ref, managedOnly bool) (*unstructured.Unstructured, bool, error) {
	s := subscription{selection{resource: ref.GroupVersionResource()}, cache.NewObjectName(ref.Namespace, ref.Name)}
	if !managedOnly {
		s.namespace, s.name = ref.Namespace, ref.Name
	}
	f := w.subscribe(owner, s)
	if err := f.mirror.Await(ctx, syncLimit); err != nil {
		return nil, false, err
	}
	held := f.mirror.Get(ref.Namespace, ref.Name)
	exists := held != nil
	if !exists {
		w.mu.Lock()
		held = f.gone[s.object]
		w.mu.Unlock()
	}
	if held == nil {
		return nil, false, nil
	}
	obj, err := held.decode()
	return obj, exists, err
}

// List implements work.Cache.
func (w *Watches) List(ctx context.Context, owner string, resource schema.GroupVersionResource, namespace string) ([]*unstructured.Unstructured, error) {
	f := w.subscribe(owner, subscription{selection: selection{resource: resource, namespace: namespace}})
	if err := f.mirror.Await(ctx, syncLimit); err != nil {
		return nil, err
	}
	var all []*unstructured.Unstructured
	for _, held := range f.mirror.List() {
		obj, err := held.decode()
		if err != nil {
			return nil, err
		}
		all = append(all, obj)
	}
	return all, nil
}

// Saw implements work.Cache.
func (w *Watches) Saw(ref work.Ref, obj *unstructured.Unstructured) {
	w.mu.Lock()
	ours := w.active[selection{resource: ref.GroupVersionResource()}]
	named := w.active[selection{ref.GroupVersionResource(), ref.Namespace, ref.Name}]
	w.mu.Unlock()
	if ours != nil && obj.GetLabels()[v1alpha1.LabelManaged] == "true" {
		ours.mirror.Saw(obj)
	}
	if named != nil {
		named.mirror.Saw(obj)
	}
}

// Sweep ends the owner's subscriptions that it has not read since its last sweep.
func (w *Watches) Sweep(owner string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for s, read := range w.subscribed[owner] {
		if read {
			w.subscribed[owner][s] = false
		} else {
			w.unsubscribe(owner, s)
		}
	}
}

// Drop ends all of an owner's subscriptions.
func (w *Watches) Drop(owner string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for s := range w.subscribed[owner] {
		w.unsubscribe(owner, s)
	}
	delete(w.subscribed, owner)
}

// Count returns the number of watches.
func (w *Watches) Count() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return len(w.active)
}

func (w *Watches) subscribe(owner string, s subscription) *follower {
	w.mu.Lock()
	defer w.mu.Unlock()
	f := w.active[s.selection]
	if f == nil {
		f = w.follow(s.selection)
		w.active[s.selection] = f
	}
	if f.subscribers[s.object] == nil {
		f.subscribers[s.object] = sets.New[string]()
	}
	f.subscribers[s.object].Insert(owner)
	if w.subscribed[owner] == nil {
		w.subscribed[owner] = map[subscription]bool{}
	}
	w.subscribed[owner][s] = true
	return f
}

func (w *Watches) unsubscribe(owner string, s subscription) {
	delete(w.subscribed[owner], s)
	f := w.active[s.selection]
	if f.subscribers[s.object].Delete(owner).Len() == 0 {
		delete(f.subscribers, s.object)
		delete(f.gone, s.object)
	}
	if len(f.subscribers) == 0 {
		f.stop()
		delete(w.active, s.selection)
	}
}

func (w *Watches) follow(s selection) *follower {
	client := w.client.Resource(s.resource).Namespace(s.namespace)
	narrow := func(options metav1.ListOptions) metav1.ListOptions {
		switch {
		case s.name != "":
			options.FieldSelector = fields.OneTermEqualSelector("metadata.name", s.name).String()
		case s.namespace == "":
			options.LabelSelector = v1alpha1.LabelManaged + "=true"
		}
		return options
	}
	f := &follower{subscribers: map[cache.ObjectName]sets.Set[string]{}, gone: map[cache.ObjectName]*object{}}
	f.mirror = mirror.New(mirror.Source[*object]{
		Name:    s.resource.GroupResource().String(),
		Example: &unstructured.Unstructured{},
		List: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			return client.List(ctx, narrow(options))
		},
		Watch: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			return client.Watch(ctx, narrow(options))
		},
		Convert: compact,
		Changed: func(before, after *object) {
			w.changed(f, cache.MetaObjectToName(cmp.Or(after, before)), before, after)
		},
		Missed:      func(name cache.ObjectName) { w.changed(f, name, nil, nil) },
		Interrupted: func() { w.interrupted(f) },
	})
	f.stop = w.run(f.mirror.Run)
	return f
}

func (w *Watches) changed(f *follower, name cache.ObjectName, before, after *object) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(f.gone, name)
	if before != nil && after == nil && f.subscribers[name] != nil {
		f.gone[name] = before
	}
	for owner := range f.subscribers[name] {
		w.wake(owner)
	}
	for owner := range f.subscribers[cache.ObjectName{}] {
		w.wake(owner)
	}
}

// interrupted has every subscriber find out for itself what has become of its objects.
func (w *Watches) interrupted(f *follower) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, owners := range f.subscribers {
		for owner := range owners {
			w.wake(owner)
		}
	}
}

// object is held as JSON, which takes a fraction of the memory of decoded maps.
type object struct {
	metav1.ObjectMeta
	json []byte
}

func compact(obj any) (*object, error) {
	switch obj := obj.(type) {
	case *object:
		return obj, nil
	case *unstructured.Unstructured:
		encoded, err := json.Marshal(obj.Object)
		meta := metav1.ObjectMeta{Namespace: obj.GetNamespace(), Name: obj.GetName(), ResourceVersion: obj.GetResourceVersion()}
		return &object{meta, encoded}, err
	default:
		return nil, fmt.Errorf("unexpected type %T", obj)
	}
}

func (o *object) decode() (*unstructured.Unstructured, error) {
	obj := &unstructured.Unstructured{}
	return obj, json.Unmarshal(o.json, &obj.Object)
}
