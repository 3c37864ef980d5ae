package tenancy

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/chartserver"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// The member has no kubelet, so a pod stays pending until a test ends it.
func TestChecksOnAMember(t *testing.T) {
	t.Run("a Job runs once across restarts", testJobAcrossRestarts)
	for name, test := range map[string]func(*testing.T){
		"a failed Job stays until it is retried or its placement goes": testFailedJob,
		"a tenant's Job that cannot start waits, and says why":         testJobThatCannotStart,
		"a chart's tests run in order, beside the release":             testChartTests,
		"the member calls with its own Secret":                         testCallsFromMember,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t)
		})
	}
}

func checkedBy(check string) string {
	return "rollout: {stages: [{name: all, clusters: {labelSelector: {}}, checks: [{name: gate, interval: 1s, " + check + "}]}]}"
}

func jobCheck(spec, podSpec string) string {
	return checkedBy("job: {backoffLimit: 0, " + spec + " template: {spec: {" + podSpec + " containers: [{name: app, image: 'smoke:$(cluster.name)'}]}}}")
}

// waitCheck waits until a placement's one check is in a state, with a message that matches a pattern.
func (s *scenario) waitCheck(placement build.Manifest, state v1alpha1.CheckState, pattern string) {
	s.T.Helper()
	check := And(HaveField("State", state), HaveField("Message", MatchRegexp(s.Expand(pattern))))
	s.fleetAdmin.WaitPlacement(placement, HaveField("Stages", ContainElement(HaveField("Checks", ConsistOf(check)))))
}

// checkWorks returns those of the scenario's checks.
func (s *scenario) checkWorks() []workv1.ManifestWork {
	return slices.DeleteFunc(s.fleetAdmin.Works(client.HasLabels{v1alpha1.LabelCheck}), func(work workv1.ManifestWork) bool {
		return !strings.Contains(work.Annotations[v1alpha1.AnnotationCheckRequest], s.ID)
	})
}

func (s *scenario) jobs() []batchv1.Job {
	var list batchv1.JobList
	s.Expect(s.onMember.Client.List(s.Ctx, &list, client.InNamespace(s.ID))).To(Succeed())
	return list.Items
}

func (s *scenario) pods() []corev1.Pod {
	var list corev1.PodList
	s.Expect(s.onMember.Client.List(s.Ctx, &list, client.InNamespace(s.ID))).To(Succeed())
	return list.Items
}

// waitPod waits for the one pod that has not ended, whose name must match a pattern.
func (s *scenario) waitPod(pattern string) *corev1.Pod {
	s.T.Helper()
	var pending []corev1.Pod
	s.Eventually(func() []corev1.Pod {
		pending = slices.DeleteFunc(s.pods(), func(pod corev1.Pod) bool { return pod.Status.Phase != corev1.PodPending })
		return pending
	}).Should(ConsistOf(HaveField("Name", MatchRegexp(pattern))))
	return &pending[0]
}

func (s *scenario) endPod(pod *corev1.Pod, exitCode int) {
	s.T.Helper()
	phase := corev1.PodSucceeded
	if exitCode != 0 {
		phase = corev1.PodFailed
	}
	s.onMember.PatchStatus(pod, fmt.Sprintf("{status: {phase: %s, containerStatuses: [{name: app, state: {terminated: {exitCode: %d}}}]}}", phase, exitCode))
}

func (s *scenario) waitNothingLeft() {
	s.T.Helper()
	s.Eventually(s.checkWorks).Should(BeEmpty())
	s.Expect(s.jobs()).To(BeEmpty())
	s.Eventually(s.pods).Should(BeEmpty())
}

