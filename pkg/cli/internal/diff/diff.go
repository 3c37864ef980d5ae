// Package diff implements the command that shows drift, or how two revisions or stages differ.
package diff

import (
	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/pkg/cli/internal/contents"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

type diffOptions struct {
	*session.Session
	format            terminal.Format
	cluster, from, to string
	full              bool
}

// Command returns "diff".
func Command(s *session.Session) *cobra.Command {
	d := &diffOptions{Session: s}
	command := &cobra.Command{
		Use:   "diff NAME [--cluster CLUSTER] [--from REVISION|STAGE [--to REVISION|STAGE]]",
		Short: "Show drift on the members, or the difference between two revisions or stages",
		Long: `Show drift on the members, or with --from the difference between two revisions or stages.

Drift is what the members report and have not repaired: the fields, their wanted and live values,
and who set them. A revision is one that "history" lists, or its number. A stage stands for the last
revision that passed it; write one that is named like a number as stage/2. No value of a Secret is shown.`,
		Example: `  kubectl nave diff shop
  kubectl nave diff shop --cluster paris

  # What would a promotion from staging change in prod?
  kubectl nave diff shop --from prod --to staging

  # What has changed since revision 5? And from 5 to 6, with paris's overrides?
  kubectl nave diff shop --from 5
  kubectl nave diff shop --from 5 --to 6 --cluster paris`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: session.CompleteEach(s.CompletePlacements),
		RunE: func(command *cobra.Command, args []string) error {
			switch {
			case d.from != "":
				return d.runRevisions(command.Context(), s.Owner(args[0]))
			case d.to != "":
				return failure.New("there is no revision to start from").
					Then(`Give --from a stage, or a revision that "%s" lists.`, suggest.On(s.Owner(args[0]), "history"))
			}
			return d.runDrift(command.Context(), s.Owner(args[0]))
		},
	}
	d.format.AddFlag(command)
	flags := command.Flags()
	s.ClusterFlag(command, &d.cluster, "Show only this member's drift, or compare revisions as they are rendered for it.")
	flags.StringVar(&d.from, "from", "", "The revision or stage to compare from.")
	flags.StringVar(&d.to, "to", "", "The revision or stage to compare to. The default is the newest revision for the first stage, or for --cluster.")
	flags.BoolVar(&d.full, "full", false, "Shorten nothing, and show the content of new objects.")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("from", contents.Complete(s)))
	cobra.CheckErr(command.RegisterFlagCompletionFunc("to", contents.Complete(s)))
	return command
}
