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
	"github.com/nave-fleet/nave/test/harness"
)

// readyMade gives the agent credentials, and a ManagedCluster that asks for a heartbeat every second.
func (s *scenario) readyMade(user *fleet.User) {
	s.options.BootstrapKubeconfig, s.options.Hub = "", user.Config
	cluster := s.record()
	cluster.Spec = clusterv1.ManagedClusterSpec{HubAcceptsClient: true, LeaseDurationSeconds: 1}
	s.hub.Create(cluster)
	s.hub.Create(s.namespace())
}

func (s *scenario) awaitBeats(n float64) {
	s.T.Helper()
	beats := s.metric("nave_member_heartbeats_total", "success")
	s.Eventually(beats).Should(BeNumerically(">=", max(beats(), 0)+n))
}

func (s *scenario) amounts() (string, error) {
	status, err := s.reported()
	capacity, allocatable, memory := status.Capacity["cpu"], status.Allocatable["cpu"], status.Capacity["memory"]
	return fmt.Sprint(&capacity, " ", &allocatable, " ", &memory), err
}

// This is the only test that gives the member nodes and claims.
func TestHeartbeatsAndStatus(t *testing.T) {
	t.Parallel()
	s := newScenario(t, ocmHub(t))
	s.readyMade(must(s.hub.AddAdmin(s.ID)))
	s.start()
	s.deliver("one")
	s.Expect(s.reported()).To(HaveField("Conditions", BeEmpty()), "there is no Lease yet")
	s.hub.Create(s.lease())
	s.awaitAvailable()
	version := must(discovery.NewDiscoveryClientForConfigOrDie(s.member.Config).ServerVersion())
	s.Expect(s.reported()).To(HaveField("Version.Kubernetes", version.GitVersion))

	onHub := s.hub.RecordRequests(s.ID)
	claims := []string{"id.k8s.io"}
	for i := range 25 {
		size := corev1.ResourceList{"cpu": resource.MustParse("4"), "memory": resource.MustParse("1Gi")}
		s.Expect(s.member.Client.Create(s.Ctx, &corev1.Node{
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
		s.member.Create(claim)
	}
	s.Eventually(s.amounts).Should(Equal("100 70 25Gi"))
	s.Eventually(func() (names []string) {
		for _, claim := range must(s.reported()).ClusterClaims {
			names = append(names, claim.Name)
		}
		return names
	}).Should(Equal(claims[:21]))
	s.Expect(len(onHub().To("managedclusters/status"))).To(BeNumerically("<", 15), "for 52 changes")

	// The hub has taken the member for dead, and a node has gone.
	s.member.Delete(&corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "node24"}})
	harness.EditStatus(s.hub, s.record(), func(cluster *clusterv1.ManagedCluster) {
		meta.SetStatusCondition(&cluster.Status.Conditions, metav1.Condition{
			Type: clusterv1.ManagedClusterConditionAvailable, Status: metav1.ConditionUnknown, Reason: "ManagedClusterLeaseUpdateStopped",
		})
	})
	s.awaitAvailable()
	s.Eventually(s.amounts).Should(Equal("96 66500m 24Gi"))

	onHub, onMember := s.hub.RecordRequests(s.ID), s.member.RecordRequests(s.ID)
	s.start()
	s.awaitBeats(3)
	s.Expect(onHub().Writes().Except("leases")).To(BeEmpty())
	s.Expect(onMember().Writes()).To(BeEmpty())

	onHub = s.hub.RecordRequests(s.ID)
	s.member.Patch(&corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "node0"}}, "metadata: {labels: {of: no-interest}}")
	s.awaitBeats(3)
	s.Expect(onHub()).To(HaveEach(And(HaveField("Verb", "update"), HaveField("Resource", "leases"))))
}

