package placement

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/retention"
	"github.com/nave-fleet/nave/pkg/hub/internal/workstore"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Edits and deletions that are made together reach the hub one by one.
const (
	// dependentSettle is how long a removal waits to see whether a dependent is deleted too.
	dependentSettle = 3 * time.Second
	// dropSettle is how long dropping an object waits to see whether another placement is given it.
	dropSettle = 2 * time.Second
	// longestPeerWait bounds how long dropping an object waits for the hub to read another
	// placement's edit, which may claim that object. It outlasts a change of another shard's leader.
	longestPeerWait = 30 * time.Second
)

// guardRemovals amends the steps that take objects off a cluster for the sake of other
// placements, and says which clusters wait. Dependents leave first, and what another placement's
// waiting revision wants is retained.
func (p *pass) guardRemovals(ctx context.Context, steps []rollout.Step) ([]rollout.Step, map[string]*works.Blocked) {
	in := retention.Input{
		Steps: steps, Works: p.existing, Wanted: map[string]map[string]works.Wanted{},
		Stable: p.memory.Stable, Agents: p.clusters.Agents, Pauses: p.pauses,
	}
	for name, state := range p.desired {
		in.Wanted[name] = state.Wanted
	}
	drops := retention.Drops(in)
	isDropping := func(step rollout.Step) bool { return drops[step.Cluster].Pending && step.Action != retention.Retain }
	if !slices.ContainsFunc(steps, isDropping) {
		p.droppingSince = time.Time{}
	} else if p.droppingSince.IsZero() {
		p.droppingSince = time.Now()
	}
	// Following comes before reading, so that no change falls between the two.
	p.tracker.followPlacements(p.owner, len(drops) > 0 || p.unread)
	if len(drops) == 0 {
		_ = p.followPeers(ctx, nil) // There is nothing to wait for.
		return steps, nil
	}

	isLeaving := slices.ContainsFunc(steps, func(step rollout.Step) bool { return step.Action == rollout.Remove })
	peers, err := p.readPeers(ctx, drops, isLeaving)
	if err != nil {
		stall := p.stallOn(v1alpha1.ReasonSourceUnreadable, fmt.Errorf("checking what other placements need: %w", err))
		return withhold(steps, isDropping, stall)
	}
	settle := time.Until(p.droppingSince.Add(dependentSettle))
	if settle > 0 && len(peers.dependents) > 0 {
		p.wake(settle)
	}
	steps, waiting := rollout.AwaitDependents(steps, peers.dependents, settle > 0)
	in.Steps = steps
	amended := retention.Amend(in, drops, peers.successors)
	p.retained = amended.Lists
	maps.Copy(amended.Waiting, waiting)
	if reason := p.awaitPeerEdits(peers, isLeaving); reason != nil {
		amended.Steps, waiting = withhold(amended.Steps, isDropping, reason)
		maps.Copy(amended.Waiting, waiting)
	}
	return amended.Steps, amended.Waiting
}

// awaitPeerEdits says why objects are not to be dropped just yet, or returns nil. The edit that gives
// them to another placement may come second, and a member prunes within moments.
func (p *pass) awaitPeerEdits(found peers, isLeaving bool) *works.Blocked {
	since, reason := p.droppingSince, v1alpha1.ReasonRemoving
	current := p.revisions.History().Current()
	if !isLeaving {
		reason = v1alpha1.ReasonProgressing
		if current.Time.Before(since) {
			// A revision waits once, and not again for each cluster that it reaches.
			since = current.Time
		}
	}
	var wait time.Duration
	switch {
	case found.hasUnreadEdit:
		wait = time.Until(p.droppingSince.Add(longestPeerWait))
	case found.exist && (isLeaving || !current.Rollback):
		wait = time.Until(since.Add(dropSettle))
	}
	if wait <= 0 {
		return nil
	}
	p.wake(wait)
	return &works.Blocked{Reason: reason, Message: "waiting a moment to see whether another placement takes over the objects that this one drops"}
}

// withhold leaves out the steps that match, and gives their clusters a reason.
func withhold(steps []rollout.Step, matches func(rollout.Step) bool, reason *works.Blocked) ([]rollout.Step, map[string]*works.Blocked) {
	var allowed []rollout.Step
	waiting := map[string]*works.Blocked{}
	for _, step := range steps {
		if matches(step) {
			waiting[step.Cluster] = reason
		} else {
			allowed = append(allowed, step)
		}
	}
	return allowed, waiting
}

// peers are the other placements that have a say in a removal.
type peers struct {
	dependents []rollout.Dependent
	successors []retention.Successor
	// exist is true if there is any other placement, and hasUnreadEdit if the latest edit of one is not in its status yet.
	exist, hasUnreadEdit bool
}

