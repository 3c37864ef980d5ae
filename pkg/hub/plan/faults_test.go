package plan

import (
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func stalled(w *world) string {
	if c := meta.FindStatusCondition(w.status.Conditions, v1alpha1.ConditionStalled); c != nil {
		return c.Reason + ": " + c.Message
	}
	return "none"
}

// runFor lets the members report and the hub pass once a second.
func (w *world) runFor(seconds int) {
	for range seconds {
		w.now = w.now.Add(time.Second)
		w.report(w.members...)
		w.step()
	}
}

// haltedByFlapping returns a world whose first clusters have flapped until the second revision halted.
func haltedByFlapping(t *testing.T, spec string, flapping, of int) (*WithT, *world) {
	t.Helper()
	g, w := delivered(t, "{minReady: 5s, progressDeadline: 8s, "+spec+"}", good, clusters(of)...)
	w.edit(good)
	w.before = func(m *member, _ rollout.Step) { m.flapping = true }
	w.runFor(60)
	g.Expect(gate(w)).To(HavePrefix("Halted"))
	g.Expect(w.status.Rollout.Overdue).To(HaveLen(flapping))
	return g, w
}

func TestClusterWhoseWorkCannotBeWrittenIsPassedOver(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1}", good, clusters(5)...)
	w.members[0].refused, w.members[1].refused = true, true
	w.edit(good)
	w.run()
	g.Expect(w.revisions()).To(Equal("11222"))
	g.Expect(w.status.Problems).To(ConsistOf(
		v1alpha1.Problem{Cluster: "x0", Reason: v1alpha1.ReasonWriteFailed, Message: "denied"},
		v1alpha1.Problem{Cluster: "x1", Reason: v1alpha1.ReasonWriteFailed, Message: "denied"},
	))
	w.members[1].refused = false
	w.runFor(3)
	g.Expect(w.revisions()).To(Equal("12222"), "each is tried in turn")
}

func TestRetryOfARefusedWriteNeedsASlot(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1}", good, clusters(3)...)
	w.members[0].refused = true
	w.edit(good)
	w.step()
	w.step()
	w.members[0].refused = false
	w.step()
	g.Expect(w.revisions()).To(Equal("121"))
}

func TestStageWaitsBrieflyForARefusedWrite(t *testing.T) {
	g, w := delivered(t, "{stages: ["+canaryStage+"}]}", good, "canary", "canary", "x")
	w.members[0].refused = true
	w.edit(good)
	w.runFor(29)
	g.Expect(w.revisions()).To(Equal("121"))
	w.runFor(5)
	g.Expect(w.revisions()).To(Equal("122"))
}

func TestRollbackPassesOverAFailedClusterThatCannotBeWritten(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1, maxFailures: 1}", good, clusters(3)...)
	w.edit(good)
	w.run()
	w.edit(good)
	w.members[2].broken = true
	w.before = func(m *member, _ rollout.Step) { m.refused = m == w.members[2] }
	w.members[0].silent = true
	w.run()
	w.members[0].silent = false
	w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRollback, Revision: "1-xxxxx"})
	w.runFor(5)
	g.Expect(w.revisions()).To(Equal("443"))
}

func TestHaltOutlastsAStall(t *testing.T) {
	for name, stall := range map[string]func(*world, bool){
		"SourceInvalid":     func(w *world, on bool) { w.sourceBroken = on },
		"DependencyMissing": func(w *world, on bool) { w.specInvalid = on },
	} {
		g, w := haltedByFlapping(t, "maxUnavailable: 3", 3, 9)
		before := w.revisions()
		stall(w, true)
		w.runFor(3)
		g.Expect(stalled(w)).To(HavePrefix(name))
		w.restart()
		w.runFor(3)
		stall(w, false)
		for range 30 {
			w.runFor(1)
			g.Expect(stalled(w)).To(HavePrefix("Halted"), name)
		}
		g.Expect(w.revisions()).To(Equal(before), name)
	}
}

