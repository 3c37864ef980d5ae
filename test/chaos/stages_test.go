package main

import (
	"context"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Staging lacks the approval that the checker was told of, and no cluster is frozen.
func TestCheckerSeesASkippedApprovalAndAMissingFreeze(t *testing.T) {
	s := newFixture(t)
	err := s.play(s.Ctx, script{"ungated", func(sc *scenario) []step {
		p := newPipeline(sc)
		p.stages[staging].Approval = true
		s.checker.checkStagesOf(p.version.name, slices.Clone(p.stages))
		p.stages[staging].Approval = false
		p.stages[dev].Soak = nil
		awaitViolation := step{"expect a violation", func(context.Context) error {
			s.Eventually(s.checker.violations).Should(MatchError(ContainSubstring("but it was not approved for staging")))
			return nil
		}}
		t.Cleanup(func() {
			for _, next := range p.remove() {
				s.Expect(next.run(context.WithoutCancel(s.Ctx))).To(Succeed())
			}
			_ = s.takeViolations()
		})
		return slices.Concat([]step{p.ship(noStage), awaitViolation}, p.expectNoWriteTo(standIns[prod]))
	}}, 0)
	s.Expect(err).To(MatchError(ContainSubstring("expect no write to stand-in-prod: its Work was written")))
}

func TestStageRecord(t *testing.T) {
	start := time.Now()
	type event func(*stageRecord) error
	written := func(cluster, revision string, c content, second int) event {
		return func(s *stageRecord) error {
			return s.observe(cluster, revision, c, start.Add(time.Duration(second)*time.Second))
		}
	}
	healthy := func(c content) event {
		return func(s *stageRecord) error { s.decideHealth("a", c, start); return nil }
	}
	order := func(action v1alpha1.OrderAction, revision, stage string) event {
		return func(s *stageRecord) error {
			s.noteOrder(v1alpha1.OrderSpec{Action: action, Revision: revision, Stage: stage})
			return nil
		}
	}
	bad := func(s *stageRecord) error { s.bad.Insert(stageContent{"dev", 1}); return nil }
	first, second := written("a", "1-a", 1, 0), written("a", "2-b", 2, 0)
	approve, rollBack := order(v1alpha1.ActionApprove, "1-a", "prod"), order(v1alpha1.ActionRollback, "1-a", "dev")
	inProd := written("b", "1-a", 1, 60)
	for name, c := range map[string]struct {
		events    []event
		violation string
	}{
		"passed and approved":          {[]event{first, healthy(1), approve, inProd}, ""},
		"promoted after dev has moved": {[]event{first, healthy(1), second, approve, inProd}, ""},
		"not approved":                 {[]event{first, healthy(1), inProd}, "not approved for prod"},
		"another was approved":         {[]event{first, second, healthy(2), approve, written("b", "2-b", 2, 60)}, "not approved for prod"},
		"never healthy":                {[]event{first, second, healthy(2), approve, inProd}, "not been healthy in dev"},
		"failed":                       {[]event{bad, first, healthy(1), approve, inProd}, "not been healthy in dev"},
		"not soaked":                   {[]event{first, healthy(1), approve, written("b", "1-a", 1, 30)}, "for only 30s"},
		"expedited":                    {[]event{first, order(v1alpha1.ActionExpedite, "1-a", ""), inProd}, ""},
		"expedited elsewhere":          {[]event{first, order(v1alpha1.ActionExpedite, "1-a", "dev"), inProd}, "not approved for prod"},
		"rolled back":                  {[]event{first, second, rollBack, written("a", "3-c", 1, 0)}, ""},
		"rolled back unasked":          {[]event{first, second, written("a", "3-c", 1, 0)}, "no order has sent it back"},
		"a rollback is undone":         {[]event{first, second, rollBack, written("a", "3-c", 1, 0), written("a", "4-d", 2, 0)}, "no order has sent it back"},
		"rolled back to a new stage":   {[]event{first, healthy(1), order(v1alpha1.ActionRollback, "1-a", ""), written("b", "2-b", 1, 60)}, "not approved for prod"},
		"a lower number":               {[]event{first, second, rollBack, first}, "a member refuses that"},
		"one revision of two contents": {[]event{first, written("a", "1-a", 2, 0)}, "has had content 1"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStageRecord([]v1alpha1.Stage{
				{Name: "dev", Clusters: v1alpha1.ClusterSelector{Names: []string{"a"}}, Soak: &metav1.Duration{Duration: time.Minute}},
				{Name: "prod", Clusters: v1alpha1.ClusterSelector{Names: []string{"b"}}, Approval: true},
			})
			last := len(c.events) - 1
			for _, e := range c.events[:last] {
				expectViolation(t, e(s), "")
			}
			expectViolation(t, c.events[last](s), c.violation)
		})
	}
}
