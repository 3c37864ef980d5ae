package cli_test

import (
	"encoding/base64"
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/chartserver"
	"github.com/nave-fleet/nave/test/harness"
)

// shopChart has a value that is required, a generated password, hooks that end at once, and a lookup if the values ask for one.
var shopChart = map[string]string{
	"Chart.yaml":  "{apiVersion: v2, name: shop, version: 1.0.0}",
	"values.yaml": "{region: none, build: 1}",
	"templates/settings.yaml": `apiVersion: v1
kind: ConfigMap
metadata: {name: {{ .Release.Name }}}
data:
  greeting: {{ required "give a greeting" .Values.greeting | quote }}
  region: {{ .Values.region }}
  build: "{{ .Values.build }}"
  chart: {{ .Chart.Version }}
  {{- if .Values.looksUp }}
  phase: {{ (lookup "v1" "Namespace" "" .Release.Namespace).status.phase }}
  {{- end }}
  {{- with .Values.needs }}
  needs: {{ required "no such Secret" (lookup "v1" "Secret" $.Release.Namespace .).kind }}
  {{- end }}`,
	"templates/login.yaml": `{apiVersion: v1, kind: Secret, metadata: {name: {{ .Release.Name }} }, stringData: {password: {{ randAlphaNum 20 | quote }} }}`,
	"templates/hooks.yaml": `{{- range $name, $phases := dict "migrate" "pre-install,pre-upgrade" "undo" "pre-rollback" "farewell" "pre-delete" }}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: {{ $.Release.Name }}-{{ $name }}, annotations: {helm.sh/hook: {{ $phases | quote }} }}}
{{- end }}`,
}

func (s *scenario) storedSecrets() []corev1.Secret {
	return s.hub.Secrets(client.MatchingLabels{v1alpha1.LabelFilesOf: s.ID})
}

