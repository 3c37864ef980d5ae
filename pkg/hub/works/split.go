package works

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
)

// part is one Work while objects are assigned to it.
type part struct {
	// work is the Work that has the part's number now, or nil.
	work *Observed
	// room is how large a spec can be written to that Work.
	room  int
	items []*item
	size  size
}

// canFit reports whether the part has room for more items. A single object may exceed the limits
// of a shared part.
func (p *part) canFit(items ...*item) bool {
	total := p.size
	for _, it := range items {
		total = total.plus(it.size)
	}
	count := len(p.items) + len(items)
	fitsInSpec := total.objects <= maxPartObjects && total.manifests <= maxPartBytes && total.spec <= maxSharedSpecBytes
	fitsInPieces := count <= maxSharedObjects && total.shared <= maxSharedBytes
	return total.spec <= p.room && (count == 1 || fitsInSpec && fitsInPieces)
}

// isWritten reports whether the part's Work lists exactly its objects.
func (p *part) isWritten() bool {
	return slices.EqualFunc(p.items, p.work.Keys(), func(it *item, key ObjectKey) bool { return it.key == key })
}

// layout assigns one cluster's objects to parts.
type layout struct {
	parts []*part
	// partOf holds the number of each object's part.
	partOf map[ObjectKey]int
	// isStale reports whether a Work must be written again even if it has the right content.
	isStale func(*Observed) bool
}

// isStored reports whether a Work has its share of a set's content, in a form that can stay.
func (l *layout) isStored(work *Observed, set string) bool {
	return work.hasSet(set) && !l.isStale(work)
}

// split assigns items to parts. An object stays in its part while it fits, and moves only where
// it can be added before it is removed.
//
// Part numbers have no gaps, so a part is left empty if it is not the last and nothing can move
// into it. That happens when a large object needs room that a Work's old status still takes up.
func split(items []*item, existing Parts, set string, isStale func(*Observed) bool) *layout {
	l := &layout{partOf: make(map[ObjectKey]int, len(items)), isStale: isStale}
	homes := map[ObjectKey]*Observed{}
	for _, work := range existing {
		// The hub never uses a number this high.
		if work.Part < 0 || work.Part >= len(existing)+len(items) {
			continue
		}
		p := l.partAt(work.Part)
		p.work = work
		if !work.Deleting {
			p.room -= work.carriedBytes
		}
		for _, key := range work.Keys() {
			// An object that is in two Works is moving to the one that was already written for this set.
			if other := homes[key]; other == nil || !l.isStored(other, set) && l.isStored(work, set) {
				homes[key] = work
			}
		}
	}

	var unplaced []*item
	for _, it := range largeLast(items) {
		// An object that was already stored for this set fits, since the agent limits its status to the rest.
		// One that was in pieces may have become the cluster's own since.
		if home := homes[it.key]; home != nil && (l.isStored(home, set) && !home.namesPieces || l.parts[home.Part].canFit(it)) {
			l.add(home.Part, it)
		} else {
			unplaced = append(unplaced, it)
		}
	}
	l.place(unplaced)
	l.closeGaps()
	for _, p := range l.parts {
		slices.SortFunc(p.items, func(a, b *item) int { return a.Compare(b.ID) })
	}
	return l
}

// largeLast moves the objects that need a part of their own to the end, so that one which has
// grown leaves its part and the others stay.
func largeLast(items []*item) []*item {
	var small, large []*item
	for _, it := range items {
		if it.size.manifests > maxPartBytes || it.size.spec > maxSharedSpecBytes {
			large = append(large, it)
		} else {
			small = append(small, it)
		}
	}
	return append(small, large...)
}

// partAt returns a part, and adds empty ones up to it if needed.
func (l *layout) partAt(number int) *part {
	for len(l.parts) <= number {
		l.parts = append(l.parts, &part{room: maxWorkBytes})
	}
	return l.parts[number]
}

func (l *layout) add(number int, items ...*item) {
	p := l.parts[number]
	for _, it := range items {
		p.items = append(p.items, it)
		p.size = p.size.plus(it.size)
		l.partOf[it.key] = number
	}
}

// place puts each item in a gap if there is one, which saves moving the last part there, and
// otherwise in the first part that can take it.
func (l *layout) place(items []*item) {
	for _, it := range items {
		number := l.findGap(l.lastUsed(), it)
		if number < 0 {
			for number = 0; !l.canAccept(l.partAt(number), it); {
				number++
			}
		}
		l.add(number, it)
	}
}

