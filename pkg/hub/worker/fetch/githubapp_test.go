package fetch

import (
	"crypto/rand"
	"crypto/rsa"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/golang-jwt/jwt/v4"
	. "github.com/onsi/gomega"
	"k8s.io/client-go/util/keyutil"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/test/gitserver"
)

func TestGitHubApp(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	const token = "ghs_sesame"
	key := must(rsa.GenerateKey(rand.Reader, 2048))
	server := gitWithCommit(t, gitserver.Options{Username: "x-access-token", Password: token})
	var calls atomic.Int32
	api := mock(t, func(w http.ResponseWriter, r *http.Request) {
		calls.Add(1)
		var claims jwt.RegisteredClaims
		_, err := jwt.ParseWithClaims(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "), &claims,
			func(*jwt.Token) (any, error) { return &key.PublicKey, nil }, jwt.WithValidMethods([]string{"RS256"}))
		isReadOnly := strings.Contains(string(must(io.ReadAll(r.Body))), `"permissions":{"contents":"read"}`)
		switch {
		case err != nil || claims.Issuer != "12" || !isReadOnly:
			http.Error(w, "sesame", http.StatusUnauthorized)
		case r.URL.Path == "/api/v3/app/installations/34/access_tokens":
			w.WriteHeader(http.StatusCreated)
			text(`{"token": "`+token+`"}`)(w, r)
		case strings.HasPrefix(r.URL.Path, "/null/"):
			text("null")(w, r)
		case strings.HasPrefix(r.URL.Path, "/moved/"):
			http.Redirect(w, r, server.URL, http.StatusTemporaryRedirect)
		default:
			http.NotFound(w, r)
		}
	})
	repository := accessToGit(server)
	repository.Credential = worker.Credential{GitHubApp: worker.GitHubApp{
		ID: "12\n", InstallationID: "34", PrivateKey: must(keyutil.MarshalPrivateKeyToPEM(key)), BaseURL: api + "/api/v3/",
	}}
	repository.Allowed = worker.ParseAllowList(server.URL)
	g.Expect(second(locateRef(t, repository, ""))).To(And(failWith(api), HaveField("IsForbidden", true)))
	g.Expect(calls.Load()).To(BeZero())

	repository.Allowed = worker.ParseAllowList(server.URL + " " + api)
	for want, change := range map[string]func(*worker.GitHubApp){
		"401 Unauthorized":              func(app *worker.GitHubApp) { app.ID = "13" },
		"check githubAppInstallationID": func(app *worker.GitHubApp) { app.InstallationID = "35" },
		"must both be numbers":          func(app *worker.GitHubApp) { app.InstallationID = "" },
		"is not an RSA key":             func(app *worker.GitHubApp) { app.PrivateKey = []byte("sesame") },
		"without a token":               func(app *worker.GitHubApp) { app.BaseURL = api + "/null" },
		"307 Temporary Redirect":        func(app *worker.GitHubApp) { app.BaseURL = api + "/moved" },
	} {
		changed := repository
		change(&changed.Credential.GitHubApp)
		g.Expect(second(locateRef(t, changed, ""))).To(And(failWith(want), Not(failWith("sesame"))))
	}
	g.Expect(server.Requests()).To(BeEmpty())
	g.Expect(checkOutRef(t, repository, "")).To(beCommitOf("one"))

	server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		redirect("ftp://"+r.Host+"/"+token)(w, r)
		return true
	})
	g.Expect(second(locateRef(t, repository, ""))).To(And(failWith("***"), Not(failWith("sesame"))))
}

func TestGitHubTokensAreForGitHubAlone(t *testing.T) {
	g := NewWithT(t)
	g.Expect(gitHubAPI(worker.GitHubApp{}, must(url.Parse("https://GitHub.com/team/shop")))).To(HaveField("Host", "api.github.com"))
	g.Expect(second(gitHubAPI(worker.GitHubApp{}, must(url.Parse("https://git.example.com/shop"))))).To(failWith("needs githubAppBaseURL"))
}