func TestAChartFromARepository(t *testing.T) {
	s := newScenario(t, "charted")
	repository := chartserver.Repository(t, chartserver.Options{})
	s.Expect(repository.PublishFS(chartserver.Files(shopChart), "1.0.0")).To(Succeed())
	const declared = `{apiVersion: nave.dev/v1alpha1, kind: ClusterPlacement, metadata: {name: $ID}, spec: {clusters: {names: [berlin, paris]},
		sources: [{name: app, helm: {values: [{yaml: "greeting: unset"}, {clusters: {names: [paris]}, yaml: "region: west"}]}}]}}`
	first := "-f - --chart shop --repo " + repository.URL + " --version 1.0.0 --default-namespace $ID --create-namespace --set greeting=hunter2,build=20240101,region=east"

	s.Expect(s.run(1, declared, "apply "+first+" --set greeting=null").Err).To(ContainSubstring("give a greeting"))
	s.Expect(s.run(1, declared, "apply "+first+" --version 9").Err).To(ContainSubstring("Nothing has been changed"))
	_, text := s.plan(0, declared, first)
	s.Expect(text).To(s.matches("app: (absent) -> shop 1.0.0", "Added to berlin, paris", "+ create ConfigMap $ID/$ID\n",
		"> run ConfigMap $ID/$ID-migrate (pre-install hook)", ". skip ConfigMap $ID/$ID-farewell (a new hook, for pre-delete)", "Hooks: 1 to run"))
	s.Expect(s.storedSecrets()).To(BeEmpty())

	s.run(0, declared, "apply "+first+" --wait")
	settings := build.Object("v1", "ConfigMap", "$ID").In("$ID")
	s.on("berlin").WaitField(settings, ".data.build", "20240101")
	s.on("berlin").WaitField(settings, ".data.region", "east")
	s.on("paris").WaitField(settings, ".data.region", "west")
	s.Expect(s.run(0, declared, "apply "+first+" -o yaml")).To(And(HaveField("Err", ContainSubstring("unchanged")), HaveField("Out", Not(ContainSubstring("hunter2")))))
	s.Expect(s.run(0, declared, "apply -f - --default-namespace $ID").Out).To(ContainSubstring("unchanged"))
	s.Expect(s.run(0, "# Nothing.", "apply $ID --values -").Err).To(ContainSubstring("the earlier ones stay"))
	s.expectOutput("apply $ID --set greeting=$(cluster.hunter2", 1, "the values of --values and --set: a variable is malformed")
	s.expectOutput("plan $ID", 0, "No changes.")
	s.expectOutput("status $ID", 0, "app "+repository.URL+"/shop 1.0.0 1.0.0 sha256:")
	s.expectOutput("status $ID --cluster berlin", 0, "ConfigMap $ID/$ID-migrate Healthy")
	s.expectOutput("explain $ID paris", 0, "State: Healthy")

	s.Expect(repository.PublishFS(chartserver.Files(shopChart), "1.1.0")).To(Succeed())
	upgrade, text := s.plan(0, "", "$ID --version 1.x --reuse-values --set region=north")
	s.Expect(upgrade.on("paris")).To(HaveExactElements("Change ConfigMap charted/charted", "Run ConfigMap charted/charted-migrate"))
	s.Expect(text).To(s.matches("app: shop 1.0.0 -> shop 1.1.0, with changed values", "Changes on berlin\n", `"east" -> "north"`, "(pre-upgrade hook)", "Changes on paris\n"))
	s.expectOutput("plan $ID --set greeting=hi", 0, "which also set build, region")
	s.expectOutput("plan $ID --release-name other", 0, "Release $ID/$ID becomes $ID/other")
	s.expectOutput("plan $ID --default-namespace elsewhere", 0, "deleted from $ID, and made in elsewhere")
	s.expectOutput("plan $ID --reuse-values --set looksUp=true", 0, "Unknown", "looks up Namespace $ID", "With --live", "2 unknown")
	s.expectOutput("plan $ID --reuse-values --set looksUp=true --live --timeout 2m", 0, "Changes on berlin, paris", ".data.phase", "Accepted on berlin, paris")

	s.Expect(s.run(0, "", "apply $ID --version 1.x --reuse-values --set region=north,looksUp=true --wait").Err).To(BeEmpty())
	s.Expect(s.storedSecrets()).To(HaveLen(1))
	s.expectOutput("plan $ID --reuse-values --set build=2", 0, "Changes on berlin, paris", "taken to find what they last found")
	// A lookup of the release's own Secret needs no member.
	s.Expect(s.expectOutput("plan $ID --reuse-values --set needs=$ID", 0, "Changes on berlin, paris", ".data.needs")).NotTo(s.matches("Secret $ID"))
	s.expectOutput("history $ID", 0, "2-* shop 1.1.0", "1-* shop 1.0.0")
	s.expectOutput("diff $ID --from 1", 0, "shop 1.0.0 -> shop 1.1.0", "objects on berlin\n", `"east" -> "north"`, "objects on paris\n")
	login := harness.Get(s.on("paris"), &corev1.Secret{ObjectMeta: build.Named(s.ID, s.ID)}).Data["password"]
	old := s.expectOutput("get manifests $ID --revision 1 --cluster paris", 0, "chart: 1.0.0", "region: west", "kind: Secret")
	s.Expect(old).NotTo(Or(ContainSubstring(string(login)), ContainSubstring(base64.StdEncoding.EncodeToString(login))))
	s.expectOutput("get manifests $ID", 0, "as rendered for berlin", "chart: 1.1.0", "region: north")

	s.expectOutput("apply $ID --reuse-values --set needs=absent --wait --timeout 1m", failure.CodeFailed, "configured", "no such Secret")
	s.expectOutput("status $ID", 0, "RenderFailed", "no such Secret", "--reuse-values")
	s.expectOutput("explain $ID berlin", 0, "no such Secret")
	s.expectOutput("apply $ID --reuse-values --set needs=null --wait", 0, "is healthy on 2 clusters")

	repository.Intercept(chartserver.Down)
	s.expectOutput("plan $ID", 0, "as the hub last fetched it", "No changes.")
	s.expectOutput("plan $ID --version 1.0.0", 1, "from this machine")
	s.expectOutput("apply $ID --version 1.0.0 --wait", failure.CodeFailed, "configured", "the hub checks the rest", "is stalled")
	s.expectOutput("status $ID", 0, "Stalled (FetchFailed)", "Next: kubectl nave plan $ID")
	s.expectOutput("explain $ID", 0, "Stalled, FetchFailed", "kubectl edit")

	s.expectOutput("delete $ID --dry-run", 0, "- delete ConfigMap $ID/$ID\n", "> run ConfigMap $ID/$ID-farewell (pre-delete hook)")
	s.expectOutput("delete $ID --timeout 2m", 0, "Deleted ConfigMap $ID/$ID-farewell", "deleted, 0 kept.")
	s.Expect(s.storedSecrets()).To(BeEmpty())
}

