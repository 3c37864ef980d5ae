package main

import (
	"bytes"
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1client "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/test/fleet"
)

// floor is the cheapest possible hub: one write for each Work. It is handed the Works, reads
// nothing and reports nothing.
type floor struct {
	// models are the Works to create, and stored what the server answered, by placement.
	models []*workv1.ManifestWork
	stored map[string][]*workv1.ManifestWork
	client *workv1client.WorkV1Client
}

// copyFrom takes the Works of a trial as they were before its edits.
func (f *floor) copyFrom(ctx context.Context, t *hubTrial) error {
	works, err := t.listWorks(ctx)
	f.models = nil
	for _, work := range works {
		work.ObjectMeta = metav1.ObjectMeta{
			Namespace: work.Namespace, Name: work.Name, Labels: work.Labels, Annotations: work.Annotations, Finalizers: work.Finalizers,
		}
		replaceValue(&work, editedValue(slices.Index(t.names, workKey{name: work.Name}.placement())), dataValue)
		f.models = append(f.models, &work)
	}
	return err
}

// specOf returns the spec that a placement's Works have.
func (f *floor) specOf(placement string) workv1.ManifestWorkSpec {
	return f.models[slices.IndexFunc(f.models, func(work *workv1.ManifestWork) bool { return workKey{name: work.Name}.placement() == placement })].Spec
}

// manifestWith returns the index of the first manifest that contains a value, or -1.
func manifestWith(spec workv1.ManifestWorkSpec, value string) int {
	return slices.IndexFunc(spec.Workload.Manifests, func(m workv1.Manifest) bool { return bytes.Contains(m.Raw, []byte(value)) })
}

// replaceValue changes the first ConfigMap that contains a value.
func replaceValue(work *workv1.ManifestWork, from, to string) {
	if i := manifestWith(work.Spec, from); i >= 0 {
		manifest := &work.Spec.Workload.Manifests[i]
		manifest.Raw = bytes.Replace(manifest.Raw, []byte(from), []byte(to), 1)
	}
}

func (*floor) needs() (fleet.ClusterOptions, schema.GroupVersionResource) {
	return fleet.ClusterOptions{HubCRDs: true}, manifestWorks
}

func (f *floor) start(ctx context.Context, t *hubTrial) (err error) {
	if f.client, err = workv1client.NewForConfig(t.hub.user.Config); err != nil {
		return err
	}
	return addNamespaces(ctx, t)
}

func addNamespaces(ctx context.Context, t *hubTrial) error {
	return inParallel(ctx, t.clusters, func(ctx context.Context, i int) error {
		return t.hub.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: clusterNamed(i)}})
	})
}

func (f *floor) place(ctx context.Context, _ *hubTrial, _ []string) error {
	created := make([]*workv1.ManifestWork, len(f.models))
	err := inParallel(ctx, len(f.models), func(ctx context.Context, i int) (err error) {
		created[i], err = f.client.ManifestWorks(f.models[i].Namespace).Create(ctx, f.models[i], metav1.CreateOptions{})
		return err
	})
	if err != nil {
		return err
	}
	f.stored = map[string][]*workv1.ManifestWork{}
	for _, work := range created {
		placement := workKey{name: work.Name}.placement()
		work.ManagedFields = nil
		f.stored[placement] = append(f.stored[placement], work)
	}
	return nil
}

func (f *floor) edit(ctx context.Context, _ *hubTrial, placement, value string) error {
	works := f.stored[placement]
	return inParallel(ctx, len(works), func(ctx context.Context, i int) error {
		replaceValue(works[i], dataValue, value)
		_, err := f.client.ManifestWorks(works[i].Namespace).Update(ctx, works[i], metav1.UpdateOptions{})
		return err
	})
}
