package main

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

func TestAuditFindsEachLeak(t *testing.T) {
	s := newFixture(t)
	stray := func(namespace, name string, labels map[string]string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: labels}
	}
	member := s.clusters[0]
	_, piece := cutOne(s, newChecker(&history{}), "{}")
	for _, leak := range []struct {
		finding string
		cluster *fleet.Cluster
		object  client.Object
	}{
		{"leaked object", member, &corev1.ConfigMap{ObjectMeta: stray(namespace, "stray", nil)}},
		{"leaked copy", member, &corev1.Secret{ObjectMeta: stray(fleet.Namespace, "nave-work-stray", nil)}},
		{"leaked inventory", member, &workv1.AppliedManifestWork{ObjectMeta: stray("", "stray", nil), Spec: workv1.AppliedManifestWorkSpec{ManifestWorkName: "stray"}}},
		{"leaked revision", s.hub, &corev1.Secret{ObjectMeta: stray(fleet.Namespace, "stray", map[string]string{revisionOf: "gone", v1alpha1.LabelRevision: "1-stray"})}},
		{"leaked state of a rollout", s.hub, &corev1.Secret{ObjectMeta: stray(fleet.Namespace, "stray-rollout", map[string]string{revisionOf: "gone"}), Type: rolloutState}},
		{"leaked piece", s.hub, piece},
		{"leaked Work", s.hub, &workv1.ManifestWork{ObjectMeta: stray(member.Name, "stray-work", nil)}},
		{"leaked or missing binding", member, &rbacv1.RoleBinding{ObjectMeta: stray(namespace, "stray", nil), RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: "edit"}}},
		{"leaked placement", s.hub, (&placement{name: "stray", form: files, maxUnavailable: 1}).manifest()},
	} {
		s.Expect(leak.cluster.Client.Create(s.Ctx, leak.object)).To(Succeed())
		s.Expect(s.audit(s.Ctx)).To(MatchError(ContainSubstring(leak.finding)))
		s.Expect(leak.cluster.Client.Delete(s.Ctx, leak.object)).To(Succeed())
	}
	s.expectRecovery()
}

func TestAFleetThatLagsHasNotConverged(t *testing.T) {
	s := newFixture(t)
	p, timeout := s.model.placements[0], s.timeout
	p.objects[0].version++
	added := s.model.addObject(p)
	s.timeout = 0
	err := s.converge(s.Ctx)
	s.timeout = timeout
	s.Expect(err).To(MatchError(And(ContainSubstring("wrong object "+p.objects[0].name), ContainSubstring("missing object "+added.name))))
	s.Expect(s.model.publish(s.Ctx, p)).To(Succeed())
	s.expectRecovery()
}

func TestAFleetThatWritesHasNotConverged(t *testing.T) {
	s := newFixture(t)
	timeout := s.timeout
	s.proxies[0].ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(s.Ctx, http.MethodDelete, "/api/v1/namespaces/shop/configmaps/absent", nil))
	s.timeout = 0
	err := s.converge(s.Ctx)
	s.timeout = timeout
	s.Expect(err).To(MatchError(ContainSubstring("not at rest: hub to itself")))
}

func TestOperatorSeesEachGateLeftOpen(t *testing.T) {
	s := newFixture(t)
	o := s.operator(t)
	o.placement.gated = false
	s.Expect(s.model.apply(s.Ctx, o.placement.manifest())).To(Succeed())
	// Dropping the stage that needs approval waits for a confirmation.
	s.Expect(o.giveAwaitedOrders(s.Ctx)).To(Succeed())
	s.Eventually(s.audit).WithContext(s.Ctx).Should(Succeed())
	for g, step := range map[string]func(context.Context) error{
		"an approval": o.rollBack,
		"the brake":   o.replaceObjects,
		"a pause":     func(ctx context.Context) error { return o.changeBehindGate(ctx, pauseGate, o.change) },
	} {
		s.Expect(step(s.Ctx)).To(MatchError(ContainSubstring(g + " did not block the change")))
		s.Eventually(s.audit).WithContext(s.Ctx).Should(Succeed())
	}
}

