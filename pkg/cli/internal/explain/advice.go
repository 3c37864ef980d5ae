package explain

import (
	"maps"
	"slices"
	"strings"

	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/forecast"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// adviser finds the commands that would move a cluster on. They quote only values that the API
// server has validated as names or labels.
type adviser struct {
	owner     works.Owner
	placement v1alpha1.Placement
	// facts is nil if the caller may not read them.
	facts *forecast.Facts
}

var grants = step{"For the fleet's administrator, to find the ClusterPlacement that should put the namespace there", "kubectl get clusterplacements"}

func (a *adviser) nave(purpose, verb string, flags ...string) step {
	return step{purpose, session.Line(verb, a.owner, flags...)}
}

func (a *adviser) edit(purpose string) step {
	return step{purpose, session.EditLine(a.owner)}
}

// advise returns what can be done about a cluster. behind is the stage that it waits on, if any.
func (a *adviser) advise(st standing, behind string) []step {
	return append(a.onState(st, behind), a.onChoice(st)...)
}

func (a *adviser) onState(st standing, behind string) []step {
	there := "--cluster " + terminal.Word(st.Cluster)
	abandon := a.nave("If it is gone for good, leaving its objects there", "abandon", there)
	switch st.State {
	case "", v1alpha1.ReasonHealthy, stateDue, stateStalled, v1alpha1.ReasonSoaking:
		return nil
	case stateKept:
		if st.Reason == schedule.ReasonClusterMissing {
			return []step{abandon}
		}
		return nil
	case v1alpha1.ReasonAwaitingApproval:
		return []step{a.nave("To open the stage", "approve", "--stage "+behind)}
	case v1alpha1.ReasonAwaitingConfirmation, v1alpha1.ReasonHubRegressed:
		if awaited := a.placement.GetStatus().Confirmation; awaited != nil {
			return []step{a.nave("If that is meant", "confirm", "--token "+terminal.Word(awaited.Token))}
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
		return []step{{"To see since when", "kubectl nave status " + there}}
	case v1alpha1.ReasonDependencyNotReady:
		return []step{{"To see what else is on the cluster", "kubectl nave status " + there}}
	case v1alpha1.ReasonNotGranted:
		return []step{grants}
	case v1alpha1.ReasonRenderFailed, v1alpha1.ReasonNotPermitted, v1alpha1.ReasonUnsupported, v1alpha1.ReasonNoSealingKey:
		return []step{a.edit("To change what it asks for")}
	case v1alpha1.ReasonDrifted, v1alpha1.ReasonFighting, v1alpha1.ReasonHeld:
		return []step{a.nave("To see what differs", "diff", there)}
	}
	return []step{a.nave("To see its objects", "status", there)}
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
		steps = append(steps, a.nave("To end the cluster's pause", "resume", "--cluster "+terminal.Word(cluster)))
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
		return []step{{"To see what the expression reads", "kubectl get managedcluster " + st.Cluster + " -o yaml"}}
	case schedule.ReasonNotAccepted:
		return []step{{"To accept it", "kubectl nave accept " + st.Cluster}}
	case schedule.ReasonTainted:
		if slices.ContainsFunc(a.facts.ByName[st.Cluster].Taints, func(t schedule.Taint) bool {
			return strings.HasPrefix(t.Key, "nave.dev/") && t.Effect != clusterv1.TaintEffectPreferNoSelect
		}) {
			return []step{{"To let placements come to it", "kubectl nave uncordon " + st.Cluster}}
		}
		return []step{a.edit("To choose it, add to clusters.tolerations")}
	case schedule.ReasonOutranked, schedule.ReasonSpread:
		return []step{a.edit("To choose more, change clusters.count or clusters.spread")}
	case schedule.ReasonNotDecided, schedule.ReasonDecisionUnknown:
		return []step{{"To see the decisions", "kubectl get placementdecisions -A"}}
	case schedule.ReasonNotGranted:
		return []step{grants}
	case schedule.ReasonClusterMissing:
		return []step{{"To see the clusters that exist", "kubectl get managedclusters"}}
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
	command := "kubectl label managedcluster " + cluster + " --overwrite"
	for _, key := range slices.Sorted(maps.Keys(selector.MatchLabels)) {
		if value, found := has[key]; !found || value != selector.MatchLabels[key] {
			command += " " + key + "=" + selector.MatchLabels[key]
		}
	}
	return []step{{"To make it match, for every placement", command}}
}
