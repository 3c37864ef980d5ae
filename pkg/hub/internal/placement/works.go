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

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/retention"
	"github.com/nave-fleet/nave/pkg/hub/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/internal/workwriter"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// turn is how long a pass goes on starting writes. Then it reports, and lets other
	// placements and newer edits in.
	turn = 2 * time.Second
	// turnJitter keeps turns from ending together, so that a worker is soon free at any time.
	turnJitter = 0.25
)

// outcome is what came of one step.
type outcome struct {
	done []workwriter.Operation
	err  error
}

// execute carries out steps, several at once, and returns the clusters on which that failed.
// One cluster's failure stops no other.
func (p *pass) execute(ctx context.Context, steps []rollout.Step) map[string]*works.Blocked {
	steps, held := p.unpaused(ctx, steps)
	// Steps that failed before go last, so that they cannot use up every turn.
	var fresh, failed []rollout.Step
	for _, step := range steps {
		if p.failures[step.Cluster] == nil {
			fresh = append(fresh, step)
		} else {
			failed = append(failed, step)
		}
	}
	steps = slices.Concat(fresh, failed)

	outcomes, started := make([]outcome, len(steps)), 0
	var running sync.WaitGroup
	began := time.Now()
	p.tracker.setBacklog(p.owner, len(steps) > 0)
	for end := began.Add(wait.Jitter(turn, turnJitter)); started < len(steps) && time.Now().Before(end); started++ {
		action, result := p.prepare(ctx, steps[started]), &outcomes[started]
		if p.slots.Acquire(ctx, 1) != nil {
			break
		}
		running.Go(func() {
			defer p.slots.Release(1)
			result.done, result.err = action(ctx)
		})
	}
	p.tracker.setBacklog(p.owner, started < len(steps))
	running.Wait()

	failures := map[string]*works.Blocked{}
	for i, step := range steps {
		failure := p.failures[step.Cluster]
		if i < started {
			failure = p.record(step, outcomes[i])
		}
		if failure != nil {
			failures[step.Cluster] = failure
		}
	}
	p.failures = failures
	if started > 0 {
		before := p.existing
		p.existing = p.store.Of(p.owner)
		p.timeWrites(steps[:started], before, began)
	}
	if slices.ContainsFunc(outcomes, func(o outcome) bool { return len(o.done) > 0 }) {
		// The next pass plans from what was written, and books the deadlines.
		p.tracker.worksChanged(p.owner.Prefix())
	}
	if started < len(steps) {
		p.wake(0)
	} else {
		p.announce()
	}
	maps.Copy(held, failures)
	return held
}

// prepare does the part of a step that cannot run beside others, and returns the rest.
func (p *pass) prepare(ctx context.Context, step rollout.Step) func(context.Context) ([]workwriter.Operation, error) {
	w, parts := p.writer, p.existing[step.Cluster]
	switch step.Action {
	case rollout.Remove:
		return func(ctx context.Context) ([]workwriter.Operation, error) { return w.Remove(ctx, parts) }
	case rollout.Release:
		return func(ctx context.Context) ([]workwriter.Operation, error) { return w.Release(ctx, parts) }
	case retention.Retain:
		lists := p.retained[step.Cluster]
		return func(ctx context.Context) ([]workwriter.Operation, error) { return w.Retain(ctx, parts, lists) }
	case tenancy.Bind:
		delivery, bound := p.binding.Delivery(step.Cluster, p.clusters.Agents[step.Cluster]), p.store.On(p.owner.Binding(), step.Cluster)
		return func(ctx context.Context) ([]workwriter.Operation, error) { return w.Deliver(ctx, delivery, bound) }
	case tenancy.Unbind:
		bound := p.store.On(p.owner.Binding(), step.Cluster)
		return func(ctx context.Context) ([]workwriter.Operation, error) { return w.Remove(ctx, bound) }
	case rollout.Write:
	}
	builder, stall := p.builderOf(ctx, step.Stamp.Revision)
	if stall != nil {
		return func(context.Context) ([]workwriter.Operation, error) { return nil, stall }
	}
	delivery, err := builder.Delivery(p.clusters.ByName[step.Cluster])
	if err != nil {
		return func(context.Context) ([]workwriter.Operation, error) { return nil, err }
	}
	written, _ := p.revisions.History().Find(step.Stamp.Revision)
	delivery.Stamp = step.Stamp
	delivery.Rollback = written.Rollback
	return func(ctx context.Context) ([]workwriter.Operation, error) { return w.Deliver(ctx, delivery, parts) }
}

// record notes what a step did, and returns its failure if that is worth reporting.
func (p *pass) record(step rollout.Step, result outcome) *works.Blocked {
	if p.done == nil {
		p.done = map[workwriter.Operation][]string{}
	}
	for _, done := range result.done {
		p.done[done] = append(p.done[done], step.Cluster)
	}
	if work, unsure := workwriter.Unanswered(result.err); unsure {
		p.unanswered = append(p.unanswered, work)
	}
	if blocked, lasting := errors.AsType[*works.Blocked](result.err); lasting {
		return blocked
	}
	if apierrors.IsConflict(result.err) || slices.Contains(result.done, workwriter.Released) {
		// The Work changed under the step, or is ready for the next.
		p.wake(cacheLag)
		return nil
	}
	if result.err == nil {
		return nil
	}
	p.retry = cmp.Or(p.retry, fmt.Errorf("cluster %s: %w", step.Cluster, result.err))
	return &works.Blocked{Reason: v1alpha1.ReasonWriteFailed, Message: result.err.Error()}
}

// announce records one event for each kind of write since the last, however many clusters
// it went to.
func (p *pass) announce() {
	const maxNamed = 10
	for _, done := range slices.Sorted(maps.Keys(p.done)) {
		clusters := slices.Compact(slices.Sorted(slices.Values(p.done[done])))
		p.recorder.Eventf(p.placement, nil, corev1.EventTypeNormal, "Work"+string(done), string(done), "%s the Works for %s", done, words.Some(clusters, maxNamed))
	}
	p.done = nil
}
