package plan

import (
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
)

const canaryStage = "{name: canary, clusters: {labelSelector: {matchLabels: {stage: canary}}}"

var (
	good = content{objects: 1}
	bad  = content{objects: 1, behaviour: crashes}
)

// delivered returns a world whose first revision is everywhere and healthy, an hour ago.
func delivered(t *testing.T, spec string, first content, stages ...string) (*WithT, *world) {
	t.Helper()
	g, w := NewWithT(t), newWorld("{}", stages...)
	w.edit(first)
	w.step()
	g.Expect(w.revisions()).NotTo(ContainSubstring("-"), "without stages, a first delivery goes everywhere at once")
	w.run()
	w.setSpec(spec)
	w.now = w.now.Add(time.Hour)
	return g, w
}

func clusters(n int) []string { return slices.Repeat([]string{"x"}, n) }

func gate(w *world) string {
	if w.last.Gate == nil {
		return "none"
	}
	return w.last.Gate.Reason + ": " + w.last.Gate.Message
}

func TestBudgetIsAQuarterRoundedUpAndSparesTheUnhealthy(t *testing.T) {
	g, w := delivered(t, "{}", good, clusters(6)...)
	w.members[5].broken = true
	w.report(w.members...)
	w.edit(good)
	w.step()
	g.Expect(w.revisions()).To(Equal("221112"))
	w.step()
	g.Expect(w.revisions()).To(Equal("221112"), "health at the old generation frees no slot")
}

func TestEditsInQuickSuccessionShareTheBudget(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1}", good, clusters(3)...)
	for range 3 {
		w.edit(good)
		w.step()
	}
	g.Expect(w.revisions()).To(Equal("411"))
}

func TestMinReadyHoldsTheSlot(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1, minReady: 30s}", good, clusters(2)...)
	w.edit(good)
	w.run()
	g.Expect(w.revisions()).To(Equal("21"))
	g.Expect(w.last.RecheckAt).To(BeTemporally("~", w.now.Add(30*time.Second), time.Second))
	w.now = w.last.RecheckAt
	w.run()
	g.Expect(w.revisions()).To(Equal("22"))
	g.Expect(w.last.Finished).To(BeFalse())
}

func TestFailurePolicies(t *testing.T) {
	for spec, want := range map[string]string{
		"{maxUnavailable: 1}":                      "2111",
		"{maxUnavailable: 1, maxFailures: 1}":      "2211",
		"{maxUnavailable: 1, maxFailures: 60%}":    "2221",
		"{maxUnavailable: 1, onFailure: Continue}": "2222",
		"{maxUnavailable: 1, onFailure: Rollback}": "3333",
	} {
		g, w := delivered(t, spec, good, clusters(4)...)
		w.edit(bad)
		w.run()
		g.Expect(w.revisions()).To(Equal(want), spec)
	}
}

func TestHaltNamesTheFaultAndClears(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1}", good, clusters(3)...)
	w.edit(good)
	w.step()
	w.members[0].broken = true
	w.run()
	g.Expect(gate(w)).To(Equal("Halted: revision 2-xxxxx failed on x0: Deployment web: unwell"))
	g.Expect(w.join("x")).NotTo(BeNil())
	w.run()
	g.Expect(w.revisions()).To(Equal("2111"), "a newcomer gets what has passed")
	w.members[0].broken = false
	w.run()
	g.Expect(w.revisions()).To(Equal("2222"))
}

func TestRollbackIsNotRolledBack(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1, onFailure: Rollback}", good, clusters(3)...)
	w.edit(good)
	w.step()
	w.members[0].broken = true
	w.run()
	w.run()
	g.Expect(w.history).To(HaveLen(3))
	g.Expect(w.history.Current().Cause).To(HavePrefix("rolled back to 1-xxxxx because revision 2-xxxxx failed on x0"))
}

func TestTroubleAfterARolloutRollsNothingBack(t *testing.T) {
	g, w := delivered(t, "{onFailure: Rollback}", good, clusters(2)...)
	w.edit(good)
	w.run()
	w.members[0].broken, w.members[1].silent, w.now = true, true, w.now.Add(time.Hour)
	w.run()
	g.Expect(w.history).To(HaveLen(2))
	g.Expect(gate(w)).To(Equal("none"))
}

