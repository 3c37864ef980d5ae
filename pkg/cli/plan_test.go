package cli_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/plan/dryrun"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

type cause struct {
	Reason, Message string
	Clusters        []string
}

// plan is the JSON of a plan.
type plan struct {
	Result   string
	Revision int
	Stall    *cause
	Clusters struct{ Changed, Gained, Lost []string }
	Groups   []struct {
		Clusters []string
		Objects  []changes.Object
	}
	Sources          []changes.Object
	Blocked, Waiting []cause
	Rollout          struct{ First []string }
	Brake            *cause
	Live             struct {
		dryrun.Report
		NotAsked []cause
	}
}

// plan runs the command for people and for programs.
func (s *scenario) plan(code int, input build.Manifest, arguments string) (p plan, text string) {
	s.T.Helper()
	text = s.run(code, input, "plan "+arguments).Out
	data := s.run(code, input, "plan "+arguments+" -o json").Out
	s.Expect(json.Unmarshal([]byte(data), &p)).To(Succeed())
	return p, text + data
}

// on returns what a plan does on a cluster, as "Change ConfigMap default/a".
func (p plan) on(cluster string) (lines []string) {
	for _, g := range p.Groups {
		for _, name := range g.Clusters {
			for _, object := range g.Objects {
				if name == cluster {
					lines = append(lines, fmt.Sprintf("%s %s", object.Action, object.ID))
				}
			}
		}
	}
	return lines
}

// watchObjects returns a function that says what has become of some objects since, in a plan's words.
func (s *scenario) watchObjects(cluster string, ids ...string) func() []string {
	read := func(id string) *unstructured.Unstructured {
		kind, name, _ := strings.Cut(id, " ")
		namespace, name, _ := strings.Cut(name, "/")
		return s.on(cluster).Find(build.Object("v1", kind, name).In(namespace))
	}
	earlier := map[string]*unstructured.Unstructured{}
	for _, id := range ids {
		earlier[id] = read(id)
	}
	return func() (lines []string) {
		for _, id := range ids {
			switch before, after := earlier[id], read(id); {
			case before == nil && after == nil:
			case before == nil:
				lines = append(lines, "Create "+id)
			case after == nil:
				lines = append(lines, "Delete "+id)
			case before.GetUID() != after.GetUID():
				lines = append(lines, "Replace "+id)
			case before.GetResourceVersion() == after.GetResourceVersion():
			case after.GetLabels()[v1alpha1.LabelReleased] != "":
				lines = append(lines, "Release "+id)
			default:
				lines = append(lines, "Change "+id)
			}
		}
		return lines
	}
}

func TestPlanMatchesWhatApplyDoes(t *testing.T) {
	s := newScenario(t, "truth")
	user, err := s.Hub.AddAdmin("planner")
	s.Expect(err).NotTo(HaveOccurred())
	requests := s.hub.RecordRequests(user.Name)

	ids := []string{"Secret truth/login", "Secret truth/steady"}
	for _, name := range []string{"same", "edited", "dropped", "kept", "frozen", "added"} {
		ids = append(ids, "ConfigMap truth/"+name)
	}
	spec := func(clusters, more string) build.Manifest {
		return build.ClusterPlacement("truth", "defaultNamespace: truth, apply: {onImmutable: Replace}, clusters: {names: ["+clusters+"]}", more)
	}
	content := func(version string) build.Manifest {
		return build.Join(configMap("same", "x"), configMap("edited", version), build.ConfigMap("frozen", "a: "+version).With("immutable: true"),
			build.Secret("login", "user: administrator, password: hunter-"+version), build.Secret("steady", "a: unchanging"))
	}
	first := build.Join(content("one"), configMap("dropped", "x"), configMap("kept", "x").Metadata("annotations: {nave.dev/on-delete: Keep}"))
	second := build.Join(content("two"), configMap("added", "x"))
	override := "overrides: [{clusters: {names: [paris]}, target: {name: same}, patch: {data: {a: $(cluster.name)}}}]"
	for _, m := range s.Members {
		s.on(m.Name).Apply(build.Namespace("truth"))
	}

	for i, step := range []struct {
		input    build.Manifest
		revision int
		berlin   int
	}{
		{build.Join(spec("berlin", ""), first), 1, 7},
		{build.Join(spec("berlin, paris", ""), first), 1, 0},
		{build.Join(spec("berlin, paris", override), second), 2, 6},
		{build.Join(spec("paris", override), second), 2, 6},
	} {
		plan, text := s.as(user).plan(0, step.input, "-f - --full")
		s.Expect(plan.on("berlin")).To(HaveLen(step.berlin), "step %d", i)
		for _, value := range []string{"hunter-one", "hunter-two", "administrator", "unchanging"} {
			s.Expect(text).NotTo(Or(ContainSubstring(value), ContainSubstring(base64.StdEncoding.EncodeToString([]byte(value)))))
		}
		if i == 0 {
			s.Expect(text).To(ContainSubstring("+   password: '***'"))
		}
		if i == 2 {
			s.Expect(plan.Revision).To(Equal(2))
			s.Expect(text).To(And(ContainSubstring(".data.password: (secret value changed)"), ContainSubstring(`.data.a: "x" -> "paris"`), Not(ContainSubstring(".data.user"))))
		}
		berlin, paris := s.watchObjects("berlin", ids...), s.watchObjects("paris", ids...)
		s.run(0, step.input, "apply -f -")
		s.waitReason("truth", step.revision, v1alpha1.ReasonHealthy)
		s.Expect(berlin()).To(ConsistOf(plan.on("berlin")), "step %d", i)
		s.Expect(paris()).To(ConsistOf(plan.on("paris")), "step %d", i)

		again, text := s.as(user).plan(0, step.input, "-f -")
		s.Expect(again.Result).To(Equal("Unchanged"), text)
	}

	_, text := s.as(user).plan(failure.CodeFailed, spec("paris", "overrides: [{target: {kind: Secret}, patch: {stringData: {a: misplaced}}}]"), "-f -")
	s.Expect(text).To(And(ContainSubstring("neither read nor write"), Not(ContainSubstring("misplaced"))))

	made := requests()
	s.Expect(made.To("manifestworks")).NotTo(BeEmpty())
	s.Expect(made.Writes().Where(func(r fleet.Request) bool {
		return r.Resource != "clusterplacements" || !strings.Contains(r.URI, "dryRun=All")
	})).To(BeEmpty())
}

