package explain

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/advice"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// advisor chooses the commands that would unblock a cluster.
type advisor struct {
	target    suggest.Target
	owner     works.Owner
	placement v1alpha1.Placement
	// summary is the placement as its stored status describes it.
	summary *view.Placement
	// snapshot is nil if the caller may not read the fleet.
	snapshot *plan.Snapshot
}

func (a *advisor) step(purpose string, command suggest.Command) step {
	return step{purpose, a.target.Line(command)}
}

func (a *advisor) steps(advised ...advice.Step) (steps []step) {
	for _, s := range advised {
		steps = append(steps, a.step(s.Title(), s.Command))
	}
	return steps
}

func (a *advisor) naveStep(purpose, verb string, flags ...string) step {
	return a.step(purpose, suggest.On(a.owner, verb, flags...))
}

func (a *advisor) editStep(purpose string) step { return a.step(purpose, suggest.Edit(a.owner)) }

func (a *advisor) grantStep() step {
	return a.step("For the fleet's administrator, to find the ClusterPlacement that should put the namespace there", suggest.Kubectl("get", "clusterplacements"))
}

// nextSteps returns what the user can do about a cluster. behind is the stage that it waits for, if any.
func (a *advisor) nextSteps(entry clusterEntry, behind string) []step {
	return append(a.stepsForState(entry, behind), a.stepsForSelection(entry)...)
}

// stepsForStall returns what would end a stall that is not specific to any cluster.
func (a *advisor) stepsForStall(reason string) []step {
	switch reason {
	case v1alpha1.ReasonDeletionProtected:
		return []step{a.naveStep("To remove the objects", "delete"), a.naveStep("To leave them running", "delete", "--orphan")}
	case v1alpha1.ReasonNothingDelivered:
		return []step{a.editStep("To correct the overrides that omit")}
	case v1alpha1.ReasonPolicyMissing:
		return a.steps(advice.ForMissingPolicy(a.summary)...)
	case v1alpha1.ReasonFetchFailed, v1alpha1.ReasonVerificationFailed:
		return a.steps(advice.ForFetchFailure(a.summary)...)
	}
	return nil
}

func (a *advisor) stepsForState(entry clusterEntry, behind string) []step {
	cluster := suggest.Name(entry.Cluster)
	abandon := a.naveStep("If it is gone for good, leaving its objects there", "abandon", "--cluster", cluster)
	switch entry.State {
	case "", v1alpha1.ReasonHealthy, plan.ReasonDue, plan.ReasonStalled, v1alpha1.ReasonNothingDelivered:
		return nil
	case stateKept:
		if entry.Reason == schedule.ReasonClusterMissing {
			return []step{abandon}
		}
		return nil
	case v1alpha1.ReasonAwaitingApproval, v1alpha1.ReasonAwaitingWindow, v1alpha1.ReasonSoaking, v1alpha1.ReasonHalted:
		for _, wait := range a.summary.Waits {
			if wait.Reason == entry.State && (wait.Stage == behind || wait.Stage == "" || behind == "") {
				return a.stepsForWait(wait)
			}
		}
		// The hub has yet to write the wait into the status.
		return []step{a.naveStep("To follow the rollout", "status", "--watch")}
	case v1alpha1.ReasonChecking:
		return a.stepsForChecks(cmp.Or(behind, entry.Stage))
	case v1alpha1.ReasonAwaitingConfirmation, v1alpha1.ReasonHubRegressed:
		return a.stepsForConfirmation()
	case v1alpha1.ReasonPaused:
		return a.stepsForPause(entry.Cluster)
	case v1alpha1.ReasonFrozen:
		return a.steps(advice.Unfreeze(entry.Cluster))
	case v1alpha1.ReasonAheadOfStage:
		return a.steps(advice.ForAheadOfStage(a.summary, entry.Stage, entry.Revision)...)
	case v1alpha1.ReasonAwaitingClusters, string(v1alpha1.StagePending), plan.ReasonAwaitingSlot:
		return []step{a.naveStep("To follow the clusters before it", "status", "--watch")}
	case v1alpha1.ReasonUnreachable:
		if entry.Outcome != schedule.Chosen {
			return []step{abandon}
		}
		return []step{a.step("To see since when", suggest.Nave("status", "--cluster", cluster))}
	case v1alpha1.ReasonDependencyNotReady:
		return []step{a.step("To see what else is on the cluster", suggest.Nave("status", "--cluster", cluster))}
	case v1alpha1.ReasonAwaitingDependents, v1alpha1.ReasonAwaitingHandover:
		return []step{a.step("To see what blocks the other placement", suggest.Nave("status", "--cluster", cluster, "-A"))}
	case v1alpha1.ReasonNotGranted:
		return []step{a.grantStep()}
	case v1alpha1.ReasonRendering:
		return a.steps(advice.ForRendering(entry.Cluster)...)
	case v1alpha1.ReasonRenderFailed:
		return a.steps(advice.ForRenderFailure(a.owner, a.placement.GetSpec(), entry.Cluster)...)
	case v1alpha1.ReasonNotPermitted, v1alpha1.ReasonUnsupported, v1alpha1.ReasonNoSealingKey:
		return []step{a.editStep("To change what it asks for")}
	case v1alpha1.ReasonDrifted, v1alpha1.ReasonFighting:
		return []step{a.naveStep("To see what differs", "diff", "--cluster", cluster)}
	}
	steps := []step{a.naveStep("To see its objects", "status", "--cluster", cluster)}
	cause := view.Cause{State: view.Degraded, Reason: entry.State, Faults: view.FaultsIn(entry.Message), Clusters: []string{entry.Cluster}}
	if entry.State == v1alpha1.ReasonHeld && len(cause.Faults) > 0 {
		return append(a.steps(advice.ForHold(entry.Cluster, cause.Faults[0].Object)...), steps...)
	}
	return append(steps, a.steps(advice.Retry(a.summary, cause)...)...)
}

