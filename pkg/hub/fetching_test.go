package hub_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/chartserver"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/gitserver"
	"github.com/nave-fleet/nave/test/harness"
)

func TestChartFollowsItsRepositoryAcrossRestarts(t *testing.T) {
	s := newIsolatedScenario(t)
	s.addClusters("a")
	s.PatchStatus(s.cluster("a"), `{"status": {"version": {"kubernetes": "v1.34.0"}}}`)
	repository := chartserver.Repository(t, chartserver.Options{ClientCertificate: true, Username: "ann", Password: "sesame"})
	publish := func(version string) {
		s.Expect(repository.PublishFS(chartserver.Files(map[string]string{
			"Chart.yaml":       "{apiVersion: v2, name: shop, version: 0.0.0}",
			"templates/a.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: shop}\ndata:\n  version: {{ .Chart.Version }}\n",
		}), version)).To(Succeed())
	}
	delivered := s.field("a", "ConfigMap shop", "data", "version")
	publish("1.0.0")
	s.place(everywhere, fmt.Sprintf("sources: [{name: app, chart: {repository: %q, name: shop, version: 1.x}, secretRef: {name: login}, interval: 5s}]", repository.URL))
	s.waitCondition(v1alpha1.ConditionStalled, "True SourceMissing: source app: secretRef")
	s.Create(&corev1.Secret{ObjectMeta: build.Named("nave-system", "login"), Data: repository.SecretData()})
	s.Eventually(delivered).Should(Equal("1.0.0"))
	s.reportUntilReady()
	first := s.WaitPlacement(ownPlacement, harness.HaveRevision(1)).Revision

	publish("1.1.0")
	s.Eventually(delivered).Should(Equal("1.1.0"))
	s.reportUntilReady()
	// After a rollback the newest revision's chart is not the one that was last fetched.
	s.order(build.Order(v1alpha1.ActionRollback).Revision(first), "Done")
	s.Eventually(delivered).Should(Equal("1.0.0"))
	s.reportUntilReady(harness.HaveRevision(3), HaveField("Sources", ConsistOf(HaveField("Version", "1.1.0"))))

	s.Expect(s.agent.Stop()).To(Succeed())
	requests := s.RecordRequests(fleet.HubAgent)
	polls := len(repository.Requests())
	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	// The first poll has been dealt with once there is a second.
	s.Eventually(func() int { return len(repository.Requests()) }).Should(BeNumerically(">", polls+1))
	s.Expect(requests().Writes().Except("leases")).To(BeEmpty())
	s.Expect(repository.Downloads()).To(Equal(2))

	before := s.generations()
	repository.Intercept(chartserver.Down)
	status := s.waitCondition(v1alpha1.ConditionStalled, "True FetchFailed: source app: "+repository.URL+"/index.yaml answered 502")
	s.Expect(status).To(And(harness.HaveRevision(3), HaveField("Sources", HaveLen(1))))
	s.Expect(s.generations()).To(Equal(before))
}

// gitScenario is a scenario whose placement follows a Git repository, and polls it only when asked to.
type gitScenario struct {
	*scenario
	repository *gitserver.Server
	refreshes  int
}

func (s *gitScenario) commit(subject, folder, value string) string {
	s.T.Helper()
	manifest := fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}, data: {value: %q}}", folder, value)
	commit, err := s.repository.Commit("main", subject, gitserver.Files{folder + "/a.yaml": manifest})
	s.Expect(err).To(Succeed())
	return commit
}

// refresh returns once the repository has had another request.
func (s *gitScenario) refresh() {
	s.T.Helper()
	before := len(s.repository.Requests())
	s.refreshes++
	s.Patch(ownPlacement, fmt.Sprintf(`{"metadata": {"annotations": {%q: "%d"}}}`, v1alpha1.AnnotationRefresh, s.refreshes))
	s.Eventually(func() int { return len(s.repository.Requests()) }).Should(BeNumerically(">", before))
}

