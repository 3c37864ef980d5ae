package hub_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

func TestOmittingEverythingIsNotReady(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b", "c")
	s.place(oneObject, everywhere, "overrides: [{omit: true, target: {kind: ConfigMap}}]")
	s.waitCondition(v1alpha1.ConditionReady, "False NothingDelivered")
	s.waitCondition(v1alpha1.ConditionHealthy, "False")
	s.waitCounts(v1alpha1.ClusterCounts{Selected: 3})

	s.place(oneObject, everywhere, "overrides: [{omit: true, target: {kind: ConfigMap}, clusters: {names: [$ID-a, $ID-b]}}]")
	s.reportUntilReady()
	s.Expect(s.clustersWithWorks()).To(ConsistOf("c"))
}

func TestAnEditedSourceIsNotReadyBeforeItIsRead(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.setFile("{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {color: red}}")
	s.place(fromFiles, everywhere)
	s.reportUntilReady()
	first := s.waitRevision(1)
	placement, err := s.placement()
	s.Expect(err).To(Succeed())
	changes, err := s.Client.Watch(t.Context(), &v1alpha1.ClusterPlacementList{},
		client.MatchingFields{"metadata.name": s.ID}, &client.ListOptions{Raw: &metav1.ListOptions{ResourceVersion: placement.ResourceVersion}})
	s.Expect(err).To(Succeed())
	defer changes.Stop()

	// Edits that follow each other closely keep the hub's quiet period from ending.
	for _, color := range []string{"green", "blue", "black"} {
		s.setFile("{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {color: " + color + "}}")
	}
	s.Eventually(changes.ResultChan()).Should(Receive(HaveField("Object", WithTransform(func(p *v1alpha1.ClusterPlacement) []string {
		ready := meta.FindStatusCondition(p.Status.Conditions, v1alpha1.ConditionReady)
		return []string{p.Status.Revision, string(ready.Status), ready.Reason}
	}, HaveExactElements(first, "False", v1alpha1.ReasonSourceChanged)))))
	s.waitColor("a", "black")
	s.reportUntilReady()
}

func TestAFirstFailureIsOneWarningEvent(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b")
	s.place(oneObject, everywhere)
	s.report("a", "ConfigMap default/settings: refused")
	s.waitCounts(v1alpha1.ClusterCounts{Selected: 2, Updated: 2, Applied: 1, Degraded: 1})
	s.report("b", "ConfigMap default/settings: refused")
	s.waitCounts(v1alpha1.ClusterCounts{Selected: 2, Updated: 2, Applied: 2, Degraded: 2})
	s.reportUntilReady()
	// Events are recorded in order, so no warning can come after this one.
	s.Eventually(s.events).Should(ContainElement(HavePrefix("RolloutFinished")))

	var warnings corev1.EventList
	s.Expect(s.Client.List(t.Context(), &warnings, client.MatchingFields{"involvedObject.name": s.ID, "type": corev1.EventTypeWarning})).To(Succeed())
	s.Expect(warnings.Items).To(ConsistOf(And(
		HaveField("Reason", v1alpha1.ReasonDegraded),
		HaveField("Message", HaveSuffix("has failed on %s-a: ConfigMap default/settings: refused", s.ID)))))
}

func TestAssumedHealthIsShownAsAssumed(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b")
	s.place(oneObject, everywhere)
	s.reportUntilReady()
	work := s.works()[0]
	build.EditWork(&work).Condition(v1alpha1.WorkAssumed, metav1.ConditionTrue, "NoStatus", "Database shop/orders")
	s.Expect(s.Client.Status().Update(t.Context(), &work)).To(Succeed())
	s.waitCondition(v1alpha1.ConditionReady, "(assumed on 1)")
	s.Expect(s.status()).To(HaveField("Warnings", ConsistOf("health is assumed on "+s.ID+"-a: Database shop/orders")))
}
