package view

import (
	"context"
	"maps"
	"sync/atomic"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/shard"
)

// leaderGrace is how long a Lease may go without renewal before its agent counts as down. It is far
// longer than a leader election takes, and allows for some skew of the caller's clock.
const leaderGrace = time.Minute

// AgentDown is a hub agent that has stopped renewing its Lease.
type AgentDown struct {
	// Shard is empty for the agent that runs without --shard.
	Shard string `json:"shard,omitempty"`
	// Since is when it last renewed the Lease.
	Since time.Time `json:"since"`
}

// Name returns "hub agent", or "hub agent of shard eu".
func (a AgentDown) Name() string {
	if a.Shard == "" {
		return "hub agent"
	}
	return "hub agent of shard " + a.Shard
}

// Shards returns, sorted, the shards that own the placements or that they are labelled for, and "" for the main agent.
func (f *Fleet) Shards() []string {
	shards := sets.New("")
	for i := range f.Placements {
		object := f.Placements[i].Object
		shards.Insert(object.GetStatus().Shard, object.GetLabels()[v1alpha1.LabelShard])
	}
	return sets.List(shards)
}

// leases caches the hub agents' Leases. Only a lapse counts as a change to the fleet, not a renewal.
type leases struct {
	watchCache[coordinationv1.Lease]
	// lapsed holds the last renewal time of each Lease that is older than leaderGrace, by name.
	lapsed atomic.Pointer[map[string]time.Time]
}

func (h *Hub) newLeases() *leases {
	return &leases{watchCache: watchCache[coordinationv1.Lease]{
		query:     query{h.client, coordinationv1.SchemeGroupVersion.String(), "leases", h.namespace, "", ""},
		transform: readWhole[coordinationv1.Lease], optional: true, onChange: func() {},
	}}
}

// updateLapsed notes which Leases have lapsed, and reports whether that has changed. It sends no request.
func (l *leases) updateLapsed() bool {
	// While the watch is broken, renewals are missed, so no Lease counts as lapsed.
	state, now := l.freshness(), time.Now()
	isCurrent := state.Cause == nil
	if !isCurrent && !l.isRunning.Load() {
		// The other lists of a single reading have taken long.
		isCurrent, now = true, state.Confirmed
	}
	lapsed := map[string]time.Time{}
	for lease := range l.all {
		if renewed := lease.Spec.RenewTime; isCurrent && renewed != nil && now.Sub(renewed.Time) > leaderGrace {
			lapsed[lease.Name] = renewed.UTC()
		}
	}
	before := l.lapsed.Swap(&lapsed)
	return before == nil || !maps.Equal(*before, lapsed)
}

// agentsDown checks only the given shards, since a retired shard leaves its Lease behind.
func (l *leases) agentsDown(shards []string) (agents []AgentDown) {
	lapsed := *l.lapsed.Load()
	for _, name := range shards {
		if since, found := lapsed[shard.Lease(name)]; found {
			agents = append(agents, AgentDown{Shard: name, Since: since})
		}
	}
	return agents
}

// AgentDown returns the hub agent of a shard if it is known to have stopped, and otherwise nil.
func (h *Hub) AgentDown(ctx context.Context, shardName string) (*AgentDown, error) {
	l := h.newLeases()
	if err := l.list(ctx); err != nil {
		return nil, err
	}
	l.updateLapsed()
	if down := l.agentsDown([]string{shardName}); len(down) > 0 {
		return &down[0], nil
	}
	return nil, nil
}
