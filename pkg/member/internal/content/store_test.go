package content

import (
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
)

// A Work that is never declared with its manifests keeps every other from pruning.
func TestAWorkThatItsCopyCompletesIsDeclared(t *testing.T) {
	g := NewWithT(t)
	reference, all := pieces.Cut([]byte("key"), [][]byte{[]byte(`{"kind":"ConfigMap"}`)})
	piece, err := all[0].Object()
	g.Expect(err).NotTo(HaveOccurred())
	work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Name: "w"}}
	work.Spec.Workload.Manifests = reference.Manifests()
	var declared *workv1.ManifestWork
	store := NewStore(Config{Declare: func(work *workv1.ManifestWork) func() {
		return func() { declared = work }
	}})

	// The hub first answers while the copy is being restored.
	store.RestorePieces(t.Context(), work.Name, map[string]*v1alpha1.ContentPiece{piece.Name: piece})
	g.Expect(store.Observe(work)).To(MatchError(ErrPending))
	g.Expect(pieces.IsNamedBy(declared)).To(BeTrue())
	g.Expect(store.RestoreCopy(t.Context(), work)).To(Succeed())
	g.Expect(store.Observe(work)).To(Succeed())
	g.Expect(pieces.IsNamedBy(declared)).To(BeFalse())
}
