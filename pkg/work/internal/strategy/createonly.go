package strategy

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// createOnly creates the object whenever it is missing and never changes it.
type createOnly struct{}

func (createOnly) Create(ctx context.Context, r Request) (*unstructured.Unstructured, error) {
	return r.post(ctx, r.Desired.DeepCopy())
}

func (createOnly) Update(_ context.Context, _ Request, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	return live, nil
}
