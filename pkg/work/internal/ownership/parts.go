package ownership

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
)

// Part converts to and from work.Part.
type Part struct {
	Of      string
	Count   int
	Version string
}

// Progress is how far a set, or several parts together, have come.
type Progress struct {
	// Next is the first position with new content that has not been tried.
	Next order.Position
	// UnhealthyWave is the lowest wave that is not healthy.
	UnhealthyWave int
	// IsHealthy is set if every object is, also a Namespace or CRD, for which no wave waits.
	IsHealthy bool
}

// Done returns the progress of a set with nothing left to wait for.
func Done() Progress {
	return Progress{Next: order.End, UnhealthyWave: order.End.Wave, IsHealthy: true}
}

// Unassessed returns the progress of a set that keeps no other part waiting, but is not known to be healthy.
func Unassessed() Progress { return Progress{Next: order.End, UnhealthyWave: order.End.Wave} }

// ResumeProgress returns the progress to publish at the start of a pass: the last pass's if that
// was for the same version, so that the other parts do not see this one fall back.
func (h Handle) ResumeProgress(estimate Progress) Progress {
	h.Index.mu.Lock()
	defer h.Index.mu.Unlock()
	if set := h.Index.recordOf(h.Owner); h.Part != nil && set.part == *h.Part {
		return set.Progress
	}
	return estimate
}

// Siblings is the state of the other parts of a split set.
type Siblings struct {
	// Progress is that of the slowest part at the same version.
	Progress
	// Hold is a reason to write no new content and prune nothing, while a part has not arrived.
	Hold string
	// LastPruning is the last position at which another part has something left to prune, or nil.
	LastPruning *order.Position
}

// Siblings returns the state of the set's other parts. A set that is not split has nothing to wait for.
func (h Handle) Siblings() Siblings {
	siblings := Siblings{Progress: Done()}
	if h.Part == nil {
		return siblings
	}
	h.Index.mu.Lock()
	defer h.Index.mu.Unlock()
	h.Index.subscribers.Insert(h.Owner)
	arrived := 1
	for owner, set := range h.Index.sets {
		if owner == h.Owner || set.part.Of != h.Part.Of {
			continue
		}
		if set.part == *h.Part {
			arrived++
			siblings.IsHealthy = siblings.IsHealthy && set.Progress.IsHealthy
			siblings.UnhealthyWave = min(siblings.UnhealthyWave, set.Progress.UnhealthyWave)
			siblings.Next = order.Min(siblings.Next, set.Progress.Next)
		}
		for _, c := range set.Claims {
			isLater := siblings.LastPruning == nil || siblings.LastPruning.Before(c.Position)
			if isLater && set.isPruning(c) && !c.Ref.IsContainer() {
				siblings.LastPruning = &c.Position
			}
		}
	}
	if arrived < h.Part.Count {
		siblings.Hold = fmt.Sprintf("%d of the set's %d parts have arrived", arrived, h.Part.Count)
	}
	return siblings
}

// DroppedObjects returns the objects that the sets of this one's Name are pruning, and that no set wants.
func (h Handle) DroppedObjects() []object.Ref {
	h.Index.mu.Lock()
	defer h.Index.mu.Unlock()
	var refs []object.Ref
	for _, set := range h.Index.sets {
		if set.name != h.Name {
			continue
		}
		for _, c := range set.Claims {
			if set.isPruning(c) && !h.Index.isWanted(c.Ref) {
				refs = append(refs, c.Ref)
			}
		}
	}
	slices.SortFunc(refs, func(a, b object.Ref) int { return cmp.Compare(a.String(), b.String()) })
	return refs
}

// SetObstacles publishes which of the DroppedObjects block an object of this set.
func (h Handle) SetObstacles(obstacles sets.Set[object.Key]) {
	h.Index.mu.Lock()
	defer h.Index.mu.Unlock()
	if set := h.Index.recordOf(h.Owner); !set.obstacles.Equal(obstacles) {
		set.obstacles = obstacles
		h.Index.wakeOthers(h.Owner)
	}
}

// Obstacles returns the dropped objects that block any set of this one's Name.
func (h Handle) Obstacles() sets.Set[object.Key] {
	h.Index.mu.Lock()
	defer h.Index.mu.Unlock()
	h.Index.subscribers.Insert(h.Owner)
	obstacles := sets.New[object.Key]()
	for _, set := range h.Index.sets {
		if set.name == h.Name {
			maps.Copy(obstacles, set.obstacles)
		}
	}
	return obstacles
}
