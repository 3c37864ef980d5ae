package helm

import (
	"cmp"
	"encoding/base64"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/hub/worker/standin"
)

func TestSensitiveIsWhatSecretInputsShape(t *testing.T) {
	c := newCluster(t, values("host: shop.example.com"), secretValues("password: hunter2\npin: 4711\nmode: fast\nversion: v1.2.3\nencoded: aHVudGVyMg==\nextra: true\nhidden: true"))
	c.Answers = []question.LookupAnswer{answer("Secret", "db", `{"kind": "Secret", "metadata": {"name": "db"}, "data": {"token": "czNjcmV0"}}`)}
	r := c.render(files{
		"values.schema.json":  `{"properties": {"mode": {"enum": ["fast", "safe"]}}}`,
		"templates/NOTES.txt": `{{ if ne .Values.mode "fast" }}{{ fail "unknown mode" }}{{ end }}`,
		"templates/a.yaml": `{{ $db := lookup "v1" "Secret" "store" "db" }}` +
			configMap("plain", `host: {{ .Values.host }}`, `at: {{ now | quote }}`, `db: {{ $db.kind }} {{ $db.metadata.name }}`, `{{ if .Values.password }}auth: "on"{{ end }}`) +
			configMap("values", `host: {{ .Values.host }}`, `url: db://{{ .Values.password }}@db`, `pin: {{ .Values.pin }}`, `{{ b64dec .Values.encoded }}: key`) +
			configMap("hashed", `sum: {{ sha1sum .Values.password | trunc 8 }}`) +
			configMap("answered", `token: {{ b64dec $db.data.token }}`) +
			configMap("generated", `id: {{ uuidv4 }}`) +
			configMap("lacking", `a: b`, `{{ if not .Values.hidden }}c: d{{ end }}`) +
			secret("secret", `password: {{ .Values.password }}`) +
			`{{ if .Values.extra }}` + configMap("extra", `a: b`) + `{{ end }}`,
		"templates/b.yaml": configMap("unparsed", `new: "{{ semverCompare ">1.0.0" .Values.version }}"`),
	})
	for name, want := range map[string][]string{
		"plain":     nil,
		"secret":    nil,
		"values":    {"4711", "db://hunter2@db", "hunter2", "key"},
		"hashed":    {"f3bbbd66"},
		"answered":  {"s3cret"},
		"generated": {r.data("generated")["id"]},
		"lacking":   {standin.Absence},
		"extra":     {"ConfigMap", "a", "apiVersion", "b", "data", "extra", "kind", "metadata", "name", "v1"},
	} {
		c.Expect(r.document(name).Sensitive).To(Equal(want), name)
	}
	c.Expect(r.document("unparsed").Sensitive).To(ContainElements("unparsed", "true"))
}

func TestErrorsQuoteNoSecretInput(t *testing.T) {
	const password = "hunter2 is: secret"
	for name, test := range map[string]struct{ file, text, want string }{
		"fail":             {text: `{{ fail (printf "password %s is too weak" .Values.password) }}`, want: "(shop/templates/a.yaml:1): password *** is too weak"},
		"encoded":          {text: `{{ required (b64enc .Values.password) nil }}`, want: "(shop/templates/a.yaml:1): ***"},
		"unrelated":        {text: `{{ required "set a host" .Values.host }}`, want: "(shop/templates/a.yaml:1): set a host"},
		"only the real":    {text: "\n{{ if hasPrefix \"hunter\" .Values.password }}{{ fail .Values.password }}{{ end }}", want: "shop/templates/a.yaml:2: the chart fails here"},
		"function":         {text: `{{ mustToDate "2006" .Values.password }}`, want: "error calling mustToDate"},
		"tpl":              {text: `{{ tpl (print "{{ " .Values.password) . }}`, want: "shop/templates/a.yaml:1"},
		"YAML":             {text: `a: *{{ .Values.password | trunc 7 }}`, want: "shop/templates/a.yaml: document 1 of its output: yaml: unknown anchor *** referenced"},
		"answer":           {text: `{{ fail (lookup "v1" "Secret" "store" "db").data.token }}`, want: "***"},
		"schema":           {"values.schema.json", `{"properties": {"password": {"pattern": "^x"}}}`, "at '/password': does not satisfy 'pattern'"},
		"not a dependency": {"charts/password/Chart.yaml", "apiVersion: v2\nname: password\nversion: 1.0.0", "type mismatch on password: ***"},
	} {
		t.Run(name, func(t *testing.T) {
			c := newCluster(t, secretValues("mode: fast\npassword: '"+password+"'"))
			encoded := base64.StdEncoding.EncodeToString([]byte(password))
			c.Answers = []question.LookupAnswer{answer("Secret", "db", `{"data": {"token": "`+encoded+`"}}`)}
			message := c.failure(files{
				cmp.Or(test.file, "templates/a.yaml"): test.text,
				// This is rendered first, and the stand-in does not pass it.
				"templates/z.yaml": `{{ if ne .Values.mode "fast" }}{{ fail "unknown mode" }}{{ end }}`,
			})
			c.Expect(message).To(ContainSubstring(test.want))
			for _, text := range []string{"hunter", standin.Text("hunter"), encoded[:8], standin.Text(encoded)[:8]} {
				c.Expect(message).NotTo(ContainSubstring(text))
			}
		})
	}
}
