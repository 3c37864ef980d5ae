package status

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// problem is one thing to look into. It has no placement if it is the clusters' own, and no
// clusters if it is the whole placement's.
type problem struct {
	// Placement is its name, after its namespace and a slash if it has one.
	Placement string `json:"placement,omitempty"`
	view.Cause
	// Next are commands to run, some with a shell comment.
	Next []string `json:"next"`
}

// adviser finds the problems in a scope.
type adviser struct {
	view.Scope
	target         suggest.Target
	agentNamespace string
}

func (a adviser) problems(fleet *view.Fleet) []problem {
	problems := []problem{}
	for i := range fleet.Placements {
		p := &fleet.Placements[i]
		if a.Cluster != "" && a.Name == "" && len(p.Deliveries) == 0 {
			continue
		}
		causes := slices.DeleteFunc(p.Causes(), func(c view.Cause) bool {
			// A silent cluster is told of once, not once for each placement.
			silent := c.State == view.Unreachable && a.Name == "" && !fleet.Hides(view.ResourceClusters)
			braked := p.Confirmation != nil && c.State == view.Removing && p.On(c.Clusters[0]).Kept()
			return mereTurn(c) || silent || braked
		})
		problems = append(problems, a.ofPlacement(p, causes)...)
		for _, cause := range causes {
			problems = append(problems, a.problem(p, cause, a.afterCause(p, cause)...))
		}
	}
	if a.Name == "" {
		problems = append(problems, a.ofClusters(fleet.Clusters)...)
	}
	// What has failed explains what is stalled, so it goes with it.
	rank := func(p problem) view.State {
		if p.State == view.Stalled {
			return view.Degraded
		}
		return p.State
	}
	slices.SortStableFunc(problems, func(a, b problem) int { return rank(a).Compare(rank(b)) })
	return problems
}

// mereTurn reports whether clusters only wait for the rollout, which the placement speaks for.
func mereTurn(c view.Cause) bool {
	return c.State == view.Outdated || c.State == view.Paused || c.State == view.Waiting && slices.Contains([]string{
		v1alpha1.ReasonWaiting, v1alpha1.ReasonAwaitingApproval, v1alpha1.ReasonAwaitingWindow,
	}, c.Reason)
}

// problem spells the next steps of a cause. p is nil if the cause is the clusters' own.
func (a adviser) problem(p *view.Placement, cause view.Cause, next ...suggest.Command) problem {
	x := problem{Cause: cause}
	if p != nil {
		x.Placement = p.Owner().String()
	}
	for _, command := range next {
		x.Next = append(x.Next, a.target.Line(command))
	}
	return x
}

// ofPlacement returns what is wrong with a placement as a whole, unless its causes say the same.
func (a adviser) ofPlacement(p *view.Placement, causes []view.Cause) (problems []problem) {
	add := func(state view.State, reason, message string, next ...suggest.Command) {
		cause := view.Cause{State: state, Reason: reason, Faults: []view.Fault{{Message: message}}}
		problems = append(problems, a.problem(p, cause, next...))
	}
	status := p.Object.GetStatus()
	scheduled := cmp.Or(meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionScheduled), &metav1.Condition{})
	told := slices.ContainsFunc(causes, func(c view.Cause) bool { return c.Reason == p.Reason })
	awaited := slices.IndexFunc(p.Stages, func(s v1alpha1.StageStatus) bool { return s.State == v1alpha1.StageAwaitingApproval })
	switch {
	case p.Reason == v1alpha1.ReasonAwaitingShard:
		add(view.Waiting, p.Reason, p.Message, suggest.Pods(a.agentNamespace, "-L", v1alpha1.LabelShard).Note("start that agent, or change the label"))
		return problems
	case status.ObservedGeneration != p.Object.GetGeneration():
		add(view.Progressing, "", p.Message, suggest.Pods(a.agentNamespace).Note("if this lasts: is the hub agent running?"))
		return problems
	case p.Reason == v1alpha1.ReasonSourceChanged:
		add(view.Progressing, p.Reason, p.Message, suggest.On(p.Owner(), "status", "--wait"))
	case p.Reason == v1alpha1.ReasonDeletionProtected:
		add(view.Stalled, p.Reason, p.Message,
			suggest.On(p.Owner(), "delete").Note("to remove the objects"), suggest.On(p.Owner(), "delete", "--orphan").Note("to leave them running"))
	case p.Reason == v1alpha1.ReasonNothingDelivered:
		add(view.Stalled, p.Reason, p.Message, suggest.Edit(p.Owner()).Note("correct the overrides that omit"))
	case p.Confirmation != nil:
		add(view.Stalled, v1alpha1.ReasonAwaitingConfirmation, p.Confirmation.Message, suggest.On(p.Owner(), "confirm").Note("or undo the change"))
	case p.Reason == v1alpha1.ReasonHalted:
		message := p.Message
		if slices.ContainsFunc(causes, func(c view.Cause) bool { return c.State == view.Degraded }) {
			message = "revision " + p.Revision + " has failed, and goes to no more clusters"
		}
		add(view.Stalled, p.Reason, message, wayBack(p))
	case p.Reason == v1alpha1.ReasonRolledBack:
		add(view.Stalled, p.Reason, p.Message, suggest.On(p.Owner(), "history").Note("then mend the source, which starts a new rollout"))
	case p.Reason == v1alpha1.ReasonRevisionUnavailable:
		add(view.Stalled, p.Reason, p.Message, suggest.Kubectl("get", "resourcequota,rolebinding", "-n", a.agentNamespace).Note("the hub agent must write Secrets there"))
	case p.State == view.Stalled && !told:
		add(view.Stalled, p.Reason, p.Message, suggest.Edit(p.Owner()).Note("or mend its source"))
	case awaited >= 0:
		stage := p.Stages[awaited].Name
		add(view.Waiting, v1alpha1.ReasonAwaitingApproval, fmt.Sprintf("stage %s waits for approval of revision %s", stage, p.Revision), suggest.On(p.Owner(), "approve"))
	case p.Reason == v1alpha1.ReasonAwaitingWindow, p.Reason == v1alpha1.ReasonAwaitingClusters:
		add(view.Waiting, p.Reason, p.Message, suggest.On(p.Owner(), "status", "--watch"))
	}
	if scheduled.Status == metav1.ConditionFalse && p.State != view.Stalled && p.State != view.Removing && a.Cluster == "" {
		add(view.Waiting, scheduled.Reason, scheduled.Message, suggest.On(p.Owner(), "explain"))
	}
	return append(problems, a.ofPauses(p)...)
}

