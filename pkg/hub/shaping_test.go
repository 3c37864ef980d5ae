package hub_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/seal"
)

func TestFailedOverrideStopsOneCluster(t *testing.T) {
	s := newScene(t)
	s.addClusters("a region=eu", "b region=us")
	s.setFile(app)
	s.place(fromFiles, everywhere, `overrides: [
  {target: {name: settings}, patch: {data: {region: "$(cluster.labels.region)"}}}, {target: {name: typo}, omit: true}]`)
	s.Eventually(s.field("b", "ConfigMap settings", "data", "region")).Should(Equal("us"))
	s.Eventually(s.status).Should(HaveField("Warnings", ConsistOf("overrides[1] matches no object")))

	s.patch(s.cluster("b"), `{"metadata": {"labels": {"region": null}}}`)
	s.expectCondition(v1alpha1.ConditionStalled, `NAME-b: overrides[0]: the cluster has no label "region"`)
	s.setFile(strings.Replace(app, "red", "blue", 1))
	s.Eventually(s.field("a", "ConfigMap settings", "data", "color")).Should(Equal("blue"))
	s.Expect(s.field("b", "ConfigMap settings", "data")()).To(And(HaveKeyWithValue("color", "red"), HaveKeyWithValue("region", "us")))
}

func TestMissingFeatureMakesAClusterWait(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b")
	s.runNave("a")
	s.place(oneObject, everywhere, "apply: {onDrift: Report}")
	s.expectCondition(v1alpha1.ConditionReady, "NAME-b: ConfigMap default/settings needs onDrift Report")
	s.Eventually(s.holders).Should(ConsistOf("a"))
	s.runNave("b")
	s.Eventually(s.holders).Should(ConsistOf("a", "b"))
}

func TestAClusterThatCanBeGivenNothingTakesNoReplicas(t *testing.T) {
	s := newScene(t)
	s.addClusters("a size=s", "b size=s")
	s.runNave("a")
	s.setFile(strings.Replace(app, "replicas: 5", "replicas: 6", 1))
	s.place(fromFiles, everywhere, "apply: {onDrift: Report}", "replicas: {divide: Evenly}",
		`overrides: [{target: {name: settings}, patch: {data: {size: "$(cluster.labels.size)"}}}]`)
	replicas := func(cluster string) func() any { return s.field(cluster, "Deployment web", "spec", "replicas") }
	s.expectCondition(v1alpha1.ConditionReady, "False Unsupported")
	s.Eventually(replicas("a")).Should(BeEquivalentTo(6))

	s.runNave("b")
	s.Eventually(replicas("b")).Should(BeEquivalentTo(3))
	s.Eventually(replicas("a")).Should(BeEquivalentTo(3))

	// One that has its Works goes on running its share, and its trouble changes no other cluster.
	s.settle()
	before := s.generations()
	s.patch(s.cluster("b"), `{"metadata": {"labels": {"size": null}}}`)
	s.expectCondition(v1alpha1.ConditionStalled, "True RenderFailed")
	s.Consistently(s.generations, time.Second).Should(Equal(before))
}

func TestDependsOnIsPerCluster(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b")
	s.place(oneObject, everywhere, "dependsOn: [{name: NAME-base}]")
	s.expectCondition(v1alpha1.ConditionStalled, "DependencyMissing: dependsOn names placement NAME-base")
	s.apply(placementYAML("NAME-base", oneObject, everywhere, "dependsOn: [{name: NAME}]"))
	s.expectCondition(v1alpha1.ConditionStalled, "DependencyCycle: dependsOn goes in a circle: NAME -> NAME-base -> NAME")

	s.apply(placementYAML("NAME-base", oneObject, everywhere))
	s.of("NAME-base").report("a", "")
	s.of("NAME-base").report("b", "it failed")
	s.Eventually(s.holders).Should(ConsistOf("a"))
	s.expectCondition(v1alpha1.ConditionReady, "NAME-b: waiting for placement NAME-base, which is not healthy")
	s.of("NAME-base").report("b", "")
	s.Eventually(s.holders).Should(ConsistOf("a", "b"))
}

func TestLargeSetsAreSplit(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	s.runNave("a")
	const large = "{apiVersion: v1, kind: ConfigMap, metadata: {namespace: NAME, name: %q, labels: {large: x}}, data: {a: '%s'}}"
	for _, name := range []string{"w", "x", "y", "z"} {
		s.apply(fmt.Sprintf(large, name, strings.Repeat("a", 700<<10)))
	}
	s.place(everywhere, "resources: [{apiVersion: v1, kind: ConfigMap, namespace: NAME, labelSelector: {matchLabels: {large: x}}}]")
	s.expectCounts(v1alpha1.ClusterCounts{Selected: 1, Updated: 1})
	parts := s.works()
	s.Expect(parts).To(HaveLen(4))
	s.Expect(parts).To(HaveEach(HaveField("Annotations", And(
		HaveKeyWithValue(v1alpha1.AnnotationParts, "4"),
		HaveKeyWithValue(v1alpha1.AnnotationSet, parts[0].Annotations[v1alpha1.AnnotationSet])))))

	// Escaped as JSON, each of these characters takes six bytes.
	before := s.generations()
	s.apply(fmt.Sprintf(large, "x", strings.Repeat("<", 300<<10)))
	s.expectCondition(v1alpha1.ConditionStalled, "ConfigMap NAME/x is larger than")
	s.Expect(s.generations()).To(Equal(before))

	s.delete(fmt.Sprintf(large, "x", ""))
	s.Eventually(s.generations).Should(HaveLen(3))
	s.expectObjects("a", "ConfigMap w", "ConfigMap y", "ConfigMap z")
}