func TestSilenceBeforeAndAfterAnUpdate(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1}", good, clusters(3)...)
	w.members[0].silent = true
	w.edit(good)
	w.step()
	g.Expect(w.revisions()).To(Equal("121"))
	w.members[1].silent = true
	w.run()
	g.Expect(w.revisions()).To(Equal("121"))

	w.now = w.now.Add(deadline)
	w.restart()
	w.step()
	g.Expect(gate(w)).To(Equal("none"), "members get a moment to report to a hub that has just started")
	w.now = w.last.RecheckAt
	w.step()
	g.Expect(gate(w)).To(HaveSuffix("failed on x1: not healthy 10m0s after its update: the cluster has stopped answering since"))
}

func TestBriefUnreadinessDuringALongWaitIsNoFailure(t *testing.T) {
	g, w := delivered(t, "{onFailure: Rollback, stages: ["+canaryStage+", soak: 24h}]}", good, "canary", "x")
	w.edit(good)
	w.run()
	w.now = w.now.Add(time.Hour)
	meta.SetStatusCondition(&w.members[0].work.Status.Conditions, metav1.Condition{
		Type: workv1.WorkProgressing, Status: metav1.ConditionTrue, ObservedGeneration: 2, LastTransitionTime: metav1.NewTime(w.now),
	})
	w.step()
	g.Expect(w.history).To(HaveLen(2))
	w.run()
	g.Expect(w.last.RecheckAt).To(BeTemporally("~", w.now.Add(24*time.Hour), time.Second), "the soak starts again")
}

func TestLatecomerGetsTheRevisionThatItsStageIsOn(t *testing.T) {
	g, w := delivered(t, "{stages: ["+canaryStage+", soak: 1h}]}", good, "canary", "x")
	w.edit(good)
	w.run()
	w.join("canary")
	w.join("x")
	w.run()
	g.Expect(w.revisions()).To(Equal("2121"))
}

func TestStageNeedsEnoughReachableClusters(t *testing.T) {
	g, w := delivered(t, "{stages: ["+canaryStage+", minReachable: 60%}]}", good, "canary", "canary", "canary", "x")
	w.members[0].silent, w.members[1].silent = true, true
	w.edit(good)
	w.run()
	g.Expect(gate(w)).To(Equal("AwaitingClusters: stage canary has reached 1 of its 3 clusters, and needs 2"))
	w.members[1].silent = false
	w.run()
	g.Expect(w.revisions()).To(Equal("1222"))
	g.Expect(w.last.Finished).To(BeTrue())
}

func TestLoneCanaryStopsARevisionWhateverIsTolerated(t *testing.T) {
	g, w := delivered(t, "{maxFailures: 5, stages: ["+canaryStage+"}]}", good, "canary", "x")
	w.edit(bad)
	w.run()
	g.Expect(gate(w)).To(HavePrefix("Halted"))
	// A revision that changes nothing there is still the content that failed.
	w.issue(w.target(), w.history.Current())
	w.run()
	g.Expect(w.revisions()).To(Equal("31"))
}

func TestEmptyStageHoldsNothingUpAndStillNeedsItsApproval(t *testing.T) {
	g, w := delivered(t, "{stages: ["+canaryStage+", approval: true}]}", good, "x")
	elsewhere := w.join("canary")
	elsewhere.selected = false
	w.edit(good)
	w.run()
	elsewhere.selected = true
	w.run()
	g.Expect(w.revisions()).To(Equal("21"))
	w.approve("canary")
	w.run()
	g.Expect(w.revisions()).To(Equal("22"))
}

func TestCanaryThatWasAwayForAMomentStillHasItsSay(t *testing.T) {
	g, w := delivered(t, stagedSpec, good, "canary", "prod")
	w.members[0].stage = "prod"
	w.edit(bad)
	w.run()
	w.members[0].stage = "canary"
	w.approve("prod")
	w.run()
	g.Expect(w.revisions()).To(Equal("21"))
}

func TestWindowIsInItsTimeZone(t *testing.T) {
	g, w := delivered(t, "{stages: ["+canaryStage+", window: {schedule: '0 22 * * 1-4', duration: 4h, timeZone: Europe/Berlin}}]}", good, "canary")
	for _, tc := range []struct{ at, gate string }{
		{"2030-01-07T20:59:00Z", "opens at 2030-01-07T22:00:00+01:00"},
		{"2030-01-11T01:00:00Z", "opens at 2030-01-14T22:00:00+01:00"},
		{"2030-07-02T23:59:00Z", "none"},
	} {
		w.now, _ = time.Parse(time.RFC3339, tc.at)
		w.edit(good)
		w.run()
		g.Expect(gate(w)).To(HaveSuffix(tc.gate))
	}
}