// closeGaps moves the last part into an empty one while that is possible, and drops the empty parts at the end.
func (l *layout) closeGaps() {
	for last := l.lastUsed(); last > 0; last = l.lastUsed() {
		moving := *l.parts[last]
		for _, it := range moving.items {
			delete(l.partOf, it.key)
		}
		*l.parts[last] = part{work: moving.work, room: moving.room}
		gap := l.findGap(last, moving.items...)
		if gap < 0 {
			l.add(last, moving.items...)
			break
		}
		l.add(gap, moving.items...)
	}
	l.parts = l.parts[:l.lastUsed()+1]
}

// lastUsed returns the number of the last part that has objects, or -1.
func (l *layout) lastUsed() int {
	last := len(l.parts) - 1
	for last >= 0 && len(l.parts[last].items) == 0 {
		last--
	}
	return last
}

// findGap returns the first empty part below a number that can take the items, or -1.
func (l *layout) findGap(below int, items ...*item) int {
	return slices.IndexFunc(l.parts[:max(below, 0)], func(p *part) bool { return len(p.items) == 0 && l.canAccept(p, items...) })
}

// canAccept reports whether items fit in a part, and can move there without two Works each having
// to be written before the other.
func (l *layout) canAccept(p *part, items ...*item) bool {
	if !p.canFit(items...) {
		return false
	}
	for number := range l.prerequisites(p.work) {
		if work := l.parts[number].work; work != nil && slices.ContainsFunc(items, func(it *item) bool { return work.Has(it.key) }) {
			return false
		}
	}
	return true
}

// prerequisites returns the parts that must be written before a Work, which may be nil, is updated
// or deleted: those that its objects move to, and their own prerequisites.
func (l *layout) prerequisites(work *Observed) sets.Set[int] {
	found := sets.New[int]()
	for queue := []*Observed{work}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if from == nil || from.Deleting {
			continue
		}
		for _, key := range from.Keys() {
			if to, isWanted := l.partOf[key]; isWanted && to != from.Part && !found.Has(to) {
				found.Insert(to)
				queue = append(queue, l.parts[to].work)
			}
		}
	}
	return found
}

// nextRound returns the numbers of the parts to write now, in order, and the Works to delete afterwards.
func (l *layout) nextRound(existing Parts, agent Agent, set, revision string) (write []int, remove Parts) {
	for _, number := range l.writeOrder() {
		p := l.parts[number]
		if work := p.work; work != nil {
			isCurrent := l.isStored(work, set) && work.Revision == revision && work.Count == len(l.parts)
			isDone := isCurrent && p.isWritten()
			if isDone || work.Deleting || l.mustWait(work, agent, set) {
				continue
			}
		}
		write = append(write, number)
	}
	for _, work := range existing {
		isSurplus := work.Part < 0 || work.Part >= len(l.parts)
		if isSurplus && !work.Deleting && !l.mustWait(work, agent, set) {
			remove = append(remove, work)
		}
	}
	return write, remove
}

// writeOrder returns the parts' numbers in the order in which to write them.
//
// Each part comes after its prerequisites, which have fewer of their own. Otherwise unhealthy parts
// come first: an unhealthy cluster is updated without counting toward maxUnavailable, so if it has
// just recovered, the write should conflict before another has changed the cluster.
func (l *layout) writeOrder() []int {
	order := make([]int, len(l.parts))
	rank := make([]int, len(l.parts))
	for number, p := range l.parts {
		order[number] = number
		rank[number] = 2 * l.prerequisites(p.work).Len()
		if p.work == nil || p.work.Healthy {
			rank[number]++
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(rank[a], rank[b]) })
	return order
}

// mustWait reports whether a Work has to stay as it is in this round, because an object that moves
// out of it cannot be in its new part yet. Nave's agent hands an object over once the new part is
// written. Open Cluster Management's must have applied that part, or it deletes the object.
func (l *layout) mustWait(work *Observed, agent Agent, set string) bool {
	if agent.Nave {
		for number := range l.prerequisites(work) {
			if next := l.parts[number].work; next != nil && next.Deleting {
				return true
			}
		}
		return false
	}
	return slices.ContainsFunc(work.Keys(), func(key ObjectKey) bool {
		to, isWanted := l.partOf[key]
		if !isWanted || to == work.Part {
			return false
		}
		next := l.parts[to].work
		isApplied := next != nil && next.Set == set && next.Applied
		return !isApplied || !next.Has(key)
	})
}
