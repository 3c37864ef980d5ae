package fetch

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/tree"
	"github.com/nave-fleet/nave/test/gitserver"
)

func accessToGit(server *gitserver.Server) worker.Repository {
	return worker.Repository{Kind: worker.KindGit, URL: server.URL, Insecure: strings.HasPrefix(server.URL, "http:"), Credential: worker.Credential{
		Username: server.Username, Password: server.Password, BearerToken: server.BearerToken,
		CA: server.CA, Certificate: server.Certificate, Key: server.Key, Identity: server.Identity, KnownHosts: server.KnownHosts,
	}}
}

// commitText makes a commit on main whose subject, and whose file a.yaml, are the text.
func commitText(server *gitserver.Server, text string) string {
	return must(server.Commit("main", text, gitserver.Files{"a.yaml": text}))
}

func gitWithCommit(t *testing.T, options gitserver.Options) *gitserver.Server {
	server := gitserver.Repository(t, options)
	commitText(server, "one")
	return server
}

func locateRef(t *testing.T, repository worker.Repository, ref string) (worker.Location, error) {
	result, err := Locate(t.Context(), worker.LocateRequest{Repository: repository, Charts: []worker.Wanted{{Ref: ref}}})
	if err != nil {
		return worker.Location{}, err
	}
	if failure := result.Charts[0].Failure; failure != nil {
		return worker.Location{}, failure
	}
	return result.Charts[0].Location, nil
}

func checkOutRef(t *testing.T, repository worker.Repository, ref string) (*worker.Tree, error) {
	location, err := locateRef(t, repository, ref)
	if err != nil {
		return nil, err
	}
	return Checkout(t.Context(), worker.CheckoutRequest{Repository: repository, Location: location})
}

func readFromCommit(commit *worker.Tree, name string) (string, error) {
	entry, err := must(tree.Read(commit.Archive)).Find(name)
	if err != nil {
		return "", err
	}
	return string(entry.Data), nil
}

func beCommitOf(text string) OmegaMatcher {
	return And(HaveField("Subject", text), WithTransform(func(commit *worker.Tree) (string, error) { return readFromCommit(commit, "a.yaml") }, Equal(text)))
}

func TestGitLocatesAllRefsWithOneRequest(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	server := gitserver.Repository(t, gitserver.Options{})
	one, two, three := commitText(server, "one"), commitText(server, "two"), commitText(server, "three")
	g.Expect(errors.Join(
		server.Branch("team/next", two), server.Tag("1.2.0", one), server.AnnotatedTag("v1.10.0", two), server.Tag("v2.0.0-rc.1", three), server.Tag("20240101", three),
		server.SetRef("refs/pull/7/head", one), server.Branch("both", one), server.Tag("both", two), server.Branch("refs/tags/gone", one), server.Branch("9.0.0", one),
	)).To(Succeed())
	at := func(version, commit string) OmegaMatcher {
		return And(HaveField("Failure", BeNil()), HaveField("Location.Version", version), HaveField("Location.Digest", commit))
	}
	missing := func(part string) OmegaMatcher {
		return HaveField("Failure", And(failWith(part), HaveField("IsMissing", true)))
	}
	cases := map[worker.Wanted]OmegaMatcher{
		{}:                          at("main", three),
		{Ref: "HEAD"}:               at("main", three),
		{Ref: "team/next"}:          at("team/next", two),
		{Ref: "1.2.0"}:              at("1.2.0", one),
		{Ref: "v1.10.0"}:            at("v1.10.0", two),
		{Ref: "refs/pull/7/head"}:   at("refs/pull/7/head", one),
		{Ref: "refs/tags/both"}:     at("both", two),
		{Ref: strings.ToUpper(one)}: at("", one),
		{Semver: ">=1"}:             at("v1.10.0", two),
		{Semver: "~1.2"}:            at("1.2.0", one),
		{Semver: ">=2.0.0-0"}:       at("v2.0.0-rc.1", three),
		{Semver: "3.x"}:             missing(`has no tag that matches "3.x"`),
		{Ref: "mian"}:               missing(server.URL + ` has no branch or tag "mian"`),
		{Ref: "refs/tags/gone"}:     missing(`has no ref "refs/tags/gone"`),
		{Ref: one[:8]}:              missing("all its 40 digits"),
		{Ref: "both"}:               HaveField("Failure", failWith(`give "refs/heads/both" or "refs/tags/both"`)),
		{Semver: "newest"}:          HaveField("Failure.IsInvalid", true),
	}
	request := worker.LocateRequest{Repository: accessToGit(server)}
	for wanted := range cases {
		request.Charts = append(request.Charts, wanted)
	}
	result := must(Locate(t.Context(), request))
	for i, wanted := range request.Charts {
		g.Expect(result.Charts[i]).To(cases[wanted], "%+v", wanted)
	}
	g.Expect(server.Requests()).To(HaveLen(1))
}

