package selection_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

var overlay = files{
	"base/kustomization.yaml": "\ufeffresources:\r\n- a.yaml\r\n", "base/a.yaml": "\ufeff" + strings.ReplaceAll(configMap("a")+"---\n---\n"+configMap("b"), "\n", "\r\n"),
	"prod/kustomization.yaml": "namePrefix: prod-\nresources: [../current]\nconfigMapGenerator: [{name: env, envs: [../shared.env]}]",
	"prod/values.yaml":        "unused: true", "prod/unused": submodule, "current": link + "base", "shared.env": "COLOR=red\r\n",
}

func TestKustomizations(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a kustomization has made a request") }))
	defer server.Close()
	host := server.Listener.Addr().String()
	expectFolders(t, overlay.with(files{
		"url/kustomization.yaml":       "resources: ['http://ann:sesame@" + host + "/a.yaml?token=sesame']",
		"clone/kustomization.yaml":     "components: ['git@127.0.0.1:shop/base']",
		"inherited/kustomization.yaml": "resources: [../clone]",
		"patch/kustomization.yaml":     "resources: [../base]\npatches: [{path: '" + server.URL + "/patch.yaml'}]",
		"generated/kustomization.yaml": "configMapGenerator: [{name: a, files: ['a=" + server.URL + "/a']}]",
		"helm/kustomization.yaml":      "helmCharts: [{name: shop}]",
		"inflator/kustomization.yaml":  "generators: ['{apiVersion: builtin, kind: HelmChartInflationGenerator, metadata: {name: a}, name: shop}']",
		"plugin/kustomization.yaml":    "generators: [ksops.yaml]", "plugin/ksops.yaml": "apiVersion: viaduct.ai/v1\nkind: ksops\nmetadata:\n  name: a\n  annotations: {config.kubernetes.io/function: 'exec: {path: ksops}'}",
		"up/kustomization.yaml":       "resources: [../../base]",
		"absolute/kustomization.yaml": "configMapGenerator: [{name: a, files: [/base/a.yaml]}]",
		"missing/kustomization.yaml":  "resources: [a.yaml]",
		"sub/kustomization.yaml":      "resources: [../prod/unused/base]",
		"sops/kustomization.yaml":     "resources: [db.yaml]", "sops/db.yaml": encrypted,
		"dotenv/kustomization.yaml": "secretGenerator: [{name: a, envs: [.env]}]", "dotenv/.env": "A=" + ciphertext + "\nsops_mac=" + ciphertext,
		"empty/kustomization.yaml":  "resources: []",
		"typo/kustomization.yaml":   "resourcez: []",
		"deep/kustomization.yaml":   "resources: [../typo]",
		"broken/kustomization.yaml": "resources: [a.yaml]", "broken/a.yaml": configMap("a") + "data: a: b",
		"circle/kustomization.yaml": "resources: [.]",
	}), worker.SelectRequest{}, map[string]OmegaMatcher{
		"prod":                    And(haveFiles("prod/kustomization.yaml"), haveOutput("name: prod-a\n", "name: prod-b\n", "COLOR: red\n")),
		"base/kustomization.yaml": haveOutput("name: a\n"),
		"url":                     And(failWith("url/kustomization.yaml", server.URL+"/a.yaml is remote"), Not(failWith("sesame"))),
		"inherited":               failWith("clone/kustomization.yaml", "git@127.0.0.1:shop/base is remote"),
		"patch":                   failWith(server.URL + "/patch.yaml is remote"),
		"generated":               failWith(server.URL + "/a is remote"),
		"helm":                    failWith("helm/kustomization.yaml: helmCharts"),
		"inflator":                failWith("helmCharts"),
		"plugin":                  failWith("ksops is a plugin"),
		"up":                      failWith("../base is outside the repository"),
		"absolute":                failWith("/base/a.yaml is outside the repository"),
		"missing":                 failWith("missing/a.yaml does not exist"),
		"sub":                     failWith("prod/unused is a Git submodule"),
		"sops":                    failWith("sops/db.yaml is encrypted with SOPS"),
		"dotenv":                  failWith("dotenv/.env is encrypted with SOPS"),
		"empty":                   failWith("empty/kustomization.yaml holds no objects"),
		"deep":                    failWith("'typo'", `unknown field "resourcez"`),
		"broken":                  failWith("broken/a.yaml, document 1, line 5"),
		"circle":                  failWith("cycle"),
	})
}

