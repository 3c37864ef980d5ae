// Command bench measures what the agents cost, on real API servers, beside a bare client and
// any peers whose binaries it is given. docs/performance.md has the method.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/go-logr/logr"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/test/fleet"
)

type options struct {
	suites                 string
	runs, samples, edits   int
	rest, restart, timeout time.Duration
	verbose                bool
	// isShort ends a run of the scale suite after the changes of status.
	isShort bool
	// profiles is the folder for the profiles of Nave's columns, if any.
	profiles string

	// size is the hub suite's, and sizes are the scale suite's.
	size  size
	sizes sizes
	// fleets are the rollback suite's numbers of simulated clusters.
	fleets fleetSizes
	// objects and others are the large suite's.
	objects, others int
	// chartClusters is the charts suite's number of simulated clusters.
	chartClusters int
	// contentClusters is the content suite's number of clusters, with the real one.
	contentClusters int
	// gitPlacements is how many follow the git suite's repository.
	gitPlacements int

	nave, naveHub, previous                string
	ocm, ocmPlacement, ocmCRDs             string
	kubeFleet, kubeFleetHub, kubeFleetCRDs string
}

// previousName heads the column of the release in -previous.
const previousName = "Previous"

// forPrevious returns the options for that column.
func (o options) forPrevious() options {
	o.profiles = ""
	o.nave = filepath.Join(o.previous, fleet.MemberAgent)
	o.naveHub = filepath.Join(o.previous, fleet.HubAgent)
	return o
}

// A suite is a table: its rows, and what to run for each column.
type suite struct {
	rows    []row
	columns []columnSpec
	// compare adds the figures that relate the columns of one run, if there are any.
	compare func(run []figures)
}

// columnOf returns the figures of a column in a run, or nil if it has not had its turn.
func (s suite) columnOf(run []figures, name string) figures {
	if i := slices.IndexFunc(s.columns[:len(run)], func(c columnSpec) bool { return c.name == name }); i >= 0 {
		return run[i]
	}
	return nil
}

type columnSpec struct {
	name    string
	measure func(context.Context) (figures, error)
}

var suites = map[string]func(options) suite{
	"hub": hubSuite, "scale": scaleSuite, "member": memberSuite, "large": largeSuite, "edit": editSuite, "rollback": rollbackSuite, "charts": chartsSuite,
	"git": gitSuite, "content": contentSuite, "render": renderSuite,
}

