package status

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/advice"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/plan"
)

// problem is one entry in the list of problems. Placement is empty for a problem of the clusters
// themselves, and Clusters is empty for a problem of the whole placement.
type problem struct {
	// Placement is its name, after its namespace and a slash if it has one.
	Placement string `json:"placement,omitempty"`
	view.Cause
	// Stage, Revision and Until are set for a wait of the rollout, where it has them.
	Stage    string    `json:"stage,omitempty"`
	Revision string    `json:"revision,omitempty"`
	Until    time.Time `json:"until,omitzero"`
	// Next are commands to run, some with a shell comment.
	Next []string `json:"next"`
}

// advisor finds the problems in a scope.
type advisor struct {
	view.Scope
	target         suggest.Target
	agentNamespace string
}

func (a advisor) findProblems(fleet *view.Fleet) []problem {
	problems := []problem{}
	for i := range fleet.Placements {
		p := &fleet.Placements[i]
		if a.Cluster != "" && a.Name == "" && len(p.Deliveries) == 0 {
			continue
		}
		causes := slices.DeleteFunc(p.Causes(), func(c view.Cause) bool {
			// Report an unreachable cluster once, not once for each placement.
			silent := c.State == view.Unreachable && a.Name == "" && !fleet.IsHidden(view.ResourceClusters)
			braked := p.Confirmation != nil && c.State == view.Removing && p.DeliveryTo(c.Clusters[0]).IsRemovalPending()
			return isWaitingForRollout(c) || c.Reason == v1alpha1.ReasonFrozen || silent || braked
		})
		problems = append(problems, a.placementProblems(p, causes)...)
		for _, cause := range causes {
			problems = append(problems, a.newProblem(p, cause, a.nextCommands(p, cause)...))
		}
		// Otherwise a frozen cluster is reported once, not once for each placement.
		if a.Name != "" || fleet.IsHidden(view.ResourceClusters) {
			problems = append(problems, a.frozenProblems(p, fleet)...)
		}
	}
	if a.Name == "" {
		problems = append(problems, a.clusterProblems(fleet.Clusters)...)
	}
	// Rank a stall with the failures, so that it is printed next to the failure that caused it.
	rank := func(p problem) view.State {
		if p.State == view.Stalled {
			return view.Degraded
		}
		return p.State
	}
	slices.SortStableFunc(problems, func(a, b problem) int { return rank(a).Compare(rank(b)) })
	return problems
}

// isWaitingForRollout reports whether the clusters only wait for the rollout. The placement's own entry covers that.
func isWaitingForRollout(c view.Cause) bool {
	awaitsFirstDelivery := c.State == view.Waiting && slices.Contains(rolloutWaits, c.Reason)
	awaitsUpdate := c.State == view.Outdated && c.Reason != v1alpha1.ReasonAheadOfStage && c.Reason != v1alpha1.ReasonRendering
	return awaitsUpdate || c.State == view.Paused || awaitsFirstDelivery
}

// rolloutWaits are the reasons for which the planner has a cluster wait that are not specific to that cluster.
var rolloutWaits = []string{
	v1alpha1.ReasonWaiting, v1alpha1.ReasonAwaitingApproval, v1alpha1.ReasonAwaitingWindow, v1alpha1.ReasonAwaitingClusters,
	v1alpha1.ReasonAwaitingConfirmation, v1alpha1.ReasonSoaking, v1alpha1.ReasonHalted, string(v1alpha1.StagePending),
	plan.ReasonDue, plan.ReasonAwaitingSlot, plan.ReasonStalled, v1alpha1.ReasonChecking,
}

// newProblem pairs a cause with its next commands. p is nil for a problem of the clusters themselves.
func (a advisor) newProblem(p *view.Placement, cause view.Cause, next ...suggest.Command) problem {
	x := problem{Cause: cause}
	if p != nil {
		x.Placement = p.Owner().String()
	}
	for _, command := range next {
		x.Next = append(x.Next, a.target.Line(command))
	}
	return x
}

