package plan

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestEditsOfChecks(t *testing.T) {
	const weaker = "check errors of stage canary might pass what would fail now"
	check := errorsCheck("")
	canary := stageSpec("canary", "checks: ["+check+"]")
	with := func(check string) string { return checkedSpec(check, "", "") }
	for edit, want := range map[string]string{
		"{}":             "stage canary would no longer run check errors",
		with(smokeCheck): "stage canary would no longer run check errors",
		with(strings.Replace(check, "0.01", "0.02", 1)):               weaker,
		with(errorsCheck("onNoData: Pass")):                           weaker,
		checkedSpec(check, "maxFailures: 1", ""):                      "maxFailures would rise to 1",
		checkedSpec(check, "onFailure: Continue", ""):                 "a failed revision would no longer halt",
		checkedSpec(check, "", "minReachable: 0"):                     "stage canary would need no checks once it is empty",
		stagesOf(stageSpec("x", ""), canary):                          "x2 would be written without the checks of stage canary",
		stagesOf("{name: a, clusters: {names: [canary0]}}", canary):   "the checks of stage canary would no longer run on canary0",
		with(check + ", " + smokeCheck):                               "",
		with(errorsCheck("successes: 4, failures: 1, interval: 30s")): "",
		stagesOf(canary, stageSpec("x", "")):                          "",
	} {
		for _, isPolicys := range []bool{false, true} {
			g, w := checked(t, oneCheck, 2)
			w.edit(faulty)
			w.check(2)
			if w.setSpec(edit); isPolicys {
				w.policy = new(w.spec)
				w.setSpec("{policy: standard}")
			}
			w.check(4)
			g.Expect(w.revisions()).To(Equal("211"), edit)
			if want == "" {
				g.Expect(w.status.Confirmation).To(BeNil(), edit)
				continue
			}
			g.Expect(w.status.Confirmation).To(HaveValue(And(HaveField("Message", HaveSuffix(want)), HaveField("Token", HavePrefix(v1alpha1.GatesTokenPrefix)))), edit)
		}
	}
}

func TestInvalidCheckNamesItsStage(t *testing.T) {
	g, w := checked(t, checkedSpec(strings.Replace(errorsCheck(""), "max:", `min: "1", max:`, 1), "", ""), 1)
	g.Expect(stalled(w)).To(Equal("InvalidSpec: rollout.stages[0].checks[0].prometheus.min: 1 is above max, 0.01, so no value could pass (check errors of stage canary)"))

	tenant := &v1alpha1.TenantPlacement{}
	tenant.Namespace = "web"
	tenant.Spec.Rollout.Policy = "standard"
	policy := newWorld(strings.Replace(oneCheck, "cluster.name", "cluster.annotations.owner", 1)).spec
	g.Expect(resolveSettings(tenant, Policy{Settings: &policy}, nil, nil, nil).stall).To(HaveField("Message", ContainSubstring("cannot use $(cluster.annotations")))
}

func TestEmptyStageWithChecksNeedsTheVerbApprove(t *testing.T) {
	g, w := checked(t, oneCheck, 0)
	w.edit(good)
	w.run()
	g.Expect(w.status.Confirmation.Token).To(HavePrefix(v1alpha1.GatesTokenPrefix))
}

func TestDeselectingStagesTakesNoRevisionPastTheirChecks(t *testing.T) {
	g, w := threeStages(t, pipelineOf("", "", "checks: ["+errorsCheck("")+"]", ""))
	w.edit(faulty)
	w.check(2)
	for _, isSelected := range []bool{false, true} {
		w.members[1].selected = isSelected
		w.members[2].selected = isSelected
		w.check(4)
	}
	g.Expect(w.versions()).To(Equal("221"))
	g.Expect(stalled(w)).To(HavePrefix("Halted"))
}

func TestChecksRunOnceThePlacementReachesTheirStage(t *testing.T) {
	g, w := NewWithT(t), newWorld(pipelineOf("", "", "checks: ["+errorsCheck("")+"]", ""), "dev")
	w.edit(good)
	w.run()
	g.Expect(readyReason(w)).To(Equal(v1alpha1.ReasonHealthy))
	w.join("staging")
	late := w.join("staging")
	w.join("prod")
	w.check(2)
	g.Expect(w.revisions()).To(Equal("111-"))
	late.broken = true
	w.check(2)
	g.Expect(w.revisions()).To(Equal("111-"), "the check has passed on only one of them")
	late.broken = false
	w.check(2)
	g.Expect(w.revisions()).To(Equal("1111"))
	g.Expect(readyReason(w)).To(Equal(v1alpha1.ReasonHealthy))
}

func TestOnlyAConfirmationAcceptsThatAStageWithChecksIsEmpty(t *testing.T) {
	g, w := delivered(t, oneCheck, good, "canary", "x", "x")
	w.run()
	first := w.reading
	w.members[0].selected = false
	w.edit(good)
	w.run()
	w.reading = first
	w.run()
	g.Expect(w.revisions()).To(Equal("-33"), "this content has passed the stage")
	w.edit(faulty)
	w.run()
	g.Expect(w.revisions()).To(Equal("-33"))
	w.confirm()
	w.run()
	w.edit(good)
	w.run()
	g.Expect(w.revisions()).To(Equal("-55"))
}

func TestNewStageTakesNoRevisionPastAFailedCheck(t *testing.T) {
	dev, staging := stageSpec("dev", ""), stageSpec("staging", "checks: ["+errorsCheck("")+"]")
	g, w := threeStages(t, stagesOf(dev, staging))
	w.edit(faulty)
	w.check(2)
	for _, labels := range []string{"dev", "prod"} {
		w.setSpec(stagesOf(staging, stageFor("new", labels, "")))
		w.check(4)
	}
	g.Expect(w.versions()).To(Equal("221"))
}
