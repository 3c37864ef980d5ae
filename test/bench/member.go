package main

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	delivery          figure = "First delivery"
	overBare          figure = "Times the bare client's"
	overKubeFleet     figure = "Times KubeFleet's"
	memberRequests    figure = "Member requests an object"
	requestsToApplied figure = "Of those, until all are Applied"
	hubWrites         figure = "Hub writes a Work"
	hubWritesPrepared figure = "Hub writes a Work that has its finalizer"
	restRequests      figure = "Requests a minute, soon after"
	readiness         figure = "Readiness seen on the hub, median"
	drift             figure = "Drift repaired, median"
	restartWrites     figure = "Writes after a restart"
	restartReads      figure = "Reads of delivered objects after a restart"
	restartRequests   figure = "All requests after a restart"
	peakMemory        figure = "Peak memory"
)

var memberRows = []row{
	{delivery, seconds},
	{overBare, ratio},
	{overKubeFleet, ratio},
	{overPrevious, ratio},
	{processor, seconds},
	{serverProcessor, seconds},
	{memberRequests, ratio},
	{requestsToApplied, ratio},
	{hubWrites, ratio},
	{hubWritesPrepared, ratio},
	{restRequests, whole},
	{readiness, seconds},
	{drift, seconds},
	{restartWrites, whole},
	{restartReads, whole},
	{restartRequests, whole},
	{peakMemory, mebibytes},
}

// memberSuite compares the member agent with a bare client, an earlier release and the peers' agents.
func memberSuite(o options) suite {
	subjects := []subject{bareClient(), nave(o.nave), naveFromPieces(o.nave), navePlain(o.nave)}
	if o.previous != "" {
		subjects = append(subjects, navePrevious(o.forPrevious().nave))
	}
	if o.ocm != "" {
		subjects = append(subjects, ocm(o.ocm))
	}
	if o.kubeFleet != "" {
		subjects = append(subjects, kubeFleet(o.kubeFleet, o.kubeFleetCRDs))
	}
	result := suite{rows: memberRows}
	for _, s := range subjects {
		result.columns = append(result.columns, columnSpec{s.name, func(ctx context.Context) (figures, error) {
			t := &trial{subject: s, options: o, objectsPerWork: objectsPerWork, figures: figures{}}
			if s.stretch != "" {
				t.profiler.folder = o.profiles
			}
			steps := []step{t.startServers, t.startSubject, t.profiler.over(s.stretch, t.measureDelivery)}
			if s.start != nil {
				// The restart comes before the drift, which a slow agent would otherwise repair then.
				steps = append(steps, t.measureRest, t.measureMemory, t.measureRestart,
					t.measureReadiness, t.measureDrift, t.measureMemory, t.measurePrepared)
			}
			return t.figures, t.run(ctx, steps...)
		}})
	}
	result.compare = func(run []figures) {
		for _, f := range run {
			f.setRatio(overBare, delivery, run[0])
			f.setRatio(overKubeFleet, delivery, result.columnOf(run, "KubeFleet"))
			f.setRatio(overPrevious, delivery, result.columnOf(run, previousName))
		}
	}
	return result
}

// largeSuite gives the member agent many objects, on a cluster that holds many more of their kind.
func largeSuite(o options) suite {
	name := fmt.Sprintf("%d objects among %d others", o.objects, o.others)
	return suite{rows: memberRows, columns: []columnSpec{{name, func(ctx context.Context) (figures, error) {
		t := &trial{subject: nave(o.nave), options: o, objectsPerWork: o.objects / workCount, figures: figures{}}
		return t.figures, t.run(ctx, t.startServers, t.addOthers, t.startSubject, t.measureDelivery,
			t.measureRest, t.measureMemory, t.measureRestart, t.measureMemory)
	}}}}
}

func (t *trial) addOthers(ctx context.Context) error {
	const namespace = "others"
	if err := t.member.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}); err != nil {
		return err
	}
	return inParallel(ctx, t.options.others, func(ctx context.Context, i int) error {
		return t.member.Client.Create(ctx, &corev1.ConfigMap{
			ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: nth("other", i)}, Data: map[string]string{dataKey: dataValue},
		})
	})
}
