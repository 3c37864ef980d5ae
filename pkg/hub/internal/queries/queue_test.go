package queries

import (
	"strconv"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

var start = time.Date(2030, time.January, 1, 0, 0, 0, 0, time.UTC)

func someQueries(count int) []metav1.PartialObjectMetadata {
	queries := make([]metav1.PartialObjectMetadata, count)
	for i := range queries {
		queries[i].Name = strconv.Itoa(i)
		queries[i].UID = types.UID(queries[i].Name)
	}
	return queries
}

func TestSurplusAndExpiredQueriesAreDeleted(t *testing.T) {
	g, q, flood := NewWithT(t), &queue{}, someQueries(maxQueries+3)
	g.Expect(q.update(flood, start)).To(HaveLen(3))
	g.Expect(q.next(start).key.Name).To(Equal("0"))
	q.next(start).isTaken = true
	g.Expect(q.next(start).key.Name).To(Equal("1"))

	later := start.Add(lifetime)
	g.Expect(q.update(flood[:maxQueries], later)).To(HaveLen(maxQueries))
	g.Expect(q.next(later)).To(BeNil())
	g.Expect(q.update(nil, later)).To(BeEmpty())
	_, isIdle := q.untilDue(later)
	g.Expect(isIdle).To(BeTrue())
}

func TestABusyNamespaceWaitsAfterItsBurst(t *testing.T) {
	g, q := NewWithT(t), &queue{}
	q.update(someQueries(1), start)
	now := start.Add(workBurst)
	q.charge(start, now)
	g.Expect(q.next(now)).NotTo(BeNil())

	q.charge(now, now.Add(10*time.Second))
	now = now.Add(10 * time.Second)
	g.Expect(q.next(now)).To(BeNil())
	wait, _ := q.untilDue(now)
	g.Expect(wait).To(Equal(15 * time.Second))
	g.Expect(q.next(now.Add(wait))).NotTo(BeNil())

	// Deleting its queries does not clear its debt.
	q.update(nil, now)
	_, isIdle := q.untilDue(now)
	g.Expect(isIdle).To(BeFalse())
}

func TestADryRunOutlivesTheLifetimeAndEndsWithItsQuery(t *testing.T) {
	g, q, isStopped := NewWithT(t), &queue{}, false
	q.update(someQueries(1), start)
	running := q.next(start)
	running.isTaken = true
	running.stop = func() { isStopped = true }
	running.stopped = make(chan struct{})

	later := start.Add(10 * lifetime)
	g.Expect(q.update(someQueries(1), later)).To(BeEmpty())
	g.Expect(isStopped).To(BeFalse())
	q.update(nil, later)
	g.Expect(isStopped).To(BeTrue())
	g.Expect(q.countDryRuns()).To(Equal(1))
	close(running.stopped)
	q.update(nil, later)
	g.Expect(q.entries).To(BeEmpty())
}
