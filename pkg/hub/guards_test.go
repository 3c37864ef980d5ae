package hub_test

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

func TestPagedDecisionThatNamesOthersWaitsForConfirmation(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b", "c", "d", "e", "f", "g", "h")
	s.writeDecisions(s.ID, "edge", 1, s.ID+"-a", s.ID+"-b")
	s.writeDecisions(s.ID, "edge", 2, s.ID+"-c", s.ID+"-d")
	s.place(oneObject, "clusters: {decisionsFrom: {namespace: $ID, placement: edge}}")
	s.reportUntilReady()
	s.writeDecisions(s.ID, "edge", 1, s.ID+"-e", s.ID+"-f")
	s.writeDecisions(s.ID, "edge", 2, s.ID+"-g", s.ID+"-h")
	s.Consistently(s.clustersWithWorks, 13*time.Second, 500*time.Millisecond).Should(ContainElements("a", "b", "c", "d"))
	s.waitCondition(v1alpha1.ConditionStalled, "True AwaitingConfirmation")
}

func TestOlderPlacementRestoredOverNewerWorksDowngradesNothing(t *testing.T) {
	s := newIsolatedScenario(t)
	s.addClusters("a")
	s.place(colored("red"), everywhere)
	s.reportUntilReady()
	s.place(colored("blue"), everywhere)
	second := s.waitRevision(2)
	s.reportUntilReady()

	// The placement and its revisions come back as they were at revision 1. The Works are newer.
	s.Expect(s.agent.Stop()).To(Succeed())
	placement, err := s.placement()
	s.Expect(err).To(Succeed())
	s.RemoveFinalizers(placement)
	s.Delete(ownPlacement)
	for _, secret := range s.revisionSecrets() {
		if secret.Labels[v1alpha1.LabelRevision] == second {
			s.Delete(&secret)
		}
	}
	s.place(colored("red"), everywhere)
	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	s.WaitPlacement(ownPlacement, HaveField("Conditions", Not(BeEmpty())))
	s.Consistently(s.field("a", "ConfigMap settings", "data", "color"), 2*time.Second, 200*time.Millisecond).Should(Equal("blue"))
	s.waitCondition(v1alpha1.ConditionStalled, "True AwaitingConfirmation: the hub may have been restored")

	// With the newer source back, there is nothing to confirm.
	before := s.generations()
	s.place(colored("blue"), everywhere)
	third := s.waitRevision(3)
	s.Eventually(s.works).Should(HaveEach(HaveField("Labels", HaveKeyWithValue(v1alpha1.LabelRevision, third))))
	s.Expect(s.generations()).To(Equal(before))
}

func TestAbandonIsRejectedAfterAClustersCapacityChanges(t *testing.T) {
	s := newIsolatedScenario(t)
	s.addClusters("a")
	s.place(oneObject, everywhere)
	s.reportUntilReady()
	s.PatchStatus(s.cluster("a"), `{"status": {"allocatable": {"cpu": "3"}}}`)
	order := s.order(build.Order(v1alpha1.ActionAbandon).Cluster(s.ID+"-a"), s.ID+"-a")
	s.Expect(order.Status.State).To(Equal(v1alpha1.OrderRejected), order.Status.Message)
}

func TestWorksOutliveAPlacementThatIsMissing(t *testing.T) {
	s := newIsolatedScenario(t)
	s.addClusters("a")
	s.place(oneObject, everywhere)
	s.reportUntilReady()
	before := s.generations()
	s.Expect(s.agent.Stop()).To(Succeed())
	s.RemoveFinalizers(ownPlacement)
	s.Delete(ownPlacement)
	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	// The order makes the agent reconcile the missing placement.
	s.order(build.Order(v1alpha1.ActionRestart), "Rejected")
	s.Apply(build.ClusterPlacement("$ID-other", oneObject, everywhere))
	s.of("$ID-other").waitObjects("a", "ConfigMap settings")
	s.Expect(s.generations()).To(Equal(before))

	s.place(oneObject, everywhere)
	s.waitCondition(v1alpha1.ConditionReady, "True")
	s.Expect(s.generations()).To(Equal(before))
}

func TestAChangeWithoutARevisionObeysPausesAndTheBudget(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a color=red", "b color=red")
	s.place(oneObject, everywhere, `overrides: [{patch: {data: {color: "$(cluster.labels.color)"}}}]`, "rollout: {maxUnavailable: 1}")
	s.reportUntilReady()
	before := s.generations()
	pause := s.order(build.Order(v1alpha1.ActionPause), "Active")
	for _, cluster := range []string{"a", "b"} {
		s.Patch(s.cluster(cluster), `{"metadata": {"labels": {"color": "blue"}}}`)
	}
	s.waitCondition(v1alpha1.ConditionReady, "False Paused: healthy on 0 of 2")
	s.Expect(s.generations()).To(Equal(before))

	s.Delete(pause)
	s.waitCounts(v1alpha1.ClusterCounts{Selected: 2, Updated: 1})
	s.waitColor("b", "red")
	s.report("a", "")
	s.waitColor("b", "blue")
	s.waitRevision(1)
}
