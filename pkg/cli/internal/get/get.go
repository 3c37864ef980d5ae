// Package get implements the command that prints what a revision holds.
package get

import (
	"context"
	"fmt"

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
Without it, a chart is shown as rendered for one of the clusters.`,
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
	var notes []string
	if g.cluster == "" {
		var examples []*source.Object
		if examples, notes, err = reader.ChartExamples(ctx, revision); err != nil {
			return err
		}
		objects = append(objects, examples...)
	}
	notes = append(notes, reader.Caveats()...)
	manifests := make([]map[string]any, len(objects))
	for i, object := range objects {
		decoded, err := object.Decode()
		if err != nil {
			return fmt.Errorf("decoding %s: %w", object.ID, err)
		}
		manifests[i] = changes.MaskSecret(decoded).Object
	}
	if g.format == "json" {
		for _, note := range notes {
			terminal.New(g.ErrOut).Printf("%s\n", note)
		}
		return g.format.Print(g.Out, list{APIVersion: "v1", Kind: "List", Items: manifests}, nil)
	}
	return g.printStream(owner, revision, notes, manifests)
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

func (g *getOptions) printStream(owner works.Owner, revision *contents.Revision, notes []string, manifests []map[string]any) error {
	out := g.Printer()
	out.Printf("# %s %s, %s", owner.Kind, owner, revision)
	if g.cluster != "" {
		out.Printf(", as rendered for %s", g.cluster)
	}
	out.Printf("\n")
	for _, note := range notes {
		out.Printf("# %s\n", note)
	}
	format := terminal.Format("yaml")
	for _, manifest := range manifests {
		out.Printf("---\n")
		if err := format.Print(g.Out, manifest, nil); err != nil {
			return err
		}
	}
	return nil
}
