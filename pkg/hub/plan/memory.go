package plan

import (
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Memory is what one pass leaves for the next. Losing it, as a restart does, can only make the
// placement wait longer: what must last is in the status.
type Memory struct {
	Rollout rollout.Memory
	// WriteFailures holds the clusters whose last step failed.
	WriteFailures map[string]rollout.WriteFailure

	// postponed holds the clusters whose update waits for a handover or a tenant's binding.
	postponed sets.Set[string]
	// editSeenAt is when the edit was first seen whose revision is deferred.
	editSeenAt time.Time
	// droppingSince is since when steps have been due that take objects off a cluster.
	droppingSince time.Time
	// stableWanted is what each cluster had at the stable revision. A deleted placement renders nothing, and still needs it.
	stableWanted map[string]works.Wanted
}

// MemoryFromStatus returns the Memory that a placement's status stores.
func MemoryFromStatus(status *v1alpha1.PlacementStatus) Memory {
	memory := Memory{Rollout: rollout.MemoryFromStatus(status.DeepCopy()), WriteFailures: map[string]rollout.WriteFailure{}}
	for _, problem := range status.Problems {
		if problem.Reason == v1alpha1.ReasonWriteFailed || problem.Reason == v1alpha1.ReasonTooLarge {
			memory.WriteFailures[problem.Cluster] = rollout.WriteFailure{Cause: blockedBy(problem)}
		}
	}
	return memory
}

// RecordStep notes what came of a cluster's step in a Result's Memory. failure is nil if the step succeeded.
func (m Memory) RecordStep(cluster string, failure *works.Blocked, at time.Time) {
	if failure == nil {
		delete(m.WriteFailures, cluster)
		return
	}
	since := at
	if last, found := m.WriteFailures[cluster]; found {
		since = last.Since
	}
	m.WriteFailures[cluster] = rollout.WriteFailure{Cause: failure, Since: since, LastAttempt: at}
}

// unresolvedWriteFailures returns the failures of the steps that are still to be taken. next may be nil.
func unresolvedWriteFailures(failures map[string]rollout.WriteFailure, steps []rollout.Step, next *rollout.Plan) map[string]rollout.WriteFailure {
	unresolved := map[string]rollout.WriteFailure{}
	keep := func(cluster string) {
		if failure, found := failures[cluster]; found {
			unresolved[cluster] = failure
		}
	}
	for _, step := range steps {
		keep(step.Cluster)
	}
	if next != nil {
		for _, cluster := range next.AwaitingRetry {
			keep(cluster)
		}
	}
	return unresolved
}

func blockedBy(problem v1alpha1.Problem) *works.Blocked {
	return &works.Blocked{Reason: problem.Reason, Message: problem.Message}
}
