package plan

import (
	"fmt"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func TestClustersWithEqualValuesShareARendering(t *testing.T) {
	w := newChartWorld(t, "{}", "a", "a", "b", "b", "c", "c")
	w.setChart("1.0", "{json: {text: default}}", `{json: {text: "$(cluster.labels.stage)"}}`, "{clusters: {names: [c5]}, json: {text: own}}")
	w.settle()
	w.Expect(w.texts()).To(HaveExactElements("1.0 a", "1.0 a", "1.0 b", "1.0 b", "1.0 c", "1.0 own"))
	w.Expect(w.renders).To(Equal(4))
	w.Expect(w.asked).To(BeEmpty())
	w.Expect(w.status.History).To(HaveExactElements(And(HaveField("Version", "shop 1.0"), HaveField("Cause", "chart shop 1.0"))))
	w.Expect(w.status.Sources).To(HaveExactElements(v1alpha1.SourceStatus{Name: "app", Version: "1.0"}))

	w.restart()
	w.join("a")
	w.settle()
	w.Expect(w.texts()[6]).To(Equal("1.0 a"))
	w.Expect(w.renders).To(Equal(4), "neither a restart nor a cluster like another renders again")
}

func TestInstallOrUpgradeIsDecidedByCluster(t *testing.T) {
	const values = "{json: {readsHistory: true}}"
	w := newChartWorld(t, "{}", "a")
	w.setChart("1.0", values)
	w.settle()
	w.Expect(w.texts()).To(HaveExactElements("1.0 #1"))
	w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart})
	w.settle()
	w.Expect(w.texts()).To(HaveExactElements("1.0 #1"), "a revision that leaves the chart alone is no upgrade")

	w.setChart("1.1", values)
	w.join("a")
	w.settle()
	w.Expect(w.texts()).To(HaveExactElements("1.1 #2", "1.1 #1"))

	renders := w.renders
	w.members[1].selected = false
	w.settle()
	w.give(v1alpha1.ActionRollback, 1, "")
	w.Expect(w.texts()).To(HaveExactElements("1.0 #1", "-"), "a rollback delivers what was rendered then")
	w.Expect(w.renders).To(Equal(renders))

	w.setChart("1.2", values)
	w.members[1].selected = true
	w.settle()
	w.Expect(w.texts()).To(HaveExactElements("1.2 #4", "1.2 #1"), "the rollback counts, as under Helm")
	w.setChart("1.0", values)
	w.settle()
	w.Expect(w.texts()).To(HaveExactElements("1.0 #5", "1.0 #2"), "an edit back is an upgrade")
}

func TestInstallThatWasNeverAppliedIsInstalledAgain(t *testing.T) {
	w := newChartWorld(t, "{}", "a")
	w.members[0].held = true
	w.setChart("1.0", "{json: {readsHistory: true}}")
	w.settle()
	w.setChart("1.1", "{json: {readsHistory: true}}")
	w.settle()
	w.Expect(w.texts()).To(HaveExactElements("1.1 #1"))
}

func TestStageDoesNotPassWhileOneOfItsClustersIsBeingRendered(t *testing.T) {
	const values = `{json: {text: "$(cluster.name)"}}`
	w := newChartWorld(t, pipelineOf("", "", "", ""), "dev", "dev", "staging", "prod")
	w.setChart("1.0", values)
	w.settle()
	w.setChart("1.1", values)
	w.run()
	w.Expect(readyReason(w.world)).To(Equal(v1alpha1.ReasonRendering))
	requests := w.result.RenderRequests
	w.render(requests[0], requests[2], requests[3])
	w.run()
	w.Expect(w.texts()).To(HaveExactElements("1.1 dev0", "1.0 dev1", "1.0 staging2", "1.0 prod3"))
	w.settle()
	w.Expect(w.revisions()).To(Equal("2222"))
}

