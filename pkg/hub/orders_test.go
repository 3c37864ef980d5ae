package hub_test

import (
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

// firstVersion returns a function that waits for the named object to match, and gives the
// resource version at which it first did so after this call.
func (s *scene) firstVersion(list client.ObjectList, name string, matcher OmegaMatcher) func() string {
	changes, err := s.Client.Watch(s.t.Context(), list, client.MatchingFields{"metadata.name": name})
	s.Expect(err).To(Succeed())
	return func() string {
		s.t.Helper()
		defer changes.Stop()
		var event watch.Event
		s.Eventually(changes.ResultChan()).Should(Receive(&event, And(HaveField("Type", watch.Modified), HaveField("Object", matcher))))
		return event.Object.(client.Object).GetResourceVersion()
	}
}

func TestStatusShowsAnOrderBeforeItIsAnswered(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	const gated = "rollout: {stages: [{name: prod, clusters: {labelSelector: {}}, approval: true}]}"
	s.place(colored("red"), everywhere, gated)
	// One etcd numbers the changes of both kinds.
	expectFirst := func(name string, spec v1alpha1.OrderSpec, effect OmegaMatcher) {
		t.Helper()
		order := s.newOrder(spec)
		order.Name = s.name + "-" + name
		shown := s.firstVersion(&v1alpha1.ClusterPlacementList{}, s.name, effect)
		answered := s.firstVersion(&v1alpha1.PlacementOrderList{}, order.Name, HaveField("Status.State", v1alpha1.OrderDone))
		s.Expect(s.Client.Create(t.Context(), order)).To(Succeed())
		s.Expect(resourceversion.CompareResourceVersion(shown(), answered())).To(Equal(-1), name)
	}

	s.expectCondition(v1alpha1.ConditionReady, "False AwaitingApproval")
	expectFirst("approve", v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Revision: s.revision(1), Stage: "prod"},
		HaveField("Status.Stages", ContainElement(HaveField("State", v1alpha1.StageUpdating))))
	s.settle()
	expectFirst("restart", v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart}, HaveField("Status.Revision", HavePrefix("2-")))
	s.expectCondition(v1alpha1.ConditionReady, "False AwaitingApproval")
	s.place(colored("red"), "clusters: {names: [nowhere]}", gated)
	expectFirst("confirm", v1alpha1.OrderSpec{Action: v1alpha1.ActionConfirm, Token: s.token()}, HaveField("Status.Confirmation", BeNil()))
	s.Eventually(s.holders).Should(BeEmpty())
}

func TestAnOrderDoesNotOutliveAPlacementThatNoShardHeld(t *testing.T) {
	s := newScene(t)
	s.apply("{apiVersion: nave.dev/v1alpha1, kind: ClusterPlacement, metadata: {name: NAME, labels: {nave.dev/shard: absent}}, spec: {" + oneObject + ", " + everywhere + "}}")
	s.Eventually(s.placement).Should(HaveField("Status.Shard", v1alpha1.ShardNone))
	order := s.newOrder(v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart})
	s.Expect(s.Client.Create(t.Context(), order)).To(Succeed())
	// Orders are screened in turn, so the first has been left to the placement by now.
	s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionPause}, "Active")
	s.deletePlacement(v1alpha1.DeletionDelete)
	s.Eventually(func() (string, error) {
		err := s.Client.Get(t.Context(), client.ObjectKey{Namespace: fleet.Namespace, Name: order.Name}, order)
		return order.Status.Message, err
	}).Should(HavePrefix("there is no ClusterPlacement"))
}
