package main

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/json"
	workv1 "open-cluster-management.io/api/work/v1"
)

const (
	allWritten      figure = "All Works written"
	overFloor       figure = "Times the floor's"
	overOCM         figure = "Times OCM's"
	overPrevious    figure = "Times the previous release's"
	workWrites      figure = "Writes a Work"
	processor       figure = "Processor time for that"
	serverProcessor figure = "Processor time of the API servers and etcd"
	editReaches     figure = "An edit reaches every cluster's Work"
	editOverFloor   figure = "Past the floor's"
	clusterWrites   figure = "Writes to register a cluster"
)

// hubSuite compares the hub agent with a bare client, an earlier release and the peers' hubs. No member reports.
func hubSuite(o options) suite {
	column := func(name string, o options, m func() manager, steps func(*hubTrial) []step) columnSpec {
		return columnSpec{name, func(ctx context.Context) (figures, error) {
			t := newHubTrial(o, o.size, m())
			return t.figures, t.run(ctx, steps(t)...)
		}}
	}
	newNave := func() manager { return &naveHub{allAtOnce: true} }
	// The floor writes the very Works and pieces that Nave has just written.
	copied := &floor{}
	s := suite{
		rows: []row{
			{allWritten, seconds}, {overFloor, ratio}, {overOCM, ratio}, {overPrevious, ratio}, {workWrites, ratio}, {processor, seconds}, {serverProcessor, seconds},
			{editReaches, seconds}, {editOverFloor, seconds}, {restartWrites, whole}, {peakMemory, mebibytes},
		},
		columns: []columnSpec{
			column("Nave", o, newNave, func(t *hubTrial) []step {
				return []step{t.profiler.over("hub", t.measureFanOut), copied.delivered.takeFrom(t), t.measureEdits, t.measureRestart, copied.edited.takeFrom(t)}
			}),
			column("Floor", o, func() manager { return copied }, func(t *hubTrial) []step { return []step{t.measureFanOut, t.measureEdits} }),
		},
	}
	all := func(t *hubTrial) []step { return []step{t.measureFanOut, t.measureEdits, t.measureRestart} }
	if o.previous != "" {
		s.columns = append(s.columns, column(previousName, o.forPrevious(), newNave, all))
	}
	if o.ocmPlacement != "" {
		s.columns = append(s.columns, column("OCM", o, func() manager { return ocmHub{o} }, all))
	}
	if o.kubeFleetHub != "" {
		s.columns = append(s.columns, column("KubeFleet", o, func() manager { return kubeFleetHub{o} }, all))
	}
	s.compare = func(run []figures) {
		for i, f := range run {
			if len(run) > 1 && i != 1 {
				f.setRatio(overFloor, allWritten, run[1])
				f[editOverFloor] = f[editReaches] - run[1][editReaches]
			}
		}
		run[0].setRatio(overOCM, allWritten, s.columnOf(run, "OCM"))
		run[0].setRatio(overPrevious, allWritten, s.columnOf(run, previousName))
	}
	return s
}

func (t *hubTrial) measureFanOut(ctx context.Context) error {
	start, used, served := time.Now(), t.figures.startCPUMeter(t.processes...), t.figures.startCPUMeter(t.hub.Servers()...)
	if err := t.manager.place(ctx, t, t.names); err != nil {
		return err
	}
	end, err := t.tracker.await(ctx, t.works(), 1, t.names...)
	if err != nil {
		return fmt.Errorf("waiting for the Works: %w", err)
	}
	t.figures[allWritten] = end.Sub(start).Seconds()
	served(serverProcessor, 1)
	seen, err := t.takeWhenQuiet(ctx, "Delivery")
	used(processor, 1)
	t.figures[workWrites] = float64(len(seen.Writes())) / float64(t.works())
	return err
}

