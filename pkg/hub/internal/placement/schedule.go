package placement

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/desired"
	"github.com/nave-fleet/nave/pkg/hub/internal/watcher"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

type decision struct {
	*schedule.Result
	key decisionKey
	// undelivered holds the clusters that are kept from a first delivery, if replicas are divided.
	undelivered sets.Set[string]
}

// decisions are an Open Cluster Management Placement, if it exists, and its pages.
type decisions struct {
	placement *clusterv1beta1.Placement
	pages     []clusterv1beta1.PlacementDecision
}

type decisionKey struct {
	generation     int64
	fleet, choices int
	// holders and answered count Works that bear on the shares of divided replicas.
	holders, answered int
}

// decide brings the choice of clusters up to date.
func (p *pass) decide(ctx context.Context) *works.Blocked {
	spec := p.placement.GetSpec()
	if spec.Clusters.DecisionsFrom == nil {
		p.choices.close()
	} else if stall := p.choices.refresh(ctx, p, watcher.SpecAndStatus, p.readDecisions); stall != nil {
		return stall
	}
	key := decisionKey{generation: p.placement.GetGeneration(), fleet: p.clusters.Version, choices: p.choices.version}
	if usesCEL(spec) {
		key.fleet = p.clusters.Resources
	}
	// What each cluster should have is worked out again only with a new decision.
	var undelivered sets.Set[string]
	if spec.Replicas != nil {
		if err := p.readOrders(ctx); err != nil {
			return p.stallOn(v1alpha1.ReasonSourceUnreadable, err)
		}
		key.holders, key.answered = countWorks(p.existing)
		undelivered = desired.Undelivered(p.clusters.Clusters, p.existing, p.obstacles())
	}
	isCurrent := p.decision.Result != nil && p.decision.key == key && p.decision.undelivered.Equal(undelivered)
	if !isCurrent || !p.decision.stands(p.existing) {
		result, err := schedule.Decide(schedule.Input{
			Placement: p.owner.String(), Spec: spec.Clusters, Clusters: p.clusters.Clusters,
			Decisions: p.choices.value.pages, DecidedBy: p.choices.value.placement,
			Placed: works.Placed(p.existing), Granted: p.terms.Granted, Now: time.Now(),
		})
		if p.decision = (decision{Result: result, key: key, undelivered: undelivered}); err != nil {
			return invalid(err)
		}
		// Only explain needs these, and they would be kept for every placement and cluster.
		result.Verdicts = nil
	}
	if at := p.decision.RecheckAt; !at.IsZero() {
		p.wake(time.Until(at))
	}
	return nil
}

// countWorks returns how many clusters have the placement, and how many of those have ever answered.
func countWorks(existing map[string]works.Parts) (holders, answered int) {
	for _, parts := range existing {
		if parts.Leaving() {
			continue
		}
		holders++
		if parts.Answered() {
			answered++
		}
	}
	return holders, answered
}

func (p *pass) obstacles() desired.Obstacles {
	obstacles := desired.Obstacles{Status: p.placement.GetStatus(), Failures: p.failures, Pauses: p.pauses}
	for _, reference := range p.placement.GetSpec().DependsOn {
		obstacles.Dependencies = append(obstacles.Dependencies, p.store.Of(rollout.Referred(p.owner, reference)))
	}
	return obstacles
}

// stands reports whether a decision holds whatever the Works' health: it has not expired,
// and no cluster but the chosen has or had Works.
func (d decision) stands(existing map[string]works.Parts) bool {
	if !d.RecheckAt.IsZero() && !time.Now().Before(d.RecheckAt) || len(d.Keep)+len(d.Remove)+len(d.Release) > 0 {
		return false
	}
	held := 0
	for _, cluster := range d.Chosen {
		if existing[cluster.Name] != nil {
			held++
		}
	}
	return held == len(existing)
}

func (p *pass) readDecisions(ctx context.Context, reader source.Reader, kinds *source.Kinds) (decisions, error) {
	from := p.placement.GetSpec().Clusters.DecisionsFrom
	placement, err := source.DecidingPlacement(ctx, reader, kinds, from)
	if err != nil {
		return decisions{}, err
	}
	pages, err := source.Decisions(ctx, reader, kinds, from)
	return decisions{placement: placement, pages: pages}, err
}

// usesCEL reports whether a placement can read a cluster's capacity or allocatable.
func usesCEL(spec *v1alpha1.PlacementSpec) bool {
	return spec.Clusters.CEL != "" ||
		slices.ContainsFunc(spec.Clusters.Prefer, func(p v1alpha1.Preference) bool { return p.CEL != "" }) ||
		slices.ContainsFunc(spec.Overrides, func(o v1alpha1.Override) bool { return o.Clusters != nil && o.Clusters.CEL != "" }) ||
		slices.ContainsFunc(spec.Rollout.Stages, func(s v1alpha1.Stage) bool { return s.Clusters.CEL != "" }) ||
		spec.Replicas != nil && slices.ContainsFunc(spec.Replicas.Weights, func(w v1alpha1.ReplicaWeight) bool { return w.Clusters.CEL != "" })
}
