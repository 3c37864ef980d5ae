package hub_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	dto "github.com/prometheus/client_model/go"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/gitserver"
	"github.com/nave-fleet/nave/test/harness"
	"github.com/nave-fleet/nave/test/services"
)

const (
	// ownEvents keeps the other scenarios on a hub out of an Integration.
	ownEvents  = "notify: {placements: {matchLabels: {scenario: $ID}}}"
	ownLabel   = "labels: {scenario: $ID}"
	signingKey = "whsec_c2VzYW1lc2VzYW1l"
)

// integrate applies the Integration $ID-NAME, whose Secret has the same name, and waits until it takes note of placements.
func (s *scenario) integrate(name string, kind v1alpha1.IntegrationType, secret []string, spec ...string) {
	s.T.Helper()
	s.setIntegrationSecret(name, secret...)
	const manifest = "{apiVersion: nave.dev/v1alpha1, kind: Integration, metadata: {name: $ID-%s}, spec: {type: %s, insecure: true, secretRef: {name: $ID-%[1]s}, %[3]s}}"
	s.Apply(build.Manifest(manifest).Format(name, kind, strings.Join(spec, ", ")))
	s.Eventually(s.notificationState).WithArguments(name).ShouldNot(BeNil())
}

func (s *scenario) setIntegrationSecret(name string, data ...string) {
	s.T.Helper()
	s.Apply(build.Secret("$ID-"+name, data...).In("nave-system"))
}

func (s *scenario) notificationState(name string) *corev1.Secret {
	for _, secret := range s.Secrets(client.MatchingFields{"type": "nave.dev/notifications.v1"}) {
		if secret.OwnerReferences[0].Name == s.ID+"-"+name {
			return &secret
		}
	}
	return nil
}

func (s *scenario) waitIntegration(name, text string) {
	s.T.Helper()
	s.Eventually(func() string {
		stored := harness.Get(s.Cluster, &v1alpha1.Integration{ObjectMeta: build.Named("", s.ID+"-"+name)})
		return harness.ConditionText(meta.FindStatusCondition(stored.Status.Conditions, v1alpha1.ConditionReady))
	}).Should(ContainSubstring(s.Expand(text)))
}

func (s *scenario) placeLabelled(spec ...string) {
	s.T.Helper()
	s.Apply(build.ClusterPlacement("$ID", spec...).Metadata(ownLabel))
}

// told returns a function that lists a webhook's events, each as its type and its revision's number.
func told(webhook *services.Service[services.Event]) func() []string {
	return func() (events []string) {
		for _, event := range webhook.Taken() {
			revision, _ := event.Data["revision"].(map[string]any)
			number, _, _ := strings.Cut(fmt.Sprint(revision["name"]), "-")
			events = append(events, strings.TrimPrefix(event.Type, "dev.nave.")+" "+number)
		}
		return events
	}
}

