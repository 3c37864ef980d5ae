package plan

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
)

func TestRollbackOfAFinishedReleaseStartsInProductionAtOnce(t *testing.T) {
	g, w := finished(t, gated)
	w.specInvalid = true
	w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRollback, Revision: numbered(1)})
	w.step()
	g.Expect(w.revisions()).To(Equal("223"), "within the budget, and although a dependency is missing")
	w.run()
	g.Expect(w.versions()).To(Equal("111"))
	g.Expect(stalled(w)).To(HavePrefix(v1alpha1.ReasonDependencyMissing))
	w.edit(good)
	w.run()
	g.Expect(w.versions()).To(Equal("111"), "nothing else goes ahead")
}

func TestRollbackWaitsForAWindowUnlessExpedited(t *testing.T) {
	g, w := finished(t, pipelineOf("", "soak: 1h", "approval: true", "approval: true, "+nightly))
	g.Expect(w.give(v1alpha1.ActionRollback, 1, "")).To(HavePrefix("Done: made revision 3-xxxxx, but stage prod waits for its window"))
	w.join("prod")
	w.run()
	g.Expect(w.versions()).To(Equal("1121"), "a new cluster does not get what is being rolled back")
	w.give(v1alpha1.ActionExpedite, 3, "")
	g.Expect(w.versions()).To(Equal("1111"))
}

func TestRollbackTakesTheUsualGatesWhereItsContentNeverPassed(t *testing.T) {
	g, w := spread(t, gated)
	w.give(v1alpha1.ActionRollback, 2, "")
	g.Expect(w.versions()).To(Equal("221"))
	g.Expect(gate(w)).To(Equal("AwaitingApproval: stage prod waits for an Approve order for revision 4-xxxxx"))
}

func TestStageThatWasRolledBackAloneStaysSoUntilTheCauseChanges(t *testing.T) {
	g, w := finished(t, pipelineOf("", "", "", ""))
	w.give(v1alpha1.ActionRollback, 1, "prod")
	g.Expect(w.versions()).To(Equal("221"))
	g.Expect(readyReason(w)).To(Equal(v1alpha1.ReasonHealthy))

	w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart})
	w.run()
	g.Expect(w.revisions()).To(Equal("443"))
	g.Expect(gate(w)).To(HaveSuffix("revision 4-xxxxx, which still has what was rolled back there"))
	w.edit(good)
	w.run()
	g.Expect(w.revisions()).To(Equal("555"))
}

func TestRollbackOfStagingTakesItsRevisionOffProductionsList(t *testing.T) {
	g, w := spread(t, gated)
	w.give(v1alpha1.ActionRollback, 1, "staging")
	g.Expect(w.versions()).To(Equal("311"))
	g.Expect(w.status.Rollout.Waits).To(BeEmpty())
}

func TestOrdersAreNotHeldByAnotherStagesUpdate(t *testing.T) {
	g, w := spread(t, gated)
	w.edit(content{objects: 1, behaviour: hangs})
	w.run()
	w.give(v1alpha1.ActionApprove, 2, "prod")
	g.Expect(w.versions()).To(Equal("422"))
	w.give(v1alpha1.ActionRollback, 1, "prod")
	g.Expect(w.versions()).To(Equal("421"))
}

func TestStagesThatMoveByThemselvesShareTheBudget(t *testing.T) {
	g, w := threeStages(t, pipelineOf("maxUnavailable: 1, minReady: 1m", "", "", ""))
	w.edit(good)
	w.run()
	w.wait(time.Minute)
	w.edit(good)
	w.run()
	g.Expect(w.revisions()).To(Equal("221"))
	w.wait(time.Minute)
	g.Expect(w.revisions()).To(Equal("222"), "later stages come first")
}

