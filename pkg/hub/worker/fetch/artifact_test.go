//go:build registry

package fetch

import (
	"archive/tar"
	"bytes"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2"
	"oras.land/oras-go/v2/content/file"
	"oras.land/oras-go/v2/registry/remote"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/tree"
	"github.com/nave-fleet/nave/test/chartserver"
)

const fluxLayer = "application/vnd.cncf.flux.content.v1.tar+gzip"

// artifactRepository is the repository shop of a real registry.
type artifactRepository struct {
	t      *testing.T
	server *chartserver.Server
	remote *remote.Repository
	access worker.Repository
}

func newArtifactRepository(t *testing.T) *artifactRepository {
	server := chartserver.Registry(t, chartserver.Options{})
	r := &artifactRepository{t: t, server: server, access: accessTo(server)}
	r.access.Kind = worker.KindArtifact
	r.access.URL += "/shop"
	r.remote = must(remote.NewRepository(strings.TrimPrefix(r.access.URL, "oci://")))
	r.remote.PlainHTTP = true
	return r
}

func (r *artifactRepository) layer(mediaType, title string, data []byte) ocispec.Descriptor {
	layer := must(oras.PushBytes(r.t.Context(), r.remote, mediaType, data))
	if title != "" {
		layer.Annotations = map[string]string{ocispec.AnnotationTitle: title}
	}
	return layer
}

// push returns the digest of the manifest.
func (r *artifactRepository) push(tag string, layers ...ocispec.Descriptor) string {
	manifest := must(oras.PackManifest(r.t.Context(), r.remote, oras.PackManifestVersion1_1, "application/x.test", oras.PackManifestOptions{Layers: layers}))
	must(0, r.remote.Tag(r.t.Context(), manifest, tag))
	return manifest.Digest.String()
}

func (r *artifactRepository) locate(wanted ...worker.Wanted) []worker.LocatedChart {
	return must(Locate(r.t.Context(), worker.LocateRequest{Repository: r.access, Charts: wanted})).Charts
}

func (r *artifactRepository) checkout(ref string) (*tree.Tree, error) {
	result, err := Checkout(r.t.Context(), worker.CheckoutRequest{Repository: r.access, Location: r.locate(worker.Wanted{Ref: ref})[0].Location})
	if err != nil {
		return nil, err
	}
	return tree.Read(result.Archive)
}

func tarOfHeaders(headers ...tar.Header) []byte {
	var archive bytes.Buffer
	entries := tar.NewWriter(&archive)
	for _, header := range headers {
		must(0, entries.WriteHeader(&header))
		must(entries.Write(bytes.Repeat([]byte("x"), int(header.Size))))
	}
	must(0, entries.Close())
	return archive.Bytes()
}

func TestArtifactsByTagDigestAndRange(t *testing.T) {
	g := NewWithT(t)
	r := newArtifactRepository(t)
	digests := map[string]string{}
	for _, tag := range []string{"latest", "1.2.0", "v1.10.0", "2.0.0-rc.1", "20240101", "0.1.0_7"} {
		digests[tag] = r.push(tag, r.layer(fluxLayer, "", tarball("", map[string]string{"tag": tag})))
	}
	at := func(version, tag string) OmegaMatcher {
		return And(HaveField("Location.Version", version), HaveField("Location.Digest", digests[tag]), HaveField("Failure", BeNil()))
	}
	downloads := r.server.Downloads()
	var wanted []worker.Wanted
	var want []any
	for one, matcher := range map[worker.Wanted]OmegaMatcher{
		{}: at("latest", "latest"), {Ref: "1.2.0"}: at("1.2.0", "1.2.0"), {Ref: "0.1.0+7"}: at("0.1.0_7", "0.1.0_7"),
		{Ref: digests["1.2.0"]}: at("", "1.2.0"), {Ref: "latest@" + digests["1.2.0"]}: at("latest", "1.2.0"),
		{Semver: ">=1"}: at("v1.10.0", "v1.10.0"), {Semver: "~1.2"}: at("1.2.0", "1.2.0"), {Semver: ">=1-0"}: at("2.0.0-rc.1", "2.0.0-rc.1"),
		{Ref: "none"}: HaveField("Failure.IsMissing", true), {Semver: "3.x"}: HaveField("Failure.IsMissing", true), {Ref: digestOf(nil)}: HaveField("Failure.IsMissing", true),
		{Ref: "a/b"}: HaveField("Failure.IsInvalid", true), {Ref: "a@sha256:1"}: HaveField("Failure.IsInvalid", true), {Semver: "new"}: HaveField("Failure.IsInvalid", true),
	} {
		wanted = append(wanted, one)
		want = append(want, matcher)
	}
	g.Expect(r.locate(wanted...)).To(HaveExactElements(want...))
	g.Expect(r.server.Downloads()).To(Equal(downloads))

	r.push("1.2.0", r.layer(fluxLayer, "", tarball("", map[string]string{"tag": "again"})))
	g.Expect(must(r.checkout("1.2.0")).Find("tag")).To(HaveField("Data", BeEquivalentTo("again")))
	g.Expect(must(r.checkout(digests["1.2.0"])).Find("tag")).To(HaveField("Data", BeEquivalentTo("1.2.0")))

	for want, change := range map[string]func(*worker.Repository){
		"belongs in ref":  func(access *worker.Repository) { access.URL += ":1.2.0" },
		"needs insecure":  func(access *worker.Repository) { access.Insecure = false },
		"allowed-sources": func(access *worker.Repository) { access.Allowed = &worker.AllowList{} },
	} {
		access := r.access
		change(&access)
		_, err := Locate(t.Context(), worker.LocateRequest{Repository: access, Charts: []worker.Wanted{{}}})
		g.Expect(err).To(failWith(want))
	}
}

