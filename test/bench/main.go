// Command bench measures what the member agent costs, on real API servers, beside a bare
// client and any peers whose binaries it is given. docs/performance.md has the method.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/go-logr/logr"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/test/fleet"
)

type options struct {
	runs, samples           int
	rest, restart, patience time.Duration
	verbose                 bool

	nave, ocm, kubeFleet, kubeFleetCRDs string
}

func main() {
	var o options
	flag.IntVar(&o.runs, "runs", 3, "Runs of each column, taken in turn. The table has their medians.")
	flag.IntVar(&o.samples, "samples", 21, "Objects on which a run times readiness, and drift.")
	flag.DurationVar(&o.rest, "rest", time.Minute, "How long requests are counted after the delivery.")
	flag.DurationVar(&o.restart, "restart", 15*time.Second, "How long requests are counted after a restart.")
	flag.DurationVar(&o.patience, "patience", time.Minute, "Longest wait for readiness to show or drift to be repaired.")
	flag.BoolVar(&o.verbose, "v", false, "List the counted requests by verb and resource.")
	flag.StringVar(&o.nave, "nave", "", "Path of member-agent. The default is to build the checkout's.")
	flag.StringVar(&o.ocm, "ocm", "", "Path of Open Cluster Management's work binary.")
	flag.StringVar(&o.kubeFleet, "kubefleet", "", "Path of KubeFleet's member agent.")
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
	case o.runs < 1 || o.rest <= 0 || o.restart <= 0 || o.patience <= 0:
		return errors.New("-runs, -rest, -restart and -patience must be positive")
	case o.samples < 1 || o.samples > workCount:
		return fmt.Errorf("-samples must be from 1 to %d", workCount)
	case (o.kubeFleet == "") != (o.kubeFleetCRDs == ""):
		return errors.New("-kubefleet and -kubefleet-crds go together")
	}
	for _, path := range []string{o.nave, o.ocm, o.kubeFleet, o.kubeFleetCRDs} {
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
	if o.nave == "" {
		if o.nave, err = fleet.Command(ctx, fleet.MemberAgent); err != nil {
			return err
		}
	}
	subjects := []subject{bareClient(), nave(o.nave), navePlain(o.nave)}
	if o.ocm != "" {
		subjects = append(subjects, ocm(o.ocm))
	}
	if o.kubeFleet != "" {
		subjects = append(subjects, kubeFleet(o.kubeFleet, o.kubeFleetCRDs))
	}

	columns := make([]column, len(subjects))
	for n := range o.runs {
		for i, s := range subjects {
			log.Printf("Run %d of %d: %s", n+1, o.runs, s.name)
			result, err := measure(ctx, s, o)
			if err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
			log.Printf("  Delivered in %s", seconds(result[delivery]))
			columns[i].name = s.name
			columns[i].runs = append(columns[i].runs, result)
			result[overBare] = result[delivery] / columns[0].runs[n][delivery]
		}
	}
	_, err = fmt.Print(table(columns, o.patience))
	return err
}