func TestPeopleAreToldOfARelease(t *testing.T) {
	s := newScenario(t)
	webhook, slack, hanging := services.Webhook(signingKey).Start(t), services.Slack().Start(t), services.Webhook("").Start(t)
	hanging.Intercept(services.Hang)
	s.integrate("hanging", v1alpha1.IntegrationWebhook, []string{"url: " + hanging.URL}, ownEvents)
	s.integrate("hook", v1alpha1.IntegrationWebhook, []string{"url: " + webhook.URL, "signingKey: " + signingKey}, ownEvents)
	s.integrate("slack", v1alpha1.IntegrationSlack, []string{"url: " + slack.URL + "/services/revoked"},
		"notify: {placements: {matchLabels: {scenario: $ID}}, events: [Ordered, RolledBack]}")
	s.waitIntegration("hook", "Unknown NotCalled")

	s.addClusters("dev env=dev", "prod env=prod")
	rollout := fmt.Sprintf("rollout: {onFailure: Rollback, stages: [%s, %s]}", devStage, fmt.Sprintf(prodStage, true))
	s.placeLabelled(colored("red"), everywhere, rollout)
	s.release("dev", "red")
	first := s.waitCondition(v1alpha1.ConditionReady, "False AwaitingApproval").Revision
	s.order(build.Order(v1alpha1.ActionApprove).Revision(first).Stage("prod").By("ops@example.com").Reason("<!channel> *go*"), "Done")
	s.release("prod", "red")
	s.waitCondition(v1alpha1.ConditionReady, "True")
	s.placeLabelled(colored("blue"), everywhere, rollout)
	s.waitColor("dev", "blue")
	s.report("dev", "Deployment shop/web: crashing")
	s.release("dev", "red")
	s.Eventually(told(webhook)).Should(Equal([]string{
		"Started 1", "StagePassed 1", "AwaitingApproval 1", "Ordered 1", "StagePassed 1", "Finished 1", "Started 2", "RolledBack 3", "Finished 3",
	}))
	s.Expect(webhook.Taken()).To(HaveEach(HaveField("Subject", s.ID)))
	s.Expect(webhook.Taken()[2].Data).To(HaveKeyWithValue("commands", ConsistOf("kubectl nave promote "+s.ID+" --to prod --revision "+first)))
	s.waitIntegration("hook", "True CallSucceeded")
	s.Expect(hanging.Calls()).NotTo(BeZero())

	t.Log("What Slack has refused is sent once its Secret is right.")
	s.waitIntegration("slack", "False CallFailed: calling Integration $ID-slack: the webhook has been removed")
	s.Eventually(s.gauge).WithArguments("nave_notifications_backlog", s.ID+"-slack").Should(Equal(2.0))
	s.setIntegrationSecret("slack", "url: "+slack.URL+services.SlackPath)
	s.Eventually(slack.Taken).Should(HaveExactElements(
		HaveField("Text", ContainSubstring("By: ops@example.com\nReason: <!channel> *go*")),
		HaveField("Text", And(ContainSubstring("is being rolled back to "+first), ContainSubstring("Deployment shop/web: crashing")))))
	s.Expect(slack.Taken()).To(HaveEach(HaveField("Markup", BeEmpty())))
	s.Expect(s.agent.Log()).NotTo(Or(ContainSubstring("/services/"), ContainSubstring(signingKey)))

	s.Delete(build.Secret("$ID-slack").In("nave-system"))
	s.waitIntegration("slack", "False SecretInvalid: the Secret of Integration $ID-slack: nave-system/$ID-slack does not exist")
	s.Patch(build.Object("nave.dev/v1alpha1", "Integration", "$ID-hook"), `{"spec": {"notify": {"placements": {"matchExpressions": [{"key": "a", "operator": "Is"}]}}}}`)
	s.waitIntegration("hook", "False InvalidSpec: notify.placements: ")
	s.Delete(build.Object("nave.dev/v1alpha1", "Integration", "$ID-hanging"))
	s.Eventually(s.notificationState).WithArguments("hanging").Should(BeNil())
}

func TestRollbackNamesTheCheckThatFailed(t *testing.T) {
	s := newScenario(t)
	slack, prometheus := services.Slack().Start(t), services.Webhook("").Start(t)
	measure := func(value string) {
		const answer = `{"status": "success", "data": {"resultType": "vector", "result": [{"metric": {}, "value": [1, %q]}]}}`
		prometheus.Intercept(services.Answer(http.StatusOK, fmt.Sprintf(answer, value)))
	}
	s.Apply(build.Manifest("{apiVersion: nave.dev/v1alpha1, kind: Integration, metadata: {name: $ID-metrics}, spec: {type: Prometheus, insecure: true, url: %q}}").Format(prometheus.URL))
	s.integrate("slack", v1alpha1.IntegrationSlack, []string{"url: " + slack.URL + services.SlackPath}, "notify: {placements: {matchLabels: {scenario: $ID}}, events: [RolledBack]}")
	s.addClusters("dev env=dev")
	const rollout = `rollout: {onFailure: Rollback, stages: [{name: dev, clusters: {labelSelector: {matchLabels: {env: dev}}}, ` +
		`checks: [{name: errors, successes: 1, failures: 1, prometheus: {integration: $ID-metrics, query: errors, max: "0.01"}}]}]}`
	measure("0")
	s.placeLabelled(colored("red"), everywhere, rollout)
	s.reportUntilReady()
	measure("0.2")
	s.placeLabelled(colored("blue"), everywhere, rollout)
	s.release("dev", "blue")
	s.Eventually(slack.Taken).Should(ConsistOf(HaveField("Text", ContainSubstring(s.Expand("\nCheck errors: failed on $ID-dev, value 0.2 (max 0.01)\n")))))
	t.Log(slack.Taken()[0].Text)
	s.waitIntegration("metrics", "True CallSucceeded")
}

