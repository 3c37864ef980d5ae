package main

import (
	"context"
	"sync"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestEveryScenarioPassesWithoutFaults(t *testing.T) {
	s := newFixture(t)
	var playing sync.WaitGroup
	for range scripts {
		playing.Go(func() {
			if err := s.playNext(s.Ctx); err != nil {
				t.Error(err)
			}
		})
	}
	// A pipeline with all its moves would outlast the scenarios by far.
	short := func(sc *scenario) []step {
		p := newPipeline(sc)
		return p.life(append(p.expediteWhileFrozen(standIns[prod]), p.orderAny(v1alpha1.ActionRollback, staging)))
	}
	if err := s.play(s.Ctx, script{"pipeline", short}, 0); err != nil {
		t.Error(err)
	}
	if playing.Wait(); t.Failed() {
		return
	}
	s.expectRecovery()
	for _, p := range invariants {
		s.Expect(s.history.byKind(checked)).To(HaveKey(string(p)))
	}
}

// The servers collect no garbage, so the check has to find what a real cluster would lose.
func TestSurvivalSeesAClaimWhoseOwnerHasGone(t *testing.T) {
	s := newFixture(t)
	var claim *unstructured.Unstructured
	err := s.play(s.Ctx, script{"ownerless", func(s *scenario) []step {
		owner := s.database("owner", "1")
		claim = s.claim("claim")
		return []step{s.createForeign(nil, owner), s.createForeign(owner, claim), s.recordState(claim), s.deleteLeftovers(owner), s.expectSurvival(claimsStay, claim)}
	}}, 0)
	s.Expect(err).To(MatchError(ContainSubstring("the garbage collector would delete it")))
	s.Expect((&scenario{run: s.run}).deleteLeftovers(claim).run(s.Ctx)).To(Succeed())
}

func TestCheckerSeesAPlacementThatIsReadyTooSoon(t *testing.T) {
	s := newFixture(t)
	err := s.play(s.Ctx, script{"too-soon", func(sc *scenario) []step {
		p := sc.placement("main", sc.configMap("healthy", "1"))
		awaitViolation := step{"expect a violation", func(context.Context) error {
			s.Eventually(s.takeViolations).Should(MatchError(ContainSubstring("false success: " + p.name)))
			return nil
		}}
		return []step{sc.applyUnhealthy(p), awaitViolation, sc.allowReady(p), sc.tearDown(p)}
	}}, 0)
	s.Expect(err).NotTo(HaveOccurred())
	_ = s.takeViolations() // The placement may have been seen again before it was allowed to be Ready.
	s.expectRecovery()
}

func TestSurvival(t *testing.T) {
	recorded := objectState{uid: "a", value: "1"}
	for name, c := range map[string]struct {
		before, now objectState
		violation   string
	}{
		"unchanged":   {recorded, recorded, ""},
		"edited":      {recorded, objectState{uid: "a", value: "2"}, ""},
		"deleted":     {recorded, objectState{}, "it was deleted"},
		"made again":  {recorded, objectState{uid: "b", value: "1"}, "from a to b"},
		"terminating": {recorded, objectState{uid: "a", terminating: true}, "being deleted"},
		"ownerless":   {recorded, objectState{uid: "a", ownerless: true}, "garbage collector"},
		"never there": {objectState{}, objectState{}, "never seen"},
	} {
		t.Run(name, func(t *testing.T) { expectViolation(t, checkSurvival(c.before, c.now), c.violation) })
	}
}

func TestEditOrder(t *testing.T) {
	for name, c := range map[string]struct{ dependent, dependency, violation string }{
		"neither":            {"1", "1", ""},
		"the dependency":     {"1", "2", ""},
		"both":               {"2", "2", ""},
		"the dependent":      {"2", "1", `its dependency has "1"`},
		"with no dependency": {"2", "", `its dependency has ""`},
	} {
		t.Run(name, func(t *testing.T) {
			expectViolation(t, checkEditOrder(objectState{value: c.dependent}, objectState{value: c.dependency}, "2"), c.violation)
		})
	}
}

func TestFalseSuccess(t *testing.T) {
	for name, c := range map[string]struct {
		ready             metav1.ConditionStatus
		condition, status int64
		isAllowed         bool
		violation         string
	}{
		"not Ready":               {ready: metav1.ConditionFalse, condition: 2, status: 2},
		"Ready before the edit":   {ready: metav1.ConditionTrue, condition: 1, status: 1},
		"Ready once healthy":      {ready: metav1.ConditionTrue, condition: 2, status: 2, isAllowed: true},
		"Ready at the edit":       {ready: metav1.ConditionTrue, condition: 2, status: 2, violation: "Ready at generation 2"},
		"Ready after it":          {ready: metav1.ConditionTrue, condition: 3, status: 3, violation: "Ready at generation 3"},
		"an old Ready left as is": {ready: metav1.ConditionTrue, condition: 1, status: 2, violation: "Ready at generation 2"},
	} {
		t.Run(name, func(t *testing.T) {
			j, p := newChecker(&history{}), v1alpha1.NewPlacement("", "shop")
			p.GetStatus().ObservedGeneration = c.status
			p.GetStatus().Conditions = []metav1.Condition{{Type: v1alpha1.ConditionReady, Status: c.ready, ObservedGeneration: c.condition}}
			if j.forbidReady("shop", 2); c.isAllowed {
				j.allowReady("shop")
			}
			j.observePlacement(p)
			expectViolation(t, j.violations(), c.violation)
		})
	}
}

func TestAFailingResourceMayDegradeOnlyItsOwnWork(t *testing.T) {
	for name, c := range map[string]struct{ placement, message, violation string }{
		"its own":           {"shop", "Degraded", ""},
		"another's":         {"web", "Degraded", "failed by a transient fault"},
		"an injected fault": {"shop", injected, "failed by a transient fault"},
	} {
		t.Run(name, func(t *testing.T) {
			j, work := newChecker(&history{}), &workv1.ManifestWork{}
			work.Labels = map[string]string{v1alpha1.LabelPlacement: c.placement}
			work.Status.Conditions = []metav1.Condition{{Type: workv1.WorkDegraded, Status: metav1.ConditionTrue, Message: c.message}}
			j.forbidReady("shop", 1)
			j.observeWork(work, false, false)
			expectViolation(t, j.violations(), c.violation)
		})
	}
}

func TestALongRunMustExerciseEveryInvariant(t *testing.T) {
	g, h := NewWithT(t), &history{}
	for _, p := range invariants[1:] {
		h.add(checked, string(p), "")
	}
	for range longRun - 1 {
		h.add(fault, failed, "")
	}
	g.Expect(checkCoverage(h)).To(Succeed())
	g.Expect(coverage(h)).To(ContainSubstring(" 0 " + string(invariants[0])))
	h.add(fault, failed, "")
	g.Expect(checkCoverage(h)).To(MatchError(ContainSubstring(string(invariants[0]))))
	h.add(checked, string(invariants[0]), "")
	g.Expect(checkCoverage(h)).To(Succeed())
}

// expectViolation expects an error with some text, or none if that is empty.
func expectViolation(t *testing.T, err error, text string) {
	t.Helper()
	if g := NewWithT(t); text == "" {
		g.Expect(err).NotTo(HaveOccurred())
	} else {
		g.Expect(err).To(MatchError(ContainSubstring(text)))
	}
}