func TestOnlyALongOutageAllowsADegradedWork(t *testing.T) {
	g, j := NewWithT(t), newChecker(&history{})
	work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Namespace: "berlin"}}
	work.Status.Conditions = []metav1.Condition{{Type: workv1.WorkDegraded, Status: metav1.ConditionTrue, Message: "connection refused"}}
	j.allowFailures("berlin")
	j.observeWork(work, false, false)
	g.Expect(j.violations()).To(Succeed())
	j.resetAllowances()
	j.observeWork(work, false, false)
	g.Expect(j.violations()).To(MatchError(ContainSubstring("failed by a transient fault")))
}

func TestCheckerSeesASecretInAWork(t *testing.T) {
	g, j := NewWithT(t), newChecker(&history{})
	secret, err := json.Marshal((&object{kind: kindSecret}).manifest())
	g.Expect(err).NotTo(HaveOccurred())
	work := &workv1.ManifestWork{}
	work.Spec.Workload.Manifests = []workv1.Manifest{{RawExtension: runtime.RawExtension{Raw: secret}}}
	j.observeWork(work, false, false)
	g.Expect(j.violations()).To(MatchError(ContainSubstring("Secret exposed")))
}

func TestCheckerSeesADeletionThatIsRepaired(t *testing.T) {
	s := newFixture(t)
	o := s.model.placements[0].objects[1]
	s.Expect(s.clusters[1].Client.Delete(s.Ctx, o.manifest())).To(Succeed())
	s.Eventually(s.takeViolations).Should(MatchError(ContainSubstring("deleted while wanted: " + o.name + " on member-2")))
	s.expectRecovery()
}

func TestCheckerSeesABudgetExceeded(t *testing.T) {
	s := newFixture(t)
	p := s.model.placements[0]
	p.maxUnavailable = budget + 1
	p.objects[0].version++
	for _, member := range s.clusters {
		s.proxy(member.Name + " to hub").cut(time.Hour)
	}
	s.Expect(s.model.publish(s.Ctx, p)).To(Succeed())
	s.Eventually(s.takeViolations).Should(MatchError(ContainSubstring("budget exceeded: " + p.name)))
	p.maxUnavailable = budget
	s.Expect(s.model.publish(s.Ctx, p)).To(Succeed())
	s.expectRecovery()
}

func TestAWithdrawalAllowsOneDeletion(t *testing.T) {
	g, j, s := NewWithT(t), newChecker(&history{}), objectKey{"berlin", "web"}
	for _, wanted := range [][]objectKey{{s}, {}, {s}} {
		j.setWanted(slices.Values(wanted))
	}
	j.observeDeletion(s, "first")
	g.Expect(j.violations()).To(Succeed())
	j.observeDeletion(s, "second")
	g.Expect(j.violations()).To(MatchError(ContainSubstring("UID second")))
}

func TestGrowthIsNotFlat(t *testing.T) {
	g := NewWithT(t)
	var warming, leaking []float64
	for i := range periods * samplesPerPeriod {
		warming = append(warming, float64(min(i, 50)+i%7*10))
		leaking = append(leaking, float64(100+i/4))
	}
	for _, m := range measures {
		g.Expect(m.checkFlat("hub", warming)).To(Succeed())
		g.Expect(m.checkFlat("hub", leaking)).To(MatchError(ContainSubstring(m.title + " grew")))
	}
}

func TestGrowthTellsALeakFromACacheThatFills(t *testing.T) {
	g := NewWithT(t)
	var edits, filling, leaking []float64
	for i := range periods * samplesPerPeriod {
		noise := float64(i%7) / 100
		edits = append(edits, float64(10*i))
		filling = append(filling, float64(min(i, 100))/100+noise)
		leaking = append(leaking, float64(i)/100+noise)
	}
	rising, level := BeNumerically("~", 1, 0.1), BeNumerically("~", 0, 0.1)
	g.Expect(growth(edits, filling)).To(HaveExactElements(rising, BeNumerically(">", 0), level))
	g.Expect(growth(edits, leaking)).To(HaveExactElements(rising, rising, rising))
}

func TestLogsAreChecked(t *testing.T) {
	g := NewWithT(t)
	g.Expect(checkLog("hub", `{"level":"error","msg":"Reconciler error"}`)).To(Succeed())
	for _, log := range []string{"==================\nWARNING: DATA RACE\n", "panic: nil map", (&object{kind: kindSecret}).value()} {
		g.Expect(checkLog("hub", log)).To(MatchError(ContainSubstring(log)))
	}
}
