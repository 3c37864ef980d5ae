package membercheck

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/checkwork"
	"github.com/nave-fleet/nave/internal/informer"
	"github.com/nave-fleet/nave/pkg/hub/internal/workstore"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// runKey names a run. The owner of a trial has no name.
type runKey struct {
	owner works.Owner
	id    string
}

// record is what is kept of a check's Work. It is never changed.
type record struct {
	key        cache.ObjectName
	uid        types.UID
	run        runKey
	executor   works.Executor
	isDeleting bool
	reply      checkwork.Reply
}

func recordOf(object runtime.Object, _ *record) (*record, error) {
	work := object.(*workv1.ManifestWork)
	// A Work whose request cannot be read is no placement's, and is left alone.
	request, _ := checkwork.RequestOf(work)
	r := &record{
		key: cache.MetaObjectToName(work), uid: work.UID, run: runKey{works.OwnerNamed(request.Namespace, request.Placement), request.Run},
		isDeleting: work.DeletionTimestamp != nil, reply: checkwork.ReplyIn(work.Status),
	}
	if executor := work.Spec.Executor; executor != nil && executor.Subject.ServiceAccount != nil {
		r.executor = works.Executor(*executor.Subject.ServiceAccount)
	}
	return r, nil
}

// store follows all checks' Works through one watch, and has them by placement and run.
type store struct {
	informer *informer.Informer[*record]

	mu          sync.Mutex
	records     map[works.Owner]map[string][]*record
	subscribers map[runKey]sets.Set[async.Signal]
}

func newStore(client workclient.WorkV1Interface) *store {
	s := &store{records: map[works.Owner]map[string][]*record{}, subscribers: map[runKey]sets.Set[async.Signal]{}}
	list, watch := workstore.ListAndWatch(client, v1alpha1.LabelCheck+",!"+v1alpha1.LabelPlacement)
	s.informer = informer.New(informer.Config[*record]{
		Name: "manifestworks of checks", List: list, Watch: watch, PageSize: 500, MinWatchTimeout: 5 * time.Minute,
		Transform: recordOf, OnChange: s.updateIndex,
	})
	return s
}

// Start implements manager.Runnable. It runs only in the leader, so its first list comes after the previous leader's last write.
func (s *store) Start(ctx context.Context) error {
	s.informer.Run(ctx)
	return nil
}

func (s *store) waitForSync(ctx context.Context) error {
	if !async.WaitClosed(ctx, s.informer.Synced()) {
		return fmt.Errorf("waiting for the list of checks' ManifestWorks: %w", ctx.Err())
	}
	return nil
}

func (s *store) updateIndex(change informer.Change[*record]) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if old := change.Old; old != nil {
		runs := s.records[old.run.owner]
		runs[old.run.id] = slices.DeleteFunc(runs[old.run.id], func(r *record) bool { return r.key == old.key })
		if len(runs[old.run.id]) == 0 {
			delete(runs, old.run.id)
		}
		if len(runs) == 0 {
			delete(s.records, old.run.owner)
		}
	}
	if added := change.New; added != nil {
		if s.records[added.run.owner] == nil {
			s.records[added.run.owner] = map[string][]*record{}
		}
		runs := s.records[added.run.owner]
		runs[added.run.id] = append(runs[added.run.id], added)
	}
	for signal := range s.subscribers[cmp.Or(change.New, change.Old).run] {
		signal.Notify()
	}
}

// subscribe returns a signal of each change of a run's Works.
func (s *store) subscribe(run runKey) (changed async.Signal, unsubscribe func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	changed = async.NewSignal()
	if s.subscribers[run] == nil {
		s.subscribers[run] = sets.New[async.Signal]()
	}
	s.subscribers[run].Insert(changed)
	return changed, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.subscribers[run].Delete(changed).Len() == 0 {
			delete(s.subscribers, run)
		}
	}
}

func (s *store) ofRun(run runKey) []*record {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.records[run.owner][run.id])
}

// ofOtherRuns returns a placement's Works but for those of some runs.
func (s *store) ofOtherRuns(owner works.Owner, kept sets.Set[string]) (found []*record) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for id, records := range s.records[owner] {
		if !kept.Has(id) {
			found = append(found, records...)
		}
	}
	return found
}

func (s *store) owners() []works.Owner {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.records))
}

// markDeleting records that a deletion was accepted, before the watch shows it.
func (s *store) markDeleting(deleted *record) {
	s.informer.Modify(deleted.key, func(cached *record) *record {
		if cached.uid != deleted.uid || cached.isDeleting {
			return cached
		}
		marked := *cached
		marked.isDeleting = true
		return &marked
	})
}
