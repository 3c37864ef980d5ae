package receiver

import (
	"bytes"
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// gitLabToken is the header in which GitLab sends the token itself.
const gitLabToken = "X-Gitlab-Token"

// signatureOf returns GitHub's or Gitea's HMAC of the body, in hexadecimal.
func signatureOf(header http.Header) string {
	return cmp.Or(strings.TrimPrefix(header.Get("X-Hub-Signature-256"), "sha256="), header.Get("X-Gitea-Signature"))
}

func claimsSignature(header http.Header) bool {
	return signatureOf(header) != "" || header.Get(gitLabToken) != ""
}

// isSigned compares in constant time. Tokens are hashed first, so that their length does not show either.
func isSigned(header http.Header, body []byte, tokens []string) bool {
	signature, err := hex.DecodeString(signatureOf(header))
	given := sha256.Sum256([]byte(header.Get(gitLabToken)))
	return slices.ContainsFunc(tokens, func(token string) bool {
		mac := hmac.New(sha256.New, []byte(token))
		mac.Write(body)
		wanted := sha256.Sum256([]byte(token))
		return err == nil && hmac.Equal(signature, mac.Sum(nil)) || hmac.Equal(given[:], wanted[:])
	})
}

// isPush is false for the likes of GitHub's ping, and comments.
func isPush(header http.Header) bool {
	kind := cmp.Or(header.Get("X-Gitea-Event"), header.Get("X-GitHub-Event"), header.Get("X-Gitlab-Event"))
	return slices.Contains([]string{"push", "Push Hook", "Tag Push Hook"}, kind)
}

// addresses are a repository's in an event. The last two are GitLab's.
type addresses struct {
	Clone     string `json:"clone_url"`
	SSH       string `json:"ssh_url"`
	GitLab    string `json:"git_http_url"`
	GitLabSSH string `json:"git_ssh_url"`
}

// repositoriesOf returns the names of an event's repository. There are two if it has another host for SSH.
func repositoriesOf(body []byte) ([]string, error) {
	if bytes.HasPrefix(body, []byte("payload=")) {
		// This is what GitHub sends unless it is told to send JSON.
		form, _ := url.ParseQuery(string(body)) // What is malformed is left out.
		body = []byte(form.Get("payload"))
	}
	var event struct {
		Repository addresses `json:"repository"`
		Project    addresses `json:"project"`
	}
	if json.Unmarshal(body, &event) != nil {
		return nil, errors.New("the body is not a push event in JSON")
	}
	var names []string
	for _, given := range []addresses{event.Repository, event.Project} {
		for _, address := range []string{given.Clone, given.SSH, given.GitLab, given.GitLabSSH} {
			if name := repositoryName(address); name != "" && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	if len(names) == 0 {
		return nil, errors.New("the event has no URL of a repository")
	}
	return names, nil
}

// repositoryName returns what all spellings of a repository's URL have in common, or "". If two repositories
// come to one name, the cost is a poll.
func repositoryName(address string) string {
	parsed, err := worker.ParseURL(address)
	if err != nil || parsed.Hostname() == "" {
		return ""
	}
	host := strings.ToLower(parsed.Hostname())
	// GitHub and GitLab have such hosts for SSH on port 443.
	for _, prefix := range []string{"ssh.", "altssh.", "www."} {
		host = strings.TrimPrefix(host, prefix)
	}
	return host + strings.TrimSuffix(path.Clean("/"+strings.ToLower(parsed.Path)), ".git")
}
