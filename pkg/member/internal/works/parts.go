package works

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/health"
)

// partName is a Work's name, split into its set's prefix and its index in that set.
type partName struct {
	prefix string
	index  int
}

func parsePartName(name string) (partName, bool) {
	cut := strings.LastIndex(name, "-")
	index, err := strconv.Atoi(name[cut+1:])
	return partName{name[:max(cut, 0)], index}, err == nil && cut >= 0
}

func (n partName) at(index int) string { return n.prefix + "-" + strconv.Itoa(index) }

// partOf returns nil for a Work that is a set by itself.
func partOf(w *workv1.ManifestWork) *work.Part {
	count, err := strconv.Atoi(w.Annotations[v1alpha1.AnnotationParts])
	cut := strings.LastIndex(w.Name, "-")
	if err != nil || count < 2 || cut < 0 {
		return nil
	}
	return &work.Part{Of: w.Name[:cut], Count: count, Version: w.Annotations[v1alpha1.AnnotationSet]}
}

// partCount returns how many Works a Work's set has.
func partCount(w *workv1.ManifestWork) int {
	if part := partOf(w); part != nil {
		return part.Count
	}
	return 1
}

// partTracker coordinates the Works of sets that are split into parts. It is safe for concurrent use.
//
// When a revision fits in fewer Works than the last, the hub deletes the surplus parts. Their objects
// are dropped by that revision, and so are pruned only once the remaining parts are healthy.
type partTracker struct {
	getWork func(name string) *workv1.ManifestWork
	enqueue func(name string)

	// deleted maps the name of each deleted part that waits for the rest of its set to the set's prefix.
	deleted sync.Map
	// deletedAt maps the name of a deleted part to when it began to wait for the others to be deleted.
	deletedAt sync.Map
	// reconciled has the names of the Works that have been reconciled since the agent started.
	reconciled sync.Map
	// healthy maps a Work's name to the generation at which its own objects were last all healthy.
	healthy sync.Map
	// pastHooks maps it to the generation at which no hook kept its objects from being written.
	pastHooks sync.Map
}

type generation struct {
	uid    types.UID
	number int64
}

// otherParts returns the names of the other Works of a split set, up to the first that is not on the hub.
func (t *partTracker) otherParts(w *workv1.ManifestWork) (names []string) {
	name, isPart := parsePartName(w.Name)
	for i := 0; isPart && i < partCount(w) && t.getWork(name.at(i)) != nil; i++ {
		if i != name.index {
			names = append(names, name.at(i))
		}
	}
	return names
}

// shouldKeepStatus reports whether a part's current status must stay until the other parts have been
// reconciled. After a restart each part would otherwise briefly report that it waits for the others.
func (t *partTracker) shouldKeepStatus(w *workv1.ManifestWork) bool {
	reported := meta.FindStatusCondition(w.Status.Conditions, workv1.WorkProgressing)
	if reported == nil || reported.ObservedGeneration != w.Generation || pieces.IsReportedAsObject(w.Status) {
		return false
	}
	return slices.ContainsFunc(t.otherParts(w), func(name string) bool {
		_, isReconciled := t.reconciled.Load(name)
		return !isReconciled
	})
}

// markReconciled enqueues the other parts of a set after a Work's first reconcile.
func (t *partTracker) markReconciled(w *workv1.ManifestWork) {
	if _, wasReconciled := t.reconciled.Swap(w.Name, nil); !wasReconciled {
		for _, name := range t.otherParts(w) {
			t.enqueue(name)
		}
	}
}

// recordHealth notes whether a Work's own objects are all healthy.
func (t *partTracker) recordHealth(w *workv1.ManifestWork, result work.Result) {
	if slices.ContainsFunc(result.Objects, func(o work.Outcome) bool { return o.Health.State != health.Healthy }) {
		t.healthy.Delete(w.Name)
	} else {
		t.healthy.Store(w.Name, generation{w.UID, w.Generation})
	}
}

func (t *partTracker) isHealthy(w *workv1.ManifestWork) bool {
	recorded, _ := t.healthy.Load(w.Name)
	return recorded == generation{w.UID, w.Generation}
}

// forget drops what was recorded of a Work's reconciles.
func (t *partTracker) forget(name string) {
	t.healthy.Delete(name)
	t.pastHooks.Delete(name)
	t.reconciled.Delete(name)
}

// markDeleted has a deleted part enqueued at every change of its set, until unmarkDeleted.
func (t *partTracker) markDeleted(name, prefix string) { t.deleted.Store(name, prefix) }

func (t *partTracker) unmarkDeleted(name string) {
	t.deleted.Delete(name)
	t.deletedAt.Delete(name)
}

// enqueueDeletedParts enqueues the other parts of a Work's set that are marked as deleted.
func (t *partTracker) enqueueDeletedParts(workName string) {
	name, isPart := parsePartName(workName)
	for waiting, prefix := range t.deleted.Range {
		if isPart && prefix == name.prefix && waiting != workName {
			t.enqueue(waiting.(string))
		}
	}
}

// firstPart returns the first Work of a deleted part's set, and whether the set no longer needs the
// deleted part. It returns nil if the whole set is being removed.
func (t *partTracker) firstPart(deleted *workv1.ManifestWork) (first *workv1.ManifestWork, isSurplus bool) {
	name, isPart := parsePartName(deleted.Name)
	if !isPart || partOf(deleted) == nil {
		return nil, false
	}
	first = t.getWork(name.at(0))
	if first == nil || first.DeletionTimestamp != nil || placementOf(first, first.Name) != placementOf(deleted, deleted.Name) {
		return nil, false
	}
	return first, partCount(first) <= name.index
}

// pruneDeferral returns why a surplus part's objects may not be pruned yet, or "".
func (t *partTracker) pruneDeferral(first *workv1.ManifestWork) string {
	if isRollback(first) {
		return ""
	}
	name, _ := parsePartName(first.Name)
	for i := range partCount(first) {
		part := t.getWork(name.at(i))
		isCurrent := part != nil && part.Annotations[v1alpha1.AnnotationSet] == first.Annotations[v1alpha1.AnnotationSet]
		if !isCurrent || !t.isHealthy(part) {
			return "it stays until the remaining objects are healthy"
		}
	}
	return ""
}
