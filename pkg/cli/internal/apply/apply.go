// Package apply implements the commands that write a placement and its stored files: apply, refresh and delete.
package apply

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/files"
	"github.com/nave-fleet/nave/pkg/cli/internal/follow"
	"github.com/nave-fleet/nave/pkg/cli/internal/plan"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/submit"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

type applyOptions struct {
	*session.Session
	files  files.Flags
	follow follow.Flags
	submit submit.Flags
	format terminal.Format

	message string
	now     bool
}

// Command returns "apply".
func Command(s *session.Session) *cobra.Command {
	a := &applyOptions{Session: s}
	command := &cobra.Command{
		Use:   "apply [NAME] [-f FILE|DIR|- | -k DIR] [--chart CHART | --git URL | --oci URL] [--clusters NAMES | -l SELECTOR]",
		Short: "Deliver manifests, a Helm chart, or a folder in Git or an OCI artifact, to clusters",
		Long: `Deliver manifests, a Helm chart, or a folder in Git or an OCI artifact, to clusters.

The change is checked as plan checks it. The files are then stored on the hub, and the placement is
created, or switched to them, in one step. They replace its earlier files, so an object that they no
longer hold is removed from the clusters. The rest of the placement stays as it is, unless its own
file is among those given. Without files, it changes only what the flags say. A RolloutPolicy among
the files is written to the hub.

The hub fetches a chart and renders it for each cluster; a local one is stored as files are. The
flags for values are Helm's. As in "helm upgrade", they replace the values of earlier flags, which
stay if none is given. They are kept in a Secret, and go after the placement's own values for all
clusters and before the exceptions that follow those.

With --git or --oci the hub keeps fetching a folder, which may hold files, a kustomization or a chart.
Each of --git, --oci, --ref, --semver and --path changes only what it names.`,
		Example: `  # Deliver a file to the production clusters, and wait until it is healthy there
  kubectl nave apply shop -f shop.yaml -l env=prod --default-namespace shop --create-namespace --wait

  # Deliver a chart from a repository, and follow its versions 6.x
  kubectl nave apply shop --chart podinfo --repo https://stefanprodan.github.io/podinfo --version 6.x --values v.yaml -l env=prod

  # Deliver a new version of a local chart, and wait for the first stage
  kubectl nave apply shop --chart ./chart --reuse-values --set image.tag=1.4.0 --until-stage canary

  # Follow a folder on a branch, and later move to a tag
  kubectl nave apply shop --git https://git.example.com/shop.git --ref main --path deploy -l env=prod
  kubectl nave apply shop --ref v2 --wait

  # Deliver a kustomization to two clusters
  kubectl nave apply shop -k overlays/eu --clusters berlin,paris

  # Ship a hotfix to every stage, past approvals, soaks and windows
  kubectl nave apply shop -f shop.yaml --now --message "Fix the login" --reason INC-123`,
		RunE: func(command *cobra.Command, args []string) error { return a.run(command.Context(), args) },
	}
	a.files.AddTo(command, s)
	a.follow.AddTo(command)
	a.submit.AddTo(command)
	a.format.AddFlag(command)
	flags := command.Flags()
	flags.StringVarP(&a.message, "message", "m", "", `What the change is about. "status" and "history" show it with the revision.`)
	flags.BoolVar(&a.now, "now", false, "Expedite the revision that this makes. Needs the verb expedite, which is checked first.")
	flags.Lookup("reason").Usage = "With --now, why the gates are skipped. The default is --message."
	flags.Lookup("order-timeout").Usage = "With --now, how long to wait for each of the hub's answers; 0 is for ever."
	cobra.CheckErr(command.RegisterFlagCompletionFunc("message", cobra.NoFileCompletions))
	return command
}

func (a *applyOptions) run(ctx context.Context, args []string) error {
	if a.submit.Reason != "" && !a.now {
		return failure.New("--reason is for the order that --now gives").Then("To say what the change is about, use --message.")
	}
	change, err := a.files.Load(ctx, a.Session, args)
	if err != nil {
		return err
	}
	outcome, err := a.check(ctx, change)
	if err != nil {
		return err
	}
	var before string
	if a.now {
		if before, err = a.prepareToExpedite(ctx, change); err != nil {
			return err
		}
	}
	if err := a.follow.Record(ctx, a.Session, change.Owner); err != nil {
		return err
	}
	if err := a.storePolicies(ctx, change.Policies); err != nil {
		return err
	}
	placement := change.Placement
	if outcome != outcomeUnchanged {
		if placement, err = storeChange(ctx, a.Session, change); err != nil {
			return err
		}
	}
	terminal.New(a.format.MessageStream(a.IOStreams)).Printf("%s %s%s\n", resourceName(change.Owner), outcome, objectCountSuffix(change.Objects))
	if a.now {
		if err := a.expedite(ctx, placement, before); err != nil {
			return errors.Join(err, printPlacement(a.Out, a.format, placement, nil))
		}
	}
	return a.followAndPrint(ctx, change, placement)
}

