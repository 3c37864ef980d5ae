// Demo installs Nave on a hub and three members on this machine, and delivers examples/shop and the chart of examples/catalog to them.
// It also serves the Git repository of the tutorial, and stand-ins for Prometheus and a chat service.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"regexp"
	"slices"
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
	fmt.Println("Building Nave, and starting four empty clusters...")
	start := time.Now()
	path, err := fleet.SearchPath(ctx)
	if err != nil {
		return err
	}
	f, err := fleet.Start(ctx, fleet.Options{Members: members, Empty: true})
	if err != nil {
		return err
	}
	defer f.Stop()
	fmt.Printf("They are up after %s. Nave's pods run on them as processes, so no image is pulled.\n", time.Since(start).Round(time.Second))

	for _, step := range []func(context.Context, *fleet.Fleet) error{install, deliver} {
		if err := step(ctx, f); err != nil {
			return fmt.Errorf("%w\n%s", err, agentLogs(f))
		}
	}
	if once {
		return nil
	}
	scratch, err := os.MkdirTemp("", "nave-demo-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	repository, variables, err := fleet.StartTutorialRepository(scratch)
	if err != nil {
		return err
	}
	defer repository.Close()
	standIns, err := f.StartStandIns(ctx, scratch)
	if err != nil {
		return err
	}
	defer standIns.Close()
	maps.Copy(variables, standIns.Variables)
	printGuide(f, path, variables)
	<-ctx.Done()
	fmt.Println("\nStopping the fleet.")
	return nil
}

// install runs init, and for each member the commands that init and join print.
func install(ctx context.Context, f *fleet.Fleet) error {
	invitation, err := show(ctx, f, "kubectl nave init --set image.registry=registry.example.com --hub-server "+f.Hub.Config.Host)
	if err != nil {
		return err
	}
	for _, m := range members {
		request, err := show(ctx, f, strings.Replace(fleet.Suggested(invitation), "NAME", m.Name+" --context "+m.Name, 1))
		if err != nil {
			return err
		}
		accept := fleet.Suggested(request)
		for _, key := range slices.Sorted(maps.Keys(m.Labels)) {
			accept += " --label " + key + "=" + m.Labels[key]
		}
		if _, err := show(ctx, f, accept+" --wait"); err != nil {
			return err
		}
	}
	return nil
}

// catalogColumns show the chart's values that differ by cluster and by region.
const catalogColumns = "-o custom-columns=HOST:.data.HOST,CURRENCY:.data.CURRENCY"

func deliver(ctx context.Context, f *fleet.Fleet) error {
	_, err := show(ctx, f,
		"kubectl get managedclusters -L env,region",
		"kubectl nave apply shop -f examples/shop/app.yaml -l env=prod --default-namespace shop --wait --timeout 3m",
		"kubectl nave apply -f examples/catalog/placement.yaml --chart examples/catalog/chart --create-namespace --wait --timeout 3m",
		"kubectl nave status",
		"kubectl --context berlin -n shop get deployments",
		"kubectl --context berlin -n catalog get jobs,deployments",
		"kubectl --context berlin -n catalog get configmap catalog "+catalogColumns,
		"kubectl --context tokyo -n catalog get configmap catalog "+catalogColumns)
	return err
}

// encoded matches a token or a certificate, and takes its beginning.
var encoded = regexp.MustCompile(`(\S{16})\S{200,}`)

// show prints commands and what they print, and returns the standard output of the last.
func show(ctx context.Context, f *fleet.Fleet, commands ...string) (string, error) {
	abridged := func(text string) string { return encoded.ReplaceAllString(text, "${1}...") }
	var out []byte
	for _, command := range commands {
		fmt.Printf("\n$ %s\n", abridged(command))
		cmd, err := fleet.Shell(ctx, f.Kubeconfig, "exec "+command)
		if err != nil {
			return "", err
		}
		cmd.Stderr = os.Stderr
		out, err = cmd.Output()
		fmt.Print(abridged(string(out)))
		if err != nil {
			return "", fmt.Errorf("%s: %w", abridged(command), err)
		}
	}
	return string(out), nil
}

func printGuide(f *fleet.Fleet, path string, variables map[string]string) {
	var exported string
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		exported += " " + name + "=" + quote(variables[name])
	}
	fmt.Printf(`
The fleet runs until Ctrl-C. In another terminal:

  export KUBECONFIG=%s PATH=%s:"$PATH"%s

  # The hub is the current context; berlin, paris and tokyo are the others.
  kubectl nave status
  kubectl nave status shop
  kubectl nave dashboard

  # Watch a healthy release fail its metric and be rolled back at the canary, and read the message.
  examples/checkout/faulty-release.sh

  # See what a change would do before making it.
  kubectl nave plan shop -l region=eu

  # Delete something on a member, and find it put back.
  kubectl --context paris -n shop delete deployment web
  kubectl --context paris -n shop get deployments

  # Change the application everywhere.
  sed 's/is open/has a sale/' examples/shop/app.yaml | kubectl nave apply shop -f - --wait

  # Upgrade the chart. Its migration runs first on each cluster.
  kubectl nave apply catalog --set-string tag=1.28 --wait

  # Deliver from the demo's Git repository, which takes a push from anyone on this machine.
  kubectl nave apply news --git "$DEMO_URL" --path deploy --clusters berlin,tokyo --wait

  # Take the shop off one member, and then off all.
  kubectl label managedcluster tokyo env=staging --overwrite
  kubectl nave delete shop

The metrics and logs of the agents' pods:
`, quote(f.Kubeconfig), quote(path), exported)
	describe := func(cluster *fleet.Cluster, command string) {
		for _, pod := range cluster.Pods(command) {
			fmt.Printf("  %-7s http://%s/metrics  %s\n", cluster.Name, pod.MetricsAddress, pod.LogFile)
		}
	}
	describe(f.Hub, fleet.HubAgent)
	for _, m := range f.Members {
		describe(m.Cluster, fleet.MemberAgent)
	}
}

// quote makes a path one word for a POSIX shell.
func quote(path string) string { return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'" }

func agentLogs(f *fleet.Fleet) string {
	logs := f.Hub.PodLogs(10)
	for _, m := range f.Members {
		logs += m.PodLogs(10)
	}
	return logs
}
