package hub_test

import (
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

// watchFirstMatch returns a function that waits for the named object to match, and gives the
// resource version at which it first did so after this call.
func (s *scenario) watchFirstMatch(list client.ObjectList, name string, matcher OmegaMatcher) func() string {
	changes, err := s.Client.Watch(s.Ctx, list, client.MatchingFields{"metadata.name": name})
	s.Expect(err).To(Succeed())
	return func() string {
		s.T.Helper()
		defer changes.Stop()
		var event watch.Event
		s.Eventually(changes.ResultChan()).Should(Receive(&event, And(HaveField("Type", watch.Modified), HaveField("Object", matcher))))
		return event.Object.(client.Object).GetResourceVersion()
	}
}

func TestStatusShowsAnOrderBeforeItIsAnswered(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	const gated = "rollout: {stages: [{name: prod, clusters: {labelSelector: {}}, approval: true}]}"
	s.place(colored("red"), everywhere, gated)
	// One etcd numbers the changes of both kinds.
	expectFirst := func(name string, builder build.OrderBuilder, effect OmegaMatcher) {
		t.Helper()
		order := builder.For(s.ID).Named(fleet.Namespace, s.ID+"-"+name).Obj()
		shown := s.watchFirstMatch(&v1alpha1.ClusterPlacementList{}, s.ID, effect)
		answered := s.watchFirstMatch(&v1alpha1.PlacementOrderList{}, order.Name, HaveField("Status.State", v1alpha1.OrderDone))
		s.Create(order)
		s.Expect(resourceversion.CompareResourceVersion(shown(), answered())).To(Equal(-1), name)
	}

	s.waitCondition(v1alpha1.ConditionReady, "False AwaitingApproval")
	expectFirst("approve", build.Order(v1alpha1.ActionApprove).Revision(s.waitRevision(1)).Stage("prod"),
		HaveField("Status.Stages", ContainElement(HaveField("State", v1alpha1.StageUpdating))))
	s.reportUntilReady()
	expectFirst("restart", build.Order(v1alpha1.ActionRestart), HaveField("Status.Revision", HavePrefix("2-")))
	s.waitCondition(v1alpha1.ConditionReady, "False AwaitingApproval")
	s.place(colored("red"), "clusters: {names: [nowhere]}", gated)
	expectFirst("confirm", build.Order(v1alpha1.ActionConfirm).Token(s.waitToken()), HaveField("Status.Confirmation", BeNil()))
	s.Eventually(s.clustersWithWorks).Should(BeEmpty())
}

func TestAnOrderIsRejectedOnceItsUnservedPlacementIsDeleted(t *testing.T) {
	s := newScenario(t)
	s.Apply(build.ClusterPlacement("$ID", oneObject, everywhere).Metadata("labels: {nave.dev/shard: absent}"))
	s.Eventually(s.placement).Should(HaveField("Status.Shard", v1alpha1.ShardNone))
	order := build.Order(v1alpha1.ActionRestart).For(s.ID).Obj()
	s.Create(order)
	// Orders are screened in turn, so the first has been queued for the placement's shard by now.
	s.order(build.Order(v1alpha1.ActionPause), "Active")
	s.deletePlacement(v1alpha1.DeletionDelete)
	s.WaitOrder(order, "Rejected: there is no ClusterPlacement")
}
