package seal_test

import (
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/internal/policy"
	"github.com/nave-fleet/nave/pkg/work/seal"
	"github.com/nave-fleet/nave/test/build"
)

func TestObjectsOfAnyKindAreSealedWhole(t *testing.T) {
	g := NewWithT(t)
	sealer, ring := setUp()
	const mark = `nave.dev/sensitive: '["/data/hunter2-key"]'`
	for _, manifest := range []build.Manifest{
		build.ConfigMap("c", "hunter2-key: hunter2", `other: "YQ==\n"`).In("ns").Metadata("annotations: {" + mark + "}"),
		build.Deployment("d", "hunter2").In("ns").Spec("replicas: 3").
			Metadata(`labels: {a: hunter2}, annotations: {` + mark + `, nave.dev/ignore: '["/spec/paused"]', nave.dev/wave: "2"}`),
		build.ClusterRoleBinding("b", "hunter2").Metadata("annotations: {" + mark + ", nave.dev/on-delete: Keep}"),
	} {
		sealed := must(sealer.Seal(manifest.Obj(), nil))
		g.Expect(ring.Open("paris", sealed)).To(Equal(manifest.Obj()))
		g.Expect(sealer.Seal(manifest.Obj(), sealed)).To(Equal(sealed))
		g.Expect(seal.Withhold(sealed)).To(Equal(seal.Withhold(manifest.Obj())))

		for _, form := range []*unstructured.Unstructured{sealed, seal.Withhold(sealed)} {
			g.Expect(string(must(form.MarshalJSON()))).NotTo(ContainSubstring("hunter2"))
			// An agent that opens only Secrets reads the annotations as they are, and must refuse the manifest.
			annotations := form.GetAnnotations()
			_, err := policy.Resolve(annotations, "nave", nil)
			g.Expect(err).To(HaveOccurred())
			seal.RestorePolicy(annotations)
			g.Expect(policy.Resolve(annotations, "nave", nil)).To(Equal(must(policy.Resolve(manifest.Obj().GetAnnotations(), "nave", nil))))
		}

		sealed.SetKind("Other")
		g.Expect(ring.Open("paris", sealed)).Error().To(MatchError(ContainSubstring("sealed for another")))
	}
}
