package plan

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
)

func TestEarlierFailureCountsNeitherAgainstARevisionNorForIt(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1, onFailure: Rollback}", good, clusters(3)...)
	w.members[0].broken = true
	w.run()
	for number := range 2 {
		w.edit(good)
		w.step()
		w.restore()
		w.run()
		g.Expect(w.revisions()).To(Equal(strings.Repeat(numbered(number + 2)[:1], 3)))
		g.Expect(w.status.Rollout.Stable).To(Equal(numbered(number + 2)))
	}

	g, w = delivered(t, "{stages: ["+canaryStage+"}]}", good, "canary", "x")
	w.members[0].broken = true
	w.run()
	w.ship(good)
	g.Expect(gate(w)).To(Equal("AwaitingClusters: stage canary has reached 0 of its 1 cluster, and needs 1; canary0 was failing before, and counts once it is healthy"))
	w.members[0].broken = false
	w.run()
	g.Expect(w.revisions()).To(Equal("22"))
}

func TestFailureOfTheFirstDeliveryIsTheClustersIfOthersAreHealthy(t *testing.T) {
	g, w := NewWithT(t), newWorld("{maxUnavailable: 1}", clusters(3)...)
	w.members[0].broken = true
	w.ship(good)
	w.ship(good)
	g.Expect(w.revisions()).To(Equal("222"))
}

func TestNewFailureOfAClusterThatWasFailingCounts(t *testing.T) {
	for name, fail := range map[string]func(*world, *member){
		"another object": func(w *world, m *member) {
			w.report(m)
			m.work.Status.Conditions = nil
			for _, condition := range []string{"Progressing", "Degraded"} {
				say(m, condition, "True", w.now, "Degraded", "Deployment web: unwell; Job migrate: failed")
			}
		},
		"after it recovered": func(w *world, m *member) {
			m.broken = false
			w.report(m)
			w.step()
			m.broken = true
			w.report(m)
		},
	} {
		g, w := delivered(t, "{maxUnavailable: 1, minReady: 1m}", good, clusters(3)...)
		w.members[0].broken = true
		w.run()
		w.edit(good)
		w.step()
		fail(w, w.members[0])
		w.step()
		g.Expect(gate(w)).To(HavePrefix("Halted"), name)
	}
}

func TestBadRevisionsInARowTakeDownNoMoreClusters(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1}", good, clusters(4)...)
	for range 3 {
		w.ship(bad)
	}
	g.Expect(w.revisions()).To(Equal("4111"))
}

func TestFrozenClusterKeepsItsWorksAndBlocksNothing(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1}", good, clusters(3)...)
	w.members[0].frozen = true
	w.join("x").frozen = true
	w.compute = withSnapshot(func(s *Snapshot) {
		s.Placement.GetSpec().Clusters.Tolerations = []v1alpha1.Toleration{{Operator: v1alpha1.TolerationExists}}
	})
	w.ship(good)
	g.Expect(w.revisions()).To(Equal("122-"))
	g.Expect(w.result.StateOf("x0")).To(And(HaveField("State", Paused), HaveField("Reason", v1alpha1.ReasonFrozen)))
	w.members[0].selected = false
	w.run()
	g.Expect(w.revisions()).To(Equal("122-"))
	w.members[0].frozen = false
	w.members[3].frozen = false
	w.run()
	g.Expect(w.revisions()).To(Equal("-222"))
}

func TestHeldClusterIsNotUpdatedAndHoldsUpNoOther(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1, stages: ["+stageSpec("x", "")+", "+stageSpec("prod", "approval: true")+"]}", good, "x", "x", "x", "prod")
	w.before = func(m *member, _ rollout.Step) { m.held = m == w.members[0] }
	w.ship(good)
	g.Expect(w.revisions()).To(Equal("2221"))
	g.Expect(w.status.Clusters).To(Equal(v1alpha1.ClusterCounts{Selected: 4, Updated: 2, Applied: 2, Healthy: 2, Held: 1}))
	g.Expect(w.result.StateOf("x0")).To(And(HaveField("State", Held), HaveField("Message", ContainSubstring("INC-123"))))

	w.members[0].held = false
	w.members[0].content.behaviour = hangs
	w.runFor(5)
	g.Expect(w.status.Rollout.Failed).To(BeEmpty(), "its deadline counts from the end of the hold")
}

func TestRetry(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 2}", good, clusters(3)...)
	w.ship(bad)
	retry := func(cluster string) string {
		return w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRetry, Cluster: cluster}).Message
	}
	g.Expect(retry("x2")).To(Equal("nothing has failed on x2"))
	w.members[1].frozen = true
	g.Expect(retry("")).To(Equal("what has failed is tried again on x0, but x1 is frozen until its taint nave.dev/frozen is removed"))
	g.Expect(w.result.Retries).To(ConsistOf(HaveField("Works", ConsistOf(HaveField("Cluster", "x0")))))
}
