package hub_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/probe"
	"github.com/nave-fleet/nave/test/build"
)

// checkedService answers queries and webhooks.
type checkedService struct {
	url string

	mu sync.Mutex
	// answers are by the cluster's short name, and "" has the default. Each is a value or a status code.
	answers map[string]string
	// asked has the queries and the webhooks' clusters, each with the request's credentials.
	asked []string
}

func (s *scenario) startService(answer string) *checkedService {
	service := &checkedService{answers: map[string]string{"": answer}}
	server := httptest.NewServer(service)
	s.T.Cleanup(server.Close)
	service.url = server.URL
	return service
}

func (c *checkedService) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if query := r.PostFormValue("query"); query != "" {
		c.asked = append(c.asked, query+r.Header.Get("Authorization"))
		_, _ = fmt.Fprintf(w, `{"status": "success", "data": {"resultType": "vector", "result": [{"metric": {"pod": "web-1"}, "value": [1, %q]}]}}`, c.answers[""])
		return
	}
	var subject probe.Subject
	_ = json.NewDecoder(r.Body).Decode(&subject)
	c.asked = append(c.asked, shortName(subject.Cluster)+r.Header.Get("Authorization"))
	answer, isOwn := c.answers[shortName(subject.Cluster)]
	if !isOwn {
		answer = c.answers[""]
	}
	var status int
	_, _ = fmt.Sscan(answer, &status)
	w.WriteHeader(status)
}

func (c *checkedService) answer(cluster, answer string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.answers[cluster] = answer
}

func (c *checkedService) requests() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.asked)
}

func (s *scenario) setIntegration(kind v1alpha1.IntegrationType, service *checkedService, fields string) {
	s.T.Helper()
	const manifest = "{apiVersion: nave.dev/v1alpha1, kind: Integration, metadata: {name: $ID-gate}, spec: {type: %s, url: %q, insecure: true, %s}}"
	s.Apply(build.Manifest(fmt.Sprintf(manifest, kind, service.url, fields)))
}

// checkedBy returns a rollout whose first stage has the clusters with env=dev, and a check.
func checkedBy(check string) string {
	return "rollout: {onFailure: Rollback, maxUnavailable: 2, stages: [{name: dev, clusters: {labelSelector: {matchLabels: {env: dev}}}, checks: [{name: gate, interval: 1s, " +
		check + "}]}]}"
}

func haveCheck(matchers ...OmegaMatcher) OmegaMatcher {
	return HaveField("Stages", ContainElement(HaveField("Checks", ConsistOf(And(matchers...)))))
}

func (s *scenario) resultSecrets() []corev1.Secret {
	return slices.DeleteFunc(s.revisionSecrets(), func(secret corev1.Secret) bool { return !strings.HasSuffix(secret.Name, "-checks") })
}

func TestQueryPassesOneRevisionAndRollsBackTheNext(t *testing.T) {
	s := newScenario(t)
	s.addClusters("dev env=dev", "prod env=prod")
	service := s.startService("0.001")
	s.setIntegration(v1alpha1.IntegrationPrometheus, service, "")
	rollout := checkedBy(`successes: 2, prometheus: {integration: $ID-gate, query: 'errors{cluster="$(cluster.name)"}', max: "0.01"}`)
	query := s.Expand(`errors{cluster="$ID-dev"}`)
	s.place(colored("red"), everywhere, rollout)
	s.reportUntilReady(haveCheck(HaveField("State", v1alpha1.CheckPassed), HaveField("Value", "0.001")))
	s.waitIntegration("gate", "True CallSucceeded")

	t.Log("A stage that has passed costs no request and no storage.")
	s.Eventually(s.resultSecrets).Should(BeEmpty())
	s.Expect(service.requests()).To(Equal([]string{query, query}))

	service.answer("", "0.2")
	s.place(colored("green"), everywhere, rollout)
	s.release("dev", "green")
	s.WaitPlacement(ownPlacement, haveCheck(HaveField("State", v1alpha1.CheckFailed), HaveField("Query", query),
		HaveField("Message", `value 0.2 for {pod="web-1"} is above max 0.01`)))
	s.release("dev", "red")
	s.Expect(s.field("prod", "ConfigMap settings", "data", "color")()).To(Equal("red"))
	s.Eventually(s.resultSecrets).Should(BeEmpty())
	s.Expect(service.requests()).To(HaveLen(4))
}