func TestAutomaticRollbackReturnsEachStageToWhatItRan(t *testing.T) {
	g, w := spread(t, pipelineOf("onFailure: Rollback", "soak: 1h", "approval: true", "approval: true"))
	w.before = func(m *member, _ rollout.Step) { m.broken = m.stage == "staging" && m.content.version == 2 }
	w.ship(good)
	w.give(v1alpha1.ActionApprove, 4, "staging")
	g.Expect(w.versions()).To(Equal("321"))
	g.Expect(w.history[4:]).To(HaveExactElements(
		HaveField("Cause", HavePrefix("rolled back to 3-xxxxx in stage dev because revision 4-xxxxx failed on staging1")),
		HaveField("Cause", HavePrefix("rolled back to 2-xxxxx in stage staging because"))))
	g.Expect(stalled(w)).To(HavePrefix(v1alpha1.ReasonRolledBack))
	w.give(v1alpha1.ActionApprove, 2, "prod")
	g.Expect(w.versions()).To(Equal("322"), "what was tested before can still ship")
}

func TestUnrelatedEditAfterAnAutomaticRollbackIsNotReady(t *testing.T) {
	g, w := delivered(t, "{onFailure: Rollback}", good, clusters(2)...)
	w.ship(bad)
	w.reading = must(revision.NewReading(w.reading.Set, &v1alpha1.PlacementSpec{Secrets: v1alpha1.SecretsPlaintext}))
	w.run()
	g.Expect(w.revisions()).To(Equal("44"))
	g.Expect(stalled(w)).To(And(HavePrefix("RolledBack: healthy on 2 of 2 clusters"), ContainSubstring("revision 2-xxxxx failed on x0")))
	w.ship(good)
	g.Expect(stalled(w)).To(Equal("none"))
}

func TestTroubleInAFinishedStageRollsNothingBackWhileDevGoesOn(t *testing.T) {
	g, w := spread(t, pipelineOf("onFailure: Rollback", "soak: 1h", "approval: true", "approval: true"))
	w.give(v1alpha1.ActionApprove, 2, "prod")
	w.members[2].broken = true
	w.wait(time.Hour)
	g.Expect(w.history).To(HaveLen(3))
	g.Expect(w.status.Rollout.Failed).To(BeEmpty())
}

func TestExpediteSkipsGatesButNotTheBudgetOrAHalt(t *testing.T) {
	spec := pipelineOf("maxUnavailable: 1", "soak: 1h", "approval: true", "approval: true, "+nightly)
	g, w := threeStages(t, spec)
	w.edit(good)
	w.run()
	w.give(v1alpha1.ActionExpedite, 2, "prod")
	g.Expect(w.revisions()).To(Equal("212"))

	w.edit(bad)
	w.give(v1alpha1.ActionExpedite, 3, "")
	g.Expect(w.revisions()).To(Equal("312"))
	g.Expect(gate(w)).To(HavePrefix("Halted"))
}

func TestExpeditedRevisionCountsTheSlotThatItTakesOver(t *testing.T) {
	g, w := threeStages(t, pipelineOf("maxUnavailable: 1, minReady: 1m", "", "", ""))
	w.edit(good)
	w.run()
	w.edit(good)
	w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionExpedite, Revision: numbered(3)})
	w.step()
	g.Expect(w.revisions()).To(Equal("311"))
}

func TestExpeditedRevisionThatFailsIsRolledBackOutsideTheWindow(t *testing.T) {
	g, w := threeStages(t, pipelineOf("onFailure: Rollback", "approval: true", "", nightly))
	w.edit(bad)
	w.give(v1alpha1.ActionExpedite, 2, "prod")
	g.Expect(w.history.Current().Automatic).To(BeTrue())
	g.Expect(w.versions()).To(Equal("111"))
}

func TestRevisionThatNeverFinishedIsNotTheOneToGoBackTo(t *testing.T) {
	g, w := delivered(t, "{}", good, clusters(2)...)
	w.ship(bad)
	w.ship(good)
	w.restart()
	w.run()
	g.Expect(w.status.Rollout).To(And(HaveField("Stable", numbered(3)), HaveField("Previous", numbered(1))))
}

