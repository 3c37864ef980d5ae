package hub_test

import (
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/pkg/work/seal"
	"github.com/nave-fleet/nave/test/fleet"
)

func colored(color string) string {
	return fmt.Sprintf("manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {color: %s}}]", color)
}

func (s *scene) expectColor(cluster, color string) {
	s.t.Helper()
	s.Eventually(s.field(cluster, "ConfigMap settings", "data", "color")).Should(Equal(color))
}

// revision waits for the current revision to have a number, and returns its name.
func (s *scene) revision(number int) string {
	s.t.Helper()
	s.Eventually(s.status).Should(HaveField("Revision", HavePrefix(fmt.Sprint(number, "-"))))
	status, err := s.status()
	s.Expect(err).To(Succeed())
	return status.Revision
}

// settle has every cluster report health until the placement is Ready.
func (s *scene) settle() {
	s.t.Helper()
	s.Eventually(func() (v1alpha1.PlacementStatus, error) {
		for _, cluster := range s.holders() {
			s.report(cluster, "")
		}
		return s.status()
	}).Should(HaveField("Conditions", ContainElement(And(HaveField("Type", v1alpha1.ConditionReady), HaveField("Status", metav1.ConditionTrue)))))
}

func (s *scene) newOrder(spec v1alpha1.OrderSpec) *v1alpha1.PlacementOrder {
	spec.Placement.Name = s.name
	return &v1alpha1.PlacementOrder{ObjectMeta: metav1.ObjectMeta{Namespace: fleet.Namespace, GenerateName: s.name + "-"}, Spec: spec}
}

// give creates an order and waits for its "State: message" to have the text.
func (s *scene) give(order *v1alpha1.PlacementOrder, text string) *v1alpha1.PlacementOrder {
	s.t.Helper()
	s.Expect(s.Client.Create(s.t.Context(), order)).To(Succeed())
	s.Eventually(func() (string, error) {
		err := s.Client.Get(s.t.Context(), client.ObjectKeyFromObject(order), order)
		return fmt.Sprintf("%s: %s", order.Status.State, order.Status.Message), err
	}).Should(ContainSubstring(text))
	return order
}

func (s *scene) order(spec v1alpha1.OrderSpec, text string) *v1alpha1.PlacementOrder {
	s.t.Helper()
	return s.give(s.newOrder(spec), text)
}

func (s *scene) token() string {
	s.t.Helper()
	s.expectCondition(v1alpha1.ConditionStalled, "True AwaitingConfirmation")
	status, err := s.status()
	s.Expect(err).To(Succeed())
	return status.Confirmation.Token
}

func (s *scene) revisionSecrets() []corev1.Secret {
	var list corev1.SecretList
	owner := works.Owner{Kind: v1alpha1.KindClusterPlacement, Name: s.name}
	s.Expect(s.Client.List(s.t.Context(), &list, client.MatchingLabels{revision.LabelOwner: owner.Prefix()})).To(Succeed())
	return list.Items
}

func (s *scene) history() (numbers []int64) {
	status, _ := s.status()
	for _, r := range status.History {
		numbers = append(numbers, revision.Number(r.Revision))
	}
	return numbers
}

func TestRevisionsAreTrimmedUnlessInUse(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b")
	const limit = "revisionHistoryLimit: 2"
	s.place(colored("red"), everywhere, limit)
	s.settle()
	pause := s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionPause, Cluster: s.name + "-b"}, "Active")
	for i, color := range []string{"green", "blue", "black"} {
		s.place(colored(color), everywhere, limit)
		s.revision(i + 2)
		s.expectColor("a", color)
		s.report("a", "")
	}
	s.expectCondition(v1alpha1.ConditionReady, "False Paused")
	s.Eventually(s.history).Should(Equal([]int64{4, 3, 1}))
	s.expectColor("b", "red")

	// Settings that shape no manifest make no revision, and an override does.
	s.place(colored("black"), everywhere, limit, "rollout: {maxUnavailable: 2}")
	s.revision(4)
	s.place(colored("black"), everywhere, limit, "overrides: [{patch: {data: {shade: dark}}}]")
	s.revision(5)
	s.Expect(s.Client.Delete(t.Context(), pause)).To(Succeed())
	s.settle()
	s.Eventually(s.status).Should(HaveField("History", HaveExactElements(
		HaveField("Cause", "changed the placement's settings"), HaveField("Cause", "changed ConfigMap default/settings"))))
	s.Expect(s.revisionSecrets()).To(And(HaveLen(4), HaveEach(HaveField("Immutable", HaveValue(BeTrue())))))

	s.deletePlacement(v1alpha1.DeletionDelete)
	s.finishRemoval("a")
	s.finishRemoval("b")
	s.Eventually(s.revisionSecrets).Should(BeEmpty())
}

