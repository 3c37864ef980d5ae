package dashboard

import (
	"testing"

	. "github.com/onsi/gomega"
	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

func TestAClustersNameIsNeverAFlag(t *testing.T) {
	t.Parallel()
	NewWithT(t).Expect(advisor{}.forDelivery(waitingForEverything().Owner(), "--server=other", nil)).
		To(ConsistOf(HaveField("Command", "kubectl nave explain shop -n team --cluster=--server=other")))
}

func TestSuggestionsReachTheSameHubAndHoldNoCredential(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	root := &cobra.Command{}
	session.New(genericiooptions.NewTestIOStreamsDiscard(), root)
	g.Expect(root.ParseFlags([]string{"--context=my hub", "--token=secret", "-n", "other"})).To(Succeed())
	p := waitingForEverything()
	g.Expect(advisor{suggest.TargetOf(root.Flags())}.nextOrders(p)).To(HaveExactElements(
		HaveField("Command", "kubectl nave confirm shop -n team --token=x7q2m '--context=my hub'"),
		HaveField("Command", "kubectl nave promote shop -n team --to prod --revision 7-k3f9x '--context=my hub'"),
		HaveField("Command", "kubectl nave expedite shop -n team --revision 7-k3f9x --stage canary --reason REASON '--context=my hub'"),
		HaveField("Command", "kubectl nave rollback shop -n team '--context=my hub'"),
		HaveField("Command", "kubectl nave resume shop -n team '--context=my hub'"),
		HaveField("Command", "kubectl nave resume shop -n team --cluster=paris '--context=my hub'"),
	))
}

func TestTheWayOnFromDeletionsAndOmissions(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	p := &view.Placement{Name: "shop", Reason: v1alpha1.ReasonDeletionProtected, Object: &v1alpha1.ClusterPlacement{}}
	g.Expect(advisor{}.nextOrders(p)).To(HaveExactElements(HaveField("Command", "kubectl nave delete shop"), HaveField("Command", "kubectl nave delete shop --orphan")))
	p.Reason = v1alpha1.ReasonNothingDelivered
	g.Expect(advisor{}.nextOrders(p)).To(HaveExactElements(HaveField("Command", "kubectl edit clusterplacement shop")))
	g.Expect(advisor{}.forDelivery(p.Owner(), "paris", &view.Delivery{Reason: v1alpha1.ReasonAwaitingDependents})).
		To(ContainElement(HaveField("Command", "kubectl nave status --cluster=paris -A")))
}

func waitingForEverything() *view.Placement {
	object := &v1alpha1.TenantPlacement{}
	object.Status.Rollout.Stable = "6-w8c2d"
	object.Status.Revision = "7-k3f9x"
	object.Status.History = []v1alpha1.RevisionStatus{{Revision: "7-k3f9x"}, {Revision: "6-w8c2d"}}
	return &view.Placement{
		Namespace: "team", Name: "shop", Revision: "7-k3f9x", Reason: v1alpha1.ReasonHalted, Object: object,
		Confirmation: &v1alpha1.Confirmation{Token: "x7q2m"},
		Waits: []v1alpha1.Wait{
			{Reason: v1alpha1.ReasonAwaitingApproval, Stage: "prod", Revision: "7-k3f9x"}, {Reason: v1alpha1.ReasonSoaking, Stage: "canary", Revision: "7-k3f9x"}, {Reason: v1alpha1.ReasonHalted},
		},
		Pauses: []view.Pause{{Order: "a"}, {Order: "b"}, {Order: "c", Cluster: "paris"}},
	}
}

// EverySuggestion returns one command line of each form.
func EverySuggestion() []string {
	var a advisor
	p := waitingForEverything()
	var lines []string
	for _, list := range [][]suggestion{
		a.nextOrders(p), a.forPlacement(p.Owner()), a.forCluster("paris", &view.Cluster{State: view.Frozen}), a.forDelivery(p.Owner(), "paris", &view.Delivery{State: view.Drifted}),
		{a.firstPlacement(p.Owner()), a.firstCluster()},
	} {
		for _, s := range list {
			lines = append(lines, s.Command)
		}
	}
	return lines
}
