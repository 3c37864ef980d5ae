package helm

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

func TestValuesMergeInOrderAndDoNotLeak(t *testing.T) {
	chart := must(Load(files{
		"values.yaml":      "a: {b: 1, c: 2, d: 3}\nlist: [1, 2]\n",
		"templates/a.yaml": configMap("a", `values: {{ toJson .Values | quote }}`, `big: "{{ .Values.big }}"`, `{{ $_ := set .Values.a "leak" 1 }}`),
	}.archive()))
	c := newCluster(t, values("a: {b: null, c: 5}\nlist: [3]"), values("a: {c: 6}\nbig: 20240101"))
	render := func() map[string]string { return rendering{must(chart.Render(c.RenderRequest, c.now))}.data("a") }
	c.Expect(render()).To(Equal(map[string]string{"values": `{"a":{"c":6,"d":3},"big":20240101,"list":[3]}`, "big": "2.0240101e+07"}))
	c.Values = []worker.Values{values(`big: {nave.dev/int64: "20240101"}`)}
	c.Expect(render()).To(Equal(map[string]string{"values": `{"a":{"b":1,"c":2,"d":3},"big":20240101,"list":[1,2]}`, "big": "20240101"}))
}

const widgetCRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com, annotations: {helm.sh/hook: crd-install}}
spec: {group: example.com, names: {kind: Widget}, versions: [{name: v1, served: true}, {name: v0, served: false}]}
`

func TestDependenciesFollowEachRequestsValues(t *testing.T) {
	chart := must(Load(files{
		"Chart.yaml": chartYAML + `dependencies:
