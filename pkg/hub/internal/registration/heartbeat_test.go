package registration_test

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/internal/jointest"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

const (
	silent       = "Unknown ManagedClusterLeaseUpdateStopped"
	everySecond  = `{"spec":{"leaseDurationSeconds":1}}`
	everyMinute  = `{"spec":{"leaseDurationSeconds":60}}`
	clockSynced  = clusterv1.ManagedClusterConditionClockSynced
	lastBeatSeen = "nave_hub_cluster_heartbeat_timestamp_seconds"
)

func TestTaintsFollowHeartbeats(t *testing.T) {
	h := parallel(t)
	m := h.Join("beats", false)
	cluster := harness.Read(h.Cluster, build.Cluster(m.Cluster).Obj())
	stamped := func(key string) OmegaMatcher {
		return And(HaveField("Key", key), HaveField("Effect", clusterv1.TaintEffectNoSelect), HaveField("TimeAdded.Time", Not(BeZero())))
	}
	h.Eventually(cluster).Should(HaveField("Spec.Taints", ConsistOf(stamped(clusterv1.ManagedClusterTaintUnreachable))))
	h.PatchCluster(m.Cluster, `{"spec":{"taints":[{"key":"maintenance","effect":"NoSelectIfNew"}]}}`)
	theirs := HaveField("Key", "maintenance")

	m.Report(metav1.ConditionFalse)
	h.Eventually(cluster).Should(HaveField("Spec.Taints", ConsistOf(theirs, stamped(clusterv1.ManagedClusterTaintUnavailable))))
	m.Report(metav1.ConditionTrue)
	h.Eventually(cluster).Should(HaveField("Spec.Taints", ConsistOf(theirs)))

	// A clock that is a day ahead buys no time, and neither does a status that cannot be typed.
	h.Expect(m.Beat(time.Now().Add(24 * time.Hour))).To(Succeed())
	h.Eventually(h.Condition(m.Cluster, clockSynced)).Should(Equal("False ManagedClusterClockOutOfSync"))
	h.Eventually(metric(t, h, lastBeatSeen, m.Cluster)).Should(BeNumerically("~", time.Now().Unix(), 120))
	untyped := registration.NewCluster(m.Cluster).Unstructured
	h.Expect(m.Client.Status().Patch(t.Context(), untyped, jointest.Merge(`{"status":{"capacity":{"cpu":"1e1.5"}}}`))).To(Succeed())
	h.PatchCluster(m.Cluster, everySecond)
	h.Eventually(h.Condition(m.Cluster, available)).Should(Equal(silent))
	h.Expect(m.Client.Status().Patch(t.Context(), untyped, jointest.Merge(`{"status":{"capacity":null}}`))).To(Succeed())
	h.Eventually(cluster).Should(HaveField("Spec.Taints", ConsistOf(theirs, stamped(clusterv1.ManagedClusterTaintUnreachable))))

	// Nor does a clock that is a day behind cost any.
	h.PatchCluster(m.Cluster, everyMinute)
	h.Expect(m.Beat(time.Now().Add(-24 * time.Hour))).To(Succeed())
	m.Report(metav1.ConditionTrue)
	h.Eventually(cluster).Should(HaveField("Spec.Taints", ConsistOf(theirs)))
	h.Consistently(h.Condition(m.Cluster, available), time.Second).Should(HavePrefix("True"))
	h.Expect(m.Beat(time.Now())).To(Succeed())
	h.Eventually(h.Condition(m.Cluster, clockSynced)).Should(HavePrefix("True"))
}

func TestReadyMadeCredentialsOweNoHeartbeatsUntilTheyStart(t *testing.T) {
	h := parallel(t)
	for _, name := range []string{"quiet", "unreported", "stopped"} {
		cluster := build.Cluster(name).Obj()
		cluster.Spec = clusterv1.ManagedClusterSpec{HubAcceptsClient: true, LeaseDurationSeconds: 1}
		h.Create(cluster)
		h.Eventually(h.Condition(name, hubAccepted)).Should(HavePrefix("True"))
	}
	unreported, stopped := h.NewMember("unreported", false), h.NewMember("stopped", false)
	unreported.Client, stopped.Client = h.Client, h.Client
	h.Expect(unreported.Beat(time.Now())).To(Succeed())
	h.Expect(stopped.Beat(time.Now())).To(Succeed())
	stopped.Report(metav1.ConditionTrue)
	h.Eventually(h.Condition("stopped", available)).Should(Equal(silent))
	for _, name := range []string{"quiet", "unreported"} {
		h.Expect(harness.Get(h.Cluster, build.Cluster(name).Obj())).To(And(
			HaveField("Spec.Taints", BeEmpty()), HaveField("Finalizers", BeEmpty()), HaveField("Status.Conditions", HaveLen(1))), name)
	}
}

// This has the hub to itself, since it runs before the parallel tests.
func TestARestartWritesNothingAndStartsTheClocksAgain(t *testing.T) {
	h := jointest.Shared(t)
	members := []*jointest.Member{h.Join("rest-certificate", false), h.Join("rest-token", true)}
	rival := h.NewMember("rest-token", false).Ask()
	h.Eventually(harness.Read(h.Cluster, rival.Request)).Should(HaveField("ObjectMeta.Annotations", HaveLen(2)))
	for _, m := range members {
		m.Report(metav1.ConditionTrue)
		h.Expect(m.Beat(time.Now().Add(-time.Hour))).To(Succeed())
		h.Eventually(h.Condition(m.Cluster, clockSynced)).Should(HavePrefix("False"))
		h.Eventually(harness.Read(h.Cluster, build.Cluster(m.Cluster).Obj())).Should(HaveField("Spec.Taints", BeEmpty()))
	}
	expiry := metric(t, h, "nave_hub_cluster_credential_expiry_timestamp_seconds", "rest-certificate")
	h.Eventually(expiry).Should(BeNumerically(">", 0))
	h.Delete(members[0].Request)

	h.Expect(h.Agent.Stop()).To(Succeed())
	requests := h.RecordRequests(h.Agent.User.Name)
	h.Expect(h.Agent.Restart(t.Context())).To(Succeed())
	h.Eventually(expiry).Should(BeNumerically(">", 0))
	h.Eventually(metric(t, h, "nave_hub_join_requests", "refused")).Should(Equal(1.0))
	h.Expect(members[0].Beat(time.Now().Add(-time.Hour))).To(Succeed())
	h.Eventually(metric(t, h, lastBeatSeen, members[0].Cluster)).Should(BeNumerically(">", 0))
	h.Consistently(func() fleet.Requests { return requests().Writes() }, 2*time.Second, 500*time.Millisecond).Should(BeEmpty())
}
