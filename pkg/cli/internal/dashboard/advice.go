package dashboard

import (
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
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
	// Stage is the one that it opens, if any.
	Stage string `json:"stage,omitempty"`
}

// advisor chooses the commands that the page offers.
type advisor struct{ target suggest.Target }

func (a advisor) newSuggestion(purpose string, command suggest.Command) suggestion {
	return suggestion{Purpose: purpose, Command: a.target.Line(command)}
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
	}
	if p.Confirmation != nil {
		next = append(next, a.placementCommand(p.Owner(), "If that is meant, confirm it", "confirm", "--token="+p.Confirmation.Token))
	}
	for _, stage := range p.Stages {
		if stage.State == v1alpha1.StageAwaitingApproval {
			approve := a.placementCommand(p.Owner(), "Open this stage", "approve", "--stage="+stage.Name, "--revision="+p.Revision)
			approve.Stage = stage.Name
			next = append(next, approve)
		}
	}
	for _, pause := range p.Pauses[:min(len(p.Pauses), maxResumes)] {
		if pause.Cluster == "" {
			next = append(next, a.placementCommand(p.Owner(), "End the pause", "resume"))
		} else {
			next = append(next, a.placementCommand(p.Owner(), "End the pause on "+pause.Cluster, "resume", "--cluster="+pause.Cluster))
		}
	}
	isFailing := p.State != view.Stalled && slices.ContainsFunc(p.Causes(), view.Cause.IsFailing)
	if p.HasUnfinishedRevision() && (p.Reason == v1alpha1.ReasonHalted || isFailing) {
		next = append(next, a.placementCommand(p.Owner(), "Go back to the last revision that finished", "rollback"))
	}
	return slices.Compact(next)
}

func (a advisor) forPlacement(owner works.Owner) []suggestion {
	return []suggestion{a.placementCommand(owner, "Follow it", "status", "--watch"), a.placementCommand(owner, "List its revisions", "history")}
}

func (a advisor) forCluster(cluster string) []suggestion {
	return []suggestion{a.newSuggestion("Show this cluster", suggest.Nave("status", "--cluster="+cluster))}
}

// forDelivery takes nil if the placement is not on the cluster.
func (a advisor) forDelivery(owner works.Owner, cluster string, d *view.Delivery) []suggestion {
	explain := a.placementCommand(owner, "Why it is or is not here, and what it waits for", "explain", "--cluster="+cluster)
	if d != nil && d.State == view.Drifted {
		return []suggestion{a.placementCommand(owner, "Show the drift", "diff", "--cluster="+cluster), explain}
	}
	if d != nil && (d.Reason == v1alpha1.ReasonAwaitingDependents || d.Reason == v1alpha1.ReasonAwaitingHandover) {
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
