package cli_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/clitest"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

// findings returns a line for each object of each finding.
func (p plan) findings() (lines []string) {
	for _, f := range p.Live.Findings {
		for _, id := range f.Objects {
			lines = append(lines, fmt.Sprintf("%s %s on %s: %s", f.Result, id, strings.Join(f.Clusters, ","), f.Message))
		}
	}
	return lines
}

// dryRuns returns the dry-run Works that mention a word.
func (s *scenario) dryRuns(word string) (found []workv1.ManifestWork) {
	for _, work := range s.hub.Works(client.HasLabels{v1alpha1.LabelDryRun}) {
		if data, _ := json.Marshal(work); strings.Contains(string(data), word) {
			found = append(found, work)
		}
	}
	return found
}

const forbidding = `
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: forbid}, spec: {
  matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [configmaps]}]},
  validations: [{expression: "!object.metadata.name.contains('forbidden')", message: not in Paris}]}}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: forbid}, spec: {policyName: forbid, validationActions: [Deny]}}
`

func TestLiveReportsWhatMembersWouldRefuseAndTouchesNothing(t *testing.T) {
	s := newScenario(t, "probe")
	paris := s.on("paris")
	paris.Apply(build.Join(forbidding, configMap("probe-foreign", "theirs").In("default")))
	s.Eventually(paris.TryCreate).WithArguments(build.ConfigMap("forbidden").In("default"), client.DryRunAll).Should(MatchError(ContainSubstring("not in Paris")))
	web := func(strategy string) build.Manifest {
		return build.Deployment("probe-web", "web").Metadata("annotations: {nave.dev/healthy: 'true'}").Spec(strategy)
	}
	frozen := func(v string) build.Manifest {
		return build.Join(build.ConfigMap("probe-replaced", "a: "+v).Metadata("annotations: {nave.dev/on-immutable: Replace}").With("immutable: true"),
			build.ConfigMap("probe-frozen", "a: "+v).With("immutable: true"), configMap("probe-edited", v))
	}
	s.run(0, build.Join(frozen("one"), web(""), configMap("probe-dropped", "x")), "apply probe -f - -l env=prod")
	s.run(0, configMap("probe-owned", "theirs"), "apply probe-rival -f - --clusters berlin")
	s.waitReason("probe", 1, v1alpha1.ReasonHealthy)
	s.waitReason("probe-rival", 1, v1alpha1.ReasonHealthy)
	requests := paris.RecordRequests(fleet.MemberAgent)

	change := build.Join(frozen("two"), web("strategy: {type: Recreate}"), configMap("probe-forbidden", "x"), configMap("probe-owned", "ours"),
		configMap("probe-foreign", "ours").Metadata("annotations: {nave.dev/on-existing: Fail}"), build.Secret("probe-secret", "a: confidential"),
		build.Namespace("probe-new"), configMap("probe-inside", "x").In("probe-new"), configMap("probe-homeless", "x").In("probe-none"),
		build.Service("probe-invalid", "ports: [{port: 99999}]").In("probe-new"),
		build.ServiceAccount("probe-account"), build.Object("v1", "Pod", "probe-pod").With("spec: {priorityClassName: probe-high, containers: [{name: a, image: a}]}"), `---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: probe-high}, value: 5}
---
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: probes.example.com}, spec: {group: example.com, scope: Namespaced,
  names: {plural: probes, kind: Probe}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}
---
{apiVersion: example.com/v1, kind: Probe, metadata: {name: probe-custom}}
---
{apiVersion: example.com/v1, kind: Typo, metadata: {name: probe-typo}}
`)
	plan, text := s.plan(failure.CodeFailed, change, "probe -f - --live --timeout 2m")
	s.Expect(text).NotTo(ContainSubstring("confidential"))
	s.Expect(plan.Live.Answered).To(ConsistOf("berlin", "paris"))
	s.Expect(plan.findings()).To(ConsistOf(
		MatchRegexp(`^Refused ConfigMap default/probe-forbidden on paris: .*not in Paris`),
		MatchRegexp(`^Refused ConfigMap default/probe-foreign on paris: .*onExisting is Fail`),
		MatchRegexp(`^Refused ConfigMap default/probe-owned on berlin: probe-rival .*owns it`),
		MatchRegexp(`^Refused ConfigMap default/probe-frozen on berlin,paris: .*immutable`),
		MatchRegexp(`^Refused ConfigMap probe-none/probe-homeless on berlin,paris: Namespace probe-none does not exist`),
		MatchRegexp(`^Refused Service probe-new/probe-invalid on berlin,paris: .*99999`),
		MatchRegexp(`^Refused Typo default/probe-typo on berlin,paris`),
		MatchRegexp(`^Replaced ConfigMap default/probe-replaced on berlin,paris`),
		MatchRegexp(`^Unchecked ConfigMap probe-new/probe-inside on berlin,paris: valid, but`),
		MatchRegexp(`^Unchecked Probe default/probe-custom on berlin,paris: this change brings`),
		MatchRegexp(`^Unchecked Pod default/probe-pod on berlin,paris: it needs an object`),
	))

	plan, text = s.plan(0, build.Join(frozen("one"), web(""), configMap("probe-fine", "x")), "probe -f - --live --timeout 2m")
	s.Expect(plan.findings()).To(BeEmpty())
	s.Expect(text).To(ContainSubstring("Accepted on berlin, paris"))

	s.Eventually(func() []workv1.ManifestWork { return s.dryRuns("probe-") }).Should(BeEmpty())
	made := requests()
	writes := made.Writes().Where(func(r fleet.Request) bool { return strings.Contains(r.Name, "probe") })
	s.Expect(writes).NotTo(BeEmpty())
	s.Expect(writes).To(HaveEach(HaveField("URI", ContainSubstring("dryRun=All"))))
	s.waitReason("probe", 1, v1alpha1.ReasonHealthy)
}