func main() {
	o := options{size: size{200, 10, 3}, sizes: sizes{{50, 10, 3}, {500, 10, 3}, {50, 100, 3}, {50, 10, 30}}, fleets: fleetSizes{10, 1000}}
	flag.StringVar(&o.suites, "suites", "hub,member", "What to measure, with commas between: hub, scale, content, member, large, edit, rollback, charts, git or render.")
	flag.IntVar(&o.runs, "runs", 3, "Runs of each column, taken in turn. The table has their medians.")
	flag.IntVar(&o.samples, "samples", 21, "Times that a run samples readiness, drift, or an edit on its way to three members.")
	flag.IntVar(&o.edits, "edits", 5, "Edits in a run of the hub suite, edits of each kind in one of the content suite, and rollbacks and pushes in one of the rollback and git suites.")
	flag.DurationVar(&o.rest, "rest", time.Minute, "How long requests are counted after the delivery.")
	flag.DurationVar(&o.restart, "restart", 15*time.Second, "How long requests are counted after a restart.")
	flag.DurationVar(&o.timeout, "patience", time.Minute, "Longest wait for readiness to show, drift to be repaired or an edit to be live.")
	flag.BoolVar(&o.verbose, "v", false, "List the counted requests by verb and resource.")
	flag.BoolVar(&o.isShort, "short", false, "End a run of the scale suite after the delivery, the restart and the changes of status.")
	flag.StringVar(&o.profiles, "profiles", "", "Folder for profiles of the agent and the API servers, in Nave's columns of the hub, scale and member suites.")
	flag.Var(&o.size, "size", "The hub suite's clusters, placements, and objects in a placement.")
	flag.Var(&o.sizes, "sizes", "The scale suite's sizes, with commas between.")
	flag.Var(&o.fleets, "fleets", "The rollback suite's numbers of clusters, with commas between.")
	flag.IntVar(&o.objects, "objects", 10_000, "Objects that the large suite delivers.")
	flag.IntVar(&o.others, "others", 100_000, "Other objects on the large suite's member.")
	flag.IntVar(&o.chartClusters, "chart-clusters", 1000, "Clusters that the charts suite delivers to.")
	flag.IntVar(&o.contentClusters, "content-clusters", 50, "Clusters that the content suite delivers cert-manager to. One is real.")
	flag.IntVar(&o.gitPlacements, "git-placements", 500, "Placements that follow the git suite's repository.")
	flag.StringVar(&o.nave, "nave", "", "Path of member-agent. The default is to build the checkout's.")
	flag.StringVar(&o.naveHub, "nave-hub", "", "Path of hub-agent, with source-worker beside it. The default is to build the checkout's.")
	flag.StringVar(&o.previous, "previous", "", "Folder with an earlier release's hub-agent and member-agent, for a column in the hub, scale, member and content suites.")
	flag.StringVar(&o.ocm, "ocm", "", "Path of Open Cluster Management's work binary.")
	flag.StringVar(&o.ocmPlacement, "ocm-placement", "", "Path of Open Cluster Management's placement binary.")
	flag.StringVar(&o.ocmCRDs, "ocm-crds", "", "Folder of its hub's CRDs: manifests/cluster-manager/hub/crds in its source.")
	flag.StringVar(&o.kubeFleet, "kubefleet", "", "Path of KubeFleet's member agent.")
	flag.StringVar(&o.kubeFleetHub, "kubefleet-hub", "", "Path of KubeFleet's hub agent.")
	flag.StringVar(&o.kubeFleetCRDs, "kubefleet-crds", "", "Folder of KubeFleet's CRDs: config/crd/bases in its source.")
	flag.Parse()
	log.SetFlags(log.Ltime)
	ctrllog.SetLogger(logr.Discard())

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, o)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (o options) validate() error {
	switch {
	case flag.NArg() > 0:
		return fmt.Errorf("unexpected argument %q", flag.Arg(0))
	case o.runs < 1 || o.edits < 1 || o.rest <= 0 || o.restart <= 0 || o.timeout <= 0:
		return errors.New("-runs, -edits, -rest, -restart and -patience must be positive")
	case o.samples < 1 || o.samples > workCount:
		return fmt.Errorf("-samples must be from 1 to %d", workCount)
	case o.objects < 1 || o.objects%workCount != 0 || o.others < 0:
		return fmt.Errorf("-objects must be a positive multiple of %d, and -others cannot be negative", workCount)
	case o.gitPlacements < 1:
		return errors.New("-git-placements must be positive")
	case o.contentClusters < 2:
		return errors.New("-content-clusters must be at least 2")
	case o.chartClusters < valueSets:
		return fmt.Errorf("-chart-clusters must be at least %d", valueSets)
	case (o.kubeFleet+o.kubeFleetHub == "") != (o.kubeFleetCRDs == ""):
		return errors.New("-kubefleet-crds goes together with -kubefleet or -kubefleet-hub")
	case (o.ocmPlacement == "") != (o.ocmCRDs == "") || o.ocmPlacement != "" && o.ocm == "":
		return errors.New("-ocm-placement and -ocm-crds go together, and need -ocm")
	}
	for name := range strings.SplitSeq(o.suites, ",") {
		if suites[name] == nil {
			return fmt.Errorf("-suites: %q is not among %s", name, strings.Join(slices.Sorted(maps.Keys(suites)), ", "))
		}
	}
	if slices.Contains(strings.Split(o.suites, ","), "content") {
		if _, err := readSample(); err != nil {
			return err
		}
	}
	paths := []string{o.nave, o.naveHub, o.ocm, o.ocmPlacement, o.ocmCRDs, o.kubeFleet, o.kubeFleetHub, o.kubeFleetCRDs}
	if o.previous != "" {
		paths = append(paths, o.forPrevious().nave, o.forPrevious().naveHub)
	}
	for _, path := range paths {
		if _, err := os.Stat(cmp.Or(path, ".")); err != nil {
			return err
		}
	}
	return nil
}

func run(ctx context.Context, o options) (err error) {
	if err := o.validate(); err != nil {
		return err
	}
	if err := os.MkdirAll(cmp.Or(o.profiles, "."), 0o750); err != nil {
		return err
	}
	for command, path := range map[string]*string{fleet.MemberAgent: &o.nave, fleet.HubAgent: &o.naveHub} {
		if *path == "" {
			if *path, err = fleet.Command(ctx, command); err != nil {
				return err
			}
		}
	}
	for name := range strings.SplitSeq(o.suites, ",") {
		s := suites[name](o)
		// What was measured before a failure or an interruption is printed all the same.
		columns, err := s.run(ctx, o)
		fmt.Println(table(s.rows, columns, o.timeout))
		if err != nil {
			return fmt.Errorf("suite %s: %w", name, err)
		}
	}
	return nil
}

// run has the columns take turns. A run that fails adds nothing to a column that has a whole one.
func (s suite) run(ctx context.Context, o options) ([]column, error) {
	columns := make([]column, len(s.columns))
	for i, e := range s.columns {
		columns[i].name = e.name
	}
	for n := range o.runs {
		var results []figures
		for i, e := range s.columns {
			log.Printf("Run %d of %d: %s", n+1, o.runs, e.name)
			result, err := e.measure(ctx)
			if err == nil || n == 0 {
				columns[i].runs = append(columns[i].runs, result)
			}
			if err != nil {
				return columns, fmt.Errorf("%s: %w", e.name, err)
			}
			if results = append(results, result); s.compare != nil {
				s.compare(results)
			}
			log.Printf("  %s", describe(s.rows, result))
		}
	}
	return columns, nil
}

func (o options) logf(format string, args ...any) {
	if o.verbose {
		log.Printf("  "+format, args...)
	}
}
