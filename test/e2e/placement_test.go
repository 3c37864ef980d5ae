package e2e

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

func TestHubObjectsAsSources(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	namespace, labels, dependencies := s.applyExample("source-namespace"), s.applyExample("source-labels"), s.applyExample("source-dependencies")
	s.expectReady(namespace, berlin, paris)
	s.expectReady(labels, berlin, paris, tokyo)
	s.expectReady(dependencies, berlin)
	s.Expect(read(s, s.on(paris), &corev1.Service{ObjectMeta: objectNamed("library", "catalogue")})()).To(HaveField("Spec.ClusterIP", Not(BeEmpty())))
	s.Expect(read(s, s.on(tokyo), &rbacv1.ClusterRole{ObjectMeta: objectNamed("", "on-call")})()).To(HaveField("Rules", HaveLen(1)))
	s.Expect(read(s, s.on(berlin), configMap("default", "probe", nil))()).To(HaveField("Data", HaveKey("TARGET")))

	added := configMap("library", "holidays", map[string]string{"closed": "Sunday"})
	s.create(added)
	s.Eventually(read(s, s.on(paris), configMap("library", "holidays", nil))).Should(HaveField("Data", added.Data))
	s.remove(added)
	s.expectGone(s.on(paris), added)
}

func TestOverridesByCluster(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	s.expectReady(s.applyExample("overrides"), berlin, paris, tokyo)
	for member, want := range map[string]struct {
		namespace, region string
		replicas          int32
	}{berlin: {"kiosk", "eu", 2}, paris: {"kiosk", "eu", 1}, tokyo: {"kiosk-staging", "asia", 1}} {
		s.Expect(read(s, s.on(member), &appsv1.Deployment{ObjectMeta: objectNamed(want.namespace, "kiosk")})()).To(And(
			HaveField("Status.AvailableReplicas", want.replicas),
			HaveField("Spec.Template.Spec.Containers", ConsistOf(And(
				HaveField("Image", want.region+".mirror.example.com/pause:3.10"),
				HaveField("Env", ConsistOf(HaveField("Value", member))))))))
	}
	s.expectGone(s.on(berlin), configMap("kiosk", "debug", nil))
	s.Expect(read(s, s.on(tokyo), configMap("kiosk-staging", "debug", nil))()).To(HaveField("Data", HaveKey("verbose")))
}

func TestApplyPolicyReachesTheMember(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	placement := s.applyExample("apply-policy")
	s.expectReady(placement, berlin)
	tuning, limits := configMap("default", "tuning", nil), configMap("default", "limits", nil)
	s.mergePatch(s.on(berlin), tuning, `{"data": {"mode": "slow", "cacheSize": "1Gi"}}`)
	s.mergePatch(s.on(berlin), limits, `{"data": {"maxUsers": "1"}}`)
	s.Eventually(read(s, s.on(berlin), limits)).Should(HaveField("Data", HaveKeyWithValue("maxUsers", "100")))
	s.Eventually(read(s, s.Hub, placement)).Should(HaveField("Status.Problems", ConsistOf(And(
		HaveField("Reason", v1alpha1.ReasonDrifted), HaveField("Message", And(ContainSubstring("tuning"), Not(ContainSubstring("cacheSize"))))))))
	s.Expect(read(s, s.on(berlin), tuning)()).To(HaveField("Data", HaveKeyWithValue("mode", "slow")))
}

func TestDependsOnWaitsForHealthOnEachCluster(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	placement := s.applyExample("depends-on")
	schema, application := configMap("default", "schema", nil), configMap("default", "application", nil)
	migrate := func(member string) {
		s.Eventually(read(s, s.on(member), schema)).ShouldNot(BeNil())
		s.mergePatch(s.on(member), schema, `{"metadata": {"labels": {"migrated": "true"}}}`)
	}
	migrate(berlin)
	s.Eventually(read(s, s.on(berlin), application)).ShouldNot(BeNil())
	s.Eventually(read(s, s.Hub, placement)).Should(HaveField("Status.Problems", ConsistOf(And(
		HaveField("Cluster", paris), HaveField("Reason", v1alpha1.ReasonDependencyNotReady)))))
	s.expectGone(s.on(paris), application)
	migrate(paris)
	s.expectReady(placement, berlin, paris)
}

