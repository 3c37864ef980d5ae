package placement

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/retention"
	"github.com/nave-fleet/nave/pkg/hub/internal/workstore"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// gatherPeers answers the planner's query about the other placements.
func (r *reconciler) gatherPeers(ctx context.Context, s *plan.Snapshot, query *plan.PeerQuery) *plan.Peers {
	// Following comes before reading, so that no change falls between the two.
	r.tracker.followPlacements(s.Owner(), true)
	peers, err := r.readPeers(ctx, s, query)
	if err != nil {
		return &plan.Peers{Failure: unreadable(fmt.Errorf("checking what other placements need: %w", err))}
	}
	return peers
}

func (r *reconciler) readPeers(ctx context.Context, s *plan.Snapshot, query *plan.PeerQuery) (*plan.Peers, error) {
	placements, err := r.listPeers(ctx, s.Owner().Namespace)
	if err != nil {
		return nil, err
	}
	peers := &plan.Peers{}
	var dependents, waiting []v1alpha1.Placement
	if query.NeedsDependents {
		dependents = rollout.DependentsOf(s.Owner(), placements)
	}
	for _, placement := range placements {
		if works.OwnerOf(placement) == s.Owner() || placement.GetDeletionTimestamp() != nil {
			continue
		}
		peers.Exist = true
		peers.HasUnreadEdit = peers.HasUnreadEdit || rollout.HasUnreadEdit(placement)
		if hasWaitingRevision(placement.GetStatus()) {
			waiting = append(waiting, placement)
		}
	}
	if err := r.followPeers(ctx, s.Owner(), slices.Concat(dependents, waiting)); err != nil {
		return nil, err
	}

	snapshotOf := func(placement v1alpha1.Placement) *plan.Snapshot {
		return &plan.Snapshot{Placement: placement, Fleet: s.Fleet, Works: r.works.Of(works.OwnerOf(placement)), Now: s.Now}
	}
	for _, placement := range dependents {
		peer := snapshotOf(placement)
		selected, err := r.schedulePeer(ctx, peer)
		if err != nil {
			return nil, err
		}
		peers.Dependents = append(peers.Dependents, rollout.Dependent{
			Name: peer.Owner().String(), Works: peer.Works, Deleted: placement.GetDeletionTimestamp() != nil, Leaving: rollout.DeselectedClusters(selected),
		})
	}
	for _, placement := range waiting {
		successor, err := r.readSuccessor(ctx, snapshotOf(placement), query)
		if errors.Is(err, errRendering) {
			peers.HasUnreadEdit = true
		} else if err != nil {
			return nil, err
		}
		peers.Successors = append(peers.Successors, successor)
	}
	return peers, nil
}

// hasWaitingRevision reports whether some of a placement's clusters may lack the revision that they are to end on.
// While no revision is rolled out, its status counts any Work as updated.
func hasWaitingRevision(status *v1alpha1.PlacementStatus) bool {
	return status.Revision != "" && (status.Clusters.Updated < status.Clusters.Selected || !retention.IsAtRest(status))
}

// listPeers returns the ClusterPlacements and those of a namespace, which may be "", by name. A tenant's
// placement thus never delays a ClusterPlacement or another tenant. They are the cache's own.
func (r *reconciler) listPeers(ctx context.Context, namespace string) ([]v1alpha1.Placement, error) {
	var shared v1alpha1.ClusterPlacementList
	var tenants v1alpha1.TenantPlacementList
	if err := r.client.List(ctx, &shared, client.UnsafeDisableDeepCopy); err != nil && !meta.IsNoMatchError(err) {
		return nil, fmt.Errorf("listing ClusterPlacements: %w", err)
	}
	if namespace != "" {
		if err := r.client.List(ctx, &tenants, client.InNamespace(namespace), client.UnsafeDisableDeepCopy); err != nil {
			return nil, fmt.Errorf("listing TenantPlacements: %w", err)
		}
	}
	placements := make([]v1alpha1.Placement, 0, len(shared.Items)+len(tenants.Items))
	for i := range shared.Items {
		placements = append(placements, &shared.Items[i])
	}
	for i := range tenants.Items {
		placements = append(placements, &tenants.Items[i])
	}
	slices.SortFunc(placements, func(a, b v1alpha1.Placement) int {
		return strings.Compare(works.OwnerOf(a).String(), works.OwnerOf(b).String())
	})
	return placements, nil
}

