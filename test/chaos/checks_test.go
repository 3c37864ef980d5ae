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
	s := newScene(t)
	stray := func(namespace, name string, labels map[string]string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: labels}
	}
	member := s.clusters[0]
	for _, leak := range []struct {
		finding string
		cluster *fleet.Cluster
		object  client.Object
	}{
		{"leaked object", member, &corev1.ConfigMap{ObjectMeta: stray(namespace, "stray", nil)}},
		{"leaked copy", member, &corev1.Secret{ObjectMeta: stray(fleet.Namespace, "nave-work-stray", nil)}},
		{"leaked inventory", member, &workv1.AppliedManifestWork{ObjectMeta: stray("", "stray", nil), Spec: workv1.AppliedManifestWorkSpec{ManifestWorkName: "stray"}}},
		{"leaked revision", s.hub, &corev1.Secret{ObjectMeta: stray(fleet.Namespace, "stray", map[string]string{revisionOf: "gone", v1alpha1.LabelRevision: "1-stray"})}},
		{"leaked Work", s.hub, &workv1.ManifestWork{ObjectMeta: stray(member.Name, "stray-work", nil)}},
		{"leaked or missing binding", member, &rbacv1.RoleBinding{ObjectMeta: stray(namespace, "stray", nil), RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: "edit"}}},
		{"leaked placement", s.hub, (&placement{name: "stray", form: files, maxUnavailable: 1}).manifest()},
	} {
		s.Expect(leak.cluster.Client.Create(s.ctx, leak.object)).To(Succeed())
		s.Expect(s.audit(s.ctx)).To(MatchError(ContainSubstring(leak.finding)))
		s.Expect(leak.cluster.Client.Delete(s.ctx, leak.object)).To(Succeed())
	}
	s.expectRecovery()
}

func TestAFleetThatLagsHasNotConverged(t *testing.T) {
	s := newScene(t)
	p, patience := s.model.placements[0], s.patience
	p.objects[0].version++
	added := s.model.grow(p)
	s.patience = 0
	err := s.converge(s.ctx)
	s.patience = patience
	s.Expect(err).To(MatchError(And(ContainSubstring("wrong object "+p.objects[0].name), ContainSubstring("missing object "+added.name))))
	s.Expect(s.model.publish(s.ctx, p)).To(Succeed())
	s.expectRecovery()
}

func TestAFleetThatWritesHasNotConverged(t *testing.T) {
	s := newScene(t)
	patience := s.patience
	s.proxies[0].ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(s.ctx, http.MethodDelete, "/api/v1/namespaces/shop/configmaps/absent", nil))
	s.patience = 0
	err := s.converge(s.ctx)
	s.patience = patience
	s.Expect(err).To(MatchError(ContainSubstring("not at rest: hub to itself")))
}

func TestOperatorSeesEachGateLeftOpen(t *testing.T) {
	s := newScene(t)
	o := s.operator(t)
	o.placement.gated = false
	s.Expect(s.model.apply(s.ctx, o.placement.manifest())).To(Succeed())
	s.Eventually(s.audit).WithContext(s.ctx).Should(Succeed())
	for g, step := range map[string]func(context.Context) error{
		"an approval": o.rollBack,
		"the brake":   o.replaceObjects,
		"a pause":     func(ctx context.Context) error { return o.hold(ctx, pauseGate, o.change) },
	} {
		s.Expect(step(s.ctx)).To(MatchError(ContainSubstring(g + " did not hold")))
		s.Eventually(s.audit).WithContext(s.ctx).Should(Succeed())
	}
}

func TestOnlyALongOutageExcusesADegradedWork(t *testing.T) {
	g, j := NewWithT(t), newJudge(&history{})
	work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Namespace: "berlin"}}
	work.Status.Conditions = []metav1.Condition{{Type: workv1.WorkDegraded, Status: metav1.ConditionTrue, Message: "connection refused"}}
	j.excuseOutage("berlin")
	j.sawWork(work, false, false)
	g.Expect(j.verdict()).To(Succeed())
	j.settle()
	j.sawWork(work, false, false)
	g.Expect(j.verdict()).To(MatchError(ContainSubstring("failed by a passing fault")))
}

