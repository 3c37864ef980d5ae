package stored

import (
	"net/http"
	"net/http/httptest"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
	"github.com/nave-fleet/nave/test/services"
)

// giveAddress creates the Secret of an Integration.
func (s *scenario) giveAddress(integration, url string) {
	s.T.Helper()
	s.hub.Create(&corev1.Secret{ObjectMeta: build.Named(fleet.Namespace, integration), StringData: map[string]string{"url": url}})
}

func (s *scenario) startBoard(status int) {
	s.T.Helper()
	server := httptest.NewServer(services.Answer(status, ""))
	s.T.Cleanup(server.Close)
	s.giveAddress("board", server.URL)
}

func (s *scenario) waitIntegration(name, reason string) {
	s.T.Helper()
	s.Eventually(harness.Read(s.hub, &v1alpha1.Integration{ObjectMeta: build.Named("", name)})).
		Should(HaveField("Status.Conditions", ContainElement(HaveField("Reason", reason))))
}

// playChecks leaves a failed check, a notification that waits to be sent, and a copy. The Integrations end
// without an address, since no later run has their servers.
func (s *scenario) playChecks() {
	s.startBoard(http.StatusForbidden)
	s.create(s.hub, "checked.yaml")
	s.waitIntegration("alerts", v1alpha1.ReasonSecretInvalid)
	s.hub.Apply(build.ClusterPlacement("checked", "clusters: {names: [berlin]}",
		`manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: checked}, data: {version: "1"}}]`,
		`rollout: {stages: [{name: canary, clusters: {names: [berlin]}, checks: [{name: board, delay: 2s, webhook: {integration: board}}]}]}`))
	s.hub.Patch(build.PlacementNamed("checked"), `{"metadata": {"labels": {"told": "true"}}}`)
	s.waitReason("checked", 1, v1alpha1.ReasonHalted)
	s.hub.Delete(secret(fleet.Namespace, "board"))
	s.waitIntegration("board", v1alpha1.ReasonSecretInvalid)
	s.waitVersion(configMap("web", "copied"), "1")
}

func (s *scenario) expectChecksAndNotificationsToGoOn() {
	s.T.Log("A notification that waited is sent, and a check stays failed until it is retried.")
	alerts := services.Webhook("").Start(s.T)
	s.giveAddress("alerts", alerts.URL)
	s.Eventually(alerts.Taken).Should(ConsistOf(And(HaveField("Type", "dev.nave.Halted"), HaveField("Subject", "checked"))))
	s.startBoard(http.StatusOK)
	s.Expect(s.status("checked").Stages[0].Checks).To(ConsistOf(HaveField("State", v1alpha1.CheckFailed)))
	s.order("later-checked", "checked", build.Order(v1alpha1.ActionRetry))
	s.waitReason("checked", 1, v1alpha1.ReasonHealthy)
}

func (s *scenario) expectCopiesToBeKnown() {
	s.T.Log("A new namespace gets a copy, and the inventory's copies go with their placement.")
	s.member.Create(&corev1.Namespace{ObjectMeta: build.Named("", "later")})
	s.waitVersion(configMap("later", "copied"), "1")
	copied := harness.Get(s.member, configMap("web", "copied"))
	s.delete(s.hub, build.PlacementNamed("copied"))
	s.member.WaitGone(copied, configMap("later", "copied"))
}
