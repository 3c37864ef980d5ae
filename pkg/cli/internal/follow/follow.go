// Package follow waits for a placement's rollout or removal, and shows its progress.
package follow

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	watchtools "k8s.io/client-go/tools/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/removal"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Flags say whether, how far and for how long to follow a rollout.
type Flags struct {
	// IgnoresSources is for a command that acts on a stored revision. A broken source then does not end the wait.
	IgnoresSources bool

	// Full is set if no list is to be shortened.
	Full bool

	wait       bool
	untilStage string
	timeout    time.Duration
	recorder   *removal.Recorder
}

// AddTo gives a command --wait, --until-stage, --timeout and, unless it has that, --full.
func (f *Flags) AddTo(command *cobra.Command) {
	flags := command.Flags()
	flags.BoolVar(&f.wait, "wait", false, "Follow the rollout, and print what it deleted and kept. Exits 2 if it fails, 3 if it waits for a person, and 4 at the timeout.")
	flags.StringVar(&f.untilStage, "until-stage", "", "Like --wait, but succeed once this stage has passed.")
	flags.DurationVar(&f.timeout, "timeout", 15*time.Minute, "How long to follow the rollout; 0 is for ever.")
	if flags.Lookup("full") == nil {
		flags.BoolVar(&f.Full, "full", false, "Shorten no list of objects.")
	}
}

// Wanted reports whether the user asked to follow the rollout.
func (f *Flags) Wanted() bool { return f.wait || f.untilStage != "" }

// Check refuses a stage that the placement does not have. Call it before changing anything.
func (f *Flags) Check(placement v1alpha1.Placement) error {
	var names []string
	for _, stage := range placement.GetSpec().Rollout.Stages {
		names = append(names, stage.Name)
	}
	switch {
	case f.untilStage == "" || slices.Contains(names, f.untilStage):
		return nil
	case len(names) == 0:
		return failure.New("%s has no stages", placement.GetName()).Then("Use --wait instead of --until-stage.")
	}
	return failure.New("%s has no stage %q", placement.GetName(), f.untilStage).Then("Choose one of %v.", names)
}

// Record starts to collect what the members delete and keep, if the flags ask to follow the
// rollout. Call it before changing anything, since a removal's report goes with its Work.
func (f *Flags) Record(ctx context.Context, s *session.Session, owner works.Owner) (err error) {
	if f.Wanted() && f.recorder == nil {
		f.recorder, err = removal.Record(ctx, s, view.ScopeOf(owner), nil)
	}
	return err
}

// Rollout follows a placement from the given state, if the flags ask for that. It waits for the revision
// or a later one, or with "" for the sources' current content. It returns the placement as last seen.
func (f *Flags) Rollout(ctx context.Context, s *session.Session, out io.Writer, placement v1alpha1.Placement, revision string) (v1alpha1.Placement, error) {
	if !f.Wanted() {
		return placement, nil
	}
	if err := f.Record(ctx, s, works.OwnerOf(placement)); err != nil {
		return placement, err
	}
	want := goal{placement: placement, revision: revision, stage: f.untilStage, agentNamespace: s.NaveNamespace, ignoresSources: f.IgnoresSources}
	limited, cancel := watchtools.ContextWithOptionalTimeout(ctx, f.timeout)
	defer cancel()
	bar, last, owner := newProgress(out), placement, works.OwnerOf(placement)
	defer bar.clearLine()
	err := watchUntil(limited, s, placement, func(now v1alpha1.Placement) (bool, error) {
		if now == nil {
			return false, failure.New("%s was deleted", owner).Then("Find out who deleted it before you apply it again.")
		}
		last = now
		done, err := want.checkReached(now)
		if err == nil {
			bar.show(want.describeProgress(now))
		}
		return done, err
	})
	if err == nil && last.GetResourceVersion() == placement.GetResourceVersion() {
		err = checkAgentRuns(ctx, s, last)
	}
	bar.clearLine()
	f.printRemovals(ctx, bar.out, placement, last)
	switch {
	case err == nil:
		bar.printSuccess(want.successMessage(last))
		if assumed := view.Assumption(last.GetStatus()); assumed != "" {
			bar.out.Printf("%s %s\n", terminal.Notable("Note:"), assumed)
		}
	case ctx.Err() != nil:
		err = failure.New("stopped following %s, whose rollout goes on", owner).Exit(failure.CodeInterrupted).
			Then(`Run "%s" to go on following it, or "%s" to pause it.`, suggest.On(owner, "status", "--watch"), suggest.On(owner, "pause"))
	case limited.Err() != nil:
		err = want.timeoutError(last, f.timeout)
	}
	if err != nil && want.isReflectedIn(last) {
		bar.printProblems(last.GetStatus())
	}
	return last, err
}

