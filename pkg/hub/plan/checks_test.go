package plan

import (
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	failedErrors = `check errors failed: value 0.2 for {pod="web-1"} is above max 0.01; query: errors{cluster="canary0"}`
	smokeCheck   = `{name: smoke, job: {template: {spec: {containers: [{name: a, image: "smoke:$(cluster.name)"}]}}}}`
)

var oneCheck = checkedSpec(errorsCheck(""), "", "")

func TestCheckStartsOnceTheClusterIsHealthyAtTheRevision(t *testing.T) {
	g, w := checked(t, checkedSpec(errorsCheck("delay: 1m"), "", ""), 1)
	w.edit(good)
	w.step()
	w.now = w.now.Add(5 * time.Minute)
	w.step()
	g.Expect(w.requested()).To(BeEmpty(), "it would measure the old version")
	w.run()
	g.Expect(w.firstCheck().State).To(Equal(v1alpha1.CheckPending))
	g.Expect(w.result.RecheckAt).To(BeTemporally("~", w.now.Add(time.Minute), time.Second))
	w.wait(59 * time.Second)
	g.Expect(w.requested()).To(BeEmpty())
	w.wait(time.Second)
	g.Expect(w.runner.requests).To(ConsistOf(And(
		HaveField("Query", `errors{cluster="canary0"}`), HaveField("Revision", numbered(2)), HaveField("Max", "0.01"), HaveField("OnMember", false))))

	w.check(1)
	w.restart()
	w.check(1)
	g.Expect(gate(w)).To(Equal("Checking: stage canary waits for check errors"))
	g.Expect(w.revisions()).To(Equal("21"))
	w.check(1)
	g.Expect(w.revisions()).To(Equal("22"), "a restart repeats neither the delay nor an attempt")
	g.Expect(w.firstCheck()).To(And(HaveField("State", v1alpha1.CheckPassed), HaveField("Value", "0.001"), HaveField("Samples", HaveLen(3))))
	g.Expect(w.result.Checks).To(Equal(&checks.Plan{}))
	g.Expect(w.runner.results).To(BeEmpty())
	g.Expect(w.result.RecheckAt).To(BeZero())
}

func TestOnlyAnswersInARowDecide(t *testing.T) {
	attempts := map[rune]checks.Attempt{'+': lowErrors, '-': highErrors, '0': noData, '?': serverDown}
	for _, tc := range []struct{ fields, answers, want string }{
		{"", "+++", "22"},
		{"", "00000", "21"},
		{"", "?????", "21"},
		{"", "++-++", "21"},
		{"", "-+-+++", "22"},
		{"", "+0+?+", "22"},
		{"", "-?-", "33"},
		{"onNoData: Pass", "000", "22"},
		{"onNoData: Pass", "???", "21"},
		{"onNoData: Fail", "00", "33"},
		{"onNoData: Fail", "???", "21"},
	} {
		g, w := checked(t, checkedSpec(errorsCheck(tc.fields), "onFailure: Rollback", ""), 1)
		w.edit(good)
		for _, answer := range tc.answers {
			w.answerAll(attempts[answer])
			w.check(1)
		}
		g.Expect(w.revisions()).To(Equal(tc.want), "%+v", tc)
	}
}

func TestChecksRunDuringTheSoak(t *testing.T) {
	for soak, passesAfter := range map[string]int{"10s": 3, "140s": 6} {
		g, w := checked(t, checkedSpec(errorsCheck(""), "", "soak: "+soak), 1)
		w.edit(good)
		w.check(passesAfter - 1)
		g.Expect(w.revisions()).To(Equal("21"), soak)
		w.check(1)
		g.Expect(w.revisions()).To(Equal("22"), soak)
	}
}

func TestClusterKeepsItsSlotUntilItsChecksPass(t *testing.T) {
	g, w := checked(t, checkedSpec(errorsCheck(""), "maxUnavailable: 2", ""), 5)
	w.edit(faulty)
	w.check(10)
	g.Expect(w.revisions()).To(Equal("221111"))
	w.edit(good)
	w.check(2)
	g.Expect(w.revisions()).To(Equal("331111"))
	g.Expect(w.result.StateOf("canary2").Message).To(Equal("maxUnavailable lets 2 at a time be updated and checked"))
	w.check(1)
	g.Expect(w.revisions()).To(Equal("333311"))
	w.check(6)
	g.Expect(w.revisions()).To(Equal("333333"))
}