func TestSilentClustersAreOneMessage(t *testing.T) {
	s := newScenario(t)
	webhook := services.Webhook("").Start(t)
	s.addClusters("a", "b", "c", "other scenario=none")
	for _, cluster := range []string{"a", "b", "c", "other"} {
		s.publishNaveAgent(cluster)
	}
	s.placeLabelled(oneObject, everywhere)
	s.reportUntilReady()
	s.setUnreachable("c", true)
	s.WaitPlacement(ownPlacement, HaveField("Clusters.Unreachable", BeEquivalentTo(1)))
	s.integrate("hook", v1alpha1.IntegrationWebhook, []string{"url: " + webhook.URL}, ownEvents)
	// The record of the clusters is stored after that of the placements, if not with it.
	s.Eventually(func() bool { return hasClusterRecord(s.notificationState("hook")) }).Should(BeTrue())
	for _, cluster := range []string{"a", "b", "other"} {
		s.setUnreachable(cluster, true)
	}
	s.setUnreachable("c", false)
	s.Eventually(webhook.Taken).Should(ConsistOf(
		And(HaveField("Type", "dev.nave.ClusterUnreachable"), HaveField("Data", HaveKeyWithValue("clusters", ConsistOf(s.ID+"-a", s.ID+"-b")))),
		And(HaveField("Type", "dev.nave.ClusterReachable"), HaveField("Subject", s.ID+"-c"))))
}

func hasClusterRecord(state *corev1.Secret) bool {
	var decoded struct{ Clusters map[string]any }
	reader, err := gzip.NewReader(bytes.NewReader(state.Data["state.json.gz"]))
	return err == nil && json.NewDecoder(reader).Decode(&decoded) == nil && decoded.Clusters != nil
}

func TestTenantsCommitsGetStatuses(t *testing.T) {
	s := &gitScenario{scenario: newScenario(t), repository: gitserver.Repository(t, gitserver.Options{})}
	gitLab, unlisted := services.GitLab("sesame", "team/shop"), services.Webhook("").Start(t)
	s.repository.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		isAPI := strings.HasPrefix(r.URL.Path, services.GitLabPath)
		if isAPI {
			gitLab.ServeHTTP(w, r)
		}
		return isAPI
	})
	host := strings.TrimSuffix(s.repository.URL, "/team/shop.git")
	s.integrate("lab", v1alpha1.IntegrationGitLab, []string{"url: " + host + services.GitLabPath, "token: sesame"}, ownEvents, "tenants: [$ID]")
	s.integrate("unlisted", v1alpha1.IntegrationWebhook, []string{"url: " + unlisted.URL}, ownEvents)
	allow := func(address string) {
		s.Patch(build.Namespace("$ID"), fmt.Sprintf(`{"metadata": {"annotations": {%q: %q}}}`, v1alpha1.AnnotationAllowedSources, address))
	}
	allow(host + "/team")
	s.addClusters("a")
	s.publishNaveAgent("a")
	grant := s.of("grant-" + s.ID)
	grant.place(s.Expand(everywhere), s.Expand("resources: [{apiVersion: v1, kind: Namespace, name: $ID, contents: false}]"))
	grant.reportUntilReady()

	tenant := build.TenantPlacement("$ID", "$ID", everywhere, fmt.Sprintf("sources: [{name: app, git: {url: %q}, insecure: true, interval: 1h}]", s.repository.URL))
	isSet := func(commit, state string) OmegaMatcher {
		return ContainElement(And(HaveField("SHA", commit), HaveField("Context", s.Expand("nave/$ID/$ID")), HaveField("State", state)))
	}
	finish := func(revision int) {
		s.Eventually(func() (*v1alpha1.PlacementStatus, error) {
			for _, work := range s.Works(client.InNamespace(s.ID + "-a")) {
				harness.EditStatus(s.Cluster, &work, func(work *workv1.ManifestWork) { build.EditWork(work).Healthy() })
			}
			return s.ReadStatus(tenant)()
		}).Should(HaveField("Rollout.Stable", HavePrefix("%d-", revision)))
	}
	push := func(value string) string {
		commit := s.commit("Set "+value, "shop", value)
		s.Patch(tenant, fmt.Sprintf(`{"metadata": {"annotations": {%q: %q}}}`, v1alpha1.AnnotationRefresh, value))
		s.Eventually(gitLab.Taken).Should(isSet(commit, "pending"))
		return commit
	}
	first := s.commit("Add shop", "shop", "1")
	s.Apply(tenant.Metadata(ownLabel))
	s.Eventually(gitLab.Taken).Should(isSet(first, "pending"))
	second := push("2")
	finish(2)
	s.Eventually(gitLab.Taken).Should(And(isSet(second, "success"), isSet(first, "skipped")))

	t.Log("A repository that is no longer allowed gets no status, although a revision from it goes on.")
	third := push("3")
	allow(host + "/other")
	s.WaitPlacement(tenant, harness.HaveCondition(v1alpha1.ConditionStalled, "NotPermitted"))
	finish(3)
	allow(host + "/team")
	push("4")
	s.Expect(gitLab.Taken()).NotTo(isSet(third, "success"))
	s.Expect(unlisted.Calls()).To(BeZero())
}

