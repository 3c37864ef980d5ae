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

// fate is what becomes of one placement on the drained clusters.
type fate struct {
	// Placement is its name, after its namespace and a slash if it has one.
	Placement string   `json:"placement"`
	Clusters  []string `json:"clusters"`
	Outcome   string   `json:"outcome"`
	// Next is set if it needs a person, and says what they can run.
	Next string `json:"next,omitempty"`

	owner            works.Owner
	awaitsDependents bool
}

// leaving chooses the Works that go, at once or when someone lets them.
func leaving(fates []fate) removal.Filter {
	goes := sets.New[[2]string]()
	for _, f := range fates {
		if f.Outcome == outcomeTolerates {
			continue
		}
		for _, cluster := range f.Clusters {
			goes.Insert([2]string{f.Placement, cluster})
		}
	}
	return func(owner works.Owner, cluster string) bool { return goes.Has([2]string{owner.String(), cluster}) }
}

const outcomeTolerates = "stays, since it tolerates the taint"

func printFates(out *terminal.Printer, fates []fate) {
	rows := [][]any{{"PLACEMENT", "ON", "OUTCOME"}}
	for _, f := range fates {
		row := []any{f.Placement, terminal.Some(f.Clusters), f.Outcome}
		if f.Next != "" {
			row[2] = terminal.Notable(f.Outcome + ": " + f.Next)
		}
		rows = append(rows, row)
	}
	out.Table("", rows)
}

// fates returns those of the placements that are on the clusters. Ahead of the taint it foretells
// the brake; afterwards it goes by what the hub says.
func (d *drain) fates(fleet *view.Fleet, ahead bool) (fates []fate) {
	for i := range fleet.Placements {
		p := &fleet.Placements[i]
		there := slices.DeleteFunc(slices.Clone(p.Deliveries), func(on view.Delivery) bool {
			_, named := slices.BinarySearch(d.names, on.Cluster)
			return !named || len(on.Works) == 0
		})
		// A cluster that it is leaving already is no further loss.
		losing := len(slices.DeleteFunc(slices.Clone(there), func(on view.Delivery) bool { return on.State == view.Removing }))
		first := len(fates)
		for _, on := range there {
			outcome, next := d.foretell(p, on, fleet.Cluster(on.Cluster), ahead && brakes(p, losing))
			j := slices.IndexFunc(fates[first:], func(f fate) bool { return f.Outcome == outcome })
			if j < 0 {
				j, fates = len(fates)-first, append(fates, fate{
					Placement: p.Owner().String(), Outcome: outcome, Next: next,
					owner: p.Owner(), awaitsDependents: on.Reason == v1alpha1.ReasonAwaitingDependents,
				})
			}
			fates[first+j].Clusters = append(fates[first+j].Clusters, on.Cluster)
		}
	}
	inheritNext(fates, fleet)
	return fates
}

// inheritNext has a placement that leaves after a dependent need the person that the dependent needs.
func inheritNext(fates []fate, fleet *view.Fleet) {
	placements := make([]v1alpha1.Placement, len(fleet.Placements))
	for i := range fleet.Placements {
		placements[i] = fleet.Placements[i].Object
	}
	for i, waiting := range fates {
		if !waiting.awaitsDependents || waiting.Next != "" {
			continue
		}
		dependents, clusters := sets.New[works.Owner](), sets.New(waiting.Clusters...)
		for _, dependent := range rollout.DependentsOf(waiting.owner, placements) {
			dependents.Insert(works.OwnerOf(dependent))
		}
		j := slices.IndexFunc(fates, func(f fate) bool {
			// A tenant's placement delays no ClusterPlacement.
			isAwaited := dependents.Has(f.owner) && f.owner.Namespace == waiting.owner.Namespace && f.Outcome != outcomeTolerates
			return isAwaited && f.Next != "" && clusters.HasAny(f.Clusters...)
		})
		if j >= 0 {
			fates[i].Next = fates[j].Next
		}
	}
}

// brakeMemory is how long the hub goes on adding up a placement's removals after the last.
const brakeMemory = time.Hour

// brakes foretells whether the brake holds a placement that is to leave some clusters.
func brakes(p *view.Placement, leaving int) bool {
	rules, err := rollout.Compile(p.Object.GetSpec().Rollout)
	if err != nil {
		return false
	}
	holding, remaining := int(p.Counts.Selected+p.Counts.Removing), int(p.Counts.Selected)-leaving
	if p.Object.GetSpec().Clusters.Count != nil {
		// With a replacement for each, the hub counts both.
		holding += leaving
		remaining += leaving
	}
	earlier := p.Object.GetStatus().Rollout.LostClusters
	isRunning := earlier != nil && (earlier.Last == nil || time.Since(earlier.Last.Time) <= brakeMemory)
	return rules.Brakes(leaving, holding) || isRunning && rules.Brakes(int(earlier.Clusters)-remaining, int(earlier.Clusters))
}

// foretell says what the taint does to one delivery.
func (d *drain) foretell(p *view.Placement, on view.Delivery, cluster *view.Cluster, braked bool) (outcome, next string) {
	owner, spec := p.Owner(), p.Object.GetSpec().Clusters
	paused := slices.IndexFunc(p.Pauses, func(pause view.Pause) bool { return pause.Cluster == "" || pause.Cluster == on.Cluster })
	stays, until := tolerates(spec, cluster)
	line := d.Target.Line
	switch {
	case cluster != nil && cluster.State == view.Unreachable && (on.Works.Leaving() || !stays):
		return "waits for the cluster, which is unreachable", line(suggest.On(owner, "abandon", "--cluster", on.Cluster))
	case on.Works.Leaving():
		return "is leaving: " + on.Message, ""
	case cluster != nil && cluster.State == view.Pending:
		return "stays while the cluster is not accepted", line(suggest.Nave("accept", on.Cluster))
	case stays && until.IsZero() && p.State != view.Removing:
		return outcomeTolerates, line(suggest.Edit(owner))
	case paused >= 0:
		return "is paused", line(suggest.Resume(owner, p.Pauses[paused].Cluster))
	case p.Confirmation != nil && on.State == view.Removing:
		return "is held by the brake", line(suggest.On(owner, "confirm"))
	case p.State == view.Stalled && !slices.Contains(stallsThatRemove, p.Reason):
		return "is stalled (" + p.Reason + ")", line(suggest.On(owner, "status"))
	case on.Reason == v1alpha1.ReasonAwaitingDependents, on.Reason == v1alpha1.ReasonAwaitingHandover:
		return "leaves after another placement: " + on.Message, ""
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
var stallsThatRemove = []string{
	v1alpha1.ReasonHalted, v1alpha1.ReasonRolledBack, v1alpha1.ReasonAwaitingConfirmation, v1alpha1.ReasonRenderFailed, v1alpha1.ReasonTooLarge,
}

// tolerates asks the scheduler whether a placement stays on a cluster in spite of the taint, and
// until when if not for good.
func tolerates(spec v1alpha1.ClusterSelection, cluster *view.Cluster) (stays bool, until time.Time) {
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
