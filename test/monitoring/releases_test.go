//go:build monitoring

package monitoring

import (
	"fmt"
	"net/http"
	"net/http/httptest"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/gitserver"
)

func (s *scenario) integrate(name, spec string) {
	s.THelper()
	const manifest = "{apiVersion: nave.dev/v1alpha1, kind: Integration, metadata: {name: %s}, spec: {insecure: true, %s}}"
	s.hub.Create(build.As[v1alpha1.Integration](build.Manifest(fmt.Sprintf(manifest, name, spec))))
}

// breakNotifications makes one webhook that is down, and one that rejects what it is sent.
func (s *scenario) breakNotifications() {
	for name, code := range map[string]int{"down": http.StatusServiceUnavailable, "rejecting": http.StatusBadRequest} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }))
		s.T.Cleanup(server.Close)
		s.integrate(name, fmt.Sprintf("type: Webhook, url: %q, notify: {}", server.URL))
	}
	s.waitData(`count(nave_notifications_backlog) == 2`)
}

// breakChecks has one check fail on this Prometheus, and another get no answer.
func (s *scenario) breakChecks() {
	s.integrate("metrics", fmt.Sprintf("type: Prometheus, url: %q", s.url))
	s.place("checked", berlin, `rollout: {stages: [{name: all, clusters: {labelSelector: {}}, checks: [
  {name: errors, interval: 1s, prometheus: {integration: metrics, query: "vector(1)", max: "0"}}, {name: board, webhook: {integration: down}}]}]}`)
}

// followGit has one placement deliver a new commit, and another follow a branch that does not exist.
func (s *scenario) followGit() {
	repository, err := gitserver.Start(gitserver.Options{})
	s.Expect(err).NotTo(HaveOccurred())
	s.T.Cleanup(repository.Close)
	commit := func(value string) {
		file := "{apiVersion: v1, kind: ConfigMap, metadata: {name: committed, namespace: default}, data: {key: " + value + "}}"
		s.Expect(repository.Commit(gitserver.DefaultBranch, value, gitserver.Files{"app.yaml": file})).NotTo(BeEmpty())
	}
	commit("first")
	const sources = "sources: [{name: app, git: {url: %q, ref: %s}, insecure: true}]"
	s.place("fetched", berlin, fmt.Sprintf(sources, repository.URL, gitserver.DefaultBranch))
	s.place("unfetched", berlin, fmt.Sprintf(sources, repository.URL, "missing"))
	s.waitData(`nave_placement_state{placement="fetched", state="ready"} and on () sum(nave_commit_to_fleet_duration_seconds_count) == 0`)

	commit("second")
	s.patch(s.hub, build.PlacementNamed("fetched"), `{metadata: {annotations: {nave.dev/refresh: now}}}`)
	s.waitData(`sum(nave_commit_to_fleet_duration_seconds_count) == 1`)
	s.waitData(`nave_placement_sources_overdue{placement="fetched"} == 0`)
	s.waitData(`nave_placement_sources_overdue{placement="unfetched"} == 1 unless nave_placement_sources_polled_timestamp_seconds`)
}
