// Package forecast works out what the hub would decide for a placement. It reads what the hub
// reads, with the caller's rights, calls the functions that the hub calls, and writes nothing.
package forecast

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/desired"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Hub reads one hub.
type Hub struct {
	// Sources reads the objects that placements name.
	Sources source.Reader

	session *session.Session
	client  client.Client
	live    source.Live
	view    *view.Hub
	kinds   *source.Kinds
}

// Open connects to the session's hub.
func Open(s *session.Session) (_ *Hub, err error) {
	h := &Hub{session: s}
	if h.client, err = s.Client(); err != nil {
		return nil, err
	}
	if h.view, err = view.Open(s); err != nil {
		return nil, err
	}
	h.live, h.kinds, err = s.Sources()
	h.Sources = h.live
	return h, err
}

// Revisions are a placement's stored revisions.
type Revisions interface {
	History() revision.History
	// Content returns nil for one that is not stored.
	Content(ctx context.Context, name string) (*render.Content, error)
}

// Facts are all that the hub's decisions on a placement go by, but for its sources.
type Facts struct {
	Owner     works.Owner
	Placement v1alpha1.Placement
	Clusters  []*schedule.Cluster
	ByName    map[string]*schedule.Cluster
	Agents    map[string]works.Agent
	Works     map[string]works.Parts
	// Holdings are the manifests in each cluster's Works, but for Works that have been deleted.
	Holdings     map[string][]*Held
	Decisions    []clusterv1beta1.PlacementDecision
	DecidedBy    *clusterv1beta1.Placement
	Dependencies []rollout.Dependency
	// Tangle is why the dependencies can never be met, if so.
	Tangle *works.Blocked
	Orders []v1alpha1.PlacementOrder
	// Revisions is nil if the caller may not read them.
	Revisions Revisions
	DigestKey []byte

	// Barred is why the placement may not act at all, if so. The other facts are then incomplete.
	Barred *works.Blocked
	// Terms are a tenant's, and Bound holds the Works that give its executor its rights.
	Terms tenancy.Terms
	Bound map[string]works.Parts

	shared map[heldKey]*Held
}

// NewFacts returns the facts of a placement on a hub that holds nothing else.
func NewFacts(placement v1alpha1.Placement) *Facts {
	return &Facts{
		Owner: works.OwnerOf(placement), Placement: placement,
		ByName: map[string]*schedule.Cluster{}, Agents: map[string]works.Agent{}, Works: map[string]works.Parts{},
		Holdings: map[string][]*Held{}, shared: map[heldKey]*Held{},
		// A hub without a key would make one.
		DigestKey: []byte(rand.Text()),
	}
}

// AddCluster takes in a ManagedCluster.
func (f *Facts) AddCluster(managed *clusterv1.ManagedCluster) {
	cluster := schedule.NewCluster(managed)
	f.Clusters, f.ByName[cluster.Name], f.Agents[cluster.Name] = append(f.Clusters, cluster), cluster, works.AgentOf(managed)
}

