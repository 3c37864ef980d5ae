package render

import (
	"bytes"
	"fmt"
	"maps"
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

// origin says where an object is from that is not among a content's own. That is a chart unless choice is set.
type origin struct {
	choice *source.Choice
	option string
}

type addition struct {
	*source.Object
	origin origin
}

// With returns a renderer of the content and some additions. It shares the cache of manifests with r.
func (r *Renderer) With(additions Additions) (*Renderer, error) {
	added := make([]addition, len(additions.Objects))
	for i, object := range additions.Objects {
		added[i].Object = object
	}
	extended, err := r.extend(added)
	if err != nil {
		return nil, err
	}
	extended.additions = additions
	return extended, nil
}

// extend returns a renderer that has more objects, after the content's own.
func (r *Renderer) extend(added []addition) (*Renderer, error) {
	content := *r.content
	content.Objects = slices.Grow(slices.Clone(content.Objects), len(added))
	extended := *r
	extended.content = &content
	extended.lastPicked = nil
	extended.origins = make(map[int]origin, len(r.origins)+len(added))
	maps.Copy(extended.origins, r.origins)
	indexes := make(map[source.ID]int, cap(content.Objects))
	for i, object := range content.Objects {
		indexes[object.ID] = i
	}
	for _, object := range added {
		switch i, isDuplicate := indexes[object.ID]; {
		case !isDuplicate:
			indexes[object.ID] = len(content.Objects)
			extended.origins[len(content.Objects)] = object.origin
			content.Objects = append(content.Objects, *object.Object)
		case content.Objects[i].IsBareNamespace():
			content.Objects[i] = *object.Object
		case object.IsBareNamespace():
		case !isSameButForRelease(content.Objects[i], *object.Object):
			return nil, fmt.Errorf("%s is given twice with different content: in %s, and in %s: to change another source's object, use an override",
				object.ID, content.Objects[i].DescribeSources(), object.DescribeSources())
		}
	}
	if content.Replicas == nil {
		return &extended, nil
	}
	return &extended, extended.findWorkloads()
}

// isSameButForRelease reports whether two sources agree on an object, as two charts may on a CRD.
func isSameButForRelease(a, b source.Object) bool {
	return bytes.Equal(a.WithoutRelease(), b.WithoutRelease())
}