func (p *pass) readPeers(ctx context.Context, drops map[string]retention.Drop, isLeaving bool) (found peers, err error) {
	placements, err := p.listPeers(ctx)
	if err != nil {
		return found, err
	}
	var dependents, waiting []v1alpha1.Placement
	if isLeaving {
		dependents = rollout.DependentsOf(p.owner, placements)
	}
	for _, placement := range placements {
		if works.OwnerOf(placement) == p.owner || placement.GetDeletionTimestamp() != nil {
			continue
		}
		found.exist = true
		found.hasUnreadEdit = found.hasUnreadEdit || rollout.HasUnreadEdit(placement)
		if hasWaitingRevision(placement.GetStatus()) {
			waiting = append(waiting, placement)
		}
	}
	if err := p.followPeers(ctx, slices.Concat(dependents, waiting)); err != nil {
		return found, err
	}

	for _, placement := range dependents {
		owner := works.OwnerOf(placement)
		dependent := rollout.Dependent{Name: owner.String(), Works: p.store.Of(owner), Deleted: placement.GetDeletionTimestamp() != nil}
		decided, err := p.schedulePeer(ctx, placement, dependent.Works)
		if err != nil {
			return found, err
		}
		dependent.Leaving = rollout.ClustersLeft(decided)
		found.dependents = append(found.dependents, dependent)
	}
	for _, placement := range waiting {
		successor, err := p.readSuccessor(ctx, placement, drops)
		if err != nil {
			return found, err
		}
		found.successors = append(found.successors, successor)
	}
	return found, nil
}

// hasWaitingRevision reports whether a placement's current revision may be missing from some of
// its clusters. While a placement is stalled, its status counts any Work as updated.
func hasWaitingRevision(status *v1alpha1.PlacementStatus) bool {
	return status.Revision != "" && (status.Clusters.Updated < status.Clusters.Selected || status.Rollout.Stable != status.Revision)
}

// listPeers returns the ClusterPlacements and, for a tenant, those of its namespace, by name. A
// tenant's placement thus never delays a ClusterPlacement or another tenant. They are the cache's own.
func (p *pass) listPeers(ctx context.Context) ([]v1alpha1.Placement, error) {
	var shared v1alpha1.ClusterPlacementList
	var tenants v1alpha1.TenantPlacementList
	if err := p.client.List(ctx, &shared, client.UnsafeDisableDeepCopy); err != nil && !meta.IsNoMatchError(err) {
		return nil, fmt.Errorf("listing ClusterPlacements: %w", err)
	}
	if p.owner.Namespace != "" {
		if err := p.client.List(ctx, &tenants, client.InNamespace(p.owner.Namespace), client.UnsafeDisableDeepCopy); err != nil {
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

// followPeers has the Works of these placements, and no other peer's, known and wake this one.
func (p *pass) followPeers(ctx context.Context, placements []v1alpha1.Placement) error {
	var owners []works.Owner
	for _, placement := range placements {
		owners = append(owners, works.OwnerOf(placement))
	}
	p.tracker.followOthers(p.owner, workstore.Peers, owners)
	return p.store.Follow(ctx, p.owner, workstore.Peers, owners...)
}

// schedulePeer decides where another placement goes, as its own pass would.
func (p *pass) schedulePeer(ctx context.Context, placement v1alpha1.Placement, existing map[string]works.Parts) (*schedule.Result, error) {
	in := schedule.Input{
		Placement: works.OwnerOf(placement).String(), Spec: placement.GetSpec().Clusters,
		Clusters: p.clusters.Clusters, Placed: works.Placed(existing), Now: time.Now(),
	}
	if from := in.Spec.DecisionsFrom; from != nil {
		kinds, err := p.watcher.Kinds()
		if err != nil {
			return nil, err
		}
		if in.DecidedBy, err = source.DecidingPlacement(ctx, p.sourceReader, kinds, from); err != nil {
			return nil, err
		}
		if in.Decisions, err = source.Decisions(ctx, p.sourceReader, kinds, from); err != nil {
			return nil, err
		}
	}
	if decided, err := schedule.Decide(in); err == nil {
		return decided, nil
	}
	// A placement with an invalid spec stays where it is, and goes on there once that is fixed.
	staying := &schedule.Result{}
	for cluster := range in.Placed {
		if known := p.clusters.ByName[cluster]; known != nil {
			staying.Chosen = append(staying.Chosen, known)
		}
	}
	return staying, nil
}

// readSuccessor finds what a placement's current revision wants on the clusters that drop objects.
func (p *pass) readSuccessor(ctx context.Context, placement v1alpha1.Placement, drops map[string]retention.Drop) (retention.Successor, error) {
	owner, current := works.OwnerOf(placement), placement.GetStatus().Revision
	successor := retention.Successor{Name: owner.String(), Works: p.store.Of(owner)}
	decided, err := p.schedulePeer(ctx, placement, successor.Works)
	if err != nil {
		return successor, err
	}
	shared := slices.DeleteFunc(decided.Chosen, func(cluster *schedule.Cluster) bool {
		_, drops := drops[cluster.Name]
		return !drops
	})
	if len(shared) == 0 {
		return successor, nil
	}
	successor.Wants, err = p.identities.Objects(ctx, owner, current, shared, func(ctx context.Context) (*render.Content, error) {
		store := &revision.Store{Reader: p.live, Namespace: p.namespace, Owner: owner}
		if err := store.Load(ctx); err != nil {
			return nil, err
		}
		return store.Content(ctx, current)
	})
	return successor, err
}
