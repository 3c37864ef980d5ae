package seal

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// WithheldKeyID is the KeyID of an object that Withhold has emptied. No key has this ID.
const WithheldKeyID = "withheld"

// Withhold returns the sealed form of obj with no content. An agent cannot open it, and so
// neither changes nor prunes the object that it has. obj is not changed.
func Withhold(obj *unstructured.Unstructured) *unstructured.Unstructured {
	annotations := takePolicy(obj.DeepCopy())
	annotations[v1alpha1.AnnotationSealedKey] = WithheldKeyID
	// This is a digest of the content with no key, against which a guess could be tested.
	delete(annotations, v1alpha1.AnnotationContent)
	return sealedForm(obj, "", annotations)
}
