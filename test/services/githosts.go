package services

import (
	"encoding/json"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// The paths of the APIs, as on a company's own servers.
const (
	GitHubPath = "/api/v3"
	GitLabPath = "/api/v4"
)

// CommitStatus is one that a host has taken. Its State is in that host's words.
type CommitStatus struct {
	Project, SHA, Context, State, Description string
}

var (
	gitHubStatuses = regexp.MustCompile(`^` + GitHubPath + `/repos/([^/]+/[^/]+)/statuses/([0-9a-f]{40})$`)
	gitLabStatuses = regexp.MustCompile(`^` + GitLabPath + `/projects/([^/]+)/statuses/([0-9a-f]{40})$`)
)

// readStatus answers all but a request to set a status in one of the projects.
func readStatus(w http.ResponseWriter, r *http.Request, body []byte, statuses *regexp.Regexp, token string, projects []string) (status CommitStatus, isRead bool) {
	var project string
	match := statuses.FindStringSubmatch(r.URL.EscapedPath())
	if match != nil {
		project, _ = url.PathUnescape(match[1]) // The server has checked it.
	}
	var fields struct{ State, Context, Name, Description string }
	switch {
	case r.Header.Get("Authorization") != "Bearer "+token:
		Answer(http.StatusUnauthorized, `{"message":"401 Unauthorized"}`)(w, r)
	case r.Method == http.MethodGet && (r.URL.Path == GitHubPath+"/user" || r.URL.Path == GitLabPath+"/user"):
		Answer(http.StatusOK, `{"id":1}`)(w, r)
	case r.Method != http.MethodPost || !slices.Contains(projects, project):
		Answer(http.StatusNotFound, `{"message":"Not Found"}`)(w, r)
	case json.Unmarshal(body, &fields) != nil:
		Answer(http.StatusBadRequest, `{"message":"Problems parsing JSON"}`)(w, r)
	default:
		return CommitStatus{Project: project, SHA: match[2], Context: fields.Context + fields.Name, State: fields.State, Description: fields.Description}, true
	}
	return status, false
}

// GitHub is the API at GitHubPath, for a token that may write to some repositories, such as "team/shop".
func GitHub(token string, projects ...string) *Service[CommitStatus] {
	return &Service[CommitStatus]{take: func(w http.ResponseWriter, r *http.Request, body []byte, _ []CommitStatus) (CommitStatus, bool) {
		status, isRead := readStatus(w, r, body, gitHubStatuses, token, projects)
		if !isRead {
			return status, false
		}
		isTooLong := utf8.RuneCountInString(status.Description) > 140 || len(status.Context) > 255
		hasWideCharacter := strings.ContainsFunc(status.Description, func(r rune) bool { return utf8.RuneLen(r) == 4 })
		if isTooLong || hasWideCharacter || !slices.Contains([]string{"error", "failure", "pending", "success"}, status.State) {
			Answer(http.StatusUnprocessableEntity, `{"message":"Validation Failed"}`)(w, r)
			return status, false
		}
		Answer(http.StatusCreated, `{"id":1}`)(w, r)
		return status, true
	}}
}

// GitLab is the API at GitLabPath, for a token that may write to some projects.
func GitLab(token string, projects ...string) *Service[CommitStatus] {
	return &Service[CommitStatus]{take: func(w http.ResponseWriter, r *http.Request, body []byte, earlier []CommitStatus) (CommitStatus, bool) {
		status, isRead := readStatus(w, r, body, gitLabStatuses, token, projects)
		if !isRead {
			return status, false
		}
		var from string
		for _, other := range earlier {
			if other.Project == status.Project && other.SHA == status.SHA && other.Context == status.Context {
				from = other.State
			}
		}
		isTooLong := utf8.RuneCountInString(status.Description) > 255 || len(status.Context) > 255
		switch change := from + " " + status.State; {
		case isTooLong || !slices.Contains([]string{"pending", "running", "success", "failed", "canceled", "skipped"}, status.State):
			Answer(http.StatusBadRequest, `{"error":"a parameter is invalid"}`)(w, r)
		case slices.Contains([]string{"pending pending", "running pending", "running running", "running skipped"}, change):
			Answer(http.StatusBadRequest, `{"message":"Cannot transition status via :enqueue from :`+from+`"}`)(w, r)
		default:
			Answer(http.StatusCreated, `{"id":1}`)(w, r)
			return status, true
		}
		return status, false
	}}
}
