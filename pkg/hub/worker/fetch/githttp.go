package fetch

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// gitUserAgent begins as Git's does, by which some hosts tell its requests from a browser's.
const gitUserAgent = "git/2.0 (" + userAgent + ")"

// httpTransport is Git's smart HTTP.
type httpTransport struct {
	client *http.Client
	base   *url.URL
}

func (s *session) newHTTPTransport(ctx context.Context) (gitTransport, error) {
	given := s.repository.Credential
	// No token is asked for on behalf of a request that would be refused.
	if err := (guard{session: s}).check(s.home); err != nil {
		return nil, err
	}
	switch {
	case isGitHubApp(given.GitHubApp):
		token, err := s.issueGitHubToken(ctx)
		if err != nil {
			return nil, err
		}
		s.repository.Credential = worker.Credential{Username: "x-access-token", Password: token}
	case given.Username != "" || given.BearerToken != "":
	case len(given.Identity) > 0:
		return nil, invalidf("secretRef: identity is for SSH, and %s is not ssh://", display(s.home))
	case given.Password != "":
		return nil, invalidf("secretRef: password needs username, which can be any name for most tokens")
	}
	return &httpTransport{client: &http.Client{Transport: guard{session: s, userAgent: gitUserAgent}, CheckRedirect: checkRedirect}, base: s.home}, nil
}

func (t *httpTransport) listRefs(ctx context.Context) (io.ReadCloser, error) {
	address := t.base.JoinPath("info/refs")
	address.RawQuery = "service=" + uploadPack
	response, err := t.send(ctx, http.MethodGet, address, nil, "advertisement")
	if err != nil {
		return nil, err
	}
	// As for Git, a redirect of the first request moves the second, as when a repository was renamed.
	if last := response.Request.URL; strings.HasSuffix(last.Path, "/info/refs") {
		t.base = last.JoinPath("../..")
		t.base.RawQuery = ""
	}
	return response.Body, nil
}

func (t *httpTransport) requestPack(ctx context.Context, request []byte) (io.ReadCloser, error) {
	response, err := t.send(ctx, http.MethodPost, t.base.JoinPath(uploadPack), request, "result")
	if err != nil {
		return nil, err
	}
	return response.Body, nil
}

// send returns an answer of the kind that is expected. The caller closes its body.
func (t *httpTransport) send(ctx context.Context, method string, address *url.URL, body []byte, kind string) (*http.Response, error) {
	const mediaPrefix = "application/x-" + uploadPack + "-"
	request, err := http.NewRequestWithContext(ctx, method, address.String(), bytes.NewReader(body))
	if err != nil {
		return nil, failf("%s is malformed", display(t.base))
	}
	request.Header.Set("Cache-Control", "no-cache")
	if method == http.MethodPost {
		request.Header.Set("Content-Type", mediaPrefix+"request")
		request.Header.Set("Accept", mediaPrefix+kind)
	}
	response, err := t.client.Do(request)
	if err != nil {
		return nil, requestError(t.base, err)
	}
	if response.StatusCode == http.StatusOK && strings.HasPrefix(response.Header.Get("Content-Type"), mediaPrefix+kind) {
		return response, nil
	}
	response.Body.Close()
	// Azure DevOps answers a bad token with a page to sign in, and 203.
	if response.StatusCode < http.StatusMultipleChoices {
		return nil, failf("%s does not answer as a Git server does: check the URL and secretRef", display(t.base))
	}
	if last := response.Request.URL; worker.Origin(last) != worker.Origin(t.base) {
		return nil, failf("%s redirects to %s, which gets no credential and answered %d: give the repository's new URL", display(t.base), display(last), response.StatusCode)
	}
	failure := statusError(t.base, response.StatusCode)
	if response.StatusCode == http.StatusNotFound {
		failure.Message += ": check the URL and secretRef"
	}
	return nil, failure
}

func (*httpTransport) close() {}