// placementProblems returns what is wrong with a placement as a whole, unless its causes say the same.
func (a advisor) placementProblems(p *view.Placement, causes []view.Cause) (problems []problem) {
	add := func(state view.State, reason, message string, next ...suggest.Command) {
		cause := view.Cause{State: state, Reason: reason, Faults: []view.Fault{{Message: message}}}
		problems = append(problems, a.newProblem(p, cause, next...))
	}
	status := p.Object.GetStatus()
	scheduled := cmp.Or(meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionScheduled), &metav1.Condition{})
	isCovered := slices.ContainsFunc(causes, func(c view.Cause) bool { return c.Reason == p.Reason })
	isWait := p.Reason == v1alpha1.ReasonHalted || p.Reason == v1alpha1.ReasonAwaitingConfirmation
	switch {
	case p.Reason == v1alpha1.ReasonAwaitingShard:
		add(view.Waiting, p.Reason, p.Message, suggest.Pods(a.agentNamespace, "-L", v1alpha1.LabelShard).WithComment("start that agent, or change the label"))
		return problems
	case status.ObservedGeneration != p.Object.GetGeneration():
		add(view.Progressing, "", p.Message, suggest.Pods(a.agentNamespace).WithComment("if this lasts: is the hub agent running?"))
		return problems
	case p.Reason == v1alpha1.ReasonSourceChanged, p.Reason == v1alpha1.ReasonFetching:
		add(view.Progressing, p.Reason, p.Message, suggest.On(p.Owner(), "status", "--wait"))
	case p.Reason == v1alpha1.ReasonDeletionProtected:
		add(view.Stalled, p.Reason, p.Message,
			suggest.On(p.Owner(), "delete").WithComment("to remove the objects"), suggest.On(p.Owner(), "delete", "--orphan").WithComment("to leave them running"))
	case p.Reason == v1alpha1.ReasonNothingDelivered:
		add(view.Stalled, p.Reason, p.Message, suggest.Edit(p.Owner()).WithComment("correct the overrides that omit"))
	case p.Reason == v1alpha1.ReasonPolicyMissing:
		add(view.Stalled, p.Reason, p.Message, advice.Commands(advice.ForMissingPolicy(p))...)
	case p.Reason == v1alpha1.ReasonFetchFailed, p.Reason == v1alpha1.ReasonVerificationFailed:
		add(view.Stalled, p.Reason, p.Message, advice.Commands(advice.ForFetchFailure(p))...)
	case p.Reason == v1alpha1.ReasonRolledBack:
		add(view.Stalled, p.Reason, p.Message, suggest.On(p.Owner(), "history").WithComment("then fix the source, which starts a new rollout"))
	case p.Reason == v1alpha1.ReasonRevisionUnavailable:
		add(view.Stalled, p.Reason, p.Message, suggest.Kubectl("get", "resourcequota,rolebinding", "-n", a.agentNamespace).WithComment("the hub agent must write Secrets there"))
	case p.State == view.Stalled && !isCovered && !isWait:
		add(view.Stalled, p.Reason, p.Message, suggest.Edit(p.Owner()).WithComment("or fix its source"))
	}
	problems = append(problems, a.waitProblems(p, causes)...)
	isStalledOrRemoving := p.State == view.Stalled || p.State == view.Removing
	if scheduled.Status == metav1.ConditionFalse && !isStalledOrRemoving && a.Cluster == "" {
		add(view.Waiting, scheduled.Reason, scheduled.Message, suggest.On(p.Owner(), "explain"))
	}
	return append(problems, a.pauseProblems(p)...)
}

