package source

import (
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

func TestAnObjectNamesEachSourceThatHoldsIt(t *testing.T) {
	const shared = `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "shared"}}`
	set, err := resolveFiles(files{"f": documents(shared, string(build.ConfigMap("own")))}, shared)
	NewWithT(t).Expect(set, err).To(HaveField("Objects", HaveExactElements(
		HaveField("Sources", []string{"manifestsFrom ConfigMap n/c"}),
		HaveField("Sources", []string{"manifests", "manifestsFrom ConfigMap n/c"}),
	)))
}

func TestNameOfSelector(t *testing.T) {
	g := NewWithT(t)
	for give, want := range map[string]string{
		`{apiVersion: apps/v1, kind: Deployment, namespace: shop, name: web, dependencies: true}`:   "resources Deployment shop/web",
		`{apiVersion: v1, kind: Namespace, name: shop}`:                                             "resources Namespace shop",
		`{apiVersion: a.io/v1, kind: App, namespace: shop, labelSelector: {matchLabels: {a: one}}}`: "resources App.a.io shop/{a=one}",
	} {
		var selector v1alpha1.ResourceSelector
		g.Expect(yaml.UnmarshalStrict([]byte(give), &selector)).To(Succeed())
		g.Expect(nameOfSelector(selector)).To(Equal(want))
	}
}

func TestSelectingByATrackingLabelChangesNoSource(t *testing.T) {
	g := NewWithT(t)
	plain, err := Encode(build.ConfigMap("a").Obj(), "")
	g.Expect(err).To(Succeed())
	selected, err := Encode(build.ConfigMap("a").Metadata("labels: {kapp.k14s.io/app: shop}").Obj(), "")
	g.Expect(err).To(Succeed())
	g.Expect(selected.OwnJSON()).To(Equal(plain.OwnJSON()))
	selected.IsWritten = true
	g.Expect(selected.OwnJSON()).NotTo(Equal(plain.OwnJSON()))
}
