package helm

import (
	"maps"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
)

// This file has all that the comparison allows Nave to do otherwise than Helm. Each is a row of the table in docs/charts.md.

// managedBy is a label that Helm adds to the objects that lack it.
const managedBy = ".metadata.labels.app.kubernetes.io/managed-by"

func isBookkeeping(path string) bool {
	return slices.ContainsFunc([]string{".metadata.annotations.meta.helm.sh/", ".metadata.annotations.nave.dev/", ".metadata.labels.nave.dev/"},
		func(prefix string) bool { return strings.HasPrefix(path, prefix) })
}

// withoutWhatHelmCauses returns the fields of Helm's object, less the labels that are not the chart's.
func withoutWhatHelmCauses(helm, nave fields) fields {
	helm = maps.Clone(helm)
	if helm[managedBy] == `"Helm"` && nave[managedBy] == "" {
		delete(helm, managedBy)
	}
	// The server gives a Job without labels those of its pods, among them this one. Nave's objects all have a label.
	if helm[".kind"] == `"Job"` && helm[".metadata.labels.batch.kubernetes.io/controller-uid"] != "" {
		maps.DeleteFunc(helm, func(path, _ string) bool { return strings.HasPrefix(path, ".metadata.labels.") })
	}
	return helm
}

// isLeftByHelm reports whether an object is a hook that outlives Helm's release, and that Nave must remove.
func (r *release) isLeftByHelm(at address) bool {
	return r.step == removal && r.hooks.Has(r.keyOf(at)) && r.helm.read(at) != nil
}

// comparableWrites returns the step's writes, less the deletions that Helm does not make, or makes earlier.
func (r *release) comparableWrites(o *observer) []write {
	if r.step == removal {
		return r.withoutLateRemovals(o.stepWrites())
	}
	isObject := func(w write) bool { return !r.hooks.Has(r.keyOf(w.address)) }
	return withoutPruning(o.stepWrites(),
		func(w write) bool { return isObject(w) && w.verb != "delete" },
		func(w write) bool { return isObject(w) && w.verb == "delete" })
}

// comparableWorkloadOrder is comparableWrites for workloadOrder.
func (r *release) comparableWorkloadOrder(o *observer) []string {
	return slices.Compact(withoutPruning(o.workloadOrder(),
		func(event string) bool { return event == deploymentsWritten },
		func(event string) bool { return event == deploymentsDeleted }))
}

// withoutPruning drops the deletions that follow the first write. Nave prunes once the rest is healthy, which may be after post hooks.
func withoutPruning[E any](events []E, isWrite, isDeletion func(E) bool) []E {
	first := slices.IndexFunc(events, isWrite)
	if first < 0 {
		return events
	}
	return append(events[:first], slices.DeleteFunc(events[first:], isDeletion)...)
}

// withoutLateRemovals drops the deletions of the hooks that Helm leaves, and of what Nave keeps for the post-delete hooks.
func (r *release) withoutLateRemovals(writes []write) []write {
	var kept []write
	isAfterHooks := true
	seen := map[address]bool{}
	for _, w := range slices.Backward(writes) {
		isLastDeletion := w.verb == "delete" && !seen[w.address]
		seen[w.address] = true
		switch {
		case isLastDeletion && r.isLeftByHelm(w.address):
			continue
		case r.hooks.Has(r.keyOf(w.address)):
			isAfterHooks = false
		case isAfterHooks && mayServeHooks(w.address):
			continue
		}
		kept = append(kept, w)
	}
	slices.Reverse(kept)
	return kept
}

// mayServeHooks is true of what Nave deletes only after the post-delete hooks.
func mayServeHooks(at address) bool {
	return at.Group == rbacv1.GroupName || slices.Contains([]string{"serviceaccounts", "namespaces", "customresourcedefinitions"}, at.Resource)
}

// sortCleanup sorts the deletions with which a failed step ends. Helm makes them first to last, and Nave last to first.
func sortCleanup(order []string) {
	start := len(order)
	for start > 0 && strings.HasPrefix(order[start-1], "delete ") {
		start--
	}
	slices.Sort(order[start:])
}