func testJobAcrossRestarts(t *testing.T) {
	s := newTenant(t)
	requests := s.fleetAdmin.RecordRequests("system:serviceaccount:nave-system:nave-hub-agent")
	shop := placement("shop", jobCheck("ttlSecondsAfterFinished: 0,", "")).Manifests(configMap("c", "1"))
	s.editor.Apply(shop)
	pod := s.waitPod(`^nave-check-gate-[0-9a-f]+-1-`)
	s.Expect(pod.Spec.Containers[0].Image).To(Equal("smoke:berlin"))
	s.waitCheck(shop, v1alpha1.CheckRunning, `Job $ID/nave-check-gate-\S+ is running`)
	s.Expect(s.fleetAdmin.ReadStatus(shop)()).To(HaveField("Clusters.Healthy", BeEquivalentTo(1)))

	abandoned, lost := newTenant(t), newTenant(t)
	for _, other := range []*scenario{abandoned, lost} {
		other.editor.Apply(shop)
		other.waitPod("nave-check")
	}

	t.Log("The Job ends while neither agent runs, and its TTL removes it before the hub agent is back.")
	s.hubAgent.Kill()
	s.memberAgent.Kill()
	t.Cleanup(func() {
		for _, agent := range []*fleet.Agent{s.hubAgent, s.memberAgent} {
			if !agent.Running() {
				s.Expect(agent.Start()).To(Succeed())
			}
		}
	})
	for _, other := range []*scenario{abandoned, lost} {
		other.fleetAdmin.RemoveFinalizers(shop)
		other.fleetAdmin.Delete(shop)
	}
	lostWork := &lost.checkWorks()[0]
	lost.fleetAdmin.RemoveFinalizers(lostWork)
	lost.fleetAdmin.Delete(lostWork)
	s.endPod(pod, 0)
	s.Eventually(s.jobs).Should(ConsistOf(HaveField("Status.CompletionTime", Not(BeNil()))))
	s.Expect(s.memberAgent.Restart(s.Ctx)).To(Succeed())
	s.Eventually(s.jobs).Should(BeEmpty())
	s.Expect(s.memberAgent.Restart(s.Ctx)).To(Succeed())
	s.Expect(s.hubAgent.Restart(s.Ctx)).To(Succeed())

	// A second Job would never end.
	s.waitCheck(shop, v1alpha1.CheckPassed, "")
	s.waitNothingLeft()
	isOfCheck := func(r fleet.Request) bool { return r.Name == pod.Labels[batchv1.JobNameLabel] }
	s.Expect(requests().Writes().To("manifestworks").Where(isOfCheck)).To(HaveExactElements(HaveField("Verb", "create"), HaveField("Verb", "delete")))

	t.Log("A Job goes also if its placement or its Work has vanished meanwhile.")
	abandoned.waitNothingLeft()
	lost.waitNothingLeft()
}

func testFailedJob(t *testing.T) {
	s := newScenario(t)
	shop := clusterPlacement("$ID", "defaultNamespace: $ID, "+jobCheck("", "")).Manifests(build.Namespace("$ID"), configMap("c", "1"))
	s.fleetAdmin.Apply(shop)

	t.Log("A Job that someone deletes has neither passed nor failed.")
	s.waitPod(`-1-\w+$`)
	s.onMember.Delete(&s.jobs()[0], client.PropagationPolicy("Background"))
	s.endPod(s.waitPod(`-2-\w+$`), 3)
	s.waitCheck(shop, v1alpha1.CheckFailed, `Job $ID/nave-check-gate-\S+-2 failed: .*container app exits with code 3`)
	s.Eventually(s.checkWorks).Should(ConsistOf(HaveField("DeletionTimestamp", BeNil())))
	s.Expect(s.pods()).To(HaveLen(1))
	failed := s.jobs()[0]

	s.fleetAdmin.Create(build.Order(v1alpha1.ActionRetry).Named(fleet.Namespace, s.ID).For(s.ID).Obj())
	s.endPod(s.waitPod(`-1-\w+$`), 4)
	s.waitCheck(shop, v1alpha1.CheckFailed, "exits with code 4")
	s.onMember.WaitGone(&failed)

	t.Log("The Job does not keep its placement's Namespace.")
	s.remove(s.fleetAdmin, shop)
	s.onMember.WaitGone(build.Namespace("$ID"))
	s.Eventually(s.checkWorks).Should(BeEmpty())
}

