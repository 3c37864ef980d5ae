//go:build registry

package fetch

import (
	"encoding/json"
	"io"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/registry"
	. "github.com/onsi/gomega"
	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/test/chartserver"
)

// pushText returns the reference by digest that cosign takes.
func (r *artifactRepository) pushText(tag string) string {
	return strings.TrimPrefix(r.access.URL, "oci://") + "@" + r.push(tag, r.layer(fluxLayer, "", tarball("", map[string]string{"tag": tag})))
}

func tagFor(reference string) string {
	_, digest, _ := strings.Cut(reference, "@")
	return strings.Replace(digest, ":", "-", 1)
}

func (r *artifactRepository) read(reference string, into any) {
	must(0, decodeManifest(r.t.Context(), r.remote, reference, "", into))
}

func (r *artifactRepository) write(tag, mediaType string, manifest any) ocispec.Descriptor {
	return must(oras.TagBytes(r.t.Context(), r.remote, mediaType, must(json.Marshal(manifest)), tag))
}

func TestCosignSignaturesOfArtifacts(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	r, key, other := newArtifactRepository(t), chartserver.NewCosignKey(t), chartserver.NewCosignKey(t)
	r.access = trusting(r.access, key.Public)
	two, three, unsigned := r.pushText("two"), r.pushText("three"), r.pushText("unsigned")
	g.Expect(r.checkout("two")).Error().To(failVerification("shop:two@sha256:"+strings.TrimPrefix(tagFor(two), "sha256-")+" has no cosign signature", false))
	g.Expect(r.server.Downloads()).To(BeZero())

	predicate := filepath.Join(t.TempDir(), "scan.json")
	must(0, os.WriteFile(predicate, []byte("{}"), 0o600))
	key.Cosign3("attest", "--type=https://example.com/scan", "--predicate="+predicate, three)
	g.Expect(r.checkout("three")).Error().To(failVerification("has an attestation, but no cosign signature", false))
	var index ocispec.Index
	var manifest ocispec.Manifest
	r.read(tagFor(three), &index)
	r.read(index.Manifests[0].Digest.String(), &manifest)
	manifest.Annotations = nil
	manifest.Subject = nil
	index.Manifests[0] = r.write("relabelled", ocispec.MediaTypeImageManifest, manifest)
	r.write(tagFor(three), ocispec.MediaTypeImageIndex, index)
	g.Expect(r.checkout("three")).Error().To(failVerification("has an attestation", false), "by what is signed, and not by annotations")

	key.Cosign2("sign", two)
	other.Cosign2("sign", two)
	key.Cosign3("sign", three)
	for _, tag := range []string{"two", "three"} {
		g.Expect(must(r.checkout(tag)).Find("tag")).To(HaveField("Data", BeEquivalentTo(tag)))
	}
	before := len(r.server.Requests())
	g.Expect(r.locate(worker.Wanted{Ref: "two"})[0].Location.Verification).NotTo(BeEmpty())
	g.Expect(r.server.Requests()).To(HaveLen(before+1), "a poll reads no signature")

	r.read(tagFor(three), &index)
	r.write(tagFor(unsigned), ocispec.MediaTypeImageIndex, index)
	g.Expect(r.checkout("unsigned")).Error().To(failVerification("is for another digest", false))
	r.write(tagFor(unsigned), ocispec.MediaTypeImageIndex, ocispec.Index{Versioned: index.Versioned, MediaType: index.MediaType, Manifests: []ocispec.Descriptor{}})
	var signatures ocispec.Manifest
	r.read(tagFor(two)+".sig", &signatures)
	signatures.Layers = signatures.Layers[:1]
	r.write(tagFor(unsigned)+".sig", ocispec.MediaTypeImageManifest, signatures)
	g.Expect(r.checkout("unsigned")).Error().To(failVerification("is for another digest", false))
	signatures.Layers = slices.Repeat(signatures.Layers, maxSignatures+1)
	r.write(tagFor(unsigned)+".sig", ocispec.MediaTypeImageManifest, signatures)
	g.Expect(r.checkout("unsigned")).Error().To(failVerification("limit of 100", false))

	answer(r.server, ".sig", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) })
	g.Expect(r.checkout("two")).Error().To(And(failWith("answered 502"), HaveField("IsUnverified", false)))
	r.server.Intercept(nil)
	r.access = trusting(r.access, other.Public)
	g.Expect(r.checkout("three")).Error().To(failVerification("by none of the keys", false))
	r.access = trusting(r.access, must(chartserver.NewPGPKey()).Public)
	g.Expect(r.checkout("two")).Error().To(failVerification("none of the keys is one of cosign's", false))
}

func TestCosignBundlesByTheReferrersAPI(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	r, key := newArtifactRepository(t), chartserver.NewCosignKey(t)
	// Debian's registry lacks that API.
	withAPI := registry.New(registry.WithReferrersSupport(true), registry.Logger(log.New(io.Discard, "", 0)))
	answer(r.server, "/", withAPI.ServeHTTP)
	r.access = trusting(r.access, key.Public)
	reference := r.pushText("one")
	g.Expect(r.checkout("one")).Error().To(failVerification("has no cosign signature", false))
	key.Cosign3("sign", reference)
	g.Expect(listTags(t.Context(), r.remote)).To(ConsistOf("one"))
	g.Expect(must(r.checkout("one")).Find("tag")).To(HaveField("Data", BeEquivalentTo("one")))
}

func TestSignedChartsInARegistry(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	server, cosign, pgp := chartserver.Registry(t, chartserver.Options{}), chartserver.NewCosignKey(t), must(chartserver.NewPGPKey())
	publish(t, server, chartFiles("shop", ""), "1.0.0", "2.0.0", "3.0.0")
	name := strings.TrimPrefix(server.URL, "oci://") + "/shop:"
	cosign.Cosign2("sign", name+"2.0.0")
	cosign.Cosign3("sign", name+"3.0.0")
	archive := packaged(chartFiles("shop", ""), "4.0.0+b1")
	g.Expect(server.PublishSigned(archive, must(pgp.Sign(archive)))).To(Succeed())
	g.Expect(server.PublishSigned(packaged(chartFiles("shop", ""), "5.0.0"), must(pgp.Sign(archive)))).To(Succeed())

	both := trusting(accessTo(server), cosign.Public, pgp.Public)
	for _, version := range []string{"2.0.0", "3.0.0", "4.0.0+b1"} {
		g.Expect(fetch(t, both, "shop", version)).To(HaveField("Version", version))
	}
	g.Expect(fetch(t, both, "shop", "1.0.0")).Error().To(failVerification("has no cosign signature, and shop 1.0.0 has no provenance file", false))
	g.Expect(fetch(t, both, "shop", "5.0.0")).Error().To(failVerification("does not list shop-5.0.0.tgz", false))
	g.Expect(fetch(t, trusting(both, pgp.Public), "shop", "2.0.0")).Error().To(failVerification("has no provenance file", false))
	g.Expect(fetch(t, trusting(both, cosign.Public), "shop", "4.0.0+b1")).Error().To(failVerification("has no cosign signature", false))
}
