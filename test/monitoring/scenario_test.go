//go:build monitoring

package monitoring

import (
	"encoding/json"
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// berlin is the one cluster that has an agent.
const berlin = "berlin"

// scenario is a hub with two replicas of its agent, a member that has joined it, and a Prometheus that scrapes them.
type scenario struct {
	*harness.Test
	prometheus
	hub, member                  *harness.Cluster
	leader, standby, memberAgent *fleet.Agent
	// placements counts those that have been made.
	placements int
}

// in returns the scenario for a test.
func (s scenario) in(t *testing.T) *scenario {
	s.Test = harness.New(t, harness.FleetSlowPoll, "")
	s.hub = s.On(s.hub.Cluster)
	s.member = s.On(s.member.Cluster)
	return &s
}

func startScenario(t *testing.T) *scenario {
	program(t, "prometheus")
	s := &scenario{Test: harness.New(t, harness.FleetSlowPoll, "")}
	s.hub = s.On(fleet.ForTest(t, fleet.ClusterOptions{Name: "hub", HubCRDs: true, Controllers: true}))
	s.member = s.On(fleet.ForTest(t, fleet.ClusterOptions{Name: berlin, MemberCRDs: true}))
	start := func(cluster *harness.Cluster, command string, args ...string) *fleet.Agent {
		agent, err := cluster.StartAgent(s.Ctx, command, args...)
		s.Expect(err).NotTo(HaveOccurred())
		s.Expect(agent.WaitReady(s.Ctx)).To(Succeed())
		t.Cleanup(func() {
			if t.Failed() {
				t.Logf("%s:\n%s", command, agent.Tail(20))
			}
		})
		return agent
	}
	account, err := s.hub.SecureHub(s.Ctx)
	s.Expect(err).NotTo(HaveOccurred())
	s.leader = start(s.hub, fleet.HubAgent, "--leader-elect", "--kubeconfig="+account.Kubeconfig)
	s.Eventually(s.leader.Metrics).WithContext(s.Ctx).Should(HaveKey("nave_works"))
	s.standby = start(s.hub, fleet.HubAgent, "--leader-elect", "--kubeconfig="+account.Kubeconfig)
	s.memberAgent = start(s.member, fleet.MemberAgent, "--cluster-name="+berlin, "--bootstrap-kubeconfig="+s.hub.Kubeconfig)
	s.prometheus = startPrometheus(t, s.hub.Cluster, map[string][]*fleet.Agent{"nave-hub-agent": {s.leader, s.standby}, "nave-member-agent": {s.memberAgent}})

	s.hub.AcceptMember(berlin)
	s.hub.Patch(build.Cluster(berlin).Obj(), "{spec: {leaseDurationSeconds: 10}}")
	// A rate needs a sample from before the first event.
	s.waitData(`count(nave_apply_results_total{result="applied"} == 0) == 2`)
	s.waitData(`nave_member_hub_connected == 1`)
	s.waitData(`nave_cluster_stranded_objects == 0`)
	return s
}

func (s *scenario) waitData(query string) {
	s.THelper()
	s.Eventually(s.checkHasData).WithContext(s.Ctx).WithArguments(query).Should(Succeed())
}

// patch merges a change into an object, once that exists.
func (s *scenario) patch(on *harness.Cluster, object harness.Object, change string) {
	s.THelper()
	s.Eventually(on.TryPatch).WithArguments(object, change).Should(Succeed())
}

func configMap(name string) build.Manifest { return build.ConfigMap(name, "key: value").In("default") }

// place sends a ConfigMap of the placement's name to a cluster.
func (s *scenario) place(name, cluster, rest string) {
	s.THelper()
	s.hub.Create(build.ClusterPlacement(name, rest).OnClusters(cluster).Manifests(configMap(name)))
	s.placements++
}

func (s *scenario) causeProblems() {
	s.breakNotifications()
	s.breakClusters()
	s.breakPlacements()
	s.breakChecks()
	s.followGit()
	s.strandObject()
}

func (s *scenario) breakClusters() {
	for i := range 4 {
		s.hub.Create(build.Cluster(fmt.Sprint("silent", i)).Accepted().Taint(clusterv1.ManagedClusterTaintUnreachable).Obj())
	}
	s.hub.Create(build.Cluster("mute").Accepted().Obj())

	s.hub.Create(build.Cluster("locked").Accepted().Obj())
	s.Expect(s.hub.RefuseWorks(s.Ctx, "locked")).To(Succeed())

	key, err := registration.NewKey()
	s.Expect(err).NotTo(HaveOccurred())
	identity, err := registration.NewIdentity("newcomer", key, false)
	s.Expect(err).NotTo(HaveOccurred())
	request, err := registration.NewRequest(identity, "uid", key, 0)
	s.Expect(err).NotTo(HaveOccurred())
	s.hub.Create(request)
}

func (s *scenario) breakPlacements() {
	s.place("shop", berlin, `apply: {onDrift: Report}, rollout: {stages: [{name: all, clusters: {labelSelector: {}}}]}`)
	s.place("braked", berlin, "")
	s.place("gated", berlin, `rollout: {stages: [{name: prod, clusters: {labelSelector: {}}, approval: true}]}`)
	s.place("refused", berlin, `overrides: [{patch: {data: {"not a key": x}}}]`)
	s.place("sourceless", berlin, `manifestsFrom: [{kind: ConfigMap, namespace: default, name: missing}]`)
	s.place("unanswered", "mute", "")
	s.place("leaving", "mute", "")
	s.place("unwritable", "locked", "")
	s.place("unserved", "nowhere", "")
	s.patch(s.hub, build.PlacementNamed("unserved"), `{metadata: {labels: {nave.dev/shard: absent}}}`)
	s.hub.Create(build.Namespace("team"))
	s.hub.Create(build.TenantPlacement("team", "shop", "clusters: {labelSelector: {}}").Manifests(build.ConfigMap("shop")))
	s.placements++

	s.waitData(`count(nave_placement_state{placement=~"shop|braked", state="ready"}) == 2`)
	s.waitData(`nave_cluster_placements{managed_cluster="mute", state="unanswered"} == 2`)
	s.patch(s.member, configMap("shop"), `{data: {key: edited}}`)
	s.patch(s.hub, build.PlacementNamed("braked"), `{spec: {clusters: {names: [nowhere]}}}`)
	s.Expect(fleet.Delete(s.Ctx, s.hub.Client, build.PlacementNamed("leaving"))).To(Succeed())
}

// strandObject has a Work vanish while the member's agent is down. The hub must learn of its object,
// and hear no other count while the agent starts again.
func (s *scenario) strandObject() {
	work := build.Work(berlin, "lost").Manifests(configMap("lost")).Obj()
	s.hub.Create(work)
	s.waitData(`nave_member_works{state="healthy"} == 5`)
	s.Expect(s.memberAgent.Stop()).To(Succeed())
	s.patch(s.hub, work, `{metadata: {finalizers: null}}`)
	s.hub.Delete(work)
	s.Expect(s.memberAgent.Restart(s.Ctx)).To(Succeed())
	s.waitData(`nave_cluster_stranded_objects{managed_cluster="berlin"} == 1`)

	changes, err := s.hub.Client.Watch(s.Ctx, &clusterv1.ManagedClusterList{}, client.MatchingFields{"metadata.name": berlin})
	s.Expect(err).NotTo(HaveOccurred())
	defer changes.Stop()
	s.Expect(s.memberAgent.Restart(s.Ctx)).To(Succeed())
	s.Eventually(s.memberAgent.Metrics).WithContext(s.Ctx).Should(
		HaveKeyWithValue("nave_member_stranded_objects", HaveField("Metric", ConsistOf(HaveField("Gauge.Value", HaveValue(BeEquivalentTo(1)))))))
	s.patch(s.hub, build.Cluster(berlin).Obj(), `{metadata: {annotations: {example.com/last: "true"}}}`)
	for last := ""; last == ""; {
		change := <-changes.ResultChan()
		s.Expect(change.Object).To(BeAssignableToTypeOf(&clusterv1.ManagedCluster{}))
		annotations := change.Object.(*clusterv1.ManagedCluster).Annotations
		var info v1alpha1.AgentInfo
		s.Expect(json.Unmarshal([]byte(annotations[v1alpha1.AnnotationAgent]), &info)).To(Succeed())
		s.Expect(info.StrandedObjects).To(Equal(1))
		last = annotations["example.com/last"]
	}
}
