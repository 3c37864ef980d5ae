package hub_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

const app = `
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {color: red, note: "<a> & b"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 5
  selector: {matchLabels: {app: web}}
  template:
    metadata: {creationTimestamp: null, labels: {app: web}}
    spec: {containers: [{name: web, image: "nginx:1"}]}
`

func TestDeliveryFromStartToEnd(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a env=prod", "b env=prod", "c env=test")
	s.setFile(app)
	s.place(fromFiles, "defaultNamespace: shop", "clusters: {labelSelector: {matchLabels: {scenario: $ID, env: prod}}}")

	s.waitCounts(v1alpha1.ClusterCounts{Selected: 2, Updated: 2})
	s.Expect(s.clustersWithWorks()).To(ConsistOf("a", "b"))
	s.Expect(s.field("a", "Deployment web", "metadata", "namespace")()).To(Equal("shop"))
	s.Expect(s.works()[0].Finalizers).To(ConsistOf(workv1.ManifestWorkFinalizer))
	s.Expect(s.works()[0].OwnerReferences).To(BeEmpty())
	s.Eventually(s.events).Should(ContainElement(HavePrefix("WorkCreated: Created the Works for " + s.ID)))
	s.waitCondition(v1alpha1.ConditionReconciling, "True Progressing")

	s.report("a", "")
	s.report("b", "Deployment shop/web: progress deadline exceeded")
	s.waitCounts(v1alpha1.ClusterCounts{Selected: 2, Updated: 2, Applied: 2, Healthy: 1, Degraded: 1})
	s.waitCondition(v1alpha1.ConditionReady, "False Degraded: healthy on 1 of 2 clusters; $ID-b: Deployment shop/web: progress")
	s.report("b", "")
	s.waitCondition(v1alpha1.ConditionReady, "True")

	// Health that was reported for the old content does not count for the new.
	s.setFile(strings.Replace(app, "red", "blue", 1))
	s.Eventually(s.field("a", "ConfigMap settings", "data", "color")).Should(Equal("blue"))
	s.waitCounts(v1alpha1.ClusterCounts{Selected: 2, Updated: 1})
	s.report("a", "")
	s.Eventually(s.field("b", "ConfigMap settings", "data", "color")).Should(Equal("blue"))
	s.waitCounts(v1alpha1.ClusterCounts{Selected: 2, Updated: 2, Applied: 1, Healthy: 1})
	s.Expect(s.agent.Log()).To(ContainSubstring(`ConfigMap shop/settings: .data.color`))

	s.Patch(s.cluster("a"), `{"metadata": {"labels": {"env": "test"}}}`)
	s.Patch(s.cluster("c"), `{"metadata": {"labels": {"env": "prod"}}}`)
	s.Eventually(s.clustersWithWorks).Should(ConsistOf("b", "c"))
	s.waitCounts(v1alpha1.ClusterCounts{Selected: 2, Updated: 2, Removing: 1})
	s.finishRemoval("a")

	s.deletePlacement(v1alpha1.DeletionDelete)
	s.finishRemoval("b")
	s.waitCondition(v1alpha1.ConditionReady, "False Removing: still on 1 cluster; $ID-c")
	s.finishRemoval("c")
	s.WaitGone(ownPlacement)
}

func TestOnlyAcceptedClustersGetANamespace(t *testing.T) {
	s := newScenario(t)
	pending := s.cluster("pending")
	pending.Labels = map[string]string{"scenario": s.ID}
	s.Create(pending)
	s.addClusters("a")
	s.place(oneObject, everywhere)
	s.waitCounts(v1alpha1.ClusterCounts{Selected: 1, Updated: 1})
	namespace := &corev1.Namespace{}
	s.Expect(s.Client.Get(t.Context(), client.ObjectKeyFromObject(pending), namespace)).To(MatchError(apierrors.IsNotFound, "not found"))

	s.Patch(pending, `{"spec": {"hubAcceptsClient": true}}`)
	s.Eventually(s.clustersWithWorks).Should(ConsistOf("a", "pending"))
	s.Expect(s.Client.Get(t.Context(), client.ObjectKeyFromObject(pending), namespace)).To(Succeed())
	s.Expect(namespace.Labels).To(HaveKeyWithValue(clusterv1.ClusterNameLabelKey, pending.Name))
}

func TestEditedWorksAreRestored(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.place(oneObject, everywhere)
	s.waitObjects("a", "ConfigMap settings")
	work := &s.works()[0]
	uid := work.UID

	s.Patch(work, `{"metadata": {"labels": {"team": "ops"}}, "spec": {"workload": {"manifests": [
		{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "settings", "namespace": "default"}, "data": {"x": "y"}}]}}}`)
	s.Eventually(s.field("a", "ConfigMap settings", "data")).Should(BeNil())
	s.Expect(s.works()[0].Labels).To(HaveKeyWithValue("team", "ops"))

	s.Patch(work, `{"metadata": {"labels": null, "annotations": null}}`)
	s.Eventually(s.works).Should(ConsistOf(And(HaveField("UID", uid), HaveField("Annotations", HaveKey(v1alpha1.AnnotationSet)))))

	s.Delete(work)
	s.finishRemoval("a")
	s.Eventually(s.works).Should(ConsistOf(HaveField("UID", Not(Equal(uid)))))
}

