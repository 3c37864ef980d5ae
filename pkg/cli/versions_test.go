package cli_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

// reportHealthyAt answers for a cluster once it has the revision of a number.
func (s *scenario) reportHealthyAt(short string, number int64) {
	s.T.Helper()
	s.Eventually(func() error {
		work := s.work(short)
		if work == nil || revision.Number(work.Labels[v1alpha1.LabelRevision]) != number {
			return fmt.Errorf("%s lacks revision %d", short, number)
		}
		return s.Hub.Client.Status().Update(s.Ctx, build.EditWork(work).Healthy().Obj())
	}).Should(Succeed())
}

// runNext runs the first command that an output suggests with a verb.
func (s *scenario) runNext(output, verb string) {
	s.T.Helper()
	_, rest, found := strings.Cut(output, "Next: kubectl nave "+verb)
	s.Expect(found).To(BeTrue(), output)
	line, _, _ := strings.Cut(rest, "#")
	s.run(0, "", verb+line)
}

func TestWhichVersionIsWhere(t *testing.T) {
	s := newScenario(t, "versions")
	s.addClusters("dev", "prod")
	release := func(tag, soak string) {
		s.hub.Apply(build.ClusterPlacement("$ID", everywhere, "secrets: Plaintext",
			"overrides: [{target: {kind: ConfigMap}, patch: {data: {a: $(cluster.name)}}}]",
			"rollout: {stages: [{name: '1', clusters: {names: [$ID-dev]}, soak: "+soak+"}, {name: prod, clusters: {labelSelector: {}}, approval: true}]}").
			Manifests(build.Deployment("web", "example.com/web:"+tag), configMap("where", "nowhere")).
			Spec("manifestsFrom: [{kind: Secret, namespace: default, name: $ID}]").
			Metadata("labels: {scenario: $ID}, annotations: {kubernetes.io/change-cause: Ship " + tag + "}"))
	}
	s.hub.Apply(build.Object("v1", "Secret", "$ID").In("default").With(fmt.Sprintf("stringData: {files: %q}", build.Secret("login", "password: confidential"))))
	release("1.0", "0s")
	s.reportHealthyAt("dev", 1)
	s.runNext(s.waitOutput("status $ID", "$ID is Waiting (AwaitingApproval) in stage prod", "Next: kubectl nave promote $ID --to prod --revision 1-"), "promote")
	s.reportHealthyAt("prod", 1)
	s.waitOutput("status $ID", "$ID is Healthy")

	release("1.1", "1h")
	s.reportHealthyAt("dev", 2)
	soaking := s.waitOutput("status $ID", "Revision 2-* (web:1.1), * old: Ship 1.1\nRevision 1-* (web:1.0), * old: Ship 1.0",
		"(Soaking) in stage 1\n stage 1 soaks until *, in 59m\n Next: kubectl nave expedite $ID --revision 2-* --stage 1",
		"1 Soaking 1-* (web:1.0) 2-* (web:1.1)", "prod Pending 1-* (web:1.0) 2-* (web:1.1)", "$ID-prod prod Outdated 1-* web:1.0")
	s.expectOutput("status -l scenario=$ID", 0, "1 web:1.1, prod web:1.0")
	s.expectOutput("explain $ID $ID-prod", 0, "Revision: 1-* (web:1.0)", "State: Soaking", "To skip the soak:\n kubectl nave expedite $ID --revision 2-")
	s.runNext(soaking, "expedite")
	s.waitOutput("status $ID", "waits for an Approve order for revision 2-* (web:1.1)")
	s.expectOutput("diff $ID --from prod --to stage/1", 0, "from stage prod at 1-* (web:1.0) to stage 1 at 2-* (web:1.1)", `"example.com/web:1.0" -> "example.com/web:1.1"`)
	s.expectOutput("diff $ID --from prod --to 1", 0, "No differences")
	s.expectOutput("diff $ID --from staging", 1, `no revision or stage "staging"`)

	printed := s.expectOutput("get manifests $ID", 0, "# ClusterPlacement $ID, revision 2-", "a: nowhere", "password: '***'", "image: example.com/web:1.1")
	s.Expect(s.Objects(build.Manifest(printed))).To(HaveLen(3))
	printed += s.expectOutput("get manifests $ID --cluster $ID-prod", 0, "revision 1-*, as rendered for $ID-prod", "a: $ID-prod", "web:1.0")
	printed += s.expectOutput("get manifests $ID --revision prod -o json", 0, `"kind": "List"`, "web:1.0")
	s.Expect(printed).NotTo(MatchRegexp("confidential|Y29uZmlkZW50aWFs"))
	s.expectOutput("get manifests $ID --cluster berlin", 1, "has no revision on berlin", "--revision")
	s.expectOutput("get manifests $ID --cluster typo --revision 1", 1, "there is no cluster")
	s.expectOutput("get $ID", 1, "kubectl nave get manifests NAME")

	s.run(0, "", "promote $ID --to prod --reason CHG-12")
	s.reportHealthyAt("prod", 2)
	s.waitOutput("status $ID", "$ID is Healthy")
	s.run(0, "", "rollback $ID --stage prod --reason slow")
	s.reportHealthyAt("prod", 3)
	behind := s.waitOutput("status $ID", "$ID is Healthy", "stage prod went back to revision 3-* (web:1.0) and stays there, while stage 1 runs 2-* (web:1.1)")
	s.expectOutput("history $ID", 0, "3-* web:1.0 current,stable prod 1 *rolled back to 1-", "rolled back in stage prod by *: slow",
		"2-* web:1.1 1 1 ", "Message: Ship 1.1", "expedited in stage 1 by *: REASON", "approved in stage prod by *: CHG-12")

	t.Log("The newest revision is for prod alone, and so is no default elsewhere.")
	s.expectOutput("get manifests $ID", 0, "revision 2-")
	s.expectOutput("diff $ID --from 1", 0, "to revision 2-")
	s.expectOutput("diff $ID --from 1 --cluster $ID-prod", 0, "to revision 3-", "No differences")
	s.expectOutput("plan $ID", 0, "No changes.")
	s.runNext(behind, "promote")
	s.reportHealthyAt("prod", 4)
	s.Expect(s.waitOutput("status $ID", "$ID is Healthy", "prod Passed 4-* (web:1.1)")).NotTo(ContainSubstring("Next:"))

	s.run(0, "", "freeze $ID-prod")
	s.waitOutput("status $ID", "$ID is Paused (Frozen) on $ID-prod\n Next: kubectl nave unfreeze $ID-prod")
	s.expectOutput("status --cluster $ID-prod", 0, "$ID-prod is Frozen", "Next: kubectl nave unfreeze $ID-prod")
	s.runSuggestion("$ID $ID-prod", "Frozen")
}

