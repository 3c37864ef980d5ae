//go:build registry

package fetch

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/test/chartserver"
)

func hostOf(server *chartserver.Server) string { return strings.Split(server.URL, "/")[2] }

func TestRegistryVersionsAndLogins(t *testing.T) {
	g := NewWithT(t)
	registry := chartserver.Registry(t, secured)
	access := accessTo(registry)
	publish(t, registry, chartFiles("shop", ""), "1.2.0", "1.10.0+build.7", "2.0.0-rc.1")

	for version, want := range map[string]string{"": "1.10.0+build.7", "~1.2": "1.2.0", "1.10.0+build.7": "1.10.0+build.7", ">=2.0.0-0": "2.0.0-rc.1"} {
		g.Expect(fetch(t, access, "shop", version)).To(HaveField("Version", want), version)
	}
	for _, wanted := range []worker.Wanted{{Name: "shop", Version: "3.x"}, {Name: "shop", Version: "1.2"}, {Name: "none"}} {
		_, err := locate(t, access, wanted.Name, wanted.Version)
		g.Expect(err).To(HaveField("IsMissing", true), "%v", wanted)
	}

	before := must(fetch(t, access, "shop", "1.2.0"))
	publish(t, registry, chartFiles("shop", "", "templates/new.yaml", ""), "1.2.0")
	downloads := registry.Downloads()
	g.Expect(locate(t, access, "shop", "1.2.0")).NotTo(HaveField("Digest", before.PublishedDigest))
	g.Expect(registry.Downloads()).To(Equal(downloads))
	g.Expect(namesIn(must(fetch(t, access, "shop", "1.2.0")))).To(ContainElement("templates/new.yaml"))

	login := base64.StdEncoding.EncodeToString([]byte("ann:" + password))
	access.Credential.Username = ""
	access.Credential.Password = ""
	for server, isRight := range map[string]bool{
		hostOf(registry): true, "https://" + hostOf(registry) + "/v1/": true, hostOf(registry) + "/charts": true,
		hostOf(registry) + "/chart": false, "127.0.0.1": false,
	} {
		access.Credential.DockerConfig = fmt.Appendf(nil, `{"auths": {%q: {"auth": %q}}}`, server, login)
		if _, err := fetch(t, access, "shop", "1.2.0"); isRight {
			g.Expect(err).NotTo(HaveOccurred(), server)
		} else {
			g.Expect(err).To(failWith("401 Unauthorized: check secretRef"), server)
		}
	}

	access = accessTo(registry)
	answer(registry, "/blobs/", text("something else"))
	g.Expect(fetch(t, access, "shop", "1.2.0")).Error().To(And(HaveOccurred(), Not(failWith("something else"))))
}

func TestRegistryAsDependencyAndInIndex(t *testing.T) {
	g := NewWithT(t)
	registry := chartserver.Registry(t, chartserver.Options{})
	publish(t, registry, chartFiles("db", ""), "1.0.0", "1.1.0")
	g.Expect(locate(t, worker.Repository{URL: registry.URL}, "db", "")).Error().To(failWith("plain HTTP, which needs insecure"))

	repository := chartserver.Repository(t, chartserver.Options{Username: "ann", Password: password})
	publish(t, repository, chartFiles("shop", fmt.Sprintf("dependencies: [{name: db, version: 1.x, repository: %q}]", registry.URL)), "")
	access := accessTo(repository)
	g.Expect(string(filesIn(must(fetch(t, access, "shop", "")))["charts/db/Chart.yaml"])).To(ContainSubstring("version: 1.1.0"))

	answer(repository, "index.yaml", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, "apiVersion: v1\nentries:\n  db:\n  - {version: 1.0.0, urls: ['%s/db:1.0.0']}\n", registry.URL)
	})
	g.Expect(fetch(t, access, "db", "")).To(HaveField("Version", "1.0.0"))
	expectNoLogin(t, registry)

	access.Allowed = worker.ParseAllowList(repository.URL + " " + registry.URL + "/d")
	g.Expect(fetch(t, access, "db", "")).Error().To(HaveField("IsForbidden", true))
	access.Allowed = worker.ParseAllowList(repository.URL + " " + registry.URL)
	g.Expect(fetch(t, access, "db", "")).To(HaveField("Version", "1.0.0"))
}

func TestRegistryWithTokenServiceAndBlobStore(t *testing.T) {
	g := NewWithT(t)
	registry := chartserver.Registry(t, chartserver.Options{})
	archive := packaged(chartFiles("shop", ""), "")
	g.Expect(registry.Publish(archive)).To(Succeed())
	const token = "issued-token"
	tokens := mock(t, func(w http.ResponseWriter, r *http.Request) {
		if _, given, _ := r.BasicAuth(); given != password {
			http.Error(w, `{"errors": [{"code": "DENIED", "message": "the server's own words"}]}`, http.StatusUnauthorized)
			return
		}
		fmt.Fprintf(w, `{"token": %q}`, token)
	})
	store := chartserver.Repository(t, chartserver.Options{})
	answer(store, "/charts/first", redirect(store.URL+"/second"))
	blobs := store.URL + "/first"
	registry.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		switch {
		case r.Header.Get("Authorization") != "Bearer "+token:
			w.Header().Set("WWW-Authenticate", fmt.Sprintf(`Bearer realm="%s/token",service="registry"`, tokens))
			w.WriteHeader(http.StatusUnauthorized)
		case strings.Contains(r.URL.Path, "/blobs/"):
			redirect(blobs+"/"+token)(w, r)
		default:
			return false
		}
		return true
	})
	access := accessTo(registry)
	access.Credential = worker.Credential{Username: "ann", Password: password}
	g.Expect(fetch(t, access, "shop", "")).Error().To(failWith("lacks a part"))
	expectNoLogin(t, store)

	answer(store, "/charts/first", text(string(archive)))
	access.Allowed = worker.ParseAllowList(registry.URL)
	g.Expect(fetch(t, access, "shop", "")).Error().To(failWith(tokens + "/token is under no entry"))
	access.Allowed = worker.ParseAllowList(registry.URL + "," + tokens)
	g.Expect(fetch(t, access, "shop", "")).Error().To(failWith(blobs + "/*** is under no entry"))
	access.Allowed = worker.ParseAllowList(registry.URL + "," + tokens + "," + store.URL)
	g.Expect(fetch(t, access, "shop", "")).To(HaveField("Name", "shop"))

	access.Credential.Password = "wrong"
	g.Expect(fetch(t, access, "shop", "")).Error().To(MatchError(tokens + "/token answered 401 Unauthorized: check secretRef"))
}
