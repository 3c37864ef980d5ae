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

// A promise is an invariant that only a scenario puts to the test.
type promise string

const (
	protectKeeps      promise = "Protect loses no object"
	orphanKeeps       promise = "Orphan loses no object"
	takeoverKeeps     promise = "a new placement takes over in place"
	moveKeeps         promise = "a moved object keeps its UID"
	dependentsGoFirst promise = "a dependent leaves first"
	editsInOrder      promise = "a dependency's edit arrives first"
	pruneAwaitsHealth promise = "pruning waits for health"
	accessGoesAtOnce  promise = "bindings and policies are pruned at once"
	rollbackPrunes    promise = "a rollback prunes at once"
	marksKeep         promise = "an object marked to be kept stays"
	claimsStay        promise = "a claim outlasts its dropped owner"
	foreignStays      promise = "a foreign object outlasts its dropped Namespace"
	noFalseSuccess    promise = "not Ready without a healthy status"
)

var promises = []promise{
	protectKeeps, orphanKeeps, takeoverKeeps, moveKeeps, dependentsGoFirst, editsInOrder,
	pruneAwaitsHealth, accessGoesAtOnce, rollbackPrunes, marksKeep, claimsStay, foreignStays, noFalseSuccess,
}

// longRun is the number of faults from which a run must have exercised every promise.
const longRun = 500

// checkCoverage fails a long run that says nothing about some promise.
func checkCoverage(h *history) error {
	counts := h.byKind(upheld)
	missing := slices.DeleteFunc(slices.Clone(promises), func(p promise) bool { return counts[string(p)] > 0 })
	if h.count(fault) >= longRun && len(missing) > 0 {
		return fmt.Errorf("these promises were never exercised: %q", missing)
	}
	return nil
}

// coverage lists how often each promise was exercised, with those that never were.
func coverage(h *history) string {
	counts := h.byKind(upheld)
	text := fmt.Sprintf("%6d %s", h.count(upheld), upheld)
	for _, p := range promises {
		text += fmt.Sprintf("\n%12d %s", counts[string(p)], p)
	}
	return text
}

// A sighting is what a member's API server says of one object. It is zero if there is none.
type sighting struct {
	uid         types.UID
	value       string
	terminating bool
	// ownerless is true if it has owners and all have gone. These servers have no garbage
	// collector, which would delete it.
	ownerless bool
}

// checkSurvival compares two sightings of an object. UIDs are never used again, so no deletion
// can fall between them unnoticed.
func checkSurvival(before, now sighting) error {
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

// checkEditOrder judges two objects that are both edited to one value. The dependent's must have
// been read first, so that an edit between the two reads cannot look like a breach.
func checkEditOrder(dependent, dependency sighting, edited string) error {
	if dependent.value == edited && dependency.value != edited {
		return fmt.Errorf("the dependent has the value %q while its dependency has %q", edited, dependency.value)
	}
	return nil
}

// forbidReady says that from a generation on, a placement has a custom resource without a healthy
// status on some cluster. Its Works may be degraded for that, until the fleet next converges.
func (j *judge) forbidReady(placement string, generation int64) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.unhealthyFrom[placement] = generation
	j.failing[placement] = true
}

// allowReady is called before the last cluster is given a healthy status.
func (j *judge) allowReady(placement string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	delete(j.unhealthyFrom, placement)
}

// sawPlacement takes either observed generation for a claim, since kubectl wait reads the
// condition's and GitOps tools read the status's.
func (j *judge) sawPlacement(placement v1alpha1.Placement) {
	j.mu.Lock()
	defer j.mu.Unlock()
	status := placement.GetStatus()
	ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady)
	from, isUnhealthy := j.unhealthyFrom[placement.GetName()]
	if !isUnhealthy || ready == nil || ready.Status != metav1.ConditionTrue {
		return
	}
	if claimed := max(ready.ObservedGeneration, status.ObservedGeneration); claimed >= from {
		j.record("false success", "%s is Ready at generation %d: %s", placement.GetName(), claimed, ready.Message)
	}
}
