package plan

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
)

func stageSpec(name, fields string) string {
	return fmt.Sprintf("{name: %s, clusters: {labelSelector: {matchLabels: {stage: %[1]s}}}, %s}", name, fields)
}

// pipelineOf returns a rollout with the stages dev, staging and prod, given the fields of the rollout and of each.
func pipelineOf(fields, dev, staging, prod string) string {
	return fmt.Sprintf("{stages: [%s, %s, %s], %s}", stageSpec("dev", dev), stageSpec("staging", staging), stageSpec("prod", prod), fields)
}

// The window is open from 22:00 to 02:00, and the world starts at 13:00.
const nightly = "window: {schedule: '0 22 * * *', duration: 4h}"

var gated = pipelineOf("", "soak: 1h", "approval: true", "approval: true")

// threeStages returns a world with one cluster in each of dev, staging and prod, on which revision 1 has finished.
func threeStages(t *testing.T, spec string) (*WithT, *world) {
	t.Helper()
	g, w := delivered(t, spec, good, "dev", "staging", "prod")
	w.run()
	return g, w
}

func numbered(number int) string { return fmt.Sprintf("%d-xxxxx", number) }

// give gives an order for a revision, lets the fleet come to rest, and returns the answer.
func (w *world) give(action v1alpha1.OrderAction, number int, stage string) string {
	status := w.order(v1alpha1.OrderSpec{Action: action, Revision: numbered(number), Stage: stage})
	w.run()
	return string(status.State) + ": " + status.Message
}

// ship makes a revision, and lets it pass a soak of an hour.
func (w *world) ship(c content) {
	w.edit(c)
	w.run()
	w.wait(time.Hour)
}

func (w *world) wait(d time.Duration) {
	w.now = w.now.Add(d)
	w.run()
}

// versions gives the number of the edit whose content each member has.
func (w *world) versions() (text string) {
	for _, m := range w.members {
		text += fmt.Sprint(m.content.version)
	}
	return text
}

func readyReason(w *world) string {
	return meta.FindStatusCondition(w.status.Conditions, v1alpha1.ConditionReady).Reason
}

// spread returns a world in which dev has revision 3, staging 2 and prod 1.
func spread(t *testing.T, spec string) (*WithT, *world) {
	t.Helper()
	g, w := threeStages(t, spec)
	w.ship(good)
	w.give(v1alpha1.ActionApprove, 2, "staging")
	w.ship(good)
	g.Expect(w.revisions()).To(Equal("321"))
	return g, w
}

// finished returns a world in which revisions 1 and 2 have finished.
func finished(t *testing.T, spec string) (*WithT, *world) {
	t.Helper()
	g, w := threeStages(t, "{}")
	w.setSpec(spec)
	w.ship(good)
	w.give(v1alpha1.ActionExpedite, 2, "")
	g.Expect(w.revisions()).To(Equal("222"))
	return g, w
}

func TestWhatStagingTestedIsPromotedAfterDevHasMoved(t *testing.T) {
	g, w := spread(t, gated)
	g.Expect(w.status.Rollout.Waits).To(HaveExactElements(
		And(HaveField("Stage", "staging"), HaveField("Revision", numbered(3))), And(HaveField("Stage", "prod"), HaveField("Revision", numbered(2)))))
	g.Expect(w.give(v1alpha1.ActionApprove, 2, "prod")).To(Equal("Done: revision 2-xxxxx is approved for stage prod"))
	g.Expect(w.revisions()).To(Equal("322"))
	g.Expect(w.status.Rollout.Stable).To(Equal(numbered(2)))
	g.Expect(w.give(v1alpha1.ActionApprove, 2, "prod")).To(Equal("Rejected: stage prod already has revision 2-xxxxx"))
}

