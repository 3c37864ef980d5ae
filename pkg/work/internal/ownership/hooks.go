package ownership

import (
	"maps"
	"reflect"
	"slices"

	"github.com/nave-fleet/nave/pkg/work/internal/hookplan"
)

// hookRecord is what a part has last told the others of its hooks, and the version that it was at.
type hookRecord struct {
	hookplan.Part
	of Part
}

// isWith reports whether two records are about one change. A set may be removed halfway through an
// update, so the versions do not matter then.
func (r *hookRecord) isWith(other *hookRecord) bool {
	if other == nil || r.Contents.IsRemoval != other.Contents.IsRemoval {
		return false
	}
	return r.of == other.of || r.Contents.IsRemoval && r.of.Of == other.of.Of && r.of.Count == other.of.Count
}

// awaitsDeleteHooks reports whether a removal has hooks that have not all run. It is false for nil.
func (r *hookRecord) awaitsDeleteHooks() bool {
	return r != nil && r.Contents.IsRemoval && !r.Contents.IsOut && !r.Run.Done
}

// UpdateHooks lets a set change what it tells its other parts, with the Index locked, so that two parts never
// decide at once. own starts as the set left it at this version, and parts has it among the others, by owner.
func (h Handle) UpdateHooks(isRemoval bool, update func(own *hookplan.Part, parts []*hookplan.Part)) {
	next := &hookRecord{}
	next.Contents.IsRemoval = isRemoval
	if h.Part != nil {
		next.of = *h.Part
	}
	h.Index.mu.Lock()
	defer h.Index.mu.Unlock()
	set := h.Index.recordOf(h.Owner)
	last := set.hooks
	if next.isWith(last) {
		next.Part = last.Part
	}
	set.hooks = next
	if h.Part == nil {
		update(&next.Part, []*hookplan.Part{&next.Part})
		return
	}

	var parts []*hookplan.Part
	for _, owner := range slices.Sorted(maps.Keys(h.Index.sets)) {
		if other := h.Index.sets[owner].hooks; next.isWith(other) {
			parts = append(parts, &other.Part)
		}
	}
	update(&next.Part, parts)
	h.Index.subscribers.Insert(h.Owner)
	if !reflect.DeepEqual(last, next) {
		h.Index.wakeOthers(h.Owner)
	}
}
