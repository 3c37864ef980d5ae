package fetch

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/test/chartserver"
)

func writeFolder(folder string, texts map[string]string) string {
	must(0, os.CopyFS(folder, chartserver.Files(texts)))
	return folder
}

func packArchive(t *testing.T, archive []byte) (*worker.Artifact, error) {
	return Pack(t.Context(), worker.PackRequest{Archive: archive, Repository: worker.Repository{Insecure: true}})
}

func TestEqualFilesGiveEqualArtifacts(t *testing.T) {
	g := NewWithT(t)
	texts := chartFiles("shop", "# comment\nappVersion: '7'\n", "templates/a.yaml", "\ufeffkind: A\r\n",
		"charts/db-1.0.0.tgz", string(packaged(chartFiles("db", ""), "")), "charts/_ignored/x", "", "Chart.lock", "generated: 2020-01-01T00:00:00Z")
	folder := writeFolder(t.TempDir(), texts)
	want := must(Pack(t.Context(), worker.PackRequest{Path: folder}))
	g.Expect(namesIn(want)).To(Equal([]string{"Chart.yaml", "charts/db/Chart.yaml", "charts/db/values.yaml", "templates/a.yaml", "values.yaml"}))
	g.Expect(want).To(And(HaveField("AppVersion", "7"), HaveField("PublishedDigest", "")))

	for name, archive := range map[string][]byte{"by Helm": packaged(texts, ""), "by tar": tarball("other/", texts), "again": want.Archive} {
		file := filepath.Join(t.TempDir(), "chart.tgz")
		g.Expect(os.WriteFile(file, archive, 0o600)).To(Succeed())
		g.Expect(Pack(t.Context(), worker.PackRequest{Path: file})).To(
			And(HaveField("Archive", want.Archive), HaveField("Digest", want.Digest), HaveField("PublishedDigest", digestOf(archive))), name)
	}
	texts["templates/a.yaml"] += "#"
	g.Expect(packArchive(t, tarball("shop/", texts))).NotTo(HaveField("Digest", want.Digest))
}

func TestFolderIsReadAsByHelm(t *testing.T) {
	g := NewWithT(t)
	top := t.TempDir()
	writeFolder(filepath.Join(top, "base"), chartFiles("base", "type: library"))
	writeFolder(filepath.Join(top, "common"), chartFiles("common", "dependencies: [{name: base, version: 1.x, repository: 'file://../base'}]"))
	folder := writeFolder(filepath.Join(top, "shop"), chartFiles("shop", "dependencies: [{name: common, version: 1.x, repository: 'file://../common'}]",
		".helmignore", "*.key\nnotes/\n", "private.key", "", "notes/a", ""))
	g.Expect(os.Symlink("../base/values.yaml", filepath.Join(folder, "linked.yaml"))).To(Succeed())

	artifact := must(Pack(t.Context(), worker.PackRequest{Path: folder}))
	g.Expect(namesIn(artifact)).To(ConsistOf(".helmignore", "Chart.yaml", "values.yaml", "linked.yaml",
		"charts/common/Chart.yaml", "charts/common/values.yaml", "charts/common/charts/base/Chart.yaml", "charts/common/charts/base/values.yaml"))
	g.Expect(string(filesIn(artifact)["linked.yaml"])).To(Equal("of: base\n"))

	cycle := writeFolder(filepath.Join(top, "cycle"), chartFiles("cycle", "dependencies: [{name: cycle, repository: 'file://.'}]"))
	g.Expect(Pack(t.Context(), worker.PackRequest{Path: cycle})).Error().To(failWith("in a cycle"))

	// An archive reaches only its own files.
	for _, repository := range []string{"file://" + filepath.Join(top, "common"), "file://../common"} {
		outside := chartFiles("shop", fmt.Sprintf("dependencies: [{name: common, repository: %q}]", repository))
		g.Expect(packArchive(t, tarball("shop/", outside))).Error().To(failWith("is not in the chart's archive"))
	}
	inside := chartFiles("shop", "dependencies: [{name: db, repository: 'file://./parts/db'}]", "parts/db/Chart.yaml", "{name: db, version: 1.0.0}")
	g.Expect(namesIn(must(packArchive(t, tarball("shop/", inside))))).To(ContainElement("charts/db/Chart.yaml"))
}

