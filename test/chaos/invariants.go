package main

import (
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// An invariant is a rule that only a scenario exercises.
type invariant string

const (
	protectKeeps      invariant = "Protect loses no object"
	orphanKeeps       invariant = "Orphan loses no object"
	takeoverKeeps     invariant = "a new placement takes over in place"
	moveKeeps         invariant = "a moved object keeps its UID"
	dependentsGoFirst invariant = "a dependent leaves first"
	editsInOrder      invariant = "a dependency's edit arrives first"
	pruneAwaitsHealth invariant = "pruning waits for health"
	accessGoesAtOnce  invariant = "bindings and policies are pruned at once"
	rollbackPrunes    invariant = "a rollback prunes at once"
	marksKeep         invariant = "an object marked to be kept stays"
	claimsStay        invariant = "a claim outlasts its dropped owner"
	foreignStays      invariant = "a foreign object outlasts its dropped Namespace"
	noFalseSuccess    invariant = "not Ready without a healthy status"
	stagesInOrder     invariant = "no stage's gates are skipped without an order"
	frozenStays       invariant = "a frozen cluster is not written"
)

var invariants = []invariant{
	protectKeeps, orphanKeeps, takeoverKeeps, moveKeeps, dependentsGoFirst, editsInOrder,
	pruneAwaitsHealth, accessGoesAtOnce, rollbackPrunes, marksKeep, claimsStay, foreignStays, noFalseSuccess,
	stagesInOrder, frozenStays,
}

// longRun is the number of faults from which a run must have exercised every invariant.
const longRun = 500

// checkCoverage fails a long run that says nothing about some invariant.
func checkCoverage(h *history) error {
	counts := h.byKind(checked)
	missing := slices.DeleteFunc(slices.Clone(invariants), func(p invariant) bool { return counts[string(p)] > 0 })
	if h.count(fault) >= longRun && len(missing) > 0 {
		return fmt.Errorf("these invariants were never exercised: %q", missing)
	}
	return nil
}

// coverage lists how often each invariant was exercised, with those that never were.
func coverage(h *history) string {
	counts := h.byKind(checked)
	text := fmt.Sprintf("%6d %s", h.count(checked), checked)
	for _, p := range invariants {
		text += fmt.Sprintf("\n%12d %s", counts[string(p)], p)
	}
	return text
}

// An objectState is what a member's API server says of one object. It is zero if there is none.
type objectState struct {
	uid         types.UID
	value       string
	terminating bool
	// ownerless is true if it has owners and all have gone. These servers have no garbage
	// collector, which would delete it.
	ownerless bool
}

// checkSurvival compares two states of an object. UIDs are never used again, so no deletion
// can fall between them unnoticed.
func checkSurvival(before, now objectState) error {
	switch {
	case before.uid == "":
		return errors.New("it was never seen")
	case now.uid == "":
		return errors.New("it was deleted")
	case now.uid != before.uid:
		return fmt.Errorf("it was deleted and made again: its UID went from %s to %s", before.uid, now.uid)
	case now.terminating:
		return errors.New("it is being deleted")
	case now.ownerless:
		return errors.New("its owners have gone, so the garbage collector would delete it")
	}
	return nil
}

// checkEditOrder checks two objects that are both edited to one value. The dependent's must have
// been read first, so that an edit between the two reads cannot look like a violation.
func checkEditOrder(dependent, dependency objectState, edited string) error {
	if dependent.value == edited && dependency.value != edited {
		return fmt.Errorf("the dependent has the value %q while its dependency has %q", edited, dependency.value)
	}
	return nil
}

// forbidReady says that from a generation on, a placement has a custom resource without a healthy
// status on some cluster. Its Works may be degraded for that, until the fleet next converges.
func (c *checker) forbidReady(placement string, generation int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.unhealthyFrom[placement] = generation
	c.failing[placement] = true
}

// allowReady is called before the last cluster is given a healthy status.
func (c *checker) allowReady(placement string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.unhealthyFrom, placement)
}

// observePlacement checks both observed generations, since kubectl wait reads the
// condition's and GitOps tools read the status's.
func (c *checker) observePlacement(placement v1alpha1.Placement) {
	c.mu.Lock()
	defer c.mu.Unlock()
	status := placement.GetStatus()
	ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady)
	from, isUnhealthy := c.unhealthyFrom[placement.GetName()]
	if !isUnhealthy || ready == nil || ready.Status != metav1.ConditionTrue {
		return
	}
	if claimed := max(ready.ObservedGeneration, status.ObservedGeneration); claimed >= from {
		c.record("false success", "%s is Ready at generation %d: %s", placement.GetName(), claimed, ready.Message)
	}
}
