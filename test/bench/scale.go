package main

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"slices"
	"time"

	dto "github.com/prometheus/client_model/go"
	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	allReady       figure = "All placements Ready"
	smallAmongAll  figure = "A small placement meanwhile, median"
	restartListed  figure = "Restart: until the Works are listed"
	restartPassed  figure = "Restart: until every placement has had a pass"
	statusCost     figure = "Processor time for a change of status"
	statusWrites   figure = "Hub writes for 1,000 of those"
	largeWritten   figure = "One more placement to every cluster"
	smallAmongOne  figure = "A small placement meanwhile"
	rolledOut      figure = "An edit rolled out, 25% at a time"
	rolloutWrites  figure = "Hub writes a Work for that"
	workBytes      figure = "Bytes of a Work with its status"
	storeSize      figure = "etcd's file"
	serverMemory   figure = "The API server's memory"
	serverPeak     figure = "Its peak until all are Ready"
	serverLastPeak figure = "Its peak until the restart is over"
	readyOverOld   figure = "Ready, times the previous release's"
	peakOverOld    figure = "That peak, times the previous release's"
)

const (
	// statusChanges are made statusGap apart, two to a Work.
	statusChanges = 1000
	statusGap     = 5 * time.Millisecond
	// smallCount placements are timed during a delivery of at least smallFrom Works.
	smallCount, smallFrom = 5, 5000
	// scrapeGapPerWork comes to a second at 100,000 Works.
	scrapeGapPerWork = 10 * time.Microsecond
)

var scaleRows = []row{
	{clusterWrites, ratio}, {allWritten, seconds}, {overPrevious, ratio}, {allReady, seconds}, {readyOverOld, ratio},
	{workWrites, ratio}, {processor, seconds}, {serverProcessor, seconds}, {smallAmongAll, seconds},
	{peakMemory, mebibytes}, {restartListed, seconds}, {restartPassed, seconds}, {restartWrites, whole},
	{statusCost, milliseconds}, {statusWrites, whole},
	{largeWritten, seconds}, {smallAmongOne, seconds}, {rolledOut, seconds}, {rolloutWrites, ratio},
	{workBytes, whole}, {storeSize, mebibytes}, {serverMemory, mebibytes}, {serverPeak, mebibytes}, {peakOverOld, ratio}, {serverLastPeak, mebibytes},
}

// scaleSuite runs the hub agent at several sizes, with simulated members.
func scaleSuite(o options) suite {
	column := func(name string, o options, s size) columnSpec {
		return columnSpec{name, func(ctx context.Context) (figures, error) {
			t := newScaleTrial(o, s)
			steps := []step{
				t.members.start, t.profiler.over("scale-"+name, t.measureDelivery), t.measureMemory, t.measureStorage,
				t.measureRecovery, t.measureServerPeak(serverLastPeak), t.profiler.over("status-"+name, t.measureStatus), t.measureMemory,
			}
			if !o.isShort {
				steps = append(steps, t.measureFairness, t.measureRollout, t.measureMemory)
			}
			return t.figures, t.run(ctx, t.figures.logging(scaleRows, steps...)...)
		}}
	}
	s := suite{rows: scaleRows}
	for _, size := range o.sizes {
		s.columns = append(s.columns, column(size.String(), o, size))
		if o.previous != "" {
			s.columns = append(s.columns, column(previousName+", "+size.String(), o.forPrevious(), size))
		}
	}
	s.compare = func(run []figures) {
		if o.previous != "" && len(run)%2 == 0 {
			nave, previous := run[len(run)-2], run[len(run)-1]
			nave.setRatio(overPrevious, allWritten, previous)
			nave.setRatio(readyOverOld, allReady, previous)
			nave.setRatio(peakOverOld, serverPeak, previous)
		}
	}
	return s
}

type scaleTrial struct {
	*hubTrial
	nave    *naveHub
	members *members
}

func newScaleTrial(o options, s size) *scaleTrial {
	t := &scaleTrial{nave: &naveHub{}}
	t.hubTrial = newHubTrial(o, s, t.nave)
	t.members = t.simulateMembers()
	return t
}

