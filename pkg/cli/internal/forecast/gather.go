package forecast

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/ask"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Hub reads one hub.
type Hub struct {
	// Sources reads the objects that placements name.
	Sources source.Reader
	// Policies take the place of the hub's RolloutPolicies of the same names.
	Policies []*v1alpha1.RolloutPolicy
	// FetchesNothing has ReadSources take each entry of spec.sources from the stored revisions, or fail.
	FetchesNothing bool
	// FetchTimeout, if set, is how long a repository may take to say what it has.
	FetchTimeout time.Duration

	session *session.Session
	client  client.WithWatch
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
	h.live, h.kinds, err = s.OpenSources()
	h.Sources = h.live
	return h, err
}

// Input is the planner's snapshot without the sources, and the manifests in the placement's Works.
type Input struct {
	*plan.Snapshot
	// Asking is nil if no member is to be asked what a chart looks up. Its last answers are then assumed.
	Asking *Asking
	// Adopted is by cluster.
	Adopted map[string]changes.Adopted
	// Unread has the clusters whose Works lack some manifests.
	Unread map[string]works.Unread
	// RendersNothing leaves a cluster waiting if the hub has stored no rendering for it.
	RendersNothing bool

	charts *chartRenderer
	// revisions is nil if the caller may not read them.
	revisions plan.RevisionStore
	manifests manifestIndex
	// unreadOthers has the placements that it depends on, or that grant its namespace, whose Works lack some manifests.
	unreadOthers unreadPlacements
	// hasOnlyGranted is set if the fleet is a tenant's part of it.
	hasOnlyGranted bool
}

// NewInput returns the input for a placement on a hub that has nothing else.
func NewInput(placement v1alpha1.Placement) *Input {
	return &Input{
		Snapshot: &plan.Snapshot{
			Placement: placement, Fleet: &plan.Fleet{}, Works: map[string]works.Parts{},
			Memory: plan.MemoryFromStatus(placement.GetStatus()), Now: time.Now(), IsForecast: true,
			// The hub would choose the suffix at random, and would create a key if it has none.
			Revisions: plan.Revisions{NewSuffix: "next", DigestKey: []byte(rand.Text())},
		},
		Adopted:   map[string]changes.Adopted{},
		Unread:    map[string]works.Unread{},
		manifests: newManifestIndex(),
		charts:    &chartRenderer{doubtful: sets.New[string](), silent: sets.New[string]()},
	}
}

// AddCluster adds a ManagedCluster. Add them in the order of their names.
func (in *Input) AddCluster(managed *clusterv1.ManagedCluster) {
	in.Fleet.Add(schedule.NewCluster(managed), works.AgentOf(managed))
}

// AddWork adds one of the placement's Works, which has been expanded.
func (in *Input) AddWork(work *workv1.ManifestWork) {
	observed := works.Observe(work, nil)
	view.AddPart(in.Works, observed)
	if !observed.Deleting {
		manifests, unread := works.ManifestsOf(work)
		in.manifests.add(work.Namespace, manifests, observed.Revision)
		if unread.Objects > 0 {
			in.Unread[work.Namespace] = in.Unread[work.Namespace].Plus(unread)
		}
		in.Adopted[work.Namespace] = in.Adopted[work.Namespace].With(work)
	}
}

// CanReadRevisions reports whether the caller may read the stored revisions.
func (in *Input) CanReadRevisions() bool { return in.revisions != nil }

// CheckCluster fails if there is no such cluster and no Work for it. It passes if the placement is
// not permitted to act, since the clusters may then not have been read.
func (in *Input) CheckCluster(name string) error {
	switch {
	case in.Fleet.ByName[name] != nil || in.Works[name] != nil || plan.CheckPermitted(in.Snapshot) != nil:
		return nil
	case in.hasOnlyGranted:
		return session.NotGranted(in.Placement.GetNamespace(), name)
	}
	return session.NoCluster(name)
}

