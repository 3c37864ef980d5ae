package strategy

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
)

// serverSideApply lets the API server merge the manifest and track who owns each field.
type serverSideApply struct{}

func (serverSideApply) Create(ctx context.Context, r Request) (*unstructured.Unstructured, error) {
	obj := r.Desired.DeepCopy()
	r.Mark(obj, nil)
	// No object has this version, and creation ignores it, so the apply can only create.
	obj.SetResourceVersion("1")
	created, err := r.apply(ctx, obj)
	if r.shouldFallBack(err) {
		return update{}.Create(ctx, r)
	}
	return created, err
}

func (serverSideApply) Update(ctx context.Context, r Request, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	live, err := r.inheritFields(ctx, live)
	if err != nil {
		return nil, err
	}
	applied, err := r.applyOver(ctx, live)
	switch {
	case r.shouldFallBack(err):
		return update{}.Update(ctx, r, live)
	case r.Simulate && errorclass.IsConflictOnlyWith(err, r.predecessors(live)):
		r.Policy.OnConflict = v1alpha1.ConflictForce
		return r.applyOver(ctx, live)
	case r.DryRun && r.NewContent && err == nil:
		return r.withoutInherited(ctx, live, applied)
	case r.DryRun || !errorclass.HasRemovedVersion(err):
		return applied, err
	}
	if live, err = r.dropRemovedVersions(ctx, live); err != nil {
		return nil, err
	}
	return r.applyOver(ctx, live)
}

func (r Request) applyOver(ctx context.Context, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	obj, err := r.withoutForeignValues(live)
	if err != nil {
		return nil, err
	}
	r.Mark(obj, live)
	obj.SetUID(live.GetUID())
	obj.SetResourceVersion(live.GetResourceVersion())
	return r.apply(ctx, obj)
}

func (r Request) apply(ctx context.Context, obj *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	return r.Client.Apply(ctx, obj.GetName(), obj, metav1.ApplyOptions{
		FieldManager: r.Policy.Manager,
		Force:        r.Policy.OnConflict == v1alpha1.ConflictForce,
		DryRun:       r.dryRunOption(),
	})
}

// shouldFallBack reports whether to use Update for a manifest that only server-side apply
// refuses. Update cannot see conflicts, so the policy must be to force them.
func (r Request) shouldFallBack(err error) bool {
	return errorclass.HasDuplicateKeys(err) && !r.Policy.Plain && r.Policy.OnConflict == v1alpha1.ConflictForce
}

// dropRemovedVersions relabels managedFields of other versions, one of which the CRD no
// longer has. The server refuses every apply until then.
func (r Request) dropRemovedVersions(ctx context.Context, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	var entries []metav1.ManagedFieldsEntry
	for _, entry := range live.GetManagedFields() {
		entry.APIVersion = live.GetAPIVersion()
		if !slices.ContainsFunc(entries, func(e metav1.ManagedFieldsEntry) bool {
			return e.Manager == entry.Manager && e.Operation == entry.Operation && e.Subresource == entry.Subresource
		}) {
			entries = append(entries, entry)
		}
	}
	return r.patch(ctx, live, types.MergePatchType, map[string]any{"metadata": map[string]any{"managedFields": entries}})
}

// patch sends a merge patch of either kind that succeeds only if the object is still as in live.
func (r Request) patch(
	ctx context.Context, live *unstructured.Unstructured, kind types.PatchType, fields map[string]any,
) (*unstructured.Unstructured, error) {
	patch := unstructured.Unstructured{Object: fields}
	patch.SetResourceVersion(live.GetResourceVersion())
	body, err := json.Marshal(patch.Object)
	if err != nil {
		return nil, fmt.Errorf("encoding patch: %w", err)
	}
	patched, err := r.Client.Patch(ctx, live.GetName(), kind, body,
		metav1.PatchOptions{FieldManager: r.Policy.Manager, DryRun: r.dryRunOption(), FieldValidation: r.fieldValidation()})
	if apierrors.IsInvalid(err) {
		// The server calls the patch an invalid field, and quotes the whole object before the cause.
		if i := strings.LastIndex(err.Error(), "strict decoding error: "); i >= 0 {
			return nil, apierrors.NewBadRequest(err.Error()[i:])
		}
	}
	return patched, err
}
