package plan

import (
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/checks"
)

// expectAgreement compares the hub's states with those that Observe and a forecast take from its status.
func expectAgreement(g *WithT, w *world) {
	observed, blind := Observe(w.snapshot(), Scope{}), w.snapshot()
	blind.IsForecast = true
	blind.Checks = Checks{}
	blind.Memory = MemoryFromStatus(&w.status)
	forecast := Compute(blind)
	for i, own := range w.result.Clusters {
		same := And(HaveField("State", own.State), HaveField("Reason", own.Reason))
		if i < maxProblems {
			same = And(same, HaveField("Message", own.Message))
		}
		g.Expect(observed[i]).To(same)
		g.Expect(forecast.Clusters[i]).To(same)
	}
	g.Expect(forecast.Status.Rollout.Waits).To(Equal(w.status.Rollout.Waits))
}

func TestManyClustersWriteTheStatusOnceInAnInterval(t *testing.T) {
	const canaries = 40
	g, w := checked(t, checkedSpec(errorsCheck("successes: 30"), "maxUnavailable: 100%", ""), canaries)
	w.edit(good)
	w.check(1)
	writes := 0
	for i := range 3 * canaries {
		w.now = w.now.Add(30 * time.Second / canaries)
		request, before := w.runner.requests[i%canaries], w.status
		attempt := checks.Attempt{Outcome: checks.Success, Value: "0.00" + strings.Repeat("1", 1+i%17)}
		w.runner.results[request.Key] = checks.Fold(request, w.runner.results[request.Key], attempt, w.now)
		if w.step(); !equality.Semantic.DeepEqual(before, w.status) {
			writes++
		}
	}
	g.Expect(writes).To(BeNumerically("~", 3, 1))

	w.answerAll(highErrors)
	w.check(3)
	g.Expect(w.firstCheck().Failed).To(BeEquivalentTo(canaries))
	g.Expect(w.status.Clusters.Degraded).To(BeEquivalentTo(canaries))
	expectAgreement(g, w)
}

func TestEveryUncheckedClusterIsShownSo(t *testing.T) {
	const canaries = maxProblems + 5
	last := "canary9" // In the order of names.
	g, w := checked(t, checkedSpec(smokeCheck, "maxUnavailable: 100%", ""), canaries)
	w.edit(good)
	w.run()
	g.Expect(w.result.StateOf(last).Reason).To(Equal(v1alpha1.ReasonUnsupported))
	expectAgreement(g, w)

	w.wait(time.Hour)
	for _, name := range []string{"nothing", "an unreadable store", "a lost store", "a stall"} {
		if interrupt := interruptions[name]; interrupt != nil {
			interrupt(w)
		}
		w.runner.isUnreadable = name == "an unreadable store"
		w.specInvalid = name == "a stall"
		w.run()
		g.Expect(w.result.StateOf(last).Reason).To(Equal(v1alpha1.ReasonCheckTimedOut), name)
		g.Expect(w.status.Clusters.Degraded).To(BeEquivalentTo(canaries), name)
		g.Expect(w.status.Stages[0].Healthy).To(BeZero(), name)
		expectAgreement(g, w)
	}

	w.specInvalid = false
	w.give(v1alpha1.ActionRollback, 1, "")
	g.Expect(w.status.Rollout.Unchecked).To(BeEmpty())
	expectAgreement(g, w)
}

func TestFailedCheckIsShownWhileThePlacementIsStalled(t *testing.T) {
	g, w := checked(t, oneCheck, 1)
	w.edit(faulty)
	w.check(2)
	w.specInvalid = true
	w.run()
	g.Expect(w.result.StateOf("canary0").Message).To(HavePrefix("check errors failed: value 0.2"))
	expectAgreement(g, w)

	g.Expect(w.retry("")).To(HavePrefix("Done"))
	w.specInvalid = false
	w.run()
	g.Expect(w.requested()).To(ConsistOf("canary0"))
}

func TestStageSaysWhichChecksAreYetToRun(t *testing.T) {
	g, w := threeStages(t, pipelineOf("", "", "approval: true", "checks: ["+errorsCheck("")+"]"))
	g.Expect(w.last.Stages[2].RunsChecks).To(BeFalse())
	g.Expect(w.status.Stages[2].Checks).To(BeEmpty())
	w.ship(good)
	g.Expect(w.last.Stages[2].RunsChecks).To(BeTrue())
	g.Expect(w.status.Stages[2].Checks).To(ConsistOf(And(HaveField("State", v1alpha1.CheckPending), HaveField("Revision", numbered(2)))))
	w.give(v1alpha1.ActionRollback, 1, "")
	g.Expect(w.last.Stages[2].RunsChecks).To(BeFalse())
	g.Expect(w.status.Stages[2].Checks).To(BeEmpty())
}
