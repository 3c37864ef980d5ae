package order

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

type stage = v1alpha1.StageStatus

// placementWith has the revisions 1-a to 4-a from its sources, then those that are given, and the stages dev, staging and prod.
func placementWith(stable string, stages []stage, issued ...v1alpha1.RevisionStatus) *view.Placement {
	p := &v1alpha1.ClusterPlacement{}
	for i := range 4 {
		p.Status.History = append(p.Status.History, v1alpha1.RevisionStatus{Revision: fmt.Sprintf("%d-a", i+1), Cause: "changed"})
	}
	p.Status.History = append(p.Status.History, issued...)
	slices.Reverse(p.Status.History)
	p.Status.Revision = p.Status.History[0].Revision
	p.Status.Rollout.Stable = stable
	for i, s := range stages {
		s.Name = []string{"dev", "staging", "prod"}[i]
		if s.State != v1alpha1.StageEmpty {
			s.Clusters = 1
		}
		p.Status.Stages = append(p.Status.Stages, s)
	}
	return new(view.Summarize(p, nil))
}

func rolledBackTo(from string, stages ...string) v1alpha1.RevisionStatus {
	return v1alpha1.RevisionStatus{Revision: "5-a", From: from, Cause: "rolled back to " + from + " by order o", Stages: stages}
}

func TestWhatARollbackMeans(t *testing.T) {
	onTwo, finished := stage{Revision: "2-a", Previous: "1-a"}, stage{Revision: "4-a", Previous: "2-a"}
	threeReleases := []stage{{Revision: "4-a", Previous: "3-a"}, {Revision: "3-a", Previous: "2-a"}, onTwo}
	prodGoesBack := placementWith("3-a", []stage{{Revision: "4-a", Desired: "4-a"}, {Revision: "3-a", Desired: "4-a"}, {Revision: "3-a", Target: "5-a"}}, rolledBackTo("2-a", "prod"))
	for name, c := range map[string]struct {
		placement   *view.Placement
		stage, want string
	}{
		"only the canary has it":               {placement: placementWith("2-a", []stage{{Revision: "2-a", Target: "4-a"}, onTwo, onTwo}), want: "2-a"},
		"finished, past one that only dev had": {placement: placementWith("4-a", []stage{{Revision: "4-a", Previous: "3-a"}, finished, finished}), want: "2-a"},
		"no stages":                            {placement: placementWith("4-a", nil), want: "3-a"},
		"no stages, unfinished":                {placement: placementWith("2-a", nil), want: "2-a"},
		"a release in each stage":              {placement: placementWith("2-a", threeReleases), want: "2-a, after asking"},
		"one of them has failed": {
			placement: placementWith("2-a", []stage{{Revision: "4-a"}, {Revision: "2-a", Target: "3-a", Failed: 1}, onTwo}), want: "2-a in staging",
		},
		"a stage at rest":                   {placement: placementWith("2-a", threeReleases), stage: "prod", want: "1-a in prod"},
		"a stage with a target":             {placement: placementWith("2-a", []stage{{Revision: "3-a", Previous: "2-a", Target: "4-a"}, onTwo, onTwo}), stage: "dev", want: "3-a in dev"},
		"a stage on its first revision":     {placement: placementWith("4-a", []stage{{Revision: "4-a"}}), stage: "dev", want: "no earlier revision"},
		"a stage that is going back":        {placement: prodGoesBack, stage: "prod", want: "revision 5-a is itself a rollback"},
		"all, while the last is going back": {placement: prodGoesBack, want: "5-a, after asking"},
		"all, while all are going back":     {placement: placementWith("4-a", nil, rolledBackTo("3-a")), want: "revision 5-a is itself a rollback"},
	} {
		t.Run(name, func(t *testing.T) {
			chosen, err := chooseRollback(c.placement, c.stage, "")
			got := chosen.target.Revision
			if chosen.stage != "" {
				got += " in " + chosen.stage
			}
			if chosen.undoesSeveral {
				got += ", after asking"
			}
			if err != nil && !strings.HasPrefix(err.Error(), c.want) || err == nil && got != c.want {
				t.Errorf("got %q and the error %v, want %q", got, err, c.want)
			}
		})
	}
}

func TestWhatAPromotionMeans(t *testing.T) {
	dev := stage{Revision: "4-a"}
	for name, c := range map[string]struct {
		placement *view.Placement
		want      string
	}{
		"the candidate":             {placementWith("1-a", []stage{dev, {Revision: "3-a", Target: "4-a"}, {Revision: "1-a", Candidate: "3-a"}}), "3-a"},
		"after its rollback":        {placementWith("5-a", []stage{dev, {Revision: "3-a"}, {Revision: "5-a"}}, rolledBackTo("1-a", "prod")), "3-a"},
		"past an empty stage":       {placementWith("5-a", []stage{dev, {State: v1alpha1.StageEmpty, Revision: "1-a"}, {Revision: "5-a"}}, rolledBackTo("1-a", "prod")), "4-a"},
		"staging has gone back":     {placementWith("1-a", []stage{dev, {Revision: "5-a"}, {Revision: "1-a"}}, rolledBackTo("2-a", "staging")), "2-a"},
		"staging is going back":     {placementWith("1-a", []stage{dev, {Revision: "3-a", Target: "5-a"}, {Revision: "1-a"}}, rolledBackTo("2-a", "staging")), "2-a"},
		"it would undo a hotfix":    {placementWith("4-a", []stage{dev, {Revision: "3-a"}, {Revision: "4-a"}}), "is the older 3-a"},
		"nothing has passed so far": {placementWith("", []stage{dev, {Target: "4-a"}, {}}), "no revision has passed stage staging yet"},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := revisionToPromote(c.placement, &c.placement.Stages[2])
			if err != nil && (len(c.want) == len("1-a") || !strings.HasSuffix(err.Error(), c.want)) || err == nil && got != c.want {
				t.Errorf("got %q and the error %v, want %q", got, err, c.want)
			}
		})
	}
}

