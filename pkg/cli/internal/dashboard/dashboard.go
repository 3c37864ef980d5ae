// Package dashboard serves a read-only web page of the fleet. Its routes are not a stable interface.
package dashboard

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// Command returns "dashboard".
func Command(s *session.Session) *cobra.Command {
	var port uint16
	scope := view.Scope{Agents: true}
	command := &cobra.Command{
		Use:   "dashboard",
		Short: "Show the fleet in a browser, live",
		Long: `Serve a read-only page that shows every placement on every cluster, live, down to the
failing object and its drift.

It listens on loopback until Ctrl-C, reads the hub with your credentials, and loads nothing from
the internet. The address that it prints holds a random token: whoever has it, and can reach this
machine's loopback, sees what you see.`,
		Example: `  # Every ClusterPlacement
  kubectl nave dashboard

  # The tenants' placements too, on a port that ssh forwards
  kubectl nave dashboard -A --port 8090`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			scope.Namespace = s.Tenant()
			return serve(command.Context(), s, scope, port)
		},
	}
	command.Flags().Uint16Var(&port, "port", 0, "The port on 127.0.0.1. Without it, any that is free.")
	command.Flags().BoolVarP(&scope.All, "all-namespaces", "A", false, "Show ClusterPlacements and the TenantPlacements of every namespace.")
	command.Flags().StringVarP(&scope.Selector, "selector", "l", "", "Show only the placements with these labels.")
	return command
}

func serve(ctx context.Context, s *session.Session, scope view.Scope, port uint16) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	listener, err := (&net.ListenConfig{}).Listen(ctx, "tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port))))
	if err != nil {
		return failure.New("%w", err).Then("Choose another port with --port, or leave it out to take any that is free.")
	}
	defer func() { _ = listener.Close() }()
	hub, err := view.Open(s)
	if err != nil {
		return err
	}
	live, err := hub.Watch(ctx, scope)
	if err != nil {
		return err
	}
	token, advisor := rand.Text(), advisor{s.Target}
	pages := &server{fleet: live, objects: hub.Objects, about: newAbout(s, scope, advisor), advisor: advisor}
	httpServer := &http.Server{Handler: guard(token, pages.routes()), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute}
	context.AfterFunc(ctx, func() { _ = httpServer.Close() })

	s.Printer().Printf("http://%s/%s/\n", listener.Addr(), token)
	terminal.New(s.ErrOut).Printf("Open that address in a browser, and keep it to yourself. Ctrl-C stops the dashboard.\n")
	if err := httpServer.Serve(listener); ctx.Err() == nil {
		return failure.New("serving the dashboard: %w", err).Then("Run the command again.")
	}
	return nil
}

// about describes the hub and the scope that the page shows.
type about struct {
	Hub string `json:"hub"`
	// Scope is empty if the placements are all the ClusterPlacements.
	Scope string `json:"scope,omitempty"`
	// Apply and Invite are what to run when there is no placement, or no cluster.
	Apply  suggestion `json:"apply"`
	Invite suggestion `json:"invite"`
	// CheckHub and CheckAgents are what to run when the hub cannot be read, or an agent is down.
	CheckHub    string `json:"checkHub"`
	CheckAgents string `json:"checkAgents"`
}

func newAbout(s *session.Session, scope view.Scope, advisor advisor) about {
	a := about{
		Apply: advisor.firstPlacement(s.Owner("shop")), Invite: advisor.firstCluster(),
		CheckHub: s.Target.Line(suggest.Kubectl("cluster-info")), CheckAgents: s.Target.Line(suggest.Pods(s.NaveNamespace)),
	}
	// Ignore the error: the name is only a caption, and an unreadable kubeconfig has been reported already.
	config, _ := s.Flags.ToRawKubeConfigLoader().RawConfig()
	a.Hub = cmp.Or(*s.Flags.APIServer, *s.Flags.Context, config.CurrentContext)
	if scope.All {
		a.Scope = "all namespaces"
	} else if scope.Namespace != "" {
		a.Scope = "namespace " + scope.Namespace
	}
	if scope.Selector != "" {
		a.Scope = fmt.Sprintf("%s labelled %s", cmp.Or(a.Scope, "placements"), scope.Selector)
	}
	return a
}