func testJobThatCannotStart(t *testing.T) {
	s := newTenant(t)
	s.onMember.Apply(build.Object(rbac, "ClusterRole", "$ID").With(`rules: [{apiGroups: [""], resources: [configmaps], verbs: ["*"]}]`))
	s.runAs("narrow", s.ID)
	checked := func(podSpec string) build.Manifest {
		return placement("shop", jobCheck("", podSpec)).Manifests(configMap("c", "1"))
	}
	shop := checked("serviceAccountName: absent,")
	s.editor.Apply(shop)
	s.waitCheck(shop, v1alpha1.CheckRunning, "system:serviceaccount:$ID:narrow may not create")
	s.Expect(s.jobs()).To(BeEmpty())

	s.runAs("wide", "edit")
	s.waitCheck(shop, v1alpha1.CheckRunning, `its pod is refused: .*serviceaccount "absent" not found`)
	s.remove(s.editor, shop)
	s.waitNothingLeft()

	s.editor.Apply(checked("hostname: Not_A_Name,"))
	s.waitCheck(shop, v1alpha1.CheckRunning, `spec.template.spec.hostname: Invalid value`)
	s.remove(s.editor, shop)
	s.waitNothingLeft()
}

func testChartTests(t *testing.T) {
	s := newScenario(t)
	const password = "only-the-member-reads-this"
	hook := func(weight, policy string) string {
		return fmt.Sprintf("annotations: {helm.sh/hook: test, helm.sh/hook-weight: %q, helm.sh/hook-delete-policy: %s}", weight, policy)
	}
	pod := func(name, annotations string) string {
		return "{apiVersion: v1, kind: Pod, metadata: {name: " + name + ", " + annotations + "}, spec: {restartPolicy: Never, containers: [{name: app, image: smoke}]}}"
	}
	server := chartserver.Repository(t, chartserver.Options{})
	s.Expect(server.PublishFS(chartserver.Files(map[string]string{
		"Chart.yaml":              "{apiVersion: v2, name: site, version: 1.0.0}",
		"templates/settings.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: site}, data: {value: {{ .Values.text | quote }} }}",
		"templates/login.yaml":    "{apiVersion: v1, kind: Secret, metadata: {name: login, " + hook("-1", "hook-succeeded") + "}, stringData: {password: " + password + "}}",
		"templates/a.yaml":        pod("a-second", hook("2", "before-hook-creation")),
		"templates/z.yaml":        pod("z-first", hook("1", "hook-succeeded")),
		"templates/shared.yaml":   "{apiVersion: v1, kind: ConfigMap, metadata: {name: shared, annotations: {helm.sh/hook: 'pre-install,test'}}}",
		"templates/clash.yaml":    "{{ if .Values.clash }}\n{apiVersion: v1, kind: ConfigMap, metadata: {name: site, " + hook("-2", "hook-succeeded") + "}}\n{{ end }}",
	}), "1.0.0")).To(Succeed())
	s.onMember.Apply(build.Namespace("$ID"))
	withValues := func(values string) build.Manifest {
		source := fmt.Sprintf("sources: [{name: site, insecure: true, chart: {repository: %q, name: site, version: 1.0.0}, helm: {values: [{yaml: %q}]}}]", server.URL, values)
		return clusterPlacement("$ID", "defaultNamespace: $ID, apply: {strategy: Merge}, "+source+", "+checkedBy("helmTest: {}"))
	}
	site, login := withValues("{text: one}"), build.Secret("login").In("$ID")
	s.fleetAdmin.Apply(site)

	first := s.waitPod("z-first")
	s.onMember.ExpectPresent(login)
	sent := string(build.From(s.checkWorks()[0].Spec))
	s.Expect(sent).To(And(ContainSubstring(v1alpha1.AnnotationSealedKey), Not(ContainSubstring(password))))
	s.Expect(string(harness.Get(s.onMember, &corev1.Secret{ObjectMeta: build.Named(s.ID, "login")}).Data["password"])).To(Equal(password))
	s.endPod(first, 0)
	s.endPod(s.waitPod("a-second"), 1)
	s.waitCheck(site, v1alpha1.CheckFailed, "Pod $ID/a-second failed: container app exits with code 1")
	s.onMember.WaitGone(login, first)
	s.Expect(s.pods()).To(ConsistOf(HaveField("Name", "a-second")))

	t.Log("A test hook with the name of one of the release's objects does not run.")
	s.fleetAdmin.Apply(withValues("{text: two, clash: true}"))
	s.waitCheck(site, v1alpha1.CheckRunning, "ConfigMap $ID/site: an object of its name exists, and is not a test hook")
	s.waitData(configMap("site", "two").In("$ID"))
	uid := s.onMember.UID(configMap("site", "").In("$ID"))

	s.fleetAdmin.Apply(withValues("{text: three}"))
	s.endPod(s.waitPod("z-first"), 0)
	s.endPod(s.waitPod("a-second"), 0)
	s.waitCheck(site, v1alpha1.CheckPassed, "")
	s.waitNothingLeft()
	s.onMember.ExpectGone(login)
	s.onMember.ExpectPresent(build.ConfigMap("shared").In("$ID"))
	s.waitData(configMap("site", "three").In("$ID"))
	s.Expect(s.onMember.UID(configMap("site", "").In("$ID"))).To(Equal(uid))
}

