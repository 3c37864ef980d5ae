package plan

import (
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
)

// say sets one condition of a member's Work, at a time by the member's clock.
func say(m *member, conditionType string, status metav1.ConditionStatus, at time.Time, reason, message string) {
	meta.SetStatusCondition(&m.work.Status.Conditions, metav1.Condition{
		Type: conditionType, Status: status, ObservedGeneration: m.work.Generation, LastTransitionTime: metav1.NewTime(at), Reason: reason, Message: message,
	})
}

func TestConfirmedRestoreKeepsToTheBudget(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1}", good, clusters(4)...)
	for _, m := range w.members {
		const message = "revision 1-xxxxx is not newer than 5-yyyyy, which was applied here"
		say(m, workv1.WorkApplied, metav1.ConditionFalse, w.now, v1alpha1.ReasonHubRegressed, message)
		say(m, workv1.WorkProgressing, metav1.ConditionTrue, w.now, v1alpha1.ReasonHubRegressed, message)
	}
	w.step()
	g.Expect(w.last.Confirmation.Above).To(BeEquivalentTo(5))
	w.confirm()
	for range 4 {
		w.step()
	}
	g.Expect(w.revisions()).To(Equal("6111"), "no member has reported since")
}

func TestMomentOfSilenceDuringALongWaitIsNoFailure(t *testing.T) {
	g, w := delivered(t, "{onFailure: Rollback, stages: ["+canaryStage+", soak: 24h}]}", good, "canary", "x")
	w.edit(good)
	w.run()
	w.now = w.now.Add(20 * time.Hour)
	w.run()
	w.members[0].silent = true
	w.step()
	g.Expect(w.history.Current().Automatic).To(BeFalse(), w.history.Current().Cause)
}

func TestRollbackDoesNotWaitAtAStageThatTheBadRevisionPassed(t *testing.T) {
	for _, gated := range []string{"soak: 24h", "approval: true"} {
		t.Run(gated, func(t *testing.T) {
			g, w := delivered(t, "{onFailure: Rollback, stages: ["+canaryStage+", "+gated+"}]}", good, "canary", "x")
			w.edit(good)
			w.approve("canary")
			w.before = func(m *member, _ rollout.Step) { m.broken = m == w.members[1] }
			w.run()
			if len(w.history) == 2 {
				w.now = w.now.Add(25 * time.Hour)
				w.run()
			}
			g.Expect(w.history.Current().Automatic).To(BeTrue())
			g.Expect(w.revisions()).To(Equal("33"), gate(w))
		})
	}
}

func TestRollbackIsNotHeldUpByTheCanaryThatWasCutOff(t *testing.T) {
	g, w := delivered(t, "{onFailure: Rollback, maxUnavailable: 1, stages: ["+canaryStage+"}]}", good, "canary", "x", "x")
	w.edit(good)
	w.step()
	w.report(w.members...)
	w.step()
	g.Expect(w.revisions()).To(Equal("221"))
	w.members[0].silent, w.members[1].broken = true, true
	w.run()
	w.now = w.now.Add(24 * time.Hour)
	w.run()
	g.Expect(w.history.Current().Automatic).To(BeTrue())
	g.Expect(w.revisions()).To(Equal("233"), gate(w))
}

func TestMemberClockASecondAheadFailsNothing(t *testing.T) {
	g, w := delivered(t, "{onFailure: Rollback, stages: ["+canaryStage+", soak: 24h}]}", good, "canary", "x")
	w.edit(good)
	w.run()
	w.now = w.now.Add(time.Hour)
	say(w.members[0], workv1.WorkProgressing, metav1.ConditionTrue, w.now.Add(time.Second), "Progressing", "scaling up")
	w.step()
	g.Expect(w.history.Current().Automatic).To(BeFalse(), w.history.Current().Cause)
}

func TestMemberClockASecondAheadStillWaitsOutMinReady(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1, minReady: 1m}", good, clusters(2)...)
	w.edit(good)
	w.step()
	w.report(w.members[0])
	say(w.members[0], workv1.WorkProgressing, metav1.ConditionTrue, w.now, "Progressing", "")
	w.step()
	w.now = w.now.Add(2 * time.Minute)
	say(w.members[0], workv1.WorkProgressing, metav1.ConditionFalse, w.now.Add(time.Second), "Healthy", "")
	w.step()
	g.Expect(w.revisions()).To(Equal("21"))
}

func TestUnconfirmedRevisionIsNotWrittenAsAStagesOwn(t *testing.T) {
	g, w := delivered(t, "{stages: ["+canaryStage+", soak: 1h}]}", content{objects: 30}, "x")
	whole := w.target()
	w.members[0].silent = true
	w.edit(content{objects: 2})
	w.join("x")
	w.run()
	g.Expect(w.last.Confirmation).NotTo(BeNil())
	// The mistake is undone, and nobody has confirmed it.
	w.join("canary")
	w.issue(whole, revision.Revision{})
	w.run()
	w.members[0].silent = false
	w.run()
	g.Expect(w.members[0].content.objects).To(Equal(30), w.revisions())
}