func TestDependencies(t *testing.T) {
	repository := chartserver.Repository(t, chartserver.Options{})
	publish(t, repository, chartFiles("db", ""), "1.0.0", "1.1.0", "2.0.0")
	db := func(version, more string) string {
		return fmt.Sprintf("- {name: db, version: %q, repository: %q%s}\n", version, repository.URL, more)
	}
	const list = "dependencies:\n"
	for name, c := range map[string]struct {
		texts    map[string]string
		versions []string
		err      string
	}{
		"a range":      {texts: chartFiles("shop", list+db("1.x", "")), versions: []string{"1.1.0"}},
		"locked":       {texts: chartFiles("shop", list+db("1.x", ""), "Chart.lock", list+db("1.0.0", "")), versions: []string{"1.0.0"}},
		"a stale lock": {texts: chartFiles("shop", list+db("2.x", ""), "Chart.lock", list+db("1.0.0", "")), err: "out of sync"},
		"vendored":     {texts: chartFiles("shop", list+db("2.x", ""), "charts/x/Chart.yaml", "{name: db, version: 0.1.0}"), versions: []string{"0.1.0"}},
		"aliases":      {texts: chartFiles("shop", list+db("2.x", ", alias: a")+db("1.x", ", alias: b")+db("1.1.0", ", alias: c")), versions: []string{"1.1.0", "2.0.0"}},
		"version 1": {
			texts:    map[string]string{"Chart.yaml": "{name: shop, version: 1.0.0}", "requirements.yaml": list + "- {name: db, version: 1.x, repository: '@stable'}", "requirements.lock": list + db("1.0.0", "")},
			versions: []string{"1.0.0"},
		},
		"a repository's name": {texts: chartFiles("shop", list+"- {name: db, repository: '@stable'}"), err: "give its URL"},
		"no repository":       {texts: chartFiles("shop", list+"- {name: db}"), err: "dependency db: it names no repository"},
		"no such version":     {texts: chartFiles("shop", list+db("3.x", "")), err: `no version of db that matches "3.x"`},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			artifact, err := packArchive(t, tarball("shop/", c.texts))
			if c.err != "" {
				g.Expect(err).To(failWith(c.err))
				return
			}
			g.Expect(err).NotTo(HaveOccurred())
			var versions []string
			for _, subchart := range must((&packer{}).loadArchive(artifact.Archive, 0)).subcharts {
				versions = append(versions, subchart.metadata.Version)
			}
			g.Expect(versions).To(Equal(c.versions))
			requests := len(repository.Requests())
			g.Expect(packArchive(t, artifact.Archive)).To(HaveField("Digest", artifact.Digest))
			g.Expect(repository.Requests()).To(HaveLen(requests))
		})
	}
}

func TestBadArchives(t *testing.T) {
	many := chartFiles("shop", "")
	for i := range worker.MaxFiles {
		many[fmt.Sprint(i)] = ""
	}
	nested := tarball("a/", chartFiles("a", ""))
	for range maxDepth + 1 {
		nested = tarball("a/", chartFiles("a", "", "charts/a.tgz", string(nested)))
	}
	half := string(tarball("a/", chartFiles("a", "", "zeros", strings.Repeat("0", worker.MaxUnpackedBytes/2))))
	whole := tarball("shop/", chartFiles("shop", ""))
	for want, archive := range map[string][]byte{
		"not a chart's archive":      []byte("replicas: 2"),
		"damaged or cut short":       whole[:len(whole)/2],
		"it has no Chart.yaml":       tarball("shop/", map[string]string{"values.yaml": ""}),
		"outside the chart's folder": tarball("shop/", chartFiles("shop", "", "../../x", "")),
		"chart.metadata.version":     tarball("shop/", map[string]string{"Chart.yaml": "{name: shop, version: one}"}),
		"cannot load values.yaml":    tarball("shop/", chartFiles("shop", "", "values.yaml", "a: [")),
		"is a library chart":         tarball("shop/", chartFiles("shop", "type: library")),
		"more than 10000 files":      tarball("shop/", many),
		"nested more than 10 deep":   nested,
		"more than 64 MiB":           tarball("shop/", chartFiles("shop", "", "charts/a.tgz", half, "charts/b.tgz", half)),
	} {
		NewWithT(t).Expect(packArchive(t, archive)).Error().To(And(failWith(want), HaveField("IsInvalid", true)))
	}
}
