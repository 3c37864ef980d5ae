package dashboard

import (
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/advice"
	"github.com/nave-fleet/nave/pkg/cli/internal/order"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// maxResumes bounds the commands that end a placement's pauses.
const maxResumes = 5

// suggestion is a command line to copy into a POSIX shell.
type suggestion struct {
	Purpose string `json:"purpose"`
	Command string `json:"command"`
	// Stage is the one whose wait it ends, if any.
	Stage string `json:"stage,omitempty"`
	// Order is set if the page can do the same itself.
	Order *order.Request `json:"order,omitempty"`
}

// advisor chooses the commands that the page offers.
type advisor struct{ target suggest.Target }

func (a advisor) newSuggestion(purpose string, command suggest.Command) suggestion {
	s := suggestion{Purpose: purpose, Command: a.target.Line(command)}
	if request, isOrder := order.RequestFor(command); isOrder {
		s.Order = &request
	}
	return s
}

func (a advisor) suggestions(stage string, steps ...advice.Step) (suggestions []suggestion) {
	for _, s := range steps {
		next := a.newSuggestion(s.Title(), s.Command)
		next.Stage = stage
		suggestions = append(suggestions, next)
	}
	return suggestions
}

// placementCommand expects each flag as one "--flag=value" word, so that a value from a status cannot be parsed as a flag.
func (a advisor) placementCommand(owner works.Owner, purpose, verb string, flags ...string) suggestion {
	return a.newSuggestion(purpose, suggest.On(owner, verb, flags...))
}

// nextOrders returns the commands that would unblock a placement.
func (a advisor) nextOrders(p *view.Placement) []suggestion {
	var next []suggestion
	switch p.Reason {
	case v1alpha1.ReasonDeletionProtected:
		return []suggestion{a.placementCommand(p.Owner(), "Remove its objects", "delete"), a.placementCommand(p.Owner(), "Leave them running", "delete", "--orphan")}
	case v1alpha1.ReasonNothingDelivered:
		next = append(next, a.newSuggestion("Correct the overrides that omit", suggest.Edit(p.Owner())))
	case v1alpha1.ReasonPolicyMissing:
		next = a.suggestions("", advice.ForMissingPolicy(p)...)
	case v1alpha1.ReasonFetchFailed, v1alpha1.ReasonVerificationFailed:
		next = a.suggestions("", advice.ForFetchFailure(p)...)
	}
	if p.Confirmation != nil {
		next = append(next, a.placementCommand(p.Owner(), "If that is meant, confirm it", "confirm", "--token="+p.Confirmation.Token))
	}
	for _, wait := range advice.Waits(p) {
		next = append(next, a.suggestions(wait.Stage, advice.ForWait(p, wait)...)...)
	}
	for _, pause := range p.Pauses[:min(len(p.Pauses), maxResumes)] {
		if pause.Cluster == "" {
			next = append(next, a.placementCommand(p.Owner(), "End the pause", "resume"))
		} else {
			next = append(next, a.placementCommand(p.Owner(), "End the pause on "+pause.Cluster, "resume", "--cluster="+pause.Cluster))
		}
	}
	causes := slices.DeleteFunc(p.Causes(), func(c view.Cause) bool { return !c.IsFailing() })
	if !advice.IsHalted(p) {
		for _, cause := range causes {
			next = append(next, a.suggestions("", advice.RollbackFor(p, cause)...)...)
		}
		next = append(next, a.suggestions("", advice.Retry(p, causes...)...)...)
	}
	return slices.CompactFunc(next, func(a, b suggestion) bool { return a.Command == b.Command && a.Stage == b.Stage })
}

func (a advisor) forPlacement(owner works.Owner) []suggestion {
	return []suggestion{a.placementCommand(owner, "Follow it", "status", "--watch"), a.placementCommand(owner, "List its revisions", "history")}
}

// forCluster takes nil for a cluster that is not known.
func (a advisor) forCluster(name string, cluster *view.Cluster) []suggestion {
	show := a.newSuggestion("Show this cluster", suggest.Nave("status", "--cluster="+name))
	if cluster != nil && cluster.State == view.Frozen {
		return append(a.suggestions("", advice.Unfreeze(name)), show)
	}
	return []suggestion{show}
}

// forDelivery takes nil if the placement is not on the cluster.
func (a advisor) forDelivery(owner works.Owner, cluster string, d *view.Delivery) []suggestion {
	explain := a.placementCommand(owner, "Why it is or is not here, and what it waits for", "explain", "--cluster="+cluster)
	switch {
	case d == nil:
	case d.State == view.Drifted:
		return []suggestion{a.placementCommand(owner, "Show the drift", "diff", "--cluster="+cluster), explain}
	case d.State == view.Held && d.Message != "":
		return append(a.suggestions("", advice.ForHold(cluster, view.FaultsIn(d.Message)[0].Object)...), explain)
	case d.Reason == v1alpha1.ReasonRendering:
		return append(a.suggestions("", advice.ForRendering(cluster)...), explain)
	case d.Reason == v1alpha1.ReasonFrozen:
		return append(a.suggestions("", advice.Unfreeze(cluster)), explain)
	case d.Reason == v1alpha1.ReasonAwaitingDependents, d.Reason == v1alpha1.ReasonAwaitingHandover:
		return []suggestion{a.newSuggestion("Show what blocks the other placement", suggest.Nave("status", "--cluster="+cluster, "-A")), explain}
	}
	return []suggestion{explain}
}

func (a advisor) firstPlacement(owner works.Owner) suggestion {
	return a.placementCommand(owner, "Deliver a file to the clusters with a label", "apply", "-f", "shop.yaml", "-l", "env=prod")
}

func (a advisor) firstCluster() suggestion {
	return suggestion{Purpose: "See how a cluster joins", Command: "kubectl nave join --help"}
}