// decide writes one page of a Placement's decisions.
func (s *scene) decide(namespace, placement string, page int, clusters ...string) {
	s.t.Helper()
	decision := &clusterv1beta1.PlacementDecision{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: fmt.Sprintf("%s-decision-%d", placement, page)}}
	object := fmt.Sprintf("apiVersion: cluster.open-cluster-management.io/v1beta1, kind: PlacementDecision, metadata: {namespace: %s, name: %s, labels: {%s: %s}}",
		namespace, decision.Name, clusterv1beta1.PlacementLabel, placement)
	s.apply("{" + object + "}")
	s.Expect(s.Client.Get(s.t.Context(), client.ObjectKeyFromObject(decision), decision)).To(Succeed())
	decision.Status.Decisions = []clusterv1beta1.ClusterDecision{}
	for _, cluster := range clusters {
		decision.Status.Decisions = append(decision.Status.Decisions, clusterv1beta1.ClusterDecision{ClusterName: cluster})
	}
	s.Expect(s.Client.Status().Update(s.t.Context(), decision)).To(Succeed())
}

func TestDecisionsAreFollowed(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b", "c")
	s.place(oneObject, "clusters: {decisionsFrom: {namespace: NAME, placement: edge}}")
	s.expectCondition(v1alpha1.ConditionScheduled, "False DecisionsMissing")
	s.decide(s.name, "edge", 1, s.name+"-a")
	s.decide(s.name, "edge", 2, s.name+"-b")
	s.Eventually(s.holders).Should(ConsistOf("a", "b"))
	s.decide(s.name, "edge", 2, s.name+"-c")
	s.Eventually(s.holders).Should(ConsistOf("a", "c"))
}

func TestFailoverAddsBeforeItRemoves(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "x", "y")
	s.place(oneObject, "clusters: {names: [NAME-a, NAME-b], count: 1, failoverAfter: 3s}")
	s.report("a", "")
	s.addClusters("b")
	s.patch(s.cluster("a"), fmt.Sprintf(`{"spec": {"taints": [{"key": %q, "effect": "NoSelect", "timeAdded": %q}]}}`,
		clusterv1.ManagedClusterTaintUnreachable, time.Now().UTC().Format(time.RFC3339)))
	s.expectCounts(v1alpha1.ClusterCounts{Selected: 1, Updated: 1, Removing: 1})
	s.Expect(s.holders()).To(ConsistOf("a", "b"))
	s.report("b", "")
	s.Eventually(s.holders).Should(ConsistOf("b"))
	s.expectCondition(v1alpha1.ConditionReady, "True")
}

func TestEveryExampleIsDelivered(t *testing.T) {
	s := newSceneAlone(t)
	for name, labels := range map[string]string{
		"berlin": "env: prod, region: eu", "paris": "env: prod, region: us", "tokyo": "env: staging, region: asia",
	} {
		s.apply(fmt.Sprintf(`{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, spec: {hubAcceptsClient: true},
  metadata: {name: %s, labels: {%s}, annotations: {nave.dev/agent: '%s'}}}`, name, labels, s.naveAgent(seal.Keyring{})))
		reported := `{"status": {"version": {"kubernetes": "v1.37.2"}, "allocatable": {"cpu": "96", "memory": "512Gi"},
  "clusterClaims": [{"name": "gpu", "value": "a100"}]}}`
		cluster := &clusterv1.ManagedCluster{ObjectMeta: metav1.ObjectMeta{Name: name}}
		s.Expect(s.Client.Status().Patch(t.Context(), cluster, client.RawPatch(types.MergePatchType, []byte(reported)))).To(Succeed())
	}
	s.decide("default", "edge", 1, "berlin")
	files, err := filepath.Glob("../../examples/*.yaml")
	s.Expect(files, err).NotTo(BeEmpty())
	var placements []*scene
	for _, file := range files {
		data, err := os.ReadFile(file)
		s.Expect(err).To(Succeed())
		s.apply(string(data))
		for _, object := range s.decode(string(data)) {
			if object.GetKind() == v1alpha1.KindClusterPlacement {
				placements = append(placements, s.of(object.GetName()))
			}
		}
	}
	for _, placement := range placements {
		s.Eventually(placement.status).Should(HaveField("Clusters.Selected", BeNumerically(">", 0)), placement.name)
		s.Eventually(func() (v1alpha1.PlacementStatus, error) {
			for _, cluster := range placement.holders() {
				placement.report(cluster, "")
			}
			return placement.status()
		}).Should(And(HaveField("Warnings", BeEmpty()), HaveField("Conditions", ContainElement(
			And(HaveField("Type", v1alpha1.ConditionReady), HaveField("Status", metav1.ConditionTrue))))), placement.name)
	}
}