// followPeers has the Works of these placements, and no other peer's, known and wake a placement.
func (r *reconciler) followPeers(ctx context.Context, owner works.Owner, peers []v1alpha1.Placement) error {
	var others []works.Owner
	for _, placement := range peers {
		others = append(others, works.OwnerOf(placement))
	}
	r.tracker.followOthers(owner, workstore.Peers, others)
	return r.works.Follow(ctx, owner, workstore.Peers, others...)
}

// schedulePeer decides where another placement goes, as its own pass would.
func (r *reconciler) schedulePeer(ctx context.Context, peer *plan.Snapshot) (*schedule.Result, error) {
	if peer.Placement.GetSpec().Clusters.DecisionsFrom != nil {
		kinds, err := r.watcher.Kinds()
		if err != nil {
			return nil, err
		}
		if peer.Decisions, err = readDecisions(ctx, r.sourceReader, kinds, peer.Placement); err != nil {
			return nil, err
		}
	}
	if selected, err := plan.Schedule(peer, nil); err == nil {
		return selected, nil
	}
	// A placement with an invalid spec stays where it is, and goes on there once that is fixed.
	staying := &schedule.Result{}
	for cluster := range works.Placed(peer.Works) {
		if known := peer.Fleet.ByName[cluster]; known != nil {
			staying.Chosen = append(staying.Chosen, known)
		}
	}
	return staying, nil
}

// readSuccessor finds what another placement's waiting revisions want on the clusters of a query.
func (r *reconciler) readSuccessor(ctx context.Context, peer *plan.Snapshot, query *plan.PeerQuery) (retention.Successor, error) {
	successor := retention.Successor{Name: peer.Owner().String(), Works: peer.Works}
	selected, err := r.schedulePeer(ctx, peer)
	if err != nil {
		return successor, err
	}
	shared := slices.DeleteFunc(selected.Chosen, func(cluster *schedule.Cluster) bool { return !query.Clusters.Has(cluster.Name) })
	if len(shared) == 0 {
		return successor, nil
	}
	r.peerObjects.KeepOnly(peer.Owner(), retention.InFlight(peer.Placement.GetStatus()))
	store := &revision.Store{Reader: r.live, Namespace: r.namespace, Owner: peer.Owner()}
	successor.Wants = map[string][]retention.Objects{}
	if len(peer.Placement.GetSpec().Sources) > 0 {
		return successor, r.readWantsWithCharts(ctx, peer, store, shared, successor.Wants)
	}
	for name, clusters := range retention.Destinations(peer.Placement, shared) {
		wants, err := r.peerObjects.Objects(ctx, peer.Owner(), name, clusters, func(ctx context.Context) (*render.Content, error) {
			if err := store.Load(ctx); err != nil {
				return nil, err
			}
			return store.Content(ctx, name)
		})
		if err != nil {
			return successor, err
		}
		for cluster, objects := range wants {
			successor.Wants[cluster] = append(successor.Wants[cluster], objects)
		}
	}
	return successor, nil
}

// errRendering says that some of what a peer wants is not known yet.
var errRendering = errors.New("its charts are being rendered")

// readWantsWithCharts adds to wants what a peer's waiting revisions hold on some clusters. Unlike
// other objects, those of charts change within a revision, so they are read each time.
func (r *reconciler) readWantsWithCharts(
	ctx context.Context, peer *plan.Snapshot, store *revision.Store, clusters []*schedule.Cluster, wants map[string][]retention.Objects,
) (err error) {
	if err := store.Load(ctx); err != nil {
		return err
	}
	peer.Revisions.History = store.History()
	if peer.Charts.State, err = r.chartStore(peer.Owner()).Load(ctx); err != nil {
		return err
	}
	var rendering error
	for name, clusters := range retention.Destinations(peer.Placement, clusters) {
		content, err := store.Content(ctx, name)
		if err != nil {
			return err
		}
		for cluster, objects := range plan.ObjectsOf(peer, name, content, clusters) {
			if objects == nil {
				rendering = errRendering
			}
			wants[cluster] = append(wants[cluster], objects)
		}
	}
	return rendering
}
