package strategy

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/internal/fingerprint"
	"github.com/nave-fleet/nave/pkg/work/internal/ignore"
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
	entries := fingerprint.ManagedFields(live)
	others := slices.DeleteFunc(slices.Clone(r.Leave), func(pointer string) bool {
		return slices.ContainsFunc(entries, func(e fingerprint.Entry) bool {
			return e.Manager == r.Policy.Manager && e.Operation == "Apply" && mayOwn(e.Fields, live.Object, pointer)
		})
	})
	return obj, ignore.Pointers(obj, others)
}

var unescape = strings.NewReplacer("~1", "/", "~0", "~")

// mayOwn follows a pointer through an object and a manager's fields together. It gives up,
// saying yes, at a list, whose items the fields name by key rather than by index.
func mayOwn(fields map[string]any, value any, pointer string) bool {
	for segment := range strings.SplitSeq(pointer[1:], "/") {
		object, isMap := value.(map[string]any)
		if !isMap || len(fields) == 0 {
			return true
		}
		name := unescape.Replace(segment)
		var owned bool
		if fields, owned = fields["f:"+name].(map[string]any); !owned {
			return false
		}
		value = object[name]
	}
	return true
}