func TestSecretsArriveSealedAcrossAKeyRotation(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	const password = "an-example-password"
	placement := s.applyExample("secrets")
	s.expectReady(placement, berlin, paris)
	delivered := read(s, s.on(berlin), &corev1.Secret{ObjectMeta: objectNamed("default", "database")})
	before, err := delivered()
	s.Expect(before, err).To(HaveField("Data", HaveKeyWithValue("password", []byte(password))))
	works, err := s.works(placement)
	s.Expect(err).To(Succeed())
	s.Expect(json.Marshal(works)).NotTo(Or(ContainSubstring(password), ContainSubstring(base64.StdEncoding.EncodeToString([]byte(password)))))

	keys := &corev1.Secret{ObjectMeta: objectNamed(fleet.Namespace, "nave-sealing-keys")}
	s.mergePatch(s.on(berlin), keys, fmt.Sprintf(`{"metadata": {"annotations": {%q: "now"}}}`, v1alpha1.AnnotationRotate))
	s.Eventually(read(s, s.Hub, &works[0])).Should(HaveField("Status.Conditions", HaveEach(HaveField("ObservedGeneration", BeNumerically(">", works[0].Generation)))))
	s.expectReady(placement, berlin, paris)
	s.Expect(delivered()).To(And(HaveField("UID", before.UID), HaveField("Data", before.Data)))
}

func TestLargeSetIsOneSetOnTheMember(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	placement := &v1alpha1.ClusterPlacement{ObjectMeta: objectNamed("", "large")}
	placement.Spec.Clusters.Names = []string{tokyo}
	placement.Spec.Resources = []v1alpha1.ResourceSelector{{
		APIVersion: "v1", Kind: "ConfigMap", Namespace: "default", LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{"set": "large"}},
	}}
	var objects []*corev1.ConfigMap
	for i := range 3 {
		object := configMap("default", fmt.Sprint("large-", i), map[string]string{"text": strings.Repeat("a", 300<<10)})
		object.Labels = map[string]string{"set": "large"}
		s.create(object)
		objects = append(objects, object)
	}
	s.create(placement)
	s.expectReady(placement, tokyo)
	s.Expect(s.works(placement)).To(HaveLen(3))
	last, err := read(s, s.on(tokyo), objects[2])()
	s.Expect(err).To(Succeed())

	// The last object moves into the part that the first one leaves, and is not recreated.
	s.remove(objects[0])
	s.expectGone(s.on(tokyo), objects[0])
	s.Eventually(s.works).WithArguments(placement).Should(HaveLen(2))
	s.expectReady(placement, tokyo)
	s.Expect(read(s, s.on(tokyo), objects[2])()).To(HaveField("UID", last.UID))
}

func TestReplicasFollowTheDecisions(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	decision := &clusterv1beta1.PlacementDecision{ObjectMeta: objectNamed("default", "edge-decision-1")}
	decision.Labels = map[string]string{clusterv1beta1.PlacementLabel: "edge"}
	s.create(decision)
	placement := s.examplePlacement("replicas-by-weight.yaml")
	placement.Spec.Clusters = v1alpha1.ClusterSelection{DecisionsFrom: &v1alpha1.DecisionSource{Namespace: "default", Placement: "edge"}}
	s.create(placement)
	for _, shares := range []map[string]int32{{berlin: 4, tokyo: 2}, {paris: 3, tokyo: 3}} {
		var chosen []string
		decision.Status.Decisions = nil
		for member := range shares {
			chosen = append(chosen, member)
			decision.Status.Decisions = append(decision.Status.Decisions, clusterv1beta1.ClusterDecision{ClusterName: member})
		}
		s.Expect(s.hub.Status().Update(s.ctx, decision)).To(Succeed())
		for member, share := range shares {
			s.Eventually(read(s, s.on(member), &appsv1.Deployment{ObjectMeta: objectNamed("default", placement.Name)})).
				Should(HaveField("Status.AvailableReplicas", share))
		}
		s.expectReady(placement, chosen...)
	}
}

