package source

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// The API server refuses it too, unless its CRD is another version's.
func TestATenantCannotCopy(t *testing.T) {
	g := NewWithT(t)
	overrides := []v1alpha1.Override{{Omit: true}, {CopyTo: &v1alpha1.NamespaceSelector{Names: []string{"api"}}}}
	g.Expect(checkTenantOverrides("web", overrides)).To(MatchError("overrides[1]: a TenantPlacement cannot have copyTo"))
	g.Expect(checkTenantOverrides("", overrides)).To(Succeed())
}
