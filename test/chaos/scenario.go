package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const (
	// exposure is for how long a scenario leaves the agents to go wrong. It is longer than the two
	// seconds for which a member leaves any dropped object.
	exposure = 3 * time.Second
	// pollEvery is the pause between a scenario's reads.
	pollEvery = 400 * time.Millisecond
)

// A script makes the steps of one scenario.
type script struct {
	name  string
	steps func(*scenario) []step
}

// A step acts, waits or checks. Only its context limits a wait.
type step struct {
	what string
	run  func(context.Context) error
}

// A scenario is one playing of a script. Its placements and objects are its own, and the model
// knows none of them, so the audit finds whatever it leaves behind.
type scenario struct {
	*run
	// name starts the name of all that it makes, and is never used again.
	name   string
	random *rand.Rand
	// recorded holds the objects as they were before the change under test.
	recorded map[objectKey]objectState
}

// playNext plays the next script. They take turns, so that a run covers them evenly.
func (r *run) playNext(ctx context.Context) error {
	turn := r.turns.Add(1)
	return r.play(ctx, scripts[(turn-1)%uint64(len(scripts))], turn)
}

func (r *run) play(ctx context.Context, sc script, turn uint64) error {
	s := &scenario{run: r, name: fmt.Sprintf("%s-%d", sc.name, turn), random: rand.New(rand.NewPCG(r.seed, 100+turn)), recorded: map[objectKey]objectState{}}
	for _, next := range sc.steps(s) {
		r.history.add(scripted, s.name, "%s", next.what)
		if err := next.run(ctx); err != nil {
			return fmt.Errorf("%s: %s: %w", s.name, next.what, err)
		}
	}
	return nil
}

// poll repeats a read until it finds nothing to wait for. If time runs out, it says what was awaited.
func poll(ctx context.Context, read func() (awaited string, err error)) error {
	var last string
	for {
		awaited, err := read()
		if ctx.Err() == nil {
			if err != nil || awaited == "" {
				return err
			}
			last = awaited
		}
		if !sleep(ctx, pollEvery) {
			return fmt.Errorf("%w: %s", context.Cause(ctx), last)
		}
	}
}

func wait(d time.Duration) step {
	return step{"wait " + d.String(), func(ctx context.Context) error {
		sleep(ctx, d)
		return context.Cause(ctx)
	}}
}

// count records that an invariant was exercised, and that the checker has found nothing.
func (s *scenario) count(p invariant) step {
	return step{"count that " + string(p), func(context.Context) error {
		if s.checker.violations() == nil {
			s.history.add(checked, string(p), "%s", s.name)
		}
		return nil
	}}
}

func namesOf(objects []*unstructured.Unstructured) []string {
	names := make([]string, len(objects))
	for i, o := range objects {
		names[i] = o.GetName()
	}
	return names
}
