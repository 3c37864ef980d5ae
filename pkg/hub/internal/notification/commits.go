package notification

import (
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

const (
	// maxContext is GitHub's and GitLab's limit.
	maxContext = 255
	// maxPending is how many of a placement's pending statuses are remembered, to be closed.
	maxPending = 50
)

// CommitState is the state of a commit's status, which each host has its own word for.
type CommitState string

// The states of a commit's status.
const (
	// CommitPending: it is on its way.
	CommitPending CommitState = "pending"
	// CommitSuccess: it has passed.
	CommitSuccess CommitState = "success"
	// CommitFailure: it has halted or stalled, or was rolled back.
	CommitFailure CommitState = "failure"
	// CommitSkipped: another revision has finished while it was pending.
	CommitSkipped CommitState = "skipped"
)

// CommitStatus is what a commit shows under one context. Anyone who can see the repository can read it, so it names no
// person or cluster, and has no member's message. It is a stored format.
type CommitStatus struct {
	revision.Commit
	Context     string      `json:"context"`
	State       CommitState `json:"state"`
	Description string      `json:"description,omitempty"`
	// Revision is the number of the one that it is about.
	Revision int64 `json:"revision,omitempty"`
}

// Replaces reports whether the two are for the same commit and context.
func (s *CommitStatus) Replaces(other *CommitStatus) bool {
	return s.Commit == other.Commit && s.Context == other.Context
}

// CommitStatuses returns the statuses that an event sets, given the commits of the placement's revisions by name and
// its statuses that are pending. It also returns those that are pending afterwards.
func CommitStatuses(event *Event, commits map[string][]revision.Commit, pending []CommitStatus) (statuses, stillPending []CommitStatus) {
	statuses = ownStatuses(event, commits, pending)
	stillPending = slices.DeleteFunc(slices.Clone(pending), func(old CommitStatus) bool {
		return slices.ContainsFunc(statuses, func(status CommitStatus) bool { return status.Replaces(&old) })
	})
	for _, status := range statuses {
		if status.State == CommitPending {
			stillPending = append(stillPending, status)
		}
	}
	if event.Type == v1alpha1.EventFinished {
		// Nothing else would end these, and GitLab would show their pipelines as unfinished for ever.
		stillPending = slices.DeleteFunc(stillPending, func(old CommitStatus) bool {
			if old.Revision > revision.Number(event.Revision.Name) {
				return false
			}
			old.State = CommitSkipped
			old.Description = "Skipped: revision " + event.Revision.Name + " has finished"
			statuses = append(statuses, old)
			return true
		})
	}
	return statuses, stillPending[max(len(stillPending)-maxPending, 0):]
}

func ownStatuses(event *Event, commits map[string][]revision.Commit, pending []CommitStatus) []CommitStatus {
	about, own := event.Revision.Name, commits[event.Revision.Name]
	whole, stage := contextOf(event, ""), contextOf(event, event.Stage)
	set := func(state CommitState, description string, contexts ...string) (statuses []CommitStatus) {
		contexts = slices.Compact(contexts)
		for _, commit := range own {
			for _, context := range contexts {
				statuses = append(statuses, CommitStatus{Commit: commit, Context: context, State: state, Description: description, Revision: revision.Number(about)})
			}
		}
		return statuses
	}
	isOnItsWay := slices.ContainsFunc(pending, func(status CommitStatus) bool { return status.Revision == revision.Number(about) })
	switch kind := event.Type; {
	case kind == v1alpha1.EventStarted:
		return set(CommitPending, "Revision "+about+" is rolling out", whole)
	case kind == v1alpha1.EventAwaitingApproval:
		return set(CommitPending, "Revision "+about+" waits for approval", stage)
	case kind == v1alpha1.EventAwaitingConfirmation && event.Stage != "":
		return set(CommitPending, "Revision "+about+" waits for confirmation", stage)
	case kind == v1alpha1.EventStagePassed:
		return set(CommitSuccess, "Revision "+about+" has passed", stage)
	case kind == v1alpha1.EventFinished:
		return set(CommitSuccess, "Revision "+about+" has finished", whole)
	case kind == v1alpha1.EventHalted:
		return set(CommitFailure, "Revision "+about+" has halted"+failedCheck(event), stage, whole)
	case kind == v1alpha1.EventStalled && isOnItsWay && len(event.Clusters) > 0:
		// Any other stall, such as a repository that is down, says nothing of the commit.
		return set(CommitFailure, "Revision "+about+" has stalled with "+event.Reason, whole)
	case kind == v1alpha1.EventRolledBack:
		// A commit that the rollback has too was not what failed.
		restored := own
		about = event.Undone.Name
		own = slices.DeleteFunc(slices.Clone(commits[about]), func(commit revision.Commit) bool { return slices.Contains(restored, commit) })
		return set(CommitFailure, "Revision "+about+" was rolled back"+failedCheck(event), stage, whole)
	}
	return nil
}

func failedCheck(event *Event) string {
	if len(event.Checks) == 0 {
		return ""
	}
	check := v1alpha1.CheckStatus{State: event.Checks[0].State, Value: event.Checks[0].Value, Min: event.Checks[0].Min, Max: event.Checks[0].Max}
	return ": check " + event.Checks[0].Name + " " + describeCheck(check)
}

// contextOf returns "nave/shop" or "nave/web/shop:prod". With a slash before the stage, a tenant's placement could
// take the context of a ClusterPlacement's stage.
func contextOf(event *Event, stage string) string {
	context := "nave/" + event.Subject()
	if stage != "" {
		context += ":" + stage
	}
	if len(context) > maxContext {
		suffix := "~" + digest(12, context)
		return context[:maxContext-len(suffix)] + suffix
	}
	return context
}
