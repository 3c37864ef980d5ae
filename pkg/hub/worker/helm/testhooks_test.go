package helm

import (
	"testing"

	. "github.com/onsi/gomega"
)

func TestTestHooksAreKeptApartWithTheReleasesValues(t *testing.T) {
	c := newCluster(t, secretValues("token: hunter2"))
	chart := files{
		"templates/a.yaml": `{{ $_ := set .Values "password" (randAlphaNum 20) }}` + secret("db", "password: {{ .Values.password }}") +
			hook("both", "pre-install, test") + hook("never", "test,unknown") +
			hook("login", "test-success") + "spec: {password: {{ .Values.password }}, token: {{ .Values.token }}}\n",
		"templates/tests/test.yaml": hook("ping-{{ randAlphaNum 5 | lower }}", "test"),
	}
	r := c.render(chart)
	c.Expect(r.Documents).To(HaveLen(2))
	c.Expect(r.Tests).To(HaveLen(3))
	password := decode(r.Documents[0]).Object["stringData"].(map[string]any)["password"]
	c.Expect(decode(r.Tests[1]).Object["spec"]).To(HaveKeyWithValue("password", password))
	c.Expect(r.Tests[1].Sensitive).To(ConsistOf(password, "hunter2"))
	c.Expect(decode(r.Tests[2]).GetName()).To(HavePrefix("ping-"))
	c.Expect(r.Tests[2].Sensitive).To(BeEmpty())

	r = c.render(chart.with("templates/tests/test.yaml", "metadata: {annotations: {helm.sh/hook: test}}"))
	c.Expect(r.HasInvalidTests).To(BeTrue())
	c.Expect(r.Documents).To(HaveLen(2))
}
