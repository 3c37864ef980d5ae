package files

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
)

// sourceFlags say what one entry of spec.sources is to be. Those that Helm has mean what they mean there.
type sourceFlags struct {
	chart, repository, version string
	source, releaseName        string
	secretRef, verify, decrypt string
	plainHTTP                  bool
	tree                       treeFlags

	values                   valueFlags
	resetValues, reuseValues bool

	// set holds these flags alone, and knows which were given.
	set *pflag.FlagSet
}

func (f *sourceFlags) addTo(command *cobra.Command, s *session.Session) {
	flags := pflag.NewFlagSet("source", pflag.ContinueOnError)
	f.set = flags
	flags.StringVar(&f.chart, "chart", "", "A Helm chart: its name in --repo, an oci:// reference, or a local folder or archive.")
	flags.StringVar(&f.repository, "repo", "", "The URL of the chart's repository.")
	flags.StringVar(&f.version, "version", "", "The chart's version, or a range such as 6.x, which the hub follows. With --chart, the default is the newest.")
	flags.StringVar(&f.tree.git, "git", "", "The URL of a Git repository, over HTTPS or SSH.")
	flags.StringVar(&f.tree.oci, "oci", "", "An OCI artifact, as oci://HOST/PATH, with or without a tag or digest.")
	flags.StringVar(&f.tree.ref, "ref", "", "The branch, tag or commit, or the artifact's tag or digest. At first it is the default branch (HEAD), or latest.")
	flags.StringVar(&f.tree.semver, "semver", "", "A range of tags such as 1.x, of which the hub follows the highest.")
	flags.StringVar(&f.tree.path, "path", "", "The folder or file in the repository or artifact. At first it is the top folder (.).")
	flags.StringVar(&f.source, "source", "", "The entry of spec.sources that these flags are for, if there are several. A new name adds one.")
	flags.StringVar(&f.releaseName, "release-name", "", "The name of the chart's release. The default is the placement's.")
	flags.StringVar(&f.secretRef, "secret-ref", "", "A Secret with the repository's credentials, in Nave's namespace or a TenantPlacement's own.")
	flags.StringVar(&f.verify, "verify", "", "A Secret, beside that of --secret-ref, with public keys of which one must have signed the source.")
	flags.StringVar(&f.decrypt, "decrypt", "", "A Secret, beside that of --secret-ref, with the private keys that open the source's SOPS files.")
	flags.BoolVar(&f.plainHTTP, "plain-http", false, "Fetch from a registry without TLS.")
	flags.StringSliceVar(&f.values.files, "values", nil, "A file or URL of the chart's values, or - for standard input. May be repeated.")
	flags.StringArrayVar(&f.values.set, "set", nil, "Values of the chart, as in image.tag=1.2,replicaCount=3. May be repeated.")
	flags.StringArrayVar(&f.values.setString, "set-string", nil, "Like --set, for values that are always strings.")
	flags.StringArrayVar(&f.values.setFile, "set-file", nil, "Like --set, for values that are the text of files: config=app.ini.")
	flags.StringArrayVar(&f.values.setJSON, "set-json", nil, "Like --set, for values in JSON: ports=[80,443].")
	flags.StringArrayVar(&f.values.setLiteral, "set-literal", nil, "Like --set, for one string that is taken as it is.")
	flags.BoolVar(&f.resetValues, "reset-values", false, "Forget the values that earlier flags gave.")
	flags.BoolVar(&f.reuseValues, "reuse-values", false, "Merge these values over those that earlier flags gave, instead of replacing them.")
	command.Flags().AddFlagSet(flags)
	command.MarkFlagsMutuallyExclusive("reset-values", "reuse-values")
	command.MarkFlagsMutuallyExclusive("git", "oci")
	command.MarkFlagsMutuallyExclusive("ref", "semver")
	for _, ofTree := range []string{"git", "oci", "ref", "semver", "path"} {
		for _, ofChart := range []string{"chart", "repo", "version"} {
			command.MarkFlagsMutuallyExclusive(ofChart, ofTree)
		}
		cobra.CheckErr(command.RegisterFlagCompletionFunc(ofTree, cobra.NoFileCompletions))
	}
	cobra.CheckErr(command.MarkFlagFilename("chart", "tgz", "gz"))
	cobra.CheckErr(command.MarkFlagFilename("values", "yaml", "yml", "json"))
	cobra.CheckErr(command.RegisterFlagCompletionFunc("source", s.CompleteFrom(func(placement v1alpha1.Placement) []string {
		return sourceNames(placement.GetSpec().Sources)
	})))
	for _, name := range []string{"repo", "version", "release-name", "secret-ref", "verify", "decrypt", "set", "set-string", "set-json", "set-literal"} {
		cobra.CheckErr(command.RegisterFlagCompletionFunc(name, cobra.NoFileCompletions))
	}
}

// countGiven returns how many of the flags the command line has.
func (f *sourceFlags) countGiven() (count int) {
	f.set.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed {
			count++
		}
	})
	return count
}

// namesLocation reports whether the flags are enough for a new source.
func (f *sourceFlags) namesLocation() bool { return f.chart != "" || f.tree.url() != "" }

func sourceNames(sources []v1alpha1.Source) (names []string) {
	for _, source := range sources {
		names = append(names, source.Name)
	}
	return names
}