func TestFailedCheckHaltsUntilARetry(t *testing.T) {
	for name, interrupt := range interruptions {
		g, w := checked(t, oneCheck, 1)
		w.edit(faulty)
		w.check(2)
		w.answerAll(lowErrors)
		interrupt(w)
		w.check(5)
		g.Expect(stalled(w)).To(Equal("Halted: revision 2-xxxxx failed on canary0: "+failedErrors), name)
		g.Expect(w.status.Problems).To(ConsistOf(v1alpha1.Problem{Cluster: "canary0", Reason: v1alpha1.ReasonCheckFailed, Message: failedErrors}), name)
		g.Expect(w.revisions()).To(Equal("21"), name)

		g.Expect(w.retry("x1")).To(HavePrefix("Rejected"), name)
		w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRetry})
		w.runner.isUnreadable = false
		w.restart()
		w.check(3)
		g.Expect(w.revisions()).To(Equal("22"), name)
	}
}

func TestRetryRunsOnlyWhatHasFailedAgain(t *testing.T) {
	g, w := checked(t, checkedSpec(errorsCheck(""), "maxUnavailable: 3", ""), 3)
	w.runner.answer = func(r *checks.Request) checks.Attempt {
		return map[bool]checks.Attempt{true: noData, false: highErrors}[r.Cluster == "canary2"]
	}
	w.edit(good)
	w.check(2)
	undecided := w.runner.requests[0].ID
	first := w.runner.results[checks.Key{Cluster: "canary0", Check: "errors"}].ID
	g.Expect(w.retry("canary0")).To(Equal("Done: what has failed is tried again on canary0"))
	g.Expect(w.runner.requests).To(HaveExactElements(And(HaveField("Cluster", "canary0"), HaveField("ID", Not(Equal(first)))), HaveField("ID", undecided)))
	g.Expect(w.retry("")).To(Equal("Done: what has failed is tried again on canary1"))

	w.answerAll(highErrors)
	w.check(2)
	g.Expect(w.status.Rollout.Failed).To(HaveLen(3), "a retry does not excuse a later failure")
	g.Expect(w.requested()).To(BeEmpty())
}

func TestRolledBackCheckStaysInTheStatus(t *testing.T) {
	for name, interrupt := range interruptions {
		g, w := checked(t, checkedSpec(errorsCheck(""), "onFailure: Rollback", ""), 1)
		w.edit(faulty)
		w.check(2)
		g.Expect(w.versions()).To(Equal("11"))
		g.Expect(w.history.Current().Cause).To(HaveSuffix(failedErrors))
		g.Expect(w.firstCheck().Samples).To(HaveLen(2))
		interrupt(w)
		w.check(2)
		g.Expect(w.firstCheck()).To(And(
			HaveField("State", v1alpha1.CheckFailed), HaveField("Revision", numbered(2)), HaveField("Cluster", "canary0"),
			HaveField("Query", `errors{cluster="canary0"}`), HaveField("Value", "0.2"), HaveField("Max", "0.01")), name)
		g.Expect(w.runner.results).To(BeEmpty())
		g.Expect(w.status.Problems).To(BeEmpty())
		w.edit(good)
		w.run()
		g.Expect(w.firstCheck()).To(And(HaveField("Revision", numbered(4)), HaveField("Cluster", ""), HaveField("Samples", BeEmpty())), name)
	}
}

func TestLostResultsPassNothingAndRollNothingBack(t *testing.T) {
	for _, name := range []string{"a lost store", "an unreadable store"} {
		g, w := checked(t, checkedSpec(errorsCheck(""), "onFailure: Rollback", "soak: 5m"), 1)
		w.edit(good)
		w.check(3)
		interruptions[name](w)
		w.wait(10 * time.Minute)
		g.Expect(w.revisions()).To(Equal("21"), name)

		g, w = checked(t, oneCheck, 1)
		w.edit(faulty)
		w.check(2)
		interruptions[name](w)
		w.spec.OnFailure = v1alpha1.FailureRollback
		w.check(3)
		g.Expect(w.revisions()).To(Equal("21"), name)
	}
}

