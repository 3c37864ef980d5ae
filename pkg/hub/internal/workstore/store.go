// Package workstore caches a small record of each ManifestWork, indexed by placement and cluster.
// A record reflects the hub's own writes at once, before the watch reports them.
package workstore

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/informer"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Store is an informer of Works, with an index by their owner's prefix and their cluster.
type Store struct {
	informer *informer.Informer[*works.Observed]
	changed  func(prefix string)
	// running is the context of run.
	running context.Context

	mu     sync.RWMutex
	owners map[string]map[string]works.Parts
	// lent holds the prefixes whose map Of has returned. Such a map is copied before it is changed.
	lent  sets.Set[string]
	count int
}

// Observer returns the record of a Work, given its last record or nil. It may have to read the Work's pieces.
type Observer func(ctx context.Context, work *workv1.ManifestWork, last *works.Observed) *works.Observed

// newStore returns a store of the Works that match a label selector.
func newStore(client workclient.WorkV1Interface, selector string, observe Observer, changed func(prefix string)) *Store {
	s := &Store{changed: changed, owners: map[string]map[string]works.Parts{}, lent: sets.New[string]()}
	source := lenientClient{client, selector}
	s.informer = informer.New(informer.Config[*works.Observed]{
		Name: "manifestworks", List: source.list, Watch: source.watch, PageSize: 500, MinWatchTimeout: 5 * time.Minute,
		Transform: func(obj runtime.Object, last *works.Observed) (*works.Observed, error) {
			return s.reuseEqual(observe(s.running, obj.(*workv1.ManifestWork), last)), nil
		},
		Key: keyOf, OnChange: s.updateIndex, OnReplace: s.rebuildIndex,
	})
	return s
}

// reuseEqual returns the stored record if it is the same as a new one, so that listing again does not hold each twice.
func (s *Store) reuseEqual(record *works.Observed) *works.Observed {
	s.mu.RLock()
	defer s.mu.RUnlock()
	for _, stored := range s.owners[record.Prefix()][record.Cluster] {
		if *stored == *record {
			return stored
		}
	}
	return record
}

func (s *Store) run(ctx context.Context) {
	s.running = ctx
	s.informer.Run(ctx)
}

// WaitForSync waits for the first list.
func (s *Store) WaitForSync(ctx context.Context) error {
	if !async.WaitClosed(ctx, s.informer.Synced()) {
		return fmt.Errorf("waiting for the list of ManifestWorks: %w", ctx.Err())
	}
	return nil
}

// Of returns a placement's Works by cluster, as they are now. The caller must not change the map.
func (s *Store) Of(owner works.Owner) map[string]works.Parts {
	prefix := owner.Prefix()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.owners[prefix] != nil {
		s.lent.Insert(prefix)
	}
	return s.owners[prefix]
}

// On returns a placement's Works on one cluster.
func (s *Store) On(owner works.Owner, cluster string) works.Parts {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.owners[owner.Prefix()][cluster]
}

// Len returns the number of Works.
func (s *Store) Len() int {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.count
}

// Wrote records the API server's response to a write.
func (s *Store) Wrote(record *works.Observed) {
	s.informer.RecordResponse(&informer.Item[*works.Observed]{Key: keyOf(record), ResourceVersion: record.ResourceVersion, Record: record})
}

// Deleted records that a Work's deletion was accepted.
func (s *Store) Deleted(work *works.Observed) {
	s.informer.Modify(keyOf(work), func(cached *works.Observed) *works.Observed {
		if cached.UID != work.UID || cached.Deleting {
			return cached
		}
		marked := *cached
		marked.Deleting = true
		marked.Report = works.Report{}
		return &marked
	})
}

func keyOf(work *works.Observed) cache.ObjectName {
	return cache.NewObjectName(work.Cluster, work.Name)
}

func (s *Store) updateIndex(change informer.Change[*works.Observed]) {
	work := cmp.Or(change.New, change.Old)
	s.mu.Lock()
	s.setPart(work, change.New)
	s.mu.Unlock()
	if change.Origin != informer.FromCaller {
		s.changed(work.Prefix())
	}
}

// rebuildIndex takes a whole list under one lock, so that no reader sees a part of it.
func (s *Store) rebuildIndex(records iter.Seq[*works.Observed]) {
	s.mu.Lock()
	before := s.owners
	s.owners = map[string]map[string]works.Parts{}
	clear(s.lent)
	s.count = 0
	for record := range records {
		s.setPart(record, record)
	}
	prefixes := sets.KeySet(before).Union(sets.KeySet(s.owners))
	s.mu.Unlock()
	for prefix := range prefixes {
		s.changed(prefix)
	}
}

// setPart puts a record in a Work's place in the index, or with nil removes the Work. It copies the
// cluster's slice, which readers may still use.
func (s *Store) setPart(work, record *works.Observed) {
	prefix := work.Prefix()
	if s.lent.Has(prefix) {
		s.owners[prefix] = maps.Clone(s.owners[prefix])
		s.lent.Delete(prefix)
	}
	if s.owners[prefix] == nil {
		s.owners[prefix] = map[string]works.Parts{}
	}
	clusters := s.owners[prefix]
	parts := slices.DeleteFunc(slices.Clone(clusters[work.Cluster]), func(part *works.Observed) bool { return part.Name == work.Name })
	if record != nil {
		parts = append(parts, record)
		slices.SortFunc(parts, func(a, b *works.Observed) int { return cmp.Compare(a.Part, b.Part) })
	}
	s.count += len(parts) - len(clusters[work.Cluster])
	if clusters[work.Cluster] = parts; len(parts) == 0 {
		delete(clusters, work.Cluster)
	}
	if len(clusters) == 0 {
		delete(s.owners, prefix)
	}
}
