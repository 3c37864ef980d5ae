package plan

import (
	"fmt"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
)

func stagesOf(stages ...string) string { return "{stages: [" + strings.Join(stages, ", ") + "]}" }

// stageFor returns a stage of the members that have any of some labels.
func stageFor(name, labels, fields string) string {
	return fmt.Sprintf("{name: %s, clusters: {labelSelector: {matchExpressions: [{key: stage, operator: In, values: [%s]}]}}, %s}", name, labels, fields)
}

// Each of these is open to an editor, while revision 2 waits for the approval of staging.
func TestNoEditTakesARevisionPastAnApproval(t *testing.T) {
	dev, staging, prod := stageSpec("dev", ""), stageSpec("staging", "approval: true"), stageSpec("prod", "")
	edit := func(stages ...string) func(*world) { return func(w *world) { w.setSpec(stagesOf(stages...)) } }
	selects := func(isSelected bool, members ...int) func(*world) {
		return func(w *world) {
			for _, i := range members {
				w.members[i].selected = isSelected
			}
		}
	}
	rollBack := func(w *world) { w.give(v1alpha1.ActionRollback, 1, "") }
	ship := func(w *world) { w.ship(good) }
	for name, steps := range map[string][]func(*world){
		"dev behind staging":                  {edit(staging, dev, prod)},
		"dev behind staging, and widened":     {edit(staging, stageFor("dev", "dev, prod", ""))},
		"dev renamed behind staging, widened": {edit(staging, stageFor("new", "dev", ""), prod), edit(staging, stageFor("new", "dev, prod", ""))},
		"a new stage, widened":                {edit(dev, staging, stageFor("new", "dev", ""), prod), edit(dev, staging, stageFor("new", "prod", ""))},
		"deselected and selected again":       {selects(false, 1, 2), selects(true, 1, 2)},
		"under the brake":                     {selects(false, 1, 2, 3), selects(true, 1, 2, 3)},
		"deselected, and a new stage":         {selects(false, 1, 2), selects(true, 1, 2), edit(dev, staging, stageFor("new", "prod", ""))},
		"only prod selected again":            {selects(false, 1, 2), ship, selects(true, 2), ship},
		"emptied, then allowed to be":         {selects(false, 1), edit(dev, stageSpec("staging", "approval: true, minReachable: 0"), prod)},
		"allowed to be empty, then emptied":   {edit(dev, stageSpec("staging", "approval: true, minReachable: 0"), prod), selects(false, 1)},
		"emptied and moved last":              {selects(false, 1), edit(dev, prod, staging)},
		"emptied, and a rollback":             {selects(false, 1), rollBack, ship},
	} {
		members := []string{"dev", "staging", "prod"}
		if name == "under the brake" {
			members = append(members, "prod")
		}
		g, w := delivered(t, stagesOf(dev, staging, prod), good, members...)
		w.run()
		w.ship(good)
		w.before = func(m *member, step rollout.Step) {
			if m.stage != "dev" && step.Action == rollout.Write {
				g.Expect(w.contentOf(step.Stamp.Revision).version).To(Equal(1), "%s: %s", name, m.name)
			}
		}
		for _, step := range steps {
			step(w)
			w.wait(time.Minute)
			w.wait(time.Minute)
		}
		g.Expect(w.members[2].content.version).To(Equal(1), name)
	}
}

func TestEditsOfTheGates(t *testing.T) {
	dev, staging, prod := stageSpec("dev", "soak: 1h"), stageSpec("staging", ""), stageSpec("prod", "approval: true")
	stages := func(stages ...string) string { return "stages: [" + strings.Join(stages, ", ") + "]" }
	const everywhere = "{name: all, clusters: {labelSelector: {}}}"
	for edit, want := range map[string]string{
		"": "stage prod would no longer need approval",
		stages(dev, staging, stageSpec("prod", "")):                                  "stage prod would no longer need approval",
		stages(dev, staging, strings.Replace(prod, "name: prod", "name: live", 1)):   "stage prod would no longer need approval",
		stages(dev, staging, strings.Replace(prod, "stage: prod", "stage: typo", 1)): "prod2, x3 would be written without the approval of stage prod",
		stages(everywhere, prod):                                  "prod2, x3 would be written without the approval of stage prod",
		stages(dev, staging, stageSpec("x", ""), prod):            "x3 would be written without the approval of stage prod",
		stages(dev, staging, prod) + ", maxFailures: 1":           "maxFailures would rise to 1",
		stages(dev, staging, prod) + ", maxFailures: 1%":          "maxFailures would rise to 1%",
		stages(dev, staging, prod) + ", onFailure: Continue":      "a failed revision would no longer halt",
		stages(dev, staging, prod) + ", onFailure: Rollback":      "",
		stages(dev, staging, prod) + ", maxUnavailable: 100%":     "",
		stages(dev, staging, prod, stageSpec("x", "")):            "",
		stages(stageSpec("dev", "approval: true"), staging, prod): "",
		stages(staging, stageSpec("dev", ""), prod):               "",
	} {
		g, w := delivered(t, "{"+stages(dev, staging, prod)+"}", good, "dev", "staging", "prod", "x")
		w.ship(good)
		w.setSpec("{" + edit + "}")
		w.run()
		g.Expect(w.revisions()).To(Equal("2211"), edit)
		if want == "" {
			g.Expect(w.status.Confirmation).To(BeNil(), edit)
			continue
		}
		g.Expect(w.status.Confirmation).To(HaveValue(And(HaveField("Message", HaveSuffix(want)), HaveField("Token", HavePrefix(v1alpha1.GatesTokenPrefix)))), edit)
	}
}

