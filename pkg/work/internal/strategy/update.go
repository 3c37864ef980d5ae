package strategy

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/replace"
)

// update replaces the object's content, merges its metadata, and keeps what the server assigned.
type update struct{}

func (update) Create(ctx context.Context, r Request) (*unstructured.Unstructured, error) {
	obj, err := replace.Create(r.Desired, r.Policy.Plain)
	if err != nil {
		return nil, err
	}
	return r.post(ctx, obj)
}

func (update) Update(ctx context.Context, r Request, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	desired, err := r.withIgnoredValues(live)
	if err != nil {
		return nil, err
	}
	next, err := replace.Next(desired, live, r.Policy.Plain)
	switch {
	case err != nil:
		return nil, err
	case next.Recreate:
		return nil, ErrRecreate
	case !next.Changed:
		return live, nil
	}
	updated, err := r.put(ctx, next.Object)
	if r.Policy.Plain && errorclass.IsFieldInvalid(err) && replace.RecreatesOnImmutable(desired) {
		return nil, fmt.Errorf("%w: %w", ErrRecreate, err)
	}
	return updated, err
}