func TestPlanPredictsConfirmationsAndUsesPolicies(t *testing.T) {
	s := newScenario(t, "policed")
	s.addClusters("dev", "prod")
	policy := func(stages string) build.Manifest {
		return build.Object("nave.dev/v1alpha1", "RolloutPolicy", "$ID").With("spec: {onFailure: Rollback, stages: [{name: dev, clusters: {names: [$ID-dev]}}, " + stages + "]}")
	}
	const prod = "{name: prod, clusters: {labelSelector: {}}, approval: true}"
	placement := build.ClusterPlacement("$ID", everywhere, settings("1"), "rollout: {policy: $ID}")
	missing, _ := s.plan(failure.CodeFailed, placement, "-f -")
	s.Expect(missing.Stall.Reason).To(Equal(v1alpha1.ReasonPolicyMissing))
	_, text := s.plan(0, build.Join(placement, policy(prod)), "-f -")
	s.Expect(text).To(s.matches("prod 1 1 1 approval", "It starts with $ID-dev. It rolls back on failure."))

	s.hub.Apply(placement)
	s.waitOutput("status $ID", "$ID is Stalled (PolicyMissing)", "Next: kubectl get rolloutpolicies")
	s.hub.Apply(policy(prod))
	s.reportHealthyAt("dev", 1)
	s.waitReason(s.ID, 1, v1alpha1.ReasonAwaitingApproval)
	s.expectOutput("plan $ID", 0, "prod 1 1 1 approval")

	weak := policy("{name: prod, clusters: {labelSelector: {}}}")
	for _, files := range []build.Manifest{weak, build.ClusterPlacement("$ID", everywhere, settings("1"))} {
		weakened, text := s.plan(failure.CodeWaiting, files, "$ID -f -")
		s.Expect(weakened.Result).To(Equal("AwaitingConfirmation"))
		s.Expect(text).To(s.matches("prod 1 1 1 approval", "Confirm: *stage prod would no longer need approval"))
	}
	// The revision is still in dev when the plan is made.
	withEmpty := policy("{name: staging, clusters: {names: [$ID-absent]}}, " + prod)
	_, text = s.plan(failure.CodeWaiting, build.Join(withEmpty, configMap("more", "x")), "$ID -f -")
	s.Expect(text).To(s.matches("staging 0 0 0 confirmation", "Confirm: stage staging has a selector that matches no cluster"))

	s.hub.Apply(weak)
	s.waitOutput("status $ID", "(AwaitingConfirmation)", "Next: kubectl nave confirm $ID # as someone who may approve", "Next: kubectl nave promote $ID --to prod")
}