func TestTimeoutHaltsAndIsNotRolledBack(t *testing.T) {
	const halt = `Halted: revision 2-xxxxx has halted on canary0: check errors timed out: undecided after 2m0s: connection refused; query: errors{cluster="canary0"}`
	timedOut := func(interrupt func(*world)) (*WithT, *world) {
		g, w := checked(t, checkedSpec(errorsCheck("timeout: 2m"), "onFailure: Rollback, maxFailures: 1, maxUnavailable: 1", "onNewRevision: Wait"), 2)
		w.answerAll(serverDown)
		w.edit(good)
		w.check(4)
		g.Expect(gate(w)).To(Equal("Checking: stage canary waits for check errors (canary0: connection refused)"))
		w.run()
		w.answerAll(lowErrors)
		interrupt(w)
		w.spec.MaxUnavailable.IntVal = 2
		w.check(5)
		g.Expect(stalled(w)).To(Equal(halt))
		g.Expect(w.revisions()).To(Equal("211"))
		g.Expect(w.result.StateOf("canary0").Reason).To(Equal(v1alpha1.ReasonCheckTimedOut))
		g.Expect(w.firstCheck().State).To(Equal(v1alpha1.CheckTimedOut))
		return g, w
	}
	for _, interrupt := range interruptions {
		timedOut(interrupt)
	}
	for want, end := range map[string]func(*world){
		"222 by a retry":    func(w *world) { w.retry("") },
		"222 by expediting": func(w *world) { w.give(v1alpha1.ActionExpedite, 2, "") },
		"333 by an edit":    func(w *world) { w.edit(content{objects: 2}) },
		"333 by a rollback": func(w *world) { w.give(v1alpha1.ActionRollback, 1, "") },
	} {
		g, w := timedOut((*world).restart)
		end(w)
		w.check(4)
		g.Expect(want).To(HavePrefix(w.revisions()))
		g.Expect(readyReason(w)).To(Equal(v1alpha1.ReasonHealthy), want)
	}
}

func TestTimeInWhichACheckCannotRunDoesNotCount(t *testing.T) {
	for name, tc := range map[string]struct{ begin, end func(*world) }{
		"hub down":   {func(*world) {}, (*world).restart},
		"paused":     {func(w *world) { w.pause("") }, (*world).resume},
		"frozen":     {func(w *world) { w.members[0].frozen = true }, func(w *world) { w.members[0].frozen = false }},
		"stalled":    {func(w *world) { w.specInvalid = true }, func(w *world) { w.specInvalid = false }},
		"silent":     {func(w *world) { w.members[0].silent = true }, func(w *world) { w.members[0].silent = false }},
		"unreadable": {func(w *world) { w.runner.isUnreadable = true }, func(w *world) { w.runner.isUnreadable = false }},
	} {
		g, w := checked(t, checkedSpec(errorsCheck("timeout: 2m"), "progressDeadline: 2h", ""), 1)
		w.edit(good)
		w.check(1)
		tc.begin(w)
		w.run()
		isRequested := len(w.requested()) > 0
		g.Expect(isRequested).To(Equal(name == "hub down" || name == "frozen"), name)
		w.now = w.now.Add(time.Hour)
		tc.end(w)
		w.check(2)
		g.Expect(w.revisions()).To(Equal("22"), name)
	}
}

func TestTimeInTheRunnersQueueIsAddedToTheTimeout(t *testing.T) {
	g, w := checked(t, checkedSpec(errorsCheck("timeout: 2m"), "progressDeadline: 2h", ""), 1)
	w.edit(good)
	w.run()
	for _, step := range []struct {
		wait time.Duration
		want v1alpha1.CheckState
	}{{time.Hour + time.Minute, v1alpha1.CheckRunning}, {time.Minute, v1alpha1.CheckTimedOut}} {
		w.now = w.now.Add(step.wait)
		w.runner.queued = time.Hour
		w.run()
		g.Expect(w.firstCheck().State).To(Equal(step.want))
	}
}

func TestResultsBelongToARevisionAWriteAndADefinition(t *testing.T) {
	for name, change := range map[string]func(*world){
		"a new revision":                   func(w *world) { w.edit(good) },
		"a stricter check":                 func(w *world) { w.setSpec(strings.Replace(oneCheck, "0.01", "0.005", 1)) },
		"another override for the cluster": func(w *world) { w.members[0].labels = map[string]string{"size": "big"} },
	} {
		g, w := checked(t, oneCheck, 1)
		w.editWithOverride(`{clusters: {labelSelector: {matchLabels: {size: big}}}, patch: {data: {size: big}}}`)
		w.check(2)
		change(w)
		w.check(2)
		g.Expect(w.revisions()).To(HaveSuffix("1"), name)
		w.check(1)
		g.Expect(w.revisions()).NotTo(HaveSuffix("1"), name)
	}
}

