package helm

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"
)

// These steps are compared in ways of their own.
const (
	upgrade       = "upgrade"
	failedUpgrade = "failed upgrade"
	removal       = "removal"
)

// settleTime is for what follows a step, such as garbage collection.
const settleTime = 10 * time.Second

// expectSame compares the clusters after a step. The test goes on after a difference, so that one run shows them all.
func (r *release) expectSame(step string) {
	r.T.Helper()
	r.step = step
	var found []string
	_ = wait.PollUntilContextTimeout(r.Ctx, 500*time.Millisecond, settleTime, true, func(context.Context) (bool, error) {
		found = slices.Concat(r.compareObjects(r.nave), r.compareOrder(r.nave))
		return len(found) == 0, nil
	}) // found has the outcome.
	if found = append(found, r.changedGeneratedValues()...); len(found) > 0 {
		r.T.Errorf("After the %s:\n%s", step, strings.Join(found, "\n"))
		return
	}
	present := slices.DeleteFunc(r.addresses(r.nave), func(at address) bool { return r.helm.read(at) == nil })
	r.T.Logf("After the %s, %d objects and this order are the same: %s", step, len(present), strings.Join(r.writeOrder(r.helm), "; "))
}

// addresses returns all that either tool has written since the test began.
func (r *release) addresses(nave *observer) []address {
	all := sets.New[address]()
	for _, w := range slices.Concat(r.helm.writes(), nave.writes()) {
		all.Insert(w.address)
	}
	r.Expect(all).NotTo(BeEmpty(), "the audit logs have no write of the release")
	return slices.SortedFunc(maps.Keys(all), func(a, b address) int { return cmp.Compare(a.String(), b.String()) })
}

// keyOf returns an object's kind and name, by which "helm template" knows it.
func (r *release) keyOf(at address) string {
	kind, err := r.oracle.Client.RESTMapper().KindFor(at.GroupVersionResource)
	if err != nil {
		return at.String()
	}
	return kind.Kind + " " + at.name
}

func (o *observer) fieldsAt(at address) fields {
	if object := o.read(at); object != nil {
		return normalize(object)
	}
	return nil
}

func (r *release) compareObjects(nave *observer) (found []string) {
	for _, at := range r.addresses(nave) {
		if r.isLeftByHelm(at) {
			if nave.read(at) != nil {
				found = append(found, fmt.Sprintf("%s: Nave has left the hook behind", at))
			}
			continue
		}
		for _, difference := range differences(r.helm.fieldsAt(at), nave.fieldsAt(at), r.generated[r.keyOf(at)].Has) {
			found = append(found, fmt.Sprintf("%s: %s", at, difference))
		}
	}
	return found
}

func (r *release) compareOrder(nave *observer) (found []string) {
	if diff := gocmp.Diff(r.writeOrder(r.helm), r.writeOrder(nave)); diff != "" {
		found = append(found, "the order of writes (-Helm +Nave):\n"+diff)
	}
	if diff := gocmp.Diff(r.comparableWorkloadOrder(r.helm), r.comparableWorkloadOrder(nave)); diff != "" {
		found = append(found, "the order of Jobs and Deployments (-Helm +Nave):\n"+diff)
	}
	return found
}

// writeOrder lists the step's creations and deletions of hooks, and between them where other objects were written.
func (r *release) writeOrder(o *observer) (order []string) {
	for _, w := range r.comparableWrites(o) {
		key := r.keyOf(w.address)
		switch {
		case !r.hooks.Has(key):
			order = append(order, "write objects")
		case w.verb != "update":
			order = append(order, w.verb+" "+key)
		}
	}
	if r.step == failedUpgrade {
		sortCleanup(order)
	}
	return slices.Compact(order)
}

// changedGeneratedValues lists those of Nave's that are not what they were at first. Helm's change unless the chart looks them up.
func (r *release) changedGeneratedValues() (found []string) {
	for _, at := range r.addresses(r.nave) {
		paths := r.generated[r.keyOf(at)]
		if len(paths) == 0 {
			continue
		}
		live, helms := r.nave.fieldsAt(at), r.helm.fieldsAt(at)
		for _, path := range sets.List(paths) {
			name := fmt.Sprintf("%s: %s", at, path)
			r.kept[name] = cmp.Or(r.kept[name], live[path])
			r.firstOfHelm[name] = cmp.Or(r.firstOfHelm[name], helms[path])
			// An upgrade may change what else a checksum covers, or have it cover what a lookup now finds. A rollback restores it.
			mayChange := r.step == upgrade && strings.Contains(path, ".annotations.checksum/") && helms[path] != r.firstOfHelm[name]
			if live[path] != "" && live[path] != r.kept[name] && !mayChange {
				found = append(found, name+" was generated again by Nave")
			}
		}
	}
	return found
}
