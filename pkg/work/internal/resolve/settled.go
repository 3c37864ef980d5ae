package resolve

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"

	"github.com/nave-fleet/nave/pkg/work/health"
)

// Settled is what an earlier pass found of an object that needed nothing, and has not changed since. Its
// manifest's Source and Desired, and Live, then have little but metadata, and must never be written.
type Settled struct {
	Live   *unstructured.Unstructured
	Health health.Status
	// Decode returns the whole Source.
	Decode func() *unstructured.Unstructured
}

// Decode returns a manifest's object. One that is not an object stays empty, and is refused later.
func Decode(encoded []byte) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	if json.Unmarshal(encoded, &obj.Object) != nil || obj.Object == nil {
		obj.Object = map[string]any{}
	}
	return obj
}
