package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	watchtools "k8s.io/client-go/tools/watch"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/test/build"
)

const (
	firstProdWork   figure = "The first prod Work has the old content"
	slowestProdWork figure = "The slowest of those"
	firstProdObject figure = "The real prod member has the old object"
	rolledBack      figure = "Ready on every cluster again"
)

const (
	// realMember sorts before the simulated clusters, so that it is among the first of prod to be written.
	realMember = "berlin"
	// devSoak is long enough for a rollback that waited for it to miss its target.
	devSoak = 2 * time.Second
	// smallestFleet gives dev, staging and prod a simulated cluster each.
	smallestFleet = 3
)

// rollbackSuite times the rollback of a finished release through three gated stages.
func rollbackSuite(o options) suite {
	s := suite{rows: []row{{firstProdWork, seconds}, {slowestProdWork, seconds}, {firstProdObject, seconds}, {rolledBack, seconds}}}
	for _, clusters := range o.fleets {
		s.columns = append(s.columns, columnSpec{strconv.Itoa(clusters) + " clusters", func(ctx context.Context) (figures, error) {
			t := newRollbackTrial(o, clusters)
			defer t.member.stop()
			return t.figures, t.run(ctx, t.members.start, t.startMember, t.createPlacement, t.measureRollbacks)
		}})
	}
	return s
}

type rollbackTrial struct {
	*hubTrial
	members   *members
	member    server
	placement string
	// prod has the names of the clusters in the last stage.
	prod sets.Set[string]
	// firstWrite is the first new generation of a Work in prod since it was last cleared.
	firstWrite atomic.Pointer[timedWrite]
}

type timedWrite struct {
	work *workv1.ManifestWork
	at   time.Time
}

func newRollbackTrial(o options, clusters int) *rollbackTrial {
	t := &rollbackTrial{placement: placementNamed(0), prod: sets.New(realMember)}
	for i := range clusters {
		// Regions 0 and 1 are dev and staging.
		if i%regions > 1 {
			t.prod.Insert(clusterNamed(i))
		}
	}
	t.hubTrial = newHubTrial(o, size{clusters, 1, 3}, &naveHub{})
	t.members = t.simulateMembers()
	t.tracker.onWrite = t.onWrite
	// The Deployment is left out, since it would never be healthy on a member without nodes.
	t.sources[0] = t.sources[0][:2]
	return t
}

func (t *rollbackTrial) onWrite(work *workv1.ManifestWork) {
	if t.prod.Has(work.Namespace) {
		t.firstWrite.CompareAndSwap(nil, &timedWrite{work, time.Now()})
	}
	t.members.add(work)
}

func (t *rollbackTrial) startMember(ctx context.Context) error {
	return t.member.startAsMember(ctx, realMember, &t.hub, t.options.nave)
}

func (t *rollbackTrial) createPlacement(ctx context.Context) error {
	region := func(i int) v1alpha1.ClusterSelector {
		return v1alpha1.ClusterSelector{LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{"region": nth("region", i)}}}
	}
	placement := clusterPlacement(t.placement, false)
	placement.Spec.Rollout.Stages = []v1alpha1.Stage{
		{Name: "dev", Clusters: region(0), Soak: &metav1.Duration{Duration: devSoak}},
		{Name: "staging", Clusters: region(1), Approval: true},
		{Name: "prod", Clusters: v1alpha1.ClusterSelector{LabelSelector: &metav1.LabelSelector{}}, Approval: true},
	}
	return t.hub.Client.Create(ctx, placement)
}

// measureRollbacks finishes a release, and then several times finishes another and rolls that back.
func (t *rollbackTrial) measureRollbacks(ctx context.Context) error {
	good, err := t.finishRelease(ctx, 1)
	if err != nil {
		return err
	}
	samples := map[figure][]float64{}
	for i := range t.options.edits {
		if err := editSource(ctx, t.hub.Client, t.placement, editedValue(i)); err != nil {
			return err
		}
		if _, err := t.finishRelease(ctx, 2*i+2); err != nil {
			return err
		}
		times, err := t.timeRollback(ctx, good, 2*i+3)
		if err != nil {
			return fmt.Errorf("rolling back to %s: %w", good, err)
		}
		t.options.logf("%s", describe([]row{{firstProdWork, seconds}, {firstProdObject, seconds}, {rolledBack, seconds}}, times))
		for f, took := range times {
			samples[f] = append(samples[f], took)
			t.figures[f] = median(samples[f])
		}
		t.figures[slowestProdWork] = slices.Max(samples[firstProdWork])
		if good, err = t.awaitRevision(ctx, 2*i+3); err != nil {
			return err
		}
	}
	return nil
}

