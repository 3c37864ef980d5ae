package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/condition"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/marks"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
)

// PatchMarks gives an object these marks, if it is still as in live.
func (c *Client) PatchMarks(ctx context.Context, ref object.Ref, live *unstructured.Unstructured, m marks.Marks, manager string) (*unstructured.Unstructured, error) {
	patch, err := m.MergePatch(live.GetResourceVersion())
	if err != nil {
		return nil, fmt.Errorf("encoding patch: %w", err)
	}
	obj, err := c.Resource(ref).Patch(ctx, ref.Name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: manager})
	if err != nil {
		return nil, err
	}
	c.UpdateCache(ref, obj)
	return obj, nil
}

// ValidateCreate returns why obj would be refused if no object of its name existed.
func (c *Client) ValidateCreate(ctx context.Context, ref object.Ref, obj *unstructured.Unstructured, manager string) error {
	_, err := c.Resource(ref).Create(ctx, obj, metav1.CreateOptions{
		DryRun: []string{metav1.DryRunAll}, FieldValidation: metav1.FieldValidationStrict, FieldManager: manager,
	})
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}

// Delete deletes an object if it is still as in live. It returns the object if that is now terminating, and nil if it is gone.
func (c *Client) Delete(ctx context.Context, ref object.Ref, live *unstructured.Unstructured, propagation metav1.DeletionPropagation) (*unstructured.Unstructured, error) {
	preconditions := metav1.NewUIDPreconditions(string(live.GetUID()))
	if version := live.GetResourceVersion(); version != "" {
		preconditions.ResourceVersion = &version
	}
	err := c.Resource(ref).Delete(ctx, ref.Name, metav1.DeleteOptions{Preconditions: preconditions, PropagationPolicy: &propagation})
	if err != nil {
		return nil, err
	}
	terminating, err := c.GetUncached(ctx, ref)
	if err != nil || terminating == nil || terminating.GetUID() != live.GetUID() {
		return nil, err
	}
	if terminating.GetDeletionTimestamp() == nil {
		return nil, errors.New("the server accepted the deletion, but the object is not terminating")
	}
	return terminating, nil
}

// Propagation returns the foreground or the background policy.
func Propagation(isForeground bool) metav1.DeletionPropagation {
	if isForeground {
		return metav1.DeletePropagationForeground
	}
	return metav1.DeletePropagationBackground
}

// DescribeTermination says what a terminating object is waiting for.
func DescribeTermination(obj *unstructured.Unstructured) string {
	var causes []string
	if finalizers := obj.GetFinalizers(); len(finalizers) > 0 {
		causes = append(causes, "waiting for finalizer "+strings.Join(finalizers, ", "))
	}
	if obj.GroupVersionKind().GroupKind() == kinds.Namespace {
		for _, name := range []string{"NamespaceContentRemaining", "NamespaceFinalizersRemaining", "NamespaceDeletionDiscoveryFailure"} {
			if c := condition.Of(obj, name); c.IsTrue() {
				causes = append(causes, c.Message)
			}
		}
	}
	if stalled := condition.Of(obj, v1alpha1.ConditionStalled); stalled.IsTrue() && kinds.IsPlacement(obj.GroupVersionKind().GroupKind()) {
		causes = append(causes, stalled.Detail())
	}
	return cmp.Or(strings.Join(causes, "; "), "waiting for it to terminate")
}
