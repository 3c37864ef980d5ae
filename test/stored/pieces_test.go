package stored

import (
	"slices"
	"strings"

	. "github.com/onsi/gomega"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

// playRefusal leaves a Work with full manifests, though its agent reads pieces.
func (s *scenario) playRefusal() {
	s.waitReason("refused", 1, v1alpha1.ReasonHealthy)
	s.stop(berlin)
	work := &s.hub.WorksOf("refused")[0]
	harness.EditStatus(s.hub, work, func(work *workv1.ManifestWork) {
		build.EditWork(work).Condition(workv1.WorkProgressing, metav1.ConditionTrue, v1alpha1.ReasonContentForbidden, "")
	})
	s.Eventually(harness.Read(s.hub, work)).Should(HaveField("Annotations", HaveKey(v1alpha1.AnnotationFullManifests)))
	s.start(berlin)
	s.Eventually(harness.Read(s.hub, work)).Should(HaveField("Status.Conditions", ContainElement(HaveField("Type", v1alpha1.WorkReadsContent))))
}

// playLostPiece leaves a Work that the hub has written again for a piece that was deleted.
func (s *scenario) playLostPiece() {
	work := &s.hub.WorksOf("tenants")[0]
	reference, _ := pieces.ReferenceOf(work)
	s.hub.Delete(&v1alpha1.ContentPiece{ObjectMeta: build.Named("", reference.Pieces[0])})
	s.Eventually(harness.Read(s.hub, work)).Should(HaveField("Annotations", HaveKey("nave.dev/restored")))
}

// mayGetPieces reports whether a ClusterRole has the rule that members' roles lacked before format 6.
func (s *scenario) mayGetPieces(role string) bool {
	return slices.ContainsFunc(harness.Get(s.hub, &rbacv1.ClusterRole{ObjectMeta: build.Named("", role)}).Rules, func(rule rbacv1.PolicyRule) bool {
		return slices.Contains(rule.Resources, pieces.Resource.Resource)
	})
}

// pieceNames returns those of some placements: one in two parts, one with a Secret, one that waits for approval, and a grant.
func (s *scenario) pieceNames() (names []string) {
	var list v1alpha1.ContentPieceList
	s.Expect(s.hub.Client.List(s.Ctx, &list)).To(Succeed())
	for _, piece := range list.Items {
		placement, _, _ := strings.Cut(piece.Labels[v1alpha1.LabelContentFor], "-")
		if slices.Contains([]string{"large", "shop", "approval", "tenants"}, placement) {
			names = append(names, piece.Name)
		}
	}
	return names
}

func (s *scenario) expectPiecesToBeRestored() {
	s.T.Log("Lost pieces come back from their revisions, under the same names.")
	names := s.pieceNames()
	s.Expect(names).NotTo(BeEmpty())
	for _, name := range names {
		s.hub.Delete(&v1alpha1.ContentPiece{ObjectMeta: build.Named("", name)})
	}
	s.Eventually(s.pieceNames).Should(Equal(names))
}

func (s *scenario) expectRefusalToEnd() {
	const name = "refused"
	s.T.Log("A Work with full manifests names pieces from its next revision on, and its object is changed in place.")
	s.Expect(pieces.IsNamedBy(&s.hub.WorksOf(name)[0])).To(BeFalse())
	object := build.ConfigMap(name).In("default")
	uid := s.member.UID(object)
	s.edit(name)
	s.member.WaitField(object, ".data.version", "2")
	s.Expect(pieces.IsNamedBy(&s.hub.WorksOf(name)[0])).To(BeTrue())
	s.Expect(s.member.UID(object)).To(Equal(uid))
}
