package plan

import (
	"cmp"
	"slices"
	"time"

	"github.com/nave-fleet/nave/pkg/hub/internal/retention"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// These pick from a Snapshot what single steps of Compute read. They decide nothing.

func (s *Snapshot) rolloutInput(inForce settings, renderer *renderer, onlyRollbacks bool) *rollout.Input {
	selected := renderer.selected
	in := &rollout.Input{
		Placement: s.Placement.GetName(), Rules: inForce.rules, EditedGates: inForce.edited, OnlyRollbacks: onlyRollbacks,
		Schedule: selected.Result, Fleet: s.Fleet.Clusters, History: s.Revisions.History, Wanted: renderer.wanted, Works: s.Works,
		Orders: s.Orders, Pauses: s.pauses(), WriteFailures: s.Memory.WriteFailures, Postponed: s.Memory.postponed, IsFailingOver: s.isFailingOver,
		Previous: s.Memory.Rollout, Now: s.Now,
	}
	if isPolicys := len(s.Placement.GetSpec().Rollout.Stages) == 0 && inForce.edited == nil && inForce.stall == nil; !isPolicys {
		// A tenant must not find out with a selector of its own what labels the other clusters have.
		in.Fleet = selected.visibleIn(s.Fleet)
	}
	if inForce.rules.HasChecks() {
		in.Checks = s.checkInput(renderer)
	}
	if !onlyRollbacks {
		in.Dependencies = directDependencies(s.Placement, s.Dependencies)
	}
	return in
}

// pauses returns the Pause orders in force, and the frozen clusters.
func (s *Snapshot) pauses() rollout.Pauses {
	return rollout.PausesIn(s.Orders).WithFrozen(s.Fleet.Clusters)
}

func (s *Snapshot) retentionInput(steps []rollout.Step, wanted map[string]map[string]works.Wanted, stable string) retention.Input {
	return retention.Input{Steps: steps, Works: s.Works, Wanted: wanted, Stable: stable, Agents: s.Fleet.Agents, Pauses: s.pauses()}
}

// bindingState takes nil for a placement that is stalled or deleted.
func (s *Snapshot) bindingState(selected *selection) tenancy.BindingState {
	state := tenancy.BindingState{
		Deleting: s.Placement.GetDeletionTimestamp() != nil, Works: s.Works, Bound: s.Tenant.Bound, Agents: s.Fleet.Agents, Pauses: s.pauses(),
	}
	if selected != nil {
		state.Terms = selected.terms
		state.Chosen = selected.Chosen
	}
	return state
}

func (s *Snapshot) peers() *Peers {
	if s.IsForecast {
		return &Peers{storedWaits: storedWaitsForPeers(s.Placement.GetStatus())}
	}
	return s.Peers
}

// editSeenAt returns when a pending edit was first seen. For a forecast that is long ago, so that it waits
// for nothing. So it is when a rollback is ordered, which comes after the edit and must not wait for dependencies.
func (s *Snapshot) editSeenAt() time.Time {
	if s.IsForecast || slices.ContainsFunc(s.Orders, isOpenRollback) {
		return time.Time{}
	}
	return cmp.Or(s.Memory.editSeenAt, s.Now)
}

// highestRevisionNumber returns the highest number in the history, the status and the Works.
func (s *Snapshot) highestRevisionNumber() int64 {
	highest := max(revision.Number(s.Revisions.History.Current().Name), revision.Number(s.Memory.Rollout.Revision))
	for _, parts := range s.Works {
		for _, part := range parts {
			highest = max(highest, revision.Number(part.Revision))
		}
	}
	return highest
}

// isFailingOver reports whether a placement with a count is leaving a cluster that has stopped answering.
func (s *Snapshot) isFailingOver(name string) bool {
	cluster := s.Fleet.ByName[name]
	return s.Placement.GetSpec().Clusters.Count != nil && cluster != nil && !cluster.IsReachable()
}
