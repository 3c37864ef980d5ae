package seal

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// WithheldKeyID is the KeyID of a Secret that Withhold has emptied. No key has this ID.
const WithheldKeyID = "withheld"

// Withhold returns the sealed form of secret with no content. An agent cannot open it, and so
// neither changes nor prunes the Secret that it has. secret is not changed.
func Withhold(secret *unstructured.Unstructured) *unstructured.Unstructured {
	annotations := takePolicy(secret.DeepCopy())
	annotations[v1alpha1.AnnotationSealedKey] = WithheldKeyID
	// This is a digest of the content with no key, against which a guess could be tested.
	delete(annotations, v1alpha1.AnnotationContent)
	return sealedForm(secret, "", annotations)
}
