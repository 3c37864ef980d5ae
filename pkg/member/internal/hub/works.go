// Package hub watches and writes what a member has on its hub: its Works and its ManagedCluster.
package hub

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/nave-fleet/nave/internal/informer"
)

// requestTimeout keeps a hub that does not respond from blocking a worker for long.
const requestTimeout = 20 * time.Second

// Works caches a cluster's Works, and writes the parts that a member may: the status and its finalizer.
type Works struct {
	*informer.Informer[*workv1.ManifestWork]
	client  workclient.ManifestWorkInterface
	cluster string
}

// NewWorks returns Works that are empty until they run. changed gets nil for an absent side, under the
// rules of informer.Config.OnChange.
func NewWorks(works workclient.ManifestWorksGetter, cluster string, changed func(before, after *workv1.ManifestWork)) *Works {
	client := works.ManifestWorks(cluster)
	return &Works{client: client, cluster: cluster, Informer: informer.New(informer.Config[*workv1.ManifestWork]{
		Name:     "manifestworks",
		List:     informer.ListFunc(client.List),
		Watch:    client.Watch,
		OnChange: func(change informer.Change[*workv1.ManifestWork]) { changed(change.Old, change.New) },
	})}
}

// Work returns a Work, or nil.
func (h *Works) Work(name string) *workv1.ManifestWork { return h.Get(h.cluster, name) }

// PatchStatus sends a JSON patch to a Work's status.
func (h *Works) PatchStatus(ctx context.Context, name string, jsonPatch []byte) error {
	written, err := h.patch(ctx, name, types.JSONPatchType, jsonPatch, "status")
	if err == nil {
		h.RecordResponse(written)
	} else if !apierrors.IsNotFound(err) {
		return fmt.Errorf("writing status: %w", err)
	}
	return nil
}

// AddFinalizer keeps the Work from being removed before its objects are.
func (h *Works) AddFinalizer(ctx context.Context, work *workv1.ManifestWork) error {
	next := &workv1.ManifestWork{ObjectMeta: *work.ObjectMeta.DeepCopy()}
	if !controllerutil.AddFinalizer(next, workv1.ManifestWorkFinalizer) {
		return nil
	}
	written, err := h.patchFinalizers(ctx, next)
	if err != nil {
		return fmt.Errorf("adding finalizer: %w", err)
	}
	h.RecordResponse(written)
	return nil
}

// RemoveFinalizer lets the API server remove the Work.
func (h *Works) RemoveFinalizer(ctx context.Context, work *workv1.ManifestWork) error {
	next := &workv1.ManifestWork{ObjectMeta: *work.ObjectMeta.DeepCopy()}
	if !controllerutil.RemoveFinalizer(next, workv1.ManifestWorkFinalizer) {
		return nil
	}
	if _, err := h.patchFinalizers(ctx, next); err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("removing finalizer: %w", err)
	}
	return nil
}

func (h *Works) patchFinalizers(ctx context.Context, work *workv1.ManifestWork) (*workv1.ManifestWork, error) {
	type metadata struct {
		ResourceVersion string   `json:"resourceVersion"`
		Finalizers      []string `json:"finalizers"`
	}
	patch, err := json.Marshal(map[string]metadata{"metadata": {work.ResourceVersion, work.Finalizers}})
	if err != nil {
		return nil, err
	}
	return h.patch(ctx, work.Name, types.MergePatchType, patch)
}

func (h *Works) patch(ctx context.Context, name string, kind types.PatchType, body []byte, subresources ...string) (*workv1.ManifestWork, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	return h.client.Patch(ctx, name, kind, body, metav1.PatchOptions{}, subresources...)
}