func TestClusterThatFailedACheckCanBeRewritten(t *testing.T) {
	g, w := checked(t, checkedSpec(errorsCheck(""), "maxUnavailable: 1", ""), 2)
	w.answerAll(highErrors)
	w.editWithOverride(`{clusters: {labelSelector: {matchLabels: {size: big}}}, patch: {data: {size: big}}}`)
	w.check(2)
	w.answerAll(lowErrors)
	w.members[0].labels = map[string]string{"size": "big"}
	w.check(2)
	g.Expect(w.revisions()).To(Equal("211"))
	w.check(4)
	g.Expect(w.revisions()).To(Equal("222"))
}

func TestRollbackAndExpediteWaitForNoCheck(t *testing.T) {
	for _, tc := range []struct {
		action      v1alpha1.OrderAction
		revision    int
		stage, want string
	}{
		{v1alpha1.ActionRollback, 1, "", "111"},
		{v1alpha1.ActionRollback, 1, "canary", "111"},
		{v1alpha1.ActionExpedite, 2, "", "222"},
		{v1alpha1.ActionExpedite, 2, "rest", "212"},
	} {
		g, w := checked(t, checkedSpec(errorsCheck(""), "maxUnavailable: 1", "onNewRevision: Wait"), 2)
		w.edit(good)
		w.check(1)
		w.give(tc.action, tc.revision, tc.stage)
		g.Expect(w.versions()).To(Equal(tc.want), "%+v", tc)
		isRequested := len(w.requested()) > 0
		g.Expect(isRequested).To(Equal(tc.stage == "rest"), "%+v", tc)
	}
}

func TestFrequentRevisionsStarveNoCheckUnderWait(t *testing.T) {
	for policy, want := range map[string]string{"Replace": "1", "Wait": "2"} {
		g, w := checked(t, checkedSpec(errorsCheck(""), "", "onNewRevision: "+policy), 1)
		for range 4 {
			w.edit(good)
			w.check(1)
		}
		g.Expect(w.revisions()).To(HaveSuffix(want), policy)
	}
}

func TestCheckThatAFreezeHoldsKeepsNoNewerRevisionOut(t *testing.T) {
	g, w := checked(t, checkedSpec(smokeCheck, "maxUnavailable: 2", "onNewRevision: Wait"), 2)
	for _, m := range w.members {
		m.agent = &works.Agent{Nave: true, RunsChecks: true}
	}
	w.edit(good)
	w.run()
	w.members[0].frozen = true
	w.check(2)
	g.Expect(w.revisions()).To(Equal("221"))
	w.edit(good)
	w.check(3)
	g.Expect(w.revisions()).To(Equal("233"))
}

func TestToleratedFailureCountsUntilTheRevisionHasFinished(t *testing.T) {
	withCheck := "checks: [" + errorsCheck("") + "]"
	spec := "{maxFailures: 1, maxUnavailable: 2, stages: [" + stageSpec("a", withCheck) + ", " + stageSpec("b", withCheck) + "]}"
	for failing, want := range map[string]string{"a0": "22222", "a0 b2": "22221"} {
		g, w := delivered(t, spec, good, "a", "a", "b", "b", "x")
		w.run()
		w.runner.answer = func(r *checks.Request) checks.Attempt {
			return map[bool]checks.Attempt{true: highErrors, false: lowErrors}[strings.Contains(failing, r.Cluster)]
		}
		w.edit(good)
		w.check(10)
		g.Expect(w.revisions()).To(Equal(want))
		isHealthy := readyReason(w) == v1alpha1.ReasonHealthy
		g.Expect(isHealthy).To(Equal(failing == "a0"))
		areResultsDropped := len(w.runner.results) == 0
		g.Expect(areResultsDropped).To(Equal(failing == "a0"))
	}
}

