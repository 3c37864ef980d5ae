package fetch

import (
	"fmt"
	"io"
	"net/http"
	"runtime"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/test/chartserver"
)

func TestVersionsAndConditionalRequests(t *testing.T) {
	g := NewWithT(t)
	repository := chartserver.Repository(t, secured)
	publish(t, repository, chartFiles("shop", ""), "1.2.0", "1.2.3", "v1.10.0", "2.0.0-rc.1", "1.3.0+a", "1.3.0+b")
	publish(t, repository, chartFiles("db", ""), "0.1.0-beta")
	request := worker.LocateRequest{Repository: accessTo(repository)}
	cases := [][3]string{
		{"shop", "", "v1.10.0"}, {"shop", "1.2", "1.2.3"}, {"shop", "1.2.0", "1.2.0"}, {"shop", "1.10.0", "v1.10.0"},
		{"shop", ">=1.0.0-0", "2.0.0-rc.1"}, {"shop", "1.3.0+a", "1.3.0+a"}, {"shop", "1.3.0+b", "1.3.0+b"},
		{"shop", "3.x", `no version of shop that matches "3.x"`}, {"shop", "latest", "neither a version nor a range"},
		{"db", "", "not a prerelease"}, {"none", "", "has no chart none"},
	}
	for _, c := range cases {
		request.Charts = append(request.Charts, worker.Wanted{Name: c[0], Version: c[1]})
	}
	result := must(Locate(t.Context(), request))
	for i, c := range cases {
		if located := result.Charts[i]; located.Failure != nil {
			g.Expect(located.Failure).To(failWith(c[2]))
		} else {
			g.Expect(located.Location.Version).To(Equal(c[2]), c[1])
		}
	}
	g.Expect(repository.Requests()).To(HaveLen(1))

	request.Since = result.Index
	g.Expect(Locate(t.Context(), request)).To(HaveField("IsUnchanged", true))
	publish(t, repository, chartFiles("shop", "", "new", ""), "v1.10.0")
	again := must(Locate(t.Context(), request)).Charts[0].Location
	g.Expect(again.Digest).NotTo(Equal(result.Charts[0].Location.Digest))
	g.Expect(Pack(t.Context(), worker.PackRequest{Repository: request.Repository, Location: &again})).To(HaveField("PublishedDigest", again.Digest))
	g.Expect(Pack(t.Context(), worker.PackRequest{Repository: request.Repository, Location: &result.Charts[0].Location})).Error().To(failWith("does not have the digest"))
}

func TestWrongCredentials(t *testing.T) {
	repository := chartserver.Repository(t, secured)
	for want, change := range map[string]func(*worker.Credential){
		"401 Unauthorized: check secretRef": func(c *worker.Credential) { c.Password = "wrong" },
		"goes in ca.crt":                    func(c *worker.Credential) { c.CA = nil },
		"ca.crt holds no certificate":       func(c *worker.Credential) { c.CA = []byte("text") },
		"not a certificate and its key":     func(c *worker.Credential) { c.Key = []byte("text") },
		"not a Docker config":               func(c *worker.Credential) { c.DockerConfig = []byte("text") },
		// The server's alert and its closing of the connection race.
		repository.URL + "/index.yaml: ": func(c *worker.Credential) { c.Key = nil },
	} {
		access := accessTo(repository)
		change(&access.Credential)
		NewWithT(t).Expect(locate(t, access, "shop", "")).Error().To(failWith(want))
	}
}