func TestErrorsOfKustomizeQuoteNoSecret(t *testing.T) {
	const secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\n"
	repository := files{}
	want := map[string]OmegaMatcher{}
	for name, texts := range map[string][2]string{
		"literal":   {"secretGenerator: [{name: a, literals: [user=sesame1, sesame2]}]"},
		"repeated":  {"secretGenerator: [{name: a, literals: [a=sesame1, a=sesame2]}]"},
		"env":       {"secretGenerator: [{name: a, envs: [a]}]", "A=sesame\xff"},
		"inline":    {"patches: [{patch: '[{op: add, path: /data/a, value: sesame}]'}]"},
		"malformed": {"patches: [{patch: 'data: {a: sesame'}]"},
		"merge":     {"patchesStrategicMerge: ['{apiVersion: v1, kind: Secret, data: {a: sesame}}']"},
		"nameless":  {"resources: [a]", "apiVersion: v1\nkind: Secret\nstringData: {a: sesame}"},
		"alias":     {"resources: [a]", secret + "stringData: {a: *sesame}"},
		"tag":       {"resources: [a]", secret + "stringData: {a: !!int sesame}"},
		"template":  {"resources: [a]", secret + "stringData: {a: {{sesame}}}"},
		"scalar":    {"resources: [a]", "sesame"},
		"shape":     {"resources: [a]\nreplacements: [{source: {kind: Secret, fieldPath: stringData.a.b}, targets: [{select: {kind: Secret}}]}]", secret + "stringData: {a: sesame}"},
		"delimiter": {"resources: [a]\nreplacements: [{source: {kind: Secret, fieldPath: stringData.a, options: {delimiter: /, index: 3}}, targets: [{select: {kind: Secret}}]}]", secret + "stringData: {a: sesame}"},
	} {
		repository[name+"/kustomization.yaml"] = texts[0]
		repository[name+"/a"] = texts[1]
		want[name] = And(failWith(name), Not(failWith("sesame")), Not(failWith("115 101 115")))
	}
	expectFolders(t, repository, worker.SelectRequest{}, want)
}

func TestOwnSchemaAffectsNoOtherKustomization(t *testing.T) {
	const (
		patched = "resources: [../set.yaml]\npatches: [{path: ../patch.yaml}]\n"
		set     = "apiVersion: example.com/v1\nkind: Set\nmetadata: {name: a}\nitems: [{name: %s}]"
		schema  = `{"definitions": {"Set": {"x-kubernetes-group-version-kind": [{"group": "example.com", "version": "v1", "kind": "Set"}],
			"properties": {"items": {"type": "array", "items": {"type": "object"}, "x-kubernetes-patch-merge-key": "name", "x-kubernetes-patch-strategy": "merge"}}}}}`
	)
	replaced := And(haveOutput("second"), Not(haveOutput("first")))
	expectFolders(t, files{
		"set.yaml": fmt.Sprintf(set, "first"), "patch.yaml": fmt.Sprintf(set, "second"), "schema.json": schema,
		"1/kustomization.yaml": patched, "2/kustomization.yaml": patched + "openapi: {path: ../schema.json}", "3/kustomization.yaml": patched,
		"4/kustomization.yaml": patched + "openapi: {path: broken.json}", "4/broken.json": "{", "5/kustomization.yaml": patched,
	}, worker.SelectRequest{}, map[string]OmegaMatcher{"1": replaced, "2": haveOutput("first", "second"), "3": replaced, "4": failWith("building 4"), "5": replaced})
}

func TestEndlessKustomizationFailsAloneAndOnce(t *testing.T) {
	// Each level doubles the work, and adds no object.
	repository := overlay.with(files{"endless/40/kustomization.yaml": "resources: []"})
	for i := range 40 {
		repository[fmt.Sprintf("endless/%d/kustomization.yaml", i)] = fmt.Sprintf("resources: [../%d, ../%[1]d]", i+1)
	}
	request := worker.SelectRequest{Cache: &worker.SelectCache{}, Limits: worker.Limits{CPU: time.Second}}
	want := map[string]OmegaMatcher{"base": haveOutput("name: a"), "endless/0": failWith("endless/0", "limit of 1s of processor time"), "prod": haveOutput("prod-a")}
	expectFolders(t, repository, request, want)
	// The message would name this limit if it were built again.
	request.Limits.CPU = 2 * time.Second
	expectFolders(t, repository.with(files{"README.md": "# Shop"}), request, want)
}

func TestCacheNoticesEveryInput(t *testing.T) {
	repository := overlay.with(files{"files/a.yaml": configMap("a"), "other/kustomization.yaml": "resources: [../files/a.yaml]"})
	request := worker.SelectRequest{Cache: &worker.SelectCache{}, Selections: []worker.Selection{{Path: "prod"}, {Path: "files"}}}
	earlier := selectIn(t, repository, request)
	for _, step := range []struct {
		change    files
		isChanged bool
	}{
		{files{"README.md": "# Shop", "prod/values.yaml": "", "files/README.md": ""}, false},
		{files{"shared.env": "COLOR=blue"}, true},
		{files{"current": link + "other"}, true},
		{files{"files/deep/b.yaml": configMap("b")}, true},
		{files{".sourceignore": "deep/"}, true},
		{files{"prod/Kustomization": "resources: []"}, true},
	} {
		repository = repository.with(step.change)
		later := selectIn(t, repository, request)
		if step.isChanged {
			NewWithT(t).Expect(later).NotTo(Equal(earlier), "%v", step.change)
		} else {
			NewWithT(t).Expect(later).To(Equal(earlier))
		}
		earlier = later
	}
}
