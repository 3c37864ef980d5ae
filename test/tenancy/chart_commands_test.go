package tenancy

import (
	"os"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/test/chartserver"
)

func TestATenantPlansAChartWithoutWhatTheHubHasGenerated(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	editor := terminalOf(s.Test, s.hub, "$ID-edit")
	folder := t.TempDir()
	s.Expect(os.CopyFS(folder, chartserver.Files(map[string]string{
		"Chart.yaml":              "{apiVersion: v2, name: site, version: 1.0.0}",
		"templates/settings.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: site}, data: {text: {{ .Values.text }} }}",
		"templates/login.yaml":    "{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {password: {{ randAlphaNum 20 | quote }} }}",
		"templates/hook.yaml":     "{apiVersion: v1, kind: ConfigMap, metadata: {name: migrate, annotations: {helm.sh/hook: pre-upgrade}}}",
	}))).To(Succeed())
	editor.waitFor("status -n $ID", ContainSubstring(berlin))

	editor.run(0, "", "apply site -n $ID -l env=prod --chart "+folder+" --set text=one --wait")
	editor.run(0, "", "plan site -n $ID --chart "+folder, "made-up passwords", "No changes")
	out := editor.run(0, "", "plan site -n $ID --set text=two --live", `"one" -> "two"`, `run +ConfigMap $ID/migrate +\(pre-upgrade hook\)`, "Accepted on berlin")
	s.Expect(out).NotTo(ContainSubstring("Secret " + s.ID + "/db"))
	editor.run(0, "", "explain site -n $ID", `(?s)Chosen: berlin.*Healthy`)
	editor.run(0, "", "get manifests site -n $ID --cluster berlin", "text: one", "kind: Secret")
}