func testCallsFromMember(t *testing.T) {
	s := newTenant(t)
	const token, body = "the-members-token", "the-services-own-words"
	var asked sync.Map
	var status atomic.Int32
	status.Store(http.StatusOK)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, _ := io.ReadAll(r.Body)
		asked.Store(r.Header.Get("Authorization")+" "+string(request), nil)
		w.WriteHeader(int(status.Load()))
		_, _ = fmt.Fprintf(w, `{"status": "success", "note": %q, "data": {"resultType": "vector", "result": [{"metric": {}, "value": [1, "0.2"]}]}}`, body)
	}))
	t.Cleanup(server.Close)
	requests := func() (all []string) {
		for request := range asked.Range {
			all = append(all, request.(string))
		}
		return all
	}
	setIntegration := func(kind, secret string) build.Manifest {
		manifest := build.Custom("nave.dev/v1alpha1", "Integration", "$ID", "type: "+kind, fmt.Sprintf("url: %q", server.URL),
			"insecure: true, callFrom: Member, tenants: [$ID], secretRef: {name: "+secret+"}")
		s.fleetAdmin.Apply(manifest)
		return manifest
	}
	service := setIntegration("Prometheus", "$ID")
	try := func(request, pattern string) {
		t.Helper()
		s.fleetAdmin.Patch(service, fmt.Sprintf("{metadata: {annotations: {%s: %s}}}", v1alpha1.AnnotationTest, request))
		s.Eventually(s.fleetAdmin.ReadField(service, "{.status.test.request} {.status.test.message}")).Should(MatchRegexp(request + " " + s.Expand(pattern)))
	}
	try("1/nowhere", "cluster nowhere does not exist")
	try("2/paris", "the agent of cluster paris runs no checks")
	try("3/berlin", "on berlin: .*/$ID does not exist on the cluster")
	setIntegration("Prometheus", "nave-sealing-keys")
	try("4/berlin", "on berlin: .*is one of Nave's own")
	s.Expect(requests()).To(BeEmpty())
	s.onMember.Apply(build.Secret("$ID", "bearerToken: "+token).In(fleet.Namespace))
	setIntegration("Prometheus", "$ID")
	try("5/berlin", "it answered cluster berlin")

	query := placement("query", checkedBy(`prometheus: {integration: $ID, query: 'errors{c="$(cluster.name)"}', max: "0.1"}`)).Manifests(configMap("a", "1"))
	s.editor.Apply(query)
	s.waitCheck(query, v1alpha1.CheckFailed, "value 0.2 is above max 0.1")
	s.Expect(requests()).To(ContainElement(MatchRegexp("Bearer " + token + " query=errors.*berlin")))
	s.Eventually(s.checkWorks).Should(HaveLen(1))
	s.Expect(string(build.From(s.checkWorks()[0]))).To(And(Not(ContainSubstring(token)), Not(ContainSubstring(body))))
	s.remove(s.editor, query)

	status.Store(http.StatusAccepted)
	setIntegration("Webhook", "$ID")
	board := placement("board", checkedBy("webhook: {integration: $ID}")).Manifests(configMap("b", "1"))
	s.editor.Apply(board)
	s.Eventually(requests).Should(ContainElement(ContainSubstring(s.Expand(token + ` {"placement":"board","namespace":"$ID"`))))
	status.Store(http.StatusOK)
	s.waitCheck(board, v1alpha1.CheckPassed, "")
	s.waitNothingLeft()
}