// expectEachKindOfRef checks out what differs in the protocol: tips, tags, and a commit that is neither.
func expectEachKindOfRef(t *testing.T, server *gitserver.Server) {
	g := NewWithT(t)
	repository := accessToGit(server)
	g.Expect(second(locateRef(t, repository, ""))).To(And(failWith("is empty"), HaveField("IsMissing", true)))
	one := commitText(server, "one")
	g.Expect(server.AnnotatedTag("v1", commitText(server, "two"))).To(Succeed())
	three := commitText(server, "three")
	g.Expect(checkOutRef(t, repository, "")).To(And(beCommitOf("three"), HaveField("Digest", three)))
	g.Expect(checkOutRef(t, repository, "v1")).To(beCommitOf("two"))
	g.Expect(checkOutRef(t, repository, one)).To(And(beCommitOf("one"), HaveField("Digest", one)))
	unknown := strings.Repeat("a", 40)
	g.Expect(second(checkOutRef(t, repository, unknown))).To(And(failWith("has no commit "+unknown), HaveField("IsMissing", true)))

	located := must(locateRef(t, repository, "main"))
	rewritten := must(server.ForcePush("main", "anew", gitserver.Files{"a.yaml": "anew"}))
	g.Expect(Checkout(t.Context(), worker.CheckoutRequest{Repository: repository, Location: located})).To(And(beCommitOf("anew"), HaveField("Digest", rewritten)))
	g.Expect(second(checkOutRef(t, repository, three))).To(failWith("has no commit " + three))
	g.Expect(server.DeleteRef("refs/heads/main")).To(Succeed())
	g.Expect(second(locateRef(t, repository, ""))).To(failWith("has no default branch"))
}

func second[T any](_ T, err error) error { return err }

func TestGitChecksOutEachKindOfRef(t *testing.T) {
	t.Parallel()
	expectEachKindOfRef(t, gitserver.Repository(t, gitserver.Options{}))
}

func TestGitKeepsWhatItCannotReadAsEntries(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	server := gitserver.Repository(t, gitserver.Options{})
	long := strings.Repeat("key: value\n", 500)
	must(server.Commit("main", "\n\nAdd \x1b[31m\u202ethings\r\n\r\nWhy.", gitserver.Files{
		"base/a b.yaml": long + "a", "base/é.yaml": long + "b", "base/c.yaml": long + "bc", "empty": "", "link": gitserver.Link("base"), "out": gitserver.Link("../x"),
		"vendor": gitserver.Submodule, "lfs.bin": "version https://git-lfs.github.com/spec/v1\noid sha256:1\n", "large": strings.Repeat("\x00", tree.MaxFileBytes+1),
	}))
	// A server that can filter does not send the large file at all.
	for _, canFilter := range []string{"false", "true"} {
		must(server.Git("config", "uploadpack.allowFilter", canFilter))
		commit := must(checkOutRef(t, accessToGit(server), "main"))
		g.Expect(commit.Subject).To(Equal("Add  [31m things"))
		for name, want := range map[string]string{"link/a b.yaml": long + "a", "base/é.yaml": long + "b", "base/c.yaml": long + "bc", "empty": ""} {
			g.Expect(readFromCommit(commit, name)).To(Equal(want))
		}
		for name, want := range map[string]string{"out": "outside the repository", "vendor/x": "vendor is a Git submodule", "lfs.bin": "Git LFS", "large": "large is over the limit"} {
			g.Expect(second(readFromCommit(commit, name))).To(failWith(want))
		}
	}
	g.Expect([]rune(oneLine(strings.Repeat("é", 500)))).To(And(HaveLen(maxLine), ContainElement('…')))
}

func TestGitAsksAsAzureDevOpsRequires(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	server := gitWithCommit(t, gitserver.Options{})
	asked := make(chan string, 1)
	server.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if r.Method == http.MethodPost {
			body := string(must(io.ReadAll(r.Body)))
			r.Body = io.NopCloser(strings.NewReader(body))
			asked <- body
		}
		return false
	})
	g.Expect(checkOutRef(t, accessToGit(server), "")).To(beCommitOf("one"))
	g.Expect(<-asked).To(And(ContainSubstring(" multi_ack_detailed"), ContainSubstring("deepen 1\n"), Not(ContainSubstring("thin-pack")), Not(ContainSubstring("have"))))
}

func TestGitCredentials(t *testing.T) {
	t.Parallel()
	for name, options := range map[string]gitserver.Options{
		"password":    {ClientCertificate: true, Username: "ann", Password: password},
		"bearerToken": {TLS: true, BearerToken: password},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			server := gitWithCommit(t, options)
			repository := accessToGit(server)
			repository.Credential.BearerToken += "\n"
			g.Expect(checkOutRef(t, repository, "")).To(beCommitOf("one"))

			// A server can put what it was sent into a URL.
			server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
				redirect("ftp://"+r.Host+"/"+password)(w, r)
				return true
			})
			g.Expect(second(locateRef(t, repository, ""))).To(And(failWith("***"), Not(failWith("sesame"))))
			server.Intercept(nil)

			repository.Credential.Username = ""
			repository.Credential.Password = ""
			repository.Credential.BearerToken = ""
			g.Expect(second(locateRef(t, repository, ""))).To(MatchError(server.URL + " answered 401 Unauthorized: check secretRef"))
			repository.Credential.CA = nil
			g.Expect(second(locateRef(t, repository, ""))).To(failWith("ca.crt"))
		})
	}
}