func TestBadWindowsAreNamed(t *testing.T) {
	for window, want := range map[string]string{
		"{schedule: '0 25 * * *', duration: 1h}":                  "rollout.stages[0].window.schedule: end of range",
		"{schedule: '0 0 30 2 *', duration: 1h}":                  "never comes",
		"{schedule: '0 0 * * *', duration: 1h, timeZone: Berlin}": "rollout.stages[0].window.timeZone",
		"{schedule: '0 0 * * *', duration: 1h, timeZone: Local}":  "rollout.stages[0].window.timeZone",
	} {
		_, err := rollout.Compile(newWorld("{stages: [" + canaryStage + ", window: " + window + "}]}").spec)
		NewWithT(t).Expect(err).To(MatchError(ContainSubstring(want)))
	}
}

func TestBrakeOnClusters(t *testing.T) {
	for _, tc := range []struct {
		spec     string
		of, lost int
		braked   bool
	}{
		{"{}", 1, 1, true}, {"{}", 2, 2, true}, {"{}", 3, 2, false}, {"{}", 6, 3, false}, {"{}", 5, 3, true},
		{"{maxRemovals: 0%}", 9, 2, false}, {"{maxRemovals: 0%}", 9, 3, true}, {"{maxRemovals: 100%}", 5, 5, false},
	} {
		g, w := delivered(t, tc.spec, good, clusters(tc.of)...)
		for _, m := range w.members[:tc.lost] {
			m.selected = false
		}
		w.step()
		g.Expect(w.last.Confirmation != nil).To(Equal(tc.braked), "%+v", tc)
		g.Expect(w.last.Steps).To(HaveLen(map[bool]int{false: tc.lost}[tc.braked]), "%+v", tc)
	}
}

func TestTypoThatSelectsOthersStaysBrakedUntilConfirmed(t *testing.T) {
	g, w := delivered(t, "{}", good, clusters(2)...)
	w.members[0].selected, w.members[1].selected = false, false
	for range 5 {
		w.join("x")
	}
	w.run()
	token := w.last.Confirmation.Token
	w.now = w.now.Add(48 * time.Hour)
	w.restart()
	w.run()
	g.Expect(w.revisions()).To(Equal("1111111"))
	g.Expect(w.last.Confirmation.Confirmation).To(Equal(v1alpha1.Confirmation{Token: token, Message: "would remove shop from 2 of 2 clusters (x0, x1)"}))
	w.confirm()
	w.run()
	g.Expect(w.revisions()).To(Equal("--11111"))

	// The confirmation was for those clusters, then.
	w.members[0].selected = true
	w.run()
	for _, m := range w.members {
		m.selected = false
	}
	w.run()
	g.Expect(w.revisions()).To(Equal("1-11111"))
}

func TestSlowLeakOfClusters(t *testing.T) {
	for pause, want := range map[time.Duration]string{30 * time.Minute: "---111", 2 * time.Hour: "-----1"} {
		g, w := delivered(t, "{}", good, clusters(6)...)
		for _, m := range w.members[:5] {
			m.selected, w.now = false, w.now.Add(pause)
			w.restart()
			w.run()
		}
		g.Expect(w.revisions()).To(Equal(want))
	}
}

func TestBrakeOnObjects(t *testing.T) {
	g, w := delivered(t, "{stages: ["+canaryStage+"}]}", content{objects: 30}, "canary", "x")
	w.edit(content{objects: 20})
	w.run()
	g.Expect(w.revisions()).To(Equal("22"))
	w.edit(content{objects: 14})
	w.join("canary")
	w.run()
	g.Expect(w.revisions()).To(Equal("223"), "a slow leak trips it, and a new cluster goes ahead")
	g.Expect(w.last.Confirmation.Message).To(Equal("revision 3-xxxxx would drop 16 of 30 objects on 2 clusters (canary0, x1)"))
	w.confirm()
	w.edit(content{})
	w.run()
	g.Expect(w.revisions()).To(Equal("223"), "the confirmation was for another revision")
	w.confirm()
	w.run()
	g.Expect(w.revisions()).To(Equal("---"))
}