const outcomeUnchanged = "unchanged"

// check completes a change with its message, prints its warnings, and returns what it does to the placement, in kubectl's word.
func (a *applyOptions) check(ctx context.Context, change *files.Change) (outcome string, err error) {
	if policy := a.policyOf(ctx, change.Placement, change.Policies); policy != nil {
		if err := a.follow.CheckEdit(change.Placement, change.Placement.GetSpec().Rollout.WithDefaultsFrom(*policy)); err != nil {
			return "", err
		}
	}
	switch {
	case change.Current == nil:
		outcome = "created"
	case equality.Semantic.DeepEqual(change.Current, change.Placement):
		outcome = outcomeUnchanged
	default:
		outcome = "configured"
	}
	// A message without a change would label someone else's revision.
	if outcome != outcomeUnchanged {
		change.SetMessage(a.message)
	}
	if outcome == "configured" && equality.Semantic.DeepEqual(change.Current, change.Placement) {
		// Only the message in the placement's file differed, and --message has overridden that again.
		outcome = outcomeUnchanged
	}
	// These come first, since one may be the cause of a refusal.
	for _, note := range change.Notes {
		terminal.New(a.ErrOut).Warnf("%s", note)
	}
	warnings, err := plan.Check(ctx, a.Session, change)
	if err != nil {
		return "", err
	}
	if outcome == outcomeUnchanged && a.message != "" && a.message != change.Current.GetAnnotations()[v1alpha1.AnnotationChangeCause] {
		warnings = append(warnings, "Nothing has changed, so no revision gets the message.")
	}
	if outcome != outcomeUnchanged {
		warnings = append(warnings, deliveryWarnings(change.Current)...)
	}
	for _, warning := range slices.Concat(warnings, a.rollbackWarnings(change, outcome)) {
		terminal.New(a.ErrOut).Warnf("%s", warning)
	}
	return outcome, nil
}

// followAndPrint follows the placement's rollout if asked to, and prints the placement if -o asks for it.
func (a *applyOptions) followAndPrint(ctx context.Context, change *files.Change, placement v1alpha1.Placement) (err error) {
	// Without files or a source the user asks for no particular content, so an active rollback is not a failure.
	earliest := ""
	if !a.files.HasContent() {
		earliest = placement.GetStatus().Revision
	}
	a.follow.HasFiles = change.Objects > 0
	a.follow.Sources = restoredNames(change)
	placement, err = a.follow.Rollout(ctx, a.Session, a.format.MessageStream(a.IOStreams), placement, earliest)
	return errors.Join(err, printPlacement(a.Out, a.format, placement, func(p *terminal.Printer) {
		if !a.follow.Wanted() {
			p.Printf("Follow it with: %s\n", a.Target.Line(suggest.On(change.Owner, "status", "--watch")))
		}
	}))
}

func printPlacement(out io.Writer, format terminal.Format, placement v1alpha1.Placement, printText func(*terminal.Printer)) error {
	placement.GetObjectKind().SetGroupVersionKind(v1alpha1.GroupVersion.WithKind(v1alpha1.PlacementKind(placement.GetNamespace())))
	placement.SetManagedFields(nil)
	return format.Print(out, placement, printText)
}

// rollbackWarnings warns if the clusters will not have the given files because those were rolled back.
func (a *applyOptions) rollbackWarnings(change *files.Change, outcome string) []string {
	if change.Current == nil {
		return nil
	}
	status := change.Current.GetStatus()
	rollback, restoring := view.ActiveRollback(status), view.RestoringRevision(status)
	hasSameFiles := slices.Equal(change.Current.GetSpec().ManifestsFrom, change.Placement.GetSpec().ManifestsFrom)
	hasSameSources := equality.Semantic.DeepEqual(change.Current.GetSpec().Sources, change.Placement.GetSpec().Sources)
	var effect string
	switch {
	case rollback != nil && outcome == outcomeUnchanged:
		effect = "Nothing is delivered anew"
	case restoring != nil && slices.Contains(restoring.Restored, v1alpha1.RestoredFiles) && hasSameFiles:
		effect = "The stored files are not delivered"
	case restoring != nil && sets.New(restoring.Restored...).HasAny(restoredNames(change)...) && hasSameSources:
		effect = "What the flags name is not delivered"
	default:
		return nil
	}
	return []string{fmt.Sprintf(`%s, because revision %s %s. That stays so until the files change; see "%s".`,
		effect, rollback.Revision, rollback.Cause, a.Target.Line(suggest.On(change.Owner, "history")))}
}

// restoredNames returns what a revision that restores the flags' sources calls those.
func restoredNames(change *files.Change) (names []string) {
	for _, name := range change.Sources {
		names = append(names, (&source.Chart{Source: name}).SourceName())
	}
	return names
}

func objectCountSuffix(objects int) string {
	if objects == 0 {
		return ""
	}
	return " (" + words.Count(objects, "object") + ")"
}
