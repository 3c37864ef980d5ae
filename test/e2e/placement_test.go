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
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

func TestHubObjectsAsSources(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	namespace, labels, dependencies := s.applyExample("source-namespace"), s.applyExample("source-labels"), s.applyExample("source-dependencies")
	s.waitReady(namespace, berlin, paris)
	s.waitReady(labels, berlin, paris, tokyo)
	s.waitReady(dependencies, berlin)
	s.Expect(harness.Read(s.on(paris), &corev1.Service{ObjectMeta: build.Named("library", "catalogue")})()).To(HaveField("Spec.ClusterIP", Not(BeEmpty())))
	s.Expect(harness.Read(s.on(tokyo), &rbacv1.ClusterRole{ObjectMeta: build.Named("", "on-call")})()).To(HaveField("Rules", HaveLen(1)))
	s.Expect(harness.Read(s.on(berlin), configMap("default", "probe"))()).To(HaveField("Data", HaveKey("TARGET")))

	added := configMap("library", "holidays", "closed: Sunday")
	s.create(added)
	s.Eventually(harness.Read(s.on(paris), configMap("library", "holidays"))).Should(HaveField("Data", added.Data))
	s.remove(added)
	s.on(paris).WaitGone(added)
}

func TestOverridesByCluster(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	s.waitReady(s.applyExample("overrides"), berlin, paris, tokyo)
	for member, want := range map[string]struct {
		namespace, region string
		replicas          int32
	}{berlin: {"kiosk", "eu", 2}, paris: {"kiosk", "eu", 1}, tokyo: {"kiosk-staging", "asia", 1}} {
		s.Expect(harness.Read(s.on(member), &appsv1.Deployment{ObjectMeta: build.Named(want.namespace, "kiosk")})()).To(And(
			HaveField("Status.AvailableReplicas", want.replicas),
			HaveField("Spec.Template.Spec.Containers", ConsistOf(And(
				HaveField("Image", want.region+".mirror.example.com/pause:3.10"),
				HaveField("Env", ConsistOf(HaveField("Value", member))))))))
	}
	s.on(berlin).WaitGone(configMap("kiosk", "debug"))
	s.Expect(harness.Read(s.on(tokyo), configMap("kiosk-staging", "debug"))()).To(HaveField("Data", HaveKey("verbose")))
}

func TestApplyPolicyReachesTheMember(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	placement := s.applyExample("apply-policy")
	s.waitReady(placement, berlin)
	tuning, limits := configMap("default", "tuning"), configMap("default", "limits")
	s.on(berlin).Patch(tuning, `{"data": {"mode": "slow", "cacheSize": "1Gi"}}`)
	s.on(berlin).Patch(limits, `{"data": {"maxUsers": "1"}}`)
	s.Eventually(harness.Read(s.on(berlin), limits)).Should(HaveField("Data", HaveKeyWithValue("maxUsers", "100")))
	s.Eventually(harness.Read(s.hub, placement)).Should(HaveField("Status.Problems", ConsistOf(And(
		HaveField("Reason", v1alpha1.ReasonDrifted), HaveField("Message", And(ContainSubstring("tuning"), Not(ContainSubstring("cacheSize"))))))))
	s.Expect(harness.Read(s.on(berlin), tuning)()).To(HaveField("Data", HaveKeyWithValue("mode", "slow")))
}

func TestDependsOnWaitsForHealthOnEachCluster(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	placement := s.applyExample("depends-on")
	schema, application := configMap("default", "schema"), configMap("default", "application")
	migrate := func(member string) {
		s.Eventually(harness.Read(s.on(member), schema)).ShouldNot(BeNil())
		s.on(member).Patch(schema, `{"metadata": {"labels": {"migrated": "true"}}}`)
	}
	migrate(berlin)
	s.Eventually(harness.Read(s.on(berlin), application)).ShouldNot(BeNil())
	s.Eventually(harness.Read(s.hub, placement)).Should(HaveField("Status.Problems", ConsistOf(And(
		HaveField("Cluster", paris), HaveField("Reason", v1alpha1.ReasonDependencyNotReady)))))
	s.on(paris).WaitGone(application)
	migrate(paris)
	s.waitReady(placement, berlin, paris)
}

func TestSecretsArriveSealedAcrossAKeyRotation(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	const password = "an-example-password"
	placement := s.applyExample("secrets")
	s.waitReady(placement, berlin, paris)
	delivered := harness.Read(s.on(berlin), &corev1.Secret{ObjectMeta: build.Named("default", "database")})
	before, err := delivered()
	s.Expect(before, err).To(HaveField("Data", HaveKeyWithValue("password", []byte(password))))
	works := s.hub.WorksOf(placement.Name)
	s.Expect(json.Marshal(works)).NotTo(Or(ContainSubstring(password), ContainSubstring(base64.StdEncoding.EncodeToString([]byte(password)))))

	keys := &corev1.Secret{ObjectMeta: build.Named(fleet.Namespace, "nave-sealing-keys")}
	s.on(berlin).Patch(keys, fmt.Sprintf(`{"metadata": {"annotations": {%q: "now"}}}`, v1alpha1.AnnotationRotate))
	s.Eventually(harness.Read(s.hub, &works[0])).Should(HaveField("Status.Conditions", HaveEach(HaveField("ObservedGeneration", BeNumerically(">", works[0].Generation)))))
	s.waitReady(placement, berlin, paris)
	s.Expect(delivered()).To(And(HaveField("UID", before.UID), HaveField("Data", before.Data)))
}