func TestGitRedirects(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	home := gitWithCommit(t, gitserver.Options{Username: "ann", Password: password})
	other := gitserver.Repository(t, gitserver.Options{})
	commitText(other, "other")
	home.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		for prefix, to := range map[string]string{"/renamed": home.URL, "/moved": other.URL} {
			if rest, isMatch := strings.CutPrefix(r.RequestURI, prefix); isMatch {
				redirect(to+rest)(w, r)
				return true
			}
		}
		return false
	})
	origin, _, _ := strings.Cut(home.URL, "/team")
	repository := accessToGit(home)
	repository.URL = origin + "/renamed/"
	g.Expect(checkOutRef(t, repository, "")).To(beCommitOf("one"))

	repository.URL = origin + "/moved"
	repository.Allowed = worker.ParseAllowList(origin)
	g.Expect(second(locateRef(t, repository, ""))).To(And(failWith(other.URL), HaveField("IsForbidden", true)))
	g.Expect(other.Requests()).To(BeEmpty())

	repository.Allowed = worker.ParseAllowList(origin + " " + other.URL)
	g.Expect(checkOutRef(t, repository, "")).To(beCommitOf("other"))
	g.Expect(other.Requests()).To(HaveEach(HaveField("Header", Not(HaveKey("Authorization")))))
}

func TestGitRefusesBeforeAnyRequest(t *testing.T) {
	t.Parallel()
	server := gitserver.Repository(t, gitserver.Options{})
	for want, change := range map[string]func(*worker.Repository){
		"needs insecure":          func(r *worker.Repository) { r.Insecure = false },
		"belongs in secretRef":    func(r *worker.Repository) { r.URL = strings.Replace(r.URL, "//", "//ann:sesame@", 1) },
		"password needs username": func(r *worker.Repository) { r.Credential.Password = password },
		"identity is for SSH":     func(r *worker.Repository) { r.Credential.Identity = []byte("sesame") },
		"is malformed":            func(r *worker.Repository) { r.URL = "file://" + server.Folder },
		"is under no entry": func(r *worker.Repository) {
			r.Allowed = worker.ParseAllowList(r.URL)
			r.URL += "/../other.git"
		},
	} {
		repository := accessToGit(server)
		change(&repository)
		NewWithT(t).Expect(second(locateRef(t, repository, ""))).To(And(failWith(want), Not(failWith("sesame"))))
	}
	NewWithT(t).Expect(server.Requests()).To(BeEmpty())
}

func TestGitServerAtFault(t *testing.T) {
	t.Parallel()
	server := gitWithCommit(t, gitserver.Options{})
	const refs, result = "application/x-git-upload-pack-advertisement", "application/x-git-upload-pack-result"
	for _, c := range []struct {
		method, media, body string
		status              int
		want                OmegaMatcher
	}{
		{"GET", "", "secret", 502, failWith("502 Bad Gateway")},
		{"GET", "", "secret", 404, failWith("check the URL")},
		{"GET", "", "secret", 429, HaveField("RetryAfter", 30*time.Second)},
		{"GET", "text/html", "secret", 203, failWith("does not answer as a Git server")},
		{"GET", refs, "000asecret", 200, failWith("cut short or malformed")},
		{"GET", refs, "000eERR secret", 200, failWith("is no repository, or may not be read")},
		{"GET", refs, "005e" + strings.Repeat("a", 64) + " HEAD\x00object-format=sha2560000", 200, failWith("SHA-256")},
		{"POST", result, "00000008NAK\n000b\x03secret", 200, And(failWith("cut short or malformed"), HaveField("IsInvalid", false))},
		{"POST", result, "00000008NAK\n0009\x01PACK", 200, And(failWith("damaged or cut short"), HaveField("IsInvalid", false))},
	} {
		server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
			if r.Method == c.method {
				w.Header().Set("Content-Type", c.media)
				w.WriteHeader(c.status)
				text(c.body)(w, r)
			}
			return r.Method == c.method
		})
		NewWithT(t).Expect(second(checkOutRef(t, accessToGit(server), ""))).To(And(c.want, Not(MatchError(MatchRegexp(`secret\b`)))), c.body)
	}
}

func TestGitStopsADownloadThatNeverEnds(t *testing.T) {
	t.Parallel()
	server := gitWithCommit(t, gitserver.Options{})
	server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if r.Method != http.MethodPost {
			return false
		}
		w.Header().Set("Content-Type", "application/x-git-upload-pack-result")
		progress := append([]byte("fff0\x02"), make([]byte, 0xfff0-5)...)
		for _, err := io.WriteString(w, "00000008NAK\n"); err == nil; {
			_, err = w.Write(progress)
		}
		return true
	})
	NewWithT(t).Expect(second(checkOutRef(t, accessToGit(server), ""))).To(And(failWith("over the limit of 128 MiB"), HaveField("IsInvalid", true)))
}