func TestLiveCleansUpHoweverItEnds(t *testing.T) {
	s := newScenario(t, "mute")
	addLikeBerlin := func(name string) {
		cluster := build.Cluster(name).Accepted()
		cluster.Obj().Annotations = s.readCluster("berlin").Annotations
		s.addCluster(cluster)
	}
	addLikeBerlin("mute")
	s.addCluster(build.Cluster("mute-ocm").Accepted())
	addLikeBerlin("mute-away")
	s.setAvailable("away", metav1.ConditionUnknown)
	files := build.Join(build.ClusterPlacement("mute", "clusters: {names: [mute, mute-ocm, mute-away]}, secrets: Plaintext"),
		build.Object("v1", "Secret", "mute-secret").With("data: {a: Y29uZmlkZW50aWFs}"))

	plan, _ := s.plan(failure.CodeTimeout, files, "-f - --live --timeout 200ms")
	s.Expect(plan.Live.Silent).To(ConsistOf("mute"))
	s.Expect(plan.Live.NotAsked).To(ConsistOf(HaveField("Clusters", ConsistOf("mute-ocm")), HaveField("Clusters", ConsistOf("mute-away"))))
	s.Expect(s.dryRuns("mute-secret")).To(BeEmpty())

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	done := make(chan clitest.Result, 1)
	go func() {
		done <- clitest.Pipe(ctx, string(files), s.kubeconfig, "plan", "-f", "-", "--live", "--timeout=10m")
	}()
	var sent []workv1.ManifestWork
	s.Eventually(func() []workv1.ManifestWork { sent = s.dryRuns("mute-secret"); return sent }).Should(HaveLen(1))
	s.Expect(json.Marshal(sent)).To(And(ContainSubstring(v1alpha1.AnnotationSealedKey), Not(ContainSubstring("Y29uZmlkZW50aWFs")), Not(ContainSubstring(v1alpha1.LabelPlacement))))
	interrupt()
	s.Eventually(done).Should(Receive(HaveField("Code", failure.CodeInterrupted)))
	s.Expect(s.dryRuns("mute-secret")).To(BeEmpty())

	// These are what a killed command leaves: one still young, and one whose time is up.
	for _, lifetime := range []string{"10m", "1s"} {
		left := sent[0].DeepCopy()
		left.Name = "left-" + lifetime
		left.ResourceVersion = ""
		left.Annotations[v1alpha1.AnnotationDryRunLifetime] = lifetime
		s.hub.Create(left)
	}
	s.Eventually(func() []workv1.ManifestWork { return s.dryRuns("mute-secret") }).Should(ConsistOf(HaveField("Name", "left-10m")))
}
