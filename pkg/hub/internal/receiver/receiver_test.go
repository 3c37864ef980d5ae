package receiver

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
)

func sign(token, body string) string {
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte(body))
	return hex.EncodeToString(mac.Sum(nil))
}

func TestOnlySignedPushesAreRecorded(t *testing.T) {
	const (
		push       = `{"repository": {"clone_url": "https://example.com/Team/shop.git", "ssh_url": "git@example.com:Team/shop.git"}}`
		gitLabPush = `{"project": {"git_http_url": "https://example.com/team/shop.git"}, "repository": {"url": "git@example.com:team/shop.git"}}`
	)
	type headers = map[string]string
	gitHub := func(kind, token, body string) headers {
		return headers{"X-GitHub-Event": kind, "X-Hub-Signature-256": "sha256=" + sign(token, body)}
	}
	form := "payload=" + url.QueryEscape(push)
	large := strings.Repeat(" ", smallBodyBytes) + push
	tooLarge := strings.Repeat(" ", maxBodyBytes) + push
	for name, c := range map[string]struct {
		headers    headers
		body       string
		status     int
		isRecorded bool
	}{
		"GitHub":           {gitHub("push", "sesame", push), push, http.StatusAccepted, true},
		"GitHub's form":    {gitHub("push", "sesame", form), form, http.StatusAccepted, true},
		"Gitea":            {headers{"X-Gitea-Event": "push", "X-Gitea-Signature": sign("sesame", push)}, push, http.StatusAccepted, true},
		"GitLab":           {headers{"X-Gitlab-Event": "Tag Push Hook", gitLabToken: "sesame"}, gitLabPush, http.StatusAccepted, true},
		"a second token":   {gitHub("push", "next", push), push, http.StatusAccepted, true},
		"large":            {gitHub("push", "sesame", large), large, http.StatusAccepted, true},
		"a ping":           {gitHub("ping", "sesame", push), push, http.StatusAccepted, false},
		"too large":        {gitHub("push", "sesame", tooLarge), tooLarge, http.StatusRequestEntityTooLarge, false},
		"no repository":    {gitHub("push", "sesame", "{}"), "{}", http.StatusBadRequest, false},
		"not JSON":         {gitHub("push", "sesame", "<"), "<", http.StatusBadRequest, false},
		"unsigned":         {headers{"X-GitHub-Event": "push"}, push, http.StatusUnauthorized, false},
		"another body":     {gitHub("push", "sesame", "{}"), push, http.StatusUnauthorized, false},
		"an empty token":   {gitHub("push", "", push), push, http.StatusUnauthorized, false},
		"another key's":    {gitHub("push", "note", push), push, http.StatusUnauthorized, false},
		"part of GitLab's": {headers{"X-Gitlab-Event": "Push Hook", gitLabToken: "ses"}, gitLabPush, http.StatusUnauthorized, false},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			var recorded []string
			h := newHandler(func(repositories []string) { recorded = repositories }, logr.Discard())
			post := func() *httptest.ResponseRecorder {
				request, answer := httptest.NewRequest(http.MethodPost, "/", strings.NewReader(c.body)), httptest.NewRecorder()
				request.ContentLength = -1
				for key, value := range c.headers {
					request.Header.Set(key, value)
				}
				h.ServeHTTP(answer, request)
				return answer
			}
			g.Expect(post().Code).To(BeElementOf(http.StatusUnauthorized, http.StatusRequestEntityTooLarge), "without the Secret")

			h.setTokens(&corev1.Secret{Data: map[string][]byte{"token": []byte("sesame\r\n"), "token-new": []byte("next"), "token-empty": []byte("\n"), "note": []byte("note")}})
			answer := post()
			g.Expect(answer.Code).To(Equal(c.status))
			isExplained := answer.Body.Len() > 0
			g.Expect(isExplained).To(Equal(c.status == http.StatusBadRequest))
			if c.isRecorded {
				g.Expect(recorded).To(ConsistOf("example.com/team/shop"))
			} else {
				g.Expect(recorded).To(BeEmpty())
			}
		})
	}
}

func TestSpellingsOfARepositoryHaveOneName(t *testing.T) {
	g := NewWithT(t)
	for _, address := range []string{
		"https://example.com/team/shop", "http://Example.com:3000/Team/Shop.git/", "git@example.com:team/shop.git", "git@example.com:/team/shop",
		"ssh://git@ssh.example.com:443/team/shop.GIT",
	} {
		g.Expect(repositoryName(address)).To(Equal("example.com/team/shop"), address)
	}
	g.Expect(repositoryName("team/shop")).To(BeEmpty())
}

func TestTheOldestPushesAreForgotten(t *testing.T) {
	g := NewWithT(t)
	var data map[string][]byte
	for i := range maxRecorded + 1 {
		data = withPushes(data, []string{fmt.Sprint(i)}, time.Unix(int64(i), 0))
	}
	g.Expect(data).To(And(HaveLen(maxRecorded), HaveKey(keyOf("1")), Not(HaveKey(keyOf("0")))))
}
