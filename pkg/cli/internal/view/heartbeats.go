package view

import (
	"bytes"
	"cmp"
	"context"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"

	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/cli/internal/freshness"
)

// heartbeat is the record of a member's Lease.
type heartbeat struct {
	// renewed is on the member's clock, and heard is the same moment on the hub's clock or on ours.
	// Both are zero if it has sent none.
	renewed, heard time.Time
}

// heartbeats caches the members' Leases. A renewal is no change to the fleet.
type heartbeats struct {
	watchCache[heartbeat]
	// slack is how long a heartbeat may take to show in the cache.
	slack time.Duration
}

func (h *Hub) newHeartbeats(ctx context.Context, cluster string) *heartbeats {
	return &heartbeats{slack: freshness.TimingOf(ctx).Limit, watchCache: watchCache[heartbeat]{
		query:     query{h.client, coordinationv1.SchemeGroupVersion.String(), "leases", cluster, "", fieldSelector("metadata.name", registration.LeaseName)},
		transform: readHeartbeat, optional: true, onChange: func() {},
	}}
}

func readHeartbeat(data []byte, last *heartbeat) (*heartbeat, error) {
	lease, err := readWhole[coordinationv1.Lease](data, nil)
	if err != nil || lease.Spec.RenewTime == nil {
		return &heartbeat{}, err
	}
	beat := &heartbeat{renewed: lease.Spec.RenewTime.Time, heard: lease.Spec.RenewTime.Time}
	switch {
	case last == nil:
		for _, entry := range lease.ManagedFields {
			if entry.Time != nil && entry.FieldsV1 != nil && bytes.Contains(entry.FieldsV1.GetRawBytes(), []byte(`"f:renewTime"`)) {
				beat.heard = entry.Time.Time
			}
		}
	case last.renewed.Equal(beat.renewed):
		beat.heard = last.heard
	default:
		beat.heard = time.Now()
	}
	beat.heard = beat.heard.UTC().Truncate(time.Second)
	return beat, nil
}

// unknownBecause says why no heartbeat can be called overdue, or returns "".
func (b *heartbeats) unknownBecause() string {
	if b.forbidden != nil {
		return "you may not list the members' Leases"
	}
	if b.isRunning.Load() && b.fresh.State().Cause != nil {
		return "the members' Leases cannot be watched"
	}
	return ""
}

// overdue returns when each cluster whose heartbeat is overdue was last heard. It sends no request.
func (b *heartbeats) overdue(clusters *watchCache[Cluster]) map[string]time.Time {
	overdue := map[string]time.Time{}
	if b.forbidden != nil {
		return overdue
	}
	// Heartbeats after the watch was last current may have been missed.
	now := time.Now()
	if state := b.fresh.State(); state.Cause != nil {
		now = state.Confirmed
	}
	for cluster := range clusters.all {
		beat := b.informer.Get(cluster.Name, registration.LeaseName)
		// A member adds up to a quarter to each interval.
		allowed := cmp.Or(cluster.heartbeatInterval, registration.DefaultHeartbeatInterval)*5/4 + b.slack
		if beat != nil && !beat.heard.IsZero() && now.Sub(beat.heard) > allowed {
			overdue[cluster.Name] = beat.heard
		}
	}
	return overdue
}

// IsOverdue reports whether its heartbeat is overdue, while the hub still takes it for reachable.
func (c *Cluster) IsOverdue() bool {
	return !c.LastHeard.IsZero() && c.State != Unreachable && c.State != Pending
}
