package strategy

import (
	"context"
	"encoding/json"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/redact"
)

// annotationRoom is left free for the annotations that others add.
const annotationRoom = 16 << 10

// threeWayMerge patches from the last-applied, desired and live states, as kubectl apply
// does. What must not or cannot be copied into an annotation is applied server-side.
type threeWayMerge struct{}

func (threeWayMerge) Create(ctx context.Context, r Request) (*unstructured.Unstructured, error) {
	lastApplied, fits, err := r.lastApplied()
	if err != nil {
		return nil, err
	}
	if !fits {
		return serverSideApply{}.Create(ctx, r)
	}
	return r.post(ctx, setAnnotation(r.Desired.DeepCopy(), corev1.LastAppliedConfigAnnotation, lastApplied))
}

func (threeWayMerge) Update(ctx context.Context, r Request, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	lastApplied, fits, err := r.lastApplied()
	if err != nil {
		return nil, err
	}
	if !fits {
		return serverSideApply{}.Update(ctx, r, live)
	}
	desired, err := r.withIgnoredValues(live)
	if err != nil {
		return nil, err
	}
	original := []byte(live.GetAnnotations()[corev1.LastAppliedConfigAnnotation])
	if !json.Valid(original) {
		original = nil
	}
	return r.mergeInto(ctx, live, original, setAnnotation(desired, corev1.LastAppliedConfigAnnotation, lastApplied))
}

func (r Request) lastApplied() (value string, fits bool, err error) {
	if redact.IsSecret(r.Desired) {
		return "", false, nil
	}
	encoded, err := r.Desired.MarshalJSON()
	if err != nil {
		return "", false, fmt.Errorf("encoding manifest: %w", err)
	}
	size := len(encoded) + annotationRoom
	for key, value := range r.Desired.GetAnnotations() {
		size += len(key) + len(value)
	}
	return string(encoded), size <= validation.TotalAnnotationSizeLimitB, nil
}
