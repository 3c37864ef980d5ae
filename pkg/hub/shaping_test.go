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
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/seal"
	"github.com/nave-fleet/nave/test/build"
)

func TestFailedOverrideStopsOneCluster(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a region=eu", "b region=us")
	s.setFile(app)
	s.place(fromFiles, everywhere, `overrides: [
  {target: {name: settings}, patch: {data: {region: "$(cluster.labels.region)"}}}, {target: {name: typo}, omit: true}]`)
	s.Eventually(s.field("b", "ConfigMap settings", "data", "region")).Should(Equal("us"))
	s.WaitPlacement(ownPlacement, HaveField("Warnings", ConsistOf("overrides[1] matches no object")))

	s.Patch(s.cluster("b"), `{"metadata": {"labels": {"region": null}}}`)
	s.waitCondition(v1alpha1.ConditionStalled, `$ID-b: overrides[0]: the cluster has no label "region"`)
	s.setFile(strings.Replace(app, "red", "blue", 1))
	s.Eventually(s.field("a", "ConfigMap settings", "data", "color")).Should(Equal("blue"))
	s.Expect(s.field("b", "ConfigMap settings", "data")()).To(And(HaveKeyWithValue("color", "red"), HaveKeyWithValue("region", "us")))
}

func TestMissingFeatureMakesAClusterWait(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b")
	s.publishNaveAgent("a")
	s.place(oneObject, everywhere, "apply: {onDrift: Report}")
	s.waitCondition(v1alpha1.ConditionReady, "$ID-b: ConfigMap default/settings needs onDrift Report")
	s.Eventually(s.clustersWithWorks).Should(ConsistOf("a"))
	s.publishNaveAgent("b")
	s.Eventually(s.clustersWithWorks).Should(ConsistOf("a", "b"))
}

func TestAClusterThatCanBeGivenNothingTakesNoReplicas(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a size=s", "b size=s")
	s.publishNaveAgent("a")
	s.setFile(strings.Replace(app, "replicas: 5", "replicas: 6", 1))
	s.place(fromFiles, everywhere, "apply: {onDrift: Report}", "replicas: {divide: Evenly}",
		`overrides: [{target: {name: settings}, patch: {data: {size: "$(cluster.labels.size)"}}}]`)
	replicas := func(cluster string) func() any { return s.field(cluster, "Deployment web", "spec", "replicas") }
	s.waitCondition(v1alpha1.ConditionReady, "False Unsupported")
	s.Eventually(replicas("a")).Should(BeEquivalentTo(6))

	s.publishNaveAgent("b")
	s.Eventually(replicas("b")).Should(BeEquivalentTo(3))
	s.Eventually(replicas("a")).Should(BeEquivalentTo(3))

	// A cluster that already has its Works still runs its share, so its failure changes no other cluster.
	s.reportUntilReady()
	before := s.generations()
	s.Patch(s.cluster("b"), `{"metadata": {"labels": {"size": null}}}`)
	s.waitCondition(v1alpha1.ConditionStalled, "True RenderFailed")
	s.Consistently(s.generations, time.Second).Should(Equal(before))
}

func TestDependsOnIsPerCluster(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b")
	s.place(oneObject, everywhere, "dependsOn: [{name: $ID-base}]")
	s.waitCondition(v1alpha1.ConditionStalled, "DependencyMissing: dependsOn names placement $ID-base")
	s.Apply(build.ClusterPlacement("$ID-base", oneObject, everywhere, "dependsOn: [{name: $ID}]"))
	s.waitCondition(v1alpha1.ConditionStalled, "DependencyCycle: dependsOn goes in a circle: $ID -> $ID-base -> $ID")

	s.Apply(build.ClusterPlacement("$ID-base", oneObject, everywhere))
	s.of("$ID-base").report("a", "")
	s.of("$ID-base").report("b", "it failed")
	s.Eventually(s.clustersWithWorks).Should(ConsistOf("a"))
	s.waitCondition(v1alpha1.ConditionReady, "$ID-b: waiting for placement $ID-base, which is not healthy")
	s.of("$ID-base").report("b", "")
	s.Eventually(s.clustersWithWorks).Should(ConsistOf("a", "b"))
}

func TestLargeSetsAreSplit(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.publishNaveAgent("a")
	const large = "{apiVersion: v1, kind: ConfigMap, metadata: {namespace: $ID, name: %q, labels: {large: x}}, data: {a: '%s'}}"
	for _, name := range []string{"w", "x", "y", "z"} {
		s.Apply(fmt.Sprintf(large, name, strings.Repeat("a", 700<<10)))
	}
	s.place(everywhere, "resources: [{apiVersion: v1, kind: ConfigMap, namespace: $ID, labelSelector: {matchLabels: {large: x}}}]")
	s.waitCounts(v1alpha1.ClusterCounts{Selected: 1, Updated: 1})
	parts := s.works()
	s.Expect(parts).To(HaveLen(4))
	s.Expect(parts).To(HaveEach(HaveField("Annotations", And(
		HaveKeyWithValue(v1alpha1.AnnotationParts, "4"),
		HaveKeyWithValue(v1alpha1.AnnotationSet, parts[0].Annotations[v1alpha1.AnnotationSet])))))

	// Escaped as JSON, each of these characters takes six bytes.
	before := s.generations()
	s.Apply(fmt.Sprintf(large, "x", strings.Repeat("<", 300<<10)))
	s.waitCondition(v1alpha1.ConditionStalled, "ConfigMap $ID/x is larger than")
	s.Expect(s.generations()).To(Equal(before))

	s.Delete(fmt.Sprintf(large, "x", ""))
	s.Eventually(s.generations).Should(HaveLen(3))
	s.waitObjects("a", "ConfigMap w", "ConfigMap y", "ConfigMap z")
}

