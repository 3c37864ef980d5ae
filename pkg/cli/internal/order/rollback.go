package order

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/follow"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// editLag is how long a rollback waits for the hub to see an edit, which may be what is to be undone.
const editLag = 2 * time.Second

type rollbackOptions struct {
	*issuer
	stage *string
	now   bool
}

// RollbackCommand returns "rollback".
func RollbackCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "rollback NAME [REVISION]",
		Short: "Return to an earlier revision, in every stage or in one",
		Long: `Make a new revision with an earlier one's content. It goes at once to each stage that the content has
passed before, within the stage's budget and window. Each source stays restored until it next changes.

REVISION is one that "history" lists, or its number. With --stage the default is what that stage ran
before. Without, it is the last revision that finished or, if nothing newer is on its way, the one
before it. Should that undo several releases, only the stage that has failed goes back. If no one
stage has, the command asks on a terminal.`,
		Example: `  kubectl nave rollback shop --wait
  kubectl nave rollback shop --stage prod --now --reason INC-123
  kubectl nave rollback shop 5`,
		Args: cobra.RangeArgs(1, 2),
	}
	r := &rollbackOptions{issuer: newIssuer(s, command)}
	r.wait.AddTo(command)
	command.ValidArgsFunction = session.CompleteEach(s.CompletePlacements, s.CompleteRevisions)
	r.revisionFlag(command, "The same as REVISION.")
	r.stage = r.stageFlag(command, "stage", "Roll back only this stage.")
	command.Flags().BoolVar(&r.now, "now", false, "Expedite the rollback, so that no window or other gate holds it. Needs the verb expedite too.")
	command.RunE = func(command *cobra.Command, args []string) error {
		named, err := session.FlagOrSecondArg(command, "revision", args)
		if err != nil {
			return err
		}
		return r.run(command.Context(), args[0], named)
	}
	return command
}

func (r *rollbackOptions) run(ctx context.Context, name, named string) error {
	object, err := r.GetPlacement(ctx, r.Owner(name))
	if err != nil {
		return err
	}
	object, isObserved := follow.Observation(ctx, r.Session, object, editLag)
	p := new(view.Summarize(object, nil))
	if !isObserved {
		terminal.New(r.ErrOut).Warnf("the hub has not yet seen the latest change to %s, so this goes by the revisions from before it.", p.Owner())
	}
	if *r.stage != "" {
		if _, err := findStage(p, "--stage", *r.stage); err != nil {
			return err
		}
	}
	if current := rollbackUnderWay(object.GetStatus(), *r.stage); named == "" && current != "" {
		return r.followEarlier(ctx, p, current)
	}
	chosen, err := chooseRollback(p, *r.stage, named)
	if err != nil {
		return err
	}
	reason := cmp.Or(r.submit.Reason, "rollback to revision "+chosen.target.Revision+" with --now")
	if r.now {
		if err := r.submit.CheckExpedite(ctx, r.Session, p.Owner(), reason); err != nil {
			return err
		}
	}
	r.wait.OnlyStage(chosen.stage)
	return r.runAndFollow(ctx, object, func() (string, error) {
		if err := r.printAndConfirm(ctx, p, chosen); err != nil {
			return "", err
		}
		order, err := r.createOrder(ctx, p.Owner(), v1alpha1.OrderSpec{Action: v1alpha1.ActionRollback, Revision: chosen.target.Revision, Stage: chosen.stage})
		if err != nil {
			return "", err
		}
		made := order.Status.Revision
		// Without stages there is no gate to skip.
		if r.now && len(p.Stages) > 0 {
			if made, err = r.submit.Expedite(ctx, r.Session, r.messages(), p.Owner(), made, chosen.stage, reason); err != nil {
				return "", err
			}
		}
		r.suggestFollowing(p.Owner())
		return made, nil
	})
}

// rollbackUnderWay returns the rollback that a stage, or with "" the placement, is taking and has not failed on, or "".
func rollbackUnderWay(status *v1alpha1.PlacementStatus, stageName string) string {
	var taking string
	switch stage := view.StageNamed(status, stageName); {
	case stage != nil:
		if stage.Failed == 0 {
			taking = stage.Target
		}
	case stageName != "", len(status.Rollout.Failed) > 0:
	case len(status.Stages) == 0 && status.Rollout.Stable != status.Revision:
		taking = status.Revision
	case slices.ContainsFunc(status.Stages, func(stage v1alpha1.StageStatus) bool { return stage.Target == view.LeadingRevision(status) }):
		taking = view.LeadingRevision(status)
	case slices.ContainsFunc(status.Stages, func(stage v1alpha1.StageStatus) bool { return stage.Target == status.Revision }):
		// The same command may have chosen that stage alone.
		taking = status.Revision
	}
	if view.RollbackTarget(view.HistoryEntry(status, taking)) == "" {
		return ""
	}
	return taking
}

// followEarlier answers a command that is repeated. Going back one more step would bring back what is being undone.
func (r *rollbackOptions) followEarlier(ctx context.Context, p *view.Placement, current string) error {
	status := p.Object.GetStatus()
	target := describe(status, view.RollbackTarget(view.HistoryEntry(status, current)))
	reason := cmp.Or(r.submit.Reason, "rollback as revision "+current+" with --now")
	r.wait.OnlyStage(*r.stage)
	return r.runAndFollow(ctx, p.Object, func() (_ string, err error) {
		terminal.New(r.messages()).Printf("%s is already going back to %s, as revision %s.\n", terminal.Strong(p.Owner().String()), target, current)
		if r.now && len(p.Stages) > 0 {
			if current, err = r.submit.Expedite(ctx, r.Session, r.messages(), p.Owner(), current, *r.stage, reason); err != nil {
				return "", err
			}
		}
		r.suggestFollowing(p.Owner())
		return current, nil
	})
}

