package fetch

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/test/chartserver"
)

const password = "open/sesame+9"

var secured = chartserver.Options{ClientCertificate: true, Username: "ann", Password: password}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// chartFiles returns a chart of version 1.0.0. more is added to its Chart.yaml, and extra holds paths and texts.
func chartFiles(name, more string, extra ...string) map[string]string {
	texts := map[string]string{"Chart.yaml": "apiVersion: v2\nname: " + name + "\nversion: 1.0.0\n" + more, "values.yaml": "of: " + name + "\n"}
	for pair := range slices.Chunk(extra, 2) {
		texts[pair[0]] = pair[1]
	}
	return texts
}

func packaged(texts map[string]string, version string) []byte {
	return must(chartserver.Package(chartserver.Files(texts), version))
}

func publish(t *testing.T, server *chartserver.Server, texts map[string]string, versions ...string) {
	t.Helper()
	for _, version := range versions {
		NewWithT(t).Expect(server.Publish(packaged(texts, version))).To(Succeed())
	}
}

// tarball packs files as they are, under a prefix.
func tarball(prefix string, texts map[string]string) []byte {
	var archive bytes.Buffer
	zipped := must(gzip.NewWriterLevel(&archive, gzip.BestSpeed))
	entries := tar.NewWriter(zipped)
	for name, text := range texts {
		must(0, entries.WriteHeader(&tar.Header{Name: prefix + name, Size: int64(len(text))}))
		must(entries.Write([]byte(text)))
	}
	must(0, errors.Join(entries.Close(), zipped.Close()))
	return archive.Bytes()
}

func accessTo(server *chartserver.Server) worker.Repository {
	return worker.Repository{URL: server.URL, Insecure: !server.TLS, Credential: worker.Credential{
		Username: server.Username, Password: server.Password, CA: server.CA, Certificate: server.Certificate, Key: server.Key,
	}}
}

func locate(t *testing.T, repository worker.Repository, name, version string) (worker.Location, error) {
	result, err := Locate(t.Context(), worker.LocateRequest{Repository: repository, Charts: []worker.Wanted{{Name: name, Version: version}}})
	if err != nil {
		return worker.Location{}, err
	}
	if failure := result.Charts[0].Failure; failure != nil {
		return worker.Location{}, failure
	}
	return result.Charts[0].Location, nil
}

func fetch(t *testing.T, repository worker.Repository, name, version string) (*worker.Artifact, error) {
	location, err := locate(t, repository, name, version)
	if err != nil {
		return nil, err
	}
	return Pack(t.Context(), worker.PackRequest{Repository: repository, Location: &location})
}

func filesIn(artifact *worker.Artifact) files { return must((&packer{}).unpack(artifact.Archive)) }

func namesIn(artifact *worker.Artifact) []string { return slices.Sorted(maps.Keys(filesIn(artifact))) }

// mock serves a handler over plain HTTP.
func mock(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// answer has a server answer the requests whose paths have a text in them.
func answer(server *chartserver.Server, inPath string, handler http.HandlerFunc) {
	server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.Contains(r.URL.Path, inPath) {
			return false
		}
		handler(w, r)
		return true
	})
}

func text(body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(body)) }
}

func redirect(to string) http.HandlerFunc {
	return http.RedirectHandler(to, http.StatusFound).ServeHTTP
}

func failWith(part string) OmegaMatcher { return MatchError(ContainSubstring(part)) }

func expectNoLogin(t *testing.T, server *chartserver.Server) {
	t.Helper()
	g := NewWithT(t)
	g.Expect(server.Requests()).NotTo(BeEmpty())
	for _, request := range server.Requests() {
		g.Expect(request.Header).NotTo(Or(HaveKey("Authorization"), HaveKey("Referer")), request.Path)
	}
}