// finishRelease approves the nth revision for both stages, and returns its name once the hub is at rest.
func (t *rollbackTrial) finishRelease(ctx context.Context, n int) (string, error) {
	name, err := t.awaitRevision(ctx, n)
	if err != nil {
		return "", err
	}
	approve := build.Order(v1alpha1.ActionApprove).For(t.placement).Revision(name)
	if err := createAll(ctx, t.hub.Client, approve.Stage("staging").Obj(), approve.Stage("prod").Obj()); err != nil {
		return "", err
	}
	if err := t.awaitReady(ctx, n, t.placement); err != nil {
		return "", err
	}
	_, err = t.takeWhenQuiet(ctx, "Release")
	return name, err
}

// awaitRevision returns the name of the nth revision, which must be the newest.
func (t *rollbackTrial) awaitRevision(ctx context.Context, n int) (string, error) {
	var placement v1alpha1.ClusterPlacement
	err := t.until(ctx, "revision "+strconv.Itoa(n), func(ctx context.Context) (bool, error) {
		err := t.hub.Client.Get(ctx, client.ObjectKey{Name: t.placement}, &placement)
		return revision.Number(placement.Status.Revision) == int64(n), err
	})
	return placement.Status.Revision, err
}

// timeRollback orders a rollback, which is to make the nth revision.
func (t *rollbackTrial) timeRollback(ctx context.Context, to string, n int) (figures, error) {
	core, err := corev1client.NewForConfig(t.member.Config)
	if err != nil {
		return nil, err
	}
	changes, err := core.ConfigMaps(t.placement).Watch(ctx, singleObject(editedName))
	if err != nil {
		return nil, err
	}
	defer changes.Stop()
	waiting, cancel := context.WithTimeout(ctx, t.options.timeout)
	defer cancel()
	hasOldValue := func(want bool) watchtools.ConditionFunc {
		return func(event watch.Event) (bool, error) {
			configMap, ok := event.Object.(*corev1.ConfigMap)
			return ok && (configMap.Data[dataKey] == dataValue) == want, nil
		}
	}

	t.firstWrite.Store(nil)
	start := time.Now()
	if err := t.hub.Client.Create(ctx, build.Order(v1alpha1.ActionRollback).For(t.placement).Revision(to).Obj()); err != nil {
		return nil, err
	}
	if _, err := watchtools.UntilWithoutRetry(waiting, changes, hasOldValue(false), hasOldValue(true)); err != nil {
		return nil, fmt.Errorf("waiting for the member's object: %w", err)
	}
	times := figures{firstProdObject: time.Since(start).Seconds()}
	if err := t.awaitReady(ctx, n, t.placement); err != nil {
		return nil, err
	}
	times[rolledBack] = time.Since(start).Seconds()
	first := t.firstWrite.Load()
	if first == nil {
		return nil, fmt.Errorf("the watch has shown no write to the Works of %d clusters in prod", t.prod.Len())
	}
	times[firstProdWork] = first.at.Sub(start).Seconds()
	return times, t.checkRolledBack(ctx, first.work)
}

// checkRolledBack reads a Work, since a new generation does not prove that the old content is in it.
func (t *rollbackTrial) checkRolledBack(ctx context.Context, written *workv1.ManifestWork) error {
	work, err := pieces.Expand(ctx, pieces.FromHub(t.rest), written)
	if err != nil {
		return err
	}
	if manifestWith(work.Spec, `"`+dataValue) < 0 {
		return fmt.Errorf("generation %d of the Work %s/%s did not have the old content", work.Generation, work.Namespace, work.Name)
	}
	return nil
}