func (t *scaleTrial) measureDelivery(ctx context.Context) error {
	var small []float64
	start, used, served := time.Now(), t.figures.startCPUMeter(t.processes...), t.figures.startCPUMeter(t.hub.Servers()...)
	group, running := errgroup.WithContext(ctx)
	group.Go(func() error { return t.manager.place(running, t.hubTrial, t.names) })
	group.Go(func() error {
		for i := 0; i < smallCount && t.works() >= smallFrom; i++ {
			name := fmt.Sprint("small", i)
			if err := createAll(running, t.hub.Client, sources(name, t.objects)...); err != nil {
				return err
			}
			if _, err := t.tracker.await(running, t.works()*(i+1)/(smallCount+2), 1, t.names...); err != nil {
				return err
			}
			took, err := t.timeSmall(running, name)
			if err != nil {
				return err
			}
			count, _ := t.tracker.countAt(1, t.names...)
			log.Printf("  %d Works written; a small placement took %s", count, seconds(took))
			small = append(small, took)
			t.figures[smallAmongAll] = median(small)
		}
		return nil
	})
	if err := group.Wait(); err != nil {
		return err
	}
	end, err := t.tracker.await(ctx, t.works(), 1, t.names...)
	if err != nil {
		return fmt.Errorf("waiting for the Works: %w", err)
	}
	t.figures[allWritten] = end.Sub(start).Seconds()
	log.Printf("  %s: %s; %d await their status", allWritten, seconds(t.figures[allWritten]), t.members.pending.Len())
	if err := t.awaitReady(ctx, 1, t.names...); err != nil {
		return err
	}
	t.figures[allReady] = time.Since(start).Seconds()
	used(processor, 1)
	served(serverProcessor, 1)
	if err := t.measureServerPeak(serverPeak)(ctx); err != nil {
		return err
	}
	log.Printf("  %s", describe(scaleRows, t.figures))
	seen, err := t.takeWhenQuiet(ctx, "Delivery")
	t.figures[workWrites] = float64(len(seen.Writes())) / float64(t.works()+len(small))
	return err
}

// measureServerPeak returns a step that sets a figure to the API server's peak memory so far.
func (t *scaleTrial) measureServerPeak(f figure) step {
	return func(ctx context.Context) (err error) {
		apiServer := t.hub.Servers()[1]
		t.figures[f], err = t.options.residentPeak(ctx, apiServer)
		return err
	}
}

// timeSmall returns the seconds from creating a placement for one cluster until its Work exists.
func (t *scaleTrial) timeSmall(ctx context.Context, name string) (float64, error) {
	start := time.Now()
	if err := t.hub.Client.Create(ctx, clusterPlacement(name, false, clusterNamed(0))); err != nil {
		return 0, err
	}
	end, err := t.tracker.await(ctx, 1, 1, name)
	return end.Sub(start).Seconds(), err
}

func (t *hubTrial) awaitReady(ctx context.Context, revisions int, placements ...string) error {
	return t.until(ctx, "the placements to be Ready", func(ctx context.Context) (done bool, err error) {
		placements, err = dropReady(ctx, t.hub.Cluster, revisions, placements)
		return len(placements) == 0, err
	})
}

func (t *scaleTrial) measureStorage(ctx context.Context) error {
	// A custom resource is stored as the JSON in which it is served.
	work, err := t.get(ctx, "apis", t.resource.Group, t.resource.Version, "namespaces", clusterNamed(0), t.resource.Resource, firstWork(t.names[0]))
	if err != nil {
		return err
	}
	t.figures[workBytes] = float64(len(work))
	text, err := t.get(ctx, "metrics")
	if err != nil {
		return err
	}
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(bytes.NewReader(text))
	for f, name := range map[figure]string{storeSize: "apiserver_storage_size_bytes", serverMemory: "process_resident_memory_bytes"} {
		if series := families[name].GetMetric(); len(series) == 1 {
			t.figures[f] = series[0].GetGauge().GetValue() / mebibyte
		}
	}
	return err
}

func firstWork(placement string) string { return works.OwnerNamed("", placement).WorkName(0) }

