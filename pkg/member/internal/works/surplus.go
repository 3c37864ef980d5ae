package works

import (
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/health"
)

// When a revision fits in fewer Works than the last, the hub deletes the surplus parts. What they
// hold is dropped by that revision, and so stays until the remaining parts are healthy.

// firstPart returns the first Work of a deleted part's set, and whether the set has no more use
// for that part. It returns nil if the whole set is being removed.
func (a *Agent) firstPart(deleted *workv1.ManifestWork) (first *workv1.ManifestWork, isSurplus bool) {
	name, isPart := parsePartName(deleted.Name)
	if !isPart || partOf(deleted) == nil {
		return nil, false
	}
	first = a.hub.Work(name.at(0))
	if first == nil || first.DeletionTimestamp != nil || placementOf(first, first.Name) != placementOf(deleted, deleted.Name) {
		return nil, false
	}
	return first, partCount(first) <= name.index
}

// surplusSet is for a surplus part that was let go so that a rollback could make it again. If a
// later revision has no use for it either, no Work will come, and this set prunes what it held.
func (a *Agent) surplusSet(workName string, inv *inventory.Inventory) (set work.Set, isSurplus bool) {
	name, _ := parsePartName(workName)
	a.surplus.Store(workName, name.prefix)
	first := a.hub.Work(name.at(0))
	if first == nil || first.DeletionTimestamp != nil || partCount(first) > name.index {
		return work.Set{}, false
	}
	set, current := leavingSet(workName, inv), a.setOf(first, inv)
	set.Name, set.Retain, set.HoldPrune, set.DeferPrune = current.Name, current.Retain, current.HoldPrune, a.surplusDeferral(first)
	return set, true
}

// surplusDeferral says why a surplus part's objects stay, if so.
func (a *Agent) surplusDeferral(first *workv1.ManifestWork) string {
	if isRollback(first) {
		return ""
	}
	name, _ := parsePartName(first.Name)
	for i := range partCount(first) {
		part := a.hub.Work(name.at(i))
		isCurrent := part != nil && part.Annotations[v1alpha1.AnnotationSet] == first.Annotations[v1alpha1.AnnotationSet]
		if !isCurrent || !a.healthy.has(part) {
			return "it stays until the remaining objects are healthy"
		}
	}
	return ""
}

// wakeDeletedParts has the deleted parts of a Work's set looked at again.
func (a *Agent) wakeDeletedParts(workName string) {
	name, isPart := parsePartName(workName)
	if !isPart {
		return
	}
	a.surplus.Range(func(waiting, prefix any) bool {
		if prefix == name.prefix && waiting != workName {
			a.queue.Add(waiting.(string))
		}
		return true
	})
}

// healthyWorks holds the generation at which each Work's own objects were last found all healthy.
type healthyWorks struct{ generations sync.Map }

type generation struct {
	uid    types.UID
	number int64
}

func (h *healthyWorks) note(w *workv1.ManifestWork, result work.Result) {
	if slices.ContainsFunc(result.Objects, func(o work.Outcome) bool { return o.Health.State != health.Healthy }) {
		h.forget(w.Name)
		return
	}
	h.generations.Store(w.Name, generation{w.UID, w.Generation})
}

func (h *healthyWorks) has(w *workv1.ManifestWork) bool {
	found, _ := h.generations.Load(w.Name)
	return found == generation{w.UID, w.Generation}
}

func (h *healthyWorks) forget(name string) { h.generations.Delete(name) }
