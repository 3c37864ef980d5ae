package e2e

import (
	"encoding/json"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	coordinationv1 "k8s.io/api/coordination/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

const (
	metricLeading    = "leader_election_master_status"
	metricReconciles = "controller_runtime_reconcile_total"
)

// subject is an agent under test.
type subject struct {
	cluster *fleet.Cluster
	agent   *fleet.Agent
	// replica starts another like it.
	replica func() (*fleet.Agent, error)
}

// forBothAgents runs a test on the hub's agent, and on berlin's.
func forBothAgents(t *testing.T, test func(*scenario, subject)) {
	t.Run(fleet.HubAgent, func(t *testing.T) {
		s := newScenario(t)
		test(s, subject{s.Hub, s.HubAgent, func() (*fleet.Agent, error) { return s.StartHubAgent(s.Ctx) }})
	})
	t.Run(fleet.MemberAgent, func(t *testing.T) {
		s := newScenario(t)
		m := s.Member(berlin)
		test(s, subject{m.Cluster, m.Agent, func() (*fleet.Agent, error) { return s.StartMemberAgent(s.Ctx, m) }})
	})
}

func TestAgentsServeProbesAndMetricsAndLogJSON(t *testing.T) {
	forBothAgents(t, func(s *scenario, it subject) {
		reconciles, err := s.metric(it.agent, metricReconciles)()
		s.Expect(err).NotTo(HaveOccurred())
		s.expectDelivery("observed")

		s.Expect(it.agent.Probe(s.Ctx, "/healthz")).To(Succeed())
		s.Expect(it.agent.Probe(s.Ctx, "/readyz")).To(Succeed())
		s.Eventually(s.metric(it.agent, metricReconciles)).Should(BeNumerically(">", reconciles))
		s.Expect(it.agent.Metrics(s.Ctx)).To(HaveKey(HavePrefix("nave_")))

		log := it.agent.Log()
		s.Expect(log).To(ContainSubstring("observed"))
		for line := range strings.Lines(log[:strings.LastIndexByte(log, '\n')+1]) {
			var entry struct{ Level string }
			s.Expect(json.Unmarshal([]byte(line), &entry)).To(Succeed(), line)
			s.Expect(entry.Level).NotTo(BeEmpty(), line)
		}
	})
}

func TestAgentsHandOverLeadership(t *testing.T) {
	forBothAgents(t, func(s *scenario, it subject) {
		s.Eventually(s.metric(it.agent, metricLeading)).Should(Equal(1.0))
		standby, err := it.replica()
		s.Expect(err).NotTo(HaveOccurred())
		s.T.Cleanup(func() {
			// The fleet's own agent leads again.
			s.Expect(standby.Stop()).To(Succeed())
			s.Expect(it.agent.Restart(s.Ctx)).To(Succeed())
			s.Eventually(s.metric(it.agent, metricLeading)).Should(Equal(1.0))
		})

		s.T.Log("A standby is ready, so that a rolling update can go on, and does nothing.")
		s.Expect(standby.WaitReady(s.Ctx)).To(Succeed())
		s.expectDelivery("before-handover")
		s.Expect(s.metric(standby, metricLeading)()).To(BeZero())
		s.Expect(s.metric(standby, metricReconciles)()).To(BeZero())

		s.T.Log("The leader exits cleanly, and gives up its lease rather than let it expire.")
		holders := s.leaseHolders(it.cluster)
		s.Expect(holders).To(HaveLen(1))
		s.Expect(it.agent.Stop()).To(Succeed())
		s.Expect(s.leaseHolders(it.cluster)).NotTo(ContainElement(holders[0]))

		s.T.Log("The standby takes over.")
		s.Eventually(s.metric(standby, metricLeading)).Should(Equal(1.0))
		s.expectDelivery("after-handover")
	})
}

// expectDelivery has a new placement go to berlin, and be removed again.
func (s *scenario) expectDelivery(name string) {
	s.T.Helper()
	object := configMap("default", name)
	placement := s.createPlacement(build.ClusterPlacement(name).OnClusters(berlin).Manifests(build.From(object)))
	s.waitReady(placement, berlin)
	s.Expect(harness.Read(s.on(berlin), object)()).To(HaveField("UID", Not(BeEmpty())))
	s.remove(placement)
	s.on(berlin).WaitGone(object)
}

// metric returns a function that sums the series of an agent's counter or gauge.
func (s *scenario) metric(agent *fleet.Agent, name string) func() (float64, error) {
	return func() (float64, error) {
		families, err := agent.Metrics(s.Ctx)
		return harness.MetricSum(families[name], ""), err
	}
}

func (s *scenario) leaseHolders(cluster *fleet.Cluster) []string {
	s.T.Helper()
	var leases coordinationv1.LeaseList
	s.Expect(cluster.Client.List(s.Ctx, &leases, client.InNamespace(fleet.Namespace))).To(Succeed())
	var holders []string
	for _, lease := range leases.Items {
		if holder := lease.Spec.HolderIdentity; holder != nil && *holder != "" {
			holders = append(holders, *holder)
		}
	}
	return holders
}