func TestCredentialStaysWithItsHost(t *testing.T) {
	home := chartserver.Repository(t, secured)
	other := chartserver.Repository(t, chartserver.Options{TLS: true})
	publish(t, other, chartFiles("db", ""), "")
	publish(t, home, chartFiles("db", ""), "")
	publish(t, home, chartFiles("shop", fmt.Sprintf("dependencies: [{name: db, version: 1.x, repository: %q}]", other.URL)), "")
	archive := other.URL + "/db-1.0.0.tgz"
	index := "apiVersion: v1\nentries:\n  db:\n  - {version: 1.0.0, urls: [%q]}\n"
	access := accessTo(home)
	access.Credential.CA = append(access.Credential.CA, other.CA...)

	for name, c := range map[string]struct {
		chart, path string
		handler     http.HandlerFunc
	}{
		"a dependency":          {"shop", "nothing", nil},
		"an entry of the index": {"db", "index.yaml", text(fmt.Sprintf(index, archive))},
		"a redirect": {"db", "/charts/", func(w http.ResponseWriter, r *http.Request) {
			redirect(other.URL+strings.TrimPrefix(r.URL.Path, "/charts"))(w, r)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			answer(home, c.path, c.handler)
			before := len(other.Requests())
			tenant := access
			tenant.Allowed = worker.ParseAllowList(home.URL)
			g.Expect(fetch(t, tenant, c.chart, "")).Error().To(HaveField("IsForbidden", true))
			g.Expect(other.Requests()).To(HaveLen(before))

			tenant.Allowed = worker.ParseAllowList(home.URL + "," + other.URL)
			g.Expect(fetch(t, tenant, c.chart, "")).To(HaveField("Name", c.chart))
			expectNoLogin(t, other)
		})
	}

	t.Run("a client certificate", func(t *testing.T) {
		// home accepts this certificate, and is here not the host that it was given for.
		answer(other, "index.yaml", redirect(home.URL+"/index.yaml"))
		access.URL = other.URL
		before := len(home.Requests())
		NewWithT(t).Expect(locate(t, access, "db", "")).Error().To(HaveOccurred())
		NewWithT(t).Expect(home.Requests()).To(HaveLen(before))
	})
}

func TestNonsenseAnswers(t *testing.T) {
	repository := chartserver.Repository(t, chartserver.Options{TLS: true, Username: "ann", Password: password})
	publish(t, repository, chartFiles("shop", ""), "")
	plain := mock(t, func(http.ResponseWriter, *http.Request) { t.Error("plain HTTP was used") })
	entry := func(url string) http.HandlerFunc {
		return text("apiVersion: v1\nentries:\n  shop:\n  - {version: 1.0.0, urls: ['" + url + "']}\n")
	}
	const noIndex = "index.yaml is not a chart repository's index"
	for _, c := range []struct {
		path    string
		handler http.HandlerFunc
		want    string
	}{
		{"index", text(""), noIndex},
		{"index", text("<html>\n  <body>private words</body>\n</html>"), noIndex},
		{"index", text(`{"error": "private words"}`), noIndex},
		{"index", text("apiVersion: v1\nentries:\n  shop: private words\n"), noIndex},
		{"index", text(strings.Repeat("\x00", 5<<20)), noIndex},
		{"index", text("apiVersion: v1\nentries: {}\n"), "has no chart shop"},
		{"index", func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, "private words", http.StatusInternalServerError)
		}, "answered 500 Internal Server Error"},
		{"index", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNotModified) }, "answered 304"},
		{"index", func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Length", "9999")
			entry("shop-1.0.0.tgz")(w, r)
		}, "cut short"},
		{"index", redirect("/charts/index.yaml"), "redirects more than 10 times"},
		{"index", redirect(plain + "/" + password + "?signature=private"), plain + "/*** is plain HTTP"},
		{"index", entry("file:///chart.tgz"), "neither HTTPS nor HTTP"},
		{"index", entry("index.yaml"), "shop 1.0.0: it is not a chart's archive"},
		{"index", entry("gone.tgz"), "/charts/gone.tgz answered 404"},
		{".tgz", text("private words"), "does not have the digest"},
		{".tgz", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, worker.MaxArchiveBytes+1)) }, "over the limit of 16 MiB"},
	} {
		answer(repository, c.path, c.handler)
		_, err := fetch(t, accessTo(repository), "shop", "")
		NewWithT(t).Expect(err).To(And(failWith(c.want), Not(failWith("private")), Not(failWith("sesame"))))
	}

	answer(repository, "index", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "90")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	NewWithT(t).Expect(locate(t, accessTo(repository), "shop", "")).Error().To(HaveField("RetryAfter", 90*time.Second))
}

