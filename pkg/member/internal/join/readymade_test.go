package join_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/discovery"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/test/fleet"
)

// readyMade gives the agent credentials, and a ManagedCluster that asks for a heartbeat every second.
func (s *scene) readyMade(user *fleet.User) {
	s.options.BootstrapKubeconfig, s.options.Hub = "", user.Config
	cluster := s.record()
	cluster.Spec = clusterv1.ManagedClusterSpec{HubAcceptsClient: true, LeaseDurationSeconds: 1}
	s.Expect(s.hub.Client.Create(s.ctx, cluster)).To(Succeed())
	s.Expect(s.hub.Client.Create(s.ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: s.id}})).To(Succeed())
}

func (s *scene) awaitBeats(n float64) {
	s.t.Helper()
	beats := s.metric("nave_member_heartbeats_total", "success")
	s.Eventually(beats).Should(BeNumerically(">=", max(beats(), 0)+n))
}

func (s *scene) amounts() (string, error) {
	status, err := s.reported()
	capacity, allocatable, memory := status.Capacity["cpu"], status.Allocatable["cpu"], status.Capacity["memory"]
	return fmt.Sprint(&capacity, " ", &allocatable, " ", &memory), err
}

// This is the only test that gives the member nodes and claims.
func TestHeartbeatsAndStatus(t *testing.T) {
	t.Parallel()
	s := newScene(t, ocmHub(t))
	s.readyMade(must(s.hub.AddAdmin(s.id)))
	s.start()
	s.deliver("one")
	s.Expect(s.reported()).To(HaveField("Conditions", BeEmpty()), "there is no Lease yet")
	s.Expect(s.hub.Client.Create(s.ctx, s.lease())).To(Succeed())
	s.awaitAvailable()
	version := must(discovery.NewDiscoveryClientForConfigOrDie(s.member.Config).ServerVersion())
	s.Expect(s.reported()).To(HaveField("Version.Kubernetes", version.GitVersion))

	onHub := must(s.hub.Record(s.id))
	claims := []string{"id.k8s.io"}
	for i := range 25 {
		size := corev1.ResourceList{"cpu": resource.MustParse("4"), "memory": resource.MustParse("1Gi")}
		s.Expect(s.member.Client.Create(s.ctx, &corev1.Node{
			ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("node", i)}, Spec: corev1.NodeSpec{Unschedulable: i < 5},
			Status: corev1.NodeStatus{Capacity: size, Allocatable: corev1.ResourceList{"cpu": resource.MustParse("3500m")}},
		})).To(Succeed())
		claims = append(claims, fmt.Sprintf("claim%02d", i))
	}
	for _, name := range append(claims, "a-private-one") {
		claim := &clusterv1alpha1.ClusterClaim{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: clusterv1alpha1.ClusterClaimSpec{Value: "x"}}
		if strings.Contains(name, "private") {
			claim.Labels = map[string]string{"open-cluster-management.io/spoke-only": ""}
		}
		s.Expect(s.member.Client.Create(s.ctx, claim)).To(Succeed())
	}
	s.Eventually(s.amounts).Should(Equal("100 70 25Gi"))
	s.Eventually(func() (names []string) {
		for _, claim := range must(s.reported()).ClusterClaims {
			names = append(names, claim.Name)
		}
		return names
	}).Should(Equal(claims[:21]))
	s.Expect(len(must(onHub.Requests()).To("managedclusters/status"))).To(BeNumerically("<", 15), "for 52 changes")

	// The hub has taken the member for dead, and a node has gone.
	s.Expect(s.member.Client.Delete(s.ctx, &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "node24"}})).To(Succeed())
	s.Eventually(func() error {
		cluster := must(get(s, s.hub, s.record()))
		meta.SetStatusCondition(&cluster.Status.Conditions, metav1.Condition{
			Type: clusterv1.ManagedClusterConditionAvailable, Status: metav1.ConditionUnknown, Reason: "ManagedClusterLeaseUpdateStopped",
		})
		return s.hub.Client.Status().Update(s.ctx, cluster)
	}).Should(Succeed())
	s.awaitAvailable()
	s.Eventually(s.amounts).Should(Equal("96 66500m 24Gi"))

	onHub, onMember := must(s.hub.Record(s.id)), must(s.member.Record(s.id))
	s.start()
	s.awaitBeats(3)
	s.Expect(must(onHub.Requests()).Writes().Except("leases")).To(BeEmpty())
	s.Expect(must(onMember.Requests()).Writes()).To(BeEmpty())

	onHub = must(s.hub.Record(s.id))
	s.patch(s.member, &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "node0"}}, "metadata: {labels: {of: no-interest}}")
	s.awaitBeats(3)
	s.Expect(must(onHub.Requests())).To(HaveEach(And(HaveField("Verb", "update"), HaveField("Resource", "leases"))))
}

