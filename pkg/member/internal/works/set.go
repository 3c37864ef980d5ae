package works

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/member/internal/status"
	"github.com/nave-fleet/nave/pkg/work"
)

// buildSet translates a Work for the applier.
func (a *Agent) buildSet(w *workv1.ManifestWork, inv *inventory.Inventory) work.Set {
	complete, isComplete := status.Complete(a.statuses.Previous(w))
	set := work.Set{
		Owner:     w.Name,
		Name:      placementOf(w, w.Name),
		Encoded:   encodedManifestsOf(w),
		Inventory: inv.Entries,
		Part:      partOf(w),
		Rollback:  isRollback(w),
		Version:   w.Annotations[v1alpha1.AnnotationSet],
		Revision:  w.Labels[v1alpha1.LabelRevision],
		Open:      a.sealing.open,
		Record: func(ctx context.Context, entries []work.Entry) error {
			inv.Entries = entries
			return inv.Save(ctx, w.Labels)
		},
		Work: &work.Work{
			Configs: w.Spec.ManifestConfigs, DeleteOption: w.Spec.DeleteOption,
			Reference: inv.Reference, Inventories: inv.Names(), Complete: isComplete,
		},
	}
	set.Namespaces = a.namespacesFor(w)
	if complete && w.DeletionTimestamp == nil {
		set.HoldPrune = "the Work is complete"
	}
	if list, found := w.Annotations[v1alpha1.AnnotationRetain]; found {
		if err := json.Unmarshal([]byte(list), &set.Retain); err != nil {
			set.HoldPrune = fmt.Sprintf("the Work's annotation %s cannot be read: %v", v1alpha1.AnnotationRetain, err)
		}
	}
	if executor := w.Spec.Executor; executor != nil {
		// Every object is checked again at each change of the Work, whether or not the executor changed.
		set.Actor = fmt.Sprintf("%s/%d", w.UID, w.Generation)
		set.Tenant = tenantOf(w)
		set.Authorize = func(ctx context.Context, access work.Access) error {
			return a.executor.Check(ctx, executor, access.Ref.GroupVersionResource(), access.Object, access.Deletable)
		}
	}
	return set
}

// tenantOf returns the only namespace that a Work may touch, or "".
func tenantOf(w *workv1.ManifestWork) string {
	if w.Spec.Executor == nil {
		return ""
	}
	return w.Labels[v1alpha1.LabelPlacementNamespace]
}

func isRollback(w *workv1.ManifestWork) bool {
	return w.Annotations[v1alpha1.AnnotationRollback] == "true"
}

// declaredSet is the part of a set that says what a Work wants.
func declaredSet(w *workv1.ManifestWork) work.Set {
	set := work.Set{Owner: w.Name, Name: placementOf(w, w.Name)}
	if w.DeletionTimestamp == nil {
		set.Objects = objectsOf(w)
	}
	return set
}

func encodedManifestsOf(w *workv1.ManifestWork) [][]byte {
	encoded := make([][]byte, len(w.Spec.Workload.Manifests))
	for i, manifest := range w.Spec.Workload.Manifests {
		encoded[i] = manifest.Raw
	}
	return encoded
}

// objectsOf decodes the manifests. One that is not an object stays empty, for the applier to refuse.
func objectsOf(w *workv1.ManifestWork) []*unstructured.Unstructured {
	objects := make([]*unstructured.Unstructured, len(w.Spec.Workload.Manifests))
	for i, manifest := range w.Spec.Workload.Manifests {
		objects[i] = &unstructured.Unstructured{}
		if json.Unmarshal(manifest.Raw, &objects[i].Object) != nil || objects[i].Object == nil {
			objects[i].Object = map[string]any{}
		}
	}
	return objects
}

// placementOf returns the name of a Work's placement, or else that of the Work.
func placementOf(obj metav1.Object, workName string) string {
	name := cmp.Or(obj.GetAnnotations()[v1alpha1.AnnotationPlacementName], obj.GetLabels()[v1alpha1.LabelPlacement], workName)
	if namespace := obj.GetLabels()[v1alpha1.LabelPlacementNamespace]; namespace != "" {
		name = namespace + "/" + name
	}
	return strings.ReplaceAll(name, ",", "")
}
