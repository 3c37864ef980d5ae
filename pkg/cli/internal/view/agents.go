package view

import (
	"context"
	"maps"
	"sync/atomic"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/shard"
)

// leaderGrace is far above a change of leader, and covers a caller's clock that is a little off.
const leaderGrace = time.Minute

// AgentDown is a hub agent that has stopped renewing its Lease.
type AgentDown struct {
	// Shard is empty for the agent that runs without --shard.
	Shard string `json:"shard,omitempty"`
	// Since is when it last led.
	Since time.Time `json:"since"`
}

// Name returns "hub agent", or "hub agent of shard eu".
func (a AgentDown) Name() string {
	if a.Shard == "" {
		return "hub agent"
	}
	return "hub agent of shard " + a.Shard
}

// Shards returns, sorted, those that the placements are held by or labelled for, and the main agent's "".
func (f *Fleet) Shards() []string {
	shards := sets.New("")
	for i := range f.Placements {
		object := f.Placements[i].Object
		shards.Insert(object.GetStatus().Shard, object.GetLabels()[v1alpha1.LabelShard])
	}
	return sets.List(shards)
}

// leases mirrors the hub agents' Leases. A renewal is no change to the fleet, but a lapse is.
type leases struct {
	table[coordinationv1.Lease]
	// lapsed holds the last renewal of each Lease that is past the grace, by its name.
	lapsed atomic.Pointer[map[string]time.Time]
}

func (h *Hub) leases() *leases {
	return &leases{table: table[coordinationv1.Lease]{
		query: query{h.client, coordinationv1.SchemeGroupVersion.String(), "leases", h.namespace, "", ""},
		read:  readWhole[coordinationv1.Lease], optional: true, changed: func() {},
	}}
}

// check notes which Leases have lapsed, and reports whether that has changed. It sends no request.
func (l *leases) check() bool {
	// Leases that cannot be followed only seem to lapse.
	var known Fleet
	l.report(&known)
	lapsed := map[string]time.Time{}
	for lease := range l.all {
		if renewed := lease.Spec.RenewTime; known.Stale == "" && renewed != nil && time.Since(renewed.Time) > leaderGrace {
			lapsed[lease.Name] = renewed.UTC()
		}
	}
	before := l.lapsed.Swap(&lapsed)
	return before == nil || !maps.Equal(*before, lapsed)
}

// watchLapses calls changed when a Lease lapses or is taken up again, until the context ends.
func (l *leases) watchLapses(ctx context.Context, changed func()) {
	go l.follow(ctx)
	wait.UntilWithContext(ctx, func(context.Context) {
		if l.check() {
			changed()
		}
	}, time.Second)
}

// down goes by the shards that matter, since one that was retired leaves its Lease behind.
func (l *leases) down(shards []string) (agents []AgentDown) {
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
	l := h.leases()
	if err := l.list(ctx); err != nil {
		return nil, err
	}
	l.check()
	if down := l.down([]string{shardName}); len(down) > 0 {
		return &down[0], nil
	}
	return nil, nil
}
