package files

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
)

// chartFlags say what one entry of spec.sources is to be. Those that Helm has mean what they mean there.
type chartFlags struct {
	chart, repository, version string
	source, releaseName        string
	secretRef                  string
	plainHTTP                  bool

	values                   valueFlags
	resetValues, reuseValues bool

	// set holds these flags alone, and knows which were given.
	set *pflag.FlagSet
}

func (f *chartFlags) addTo(command *cobra.Command, s *session.Session) {
	flags := pflag.NewFlagSet("chart", pflag.ContinueOnError)
	f.set = flags
	flags.StringVar(&f.chart, "chart", "", "A Helm chart: its name in --repo, an oci:// reference, or a local folder or archive.")
	flags.StringVar(&f.repository, "repo", "", "The URL of the chart's repository.")
	flags.StringVar(&f.version, "version", "", "The chart's version, or a range such as 6.x, which the hub follows. With --chart, the default is the newest.")
	flags.StringVar(&f.source, "source", "", "The entry of spec.sources that the chart's flags are for, if there are several. A new name adds one.")
	flags.StringVar(&f.releaseName, "release-name", "", "The name of the chart's release. The default is the placement's.")
	flags.StringVar(&f.secretRef, "secret-ref", "", "A Secret with the repository's credentials, in Nave's namespace or a TenantPlacement's own.")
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
	cobra.CheckErr(command.MarkFlagFilename("chart", "tgz", "gz"))
	cobra.CheckErr(command.MarkFlagFilename("values", "yaml", "yml", "json"))
	cobra.CheckErr(command.RegisterFlagCompletionFunc("source", s.CompleteFrom(func(placement v1alpha1.Placement) []string {
		return sourceNames(placement.GetSpec().Sources)
	})))
	for _, name := range []string{"repo", "version", "release-name", "secret-ref", "set", "set-string", "set-json", "set-literal"} {
		cobra.CheckErr(command.RegisterFlagCompletionFunc(name, cobra.NoFileCompletions))
	}
}

// isAnyGiven reports whether the command line has any of the flags.
func (f *chartFlags) isAnyGiven() (isGiven bool) {
	f.set.VisitAll(func(flag *pflag.Flag) { isGiven = isGiven || flag.Changed })
	return isGiven
}

func sourceNames(sources []v1alpha1.Source) (names []string) {
	for _, source := range sources {
		names = append(names, source.Name)
	}
	return names
}
