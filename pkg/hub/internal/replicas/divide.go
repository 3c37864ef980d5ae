package replicas

import (
	"cmp"
	"container/heap"

	"github.com/nave-fleet/nave/pkg/hub/internal/rendezvous"
)

// member is a cluster that shares in the replicas.
type member struct {
	id     uint64
	weight int64
}

// divide apportions total by the Sainte-Laguë method: a cluster's k-th replica has the
// priority weight/(2k-1), and the highest priorities win. No priority depends on the total
// or on other clusters, so one more replica moves none, and one more cluster only takes
// from the others. Some member must have a weight.
func divide(total int32, members []member, workload uint64) []int32 {
	var sum int64
	for _, m := range members {
		sum += m.weight
	}
	// Rounding gives a member at most half a replica above its quota, so each gets at least its
	// quota of this smaller total. That leaves fewer than two replicas per member to assign one by one.
	guaranteed := max(0, int64(total)-int64(len(members)+1)/2)
	shares := make([]int32, len(members))
	left := total
	queue := make(priorityQueue, 0, len(members))
	for i, m := range members {
		shares[i] = int32(guaranteed * m.weight / sum)
		left -= shares[i]
		if m.weight > 0 {
			queue = append(queue, priority{member: i, weight: m.weight, divisor: 2*int64(shares[i]) + 1, tieBreak: rendezvous.Score(workload, m.id)})
		}
	}
	heap.Init(&queue)
	for range left {
		shares[queue[0].member]++
		queue[0].divisor += 2
		heap.Fix(&queue, 0)
	}
	return shares
}

// priority is that of a member's next replica.
type priority struct {
	member          int
	weight, divisor int64
	tieBreak        uint64
}

// priorityQueue is a heap, highest first. It never changes size.
type priorityQueue []priority

func (a priorityQueue) Len() int      { return len(a) }
func (a priorityQueue) Swap(i, j int) { a[i], a[j] = a[j], a[i] }
func (priorityQueue) Push(any)        { panic("a priorityQueue has a fixed size") }
func (priorityQueue) Pop() any        { panic("a priorityQueue has a fixed size") }

func (a priorityQueue) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(a[j].weight*a[i].divisor, a[i].weight*a[j].divisor), cmp.Compare(a[i].tieBreak, a[j].tieBreak)) < 0
}
