package schedule

import (
	"cmp"
	"slices"
	"time"
)

const (
	defaultFailoverAfter = 5 * time.Minute
	// together is how far apart one fault may be noticed on different clusters, whose
	// heartbeats are not in step.
	together = 5 * time.Minute
)

func (s *scheduler) failoverAfter() time.Duration {
	if s.Spec.FailoverAfter == nil {
		return defaultFailoverAfter
	}
	return s.Spec.FailoverAfter.Duration
}

// failedOver reports whether a silent cluster that holds the placement is to be replaced.
// If not, it notes why the cluster stays.
func (s *scheduler) failedOver(c *candidate) bool {
	since := c.SilentSince()
	due := since.Add(s.failoverAfter())
	if s.pending(due) {
		c.note(ReasonFailoverPending, "it is unreachable, and is replaced at "+due.Format(time.RFC3339)+" unless it returns")
		return false
	}
	if s.census == nil {
		s.census = takeCensus(s.Clusters, s.Now.Add(-s.failoverAfter()))
	}
	if !s.census.mostFellSilentWith(since, due) {
		return true
	}
	c.note(ReasonFailoverHeld, "most of the fleet went silent with it, so the hub is the likely fault")
	if len(s.census.returned) > 0 {
		s.pending(s.census.returned[0].Add(s.failoverAfter()))
	}
	return false
}

// census says when the fleet's members were created, went silent and came back. Each list
// is sorted on its own.
type census struct {
	reachableCreated      []time.Time
	silent, silentCreated []time.Time
	// These two are for the members that became available lately.
	returned, returnedCreated []time.Time
}

func takeCensus(clusters []*Cluster, lately time.Time) *census {
	f := &census{}
	for _, c := range clusters {
		switch {
		case !c.Accepted || c.Terminating:
		case !c.Reachable():
			f.silent, f.silentCreated = append(f.silent, c.SilentSince()), append(f.silentCreated, c.Created)
		default:
			f.reachableCreated = append(f.reachableCreated, c.Created)
			if c.AvailableSince.After(lately) && c.AvailableSince.After(c.Created) {
				f.returned, f.returnedCreated = append(f.returned, c.AvailableSince), append(f.returnedCreated, c.Created)
			}
		}
	}
	for _, times := range [][]time.Time{f.reachableCreated, f.silent, f.silentCreated, f.returned, f.returnedCreated} {
		slices.SortFunc(times, time.Time.Compare)
	}
	return f
}

// mostFellSilentWith reports whether more than half of the fleet is silent along with a
// cluster that went silent at since, and whose failover fell due at due.
//
// Members that were long silent by then are left out, or a fleet that is mostly offline
// could never fail over. So are members created after due, or joining could move a
// placement. Members that have only just returned still count as silent, or the end of an
// outage would fail over whichever members reconnect last.
func (f *census) mostFellSilentWith(since, due time.Time) bool {
	reachable := countBefore(f.reachableCreated, due)
	silent := countBefore(f.silentCreated, due) - countBefore(f.silent, since.Add(-together))
	// Those that existed when it went silent, less those that were available by then.
	next := since.Add(time.Nanosecond)
	returned := countBefore(f.returnedCreated, next) - countBefore(f.returned, next)
	return silent+returned > 1 && 2*(silent+returned) > silent+reachable
}

func countBefore(sorted []time.Time, t time.Time) int {
	n, _ := slices.BinarySearchFunc(sorted, t, time.Time.Compare)
	return n
}

// retire settles the clusters that hold the placement and have lost their place. As many
// stay as there are places without a healthy cluster, the likeliest to be serving first.
func (s *scheduler) retire(chosen []*candidate) {
	uncovered := int(*s.Spec.Count)
	starting := 0
	for _, c := range chosen {
		if c.healthy {
			uncovered--
		} else {
			starting++
		}
	}
	slices.SortFunc(s.leaving, func(a, b *candidate) int {
		return cmp.Or(cmp.Compare(a.tier(), b.tier()), b.SilentSince().Compare(a.SilentSince()), cmp.Compare(a.Name, b.Name))
	})
	for _, c := range s.leaving {
		// A taint is an order to leave, which waits only for a replacement that is on its way.
		// A cluster that is known to be unhealthy covers for nothing.
		stays := uncovered > 0 && (c.healthy || !c.Reachable())
		if c.verdict.Reason == ReasonTainted {
			stays = c.healthy && starting > 0
		}
		if stays {
			uncovered--
			starting--
			c.verdict.Outcome = Keep
			c.verdict.Message += "; it is emptied once a replacement is healthy"
		}
	}
}
