package selection_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

func TestFoldersAsPeopleKeepThem(t *testing.T) {
	expectFolders(t, files{
		".sourceignore":  "\ufeff# Not manifests.\r\n/kept/package.json\r\n/kept/overlay/\r\n*.bak.yaml\r\n",
		"kept/README.md": "# Shop", "kept/.github/workflows/ci.yaml": "on: push", "kept/.gitlab-ci.yml": "stages: []", "kept/cloudbuild.yaml": configMap("trigger"),
		"kept/a.yaml": "\ufeff" + strings.ReplaceAll("---\n"+configMap("a"), "\n", "\r\n"), "kept/empty.yml": "# Nothing yet.\n",
		"kept/deep/b.JSON": `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "b"}}`, "kept/package.json": "{}",
		"kept/deep/.sourceignore": "values.yaml\n!c.bak.yaml", "kept/deep/values.yaml": "a: 1", "kept/deep/c.bak.yaml": configMap("c"), "kept/d.bak.yaml": "{",
		"kept/overlay/kustomization.yaml": "resources: [../a.yaml]", "kept/logo.png": lfsPointer, "kept/NOTES.txt": link + "/etc/motd",
		"kept/shared": link + "../shared", "kept/z-again": link + "deep", "kept/z-self": link + ".", "shared/s.yaml": configMap("s"),

		"mixed/a.yaml": configMap("a"), "mixed/package.json": `{"name": "shop"}`, "mixed/values.yaml": "replicas: 2",
		"nested/chart/Chart.yaml": "name: shop", "nested/overlay/kustomization.yml": "",
		"docs/README.md": "# Docs", "comments.yaml": "# Nothing.", "manifest.txt": configMap("m"), "shop-1.0.0.tgz": "",
		"sops/db.yaml": encrypted, "sops.json": `{"data": "` + ciphertext + `", "sops": {"mac": "` + ciphertext + `"}}`,
		"list.yaml":  "apiVersion: v1\nkind: List\nitems:\n- " + strings.ReplaceAll(encrypted, "\n", "\n  "),
		"out/a.yaml": link + "../../a.yaml", "moved/a.yaml": configMap("a"), "moved/common": link + "../none",
		"sub/a.yaml": configMap("a"), "sub/lib.v1": submodule, "lfs/crds.yaml": lfsPointer,
		"crypt/kustomization.yaml": "secretGenerator: [{name: tls, files: [tls.key]}]", "crypt/tls.key": "\x00GITCRYPT\x00\x8f\x02",
	}, worker.SelectRequest{}, map[string]OmegaMatcher{
		"kept":           haveFiles("kept/a.yaml", "kept/cloudbuild.yaml", "kept/deep/b.JSON", "kept/deep/c.bak.yaml", "kept/shared/s.yaml"),
		"/./shared/":     And(HaveField("Path", "shared"), haveFiles("shared/s.yaml")),
		"kept/overlay":   haveOutput("name: a"),
		"manifest.txt":   haveFiles("manifest.txt"),
		"mixed":          failWith("mixed/package.json", "kind is missing", "add the line /mixed/package.json to .sourceignore", "mixed/values.yaml"),
		"nested":         failWith("nested/chart is a Helm chart", ".sourceignore", "nested/overlay"),
		"":               And(HaveField("Path", "."), failWith(".sourceignore")),
		"docs":           failWith("docs holds no objects"),
		"comments.yaml":  failWith("comments.yaml holds no objects"),
		"none":           failWith("the path none does not exist"),
		"../kept":        failWith("outside the repository"),
		"shop-1.0.0.tgz": failWith("is an archive"),
		"sops":           failWith("sops/db.yaml is encrypted with SOPS"),
		"sops.json":      failWith("sops.json is encrypted with SOPS"),
		"list.yaml":      failWith("list.yaml is encrypted with SOPS"),
		"out":            failWith("out/a.yaml is a symbolic link", "outside the repository"),
		"moved":          failWith("moved/common is a symbolic link", "does not exist"),
		"sub":            failWith("sub/lib.v1 is a Git submodule"),
		"sub/lib.v1/x":   failWith("sub/lib.v1 is a Git submodule"),
		"lfs":            failWith("lfs/crds.yaml is kept in Git LFS"),
		"crypt":          failWith("crypt/tls.key is encrypted with git-crypt"),
	})
}

