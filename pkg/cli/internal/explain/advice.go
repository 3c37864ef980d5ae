package explain

import (
	"maps"
	"slices"
	"strings"

	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/forecast"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// adviser finds the commands that would move a cluster on.
type adviser struct {
	target    suggest.Target
	owner     works.Owner
	placement v1alpha1.Placement
	// facts is nil if the caller may not read them.
	facts *forecast.Facts
}

func (a *adviser) step(purpose string, command suggest.Command) step {
	return step{purpose, a.target.Line(command)}
}

func (a *adviser) nave(purpose, verb string, flags ...string) step {
	return a.step(purpose, suggest.On(a.owner, verb, flags...))
}

func (a *adviser) edit(purpose string) step { return a.step(purpose, suggest.Edit(a.owner)) }

func (a *adviser) grants() step {
	return a.step("For the fleet's administrator, to find the ClusterPlacement that should put the namespace there", suggest.Kubectl("get", "clusterplacements"))
}

// advise returns what can be done about a cluster. behind is the stage that it waits on, if any.
func (a *adviser) advise(st standing, behind string) []step {
	return append(a.onState(st, behind), a.onChoice(st)...)
}

// onStall returns what would end a stall that no cluster's standing explains.
func (a *adviser) onStall(reason string) []step {
	switch reason {
	case v1alpha1.ReasonDeletionProtected:
		return []step{a.nave("To remove the objects", "delete"), a.nave("To leave them running", "delete", "--orphan")}
	case v1alpha1.ReasonNothingDelivered:
		return []step{a.edit("To correct the overrides that omit")}
	}
	return nil
}

func (a *adviser) onState(st standing, behind string) []step {
	cluster := suggest.Name(st.Cluster)
	abandon := a.nave("If it is gone for good, leaving its objects there", "abandon", "--cluster", cluster)
	switch st.State {
	case "", v1alpha1.ReasonHealthy, stateDue, stateStalled, v1alpha1.ReasonSoaking, v1alpha1.ReasonNothingDelivered:
		return nil
	case stateKept:
		if st.Reason == schedule.ReasonClusterMissing {
			return []step{abandon}
		}
		return nil
	case v1alpha1.ReasonAwaitingApproval:
		return []step{a.nave("To open the stage", "approve", "--stage", behind)}
	case v1alpha1.ReasonAwaitingConfirmation, v1alpha1.ReasonHubRegressed:
		if awaited := a.placement.GetStatus().Confirmation; awaited != nil {
			return []step{a.nave("If that is meant", "confirm", "--token", suggest.Name(awaited.Token))}
		}
		return []step{a.nave("If that is meant", "confirm")}
	case v1alpha1.ReasonPaused:
		return a.onPause(st.Cluster)
	case v1alpha1.ReasonAwaitingWindow:
		return []step{a.edit("To go sooner, change the stage's window")}
	case v1alpha1.ReasonHalted:
		return []step{a.nave("To see the failure", "status"), a.nave("To go back", "rollback")}
	case v1alpha1.ReasonAwaitingClusters, string(v1alpha1.StagePending), rollout.ReasonAwaitingSlot:
		return []step{a.nave("To follow the clusters before it", "status", "--watch")}
	case v1alpha1.ReasonUnreachable:
		if st.Outcome != schedule.Chosen {
			return []step{abandon}
		}
		return []step{a.step("To see since when", suggest.Nave("status", "--cluster", cluster))}
	case v1alpha1.ReasonDependencyNotReady:
		return []step{a.step("To see what else is on the cluster", suggest.Nave("status", "--cluster", cluster))}
	case v1alpha1.ReasonAwaitingDependents, v1alpha1.ReasonAwaitingHandover:
		return []step{a.step("To see what holds the other placement", suggest.Nave("status", "--cluster", cluster, "-A"))}
	case v1alpha1.ReasonNotGranted:
		return []step{a.grants()}
	case v1alpha1.ReasonRenderFailed, v1alpha1.ReasonNotPermitted, v1alpha1.ReasonUnsupported, v1alpha1.ReasonNoSealingKey:
		return []step{a.edit("To change what it asks for")}
	case v1alpha1.ReasonDrifted, v1alpha1.ReasonFighting, v1alpha1.ReasonHeld:
		return []step{a.nave("To see what differs", "diff", "--cluster", cluster)}
	}
	return []step{a.nave("To see its objects", "status", "--cluster", cluster)}
}

func (a *adviser) onPause(cluster string) []step {
	if a.facts == nil {
		return []step{a.nave("To end every pause", "resume", "--all")}
	}
	var steps []step
	pauses := rollout.PausesIn(a.facts.Orders)
	if pauses[""] != "" {
		steps = append(steps, a.nave("To end the pause", "resume"))
	}
	if pauses[cluster] != "" {
		steps = append(steps, a.nave("To end the cluster's pause", "resume", "--cluster", suggest.Name(cluster)))
	}
	return steps
}

func (a *adviser) onChoice(st standing) []step {
	if st.Outcome == schedule.Chosen && st.Reason != schedule.ReasonCELError {
		return nil
	}
	switch st.Reason {
	case schedule.ReasonNotNamed:
		return []step{a.edit("To choose it, add it to clusters.names")}
	case schedule.ReasonLabelMismatch:
		return a.onLabels(st.Cluster)
	case schedule.ReasonCELFalse, schedule.ReasonCELError:
		return []step{a.step("To see what the expression reads", suggest.Kubectl("get", "managedcluster", st.Cluster, "-o", "yaml"))}
	case schedule.ReasonNotAccepted:
		return []step{a.step("To accept it", suggest.Nave("accept", st.Cluster))}
	case schedule.ReasonTainted:
		if slices.ContainsFunc(a.facts.ByName[st.Cluster].Taints, func(t schedule.Taint) bool {
			return strings.HasPrefix(t.Key, "nave.dev/") && t.Effect != clusterv1.TaintEffectPreferNoSelect
		}) {
			return []step{a.step("To let placements come to it", suggest.Nave("uncordon", st.Cluster))}
		}
		return []step{a.edit("To choose it, add to clusters.tolerations")}
	case schedule.ReasonOutranked, schedule.ReasonSpread:
		return []step{a.edit("To choose more, change clusters.count or clusters.spread")}
	case schedule.ReasonNotDecided, schedule.ReasonDecisionUnknown:
		return []step{a.step("To see the decisions", suggest.Kubectl("get", "placementdecisions", "-A"))}
	case schedule.ReasonNotGranted:
		return []step{a.grants()}
	case schedule.ReasonClusterMissing:
		return []step{a.step("To see the clusters that exist", suggest.Kubectl("get", "managedclusters"))}
	default:
		return nil
	}
}

// onLabels offers the labels that a cluster lacks, if those are all that the selector asks for.
func (a *adviser) onLabels(cluster string) []step {
	selector, has := a.placement.GetSpec().Clusters.LabelSelector, a.facts.ByName[cluster].Labels
	if len(selector.MatchExpressions) > 0 {
		return []step{a.edit("To choose it, change its labels or clusters.labelSelector")}
	}
	words := []string{"label", "managedcluster", cluster, "--overwrite"}
	for _, key := range slices.Sorted(maps.Keys(selector.MatchLabels)) {
		if value, found := has[key]; !found || value != selector.MatchLabels[key] {
			words = append(words, key+"="+selector.MatchLabels[key])
		}
	}
	return []step{a.step("To make it match, for every placement", suggest.Kubectl(words...))}
}