func TestAHeldObjectHasOneState(t *testing.T) {
	s := newScenario(t, "onhold")
	s.place(onMember, settings("1"))
	s.waitOutput("status $ID", "$ID is Healthy")
	s.on(member).Patch(configMap("$ID", "").In("default"), `{"metadata": {"annotations": {"nave.dev/hold": "INC-123"}}}`)
	s.waitOutput("status $ID", "$ID is Held: ", "$ID is Held on berlin")
	s.place(onMember, settings("2"))
	const lift = "kubectl annotate configmap $ID -n default nave.dev/hold- # on berlin"
	out := s.waitOutput("status $ID --cluster berlin", "$ID is Held on berlin, at revision 2-", "INC-123", "Next: "+lift, "ConfigMap default/$ID Held")
	out += s.waitOutput("status $ID", "$ID is Held: ", "INC-123", lift, "berlin Held 2-")
	out += s.expectOutput("explain $ID berlin", 0, "State: Held", "INC-123", lift)
	out += s.expectOutput("diff $ID", 0, "Held on berlin", "INC-123")
	s.Expect(out).NotTo(MatchRegexp("Progressing|Drifted|Degraded|rollback"))
}

func TestAcceptDryRunShowsWhatAClusterWouldGet(t *testing.T) {
	s := newScenario(t, "preview")
	s.addClusters("dev", "prod")
	s.addCluster(build.Cluster(s.cluster("new")).Label("zone", "a"))
	const stages = "rollout: {stages: [{name: dev, clusters: {names: [$ID-dev]}}, {name: prod, clusters: {labelSelector: {}}, approval: true}]}"
	web := func(tag string) string { return build.Inline(build.Deployment("web", "web:"+tag)) }
	s.place(everywhere, web("1.0"), stages)
	s.reportHealthyAt("dev", 1)
	s.waitReason(s.ID, 1, v1alpha1.ReasonAwaitingApproval)
	s.run(0, "", "promote $ID --to prod")
	s.reportHealthyAt("prod", 1)
	s.waitReason(s.ID, 1, v1alpha1.ReasonHealthy)
	s.place(everywhere, web("1.1"), stages)
	s.reportHealthyAt("dev", 2)

	const byZone = "clusters: {labelSelector: {matchLabels: {$ID: tenants}}}"
	s.hub.Apply(build.Namespace("$ID"), build.Namespace("$ID-ungranted"), build.Secret("login", "password: confidential").In("$ID"))
	s.of("preview-grant").place("clusters: {labelSelector: {matchLabels: {preview: tenants}}}", "dependsOn: [{name: preview}]",
		"resources: [{apiVersion: v1, kind: Namespace, name: preview, contents: false}]")
	s.hub.Apply(build.TenantPlacement("$ID", "site", byZone, "resources: [{apiVersion: v1, kind: Secret, name: login}]"),
		build.TenantPlacement("$ID-ungranted", "site", byZone, settings("1")))
	s.hub.WaitPlacement(build.PlacementNamed("preview/site"), harness.HaveRevision(1))

	user, err := s.Hub.AddAdmin("previewer")
	s.Expect(err).NotTo(HaveOccurred())
	requests := s.hub.RecordRequests(user.Name)
	const accept = "accept $ID-new --label scenario=$ID --label $ID=tenants --dry-run"
	out := s.as(user).expectOutput(accept+" --full", 0, "$ID-new, with the labels $ID=tenants,scenario=$ID,zone=a, would get:",
		"ClusterPlacement $ID, stage prod, revision 1-* (web:1.0)\n + create Deployment default/web", "image: web:1.0",
		"ClusterPlacement $ID-grant, revision 1-*\n after $ID\n + create Namespace $ID",
		"TenantPlacement $ID/site, revision 1-*\n + create Secret $ID/login", "has not asked to join", "Nothing was changed")
	s.Expect(out).NotTo(MatchRegexp("ungranted|confidential|Y29uZmlkZW50aWFs"))
	s.as(user).expectOutput("accept $ID-unknown --label $ID=tenants --dry-run", 0, "it depends on $ID, which would not be on this cluster")
	s.as(user).expectOutput("accept $ID-new --dry-run", 0, "would get nothing")
	s.as(user).expectOutput("accept --dry-run", 1, "need the name of a cluster")

	var report struct {
		Clusters []struct {
			Placements []struct{ Name, Revision string }
		}
	}
	s.Expect(json.Unmarshal([]byte(s.as(user).run(0, "", accept+" -o json").Out), &report)).To(Succeed())
	s.Expect(requests().Writes()).To(BeEmpty())

	s.hub.Patch(s.readCluster(s.cluster("new")), `{"metadata": {"labels": {"scenario": "preview"}}, "spec": {"hubAcceptsClient": true}}`)
	s.Eventually(s.work).WithArguments("new").Should(HaveField("Labels", HaveKeyWithValue(v1alpha1.LabelRevision, report.Clusters[0].Placements[0].Revision)))
}