func TestNotificationsOutlastTheAgent(t *testing.T) {
	t.Parallel()
	leader, err := startHub(fleet.ForTest(t, fleet.ClusterOptions{HubCRDs: true, Audit: true}), "--leader-elect")
	NewWithT(t).Expect(err).To(Succeed())
	s, webhook := leader.newScenario(t), services.Webhook("").Start(t)
	s.addClusters("a")
	release := func(color string, revision int) {
		s.place(colored(color), everywhere)
		s.reportUntilReady(harness.HaveRevision(revision))
	}
	release("red", 1)
	webhook.Intercept(services.Answer(http.StatusServiceUnavailable, ""))
	s.integrate("hook", v1alpha1.IntegrationWebhook, []string{"url: " + webhook.URL}, "notify: {}")
	s.Eventually(func() bool { return hasClusterRecord(s.notificationState("hook")) }).Should(BeTrue())
	beforeBlue := s.notificationState("hook")

	t.Log("The next leader sends what the last could not, and nothing from before the Integration.")
	release("blue", 2)
	s.waitIntegration("hook", "False CallFailed: calling Integration $ID-hook: it answered 503")
	standby, err := leader.StartAgent(t.Context(), fleet.HubAgent, "--leader-elect")
	s.Expect(err).To(Succeed())
	s.Expect(s.agent.Stop()).To(Succeed())
	webhook.Intercept(nil)
	s.Eventually(told(webhook)).Should(Equal([]string{"Started 2", "Finished 2"}))
	s.waitIntegration("hook", "True CallSucceeded")

	t.Log("A crash just after the placement's status was written leaves the earlier state. The events come with the same IDs.")
	s.Expect(standby.Stop()).To(Succeed())
	beforeBlue.ResourceVersion = ""
	s.Expect(s.Client.Update(s.Ctx, beforeBlue)).To(Succeed())
	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	s.Eventually(webhook.Taken).Should(HaveLen(4))
	sent := webhook.Taken()
	s.Expect(sent[2:]).To(HaveExactElements(HaveField("ID", sent[0].ID), HaveField("ID", sent[1].ID)))

	t.Log("A restart at rest writes and sends nothing.")
	s.Eventually(s.gauge).WithArguments("nave_notifications_sent_total", s.ID+"-hook").Should(Equal(2.0))
	s.Expect(s.agent.Stop()).To(Succeed())
	requests := s.RecordRequests(fleet.HubAgent)
	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	s.Eventually(func() (map[string]*dto.MetricFamily, error) { return s.agent.Metrics(s.Ctx) }).Should(HaveKey("nave_notifications_backlog"))
	s.Consistently(func() fleet.Requests { return requests().Writes().Except("leases", "events") }, "1500ms").Should(BeEmpty())
	s.Expect(s.agent.Stop()).To(Succeed())
	s.Expect(requests().Writes().Except("leases", "events")).To(BeEmpty())
	s.Expect(webhook.Taken()).To(HaveLen(4))

	t.Log("A hub without the definition delivers, and notifies once it has it.")
	definition := s.Find(build.Object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "integrations.nave.dev"))
	s.Delete(definition)
	s.WaitGone(definition)
	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	release("green", 3)
	definition.SetResourceVersion("")
	s.Create(definition)
	s.Delete(beforeBlue)
	s.Eventually(s.Client.List).WithArguments(s.Ctx, &v1alpha1.IntegrationList{}).Should(Succeed())
	s.integrate("hook", v1alpha1.IntegrationWebhook, []string{"url: " + webhook.URL}, "notify: {}")
	release("black", 4)
	s.Eventually(func() []string { return told(webhook)()[4:] }).Should(Equal([]string{"Started 4", "Finished 4"}))
}
