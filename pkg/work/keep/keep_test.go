package keep_test

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/keep"
	"github.com/nave-fleet/nave/test/build"
)

func ExampleMarker() {
	secret := &unstructured.Unstructured{}
	secret.SetAnnotations(map[string]string{"argocd.argoproj.io/sync-options": "Replace=true,Prune=false"})
	fmt.Println(keep.Marker(secret))
	// Output: argocd.argoproj.io/sync-options: Prune=false
}

func TestMarker(t *testing.T) {
	for metadata, want := range map[string]string{
		`{}`: "",
		`{annotations: {helm.sh/resource-policy: keep}}`:                                   "helm.sh/resource-policy: keep",
		`{annotations: {helm.sh/resource-policy: " Keep ", count: 3}}`:                     "helm.sh/resource-policy: keep",
		`{annotations: {helm.sh/resource-policy: delete}}`:                                 "",
		`{annotations: {argocd.argoproj.io/sync-options: Prune=false}}`:                    "argocd.argoproj.io/sync-options: Prune=false",
		`{annotations: {argocd.argoproj.io/sync-options: "Validate=false, Delete=false"}}`: "argocd.argoproj.io/sync-options: Delete=false",
		`{annotations: {argocd.argoproj.io/sync-options: "PruneLast=false,Prune=true"}}`:   "",
		`{annotations: {kustomize.toolkit.fluxcd.io/prune: disabled}}`:                     "kustomize.toolkit.fluxcd.io/prune: disabled",
		`{labels: {kustomize.toolkit.fluxcd.io/prune: Disabled}}`:                          "kustomize.toolkit.fluxcd.io/prune: disabled",
		`{labels: {kustomize.toolkit.fluxcd.io/prune: enabled}}`:                           "",
	} {
		g := NewWithT(t)
		g.Expect(keep.Marker(build.Fields("metadata: "+metadata))).To(Equal(want), metadata)
	}
}
