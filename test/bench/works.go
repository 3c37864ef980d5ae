package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"
	applyappsv1 "k8s.io/client-go/applyconfigurations/apps/v1"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"
	applymetav1 "k8s.io/client-go/applyconfigurations/meta/v1"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
	workv1 "open-cluster-management.io/api/work/v1"
)

const (
	workCount      = 100
	objectsPerWork = 10
	// atOnce is how many Works are created at a time, and how many the bare client applies at a time.
	atOnce = 8
	// objectNamespace, on the member, holds all that is delivered.
	objectNamespace = "bench"
	dataKey         = "value"
	deliveryLimit   = 10 * time.Minute
)

var dataValue = strings.Repeat("x", 100)

func nth(prefix string, i int) string { return fmt.Sprintf("%s-%d", prefix, i) }

func (s subject) work(name string, manifests ...any) *workv1.ManifestWork {
	work := &workv1.ManifestWork{TypeMeta: s.api.typeMeta(), ObjectMeta: metav1.ObjectMeta{Name: name}}
	for _, manifest := range manifests {
		raw, _ := json.Marshal(manifest) // Apply configurations always encode.
		work.Spec.Workload.Manifests = append(work.Spec.Workload.Manifests, workv1.Manifest{RawExtension: runtime.RawExtension{Raw: raw}})
	}
	return work
}

// configMapWorks returns Works named <prefix>-<i>, with ConfigMaps named <prefix>-<i>-<j>.
func (s subject) configMapWorks(prefix string, count, objects int) []*workv1.ManifestWork {
	works := make([]*workv1.ManifestWork, count)
	for i := range works {
		manifests := make([]any, objects)
		for j := range manifests {
			manifests[j] = applycorev1.ConfigMap(nth(nth(prefix, i), j), objectNamespace).
				WithAnnotations(s.annotations).WithData(map[string]string{dataKey: dataValue})
		}
		works[i] = s.work(nth(prefix, i), manifests...)
	}
	return works
}

// deploymentWork returns a Work with one Deployment of the same name.
func (s subject) deploymentWork(name string) *workv1.ManifestWork {
	labels := map[string]string{"app": name}
	work := s.work(name, applyappsv1.Deployment(name, objectNamespace).WithAnnotations(s.annotations).
		WithSpec(applyappsv1.DeploymentSpec().WithReplicas(1).
			WithSelector(applymetav1.LabelSelector().WithMatchLabels(labels)).
			WithTemplate(applycorev1.PodTemplateSpec().WithLabels(labels).WithSpec(applycorev1.PodSpec().
				WithContainers(applycorev1.Container().WithName("app").WithImage("example.com/app:1"))))))
	if s.feedback {
		work.Spec.ManifestConfigs = []workv1.ManifestConfigOption{{
			ResourceIdentifier: workv1.ResourceIdentifier{Group: appsv1.GroupName, Resource: "deployments", Namespace: objectNamespace, Name: name},
			FeedbackRules:      []workv1.FeedbackRule{{Type: workv1.WellKnownStatusType}},
		}}
	}
	return work
}

// deliver creates Works, and returns the time until the hub shows all of them Applied.
func (t *trial) deliver(ctx context.Context, works []*workv1.ManifestWork) (time.Duration, error) {
	ctx, cancel := context.WithTimeout(ctx, deliveryLimit)
	defer cancel()
	group, ctx := errgroup.WithContext(ctx)
	changes, err := t.watchWorks(ctx)
	if err != nil {
		return 0, err
	}
	pending := sets.New[string]()
	toCreate, created := make(chan *workv1.ManifestWork, len(works)), make(chan *workv1.ManifestWork, len(works))
	for _, work := range works {
		pending.Insert(work.Name)
		toCreate <- work
	}
	close(toCreate)

	start := time.Now()
	group.Go(func() error {
		defer close(created)
		return drain(toCreate, func(work *workv1.ManifestWork) error {
			defer func() { created <- work }()
			return t.create(ctx, work)
		})
	})
	if t.bare != nil {
		group.Go(func() error {
			return drain(created, func(work *workv1.ManifestWork) error { return t.bare.apply(ctx, work) })
		})
	}
	var took time.Duration
	group.Go(func() error {
		_, err := watchtools.UntilWithoutRetry(ctx, changes, onStatus(func(name string, status workv1.ManifestWorkStatus) bool {
			if meta.IsStatusConditionTrue(status.Conditions, workv1.WorkApplied) {
				pending.Delete(name)
			}
			return pending.Len() == 0
		}))
		took = time.Since(start)
		if err != nil {
			return fmt.Errorf("%d of %d Works are not Applied: %w", pending.Len(), len(works), err)
		}
		return nil
	})
	err = group.Wait()
	return took, err
}

// watchWorks watches from now on, and resumes if the server drops it for falling behind.
func (t *trial) watchWorks(ctx context.Context) (watch.Interface, error) {
	list, err := t.works.List(ctx, metav1.ListOptions{Limit: 1})
	if err != nil {
		return nil, err
	}
	return watchtools.NewRetryWatcherWithContext(ctx, list.GetResourceVersion(), &cache.ListWatch{WatchFuncWithContext: t.works.Watch})
}

func (t *trial) create(ctx context.Context, work *workv1.ManifestWork) error {
	if t.namesPieces {
		if err := moveToPieces(ctx, t.rest, work); err != nil {
			return err
		}
	}
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(work)
	if err != nil {
		return err
	}
	delete(content, "status")
	_, err = t.works.Create(ctx, &unstructured.Unstructured{Object: content}, metav1.CreateOptions{})
	return err
}

// drain handles Works, atOnce at a time, until their channel closes.
func drain(works <-chan *workv1.ManifestWork, handle func(*workv1.ManifestWork) error) error {
	var group errgroup.Group
	group.SetLimit(atOnce)
	for work := range works {
		group.Go(func() error { return handle(work) })
	}
	return group.Wait()
}

// onStatus makes a condition for a watch of Works.
func onStatus(done func(name string, status workv1.ManifestWorkStatus) bool) watchtools.ConditionFunc {
	return func(event watch.Event) (bool, error) {
		work, ok := event.Object.(*unstructured.Unstructured)
		if !ok {
			return false, fmt.Errorf("watching Works: %v", event.Object)
		}
		status, err := statusOf(work)
		return err == nil && done(work.GetName(), status), err
	}
}
