package notification

import (
	"fmt"
	"slices"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/commandline"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

// Clusters that lose the hub together are noticed one by one, as their leases run out. A message waits until none has
// followed for groupQuiet, but no longer than groupLimit.
const (
	groupQuiet = 10 * time.Second
	groupLimit = 2 * time.Minute
)

// Silence records a cluster that is or was unreachable. It is a stored format.
type Silence struct {
	Episode
	// BackAt is when it returned, in Unix seconds, until that has been told.
	BackAt int64 `json:"backAt,omitempty"`
}

// DerivedClusters is what has happened to the clusters since a record of them.
type DerivedClusters struct {
	// Events has at most one of each type.
	Events []Event
	// Silences are for the next call, which is due at RecheckAt if nothing changes before. That is zero for never.
	Silences  map[string]Silence
	RecheckAt time.Time
}

// Fleet is the clusters, and which of them to tell of.
type Fleet struct {
	// Clusters are sorted by name.
	Clusters []*schedule.Cluster
	// IsWanted is asked only when a message is due.
	IsWanted func(cluster string) bool
}

// isMember is false for a cluster that has yet to join, which has the taint although it has never responded.
func isMember(cluster *schedule.Cluster) bool {
	return cluster.Accepted && cluster.Joined && !cluster.Terminating
}

// ClusterBaseline returns the record of clusters whose present silence is not to be told of.
func ClusterBaseline(clusters []*schedule.Cluster, now time.Time) map[string]Silence {
	silences := map[string]Silence{}
	for _, cluster := range clusters {
		if isMember(cluster) && !cluster.IsReachable() {
			silences[cluster.Name] = Silence{Episode: Episode{Since: now.Unix(), IsTold: true}}
		}
	}
	return silences
}

// DeriveClusters returns the events of clusters that have gone silent or returned. One that leaves the fleet has none.
func DeriveClusters(hub Hub, last map[string]Silence, fleet Fleet, now time.Time) DerivedClusters {
	derived := DerivedClusters{Silences: map[string]Silence{}}
	var silent, back group
	for _, cluster := range fleet.Clusters {
		record := last[cluster.Name].observe(!cluster.IsReachable(), now)
		if !isMember(cluster) || record == (Silence{}) {
			continue
		}
		derived.Silences[cluster.Name] = record
		switch dueAt := record.dueAt(0); {
		case record.BackAt != 0:
			back.add(cluster, time.Unix(record.BackAt, 0))
		case !record.isUntold():
		case dueAt.After(now):
			derived.RecheckAt = earliest(derived.RecheckAt, dueAt)
		default:
			silent.add(cluster, dueAt)
		}
	}
	tell := func(g group, kind v1alpha1.EventType, afterwards func(Silence) Episode) {
		if dueAt := g.dueAt(); len(g.clusters) == 0 || dueAt.After(now) {
			derived.RecheckAt = earliest(derived.RecheckAt, dueAt)
			return
		}
		var names []string
		key := []any{kind}
		for _, cluster := range g.clusters {
			record := derived.Silences[cluster.Name]
			derived.Silences[cluster.Name] = Silence{Episode: afterwards(record)}
			if fleet.IsWanted(cluster.Name) {
				names = append(names, cluster.Name)
				key = append(key, cluster.Name, cluster.Created.Unix(), record.Count, record.Since)
			}
		}
		if len(names) > 0 {
			derived.Events = append(derived.Events, clusterEvent(hub, eventID(key...), kind, names, now))
		}
	}
	tell(silent, v1alpha1.EventClusterUnreachable, func(record Silence) Episode { return record.told(now) })
	tell(back, v1alpha1.EventClusterReachable, Silence.ended)
	return derived
}

// observe drops a silence or a return that is over before it has been told of.
func (s Silence) observe(isSilent bool, now time.Time) Silence {
	switch {
	case isSilent:
		return Silence{Episode: s.begun(now)}
	case !s.IsTold:
		return Silence{Episode: s.ended()}
	case s.BackAt == 0:
		s.BackAt = now.Unix()
	}
	return s
}

// group is the clusters of one message, and when the first and the last joined it.
type group struct {
	clusters    []*schedule.Cluster
	first, last time.Time
}

func (g *group) add(cluster *schedule.Cluster, at time.Time) {
	g.clusters = append(g.clusters, cluster)
	g.first = earliest(g.first, at)
	if at.After(g.last) {
		g.last = at
	}
}

// dueAt is zero for an empty group.
func (g *group) dueAt() time.Time {
	if len(g.clusters) == 0 {
		return time.Time{}
	}
	return earliest(g.last.Add(groupQuiet), g.first.Add(groupLimit))
}

func clusterEvent(hub Hub, id string, kind v1alpha1.EventType, names []string, now time.Time) Event {
	event := Event{ID: id, Type: kind, Time: now.UTC().Truncate(time.Second), Clusters: slices.Clip(names)}
	one, several := "Cluster %s has stopped responding", "%d clusters have stopped responding: %s"
	if kind == v1alpha1.EventClusterReachable {
		one, several = "Cluster %s responds again", "%d clusters respond again: %s"
	}
	if len(names) == 1 {
		event.Summary = fmt.Sprintf(one, names[0])
		event.Commands = []string{hub.command([]string{"nave", "status", "--cluster", commandline.Name(names[0])})}
		return event
	}
	event.Summary = fmt.Sprintf(several, len(names), words.Some(names, maxNamed))
	event.Commands = []string{hub.command([]string{"nave", "status"})}
	return event
}