func TestAutomaticRollbackStaysExpeditedAcrossACrash(t *testing.T) {
	g, w := threeStages(t, pipelineOf("onFailure: Rollback", "approval: true", "", nightly))
	w.edit(bad)
	w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionExpedite, Revision: numbered(2), Stage: "prod"})
	w.step()
	w.report(w.members...)
	w.sync(w.members...)
	w.plan()
	g.Expect(w.history.Current().Automatic).To(BeTrue())
	w.restart()
	w.run()
	g.Expect(w.versions()).To(Equal("111"))
}

func TestExpediteLeavesAStageThatHasNewerContent(t *testing.T) {
	g, w := spread(t, pipelineOf("onFailure: Rollback", "soak: 1h", "approval: true", "approval: true"))
	w.ship(bad)
	w.give(v1alpha1.ActionExpedite, 2, "")
	g.Expect(w.versions()).To(Equal("322"))
}

func TestEditDoesNotStopARollbackWhileADependencyIsMissing(t *testing.T) {
	g, w := finished(t, gated)
	w.specInvalid = true
	w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRollback, Revision: numbered(1)})
	w.step()
	w.ship(good)
	g.Expect(w.versions()).To(Equal("111"))
	w.specInvalid = false
	w.run()
	g.Expect(w.versions()).To(Equal("311"))
}

func TestSecondRollbackOfAStageDoesNotForgetTheFirst(t *testing.T) {
	g, w := threeStages(t, pipelineOf("", "", "", ""))
	w.ship(good)
	w.ship(good)
	w.give(v1alpha1.ActionRollback, 2, "prod")
	w.give(v1alpha1.ActionRollback, 1, "prod")
	w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart})
	w.run()
	g.Expect(w.revisions()).To(Equal("665"))
	g.Expect(w.memory.Rollout.Needs(w.history[3], w.history)).To(BeTrue())
}

func TestWhatWasRolledBackInStagingDoesNotShipInProductionsWindow(t *testing.T) {
	g, w := threeStages(t, pipelineOf("", "", "", nightly))
	w.ship(good)
	w.give(v1alpha1.ActionRollback, 1, "staging")
	w.wait(9 * time.Hour)
	g.Expect(w.versions()).To(Equal("211"))
}

func TestRollbackToARollbackStillUndoesWhatThatDid(t *testing.T) {
	g, w := threeStages(t, pipelineOf("", "", "approval: true", ""))
	w.ship(good)
	w.give(v1alpha1.ActionRollback, 1, "dev")
	w.ship(good)
	w.give(v1alpha1.ActionRollback, 3, "dev")
	g.Expect(w.status.Stages[1].Candidate).To(BeEmpty())
}

func TestRollbackThatTakesProductionForwardIsAReleaseThere(t *testing.T) {
	g, w := spread(t, gated)
	w.give(v1alpha1.ActionRollback, 2, "")
	w.join("prod")
	w.run()
	g.Expect(w.revisions()).To(Equal("4411"))
	w.give(v1alpha1.ActionApprove, 4, "prod")
	g.Expect(w.status.Stages[2].Previous).To(Equal(numbered(1)))
}

func TestRemovingTheStagesAfterARollbackOfOneBlocksNothing(t *testing.T) {
	g, w := finished(t, pipelineOf("", "", "", ""))
	w.give(v1alpha1.ActionRollback, 1, "prod")
	w.setSpec("{}")
	w.run()
	w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart})
	w.run()
	g.Expect(w.revisions()).To(Equal("444"))
}

func TestRenamedStagesGoOnFromWhereTheyWere(t *testing.T) {
	g, w := finished(t, pipelineOf("", "", "", ""))
	w.give(v1alpha1.ActionRollback, 1, "prod")
	w.setSpec(stagesOf(stageFor("development", "dev", ""), stageSpec("staging", ""), stageFor("live", "prod", "")))
	w.run()
	g.Expect(w.revisions()).To(Equal("223"))
	w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart})
	w.run()
	g.Expect(w.revisions()).To(Equal("443"))
}