func TestLargeSetIsOneSetOnTheMember(t *testing.T) {
	t.Parallel()
	s := newScenario(t)

	var objects []*corev1.Secret
	for i := range 3 {
		// Pieces hold no Secret, so each of these takes a Work of its own.
		object := build.As[corev1.Secret](build.Secret(fmt.Sprint("large-", i), "text: "+strings.Repeat("a", 300<<10)).In("default"))
		object.Labels = map[string]string{"set": "large"}
		s.create(object)
		objects = append(objects, object)
	}
	placement := s.createPlacement(build.ClusterPlacement("large").OnClusters(tokyo).
		Spec("resources: [{apiVersion: v1, kind: Secret, namespace: default, labelSelector: {matchLabels: {set: large}}}]"))
	s.waitReady(placement, tokyo)
	s.Expect(s.hub.WorksOf(placement.Name)).To(HaveLen(3))
	last := harness.Get(s.on(tokyo), objects[2])

	// The last object moves into the part that the first one leaves, and is not recreated.
	s.remove(objects[0])
	s.on(tokyo).WaitGone(objects[0])
	s.Eventually(s.hub.WorksOf).WithArguments(placement.Name).Should(HaveLen(2))
	s.waitReady(placement, tokyo)
	s.Expect(harness.Read(s.on(tokyo), objects[2])()).To(HaveField("UID", last.UID))
}

func TestReplicasFollowTheDecisions(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	decision := &clusterv1beta1.PlacementDecision{ObjectMeta: build.Named("default", "edge-decision-1")}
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
		s.Expect(s.hub.Client.Status().Update(s.Ctx, decision)).To(Succeed())
		for member, share := range shares {
			s.Eventually(harness.Read(s.on(member), &appsv1.Deployment{ObjectMeta: build.Named("default", placement.Name)})).
				Should(HaveField("Status.AvailableReplicas", share))
		}
		s.waitReady(placement, chosen...)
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
	s.waitReady(placement, paris)

	silent := build.Cluster(paris).Obj()
	comeBack := sync.OnceFunc(func() {
		s.hub.Patch(silent, `{"spec": {"leaseDurationSeconds": 60}}`)
		s.Expect(s.Member(paris).Agent.Restart(s.Ctx)).To(Succeed())
		s.Eventually(harness.Read(s.hub, silent)).Should(HaveField("Spec.Taints", BeEmpty()))
	})
	s.Expect(s.Member(paris).Agent.Stop()).To(Succeed())
	t.Cleanup(comeBack)
	s.hub.Patch(silent, `{"spec": {"leaseDurationSeconds": 1}}`)
	s.Eventually(s.hub.WorksOf).WithArguments(placement.Name).Should(
		ContainElement(And(HaveField("Namespace", paris), HaveField("DeletionTimestamp", Not(BeNil())))))

	comeBack()
	workload := &appsv1.Deployment{ObjectMeta: build.Named("default", placement.Name)}
	s.on(paris).WaitGone(workload)
	s.Expect(harness.Read(s.on(berlin), workload)()).To(HaveField("Status.AvailableReplicas", int32(1)))
	s.waitReady(placement, berlin)
}

// This one relabels a member and installs webhooks, so it runs alone.
func TestCertManagerWithAMirrorInEachRegion(t *testing.T) {
	file := sample(t, "cert-manager.yaml.gz")
	s := newScenario(t)
	s.setLabel(paris, "region", "us")
	files := configMap(fleet.Namespace, "cert-manager")
	files.BinaryData = map[string][]byte{"cert-manager.yaml.gz": file}
	s.create(files)
	placement := s.createPlacement(build.ClusterPlacement("cert-manager", "clusters: {labelSelector: {}}",
		"manifestsFrom: [{kind: ConfigMap, namespace: nave-system, name: cert-manager}]",
		`overrides: [{images: [{from: quay.io/, to: "$(cluster.labels.region).example.com/"}]}]`))
	s.waitReady(placement, berlin, paris, tokyo)
	for member, region := range map[string]string{berlin: "eu", paris: "us", tokyo: "asia"} {
		var deployments appsv1.DeploymentList
		s.Expect(s.on(member).Client.List(s.Ctx, &deployments, client.InNamespace("cert-manager"))).To(Succeed())
		s.Expect(deployments.Items).To(And(HaveLen(3), HaveEach(
			HaveField("Spec.Template.Spec.Containers", HaveEach(HaveField("Image", HavePrefix(region+".example.com/jetstack/")))))))
	}
}
