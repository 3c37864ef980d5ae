package selection_test

import (
	"bytes"
	"net/http"
	"testing"

	. "github.com/onsi/gomega"
	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/test/chartserver"
)

// chartYAML is that of version 1.0.0 of a chart, with a dependency for each pair of a name and a repository.
func chartYAML(name string, dependencies ...string) string {
	text := "apiVersion: v2\nname: " + name + "\nversion: 1.0.0\ndependencies:\n"
	for i := 0; i < len(dependencies); i += 2 {
		text += "- {name: " + dependencies[i] + ", version: 1.x, repository: '" + dependencies[i+1] + "'}\n"
	}
	return text
}

func beChartOf(names ...string) OmegaMatcher {
	return And(HaveField("Error", ""), HaveField("Chart.Version", "1.0.0"), HaveField("Chart.Archive", WithTransform(func(archive []byte) (found []string, err error) {
		chart, err := loader.LoadArchive(bytes.NewReader(archive))
		if err != nil {
			return nil, err
		}
		for _, file := range chart.Raw {
			found = append(found, file.Name)
		}
		return found, nil
	}, ConsistOf(names))))
}

func TestChartsInATree(t *testing.T) {
	expectFolders(t, files{
		".sourceignore":   "/shop/\nvalues.yaml",
		"shop/Chart.yaml": "\ufeff" + chartYAML("shop", "common", "file://../lib/common"), "shop/.helmignore": "ci/\r\nsecrets.yaml\r\ndocs/\r\n*.orig\r\n", "shop/values.yaml": "a: 1",
		"shop/templates/a.yaml": link + "../../shared/a.yaml", "shop/templates/.a.swp": "", "shop/templates/a.orig": "", "shop/files": link + "../shared",
		"shop/ci/values.yaml": "", "shop/secrets.yaml": encrypted, "shop/docs": submodule, "shop/.github/ci.yaml": "", "shop/kustomization.yaml": "resources: [../shared/a.yaml]",
		"shared/a.yaml": configMap("a"), "lib/common/Chart.yaml": chartYAML("common", "util", "file://../util"), "lib/util/Chart.yaml": chartYAML("util"),
		"up/Chart.yaml": chartYAML("up", "a", "file://../../a"), "absolute/Chart.yaml": chartYAML("absolute", "util", "file:///lib/util"),
		"missing/Chart.yaml": chartYAML("missing", "a", "file://../a"), "circle/Chart.yaml": chartYAML("circle", "circle", "file://."),
		"loop/Chart.yaml": chartYAML("loop"), "loop/self": link + ".", "sub/Chart.yaml": chartYAML("sub"), "sub/charts/db": submodule,
		"sops/Chart.yaml": chartYAML("sops"), "sops/values.yaml": encrypted, "bad/Chart.yaml": "name: bad",
		"unread/Chart.yaml": chartYAML("unread"), "unread/secrets.yaml": encrypted, "unread/templates/a.yaml": `{{ .Files.Glob "files/*" }}`,
		"globbed/Chart.yaml": chartYAML("globbed"), "globbed/files/a": encrypted, "globbed/templates/a.yaml": `{{ .Files.Glob "files/*" }}`,
		"computed/Chart.yaml": chartYAML("computed"), "computed/a": encrypted, "computed/templates/a.yaml": `{{ .Files.Get .Values.name }}`,
	}, worker.SelectRequest{}, map[string]OmegaMatcher{
		"shop":                    beChartOf("Chart.yaml", ".helmignore", "values.yaml", "kustomization.yaml", "templates/a.yaml", "files/a.yaml", "charts/common/Chart.yaml", "charts/common/charts/util/Chart.yaml"),
		"shop/kustomization.yaml": haveOutput("name: a"),
		"lib/util/Chart.yaml":     beChartOf("Chart.yaml"),
		"up":                      failWith("dependency a", "outside the repository"),
		"absolute":                failWith("file:///lib/util is outside the repository"),
		"missing":                 failWith("dependency a: a does not exist"),
		"circle":                  failWith("in a cycle"),
		"loop":                    failWith("loop/self is a symbolic link to a folder that it is in"),
		"sub":                     failWith("sub/charts/db is a Git submodule", "sub/.helmignore"),
		"sops":                    failWith("sops/values.yaml is encrypted with SOPS"),
		"unread":                  beChartOf("Chart.yaml", "templates/a.yaml"),
		"globbed":                 failWith("globbed/files/a is encrypted with SOPS", ".Files", "globbed/.helmignore"),
		"computed":                failWith("computed/a is encrypted with SOPS", ".Files"),
		"bad":                     failWith("the chart in bad: Chart.yaml"),
	})
}

func TestDependenciesAreFetchedOnceAndWhereAllowed(t *testing.T) {
	g := NewWithT(t)
	server := chartserver.Repository(t, chartserver.Options{})
	g.Expect(server.PublishFS(chartserver.Files(files{"Chart.yaml": chartYAML("db")}), "")).To(Succeed())
	repository := files{"shop/Chart.yaml": chartYAML("shop", "common", "file://../common"), "common/Chart.yaml": chartYAML("common", "db", server.URL), "a.yaml": configMap("a")}
	request := worker.SelectRequest{Repository: worker.Repository{Kind: worker.KindGit, URL: "git@127.0.0.1:shop.git", Insecure: true, Allowed: &worker.AllowList{}}}
	expectFolders(t, repository, request, map[string]OmegaMatcher{"shop": failWith("dependency db", "allowed-sources")})
	g.Expect(server.Requests()).To(BeEmpty())

	request.Repository.Allowed = nil
	request.Cache = &worker.SelectCache{}
	server.Intercept(func(w http.ResponseWriter, _ *http.Request) bool {
		w.WriteHeader(http.StatusBadGateway)
		return true
	})
	expectFolders(t, repository, request, map[string]OmegaMatcher{"shop": And(failWith("502"), HaveField("ShouldRetry", true)), "a.yaml": haveFiles("a.yaml")})

	server.Intercept(nil)
	want := map[string]OmegaMatcher{"shop": beChartOf("Chart.yaml", "charts/common/Chart.yaml", "charts/common/charts/db/Chart.yaml")}
	earlier := expectFolders(t, repository, request, want)
	requests := len(server.Requests())
	g.Expect(expectFolders(t, repository.with(files{"a.yaml": configMap("b")}), request, want)).To(Equal(earlier))
	g.Expect(server.Requests()).To(HaveLen(requests))
}