func TestArtifactsAsToolsMakeThem(t *testing.T) {
	g := NewWithT(t)
	r := newArtifactRepository(t)
	folder := t.TempDir()
	must(0, errors.Join(os.CopyFS(folder, chartserver.Files(map[string]string{"deploy/deep/a.yaml": "a", "b.yaml": "b", "charts/db.tgz": "db"})),
		os.Symlink("deep/a.yaml", filepath.Join(folder, "deploy", "link.yaml"))))
	store := must(file.New(folder))
	defer store.Close()
	var layers []ocispec.Descriptor
	for _, name := range []string{"deploy", "b.yaml", "charts/db.tgz"} {
		layers = append(layers, must(store.Add(t.Context(), name, "", "")))
		must(0, oras.CopyGraph(t.Context(), store, r.remote, layers[len(layers)-1], oras.DefaultCopyGraphOptions))
	}
	r.push("oras", layers...)
	r.push("bundle", r.layer(ocispec.MediaTypeImageLayerGzip, "bundle.tar.gz", tarball("./", map[string]string{"a.yaml": "a"})))
	r.push("plain", r.layer(ocispec.MediaTypeImageLayer, "", tarOfHeaders(tar.Header{Name: "a", Size: 1}, tar.Header{Name: "deep/b", Typeflag: tar.TypeLink, Linkname: "a"})))
	publish(t, r.server, chartFiles("shop", ""), "1.0.0")
	for tag, want := range map[string]map[string]string{
		"oras": {"deploy/deep/a.yaml": "a", "deploy/link.yaml": "a", "b.yaml": "b", "charts/db.tgz": "db"}, "bundle": {"a.yaml": "a"},
		"plain": {"deep/b": "x"}, "1.0.0": {"values.yaml": "of: shop\n"},
	} {
		found := must(r.checkout(tag))
		for name, text := range want {
			g.Expect(found.Find(name)).To(HaveField("Data", BeEquivalentTo(text)), tag)
		}
	}

	for want, layer := range map[string]ocispec.Descriptor{
		`"../a.yaml" is outside`: r.layer(fluxLayer, "", tarball("../", map[string]string{"a.yaml": "a"})),
		`"/a.yaml" is outside`:   r.layer(ocispec.MediaTypeImageLayer, "/a.yaml", []byte("a")),
		"neither a tar":          r.layer(fluxLayer, "", []byte("kind: ConfigMap")),
		"no layer with files":    r.layer("application/json", "", []byte("[]")),
		"an earlier layer":       r.layer(fluxLayer, "", tarball("", map[string]string{".wh.a.yaml": ""})),
	} {
		r.push("bad", layer)
		_, err := r.checkout("bad")
		g.Expect(err).To(And(failWith(want), failWith(r.access.URL), HaveField("IsInvalid", true)))
	}

	r.push("swapped", r.layer(ocispec.MediaTypeImageLayer, "a.yaml", []byte("right")))
	answer(r.server, "/blobs/", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("wrong")) })
	_, err := r.checkout("swapped")
	g.Expect(err).To(failWith("does not have its digest"))
}

func TestLayersPastALimit(t *testing.T) {
	g := NewWithT(t)
	g.Expect(checkLayers([]ocispec.Descriptor{{Digest: ocispec.DescriptorEmptyJSON.Digest, Size: maxLayerBytes + 1}})).To(failWith("limit of 64 MiB"))
	g.Expect(checkLayers(make([]ocispec.Descriptor, maxLayers+1))).To(failWith("limit of 1000"))
	w := &layerWriter{files: tree.NewWriter(), left: 1 << 20}
	layer := tarball("", map[string]string{"a": strings.Repeat("x", 600<<10)})
	g.Expect(w.addArchive(layer, false)).To(Succeed())
	g.Expect(w.addArchive(layer, false)).To(MatchError(errLayersTooLarge))
}
