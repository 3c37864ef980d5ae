package render

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Additions are objects that some clusters get beside a content's own: those of its charts.
type Additions struct {
	// Key is equal for equal Objects.
	Key     string
	Objects []*source.Object
	// Salt is a secret of the placement's, so that what restarts a workload tells nothing of a Secret's data.
	Salt []byte
}

// With returns a renderer of the content and some additions. It shares the cache of manifests with r.
func (r *Renderer) With(additions Additions) (*Renderer, error) {
	content := *r.content
	content.Objects = slices.Grow(slices.Clone(content.Objects), len(additions.Objects))
	indexes := make(map[source.ID]int, cap(content.Objects))
	for i, object := range content.Objects {
		indexes[object.ID] = i
	}
	for _, object := range additions.Objects {
		switch i, isDuplicate := indexes[object.ID]; {
		case !isDuplicate:
			indexes[object.ID] = len(content.Objects)
			content.Objects = append(content.Objects, *object)
		case isBareNamespace(content.Objects[i]):
			content.Objects[i] = *object
		case !isSameButForRelease(content.Objects[i], *object):
			other := content.Objects[i]
			return nil, fmt.Errorf("%s is given twice with different content: in %s, and in %s: to change a chart's object, use an override",
				object.ID, other.DescribeSources(), object.DescribeSources())
		}
	}
	extended := *r
	extended.content = &content
	extended.additions = additions
	if content.Replicas == nil {
		return &extended, nil
	}
	return &extended, extended.findWorkloads()
}

// isSameButForRelease reports whether two sources agree on an object, as two charts may on a CRD.
func isSameButForRelease(a, b source.Object) bool {
	return bytes.Equal(a.WithoutRelease(), b.WithoutRelease())
}

// isBareNamespace reports whether an object only asks for a Namespace to exist, as --create-namespace does.
func isBareNamespace(object source.Object) bool {
	bare := fmt.Appendf(nil, `{"apiVersion":"v1","kind":"Namespace","metadata":{"name":%q}}`, object.Name)
	return bytes.Equal(object.JSON, bare)
}
