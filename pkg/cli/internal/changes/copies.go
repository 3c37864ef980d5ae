package changes

import (
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/copyto"
)

// noteCopies says where else the member has the object. Either manifest may be nil.
func (o *Object) noteCopies(before, after *unstructured.Unstructured) {
	var note string
	switch was, is := describeCopyTo(before), describeCopyTo(after); {
	case is != "":
		note = "copied to " + is
	case was == "":
		return
	case after == nil:
		note = "with its copies in " + was
	default:
		note = "no longer copied to " + was
	}
	o.Note = strings.TrimPrefix(o.Note+"; "+note, "; ")
}

func describeCopyTo(manifest *unstructured.Unstructured) string {
	if manifest == nil {
		return ""
	}
	selector, _ := copyto.Parse(manifest.GetAnnotations()[v1alpha1.AnnotationCopyTo]) // Without the annotation it selects nothing.
	return selector.String()
}