func (a adviser) ofPauses(p *view.Placement) (problems []problem) {
	var clusters []string
	for _, pause := range p.Pauses {
		if pause.Cluster == "" && len(problems) == 0 {
			cause := view.Cause{State: view.Paused, Faults: []view.Fault{{Message: "no cluster is changed, by order " + pause.Order}}}
			problems = append(problems, a.problem(p, cause, suggest.Resume(p.Owner(), "")))
		} else if pause.Cluster != "" && (a.Cluster == "" || a.Cluster == pause.Cluster) {
			clusters = append(clusters, pause.Cluster)
		}
	}
	if clusters = slices.Compact(clusters); len(clusters) > 0 {
		cause := view.Cause{State: view.Paused, Clusters: clusters}
		problems = append(problems, a.problem(p, cause, suggest.Resume(p.Owner(), clusters[0])))
	}
	return problems
}

// wayBack returns the way out of a failed revision.
func wayBack(p *view.Placement) suggest.Command {
	if _, err := p.Previous(); err != nil {
		return suggest.On(p.Owner(), "history").Note("then mend the source, or roll back")
	}
	return suggest.On(p.Owner(), "rollback").Note("or mend the source")
}

func (a adviser) afterCause(p *view.Placement, cause view.Cause) []suggest.Command {
	cluster := suggest.Name(cause.Clusters[0])
	there := func(verb string) suggest.Command { return suggest.On(p.Owner(), verb, "--cluster", cluster) }
	switch {
	case cause.State == view.Removing && cause.Reason == v1alpha1.ReasonUnreachable:
		return []suggest.Command{there("abandon").Note("if it will not return; its objects stay there")}
	case cause.Reason == v1alpha1.ReasonAwaitingDependents, cause.Reason == v1alpha1.ReasonAwaitingHandover:
		return []suggest.Command{suggest.Nave("status", "--cluster", cluster, "-A").Note("for what holds the other placement")}
	case cause.State == view.Unreachable:
		return []suggest.Command{suggest.Nave("status", "--cluster", cluster)}
	case cause.Reason == v1alpha1.ReasonDrifted, cause.Reason == v1alpha1.ReasonFighting:
		return []suggest.Command{there("diff")}
	case cause.Reason == v1alpha1.ReasonRenderFailed, cause.Reason == v1alpha1.ReasonTooLarge:
		return []suggest.Command{suggest.Edit(p.Owner())}
	case cause.State == view.Progressing && cause.Faults[0].Object == "":
		return []suggest.Command{a.checkAgent(cluster)}
	case cause.State == view.Waiting, cause.Faults[0].Object == "" && (cause.State == view.Removing || a.Cluster != ""):
		return []suggest.Command{there("explain")}
	}
	var next []suggest.Command
	if a.Name == "" || a.Cluster == "" {
		next = append(next, there("status"))
	} else if kind, name, ok := strings.Cut(cause.Faults[0].Object, " "); ok {
		next = append(next, describe(kind, name).OnMember(cluster))
	}
	if cause.State != view.Removing && cause.State != view.Drifted && p.State != view.Stalled && p.Unproven() &&
		(cause.Failing() || a.Name != "" && a.Cluster != "") {
		next = append(next, wayBack(p))
	}
	return next
}

// describe takes an object's name after its namespace and a slash, if it has one.
func describe(kind, name string) suggest.Command {
	kind = suggest.Name(strings.ToLower(kind))
	if namespace, name, ok := strings.Cut(name, "/"); ok {
		return suggest.Kubectl("describe", kind, suggest.Name(name), "-n", suggest.Name(namespace))
	}
	return suggest.Kubectl("describe", kind, suggest.Name(name))
}

func (a adviser) checkAgent(cluster string) suggest.Command {
	return suggest.Pods(a.agentNamespace).OnMember(cluster).Note("if this lasts: is its agent running, and can it reach the hub?")
}

func (a adviser) ofClusters(clusters []view.Cluster) (problems []problem) {
	for _, state := range []view.State{view.Unreachable, view.Pending, view.Removing} {
		cause := view.Cause{State: state}
		for _, c := range clusters {
			if c.State == state {
				cause.Clusters, cause.Faults = append(cause.Clusters, c.Name), []view.Fault{{Message: c.Message}}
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
		case state == view.Unreachable && len(cause.Clusters) > max(len(clusters)/2, 1):
			next = append(next, suggest.Pods(a.agentNamespace).Note("with most clusters silent, the hub is the likely fault"))
		case a.Cluster == "":
		case state == view.Unreachable:
			next = []suggest.Command{a.checkAgent(first)}
		default:
			next = []suggest.Command{suggest.Kubectl("describe", "managedcluster", first)}
		}
		problems = append(problems, a.problem(nil, cause, next...))
	}
	return problems
}
