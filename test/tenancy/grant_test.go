package tenancy

import (
	"os"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

const noRemovalLimit = ", rollout: {maxRemovals: 100%}"

func file(s *scenario, path string) build.Manifest {
	s.T.Helper()
	data, err := os.ReadFile("../../" + path)
	s.Expect(err).To(Succeed())
	return build.Manifest(data)
}

// This test and the next disturb the hub, so they run before the parallel tests.
func TestAHubWithoutTheDefinitionRunsClusterPlacements(t *testing.T) {
	s := newScenario(t)
	definition := file(s, "charts/hub-agent/crds/nave.dev_tenantplacements.yaml")
	// The agent must still run, to release the placements that earlier tests have left.
	s.remove(s.fleetAdmin, definition)
	s.Expect(s.hubAgent.Stop()).To(Succeed())
	s.Expect(s.hubAgent.Restart(t.Context())).To(Succeed())
	s.fleetAdmin.Apply(grant)
	s.waitReason(grant, v1alpha1.ReasonHealthy)

	s.fleetAdmin.Apply(definition)
	app := placement("app", build.Inline(configMap("app", "1")))
	s.Eventually(func() error { return s.editor.TryApply(app) }).Should(Succeed())
	s.waitReason(app, v1alpha1.ReasonHealthy)
}

func TestLosingAGrantDeletesNothing(t *testing.T) {
	s := newTenant(t)
	version := func(value string) build.Manifest { return placement("app", build.Inline(configMap("app", value))) }
	s.deliver(version("1"))
	delivered := configMap("app", "1").In("$ID")
	uid := s.onMember.UID(delivered)
	requests := s.fleetAdmin.RecordRequests("system:serviceaccount:nave-system:nave-hub-agent")

	// A stalled grant is still a grant.
	s.fleetAdmin.Apply(grant.Spec("manifestsFrom: [{kind: Secret, namespace: $ID, name: missing}]"))
	s.waitReason(grant, v1alpha1.ReasonSourceMissing)
	s.deliver(version("2"))

	// A hub comes back from a backup that has the tenant's objects and not yet the grant's.
	s.Expect(s.hubAgent.Stop()).To(Succeed())
	s.fleetAdmin.Patch(grant, `{"metadata": {"finalizers": null}}`)
	s.remove(s.fleetAdmin, grant)
	s.Expect(s.hubAgent.Restart(t.Context())).To(Succeed())
	s.editor.Apply(version("3"))
	s.waitReason(version("3"), v1alpha1.ReasonNotGranted, "stays as it is")
	s.waitData(configMap("app", "2").In("$ID"))
	s.fleetAdmin.Apply(grant)
	s.waitData(configMap("app", "3").In("$ID"))

	s.Expect(requests().To("manifestworks").Where(func(r fleet.Request) bool { return r.Verb == "delete" })).To(BeEmpty())

	// The administrator withdraws it. The tenant can still leave.
	s.remove(s.fleetAdmin, grant)
	s.waitReason(version("3"), v1alpha1.ReasonNotGranted)
	s.onMember.ExpectPresent(build.Namespace("$ID"))
	s.Expect(s.onMember.UID(delivered)).To(Equal(uid))
	s.editor.Apply(placement("app", "clusters: {names: [paris]}, "+build.Inline(delivered)+noRemovalLimit))
	s.onMember.WaitGone(delivered)
	s.Eventually(s.works).WithArguments(v1alpha1.LabelExecutorFor).Should(BeEmpty())
}

func TestATenantReachesOnlyGrantedClusters(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	app := placement("app", build.Inline(configMap("app", "1")))
	s.editor.Apply(app)
	s.waitReason(app, v1alpha1.ReasonNotGranted)
	for i, spec := range []string{
		"resources: [{apiVersion: v1, kind: Namespace, name: $ID, contents: false}], apply: {strategy: ReportOnly}",
		"resources: [{apiVersion: v1, kind: Namespace, name: $ID-other, contents: false}]",
		build.Inline(build.Namespace("$ID")),
		"resources: [{apiVersion: v1, kind: Namespace, name: $ID}]",
	} {
		s.fleetAdmin.Apply(clusterPlacement("$ID", spec+noRemovalLimit))
		s.waitReason(grant, v1alpha1.ReasonHealthy)
		s.editor.Apply(placement("app", build.Inline(configMap("app", strings.Repeat("x", i)))))
		s.waitReason(app, v1alpha1.ReasonNotGranted)
	}
	s.Expect(append(s.works(v1alpha1.LabelPlacementNamespace), s.works(v1alpha1.LabelExecutorFor)...)).To(BeEmpty())

	s.fleetAdmin.Apply(clusterPlacement("$ID",
		"resources: [{apiVersion: v1, kind: Namespace, labelSelector: {matchLabels: {kubernetes.io/metadata.name: $ID}}, contents: false}]"+noRemovalLimit))
	s.deliver(app)
	s.Expect(s.works(v1alpha1.LabelPlacementNamespace)).To(ConsistOf(And(
		HaveField("Namespace", berlin),
		HaveField("Spec.Executor.Subject.ServiceAccount", &workv1.ManifestWorkSubjectServiceAccount{Namespace: "nave-tenants", Name: s.ID}),
	)))
	bindings := s.works(v1alpha1.LabelExecutorFor)
	s.Expect(bindings).To(ConsistOf(HaveField("Namespace", berlin)))
	binding := string(bindings[0].Spec.Workload.Manifests[0].Raw)
	s.onMember.ExpectPresent(binding)

	// The binding's Work comes back if it is lost, and goes with the placement.
	s.fleetAdmin.Delete(&bindings[0])
	s.Eventually(s.works).WithArguments(v1alpha1.LabelExecutorFor).Should(ConsistOf(HaveField("UID", Not(Equal(bindings[0].UID)))))
	s.deliver(placement("app", build.Inline(configMap("app", "2"))))
	s.remove(s.editor, app)
	s.onMember.ExpectGone(configMap("app", "").In("$ID"))
	s.onMember.WaitGone(binding)
}

func TestNoTenantActsInTheHubsOrAClustersNamespace(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	app := placement("$ID", build.Inline(configMap("$ID", "1")))
	for home, phrase := range map[string]string{fleet.Namespace: "is Nave's own", berlin: "belongs to a cluster"} {
		granting := clusterPlacement("$ID-"+home, "resources: [{apiVersion: v1, kind: Namespace, name: "+home+", contents: false}]")
		misplaced := app.Replace(`namespace: "$ID"`, "namespace: "+home)
		s.fleetAdmin.Apply(granting)
		s.waitReason(granting, v1alpha1.ReasonHealthy)
		s.fleetAdmin.Apply(misplaced)
		s.waitReason(misplaced, v1alpha1.ReasonNotPermitted, phrase)
		s.onMember.ExpectGone(configMap("$ID", "").In(home))
		s.remove(s.fleetAdmin, misplaced)
	}
	s.deliver(app)
}

func TestContentsLeaveOutPlacementsAndTheirFiles(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	files := build.Secret("files", "app.yaml: '"+string(configMap("app", "1"))+"'").In("$ID").With("type: nave.dev/files").Metadata("labels: {nave.dev/files-of: app}")
	s.editor.Apply(files, secret("plain", "1").In("$ID"))
	s.deliver(placement("app", "manifestsFrom: [{kind: Secret, name: files}]"))
	s.waitData(configMap("app", "1").In("$ID"))

	whole := clusterPlacement("$ID-whole", "resources: [{apiVersion: v1, kind: Namespace, name: $ID}]")
	s.fleetAdmin.Apply(whole)
	// The member serves no TenantPlacement, so one among the contents would fail.
	s.waitReason(whole, v1alpha1.ReasonHealthy)
	s.onMember.ExpectPresent(secret("plain", "").In("$ID"))
	s.onMember.ExpectGone(files)
}

func TestExample(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	example := func(name string) build.Manifest { return file(s, "examples/tenant/"+name).ReplaceAll("web", "$ID") }
	s.fleetAdmin.Apply(example("admin.yaml"))
	s.editor.Apply(example("team.yaml"))
	team := s.Objects(example("team.yaml"))
	s.waitReason(build.From(team[1]), v1alpha1.ReasonHealthy)
	s.onMember.ExpectPresent(team[0])
	s.onMember.ExpectField(build.Namespace("$ID"), `.metadata.labels.pod-security\.kubernetes\.io/enforce`, "baseline")
}