// measureRecovery restarts the hub.
func (t *scaleTrial) measureRecovery(ctx context.Context) error {
	var placements v1alpha1.ClusterPlacementList
	if err := retryOverload(ctx, func() error { return t.hub.Client.List(ctx, &placements) }); err != nil {
		return err
	}
	start, err := t.restart()
	if err != nil {
		return err
	}
	t.figures[restartListed] = 0
	err = t.until(ctx, "the restarted agent to be ready", func(ctx context.Context) (bool, error) { return t.nave.agent.Probe(ctx, "/readyz") == nil, nil })
	if err != nil {
		return err
	}
	err = t.until(ctx, "a pass over every placement", func(ctx context.Context) (bool, error) {
		// A scrape costs the agent more with each Work, and a longer restart needs no finer clock.
		if err := sleep(ctx, time.Duration(t.works())*scrapeGapPerWork); err != nil {
			return false, err
		}
		asked := time.Since(start)
		families, err := t.nave.agent.Metrics(ctx)
		// The last moment at which the agent knew of no Work is a lower bound on when the list ended.
		if known := families["nave_works"].GetMetric(); len(known) == 0 || known[0].GetGauge().GetValue() == 0 {
			t.figures[restartListed] = asked.Seconds()
		}
		passes := sumForPlacementController(families["controller_runtime_reconcile_total"])
		outstanding := sumForPlacementController(families["workqueue_depth"]) + sumForPlacementController(families["controller_runtime_active_workers"])
		return passes >= float64(len(placements.Items)) && outstanding == 0, err
	})
	if err != nil {
		return err
	}
	t.figures[restartPassed] = time.Since(start).Seconds()
	return t.countRestart(ctx)
}

// sumForPlacementController sums the series of the placement controller.
func sumForPlacementController(family *dto.MetricFamily) (sum float64) {
	for _, series := range family.GetMetric() {
		if slices.ContainsFunc(series.GetLabel(), func(l *dto.LabelPair) bool { return l.GetName() == "controller" && l.GetValue() == "placement" }) {
			sum += series.GetCounter().GetValue() + series.GetGauge().GetValue()
		}
	}
	return sum
}

// measureStatus has one placement's Works report drift and its end, cluster after cluster.
func (t *scaleTrial) measureStatus(ctx context.Context) error {
	reporting := make([]workv1.ManifestWork, min(t.clusters, statusChanges/2))
	err := inParallel(ctx, len(reporting), func(ctx context.Context, i int) error {
		return t.hub.Client.Get(ctx, client.ObjectKey{Namespace: clusterNamed(i), Name: firstWork(t.names[0])}, &reporting[i])
	})
	if err != nil {
		return err
	}
	start, used := time.Now(), t.figures.startCPUMeter(t.processes...)
	drifted := condition(v1alpha1.WorkDrifted, metav1.ConditionTrue, "Drifted", "ConfigMap "+editedName+" was edited", 1)
	err = inParallel(ctx, statusChanges/2, func(ctx context.Context, i int) error {
		work := &reporting[i%len(reporting)]
		if err := sleep(ctx, time.Until(start.Add(time.Duration(2*i)*statusGap))); err != nil {
			return err
		}
		if err := t.members.report(ctx, work, drifted); err != nil {
			return err
		}
		return t.members.report(ctx, work)
	})
	if err != nil {
		return err
	}
	seen, err := t.takeWhenQuiet(ctx, "Changes of status")
	used(statusCost, statusChanges)
	t.figures[statusWrites] = float64(len(seen.Writes()))
	return err
}

// measureFairness creates a small placement as soon as a large one has begun to fan out.
func (t *scaleTrial) measureFairness(ctx context.Context) error {
	const large, small = "large", "small"
	if err := createAll(ctx, t.hub.Client, slices.Concat(sources(large, t.objects), sources(small, t.objects))...); err != nil {
		return err
	}
	start := time.Now()
	if err := t.manager.place(ctx, t.hubTrial, []string{large}); err != nil {
		return err
	}
	if _, err := t.tracker.await(ctx, 1, 1, large); err != nil {
		return err
	}
	took, err := t.timeSmall(ctx, small)
	if err != nil {
		return err
	}
	end, err := t.tracker.await(ctx, t.clusters, 1, large)
	if err != nil {
		return err
	}
	t.figures[smallAmongOne] = took
	t.figures[largeWritten] = end.Sub(start).Seconds()
	if err := t.awaitReady(ctx, 1, large, small); err != nil {
		return err
	}
	_, err = t.takeWhenQuiet(ctx, "A large and a small placement")
	return err
}

func (t *scaleTrial) measureRollout(ctx context.Context) error {
	start := time.Now()
	if err := t.manager.edit(ctx, t.hubTrial, t.names[0], editedValue(0)); err != nil {
		return err
	}
	if _, err := t.tracker.await(ctx, t.clusters, 2, t.names[0]); err != nil {
		return err
	}
	if err := t.awaitReady(ctx, 2, t.names[0]); err != nil {
		return err
	}
	t.figures[rolledOut] = time.Since(start).Seconds()
	seen, err := t.takeWhenQuiet(ctx, "Rollout")
	t.figures[rolloutWrites] = float64(len(seen.Writes())) / float64(t.clusters)
	return err
}
