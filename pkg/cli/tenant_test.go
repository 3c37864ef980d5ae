package cli_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
)

const tenantRights = `---
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {namespace: team, name: team}, rules: [
  {apiGroups: ["", nave.dev], resources: [secrets, tenantplacements, placementorders], verbs: [get, list]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {namespace: team, name: team},
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: team}, subjects: [{kind: User, name: tenant}, {kind: User, name: viewer}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: viewer}, rules: [
  {apiGroups: ["*"], resources: [namespaces, managedclusters, manifestworks, clusterplacements], verbs: [get, list]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: viewer},
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: viewer}, subjects: [{kind: User, name: viewer}]}
`

func TestTenants(t *testing.T) {
	s := newScene(t, "team")
	s.put(s.Hub, object("Namespace", "team", "")+tenantRights+
		placement("team", "clusters: {names: [berlin]}, resources: [{apiVersion: v1, kind: Namespace, name: team, contents: false}]"))
	s.reaches("team", 1, v1alpha1.ReasonHealthy)
	files := func(v string) string {
		return configMap("site", v) + object("Secret", "site", "stringData: {a: confidential}")
	}

	plan, _ := s.plan(0, files("one"), "site -n team -f - -l env=prod --live --timeout 2m")
	s.Expect(plan.Clusters.Gained).To(ConsistOf("berlin"))
	s.Expect(plan.findings()).To(HaveEach(MatchRegexp("^Unchecked .*only with the first delivery")))
	berlin := s.watchObjects("berlin", "ConfigMap team/site", "Secret team/site")
	s.run(0, files("one"), "apply site -n team -f - -l env=prod")
	s.reaches("team/site", 1, v1alpha1.ReasonHealthy)
	s.Expect(berlin()).To(ConsistOf(plan.on("berlin")))
	plan, _ = s.plan(0, files("one"), "site -n team -f -")
	s.Expect(plan.Result).To(Equal("Unchanged"))
	s.Expect(s.run(0, "", "explain site -n team paris").Out).To(ContainSubstring("no ClusterPlacement has put the namespace there"))

	plan, _ = s.plan(failure.CodeFailed, files("two")+object("LimitRange", "site", ""), "site -n team -f - --live --timeout 2m")
	s.Expect(plan.findings()).To(ConsistOf(MatchRegexp(`^Refused LimitRange team/site on berlin: .*system:serviceaccount:.*:team may not`)))
	plan, _ = s.plan(failure.CodeFailed, configMap("site, namespace: default", "x"), "site -n team -f -")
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
	s := newScene(t, "renter")
	s.apply(`{apiVersion: v1, kind: Namespace, metadata: {name: $}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {namespace: $, name: dev}, rules: [{apiGroups: [nave.dev], resources: ['*'], verbs: ['*']}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {namespace: $, name: dev},
 roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: dev}, subjects: [{kind: User, name: dev}]}`)
	s.place(onMember, "resources: [{apiVersion: v1, kind: Namespace, name: $, contents: false}]")
	s.apply(`{apiVersion: nave.dev/v1alpha1, kind: TenantPlacement, metadata: {namespace: $, name: $, labels: {scene: $}}, spec: {` + onMember + `,
		manifests: [{apiVersion: v1, kind: Service, metadata: {name: portless}}]}}`)
	const cause = "Service $/portless: *ports"
	s.await("status -A -l scene=$", "2 placements: 1 degraded, 1 healthy", "$/$ is Degraded", cause, "Next: kubectl nave status $ -n $ --cluster berlin")
	s.expect("status -l scene=$", 0, "1 placement: 1 healthy")
	s.expect("status $ -n $ --cluster berlin", 0, "Service $/portless Degraded")

	user, err := s.Hub.AddUser("dev")
	s.Expect(err).To(Succeed())
	s.kubeconfig = user.Kubeconfig
	s.await("status $ -n $", "$/$ is Degraded", cause, "You may not read ManifestWorks")
	s.expect("status -n $", 0, "$/$ is Degraded", cause)
	s.expect("history $ -n $", 0, "1-* current ?")
	s.expect("pause $ -n $ --cluster berlin", 0, "To go on: kubectl nave resume $ -n $ --cluster berlin")
	s.expect("resume $ -n $ --all", 0, "the pause on berlin has ended")
	s.expect("status", 1, "forbidden", "administrator")
	s.Expect(s.expect("delete $ -n $ --timeout 2m", 0, "$/$ is gone from the hub.\n", "You may not read ManifestWorks")).NotTo(ContainSubstring("Deleted"))
}
