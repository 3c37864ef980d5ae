//go:build monitoring

package monitoring

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/test/fleet"
)

// berlin is the one cluster that has an agent.
const berlin = "berlin"

// scene is a hub with two replicas of its agent, a member that has joined it, and a Prometheus that scrapes them.
type scene struct {
	*WithT
	prometheus
	ctx                          context.Context
	hub, member                  *fleet.Cluster
	leader, standby, memberAgent *fleet.Agent
	// placements counts those that have been made.
	placements int
}

// in returns the scene for a test.
func (s scene) in(t *testing.T) *scene {
	s.WithT, s.ctx = NewWithT(t), t.Context()
	s.SetDefaultEventuallyTimeout(2 * time.Minute)
	s.SetDefaultEventuallyPollingInterval(250 * time.Millisecond)
	return &s
}

func startScene(t *testing.T) *scene {
	program(t, "prometheus")
	s := scene{
		hub:    fleet.ForTest(t, fleet.ClusterOptions{Name: "hub", HubCRDs: true, Controllers: true}),
		member: fleet.ForTest(t, fleet.ClusterOptions{Name: berlin, MemberCRDs: true}),
	}.in(t)
	start := func(cluster *fleet.Cluster, command string, args ...string) *fleet.Agent {
		agent, err := cluster.StartAgent(s.ctx, command, args...)
		s.Expect(err).NotTo(HaveOccurred())
		s.Expect(agent.WaitReady(s.ctx)).To(Succeed())
		t.Cleanup(func() {
			if t.Failed() {
				t.Logf("%s:\n%s", command, agent.Tail(20))
			}
		})
		return agent
	}
	account, err := s.hub.SecureHub(s.ctx)
	s.Expect(err).NotTo(HaveOccurred())
	s.leader = start(s.hub, fleet.HubAgent, "--leader-elect", "--kubeconfig="+account.Kubeconfig)
	s.Eventually(s.leader.Metrics).WithContext(s.ctx).Should(HaveKey("nave_works"))
	s.standby = start(s.hub, fleet.HubAgent, "--leader-elect", "--kubeconfig="+account.Kubeconfig)
	s.memberAgent = start(s.member, fleet.MemberAgent, "--cluster-name="+berlin, "--bootstrap-kubeconfig="+s.hub.Kubeconfig)
	s.prometheus = startPrometheus(t, s.hub, map[string][]*fleet.Agent{"nave-hub-agent": {s.leader, s.standby}, "nave-member-agent": {s.memberAgent}})

	s.accept()
	// A rate needs a sample from before the first event.
	s.expectData(`count(nave_apply_results_total{result="applied"} == 0) == 2`)
	s.expectData(`nave_member_hub_connected == 1`)
	s.expectData(`nave_cluster_stranded_objects == 0`)
	return s
}

func (s *scene) accept() {
	var requests certificatesv1.CertificateSigningRequestList
	s.Eventually(func() ([]certificatesv1.CertificateSigningRequest, error) {
		err := s.hub.Client.List(s.ctx, &requests, client.MatchingLabels{clusterv1.ClusterNameLabelKey: berlin})
		return requests.Items, err
	}).Should(HaveLen(1))
	request := &requests.Items[0]
	request.Status.Conditions = []certificatesv1.CertificateSigningRequestCondition{{Type: certificatesv1.CertificateApproved, Status: corev1.ConditionTrue}}
	s.Expect(s.hub.Client.SubResource("approval").Update(s.ctx, request)).To(Succeed())
	s.patch(s.hub, cluster(berlin, "{}"), `{spec: {hubAcceptsClient: true, leaseDurationSeconds: 10}}`)
}

func (s *scene) expectData(query string) {
	s.THelper()
	s.Eventually(s.answers).WithContext(s.ctx).WithArguments(query).Should(Succeed())
}

func (s *scene) parse(text string) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	s.Expect(yaml.Unmarshal([]byte(text), object)).To(Succeed())
	return object
}

func (s *scene) create(text string) {
	s.THelper()
	s.Expect(s.hub.Client.Create(s.ctx, s.parse(text))).To(Succeed())
}

// patch merges a change into an object, once that exists.
func (s *scene) patch(on *fleet.Cluster, object, change string) {
	s.THelper()
	patch, err := yaml.YAMLToJSON([]byte(change))
	s.Expect(err).NotTo(HaveOccurred())
	s.Eventually(func() error {
		return on.Client.Patch(s.ctx, s.parse(object), client.RawPatch(types.MergePatchType, patch))
	}).Should(Succeed())
}

func cluster(name, spec string) string {
	return fmt.Sprintf(`{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, metadata: {name: %s}, spec: %s}`, name, spec)
}

func placement(name, spec string) string {
	return fmt.Sprintf(`{apiVersion: nave.dev/v1alpha1, kind: ClusterPlacement, metadata: {name: %s}, spec: {%s}}`, name, spec)
}

