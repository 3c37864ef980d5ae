package hub_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestOmittingEverythingIsNotReady(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b", "c")
	s.place(oneObject, everywhere, "overrides: [{omit: true, target: {kind: ConfigMap}}]")
	s.expectCondition(v1alpha1.ConditionReady, "False NothingDelivered")
	s.expectCondition(v1alpha1.ConditionHealthy, "False")
	s.expectCounts(v1alpha1.ClusterCounts{Selected: 3})

	s.place(oneObject, everywhere, "overrides: [{omit: true, target: {kind: ConfigMap}, clusters: {names: [NAME-a, NAME-b]}}]")
	s.settle()
	s.Expect(s.holders()).To(ConsistOf("c"))
}

func TestAnEditedSourceIsNotReadyBeforeItIsRead(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	s.setFile("{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {color: red}}")
	s.place(fromFiles, everywhere)
	s.settle()
	first := s.revision(1)
	placement, err := s.placement()
	s.Expect(err).To(Succeed())
	changes, err := s.Client.Watch(t.Context(), &v1alpha1.ClusterPlacementList{},
		client.MatchingFields{"metadata.name": s.name}, &client.ListOptions{Raw: &metav1.ListOptions{ResourceVersion: placement.ResourceVersion}})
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
	s.expectColor("a", "black")
	s.settle()
}

func TestAFirstFailureIsOneWarningEvent(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b")
	s.place(oneObject, everywhere)
	s.report("a", "ConfigMap default/settings: refused")
	s.expectCounts(v1alpha1.ClusterCounts{Selected: 2, Updated: 2, Applied: 1, Degraded: 1})
	s.report("b", "ConfigMap default/settings: refused")
	s.expectCounts(v1alpha1.ClusterCounts{Selected: 2, Updated: 2, Applied: 2, Degraded: 2})
	s.settle()
	// Events are recorded in order, so no warning can come after this one.
	s.Eventually(s.events).Should(ContainElement(HavePrefix("RolloutFinished")))

	var warnings corev1.EventList
	s.Expect(s.Client.List(t.Context(), &warnings, client.MatchingFields{"involvedObject.name": s.name, "type": corev1.EventTypeWarning})).To(Succeed())
	s.Expect(warnings.Items).To(ConsistOf(And(
		HaveField("Reason", v1alpha1.ReasonDegraded),
		HaveField("Message", HaveSuffix("has failed on %s-a: ConfigMap default/settings: refused", s.name)))))
}

func TestAssumedHealthIsShownAsAssumed(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b")
	s.place(oneObject, everywhere)
	s.settle()
	work := s.works()[0]
	meta.SetStatusCondition(&work.Status.Conditions, metav1.Condition{
		Type: v1alpha1.WorkAssumed, Status: metav1.ConditionTrue, Reason: "NoStatus", Message: "Database shop/orders", ObservedGeneration: work.Generation,
	})
	s.Expect(s.Client.Status().Update(t.Context(), &work)).To(Succeed())
	s.expectCondition(v1alpha1.ConditionReady, "(assumed on 1)")
	s.Expect(s.status()).To(HaveField("Warnings", ConsistOf("health is assumed on "+s.name+"-a: Database shop/orders")))
}
