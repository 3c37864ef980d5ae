package session

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/ask"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

// CompletePlacements completes the name of a placement.
func (s *Session) CompletePlacements(command *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
	names, err := s.ListNames(command.Context(), v1alpha1.GroupVersion.WithKind(v1alpha1.PlacementKind(s.Tenant())), client.InNamespace(s.Tenant()))
	return completeNames(prefix, names, err)
}

// CompleteIntegrations completes the name of an Integration.
func (s *Session) CompleteIntegrations(command *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
	names, err := s.ListNames(command.Context(), v1alpha1.GroupVersion.WithKind(v1alpha1.KindIntegration))
	return completeNames(prefix, names, err)
}

// CompleteClusters completes the name of a member.
func (s *Session) CompleteClusters(command *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
	names, err := s.ListNames(command.Context(), ClusterKind)
	err = s.Ask(s.Tenant()).Instead(err, func(agent *ask.Client) error {
		granted, err := agent.Clusters(command.Context(), "")
		for _, cluster := range granted {
			names = append(names, cluster.Name)
		}
		return err
	})
	return completeNames(prefix, names, err)
}

// CompleteRevisions completes a revision of the placement that the first argument names.
func (s *Session) CompleteRevisions(command *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
	return s.CompleteFrom(func(placement v1alpha1.Placement) (words []string) {
		for _, r := range placement.GetStatus().History {
			words = append(words, cobra.CompletionWithDesc(suggest.Name(r.Revision), terminal.Escape(r.Cause)))
		}
		return words
	})(command, args, prefix)
}

// CompleteFrom completes with words taken from the placement that the first argument names.
func (s *Session) CompleteFrom(words func(v1alpha1.Placement) []string) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
		if len(args) == 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		placement, err := s.GetPlacement(command.Context(), s.Owner(args[0]))
		if err != nil {
			return nil, cobra.ShellCompDirectiveError
		}
		return filterByPrefix(prefix, words(placement)), cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
	}
}

// CompleteEach completes each argument with its own function.
func CompleteEach(each ...cobra.CompletionFunc) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
		if len(args) >= len(each) {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return each[len(args)](command, args, prefix)
	}
}

func completeNames(prefix string, names []string, err error) ([]string, cobra.ShellCompDirective) {
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	return filterByPrefix(prefix, names), cobra.ShellCompDirectiveNoFileComp
}

func filterByPrefix(prefix string, words []string) []string {
	return slices.DeleteFunc(words, func(word string) bool { return !strings.HasPrefix(word, prefix) })
}