func TestRepeatedCommandsDoNotUndoARollback(t *testing.T) {
	p := placementWith("5-a", []stage{{Revision: "4-a"}, {Revision: "3-a"}, {Revision: "5-a"}}, rolledBackTo("1-a", "prod"))
	p.Object.GetStatus().History[2].Passed = []string{"dev", "staging", "prod"}
	if got, err := revisionToPromote(p, &p.Stages[2]); err == nil || !strings.Contains(err.Error(), "stage prod was rolled back from 3-a") {
		t.Errorf("promote got %q and the error %v", got, err)
	}

	p = placementWith("2-a", []stage{{Revision: "4-a"}, {Revision: "2-a", Target: "5-a"}, {Revision: "2-a"}}, rolledBackTo("2-a", "staging"))
	if got := rollbackUnderWay(p.Object.GetStatus(), ""); got != "5-a" {
		t.Errorf("the rollback that is under way is %q", got)
	}
}

func TestRollbackPassesOverARevisionThatNeverFinished(t *testing.T) {
	p := placementWith("4-a", nil)
	p.Object.GetStatus().Rollout.Previous = "2-a"
	if chosen, err := chooseRollback(p, "", ""); err != nil || chosen.target.Revision != "2-a" {
		t.Errorf("got %q and the error %v", chosen.target.Revision, err)
	}
}

func TestARevisionThatAStageHasBegunCanBeApproved(t *testing.T) {
	for state, isStopped := range map[v1alpha1.StageState]bool{v1alpha1.StageAwaitingApproval: true, v1alpha1.StageUpdating: false} {
		p := placementWith("1-a", []stage{{Revision: "3-a", Target: "4-a"}, {State: state, Revision: "1-a", Target: "3-a"}})
		if got := awaitedRevision(p, &p.Stages[1]); (got == "3-a") != isStopped {
			t.Errorf("in the state %s, the revision that waits is %q", state, got)
		}
		if got := needsNoOrder(p, &p.Stages[1], "3-a"); got == isStopped {
			t.Errorf("in the state %s, it needs no order: %t", state, got)
		}
	}
}

func TestWhatExpediteMeans(t *testing.T) {
	onFour, prodBack := stage{Revision: "4-a", Desired: "4-a"}, rolledBackTo("2-a", "prod")
	goingBack, wentBack := stage{Revision: "4-a", Target: "5-a"}, stage{Revision: "5-a"}
	takingSix, six := stage{Revision: "4-a", Target: "6-a"}, v1alpha1.RevisionStatus{Revision: "6-a", Cause: "changed"}
	sixGoesBack := v1alpha1.RevisionStatus{Revision: "6-a", From: "1-a", Cause: "rolled back to 1-a by order o"}
	for name, c := range map[string]struct {
		placement   *view.Placement
		stage, want string
	}{
		"a release in each stage":        {placement: placementWith("2-a", []stage{{Revision: "4-a"}, {Revision: "3-a"}, {Revision: "2-a"}}), want: "4-a"},
		"all are going back":             {placement: placementWith("4-a", []stage{wentBack, wentBack, goingBack}, rolledBackTo("2-a")), want: "5-a"},
		"prod is going back":             {placement: placementWith("4-a", []stage{onFour, onFour, goingBack}, prodBack), want: "stage prod is going back to 5-a"},
		"the same, for prod":             {placement: placementWith("4-a", []stage{onFour, onFour, goingBack}, prodBack), stage: "prod", want: "5-a"},
		"the same, for staging":          {placement: placementWith("4-a", []stage{onFour, onFour, goingBack}, prodBack), stage: "staging", want: "4-a"},
		"the same, before a newer one":   {placement: placementWith("4-a", []stage{takingSix, {Revision: "4-a"}, goingBack}, prodBack, six), stage: "prod", want: "stage prod is going back"},
		"the same, before all go back":   {placement: placementWith("4-a", []stage{takingSix, takingSix, goingBack}, prodBack, sixGoesBack), want: "6-a"},
		"prod has gone back":             {placement: placementWith("5-a", []stage{onFour, onFour, wentBack}, prodBack), want: "stage prod went back to 5-a"},
		"a fix after prod has gone back": {placement: placementWith("5-a", []stage{takingSix, {Revision: "4-a"}, wentBack}, prodBack, six), want: "6-a"},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := revisionToExpedite(c.placement, c.stage)
			if err != nil && !strings.HasPrefix(err.Error(), c.want) || err == nil && got != c.want {
				t.Errorf("got %q and the error %v, want %q", got, err, c.want)
			}
		})
	}
}
