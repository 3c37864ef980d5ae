package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	watchtools "k8s.io/client-go/tools/watch"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// sampleGap spreads the samples out, so that they meet a polling agent at every point of its cycle.
const sampleGap = 500 * time.Millisecond

// measureReadiness plays the Deployment controller, and times each status on its way to the hub.
func (t *trial) measureReadiness(ctx context.Context) error {
	works := make([]*workv1.ManifestWork, t.options.samples)
	for i := range works {
		works[i] = t.deploymentWork(nth("app", i))
	}
	if _, err := t.deliver(ctx, works); err != nil {
		return err
	}
	if err := t.awaitQuiet(ctx); err != nil {
		return err
	}
	return t.sample(ctx, readiness, func(ctx context.Context, i int) (float64, error) {
		name := works[i].Name
		var deployment appsv1.Deployment
		if err := t.member.Client.Get(ctx, client.ObjectKey{Namespace: objectNamespace, Name: name}, &deployment); err != nil {
			return 0, err
		}
		deployment.Status = appsv1.DeploymentStatus{
			ObservedGeneration: deployment.Generation, Replicas: 1, UpdatedReplicas: 1, ReadyReplicas: 1, AvailableReplicas: 1,
			Conditions: []appsv1.DeploymentCondition{
				{Type: appsv1.DeploymentAvailable, Status: corev1.ConditionTrue, Reason: "MinimumReplicasAvailable"},
				{Type: appsv1.DeploymentProgressing, Status: corev1.ConditionTrue, Reason: "NewReplicaSetAvailable"},
			},
		}
		changes, err := t.works.Watch(ctx, singleObject(name))
		if err != nil {
			return 0, err
		}
		shows := func(ready bool) watchtools.ConditionFunc {
			return onStatus(func(_ string, status workv1.ManifestWorkStatus) bool { return t.ready(status) == ready })
		}
		write := func() error { return t.member.Client.Status().Update(ctx, &deployment) }
		return t.timeEffect(ctx, write, changes, shows(false), shows(true))
	})
}

// measureDrift edits one ConfigMap in each of several Works, and times its return.
func (t *trial) measureDrift(ctx context.Context) error {
	core, err := corev1client.NewForConfig(t.member.Config)
	if err != nil {
		return err
	}
	configMaps := core.ConfigMaps(objectNamespace)
	hasValue := func(value string) watchtools.ConditionFunc {
		return func(event watch.Event) (bool, error) {
			configMap, ok := event.Object.(*corev1.ConfigMap)
			if !ok {
				return false, fmt.Errorf("watching ConfigMaps: %v", event.Object)
			}
			return configMap.Data[dataKey] == value, nil
		}
	}
	return t.sample(ctx, drift, func(ctx context.Context, i int) (float64, error) {
		name := nth(nth(workPrefix, i*workCount/t.options.samples), i%objectsPerWork)
		changes, err := configMaps.Watch(ctx, singleObject(name))
		if err != nil {
			return 0, err
		}
		edit := func() error {
			_, err := configMaps.Patch(ctx, name, types.MergePatchType, fmt.Appendf(nil, `{"data":{%q:"edited"}}`, dataKey), metav1.PatchOptions{})
			return err
		}
		return t.timeEffect(ctx, edit, changes, hasValue("edited"), hasValue(dataValue))
	})
}

// sample starts one timing every sampleGap, and keeps their median.
func (t *trial) sample(ctx context.Context, f figure, timing func(ctx context.Context, i int) (float64, error)) error {
	values := make([]float64, t.options.samples)
	group, ctx := errgroup.WithContext(ctx)
	for i := range values {
		group.Go(func() (err error) {
			if err = sleep(ctx, time.Duration(i)*sampleGap); err == nil {
				values[i], err = timing(ctx, i)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return fmt.Errorf("%s: %w", f, err)
	}
	t.figures[f] = median(values)
	t.options.logf("%s: %s, from %s to %s", f, seconds(median(values)), seconds(slices.Min(values)), seconds(slices.Max(values)))
	return nil
}

// timeEffect returns the seconds from sending a write until a watch has met the conditions
// in turn, or infinity at the timeout.
func (t *trial) timeEffect(ctx context.Context, write func() error, changes watch.Interface, conditions ...watchtools.ConditionFunc) (float64, error) {
	defer changes.Stop()
	ctx, cancel := context.WithTimeout(ctx, t.options.timeout)
	defer cancel()
	start := time.Now()
	if err := write(); err != nil {
		return 0, err
	}
	_, err := watchtools.UntilWithoutRetry(ctx, changes, conditions...)
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return math.Inf(1), nil
	}
	return time.Since(start).Seconds(), err
}

// singleObject watches one object, starting with its present state.
func singleObject(name string) metav1.ListOptions {
	return metav1.SingleObject(metav1.ObjectMeta{Name: name, ResourceVersion: "0"})
}