func TestMissingOrInvalidInputRemovesNothing(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b")
	s.setFile(app)
	s.place(fromFiles, everywhere)
	s.waitCounts(v1alpha1.ClusterCounts{Selected: 2, Updated: 2})
	before := s.generations()

	s.setFile("# nothing\n")
	s.waitCondition(v1alpha1.ConditionStalled, "True AwaitingConfirmation")
	s.setFile(app + "---\nkind: [\n")
	s.waitCondition(v1alpha1.ConditionStalled, "True SourceInvalid: ConfigMap $ID/files, file app.yaml, document 3, line")
	s.Delete(build.Object("v1", "ConfigMap", "files").In("$ID"))
	s.waitCondition(v1alpha1.ConditionStalled, "True SourceMissing: manifestsFrom[0]: ConfigMap $ID/files does not exist")
	s.setFile(app)
	s.place(fromFiles, `clusters: {cel: "cluster.nmae == 'a'"}`)
	s.waitCondition(v1alpha1.ConditionStalled, "True InvalidSpec")
	s.place(fromFiles, everywhere)
	s.Delete(s.cluster("b"))
	s.waitCounts(v1alpha1.ClusterCounts{Selected: 1, Updated: 1, Removing: 1})
	s.Expect(s.generations()).To(Equal(before))
}

func TestTerminatingClusterKeepsItsObjects(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.place(oneObject, everywhere)
	s.report("a", "")
	s.Patch(s.cluster("a"), `{"metadata": {"finalizers": ["example.com/hold"]}}`)
	s.Delete(s.cluster("a"))
	s.Eventually(s.clustersWithWorks).Should(BeEmpty())
	s.Expect(s.works()[0].Spec.DeleteOption.PropagationPolicy).To(Equal(workv1.DeletePropagationPolicyTypeOrphan))
}

func TestRefusedWriteStopsOneCluster(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b")
	s.Expect(s.RefuseWorks(t.Context(), s.cluster("b").Name)).To(Succeed())
	s.place(oneObject, everywhere)
	s.waitCondition(v1alpha1.ConditionReady, "False WriteFailed: healthy on 0 of 2 clusters; $ID-b: writing ManifestWork")
	s.Eventually(s.clustersWithWorks).Should(ConsistOf("a"))
}

func TestSchemaRefusesMistakes(t *testing.T) {
	s := newScenario(t)
	for spec, message := range map[string]string{
		everywhere: "give at least one of resources",
		everywhere + ", manifests: [{apiVersion: v1, kind: Secret, metadata: {name: x}}]":          "a Secret cannot be inline",
		everywhere + ", resources: [{apiVersion: v1, kind: Namespace}]":                            "give either name or labelSelector",
		everywhere + ", resources: [{apiVersion: v1, kind: Pod, name: x, contents: true}]":         "contents is for a Namespace",
		everywhere + ", " + oneObject + ", overrides: [{omit: true, namespace: other}]":            "give exactly one of patch",
		everywhere + ", " + oneObject + ", overrides: [{target: {kind: Pod}}]":                     "give exactly one of patch",
		everywhere + ", " + oneObject + ", health: [{target: {kind: Pod}}]":                        "give healthy, failed or both",
		everywhere + ", " + oneObject + ", apply: {ignore: [{jsonPointers: [\"spec.replicas\"]}]}": "should match",
	} {
		s.Expect(s.TryApply(build.ClusterPlacement("$ID", spec))).To(MatchError(ContainSubstring(message)), spec)
	}
}

// The agent lists Works in one of two ways, by what the server can do.
func TestRestartWritesNothing(t *testing.T) {
	for _, streaming := range []bool{true, false} {
		t.Run(fmt.Sprint(streaming), func(t *testing.T) {
			s := newIsolatedScenario(t, fmt.Sprintf("--feature-gates=WatchList=%t", streaming))
			s.addClusters("a", "b", "c")
			s.setFile(app + "---\n{apiVersion: v1, kind: Secret, metadata: {name: key}, stringData: {a: b}}")
			writes := func() func() fleet.Requests {
				requests := s.RecordRequests(fleet.HubAgent)
				return func() fleet.Requests { return requests().Writes().Except("leases") }
			}
			first := writes()
			s.place(fromFiles, everywhere, "secrets: Plaintext", "replicas: {divide: Evenly}")
			for _, cluster := range []string{"a", "b", "c"} {
				s.report(cluster, "")
			}
			s.waitCondition(v1alpha1.ConditionReady, "True")
			s.Expect(first().To("manifestworks").Where(func(r fleet.Request) bool { return r.Code < 300 })).To(HaveLen(3))

			// Stopped first, since its last Event may still be on the way.
			s.Expect(s.agent.Stop()).To(Succeed())
			second := writes()
			s.Expect(s.agent.Restart(t.Context())).To(Succeed())
			// The gauge shows that the new process has been through the placement.
			s.Eventually(s.gauge).WithArguments("nave_placements", "ready").Should(BeEquivalentTo(1))
			s.Expect(s.gauge("nave_works")).To(BeEquivalentTo(3))
			s.Expect(s.agent.Stop()).To(Succeed())
			s.Expect(second()).To(BeEmpty())
		})
	}
}

// gauge returns the value of the agent's series with these label values, or -1.
func (s *scenario) gauge(name string, labels ...string) (float64, error) {
	families, err := s.agent.Metrics(s.Ctx)
	return harness.MetricValue(families[name], labels...), err
}

func TestUninstallingKeepsTheWorks(t *testing.T) {
	s := newIsolatedScenario(t)
	s.addClusters("a")
	s.place(oneObject, everywhere)
	s.waitCounts(v1alpha1.ClusterCounts{Selected: 1, Updated: 1})
	before := s.generations()
	s.Delete(build.CRD("nave.dev", v1alpha1.KindClusterPlacement))
	s.WaitGone(ownPlacement)
	s.Expect(s.generations()).To(Equal(before))
}