func TestALocalChartTakesThePlaceOfFiles(t *testing.T) {
	s := newScenario(t, "packed")
	folder := t.TempDir()
	s.Expect(os.CopyFS(folder, chartserver.Files(shopChart))).To(Succeed())
	s.run(0, configMap("$ID", "x"), "apply $ID -f - --clusters berlin --wait")

	s.expectOutput("apply $ID -f "+folder, 1, "is a Helm chart", "Use --chart")
	s.expectOutput("apply $ID --chart "+folder+" --set greeting=hi", 1, "--without-files", "ConfigMap default/$ID is given twice")
	s.run(0, "greeting: piped", "apply $ID --chart "+folder+" --values - --without-files --wait")
	settings := build.Object("v1", "ConfigMap", "$ID").In("default")
	s.on("berlin").WaitField(settings, ".data.greeting", "piped")
	s.expectOutput("apply $ID --chart "+folder, 0, "unchanged")

	s.Expect(os.WriteFile(filepath.Join(folder, "values.yaml"), []byte("{region: edited, build: 1}"), 0o600)).To(Succeed())
	s.Expect(s.expectOutput("plan $ID --chart "+folder, 0, "shop 1.0.0, with changed files", `"none" -> "edited"`)).NotTo(ContainSubstring("Settings"))
	s.Expect(s.run(0, "", "apply $ID --chart "+folder+" --wait")).To(And(HaveField("Out", ContainSubstring("configured")), HaveField("Err", BeEmpty())))
	s.Expect(s.expectOutput("plan $ID --reset-values", failure.CodeFailed, "give a greeting")).NotTo(ContainSubstring("Settings"))
	s.Expect(s.storedSecrets()).To(HaveLen(2), "the chart and its values")
	s.expectOutput("apply $ID --reset-values", 1, "give a greeting")
	s.expectOutput("apply $ID --source second --chart "+folder+" --set greeting=hi", 1, "same release name")

	s.expectOutput("rollback $ID --revision 2 --wait", 0)
	s.expectOutput("apply $ID --chart "+folder+" --wait", failure.CodeFailed, "does not deliver this change")

	// Values of the user's own, in a Secret that is named like the stored ones.
	own := build.Secret("$ID-files-prod", "values.yaml: 'greeting: hunter2'").In("nave-system")
	s.hub.Apply(own)
	declared := build.ClusterPlacement("$ID", onMember, "sources: [{name: chart, helm: {values: [{from: {kind: Secret, name: $ID-files-prod}}]}}]")
	s.run(0, declared, "apply -f - --reset-values --set build=2 --wait")
	s.on("berlin").WaitField(settings, ".data.greeting", "hunter2")
	for _, line := range []string{
		"plan $ID --set build=3 --full", "plan $ID --set build=3 --live -o json", "diff $ID --from 2 --full", "diff $ID --from 2 --cluster berlin", "get manifests $ID",
		"get manifests $ID --cluster berlin", "status $ID --cluster berlin -o yaml", "explain $ID berlin", "history $ID", "delete $ID --dry-run",
	} {
		s.Expect(s.expectOutput(line, 0)).NotTo(ContainSubstring("hunter2"))
	}

	// Another placement reads the stored values, and leaves their namespace to the default.
	values := s.placement().Spec.Sources[0].Helm.Values[1].From.Name
	s.of(s.ID+"-copy").place("clusters: {names: [nowhere]}", "sources: [{name: a, chart: {from: [{kind: Secret, namespace: nave-system, name: none}]}, "+
		"helm: {values: [{from: {kind: Secret, name: "+values+"}}]}}]")
	s.expectOutput("delete $ID --timeout 2m", 0, "Kept Secret nave-system/"+values+": it is named by $ID-copy")
	s.Expect(s.storedSecrets()).To(ConsistOf(HaveField("Name", values)))
	s.hub.ExpectPresent(own)
}