func TestSourceIgnoreIncludesAsForFlux(t *testing.T) {
	expectFolders(t, files{
		".sourceignore": "/*\n!/deploy/app/*.yaml\n!/z-current\n!/emptied/app/*.yaml", "emptied/draft.yaml": configMap("draft"), "deploy/app/a.yaml": configMap("a"), "deploy/draft.yaml": configMap("draft"),
		"chart/Chart.yaml": chartYAML("shop"), "lib": submodule, "v2/b.yaml": configMap("b"), "z-current": link + "v2",
	}, worker.SelectRequest{}, map[string]OmegaMatcher{
		".": haveFiles("deploy/app/a.yaml", "z-current/b.yaml"), "deploy": haveFiles("deploy/app/a.yaml"),
		"emptied": failWith("emptied holds no objects"), "v2": haveFiles("v2/b.yaml"), "chart": beChartOf("Chart.yaml"),
	})
}

func TestPathsWithVariables(t *testing.T) {
	g := NewWithT(t)
	repository := files{
		"clusters/berlin/a.yaml": configMap("a"), "clusters/paris/a.yaml": "{", "clusters/rome": submodule, "clusters/.github/a.yaml": "",
		"clusters/berlin/values.yaml.txt": "city: berlin", "base/a.yaml": configMap("a"), "teams/eu/web/a.yaml": configMap("a"),
		"values/prod.yaml": "env: prod", "values/secret.yaml": encrypted, "values/old.yaml": link + "/old", "vendored": submodule,
	}
	for i := range worker.MaxMatches + 1 {
		repository[fmt.Sprint("many/", i)] = ""
	}
	results := selectIn(t, repository, worker.SelectRequest{Selections: []worker.Selection{
		{Path: "./clusters/$(cluster.name)/", Files: []string{"values.yaml.txt", "../../values/prod.yaml"}},
		{Path: "teams/$(cluster.labels.example.com/region | default ../base)"},
		{Path: "teams/$(cluster.annotations.team)/a.yaml"},
		{Path: "base", ValuesOnly: true, Files: []string{"../values/$(cluster.labels.example.com/env).yaml", "none.yaml", "../../up.yaml", "."}},
		{Path: "none/$(cluster.name)"},
		{Path: "none", ValuesOnly: true},
		{Path: "many/$(cluster.name)"},
		{Path: "base", Files: []string{"../vendored/$(cluster.name).yaml"}},
		{Path: "$(cluster.nome)"},
		{Path: "base/a.yaml", Files: []string{"prod.yaml"}},
	}})
	g.Expect(results[0].Folders).To(HaveExactElements(haveFiles("clusters/berlin/a.yaml"), failWith("clusters/paris/a.yaml"), failWith("clusters/rome is a Git submodule")))
	g.Expect(pathsOf(results[0].Files)).To(HaveExactElements("clusters/berlin/values.yaml.txt", "clusters/rome/values.yaml.txt", "values/prod.yaml"))
	g.Expect(results[1].Folders).To(HaveExactElements(HaveField("Path", "base"), HaveField("Path", "teams/eu")))
	g.Expect(results[2].Folders).To(HaveExactElements(haveFiles("teams/eu/web/a.yaml")))
	g.Expect(results[3].Folders).To(BeEmpty())
	refused := func(cause string) OmegaMatcher {
		return And(HaveField("Error", ContainSubstring(cause)), HaveField("Data", BeEmpty()))
	}
	g.Expect(results[3].Files).To(HaveExactElements(refused("../up.yaml is outside"), refused("base is a folder"), refused("values/old.yaml is a symbolic link"),
		Equal(worker.File{Path: "values/prod.yaml", Data: []byte("env: prod")}), refused("values/secret.yaml is encrypted with SOPS")))
	g.Expect(results[4]).To(BeZero())
	for i, cause := range map[int]string{5: "none does not exist", 6: "limit of 5000 paths", 7: "vendored is a Git submodule", 8: "is none of", 9: "give its folder"} {
		g.Expect(results[i].Folders).To(HaveExactElements(failWith(cause)))
	}
}

func TestLargeSelections(t *testing.T) {
	repository := files{"shared/a.yaml": configMap("a") + "#" + strings.Repeat("x", 4<<20)}
	for i := range 9 {
		repository[fmt.Sprint("clusters/", i)] = link + "../shared"
	}
	// These do not fit in one reply.
	values := worker.Selection{ValuesOnly: true, Files: []string{"shared/a.yaml"}}
	results := selectIn(t, repository, worker.SelectRequest{Selections: []worker.Selection{values, {Path: "none"}, values}})
	hasValues := HaveField("Files", HaveExactElements(HaveField("Data", HaveLen(len(repository["shared/a.yaml"])))))
	NewWithT(t).Expect(results).To(HaveExactElements(hasValues, HaveField("Folders", HaveLen(1)), hasValues))

	expectFolders(t, repository, worker.SelectRequest{}, map[string]OmegaMatcher{
		"clusters/$(cluster.name)": failWith("limit of 32 MiB together"), "clusters/1": haveFiles("clusters/1/a.yaml"),
	})
}
