package schedule

import (
	"cmp"
	"slices"
	"time"
)

const (
	defaultFailoverAfter = 5 * time.Minute
	// detectionSkew is how far apart one outage may be noticed on different clusters, whose heartbeats are
	// not synchronized.
	detectionSkew = 5 * time.Minute
)

// shouldFailOver reports whether an unreachable cluster that has the placement is to be replaced. If
// not, it records why the cluster stays.
func (f *filter) shouldFailOver(c *candidate) bool {
	after := defaultFailoverAfter
	if f.Spec.FailoverAfter != nil {
		after = f.Spec.FailoverAfter.Duration
	}
	since := c.UnreachableSince()
	due := since.Add(after)
	if f.waitUntil(due) {
		c.setReason(ReasonFailoverPending, "it is unreachable, and is replaced at "+due.Format(time.RFC3339)+" unless it returns")
		return false
	}
	if f.availability == nil {
		f.availability = newFleetAvailability(f.Clusters, f.Now.Add(-after))
	}
	if !f.availability.isFleetWideOutage(since, due) {
		return true
	}
	c.setReason(ReasonFailoverHeld, "most of the fleet became unreachable at the same time, so the hub is the likely cause")
	if returned := f.availability.returned; len(returned) > 0 {
		f.waitUntil(returned[0].Add(after))
	}
	return false
}

// fleetAvailability says when the fleet's members were created, became unreachable and returned. Each
// list is sorted on its own.
type fleetAvailability struct {
	reachableCreated                []time.Time
	unreachable, unreachableCreated []time.Time
	// These two are for the members that became available recently.
	returned, returnedCreated []time.Time
}

func newFleetAvailability(clusters []*Cluster, recently time.Time) *fleetAvailability {
	a := &fleetAvailability{}
	for _, c := range clusters {
		switch {
		case !c.Accepted || c.Terminating:
		case !c.IsReachable():
			a.unreachable = append(a.unreachable, c.UnreachableSince())
			a.unreachableCreated = append(a.unreachableCreated, c.Created)
		default:
			a.reachableCreated = append(a.reachableCreated, c.Created)
			if c.AvailableSince.After(recently) && c.AvailableSince.After(c.Created) {
				a.returned = append(a.returned, c.AvailableSince)
				a.returnedCreated = append(a.returnedCreated, c.Created)
			}
		}
	}
	for _, times := range [][]time.Time{a.reachableCreated, a.unreachable, a.unreachableCreated, a.returned, a.returnedCreated} {
		slices.SortFunc(times, time.Time.Compare)
	}
	return a
}

// isFleetWideOutage reports whether more than half of the fleet is unreachable together with a cluster
// that became unreachable at since, and whose failover was due at due.
//
// Members that had long been unreachable are not counted, or a fleet that is mostly offline could
// never fail over. Neither are members created after due, or joining could move a placement. Members
// that have only just returned still count as unreachable, or the end of an outage would fail over
// whichever members reconnect last.
func (a *fleetAvailability) isFleetWideOutage(since, due time.Time) bool {
	reachable := countBefore(a.reachableCreated, due)
	unreachable := countBefore(a.unreachableCreated, due) - countBefore(a.unreachable, since.Add(-detectionSkew))
	// Count those that existed at since, less those that were available by then.
	next := since.Add(time.Nanosecond)
	returned := countBefore(a.returnedCreated, next) - countBefore(a.returned, next)
	return unreachable+returned > 1 && 2*(unreachable+returned) > unreachable+reachable
}

func countBefore(sorted []time.Time, t time.Time) int {
	n, _ := slices.BinarySearchFunc(sorted, t, time.Time.Compare)
	return n
}

// keepUntilReplaced keeps the placement on as many displaced clusters as count exceeds the healthy
// chosen ones, starting with those most likely to be serving.
func keepUntilReplaced(candidates []candidate, count int) {
	uncovered := count
	starting := 0
	var displaced []*candidate
	for i := range candidates {
		switch c := &candidates[i]; {
		case c.displaced:
			displaced = append(displaced, c)
		case c.verdict.Outcome != Chosen:
		case c.healthy:
			uncovered--
		default:
			starting++
		}
	}
	slices.SortFunc(displaced, func(a, b *candidate) int {
		return cmp.Or(cmp.Compare(a.tier(), b.tier()), b.UnreachableSince().Compare(a.UnreachableSince()), cmp.Compare(a.Name, b.Name))
	})
	for _, c := range displaced {
		// A cluster that is known to be unhealthy is not serving, so keeping it would not help.
		stays := uncovered > 0 && (c.healthy || !c.IsReachable())
		if c.verdict.Reason == ReasonTainted {
			// A taint evicts the placement, and waits only for a replacement that has been chosen.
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
