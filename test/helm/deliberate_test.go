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

// comparableWrites returns the step's writes, less those of a removal that Helm does not make, or makes earlier.
func (r *release) comparableWrites(o *observer) []write {
	writes := o.stepWrites()
	if r.step != removal {
		return writes
	}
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
