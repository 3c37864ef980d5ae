// Package objectcache watches the objects that Works apply, and serves the applier's reads from memory.
//
// A read subscribes its Work to the object. There is one watch for each resource in use,
// filtered by our label so that it holds only our objects. An object without the label,
// which a Work only observes, has a watch of its own. So have the namespaces, and each name that is
// copied into them. A watch ends with its last subscriber.
package objectcache

import (
	"bytes"
	"context"
	"slices"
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
	"github.com/nave-fleet/nave/internal/informer"
	"github.com/nave-fleet/nave/pkg/work"
)

// syncTimeout is how long a read waits for a new watch before the applier asks the server itself.
const syncTimeout = 15 * time.Second

// Cache implements work.Cache.
type Cache struct {
	client dynamic.Interface
	wake   func(owner string)
	// run starts a watch's goroutine and returns what stops it.
	run func(func(context.Context)) context.CancelFunc

	mu     sync.Mutex
	active map[selection]*sharedWatch
	// subscribed says, for each owner's subscriptions, whether it was read since the last UnsubscribeUnread.
	subscribed map[string]map[subscription]bool
}

var _ work.Cache = (*Cache)(nil)

// selection is what one watch covers. With a name it is that object, or those of all namespaces if it names none.
// With only a namespace it is all objects there, and with neither all that have our label, unless isUnfiltered.
type selection struct {
	resource        schema.GroupVersionResource
	namespace, name string
	isUnfiltered    bool
}

// subscription is to one object of a selection, or to all of them if object is empty.
type subscription struct {
	selection
	object cache.ObjectName
}

type sharedWatch struct {
	informer    *informer.Informer[*object]
	stop        context.CancelFunc
	subscribers map[cache.ObjectName]sets.Set[string]
	// finalStates has the final state of each subscribed object that was deleted.
	finalStates map[cache.ObjectName]*object
}

// New returns a Cache whose watches last until ctx ends. wake must not block.
func New(ctx context.Context, client dynamic.Interface, wake func(owner string)) *Cache {
	return &Cache{
		client: client, wake: wake, active: map[selection]*sharedWatch{}, subscribed: map[string]map[subscription]bool{},
		run: func(follow func(context.Context)) context.CancelFunc {
			ctx, stop := context.WithCancel(ctx)
			go follow(ctx)
			return stop
		},
	}
}

// Get implements work.Cache.
func (c *Cache) Get(ctx context.Context, owner string, ref work.Ref, managedOnly bool) (*unstructured.Unstructured, bool, error) {
	s := subscription{selection{resource: ref.GroupVersionResource()}, cache.NewObjectName(ref.Namespace, ref.Name)}
	if !managedOnly {
		s.namespace = ref.Namespace
		s.name = ref.Name
	}
	return c.get(ctx, owner, s)
}

func (c *Cache) get(ctx context.Context, owner string, s subscription) (*unstructured.Unstructured, bool, error) {
	w := c.subscribe(owner, s)
	if err := w.informer.WaitForList(ctx, syncTimeout); err != nil {
		return nil, false, err
	}
	cached := w.informer.Get(s.object.Namespace, s.object.Name)
	exists := cached != nil
	if !exists {
		c.mu.Lock()
		cached = w.finalStates[s.object]
		c.mu.Unlock()
	}
	if cached == nil {
		return nil, false, nil
	}
	obj, err := cached.decode()
	return obj, exists, err
}

// List implements work.Cache.
func (c *Cache) List(ctx context.Context, owner string, resource schema.GroupVersionResource, namespace string) ([]*unstructured.Unstructured, error) {
	w := c.subscribe(owner, subscription{selection: selection{resource: resource, namespace: namespace}})
	if err := w.informer.WaitForList(ctx, syncTimeout); err != nil {
		return nil, err
	}
	var all []*unstructured.Unstructured
	for _, cached := range slices.Collect(w.informer.All) {
		obj, err := cached.decode()
		if err != nil {
			return nil, err
		}
		all = append(all, obj)
	}
	return all, nil
}

// Saw implements work.Cache.
func (c *Cache) Saw(ref work.Ref, obj *unstructured.Unstructured) {
	c.mu.Lock()
	managed := c.active[selection{resource: ref.GroupVersionResource()}]
	named := c.active[selection{resource: ref.GroupVersionResource(), namespace: ref.Namespace, name: ref.Name}]
	anywhere := c.active[selection{resource: ref.GroupVersionResource(), name: ref.Name}]
	c.mu.Unlock()
	if managed != nil && obj.GetLabels()[v1alpha1.LabelManaged] == "true" {
		managed.informer.RecordResponse(obj)
	}
	if named != nil {
		named.informer.RecordResponse(obj)
	}
	if anywhere != nil && anywhere != named {
		anywhere.informer.RecordResponse(obj)
	}
}