// measureEdits edits placements one after another, each for the first time.
func (t *hubTrial) measureEdits(ctx context.Context) error {
	var times []float64
	edited := t.names[:min(t.options.edits, t.placements)]
	for i, placement := range edited {
		if early, _ := t.tracker.countAt(2, placement); early > 0 {
			return fmt.Errorf("%d Works of %s were rewritten before any edit", early, placement)
		}
		start := time.Now()
		if err := t.manager.edit(ctx, t, placement, editedValue(i)); err != nil {
			return err
		}
		end, err := t.tracker.await(ctx, t.clusters, 2, placement)
		if err != nil {
			return fmt.Errorf("waiting for the edit of %s: %w", placement, err)
		}
		times = append(times, end.Sub(start).Seconds())
		if _, err := t.takeWhenQuiet(ctx, "Edit"); err != nil {
			return err
		}
	}
	t.figures[editReaches] = median(times)
	t.options.logf("Edits took from %s to %s", seconds(slices.Min(times)), seconds(slices.Max(times)))
	return t.checkWorks(ctx, edited)
}

// checkWorks reads the Works' content, since a new generation does not prove that the edit is in it.
func (t *hubTrial) checkWorks(ctx context.Context, edited []string) error {
	works, err := t.listExpandedWorks(ctx)
	if err != nil {
		return err
	}
	for _, work := range works {
		manifests, want := work.Spec.Workload.Manifests, dataValue
		if i := slices.Index(edited, workKey{name: work.Name}.placement()); i >= 0 {
			want = editedValue(i)
		}
		if len(manifests) != t.objects || manifestWith(work.Spec, `"`+want) < 0 {
			return fmt.Errorf("the Work %s/%s does not hold its placement's %d objects as last edited", work.Namespace, work.Name, t.objects)
		}
	}
	if len(works) != t.works() {
		return fmt.Errorf("there are %d Works in place of %d", len(works), t.works())
	}
	return nil
}

// listWorks reads any kind of Work as a ManifestWork.
func (t *hubTrial) listWorks(ctx context.Context) ([]workv1.ManifestWork, error) {
	data, err := t.get(ctx, "apis", t.resource.Group, t.resource.Version, t.resource.Resource)
	if err != nil {
		return nil, err
	}
	var list workv1.ManifestWorkList
	err = json.Unmarshal(data, &list)
	return list.Items, err
}

// get returns what the hub's API server has at a path.
func (t *hubTrial) get(ctx context.Context, path ...string) ([]byte, error) {
	return t.rest.Get().AbsPath(path...).DoRaw(ctx)
}

// manifestWith returns the index of the first manifest that contains a value, or -1.
func manifestWith(spec workv1.ManifestWorkSpec, value string) int {
	return slices.IndexFunc(spec.Workload.Manifests, func(m workv1.Manifest) bool { return bytes.Contains(m.Raw, []byte(value)) })
}

func (t *hubTrial) measureRestart(ctx context.Context) error {
	if err := t.measureMemory(ctx); err != nil {
		return err
	}
	if _, err := t.restart(); err != nil {
		return err
	}
	// The clock starts when the manager is back, so that a slow start does not hide its requests.
	err := t.until(ctx, "the restarted manager to ask for its Works", func(context.Context) (bool, error) {
		requests, err := t.hub.recording.Requests()
		return len(requests.To(t.resource.Resource)) > 0, err
	})
	if err != nil {
		return err
	}
	return t.countRestart(ctx)
}

func (t *hubTrial) countRestart(ctx context.Context) error {
	if err := sleep(ctx, t.options.restart); err != nil {
		return err
	}
	seen, err := t.takeWhenQuiet(ctx, "Restart")
	if err != nil {
		return err
	}
	t.figures[restartWrites] = float64(len(seen.Writes()))
	return t.measureMemory(ctx)
}

func condition(kind string, status metav1.ConditionStatus, reason, message string, generation int64) metav1.Condition {
	return metav1.Condition{Type: kind, Status: status, Reason: reason, Message: message, ObservedGeneration: generation, LastTransitionTime: metav1.Now()}
}
