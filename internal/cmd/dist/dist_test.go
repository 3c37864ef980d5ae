package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"crypto/x509"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/validate"
	. "github.com/onsi/gomega"
	"golang.org/x/mod/modfile"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"sigs.k8s.io/yaml"
)

const checkout = "../../.."

// packed makes a release in which each binary is a line of text that says what it stands for.
func packed(t *testing.T) (release, *WithT) {
	g := NewWithT(t)
	r := release{version: "v1.2.3-rc.1+dirty", source: checkout, binaries: t.TempDir(), out: t.TempDir(), url: "https://example.com/v"}
	for _, p := range platforms {
		for _, command := range p.commands() {
			g.Expect(os.MkdirAll(filepath.Dir(r.binary(p, command)), 0o750)).To(Succeed())
			for _, program := range programs(command) {
				g.Expect(os.WriteFile(r.binary(p, program), standIn(program, p.os, p.arch), 0o600)).To(Succeed())
			}
		}
	}
	g.Expect(r.pack()).To(Succeed())
	return r, g
}

func standIn(command, system, arch string) []byte {
	return []byte(command + " for " + system + "/" + arch)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func untar(archive io.Reader) tree {
	files, reader := tree{}, tar.NewReader(archive)
	for header, err := reader.Next(); err != io.EOF; header, err = reader.Next() {
		files[path.Clean(must(header, err).Name)] = &fstest.MapFile{Data: must(io.ReadAll(reader)), Mode: header.FileInfo().Mode()}
	}
	return files
}

func (r release) read(name string) []byte { return must(os.ReadFile(filepath.Join(r.out, name))) }

func TestImages(t *testing.T) {
	r, g := packed(t)
	for _, agent := range agents {
		folder := t.TempDir()
		g.Expect(os.CopyFS(folder, untar(bytes.NewReader(r.read(r.imageName(agent)))))).To(Succeed())
		top := must(layout.ImageIndexFromPath(folder))
		g.Expect(validate.Index(top)).To(Succeed())
		tagged := must(top.IndexManifest()).Manifests
		g.Expect(tagged).To(ConsistOf(HaveField("Annotations", HaveKeyWithValue("org.opencontainers.image.ref.name", "v1.2.3-rc.1_dirty"))))

		index := must(top.ImageIndex(tagged[0].Digest))
		manifests := must(index.IndexManifest()).Manifests
		g.Expect(manifests).To(ConsistOf(HaveField("Platform.Architecture", "amd64"), HaveField("Platform.Architecture", "arm64")))
		for _, manifest := range manifests {
			image := must(index.Image(manifest.Digest))
			config, files := must(image.ConfigFile()).Config, untar(mutate.Extract(image))
			g.Expect(config.User).To(Equal("65532:65532"))
			entrypoint := files[strings.TrimPrefix(config.Entrypoint[0], "/")]
			g.Expect(entrypoint.Data).To(Equal(standIn(agent, "linux", manifest.Platform.Architecture)))
			g.Expect(entrypoint.Mode).To(Equal(fs.FileMode(0o755)))
			if agent == "hub-agent" {
				g.Expect(fs.ReadFile(files, "source-worker")).To(Equal(standIn("source-worker", "linux", manifest.Platform.Architecture)))
				g.Expect(files["source-worker"].Mode).To(Equal(fs.FileMode(0o755)))
			}
			g.Expect(x509.NewCertPool().AppendCertsFromPEM(files["etc/ssl/certs/ca-certificates.crt"].Data)).To(BeTrue())
		}
	}
}

func TestHubArchiveHoldsTheWorker(t *testing.T) {
	r, g := packed(t)
	files := untar(must(gzip.NewReader(bytes.NewReader(r.read(r.archiveName(platform{"darwin", "arm64"}, "hub-agent"))))))
	g.Expect(fs.ReadFile(files, "source-worker")).To(Equal(standIn("source-worker", "darwin", "arm64")))
}

func TestKrewManifestLeadsToEachPlugin(t *testing.T) {
	r, g := packed(t)
	var manifest krewManifest
	g.Expect(yaml.UnmarshalStrict(r.read("nave.yaml"), &manifest)).To(Succeed())
	g.Expect(manifest.Spec.Platforms).To(HaveLen(5))
	for _, p := range manifest.Spec.Platforms {
		data := r.read(strings.TrimPrefix(p.URI, "https://example.com/v/"))
		g.Expect(p.SHA256).To(Equal(fmt.Sprintf("%x", sha256.Sum256(data))))
		var files fs.FS
		if strings.HasSuffix(p.URI, ".zip") {
			files = must(zip.NewReader(bytes.NewReader(data), int64(len(data))))
		} else {
			files = untar(must(gzip.NewReader(bytes.NewReader(data))))
		}
		g.Expect(fs.ReadFile(files, p.Bin)).To(Equal(standIn("kubectl-nave", p.Selector.MatchLabels["os"], p.Selector.MatchLabels["arch"])))
		g.Expect(fs.ReadFile(files, "LICENSE")).To(ContainSubstring("Apache License"))
	}
}

func TestChartsCarryTheVersion(t *testing.T) {
	r, g := packed(t)
	for _, agent := range agents {
		chart := must(loader.LoadFile(filepath.Join(r.out, agent+"-1.2.3-rc.1+dirty.tgz")))
		g.Expect(chart.AppVersion()).To(Equal(r.version))
		g.Expect(chart.CRDObjects()).NotTo(BeEmpty())
	}
}

func TestChecksumsCoverEveryFileAndRepeat(t *testing.T) {
	r, g := packed(t)
	var want []string
	for _, entry := range must(os.ReadDir(r.out)) {
		if entry.Name() != "checksums.txt" {
			want = append(want, fmt.Sprintf("%x  %s\n", sha256.Sum256(r.read(entry.Name())), entry.Name()))
		}
	}
	g.Expect(want).To(HaveLen(5 + 2*4 + 2 + 2 + 1))
	g.Expect(string(r.read("checksums.txt"))).To(Equal(strings.Join(want, "")))

	again, _ := packed(t)
	g.Expect(string(again.read("checksums.txt"))).To(Equal(string(r.read("checksums.txt"))))
}

// "go install module/cmd/x@version" refuses a module that has either directive.
func TestModuleCanBeInstalled(t *testing.T) {
	module := must(modfile.Parse("go.mod", must(os.ReadFile(filepath.Join(checkout, "go.mod"))), nil))
	NewWithT(t).Expect(len(module.Replace) + len(module.Exclude)).To(BeZero())
}