func TestPlanStartsFromWhatEachClusterHas(t *testing.T) {
	s := newScenario(t, "midway")
	spec := build.ClusterPlacement("midway", `clusters: {labelSelector: {matchLabels: {env: prod}}}, rollout: {stages: [
  {name: canary, clusters: {names: [berlin]}}, {name: prod, clusters: {labelSelector: {}}, approval: true}]}`)
	version := func(v string) build.Manifest {
		return build.Join(configMap("midway", v), build.Secret("midway", v+": confidential"))
	}
	s.run(0, build.Join(spec, version("one")), "apply -f -")
	s.waitReason("midway", 1, v1alpha1.ReasonAwaitingApproval)
	s.runSuggestion("midway paris", "AwaitingApproval")
	s.waitReason("midway", 1, v1alpha1.ReasonHealthy)
	s.run(0, version("two"), "apply midway -f -")
	s.waitReason("midway", 2, v1alpha1.ReasonAwaitingApproval)

	plan, text := s.plan(0, version("three"), "midway -f -")
	s.Expect(text).To(MatchRegexp(`(?s)Changes on berlin.*"two" -> "three".*\.data\.two: \(secret value removed.*Changes on paris.*"one" -> "three".*\.data\.one: \(secret value removed`))
	s.Expect(text).To(MatchRegexp(`prod +1 +1 +1 +approval`))
	s.Expect(plan.Rollout.First).To(ConsistOf("berlin"))

	checked := build.ClusterPlacement("midway", `clusters: {labelSelector: {matchLabels: {env: prod}}}, rollout: {stages: [
  {name: canary, clusters: {names: [berlin]}}, {name: prod, clusters: {labelSelector: {}}, approval: true, checks: [{name: board, webhook: {integration: a}}]}]}`)
	_, text = s.plan(0, build.Join(checked, version("three")), "-f -")
	s.Expect(text).To(MatchRegexp(`prod +1 +1 +1 +approval, check board`))

	// After a rollback the same files make no revision, so they change nothing.
	s.run(0, "", "rollback midway 1")
	s.waitReason("midway", 3, v1alpha1.ReasonHealthy)
	plan, text = s.plan(0, version("two"), "midway -f -")
	s.Expect(plan.Result).To(Equal("Unchanged"))
	s.Expect(text).To(ContainSubstring("the source is overruled"))
	plan, text = s.plan(0, version("three"), "midway -f - --only paris")
	s.Expect(plan.Revision).To(Equal(4))
	s.Expect(plan.Clusters.Changed).To(ConsistOf("berlin", "paris"))
	s.Expect(text).To(And(ContainSubstring(`"one" -> "three"`), Not(ContainSubstring("Changes on berlin"))))

	s.Expect(s.run(0, "", "diff midway --from 1 --to 2").Out).To(And(
		ContainSubstring(`"one" -> "two"`), ContainSubstring(".data.two: (secret value added)"), Not(ContainSubstring("confidential"))))
	s.Expect(s.run(0, "", "diff midway --from 1 --cluster paris").Out).To(ContainSubstring("No differences."))
	s.Expect(s.run(1, "", "diff midway --from 9").Err).To(And(ContainSubstring(`no revision "9"`), ContainSubstring("kubectl nave history midway")))
	s.run(1, "", "diff midway --to 2")
}

