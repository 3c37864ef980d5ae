package hub_test

import (
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"os"
	"slices"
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
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

func colored(color string) string { return build.Inline(build.ConfigMap("settings", "color: "+color)) }

func (s *scenario) waitColor(cluster, color string) {
	s.T.Helper()
	s.Eventually(s.field(cluster, "ConfigMap settings", "data", "color")).Should(Equal(color))
}

// waitRevision waits for the current revision to have a number, and returns its name.
func (s *scenario) waitRevision(number int) string {
	s.T.Helper()
	return s.WaitPlacement(ownPlacement, harness.HaveRevision(number)).Revision
}

// reportUntilReady has every cluster report health until the placement is Ready, and its status
// satisfies the matchers.
func (s *scenario) reportUntilReady(matchers ...OmegaMatcher) {
	s.T.Helper()
	ready := HaveField("Conditions", ContainElement(And(HaveField("Type", v1alpha1.ConditionReady), HaveField("Status", metav1.ConditionTrue))))
	s.Eventually(func() (*v1alpha1.PlacementStatus, error) {
		for _, cluster := range s.clustersWithWorks() {
			s.report(cluster, "")
		}
		return s.status()
	}).Should(And(ready, And(matchers...)), s.ID)
}

// order creates an order for the placement, and waits for its "State: message" to contain the text.
func (s *scenario) order(builder build.OrderBuilder, text string) *v1alpha1.PlacementOrder {
	s.T.Helper()
	order := builder.For(s.ID).Obj()
	s.Create(order)
	return s.WaitOrder(order, text)
}

// waitToken waits until the placement needs a confirmation, and returns its token.
func (s *scenario) waitToken() string {
	s.T.Helper()
	return s.waitCondition(v1alpha1.ConditionStalled, "True AwaitingConfirmation").Confirmation.Token
}

func (s *scenario) revisionSecrets() []corev1.Secret {
	owner := works.Owner{Kind: v1alpha1.KindClusterPlacement, Name: s.ID}
	return s.Secrets(client.MatchingLabels{revision.LabelOwner: owner.Prefix()})
}

func (s *scenario) history() (numbers []int64) {
	status, _ := s.status()
	for _, r := range status.History {
		numbers = append(numbers, revision.Number(r.Revision))
	}
	return numbers
}

func TestRevisionsAreTrimmedUnlessInUse(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b")
	const limit = "revisionHistoryLimit: 2"
	s.place(colored("red"), everywhere, limit)
	s.reportUntilReady()
	pause := s.order(build.Order(v1alpha1.ActionPause).Cluster(s.ID+"-b"), "Active")
	for i, color := range []string{"green", "blue", "black"} {
		s.place(colored(color), everywhere, limit)
		s.waitRevision(i + 2)
		s.waitColor("a", color)
		s.report("a", "")
	}
	s.waitCondition(v1alpha1.ConditionReady, "False Paused")
	s.Eventually(s.history).Should(Equal([]int64{4, 3, 1}))
	s.waitColor("b", "red")

	// Settings that shape no manifest make no revision, and an override does.
	s.place(colored("black"), everywhere, limit, "rollout: {maxUnavailable: 2}")
	s.waitRevision(4)
	s.place(colored("black"), everywhere, limit, "overrides: [{patch: {data: {shade: dark}}}]")
	s.waitRevision(5)
	s.Delete(pause)
	s.reportUntilReady()
	s.WaitPlacement(ownPlacement, HaveField("History", HaveExactElements(
		HaveField("Cause", "changed the placement's settings"), HaveField("Cause", "changed ConfigMap default/settings"))))
	isBackup := func(secret corev1.Secret) bool { return strings.HasSuffix(secret.Name, "-rollout") }
	s.Expect(slices.DeleteFunc(s.revisionSecrets(), isBackup)).To(And(HaveLen(4), HaveEach(HaveField("Immutable", HaveValue(BeTrue())))))

	s.deletePlacement(v1alpha1.DeletionDelete)
	s.finishRemoval("a")
	s.finishRemoval("b")
	s.Eventually(s.revisionSecrets).Should(BeEmpty())
}

// With no cluster, nothing else causes a pass after the one that trims.
func TestStatusListsNoTrimmedRevision(t *testing.T) {
	s := newScenario(t)
	for i, color := range []string{"red", "blue"} {
		s.place(colored(color), "clusters: {names: [$ID-absent]}", "revisionHistoryLimit: 1")
		s.waitRevision(i + 1)
	}
	s.Eventually(s.history).Should(Equal([]int64{2}))
}

func TestTenRevisionsAreKeptAndNoneIsASource(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	for i := 1; i <= 11; i++ {
		s.place(colored(fmt.Sprint("c", i)), everywhere)
		s.waitRevision(i)
	}
	s.reportUntilReady()
	s.Eventually(s.history).Should(Equal([]int64{11, 10, 9, 8, 7, 6, 5, 4, 3, 2}))

	const secrets = "resources: [{apiVersion: v1, kind: Secret, namespace: nave-system, %s}]"
	s.place(oneObject, everywhere, "secrets: Plaintext", fmt.Sprintf(secrets, "labelSelector: {}"))
	s.WaitPlacement(ownPlacement, HaveField("Warnings", ContainElement(HavePrefix("no Secret matches"))))
	s.place(oneObject, everywhere, "secrets: Plaintext", fmt.Sprintf(secrets, "name: "+s.revisionSecrets()[0].Name))
	s.waitCondition(v1alpha1.ConditionStalled, "is Nave's own")
}

func TestRollbackLastsUntilTheSourceChanges(t *testing.T) {
	s := newIsolatedScenario(t)
	s.addClusters("a")
	// Random data does not compress, so this revision needs two chunks.
	var large []string
	for i := range 3 {
		noise := make([]byte, 300<<10)
		_, _ = rand.Read(noise)
		s.Apply(fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {namespace: $ID, name: large%d}, data: {a: %s}}", i, base64.RawURLEncoding.EncodeToString(noise)))
		large = append(large, fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, namespace: $ID, name: large%d}", i))
	}
	resources := "resources: [" + strings.Join(large, ", ") + "]"
	s.place(colored("red"), resources, everywhere)
	s.reportUntilReady()
	first := s.waitRevision(1)
	s.Expect(s.revisionSecrets()).To(HaveLen(3))
	s.place(colored("blue"), resources, everywhere)
	s.reportUntilReady()

	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	s.order(build.Order(v1alpha1.ActionRollback).Revision("9-zzzzz"), "Rejected: there is no revision 9-zzzzz")
	order := s.order(build.Order(v1alpha1.ActionRollback).Revision(first), "Done: made revision 3-")
	s.waitColor("a", "red")
	s.waitObjects("a", "ConfigMap settings", "ConfigMap large0", "ConfigMap large1", "ConfigMap large2")
	s.reportUntilReady()
	s.WaitPlacement(ownPlacement, HaveField("Warnings", ContainElement(HavePrefix("the source is overruled"))))

	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	s.place(colored("blue"), resources, everywhere, "rollout: {maxUnavailable: 2}")
	s.waitRevision(3)
	s.place(colored("green"), resources, everywhere)
	s.waitColor("a", "green")

	// An order that comes back from a backup, without its status, is not carried out again.
	restored := build.Order(v1alpha1.ActionRollback).Revision(first).For(s.ID).Obj()
	restored.Annotations = harness.Get(s.Cluster, order).Annotations
	s.Create(restored)
	s.WaitOrder(restored, "Done: it was spent before it was restored")
	s.waitRevision(4)
}

func TestShrinkingSetThatNeverFinishesHaltsWithoutSpinning(t *testing.T) {
	s := newIsolatedScenario(t)
	s.addClusters("a", "b")
	s.publishNaveAgent("a")
	var large []string
	for i := range 2 {
		s.Apply(fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {namespace: $ID, name: large%d}, data: {a: %s}}", i, strings.Repeat("x", 400<<10)))
		large = append(large, fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, namespace: $ID, name: large%d}", i))
	}
	s.place(oneObject, "resources: ["+strings.Join(large, ", ")+"]", everywhere)
	s.reportUntilReady()

	// No agent removes the finalizer of the surplus part.
	s.place(oneObject, everywhere, "rollout: {progressDeadline: 1s}")
	s.waitCondition(v1alpha1.ConditionStalled, "True Halted")
	s.waitObjects("b", "ConfigMap settings", "ConfigMap large0", "ConfigMap large1")
	passes := func() float64 {
		families, err := s.agent.Metrics(t.Context())
		s.Expect(err).To(Succeed())
		return harness.MetricSum(families["controller_runtime_reconcile_total"], "")
	}
	s.Consistently(passes, time.Second).Should(BeNumerically("<=", passes()+3))
}

func TestLostRevisionsChangeNoWork(t *testing.T) {
	s := newIsolatedScenario(t)
	s.addClusters("a")
	s.place(colored("red"), everywhere)
	s.reportUntilReady()
	s.place(colored("blue"), everywhere)
	s.reportUntilReady()
	before := s.generations()
	s.Expect(s.agent.Stop()).To(Succeed())
	for _, secret := range s.revisionSecrets() {
		s.Delete(&secret)
	}
	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	third := s.waitRevision(3)
	s.Eventually(s.works).Should(HaveEach(HaveField("Labels", HaveKeyWithValue(v1alpha1.LabelRevision, third))))
	s.Expect(s.generations()).To(Equal(before))
}

func TestHaltIsReportedInStatusAndEvents(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a canary=true", "b")
	const stages = "rollout: {progressDeadline: 2s, stages: [{name: canary, clusters: {labelSelector: {matchLabels: {canary: 'true'}}}}]}"
	s.place(colored("red"), everywhere, stages)
	s.reportUntilReady()
	s.place(colored("blue"), everywhere, stages)
	s.waitCondition(v1alpha1.ConditionStalled, "failed on $ID-a: not healthy 2s after its update: its agent has not reported")
	s.WaitPlacement(ownPlacement, And(
		HaveField("Problems", ConsistOf(HaveField("Reason", v1alpha1.ReasonProgressDeadlineExceeded))),
		HaveField("Stages", HaveExactElements(HaveField("State", v1alpha1.StageFailed), HaveField("State", v1alpha1.StagePending)))))
	s.report("a", "Deployment shop/web: crashing")
	s.waitCondition(v1alpha1.ConditionStalled, "True Halted: revision "+s.waitRevision(2)+" failed on $ID-a: Deployment shop/web: crashing")
	s.waitColor("b", "red")

	s.reportUntilReady()
	s.waitColor("b", "blue")
	s.Eventually(s.events).Should(ContainElements(
		HavePrefix("NewRevision: Revision 2-"), HavePrefix("StageFailed: Stage canary"), HavePrefix("Halted: revision 2-"),
		HavePrefix("StagePassed: Stage rest is Passed at revision 2-"), HavePrefix("RolloutFinished: Revision 2-")))
}

func TestEmptiedSourceWaitsForConfirmation(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.setFile(app)
	s.place(fromFiles, everywhere)
	s.reportUntilReady()
	s.order(build.Order(v1alpha1.ActionConfirm).Token("x"), "Rejected: nothing is waiting")
	s.setFile("# nothing\n")
	token := s.waitToken()
	s.order(build.Order(v1alpha1.ActionConfirm).Token("x"), "Rejected: the token is not")
	s.Expect(s.clustersWithWorks()).To(ConsistOf("a"))
	s.order(build.Order(v1alpha1.ActionConfirm).Token(token), "would drop 2 of 2 objects on 1 cluster (")
	s.finishRemoval("a")
	s.waitCondition(v1alpha1.ConditionStalled, "True SourceEmpty")
	s.place(fromFiles, `clusters: {cel: "cluster.nmae == 'a'"}`)
	s.waitCondition(v1alpha1.ConditionStalled, "True InvalidSpec")
	s.order(build.Order(v1alpha1.ActionRestart), "Rejected: the placement cannot take it")
}

func TestShrunkenDecisionWaitsForConfirmation(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b", "c", "d")
	s.writeDecisions(s.ID, "edge", 1, s.ID+"-a", s.ID+"-b", s.ID+"-c", s.ID+"-d")
	s.place(oneObject, "clusters: {decisionsFrom: {namespace: $ID, placement: edge}}")
	s.reportUntilReady()
	s.writeDecisions(s.ID, "edge", 1, s.ID+"-a")
	token := s.waitToken()

	// The token stands for exactly those three.
	s.writeDecisions(s.ID, "edge", 1)
	s.waitCondition(v1alpha1.ConditionStalled, "would remove $ID from 4 of 4 clusters")
	s.order(build.Order(v1alpha1.ActionConfirm).Token(token), "Rejected")
	s.Expect(s.clustersWithWorks()).To(HaveLen(4))
	s.writeDecisions(s.ID, "edge", 1, s.ID+"-a")
	s.waitCondition(v1alpha1.ConditionStalled, "would remove $ID from 3 of 4 clusters")
	s.order(build.Order(v1alpha1.ActionConfirm).Token(token), "Done")
	s.Eventually(s.clustersWithWorks).Should(ConsistOf("a"))
}

func TestClusterThatMovesBetweenPagesKeepsItsWork(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b", "c")
	s.writeDecisions(s.ID, "edge", 1, s.ID+"-a", s.ID+"-b")
	s.writeDecisions(s.ID, "edge", 2, s.ID+"-c")
	s.place(oneObject, "clusters: {decisionsFrom: {namespace: $ID, placement: edge}}")
	s.reportUntilReady()
	before := s.generations()
	s.writeDecisions(s.ID, "edge", 1, s.ID+"-a")
	s.WaitPlacement(ownPlacement, HaveField("Clusters.Selected", BeEquivalentTo(2)))
	s.writeDecisions(s.ID, "edge", 2, s.ID+"-b", s.ID+"-c")
	s.WaitPlacement(ownPlacement, HaveField("Clusters.Selected", BeEquivalentTo(3)))
	s.Expect(s.generations()).To(Equal(before))
}

func TestStalledPlacementStillReleasesADeletedCluster(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.setFile(app)
	s.place(fromFiles, everywhere)
	s.reportUntilReady()
	s.setFile("kind: [")
	s.waitCondition(v1alpha1.ConditionStalled, "True SourceInvalid")
	s.Patch(s.cluster("a"), `{"metadata": {"finalizers": ["example.com/slow"]}}`)
	s.Delete(s.cluster("a"))
	s.Eventually(s.works).Should(ConsistOf(HaveField("Spec.DeleteOption.PropagationPolicy", BeEquivalentTo("Orphan"))))
}

func TestAbandonLetsADeletionFinish(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.place(oneObject, everywhere)
	s.reportUntilReady()
	abandon := build.Order(v1alpha1.ActionAbandon).Cluster(s.ID + "-a")
	s.order(abandon, "Rejected: cluster "+s.ID+"-a is selected and answering")

	pause := s.order(build.Order(v1alpha1.ActionPause), "Active")
	s.deletePlacement(v1alpha1.DeletionDelete)
	s.waitCondition(v1alpha1.ConditionReady, "False Paused")
	s.Expect(s.clustersWithWorks()).To(ConsistOf("a"))
	s.Delete(pause)
	s.waitCondition(v1alpha1.ConditionReady, "False Removing")

	s.order(abandon, "Done")
	s.WaitGone(ownPlacement)
	s.Expect(s.works()).To(BeEmpty())
	s.order(abandon, "Rejected: there is no ClusterPlacement")
}

func TestWorkloadsRestartWithTheirConfiguration(t *testing.T) {
	s := newIsolatedScenario(t)
	s.addClusters("a", "ocm")
	s.publishNaveAgent("a")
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
		s.T.Helper()
		number++
		name := s.waitRevision(number)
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
	s.order(build.Order(v1alpha1.ActionRestart), "Done")
	expectRestart(true)

	// Neither another object nor the loss of the digest key restarts anything.
	s.Delete(build.Object("v1", "Secret", "nave-digest-key").In("nave-system"))
	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	file("blue", "two", "two")
	expectRestart(false)
}

func TestOrdersAreValidated(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.place(oneObject, everywhere)
	for want, order := range map[string]build.OrderBuilder{
		"needs a stage":   build.Order(v1alpha1.ActionApprove).Revision("1-bbbbb"),
		"take a revision": build.Order(v1alpha1.ActionRollback),
		"takes a token":   build.Order(v1alpha1.ActionRestart).Token("x"),
		"needs a cluster": build.Order(v1alpha1.ActionAbandon),
	} {
		s.Expect(s.TryCreate(order.For(s.ID).Obj())).To(MatchError(ContainSubstring(want)))
	}
	for want, rollout := range map[string]string{
		"a number from 1":  "{maxUnavailable: 0}",
		"from 1% to 100%":  "{maxUnavailable: 101%}",
		"above zero":       "{progressDeadline: 0s}",
		"maxRemovals":      "{maxRemovals: '5'}",
		"the name rest is": "{stages: [{name: rest, clusters: {names: [a]}}]}",
	} {
		s.Expect(s.TryApply(build.ClusterPlacement("$ID", oneObject, everywhere, "rollout: "+rollout))).To(MatchError(ContainSubstring(want)))
	}

	order := s.order(build.Order(v1alpha1.ActionApprove).Revision(s.waitRevision(1)).Stage("prod"), `Rejected: the placement has no stage "prod"`)
	s.Eventually(func() error {
		s.Expect(s.Client.Get(t.Context(), client.ObjectKeyFromObject(order), order)).To(Succeed())
		order.Spec.Stage = "other"
		return s.Client.Update(t.Context(), order)
	}).Should(MatchError(ContainSubstring("cannot be changed")))
	s.order(build.Order(v1alpha1.ActionRestart).Named(s.ID, "misplaced"), "Rejected: an order for a ClusterPlacement belongs in namespace nave-system")

	weekAgo := time.Now().Add(-7 * 24 * time.Hour).UTC().Format(metav1.RFC3339Micro)
	s.PatchStatus(order, `{"status": {"time": "`+weekAgo+`"}}`)
	s.WaitGone(order)
}

func TestAnOrderNeedsItsVerbOnThePlacement(t *testing.T) {
	s := newIsolatedScenario(t)
	policy, err := os.ReadFile("../../charts/hub-agent/templates/order-policy.yaml")
	s.Expect(err).To(Succeed())
	s.Apply(string(policy))
	s.Apply(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $ID}, rules: [
		{apiGroups: [nave.dev], resources: [placementorders, clusterplacements], verbs: [create, update, patch, delete]},
		{apiGroups: [nave.dev], resources: [clusterplacements], resourceNames: [$ID], verbs: [restart]}]}`)
	s.Apply(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: $ID},
		roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: $ID}, subjects: [{kind: User, name: editor}]}`)
	editor := s.AsUser("editor")
	try := func(placement string, order build.OrderBuilder) func() error {
		return func() error { return editor.TryCreate(order.For(placement).Obj(), client.DryRunAll) }
	}
	s.Eventually(try(s.ID, build.Order(v1alpha1.ActionApprove).Revision("1-bbbbb").Stage("prod"))).
		Should(MatchError(ContainSubstring("needs the verb approve on clusterplacements.nave.dev " + s.ID)))
	s.Expect(try(s.ID, build.Order(v1alpha1.ActionRestart))()).To(Succeed())
	s.Expect(try("other", build.Order(v1alpha1.ActionRestart))()).To(Satisfy(apierrors.IsForbidden))
	s.Expect(editor.Client.Delete(t.Context(), s.order(build.Order(v1alpha1.ActionPause), "Active"))).To(MatchError(ContainSubstring("the verb pause")))
}

func TestStatusIsWrittenAboutOnceASecond(t *testing.T) {
	s := newIsolatedScenario(t)
	s.addClusters("a", "b")
	s.place(oneObject, everywhere)
	s.reportUntilReady()
	requests := s.RecordRequests(fleet.HubAgent)
	for i := range 150 {
		s.report("a", fmt.Sprint("failure ", i))
	}
	s.waitCondition(v1alpha1.ConditionReady, "failure 149")
	writes := requests().To("clusterplacements/status")
	s.Expect(len(writes) - 1).To(BeNumerically("<=", writes[len(writes)-1].Time.Sub(writes[0].Time).Seconds()+1))
}