func TestApprovalSaysWhatItStillWaitsFor(t *testing.T) {
	g, w := spread(t, pipelineOf("", "soak: 1h", "approval: true", "approval: true, "+nightly))
	g.Expect(w.give(v1alpha1.ActionApprove, 3, "prod")).To(HaveSuffix("but it has yet to pass stage staging: stage staging waits for an Approve order for revision 3-xxxxx"))
	g.Expect(w.give(v1alpha1.ActionApprove, 2, "prod")).To(HaveSuffix("but stage prod waits for its window, which opens at 2030-01-07T22:00:00Z"))
	g.Expect(w.status.Rollout.Waits).To(ContainElement(HaveField("Until.Time", BeTemporally("==", time.Date(2030, 1, 7, 22, 0, 0, 0, time.UTC)))))

	w.ship(good)
	w.wait(7 * time.Hour)
	g.Expect(w.revisions()).To(Equal("422"), "a new revision does not cancel what a later stage is approved for")
}

func TestOrdersThatCannotTakeEffectAreRejected(t *testing.T) {
	g, w := threeStages(t, gated)
	w.edit(good)
	w.run()
	w.ship(good)
	for want, answer := range map[string]string{
		"revision 2-xxxxx has not passed stage dev":              w.give(v1alpha1.ActionApprove, 2, "staging"),
		"there is no revision 9-xxxxx":                           w.give(v1alpha1.ActionApprove, 9, "staging"),
		`the placement has no stage "qa"`:                        w.give(v1alpha1.ActionRollback, 1, "qa"),
		"stage prod already has the content of revision 1-xxxxx": w.give(v1alpha1.ActionRollback, 1, "prod"),
		"revision 3-xxxxx has not passed stage staging":          w.give(v1alpha1.ActionRollback, 3, "prod"),
		"stage rest has no clusters, and needs no approval":      w.give(v1alpha1.ActionApprove, 3, "rest"),
		"stage dev already has revision 3-xxxxx":                 w.give(v1alpha1.ActionExpedite, 3, "dev"),
		"stage rest has no clusters":                             w.give(v1alpha1.ActionExpedite, 3, "rest"),
		"nothing has failed on any cluster":                      "Rejected: " + w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRetry}).Message,
	} {
		g.Expect(answer).To(And(HavePrefix("Rejected: "), ContainSubstring(want)))
	}
	g.Expect(w.revisions()).To(Equal("311"))
}

func TestOlderRevisionIsPromotedUnderANewNumber(t *testing.T) {
	g, w := spread(t, gated)
	w.give(v1alpha1.ActionApprove, 3, "staging")
	w.give(v1alpha1.ActionApprove, 3, "prod")
	g.Expect(w.give(v1alpha1.ActionApprove, 2, "prod")).To(Equal("Done: made revision 4-xxxxx"))
	g.Expect(w.revisions() + " " + w.versions()).To(Equal("334 332"))
	g.Expect(readyReason(w)).To(Equal(v1alpha1.ReasonHealthy))
	g.Expect(w.status.Warnings).To(ConsistOf(HavePrefix("stage prod stays on revision 4-xxxxx")))
}

func TestOnNewRevision(t *testing.T) {
	for policy, want := range map[string]string{"Replace": "711", "Wait": "744"} {
		g, w := threeStages(t, pipelineOf("", "soak: 1h, onNewRevision: "+policy, "", ""))
		for range 6 {
			w.edit(good)
			w.run()
			w.wait(25 * time.Minute)
		}
		g.Expect(w.revisions()).To(Equal(want), policy)
	}
}

func TestWaitGivesWayToTheFixOfAFailedRevision(t *testing.T) {
	g, w := threeStages(t, pipelineOf("", "soak: 1h, onNewRevision: Wait", "", ""))
	w.edit(bad)
	w.run()
	w.edit(good)
	w.run()
	g.Expect(w.revisions()).To(Equal("311"))
}

func TestFailureInOneStageHaltsOnlyItsRevision(t *testing.T) {
	g, w := spread(t, gated)
	w.ship(bad)
	w.give(v1alpha1.ActionApprove, 2, "prod")
	g.Expect(w.revisions()).To(Equal("422"))
	g.Expect(gate(w)).To(HavePrefix("Halted: revision 4-xxxxx failed on dev0"))
}

