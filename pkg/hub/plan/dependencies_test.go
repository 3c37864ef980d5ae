package plan

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func TestRevisionWaitsForAnEditOfItsDependencyThatIsBeingRetried(t *testing.T) {
	seenAt := time.Date(2030, 1, 7, 12, 0, 0, 0, time.UTC)
	dependent := &v1alpha1.ClusterPlacement{ObjectMeta: metav1.ObjectMeta{Name: "app"}}
	dependent.Spec.DependsOn = []v1alpha1.PlacementReference{{Name: "schema"}}
	for reason, waits := range map[string]bool{
		v1alpha1.ReasonRevisionUnavailable: true, v1alpha1.ReasonSourceUnreadable: true, v1alpha1.ReasonSourceInvalid: false, v1alpha1.ReasonHealthy: false,
	} {
		g := NewWithT(t)
		dependency := &v1alpha1.ClusterPlacement{ObjectMeta: metav1.ObjectMeta{Name: "schema"}}
		dependency.Status.Conditions = []metav1.Condition{{Type: v1alpha1.ConditionReady, Reason: reason}}
		dependency.Status.History = []v1alpha1.RevisionStatus{{Revision: numbered(2), Stages: []string{"prod"}}, {Revision: numbered(1)}}
		found := Dependencies{Placements: map[works.Owner]v1alpha1.Placement{works.OwnerOf(dependency): dependency}}
		after := func(d time.Duration) edit {
			return awaitDependencyEdits(edit{revision: &NewRevision{}}, dependent, found, seenAt, seenAt.Add(d))
		}
		g.Expect(after(2*dependencyEditWindow).isDeferred()).To(Equal(waits), reason)
		g.Expect(after(maxDependencyEditWait).revision.Dependencies).To(HaveKeyWithValue("schema", numbered(1)), "not a revision for one stage")
	}
}