func TestSilentAPIServerIsReported(t *testing.T) {
	t.Parallel()
	s := newScenario(t, ocmHub(t))
	s.readyMade(must(s.hub.AddAdmin(s.ID)))
	s.hub.Create(s.lease())
	s.options.Member = must(s.member.AddAdmin(s.ID)).Config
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
	s := newScenario(t, ocmHub(t))
	s.readyMade(must(s.hub.AddUser(s.ID)))
	user := rbacv1.Subject{Kind: rbacv1.UserKind, Name: s.ID}
	s.grant("work", s.ID, user, workRules...)
	s.grant("cluster", "", user, rule(clusterv1.GroupName, "managedclusters", "get list watch update", s.ID))
	s.hub.Create(s.lease())
	onHub := s.hub.RecordRequests(s.ID)
	s.start()
	s.deliver("one")
	attempts := func() int { return len(onHub().To("leases", "managedclusters/status")) }
	s.Eventually(attempts).ShouldNot(BeZero())
	// One is made for the ManagedCluster as found, and one when the sealing key has changed it.
	s.Consistently(attempts, 4*time.Second, time.Second).Should(BeNumerically("<=", 3))
	s.member.ExpectGone(&corev1.ConfigMap{ObjectMeta: s.own(membership.ConfigMap)})

	order := &corev1.ConfigMap{ObjectMeta: s.own(membership.ConfigMap)}
	order.Annotations = map[string]string{membership.AnnotationLeave: membership.Remove}
	s.member.Create(order)
	s.await(membership.Left, "the hub was not told")
	s.Expect(s.workloads()).To(BeEmpty())
}

// The hub and the member refuse for a while, as any API server does that has just started.
func TestPassingRefusalsEndNoReports(t *testing.T) {
	t.Parallel()
	s := newScenario(t, ocmHub(t))
	s.readyMade(must(s.hub.AddUser(s.ID)))
	user := rbacv1.Subject{Kind: rbacv1.UserKind, Name: s.ID}
	s.grant("work", s.ID, user, workRules...)
	s.grant("cluster", "", user, rule(clusterv1.GroupName, "managedclusters managedclusters/status", "get list watch update", s.ID))
	s.grant("lease", s.ID, user, leaseRules...)
	s.hub.Create(s.lease())
	s.options.Member = must(s.member.AddUser(s.ID)).Config
	onMember := s.member.RecordRequests(s.ID)
	s.start()

	s.Eventually(func() fleet.Requests { return onMember().To("nodes") }).
		Should(ContainElement(And(HaveField("Verb", "list"), HaveField("Code", http.StatusForbidden))))
	s.Expect(s.member.Client.Create(s.Ctx, &rbacv1.ClusterRoleBinding{
		ObjectMeta: metav1.ObjectMeta{Name: s.ID}, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: "cluster-admin"}, Subjects: []rbacv1.Subject{user},
	})).To(Succeed())
	s.Eventually(func() fleet.Requests { return onMember().To("nodes") }).Should(ContainElement(HaveField("Code", http.StatusOK)))

	s.deliver("one")
	s.awaitAvailable()
	s.hub.Delete(&rbacv1.RoleBinding{ObjectMeta: s.own(s.ID + "-lease")})
	s.Eventually(s.metric("nave_member_heartbeats_total", "failure")).Should(BeNumerically(">", 0))
	s.grant("lease-again", s.ID, user, leaseRules...)
	s.awaitBeats(1)
}

// No hub agent runs here, so the member alone must tell these deletions from an order.
func TestWorksThatAreSweptAwayLeaveTheirObjects(t *testing.T) {
	t.Parallel()
	for name, cause := range map[string]func(*scenario) client.Object{
		"namespace":      func(s *scenario) client.Object { return s.namespace() },
		"ManagedCluster": func(s *scenario) client.Object { return s.record() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScenario(t, ocmHub(t))
			s.readyMade(must(s.hub.AddAdmin(s.ID)))
			s.start()
			s.deliver("one")
			before := s.workloads()

			s.hub.Patch(cause(s), "metadata: {finalizers: [example.com/slow]}")
			s.hub.Delete(cause(s))
			s.Expect(client.IgnoreNotFound(s.hub.Client.Delete(s.Ctx, s.work()))).To(Succeed())
			s.hub.WaitGone(s.work())
			s.Expect(s.workloads()).To(Equal(before))
		})
	}
}