func (a advisor) nextCommands(p *view.Placement, cause view.Cause) []suggest.Command {
	cluster := suggest.Name(cause.Clusters[0])
	onCluster := func(verb string) suggest.Command { return suggest.On(p.Owner(), verb, "--cluster", cluster) }
	switch {
	case cause.State == view.Removing && cause.Reason == v1alpha1.ReasonUnreachable:
		return []suggest.Command{onCluster("abandon").WithComment("if it will not return; its objects stay there")}
	case cause.Reason == v1alpha1.ReasonAwaitingDependents, cause.Reason == v1alpha1.ReasonAwaitingHandover:
		return []suggest.Command{suggest.Nave("status", "--cluster", cluster, "-A").WithComment("for what blocks the other placement")}
	case cause.State == view.Unreachable:
		return []suggest.Command{suggest.Nave("status", "--cluster", cluster)}
	case cause.State == view.Held:
		return holdCommands(cause, onCluster("status"))
	case cause.Reason == v1alpha1.ReasonAheadOfStage:
		d := p.DeliveryTo(cause.Clusters[0])
		return advice.Commands(advice.ForAheadOfStage(p, d.Stage, d.Revision))
	case cause.Reason == v1alpha1.ReasonDependencyNotReady:
		return []suggest.Command{suggest.Nave("status", "--cluster", cluster, "-A").WithComment("for the placement that it waits for")}
	case cause.Reason == v1alpha1.ReasonDrifted, cause.Reason == v1alpha1.ReasonFighting:
		return []suggest.Command{onCluster("diff")}
	case cause.Reason == v1alpha1.ReasonRendering:
		return advice.Commands(advice.ForRendering(cause.Clusters[0]))
	case cause.Reason == v1alpha1.ReasonRenderFailed && len(p.Sources) > 0:
		return advice.Commands(advice.ForRenderFailure(p.Owner(), p.Object.GetSpec(), cause.Clusters[0]))
	case cause.Reason == v1alpha1.ReasonRenderFailed, cause.Reason == v1alpha1.ReasonTooLarge:
		return []suggest.Command{suggest.Edit(p.Owner())}
	case cause.State == view.Progressing && cause.Faults[0].Object == "":
		return []suggest.Command{a.checkAgentCommand(cluster)}
	case cause.State == view.Waiting, cause.Faults[0].Object == "" && (cause.State == view.Removing || a.Cluster != ""):
		return []suggest.Command{onCluster("explain")}
	}
	var next []suggest.Command
	if a.Name == "" || a.Cluster == "" {
		next = append(next, onCluster("status"))
	} else if object := cause.Faults[0].Object; object != "" {
		next = append(next, advice.OnObject(cluster, "describe", object))
	}
	isSingleDelivery := a.Name != "" && a.Cluster != ""
	// The entry of a halt has these commands already.
	if !advice.IsHalted(p) && (cause.IsFailing() || isSingleDelivery) {
		next = append(next, advice.Commands(slices.Concat(advice.RollbackFor(p, cause), advice.Retry(p, cause)))...)
	}
	return next
}

// holdCommands returns the commands that end the holds on a cause's first cluster, or else the one that lists its objects.
func holdCommands(cause view.Cause, listObjects suggest.Command) (next []suggest.Command) {
	for _, fault := range cause.Faults[:min(len(cause.Faults), maxFaults)] {
		next = append(next, advice.Commands(advice.ForHold(cause.Clusters[0], fault.Object))...)
	}
	if len(next) == 0 {
		return []suggest.Command{listObjects}
	}
	return next
}

func (a advisor) checkAgentCommand(cluster string) suggest.Command {
	return suggest.Pods(a.agentNamespace).OnMember(cluster).WithComment("if this lasts: is its agent running, and can it reach the hub?")
}

func (a advisor) clusterProblems(clusters []view.Cluster) (problems []problem) {
	for _, state := range []view.State{view.Unreachable, view.Pending, view.Removing, view.Frozen} {
		cause := view.Cause{State: state}
		for _, c := range clusters {
			if c.State == state {
				cause.Clusters = append(cause.Clusters, c.Name)
				cause.Faults = []view.Fault{{Message: c.Message}}
			}
		}
		if len(cause.Clusters) == 0 {
			continue
		}
		first := suggest.Name(cause.Clusters[0])
		next := []suggest.Command{suggest.Nave("status", "--cluster", first)}
		switch {
		case state == view.Pending:
			next = []suggest.Command{suggest.Nave("accept", first)}
		case state == view.Frozen:
			next = []suggest.Command{advice.Unfreeze(first).Command}
		case state == view.Unreachable && len(cause.Clusters) > max(len(clusters)/2, 1):
			next = append(next, suggest.Pods(a.agentNamespace).WithComment("most clusters are unreachable, so the hub is the likely cause"))
		case a.Cluster == "":
		case state == view.Unreachable:
			next = []suggest.Command{a.checkAgentCommand(first)}
		default:
			next = []suggest.Command{suggest.Kubectl("describe", "managedcluster", first)}
		}
		problems = append(problems, a.newProblem(nil, cause, next...))
	}
	return problems
}