// Gather reads the facts of a placement, which need not be on the hub. Its error is Forbidden
// if the caller may not read enough of them to say where the placement goes.
func (h *Hub) Gather(ctx context.Context, placement v1alpha1.Placement) (*Facts, error) {
	f := NewFacts(placement)
	if f.Barred = tenancy.CheckReferences(placement); f.Barred != nil {
		return f, nil
	}
	group, groupCtx := errgroup.WithContext(ctx)
	for _, read := range []func(context.Context, *Facts) error{h.readClusters, h.readWorks, h.readDecisions, h.readDependencies, h.readOrders, h.readRevisions} {
		group.Go(func() error { return read(groupCtx, f) })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return f, h.readTerms(ctx, f)
}

func (h *Hub) readClusters(ctx context.Context, f *Facts) error {
	kind := source.Kind{GroupVersionKind: session.ClusterKind, Resource: view.ResourceClusters}
	err := h.live.Read(ctx, source.Query{Kind: kind, Selector: labels.Everything()}, func(object *unstructured.Unstructured) error {
		// The hub disregards one that it cannot read.
		if managed, err := schedule.ReadManaged(ctx, object); err == nil {
			f.AddCluster(managed)
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("listing ManagedClusters: %w", err)
	}
	return nil
}

func (h *Hub) readWorks(ctx context.Context, f *Facts) error {
	return h.view.EachWork(ctx, f.Owner, "", f.AddWork)
}

// worksOf reads another placement's Works.
func (h *Hub) worksOf(ctx context.Context, owner works.Owner) (map[string]works.Parts, error) {
	found := map[string]works.Parts{}
	return found, h.view.EachWork(ctx, owner, "", func(work *workv1.ManifestWork) { observe(found, work) })
}

func observe(all map[string]works.Parts, work *workv1.ManifestWork) *works.Observed {
	observed := works.Observe(work, nil)
	all[work.Namespace] = append(all[work.Namespace], observed)
	slices.SortFunc(all[work.Namespace], func(a, b *works.Observed) int { return cmp.Compare(a.Part, b.Part) })
	return observed
}

func (h *Hub) readDecisions(ctx context.Context, f *Facts) (err error) {
	from := f.Placement.GetSpec().Clusters.DecisionsFrom
	if from == nil {
		return nil
	}
	// A user who may read only the decisions gets the forecast that they give by themselves.
	if f.DecidedBy, err = source.DecidingPlacement(ctx, h.live, h.kinds, from); err != nil && !apierrors.IsForbidden(err) {
		return err
	}
	f.Decisions, err = source.Decisions(ctx, h.live, h.kinds, from)
	return err
}

// undelivered returns the clusters that are kept from a first delivery.
func (f *Facts) undelivered() sets.Set[string] {
	obstacles := desired.Obstacles{Status: f.Placement.GetStatus(), Pauses: rollout.PausesIn(f.Orders)}
	for _, dependency := range f.Dependencies {
		obstacles.Dependencies = append(obstacles.Dependencies, dependency.Works)
	}
	return desired.Undelivered(f.Clusters, f.Works, obstacles)
}

func (h *Hub) readDependencies(ctx context.Context, f *Facts) (err error) {
	own := f.Placement.GetSpec().DependsOn
	for _, reference := range own {
		other := rollout.Referred(f.Owner, reference)
		dependency := rollout.Dependency{Name: other.String()}
		if dependency.Works, err = h.worksOf(ctx, other); err != nil {
			return err
		}
		if placement, err := h.session.Placement(ctx, other); err == nil {
			// CheckDependencies reports one that cannot be read.
			dependency.History = placement.GetStatus().History
		}
		f.Dependencies = append(f.Dependencies, dependency)
	}
	f.Tangle = rollout.CheckDependencies(f.Owner, func(owner works.Owner) ([]v1alpha1.PlacementReference, bool) {
		if owner == f.Owner {
			return own, true
		}
		other, readErr := h.session.Placement(ctx, owner)
		if readErr != nil {
			err = cmp.Or(err, client.IgnoreNotFound(readErr))
			return nil, false
		}
		return other.GetSpec().DependsOn, true
	})
	return err
}

func (h *Hub) readOrders(ctx context.Context, f *Facts) (err error) {
	f.Orders, err = h.session.Orders(ctx, f.Owner)
	return err
}

func (h *Hub) readRevisions(ctx context.Context, f *Facts) error {
	var key corev1.Secret
	store, err := Stored(ctx, h.session, f.Owner)
	if err == nil {
		err = client.IgnoreNotFound(h.client.Get(ctx, client.ObjectKey{Namespace: h.session.NaveNamespace, Name: works.DigestKeySecret}, &key))
	}
	if apierrors.IsForbidden(err) {
		return nil
	} else if err != nil {
		return err
	}
	if f.Revisions = store; key.Data != nil {
		f.DigestKey = key.Data[works.DigestKeyField]
	}
	return nil
}

// Stored reads the list of a placement's revisions.
func Stored(ctx context.Context, s *session.Session, owner works.Owner) (Revisions, error) {
	hub, err := s.Client()
	if err != nil {
		return nil, err
	}
	store := &revision.Store{Reader: hub, Namespace: s.NaveNamespace, Owner: owner}
	return store, store.Load(ctx)
}
