package status

import (
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/advice"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// waitProblems returns an entry for each wait of a rollout, except a pause. causes are those that have entries of their own.
func (a advisor) waitProblems(p *view.Placement, causes []view.Cause) (problems []problem) {
	if p.Confirmation != nil {
		problems = append(problems, a.confirmationProblem(p))
	}
	namesFailures := slices.ContainsFunc(causes, func(c view.Cause) bool { return c.State == view.Degraded })
	for _, wait := range advice.Waits(p) {
		if wait.Reason == v1alpha1.ReasonPaused || wait.Reason == v1alpha1.ReasonAwaitingConfirmation || !a.concernsScope(p, wait) {
			continue
		}
		// The hub's message would repeat the failure.
		if stage := view.StageNamed(p.Object.GetStatus(), wait.Stage); wait.Reason == v1alpha1.ReasonHalted && namesFailures && (stage == nil || stage.Failed > 0) {
			wait.Message = "revision " + view.RevisionNamed(p.Object.GetStatus(), wait.Revision).String() + " has failed, and goes to no more clusters"
		}
		cause := view.Cause{State: stateForWait(wait.Reason), Reason: wait.Reason, Faults: []view.Fault{{Message: wait.Message}}}
		x := a.newProblem(p, cause, advice.Commands(advice.ForWait(p, wait))...)
		x.Stage = wait.Stage
		x.Revision = wait.Revision
		if wait.Until != nil {
			x.Until = wait.Until.UTC()
		}
		problems = append(problems, x)
	}
	return problems
}

// concernsScope reports whether a wait can delay the clusters that are shown. That of a later stage cannot.
func (a advisor) concernsScope(p *view.Placement, wait v1alpha1.Wait) bool {
	d := p.DeliveryTo(a.Cluster)
	if d == nil || d.Stage == "" || wait.Reason == v1alpha1.ReasonHalted {
		return true
	}
	position := func(name string) int {
		return slices.IndexFunc(p.Stages, func(stage v1alpha1.StageStatus) bool { return stage.Name == name })
	}
	return position(wait.Stage) <= position(d.Stage)
}

func stateForWait(reason string) view.State {
	switch reason {
	case v1alpha1.ReasonHalted:
		return view.Stalled
	case v1alpha1.ReasonSoaking, v1alpha1.ReasonChecking:
		return view.Progressing
	case advice.ReasonStageBehind:
		return view.Outdated
	}
	return view.Waiting
}

func (a advisor) confirmationProblem(p *view.Placement) problem {
	var wait v1alpha1.Wait
	if i := slices.IndexFunc(p.Waits, func(wait v1alpha1.Wait) bool { return wait.Reason == v1alpha1.ReasonAwaitingConfirmation }); i >= 0 {
		wait = p.Waits[i]
	}
	comment := "or undo the change"
	if wait.Stage != "" {
		comment = "or give the stage a cluster"
	}
	if strings.HasPrefix(p.Confirmation.Token, v1alpha1.GatesTokenPrefix) {
		comment = "as someone who may approve; " + comment
	}
	cause := view.Cause{State: view.Stalled, Reason: v1alpha1.ReasonAwaitingConfirmation, Faults: []view.Fault{{Message: p.Confirmation.Message}}}
	x := a.newProblem(p, cause, suggest.On(p.Owner(), "confirm").WithComment(comment))
	x.Stage = wait.Stage
	x.Revision = wait.Revision
	return x
}

func (a advisor) pauseProblems(p *view.Placement) (problems []problem) {
	var message string
	var clusters []string
	// A caller who may not read orders has only the wait.
	if i := slices.IndexFunc(p.Waits, func(wait v1alpha1.Wait) bool { return wait.Reason == v1alpha1.ReasonPaused }); i >= 0 {
		message = p.Waits[i].Message
	}
	for _, pause := range slices.Backward(p.Pauses) {
		if pause.Cluster == "" {
			message = "no cluster is changed, by order " + pause.Order
		} else if a.Cluster == "" || a.Cluster == pause.Cluster {
			clusters = append(clusters, pause.Cluster)
		}
	}
	if message != "" {
		cause := view.Cause{State: view.Paused, Faults: []view.Fault{{Message: message}}}
		problems = append(problems, a.newProblem(p, cause, suggest.Resume(p.Owner(), "")))
	}
	if clusters = slices.Compact(slices.Sorted(slices.Values(clusters))); len(clusters) > 0 {
		cause := view.Cause{State: view.Paused, Clusters: clusters}
		problems = append(problems, a.newProblem(p, cause, suggest.Resume(p.Owner(), clusters[0])))
	}
	return problems
}

// frozenProblems returns an entry for a placement's frozen clusters, whatever state its objects have there.
func (a advisor) frozenProblems(p *view.Placement, fleet *view.Fleet) []problem {
	cause := view.Cause{State: view.Paused, Reason: v1alpha1.ReasonFrozen}
	for _, d := range p.Deliveries {
		if cluster := fleet.Cluster(d.Cluster); d.Reason == v1alpha1.ReasonFrozen || (cluster != nil && cluster.State == view.Frozen) {
			cause.Clusters = append(cause.Clusters, d.Cluster)
		}
	}
	if len(cause.Clusters) == 0 {
		return nil
	}
	return []problem{a.newProblem(p, cause, advice.Unfreeze(cause.Clusters[0]).Command)}
}