func TestEmptiedClusterDoesNotGetTheOldRevisionBack(t *testing.T) {
	g, w := delivered(t, "{maxRemovals: 100%, stages: ["+canaryStage+", soak: 24h, window: {schedule: '0 13 * * *', duration: 1h}}]}", good, "canary", "x")
	w.edit(content{})
	w.run()
	w.run()
	g.Expect(w.revisions()).To(Equal("-1"))
	w.now = w.now.Add(2 * time.Hour)
	w.run()
	g.Expect(w.revisions()).To(Equal("-1"), "the window has closed during the soak")
}

func TestEmptyingKeepsToTheBudget(t *testing.T) {
	g, w := delivered(t, "{maxRemovals: 100%, maxUnavailable: 1}", good, clusters(4)...)
	w.edit(content{})
	for range 4 {
		w.step()
	}
	g.Expect(w.revisions()).To(Equal("-111"), "no member has finished removing")
}

func TestOrderedRollbackIsNotRolledBack(t *testing.T) {
	g, w := delivered(t, "{onFailure: Rollback, maxUnavailable: 1}", good, clusters(3)...)
	first := w.target()
	w.edit(good)
	w.run()
	// Revision 2 does harm later, and the operator goes back. One cluster is slow to recover.
	w.members[2].broken = true
	w.run()
	w.issue(first, revision.Revision{Rollback: true})
	w.run()
	g.Expect(w.target()).To(Equal(first), w.history.Current().Cause)
}

func TestSilentClusterKeepsItsSlotAcrossEdits(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1}", good, clusters(4)...)
	for range 4 {
		w.edit(good)
		w.step()
		for i, m := range w.members {
			m.silent = w.revisions()[i] != '1'
		}
		w.now = w.now.Add(2 * time.Minute)
		w.step()
	}
	g.Expect(strings.Count(w.revisions(), "1")).To(Equal(3), w.revisions())
}

func TestClusterLongSilentDoesNotHaltAfterStatusIsLost(t *testing.T) {
	g, w := delivered(t, "{}", good, clusters(3)...)
	w.edit(good)
	w.run()
	w.members[0].silent, w.now = true, w.now.Add(24*time.Hour)
	w.run()
	g.Expect(w.last.Finished).To(BeTrue())
	w.status = v1alpha1.PlacementStatus{}
	w.restart()
	w.run()
	w.now = w.now.Add(time.Hour)
	w.run()
	g.Expect(w.last.Finished).To(BeTrue(), "gate %s, overdue %v", gate(w), w.last.Overdue["x0"])
}

func TestCanaryWhoseStageCannotBeToldHoldsUpTheRest(t *testing.T) {
	g, w := delivered(t, `{stages: [{name: canary, clusters: {cel: "cluster.labels['stage'] == 'canary' && cluster.claims['ring'] == '0'"}}]}`, good, "canary", "x")
	w.edit(bad)
	w.run()
	g.Expect(w.last.Waiting).To(HaveKey("canary0"))
	g.Expect(w.last.Waiting).NotTo(HaveKey("x1"))
	g.Expect(w.revisions()).To(Equal("11"))
}

// flap has a member gain or lose its health each minute.
func (w *world) flap(m *member, minutes int) {
	for range minutes {
		w.now = w.now.Add(time.Minute)
		say(m, workv1.WorkProgressing, []metav1.ConditionStatus{metav1.ConditionTrue, metav1.ConditionFalse}[w.now.Minute()%2], w.now, "Progressing", "")
		w.step()
	}
}

func TestClusterThatIsNeverHealthyForMinReadyFailsAtTheDeadline(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1, minReady: 2m}", good, clusters(2)...)
	w.edit(good)
	w.step()
	w.report(w.members[0])
	w.flap(w.members[0], 12)
	g.Expect(w.last.Gate).ToNot(HaveOccurred(), "it may yet become healthy at the deadline, and stay so")
	w.flap(w.members[0], 2)
	const halted = "Halted: revision 2-xxxxx failed on x0: has not stayed healthy for minReady, 2m0s, within the progress deadline of 10m0s"
	g.Expect(gate(w)).To(Equal(halted))

	// A status of format 1 or 2 names the cluster only among its problems.
	w.status.Rollout.Overdue = nil
	w.restart()
	for range 24 * 60 {
		w.flap(w.members[0], 1)
		g.Expect(gate(w)).To(Equal(halted))
	}
	g.Expect(w.revisions()).To(Equal("21"), "after a restart and a day of crash loops")

	w.report(w.members[0])
	w.step()
	w.now = w.now.Add(3 * time.Minute)
	w.step()
	g.Expect(w.revisions()).To(Equal("22"), "it has recovered")
}

func TestClusterThatWasReadyHasTheWholeDeadlineAgain(t *testing.T) {
	g, w := delivered(t, "{minReady: 2m, onFailure: Rollback, stages: ["+canaryStage+", soak: 24h}]}", good, "canary", "x")
	w.edit(good)
	w.run()
	w.now = w.now.Add(time.Hour)
	w.run()
	w.flap(w.members[0], 10)
	g.Expect(w.history).To(HaveLen(2))
	w.flap(w.members[0], 5)
	g.Expect(w.history.Current().Cause).To(ContainSubstring("has not stayed healthy"))
}