func TestJudgeSeesASecretInAWork(t *testing.T) {
	g, j := NewWithT(t), newJudge(&history{})
	secret, err := json.Marshal((&object{kind: kindSecret}).manifest())
	g.Expect(err).NotTo(HaveOccurred())
	work := &workv1.ManifestWork{}
	work.Spec.Workload.Manifests = []workv1.Manifest{{RawExtension: runtime.RawExtension{Raw: secret}}}
	j.sawWork(work, false, false)
	g.Expect(j.verdict()).To(MatchError(ContainSubstring("Secret exposed")))
}

func TestJudgeSeesADeletionThatIsRepaired(t *testing.T) {
	s := newScene(t)
	o := s.model.placements[0].objects[1]
	s.Expect(s.clusters[1].Client.Delete(s.ctx, o.manifest())).To(Succeed())
	s.Eventually(s.takeVerdict).Should(MatchError(ContainSubstring("deleted while wanted: " + o.name + " on member-2")))
	s.expectRecovery()
}

func TestJudgeSeesABudgetExceeded(t *testing.T) {
	s := newScene(t)
	p := s.model.placements[0]
	p.maxUnavailable = budget + 1
	p.objects[0].version++
	for _, member := range s.clusters {
		s.proxy(member.Name + " to hub").cut(time.Hour)
	}
	s.Expect(s.model.publish(s.ctx, p)).To(Succeed())
	s.Eventually(s.takeVerdict).Should(MatchError(ContainSubstring("budget exceeded: " + p.name)))
	p.maxUnavailable = budget
	s.Expect(s.model.publish(s.ctx, p)).To(Succeed())
	s.expectRecovery()
}

func TestAWithdrawalAllowsOneDeletion(t *testing.T) {
	g, j, s := NewWithT(t), newJudge(&history{}), spot{"berlin", "web"}
	for _, wanted := range [][]spot{{s}, {}, {s}} {
		j.want(slices.Values(wanted))
	}
	j.sawDeletion(s, "first")
	g.Expect(j.verdict()).To(Succeed())
	j.sawDeletion(s, "second")
	g.Expect(j.verdict()).To(MatchError(ContainSubstring("UID second")))
}

func TestGrowthIsNotFlat(t *testing.T) {
	g := NewWithT(t)
	var warming, leaking []float64
	for i := range periods * samplesPerPeriod {
		warming, leaking = append(warming, float64(min(i, 50)+i%7*10)), append(leaking, float64(100+i/4))
	}
	for _, m := range measures {
		g.Expect(m.judge("hub", warming)).To(Succeed())
		g.Expect(m.judge("hub", leaking)).To(MatchError(ContainSubstring(m.title + " grew")))
	}
}

func TestGrowthTellsALeakFromACacheThatFills(t *testing.T) {
	g := NewWithT(t)
	var edits, filling, leaking []float64
	for i := range periods * samplesPerPeriod {
		noise := float64(i%7) / 100
		edits, filling, leaking = append(edits, float64(10*i)), append(filling, float64(min(i, 100))/100+noise), append(leaking, float64(i)/100+noise)
	}
	rising, level := BeNumerically("~", 1, 0.1), BeNumerically("~", 0, 0.1)
	g.Expect(growth(edits, filling)).To(HaveExactElements(rising, BeNumerically(">", 0), level))
	g.Expect(growth(edits, leaking)).To(HaveExactElements(rising, rising, rising))
}

func TestLogsAreJudged(t *testing.T) {
	g := NewWithT(t)
	g.Expect(judgeLog("hub", `{"level":"error","msg":"Reconciler error"}`)).To(Succeed())
	for _, log := range []string{"==================\nWARNING: DATA RACE\n", "panic: nil map", (&object{kind: kindSecret}).value()} {
		g.Expect(judgeLog("hub", log)).To(MatchError(ContainSubstring(log)))
	}
}