func TestLastConfirmedGatesHoldUntilAnEditIsConfirmed(t *testing.T) {
	for name, interrupt := range map[string]func(*world){"restart": (*world).restart, "takeover of orphaned Works": (*world).restore} {
		g, w := threeStages(t, gated)
		w.setSpec("{}")
		interrupt(w)
		w.ship(good)
		w.give(v1alpha1.ActionApprove, 2, "staging")
		g.Expect(w.revisions()).To(Equal("221"), name)
		g.Expect(stalled(w)).To(HavePrefix(v1alpha1.ReasonAwaitingConfirmation), name)

		w.confirm()
		w.run()
		g.Expect(w.revisions()).To(Equal("222"), name)
		g.Expect(w.status.History[0].Orders).To(ContainElement(HaveField("Confirmed", ContainSubstring("stage prod would no longer need approval"))))
		g.Expect(w.status.Rollout.Settings).To(BeNil())
	}
}

func TestUndoingAnEditOfTheGatesClearsItsConfirmation(t *testing.T) {
	g, w := threeStages(t, gated)
	w.setSpec("{}")
	w.run()
	token := w.status.Confirmation.Token
	w.setSpec(gated)
	g.Expect(w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionConfirm, Token: token}).State).To(Equal(v1alpha1.OrderRejected))
}

func TestPolicy(t *testing.T) {
	g, w := threeStages(t, "{policy: standard, maxUnavailable: 2}")
	g.Expect(stalled(w)).To(Equal("PolicyMissing: rollout.policy names RolloutPolicy standard, which does not exist"))
	setPolicy := func(spec string) {
		w.policy = &newWorld(spec).spec
		w.run()
	}
	setPolicy(pipelineOf("maxUnavailable: 1, minReady: 1s", "", "", "approval: true"))
	g.Expect(w.status.Rollout.Settings).To(HaveValue(And(HaveField("MaxUnavailable.IntVal", BeEquivalentTo(2)), HaveField("MinReady.Duration", time.Second))))
	w.edit(good)
	w.runFor(10)
	g.Expect(w.revisions()).To(Equal("221"))

	setPolicy("{}")
	g.Expect(w.revisions()).To(Equal("221"))
	g.Expect(stalled(w)).To(HavePrefix(v1alpha1.ReasonAwaitingConfirmation))

	w.policy = nil
	w.give(v1alpha1.ActionRollback, 1, "")
	w.runFor(10)
	g.Expect(w.versions()).To(Equal("111"), "a rollback goes by the last settings")
	g.Expect(stalled(w)).To(HavePrefix(v1alpha1.ReasonPolicyMissing))
}

func TestEmptyStage(t *testing.T) {
	for _, tc := range []struct {
		name, fields string
		prepare      func(*world)
		want         string
	}{
		{"for clusters that the placement does not go to", "", func(w *world) { w.join("canary").selected = false }, ""},
		{"that sets minReachable", "minReachable: 1", func(w *world) { w.join("canary").selected = false }, "sets minReachable and has no cluster"},
		{"with a mistyped selector", "", func(*world) {}, "has a selector that matches no cluster"},
		{"that may be empty", "minReachable: 0", func(*world) {}, ""},
		{"that was drained", "", func(w *world) {
			canary := w.join("canary")
			w.run()
			canary.selected = false
			w.run()
			w.restart()
		}, "has lost its clusters"},
	} {
		g, w := delivered(t, "{stages: ["+stageSpec("canary", tc.fields)+"]}", good, "x", "x")
		tc.prepare(w)
		w.run()
		g.Expect(readyReason(w)).To(Equal(v1alpha1.ReasonHealthy), tc.name)
		w.edit(good)
		w.run()
		if tc.want != "" {
			g.Expect(w.revisions()).To(HavePrefix("11"), tc.name)
			g.Expect(stalled(w)).To(HavePrefix("AwaitingConfirmation: stage canary "+tc.want), tc.name)
			w.confirm()
			w.run()
		}
		g.Expect(w.revisions()).To(HavePrefix("22"), tc.name)
		w.give(v1alpha1.ActionRollback, 1, "")
		g.Expect(w.revisions()).To(HavePrefix("33"), tc.name)
	}
}

func TestEmptyStageWithApprovalNeedsTheVerbApprove(t *testing.T) {
	g, w := delivered(t, "{stages: ["+stageSpec("canary", "approval: true")+"]}", good, "x")
	w.edit(good)
	w.run()
	g.Expect(w.status.Confirmation.Token).To(HavePrefix(v1alpha1.GatesTokenPrefix))
}
