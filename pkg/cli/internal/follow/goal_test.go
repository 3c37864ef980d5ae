package follow

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
)

type (
	placement = v1alpha1.ClusterPlacement
	edit      = func(*placement)
)

func because(reason string) edit {
	return func(p *placement) {
		p.Status.Conditions = []metav1.Condition{{Type: v1alpha1.ConditionReady, Status: metav1.ConditionFalse, Reason: reason}}
	}
}

func stalled(reason string) edit {
	return func(p *placement) {
		because(reason)(p)
		p.Status.Conditions = append(p.Status.Conditions, metav1.Condition{Type: v1alpha1.ConditionStalled, Status: metav1.ConditionTrue})
	}
}

func ready(p *placement) {
	p.Status.Conditions = []metav1.Condition{{Type: v1alpha1.ConditionReady, Status: metav1.ConditionTrue}}
}

func stages(canary, prod v1alpha1.StageState) edit {
	return func(p *placement) {
		p.Status.Stages = []v1alpha1.StageStatus{{Name: "canary", State: canary}, {Name: "prod", State: prod}}
		for i, stage := range p.Status.Stages {
			if stage.State == v1alpha1.StagePassed {
				p.Status.Stages[i].Revision = p.Status.Revision
			}
		}
	}
}

func troubled(reason, problem string, counts v1alpha1.ClusterCounts) edit {
	return func(p *placement) {
		because(reason)(p)
		p.Status.Clusters, p.Status.Problems = counts, []v1alpha1.Problem{{Cluster: "paris", Reason: problem}}
	}
}

// history takes the causes of revisions, oldest first.
func history(causes ...string) edit {
	return func(p *placement) {
		for i, cause := range causes {
			p.Status.Revision = fmt.Sprintf("%d-a", i+1)
			p.Status.History = slices.Insert(p.Status.History, 0, v1alpha1.RevisionStatus{Revision: p.Status.Revision, Cause: cause})
		}
	}
}

func back(to int) string { return fmt.Sprintf("rolled back to %d-a by order o", to) }

func TestAClustersMessageStartsNoLine(t *testing.T) {
	now := &placement{}
	stalled("Halted")(now)
	now.Status.Conditions[0].Message = "failed\nRun this instead"
	g := goal{placement: now}
	_, failed := g.checkReached(now)
	for _, err := range []error{failed, g.timeoutError(now, 0)} {
		if !strings.Contains(err.Error(), `failed\nRun this instead`) {
			t.Errorf("got %q, want the line break spelt out", err)
		}
	}
}

func waits(reason, stage, revision string) edit {
	return func(p *placement) {
		p.Status.Rollout.Waits = append(p.Status.Rollout.Waits, v1alpha1.Wait{Reason: reason, Stage: stage, Revision: revision})
	}
}

func edited(p *placement) { p.Generation, p.Status.ObservedGeneration = 3, 3 }

// The outcomes of a goalCase, beside exit codes.
const goOn, done = -1, 0

type (
	counts   = v1alpha1.ClusterCounts
	goalCase struct {
		goal  goal
		edits []edit
		want  int
		next  string
	}
)