// writeDecisions writes one page of a Placement's decisions.
func (s *scenario) writeDecisions(namespace, placement string, page int, clusters ...string) {
	s.T.Helper()
	decision := &clusterv1beta1.PlacementDecision{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: fmt.Sprintf("%s-decision-%d", placement, page)}}
	object := fmt.Sprintf("apiVersion: cluster.open-cluster-management.io/v1beta1, kind: PlacementDecision, metadata: {namespace: %s, name: %s, labels: {%s: %s}}",
		namespace, decision.Name, clusterv1beta1.PlacementLabel, placement)
	s.Apply("{" + object + "}")
	s.Expect(s.Client.Get(s.Ctx, client.ObjectKeyFromObject(decision), decision)).To(Succeed())
	decision.Status.Decisions = []clusterv1beta1.ClusterDecision{}
	for _, cluster := range clusters {
		decision.Status.Decisions = append(decision.Status.Decisions, clusterv1beta1.ClusterDecision{ClusterName: cluster})
	}
	s.Expect(s.Client.Status().Update(s.Ctx, decision)).To(Succeed())
}

func TestDecisionsAreFollowed(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b", "c")
	s.place(oneObject, "clusters: {decisionsFrom: {namespace: $ID, placement: edge}}")
	s.waitCondition(v1alpha1.ConditionScheduled, "False DecisionsMissing")
	s.writeDecisions(s.ID, "edge", 1, s.ID+"-a")
	s.writeDecisions(s.ID, "edge", 2, s.ID+"-b")
	s.Eventually(s.clustersWithWorks).Should(ConsistOf("a", "b"))
	s.writeDecisions(s.ID, "edge", 2, s.ID+"-c")
	s.Eventually(s.clustersWithWorks).Should(ConsistOf("a", "c"))
}

func TestFailoverAddsBeforeItRemoves(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "x", "y")
	s.place(oneObject, "clusters: {names: [$ID-a, $ID-b], count: 1, failoverAfter: 3s}")
	s.report("a", "")
	s.addClusters("b")
	s.Patch(s.cluster("a"), fmt.Sprintf(`{"spec": {"taints": [{"key": %q, "effect": "NoSelect", "timeAdded": %q}]}}`,
		clusterv1.ManagedClusterTaintUnreachable, time.Now().UTC().Format(time.RFC3339)))
	s.waitCounts(v1alpha1.ClusterCounts{Selected: 1, Updated: 1, Removing: 1})
	s.Expect(s.clustersWithWorks()).To(ConsistOf("a", "b"))
	s.report("b", "")
	s.Eventually(s.clustersWithWorks).Should(ConsistOf("b"))
	s.waitCondition(v1alpha1.ConditionReady, "True")
}

func TestEveryExampleIsDelivered(t *testing.T) {
	s := newIsolatedScenario(t)
	for name, labels := range map[string][2]string{"berlin": {"prod", "eu"}, "paris": {"prod", "us"}, "tokyo": {"staging", "asia"}} {
		cluster := build.Cluster(name).Accepted().Label("env", labels[0]).Label("region", labels[1]).
			Annotation(v1alpha1.AnnotationAgent, s.newAgentInfo(seal.Keyring{})).Obj()
		s.Create(cluster)
		reported := `{"status": {"version": {"kubernetes": "v1.37.2"}, "allocatable": {"cpu": "96", "memory": "512Gi"},
  "clusterClaims": [{"name": "gpu", "value": "a100"}]}}`
		s.PatchStatus(cluster, reported)
	}
	s.writeDecisions("default", "edge", 1, "berlin")
	files, err := filepath.Glob("../../examples/*.yaml")
	s.Expect(files, err).NotTo(BeEmpty())
	var placements []*scenario
	for _, file := range files {
		data, err := os.ReadFile(file)
		s.Expect(err).To(Succeed())
		s.Apply(string(data))
		for _, object := range s.Objects(build.Manifest(data)) {
			if object.GetKind() == v1alpha1.KindClusterPlacement {
				placements = append(placements, s.of(object.GetName()))
			}
		}
	}
	for _, placement := range placements {
		s.Eventually(placement.status).Should(HaveField("Clusters.Selected", BeNumerically(">", 0)), placement.ID)
		placement.reportUntilReady(HaveField("Warnings", BeEmpty()))
	}
}
