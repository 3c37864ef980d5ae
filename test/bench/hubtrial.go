package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	workv1client "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/fleet"
)

const (
	// hubQuietGap outlasts the second by which a hub may put off a placement's status.
	hubQuietGap = 1500 * time.Millisecond
	// hubQuietLimit ends the wait for a hub that never goes quiet.
	hubQuietLimit = 30 * time.Second
	// hubLimit, with hubLimitPerWork for each Work, ends a trial that is stuck.
	hubLimit, hubLimitPerWork = time.Hour, 30 * time.Millisecond
	// pollGap is the least time between two polls.
	pollGap = 250 * time.Millisecond
)

var errProcessEnded = errors.New("a process has ended")

// A manager turns placements into Works on a hub.
type manager interface {
	// needs returns the CRDs to install, and which resource its Works are.
	needs() (fleet.ClusterOptions, schema.GroupVersionResource)
	// start runs it, and returns once it has registered all the trial's clusters.
	start(context.Context, *hubTrial) error
	// place sends placements to every cluster.
	place(ctx context.Context, t *hubTrial, placements []string) error
	// edit gives a placement's ConfigMap a new value.
	edit(ctx context.Context, t *hubTrial, placement, value string) error
}

// A hubTrial is one run of one manager, on a hub of its own.
type hubTrial struct {
	size
	options options
	manager manager
	figures figures

	hub       server
	resource  schema.GroupVersionResource
	processes []*fleet.Process
	tracker   *generationTracker
	// rest is an administrator's client for ManifestWorks, and for any absolute path.
	rest rest.Interface
	// simulated is nil in a trial without members.
	simulated *members
	// names are those of the placements, and sources their objects as the hub stores them.
	names    []string
	sources  [][]client.Object
	profiler profiler
	// restarting is held while the manager's processes are down on purpose.
	restarting sync.Mutex
	// fail ends the trial from the background.
	fail context.CancelCauseFunc
}

func newHubTrial(o options, s size, m manager) *hubTrial {
	t := &hubTrial{size: s, options: o, manager: m, figures: figures{}, tracker: newTracker(), profiler: profiler{folder: o.profiles}}
	for i := range s.placements {
		t.names = append(t.names, placementNamed(i))
		t.sources = append(t.sources, sources(placementNamed(i), s.objects))
	}
	return t
}

// run starts the hub and the manager, and then takes the steps.
func (t *hubTrial) run(parent context.Context, steps ...step) error {
	defer t.hub.stop()
	ctx, cancel := context.WithTimeout(parent, hubLimit+time.Duration(t.works())*hubLimitPerWork)
	defer cancel()
	ctx, t.fail = context.WithCancelCause(ctx)
	defer t.fail(nil)
	for _, step := range append([]step{t.startHub, t.startManager, t.startProgress}, steps...) {
		if err := step(ctx); err != nil {
			err = errors.Join(err, context.Cause(ctx))
			for _, p := range t.allProcesses() {
				err = errors.Join(err, checkRunning(parent, p))
			}
			return err
		}
	}
	return nil
}

// allProcesses returns the manager's processes and the servers', as far as they have started.
func (t *hubTrial) allProcesses() []*fleet.Process {
	if t.hub.Cluster == nil {
		return nil
	}
	return slices.Concat(t.processes, t.hub.Servers())
}

func (t *hubTrial) startHub(ctx context.Context) error {
	var options fleet.ClusterOptions
	options, t.resource = t.manager.needs()
	if err := t.hub.start(ctx, fleet.HubName, options, objectNamespace); err != nil {
		return err
	}
	if err := t.profiler.addServer(&t.hub); err != nil {
		return err
	}
	config := rest.CopyConfig(t.hub.Config)
	// Members have the server compress each event of their watch. A mere observer need not add that cost.
	config.DisableCompression = t.simulated == nil
	works, err := workv1client.NewForConfig(config)
	if err != nil {
		return err
	}
	t.rest = works.RESTClient()
	if err := t.tracker.watch(ctx, listWatchWorks(t.rest, t.resource)); err != nil {
		return err
	}
	return inParallel(ctx, t.placements, func(ctx context.Context, i int) error { return createAll(ctx, t.hub.Client, t.sources[i]...) })
}

func (t *hubTrial) startManager(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, deliveryLimit)
	defer cancel()
	start := time.Now()
	if err := t.manager.start(ctx, t); err != nil {
		return err
	}
	log.Printf("  Started with %d clusters in %s", t.clusters, seconds(time.Since(start).Seconds()))
	if err := sleep(ctx, time.Until(t.hub.warm)); err != nil {
		return err
	}
	seen, err := t.takeWhenQuiet(ctx, "Taking the clusters in")
	if len(t.processes) > 0 {
		t.figures[clusterWrites] = float64(len(seen.Writes())) / float64(t.clusters)
	}
	return err
}

// until polls, and gives up if one of the manager's processes ends.
func (t *hubTrial) until(ctx context.Context, what string, done wait.ConditionWithContextFunc) error {
	err := wait.PollUntilContextCancel(ctx, pollGap, true, func(ctx context.Context) (isDone bool, err error) {
		for _, p := range t.processes {
			if !p.Running() {
				return false, errProcessEnded
			}
		}
		err = retryOverload(ctx, func() error {
			isDone, err = done(ctx)
			return err
		})
		return isDone, err
	})
	if err != nil {
		return fmt.Errorf("waiting for %s: %w", what, err)
	}
	return nil
}

// takeWhenQuiet waits until the manager is quiet, and returns its requests since the last call.
func (t *hubTrial) takeWhenQuiet(ctx context.Context, phase string) (fleet.Requests, error) {
	for start := time.Now(); len(t.processes) > 0; {
		recent, err := t.hub.Record(t.hub.user.Name)
		if err == nil {
			err = sleep(ctx, hubQuietGap)
		}
		if err != nil {
			return nil, err
		}
		if requests, err := recent.Requests(); err != nil {
			return nil, err
		} else if len(requests) == 0 {
			break
		}
		if time.Since(start) > hubQuietLimit {
			log.Printf("  Still not quiet after %s", hubQuietLimit)
			break
		}
	}
	// A new recording spares reading a long log again. It starts first, so that no request is missed.
	ended := t.hub.recording
	var err error
	if t.hub.recording, err = t.hub.Record(t.hub.user.Name); err != nil {
		return nil, err
	}
	requests, err := ended.Requests()
	t.options.logf("%s: %s", phase, summarize(requests))
	return requests, err
}

// restart kills the manager's processes and starts them again.
func (t *hubTrial) restart() (started time.Time, err error) {
	t.restarting.Lock()
	defer t.restarting.Unlock()
	for _, p := range t.processes {
		p.Kill()
	}
	if t.hub.recording, err = t.hub.Record(t.hub.user.Name); err != nil {
		return started, err
	}
	started = time.Now()
	for _, p := range t.processes {
		err = errors.Join(err, p.Start())
	}
	return started, err
}

// measureMemory sums over the manager's processes, and keeps the highest figure across restarts.
func (t *hubTrial) measureMemory(ctx context.Context) error {
	sum := 0.0
	for _, p := range t.processes {
		peak, err := t.options.residentPeak(ctx, p)
		if err != nil {
			return fmt.Errorf("reading the agent's memory: %w", err)
		}
		sum += peak
	}
	t.figures[peakMemory] = max(t.figures[peakMemory], sum)
	return nil
}