func TestCheckFollowsItsIntegrationAndSecret(t *testing.T) {
	s := newScenario(t)
	s.addClusters("dev env=dev")
	s.place(colored("red"), everywhere, checkedBy("webhook: {integration: $ID-gate}"))
	s.release("dev", "red")
	s.waitCondition(v1alpha1.ConditionReady, "Integration $ID-gate does not exist")
	refusing, moved := s.startService("401"), s.startService("202")
	s.setIntegration(v1alpha1.IntegrationPrometheus, refusing, "")
	s.waitCondition(v1alpha1.ConditionReady, "Integration $ID-gate has the type Prometheus, and the check needs Webhook")

	s.setIntegrationSecret("gate", "bearerToken: old")
	s.setIntegration(v1alpha1.IntegrationWebhook, refusing, "secretRef: {name: $ID-gate}")
	s.waitCondition(v1alpha1.ConditionReady, "401 Unauthorized; check its Secret")
	s.waitIntegration("gate", "False CallFailed")
	s.setIntegrationSecret("gate", "bearerToken: new")
	s.Eventually(refusing.requests).Should(ContainElements("devBearer old", "devBearer new"))
	s.setIntegration(v1alpha1.IntegrationWebhook, moved, "")
	s.Eventually(moved.requests).Should(ContainElement("dev"))
	s.waitIntegration("gate", "True CallSucceeded")
	moved.answer("", "409")
	s.WaitPlacement(ownPlacement, haveCheck(HaveField("State", v1alpha1.CheckFailed), HaveField("Message", "the service answered 409 Conflict")))

	t.Log("Another's write to the stored results blocks none, and they go with the placement.")
	s.Patch(&s.resultSecrets()[0], `{"data": null}`)
	moved.answer("", "422")
	s.order(build.Order(v1alpha1.ActionRetry), "Done")
	s.WaitPlacement(ownPlacement, haveCheck(HaveField("State", v1alpha1.CheckFailed), HaveField("Value", "422")))
	s.Expect(s.resultSecrets()).To(ConsistOf(HaveField("Data", HaveLen(1))))
	s.deletePlacement(v1alpha1.DeletionDelete)
	s.finishRemoval("dev")
	s.WaitGone(ownPlacement)
	s.Expect(s.revisionSecrets()).To(BeEmpty())
}

func TestTenantsCheckWaitsUntilItIsListed(t *testing.T) {
	s := newScenario(t)
	s.addClusters("dev env=dev")
	service := s.startService("200")
	s.setIntegration(v1alpha1.IntegrationWebhook, service, "tenants: [other]")
	s.place("resources: [{apiVersion: v1, kind: Namespace, name: $ID, contents: false}]", everywhere)
	tenant := build.TenantPlacement("$ID", "site", oneObject, everywhere, checkedBy("webhook: {integration: $ID-gate}"))
	s.Apply(tenant)
	s.Eventually(func() (*v1alpha1.PlacementStatus, error) {
		for _, work := range s.Works() {
			if work.Namespace == s.ID+"-dev" {
				build.EditWork(&work).Healthy()
				_ = s.Client.Status().Update(s.Ctx, &work) // The next poll tries again.
			}
		}
		return s.ReadStatus(tenant)()
	}).Should(haveCheck(HaveField("Message", s.Expand("Integration $ID-gate does not exist, or does not list $ID in spec.tenants"))))
	s.Expect(service.requests()).To(BeEmpty())
	s.setIntegration(v1alpha1.IntegrationWebhook, service, "tenants: [$ID]")
	s.WaitPlacement(tenant, haveCheck(HaveField("State", v1alpha1.CheckPassed)))
}

// This is not parallel, so that it can restart the shared hub's agent.
func TestCheckResultsOutlastARestartAndATimeoutIsRetried(t *testing.T) {
	h, err := sharedHub()
	if err != nil {
		t.Fatal(err)
	}
	s := h.newScenario(t)
	s.addClusters("a env=dev", "b env=dev")
	service := s.startService("200")
	service.answer("b", "202")
	s.setIntegration(v1alpha1.IntegrationWebhook, service, "")
	s.place(colored("red"), everywhere, checkedBy("timeout: 2s, webhook: {integration: $ID-gate}"))
	s.release("a", "red")
	s.WaitPlacement(ownPlacement, haveCheck(HaveField("Passed", int32(1))))
	s.Expect(s.resultSecrets()).To(ConsistOf(HaveField("Labels", HaveKey(v1alpha1.LabelInternal))))

	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	s.release("b", "red")
	s.WaitPlacement(ownPlacement, haveCheck(HaveField("State", v1alpha1.CheckTimedOut), HaveField("Passed", int32(1)), HaveField("Cluster", s.ID+"-b")))
	s.waitCondition(v1alpha1.ConditionStalled, "check gate timed out: undecided after 2s")
	asked := service.requests()
	s.Consistently(service.requests, 1200*time.Millisecond).Should(Equal(asked))

	service.answer("b", "200")
	s.order(build.Order(v1alpha1.ActionRetry), "Done")
	s.waitCondition(v1alpha1.ConditionReady, "True")
	s.Expect(service.requests()).To(Equal(append(asked, "b")))
	s.Expect(asked[1:]).To(HaveEach("b"))
}
