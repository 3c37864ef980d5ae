package work_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/work"
)

// A caller that cannot store its inventory repeats its pass within milliseconds.
func TestQuickPassesDoNotUseUpThePatienceWithAnAbsentServer(t *testing.T) {
	s := newScene(t)
	wanted := s.object(configMap("c", "a: b"))
	s.apply(wanted)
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
	s := newScene(t)
	const binding = "{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: b}, roleRef: {kind: ClusterRole, name: view}}"
	s.apply(s.object(binding))
	s.intercept = func(r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/persistentvolumeclaims") {
			r.URL.Scheme = "unsendable"
		}
	}
	s.Eventually(func() []work.Outcome { return s.pass().Pruned }).Should(ConsistOf(HaveField("Message", ContainSubstring("unsendable"))))
	s.Expect(s.show(binding, "{.metadata.deletionTimestamp}")).To(BeEmpty())

	s.intercept = func(*http.Request) {}
	s.apply()
	s.Expect(s.client.Delete(s.ctx, s.object(binding))).To(MatchError(ContainSubstring("not found")))
}

// raceWith changes the object just before each of the Applier's requests that match, a few times.
func (s *scene) raceWith(manifest string, times int, matches func(*http.Request) bool) {
	s.intercept = func(r *http.Request) {
		if matches(r) && times > 0 {
			s.patchAs("some-controller", manifest, fmt.Sprintf("{metadata: {annotations: {round: r%d}}}", times))
			times--
		}
	}
}

func TestARemovedAdditionIsReportedThoughTheNextWriteLosesARace(t *testing.T) {
	s := newScene(t)
	s.apply(s.object(deployment("")))
	s.patchAs("kubectl-patch", deployment(""), containerPatch("command: [sleep]"))
	s.raceWith(deployment(""), 1, func(r *http.Request) bool { return r.Method == http.MethodPatch && !r.URL.Query().Has("dryRun") })
	s.Expect(s.outcomeOf(s.object(deployment(""))).Drift).To(And(HaveField("Repaired", true), HaveField("Managers", ConsistOf("kubectl-patch"))))
}

func TestALostRaceHidesNothingThatATakeOverWouldRemove(t *testing.T) {
	s := newScene(t)
	s.deliveredBy(kubeFleet, deployment("workingDir: /old"))
	s.raceWith(deployment(""), 1, func(r *http.Request) bool { return r.Method == http.MethodPut })
	s.Expect(s.lastingDriftOf(s.object(deployment(""), "strategy=ReportOnly", "on-foreign-owner=TakeOver"))).To(ContainSubstring("workingDir"))
}
