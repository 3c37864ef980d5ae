// Package get implements the command that prints what a revision holds.
package get

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/contents"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// subject is the first argument.
const subject = "manifests"

type getOptions struct {
	*session.Session
	format            terminal.Format
	cluster, revision string
}

// list is what -o json prints: a List, as kubectl reads it.
type list struct {
	APIVersion string           `json:"apiVersion"`
	Kind       string           `json:"kind"`
	Items      []map[string]any `json:"items"`
}

// Command returns "get".
func Command(s *session.Session) *cobra.Command {
	g := &getOptions{Session: s}
	command := &cobra.Command{
		Use:   "get manifests NAME [--revision REVISION|STAGE] [--cluster CLUSTER]",
		Short: "Print the objects that a revision holds",
		Long: `Print the objects that a revision holds, as a YAML stream. Secret values are masked.

The default is the newest revision that is meant for the first stage. With --cluster the objects are
rendered for that cluster, overrides included, and the default is the revision that it has.
Without it, a chart is shown as rendered for one of the clusters, and an object that differs by
cluster in each of its forms.`,
		Example: `  kubectl nave get manifests shop
  kubectl nave get manifests shop --revision prod
  kubectl nave get manifests shop --revision 5 --cluster paris`,
		Args:              cobra.MatchAll(checkSubject, cobra.ExactArgs(2)),
		ValidArgsFunction: session.CompleteEach(cobra.FixedCompletions([]string{subject}, cobra.ShellCompDirectiveNoFileComp), s.CompletePlacements),
		RunE:              func(command *cobra.Command, args []string) error { return g.run(command.Context(), s.Owner(args[1])) },
	}
	g.format.AddFlag(command)
	s.ClusterFlag(command, &g.cluster, "Render the objects for this member cluster.")
	command.Flags().StringVar(&g.revision, "revision", "", "A revision, its number, or the stage that runs it.")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("revision", func(command *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
		return contents.Complete(s)(command, args[min(len(args), 1):], prefix)
	}))
	return command
}

func checkSubject(_ *cobra.Command, args []string) error {
	if len(args) < 2 || args[0] != subject {
		return failure.New("get takes the word %s and the name of a placement", subject).Then(`Run "%s".`, suggest.Nave("get", subject, "NAME"))
	}
	return nil
}

func (g *getOptions) run(ctx context.Context, owner works.Owner) (err error) {
	wanted := g.revision
	if wanted == "" && g.cluster != "" {
		if wanted, err = g.revisionOnCluster(ctx, owner); err != nil {
			return err
		}
	}
	reader, err := contents.Open(ctx, g.Session, owner)
	if err != nil {
		return err
	}
	revision, err := reader.Load(ctx, wanted)
	if err != nil {
		return err
	}
	objects, err := reader.Objects(ctx, revision, g.cluster)
	if err != nil {
		return err
	}
	parts := []part{{objects: objects}}
	var notes []string
	if g.cluster == "" {
		var examples []*source.Object
		if examples, notes, err = reader.ChartExamples(ctx, revision); err != nil {
			return err
		}
		options, remarks := partsOf(revision.Content.Choices)
		parts = slices.Concat(parts, []part{{objects: examples}}, options)
		notes = append(notes, remarks...)
	}
	notes = append(notes, reader.Caveats()...)
	manifests := []map[string]any{}
	var comments []string
	for _, part := range parts {
		for _, object := range part.objects {
			decoded, err := object.Decode()
			if err != nil {
				return fmt.Errorf("decoding %s: %w", object.ID, err)
			}
			manifests = append(manifests, changes.MaskSecret(decoded).Object)
			comments = append(comments, part.comment)
		}
	}
	if g.format == "json" {
		for _, note := range notes {
			terminal.New(g.ErrOut).Printf("%s\n", note)
		}
		return g.format.Print(g.Out, list{APIVersion: "v1", Kind: "List", Items: manifests}, nil)
	}
	g.printHeader(owner, revision, notes)
	return g.printStream(manifests, comments)
}

// part is some objects, with a comment if only some clusters get them.
type part struct {
	objects []*source.Object
	comment string
}

// partsOf returns every option of the choices, and notes on them.
func partsOf(choices []source.Choice) (parts []part, notes []string) {
	for _, choice := range choices {
		for _, name := range choice.Names() {
			option, title := choice.Options[name], changes.OptionName(choice, name)
			if option.Error != "" {
				notes = append(notes, fmt.Sprintf("Not shown, since it cannot be used: %s: %s", title, option.Error))
			}
			if len(option.Objects) > 0 {
				parts = append(parts, part{changes.FromSources(option.Objects), "For the clusters that get " + title})
			}
		}
	}
	if len(parts) > 0 {
		notes = append(notes, "Some objects differ by cluster, and each form is shown. For what one cluster gets, give --cluster.")
	}
	return parts, notes
}

func (g *getOptions) revisionOnCluster(ctx context.Context, owner works.Owner) (string, error) {
	fleet, p, err := view.ReadPlacement(ctx, g.Session, owner, g.cluster)
	if err != nil {
		return "", err
	}
	switch d := p.DeliveryTo(g.cluster); {
	case d != nil && d.Revision != "":
		return d.Revision, nil
	case fleet.IsHidden(view.ResourceWorks):
		return "", failure.New("you may not read ManifestWorks, so the revision on %s is not known", g.cluster).Then("Name one with --revision.")
	case fleet.Cluster(g.cluster) == nil && !fleet.IsHidden(view.ResourceClusters):
		return "", session.NoCluster(g.cluster)
	}
	return "", failure.New("%s %s has no revision on %s", owner.Kind, owner, g.cluster).
		Then(`Name one with --revision to see what it would get, or run "%s".`, suggest.On(owner, "explain", "--cluster", g.cluster))
}

func (g *getOptions) printHeader(owner works.Owner, revision *contents.Revision, notes []string) {
	out := g.Printer()
	out.Printf("# %s %s, %s", owner.Kind, owner, revision)
	if g.cluster != "" {
		out.Printf(", as rendered for %s", g.cluster)
	}
	out.Printf("\n")
	for _, note := range notes {
		out.Printf("# %s\n", note)
	}
}

// printStream prints each manifest after its comment, unless that is "".
func (g *getOptions) printStream(manifests []map[string]any, comments []string) error {
	out, format := g.Printer(), terminal.Format("yaml")
	for i, manifest := range manifests {
		out.Printf("---\n")
		if comments[i] != "" {
			out.Printf("# %s\n", comments[i])
		}
		if err := format.Print(g.Out, manifest, nil); err != nil {
			return err
		}
	}
	return nil
}
