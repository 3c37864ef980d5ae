package takeover

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestOtherObjectsFollowThePlacementsDeletePolicy(t *testing.T) {
	for manifests, isKept := range map[string]bool{
		"Service=Keep Secret=Keep":                   true,
		"Service=Keep Secret=Keep Job=Delete":        true,
		"Service=Keep Job=Safe":                      true,
		"Service=Safe Job=Safe Secret=Keep":          false,
		"Service=Safe CustomResourceDefinition=Keep": false,
	} {
		part := &workv1.ManifestWork{}
		for entry := range strings.FieldsSeq(manifests) {
			kind, policy, _ := strings.Cut(entry, "=")
			var manifest workv1.Manifest
			manifest.Raw = fmt.Appendf(nil, `{"kind": %q, "metadata": {"annotations": {%q: "shop/shop", %q: %q}}}`,
				kind, v1alpha1.AnnotationHelmRelease, v1alpha1.AnnotationOnDelete, policy)
			part.Spec.Workload.Manifests = append(part.Spec.Workload.Manifests, manifest)
		}
		NewWithT(t).Expect(chartsOf([]*workv1.ManifestWork{part}, "")[0].keepsOthers()).To(Equal(isKept), manifests)
	}
}
