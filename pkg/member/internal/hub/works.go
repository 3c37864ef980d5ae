// Package hub is what a member sees of its hub: its Works, and its ManagedCluster.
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

	"github.com/nave-fleet/nave/pkg/member/internal/mirror"
)

// requestLimit keeps a hub that swallows requests from holding a worker for long.
const requestLimit = 20 * time.Second

// Works follows a cluster's Works, and writes the little that a member may: status and its finalizer.
type Works struct {
	*mirror.Mirror[*workv1.ManifestWork]
	client  workclient.ManifestWorkInterface
	cluster string
}

// NewWorks returns Works that know nothing until they run. changed is as for mirror.Source.
func NewWorks(works workclient.ManifestWorksGetter, cluster string, changed func(before, after *workv1.ManifestWork)) *Works {
	client := works.ManifestWorks(cluster)
	return &Works{client: client, cluster: cluster, Mirror: mirror.New(mirror.Source[*workv1.ManifestWork]{
		Name:    "manifestworks",
		Example: &workv1.ManifestWork{},
		List:    mirror.Lister(client.List),
		Watch:   client.Watch,
		Convert: mirror.Typed[*workv1.ManifestWork],
		Changed: changed,
	})}
}

// Work returns a Work, or nil.
func (h *Works) Work(name string) *workv1.ManifestWork { return h.Get(h.cluster, name) }

// PatchStatus sends a JSON patch to a Work's status.
func (h *Works) PatchStatus(ctx context.Context, name string, jsonPatch []byte) error {
	written, err := h.patch(ctx, name, types.JSONPatchType, jsonPatch, "status")
	if err == nil {
		h.Saw(written)
	} else if !apierrors.IsNotFound(err) {
		return fmt.Errorf("writing status: %w", err)
	}
	return nil
}

// AddFinalizer makes sure that the Work cannot go before its objects have.
func (h *Works) AddFinalizer(ctx context.Context, work *workv1.ManifestWork) error {
	next := &workv1.ManifestWork{ObjectMeta: *work.ObjectMeta.DeepCopy()}
	if !controllerutil.AddFinalizer(next, workv1.ManifestWorkFinalizer) {
		return nil
	}
	written, err := h.patchFinalizers(ctx, next)
	if err != nil {
		return fmt.Errorf("adding finalizer: %w", err)
	}
	h.Saw(written)
	return nil
}

// RemoveFinalizer lets the Work go.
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
	ctx, cancel := context.WithTimeout(ctx, requestLimit)
	defer cancel()
	return h.client.Patch(ctx, name, kind, body, metav1.PatchOptions{}, subresources...)
}
