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
	// Rounding gives each member at most half a replica above its quota, so all of its quota
	// of this smaller total is sure to be won. That leaves under two a member to hand out.
	sure := max(0, int64(total)-int64(len(members)+1)/2)
	shares, left := make([]int32, len(members)), total
	bids := make(auction, 0, len(members))
	for i, m := range members {
		shares[i] = int32(sure * m.weight / sum)
		left -= shares[i]
		if m.weight > 0 {
			bids = append(bids, bid{member: i, weight: m.weight, divisor: 2*int64(shares[i]) + 1, tieBreak: rendezvous.Score(workload, m.id)})
		}
	}
	heap.Init(&bids)
	for range left {
		shares[bids[0].member]++
		bids[0].divisor += 2
		heap.Fix(&bids, 0)
	}
	return shares
}

// bid is a member's claim to its next replica.
type bid struct {
	member          int
	weight, divisor int64
	tieBreak        uint64
}

// auction is a heap of bids, highest first. It never changes size.
type auction []bid

func (a auction) Len() int      { return len(a) }
func (a auction) Swap(i, j int) { a[i], a[j] = a[j], a[i] }
func (auction) Push(any)        { panic("an auction has a fixed size") }
func (auction) Pop() any        { panic("an auction has a fixed size") }

func (a auction) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(a[j].weight*a[i].divisor, a[i].weight*a[j].divisor), cmp.Compare(a[i].tieBreak, a[j].tieBreak)) < 0
}
