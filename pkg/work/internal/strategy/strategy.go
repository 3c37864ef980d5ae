// Package strategy contains the ways of writing one object, a file each. A strategy decides
// nothing about whether to write: ownership, drift and order are its caller's.
package strategy

import (
	"context"
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/policy"
)

// ErrRecreate is returned by Update for a change that is made by deleting the object.
var ErrRecreate = errors.New("the change cannot be made in place")

// Strategy writes one object. Both methods return it as the server has it afterwards.
type Strategy interface {
	// Create fails, changing nothing, if the object exists.
	Create(ctx context.Context, r Request) (*unstructured.Unstructured, error)
	// Update fails with a conflict if the object is no longer as in live. It returns live
	// itself if it had nothing to send.
	Update(ctx context.Context, r Request, live *unstructured.Unstructured) (*unstructured.Unstructured, error)
}

// Request is one object to write.
type Request struct {
	Client dynamic.ResourceInterface
	Policy policy.Policy
	// Desired is the normalised manifest, and Source the manifest as given. Neither is modified.
	Desired, Source *unstructured.Unstructured
	// IgnoredPaths contains JSON pointers to the fields that an update leaves as they are.
	IgnoredPaths []string
	// OmittedPaths contains JSON pointers to fields of Desired that another manager owns with the same
	// value. A server-side apply leaves them out, so as not to share them.
	OmittedPaths []string
	// Mark adds the caller's own labels, annotations and owner references to an object. An
	// update is given the live object, whose marks it must not change.
	Mark func(obj, live *unstructured.Unstructured)
	// NewContent is set when the manifest is not the one last written.
	NewContent bool
	DryRun     bool
	// Simulate makes a dry run ignore the errors that a real write would resolve.
	Simulate bool
}

// For returns the strategy that a policy selects.
func For(p policy.Policy) Strategy {
	switch p.Strategy {
	case v1alpha1.StrategyThreeWayMerge:
		return resolvingClashes{threeWayMerge{}}
	case v1alpha1.StrategyMerge:
		return resolvingClashes{merge{}}
	case v1alpha1.StrategyUpdate:
		return update{}
	case v1alpha1.StrategyCreateOnly:
		return createOnly{}
	case v1alpha1.StrategyReportOnly:
		return reportOnly{}
	default:
		if len(p.IgnoreFields) > 0 {
			return hashedApply{}
		}
		return resolvingClashes{serverSideApply{}}
	}
}

func (r Request) dryRunOption() []string {
	if r.DryRun {
		return []string{metav1.DryRunAll}
	}
	return nil
}

// fieldValidation has the server refuse an unknown field rather than drop it, as it does for every
// server-side apply. A manifest that has been written before must stay repairable.
func (r Request) fieldValidation() string {
	if r.NewContent && !r.Policy.Plain {
		return metav1.FieldValidationStrict
	}
	return ""
}

// put replaces the object.
func (r Request) put(ctx context.Context, obj *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	return r.Client.Update(ctx, obj, metav1.UpdateOptions{FieldManager: r.Policy.Manager, DryRun: r.dryRunOption(), FieldValidation: r.fieldValidation()})
}

// dryRunPut is put as a dry run.
func (r Request) dryRunPut(ctx context.Context, obj *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	r.DryRun = true
	return r.put(ctx, obj)
}

// post creates obj, which it modifies.
func (r Request) post(ctx context.Context, obj *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	r.Mark(obj, nil)
	return r.Client.Create(ctx, obj, metav1.CreateOptions{FieldManager: r.Policy.Manager, DryRun: r.dryRunOption(), FieldValidation: r.fieldValidation()})
}
