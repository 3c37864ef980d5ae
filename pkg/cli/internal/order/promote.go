package order

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/submit"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

// PromoteCommand returns "promote".
func PromoteCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "promote NAME --to STAGE",
		Short: "Ship what has passed one stage to the next",
		Long: `Let a revision into a stage, whatever the earlier stages have moved on to. It is by default the last
that passed the stage before, and may be any kept one that has. The stage's window, budget and soak
still hold.

If the stage has that revision already, nothing is ordered and the command succeeds. --wait ends
when the stage has passed it.`,
		Example: `  kubectl nave promote shop --to prod --reason CHG-12 --wait
  kubectl nave promote shop --to prod --revision 7`,
	}
	c := newIssuer(s, command)
	c.wait.AddTo(command)
	stage := c.stageFlag(command, "to", "The stage. It is required.")
	named := c.revisionFlag(command, "The revision, or its number. The default is the last that passed the stage before.")
	command.RunE = func(command *cobra.Command, args []string) error {
		return c.promote(command.Context(), args[0], *stage, *named)
	}
	return command
}

func (c *issuer) promote(ctx context.Context, name, stageName, named string) error {
	p, err := c.getObservedPlacement(ctx, name)
	if err != nil {
		return err
	}
	stage, err := findStage(p, "--to", stageName)
	if err != nil {
		return err
	}
	if named == "" {
		if named, err = revisionToPromote(p, stage); err != nil {
			return err
		}
	}
	c.wait.OnlyStage(stage.Name)
	return c.admit(ctx, p, stage, named)
}

// revisionToPromote returns the revision that last passed the stage before, unless that would take the stage back.
func revisionToPromote(p *view.Placement, stage *v1alpha1.StageStatus) (string, error) {
	if awaited := awaitedRevision(p, stage); awaited != "" {
		return awaited, nil
	}
	status, running := p.Object.GetStatus(), view.RunningRevision(stage)
	const choose = `Choose a revision from "%s", and give it with --revision.`
	before := stageBefore(p, stage.Name)
	switch {
	case before == nil && running != "" && view.RollbackTarget(view.HistoryEntry(status, running)) == "":
		return running, nil
	case before == nil:
		return "", failure.New("there is nothing to promote: no stage before %s has clusters", stage.Name).Then(choose, suggest.On(p.Owner(), "history"))
	case before.Revision == "":
		return "", failure.New("there is nothing to promote: no revision has passed stage %s yet", before.Name).
			Then(`Wait for that with "%s".`, suggest.On(p.Owner(), "status", "--until-stage", suggest.Name(before.Name)))
	}
	passed := before.Revision
	if view.IsGoingBack(status, before) {
		// What passed there last is being undone.
		passed = before.Target
	}
	for entry := view.HistoryEntry(status, passed); !view.MayEnter(entry, stage.Name) && entry.From != ""; entry = view.HistoryEntry(status, passed) {
		// It was issued for the stage before alone.
		passed = entry.From
	}
	if revision.Number(view.Origin(status, passed)) < revision.Number(view.Origin(status, running)) {
		return "", failure.New("there is nothing to promote: stage %s has %s, and the last to pass stage %s is the older %s",
			stage.Name, describe(status, running), before.Name, describe(status, passed)).Then(choose, suggest.On(p.Owner(), "history"))
	}
	if wasRolledBackFrom(status, stage, passed) {
		return "", failure.New("there is nothing to promote: stage %s was rolled back from %s, which is still the last to pass stage %s",
			stage.Name, describe(status, passed), before.Name).Then(choose, suggest.On(p.Owner(), "history"))
	}
	return passed, nil
}

// wasRolledBackFrom reports whether a stage runs a rollback that has taken it off a revision.
func wasRolledBackFrom(status *v1alpha1.PlacementStatus, stage *v1alpha1.StageStatus, name string) bool {
	running, entry := view.HistoryEntry(status, view.RunningRevision(stage)), view.HistoryEntry(status, name)
	hasEntered := slices.Contains(slices.Concat(entry.Passed, entry.Approved, entry.Expedited), stage.Name)
	isUndone := view.RollbackTarget(running) != "" && revision.Number(name) < revision.Number(running.Revision)
	return hasEntered && isUndone && view.Origin(status, name) != view.Origin(status, running.Revision)
}

// stageBefore returns the nearest earlier stage that has clusters, or nil.
func stageBefore(p *view.Placement, name string) (before *v1alpha1.StageStatus) {
	for i, stage := range p.Stages {
		if stage.Name == name {
			break
		}
		if stage.Clusters > 0 {
			before = &p.Stages[i]
		}
	}
	return before
}

// admit approves a revision for a stage. That the stage has it already is a success, since pipelines are rerun.
func (c *issuer) admit(ctx context.Context, p *view.Placement, stage *v1alpha1.StageStatus, named string) error {
	wanted, err := p.FindRevision(named)
	if err != nil {
		return err
	}
	status, running := p.Object.GetStatus(), view.RunningRevision(stage)
	out, owner := terminal.New(c.messages()), terminal.Strong(p.Owner().String())
	return c.runAndFollow(ctx, p.Object, func() (string, error) {
		if needsNoOrder(p, stage, wanted.Revision) {
			verb := "already has"
			if stage.Target != "" {
				verb = "is already taking"
			}
			out.Printf("%s: stage %s %s revision %s\n", owner, stage.Name, verb, view.RevisionNamed(status, running))
			if before := stageBefore(p, stage.Name); before != nil && before.Target != "" && !view.Delivers(status, before.Target, running) {
				out.Printf("Revision %s has not passed stage %s yet.\n", view.RevisionNamed(status, before.Target), before.Name)
			}
			return running, nil
		}
		out.Printf("Promoting revision %s of %s to stage %s, which has %s.\n", view.RevisionNamed(status, wanted.Revision), p.Owner(), stage.Name, describe(status, running))
		order, err := c.createOrder(ctx, p.Owner(), v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Stage: stage.Name, Revision: wanted.Revision})
		if message := submit.AlreadyDone(err); message != "" {
			out.Printf("%s: %s\n", owner, message)
			return wanted.Revision, nil
		}
		if err != nil {
			return "", err
		}
		return submit.RevisionOf(order), nil
	})
}

// needsNoOrder reports whether a stage has a revision's objects, or is taking them and may go on.
func needsNoOrder(p *view.Placement, stage *v1alpha1.StageStatus, name string) bool {
	return name != stage.Candidate && !isTargetUnapproved(p, stage) && view.Delivers(p.Object.GetStatus(), view.RunningRevision(stage), name)
}

// describe names a revision with its version, safely for an error.
func describe(status *v1alpha1.PlacementStatus, name string) string {
	return terminal.Escape(cmp.Or(view.RevisionNamed(status, name).String(), "no revision"))
}
