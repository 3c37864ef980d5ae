package plan

import (
	"cmp"
	"time"

	"github.com/nave-fleet/nave/pkg/hub/internal/retention"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// These pick from a Snapshot what single steps of Compute read. They decide nothing.

func (s *Snapshot) rolloutInput(rules *rollout.Rules, selected *selection, wanted map[string]map[string]works.Wanted) *rollout.Input {
	return &rollout.Input{
		Placement: s.Placement.GetName(), Rules: rules, Schedule: selected.Result, History: s.Revisions.History,
		Wanted: wanted, Works: s.Works, Dependencies: directDependencies(s.Placement, s.Dependencies), Orders: s.Orders,
		WriteFailures: s.Memory.WriteFailures, Postponed: s.Memory.postponed, IsFailingOver: s.isFailingOver,
		Previous: s.Memory.Rollout, Now: s.Now,
	}
}

func (s *Snapshot) retentionInput(steps []rollout.Step, wanted map[string]map[string]works.Wanted, stable string) retention.Input {
	return retention.Input{Steps: steps, Works: s.Works, Wanted: wanted, Stable: stable, Agents: s.Fleet.Agents, Pauses: rollout.PausesIn(s.Orders)}
}

// bindingState takes nil for a placement that is stalled or deleted.
func (s *Snapshot) bindingState(selected *selection) tenancy.BindingState {
	state := tenancy.BindingState{
		Deleting: s.Placement.GetDeletionTimestamp() != nil, Works: s.Works, Bound: s.Tenant.Bound, Agents: s.Fleet.Agents, Pauses: rollout.PausesIn(s.Orders),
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

// editSeenAt returns when a pending edit was first seen. For a forecast that is long ago, so that it waits for nothing.
func (s *Snapshot) editSeenAt() time.Time {
	if s.IsForecast {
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
