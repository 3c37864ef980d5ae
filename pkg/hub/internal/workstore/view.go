package workstore

import (
	"context"
	"fmt"
	"sync"
	"time"

	workclient "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"

	"github.com/nave-fleet/nave/pkg/hub/works"
)

// syncLimit bounds the wait for the first list of one placement's Works.
const syncLimit = time.Minute

// Interest is why a placement reads some Works.
type Interest int

// A placement reads its own Works, those of what it depends on, those that grant its namespace, and
// those of the placements that have a say in what it removes.
const (
	Own Interest = iota
	Dependencies
	Grants
	Peers
)

type reader struct {
	owner    works.Owner
	interest Interest
}

// View is the Works that one hub agent knows: all of them through one watch, or only those
// that it follows, through a watch for each placement that the API server filters by label.
type View struct {
	// all is nil in a narrow view.
	all *Store

	client  workclient.WorkV1Interface
	changed func(prefix string)
	started chan struct{}
	// run starts a store, and returns how to stop it.
	run func(*Store) context.CancelFunc

	mu       sync.RWMutex
	stores   map[string]*followed
	prefixes map[reader][]string
}

type followed struct {
	*Store
	stop    context.CancelFunc
	readers int
}

// NewView returns a view of all Works, or a narrow one. changed is as for New.
func NewView(client workclient.WorkV1Interface, changed func(prefix string), narrow bool) *View {
	if !narrow {
		return &View{all: New(client, changed)}
	}
	return &View{client: client, changed: changed, started: make(chan struct{}), stores: map[string]*followed{}, prefixes: map[reader][]string{}}
}

// Start follows Works until the context ends.
func (v *View) Start(ctx context.Context) error {
	if v.all != nil {
		return v.all.Start(ctx)
	}
	v.run = func(store *Store) context.CancelFunc {
		ctx, stop := context.WithCancel(ctx)
		go func() { _ = store.Start(ctx) }() // It returns nil.
		return stop
	}
	close(v.started)
	return nil
}

// WaitForSync waits until the view can be used.
func (v *View) WaitForSync(ctx context.Context) error {
	if v.all != nil {
		return v.all.WaitForSync(ctx)
	}
	select {
	case <-v.started:
		return nil
	case <-ctx.Done():
		return fmt.Errorf("waiting to follow ManifestWorks: %w", ctx.Err())
	}
}

// Follow replaces the Works that a placement reads for one reason, and waits until they are known.
func (v *View) Follow(ctx context.Context, placement works.Owner, interest Interest, owners ...works.Owner) error {
	if v.all != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, syncLimit)
	defer cancel()
	for _, store := range v.replace(reader{placement, interest}, owners) {
		if err := store.WaitForSync(ctx); err != nil {
			return err
		}
	}
	return nil
}

// Unfollow frees the Works that only this placement reads.
func (v *View) Unfollow(placement works.Owner) {
	if v.all == nil {
		for _, interest := range []Interest{Own, Dependencies, Grants, Peers} {
			v.replace(reader{placement, interest}, nil)
		}
	}
}

func (v *View) replace(r reader, owners []works.Owner) (stores []*Store) {
	v.mu.Lock()
	defer v.mu.Unlock()
	before := v.prefixes[r]
	delete(v.prefixes, r)
	for _, owner := range owners {
		prefix := owner.Prefix()
		if v.stores[prefix] == nil {
			store := New(v.client, v.changed)
			store.selector = owner.Selector().String()
			v.stores[prefix] = &followed{Store: store, stop: v.run(store)}
		}
		v.stores[prefix].readers++
		v.prefixes[r], stores = append(v.prefixes[r], prefix), append(stores, v.stores[prefix].Store)
	}
	for _, prefix := range before {
		store := v.stores[prefix]
		if store.readers--; store.readers == 0 {
			store.stop()
			delete(v.stores, prefix)
		}
	}
	return stores
}

// Holds reports whether a placement's Works are in the view.
func (v *View) Holds(owner works.Owner) bool {
	v.mu.RLock()
	defer v.mu.RUnlock()
	return v.all != nil || v.stores[owner.Prefix()] != nil
}

// store returns the one that has a prefix's Works, or else an empty one.
func (v *View) store(prefix string) *Store {
	if v.all != nil {
		return v.all
	}
	v.mu.RLock()
	defer v.mu.RUnlock()
	if store := v.stores[prefix]; store != nil {
		return store.Store
	}
	return New(v.client, v.changed)
}

// Of returns a followed placement's Works by cluster.
func (v *View) Of(owner works.Owner) map[string]works.Parts { return v.store(owner.Prefix()).Of(owner) }

// On returns a followed placement's Works on one cluster.
func (v *View) On(owner works.Owner, cluster string) works.Parts {
	return v.store(owner.Prefix()).On(owner, cluster)
}

// Wrote records what the API server answered to a write.
func (v *View) Wrote(record *works.Observed) { v.store(record.Prefix()).Wrote(record) }

// Deleted records that a Work's deletion was accepted.
func (v *View) Deleted(work *works.Observed) { v.store(work.Prefix()).Deleted(work) }

// Len returns the number of Works.
func (v *View) Len() (count int) {
	if v.all != nil {
		return v.all.Len()
	}
	v.mu.RLock()
	defer v.mu.RUnlock()
	for _, store := range v.stores {
		count += store.Len()
	}
	return count
}
