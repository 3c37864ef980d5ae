// Package inventory keeps each Work's record on its AppliedManifestWork.
package inventory

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/util/sets"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/informer"
	"github.com/nave-fleet/nave/pkg/work"
)

// HubHash identifies a hub by its address, as Open Cluster Management does.
func HubHash(server string) string {
	sum := sha256.Sum256([]byte(server))
	return hex.EncodeToString(sum[:])
}

// Config says whose inventories a Store keeps.
type Config struct {
	Client           workclient.AppliedManifestWorkInterface
	HubHash, AgentID string
	// OnChange is called with the name of a Work whose AppliedManifestWork has changed. It must not block.
	OnChange func(workName string)
	// OnForeignChange is called with the entries of another Nave agent's AppliedManifestWork.
	OnForeignChange func(name string, entries []work.Entry)
}

// Store caches the cluster's AppliedManifestWorks.
type Store struct {
	Config
	informer *informer.Informer[*workv1.AppliedManifestWork]

	mu sync.Mutex
	// names are the AppliedManifestWorks of each Work: the present one and those from earlier hubs.
	names map[string]sets.Set[string]
	open  map[string]*Inventory
}

// NewStore returns a Store that is empty until it runs.
func NewStore(config Config) *Store {
	s := &Store{Config: config, names: map[string]sets.Set[string]{}, open: map[string]*Inventory{}}
	s.informer = informer.New(informer.Config[*workv1.AppliedManifestWork]{
		Name:     "appliedmanifestworks",
		List:     informer.ListFunc(config.Client.List),
		Watch:    config.Client.Watch,
		OnChange: s.onChange,
	})
	return s
}

// Run watches the cluster until ctx ends.
func (s *Store) Run(ctx context.Context) { s.informer.Run(ctx) }

// Synced is closed once every AppliedManifestWork is known.
func (s *Store) Synced() <-chan struct{} { return s.informer.Synced() }

// Works returns the names of the Works that have an inventory.
func (s *Store) Works() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.names))
}

// Copy returns the offline copy that is stored with a Work's record for the present hub, or "". Only the
// watch's cache holds it in memory.
func (s *Store) Copy(workName string) string {
	if applied := s.informer.Get("", s.HubHash+"-"+workName); applied != nil {
		return applied.Annotations[copyAnnotation]
	}
	return ""
}

// Open returns a Work's inventory, which is empty if it has none. From then on the copy in memory is
// authoritative, so that the record survives the loss of its AppliedManifestWork.
func (s *Store) Open(workName string) (*Inventory, error) {
	s.mu.Lock()
	inv := s.open[workName]
	s.mu.Unlock()
	if inv != nil {
		return inv, nil
	}

	inv = &Inventory{store: s, work: workName}
	seen := sets.New[workv1.ResourceIdentifier]()
	for _, applied := range inv.all() {
		record, err := decode(applied)
		if err != nil {
			return nil, err
		}
		if applied.Name != inv.name() && inv.current() != nil && inv.current().Annotations[annotation] != "" {
			// An earlier hub's entries were carried over when the present AppliedManifestWork was written.
			continue
		}
		inv.Revision = cmp.Or(inv.Revision, record.Revision)
		inv.Leaving = inv.Leaving || record.Leaving
		inv.Surplus = inv.Surplus || record.Surplus
		inv.Pruned = cmp.Or(inv.Pruned, record.Pruned)
		inv.Retries = append(inv.Retries, record.Retries...)
		for _, e := range record.Entries {
			if !seen.Has(identifier(e.Ref)) {
				seen.Insert(identifier(e.Ref))
				inv.Entries = append(inv.Entries, e)
			}
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.open[workName] = inv
	return inv, nil
}

// Close drops the copy in memory of a Work that is not on the hub, unless the watch still
// shows an AppliedManifestWork that this agent wrote.
func (s *Store) Close(workName string) {
	s.mu.Lock()
	names := s.names[workName].UnsortedList()
	s.mu.Unlock()
	for _, name := range names {
		if applied := s.informer.Get("", name); applied != nil && applied.Spec.AgentID == s.AgentID {
			return
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.open, workName)
}

func (s *Store) isOurs(applied *workv1.AppliedManifestWork) bool {
	return applied != nil && (applied.Spec.AgentID == s.AgentID || applied.Name == s.HubHash+"-"+applied.Spec.ManifestWorkName)
}

func (s *Store) isForeign(applied *workv1.AppliedManifestWork) bool {
	return applied != nil && !s.isOurs(applied)
}

func (s *Store) onChange(change informer.Change[*workv1.AppliedManifestWork]) {
	before, after, name := change.Old, change.New, change.Key.Name
	s.mu.Lock()
	if s.isOurs(before) {
		if workName := before.Spec.ManifestWorkName; s.names[workName].Delete(name).Len() == 0 {
			delete(s.names, workName)
		}
	}
	if s.isOurs(after) {
		workName := after.Spec.ManifestWorkName
		s.names[workName] = s.names[workName].Union(sets.New(name))
	}
	s.mu.Unlock()

	for _, applied := range []*workv1.AppliedManifestWork{before, after} {
		if s.isOurs(applied) {
			s.OnChange(applied.Spec.ManifestWorkName)
		}
	}
	if s.isForeign(before) || s.isForeign(after) {
		s.OnForeignChange(name, s.foreignEntries(after))
	}
}

// foreignEntries is empty for Open Cluster Management's agent, whose claims show in the objects' owner references.
func (s *Store) foreignEntries(applied *workv1.AppliedManifestWork) []work.Entry {
	if !s.isForeign(applied) || applied.Annotations[annotation] == "" {
		return nil
	}
	record, err := decode(applied)
	if err != nil || record.Leaving {
		return nil
	}
	return record.Entries
}
