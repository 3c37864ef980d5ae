package placement

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/events"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/internal/retention"
	"github.com/nave-fleet/nave/pkg/hub/internal/workwriter"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// timeSlice is how long a pass goes on starting writes. It then ends, so that progress is
	// reported and other placements and newer edits get a worker.
	timeSlice = 2 * time.Second
	// timeSliceJitter keeps passes from ending together, so that a worker is soon free at any time.
	timeSliceJitter = 0.25
	// maxConflicts is how many conflicts in a row are put down to a stale cache. An admission webhook may answer so for ever.
	maxConflicts = 10
	// maxOwnBytes bounds the manifests that a pass holds for single clusters while it writes them. A larger delivery goes alone.
	maxOwnBytes = 32 << 20
)

// stepRunner makes one placement's writes to Works.
type stepRunner struct {
	writer     workwriter.Writer
	slots      *semaphore.Weighted
	setBacklog func(isBehind bool)

	// unanswered are the Works whose last write may have happened, though it failed.
	unanswered []types.NamespacedName
	// conflicts counts the conflicts in a row on each cluster.
	conflicts map[string]int
	// unreported holds the clusters that were written to and have had no event yet.
	unreported map[workwriter.Operation][]string
}

// write is the part of a step that can run beside others.
type write func(context.Context) ([]workwriter.Operation, error)

// stepOutcome is what came of one step.
type stepOutcome struct {
	rollout.Step
	done []workwriter.Operation
	err  error
}

// takeSteps carries out steps for one time slice, and notes their outcomes in the memory for the next
// pass. One cluster's failure stops no other. The error is the first that a retry may get past.
func (r *reconciler) takeSteps(ctx context.Context, state *state, snapshot *plan.Snapshot, result *plan.Result, steps []rollout.Step) (retry error) {
	owner := snapshot.Owner()
	// Steps that failed before go last, so that they cannot use up every time slice.
	steps = slices.SortedStableFunc(slices.Values(steps), func(a, b rollout.Step) int {
		return result.Memory.WriteFailures[a.Cluster].LastAttempt.Compare(result.Memory.WriteFailures[b.Cluster].LastAttempt)
	})
	began := time.Now()
	outcomes := state.steps.run(ctx, steps, result.OwnBytes, func(step rollout.Step) write { return prepareWrite(r.writer, snapshot, result, step) })

	shouldReplan := false
	for _, outcome := range outcomes {
		last := state.memory.WriteFailures[outcome.Cluster].Cause
		failure, isLasting := errors.AsType[*works.Blocked](outcome.err)
		isStaleWork := state.steps.recordConflict(outcome)
		switch {
		case isLasting:
		case isStaleWork || slices.Contains(outcome.done, workwriter.Released):
			// The Work changed under the step, or is ready for the next.
			state.wake(cacheLag)
		case outcome.err != nil:
			failure = &works.Blocked{Reason: v1alpha1.ReasonWriteFailed, Message: outcome.err.Error()}
			retry = cmp.Or(retry, fmt.Errorf("cluster %s: %w", outcome.Cluster, outcome.err))
		}
		state.memory.RecordStep(outcome.Cluster, failure, began)
		// The next pass reports a new failure, and gives the cluster's slot to another.
		shouldReplan = shouldReplan || len(outcome.done) > 0 || (last == nil) != (failure == nil)
		if outcome.Action == rollout.Write {
			state.stopwatch.Wrote(outcome.Cluster, outcome.Stamp, snapshot.Works[outcome.Cluster], r.works.On(owner, outcome.Cluster), began)
		}
	}
	if shouldReplan {
		r.tracker.worksChanged(owner.Prefix())
	}
	if len(outcomes) < len(steps) {
		state.wake(0)
	} else {
		state.steps.recordEvents(r.recorder, snapshot.Placement)
	}
	return retry
}