// checkAgentRuns fails if the hub agent that wrote a placement's status has stopped. It is for a status
// that has not changed during the wait, and so may be stale.
func checkAgentRuns(ctx context.Context, s *session.Session, placement v1alpha1.Placement) error {
	hub, err := view.Open(s)
	if err != nil {
		return err
	}
	down, err := hub.AgentDown(ctx, placement.GetStatus().Shard)
	if down == nil {
		return err
	}
	return failure.New("the status of %s is out of date: the %s has been down since %s", works.OwnerOf(placement), down.Name(), down.Since.Format(time.RFC3339)).
		Then(session.CheckAgent, suggest.Pods(s.NaveNamespace))
}

// printRemovals says what the members deleted and kept while a placement went from first to last.
func (f *Flags) printRemovals(ctx context.Context, out *terminal.Printer, first, last v1alpha1.Placement) {
	removal.Print(out, f.recorder.Result(ctx).Outcomes, f.Full)
	before, after := first.GetStatus(), last.GetStatus()
	mayHaveDropped := after.Revision != before.Revision && len(after.History) > 1
	hasLeft := after.Clusters.Selected < before.Clusters.Selected+before.Clusters.Removing
	if f.recorder.Hidden() && (mayHaveDropped || hasLeft) {
		out.Printf("%s\n", removal.HiddenNote)
	}
}

// Removal waits until a deleted placement is gone from the hub. At ctx's deadline it names what blocks the
// removal.
func Removal(ctx context.Context, s *session.Session, out io.Writer, placement v1alpha1.Placement) error {
	bar, last, owner := newProgress(out), placement, works.OwnerOf(placement)
	defer bar.clearLine()
	err := watchUntil(ctx, s, placement, func(now v1alpha1.Placement) (bool, error) {
		if now == nil {
			return true, nil
		}
		last = now
		if left := int(now.GetStatus().Clusters.Removing); left > 0 && hasObservedGeneration(now) {
			bar.show(step{text: fmt.Sprintf("%s: still on %s", owner, words.Count(left, "cluster"))})
		}
		return false, nil
	})
	if err == nil {
		return nil
	}
	if !errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return cmp.Or(ctx.Err(), err)
	}
	// The deadline may have passed while another placement was waited for, so read this one again.
	if last, err = s.GetPlacement(context.WithoutCancel(ctx), owner); err != nil || last.GetUID() != placement.GetUID() {
		return client.IgnoreNotFound(err)
	}
	if !hasObservedGeneration(last) {
		return failure.New("the hub agent has not processed the deletion of %s", owner).Exit(failure.CodeTimeout).
			Then(session.CheckAgent, suggest.Pods(s.NaveNamespace))
	}
	bar.printProblems(last.GetStatus())
	remains := failure.New("%s is still on %s", owner, words.Count(last.GetStatus().Clusters.Removing, "cluster")).Exit(failure.CodeTimeout)
	switch readyCondition(last.GetStatus()).Reason {
	case v1alpha1.ReasonPaused:
		return remains.Then(`A pause blocks the removal. To let it go on, run "%s".`, suggest.On(owner, "resume", "--all"))
	case v1alpha1.ReasonAwaitingDependents, v1alpha1.ReasonAwaitingHandover:
		return remains.Then(`The removal waits for the placement named above; "%s" shows what blocks that one.`, suggest.Nave("status", "-A"))
	}
	return remains.Then(`The removal goes on. Clear what blocks it; for a cluster that will not answer, run "%s".`, suggest.On(owner, "abandon", "--cluster", "NAME"))
}

// statusLag is longer than the hub takes to show in a placement's status that a pause has ended.
const statusLag = 10 * time.Second

// Resumption waits until the status no longer names a Pause order that has just been deleted, so that the
// next command in a script does not take it for a new pause. The hub does not acknowledge a deletion, and
// the pause has ended in any case, so no failure here is an error.
func Resumption(ctx context.Context, s *session.Session, owner works.Owner, order string) {
	ctx, cancel := context.WithTimeout(ctx, statusLag)
	defer cancel()
	paused := func(placement v1alpha1.Placement) bool {
		return slices.ContainsFunc(placement.GetStatus().Conditions, func(c metav1.Condition) bool {
			return c.Reason == v1alpha1.ReasonPaused && strings.Contains(c.Message, order)
		})
	}
	if placement, err := s.GetPlacement(ctx, owner); err == nil && paused(placement) {
		_ = watchUntil(ctx, s, placement, func(now v1alpha1.Placement) (bool, error) { return now == nil || !paused(now), nil })
	}
}
