package taint

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/removal"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// placementImpact is what a drain or a freeze does to one placement on some of its clusters.
type placementImpact struct {
	// Placement is its name, after its namespace and a slash if it has one.
	Placement string   `json:"placement"`
	Clusters  []string `json:"clusters"`
	Outcome   string   `json:"outcome"`
	// Next is the command to run, if the placement needs manual action.
	Next string `json:"next,omitempty"`

	owner            works.Owner
	awaitsDependents bool
}

// removalFilter selects the Works that the drain removes, at once or after manual action.
func removalFilter(impacts []placementImpact) removal.Filter {
	type delivery struct{ placement, cluster string }
	removed := sets.New[delivery]()
	for _, f := range impacts {
		if f.Outcome == outcomeTolerates {
			continue
		}
		for _, cluster := range f.Clusters {
			removed.Insert(delivery{f.Placement, cluster})
		}
	}
	return func(owner works.Owner, cluster string) bool { return removed.Has(delivery{owner.String(), cluster}) }
}

const outcomeTolerates = "stays, since it tolerates the taint"

func printImpacts(out *terminal.Printer, impacts []placementImpact) {
	rows := [][]any{{"PLACEMENT", "ON", "OUTCOME"}}
	for _, f := range impacts {
		row := []any{f.Placement, terminal.Some(f.Clusters), f.Outcome}
		if f.Next != "" {
			row[2] = terminal.Notable(f.Outcome + ": " + f.Next)
		}
		rows = append(rows, row)
	}
	out.Table("", rows)
}

// impacts returns the impact on each placement that is on the clusters. Before the taint is set it
// predicts the brake; afterwards it relies on the hub's status.
func (d *drainOptions) impacts(fleet *view.Fleet, beforeTaint bool) (impacts []placementImpact) {
	for i := range fleet.Placements {
		p := &fleet.Placements[i]
		deliveries := slices.DeleteFunc(slices.Clone(p.Deliveries), func(delivery view.Delivery) bool {
			_, named := slices.BinarySearch(d.names, delivery.Cluster)
			return !named || len(delivery.Works) == 0
		})
		// A cluster that the placement is already being removed from does not count toward the brake again.
		losing := len(slices.DeleteFunc(slices.Clone(deliveries), func(delivery view.Delivery) bool { return delivery.State == view.Removing }))
		first := len(impacts)
		for _, delivery := range deliveries {
			outcome, next := d.predictOutcome(p, delivery, fleet.Cluster(delivery.Cluster), beforeTaint && wouldBrake(p, losing))
			j := slices.IndexFunc(impacts[first:], func(f placementImpact) bool { return f.Outcome == outcome })
			if j < 0 {
				j = len(impacts) - first
				impacts = append(impacts, placementImpact{
					Placement: p.Owner().String(), Outcome: outcome, Next: next,
					owner: p.Owner(), awaitsDependents: delivery.Reason == v1alpha1.ReasonAwaitingDependents,
				})
			}
			impacts[first+j].Clusters = append(impacts[first+j].Clusters, delivery.Cluster)
		}
	}
	inheritNext(impacts, fleet)
	return impacts
}

// inheritNext copies a dependent's manual action to the placements that wait for that dependent to be removed.
func inheritNext(impacts []placementImpact, fleet *view.Fleet) {
	placements := make([]v1alpha1.Placement, len(fleet.Placements))
	for i := range fleet.Placements {
		placements[i] = fleet.Placements[i].Object
	}
	for i, waiting := range impacts {
		if !waiting.awaitsDependents || waiting.Next != "" {
			continue
		}
		dependents, clusters := sets.New[works.Owner](), sets.New(waiting.Clusters...)
		for _, dependent := range rollout.DependentsOf(waiting.owner, placements) {
			dependents.Insert(works.OwnerOf(dependent))
		}
		j := slices.IndexFunc(impacts, func(f placementImpact) bool {
			// A TenantPlacement never delays the removal of a ClusterPlacement.
			isAwaited := dependents.Has(f.owner) && f.owner.Namespace == waiting.owner.Namespace && f.Outcome != outcomeTolerates
			return isAwaited && f.Next != "" && clusters.HasAny(f.Clusters...)
		})
		if j >= 0 {
			impacts[i].Next = impacts[j].Next
		}
	}
}

// isBraked reports whether a placement waits for a confirmation that is about neither its gates nor an empty stage.
func isBraked(p *view.Placement) bool {
	isAboutStage := slices.ContainsFunc(p.Waits, func(wait v1alpha1.Wait) bool {
		return wait.Reason == v1alpha1.ReasonAwaitingConfirmation && wait.Stage != ""
	})
	return p.Confirmation != nil && !v1alpha1.IsGatesToken(p.Confirmation.Token) && !isAboutStage
}

func isFrozen(cluster *view.Cluster) bool {
	return cluster != nil && slices.ContainsFunc(cluster.Scheduling.Taints, func(t schedule.Taint) bool { return t.Key == frozen.Key })
}

