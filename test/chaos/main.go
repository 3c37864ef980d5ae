// Command chaos runs the real agents on real API servers, keeps changing what they are to
// deliver, and checks them: under faults, or with -churn for flat memory. See docs/faults.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

type options struct {
	seed                      uint64
	members, faults, perRound int
	scenarios                 int
	editEvery, faultEvery     time.Duration
	timeout, churn            time.Duration
	bulky                     bool
	binaries                  string
}

func main() {
	var o options
	flag.Uint64Var(&o.seed, "seed", 0, "Seed of the edits and faults; 0 picks one.")
	flag.IntVar(&o.members, "members", 3, "How many members.")
	flag.IntVar(&o.faults, "faults", 1000, "How many faults must take effect, with one of each kind among them.")
	flag.IntVar(&o.perRound, "round", 250, "After how many faults the fleet must converge.")
	flag.IntVar(&o.scenarios, "scenarios", 3, "How many scenarios are played at a time, beside one pipeline. With 0 or -churn there is neither.")
	flag.DurationVar(&o.editEvery, "edit-every", 300*time.Millisecond, "Pause between edits.")
	flag.DurationVar(&o.faultEvery, "fault-every", 150*time.Millisecond, "Pause between attempts at a fault.")
	flag.DurationVar(&o.timeout, "patience", 5*time.Minute, "How long the fleet may take to converge.")
	flag.DurationVar(&o.churn, "churn", 0, "End no process: edit for this long under the other faults, and check memory and goroutines.")
	flag.StringVar(&o.binaries, "agents", "", "Folder of hub-agent, source-worker and member-agent; without it they are built.")
	flag.BoolVar(&o.bulky, "bulky", true, "Have a placement that takes several Works, which costs the servers most.")
	flag.Parse()
	if flag.NArg() > 0 || o.members < 1 || o.perRound < 1 || o.faultEvery <= 0 {
		flag.Usage()
		os.Exit(2)
	}
	if o.seed == 0 {
		o.seed = 1 + rand.Uint64N(1e9)
	}
	if o.churn > 0 {
		// Scenarios start and stop watches of their kinds, which would hide a slow leak.
		o.scenarios = 0
	}
	log.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())
	if err := execute(o); err != nil {
		fmt.Printf("FAIL with -seed %d: %v\n", o.seed, err)
		os.Exit(1)
	}
	fmt.Printf("PASS with -seed %d\n", o.seed)
}

func execute(o options) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	fmt.Printf("Starting a hub and %d members with -seed %d\n", o.members, o.seed)
	r, err := start(ctx, o)
	if err != nil {
		return err
	}
	defer r.stop()
	if o.churn > 0 {
		err = r.runChurn(ctx)
	} else {
		err = r.runFaults(ctx)
	}
	if err == nil {
		err = r.removeAll(ctx)
	}
	if err == nil && o.churn == 0 {
		err = checkCoverage(r.history)
	}
	if err != nil {
		fmt.Printf("\nHistory:\n%s", r.history)
		for _, a := range r.agents {
			fmt.Printf("\nThe log of %s ends:\n%s\n", a.name, a.Tail(5))
		}
	}
	if logs := os.Getenv("NAVE_FLEET_LOGS"); logs != "" {
		err = errors.Join(err, os.WriteFile(filepath.Join(logs, "history.log"), []byte(r.history.String()), 0o600))
	}
	fmt.Printf("\n%s\n%s\n%s\n%s\n", r.history.totals(edit), r.history.totals(fault), r.history.totals(seen), coverage(r.history))
	return err
}