func (a *advisor) stepsForWait(wait v1alpha1.Wait) []step {
	steps := a.steps(advice.ForWait(a.summary, wait)...)
	switch wait.Reason {
	case v1alpha1.ReasonAwaitingConfirmation:
		return a.stepsForConfirmation()
	case v1alpha1.ReasonPaused:
		return []step{a.naveStep("To end the pause", "resume")}
	case v1alpha1.ReasonHalted:
		return append([]step{a.naveStep("To see the failure", "status")}, steps...)
	case v1alpha1.ReasonAwaitingClusters:
		// The advice is to run this command.
		return nil
	}
	return steps
}

func (a *advisor) stepsForChecks(stage string) []step {
	for _, wait := range advice.Waits(a.summary) {
		if wait.Reason == v1alpha1.ReasonChecking && wait.Stage == stage {
			return a.stepsForWait(wait)
		}
	}
	return []step{a.naveStep("To follow the checks", "status", "--watch")}
}

func (a *advisor) stepsForConfirmation() []step {
	if awaited := a.summary.Confirmation; awaited != nil {
		return []step{a.naveStep("If that is meant", "confirm", "--token", suggest.Name(awaited.Token))}
	}
	return []step{a.naveStep("If that is meant", "confirm")}
}

func (a *advisor) stepsForPause(cluster string) []step {
	if a.snapshot == nil {
		return []step{a.naveStep("To end every pause", "resume", "--all")}
	}
	var steps []step
	pauses := rollout.PausesIn(a.snapshot.Orders)
	if pauses[""] != "" {
		steps = append(steps, a.naveStep("To end the pause", "resume"))
	}
	if pauses[cluster] != "" {
		steps = append(steps, a.naveStep("To end the cluster's pause", "resume", "--cluster", suggest.Name(cluster)))
	}
	return steps
}

func (a *advisor) stepsForSelection(entry clusterEntry) []step {
	if entry.Outcome == schedule.Chosen && entry.Reason != schedule.ReasonCELError {
		return nil
	}
	switch entry.Reason {
	case schedule.ReasonNotNamed:
		return []step{a.editStep("To choose it, add it to clusters.names")}
	case schedule.ReasonLabelMismatch:
		return a.stepsForLabels(entry.Cluster)
	case schedule.ReasonCELFalse, schedule.ReasonCELError:
		return []step{a.step("To see what the expression reads", suggest.Kubectl("get", "managedcluster", entry.Cluster, "-o", "yaml"))}
	case schedule.ReasonNotAccepted:
		return []step{a.step("To accept it", suggest.Nave("accept", entry.Cluster))}
	case schedule.ReasonTainted:
		taints := a.snapshot.Fleet.ByName[entry.Cluster].Taints
		if slices.ContainsFunc(taints, func(t schedule.Taint) bool { return t.Key == v1alpha1.TaintFrozen }) {
			return a.steps(advice.Unfreeze(entry.Cluster))
		}
		if slices.ContainsFunc(taints, func(t schedule.Taint) bool {
			return strings.HasPrefix(t.Key, "nave.dev/") && t.Key != v1alpha1.TaintHub && t.Effect != clusterv1.TaintEffectPreferNoSelect
		}) {
			return []step{a.step("To let placements come to it", suggest.Nave("uncordon", entry.Cluster))}
		}
		if a.snapshot.Fleet.ByName[entry.Cluster].IsHub() && a.placement.GetNamespace() != "" {
			return nil
		}
		return []step{a.editStep("To choose it, add to clusters.tolerations")}
	case schedule.ReasonOutranked, schedule.ReasonSpread:
		return []step{a.editStep("To choose more, change clusters.count or clusters.spread")}
	case schedule.ReasonNotDecided, schedule.ReasonDecisionUnknown:
		return []step{a.step("To see the decisions", suggest.Kubectl("get", "placementdecisions", "-A"))}
	case schedule.ReasonNotGranted:
		return []step{a.grantStep()}
	case schedule.ReasonClusterMissing:
		return []step{a.step("To see the clusters that exist", suggest.Kubectl("get", "managedclusters"))}
	default:
		return nil
	}
}

// stepsForLabels suggests the labels that a cluster lacks, if the selector has only matchLabels.
func (a *advisor) stepsForLabels(cluster string) []step {
	selector, has := a.placement.GetSpec().Clusters.LabelSelector, a.snapshot.Fleet.ByName[cluster].Labels
	if len(selector.MatchExpressions) > 0 {
		return []step{a.editStep("To choose it, change its labels or clusters.labelSelector")}
	}
	words := []string{"label", "managedcluster", cluster, "--overwrite"}
	for _, key := range slices.Sorted(maps.Keys(selector.MatchLabels)) {
		if value, found := has[key]; !found || value != selector.MatchLabels[key] {
			words = append(words, key+"="+selector.MatchLabels[key])
		}
	}
	return []step{a.step("To make it match, for every placement", suggest.Kubectl(words...))}
}
