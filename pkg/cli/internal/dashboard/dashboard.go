// Package dashboard serves a web page of the fleet. Its routes are not a stable interface.
package dashboard

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/order"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// Command returns "dashboard".
func Command(s *session.Session) *cobra.Command {
	var (
		port         uint16
		allowsOrders bool
	)
	scope := view.Scope{Agents: true}
	command := &cobra.Command{
		Use:   "dashboard",
		Short: "Show the fleet in a browser, live",
		Long: `Serve a page that shows every placement on every cluster, live, down to the failing object and
its drift, and each release with its stages, checks, history and differences. It is read-only,
unless --allow-orders lets it promote, approve, pause, resume, roll back and retry in your name.

It listens on loopback until Ctrl-C, reads the hub with your credentials, and loads nothing from
the internet. The address that it prints holds a random token: whoever has it, and can reach this
machine's loopback, sees what you see, and with --allow-orders gives the orders that you may.`,
		Example: `  # Every ClusterPlacement
  kubectl nave dashboard

  # The tenants' placements too, on a port that ssh forwards
  kubectl nave dashboard -A --port 8090

  # With buttons for orders
  kubectl nave dashboard --allow-orders`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			scope.Namespace = s.Tenant()
			return serve(command.Context(), s, scope, port, allowsOrders)
		},
	}
	command.Flags().Uint16Var(&port, "port", 0, "The port on 127.0.0.1. Without it, any that is free.")
	command.Flags().BoolVarP(&scope.All, "all-namespaces", "A", false, "Show ClusterPlacements and the TenantPlacements of every namespace.")
	command.Flags().StringVarP(&scope.Selector, "selector", "l", "", "Show only the placements with these labels.")
	command.Flags().BoolVar(&allowsOrders, "allow-orders", false, "Let the page give orders, with your rights and in your name.")
	return command
}

func serve(ctx context.Context, s *session.Session, scope view.Scope, port uint16, allowsOrders bool) error {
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
	pages := &server{fleet: live, contents: hub.Contents, hooks: live.Hooks, compare: compareWith(s), about: newAbout(s, scope, advisor), advisor: advisor}
	if allowsOrders {
		pages.about.OrderToken = rand.Text()
		pages.orders = newOrderHandler(order.Runner{Session: s}, live, s.Target)
	}
	httpServer := &http.Server{
		Handler: guard(token, pages.about.OrderToken, pages.routes()), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute,
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	context.AfterFunc(ctx, func() { _ = httpServer.Close() })

	s.Printer().Printf("http://%s/%s/\n", listener.Addr(), token)
	terminal.New(s.ErrOut).Printf("Open that address in a browser, and keep it to yourself. Ctrl-C stops the dashboard.\n")
	if allowsOrders {
		terminal.New(s.ErrOut).Printf("The page can give orders in your name.\n")
	}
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
	// Flags end each command that the page builds, so that it reaches the same hub.
	Flags string `json:"flags,omitempty"`
	// OrderToken is set if the page may give orders. It is in no URL, so no history or log has it.
	OrderToken string `json:"orderToken,omitempty"`
}

func newAbout(s *session.Session, scope view.Scope, advisor advisor) about {
	a := about{
		Apply: advisor.firstPlacement(s.Owner("shop")), Invite: advisor.firstCluster(),
		CheckHub: s.Target.Line(suggest.Kubectl("cluster-info")), CheckAgents: s.Target.Line(suggest.Pods(s.NaveNamespace)),
	}
	a.Flags = strings.TrimSpace(strings.TrimPrefix(s.Target.Line(suggest.Nave()), "kubectl nave"))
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
