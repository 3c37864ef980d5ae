// Package apply implements the commands that write a placement and its stored files: apply and delete.
package apply

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/files"
	"github.com/nave-fleet/nave/pkg/cli/internal/follow"
	"github.com/nave-fleet/nave/pkg/cli/internal/plan"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

type applyOptions struct {
	*session.Session
	files  files.Flags
	follow follow.Flags
	format terminal.Format
}

// Command returns "apply".
func Command(s *session.Session) *cobra.Command {
	a := &applyOptions{Session: s}
	command := &cobra.Command{
		Use:   "apply [NAME] [-f FILE|DIR|- | -k DIR] [--clusters NAMES | -l SELECTOR]",
		Short: "Deliver files of manifests to clusters",
		Long: `Deliver files of manifests to clusters.

The change is checked as plan checks it. The files are then stored on the hub, and the placement is
created, or switched to them, in one step. They replace its earlier files, so an object that they no
longer hold is removed from the clusters. The rest of the placement stays as it is, unless its own
file is among those given. Without files, it changes only what the flags say.`,
		Example: `  # Deliver a file to the production clusters, and wait until it is healthy there
  kubectl nave apply shop -f shop.yaml -l env=prod --default-namespace shop --create-namespace --wait

  # Deliver a new version of a chart, and wait for the first stage
  helm template shop ./chart | kubectl nave apply shop -f - --until-stage canary

  # Deliver a kustomization to two clusters
  kubectl nave apply shop -k overlays/eu --clusters berlin,paris`,
		RunE: func(command *cobra.Command, args []string) error { return a.run(command.Context(), args) },
	}
	a.files.AddTo(command, s)
	a.follow.AddTo(command)
	a.format.AddFlag(command)
	return command
}

func (a *applyOptions) run(ctx context.Context, args []string) error {
	change, err := a.files.Load(ctx, a.Session, args)
	if err != nil {
		return err
	}
	if err := a.follow.Check(change.Placement); err != nil {
		return err
	}
	warnings, err := plan.Check(ctx, a.Session, change)
	if err != nil {
		return err
	}
	placement, outcome := change.Placement, "created"
	if change.Current != nil {
		outcome = "configured"
		if equality.Semantic.DeepEqual(change.Current, placement) {
			outcome = "unchanged"
			warnings = append(warnings, a.rollbackWarnings(change)...)
		}
	}
	for _, warning := range append(change.Notes, warnings...) {
		terminal.New(a.ErrOut).Warnf("%s", warning)
	}
	if err := a.follow.Record(ctx, a.Session, change.Owner); err != nil {
		return err
	}
	if outcome != "unchanged" {
		if placement, err = storeChange(ctx, a.Session, change); err != nil {
			return err
		}
	}
	return a.report(ctx, change, placement, outcome)
}

// report says what became of the placement, and follows its rollout if asked to.
func (a *applyOptions) report(ctx context.Context, change *files.Change, placement v1alpha1.Placement, outcome string) (err error) {
	out := a.format.MessageStream(a.IOStreams)
	terminal.New(out).Printf("%s %s%s\n", resourceName(change.Owner), outcome, objectCountSuffix(change.Objects))
	// Without files the user asks for no particular content, so an active rollback is not a failure.
	earliest := ""
	if !a.files.HasFiles() {
		earliest = placement.GetStatus().Revision
	}
	placement, err = a.follow.Rollout(ctx, a.Session, out, placement, earliest)
	placement.GetObjectKind().SetGroupVersionKind(v1alpha1.GroupVersion.WithKind(change.Owner.Kind))
	placement.SetManagedFields(nil)
	return errors.Join(err, a.format.Print(a.Out, placement, func(p *terminal.Printer) {
		if !a.follow.Wanted() {
			p.Printf("Follow it with: %s\n", a.Target.Line(suggest.On(change.Owner, "status", "--watch")))
		}
	}))
}

// rollbackWarnings warns if the clusters do not have the given files because those were rolled back.
func (a *applyOptions) rollbackWarnings(change *files.Change) []string {
	if r := view.ActiveRollback(change.Current.GetStatus()); r != nil {
		return []string{fmt.Sprintf(`Nothing is delivered anew, because revision %s %s. That stays so until the files change; see "%s".`,
			r.Revision, r.Cause, a.Target.Line(suggest.On(change.Owner, "history")))}
	}
	return nil
}

func objectCountSuffix(objects int) string {
	if objects == 0 {
		return ""
	}
	return " (" + words.Count(objects, "object") + ")"
}
