package workstore

import (
	"context"
	"fmt"
	"sync"
	"time"

	workclient "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// syncTimeout bounds the wait for the first list of one placement's Works.
const syncTimeout = time.Minute

// Interest is why a placement reads some Works.
type Interest int

// A placement reads its own Works, those of its dependencies, those that grant its namespace, and those of
// the placements that can delay what it removes.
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
	observe Observer
	changed func(prefix string)
	started chan struct{}
	// run starts a store, and returns how to stop it.
	run func(*Store) context.CancelFunc

	mu       sync.RWMutex
	stores   map[string]*sharedStore
	prefixes map[reader][]string
}

// sharedStore is one placement's Works in a narrow view. It stops when its last reader has gone.
type sharedStore struct {
	*Store
	stop    context.CancelFunc
	readers int
}

// NewView returns a view of all Works, or a narrow one. changed is called with a Work's prefix when
// someone else changes that Work. It must not block, or call Wrote or Deleted.
func NewView(client workclient.WorkV1Interface, observe Observer, changed func(prefix string), narrow bool) *View {
	if !narrow {
		return &View{all: newStore(client, v1alpha1.LabelPlacement, observe, changed)}
	}
	return &View{
		client: client, observe: observe, changed: changed,
		started: make(chan struct{}), stores: map[string]*sharedStore{}, prefixes: map[reader][]string{},
	}
}

// Start watches Works until the context ends. A manager runs it only in the leader, so its first list
// comes after the previous leader's last write.
func (v *View) Start(ctx context.Context) error {
	if v.all != nil {
		v.all.run(ctx)
		return nil
	}
	v.run = func(store *Store) context.CancelFunc {
		ctx, stop := context.WithCancel(ctx)
		go store.run(ctx)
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
	if !async.WaitClosed(ctx, v.started) {
		return fmt.Errorf("waiting to watch ManifestWorks: %w", ctx.Err())
	}
	return nil
}

// Follow replaces the Works that a placement reads for one reason, and waits until they are listed.
func (v *View) Follow(ctx context.Context, placement works.Owner, interest Interest, owners ...works.Owner) error {
	if v.all != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, syncTimeout)
	defer cancel()
	for _, store := range v.setFollowed(reader{placement, interest}, owners) {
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
			v.setFollowed(reader{placement, interest}, nil)
		}
	}
}

func (v *View) setFollowed(r reader, owners []works.Owner) (stores []*Store) {
	v.mu.Lock()
	defer v.mu.Unlock()
	before := v.prefixes[r]
	delete(v.prefixes, r)
	for _, owner := range owners {
		prefix := owner.Prefix()
		if v.stores[prefix] == nil {
			store := newStore(v.client, owner.Selector().String(), v.observe, v.changed)
			v.stores[prefix] = &sharedStore{Store: store, stop: v.run(store)}
		}
		v.stores[prefix].readers++
		v.prefixes[r] = append(v.prefixes[r], prefix)
		stores = append(stores, v.stores[prefix].Store)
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

// store returns the store that has a prefix's Works, or else an empty one.
func (v *View) store(prefix string) *Store {
	if v.all != nil {
		return v.all
	}
	v.mu.RLock()
	defer v.mu.RUnlock()
	if store := v.stores[prefix]; store != nil {
		return store.Store
	}
	return newStore(v.client, "", v.observe, v.changed)
}

// Of returns a followed placement's Works by cluster. The caller must not change the map.
func (v *View) Of(owner works.Owner) map[string]works.Parts { return v.store(owner.Prefix()).Of(owner) }

// HasPrefix reports whether the view has a Work with a prefix.
func (v *View) HasPrefix(prefix string) bool {
	store := v.store(prefix)
	store.mu.RLock()
	defer store.mu.RUnlock()
	return store.owners[prefix] != nil
}

// On returns a followed placement's Works on one cluster.
func (v *View) On(owner works.Owner, cluster string) works.Parts {
	return v.store(owner.Prefix()).On(owner, cluster)
}

// Wrote records the API server's response to a write.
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