func TestLinkLocalAddressesAreRefused(t *testing.T) {
	for address, isRefused := range map[string]bool{"169.254.1.1:80": true, "[::ffff:169.254.1.1]:80": true, "[fe80::1%lo]:443": true, "127.0.0.1:80": false, "10.0.0.1:443": false} {
		NewWithT(t).Expect(checkAddress(address) != nil).To(Equal(isRefused), address)
	}
}

func TestIndexForms(t *testing.T) {
	const block = "apiVersion: v1\nentries:\n  db:\n  - {version: 9.0.0, urls: [db.tgz]}\n  shop:\n  - description: |\n      - no entry\n\n      # no comment\n" +
		"    urls:\n    - a.tgz\n    version: 1.10\n# comment\n  - version: 2.0.0\n    urls: [b.tgz]\n  zoo: []\ngenerated: 2020-01-01T00:00:00Z\n"
	const asJSON = `{"entries": {"db": null, "shop": [{"version": "1.10", "urls": ["a.tgz"], "keywords": []}, {"version": "2.0.0", "urls": ["b.tgz"]}]}, "apiVersion": "v1"}`
	for name, index := range map[string]string{
		"block":     block,
		"windows":   "\ufeff---\r\n" + strings.ReplaceAll(block, "\n", "\r\n"),
		"JSON":      asJSON,
		"flow":      strings.ReplaceAll(asJSON, `"`, ""),
		"indented":  "entries: # all\n    \"shop\":\n        -\n          version: '1.10'\n          urls: [a.tgz]\n        - {version: 2.0.0, urls: [b.tgz]}\napiVersion: v1",
		"aliases":   "apiVersion: v1\nentries:\n  db:\n  - urls: &a [a.tgz]\n  shop:\n  - {version: '1.10', urls: *a}\n  - {version: 2.0.0, urls: [b.tgz]}\n",
		"list only": "apiVersion: v1\nentries:\n  shop: [{version: '1.10', urls: [a.tgz]}, {version: 2.0.0, urls: [b.tgz]}]\n",
	} {
		entries, err := readIndex(strings.NewReader(index), sets.New("shop"))
		NewWithT(t).Expect(entries["shop"], err).To(Equal([]indexEntry{{Version: "1.10", URLs: []string{"a.tgz"}}, {Version: "2.0.0", URLs: []string{"b.tgz"}}}), name)
	}
}

func TestLargeIndexIsNotHeld(t *testing.T) {
	g := NewWithT(t)
	description := strings.Repeat("word ", 200)
	for _, form := range [][4]string{
		{"apiVersion: v1\nentries:\n", "  chart-%d:\n%s", "  - version: 1.0.0\n    description: " + description + "\n", "  last: []\n"},
		{`{"apiVersion": "v1", "entries": {`, `"chart-%d": [%s null],`, `{"version": "1.0.0", "description": "` + description + `"},`, `"last": []}}`},
	} {
		versions := strings.Repeat(form[2], 200)
		head, tail, _ := strings.Cut(form[1], "%s")
		parts := []io.Reader{strings.NewReader(form[0])}
		for i := range 220 {
			parts = append(parts, strings.NewReader(fmt.Sprintf(head, i)), strings.NewReader(versions), strings.NewReader(tail))
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		entries := must(readIndex(io.MultiReader(append(parts, strings.NewReader(form[3]))...), sets.New("chart-200")))
		runtime.ReadMemStats(&after)
		g.Expect(len(entries["chart-200"])).To(BeNumerically(">=", 200))
		// All that was ever allocated is less than the index's 44 MB.
		g.Expect(after.TotalAlloc - before.TotalAlloc).To(BeNumerically("<", 40<<20))
	}
}
