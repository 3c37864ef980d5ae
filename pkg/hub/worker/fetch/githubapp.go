package fetch

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/bradleyfalzon/ghinstallation/v2"
	"github.com/google/go-github/v88/github"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

const maxTokenAnswerBytes = 1 << 20

func isGitHubApp(app worker.GitHubApp) bool {
	return app.ID != "" || app.InstallationID != "" || len(app.PrivateKey) > 0
}

// gitHubAPI returns the API that issues tokens for a repository.
func gitHubAPI(app worker.GitHubApp, repository *url.URL) (*url.URL, error) {
	base := strings.TrimSpace(app.BaseURL)
	if base == "" {
		// A token of github.com must go to no other host.
		if worker.Origin(repository) != "https://github.com:443" {
			return nil, invalidf("secretRef: a GitHub App needs githubAppBaseURL for a repository that is not on https://github.com")
		}
		base = "https://api.github.com"
	}
	address, err := url.Parse(base)
	if err != nil || address.Host == "" || address.User != nil || strings.ContainsAny(base, "?#") {
		return nil, invalidf("secretRef: githubAppBaseURL is not a URL such as https://github.example.com/api/v3")
	}
	return address, nil
}

// issueGitHubToken returns a token of the installation that can only read.
func (s *session) issueGitHubToken(ctx context.Context) (string, error) {
	app := s.repository.Credential.GitHubApp
	id, idErr := strconv.ParseInt(strings.TrimSpace(app.ID), 10, 64)
	installationID, installationErr := strconv.ParseInt(strings.TrimSpace(app.InstallationID), 10, 64)
	if idErr != nil || installationErr != nil {
		return "", invalidf("secretRef: githubAppID and githubAppInstallationID must both be numbers")
	}
	api, err := gitHubAPI(app, s.home)
	if err != nil {
		return "", err
	}
	installation, err := ghinstallation.New(tokenTransport{guard{session: s, hasOwnLogin: true}}, id, installationID, bytes.TrimPrefix(app.PrivateKey, byteOrderMark))
	if err != nil {
		return "", invalidf("secretRef: githubAppPrivateKey is not an RSA key in PEM")
	}
	installation.BaseURL = api.String()
	installation.InstallationTokenOptions = &github.InstallationTokenOptions{Permissions: &github.InstallationPermissions{Contents: new("read")}}
	token, err := installation.Token(ctx)
	if err != nil {
		return "", requestError(api, err)
	}
	return token, nil
}

// tokenTransport lets the library see only an answer that has a token: it reads any amount, and panics on null.
type tokenTransport struct{ next http.RoundTripper }

// RoundTrip implements http.RoundTripper.
func (t tokenTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK, http.StatusCreated:
	case http.StatusNotFound, http.StatusUnprocessableEntity:
		return nil, failf("%v: check githubAppInstallationID, and that the app may read contents", statusError(request.URL, response.StatusCode))
	default:
		return nil, statusError(request.URL, response.StatusCode)
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxTokenAnswerBytes))
	if err != nil {
		return nil, err
	}
	var answer struct{ Token string }
	if json.Unmarshal(body, &answer) != nil || answer.Token == "" {
		return nil, failf("%s answered without a token: check githubAppBaseURL", display(request.URL))
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}
