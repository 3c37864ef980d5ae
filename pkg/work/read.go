package work

import (
	"context"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
)

// Cache serves an Applier's reads from watches. Each read names the set that makes it, and the
// Cache must see to it that this set gets another pass when the answer changes. If a read
// fails, the Applier asks the API server instead, and polls. Objects must come with their
// managedFields; the Applier does not modify them. The interface will gain no methods.
type Cache interface {
	// Get returns an object and whether it exists. With managedOnly, an object that lacks the
	// label nave.dev/managed=true may be reported missing. A missing object comes back as nil,
	// or as it was when it went.
	Get(ctx context.Context, owner string, ref Ref, managedOnly bool) (obj *unstructured.Unstructured, exists bool, err error)
	// List returns all objects of a resource in a namespace, whatever their labels.
	List(ctx context.Context, owner string, resource schema.GroupVersionResource, namespace string) ([]*unstructured.Unstructured, error)
	// Saw is given what the API server answered directly. Get must not return an older state afterwards.
	Saw(ref Ref, obj *unstructured.Unstructured)
}

const (
	// pollUnwatched is how often an object is read when the cache cannot watch it.
	pollUnwatched = 30 * time.Second
	// pollHealth is how often, with no cache, an object is read while it is progressing or going.
	pollHealth = time.Second
)

// read finds an item's object. It asks for one by name only if the object may lack our label;
// otherwise a miss is left uncertain, since creating it is the cheapest way to find out.
func (p *pass) read(ctx context.Context, it *item) error {
	byName := it.policy.Observes() || it.memory.byName
	obj, exists, certain, err := p.get(ctx, it.ref, !byName)
	if err != nil {
		return err
	}
	it.setLive(obj, exists, certain)
	return nil
}

// reread finds an item's object whether or not it has our label, and goes on watching it.
func (p *pass) reread(ctx context.Context, it *item) error {
	it.memory.byName = true
	return p.read(ctx, it)
}

// refresh reads an item's object from the API server.
func (p *pass) refresh(ctx context.Context, it *item) error {
	obj, err := p.fetch(ctx, it.ref)
	if err != nil {
		return err
	}
	it.setLive(obj, obj != nil, true)
	return nil
}

func (it *item) setLive(obj *unstructured.Unstructured, exists, certain bool) {
	it.live, it.read, it.certain = nil, true, certain || exists
	if exists {
		it.live = obj
	} else if obj != nil {
		it.last = obj
	}
}

func (p *pass) get(ctx context.Context, ref Ref, managedOnly bool) (obj *unstructured.Unstructured, exists, certain bool, err error) {
	if cache := p.options.Cache; cache != nil {
		if obj, exists, err = cache.Get(ctx, p.set.Owner, ref, managedOnly); err == nil {
			return obj, exists, !managedOnly, nil
		}
		p.retryIn(pollUnwatched)
	}
	obj, err = p.fetch(ctx, ref)
	return obj, obj != nil, true, err
}

// fetch asks the API server for an object, and returns nil if there is none.
func (a *Applier) fetch(ctx context.Context, ref Ref) (*unstructured.Unstructured, error) {
	obj, err := a.resource(ref).Get(ctx, ref.Name, metav1.GetOptions{})
	if errorclass.IsGone(err) {
		return nil, nil //nolint:nilnil // A missing object is an answer.
	}
	if err != nil {
		return nil, err
	}
	a.saw(ref, obj)
	return obj, nil
}

func (a *Applier) saw(ref Ref, obj *unstructured.Unstructured) {
	if a.options.Cache != nil {
		a.options.Cache.Saw(ref, obj)
	}
}

// confirm makes sure of an object's absence, for when nothing will be created to find out.
func (p *pass) confirm(ctx context.Context, it *item) error {
	if it.certain {
		return nil
	}
	return p.reread(ctx, it)
}

// watchUnlabelled keeps an eye on an object that the watch on our label would not show.
func (p *pass) watchUnlabelled(ctx context.Context, it *item) {
	if it.live == nil || it.policy.Observes() || p.options.Cache == nil {
		return
	}
	was := it.memory.byName
	it.memory.byName = !isManaged(it.live)
	if was != it.memory.byName {
		// The read subscribes. If the object has changed since, the next pass must not be missed.
		if obj, _, _, err := p.get(ctx, it.ref, was); err != nil || obj == nil || obj.GetResourceVersion() != it.live.GetResourceVersion() {
			p.retryIn(firstRetry)
		}
	}
}

func (p *pass) list(ctx context.Context, resource schema.GroupVersionResource, namespace string) ([]*unstructured.Unstructured, error) {
	if cache := p.options.Cache; cache != nil {
		if all, err := cache.List(ctx, p.set.Owner, resource, namespace); err == nil {
			return all, nil
		}
	}
	list, err := p.client.Resource(resource).Namespace(namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	all := make([]*unstructured.Unstructured, len(list.Items))
	for i := range list.Items {
		all[i] = &list.Items[i]
	}
	return all, nil
}

func (p *pass) pollWithoutCache() {
	if p.options.Cache == nil {
		p.retryIn(pollHealth)
	}
}
