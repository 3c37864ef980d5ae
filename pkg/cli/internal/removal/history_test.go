package removal

import (
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/test/build"
)

func TestAReportNamesObjectsWhosePiecesHaveGoneMeanwhile(t *testing.T) {
	g := NewWithT(t)
	stored := func(generation int64, piece string) *workv1.ManifestWork {
		work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Generation: generation}}
		work.Spec.Workload.Manifests = pieces.Reference{Pieces: []string{piece}, Objects: 2}.Manifests()
		return work
	}
	found := func() ([]workv1.Manifest, works.Unread) {
		return build.Work("berlin", "shop").Manifests(build.ConfigMap("a", "").In("shop")).Obj().Spec.Workload.Manifests, works.Unread{}
	}
	missing := works.Unread{Objects: 2, Cause: "gone"}
	lost := func() ([]workv1.Manifest, works.Unread) { return nil, missing }
	outcomeAfter := func(last *workv1.ManifestWork) Outcome {
		h := newWorkHistory(works.OwnerNamed("", "shop"), stored(1, "first"), true)
		h.observe(stored(1, "first"), found)
		h.observe(last, lost)
		h.gone = true
		return outcomeOf([]*workHistory{h}, false)
	}
	g.Expect(outcomeAfter(stored(2, "first"))).To(And(HaveField("Unreported", ConsistOf("ConfigMap shop/a")), HaveField("Unread", BeZero())))
	g.Expect(outcomeAfter(stored(2, "second"))).To(And(HaveField("Unreported", ConsistOf("ConfigMap shop/a")), HaveField("Unread", missing)))
}
