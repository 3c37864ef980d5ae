package main

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// A judge checks what must hold at every moment. It shares no code with the agents.
type judge struct {
	history *history

	mu       sync.Mutex
	failures []error
	wanted   map[spot]bool
	// withdrawals counts how often an object has ceased to be wanted since the fleet last
	// converged. Each allows one deletion, however late.
	withdrawals map[spot]int
	// excused are the objects that the run itself deletes.
	excused map[types.UID]bool
	// away are the members whose API server has been down for so long that their Works may fail.
	away map[string]bool
	// rollouts are by placement and cluster, for the placements whose budget is judged.
	rollouts map[string]map[string]*progress
	// unhealthyFrom holds, by placement, the first generation at which it may not be Ready.
	unhealthyFrom map[string]int64
	// failing are the placements with a resource that a scenario may have made fail.
	failing map[string]bool
}

// progress is one placement on one cluster.
type progress struct {
	parts map[string]*workv1.ManifestWork
	// updating is set from when a healthy cluster's Works change until it is healthy or has failed.
	updating bool
}

func newJudge(h *history) *judge {
	return &judge{
		history: h, withdrawals: map[spot]int{}, excused: map[types.UID]bool{}, away: map[string]bool{},
		rollouts: map[string]map[string]*progress{}, unhealthyFrom: map[string]int64{}, failing: map[string]bool{},
	}
}

func (j *judge) fail(kind, format string, args ...any) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.record(kind, format, args...)
}

func (j *judge) record(kind, format string, args ...any) {
	j.history.add(wrong, kind, format, args...)
	j.failures = append(j.failures, fmt.Errorf(kind+": "+format, args...))
}

func (j *judge) verdict() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	return errors.Join(j.failures...)
}

// want is told what is wanted before the hub is.
func (j *judge) want(spots iter.Seq[spot]) {
	j.mu.Lock()
	defer j.mu.Unlock()
	before := j.wanted
	j.wanted = map[spot]bool{}
	for s := range spots {
		j.wanted[s] = true
	}
	for s := range before {
		if !j.wanted[s] {
			j.withdrawals[s]++
		}
	}
}

func (j *judge) excuse(uid types.UID) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.excused[uid] = true
}

func (j *judge) excuseOutage(cluster string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.away[cluster] = true
}

// settle is called when the fleet has converged, and so owes no deletion.
func (j *judge) settle() {
	j.mu.Lock()
	defer j.mu.Unlock()
	clear(j.withdrawals)
	clear(j.excused)
	clear(j.away)
	clear(j.failing)
}

func (j *judge) sawDeletion(s spot, uid types.UID) {
	j.mu.Lock()
	defer j.mu.Unlock()
	switch {
	case j.excused[uid]:
		delete(j.excused, uid)
	case j.wanted[s] && j.withdrawals[s] == 0:
		j.record("deleted while wanted", "%s, UID %s", s, uid)
	default:
		j.withdrawals[s] = max(0, j.withdrawals[s]-1)
		j.history.add(seen, "object pruned", "%s", s)
	}
}

// limit has a placement's budget judged.
func (j *judge) limit(placement string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.rollouts[placement] = map[string]*progress{}
}

func (j *judge) sawWork(work *workv1.ManifestWork, gone, listed bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	placement := work.Labels[v1alpha1.LabelPlacement]
	if c := meta.FindStatusCondition(work.Status.Conditions, workv1.WorkDegraded); c != nil && c.Status == metav1.ConditionTrue {
		j.history.add(seen, "Work degraded by "+c.Reason, "%s on %s: %s", placement, work.Namespace, c.Message)
		if strings.Contains(c.Message, injected) || !j.mayFail(work, c) {
			j.record("failed by a passing fault", "%s on %s: %s", placement, work.Namespace, c.Message)
		}
	}
	exposes := func(m workv1.Manifest) bool { return exposed(string(m.Raw)) }
	if slices.ContainsFunc(work.Spec.Workload.Manifests, exposes) || exposed(fmt.Sprint(work.Status)) {
		j.record("Secret exposed", "%s on %s", placement, work.Namespace)
	}
	clusters := j.rollouts[placement]
	if clusters == nil {
		return
	}
	p := clusters[work.Namespace]
	if p == nil {
		p = &progress{parts: map[string]*workv1.ManifestWork{}}
		clusters[work.Namespace] = p
	}
	before, wasHealthy := p.parts[work.Name], p.healthy()
	if p.parts[work.Name] = work; gone || work.DeletionTimestamp != nil {
		delete(p.parts, work.Name)
	}
	switch {
	case listed || p.degraded() || len(p.parts) == 0 || p.healthy():
		if p.updating {
			j.history.add(seen, "update ended", "%s on %s", placement, work.Namespace)
		}
		p.updating = false
	case wasHealthy && before != nil && work.DeletionTimestamp == nil && work.Generation > before.Generation:
		p.updating = true
		j.history.add(seen, "update began", "%s on %s: %s, generation %d", placement, work.Namespace, work.Labels[v1alpha1.LabelRevision], work.Generation)
		var updating []string
		for name, other := range clusters {
			if other.updating {
				updating = append(updating, name)
			}
		}
		if slices.Sort(updating); len(updating) > budget {
			j.record("budget exceeded", "%s is updating on %v", placement, updating)
		}
	}
}

// mayFail reports whether more than a passing fault can be why a Work is degraded. An object's two
// homes may differ for a while, and a tenant's Work that is on its way out may outlast its binding.
func (j *judge) mayFail(work *workv1.ManifestWork, degraded *metav1.Condition) bool {
	withdrawn := func(m workv1.ManifestCondition) bool {
		s := spot{work.Namespace, m.ResourceMeta.Name}
		return !j.wanted[s] || j.withdrawals[s] > 0
	}
	isExcused := j.away[work.Namespace] || j.failing[work.Labels[v1alpha1.LabelPlacement]]
	return isExcused || degraded.Reason == v1alpha1.ReasonOwnershipConflict ||
		work.Spec.Executor != nil && slices.ContainsFunc(work.Status.ResourceStatus.Manifests, withdrawn)
}

// exposed reports whether a text has a Secret's value, plain or as an object holds it.
func exposed(text string) bool {
	return strings.Contains(text, secretMark) || strings.Contains(text, encodedMark)
}

func reports(work *workv1.ManifestWork, conditionType string, status metav1.ConditionStatus) bool {
	c := meta.FindStatusCondition(work.Status.Conditions, conditionType)
	return c != nil && c.ObservedGeneration == work.Generation && c.Status == status
}

func healthy(work *workv1.ManifestWork) bool {
	return reports(work, workv1.WorkApplied, metav1.ConditionTrue) &&
		reports(work, workv1.WorkProgressing, metav1.ConditionFalse) && reports(work, workv1.WorkDegraded, metav1.ConditionFalse)
}

func (p *progress) healthy() bool {
	for _, part := range p.parts {
		if !healthy(part) {
			return false
		}
	}
	return true
}

func (p *progress) degraded() bool {
	for _, part := range p.parts {
		if reports(part, workv1.WorkDegraded, metav1.ConditionTrue) {
			return true
		}
	}
	return false
}
