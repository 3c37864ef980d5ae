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
	since := c.silentSince()
	if due := since.Add(s.failoverAfter()); s.pending(due) {
		c.note(ReasonFailoverPending, "it is unreachable, and is replaced at "+due.Format(time.RFC3339)+" unless it returns")
		return false
	}
	if s.census == nil {
		s.census = takeCensus(s.Clusters, s.Now.Add(-s.failoverAfter()))
	}
	if !s.census.mostFellSilentWith(since) {
		return true
	}
	c.note(ReasonFailoverHeld, "most of the fleet went silent with it, so the hub is the likely fault")
	if len(s.census.returned) > 0 {
		s.pending(s.census.returned[0].Add(s.failoverAfter()))
	}
	return false
}

// census says when the fleet's members went silent and came back. Its lists are sorted.
type census struct {
	reachable int
	silent    []time.Time
	// For the members that became available lately: when, and when they were created.
	returned, created []time.Time
}

func takeCensus(clusters []*Cluster, lately time.Time) *census {
	f := &census{}
	for _, c := range clusters {
		switch {
		case !c.Accepted || c.Terminating:
		case !c.Reachable():
			f.silent = append(f.silent, c.silentSince())
		default:
			f.reachable++
			if c.AvailableSince.After(lately) && c.AvailableSince.After(c.Created) {
				f.returned, f.created = append(f.returned, c.AvailableSince), append(f.created, c.Created)
			}
		}
	}
	for _, times := range [][]time.Time{f.silent, f.returned, f.created} {
		slices.SortFunc(times, time.Time.Compare)
	}
	return f
}

// mostFellSilentWith reports whether more than half of the members that were answering
// shortly before a time have been silent since.
//
// Members that were long silent by then are left out, or a fleet that is mostly offline
// could never fail over. Members that have only just returned still count as silent, or
// the end of an outage would fail over whichever members reconnect last.
func (f *census) mostFellSilentWith(since time.Time) bool {
	silent := len(f.silent) - countBefore(f.silent, since.Add(-together))
	// Those that existed by then, less those that were already available.
	next := since.Add(time.Nanosecond)
	returned := countBefore(f.created, next) - countBefore(f.returned, next)
	return silent+returned > 1 && 2*(silent+returned) > silent+f.reachable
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
		return cmp.Or(cmp.Compare(a.tier(), b.tier()), b.silentSince().Compare(a.silentSince()), cmp.Compare(a.Name, b.Name))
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