// emptiedStages returns the stages that a drain leaves without clusters, if later revisions will then need a confirmation to pass them.
func (d *drainOptions) emptiedStages(p *view.Placement, fleet *view.Fleet) (emptied []string) {
	spec := p.Object.GetSpec().Clusters
	left := map[string]int32{}
	for _, stage := range p.Stages {
		left[stage.Name] = stage.Clusters
	}
	for _, delivery := range p.Deliveries {
		_, isNamed := slices.BinarySearch(d.names, delivery.Cluster)
		if stays, until := toleratesDrain(spec, fleet.Cluster(delivery.Cluster)); isNamed && delivery.State != view.Removing && (!stays || !until.IsZero()) {
			left[delivery.Stage]--
		}
	}
	settings := v1alpha1.RolloutInForce(p.Object).Stages
	for i, stage := range p.Stages {
		mayBeEmpty := slices.ContainsFunc(settings, func(s v1alpha1.Stage) bool {
			return s.Name == stage.Name && s.MinReachable != nil && s.MinReachable.String() == "0"
		})
		guardsLater := slices.ContainsFunc(p.Stages[i+1:], func(later v1alpha1.StageStatus) bool { return left[later.Name] > 0 })
		if stage.Clusters > 0 && left[stage.Name] == 0 && guardsLater && !mayBeEmpty {
			emptied = append(emptied, stage.Name)
		}
	}
	return emptied
}

// brakeWindow is how long after a removal the hub still adds it to the next one.
const brakeWindow = time.Hour

// wouldBrake predicts whether the brake stops the removal of a placement from a number of clusters.
func wouldBrake(p *view.Placement, leaving int) bool {
	rules, err := rollout.Compile(v1alpha1.RolloutInForce(p.Object))
	if err != nil {
		return false
	}
	current, remaining := int(p.Counts.Selected+p.Counts.Removing), int(p.Counts.Selected)-leaving
	if p.Object.GetSpec().Clusters.Count != nil {
		// Each cluster gets a replacement first, and the hub counts both.
		current += leaving
		remaining += leaving
	}
	earlier := p.Object.GetStatus().Rollout.LostClusters
	isRunning := earlier != nil && (earlier.Last == nil || time.Since(earlier.Last.Time) <= brakeWindow)
	return rules.NeedsConfirmation(leaving, current) || isRunning && rules.NeedsConfirmation(int(earlier.Clusters)-remaining, int(earlier.Clusters))
}

// predictOutcome says what the taint does to one delivery.
func (d *drainOptions) predictOutcome(p *view.Placement, delivery view.Delivery, cluster *view.Cluster, braked bool) (outcome, next string) {
	owner, spec := p.Owner(), p.Object.GetSpec().Clusters
	paused := slices.IndexFunc(p.Pauses, func(pause view.Pause) bool { return pause.Cluster == "" || pause.Cluster == delivery.Cluster })
	stays, until := toleratesDrain(spec, cluster)
	line := d.Target.Line
	isUnreachable := cluster != nil && cluster.State == view.Unreachable
	switch {
	case isUnreachable && (delivery.Works.IsDeleted() || !stays):
		return "waits for the cluster, which is unreachable", line(suggest.On(owner, "abandon", "--cluster", delivery.Cluster))
	case delivery.Works.IsDeleted():
		return "is leaving: " + delivery.Message, ""
	case cluster != nil && cluster.State == view.Pending:
		return "stays while the cluster is not accepted", line(suggest.Nave("accept", delivery.Cluster))
	case stays && until.IsZero() && p.State != view.Removing:
		return outcomeTolerates, line(suggest.Edit(owner))
	case isFrozen(cluster):
		return "stays while the cluster is frozen", line(suggest.Nave("unfreeze", delivery.Cluster))
	case paused >= 0:
		return "is paused", line(suggest.Resume(owner, p.Pauses[paused].Cluster))
	case isBraked(p) && delivery.State == view.Removing:
		return "is held by the brake", line(suggest.On(owner, "confirm"))
	case p.State == view.Stalled && !slices.Contains(stallsThatRemove, p.Reason):
		return "is stalled (" + p.Reason + ")", line(suggest.On(owner, "status"))
	case delivery.Reason == v1alpha1.ReasonAwaitingDependents, delivery.Reason == v1alpha1.ReasonAwaitingHandover:
		return "leaves after another placement: " + delivery.Message, ""
	case stays:
		return "leaves when its toleration ends, at " + until.UTC().Format(time.RFC3339), ""
	case braked:
		return "will be held by the brake", line(suggest.On(owner, "confirm"))
	case spec.Count != nil:
		return "leaves once its replacement is healthy, or at once if it has none", ""
	}
	return "leaves", ""
}

// stallsThatRemove are the stalls under which the hub still takes a placement off a cluster.
var stallsThatRemove = append([]string{
	v1alpha1.ReasonHalted, v1alpha1.ReasonRolledBack, v1alpha1.ReasonAwaitingConfirmation, v1alpha1.ReasonRenderFailed, v1alpha1.ReasonTooLarge,
}, view.SourceStalls...)

// toleratesDrain asks the scheduler whether a placement stays on a cluster despite the taint. until
// is zero if the toleration does not expire.
func toleratesDrain(spec v1alpha1.ClusterSelection, cluster *view.Cluster) (stays bool, until time.Time) {
	now := time.Now()
	taint := schedule.Taint{Key: drained.Key, Effect: drained.Effect, Added: now}
	if cluster != nil {
		if i := slices.IndexFunc(cluster.Scheduling.Taints, func(t schedule.Taint) bool { return t.Key == drained.Key }); i >= 0 {
			taint = cluster.Scheduling.Taints[i]
		}
	}
	const name = "drained"
	result, err := schedule.Decide(schedule.Input{
		Spec:     v1alpha1.ClusterSelection{Names: []string{name}, Tolerations: spec.Tolerations},
		Clusters: []*schedule.Cluster{{Name: name, Accepted: true, Taints: []schedule.Taint{taint}}},
		Placed:   map[string]schedule.Presence{name: {}}, Now: now,
	})
	if err != nil || len(result.Chosen) == 0 {
		return false, time.Time{}
	}
	return true, result.RecheckAt
}
