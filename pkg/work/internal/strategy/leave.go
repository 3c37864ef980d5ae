package strategy

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/internal/ignore"
	"github.com/nave-fleet/nave/pkg/work/internal/managers"
)

// leaving returns a copy of the manifest with the live values of the fields to be left alone.
func (r Request) leaving(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	obj := r.Desired.DeepCopy()
	return obj, ignore.Copy(live, obj, r.Leave)
}

// yielding is leaving for server-side apply. A field that the manager does not own is left
// out, so as not to share it with its owner. One that it owns must be sent, or it would go.
func (r Request) yielding(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	obj, err := r.leaving(live)
	if err != nil {
		return nil, err
	}
	entries := managers.Of(live)
	others := slices.DeleteFunc(slices.Clone(r.Leave), func(pointer string) bool {
		return slices.ContainsFunc(entries, func(e managers.Entry) bool {
			return r.isOwnApply(e) && e.MayOwn(live, ignore.Path(pointer))
		})
	})
	return obj, ignore.Pointers(obj, append(others, r.Omit...))
}

// marked is leaving with the caller's marks, which is all that the object is to keep of ours.
func (r Request) marked(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	obj, err := r.leaving(live)
	if err == nil {
		r.Mark(obj, live)
	}
	return obj, err
}

func (r Request) isOwnApply(e managers.Entry) bool {
	return e.Manager == r.Policy.Manager && e.IsApply() && e.Subresource == ""
}