func TestTenRevisionsAreKeptAndNoneIsASource(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	for i := 1; i <= 11; i++ {
		s.place(colored(fmt.Sprint("c", i)), everywhere)
		s.revision(i)
	}
	s.settle()
	s.Eventually(s.history).Should(Equal([]int64{11, 10, 9, 8, 7, 6, 5, 4, 3, 2}))

	const secrets = "resources: [{apiVersion: v1, kind: Secret, namespace: nave-system, %s}]"
	s.place(oneObject, everywhere, "secrets: Plaintext", fmt.Sprintf(secrets, "labelSelector: {}"))
	s.Eventually(s.status).Should(HaveField("Warnings", ContainElement(HavePrefix("no Secret matches"))))
	s.place(oneObject, everywhere, "secrets: Plaintext", fmt.Sprintf(secrets, "name: "+s.revisionSecrets()[0].Name))
	s.expectCondition(v1alpha1.ConditionStalled, "is Nave's own")
}

func TestRollbackStandsUntilTheSourceChanges(t *testing.T) {
	s := newSceneAlone(t)
	s.addClusters("a")
	// Enough that cannot be compressed to need two chunks.
	var large []string
	for i := range 3 {
		noise := make([]byte, 300<<10)
		_, _ = rand.Read(noise)
		s.apply(fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {namespace: NAME, name: large%d}, data: {a: %s}}", i, base64.RawURLEncoding.EncodeToString(noise)))
		large = append(large, fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, namespace: NAME, name: large%d}", i))
	}
	resources := "resources: [" + strings.Join(large, ", ") + "]"
	s.place(colored("red"), resources, everywhere)
	s.settle()
	first := s.revision(1)
	s.Expect(s.revisionSecrets()).To(HaveLen(3))
	s.place(colored("blue"), resources, everywhere)
	s.settle()

	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRollback, Revision: "9-zzzzz"}, "Rejected: there is no revision 9-zzzzz")
	order := s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRollback, Revision: first}, "Done: made revision 3-")
	s.expectColor("a", "red")
	s.expectObjects("a", "ConfigMap settings", "ConfigMap large0", "ConfigMap large1", "ConfigMap large2")
	s.settle()
	s.Eventually(s.status).Should(HaveField("Warnings", ContainElement(HavePrefix("the source is overruled"))))

	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	s.place(colored("blue"), resources, everywhere, "rollout: {maxUnavailable: 2}")
	s.revision(3)
	s.place(colored("green"), resources, everywhere)
	s.expectColor("a", "green")

	// An order that comes back from a backup, without its status, is not carried out again.
	s.Expect(s.Client.Get(t.Context(), client.ObjectKeyFromObject(order), order)).To(Succeed())
	restored := s.newOrder(order.Spec)
	restored.Annotations = order.Annotations
	s.give(restored, "Done: it was spent before it was restored")
	s.revision(4)
}

func TestShrinkingSetThatNeverFinishesHaltsWithoutSpinning(t *testing.T) {
	s := newSceneAlone(t)
	s.addClusters("a", "b")
	s.patch(s.cluster("a"), fmt.Sprintf(`{"metadata": {"annotations": {"nave.dev/agent": %q}}}`, s.naveAgent(seal.Keyring{})))
	var large []string
	for i := range 2 {
		s.apply(fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {namespace: NAME, name: large%d}, data: {a: %s}}", i, strings.Repeat("x", 400<<10)))
		large = append(large, fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, namespace: NAME, name: large%d}", i))
	}
	s.place(oneObject, "resources: ["+strings.Join(large, ", ")+"]", everywhere)
	s.settle()

	// No agent lets the surplus part go.
	s.place(oneObject, everywhere, "rollout: {progressDeadline: 1s}")
	s.expectCondition(v1alpha1.ConditionStalled, "True Halted")
	s.expectObjects("b", "ConfigMap settings", "ConfigMap large0", "ConfigMap large1")
	passes := func() float64 {
		families, err := s.agent.Metrics(t.Context())
		s.Expect(err).To(Succeed())
		total := 0.0
		for _, metric := range families["controller_runtime_reconcile_total"].GetMetric() {
			total += metric.GetCounter().GetValue()
		}
		return total
	}
	s.Consistently(passes, time.Second).Should(BeNumerically("<=", passes()+3))
}

