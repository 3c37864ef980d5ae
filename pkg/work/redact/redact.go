// Package redact keeps the values of Secrets out of objects, messages and errors that are
// about to be shown.
package redact

import (
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/lastapplied"
)

// Mask stands in for a value that was removed.
const Mask = "***"

var valueFields = []string{"data", "stringData"}

// IsSecret reports whether obj is a core Secret. It is false for nil.
func IsSecret(obj *unstructured.Unstructured) bool {
	if obj == nil || obj.GetKind() != "Secret" {
		return false
	}
	// A Secret with a mistyped or missing version is refused by the server, and still secret.
	group := obj.GroupVersionKind().Group
	return group == "" || group == "core"
}

// Object returns a copy of obj. In the copy of a Secret, the keys remain, and each value and
// last-applied annotation is Mask. It returns nil for nil.
func Object(obj *unstructured.Unstructured) *unstructured.Unstructured {
	out := obj.DeepCopy()
	if !IsSecret(out) {
		return out
	}
	for _, field := range valueFields {
		switch values := out.Object[field].(type) {
		case nil:
		case map[string]any:
			for key := range values {
				values[key] = Mask
			}
		default:
			out.Object[field] = Mask
		}
	}
	for _, key := range lastapplied.Annotations {
		if annotations := annotationsOf(out); annotations[key] != nil {
			annotations[key] = Mask
		}
	}
	return out
}

// annotationsOf differs from GetAnnotations in that one malformed value does not hide the rest.
func annotationsOf(obj *unstructured.Unstructured) map[string]any {
	return nested.Map(obj.Object, "metadata", "annotations")
}

// Error returns err with its message passed through Text. errors.Is, errors.As and the
// predicates of k8s.io/apimachinery/pkg/api/errors see through it, and an API status taken
// from it with errors.As is redacted too. It returns nil for nil.
func Error(err error, objs ...*unstructured.Unstructured) error {
	if err == nil {
		return nil
	}
	values := valuesOf(objs)
	if len(values) == 0 {
		return err
	}
	out := &redacted{message: values.mask(err.Error()), cause: err}
	var api apierrors.APIStatus
	if errors.As(err, &api) {
		original := api.Status()
		status := original.DeepCopy()
		status.Message = values.mask(status.Message)
		if status.Details != nil {
			for i, cause := range status.Details.Causes {
				status.Details.Causes[i].Message = values.mask(cause.Message)
			}
		}
		out.status = &apierrors.StatusError{ErrStatus: *status}
	}
	return out
}

type redacted struct {
	message string
	status  *apierrors.StatusError
	cause   error
}

func (e *redacted) Error() string { return e.message }

func (e *redacted) Unwrap() error { return e.cause }

func (e *redacted) As(target any) bool {
	return e.status != nil && errors.As(e.status, target)
}
