package strategy

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/internal/ignore"
	"github.com/nave-fleet/nave/pkg/work/internal/managers"
)

// withIgnoredValues returns a copy of the manifest with the live values at IgnoredPaths.
func (r Request) withIgnoredValues(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	obj := r.Desired.DeepCopy()
	return obj, ignore.Copy(live, obj, r.IgnoredPaths)
}

// withoutForeignValues is withIgnoredValues for server-side apply. An ignored field that the manager
// does not own is left out, so as not to share it. One that it owns must be sent, or it would be removed.
func (r Request) withoutForeignValues(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	obj, err := r.withIgnoredValues(live)
	if err != nil {
		return nil, err
	}
	entries := managers.Of(live)
	others := slices.DeleteFunc(slices.Clone(r.IgnoredPaths), func(pointer string) bool {
		return slices.ContainsFunc(entries, func(e managers.Entry) bool {
			return r.isOwnApply(e) && e.MayOwn(live, ignore.Path(pointer))
		})
	})
	return obj, ignore.RemovePointers(obj, append(others, r.OmittedPaths...))
}

// withMarks is withIgnoredValues plus the caller's marks: all the fields that our manager is to own.
func (r Request) withMarks(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	obj, err := r.withIgnoredValues(live)
	if err == nil {
		r.Mark(obj, live)
	}
	return obj, err
}

func (r Request) isOwnApply(e managers.Entry) bool {
	return e.Manager == r.Policy.Manager && e.IsApply() && e.Subresource == ""
}
