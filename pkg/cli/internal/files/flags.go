// Package files turns the arguments that apply and plan share into a placement and the Secrets
// that hold its files, local charts and values. It writes nothing.
package files

import (
	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/pkg/cli/internal/session"
)

// Flags say what to deliver and where.
type Flags struct {
	filenames []string
	recursive bool
	kustomize string
	// withoutFiles drops the stored files.
	withoutFiles bool
	source       sourceFlags

	clusters    []string
	selector    string
	allClusters bool

	defaultNamespace string
	createNamespace  bool
}

// AddTo gives a command the flags, and an optional NAME as its argument.
func (f *Flags) AddTo(command *cobra.Command, s *session.Session) {
	command.Args = cobra.MaximumNArgs(1)
	command.ValidArgsFunction = session.CompleteEach(s.CompletePlacements)

	flags := command.Flags()
	flags.StringArrayVarP(&f.filenames, "filename", "f", nil, "A file or folder of manifests, or - for standard input. May be repeated.")
	flags.BoolVarP(&f.recursive, "recursive", "R", false, "Read the subfolders of each folder too.")
	flags.StringVarP(&f.kustomize, "kustomize", "k", "", "A folder with a kustomization.")
	flags.BoolVar(&f.withoutFiles, "without-files", false, "Stop delivering the files of an earlier apply, as when a chart or Git takes their place.")
	f.source.addTo(command, s)
	flags.StringSliceVar(&f.clusters, "clusters", nil, "The clusters to deliver to, by name.")
	flags.StringVarP(&f.selector, "selector", "l", "", "The clusters to deliver to, by label, as in env=prod.")
	flags.BoolVar(&f.allClusters, "all-clusters", false, "Deliver to every cluster.")
	flags.StringVar(&f.defaultNamespace, "default-namespace", "", "The namespace of the manifests that name none, and of a chart's release.")
	flags.BoolVar(&f.createNamespace, "create-namespace", false, "Deliver the default namespace too.")
	command.MarkFlagsMutuallyExclusive("filename", "kustomize")
	command.MarkFlagsMutuallyExclusive("all-clusters", "clusters")
	command.MarkFlagsMutuallyExclusive("all-clusters", "selector")
	cobra.CheckErr(command.MarkFlagFilename("filename", "yaml", "yml", "json", "gz"))
	cobra.CheckErr(command.MarkFlagDirname("kustomize"))
	cobra.CheckErr(command.RegisterFlagCompletionFunc("clusters", s.CompleteClusters))
}

// HasContent reports whether the command line names any files, or says anything of a source.
func (f *Flags) HasContent() bool {
	return len(f.filenames) > 0 || f.kustomize != "" || f.source.countGiven() > 0
}
