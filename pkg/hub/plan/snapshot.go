package plan

import (
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/charts"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Snapshot is all that the decisions about one placement depend on. An input that could not be
// read has its Failure set, and Compute decides what that stops.
type Snapshot struct {
	Placement v1alpha1.Placement
	Fleet     *Fleet
	// Works are the placement's, by cluster.
	Works map[string]works.Parts
	// LostContent holds the clusters whose Works name a piece that is missing or damaged.
	LostContent sets.Set[string]
	// Orders are the placement's, oldest first.
	Orders []v1alpha1.PlacementOrder

	Policy       Policy
	Sources      Sources
	Revisions    Revisions
	Charts       Charts
	Checks       Checks
	Decisions    Decisions
	Dependencies Dependencies
	// Tenant is empty for a ClusterPlacement.
	Tenant Tenant
	// Peers answers Result.PeerQuery. While it is nil, no step takes an object off a cluster.
	Peers *Peers
	// DeletedWithCRD and DeletedWithNamespace say that a deleted placement's CustomResourceDefinition,
	// or its namespace, is being deleted too.
	DeletedWithCRD, DeletedWithNamespace bool

	// Memory is the last Result's, or else MemoryFromStatus.
	Memory Memory
	// Cache, if set, saves the next call from repeating the steps whose input has not changed.
	Cache *Cache
	Now   time.Time
	// IsForecast is set by a caller that will not act. Compute then skips the short waits for edits
	// that are made together, and takes what other placements need from the stored status.
	IsForecast bool

	// added are the records that the steps so far have added to those that were gathered.
	added Records
}

// Fleet is the hub's clusters at one moment. It is never changed once made.
type Fleet struct {
	// Version counts the changes that can matter to any placement. Resources counts those of capacity
	// and allocatable too, which only CEL reads. Both are needed only with a Cache.
	Version, Resources int
	// Clusters are sorted by name.
	Clusters []*schedule.Cluster
	ByName   map[string]*schedule.Cluster
	Agents   map[string]works.Agent
}

// isAnswering reports whether a cluster exists, is accepted and is reachable.
func (f *Fleet) isAnswering(name string) bool {
	cluster := f.ByName[name]
	return cluster != nil && cluster.Accepted && cluster.IsReachable()
}

// Policy is the RolloutPolicy that rollout.policy names.
type Policy struct {
	// Settings is nil if there is no such policy.
	Settings *v1alpha1.Rollout
	Failure  *works.Blocked
}

// Sources is what a placement's sources contain. Exactly one of Reading and Failure is set. A Failure
// with the reason Fetching only says that there is no Reading yet.
type Sources struct {
	*revision.Reading
	Failure *works.Blocked
	// HasUnreadEdit is set if a source has changed since it was read.
	HasUnreadEdit bool
}

// Revisions are a placement's stored revisions.
type Revisions struct {
	History revision.History
	// Contents holds the newest revision's, those in use and those that an open order names. See Snapshot.LoadRevisions.
	Contents map[string]*render.Content
	// DigestKey keys the digests of Secrets. It is needed only if Snapshot.HasSecrets.
	DigestKey []byte
	Failure   *works.Blocked
	// NewSuffix ends the names of new revisions. The hub draws it at random.
	NewSuffix string
	// StoreFailure is set once storing a Result's revisions has failed. No new one is then made.
	StoreFailure *works.Blocked
}

// Charts is what has been rendered of a placement's charts. It is needed only if Snapshot.HasCharts.
type Charts struct {
	State   *charts.State
	Failure *works.Blocked
}

// Decisions are the Open Cluster Management Placement that clusters.decisionsFrom names, if it exists, and its pages.
type Decisions struct {
	Placement *clusterv1beta1.Placement
	Pages     []clusterv1beta1.PlacementDecision
	// ReadAt is when they were read. The hub reads them again only when they change.
	ReadAt  time.Time
	Failure *works.Blocked
}

// Dependencies are the placements that dependsOn leads to.
type Dependencies struct {
	// Placements is the result of FindDependencies.
	Placements map[works.Owner]v1alpha1.Placement
	// Works holds the Works of each of DependsOn, by cluster.
	Works   map[works.Owner]map[string]works.Parts
	Failure *works.Blocked
}

// Tenant is what the fleet's administrator has set for a TenantPlacement.
type Tenant struct {
	// Namespace is the placement's, and HubNamespace names the hub agent's.
	Namespace    metav1.Object
	HubNamespace string
	// Grants holds the Works of each ClusterPlacement that grants the Namespace.
	Grants []map[string]works.Parts
	// Binding gives the default executor its rights, and Bound holds the Works that carry it, by cluster.
	Binding *tenancy.Binding
	Bound   map[string]works.Parts
	Failure *works.Blocked
}

// Owner returns the placement's identity.
func (s *Snapshot) Owner() works.Owner { return works.OwnerOf(s.Placement) }

// withRevision returns the snapshot as it will be once a revision is stored, which may be nil for none.
func (s *Snapshot) withRevision(added *NewRevision) *Snapshot {
	if added == nil {
		return s
	}
	next := *s
	next.added.Revisions = append(slices.Clip(s.added.Revisions), *added)
	next.Revisions.History = append(slices.Clip(s.Revisions.History), added.Revision)
	next.Revisions.Contents = map[string]*render.Content{added.Name: added.Content}
	maps.Copy(next.Revisions.Contents, s.Revisions.Contents)
	return &next
}

// withRolloutMemory returns the snapshot with what an order or a rollback has changed of the rollout.
func (s *Snapshot) withRolloutMemory(memory rollout.Memory) *Snapshot {
	next := *s
	next.Memory.Rollout = memory
	return &next
}

// withRetry returns the snapshot with a retry to be asked for, which may be nil for none.
func (s *Snapshot) withRetry(retried *Retry) *Snapshot {
	if retried == nil {
		return s
	}
	next := *s
	next.added.Retries = append(slices.Clip(s.added.Retries), *retried)
	return &next
}

// withAnswer returns the snapshot as it will be once the order at an index has a status.
func (s *Snapshot) withAnswer(index int, status v1alpha1.OrderStatus) *Snapshot {
	next := *s
	next.Orders = slices.Clone(s.Orders)
	status.Time = new(metav1.NewMicroTime(s.Now.Truncate(time.Microsecond)))
	next.Orders[index].Status = status
	next.added.Answers = append(slices.Clip(s.added.Answers), next.Orders[index])
	return &next
}

// withAbandoned returns the snapshot as it will be once a cluster's Works are released and deleted, which may be nil for none.
func (s *Snapshot) withAbandoned(abandoned *Abandonment) *Snapshot {
	if abandoned == nil {
		return s
	}
	markDeleted := func(byCluster map[string]works.Parts) map[string]works.Parts {
		marked := maps.Clone(byCluster)
		for i, part := range byCluster[abandoned.Cluster] {
			deleted := *part
			deleted.Deleting = true
			deleted.Released = true
			marked[abandoned.Cluster] = slices.Replace(slices.Clone(marked[abandoned.Cluster]), i, i+1, &deleted)
		}
		return marked
	}
	next := *s
	next.added.Abandoned = append(slices.Clip(s.added.Abandoned), *abandoned)
	next.Works = markDeleted(s.Works)
	next.Tenant.Bound = markDeleted(s.Tenant.Bound)
	return &next
}