func (s *gitScenario) expectQuietRestart() {
	s.T.Helper()
	s.Expect(s.agent.Stop()).To(Succeed())
	requests := s.RecordRequests(fleet.HubAgent)
	polls, downloads := len(s.repository.Requests()), s.repository.Downloads()
	s.Expect(s.agent.Restart(s.Ctx)).To(Succeed())
	s.Eventually(func() int { return len(s.repository.Requests()) }).Should(BeNumerically(">", polls))
	// The first poll has been dealt with once there is a second.
	s.refresh()
	s.Expect(requests().Writes().Except("leases", "events")).To(BeEmpty())
	s.Expect(s.repository.Downloads()).To(Equal(downloads))
}

func (s *gitScenario) sendPush(address, token string) (status int, err error) {
	event := `{"project": {"git_ssh_url": "git@127.0.0.1:Team/shop"}}`
	request, err := http.NewRequestWithContext(s.Ctx, http.MethodPost, "http://"+address, strings.NewReader(event))
	s.Expect(err).To(Succeed())
	request.Header.Set("X-Gitlab-Event", "Push Hook")
	request.Header.Set("X-Gitlab-Token", token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err
	}
	return response.StatusCode, response.Body.Close()
}

func TestGitIsFollowedAcrossReplicasAndRestarts(t *testing.T) {
	t.Parallel()
	leader, err := startHub(fleet.ForTest(t, fleet.ClusterOptions{HubCRDs: true, Audit: true}), "--leader-elect")
	NewWithT(t).Expect(err).To(Succeed())
	s := &gitScenario{scenario: leader.newScenario(t), repository: gitserver.Repository(t, gitserver.Options{})}
	other := s.of("other")
	s.addClusters("a")
	s.commit("Add db", "db", "1")
	s.commit("Add shop", "shop", "1")
	const sources = "sources: [{name: app, git: {url: %q, path: %s}, insecure: true, interval: 1h}]"
	s.place(everywhere, fmt.Sprintf(sources, s.repository.URL, "shop"))
	other.place(s.Expand(everywhere), fmt.Sprintf(sources, s.repository.URL, "db"))
	s.reportUntilReady(harness.HaveRevision(1))
	other.reportUntilReady(harness.HaveRevision(1))

	// The replica that takes the event is not the one that polls.
	address, err := leader.ReserveAddress()
	s.Expect(err).To(Succeed())
	standby, err := leader.StartAgent(t.Context(), fleet.HubAgent, "--leader-elect", "--receiver-bind-address="+address)
	s.Expect(err).To(Succeed())
	s.Eventually(s.sendPush).WithArguments(address, "sesame").Should(Equal(http.StatusUnauthorized))
	downloads := s.repository.Downloads()
	commit := s.commit("Raise shop", "shop", "2")
	s.Create(&corev1.Secret{ObjectMeta: build.Named("nave-system", "nave-receiver"), StringData: map[string]string{"token": "sesame"}})
	s.Eventually(s.sendPush).WithArguments(address, "sesame").Should(Equal(http.StatusAccepted))
	s.Eventually(s.field("a", "ConfigMap shop", "data", "value")).Should(Equal("2"))
	showsCommit := HaveField("Sources", ConsistOf(And(HaveField("Digest", commit), HaveField("Message", "Raise shop"), HaveField("Version", "main"))))
	s.reportUntilReady(harness.HaveRevision(2), showsCommit)
	other.reportUntilReady(harness.HaveRevision(1), showsCommit)
	s.Expect(s.repository.Downloads()).To(Equal(downloads + 1))
	s.Expect(standby.Stop()).To(Succeed())

	s.expectQuietRestart()

	before := s.generations()
	s.repository.Intercept(gitserver.Down)
	s.refresh()
	s.refresh()
	s.waitCondition(v1alpha1.ConditionStalled, "True FetchFailed: source app: ")
	other.waitCondition(v1alpha1.ConditionStalled, "True FetchFailed: source app: ")
	s.expectQuietRestart()

	_, err = s.repository.ForcePush("main", "Start again", gitserver.Files{"README.md": "Nothing yet."})
	s.Expect(err).To(Succeed())
	s.repository.Intercept(nil)
	s.refresh()
	s.Expect(s.waitCondition(v1alpha1.ConditionStalled, "shop does not exist")).To(And(harness.HaveRevision(2), showsCommit))
	s.Expect(s.generations()).To(Equal(before))
}
