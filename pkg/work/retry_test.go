package work_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/test/build"
)

// A caller that cannot store its inventory repeats its pass within milliseconds.
func TestQuickPassesDoNotExhaustTheRetriesForAnUnreachableServer(t *testing.T) {
	s := newScenario(t)
	wanted := s.object(build.ConfigMap("c", "a: b"))
	s.applyUntilDone(wanted)
	s.intercept = func(r *http.Request) {
		if strings.Contains(r.URL.Path, "/configmaps") {
			r.URL.Scheme = "unsendable"
		}
	}
	for range 20 {
		s.Expect(s.pass(wanted).Objects).To(ConsistOf(And(HaveField("Action", work.Waiting), HaveField("Message", ContainSubstring("unsendable")))))
	}
}

// Deleting it without its dependents, as after a lasting refusal, would leave them behind for no reason.
func TestABindingIsNotOrphanedForOneFailedRead(t *testing.T) {
	s := newScenario(t)
	s.applyUntilDone(s.object(binding))
	s.intercept = func(r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/persistentvolumeclaims") {
			r.URL.Scheme = "unsendable"
		}
	}
	s.Eventually(func() []work.Outcome { return s.pass().Pruned }).Should(ConsistOf(HaveField("Message", ContainSubstring("unsendable"))))
	s.ExpectField(binding, "{.metadata.deletionTimestamp}", "")

	s.intercept = func(*http.Request) {}
	s.applyUntilDone()
	s.ExpectGone(binding)
}

// raceWith changes the object just before each of the Applier's requests that match, a few times.
func (s *scenario) raceWith(manifest build.Manifest, times int, matches func(*http.Request) bool) {
	s.intercept = func(r *http.Request) {
		if matches(r) && times > 0 {
			s.patchAs("some-controller", manifest, fmt.Sprintf("{metadata: {annotations: {round: r%d}}}", times))
			times--
		}
	}
}

func TestARemovedAdditionIsReportedThoughTheNextWriteLosesARace(t *testing.T) {
	s := newScenario(t)
	s.applyUntilDone(s.object(deployment()))
	s.patchAs("kubectl-patch", deployment(), containerPatch("command: [sleep]"))
	s.raceWith(deployment(), 1, func(r *http.Request) bool { return r.Method == http.MethodPatch && !r.URL.Query().Has("dryRun") })
	s.Expect(s.outcomeOf(s.object(deployment())).Drift).To(And(HaveField("Repaired", true), HaveField("Managers", ConsistOf("kubectl-patch"))))
}

func TestALostRaceHidesNothingThatATakeOverWouldRemove(t *testing.T) {
	s := newScenario(t)
	s.createAsDeliveredBy(kubeFleet, deployment("workingDir: /old"))
	s.raceWith(deployment(), 1, func(r *http.Request) bool { return r.Method == http.MethodPut })
	s.Expect(s.lastingDriftOf(s.object(deployment(), "strategy=ReportOnly", "on-foreign-owner=TakeOver"))).To(ContainSubstring("workingDir"))
}