func TestLostRevisionsChangeNoWork(t *testing.T) {
	s := newSceneAlone(t)
	s.addClusters("a")
	s.place(colored("red"), everywhere)
	s.settle()
	s.place(colored("blue"), everywhere)
	s.settle()
	before := s.generations()
	s.Expect(s.agent.Stop()).To(Succeed())
	for _, secret := range s.revisionSecrets() {
		s.Expect(s.Client.Delete(t.Context(), &secret)).To(Succeed())
	}
	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	third := s.revision(3)
	s.Eventually(s.works).Should(HaveEach(HaveField("Labels", HaveKeyWithValue(v1alpha1.LabelRevision, third))))
	s.Expect(s.generations()).To(Equal(before))
}

func TestHaltTellsItsStory(t *testing.T) {
	s := newScene(t)
	s.addClusters("a canary=true", "b")
	const stages = "rollout: {progressDeadline: 2s, stages: [{name: canary, clusters: {labelSelector: {matchLabels: {canary: 'true'}}}}]}"
	s.place(colored("red"), everywhere, stages)
	s.settle()
	s.place(colored("blue"), everywhere, stages)
	s.expectCondition(v1alpha1.ConditionStalled, "failed on NAME-a: not healthy 2s after its update: its agent has not reported")
	s.Eventually(s.status).Should(And(
		HaveField("Problems", ConsistOf(HaveField("Reason", v1alpha1.ReasonProgressDeadlineExceeded))),
		HaveField("Stages", HaveExactElements(HaveField("State", v1alpha1.StageFailed), HaveField("State", v1alpha1.StagePending)))))
	s.report("a", "Deployment shop/web: crashing")
	s.expectCondition(v1alpha1.ConditionStalled, "True Halted: revision "+s.revision(2)+" failed on NAME-a: Deployment shop/web: crashing")
	s.expectColor("b", "red")

	s.settle()
	s.expectColor("b", "blue")
	s.Eventually(s.events).Should(ContainElements(
		HavePrefix("NewRevision: Revision 2-"), HavePrefix("StageFailed: Stage canary"), HavePrefix("Halted: revision 2-"),
		HavePrefix("StagePassed: Stage rest is Passed at revision 2-"), HavePrefix("RolloutFinished: Revision 2-")))
}

func TestEmptiedSourceWaitsForConfirmation(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	s.setFile(app)
	s.place(fromFiles, everywhere)
	s.settle()
	s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionConfirm, Token: "x"}, "Rejected: nothing is waiting")
	s.setFile("# nothing\n")
	token := s.token()
	s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionConfirm, Token: "x"}, "Rejected: the token is not")
	s.Expect(s.holders()).To(ConsistOf("a"))
	s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionConfirm, Token: token}, "would drop 2 of 2 objects on 1 cluster (")
	s.finishRemoval("a")
	s.expectCondition(v1alpha1.ConditionStalled, "True SourceEmpty")
	s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart}, "Rejected: the placement cannot take it")
}

func TestShrunkenDecisionWaitsForConfirmation(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b", "c", "d")
	s.decide(s.name, "edge", 1, s.name+"-a", s.name+"-b", s.name+"-c", s.name+"-d")
	s.place(oneObject, "clusters: {decisionsFrom: {namespace: NAME, placement: edge}}")
	s.settle()
	s.decide(s.name, "edge", 1, s.name+"-a")
	token := s.token()

	// The token stands for exactly those three.
	s.decide(s.name, "edge", 1)
	s.expectCondition(v1alpha1.ConditionStalled, "would leave 4 of 4 clusters")
	s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionConfirm, Token: token}, "Rejected")
	s.Expect(s.holders()).To(HaveLen(4))
	s.decide(s.name, "edge", 1, s.name+"-a")
	s.expectCondition(v1alpha1.ConditionStalled, "would leave 3 of 4 clusters")
	s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionConfirm, Token: token}, "Done")
	s.Eventually(s.holders).Should(ConsistOf("a"))
}