// Gather reads the input for a placement, which need not exist on the hub. Its error is Forbidden
// if the caller may neither read nor ask the hub agent for enough to say where the placement goes.
func (h *Hub) Gather(ctx context.Context, placement v1alpha1.Placement) (*Input, error) {
	in, err := h.gatherDirectly(ctx, placement)
	err = h.session.Ask(placement.GetNamespace()).Instead(err, func(agent *ask.Client) (err error) {
		in, err = h.gatherAsTenant(ctx, agent, placement)
		return err
	})
	if err != nil {
		return nil, err
	}
	in.charts.hub = h
	return in, nil
}

func (h *Hub) gatherDirectly(ctx context.Context, placement v1alpha1.Placement) (*Input, error) {
	in := NewInput(placement)
	if tenancy.CheckReferences(placement) != nil {
		// The planner stalls on this before it uses any other input.
		return in, nil
	}
	owner := works.OwnerOf(placement)
	// This comes first, so that the hub agent is asked nothing twice for a tenant.
	if err := h.eachCluster(ctx, in.AddCluster); err != nil {
		return nil, err
	}
	var storedKey []byte
	group, groupCtx := errgroup.WithContext(ctx)
	group.Go(func() error { return h.view.EachWork(groupCtx, owner, "", in.AddWork) })
	group.Go(func() (err error) {
		in.Orders, err = h.session.ListOrders(groupCtx, owner)
		return err
	})
	group.Go(func() (err error) {
		in.Policy, err = h.readPolicy(groupCtx, placement)
		return err
	})
	group.Go(func() (err error) {
		in.Decisions, err = h.readDecisions(groupCtx, placement.GetSpec())
		return err
	})
	group.Go(func() (err error) {
		in.Dependencies, err = h.readDependencies(groupCtx, placement, &in.unreadOthers)
		return err
	})
	group.Go(func() (err error) {
		in.Tenant, err = h.readTenant(groupCtx, owner, &in.unreadOthers)
		return err
	})
	group.Go(func() (err error) {
		in.revisions, storedKey, err = h.readRevisions(groupCtx, owner)
		return err
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	if storedKey != nil {
		in.Revisions.DigestKey = storedKey
	}
	if store, mayReadSecrets := in.revisions.(*revision.Store); mayReadSecrets {
		// A new placement that takes over orphaned Works goes on from their rollout, and under its gates.
		backup := &revision.BackupStore{Reader: h.client, Namespace: h.session.NaveNamespace, Owner: owner}
		if err := in.RestoreMemory(ctx, store.History(), backup.Load); err != nil {
			return nil, err
		}
	}
	in.Now = time.Now()
	return in, nil
}

func (h *Hub) eachCluster(ctx context.Context, visit func(*clusterv1.ManagedCluster)) error {
	kind := source.Kind{GroupVersionKind: session.ClusterKind, Resource: view.ResourceClusters}
	err := h.live.Read(ctx, source.Query{Kind: kind, Selector: labels.Everything()}, func(object *unstructured.Unstructured) error {
		// Skip a cluster that cannot be parsed, as the hub does.
		if managed, err := schedule.ConvertManagedCluster(ctx, object); err == nil {
			visit(managed)
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("listing ManagedClusters: %w", err)
	}
	return nil
}

// readWorks reads another placement's Works, by cluster.
func (h *Hub) readWorks(ctx context.Context, owner works.Owner, unread *unreadPlacements) (map[string]works.Parts, error) {
	found := map[string]works.Parts{}
	return found, h.view.EachWork(ctx, owner, "", func(work *workv1.ManifestWork) {
		view.AddPart(found, works.Observe(work, nil))
		unread.add(owner, work)
	})
}

func (h *Hub) readDecisions(ctx context.Context, spec *v1alpha1.PlacementSpec) (decisions plan.Decisions, err error) {
	from := spec.Clusters.DecisionsFrom
	if from == nil {
		return decisions, nil
	}
	// A caller who may read the decisions but not their Placement gets a forecast from the decisions alone.
	if decisions.Placement, err = source.DecidingPlacement(ctx, h.live, h.kinds, from); err != nil && !apierrors.IsForbidden(err) {
		return decisions, err
	}
	decisions.Pages, err = source.Decisions(ctx, h.live, h.kinds, from)
	return decisions, err
}

func (h *Hub) readDependencies(ctx context.Context, placement v1alpha1.Placement, unread *unreadPlacements) (dependencies plan.Dependencies, err error) {
	dependencies.Works = map[works.Owner]map[string]works.Parts{}
	for _, owner := range plan.DependsOn(placement) {
		if dependencies.Works[owner], err = h.readWorks(ctx, owner, unread); err != nil {
			return dependencies, err
		}
	}
	dependencies.Placements = plan.FindDependencies(placement, func(owner works.Owner) v1alpha1.Placement {
		if owner == works.OwnerOf(placement) {
			// A cycle must go through the changed spec, not the stored one.
			return placement
		}
		other, readErr := h.session.GetPlacement(ctx, owner)
		err = cmp.Or(err, client.IgnoreNotFound(readErr))
		return other
	})
	return dependencies, err
}

// readTenant reads what the fleet's administrator has set for a TenantPlacement.
func (h *Hub) readTenant(ctx context.Context, owner works.Owner, unread *unreadPlacements) (tenant plan.Tenant, err error) {
	if owner.Namespace == "" {
		return tenant, nil
	}
	namespace := &corev1.Namespace{}
	if err := h.client.Get(ctx, client.ObjectKey{Name: owner.Namespace}, namespace); err != nil {
		return tenant, fmt.Errorf("reading Namespace %s: %w", owner.Namespace, err)
	}
	tenant = plan.Tenant{Namespace: namespace, HubNamespace: h.session.NaveNamespace}
	var placements v1alpha1.ClusterPlacementList
	if err := h.client.List(ctx, &placements); err != nil {
		return tenant, fmt.Errorf("listing ClusterPlacements: %w", err)
	}
	for _, placement := range placements.Items {
		if !tenancy.GrantsNamespace(&placement, namespace) {
			continue
		}
		grant, err := h.readWorks(ctx, works.OwnerOf(&placement), unread)
		if err != nil {
			return tenant, err
		}
		tenant.Grants = append(tenant.Grants, grant)
	}
	if tenant.Binding, err = tenancy.NewBinding(owner); err != nil {
		return tenant, err
	}
	tenant.Bound, err = h.readWorks(ctx, owner.Binding(), unread)
	return tenant, err
}

// readRevisions returns a placement's revisions and the hub's digest key. A tenant gets the revisions
// with masks and no key, and others who may not read them get neither.
func (h *Hub) readRevisions(ctx context.Context, owner works.Owner) (plan.RevisionStore, []byte, error) {
	var key corev1.Secret
	store, err := readStore(ctx, h.session, owner)
	if err == nil {
		err = client.IgnoreNotFound(h.client.Get(ctx, client.ObjectKey{Namespace: h.session.NaveNamespace, Name: works.DigestKeySecret}, &key))
	}
	if apierrors.IsForbidden(err) {
		masked, err := h.askForRevisions(ctx, owner, err)
		return masked, nil, err
	}
	return store, key.Data[works.DigestKeyField], err
}

// LoadRevisions reads the list of a placement's stored revisions. For a tenant, their Secrets have masks
// for values, which are equal where the values are.
func LoadRevisions(ctx context.Context, s *session.Session, placement v1alpha1.Placement) (stored plan.RevisionStore, err error) {
	owner := works.OwnerOf(placement)
	stored, err = readStore(ctx, s, owner)
	err = s.Ask(owner.Namespace).Instead(err, func(agent *ask.Client) (err error) {
		// Only these have the values that apply has stored for a chart, and only a caller who may write the placement gets them.
		if len(placement.GetSpec().Sources) > 0 {
			if stored, err = agent.RevisionsForPlan(ctx, owner.Name); !apierrors.IsForbidden(err) {
				return err
			}
		}
		stored, err = agent.Revisions(ctx, owner.Name)
		return err
	})
	return stored, err
}

func readStore(ctx context.Context, s *session.Session, owner works.Owner) (*revision.Store, error) {
	hub, err := s.Client()
	if err != nil {
		return nil, err
	}
	store := &revision.Store{Reader: hub, Namespace: s.NaveNamespace, Owner: owner}
	return store, store.Load(ctx)
}