func TestStageThatTakesTwoRevisionsInTurnUpgradesTwice(t *testing.T) {
	const values = "{json: {readsHistory: true}}"
	w := newChartWorld(t, pipelineOf("", "", "", "approval: true"), "dev", "staging", "prod")
	w.setChart("1.0", values)
	w.settle()
	w.setChart("1.1", values)
	w.settle()
	w.Expect(w.texts()).To(HaveExactElements("1.1 #2", "1.1 #2", "-"))
	w.give(v1alpha1.ActionApprove, 1, "prod")
	w.settle()
	w.Expect(w.texts()[2]).To(Equal("1.0 #1"))
	w.give(v1alpha1.ActionApprove, 2, "prod")
	w.settle()
	w.Expect(w.texts()[2]).To(Equal("1.1 #2"), "what was rendered as an install is not delivered over one")
}

func TestClusterThatCannotBeRenderedKeepsWhatItHasAndIsNamed(t *testing.T) {
	for values, cause := range map[string]string{
		"json: {fails: true}":                            "chart shop 1.1: templates/a.yaml: no",
		"json: {isEmpty: true}":                          "chart shop 1.1: it renders no objects",
		`json: {text: "$(cluster.labels.missing)"}`:      "helm.values[0]: ",
		`name: "$(cluster.name).yaml", kind: file`:       "helm.values[0]: file a0.yaml is missing",
		`name: "$(cluster.name)", errors: {a0: no YAML}`: "helm.values[0]: no YAML",
	} {
		t.Run(values, func(t *testing.T) {
			w := newChartWorld(t, "{}", "a", "a")
			w.setChart("1.0")
			w.settle()
			w.setChart("1.1", "{clusters: {names: [a0]}, "+values+"}")
			w.settle()
			w.Expect(w.texts()).To(HaveExactElements("1.0", "1.1"))
			w.Expect(w.problems()).To(HaveExactElements(HavePrefix("a0 RenderFailed: source app: " + cause)))
			renders := w.renders
			w.now = w.now.Add(time.Hour)
			w.settle()
			w.Expect(w.renders).To(Equal(renders), "it would fail again")
		})
	}
}

func TestValuesByNameAreEachClustersOwn(t *testing.T) {
	w := newChartWorld(t, "{}", "a", "a")
	w.setChart("1.0", `{name: "db-$(cluster.name)", optional: true, byName: {db-a0: {text: mine}, db-other: {text: theirs}}}`)
	w.settle()
	w.Expect(w.texts()).To(HaveExactElements("1.0 mine", "1.0"))

	w.setChart("1.0", `{secret: true, clusters: {cel: 'cluster.claims["tier"] == "gold"'}, json: {text: secret}}`)
	w.settle()
	w.Expect(stalled(w.world)).To(ContainSubstring("any member could get the Secret's values"))
}

func TestGeneratedValuesAreEachClustersOwnAndLast(t *testing.T) {
	const values = "{json: {generates: true, readsHistory: true}}"
	w := newChartWorld(t, "{}", "a", "a", "a")
	w.installed["a2"] = &question.Installed{Number: 7, Manifest: "99"}
	w.setChart("1.0", values)
	w.settle()
	texts := w.texts()
	w.Expect(texts).To(HaveExactElements(HavePrefix("1.0 #1 p"), HavePrefix("1.0 #1 p"), "1.0 #8 p99"), "moving from Helm is an upgrade")
	w.Expect(texts[0]).NotTo(Equal(texts[1]))
	password := texts[0][len("1.0 #1 "):]

	w.members[0].selected = false
	w.installed["a0"] = &question.Installed{Number: 7, Manifest: "98", IsRetired: true}
	w.settle()
	w.setChart("1.1", values)
	w.settle()
	w.members[0].selected = true
	w.settle()
	w.Expect(w.texts()).To(HaveExactElements("1.1 #1 "+password, HavePrefix("1.1 #2 p"), "1.1 #9 p99"), "a cluster that comes back may still have its volumes")

	w.charts = nil
	w.settle()
	w.Expect(w.texts()[2]).To(Equal("1.1 #9 p99"), "Helm's record is the best that is left of a lost state")
}