func TestPlanPredictsTheRemovalLimit(t *testing.T) {
	s := newScenario(t, "braked")
	s.run(0, configMap("braked", "x"), "apply braked -f - -l env=prod")
	s.waitReason("braked", 1, v1alpha1.ReasonHealthy)

	plan, text := s.plan(0, "", "braked --clusters berlin")
	s.Expect(plan.Brake).To(BeNil())
	s.Expect(text).To(ContainSubstring("does not hold"))

	plan, _ = s.plan(failure.CodeWaiting, "", "braked -l env=prdo")
	s.Expect(plan.Clusters.Lost).To(ConsistOf("berlin", "paris"))
	s.run(0, "", "apply braked -l env=prdo")
	status := s.waitReason("braked", 1, v1alpha1.ReasonAwaitingConfirmation)
	s.Expect(status.Confirmation.Message).To(Equal(plan.Brake.Message))

	paris := s.watchObjects("paris", "ConfigMap default/braked")
	s.runSuggestion("braked paris", "AwaitingConfirmation")
	s.Eventually(paris).Should(Equal(plan.on("paris")))
}

func TestPlanPredictsStalls(t *testing.T) {
	s := newScenario(t, "stall")
	s.addCluster(build.Cluster("keyless").Accepted())
	const berlin = "clusters: {names: [berlin]}, "
	for name, c := range map[string]struct {
		spec   string
		files  build.Manifest
		reason string
	}{
		"missing":  {berlin + "resources: [{apiVersion: v1, kind: ConfigMap, namespace: default, name: nowhere}]", "", v1alpha1.ReasonSourceMissing},
		"cel":      {`clusters: {cel: "cluster.nonsense"}`, configMap("a", "x"), v1alpha1.ReasonInvalidSpec},
		"circular": {berlin + "dependsOn: [{name: stall-circular}]", configMap("a", "x"), v1alpha1.ReasonDependencyCycle},
		"render":   {berlin + "overrides: [{patch: {data: {a: $(cluster.labels.zone)}}}]", configMap("a", "x"), v1alpha1.ReasonRenderFailed},
		"keyless":  {"clusters: {names: [keyless]}", build.Secret("a", "a: b"), v1alpha1.ReasonNoSealingKey},
	} {
		name = "stall-" + name
		plan, _ := s.plan(failure.CodeFailed, build.Join(build.ClusterPlacement(name, c.spec), c.files), "-f -")
		if plan.Stall == nil {
			s.Expect(plan.Blocked).To(HaveLen(1))
			plan.Stall = &plan.Blocked[0]
		}
		s.Expect(plan.Stall.Reason).To(Equal(c.reason))
		s.hub.Apply(build.Object("v1", "Secret", name).In("default").With(fmt.Sprintf("stringData: {files: %q}", c.files)))
		if c.files != "" {
			c.spec += ", manifestsFrom: [{kind: Secret, namespace: default, name: " + name + "}]"
		}
		s.hub.Apply(build.ClusterPlacement(name, c.spec))
		status := s.waitReason(name, 1, c.reason)
		s.Expect(meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady).Message).To(HaveSuffix(plan.Stall.Message))
		s.Expect(s.run(0, "", "explain "+name).Out).To(ContainSubstring(plan.Stall.Message))
	}

	plan, _ := s.plan(failure.CodeFailed, build.Join(build.ClusterPlacement("rejected", berlin+"rollout: {maxUnavailable: 0}"), configMap("a", "x")), "-f -")
	s.Expect(plan.Result).To(Equal("Refused"))
	s.Expect(plan.Stall.Message).To(ContainSubstring("spec.rollout.maxUnavailable"))
	s.Expect(s.run(1, configMap("a", "x"), "plan typo -f - --all-clusters --only pariss").Err).To(ContainSubstring(`"pariss"`))
}

func TestPlanComparesManifestsAsAuthoredForOCMsAgent(t *testing.T) {
	s := newScenario(t, "legacy")
	s.addCluster(build.Cluster("legacy").Accepted())
	web := func(v string) build.Manifest {
		return build.Join(build.ClusterPlacement("legacy", "clusters: {names: [legacy]}, rollout: {restartOnConfigChange: true}"), configMap("settings", v),
			build.Deployment("web", "web").Container("envFrom: [{configMapRef: {name: settings}}]"))
	}
	s.run(0, build.Join(web("one"), build.Namespace("old")), "apply -f -")
	s.hub.WaitPlacement(build.PlacementNamed("legacy"), HaveField("Clusters.Updated", BeEquivalentTo(1)))
	plan, _ := s.plan(0, web("two"), "-f -")
	s.Expect(plan.on("legacy")).To(Equal([]string{"Change ConfigMap default/settings", "Change Deployment default/web", "Release Namespace old"}))
	s.Expect(plan.Groups[0].Objects[1]).To(And(HaveField("Note", "its pods restart"), HaveField("Fields", BeEmpty())))
	s.Expect(s.run(0, "", "diff legacy").Out).To(ContainSubstring("reports no drift"))
}
