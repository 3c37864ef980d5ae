package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

// startUp is how long a Deployment takes to become ready.
const startUp = 400 * time.Millisecond

func deliveredKinds() []client.ObjectList {
	return []client.ObjectList{&corev1.ConfigMapList{}, &corev1.SecretList{}, &appsv1.DeploymentList{}}
}

// observe shows the checker every change to a Work, a piece, a ClusterPlacement or a delivered object. It goes past the proxies.
func (r *run) observe(ctx context.Context) {
	r.background.Go(func() {
		follow(ctx, r.hub, &workv1.ManifestWorkList{}, "", func(o client.Object, gone, listed bool) {
			work := o.(*workv1.ManifestWork)
			r.checker.observeWork(work, gone, listed)
			if !gone && r.checker.isStaged(work.Labels[v1alpha1.LabelPlacement]) {
				// A piece that was lost before it was seen comes back with another write of the Work.
				if expanded, err := r.checker.expand(ctx, work); err == nil {
					r.checker.observeStagedWork(expanded)
				}
			}
			if !gone && slices.Contains(standIns, work.Namespace) {
				r.background.Go(func() { r.answerForStandIn(ctx, work) })
			}
		})
	})
	r.background.Go(func() {
		follow(ctx, r.hub, &v1alpha1.ContentPieceList{}, "", func(o client.Object, gone, listed bool) {
			r.checker.observePiece(o.(*v1alpha1.ContentPiece), gone, listed)
		})
	})
	r.background.Go(func() {
		follow(ctx, r.hub, &v1alpha1.ClusterPlacementList{}, "", func(o client.Object, _, _ bool) { r.checker.observePlacement(o.(v1alpha1.Placement)) })
	})
	for _, member := range r.clusters {
		for _, list := range deliveredKinds() {
			r.background.Go(func() {
				follow(ctx, member, list, namespace, func(o client.Object, gone, _ bool) {
					if gone {
						r.checker.observeDeletion(objectKey{member.Name, o.GetName()}, o.GetUID())
					} else if d, ok := o.(*appsv1.Deployment); ok && d.Status.ObservedGeneration != d.Generation {
						r.background.Go(func() { r.markReady(ctx, member, d) })
					}
				})
			})
		}
	}
}

// follow reports changes in the server's order. Unlike an informer, it says when that order is
// unknown, because what it reports comes from a list.
func follow(ctx context.Context, cluster *fleet.Cluster, kind client.ObjectList, namespace string, report func(o client.Object, gone, listed bool)) {
	known := map[types.UID]client.Object{}
	for ; ctx.Err() == nil; sleep(ctx, 200*time.Millisecond) {
		list := kind.DeepCopyObject().(client.ObjectList)
		if cluster.Client.List(ctx, list, client.InNamespace(namespace)) != nil {
			continue
		}
		before := known
		known = map[types.UID]client.Object{}
		for _, o := range itemsOf(list) {
			known[o.GetUID()] = o
			report(o, false, true)
		}
		for uid, o := range before {
			if known[uid] == nil {
				report(o, true, true)
			}
		}
		from := &client.ListOptions{Namespace: namespace, Raw: &metav1.ListOptions{ResourceVersion: list.GetResourceVersion()}}
		watcher, err := cluster.Client.Watch(ctx, list, from)
		if err != nil {
			continue
		}
		for event := range watcher.ResultChan() {
			o, ok := event.Object.(client.Object)
			if !ok {
				break
			}
			if known[o.GetUID()] = o; event.Type == watch.Deleted {
				delete(known, o.GetUID())
			}
			report(o, event.Type == watch.Deleted, false)
		}
		watcher.Stop()
	}
}

func itemsOf(list client.ObjectList) (items []client.Object) {
	_ = meta.EachListItem(list, func(o runtime.Object) error { // It fails only for what is not a list.
		items = append(items, o.(client.Object))
		return nil
	})
	return items
}

// markReady stands in for the controllers and nodes that a bare API server lacks. It fails a pipeline's bad release.
func (r *run) markReady(ctx context.Context, cluster *fleet.Cluster, d *appsv1.Deployment) {
	if !sleep(ctx, startUp) {
		return
	}
	progress := `"status": "True", "reason": "NewReplicaSetAvailable"`
	if !r.checker.decideHealth(d.Name, cluster.Name, contentOfDeployment(d)) {
		progress = `"status": "False", "reason": "ProgressDeadlineExceeded"`
	}
	patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"metadata": {"resourceVersion": %q}, "status": {
		"observedGeneration": %d, "replicas": %[3]d, "updatedReplicas": %[3]d, "readyReplicas": %[3]d, "availableReplicas": %[3]d,
		"conditions": [{"type": "Available", "status": "True"}, {"type": "Progressing", %[4]s}]}}`,
		d.ResourceVersion, d.Generation, *d.Spec.Replicas, progress))
	// If the Deployment has changed or the server has restarted, it is reported again.
	_ = cluster.Client.Status().Patch(ctx, d.DeepCopy(), patch)
}
