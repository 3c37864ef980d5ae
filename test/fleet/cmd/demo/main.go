// Demo runs a hub and three members on this machine, and delivers examples/shop to them.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/go-logr/logr"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/fleet/internal/programs"
)

var members = []fleet.MemberOptions{
	{Name: "berlin", Labels: map[string]string{"env": "prod", "region": "eu"}},
	{Name: "paris", Labels: map[string]string{"env": "prod", "region": "eu"}},
	{Name: "tokyo", Labels: map[string]string{"env": "prod", "region": "asia"}},
}

func main() {
	once := flag.Bool("once", false, "Exit after the delivery, with status 1 if it failed.")
	flag.Parse()
	log.SetLogger(logr.Discard())

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, *once)
	if err != nil && ctx.Err() != nil {
		err = errors.New("interrupted")
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, once bool) error {
	// One after another, so that a first run's progress can be read.
	for _, program := range programs.All {
		if _, err := program.Path(ctx); err != nil {
			return err
		}
	}
	fmt.Println("Building the agents, and starting a hub and three members...")
	start := time.Now()
	f, err := fleet.Start(ctx, fleet.Options{Members: members})
	if err != nil {
		return err
	}
	defer f.Stop()
	fmt.Printf("The fleet is up after %s.\n", time.Since(start).Round(time.Second))

	shell, err := newShell(ctx, f)
	if err != nil {
		return err
	}
	if err := deliver(ctx, f, shell); err != nil {
		return fmt.Errorf("%w\n%s", err, agentLogs(f))
	}
	if once {
		return nil
	}
	printGuide(f, shell)
	<-ctx.Done()
	fmt.Println("\nStopping the fleet.")
	return nil
}

func deliver(ctx context.Context, f *fleet.Fleet, shell *shell) error {
	err := shell.kubectl(ctx,
		"get managedclusters -L env,region",
		"-n nave-system create configmap shop --from-file=examples/shop/app.yaml",
		"apply -f examples/shop/placement.yaml")
	if err != nil {
		return err
	}
	fmt.Println()
	if err := follow(ctx, f, "shop"); err != nil {
		return err
	}
	return shell.kubectl(ctx, "get clusterplacements", "--context berlin -n shop get deployments")
}

// shell runs commands as the user would, from the root of the checkout.
type shell struct {
	root, kubectlPath, kubeconfig string
}

func newShell(ctx context.Context, f *fleet.Fleet) (*shell, error) {
	root, err := fleet.Root()
	if err != nil {
		return nil, err
	}
	kubectl, err := fleet.Kubectl(ctx)
	if err != nil {
		return nil, err
	}
	return &shell{root: root, kubectlPath: kubectl, kubeconfig: f.Kubeconfig}, nil
}

func (s *shell) kubectl(ctx context.Context, commands ...string) error {
	for _, command := range commands {
		fmt.Printf("\n$ kubectl %s\n", command)
		cmd := exec.CommandContext(ctx, s.kubectlPath, strings.Fields(command)...)
		cmd.Dir, cmd.Stdout, cmd.Stderr = s.root, os.Stdout, os.Stderr
		cmd.Env = append(os.Environ(), "KUBECONFIG="+s.kubeconfig, "KUBECACHEDIR="+filepath.Join(filepath.Dir(s.kubeconfig), "kubectl"))
		if err := cmd.Run(); err != nil {
			return fmt.Errorf("kubectl %s: %w", command, err)
		}
	}
	return nil
}

func printGuide(f *fleet.Fleet, s *shell) {
	fmt.Printf(`
The fleet runs until Ctrl-C. In another terminal:

  export KUBECONFIG=%s PATH=%s:"$PATH"

  # The hub is the current context; berlin, paris and tokyo are the others.
  kubectl get clusterplacement shop -o yaml
  kubectl get manifestworks -A

  # Delete something on a member, and find it put back.
  kubectl --context paris -n shop delete deployment web
  kubectl --context paris -n shop get deployments

  # Change the application everywhere.
  kubectl -n nave-system edit configmap shop

  # Take it off one member, and then off all.
  kubectl label managedcluster tokyo env=staging --overwrite
  kubectl delete clusterplacement shop

`, quote(s.kubeconfig), quote(filepath.Dir(s.kubectlPath)))
	describe := func(cluster string, agent *fleet.Agent) {
		fmt.Printf("  %-7s http://%s/metrics  %s\n", cluster, agent.MetricsAddress, agent.LogFile)
	}
	fmt.Println("The agents' metrics and logs:")
	describe(f.Hub.Name, f.HubAgent)
	for _, m := range f.Members {
		describe(m.Name, m.Agent)
	}
}

// quote makes a path one word for a POSIX shell.
func quote(path string) string { return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'" }

func agentLogs(f *fleet.Fleet) string {
	var logs strings.Builder
	fmt.Fprintf(&logs, "\nThe hub agent's log ends:\n%s\n", f.HubAgent.Tail(10))
	for _, m := range f.Members {
		fmt.Fprintf(&logs, "\nThe log of the agent on %s ends:\n%s\n", m.Name, m.Agent.Tail(10))
	}
	return logs.String()
}
