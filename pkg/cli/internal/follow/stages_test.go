package follow

import (
	"slices"
	"testing"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
)

// in gives the placement one more stage. Its revisions are the one that has passed, the target, and the one that it ends on.
func in(name string, state v1alpha1.StageState, passed, target, desired string) edit {
	return func(p *placement) {
		p.Status.Stages = append(p.Status.Stages, v1alpha1.StageStatus{Name: name, State: state, Revision: passed, Target: target, Desired: desired, Clusters: 1})
	}
}

// issued adds a revision that an order has made, and that is then the newest.
func issued(r v1alpha1.RevisionStatus) edit {
	return func(p *placement) {
		p.Status.Revision = r.Revision
		p.Status.History = slices.Insert(p.Status.History, 0, r)
	}
}

func TestSeveralRevisionsInFlight(t *testing.T) {
	three := func(p *placement) {
		history("2 objects", "changed", "changed")(p)
		p.Status.History[1].Passed = []string{"dev"}
	}
	otherFiles := func(p *placement) {
		edited(p)
		p.Spec.ManifestsFrom = []v1alpha1.FileSource{{Name: "other"}}
	}
	editedGates := func(p *placement) {
		stalled("AwaitingConfirmation")(p)
		waits("AwaitingConfirmation", "", "")(p)
		p.Status.Confirmation = &v1alpha1.Confirmation{Token: v1alpha1.GatesTokenPrefix + "a"}
	}
	devHalted := func(p *placement) {
		stalled("Halted")(p)
		in("dev", "Failed", "2-a", "3-a", "")(p)
		waits("Halted", "dev", "3-a")(p)
	}
	devPassed, devSoaks := in("dev", "Passed", "3-a", "", ""), in("dev", "Soaking", "2-a", "3-a", "")
	prodBack := issued(v1alpha1.RevisionStatus{Revision: "4-a", From: "1-a", Cause: back(1), Stages: []string{"prod"}, RevisionProgress: v1alpha1.RevisionProgress{Passed: []string{"prod"}}})
	devBack := issued(v1alpha1.RevisionStatus{Revision: "4-a", From: "2-a", Cause: back(2), Stages: []string{"dev"}})
	restoring := func(p *placement) {
		history("2 objects", "changed", back(1), "changed overrides")(p)
		p.Status.History[0].Restored = []string{v1alpha1.RestoredFiles}
	}
	promote := goal{revision: "2-a", firstStage: "prod", stage: "prod", ignoresSources: true}
	rollback := goal{revision: "4-a", firstStage: "prod", stage: "prod", ignoresSources: true}
	ahead := goal{revision: "3-a", firstStage: "prod", ignoresSources: true}

	checkGoals(t, map[string]goalCase{
		"promoted while dev has halted":   {goal: promote, edits: []edit{three, devHalted, in("prod", "Updating", "1-a", "2-a", "")}, want: goOn},
		"passed while dev has halted":     {goal: promote, edits: []edit{three, devHalted, in("prod", "Pending", "2-a", "", "")}, want: done},
		"passed while dev is rolled back": {goal: promote, edits: []edit{three, devBack, stalled("RolledBack"), in("dev", "Passed", "4-a", "", ""), in("prod", "Passed", "2-a", "", "2-a")}, want: done},
		"promoted while the next one waits for approval": {
			goal: promote, edits: []edit{three, because("AwaitingApproval"), devPassed, in("prod", "Updating", "1-a", "2-a", ""), waits("AwaitingApproval", "prod", "3-a")}, want: goOn,
		},
		"promoted and failed": {
			goal: promote, edits: []edit{three, because("Soaking"), devSoaks, in("prod", "Failed", "1-a", "2-a", "")}, want: failure.CodeFailed, next: "rollback shop --stage prod",
		},
		"promoted and overtaken": {
			goal: promote, edits: []edit{three, because("Progressing"), devPassed, in("prod", "Updating", "1-a", "3-a", "")}, want: failure.CodeError, next: "history shop",
		},
		"promoted and rolled back": {
			goal: promote, edits: []edit{three, prodBack, because("Progressing"), in("dev", "Passed", "3-a", "", "3-a"), in("prod", "Passed", "4-a", "", "")}, want: failure.CodeFailed,
		},
		"promoted under edited gates": {goal: promote, edits: []edit{three, editedGates, devSoaks, in("prod", "Updating", "1-a", "2-a", "")}, want: goOn},
		"applied with edited gates":   {edits: []edit{three, editedGates, devSoaks, in("prod", "Pending", "2-a", "", "")}, want: failure.CodeWaiting, next: "confirm shop"},

		"a stage's rollback is under way": {goal: rollback, edits: []edit{three, prodBack, devHalted, in("prod", "Updating", "2-a", "4-a", "")}, want: goOn},
		"a stage's rollback has passed":   {goal: rollback, edits: []edit{three, prodBack, devHalted, in("prod", "Passed", "4-a", "", "")}, want: done},
		"a rollback without the policy":   {goal: rollback, edits: []edit{three, prodBack, stalled("PolicyMissing"), devPassed, in("prod", "Updating", "2-a", "4-a", "")}, want: goOn},
		"a promotion without the policy":  {goal: promote, edits: []edit{three, stalled("PolicyMissing"), devPassed, in("prod", "Updating", "1-a", "2-a", "")}, want: failure.CodeFailed},
		"status after a stage's rollback": {
			goal: goal{revision: "4-a"}, edits: []edit{three, prodBack, because("Soaking"), in("dev", "Soaking", "2-a", "3-a", "3-a"), in("prod", "Passed", "4-a", "", "")}, want: goOn,
		},
		"the same files after a stage's rollback": {
			edits: []edit{three, prodBack, ready, in("dev", "Passed", "3-a", "", "3-a"), in("prod", "Passed", "4-a", "", "")},
			want:  failure.CodeFailed, next: "promote shop --to prod --revision 3-a",
		},
		"the same files, for the stage before": {
			goal: goal{stage: "dev"}, edits: []edit{three, prodBack, ready, in("dev", "Passed", "3-a", "", "3-a"), in("prod", "Passed", "4-a", "", "")}, want: done,
		},
		"undone on its way": {
			goal: ahead, edits: []edit{three, devBack, ready, in("dev", "Passed", "4-a", "", ""), in("prod", "Passed", "2-a", "", "2-a")}, want: failure.CodeFailed,
		},
		"approved ahead, and halted on its way": {goal: ahead, edits: []edit{three, devHalted, in("prod", "Pending", "2-a", "", "")}, want: failure.CodeFailed},

		"applied while an older one waits for approval": {
			edits: []edit{three, because("Soaking"), devSoaks, in("prod", "AwaitingApproval", "1-a", "", ""), waits("AwaitingApproval", "prod", "2-a")}, want: goOn,
		},
		"applied while an older one has halted": {
			edits: []edit{three, stalled("Halted"), devSoaks, in("prod", "Failed", "1-a", "2-a", ""), waits("Halted", "prod", "2-a")}, want: goOn,
		},
		"applied, and going on behind another's files": {goal: goal{own: "2-a"}, edits: []edit{three, otherFiles, devHalted, in("prod", "Updating", "1-a", "2-a", "")}, want: goOn},
		"applied, and finished behind another's files": {goal: goal{own: "2-a"}, edits: []edit{three, otherFiles, devHalted, in("prod", "Pending", "2-a", "", "")}, want: done},
		"applied, and replaced by another's files": {
			goal: goal{own: "2-a"}, edits: []edit{three, otherFiles, because("Progressing"), devPassed, in("prod", "Updating", "1-a", "3-a", "")}, want: failure.CodeError,
		},

		"an override while the files stay restored": {edits: []edit{ready, restoring}, want: done},
		"files that stay restored":                  {goal: goal{hasFiles: true}, edits: []edit{ready, restoring}, want: failure.CodeFailed},
	})
}
