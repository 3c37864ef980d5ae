package hub_test

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestPagedDecisionThatNamesOthersWaitsForConfirmation(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b", "c", "d", "e", "f", "g", "h")
	s.decide(s.name, "edge", 1, s.name+"-a", s.name+"-b")
	s.decide(s.name, "edge", 2, s.name+"-c", s.name+"-d")
	s.place(oneObject, "clusters: {decisionsFrom: {namespace: NAME, placement: edge}}")
	s.settle()
	s.decide(s.name, "edge", 1, s.name+"-e", s.name+"-f")
	s.decide(s.name, "edge", 2, s.name+"-g", s.name+"-h")
	s.Consistently(s.holders, 13*time.Second, 500*time.Millisecond).Should(ContainElements("a", "b", "c", "d"))
	s.expectCondition(v1alpha1.ConditionStalled, "True AwaitingConfirmation")
}

func TestOlderPlacementRestoredOverNewerWorksDowngradesNothing(t *testing.T) {
	s := newSceneAlone(t)
	s.addClusters("a")
	s.place(colored("red"), everywhere)
	s.settle()
	s.place(colored("blue"), everywhere)
	second := s.revision(2)
	s.settle()

	// The placement and its revisions come back as they were at revision 1. The Works are newer.
	s.Expect(s.agent.Stop()).To(Succeed())
	placement, err := s.placement()
	s.Expect(err).To(Succeed())
	s.patch(placement, `{"metadata": {"finalizers": null}}`)
	s.delete(placementYAML("NAME"))
	for _, secret := range s.revisionSecrets() {
		if secret.Labels[v1alpha1.LabelRevision] == second {
			s.Expect(s.Client.Delete(t.Context(), &secret)).To(Succeed())
		}
	}
	s.place(colored("red"), everywhere)
	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	s.Eventually(s.status).Should(HaveField("Conditions", Not(BeEmpty())))
	s.Consistently(s.field("a", "ConfigMap settings", "data", "color"), 2*time.Second, 200*time.Millisecond).Should(Equal("blue"))
	s.expectCondition(v1alpha1.ConditionStalled, "True AwaitingConfirmation: the hub may have been restored")

	// With the newer source back, there is nothing to confirm.
	before := s.generations()
	s.place(colored("blue"), everywhere)
	third := s.revision(3)
	s.Eventually(s.works).Should(HaveEach(HaveField("Labels", HaveKeyWithValue(v1alpha1.LabelRevision, third))))
	s.Expect(s.generations()).To(Equal(before))
}

func TestAbandonIsRejectedAfterAClustersCapacityChanges(t *testing.T) {
	s := newSceneAlone(t)
	s.addClusters("a")
	s.place(oneObject, everywhere)
	s.settle()
	s.Expect(s.Client.Status().Patch(t.Context(), s.cluster("a"),
		client.RawPatch("application/merge-patch+json", []byte(`{"status": {"allocatable": {"cpu": "3"}}}`)))).To(Succeed())
	order := s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionAbandon, Cluster: s.name + "-a"}, s.name+"-a")
	s.Expect(order.Status.State).To(Equal(v1alpha1.OrderRejected), order.Status.Message)
}

func TestWorksOutliveAPlacementThatIsMissing(t *testing.T) {
	s := newSceneAlone(t)
	s.addClusters("a")
	s.place(oneObject, everywhere)
	s.settle()
	before := s.generations()
	s.Expect(s.agent.Stop()).To(Succeed())
	s.patch(v1alpha1.NewPlacement("", s.name), `{"metadata": {"finalizers": null}}`)
	s.delete(placementYAML("NAME"))
	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	// An order has the agent look for the placement.
	s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart}, "Rejected")
	s.apply(placementYAML("NAME-other", oneObject, everywhere))
	s.of("NAME-other").expectObjects("a", "ConfigMap settings")
	s.Expect(s.generations()).To(Equal(before))

	s.place(oneObject, everywhere)
	s.expectCondition(v1alpha1.ConditionReady, "True")
	s.Expect(s.generations()).To(Equal(before))
}

func TestAChangeWithoutARevisionObeysPausesAndTheBudget(t *testing.T) {
	s := newScene(t)
	s.addClusters("a color=red", "b color=red")
	s.place(oneObject, everywhere, `overrides: [{patch: {data: {color: "$(cluster.labels.color)"}}}]`, "rollout: {maxUnavailable: 1}")
	s.settle()
	before := s.generations()
	pause := s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionPause}, "Active")
	for _, cluster := range []string{"a", "b"} {
		s.patch(s.cluster(cluster), `{"metadata": {"labels": {"color": "blue"}}}`)
	}
	s.expectCondition(v1alpha1.ConditionReady, "False Paused: healthy on 0 of 2")
	s.Expect(s.generations()).To(Equal(before))

	s.Expect(s.Client.Delete(t.Context(), pause)).To(Succeed())
	s.expectCounts(v1alpha1.ClusterCounts{Selected: 2, Updated: 1})
	s.expectColor("b", "red")
	s.report("a", "")
	s.expectColor("b", "blue")
	s.revision(1)
}