func TestAnswersAreFixedForARevisionAndNeverGuessed(t *testing.T) {
	const values = "{json: {looksUp: true}}"
	w := newChartWorld(t, "{}", "a", "a", "a")
	w.found = map[string]string{"a0": "first", "a1": "late"}
	w.members[1].silent = true
	w.members[2].agent = &works.Agent{}
	w.setChart("1.0", values)
	w.settle()
	w.Expect(w.texts()).To(HaveExactElements("1.0 first", "-", "-"))
	w.Expect(w.problems()).To(ContainElement(HavePrefix("a2 Unsupported: source app: chart shop 1.0: it looks up Secret shop/db")))

	w.found["a0"] = "second"
	w.members[0].version = "v1.38.0"
	w.members[1].silent = false
	w.settle()
	w.Expect(w.texts()).To(HaveExactElements("1.0 first", "1.0 late", "-"))
	w.Expect(w.asked).To(HaveExactElements("a0", "a1"))
	w.setChart("1.1", values)
	w.settle()
	w.Expect(w.texts()).To(HaveExactElements("1.1 second", "1.1 late", "-"))
}

func TestChartIsRenderedAgainWhenItsClusterServesOtherKinds(t *testing.T) {
	w := newChartWorld(t, "{}", "a", "a", "a")
	w.members[1].agent = &works.Agent{Nave: true}
	w.members[2].version = ""
	w.setChart("1.0", "{json: {has: example.com/v1/Monitor, definesIfAbsent: true, readsHistory: true}}")
	w.settle()
	w.Expect(w.texts()).To(HaveExactElements("1.0 false #1", "-", "-"))
	w.Expect(w.problems()).To(ConsistOf(MatchRegexp("^a1 Unsupported: .* API versions"), MatchRegexp("^a2 Unsupported: .* Kubernetes version")))

	w.members[0].agent = agentServing("Monitor", "Widget")
	w.run()
	w.Expect(w.result.StateOf("a0").State).To(Equal(Healthy), "it keeps what it has meanwhile")
	w.settle()
	w.Expect(w.texts()[0]).To(Equal("1.0 true #1"))
	w.Expect(w.members[0].work.Spec.Workload.Manifests).To(HaveLen(2), "a chart does not drop a CRD because it has installed it")

	w.members[0].version = ""
	w.settle()
	w.Expect(w.result.StateOf("a0").State).To(Equal(Healthy), "a restored hub has yet to hear from it")
}

func TestRolledBackChartStaysUntilItChanges(t *testing.T) {
	w := newChartWorld(t, "{}", "a")
	w.setChart("1.0", "{json: {text: old}}")
	w.settle()
	w.setChart("1.1", "{json: {text: new}}")
	w.settle()
	w.Expect(w.history.Current().Cause).To(Equal("changed chart shop 1.0 to shop 1.1"))
	w.give(v1alpha1.ActionRollback, 1, "")
	w.setSources(&v1alpha1.PlacementSpec{Apply: v1alpha1.ApplyPolicy{OnDrift: v1alpha1.DriftReport}}, "1.1", "{json: {text: new}}")
	w.settle()
	w.Expect(w.revisions()).To(Equal("4"))
	w.Expect(w.texts()).To(HaveExactElements("1.0 old"))
	w.Expect(w.status.History[0]).To(And(HaveField("Version", "shop 1.0"), HaveField("Restored", ConsistOf("sources app"))))
	w.setChart("1.1", "{json: {text: fixed}}")
	w.settle()
	w.Expect(w.texts()).To(HaveExactElements("1.1 fixed"))
}

func TestSourceThatIsBeingFetchedHoldsNoRollback(t *testing.T) {
	w := newChartWorld(t, "{}", "a")
	w.isFetching = true
	w.run()
	w.Expect(readyReason(w.world)).To(Equal(v1alpha1.ReasonFetching))
	w.isFetching = false
	for _, version := range []string{"1.0", "1.1"} {
		w.setChart(version)
		w.settle()
	}
	w.isFetching = true
	w.give(v1alpha1.ActionRollback, 1, "")
	w.Expect(w.texts()).To(HaveExactElements("1.0"))
	w.Expect(readyReason(w.world)).To(Equal(v1alpha1.ReasonFetching))
	w.Expect(w.status.Sources).To(HaveExactElements(HaveField("Version", "1.1")))
}

