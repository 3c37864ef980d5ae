package strategy

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// reportOnly writes nothing. It returns what a server-side apply would leave, or its refusal.
type reportOnly struct{}

func (reportOnly) Create(ctx context.Context, r Request) (*unstructured.Unstructured, error) {
	r.DryRun = true
	return serverSideApply{}.Create(ctx, r)
}

func (reportOnly) Update(ctx context.Context, r Request, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	r.DryRun = true
	return resolvingClashes{serverSideApply{}}.Update(ctx, r, live)
}
