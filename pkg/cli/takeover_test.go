package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

const movingTemplates = `
# The Deployment is the one object that the new values change.
{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {selector: {matchLabels: {app: web}},
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "web:{{ .Values.tag }}"}]}}}}
---
# The password is generated once.
{apiVersion: v1, kind: Secret, metadata: {name: login, labels: {app.kubernetes.io/managed-by: Helm}}, data: {password: "{{ randAlphaNum 24 | b64enc }}"}}
---
# The hook runs in an install and in an upgrade, and Helm leaves its object.
{apiVersion: v1, kind: ConfigMap, metadata: {name: migrate, annotations: {helm.sh/hook: "pre-install,pre-upgrade"}}, data: {upgrade: "{{ .Release.IsUpgrade }}"}}
{{- if .Values.redis }}
---
# The new values drop these.
{apiVersion: v1, kind: ConfigMap, metadata: {name: redis}}
---
# This one stays all the same.
{apiVersion: v1, kind: ConfigMap, metadata: {name: data, annotations: {helm.sh/resource-policy: keep}}}
{{- end }}
`

func TestALivePlanShowsAMoveFromHelmAsItThenHappens(t *testing.T) {
	s := newScenario(t, "moving")
	berlin, chart := s.on(member), t.TempDir()
	s.Expect(os.Mkdir(filepath.Join(chart, "templates"), 0o700)).To(Succeed())
	s.Expect(os.WriteFile(filepath.Join(chart, "Chart.yaml"), []byte("{apiVersion: v2, name: shop, version: 1.0.0}"), 0o600)).To(Succeed())
	s.Expect(os.WriteFile(filepath.Join(chart, "templates", "all.yaml"), []byte(movingTemplates), 0o600)).To(Succeed())
	helm := func(args ...string) (string, error) {
		return fleet.RunHelm(s.Ctx, append(args, "--kubeconfig", berlin.Kubeconfig, "--namespace", s.ID)...)
	}
	s.Expect(helm("install", s.ID, chart, "--create-namespace", "--set=tag=1,redis=true")).Error().NotTo(HaveOccurred())
	login, web := build.Secret("login").In(s.ID), build.Deployment("web", "").In(s.ID)
	password := berlin.Field(login, ".data.password")
	placement := func(policy string) build.Manifest {
		return build.ClusterPlacement("$ID", onMember, "defaultNamespace: $ID", "apply: {onForeignOwner: "+policy+"}")
	}
	change := "-f - --set tag=2 --chart " + chart

	plan, text := s.plan(failure.CodeFailed, placement("Fail"), change+" --live")
	s.Expect(plan.findings()).To(ConsistOf(MatchRegexp("^Refused Helm release moving/moving on berlin: .*onForeignOwner: TakeOver")))
	s.Expect(text).To(ContainSubstring(`"web:1" -> "web:2"`))

	plan, text = s.plan(0, placement("TakeOver"), change+" --live")
	s.Expect(plan.findings()).To(ConsistOf(MatchRegexp("^TakenOver Helm release moving/moving on berlin: .*retired")))
	s.Expect(plan.on(member)).To(And(Not(ContainElement(HavePrefix("Create"))), ContainElements(
		"Adopt Secret moving/login", "Change Deployment moving/web", "Delete ConfigMap moving/redis", "Release ConfigMap moving/data")))
	s.Expect(text).To(And(ContainSubstring(`"web:1" -> "web:2"`), ContainSubstring("Accepted on berlin"), Not(ContainSubstring(password))))
	s.Expect(helm("list", "--short")).To(Equal("moving\n"))

	s.run(0, placement("TakeOver"), "apply "+change)
	s.waitReason(s.ID, 1, v1alpha1.ReasonHealthy)
	s.Expect(helm("list", "--short")).To(BeEmpty())
	berlin.ExpectField(login, ".data.password", password)
	berlin.ExpectField(build.ConfigMap("migrate").In(s.ID), ".data.upgrade", "true")
	berlin.ExpectGone(build.ConfigMap("redis").In(s.ID))

	s.run(0, "", "delete $ID --yes --wait")
	berlin.ExpectGone(login, web)
	berlin.ExpectPresent(build.ConfigMap("data").In(s.ID))
}

func TestALivePlanKnowsWhatIsAdopted(t *testing.T) {
	s := newScenario(t, "adopter")
	theirs, ours, stays := configMap("adopter-theirs", "x"), configMap("adopter-ours", "x"), configMap("adopter-stays", "x")
	s.on(member).Apply(configMap("adopter-theirs", "old").In("default"))
	plan, text := s.plan(0, build.Join(theirs, ours, stays), "$ID -f - --clusters berlin --live")
	s.Expect(plan.on(member)).To(ConsistOf("Change ConfigMap default/adopter-theirs", "Create ConfigMap default/adopter-ours", "Create ConfigMap default/adopter-stays"))
	s.Expect(text).To(ContainSubstring(`.data.a: "old" -> "x"`))

	s.run(0, build.Join(theirs, ours, stays), "apply $ID -f - --clusters berlin")
	s.waitReason(s.ID, 1, v1alpha1.ReasonHealthy)
	plan, _ = s.plan(0, stays, "$ID -f - --live")
	s.Expect(plan.on(member)).To(ConsistOf("Delete ConfigMap default/adopter-ours", "Release ConfigMap default/adopter-theirs"))
	s.Expect(plan.findings()).To(BeEmpty())
}