// rollbackChoice is what a command line comes to.
type rollbackChoice struct {
	target v1alpha1.RevisionStatus
	// stage is empty for all stages.
	stage string
	// isDefault is set if the user named neither a revision nor a stage.
	isDefault bool
	// undoesSeveral is set if that default takes the stages off more than one release.
	undoesSeveral bool
}

func chooseRollback(p *view.Placement, stage, named string) (chosen rollbackChoice, err error) {
	chosen.stage = stage
	switch {
	case named != "":
		chosen.target, err = p.FindRevision(named)
		return chosen, err
	case stage != "":
		chosen.target, err = p.PreviousRevisionIn(stage)
		return chosen, err
	}
	chosen.isDefault = true
	chosen.target, err = p.PreviousRevision()
	status := p.Object.GetStatus()
	undone := sets.New[string]()
	var failed []string
	for _, stage := range p.Stages {
		if running := view.RunningRevision(&stage); stage.Clusters > 0 && running != "" {
			undone.Insert(view.Origin(status, running))
		}
		if stage.Failed > 0 && stage.Target != "" {
			failed = append(failed, stage.Name)
		}
	}
	undone.Delete(view.Origin(status, chosen.target.Revision))
	chosen.undoesSeveral = undone.Len() > 1
	if len(failed) == 1 && (chosen.undoesSeveral || err != nil) {
		// The other stages have releases of their own, against which nothing is known.
		if target, err := p.PreviousRevisionIn(failed[0]); err == nil {
			return rollbackChoice{target: target, stage: failed[0], isDefault: true}, nil
		}
	}
	return chosen, err
}

// printAndConfirm prints what each stage goes from and to. On a terminal it asks before a default undoes several releases.
func (r *rollbackOptions) printAndConfirm(ctx context.Context, p *view.Placement, chosen rollbackChoice) error {
	status := p.Object.GetStatus()
	out, prompt := terminal.New(r.messages()), terminal.NewPrompt(r.IOStreams, r.messages())
	shouldAsk := prompt != nil && chosen.undoesSeveral
	if shouldAsk {
		out = terminal.New(prompt.Out)
	}
	target := view.RevisionNamed(status, chosen.target.Revision)
	switch {
	case len(p.Stages) == 0:
		out.Printf("Rolling %s back from revision %s to %s.\n", p.Owner(), view.RevisionNamed(status, p.Revision), target)
	case chosen.stage == "":
		out.Printf("Rolling %s back to revision %s.\n", p.Owner(), target)
	case chosen.isDefault:
		out.Printf("Rolling %s back to revision %s in stage %s, which has failed.\n", p.Owner(), target, chosen.stage)
	default:
		out.Printf("Rolling %s back to revision %s in stage %s.\n", p.Owner(), target, chosen.stage)
	}
	printMoves(out, status, chosen.target, chosen.stage, !r.now)
	if chosen.isDefault && chosen.stage == "" {
		r.suggestLastStage(out, p, chosen.target.Revision)
	}
	if !shouldAsk {
		return nil
	}
	out.Printf("This undoes more than one release. ")
	return prompt.Confirm(ctx, failure.New("nothing is rolled back").Exit(failure.CodeWaiting).
		Then(`To roll back one stage to what it ran before, run "%s".`, suggest.On(p.Owner(), "rollback", "--stage", "STAGE")))
}

// suggestLastStage says how to roll back the last stage if the default leaves it alone, since the trouble may be there.
func (r *rollbackOptions) suggestLastStage(out *terminal.Printer, p *view.Placement, target string) {
	status, last := p.Object.GetStatus(), stageBefore(p, "")
	if last == nil || view.Origin(status, view.RunningRevision(last)) != view.Origin(status, target) {
		return
	}
	if previous, err := p.PreviousRevisionIn(last.Name); err == nil {
		// Once the stages are rolled back, the default no longer leads there.
		command := suggest.On(p.Owner(), "rollback", suggest.Name(previous.Revision), "--stage", suggest.Name(last.Name))
		out.Printf("To take stage %s back to %s: %s\n", last.Name, view.RevisionNamed(status, previous.Revision), r.Target.Line(command))
	}
}

// printMoves prints what each stage has, and what it gets if a revision goes to one stage, or with "" to all.
func printMoves(out *terminal.Printer, status *v1alpha1.PlacementStatus, target v1alpha1.RevisionStatus, only string, hasGates bool) {
	rows := [][]any{{"STAGE", "FROM", "TO"}}
	for _, move := range movesOf(status, target, only, hasGates) {
		var to any = move.To
		if move.To == "" {
			to = terminal.Faint("unchanged")
		} else if move.IsGated {
			to = terminal.Notable(move.To + ", through its gates: it has never passed there")
		}
		rows = append(rows, []any{move.Stage, move.From, to})
	}
	if len(rows) > 1 {
		out.Table("  ", rows)
	}
}