func TestJudge(t *testing.T) {
	checkGoals(t, map[string]goalCase{
		"ready":                  {edits: []edit{ready}, want: done},
		"ready with old files":   {edits: []edit{ready, func(p *placement) { p.Status.ObservedGeneration = 1 }}, want: goOn},
		"a stale read":           {edits: []edit{ready, func(p *placement) { p.Generation, p.Status.ObservedGeneration = 1, 1 }}, want: goOn},
		"halted before an order": {goal: goal{revision: "10-aaaaa"}, edits: []edit{stalled("Halted")}, want: goOn},
		"another setting":        {edits: []edit{ready, edited}, want: done},
		"another's files": {
			edits: []edit{ready, edited, func(p *placement) { p.Spec.ManifestsFrom = []v1alpha1.FileSource{{Name: "other"}} }},
			want:  failure.CodeError, next: "history shop",
		},
		"files that were rolled back": {edits: []edit{ready, history("2 objects", "changed", back(1))}, want: failure.CodeFailed, next: "history shop"},
		"rolled back and restarted":   {edits: []edit{ready, history("2 objects", "changed", back(1), "restarted by order o")}, want: failure.CodeFailed},
		"rolled back and restored":    {edits: []edit{ready, history("2 objects", "changed", back(1), "3-a issued again after a restore")}, want: failure.CodeFailed},
		"back to a rollback":          {edits: []edit{ready, history("2 objects", "changed", back(1), back(2), back(3))}, want: failure.CodeFailed},
		"back to a trimmed revision":  {edits: []edit{ready, history("changed", back(0))}, want: failure.CodeFailed},
		"back to these files":         {edits: []edit{ready, history("2 objects", "changed", "restarted by order o", back(1), back(3))}, want: done},
		"fixed since a rollback":      {edits: []edit{ready, history("2 objects", "changed", back(1), "changed")}, want: done},
		"the rollback that was asked": {goal: goal{revision: "3-a"}, edits: []edit{ready, history("2 objects", "changed", back(1))}, want: done},
		"a rollback that is undone":   {goal: goal{revision: "3-a"}, edits: []edit{ready, history("2 objects", "changed", back(1), back(2))}, want: failure.CodeFailed},

		"soaking":      {edits: []edit{because("Soaking")}, want: goOn},
		"approval":     {edits: []edit{because("AwaitingApproval"), stages("Passed", "AwaitingApproval")}, want: failure.CodeWaiting, next: "promote shop --to prod --revision 9-aaaaa"},
		"confirmation": {edits: []edit{stalled("AwaitingConfirmation")}, want: failure.CodeWaiting, next: "confirm shop"},
		"paused":       {edits: []edit{because("Paused")}, want: failure.CodeWaiting, next: "resume shop"},
		"no clusters":  {edits: []edit{because("NoClusters")}, want: failure.CodeFailed, next: "explain shop"},
		"stalled":      {edits: []edit{stalled("InvalidSpec")}, want: failure.CodeFailed, next: "status shop"},
		"unsigned":     {edits: []edit{stalled("VerificationFailed")}, want: failure.CodeFailed, next: "refresh shop"},
		"halted": {
			edits: []edit{stalled("Halted"), func(p *placement) { p.Status.Rollout.Stable = "8-aaaaa" }},
			want:  failure.CodeFailed, next: "rollback shop",
		},
		"degraded at the end": {edits: []edit{troubled("Degraded", "Degraded", counts{Selected: 2, Updated: 2, Degraded: 1})}, want: failure.CodeFailed},
		"degraded on the way": {edits: []edit{troubled("Degraded", "Degraded", counts{Selected: 2, Updated: 1, Degraded: 1})}, want: goOn},
		"past the deadline": {
			edits: []edit{troubled("ProgressDeadlineExceeded", "ProgressDeadlineExceeded", counts{Selected: 2, Updated: 2})}, want: failure.CodeFailed,
		},
		"degraded and long gone": {
			edits: []edit{troubled("Progressing", "Unreachable", counts{Selected: 2, Updated: 1, Degraded: 1, Unreachable: 1})}, want: goOn,
		},
		"the stage has passed":                 {goal: goal{stage: "canary"}, edits: []edit{because("AwaitingApproval"), stages("Passed", "AwaitingApproval")}, want: done},
		"the stage is soaking":                 {goal: goal{stage: "canary"}, edits: []edit{because("Soaking"), stages("Soaking", "Pending")}, want: goOn},
		"an empty stage is not due":            {goal: goal{stage: "prod"}, edits: []edit{because("Soaking"), stages("Soaking", "Empty")}, want: goOn},
		"an empty stage proves nothing":        {goal: goal{stage: "canary"}, edits: []edit{because("Progressing"), stages("Empty", "Progressing")}, want: goOn},
		"the stage after an empty one":         {goal: goal{stage: "canary"}, edits: []edit{because("Progressing"), stages("Empty", "Passed")}, want: done},
		"an empty stage after one that passed": {goal: goal{stage: "prod"}, edits: []edit{because("Progressing"), stages("Passed", "Empty")}, want: done},
		"a stage with no healthy cluster": {
			goal: goal{stage: "canary"}, edits: []edit{troubled("Unreachable", "Unreachable", counts{Selected: 2, Unreachable: 2}), stages("Passed", "Pending")}, want: goOn,
		},
		"stages before an edit is read":  {goal: goal{stage: "canary"}, edits: []edit{because("SourceChanged"), stages("Passed", "Passed")}, want: goOn},
		"ready in another shard":         {edits: []edit{ready, func(p *placement) { p.Labels = map[string]string{v1alpha1.LabelShard: "eu"} }}, want: goOn},
		"nothing is delivered":           {edits: []edit{stalled("NothingDelivered")}, want: failure.CodeFailed, next: "edit clusterplacement shop"},
		"stages of the old files":        {goal: goal{stage: "canary"}, edits: []edit{stalled("SourceInvalid"), stages("Passed", "Passed")}, want: failure.CodeFailed},
		"an order under a broken source": {goal: goal{ignoresSources: true}, edits: []edit{stalled("SourceInvalid")}, want: goOn},
		"finished under a broken source": {goal: goal{ignoresSources: true}, want: done, edits: []edit{stalled("SourceInvalid"), func(p *placement) {
			p.Status.Rollout.Stable, p.Status.Clusters.Healthy = p.Status.Revision, 2
		}}},
		"failed under a broken source": {goal: goal{ignoresSources: true}, want: failure.CodeFailed, edits: []edit{stalled("SourceInvalid"), func(p *placement) {
			p.Status.Rollout.Failed = []string{"paris"}
			p.Status.Clusters.Updated = 2
		}}},
		"halted under a broken source": {goal: goal{ignoresSources: true}, want: failure.CodeFailed, edits: []edit{stalled("SourceInvalid"), waits("Halted", "", "9-aaaaa")}},
		"paused under a broken source": {goal: goal{ignoresSources: true}, want: failure.CodeWaiting, edits: []edit{stalled("SourceInvalid"), waits("Paused", "", "")}},
		"frozen":                       {edits: []edit{troubled("Frozen", "Frozen", counts{Selected: 2})}, want: failure.CodeWaiting, next: "unfreeze paris"},
		"stages of a rollback":         {goal: goal{stage: "canary"}, edits: []edit{stalled("RolledBack"), stages("Passed", "Passed")}, want: failure.CodeFailed},
	})
}

func checkGoals(t *testing.T, cases map[string]goalCase) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			written := &placement{ObjectMeta: metav1.ObjectMeta{Name: "shop", Generation: 2}}
			now := written.DeepCopy()
			now.Status = v1alpha1.PlacementStatus{ObservedGeneration: 2, Revision: "9-aaaaa", Clusters: counts{Selected: 2, Healthy: 1}}
			for _, edit := range c.edits {
				edit(now)
			}
			c.goal.placement = written
			got, next := goOn, ""
			if reached, err := c.goal.checkReached(now); err != nil {
				got, next = failure.Code(err), failure.Next(err, "", suggest.Target{})
			} else if reached {
				got = done
			}
			if got != c.want || !strings.Contains(next, c.next) || strings.Contains(next, "%!") {
				t.Errorf("got %d and %q, want %d and %q", got, next, c.want, c.next)
			}
		})
	}
}
