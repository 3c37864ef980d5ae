package main

import (
	"context"
	"encoding/json"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	workv1client "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"
)

// bare is the cheapest possible delivery: an apply for each object and a status write for each
// Work. It is handed the Works, reads nothing and keeps no records.
type bare struct {
	configMaps corev1client.ConfigMapInterface
	works      workv1client.ManifestWorkInterface
}

func newBare(t *trial) (*bare, error) {
	member, err := corev1client.NewForConfig(t.member.user.Config)
	if err != nil {
		return nil, err
	}
	hub, err := workv1client.NewForConfig(t.hub.user.Config)
	if err != nil {
		return nil, err
	}
	return &bare{configMaps: member.ConfigMaps(objectNamespace), works: hub.ManifestWorks(t.api.namespace)}, nil
}

// apply applies all of a Work's ConfigMaps at once, then writes the status that ManifestWork's clients expect.
func (b *bare) apply(ctx context.Context, work *workv1.ManifestWork) error {
	status := workv1.ManifestWorkStatus{Conditions: trueConditions(workv1.WorkApplied, workv1.WorkAvailable)}
	var group errgroup.Group
	for i, manifest := range work.Spec.Workload.Manifests {
		name := nth(work.Name, i)
		group.Go(func() error {
			_, err := b.configMaps.Patch(ctx, name, types.ApplyPatchType, manifest.Raw, metav1.PatchOptions{FieldManager: "bare"})
			return err
		})
		status.ResourceStatus.Manifests = append(status.ResourceStatus.Manifests, workv1.ManifestCondition{
			ResourceMeta: workv1.ManifestResourceMeta{
				Ordinal: int32(i), Version: "v1", Kind: "ConfigMap", Resource: "configmaps", Namespace: objectNamespace, Name: name,
			},
			Conditions: trueConditions(workv1.ManifestApplied, workv1.ManifestAvailable),
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	patch, err := json.Marshal(map[string]workv1.ManifestWorkStatus{"status": status})
	if err != nil {
		return err
	}
	_, err = b.works.Patch(ctx, work.Name, types.MergePatchType, patch, metav1.PatchOptions{}, "status")
	return err
}

func trueConditions(names ...string) []metav1.Condition {
	conditions := make([]metav1.Condition, len(names))
	for i, name := range names {
		conditions[i] = metav1.Condition{Type: name, Status: metav1.ConditionTrue, Reason: name, LastTransitionTime: metav1.Now()}
	}
	return conditions
}
