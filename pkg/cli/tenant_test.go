package cli_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/test/build"
)

const tenantRights = `---
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {namespace: team, name: team}, rules: [
  {apiGroups: ["", nave.dev], resources: [secrets, tenantplacements, placementorders], verbs: [get, list]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {namespace: team, name: team},
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: team}, subjects: [{kind: User, name: tenant}, {kind: User, name: viewer}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: viewer}, rules: [
  {apiGroups: ["*"], resources: [namespaces, managedclusters, manifestworks, contentpieces, clusterplacements], verbs: [get, list]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: viewer},
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: viewer}, subjects: [{kind: User, name: viewer}]}
`

func TestTenants(t *testing.T) {
	s := newScenario(t, "team")
	s.hub.Apply(build.Join(build.Namespace("team"), tenantRights,
		build.ClusterPlacement("team", "clusters: {names: [berlin]}, resources: [{apiVersion: v1, kind: Namespace, name: team, contents: false}]")))
	s.waitReason("team", 1, v1alpha1.ReasonHealthy)
	files := func(v string) build.Manifest {
		return build.Join(configMap("site", v), build.Secret("site", "a: confidential"))
	}

	plan, _ := s.plan(0, files("one"), "site -n team -f - -l env=prod --live --timeout 2m")
	s.Expect(plan.Clusters.Gained).To(ConsistOf("berlin"))
	s.Expect(plan.findings()).To(HaveEach(MatchRegexp("^Unchecked .*only with the first delivery")))
	berlin := s.watchObjects("berlin", "ConfigMap team/site", "Secret team/site")
	s.run(0, files("one"), "apply site -n team -f - -l env=prod")
	s.waitReason("team/site", 1, v1alpha1.ReasonHealthy)
	s.Expect(berlin()).To(ConsistOf(plan.on("berlin")))
	plan, _ = s.plan(0, files("one"), "site -n team -f -")
	s.Expect(plan.Result).To(Equal("Unchanged"))
	s.Expect(s.run(0, "", "explain site -n team paris").Out).To(ContainSubstring("no ClusterPlacement has put the namespace there"))

	plan, _ = s.plan(failure.CodeFailed, build.Join(files("two"), build.Object("v1", "LimitRange", "site")), "site -n team -f - --live --timeout 2m")
	s.Expect(plan.findings()).To(ConsistOf(MatchRegexp(`^Refused LimitRange team/site on berlin: .*system:serviceaccount:.*:team may not`)))
	plan, _ = s.plan(failure.CodeFailed, configMap("site", "x").In("default"), "site -n team -f -")
	s.Expect(plan.Stall.Reason).To(Equal(v1alpha1.ReasonNotPermitted))

	user, err := s.Hub.AddUser("tenant")
	s.Expect(err).NotTo(HaveOccurred())
	tenant := s.as(user)
	plan, text := tenant.plan(0, files("two"), "site -n team -f - --clusters berlin")
	s.Expect(plan.Sources).To(ConsistOf(HaveField("ID.Kind", "ConfigMap")))
	s.Expect(text).To(And(ContainSubstring(`"one" -> "two"`), ContainSubstring("You may not read the fleet"), ContainSubstring("has not validated it")))
	s.Expect(tenant.run(0, "", "explain site -n team").Out).To(And(ContainSubstring("chose 1 of"), ContainSubstring("only what the placement's status says")))
	s.Expect(tenant.run(0, "", "diff site -n team").Out).To(ContainSubstring("You may not read ManifestWorks"))
	s.Expect(tenant.run(1, "", "diff site -n team --from 1").Err).To(ContainSubstring("kubectl nave history site -n team"))
	s.Expect(tenant.run(1, files("two"), "plan site -n team -f - --live").Err).To(ContainSubstring("forbidden"))

	user, err = s.Hub.AddUser("viewer")
	s.Expect(err).NotTo(HaveOccurred())
	viewer := s.as(user)
	plan, text = viewer.plan(0, files("two"), "site -n team -f -")
	s.Expect(plan.on("berlin")).To(ConsistOf("Change ConfigMap team/site", "Change Secret team/site"))
	s.Expect(text).To(And(ContainSubstring("it may be unchanged"), Not(ContainSubstring("sealed-digest"))))
	s.Expect(viewer.run(0, "", "explain site -n team").Out).To(MatchRegexp(`Chosen: berlin\n.*\n.*\n.*Healthy`))
	s.Expect(viewer.run(1, files("two"), "plan site -n team -f - --live").Err).To(ContainSubstring("--live needs the right"))
}

func TestStatusShowsWhatATenantMayRead(t *testing.T) {
	s := newScenario(t, "renter")
	s.hub.Apply(`{apiVersion: v1, kind: Namespace, metadata: {name: $ID}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {namespace: $ID, name: dev}, rules: [{apiGroups: [nave.dev], resources: [tenantplacements, placementorders], verbs: ['*']}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {namespace: $ID, name: dev},
 roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: dev}, subjects: [{kind: User, name: dev}]}`)
	s.place(onMember, "resources: [{apiVersion: v1, kind: Namespace, name: $ID, contents: false}]")
	s.hub.Apply(build.TenantPlacement("$ID", "$ID", onMember).Metadata("labels: {scenario: $ID}").Manifests(build.Object("v1", "Service", "portless")))
	const cause = "Service $ID/portless: *ports"
	s.waitOutput("status -A -l scenario=$ID", "2 placements: 1 degraded, 1 healthy", "$ID/$ID is Degraded", cause, "Next: kubectl nave status $ID -n $ID --cluster berlin")
	s.expectOutput("status -l scenario=$ID", 0, "1 placement: 1 healthy")
	s.expectOutput("status $ID -n $ID --cluster berlin", 0, "Service $ID/portless Degraded")

	user, err := s.Hub.AddUser("dev")
	s.Expect(err).To(Succeed())
	s.kubeconfig = user.Kubeconfig
	s.waitOutput("status $ID -n $ID", "$ID/$ID is Degraded", cause, "You may not read ManifestWorks")
	s.expectOutput("status -n $ID", 0, "$ID/$ID is Degraded", cause)
	s.expectOutput("history $ID -n $ID", 0, "1-* current ?")
	s.expectOutput("pause $ID -n $ID --cluster berlin", 0, "To resume: kubectl nave resume $ID -n $ID --cluster berlin")
	s.expectOutput("resume $ID -n $ID --all", 0, "the pause on berlin has ended")
	s.expectOutput("status", 1, "forbidden", "administrator")
	s.Expect(s.expectOutput("delete $ID -n $ID --timeout 2m", 0, "$ID/$ID is gone from the hub.\n", "You may not read ManifestWorks")).NotTo(ContainSubstring("Deleted"))
}
