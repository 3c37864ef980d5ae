// Package redact keeps secret values out of objects, messages and errors that are about to be shown. Those are
// the values of Secrets, and the fields of other objects that Mark has recorded.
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
// last-applied annotation is Mask. In that of a marked object, so is each secret field. It returns nil for nil.
func Object(obj *unstructured.Unstructured) *unstructured.Unstructured {
	out := obj.DeepCopy()
	switch {
	case IsSecret(out):
		maskData(out.Object)
	case IsMarked(out):
		// They repeat the keys of maps, and the names of lists' items.
		out.SetManagedFields(nil)
		out.Object = FieldsOf(obj).Replace(out.Object, func(_, shown any) any { return shown })
	default:
		return out
	}
	for _, key := range lastapplied.Annotations {
		if annotations := annotationsOf(out); annotations[key] != nil {
			annotations[key] = Mask
		}
	}
	return out
}

func maskData(secret map[string]any) {
	for _, field := range valueFields {
		switch values := secret[field].(type) {
		case nil:
		case map[string]any:
			for key := range values {
				values[key] = Mask
			}
		default:
			secret[field] = Mask
		}
	}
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
	return valuesOf(objs).maskError(err)
}

// ErrorWithout is Error for the given secret values.
func ErrorWithout(err error, secrets []string) error {
	if err == nil {
		return nil
	}
	return spellingsOf(secrets).maskError(err)
}

// Masker returns a function that is Text for the given secret values.
func Masker(secrets []string) func(text string) string { return spellingsOf(secrets).mask }

func spellingsOf(secrets []string) spellings {
	s := spellings{}
	s.addTexts(secrets)
	delete(s, "")
	return s
}

func (s spellings) maskError(err error) error {
	if len(s) == 0 {
		return err
	}
	out := &redacted{message: s.mask(err.Error()), cause: err}
	var api apierrors.APIStatus
	if errors.As(err, &api) {
		original := api.Status()
		status := original.DeepCopy()
		status.Message = s.mask(status.Message)
		if status.Details != nil {
			for i, cause := range status.Details.Causes {
				status.Details.Causes[i].Message = s.mask(cause.Message)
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