// prepareWrite does the part of a step that cannot run beside others, which is rendering, and returns the rest.
func prepareWrite(writer workwriter.Writer, snapshot *plan.Snapshot, result *plan.Result, step rollout.Step) write {
	parts := snapshot.Works[step.Cluster]
	var delivery *works.Delivery
	var err error
	switch step.Action {
	case rollout.Write:
		if delivery, err = result.Delivery(step.Cluster, step.Stamp.Revision); err == nil {
			delivery.Stamp = step.Stamp
			delivery.HasLostContent = snapshot.LostContent.Has(step.Cluster)
		}
	case tenancy.Bind:
		delivery = snapshot.Tenant.Binding.Delivery(step.Cluster, snapshot.Fleet.Agents[step.Cluster])
		parts = snapshot.Tenant.Bound[step.Cluster]
	case tenancy.Unbind:
		parts = snapshot.Tenant.Bound[step.Cluster]
	}
	return func(ctx context.Context) ([]workwriter.Operation, error) {
		switch {
		case err != nil:
			return nil, err
		case delivery != nil:
			return writer.Deliver(ctx, delivery, parts)
		case step.Action == rollout.Release:
			return writer.Release(ctx, parts)
		case step.Action == retention.Retain:
			return writer.Retain(ctx, parts, result.Retained[step.Cluster])
		case step.Action == rollout.Remove, step.Action == tenancy.Unbind:
			return writer.Remove(ctx, parts)
		}
		return nil, fmt.Errorf("unknown action %q", step.Action)
	}
}

// run starts steps in order, several at once, until the time slice ends. It returns the outcomes of those that it started.
func (s *stepRunner) run(ctx context.Context, steps []rollout.Step, ownBytes func(rollout.Step) int, prepare func(rollout.Step) write) []stepOutcome {
	outcomes := make([]stepOutcome, len(steps))
	started := 0
	var running sync.WaitGroup
	memory := semaphore.NewWeighted(maxOwnBytes)
	s.setBacklog(len(steps) > 0)
	for end := time.Now().Add(wait.Jitter(timeSlice, timeSliceJitter)); started < len(steps) && time.Now().Before(end); started++ {
		outcome := &outcomes[started]
		outcome.Step = steps[started]
		size := int64(min(ownBytes(outcome.Step), maxOwnBytes))
		if memory.Acquire(ctx, size) != nil {
			break
		}
		write := prepare(outcome.Step)
		if s.slots.Acquire(ctx, 1) != nil {
			break
		}
		running.Go(func() {
			defer memory.Release(size)
			defer s.slots.Release(1)
			outcome.done, outcome.err = write(ctx)
		})
	}
	s.setBacklog(started < len(steps))
	running.Wait()

	for _, outcome := range outcomes[:started] {
		for _, done := range outcome.done {
			if s.unreported == nil {
				s.unreported = map[workwriter.Operation][]string{}
			}
			s.unreported[done] = append(s.unreported[done], outcome.Cluster)
		}
		if work, mayHaveHappened := workwriter.Unanswered(outcome.err); mayHaveHappened {
			s.unanswered = append(s.unanswered, work)
		}
	}
	return outcomes[:started]
}

// recordConflict counts a cluster's conflicts in a row, and reports whether an outcome is one that a stale cache explains.
func (s *stepRunner) recordConflict(outcome stepOutcome) bool {
	if !apierrors.IsConflict(outcome.err) {
		delete(s.conflicts, outcome.Cluster)
		return false
	}
	if s.conflicts == nil {
		s.conflicts = map[string]int{}
	}
	s.conflicts[outcome.Cluster]++
	return s.conflicts[outcome.Cluster] <= maxConflicts
}

// recoverUnanswered reads the Works whose last write may have happened, so that the planner sees them as they are.
func (s *stepRunner) recoverUnanswered(ctx context.Context) error {
	if err := s.writer.Recover(ctx, s.unanswered); err != nil {
		return err
	}
	s.unanswered = nil
	return nil
}

// recordEvents records one event for each kind of write since the last call, however many clusters it went to.
func (s *stepRunner) recordEvents(recorder events.EventRecorder, placement v1alpha1.Placement) {
	const maxNamed = 10
	for _, done := range slices.Sorted(maps.Keys(s.unreported)) {
		clusters := slices.Compact(slices.Sorted(slices.Values(s.unreported[done])))
		recorder.Eventf(placement, nil, corev1.EventTypeNormal, "Work"+string(done), string(done), "%s the Works for %s", done, words.Some(clusters, maxNamed))
	}
	s.unreported = nil
}
