package strategy

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/work/internal/ignore"
	"github.com/nave-fleet/nave/pkg/work/internal/normalize"
)

// ErrIgnoreField marks a selector of a Work's ignoreFields that could not be evaluated.
var ErrIgnoreField = errors.New("ignoreFields")

// hashedApply is Open Cluster Management's server-side apply with ignoreFields: the object
// is annotated with a hash of its manifest, and left alone for as long as that matches.
type hashedApply struct{}

func (hashedApply) Create(ctx context.Context, r Request) (*unstructured.Unstructured, error) {
	hash, err := r.hashManifest(ctx)
	if err != nil {
		return nil, err
	}
	r.Desired = setAnnotation(r.Desired.DeepCopy(), workv1.ManifestConfigSpecHashAnnotationKey, hash)
	return serverSideApply{}.Create(ctx, r)
}

func (hashedApply) Update(ctx context.Context, r Request, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	hash, err := r.hashManifest(ctx)
	if err != nil {
		return nil, err
	}
	if live.GetAnnotations()[workv1.ManifestConfigSpecHashAnnotationKey] == hash {
		return live, nil
	}
	trimmed, err := r.withoutIgnoreFields(ctx, r.Desired)
	if err != nil {
		return nil, err
	}
	r.Desired = setAnnotation(trimmed, workv1.ManifestConfigSpecHashAnnotationKey, hash)
	return serverSideApply{}.Update(ctx, r, live)
}

// hashManifest digests the manifest as given, so that the value is the one OCM's agent wrote.
func (r Request) hashManifest(ctx context.Context) (string, error) {
	source := r.Source.DeepCopy()
	source.SetUID("")
	normalize.DropNullTimestamps(source.Object)
	source, err := r.withoutIgnoreFields(ctx, source)
	if err != nil {
		return "", err
	}
	return ignore.Hash(source), nil
}

func (r Request) withoutIgnoreFields(ctx context.Context, obj *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	obj = obj.DeepCopy()
	for _, field := range r.Policy.IgnoreFields {
		if field.Condition == workv1.IgnoreFieldsConditionOnSpokeChange {
			continue
		}
		if err := ignore.RemoveFields(ctx, obj, field); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrIgnoreField, err)
		}
	}
	return obj, nil
}

func setAnnotation(obj *unstructured.Unstructured, key, value string) *unstructured.Unstructured {
	annotations := obj.GetAnnotations()
	if annotations == nil {
		annotations = map[string]string{}
	}
	annotations[key] = value
	obj.SetAnnotations(annotations)
	return obj
}