func TestRevisionThatFailsAfterPassingIsNotPromotedOnceTheStageMovesOn(t *testing.T) {
	g, w := threeStages(t, gated)
	w.ship(good)
	w.members[0].broken = true
	w.run()
	w.members[0].broken = false
	w.edit(good)
	w.step()
	w.run()
	g.Expect(w.give(v1alpha1.ActionApprove, 2, "staging")).To(HavePrefix("Rejected: revision 2-xxxxx has not passed stage dev"))
}

func TestFailedClusterThatMovesToTheNextStageCanStillRecover(t *testing.T) {
	g, w := delivered(t, pipelineOf("", "", "approval: true", ""), good, "dev", "dev", "staging", "prod")
	w.ship(good)
	w.members[0].broken = true
	w.members[0].stage = "staging"
	w.run()
	w.give(v1alpha1.ActionApprove, 2, "staging")
	g.Expect(w.revisions()).To(Equal("2211"))
	w.members[0].broken = false
	w.wait(time.Minute)
	g.Expect(w.revisions()).To(Equal("2222"))
}

func TestEverythingOutlastsARestartAndARestore(t *testing.T) {
	for name, interrupt := range map[string]func(*world){"restart": (*world).restart, "restore": (*world).restore} {
		g, w := spread(t, pipelineOf("", "soak: 1h", "approval: true", "approval: true, "+nightly))
		w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Revision: numbered(2), Stage: "prod", By: "ops@example.com", Reason: "CHG-12"})
		w.edit(good)
		w.run()
		before := w.status
		w.orders = nil
		interrupt(w)
		w.run()
		g.Expect(w.status.Stages).To(BeComparableTo(before.Stages), name)
		g.Expect(w.status.History).To(BeComparableTo(before.History), name)
		g.Expect(w.status.History[2].Orders[1]).To(And(
			HaveField("Action", v1alpha1.ActionApprove), HaveField("Stage", "prod"), HaveField("By", "ops@example.com"), HaveField("Reason", "CHG-12")))
		w.wait(7 * time.Hour)
		g.Expect(w.revisions()).To(Equal("422"), name)
	}
}

func TestOrderWhoseAnswerWasLostIsNotCarriedOutTwice(t *testing.T) {
	for _, losesStatus := range []bool{false, true} {
		g, w := spread(t, gated)
		w.give(v1alpha1.ActionExpedite, 3, "prod")
		status := w.status
		w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Revision: numbered(2), Stage: "prod"})
		w.orders[len(w.orders)-1].Status = v1alpha1.OrderStatus{}
		if losesStatus {
			w.status = status
		}
		w.restart()
		w.run()
		g.Expect(w.revisions() + " " + w.versions()).To(Equal("324 322"))
		g.Expect(w.status.History[0].Orders).To(HaveLen(1))
	}
}

func TestPausesPushOutOnlyTheOldestPauses(t *testing.T) {
	g, w := spread(t, gated)
	for i := range 60 {
		w.pause(fmt.Sprint("c", i))
	}
	w.run()
	g.Expect(w.status.History[0].Orders).To(And(HaveLen(50), ContainElement(HaveField("Cluster", "c59"))))
	g.Expect(w.status.History[1].Orders).To(ConsistOf(HaveField("Action", v1alpha1.ActionApprove)))
	status := w.status
	w.step()
	g.Expect(w.status).To(Equal(status))
}

func TestConfirmationOfAnEmptyStageWhoseAnswerWasLostIsDone(t *testing.T) {
	g, w := delivered(t, "{stages: ["+stageSpec("canary", "")+"]}", good, "x")
	w.ship(good)
	w.confirm()
	w.orders[0].Status = v1alpha1.OrderStatus{}
	w.restart()
	w.run()
	g.Expect(w.orders[0].Status.State).To(Equal(v1alpha1.OrderDone))
}