func TestHaltByMoreClustersThanTheStatusListsOutlastsARestart(t *testing.T) {
	g, w := haltedByFlapping(t, "maxUnavailable: 7, maxFailures: 20", 21, 40)
	g.Expect(w.status.Problems).To(HaveLen(20))
	status := w.status
	w.restart()
	w.runFor(30)
	g.Expect(strings.Count(w.revisions(), "2")).To(Equal(21))
	g.Expect(w.status.Rollout).To(Equal(status.Rollout))
	g.Expect(Observe(w.snapshot(), Scope{})).To(WithTransform(func(states []ClusterState) (degraded int) {
		for _, state := range states {
			degraded += int(count(state.State == Degraded))
		}
		return degraded
	}, Equal(21)))
}

func TestRollbackOrderNeedsNoSource(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1}", good, clusters(3)...)
	first := w.target()
	w.edit(bad)
	w.run()
	w.sourceBroken = true
	g.Expect(w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRollback, Revision: "1-xxxxx"}).Message).To(Equal("made revision 3-xxxxx"))
	w.run()
	g.Expect(w.revisions()).To(Equal("333"))
	g.Expect(stalled(w)).To(Equal("SourceInvalid: it does not parse"))

	w.sourceBroken = false
	w.run()
	g.Expect(w.target()).To(Equal(first), "the source is as it was before the rollback, which therefore stands")
}

func TestAutomaticRollbackNeedsNoSource(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1, onFailure: Rollback}", good, clusters(3)...)
	w.edit(bad)
	w.step()
	w.sourceBroken = true
	w.run()
	g.Expect(w.revisions()).To(Equal("333"))
	w.sourceBroken = false
	w.run()
	g.Expect(stalled(w)).To(HavePrefix("RolledBack"))
}

func TestRevisionFinishesWithoutItsSource(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1, stages: ["+canaryStage+", approval: true}]}", good, "canary", "x", "x")
	w.edit(good)
	w.sourceBroken = true
	w.approve("canary")
	w.join("x")
	w.run()
	g.Expect(w.revisions()).To(Equal("2222"))
	g.Expect(w.status.Rollout.Stable).To(Equal("2-xxxxx"))
	g.Expect(stalled(w)).To(HavePrefix("SourceInvalid"))
}

func TestOlderRevisionDoesNotStandInForALostOne(t *testing.T) {
	g, w := delivered(t, "{}", good, clusters(2)...)
	w.edit(good)
	w.run()
	w.history, w.sourceBroken = w.history[:1], true
	w.join("x")
	w.run()
	g.Expect(w.revisions()).To(Equal("22-"))
	g.Expect(w.status.Revision).To(Equal("2-xxxxx"))
}

func TestRevisionThatCannotBeStoredStopsNothingElse(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1}", good, clusters(3)...)
	w.edit(good)
	w.compute = withSnapshot(func(s *Snapshot) {
		s.Revisions.StoreFailure = &works.Blocked{Reason: v1alpha1.ReasonRevisionUnavailable, Message: "over quota"}
	})
	w.edit(good)
	g.Expect(w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart}).State).To(BeEmpty(), "the order waits")
	w.run()
	g.Expect(w.revisions()).To(Equal("222"))
	g.Expect(stalled(w)).To(Equal("RevisionUnavailable: over quota"))
}

func TestOnlyTheHubsClockCounts(t *testing.T) {
	for _, skew := range []time.Duration{time.Minute, -30 * time.Second, 24 * time.Hour, -24 * time.Hour} {
		g, w := delivered(t, "{maxUnavailable: 1, minReady: 15s, progressDeadline: 30s, onFailure: Rollback}", good, clusters(2)...)
		w.members[0].skew, w.members[0].flapping = skew, true
		w.edit(good)
		w.step()
		// It is unhealthy for 20 seconds, and then healthy for good.
		w.report(w.members[0])
		w.step()
		w.now = w.now.Add(20 * time.Second)
		w.members[0].flapping = false
		w.runFor(15)
		g.Expect(w.revisions()).To(Equal("21"), "with a skew of %s", skew)
		w.runFor(1)
		g.Expect(w.revisions()).To(Equal("22"), "with a skew of %s", skew)
	}
}

func TestRestartKeepsASoakUnderMinReady(t *testing.T) {
	g, w := delivered(t, "{minReady: 5s, stages: ["+canaryStage+", soak: 1h}]}", good, "canary", "x")
	w.edit(good)
	w.runFor(60)
	status := w.status
	g.Expect(status.Stages[0].State).To(Equal(v1alpha1.StageSoaking))
	w.restart()
	w.runFor(1)
	g.Expect(w.status).To(Equal(status))
}
