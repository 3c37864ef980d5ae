package queries

import (
	"context"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

const (
	// maxQueries is how many a namespace may have. Any more are deleted unanswered.
	maxQueries = 64
	// lifetime is how long a query is kept before its answer, and again after it.
	lifetime = time.Minute
	// A namespace gets one part in workShare of a worker's time, once it has had workBurst beyond that share.
	workShare = 4
	workBurst = 15 * time.Second
)

// queue is the queries of one namespace, in the order in which they were seen. Only that namespace's pass uses it.
type queue struct {
	entries []*entry
	// repaidAt is when the time spent on its answers will be within its share.
	repaidAt time.Time
}

type entry struct {
	key types.NamespacedName
	uid types.UID
	// expires is by the agent's own clock, which may differ from the API server's.
	expires time.Time
	isTaken bool
	// stop is set during a dry run, and stopped is closed at its end.
	stop    context.CancelFunc
	stopped chan struct{}
}

// update takes in the queries that exist, and returns those to delete. It stops the dry run of one that is gone.
func (q *queue) update(existing []metav1.PartialObjectMetadata, now time.Time) (unwanted []*metav1.PartialObjectMetadata) {
	present := sets.New[types.UID]()
	for i := range existing {
		if existing[i].DeletionTimestamp == nil {
			present.Insert(existing[i].UID)
		}
	}
	known := map[types.UID]*entry{}
	q.entries = slices.DeleteFunc(q.entries, func(e *entry) bool {
		e.noteEndOfDryRun(now)
		known[e.uid] = e
		if e.stop != nil && !present.Has(e.uid) {
			e.stop()
		}
		// A dry run counts toward the limits until it has deleted its Works.
		return !present.Has(e.uid) && e.stop == nil
	})
	for i := range existing {
		object := &existing[i]
		switch e := known[object.UID]; {
		case !present.Has(object.UID):
		case e == nil && len(q.entries) < maxQueries:
			q.entries = append(q.entries, &entry{key: types.NamespacedName{Namespace: object.Namespace, Name: object.Name}, uid: object.UID, expires: now.Add(lifetime)})
		case e == nil || e.hasExpired(now):
			unwanted = append(unwanted, object)
		}
	}
	return unwanted
}

func (e *entry) noteEndOfDryRun(now time.Time) {
	select {
	case <-e.stopped:
		e.stop = nil
		e.stopped = nil
		e.expires = now.Add(lifetime)
	default:
	}
}

func (e *entry) hasExpired(now time.Time) bool { return e.stop == nil && !now.Before(e.expires) }

// next returns the query to answer now, or nil.
func (q *queue) next(now time.Time) *entry {
	i := slices.IndexFunc(q.entries, func(e *entry) bool { return !e.isTaken && !e.hasExpired(now) })
	if i < 0 || now.Before(q.resumesAt()) {
		return nil
	}
	return q.entries[i]
}

// charge records that a worker was busy for the namespace.
func (q *queue) charge(began, ended time.Time) {
	if q.repaidAt.Before(began) {
		q.repaidAt = began
	}
	q.repaidAt = q.repaidAt.Add(workShare * ended.Sub(began))
}

func (q *queue) resumesAt() time.Time { return q.repaidAt.Add(-workShare * workBurst) }

func (q *queue) countDryRuns() (count int) {
	for _, e := range q.entries {
		if e.stop != nil {
			count++
		}
	}
	return count
}

// untilDue returns the wait for the next pass. An idle queue needs none, and can be forgotten.
func (q *queue) untilDue(now time.Time) (wait time.Duration, isIdle bool) {
	if len(q.entries) == 0 {
		return q.repaidAt.Sub(now), !q.repaidAt.After(now)
	}
	wait = lifetime
	for _, e := range q.entries {
		switch {
		case e.stop != nil:
		case e.hasExpired(now):
			// Its deletion has been asked for, and will show in the cache.
			wait = min(wait, time.Second)
		case e.isTaken:
			wait = min(wait, e.expires.Sub(now))
		default:
			wait = min(wait, max(q.resumesAt().Sub(now), time.Nanosecond))
		}
	}
	return wait, false
}