func TestClusterThatMovesBetweenPagesKeepsItsWork(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b", "c")
	s.decide(s.name, "edge", 1, s.name+"-a", s.name+"-b")
	s.decide(s.name, "edge", 2, s.name+"-c")
	s.place(oneObject, "clusters: {decisionsFrom: {namespace: NAME, placement: edge}}")
	s.settle()
	before := s.generations()
	s.decide(s.name, "edge", 1, s.name+"-a")
	s.Eventually(s.status).Should(HaveField("Clusters.Selected", BeEquivalentTo(2)))
	s.decide(s.name, "edge", 2, s.name+"-b", s.name+"-c")
	s.Eventually(s.status).Should(HaveField("Clusters.Selected", BeEquivalentTo(3)))
	s.Expect(s.generations()).To(Equal(before))
}

func TestStalledPlacementStillReleasesADeletedCluster(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	s.setFile(app)
	s.place(fromFiles, everywhere)
	s.settle()
	s.setFile("kind: [")
	s.expectCondition(v1alpha1.ConditionStalled, "True SourceInvalid")
	s.patch(s.cluster("a"), `{"metadata": {"finalizers": ["example.com/slow"]}}`)
	s.Expect(s.Client.Delete(t.Context(), s.cluster("a"))).To(Succeed())
	s.Eventually(s.works).Should(ConsistOf(HaveField("Spec.DeleteOption.PropagationPolicy", BeEquivalentTo("Orphan"))))
}

func TestAbandonLetsADeletionFinish(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	s.place(oneObject, everywhere)
	s.settle()
	abandon := v1alpha1.OrderSpec{Action: v1alpha1.ActionAbandon, Cluster: s.name + "-a"}
	s.order(abandon, "Rejected: cluster "+s.name+"-a is selected and answering")

	pause := s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionPause}, "Active")
	s.deletePlacement(v1alpha1.DeletionDelete)
	s.expectCondition(v1alpha1.ConditionReady, "False Paused")
	s.Expect(s.holders()).To(ConsistOf("a"))
	s.Expect(s.Client.Delete(t.Context(), pause)).To(Succeed())
	s.expectCondition(v1alpha1.ConditionReady, "False Removing")

	s.order(abandon, "Done")
	s.Eventually(func() error { _, err := s.placement(); return err }).Should(Satisfy(apierrors.IsNotFound))
	s.Expect(s.works()).To(BeEmpty())
	s.order(abandon, "Rejected: there is no ClusterPlacement")
}

func TestWorkloadsRestartWithTheirConfiguration(t *testing.T) {
	s := newSceneAlone(t)
	s.addClusters("a", "ocm")
	s.patch(s.cluster("a"), fmt.Sprintf(`{"metadata": {"annotations": {"nave.dev/agent": %q}}}`, s.naveAgent(seal.Keyring{})))
	file := func(used, secret, unused string) {
		s.setFile(fmt.Sprintf(`{apiVersion: v1, kind: List, items: [
			{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {color: %s}},
			{apiVersion: v1, kind: Secret, metadata: {name: password}, stringData: {a: %s}},
			{apiVersion: v1, kind: ConfigMap, metadata: {name: unused}, data: {a: %s}},
			{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {template: {spec: {
				containers: [{name: web, envFrom: [{configMapRef: {name: settings}}]}], volumes: [{name: v, secret: {secretName: password}}]}}}}]}`,
			used, secret, unused))
	}
	seen, number := map[any]bool{}, 0
	expectRestart := func(restarts bool) {
		s.t.Helper()
		number++
		name := s.revision(number)
		s.Eventually(s.works).Should(And(HaveLen(2), HaveEach(HaveField("Labels", HaveKeyWithValue(v1alpha1.LabelRevision, name)))))
		value := s.field("a", "Deployment web", "metadata", "annotations", v1alpha1.AnnotationRestart)()
		s.Expect(seen[value]).To(Equal(!restarts))
		s.Expect(s.field("ocm", "Deployment web", "spec", "template", "metadata", "annotations", v1alpha1.AnnotationRestarted)()).To(Equal(value))
		seen[value] = true
	}
	file("red", "one", "one")
	s.place(fromFiles, everywhere, "secrets: Plaintext", "rollout: {restartOnConfigChange: true}")
	expectRestart(true)
	file("blue", "one", "one")
	expectRestart(true)
	file("blue", "two", "one")
	expectRestart(true)
	s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart}, "Done")
	expectRestart(true)

	// Neither another object nor the loss of the digest key restarts anything.
	s.delete("{apiVersion: v1, kind: Secret, metadata: {namespace: nave-system, name: nave-digest-key}}")
	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	file("blue", "two", "two")
	expectRestart(false)
}

