package notifier

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/internal/notification"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	sourceworker "github.com/nave-fleet/nave/pkg/hub/worker"
)

// GitHub asks for a second between writes, and for a minute after a rate limit that names no time.
const (
	gitHubPace           = time.Second
	gitHubRateLimitWait  = time.Minute
	maxGitHubDescription = 140

	gitLabPace           = 100 * time.Millisecond
	maxGitLabDescription = 255
)

var (
	// pathSegment is a part of a repository's path that means the same to every server.
	pathSegment = regexp.MustCompile(`^[\w.-]*\w[\w.-]*$`)
	commitSHA   = regexp.MustCompile(`^[0-9a-f]{40}([0-9a-f]{24})?$`)
)

// projectOf returns the path of a commit's repository, such as "team/shop", or "" unless that is on the API's host.
func projectOf(kind v1alpha1.IntegrationType, api *url.URL, commit revision.Commit) string {
	repository, err := sourceworker.ParseURL(commit.URL)
	if err != nil || !commitSHA.MatchString(commit.SHA) || !isOnHost(kind, api, repository) {
		return ""
	}
	project := strings.Trim(repository.EscapedPath(), "/")
	if root := strings.Trim(strings.TrimSuffix(strings.TrimRight(api.Path, "/"), "/api/v4"), "/"); kind == v1alpha1.IntegrationGitLab && root != "" && repository.Scheme != sourceworker.SchemeSSH {
		// This GitLab is served under a path, which its URLs for SSH do not have.
		var isUnderRoot bool
		if project, isUnderRoot = strings.CutPrefix(project, root+"/"); !isUnderRoot {
			return ""
		}
	}
	project = strings.TrimSuffix(project, ".git")
	segments := strings.Split(project, "/")
	hasDepth := len(segments) == 2 || (len(segments) > 2 && kind == v1alpha1.IntegrationGitLab)
	if !hasDepth || slices.ContainsFunc(segments, func(segment string) bool { return !pathSegment.MatchString(segment) }) {
		return ""
	}
	return project
}

func isOnHost(kind v1alpha1.IntegrationType, api, repository *url.URL) bool {
	hosts := []string{strings.ToLower(api.Hostname())}
	if kind == v1alpha1.IntegrationGitHub && strings.Trim(api.Path, "/") == "" {
		// api.github.com serves github.com, and api.NAME.ghe.com serves NAME.ghe.com.
		hosts = append(hosts, strings.TrimPrefix(hosts[0], "api."))
	}
	host := strings.ToLower(repository.Hostname())
	if repository.Scheme == sourceworker.SchemeSSH {
		// Both have such hosts for SSH on port 443.
		return slices.ContainsFunc(hosts, func(own string) bool { return host == own || host == "ssh."+own || host == "altssh."+own })
	}
	return slices.Contains(hosts, host) && unusualPort(api) == unusualPort(repository)
}

func unusualPort(address *url.URL) string {
	if port := address.Port(); port != "80" && port != "443" {
		return port
	}
	return ""
}

// description keeps to ASCII, since GitHub refuses characters of four bytes. Only a check's value could have another.
func description(status *notification.CommitStatus, limit int) string {
	return words.Clip(strings.Map(func(r rune) rune {
		if r > '~' {
			return '?'
		}
		return r
	}, status.Description), limit)
}

func jsonOf(fields map[string]string) []byte {
	body, _ := json.Marshal(fields) // Strings can always be encoded.
	return body
}

// gitHub sets statuses through GitHub's REST API.
type gitHub struct{ oneAtATime }

func (gitHub) send(ctx context.Context, client *integration.Client, items []*item, _ int) result {
	status := items[0].Status
	project := projectOf(v1alpha1.IntegrationGitHub, client.URL("", nil), status.Commit)
	if project == "" {
		return result{verdict: notApplicable}
	}
	state := status.State
	if state == notification.CommitSkipped {
		// GitHub has no such state, and the commit has neither passed nor failed.
		state = notification.CommitPending
	}
	response, err := client.Send(ctx, integration.Request{
		Path:   "repos/" + project + "/statuses/" + status.SHA,
		Header: http.Header{"Accept": {"application/vnd.github+json"}},
		Body:   jsonOf(map[string]string{"state": string(state), "context": status.Context, "description": description(status, maxGitHubDescription)}),
	})
	outcome := resultOf(client, response, err, gitHubPace)
	if err != nil {
		return outcome
	}
	if wait, isLimited := gitHubRateLimit(response, time.Now()); isLimited {
		outcome.pause = max(outcome.pause, wait)
		if !response.IsSuccess() {
			failure := client.StatusError(response.Status)
			failure.Cause = "the token has reached GitHub's rate limit"
			outcome.verdict = unavailable
			outcome.err = failure
		}
	}
	return withProject(client, response, outcome, project)
}

// gitHubRateLimit returns how long the token may make no call, apart from Retry-After. GitHub says that with 403 or 429.
func gitHubRateLimit(response *integration.Response, now time.Time) (wait time.Duration, isLimited bool) {
	if response.Header.Get("X-Ratelimit-Remaining") == "0" {
		if reset, err := strconv.ParseInt(response.Header.Get("X-Ratelimit-Reset"), 10, 64); err == nil {
			return time.Unix(reset, 0).Sub(now), true
		}
		return gitHubRateLimitWait, true
	}
	if response.Status != http.StatusForbidden && response.Status != http.StatusTooManyRequests {
		return 0, false
	}
	if response.Header.Get("Retry-After") != "" {
		return 0, true
	}
	return gitHubRateLimitWait, response.Status == http.StatusTooManyRequests || bytes.Contains(response.Body, []byte("rate limit"))
}

// withProject names the repository in a refusal that is about it. Both hosts answer 404 for one that a token may not see.
func withProject(client *integration.Client, response *integration.Response, outcome result, project string) result {
	switch {
	case outcome.verdict != refused:
	case response.Status == http.StatusUnauthorized:
		// No other status would fare better, and both hosts lock out a client that keeps trying.
		outcome.verdict = unavailable
	default:
		failure := client.StatusError(response.Status)
		failure.Cause = strings.TrimSuffix(failure.Cause, "; check its Secret") + "; check that the token may set statuses in " + project
		outcome.err = failure
	}
	return outcome
}

// gitLab sets statuses through GitLab's REST API.
type gitLab struct{ oneAtATime }

func (gitLab) send(ctx context.Context, client *integration.Client, items []*item, _ int) result {
	status := items[0].Status
	project := projectOf(v1alpha1.IntegrationGitLab, client.URL("", nil), status.Commit)
	if project == "" {
		return result{verdict: notApplicable}
	}
	// "running" is never used, since a job in that state cannot be skipped.
	state := string(status.State)
	if status.State == notification.CommitFailure {
		state = "failed"
	}
	response, err := client.Send(ctx, integration.Request{
		Path: "projects/" + url.PathEscape(project) + "/statuses/" + status.SHA,
		Body: jsonOf(map[string]string{"state": state, "name": status.Context, "description": description(status, maxGitLabDescription)}),
	})
	outcome := resultOf(client, response, err, gitLabPace)
	switch {
	case err != nil:
		return outcome
	case response.Status == http.StatusBadRequest && bytes.Contains(response.Body, []byte("Cannot transition status")):
		// The status has that state already, as after an answer that was lost.
		return result{pause: gitLabPace}
	case response.Status == http.StatusConflict:
		// Another update of the commit is under way.
		outcome.verdict = unavailable
	}
	return withProject(client, response, outcome, project)
}