func TestHaltByADeadlineOutlastsARestore(t *testing.T) {
	for _, stages := range []string{"", stageSpec("x", "")} {
		g, w := delivered(t, "{maxUnavailable: 2, stages: ["+stages+"]}", good, clusters(5)...)
		w.run()
		w.edit(good)
		w.step()
		w.members[0].silent = true
		w.pause("")
		w.wait(time.Minute)
		w.wait(time.Hour)
		w.resume()
		w.run()
		w.restore()
		w.run()
		g.Expect(w.revisions()).To(Equal("22111"), stages)
	}
}

func TestOlderCandidateIsTakenIfTheNewestHalts(t *testing.T) {
	g, w := threeStages(t, pipelineOf("", "", "soak: 1h, onNewRevision: Wait", "approval: true"))
	for range 3 {
		w.edit(good)
		w.run()
	}
	w.members[0].broken = true
	w.run()
	w.wait(time.Hour)
	w.wait(time.Minute)
	g.Expect(w.revisions()).To(Equal("431"))
}

// toEarlierFormat leaves in the status what format 1 or 2 has, and restarts the hub agent.
func (w *world) toEarlierFormat() {
	w.status.Rollout.Settings = nil
	w.status.Rollout.Waits = nil
	for i := range w.status.History {
		w.status.History[i].RevisionProgress = v1alpha1.RevisionProgress{}
	}
	for i, s := range w.status.Stages {
		w.status.Stages[i] = v1alpha1.StageStatus{Name: s.Name, State: s.State, Revision: s.Revision, Approved: s.Approved, SoakingSince: s.SoakingSince, Clusters: s.Clusters}
	}
	w.restart()
}

func TestStatusOfAnEarlierFormatGoesOn(t *testing.T) {
	g, w := threeStages(t, pipelineOf("onFailure: Rollback", "", "soak: 1h, approval: true", "approval: true"))
	w.edit(good)
	w.run()
	w.give(v1alpha1.ActionApprove, 2, "staging")
	w.wait(30 * time.Minute)
	w.toEarlierFormat()
	w.wait(30 * time.Minute)
	g.Expect(gate(w)).To(HavePrefix("AwaitingApproval: stage prod"), "the approval and the soak stand")
	w.before = func(m *member, _ rollout.Step) { m.broken = m.stage == "prod" && m.content.version == 1 }
	w.give(v1alpha1.ActionApprove, 2, "prod")
	g.Expect(w.revisions() + " " + w.versions()).To(Equal("333 111"))
}

func TestUpgradeDuringARollbackDoesNotShipWhatThatUndoes(t *testing.T) {
	g, w := threeStages(t, pipelineOf("", "", nightly, ""))
	w.ship(good)
	w.issue(content{version: 1, objects: 1}, revision.Revision{Rollback: true})
	w.status.Revision = numbered(3)
	w.status.Stages[0].State = v1alpha1.StageUpdating
	w.status.Stages[1].State = v1alpha1.StagePending
	w.toEarlierFormat()
	w.before = func(m *member, step rollout.Step) { g.Expect(step.Stamp.Revision).To(Equal(numbered(3)), m.name) }
	w.wait(9 * time.Hour)
	g.Expect(w.revisions()).To(Equal("333"))
}

func TestClusterThatIsAheadOfItsNewStageSaysSo(t *testing.T) {
	g, w := finished(t, gated)
	w.join("prod")
	w.run()
	w.give(v1alpha1.ActionRollback, 1, "prod")
	w.members[3].stage = "dev"
	w.run()
	g.Expect(w.status.Problems).To(ConsistOf(And(HaveField("Cluster", "prod3"), HaveField("Reason", v1alpha1.ReasonAheadOfStage))))
}

func TestRevisionsThatStagesNameStayInTheStatus(t *testing.T) {
	g, w := spread(t, gated)
	for range maxRevisions + 5 {
		w.edit(good)
		w.step()
	}
	var names []string
	for _, r := range w.status.History[maxRevisions:] {
		names = append(names, strings.TrimSuffix(r.Revision, "-xxxxx"))
	}
	g.Expect(slices.Equal(names, []string{"3", "2", "1"})).To(BeTrue(), "%v", names)
}
