package works

import (
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	workv1 "open-cluster-management.io/api/work/v1"
)

// partName is a Work's name, taken apart.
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

// partCount returns how many Works a Work's set has.
func partCount(w *workv1.ManifestWork) int {
	if part := partOf(w); part != nil {
		return part.Count
	}
	return 1
}

// otherParts returns the names of the other Works of a split set, up to the first that is not on the hub.
func (a *Agent) otherParts(w *workv1.ManifestWork) (names []string) {
	name, isPart := parsePartName(w.Name)
	for i := 0; isPart && i < partCount(w) && a.hub.Work(name.at(i)) != nil; i++ {
		if i != name.index {
			names = append(names, name.at(i))
		}
	}
	return names
}

// shouldKeepStatus reports whether a part's status is better left as it is. After a restart each
// part would otherwise say for a moment that it waits for the others, and cease to be healthy.
func (a *Agent) shouldKeepStatus(w *workv1.ManifestWork) bool {
	reported := meta.FindStatusCondition(w.Status.Conditions, workv1.WorkProgressing)
	if reported == nil || reported.ObservedGeneration != w.Generation {
		return false
	}
	for _, name := range a.otherParts(w) {
		if _, isVisited := a.visited.Load(name); !isVisited {
			return true
		}
	}
	return false
}

// noteVisit has the other parts of a set looked at again after a Work's first pass.
func (a *Agent) noteVisit(w *workv1.ManifestWork) {
	if _, wasVisited := a.visited.Swap(w.Name, nil); !wasVisited {
		for _, name := range a.otherParts(w) {
			a.queue.Add(name)
		}
	}
}
