package cli_test

import (
	"os"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/chartserver"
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
---
# So does this.
{apiVersion: v1, kind: ConfigMap, metadata: {name: asked, annotations: {nave.dev/on-delete: Keep}}}
{{- end }}
`

// helm runs the real command on the member, in the scenario's namespace.
func (s *scenario) helm(args ...string) (string, error) {
	return fleet.RunHelm(s.Ctx, append(args, "--kubeconfig", s.on(member).Kubeconfig, "--namespace", s.ID)...)
}

// installWithHelm installs a chart with movingTemplates and its redis, and returns its folder.
func (s *scenario) installWithHelm() string {
	chart := s.T.TempDir()
	s.Expect(os.CopyFS(chart, chartserver.Files(map[string]string{
		"Chart.yaml": "{apiVersion: v2, name: shop, version: 1.0.0}", "templates/all.yaml": movingTemplates,
	}))).To(Succeed())
	s.Expect(s.helm("install", s.ID, chart, "--create-namespace", "--set=tag=1,redis=true")).Error().NotTo(HaveOccurred())
	return chart
}

// template runs "helm template" with the manual's flags.
func (s *scenario) template(chart, values string) build.Manifest {
	out, err := s.helm("template", s.ID, chart, "--include-crds", "--set="+values)
	s.Expect(err).NotTo(HaveOccurred())
	return build.Manifest(out)
}

func TestALivePlanShowsAMoveFromHelmAsItThenHappens(t *testing.T) {
	s := newScenario(t, "moving")
	berlin, chart := s.on(member), s.installWithHelm()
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
		"Adopt Secret moving/login", "Change Deployment moving/web", "Delete ConfigMap moving/redis", "Release ConfigMap moving/data", "Release ConfigMap moving/asked")))
	s.Expect(text).To(And(ContainSubstring(`"web:1" -> "web:2"`), ContainSubstring("Accepted on berlin"), Not(ContainSubstring(password))))
	s.Expect(s.helm("list", "--short")).To(Equal("moving\n"))

	s.run(0, placement("TakeOver"), "apply "+change)
	s.waitReason(s.ID, 1, v1alpha1.ReasonHealthy)
	s.Expect(s.helm("list", "--short")).To(BeEmpty())
	berlin.ExpectField(login, ".data.password", password)
	berlin.ExpectField(build.ConfigMap("migrate").In(s.ID), ".data.upgrade", "true")
	berlin.ExpectGone(build.ConfigMap("redis").In(s.ID))

	s.Expect(s.helm("uninstall", s.ID)).Error().To(MatchError(ContainSubstring("not found")))
	berlin.ExpectPresent(login, web)
	s.expectOutput("plan $ID", 0, "No changes.")

	s.run(0, "", "delete $ID")
	berlin.ExpectGone(login, web)
	berlin.ExpectPresent(build.ConfigMap("data").In(s.ID), build.ConfigMap("asked").In(s.ID))
}

func TestWhatHelmTemplatePrintsIsAdoptedAndThenKept(t *testing.T) {
	s := newScenario(t, "adopter")
	berlin, chart := s.on(member), s.installWithHelm()
	web, redis := build.Deployment("web", "").In(s.ID), build.ConfigMap("redis").In(s.ID)
	const change = "$ID -f - --clusters berlin --default-namespace $ID"

	first := build.Join(s.template(chart, "tag=2,redis=true"), configMap("ours", "x"))
	plan, text := s.plan(0, first, change+" --live")
	s.Expect(plan.on(member)).To(ContainElements("Create ConfigMap adopter/ours", "Change Deployment adopter/web", "Adopt ConfigMap adopter/redis"))
	s.Expect(text).To(s.matches(`"web:1" -> "web:2"`, "migrate (pre-upgrade hook)"))
	s.run(0, first, "apply "+change+" --wait")
	s.expectOutput("status $ID --cluster berlin", 0, "pre-upgrade hook has succeeded")

	second := s.template(chart, "tag=2")
	for _, flags := range []string{"", " --live"} {
		plan, _ = s.plan(0, second, change+flags)
		s.Expect(plan.on(member)).To(ContainElements("Delete ConfigMap adopter/ours", "Release ConfigMap adopter/redis"))
		s.Expect(plan.findings()).To(BeEmpty())
	}
	s.run(0, second, "apply "+change+" --wait")
	berlin.ExpectGone(build.ConfigMap("ours").In(s.ID))
	berlin.ExpectPresent(redis)

	s.expectOutput("delete $ID --dry-run", 0, "< release Deployment $ID/web (it was there before it was delivered)")
	s.expectOutput("delete $ID", 0, "Kept Deployment $ID/web: it was there before it was delivered")
	berlin.ExpectPresent(web)
}

func TestATakeoverAfterHelmTemplateKeepsWhatWasToBeKept(t *testing.T) {
	s := newScenario(t, "switcher")
	berlin, chart := s.on(member), s.installWithHelm()
	redis := build.ConfigMap("redis").In(s.ID)
	piped := build.Join(s.template(chart, "tag=1"), redis.Metadata("annotations: {nave.dev/on-delete: Keep}"))
	s.run(0, piped, "apply $ID -f - --clusters berlin --default-namespace $ID --wait")
	// This is no longer the one in Helm's record.
	password := berlin.Field(build.Secret("login").In(s.ID), ".data.password")

	placement := build.ClusterPlacement("$ID", onMember, "defaultNamespace: $ID", "apply: {onForeignOwner: TakeOver}")
	change := "-f - --without-files --set tag=1 --chart " + chart
	s.Expect(s.run(0, placement, "plan "+change).Out).To(ContainSubstring("Only --live shows that"))
	plan, _ := s.plan(0, placement, change+" --live")
	s.Expect(plan.on(member)).To(And(ContainElement("Release ConfigMap switcher/redis"), Not(ContainElement(HavePrefix("Delete")))))
	s.run(0, placement, "apply "+change+" --wait")
	s.Expect(s.helm("list", "--short")).To(BeEmpty())
	berlin.ExpectPresent(redis)
	berlin.ExpectField(build.Secret("login").In(s.ID), ".data.password", password)
}

func TestADefaultNamespaceThatMovesNothingGivesNoWarning(t *testing.T) {
	s := newScenario(t, "unmoved")
	s.on(member).Apply(build.Namespace(s.ID))
	named := configMap("a", "x").In(s.ID)
	s.run(0, named, "apply $ID -f - --clusters berlin --wait")
	s.Expect(s.run(0, named, "apply $ID -f - --default-namespace $ID").Err).To(BeEmpty())
}
