package render

import (
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/copyto"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/variables"
)

var errSetsCopyTo = errors.New("only Nave may set the annotation " + v1alpha1.AnnotationCopyTo + ": remove it, and use the override copyTo in a ClusterPlacement")

// expandCopyTo returns a checked selector with a cluster's values in it.
func expandCopyTo(spec v1alpha1.NamespaceSelector, e *variables.Expander) (*v1alpha1.NamespaceSelector, error) {
	expanded := spec.DeepCopy()
	for i, name := range expanded.Names {
		expanded.Names[i] = e.String(name)
	}
	mapSelector(expanded.LabelSelector, e.String)
	if e.Err != nil {
		return nil, e.Err
	}
	if _, err := copyto.Compile(*expanded); err != nil {
		return nil, fmt.Errorf("copyTo: %w", err)
	}
	return expanded, nil
}

// addCopyTo notes the override's selector beside each draft, where no later patch can change it.
func (o *override) addCopyTo(drafts []*draft) {
	for _, d := range drafts {
		if o.selects(d) {
			d.copyTo = append(slices.Clip(d.copyTo), *o.copyTo)
		}
	}
}

// markCopyTo writes the selectors on a finished manifest. A later patch may have made it a hook, which is not copied.
func markCopyTo(object *unstructured.Unstructured, selectors []v1alpha1.NamespaceSelector, policy *Policy) error {
	if _, isSet := nested.Map(object.Object, "metadata", "annotations")[v1alpha1.AnnotationCopyTo]; isSet {
		return errSetsCopyTo
	}
	if len(selectors) == 0 || policy.Hook != nil {
		return nil
	}
	policy.IsCopied = true
	return unstructured.SetNestedField(object.Object, copyto.Encode(selectors), "metadata", "annotations", v1alpha1.AnnotationCopyTo)
}
