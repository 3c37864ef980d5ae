package hub_test

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/chartserver"
	"github.com/nave-fleet/nave/test/fleet"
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
