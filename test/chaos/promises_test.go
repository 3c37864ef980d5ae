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
	s := newScene(t)
	var playing sync.WaitGroup
	for range scripts {
		playing.Go(func() {
			if err := s.playNext(s.ctx); err != nil {
				t.Error(err)
			}
		})
	}
	if playing.Wait(); t.Failed() {
		return
	}
	s.expectRecovery()
	for _, p := range promises {
		s.Expect(s.history.byKind(upheld)).To(HaveKey(string(p)))
	}
}

// The servers collect no garbage, so the check has to find what a real cluster would lose.
func TestSurvivalSeesAClaimWhoseOwnerHasGone(t *testing.T) {
	s := newScene(t)
	var claim *unstructured.Unstructured
	err := s.play(s.ctx, script{"ownerless", func(s *scenario) []step {
		owner := s.database("owner", "1")
		claim = s.claim("claim")
		return []step{s.plant(nil, owner), s.plant(owner, claim), s.note(claim), s.erase(owner), s.expectSurvival(claimsStay, claim)}
	}}, 0)
	s.Expect(err).To(MatchError(ContainSubstring("the garbage collector would delete it")))
	s.Expect((&scenario{run: s.run}).erase(claim).run(s.ctx)).To(Succeed())
}

func TestJudgeSeesAPlacementThatIsReadyTooSoon(t *testing.T) {
	s := newScene(t)
	err := s.play(s.ctx, script{"too-soon", func(sc *scenario) []step {
		p := sc.placement("main", sc.configMap("healthy", "1"))
		awaitVerdict := step{"expect a breach", func(context.Context) error {
			s.Eventually(s.takeVerdict).Should(MatchError(ContainSubstring("false success: " + p.name)))
			return nil
		}}
		return []step{sc.applyUnhealthy(p), awaitVerdict, sc.allowReady(p), sc.tearDown(p)}
	}}, 0)
	s.Expect(err).NotTo(HaveOccurred())
	_ = s.takeVerdict() // The placement may have been seen again before it was allowed to be Ready.
	s.expectRecovery()
}

func TestSurvival(t *testing.T) {
	noted := sighting{uid: "a", value: "1"}
	for name, c := range map[string]struct {
		before, now sighting
		breach      string
	}{
		"unchanged":   {noted, noted, ""},
		"edited":      {noted, sighting{uid: "a", value: "2"}, ""},
		"deleted":     {noted, sighting{}, "it was deleted"},
		"made again":  {noted, sighting{uid: "b", value: "1"}, "from a to b"},
		"terminating": {noted, sighting{uid: "a", terminating: true}, "being deleted"},
		"ownerless":   {noted, sighting{uid: "a", ownerless: true}, "garbage collector"},
		"never there": {sighting{}, sighting{}, "never seen"},
	} {
		t.Run(name, func(t *testing.T) { expectBreach(t, checkSurvival(c.before, c.now), c.breach) })
	}
}

func TestEditOrder(t *testing.T) {
	for name, c := range map[string]struct{ dependent, dependency, breach string }{
		"neither":            {"1", "1", ""},
		"the dependency":     {"1", "2", ""},
		"both":               {"2", "2", ""},
		"the dependent":      {"2", "1", `its dependency has "1"`},
		"with no dependency": {"2", "", `its dependency has ""`},
	} {
		t.Run(name, func(t *testing.T) {
			expectBreach(t, checkEditOrder(sighting{value: c.dependent}, sighting{value: c.dependency}, "2"), c.breach)
		})
	}
}

func TestFalseSuccess(t *testing.T) {
	for name, c := range map[string]struct {
		ready             metav1.ConditionStatus
		condition, status int64
		isAllowed         bool
		breach            string
	}{
		"not Ready":               {ready: metav1.ConditionFalse, condition: 2, status: 2},
		"Ready before the edit":   {ready: metav1.ConditionTrue, condition: 1, status: 1},
		"Ready once healthy":      {ready: metav1.ConditionTrue, condition: 2, status: 2, isAllowed: true},
		"Ready at the edit":       {ready: metav1.ConditionTrue, condition: 2, status: 2, breach: "Ready at generation 2"},
		"Ready after it":          {ready: metav1.ConditionTrue, condition: 3, status: 3, breach: "Ready at generation 3"},
		"an old Ready left as is": {ready: metav1.ConditionTrue, condition: 1, status: 2, breach: "Ready at generation 2"},
	} {
		t.Run(name, func(t *testing.T) {
			j, p := newJudge(&history{}), v1alpha1.NewPlacement("", "shop")
			p.GetStatus().ObservedGeneration = c.status
			p.GetStatus().Conditions = []metav1.Condition{{Type: v1alpha1.ConditionReady, Status: c.ready, ObservedGeneration: c.condition}}
			if j.forbidReady("shop", 2); c.isAllowed {
				j.allowReady("shop")
			}
			j.sawPlacement(p)
			expectBreach(t, j.verdict(), c.breach)
		})
	}
}

func TestAFailingResourceExcusesOnlyItsOwnWork(t *testing.T) {
	for name, c := range map[string]struct{ placement, message, breach string }{
		"its own":           {"shop", "Degraded", ""},
		"another's":         {"web", "Degraded", "failed by a passing fault"},
		"an injected fault": {"shop", injected, "failed by a passing fault"},
	} {
		t.Run(name, func(t *testing.T) {
			j, work := newJudge(&history{}), &workv1.ManifestWork{}
			work.Labels = map[string]string{v1alpha1.LabelPlacement: c.placement}
			work.Status.Conditions = []metav1.Condition{{Type: workv1.WorkDegraded, Status: metav1.ConditionTrue, Message: c.message}}
			j.forbidReady("shop", 1)
			j.sawWork(work, false, false)
			expectBreach(t, j.verdict(), c.breach)
		})
	}
}

func TestALongRunMustExerciseEveryPromise(t *testing.T) {
	g, h := NewWithT(t), &history{}
	for _, p := range promises[1:] {
		h.add(upheld, string(p), "")
	}
	for range longRun - 1 {
		h.add(fault, failed, "")
	}
	g.Expect(checkCoverage(h)).To(Succeed())
	g.Expect(coverage(h)).To(ContainSubstring(" 0 " + string(promises[0])))
	h.add(fault, failed, "")
	g.Expect(checkCoverage(h)).To(MatchError(ContainSubstring(string(promises[0]))))
	h.add(upheld, string(promises[0]), "")
	g.Expect(checkCoverage(h)).To(Succeed())
}

// expectBreach expects an error with some text, or none if that is empty.
func expectBreach(t *testing.T, err error, text string) {
	t.Helper()
	if g := NewWithT(t); text == "" {
		g.Expect(err).NotTo(HaveOccurred())
	} else {
		g.Expect(err).To(MatchError(ContainSubstring(text)))
	}
}
