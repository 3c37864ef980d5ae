package session

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
)

// ClusterFlag gives a command --cluster, which names a member.
func (s *Session) ClusterFlag(command *cobra.Command, cluster *string, usage string) {
	command.Flags().StringVar(cluster, "cluster", "", usage)
	cobra.CheckErr(command.RegisterFlagCompletionFunc("cluster", s.CompleteClusters))
}

// FlagOrSecondArg returns a value that may be given by a flag or as the second argument.
func FlagOrSecondArg(command *cobra.Command, name string, args []string) (string, error) {
	value := command.Flags().Lookup(name).Value.String()
	switch {
	case len(args) < 2:
		return value, nil
	case value != "" && value != args[1]:
		return "", failure.New("the %s is given twice, as %q and as %q", name, args[1], value).Then("Leave out one of them.")
	}
	return args[1], nil
}

// ParseSelector reads the value of -l.
func ParseSelector(text string) (labels.Selector, error) {
	selector, err := labels.Parse(text)
	if err != nil {
		return nil, failure.New("-l: %w", err).Then("Write it as for kubectl, such as env=prod, tier!=edge or 'region in (eu,us)'.")
	}
	return selector, nil
}

// rejectEmptyValues rejects the empty values that an unset shell variable produces. Treating one as
// omitted would widen the command: from a TenantPlacement to a ClusterPlacement, or from one cluster to all.
func rejectEmptyValues(command *cobra.Command, args []string) (err error) {
	if command.Name() == cobra.ShellCompRequestCmd {
		return nil
	}
	isBlank := func(value string) bool { return strings.TrimSpace(value) == "" }
	if slices.ContainsFunc(args, isBlank) {
		return failure.New("an argument is empty").Then("Give it a value, or leave it out. Nothing has been changed.")
	}
	command.Flags().Visit(func(flag *pflag.Flag) {
		// kubectl's own flags keep kubectl's behaviour, except for the namespace flags.
		if command.Root().PersistentFlags().Lookup(flag.Name) == flag && !strings.HasSuffix(flag.Name, "namespace") {
			return
		}
		values := []string{flag.Value.String()}
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		if len(values) == 0 || slices.ContainsFunc(values, isBlank) {
			err = cmp.Or(err, error(failure.New("--%s is empty", flag.Name).Then("Give it a value, or leave it out. Nothing has been changed.")))
		} else if limit, _ := time.ParseDuration(values[0]); limit < 0 && flag.Value.Type() == "duration" {
			err = cmp.Or(err, error(failure.New("--%s is negative", flag.Name).Then("Give a time such as 5m.")))
		}
	})
	return err
}
