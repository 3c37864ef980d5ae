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

// A checker checks what must hold at every moment. It shares no code with the agents.
type checker struct {
	history *history

	mu       sync.Mutex
	failures []error
	wanted   map[objectKey]bool
	// withdrawals counts how often an object has ceased to be wanted since the fleet last
	// converged. Each allows one deletion, however late.
	withdrawals map[objectKey]int
	// ownDeletions are the objects that the run itself deletes.
	ownDeletions map[types.UID]bool
	// longOutages are the members whose API server has been down for so long that their Works may fail.
	longOutages map[string]bool
	// rollouts are by placement and cluster, for the placements whose budget is checked.
	rollouts map[string]map[string]*progress
	// unhealthyFrom holds, by placement, the first generation at which it may not be Ready.
	unhealthyFrom map[string]int64
	// failing are the placements with a resource that a scenario may have made fail.
	failing map[string]bool
	// staged are the pipelines, by placement.
	staged map[string]*stageRecord

	// pieces are all that have been seen whole, and namings what each Work names now.
	pieces  pieceSet
	namings map[types.UID]*naming
	// pastNamings and pieceDeletions are those since the fleet last converged.
	pastNamings    []*naming
	pieceDeletions []pieceDeletion
}

func newChecker(h *history) *checker {
	return &checker{
		history: h, withdrawals: map[objectKey]int{}, ownDeletions: map[types.UID]bool{}, longOutages: map[string]bool{},
		rollouts: map[string]map[string]*progress{}, unhealthyFrom: map[string]int64{}, failing: map[string]bool{},
		staged: map[string]*stageRecord{}, pieces: pieceSet{}, namings: map[types.UID]*naming{},
	}
}

func (c *checker) fail(kind, format string, args ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.record(kind, format, args...)
}

func (c *checker) record(kind, format string, args ...any) {
	c.history.add(violated, kind, format, args...)
	c.failures = append(c.failures, fmt.Errorf(kind+": "+format, args...))
}

func (c *checker) violations() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return errors.Join(c.failures...)
}

// setWanted must be called before the hub is changed, so that no deletion is seen before it is allowed.
func (c *checker) setWanted(keys iter.Seq[objectKey]) {
	c.mu.Lock()
	defer c.mu.Unlock()
	before := c.wanted
	c.wanted = map[objectKey]bool{}
	for s := range keys {
		c.wanted[s] = true
	}
	for s := range before {
		if !c.wanted[s] {
			c.withdrawals[s]++
		}
	}
}

func (c *checker) allowDeletion(uid types.UID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.ownDeletions[uid] = true
}

func (c *checker) allowFailures(cluster string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.longOutages[cluster] = true
}

// resetAllowances is called when the fleet has converged, after which no late deletion or failure is expected.
func (c *checker) resetAllowances() {
	c.mu.Lock()
	defer c.mu.Unlock()
	clear(c.withdrawals)
	clear(c.ownDeletions)
	clear(c.longOutages)
	clear(c.failing)
	clear(c.staged)
}

func (c *checker) observeDeletion(s objectKey, uid types.UID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.ownDeletions[uid]:
		delete(c.ownDeletions, uid)
	case c.wanted[s] && c.withdrawals[s] == 0:
		c.record("deleted while wanted", "%s, UID %s", s, uid)
	default:
		c.withdrawals[s] = max(0, c.withdrawals[s]-1)
		c.history.add(seen, "object pruned", "%s", s)
	}
}

func (c *checker) observeWork(work *workv1.ManifestWork, gone, listed bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	placement := work.Labels[v1alpha1.LabelPlacement]
	if condition := meta.FindStatusCondition(work.Status.Conditions, workv1.WorkDegraded); condition != nil && condition.Status == metav1.ConditionTrue {
		c.history.add(seen, "Work degraded by "+condition.Reason, "%s on %s: %s", placement, work.Namespace, condition.Message)
		if strings.Contains(condition.Message, injected) || !c.mayFail(work, condition) {
			c.record("failed by a transient fault", "%s on %s: %s", placement, work.Namespace, condition.Message)
		}
	}
	if exposesSecret(work) {
		c.record("Secret exposed", "%s on %s", placement, work.Namespace)
	}
	c.observeNaming(work, gone, listed)
	c.observeBudget(work, gone, listed)
}

// mayFail reports whether a Work has a reason to be degraded other than a transient fault. Two placements
// may disagree over a moving object, and a tenant's Work that is being removed may outlast its binding.
func (c *checker) mayFail(work *workv1.ManifestWork, degraded *metav1.Condition) bool {
	withdrawn := func(m workv1.ManifestCondition) bool {
		s := objectKey{work.Namespace, m.ResourceMeta.Name}
		return !c.wanted[s] || c.withdrawals[s] > 0
	}
	isAllowedToFail := c.longOutages[work.Namespace] || c.failing[work.Labels[v1alpha1.LabelPlacement]]
	isLeavingTenant := work.Spec.Executor != nil && slices.ContainsFunc(work.Status.ResourceStatus.Manifests, withdrawn)
	return isAllowedToFail || isLeavingTenant || degraded.Reason == v1alpha1.ReasonOwnershipConflict
}

func exposesSecret(work *workv1.ManifestWork) bool {
	exposes := func(m workv1.Manifest) bool { return containsSecret(string(m.Raw)) }
	return slices.ContainsFunc(work.Spec.Workload.Manifests, exposes) || containsSecret(fmt.Sprint(work.Status))
}

// containsSecret reports whether a text has a Secret's value, plain or as an object holds it.
func containsSecret(text string) bool {
	return strings.Contains(text, secretMark) || strings.Contains(text, encodedMark)
}

func hasCondition(work *workv1.ManifestWork, conditionType string, status metav1.ConditionStatus) bool {
	condition := meta.FindStatusCondition(work.Status.Conditions, conditionType)
	return condition != nil && condition.ObservedGeneration == work.Generation && condition.Status == status
}

func isHealthy(work *workv1.ManifestWork) bool {
	return hasCondition(work, workv1.WorkApplied, metav1.ConditionTrue) &&
		hasCondition(work, workv1.WorkProgressing, metav1.ConditionFalse) && hasCondition(work, workv1.WorkDegraded, metav1.ConditionFalse)
}
