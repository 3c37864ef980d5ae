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
	"github.com/nave-fleet/nave/pkg/cli/internal/checkreport"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/freshness"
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

	// HasFiles is for a command that has given files. The wait then fails if a rollback keeps those from the clusters.
	HasFiles bool
	// Sources is the same for entries of spec.sources, by their names among what a revision has restored.
	Sources []string

	// Full is set if no list is to be shortened.
	Full bool

	wait       bool
	firstStage string
	untilStage string
	// isOneStage is set if the wait ends with firstStage, unless untilStage names another.
	isOneStage bool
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

// FromStage is for an order that sends a revision to a stage. What the earlier stages do with others does not end the wait.
func (f *Flags) FromStage(stage string) { f.firstStage = stage }

// OnlyStage is FromStage, and has --wait end when that stage has passed the revision. "" stands for all stages.
func (f *Flags) OnlyStage(stage string) {
	f.firstStage = stage
	f.isOneStage = true
}

// Check refuses a stage that is not in force. Call it before changing anything.
func (f *Flags) Check(placement v1alpha1.Placement) error {
	names := StageNames(placement)
	if first, last := slices.Index(names, f.firstStage), slices.Index(names, f.untilStage); last >= 0 && last < first {
		return failure.New("stage %s comes before %s, so this order does nothing there", f.untilStage, f.firstStage).Then("Use --wait instead of --until-stage.")
	}
	return f.checkStageIn(placement, names)
}

// CheckEdit is Check for a placement that is about to be written with the given settings.
func (f *Flags) CheckEdit(placement v1alpha1.Placement, settings v1alpha1.Rollout) error {
	var names []string
	for _, stage := range settings.Stages {
		names = append(names, stage.Name)
	}
	return f.checkStageIn(placement, names)
}

func (f *Flags) checkStageIn(placement v1alpha1.Placement, names []string) error {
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
	want := &goal{
		placement: placement, revision: revision, firstStage: f.firstStage, stage: f.untilStage,
		agentNamespace: s.NaveNamespace, ignoresSources: f.IgnoresSources, hasFiles: f.HasFiles, sources: f.Sources,
	}
	if f.isOneStage {
		want.stage = cmp.Or(f.untilStage, f.firstStage)
	}
	limited, cancel := watchtools.ContextWithOptionalTimeout(ctx, f.timeout)
	defer cancel()
	bar, last, owner := newProgress(out), placement, works.OwnerOf(placement)
	defer bar.clearLine()
	err := watchUntil(limited, s, &bar.notice, placement, func(now v1alpha1.Placement) (bool, error) {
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
	if unknown := bar.notice.TimeoutError(); unknown != nil && ctx.Err() == nil && limited.Err() != nil {
		return last, unknown
	}
	f.printRemovals(ctx, bar.out, placement, last)
	if want.isReflectedIn(last) {
		checkreport.Print(bar.out, last.GetStatus(), want.checksToShow(last.GetStatus(), err != nil))
	}
	switch {
	case err == nil:
		bar.printSuccess(want.successMessage(last))
		for _, note := range want.notes(last.GetStatus()) {
			bar.out.Printf("%s %s\n", terminal.Notable("Note:"), note)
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
	err := watchUntil(ctx, s, &bar.notice, placement, func(now v1alpha1.Placement) (bool, error) {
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
	if unknown := bar.notice.TimeoutError(); unknown != nil {
		return unknown
	}
	// The deadline may have passed while another placement was waited for, so read this one again.
	err = freshness.Request(context.WithoutCancel(ctx), func(ctx context.Context) (err error) {
		last, err = s.GetPlacement(ctx, owner)
		return err
	})
	if err != nil || last.GetUID() != placement.GetUID() {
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
	case v1alpha1.ReasonFrozen:
		return remains.Then(`A frozen cluster blocks the removal. To let it go on, run "%s".`, suggest.Nave("unfreeze", "CLUSTER"))
	case v1alpha1.ReasonAwaitingDependents, v1alpha1.ReasonAwaitingHandover:
		return remains.Then(`The removal waits for the placement named above; "%s" shows what blocks that one.`, suggest.Nave("status", "-A"))
	}
	return remains.Then(`The removal goes on. Clear what blocks it; for a cluster that will not answer, run "%s".`, suggest.On(owner, "abandon", "--cluster", "NAME"))
}

// StatusLag is longer than the hub takes to show an edit, or the end of a pause, in a placement's status.
const StatusLag = 10 * time.Second

// Observation waits, for at most limit unless that is 0, until the hub has seen the latest edit of a placement
// and its sources. It returns the placement as last seen, and whether the hub had by then.
func Observation(ctx context.Context, s *session.Session, placement v1alpha1.Placement, limit time.Duration) (v1alpha1.Placement, bool) {
	if isObserved(placement) {
		return placement, true
	}
	ctx, cancel := watchtools.ContextWithOptionalTimeout(ctx, limit)
	defer cancel()
	// Whatever ends the watch, the last status says all that is known.
	_ = watchUntil(ctx, s, &newProgress(s.ErrOut).notice, placement, func(now v1alpha1.Placement) (bool, error) {
		if now != nil {
			placement = now
		}
		return now == nil || isObserved(now), nil
	})
	return placement, isObserved(placement)
}

// UnobservedError is the error of a command that cannot go by a stale status.
func UnobservedError(s *session.Session, placement v1alpha1.Placement) error {
	return failure.New("the hub has not yet seen the latest change to %s", works.OwnerOf(placement)).
		Then(`Nothing has been changed. Run the command again. If this lasts, check the hub agent: "%s".`, suggest.Pods(s.NaveNamespace))
}

// Resumption waits until the status no longer names a Pause order that has just been deleted, so that the
// next command in a script does not take it for a new pause. The hub does not acknowledge a deletion, and
// the pause has ended in any case, so no failure here is an error.
func Resumption(ctx context.Context, s *session.Session, owner works.Owner, order string) {
	ctx, cancel := context.WithTimeout(ctx, StatusLag)
	defer cancel()
	paused := func(placement v1alpha1.Placement) bool {
		names := func(reason, message string) bool {
			return reason == v1alpha1.ReasonPaused && strings.Contains(message, order)
		}
		status := placement.GetStatus()
		return slices.ContainsFunc(status.Conditions, func(c metav1.Condition) bool { return names(c.Reason, c.Message) }) ||
			slices.ContainsFunc(status.Rollout.Waits, func(wait v1alpha1.Wait) bool { return names(wait.Reason, wait.Message) })
	}
	if placement, err := s.GetPlacement(ctx, owner); err == nil && paused(placement) {
		_ = watchUntil(ctx, s, &newProgress(s.ErrOut).notice, placement, func(now v1alpha1.Placement) (bool, error) { return now == nil || !paused(now), nil })
	}
}
