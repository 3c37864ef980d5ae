package plan

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
)

// haltedByFirst returns a world whose second revision has halted, since it is degraded on the first cluster.
func haltedByFirst(t *testing.T, spec string, stages ...string) (*WithT, *world) {
	t.Helper()
	g, w := delivered(t, spec, good, stages...)
	w.edit(good)
	w.step()
	w.members[0].broken = true
	w.runFor(10)
	g.Expect(gate(w)).To(HavePrefix("Halted"))
	return g, w
}

func TestHaltLastsUntilADegradedClusterIsReady(t *testing.T) {
	for name, interrupt := range map[string]func(*world){"running": func(*world) {}, "restarted": (*world).restart} {
		g, w := haltedByFirst(t, "{maxUnavailable: 2, minReady: 5s}", clusters(4)...)
		first := w.members[0]
		first.broken = false
		first.content.behaviour = hangs
		interrupt(w)
		w.runFor(20)
		g.Expect(w.revisions()).To(Equal("2211"), name)
		g.Expect(gate(w)).To(Equal("Halted: revision 2-xxxxx failed on x0: it has not recovered yet"), name)

		first.content.behaviour = runs
		w.runFor(4)
		g.Expect(w.revisions()).To(Equal("2211"), name)
		w.runFor(3)
		g.Expect(w.revisions()).To(Equal("2222"), name)
	}
}

func TestHaltOutlastsAMomentOfHealthAfterTheDeadline(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 2, minReady: 5s, progressDeadline: 8s}", good, clusters(4)...)
	w.edit(good)
	w.step()
	w.members[0].silent = true
	w.members[1].silent = true
	w.runFor(9)
	g.Expect(gate(w)).To(HavePrefix("Halted"))
	w.members[0].silent = false
	w.members[1].silent = false
	w.runFor(2)
	g.Expect(gate(w)).To(HavePrefix("Halted"))
}

func TestHaltOutlastsAMoveToAClosedStage(t *testing.T) {
	const prodStage = "{name: prod, clusters: {labelSelector: {matchLabels: {stage: prod}}}}"
	g, w := haltedByFirst(t, "{stages: ["+canaryStage+"}, "+prodStage+"]}", "canary", "prod", "x")
	w.members[0].stage = "x"
	w.runFor(5)
	g.Expect(w.revisions()).To(Equal("211"))
	g.Expect(gate(w)).To(HavePrefix("Halted"))
}

func TestHaltOutlastsAChangeOfTheFailedClustersOverrides(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 2}", good, "x", "x", "x", "x", "x")
	w.editWithOverride(`{clusters: {labelSelector: {matchLabels: {stage: big}}}, patch: {data: {size: big}}}`)
	w.step()
	first := w.members[0]
	first.broken = true
	w.runFor(3)
	g.Expect(w.revisions()).To(Equal("22111"))

	first.stage = "big"
	w.step()
	g.Expect(w.result.Steps).To(ConsistOf(HaveField("Cluster", "x0")), "the change may be the fix")
	w.runFor(3)
	g.Expect(w.revisions()).To(Equal("22111"))
	first.broken = false
	w.runFor(5)
	g.Expect(w.revisions()).To(Equal("22222"))
}

func TestFailureDoesNotCountAgainstTheNextRevision(t *testing.T) {
	g, w := haltedByFirst(t, "{maxUnavailable: 1}", clusters(3)...)
	w.edit(good)
	// The hub agent stops just after its first write.
	w.pass(func() bool { return true })
	w.restart()
	w.step()
	g.Expect(w.revisions()).To(Equal("311"))
	g.Expect(gate(w)).To(Equal("none"))
}

func TestRolloutThatEndsWithAFailureComesToRest(t *testing.T) {
	g, w := delivered(t, "{maxFailures: 1, stages: ["+canaryStage+", minReachable: 0}]}", good, clusters(2)...)
	w.before = func(m *member, _ rollout.Step) { m.broken = m == w.members[1] }
	w.edit(good)
	for i := 0; i < 10 && (i == 0 || !w.last.Finished); i++ {
		w.runFor(1)
	}
	g.Expect(w.status.Stages).To(ContainElement(HaveField("Failed", BeEquivalentTo(1))))
	g.Expect(w.result.RecheckAt).NotTo(BeZero(), "the next pass changes the status, and a restart must not be that pass")
	w.runFor(1)
	g.Expect(w.status.Stages).To(HaveEach(HaveField("State", Not(Equal(v1alpha1.StageFailed)))))
	g.Expect(w.result.RecheckAt).To(BeZero())
}
