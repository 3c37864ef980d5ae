// Package cli implements "kubectl nave". The command line is a stable interface; this Go API is not.
//
// Under internal, each command is in the file of its name:
//
//	apply        apply, refresh, delete
//	plan         plan, and in plan/dryrun its --live
//	explain      explain
//	diff         diff
//	get          get manifests
//	status       status, history
//	dashboard    dashboard, and in dashboard/page the web page
//	order        promote, approve, confirm, pause, resume, rollback, expedite, retry, restart, abandon
//	taint        cordon, uncordon, drain, freeze, unfreeze
//	install      init, join, leave
//	accept       accept, revoke, remove
//	integration  integration test
//
// No command imports another, except that apply runs the checks of plan, and dashboard gives orders through order.
// Commands read through:
//
//	session    kubectl's flags, and the connection to the cluster
//	files      the -f and -k of apply and plan, as a placement and its Secrets
//	view       the fleet as it is, once or continuously
//	forecast   what the hub would decide, computed by the hub's own planner
//	contents   what a revision holds, by its name or its stage
//	follow     a rollout or a removal, until it ends
//	freshness  whether what was read is still current
//	removal    what a removal would delete and keep, and what the members report afterwards
//
// And they write through:
//
//	submit       orders, in the caller's name
//	terminal     text, tables, colour and -o, with control characters escaped
//	reporting    groups of similar clusters, and shortened lists
//	checkreport  a stage's checks, with their queries and values
//	changes      the difference between two sets of manifests
//	suggest      command lines to paste, with the flags that select the same cluster
//	advice       the commands that end a wait or a failure
//	failure      errors, each with an exit code and a next step
//
// The tests in this folder run the commands against a hub and members with their agents.
package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/nave-fleet/nave/internal/version"
	"github.com/nave-fleet/nave/pkg/cli/internal/accept"
	"github.com/nave-fleet/nave/pkg/cli/internal/apply"
	"github.com/nave-fleet/nave/pkg/cli/internal/dashboard"
	"github.com/nave-fleet/nave/pkg/cli/internal/diff"
	"github.com/nave-fleet/nave/pkg/cli/internal/explain"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/get"
	"github.com/nave-fleet/nave/pkg/cli/internal/install"
	"github.com/nave-fleet/nave/pkg/cli/internal/integration"
	"github.com/nave-fleet/nave/pkg/cli/internal/order"
	"github.com/nave-fleet/nave/pkg/cli/internal/plan"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/status"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/taint"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

// Run runs one command line and returns its exit code.
func Run(ctx context.Context, args []string, streams genericiooptions.IOStreams) int {
	// Cancelling stops any watch that the command has started.
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	root := Command(streams)
	root.SetArgs(args)
	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	out := terminal.New(streams.ErrOut)
	out.Printf("%s %s\n", terminal.Bad("error:"), terminal.Block(strings.ReplaceAll(strings.TrimSpace(err.Error()), "\t", "  ")))
	out.Printf("%s\n", terminal.Block(failure.Next(err, command.CommandPath(), suggest.TargetOf(root.PersistentFlags()))))
	return failure.Code(err)
}

// Command returns the tree of commands.
func Command(streams genericiooptions.IOStreams) *cobra.Command {
	root := &cobra.Command{
		Use:   "kubectl-nave",
		Short: "Deliver Kubernetes objects to a fleet of clusters, and see how they are doing",
		Long: `Deliver Kubernetes objects to a fleet of clusters, and see how they are doing.

Commands talk to the hub, except join and leave. NAME is a ClusterPlacement, or with -n a
TenantPlacement in that namespace.`,
		Annotations:   map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl nave"},
		Version:       version.Get(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate(fmt.Sprintf("{{%q}}", version.Line("kubectl-nave")))
	root.SetIn(streams.In)
	root.SetOut(streams.Out)
	root.SetErr(streams.ErrOut)

	s := session.New(streams, root)
	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, command := range commands {
			command.GroupID = title
			root.AddCommand(command)
		}
	}
	group("Deliver", apply.Command(s), apply.RefreshCommand(s), apply.DeleteCommand(s), plan.Command(s), explain.Command(s), diff.Command(s))
	group("Inspect", status.Command(s), status.HistoryCommand(s), get.Command(s), dashboard.Command(s))
	group("Operate", order.PromoteCommand(s), order.ApproveCommand(s), order.ConfirmCommand(s), order.PauseCommand(s), order.ResumeCommand(s),
		order.RollbackCommand(s), order.ExpediteCommand(s), order.RetryCommand(s), order.RestartCommand(s), order.AbandonCommand(s),
		taint.CordonCommand(s), taint.UncordonCommand(s), taint.DrainCommand(s), taint.FreezeCommand(s), taint.UnfreezeCommand(s))
	group("Install", install.InitCommand(s), install.JoinCommand(s), install.LeaveCommand(s),
		accept.Command(s), accept.RevokeCommand(s), accept.RemoveCommand(s), integration.Command(s))
	return root
}
