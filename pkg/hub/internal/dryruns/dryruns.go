// Package dryruns deletes the Works that a killed "kubectl nave plan --live" has left behind.
package dryruns

import (
	"context"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

const maxLifetime = time.Hour

func newWork() *metav1.PartialObjectMetadata {
	return &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: workv1.GroupVersion.String(), Kind: "ManifestWork"}}
}

// AddController has a manager delete each dry-run Work at the end of its lifetime.
func AddController(mgr manager.Manager) error {
	selector, err := labels.Parse(v1alpha1.LabelDryRun + ",!" + v1alpha1.LabelPlacement)
	if err != nil {
		return err
	}
	// The manager's own cache would hold every Work.
	dryRuns, err := cache.New(mgr.GetConfig(), cache.Options{
		HTTPClient: mgr.GetHTTPClient(), Scheme: mgr.GetScheme(), Mapper: mgr.GetRESTMapper(), DefaultLabelSelector: selector,
	})
	if err != nil {
		return fmt.Errorf("creating the cache of dry runs: %w", err)
	}
	if err := mgr.Add(dryRuns); err != nil {
		return err
	}
	return builder.ControllerManagedBy(mgr).Named("dry-run").
		WatchesRawSource(source.Kind[client.Object](dryRuns, newWork(), &handler.EnqueueRequestForObject{})).
		Complete(&reconciler{reader: dryRuns, writer: mgr.GetClient()})
}

type reconciler struct {
	reader client.Reader
	writer client.Writer
}

func (r *reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	work := newWork()
	if err := r.reader.Get(ctx, request.NamespacedName, work); err != nil || work.DeletionTimestamp != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	lifetime, err := time.ParseDuration(work.Annotations[v1alpha1.AnnotationDryRunLifetime])
	if err != nil || lifetime > maxLifetime {
		lifetime = maxLifetime
	}
	if left := time.Until(work.CreationTimestamp.Add(lifetime)); left > 0 {
		return reconcile.Result{RequeueAfter: left}, nil
	}
	return reconcile.Result{}, client.IgnoreNotFound(r.writer.Delete(ctx, work, client.Preconditions{UID: &work.UID}))
}
