package fetch

import (
	"bytes"
	"net/http"
	"strconv"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/test/chartserver"
)

func trusting(repository worker.Repository, keys ...[]byte) worker.Repository {
	repository.MustVerify = true
	repository.TrustedKeys = worker.Keys{}
	for i, key := range keys {
		repository.TrustedKeys["key"+strconv.Itoa(i)] = key
	}
	return repository
}

// failVerification matches a failure that is tried again, or with isLasting one that is not.
func failVerification(part string, isLasting bool) OmegaMatcher {
	return And(failWith(part), HaveField("IsUnverified", true), HaveField("IsInvalid", isLasting))
}

func TestProvenanceInARepository(t *testing.T) {
	g := NewWithT(t)
	server := chartserver.Repository(t, secured)
	key, other := must(chartserver.NewPGPKey()), must(chartserver.NewPGPKey())
	access := trusting(accessTo(server), key.Public)
	archive := packaged(chartFiles("shop", ""), "1.0.0+b1")
	provenance := must(key.Sign(archive))

	g.Expect(server.Publish(archive)).To(Succeed())
	g.Expect(fetch(t, access, "shop", "")).Error().To(failVerification("shop 1.0.0+b1 has no provenance file", false))
	g.Expect(server.Downloads()).To(BeZero())
	for want, bad := range map[string][]byte{
		"which is not among the keys":     must(other.Sign(archive)),
		"does not list shop-1.0.0+b1.tgz": must(key.Sign(packaged(chartFiles("shop", "", "more", "text"), "1.0.0+b1"))),
		"does not match it":               bytes.Replace(provenance, []byte("name: shop"), []byte("name: shoq"), 1),
		"without a signature":             []byte("<html>"),
		"over the limit of 1 MiB":         make([]byte, maxSignatureBytes+1),
	} {
		g.Expect(server.PublishSigned(archive, bad)).To(Succeed())
		g.Expect(fetch(t, access, "shop", "")).Error().To(failVerification(want, false))
	}
	for _, good := range [][]byte{provenance, bytes.ReplaceAll(provenance, []byte("\n"), []byte("\r\n"))} {
		g.Expect(server.PublishSigned(archive, good)).To(Succeed())
		g.Expect(fetch(t, access, "shop", "")).To(HaveField("PublishedDigest", digestOf(archive)))
	}

	location := must(locate(t, access, "shop", ""))
	g.Expect(must(locate(t, trusting(access, other.Public), "shop", "")).Verification).NotTo(BeElementOf("", location.Verification))
	g.Expect(must(locate(t, accessTo(server), "shop", "")).Verification).To(BeEmpty())
	g.Expect(Pack(t.Context(), worker.PackRequest{Repository: trusting(access), Location: &location})).Error().To(failWith("no signature can be checked"))
	g.Expect(Pack(t.Context(), worker.PackRequest{Repository: access, Archive: archive})).Error().To(failWith("no signature to check"))

	answer(server, ".prov", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) })
	g.Expect(fetch(t, access, "shop", "")).Error().To(And(failWith("answered 502"), HaveField("IsUnverified", false)))
	answer(server, "index.yaml", text("apiVersion: v1\nentries:\n  shop:\n  - version: 2.0.0\n    urls: [shop-1.0.0+b1.tgz]\n"))
	g.Expect(fetch(t, access, "shop", "")).Error().To(failVerification("does not list shop-2.0.0.tgz", false), "an old version as a new one")
}

func TestDependenciesThatAreFetchedNeedSignatures(t *testing.T) {
	g := NewWithT(t)
	server, key := chartserver.Repository(t, chartserver.Options{}), must(chartserver.NewPGPKey())
	dependency := packaged(chartFiles("db", ""), "")
	g.Expect(server.Publish(dependency)).To(Succeed())
	chart := map[string][]byte{chartFile: []byte(chartFiles("shop", "dependencies: [{name: db, version: 1.0.0, repository: '"+server.URL+"'}]")[chartFile])}
	request := worker.PackRequest{
		Repository: trusting(worker.Repository{Kind: worker.KindGit, Insecure: true}, key.Public),
		Folders:    &worker.ChartFolders{Home: "shop", Files: map[string]map[string][]byte{"shop": chart}},
	}
	g.Expect(Pack(t.Context(), request)).Error().To(failVerification("dependency db: db 1.0.0 has no provenance file", false))

	chart["charts/db-1.0.0.tgz"] = dependency
	vendored := must(Pack(t.Context(), request))
	g.Expect(strings.Join(namesIn(vendored), " ")).To(ContainSubstring("charts/db"))
	delete(chart, "charts/db-1.0.0.tgz")
	g.Expect(server.PublishSigned(dependency, must(key.Sign(dependency)))).To(Succeed())
	g.Expect(Pack(t.Context(), request)).To(HaveField("Digest", vendored.Digest))
}