func TestSilentAPIServerIsReported(t *testing.T) {
	t.Parallel()
	s := newScene(t, ocmHub(t))
	s.readyMade(must(s.hub.AddAdmin(s.id)))
	s.Expect(s.hub.Client.Create(s.ctx, s.lease())).To(Succeed())
	s.options.Member = must(s.member.AddAdmin(s.id)).Config
	var cut func()
	s.options.Member.Host, cut = s.relay(s.member)
	s.start()
	s.awaitAvailable()
	cut()
	s.Eventually(s.reported).Should(HaveField("Conditions", ContainElement(
		And(HaveField("Reason", "ManagedClusterKubeAPIServerUnavailable"), HaveField("Status", metav1.ConditionFalse)))))
}

func TestWithoutTheRightsItOnlyServesWorks(t *testing.T) {
	t.Parallel()
	s := newScene(t, ocmHub(t))
	s.readyMade(must(s.hub.AddUser(s.id)))
	user := rbacv1.Subject{Kind: rbacv1.UserKind, Name: s.id}
	s.grant("work", s.id, user, workRules...)
	s.grant("cluster", "", user, rule(clusterv1.GroupName, "managedclusters", "get list watch update", s.id))
	s.Expect(s.hub.Client.Create(s.ctx, s.lease())).To(Succeed())
	onHub := must(s.hub.Record(s.id))
	s.start()
	s.deliver("one")
	attempts := func() int { return len(must(onHub.Requests()).To("leases", "managedclusters/status")) }
	s.Eventually(attempts).ShouldNot(BeZero())
	// One is made for the ManagedCluster as found, and one when the sealing key has changed it.
	s.Consistently(attempts, 4*time.Second, time.Second).Should(BeNumerically("<=", 3))
	s.Expect(s.exists(s.member, &corev1.ConfigMap{ObjectMeta: s.own(membership.ConfigMap)})()).To(BeFalse())

	order := &corev1.ConfigMap{ObjectMeta: s.own(membership.ConfigMap)}
	order.Annotations = map[string]string{membership.AnnotationLeave: membership.Remove}
	s.Expect(s.member.Client.Create(s.ctx, order)).To(Succeed())
	s.await(membership.Left, "the hub was not told")
	s.Expect(s.workloads()).To(BeEmpty())
}

// The hub and the member refuse for a while, as any API server does that has just started.
func TestPassingRefusalsEndNoReports(t *testing.T) {
	t.Parallel()
	s := newScene(t, ocmHub(t))
	s.readyMade(must(s.hub.AddUser(s.id)))
	user := rbacv1.Subject{Kind: rbacv1.UserKind, Name: s.id}
	s.grant("work", s.id, user, workRules...)
	s.grant("cluster", "", user, rule(clusterv1.GroupName, "managedclusters managedclusters/status", "get list watch update", s.id))
	s.grant("lease", s.id, user, leaseRules...)
	s.Expect(s.hub.Client.Create(s.ctx, s.lease())).To(Succeed())
	s.options.Member = must(s.member.AddUser(s.id)).Config
	onMember := must(s.member.Record(s.id))
	s.start()

	s.Eventually(func() fleet.Requests { return must(onMember.Requests()).To("nodes") }).
		Should(ContainElement(And(HaveField("Verb", "list"), HaveField("Code", http.StatusForbidden))))
	s.Expect(s.member.Client.Create(s.ctx, &rbacv1.ClusterRoleBinding{
		ObjectMeta: metav1.ObjectMeta{Name: s.id}, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: "cluster-admin"}, Subjects: []rbacv1.Subject{user},
	})).To(Succeed())
	s.Eventually(func() fleet.Requests { return must(onMember.Requests()).To("nodes") }).Should(ContainElement(HaveField("Code", http.StatusOK)))

	s.deliver("one")
	s.awaitAvailable()
	s.Expect(s.hub.Client.Delete(s.ctx, &rbacv1.RoleBinding{ObjectMeta: s.own(s.id + "-lease")})).To(Succeed())
	s.Eventually(s.metric("nave_member_heartbeats_total", "failure")).Should(BeNumerically(">", 0))
	s.grant("lease-again", s.id, user, leaseRules...)
	s.awaitBeats(1)
}

// No hub agent runs here, so the member alone must tell these deletions from an order.
func TestWorksThatAreSweptAwayLeaveTheirObjects(t *testing.T) {
	t.Parallel()
	for name, cause := range map[string]func(*scene) client.Object{
		"namespace":      func(s *scene) client.Object { return s.namespace() },
		"ManagedCluster": func(s *scene) client.Object { return s.record() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t, ocmHub(t))
			s.readyMade(must(s.hub.AddAdmin(s.id)))
			s.start()
			s.deliver("one")
			before := s.workloads()

			s.patch(s.hub, cause(s), "metadata: {finalizers: [example.com/slow]}")
			s.Expect(s.hub.Client.Delete(s.ctx, cause(s))).To(Succeed())
			s.Expect(client.IgnoreNotFound(s.hub.Client.Delete(s.ctx, s.work()))).To(Succeed())
			s.Eventually(s.exists(s.hub, s.work())).Should(BeFalse())
			s.Expect(s.workloads()).To(Equal(before))
		})
	}
}