func TestWhichClustersAreChecked(t *testing.T) {
	// Revision 3 changes nothing on the canaries.
	unchanged := func(w *world) {
		w.check(9)
		spec := &v1alpha1.PlacementSpec{Overrides: []v1alpha1.Override{{Clusters: &v1alpha1.ClusterSelector{Names: []string{"x2"}}, Omit: true}}}
		w.spec.MaxRemovals = "100%"
		w.reading = must(revision.NewReading(w.target().read().Set, spec))
	}
	for name, tc := range map[string]struct {
		change func(*world)
		want   []string
	}{
		"updated":                {func(*world) {}, []string{"canary0", "canary1"}},
		"unreachable":            {func(w *world) { w.members[0].silent = true }, []string{"canary1"}},
		"paused":                 {func(w *world) { w.pause("canary0") }, []string{"canary1"}},
		"unchanged":              {unchanged, []string{"canary0", "canary1"}},
		"unchanged and frozen":   {func(w *world) { unchanged(w); w.members[0].frozen = true }, []string{"canary1"}},
		"joined during checks":   {func(w *world) { w.join("canary") }, []string{"canary0", "canary1", "canary3"}},
		"joined after they pass": {func(w *world) { w.check(3); w.join("canary") }, nil},
	} {
		g, w := checked(t, checkedSpec(errorsCheck(""), "maxUnavailable: 2", ""), 2)
		w.edit(good)
		tc.change(w)
		w.run()
		g.Expect(w.requested()).To(Equal(tc.want), name)
		w.check(3)
		g.Expect(w.status.Stages[0].Revision).To(Equal(w.history.Current().Name), name)
	}

	g, w := checked(t, oneCheck, 1)
	w.edit(good)
	unchanged(w)
	w.members[0].frozen = true
	w.check(3)
	g.Expect(gate(w)).To(HavePrefix(v1alpha1.ReasonAwaitingClusters), "no check has run")
}

func TestFirstDeliveryIsCheckedAndHalts(t *testing.T) {
	g, w := NewWithT(t), newWorld(checkedSpec(errorsCheck(""), "onFailure: Rollback", ""), "canary", "canary", "x")
	w.edit(faulty)
	w.check(3)
	g.Expect(w.revisions()).To(Equal("11-"))
	g.Expect(stalled(w)).To(HavePrefix("Halted"))
}

func TestCheckThatCannotRunWaitsAndSaysWhy(t *testing.T) {
	const oldAgent = "canary0: the cluster's agent runs no checks: run this release of Nave's agent there"
	named := func(spec v1alpha1.IntegrationSpec) map[string]*v1alpha1.IntegrationSpec {
		return map[string]*v1alpha1.IntegrationSpec{"metrics": &spec}
	}
	for _, tc := range []struct {
		check           string
		integrations    map[string]*v1alpha1.IntegrationSpec
		reason, message string
	}{
		{errorsCheck(""), map[string]*v1alpha1.IntegrationSpec{}, "", "Integration metrics does not exist"},
		{errorsCheck(""), named(v1alpha1.IntegrationSpec{Type: "Slack"}), "", "Integration metrics has the type Slack, and the check needs Prometheus"},
		{errorsCheck(""), named(v1alpha1.IntegrationSpec{Type: "Prometheus", CallFrom: "Member"}), "Unsupported", oldAgent},
		{smokeCheck, nil, "Unsupported", oldAgent},
		{"{name: tests, helmTest: {}}", nil, "Unsupported", oldAgent},
		{strings.Replace(errorsCheck(""), "cluster.name", "cluster.labels.zone", 1), nil, "RenderFailed", `canary0: the cluster has no label "zone"`},
	} {
		g, w := checked(t, checkedSpec(tc.check, "", ""), 1)
		w.runner.integrations = tc.integrations
		w.edit(good)
		w.check(4)
		g.Expect(w.revisions()).To(Equal("21"), tc.message)
		g.Expect(w.firstCheck().Message).To(Equal(tc.message))
		g.Expect(gate(w)).To(ContainSubstring(tc.message))
		g.Expect(w.result.StateOf("canary0").Reason).To(Equal(tc.reason))
		expectAgreement(g, w)
	}
}

func TestJobRunsOnTheMemberUnlessThatIsPaused(t *testing.T) {
	g, w := checked(t, checkedSpec(smokeCheck, "", ""), 1)
	w.members[0].agent = &works.Agent{Nave: true, RunsChecks: true}
	w.edit(good)
	w.run()
	g.Expect(w.runner.requests).To(ConsistOf(And(HaveField("OnMember", true), HaveField("Namespace", "default"),
		HaveField("Job", MatchJSON(`{"template":{"spec":{"restartPolicy":"Never","containers":[{"name":"a","image":"smoke:canary0"}]}}}`)))))
	w.pause("canary0")
	w.check(2)
	g.Expect(gate(w)).To(ContainSubstring("canary0 is paused"))
	w.resume()
	w.check(1)
	g.Expect(w.revisions()).To(Equal("22"))
}