func TestOrdersAreValidated(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	s.place(oneObject, everywhere)
	for want, spec := range map[string]v1alpha1.OrderSpec{
		"takes a stage":   {Action: v1alpha1.ActionApprove, Revision: "1-bbbbb"},
		"take a revision": {Action: v1alpha1.ActionRollback},
		"takes a token":   {Action: v1alpha1.ActionRestart, Token: "x"},
		"needs a cluster": {Action: v1alpha1.ActionAbandon},
	} {
		s.Expect(s.Client.Create(t.Context(), s.newOrder(spec))).To(MatchError(ContainSubstring(want)))
	}
	for want, rollout := range map[string]string{
		"a number from 1":  "{maxUnavailable: 0}",
		"from 1% to 100%":  "{maxUnavailable: 101%}",
		"above zero":       "{progressDeadline: 0s}",
		"maxRemovals":      "{maxRemovals: '5'}",
		"the name rest is": "{stages: [{name: rest, clusters: {names: [a]}}]}",
	} {
		s.Expect(s.tryApply(placementYAML("NAME", oneObject, everywhere, "rollout: "+rollout))).To(MatchError(ContainSubstring(want)))
	}

	order := s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Revision: s.revision(1), Stage: "prod"}, `Rejected: the placement has no stage "prod"`)
	s.Eventually(func() error {
		s.Expect(s.Client.Get(t.Context(), client.ObjectKeyFromObject(order), order)).To(Succeed())
		order.Spec.Stage = "other"
		return s.Client.Update(t.Context(), order)
	}).Should(MatchError(ContainSubstring("cannot be changed")))
	misplaced := s.newOrder(v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart})
	misplaced.Namespace = s.name
	s.give(misplaced, "Rejected: an order for a ClusterPlacement belongs in namespace nave-system")

	weekAgo := time.Now().Add(-7 * 24 * time.Hour).UTC().Format(metav1.RFC3339Micro)
	s.Expect(s.Client.Status().Patch(t.Context(), order, client.RawPatch("application/merge-patch+json", []byte(`{"status": {"time": "`+weekAgo+`"}}`)))).To(Succeed())
	s.Eventually(func() error { return s.Client.Get(t.Context(), client.ObjectKeyFromObject(order), order) }).Should(Satisfy(apierrors.IsNotFound))
}

func TestAnOrderNeedsItsVerbOnThePlacement(t *testing.T) {
	s := newSceneAlone(t)
	policy, err := os.ReadFile("../../charts/hub-agent/templates/order-policy.yaml")
	s.Expect(err).To(Succeed())
	s.apply(string(policy))
	s.apply(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: NAME}, rules: [
		{apiGroups: [nave.dev], resources: [placementorders, clusterplacements], verbs: [create, update, patch, delete]},
		{apiGroups: [nave.dev], resources: [clusterplacements], resourceNames: [NAME], verbs: [restart]}]}`)
	s.apply(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: NAME},
		roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: NAME}, subjects: [{kind: User, name: editor}]}`)
	user, err := s.AddUser("editor")
	s.Expect(err).To(Succeed())
	editor, err := user.NewClient()
	s.Expect(err).To(Succeed())

	try := func(scene *scene, spec v1alpha1.OrderSpec) func() error {
		return func() error { return editor.Create(t.Context(), scene.newOrder(spec), client.DryRunAll) }
	}
	s.Eventually(try(s, v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Revision: "1-bbbbb", Stage: "prod"})).
		Should(MatchError(ContainSubstring("needs the verb approve on clusterplacements.nave.dev " + s.name)))
	s.Expect(try(s, v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart})()).To(Succeed())
	s.Expect(try(s.of("other"), v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart})()).To(Satisfy(apierrors.IsForbidden))
	s.Expect(editor.Delete(t.Context(), s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionPause}, "Active"))).To(MatchError(ContainSubstring("the verb pause")))
}

func TestStatusIsWrittenAboutOnceASecond(t *testing.T) {
	s := newSceneAlone(t)
	s.addClusters("a", "b")
	s.place(oneObject, everywhere)
	s.settle()
	recording, err := s.Record(fleet.HubAgent)
	s.Expect(err).To(Succeed())
	for i := range 150 {
		s.report("a", fmt.Sprint("failure ", i))
	}
	s.expectCondition(v1alpha1.ConditionReady, "failure 149")
	requests, err := recording.Requests()
	s.Expect(err).To(Succeed())
	writes := requests.To("clusterplacements/status")
	s.Expect(len(writes) - 1).To(BeNumerically("<=", writes[len(writes)-1].Time.Sub(writes[0].Time).Seconds()+1))
}