func configMap(name string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {namespace: default, name: %s}, data: {key: value}}`, name)
}

// place sends a ConfigMap of the placement's name to a cluster.
func (s *scene) place(name, cluster, rest string) {
	s.THelper()
	s.create(placement(name, fmt.Sprintf(`manifests: [%s], clusters: {names: [%s]}, %s`, configMap(name), cluster, rest)))
	s.placements++
}

func (s *scene) makeTrouble() {
	s.troubleClusters()
	s.troublePlacements()
	s.strand()
}

func (s *scene) troubleClusters() {
	for i := range 4 {
		s.create(cluster(fmt.Sprint("silent", i), `{hubAcceptsClient: true, taints: [{key: cluster.open-cluster-management.io/unreachable, effect: NoSelect}]}`))
	}
	s.create(cluster("mute", `{hubAcceptsClient: true}`))

	s.create(cluster("locked", `{hubAcceptsClient: true}`))
	s.Expect(s.hub.RefuseWorks(s.ctx, "locked")).To(Succeed())

	key, err := registration.NewKey()
	s.Expect(err).NotTo(HaveOccurred())
	identity, err := registration.NewIdentity("newcomer", key, false)
	s.Expect(err).NotTo(HaveOccurred())
	request, err := registration.NewRequest(identity, "uid", key, 0)
	s.Expect(err).NotTo(HaveOccurred())
	s.Expect(s.hub.Client.Create(s.ctx, request)).To(Succeed())
}

func (s *scene) troublePlacements() {
	s.place("shop", berlin, `apply: {onDrift: Report}, rollout: {stages: [{name: all, clusters: {labelSelector: {}}}]}`)
	s.place("braked", berlin, "")
	s.place("gated", berlin, `rollout: {stages: [{name: prod, clusters: {labelSelector: {}}, approval: true}]}`)
	s.place("refused", berlin, `overrides: [{patch: {data: {"not a key": x}}}]`)
	s.place("sourceless", berlin, `manifestsFrom: [{kind: ConfigMap, namespace: default, name: missing}]`)
	s.place("unanswered", "mute", "")
	s.place("leaving", "mute", "")
	s.place("unwritable", "locked", "")
	s.place("unserved", "nowhere", "")
	s.patch(s.hub, placement("unserved", ""), `{metadata: {labels: {nave.dev/shard: absent}}}`)
	s.create(`{apiVersion: v1, kind: Namespace, metadata: {name: team}}`)
	s.create(`{apiVersion: nave.dev/v1alpha1, kind: TenantPlacement, metadata: {namespace: team, name: shop},
		spec: {manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: shop}}], clusters: {labelSelector: {}}}}`)
	s.placements++

	s.expectData(`count(nave_placement_state{placement=~"shop|braked", state="ready"}) == 2`)
	s.expectData(`nave_cluster_placements{managed_cluster="mute", state="unanswered"} == 2`)
	s.patch(s.member, configMap("shop"), `{data: {key: edited}}`)
	s.patch(s.hub, placement("braked", ""), `{spec: {clusters: {names: [nowhere]}}}`)
	s.Expect(fleet.Delete(s.ctx, s.hub.Client, s.parse(placement("leaving", "")))).To(Succeed())
}

// strand has a Work vanish while the member's agent is down. The hub must learn of its object,
// and hear no other count while the agent starts again.
func (s *scene) strand() {
	work := fmt.Sprintf(`{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {namespace: %s, name: lost},
		spec: {workload: {manifests: [%s]}}}`, berlin, configMap("lost"))
	s.create(work)
	s.expectData(`nave_member_works{state="healthy"} == 3`)
	s.Expect(s.memberAgent.Stop()).To(Succeed())
	s.patch(s.hub, work, `{metadata: {finalizers: null}}`)
	s.Expect(s.hub.Client.Delete(s.ctx, s.parse(work))).To(Succeed())
	s.Expect(s.memberAgent.Restart(s.ctx)).To(Succeed())
	s.expectData(`nave_cluster_stranded_objects{managed_cluster="berlin"} == 1`)

	changes, err := s.hub.Client.Watch(s.ctx, &clusterv1.ManagedClusterList{}, client.MatchingFields{"metadata.name": berlin})
	s.Expect(err).NotTo(HaveOccurred())
	defer changes.Stop()
	s.Expect(s.memberAgent.Restart(s.ctx)).To(Succeed())
	s.Eventually(s.memberAgent.Metrics).WithContext(s.ctx).Should(
		HaveKeyWithValue("nave_member_stranded_objects", HaveField("Metric", ConsistOf(HaveField("Gauge.Value", HaveValue(BeEquivalentTo(1)))))))
	s.patch(s.hub, cluster(berlin, "{}"), `{metadata: {annotations: {example.com/last: "true"}}}`)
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