// UnsubscribeUnread ends the owner's subscriptions that it has not read since the last such call.
func (c *Cache) UnsubscribeUnread(owner string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for s, read := range c.subscribed[owner] {
		if read {
			c.subscribed[owner][s] = false
		} else {
			c.unsubscribe(owner, s)
		}
	}
}

// UnsubscribeAll ends all of an owner's subscriptions.
func (c *Cache) UnsubscribeAll(owner string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for s := range c.subscribed[owner] {
		c.unsubscribe(owner, s)
	}
	delete(c.subscribed, owner)
}

// WatchCount returns the number of watches.
func (c *Cache) WatchCount() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.active)
}

func (c *Cache) subscribe(owner string, s subscription) *sharedWatch {
	c.mu.Lock()
	defer c.mu.Unlock()
	w := c.active[s.selection]
	if w == nil {
		w = c.startWatch(s.selection)
		c.active[s.selection] = w
	}
	if w.subscribers[s.object] == nil {
		w.subscribers[s.object] = sets.New[string]()
	}
	w.subscribers[s.object].Insert(owner)
	if c.subscribed[owner] == nil {
		c.subscribed[owner] = map[subscription]bool{}
	}
	c.subscribed[owner][s] = true
	return w
}

func (c *Cache) unsubscribe(owner string, s subscription) {
	delete(c.subscribed[owner], s)
	w := c.active[s.selection]
	if w.subscribers[s.object].Delete(owner).Len() == 0 {
		delete(w.subscribers, s.object)
		delete(w.finalStates, s.object)
	}
	if len(w.subscribers) == 0 {
		w.stop()
		delete(c.active, s.selection)
	}
}

func (c *Cache) startWatch(s selection) *sharedWatch {
	client := c.client.Resource(s.resource).Namespace(s.namespace)
	narrow := func(options metav1.ListOptions) metav1.ListOptions {
		switch {
		case s.name != "":
			options.FieldSelector = fields.OneTermEqualSelector("metadata.name", s.name).String()
		case s.namespace == "" && !s.isUnfiltered:
			options.LabelSelector = v1alpha1.LabelManaged + "=true"
		}
		return options
	}
	transform := encode
	if s == allNamespaces {
		transform = encodeNamespace
	}
	w := &sharedWatch{subscribers: map[cache.ObjectName]sets.Set[string]{}, finalStates: map[cache.ObjectName]*object{}}
	w.informer = informer.New(informer.Config[*object]{
		Name: s.resource.GroupResource().String(),
		List: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			return client.List(ctx, narrow(options))
		},
		Watch: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			return client.Watch(ctx, narrow(options))
		},
		Transform:     transform,
		OnChange:      func(change informer.Change[*object]) { c.onChange(w, change) },
		OnInterrupted: func() { c.wakeSubscribers(w) },
	})
	w.stop = c.run(w.informer.Run)
	return w
}

func (c *Cache) onChange(w *sharedWatch, change informer.Change[*object]) {
	// The record of a namespace has only what copies depend on.
	if change.Old != nil && change.New != nil && change.Origin == informer.FromWatch && bytes.Equal(change.Old.json, change.New.json) {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(w.finalStates, change.Key)
	// An object that is missing from a list may have changed since it was last seen, as a Job that has finished.
	hasFinalState := change.New == nil && change.Origin == informer.FromWatch
	if hasFinalState && w.subscribers[change.Key] != nil {
		w.finalStates[change.Key] = change.Old
	}
	for owner := range w.subscribers[change.Key] {
		c.wake(owner)
	}
	for owner := range w.subscribers[cache.ObjectName{}] {
		c.wake(owner)
	}
}

// wakeSubscribers is for a watch that has failed: each subscriber then reads its objects from the server.
func (c *Cache) wakeSubscribers(w *sharedWatch) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, owners := range w.subscribers {
		for owner := range owners {
			c.wake(owner)
		}
	}
}

// object is cached as JSON, which takes a fraction of the memory of decoded maps.
type object struct{ json []byte }

func encode(obj runtime.Object, _ *object) (*object, error) {
	encoded, err := json.Marshal(obj.(*unstructured.Unstructured).Object)
	return &object{encoded}, err
}

func (o *object) decode() (*unstructured.Unstructured, error) {
	obj := &unstructured.Unstructured{}
	return obj, json.Unmarshal(o.json, &obj.Object)
}