- {name: db, version: 1.x, alias: main, import-values: [{child: exported, parent: imported}]}
- {name: db, version: 1.x, alias: spare, condition: spare.enabled}
- {name: widgets, version: 1.x, tags: [extras]}`,
		"values.yaml": "spare: {enabled: false}\nglobal: {zone: eu}",
		"templates/a.yaml": configMap("a", `port: "{{ .Values.imported.port }}"`,
			`has: "{{ .Capabilities.APIVersions.Has "example.com/v1/Widget" }} {{ .Capabilities.APIVersions.Has "example.com/v0" }}"`),
		"charts/db/Chart.yaml":         "apiVersion: v2\nname: db\nversion: 1.2.0",
		"charts/db/values.yaml":        "exported: {port: 5432}",
		"charts/db/templates/db.yaml":  configMap("{{ .Chart.Name }}", "zone: {{ .Values.global.zone }}"),
		"charts/widgets/Chart.yaml":    "apiVersion: v2\nname: widgets\nversion: 1.0.0",
		"charts/widgets/crds/all.yaml": widgetCRD + configMap("other", `text: "{{ not a template }}"`),
	}.archive()))
	c := newCluster(t)
	for range 2 {
		c.Values = nil
		r := rendering{must(chart.Render(c.RenderRequest, c.now))}
		c.Expect(r.names()).To(Equal([]string{"widgets.example.com", "other", "main", "a"}))
		c.Expect(r.data("a")).To(Equal(map[string]string{"port": "5432", "has": "true false"}))
		c.Expect(r.data("main")).To(HaveKeyWithValue("zone", "eu"))
		c.Expect(r.document("other")).To(And(HaveField("IsFromCRDs", true), HaveField("Template", "shop/charts/widgets/crds/all.yaml")))
		c.Expect(decode(r.Documents[0]).GetAnnotations()).To(BeEmpty())

		c.Values = []worker.Values{values("spare: {enabled: true}\ntags: {extras: false}")}
		r = rendering{must(chart.Render(c.RenderRequest, c.now))}
		c.Expect(r.names()).To(Equal([]string{"main", "spare", "a"}))
		c.Expect(r.data("a")).To(HaveKeyWithValue("has", "false false"))
	}
}

func hook(name, events string) string {
	return fmt.Sprintf("---\napiVersion: v1\nkind: Pod\nmetadata:\n  name: %s\n  annotations: {helm.sh/hook: %q}\n", name, events)
}

func TestOutputIsWhatHelmWouldInstall(t *testing.T) {
	c := newCluster(t)
	r := c.render(files{
		"templates/NOTES.txt": "Thank you: {{ .Release.Name }}",
		"templates/hooks.yaml": hook("test", "test") + hook("old-test", "test-success") + hook("unknown", "pre-install,crd-install") +
			hook("migrate", "Pre-Install, test"),
		"templates/list.yaml": `{"apiVersion": "v1", "kind": "List", "metadata": {"annotations": {"helm.sh/hook": "pre-delete"}}, "items": [
			{"apiVersion": "v1", "kind": "PodList", "items": [{"metadata": {"name": "item"}}]}]}`,
		"templates/saved.yaml": "\ufeff" + strings.ReplaceAll("# comment\n---\n"+configMap("saved", "text: |", "  line"), "\n", "\r\n"),
		"templates/scope.yaml": configMap("scope",
			`release: "{{ with .Release }}{{ .Name }} {{ .Namespace }} {{ .Service }} {{ .Revision }} {{ .IsInstall }}{{ end }}"`,
			`kube: "{{ .Capabilities.KubeVersion }} {{ .Capabilities.KubeVersion.Minor }}"`,
			`helm: "{{ semverCompare ">=4.0.0" .Capabilities.HelmVersion.Version }}"`,
			`host: "{{ getHostByName "localhost" }}"`,
			`order: "{{ $d := dict "c" 3 "a" 1 "d" 4 "b" 2 }}{{ keys $d }} {{ values $d }}"`,
			`date: "{{ toDate "2006-01-02" "2020-02-03" | date "Jan 2 15:04 MST" }}"`),
	})
	c.Expect(r.names()).To(Equal([]string{"migrate", "item", "saved", "scope"}))
	c.Expect(decode(r.document("item")).GetKind()).To(Equal("Pod"))
	c.Expect(decode(r.document("item")).GetAnnotations()).To(HaveKeyWithValue("helm.sh/hook", "pre-delete"))
	c.Expect(r.data("saved")).To(HaveKeyWithValue("text", "line\n"))
	c.Expect(r.data("scope")).To(Equal(map[string]string{
		"release": "shop store Helm 1 true", "kube": "v1.34.2-gke.100 34", "helm": "true", "host": "",
		"order": "[a b c d] [1 2 3 4]", "date": "Feb 3 00:00 UTC",
	}))
	c.Expect(r.ReadsHistory).To(BeTrue())
	c.Expect(r.Generated).To(BeNil())

	c.Expect(*c.render(files{"templates/a.yaml": "{{ if .Values.on }}{{ .Release.Name }}{{ end }}"}).Rendering).To(BeZero())
}

func TestHelmVersionIsThatOfTheSDK(t *testing.T) {
	NewWithT(t).Expect(os.ReadFile("../../../../go.mod")).To(ContainSubstring("helm.sh/helm/v4 " + helmVersion + "\n"))
}

func TestBadChartsAreRefused(t *testing.T) {
	ownSchema := filepath.Join(t.TempDir(), "schema.json")
	must(0, os.WriteFile(ownSchema, []byte("true"), 0o600))
	for name, test := range map[string]struct {
		files files
		want  string
	}{
		"library":            {files{"Chart.yaml": chartYAML + "type: library"}, "library chart"},
		"missing dependency": {files{"Chart.yaml": chartYAML + "dependencies: [{name: db, version: 1.x}]"}, "missing in charts/: db"},
		"kubeVersion":        {files{"Chart.yaml": chartYAML + "kubeVersion: '>=1.35.0'"}, "requires Kubernetes >=1.35.0, and the cluster has v1.34.2-gke.100"},
		"schema":             {files{"values.schema.json": `{"required": ["host"]}`}, "shop/values.schema.json: at '/': missing property 'host'"},
		"dependency's schema": {
			files{"charts/db/Chart.yaml": "apiVersion: v2\nname: db\nversion: 1.0.0", "charts/db/values.schema.json": `{"required": ["size"]}`},
			"shop/charts/db/values.schema.json",
		},
		"reference to a file": {files{"values.schema.json": fmt.Sprintf(`{"$ref": "file://%s"}`, ownSchema)}, "may not refer to another file"},
		"fail in the notes":   {files{"templates/NOTES.txt": `{{ fail "set a host" }}`}, "(shop/templates/NOTES.txt:1): set a host"},
		"environment":         {files{"templates/a.yaml": `{{ env "HOME" }}`}, `function "env" not defined`},
		"environment in tpl":  {files{"templates/a.yaml": `{{ tpl "{{ expandenv \"$HOME\" }}" . }}`}, `function "expandenv" not defined`},
		"YAML":                {files{"templates/a.yaml": configMap("a") + "---\na: b: c"}, "shop/templates/a.yaml: document 2 of its output: yaml:"},
		"bad SAN":             {files{"templates/a.yaml": `{{ genSelfSignedCert "web" (list "web") nil 1 }}`}, "web is not an IP address"},
		"no kind":             {files{"templates/a.yaml": "a: b"}, "lacks apiVersion or kind"},
		"long message":        {files{"templates/a.yaml": `{{ define "x" }}{{ if lt . 30 }}{{ include "x" (add1 .) }}{{ else }}{{ nil }}{{ end }}{{ end }}{{ include "x" 0 }}`}, "nil is not a command"},
		"output":              {files{"templates/a.yaml": `{{ repeat 34000000 "#" }}`}, "limit of 32 MiB"},
		"aliases":             {files{"templates/a.yaml": configMap("a", `a: &a {{ repeat 1000000 "x" }}`, `b: [{{ repeat 40 "*a," }}]`)}, "limit of 32 MiB"},
		"generated values":    {files{"templates/a.yaml": `{{ range until 1001 }}{{ uuidv4 }}{{ end }}`}, "limit of 1000 values"},
	} {
		t.Run(name, func(t *testing.T) {
			c := newCluster(t)
			message := c.failure(test.files)
			c.Expect(message).To(ContainSubstring(test.want))
			c.Expect(len(message)).To(BeNumerically("<", 2100))
		})
	}
}

func TestFilesAreOnlyTheChartsOwn(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	must(0, os.WriteFile("outside", []byte("the machine's"), 0o600))
	c := newCluster(t)
	r := c.render(files{"inside": "the chart's", "templates/a.yaml": configMap("a",
		`own: {{ .Files.Get "inside" }}`,
		fmt.Sprintf(`other: "{{ .Files.Get %q }}{{ .Files.Get "outside" }}{{ .Files.Get "../outside" }}"`, filepath.Join(folder, "outside")),
		`all: "{{ range $name, $_ := .Files.Glob "**" }}{{ $name }}{{ end }}"`)})
	c.Expect(r.data("a")).To(Equal(map[string]string{"own": "the chart's", "other": "", "all": "inside"}))
}

func TestSchemaMayNotReferToTheNetwork(t *testing.T) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		fmt.Fprint(w, "true")
	}))
	defer server.Close()
	c := newCluster(t)
	c.Expect(c.failure(files{"values.schema.json": fmt.Sprintf(`{"$ref": %q}`, server.URL)})).To(ContainSubstring("may not refer"))
	c.Expect(requests.Load()).To(BeZero())
}

func TestUnknownAPIVersionsMatterOnlyIfRead(t *testing.T) {
	for template, needs := range map[string]bool{
		`{{ .Capabilities.KubeVersion.Version }} {{ (deepCopy $).Capabilities.KubeVersion.GitVersion }}`: false,
		`{{ if .Values.on }}{{ .Capabilities.APIVersions.Has "v1" }}{{ end }}`:                           false,
		`{{ if not (.Capabilities.APIVersions.Has "v1") }}{{ fail "too old" }}{{ end }}`:                 true,
		`{{ range (deepCopy $).Capabilities.APIVersions }}{{ . }}{{ end }}`:                              true,
		`{{ toJson .Capabilities | len }}`:                                                               true,
	} {
		c := newCluster(t)
		c.APIVersions = nil
		r := c.render(files{"templates/a.yaml": configMap("a", "text: "+template)})
		c.Expect(r.NeedsAPIVersions).To(Equal(needs), template)
		isProvisional := len(r.Documents) == 0
		c.Expect(isProvisional).To(Equal(needs), template)
	}
}

func answer(kind, name, object string) question.LookupAnswer {
	return question.LookupAnswer{Lookup: question.Lookup{APIVersion: "v1", Kind: kind, Namespace: "store", Name: name}, Object: json.RawMessage(object)}
}

func TestLookupsAreAskedInFewRoundsAndNeverGuessed(t *testing.T) {
	chart := files{
		"templates/c.yaml": `{{ $first := lookup "v1" "ConfigMap" "store" "first" }}{{ $name := $first.data.next | upper | lower }}` +
			configMap("c", `found: "{{ lookup "v1" "ConfigMap" "store" $name | empty | not }}"`, `type: {{ typeOf $first.metadata.generation }}`),
		"templates/b.yaml": `{{ if not (lookup "v1" "Pod" "store" "").items }}{{ fail "no pods" }}{{ end }}`,
		"templates/a.yaml": "apiVersion: v1\nkind: Namespace\nmetadata: {name: jobs}\n---\napiVersion: v1\nkind: Pod\nmetadata: {name: a, namespace: web}",
	}
	first := answer("ConfigMap", "first", `{"metadata": {"generation": 2}, "data": {"next": "second"}}`)
	pods := answer("Pod", "", `{"items": [{}]}`)
	second := answer("ConfigMap", "second", "")

	c := newCluster(t)
	c.Expect(*c.render(chart).Rendering).To(Equal(worker.Rendering{Lookups: []question.Lookup{first.Lookup, pods.Lookup}, Namespaces: []string{"jobs", "web"}}))
	c.Answers = []question.LookupAnswer{first, pods}
	c.Expect(c.render(chart).Rendering).To(And(HaveField("Lookups", ConsistOf(second.Lookup)), HaveField("Documents", BeEmpty())))
	c.Answers = append(c.Answers, second)
	c.Expect(c.render(chart).data("c")).To(Equal(map[string]string{"found": "false", "type": "int64"}))

	c.Answers[1] = answer("Pod", "", `{"items": []}`)
	c.Expect(c.failure(chart)).To(ContainSubstring("no pods"))
	c.Answers[1].Error = "pods is forbidden"
	c.Expect(c.failure(chart)).To(ContainSubstring("pods is forbidden"))
}

func TestLookupsAreLimited(t *testing.T) {
	chart := files{"templates/a.yaml": `{{ range until 500 }}{{ $_ := lookup "v1" "Pod" "store" (toString .) }}{{ end }}`}
	c := newCluster(t)
	for _, lookup := range c.render(chart).Lookups {
		c.Answers = append(c.Answers, question.LookupAnswer{Lookup: lookup})
	}
	c.Expect(c.Answers).To(HaveLen(maxLookups))
	c.Expect(c.failure(chart)).To(ContainSubstring("limit of 100 different lookups"))
}

// BenchmarkRender renders the hub agent's chart, with values that differ each time.
func BenchmarkRender(b *testing.B) {
	chartFiles := files{}
	folder := os.DirFS("../../../../charts/hub-agent")
	must(0, fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(path, "crds/") {
			chartFiles[path] = string(must(fs.ReadFile(folder, path)))
		}
		return err
	}))
	chart := must(Load(chartFiles.archive()))
	request := newCluster(b).RenderRequest
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		request.Values = []worker.Values{{JSON: fmt.Appendf(nil, `{"podLabels": {"cluster": "c%d"}}`, i)}}
		must(chart.Render(request, time.Now()))
	}
}