func TestInstallThatWasAppliedIsUpgradedWhileAnotherChangeIsUnderWay(t *testing.T) {
	const values = "{json: {readsHistory: true}}"
	w := newChartWorld(t, "{}", "a")
	w.setChart("1.0", values)
	w.settle()
	w.setSources(&v1alpha1.PlacementSpec{Apply: v1alpha1.ApplyPolicy{OnDrift: v1alpha1.DriftReport}}, "1.0", values)
	w.step()
	w.members[0].held = true
	w.settle()
	w.setChart("1.1", values)
	w.settle()
	w.Expect(w.texts()).To(HaveExactElements("1.1 #2"))
}

func TestClusterThatComesBackToTheSameRevisionIsAskedAgain(t *testing.T) {
	w := newChartWorld(t, "{}", "a", "a")
	w.found["a0"] = "then"
	w.installed["a0"] = &question.Installed{Number: 7}
	w.setChart("1.0", "{json: {looksUp: true, readsHistory: true}}")
	w.settle()
	w.Expect(w.texts()[0]).To(Equal("1.0 then #8"))
	w.members[0].selected = false
	w.settle()
	w.found["a0"] = "now"
	w.installed["a0"].IsRetired = true
	w.members[0].selected = true
	w.settle()
	w.Expect(w.texts()[0]).To(Equal("1.0 now #1"))
}

func TestEntryWithoutValuesIsNoUpgrade(t *testing.T) {
	const values = "{json: {readsHistory: true}}"
	w := newChartWorld(t, "{}", "a")
	w.setChart("1.0", values)
	w.settle()
	w.setChart("1.0", values, "{optional: true, json: {}}")
	w.settle()
	w.Expect(w.revisions()).To(Equal("2"))
	w.Expect(w.texts()).To(HaveExactElements("1.0 #1"))
}

func TestRollbackOfAClusterThatHasChangedIsOneChange(t *testing.T) {
	const values = "{json: {has: example.com/v1/Monitor, readsHistory: true}}"
	w := newChartWorld(t, "{}", "a")
	for _, version := range []string{"1.0", "1.1"} {
		w.setChart(version, values)
		w.settle()
	}
	w.members[0].agent = agentServing("Monitor")
	w.settle()
	writes := 0
	w.before = func(*member, rollout.Step) { writes++ }
	w.give(v1alpha1.ActionRollback, 1, "")
	w.settle()
	w.Expect(w.texts()).To(HaveExactElements("1.0 true #1"))
	w.Expect(writes).To(Equal(1))
}

func TestBrakeAddsUpWhatSeveralUpgradesDrop(t *testing.T) {
	w := newChartWorld(t, "{}", "a")
	for extra := 39; extra >= 15; extra -= 4 {
		w.setChart("1.0", fmt.Sprintf("{json: {extra: %d}}", extra))
		w.settle()
	}
	w.Expect(w.status.Confirmation).To(HaveField("Message", ContainSubstring("of 40 objects")))
}

func TestOtherPlacementsDoNotWaitForARenderingThatHasFailed(t *testing.T) {
	w := newChartWorld(t, "{}", "a", "a")
	w.setChart("1.0", "{clusters: {names: [a0]}, json: {fails: true}}")
	w.run()
	w.render(w.result.RenderRequests[0])
	w.run()
	// Failures are not stored.
	s := w.snapshot()
	s.Charts.State = nil
	name := w.history.Current().Name
	wants := ObjectsOf(s, name, w.stored[name], s.Fleet.Clusters)
	w.Expect(wants).To(And(HaveLen(1), HaveKeyWithValue("a1", BeNil())))
}