// This one stops a member's agent, so it runs alone.
func TestFailoverToAnotherMember(t *testing.T) {
	s := newScenario(t)
	placement := s.examplePlacement("failover.yaml")
	placement.Spec.Clusters.CEL = "cluster.labels.region == 'eu'"
	placement.Spec.Clusters.Prefer = []v1alpha1.Preference{{Weight: 10, CEL: "cluster.name == 'paris'"}}
	placement.Spec.Clusters.FailoverAfter = &metav1.Duration{Duration: time.Second}
	s.create(placement)
	s.expectReady(placement, paris)

	silent := &clusterv1.ManagedCluster{ObjectMeta: objectNamed("", paris)}
	comeBack := sync.OnceFunc(func() {
		s.mergePatch(s.Hub, silent, `{"spec": {"leaseDurationSeconds": 60}}`)
		s.Expect(s.Member(paris).Agent.Restart(s.ctx)).To(Succeed())
		s.Eventually(read(s, s.Hub, silent)).Should(HaveField("Spec.Taints", BeEmpty()))
	})
	s.Expect(s.Member(paris).Agent.Stop()).To(Succeed())
	t.Cleanup(comeBack)
	s.mergePatch(s.Hub, silent, `{"spec": {"leaseDurationSeconds": 1}}`)
	s.Eventually(func() ([]workv1.ManifestWork, error) { return s.works(placement) }).Should(
		ContainElement(And(HaveField("Namespace", paris), HaveField("DeletionTimestamp", Not(BeNil())))))

	comeBack()
	workload := &appsv1.Deployment{ObjectMeta: objectNamed("default", placement.Name)}
	s.expectGone(s.on(paris), workload)
	s.Expect(read(s, s.on(berlin), workload)()).To(HaveField("Status.AvailableReplicas", int32(1)))
	s.expectReady(placement, berlin)
}

// This one relabels a member and installs webhooks, so it runs alone.
func TestCertManagerWithAMirrorInEachRegion(t *testing.T) {
	file := sample(t, "cert-manager.yaml.gz")
	s := newScenario(t)
	s.label(paris, "region", "us")
	files := configMap(fleet.Namespace, "cert-manager", nil)
	files.BinaryData = map[string][]byte{"cert-manager.yaml.gz": file}
	s.create(files)
	placement := &v1alpha1.ClusterPlacement{ObjectMeta: objectNamed("", "cert-manager"), Spec: v1alpha1.PlacementSpec{
		ManifestsFrom: []v1alpha1.FileSource{{Kind: "ConfigMap", Namespace: files.Namespace, Name: files.Name}},
		Clusters:      v1alpha1.ClusterSelection{LabelSelector: &metav1.LabelSelector{}},
		Overrides:     []v1alpha1.Override{{Images: []v1alpha1.ImagePrefix{{From: "quay.io/", To: "$(cluster.labels.region).example.com/"}}}},
	}}
	s.create(placement)
	s.expectReady(placement, berlin, paris, tokyo)
	for member, region := range map[string]string{berlin: "eu", paris: "us", tokyo: "asia"} {
		var deployments appsv1.DeploymentList
		s.Expect(s.on(member).Client.List(s.ctx, &deployments, client.InNamespace("cert-manager"))).To(Succeed())
		s.Expect(deployments.Items).To(And(HaveLen(3), HaveEach(
			HaveField("Spec.Template.Spec.Containers", HaveEach(HaveField("Image", HavePrefix(region+".example.com/jetstack/")))))))
	}
}
