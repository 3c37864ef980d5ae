package work

import (
	"context"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/internal/refusal"
)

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
	if refusal.Gone(err) {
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
