package hub_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

const fromNamespace = "resources: [{apiVersion: v1, kind: Namespace, name: $ID}]"

func TestNamespaceContentsLoseWhatTheHubAdded(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.Apply(`
{apiVersion: v1, kind: Service, metadata: {namespace: $ID, name: web, finalizers: [example.com/x]},
 spec: {type: NodePort, ports: [{name: a, port: 80}, {name: b, port: 81, nodePort: 30007}]}}
---
{apiVersion: v1, kind: Service, metadata: {namespace: $ID, name: headless}, spec: {clusterIP: None}}
---
{apiVersion: batch/v1, kind: Job, metadata: {namespace: $ID, name: once},
 spec: {template: {spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: $ID, name: data, annotations: {pv.kubernetes.io/bound-by-controller: "yes"}},
 spec: {volumeName: pvc-1, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: $ID, name: robot}, secrets: [{name: token}]}
---
{apiVersion: v1, kind: Secret, type: kubernetes.io/service-account-token, stringData: {token: x},
 metadata: {namespace: $ID, name: token, annotations: {kubernetes.io/service-account.name: robot}}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: $ID, name: default}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: $ID, name: kube-root-ca.crt}}
---
{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {namespace: $ID, name: leader}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: $ID, name: made,
 ownerReferences: [{apiVersion: v1, kind: Pod, name: p, uid: "1", controller: true}]}}`)
	s.place(fromNamespace, everywhere)
	s.waitObjects("a", "Namespace "+s.ID, "Service web", "Service headless", "Job once", "PersistentVolumeClaim data", "ServiceAccount robot")

	for name, manifest := range s.manifests("a") {
		s.Expect(manifest.Object).NotTo(Or(HaveKey("status"), HaveKey("secrets")), name)
		s.Expect(manifest.Object["metadata"]).NotTo(Or(HaveKey("uid"), HaveKey("managedFields"), HaveKey("finalizers")), name)
	}
	s.Expect(s.field("a", "Service web", "spec")()).NotTo(Or(HaveKey("clusterIP"), HaveKey("clusterIPs"), HaveKey("ipFamilies")))
	s.Expect(s.field("a", "Service web", "spec", "ports")()).To(HaveExactElements(Not(HaveKey("nodePort")), HaveKeyWithValue("nodePort", int64(30007))))
	s.Expect(s.field("a", "Service headless", "spec", "clusterIP")()).To(Equal("None"))
	s.Expect(s.field("a", "Job once", "spec", "selector")()).To(BeNil())
	s.Expect(s.field("a", "Job once", "spec", "template", "metadata", "labels")()).To(BeEmpty())
	s.Expect(s.field("a", "PersistentVolumeClaim data", "spec", "volumeName")()).To(BeNil())

	// A kind that appears later is followed too.
	s.Apply(build.CRD("$ID.example.com", "Widget"))
	s.Eventually(s.TryApply).WithArguments("{apiVersion: $ID.example.com/v1, kind: Widget, metadata: {namespace: $ID, name: new}}").Should(Succeed())
	s.Eventually(s.manifests).WithArguments("a").Should(HaveKey("Widget new"))

	// Deleting a namespace on the hub must not delete its contents on the members.
	before := s.generations()
	s.Delete(build.Namespace("$ID"))
	s.Delete(build.Object("v1", "Service", "headless").In("$ID"))
	s.waitCondition(v1alpha1.ConditionStalled, "Namespace $ID is being deleted")
	s.Expect(s.generations()).To(Equal(before))
}

func TestLabelsAndDependenciesAreFollowed(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.publishNaveAgent("a")
	const workload = `{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: $ID, name: %s, labels: {ship: "%t"}}, spec: {
  selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {volumes: [{name: v, secret: {secretName: tls}}],
  containers: [{name: c, image: i, envFrom: [{configMapRef: {name: extra, optional: true}}]}]}}}}`
	s.Apply(fmt.Sprintf(workload, "web", true))
	s.Apply(fmt.Sprintf(workload, "api", false))
	s.place(everywhere, `resources: [{apiVersion: apps/v1, kind: Deployment, namespace: $ID, dependencies: true, labelSelector: {matchLabels: {ship: "true"}}}]`)
	s.waitCondition(v1alpha1.ConditionStalled, "a dependency of Deployment $ID/web: Secret $ID/tls does not exist")

	s.Apply(build.Object("v1", "Secret", "tls").In("$ID"))
	s.waitObjects("a", "Deployment web", "Secret tls")
	s.Apply(build.Object("v1", "ConfigMap", "extra").In("$ID"))
	s.waitObjects("a", "Deployment web", "Secret tls", "ConfigMap extra")
	s.Apply(fmt.Sprintf(workload, "api", true))
	s.waitObjects("a", "Deployment web", "Deployment api", "Secret tls", "ConfigMap extra")
	s.Apply(fmt.Sprintf(workload, "web", false))
	s.waitObjects("a", "Deployment api", "Secret tls", "ConfigMap extra")
}

func TestWatchesExistOnlyForKindsInUse(t *testing.T) {
	s := newIsolatedScenario(t)
	watches := func() (float64, error) { return s.gauge("nave_source_watches") }
	s.addClusters("a")
	s.setFile(app)
	s.place(fromFiles, everywhere)
	s.Eventually(watches).Should(BeEquivalentTo(1))
	s.place(fromNamespace, everywhere, "rollout: {maxRemovals: 100%}")
	s.Eventually(watches).Should(BeNumerically(">", 20))

	// A group that stops answering stalls only a placement that has delivered objects of it.
	s.Apply(build.CRD("broken.example.com", "Widget"))
	s.Eventually(s.TryApply).WithArguments("{apiVersion: broken.example.com/v1, kind: Widget, metadata: {namespace: $ID, name: w}}").Should(Succeed())
	s.waitObjects("a", "Namespace "+s.ID, "ConfigMap files", "Widget w")
	const broken = `{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.%[1]s, labels: {kube-aggregator.kubernetes.io/automanaged: "false"}},
  spec: {group: %[1]s, version: v1, groupPriorityMinimum: 100, versionPriority: 1, service: {namespace: $ID, name: missing}}}`
	s.Apply(fmt.Sprintf(broken, "metrics.example.com"))
	s.WaitPlacement(ownPlacement, HaveField("Warnings", ContainElement(ContainSubstring("metrics.example.com does not answer"))))
	s.waitCondition(v1alpha1.ConditionStalled, "absent")
	before := s.generations()
	s.Apply(fmt.Sprintf(broken, "broken.example.com"))
	s.waitCondition(v1alpha1.ConditionStalled, "group broken.example.com does not answer")
	s.Expect(s.generations()).To(Equal(before))

	s.place(oneObject, everywhere)
	s.Eventually(watches).Should(BeZero())
}

func TestAnExportInAGzippedSecretReadsLikeTheObject(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.Apply("{apiVersion: v1, kind: Service, metadata: {namespace: $ID, name: web}, spec: {type: NodePort, ports: [{port: 80}]}}")
	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("ServiceList"))
	s.Expect(s.Client.List(t.Context(), list, client.InNamespace(s.ID))).To(Succeed())
	list.Items[0].SetManagedFields(nil)
	export, err := yaml.Marshal(list)
	s.Expect(err).To(Succeed())

	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	_, err = zip.Write([]byte("\ufeff" + strings.ReplaceAll(string(export), "\n", "\r\n")))
	s.Expect(err).To(Succeed())
	s.Expect(zip.Close()).To(Succeed())
	s.Apply(fmt.Sprintf("{apiVersion: v1, kind: Secret, metadata: {namespace: $ID, name: files}, data: {all.yaml.gz: %s}}",
		base64.StdEncoding.EncodeToString(packed.Bytes())))

	// The placement stalls if the export and the object differ in any field.
	s.place(everywhere, "manifestsFrom: [{kind: Secret, namespace: $ID, name: files}]",
		"resources: [{apiVersion: v1, kind: Service, namespace: $ID, name: web}]")
	s.waitObjects("a", "Service web")
	s.Patch(&corev1.Service{ObjectMeta: metav1.ObjectMeta{Namespace: s.ID, Name: "web"}}, `{"metadata": {"labels": {"a": "b"}}}`)
	s.waitCondition(v1alpha1.ConditionStalled, "Service $ID/web is given twice with different content: in Secret $ID/files, file all.yaml.gz")
}

func TestNamespaceContentsLeaveOutRecordsAndTheFleetsOwnObjects(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.Apply(`
{apiVersion: v1, kind: Event, metadata: {namespace: $ID, name: e}, involvedObject: {namespace: $ID, kind: Pod, name: p}}
---
{apiVersion: v1, kind: Endpoints, metadata: {namespace: $ID, name: web}}
---
{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {namespace: $ID, name: web}, addressType: IPv4, endpoints: []}
---
{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {namespace: $ID, name: w}, spec: {}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: $ID, name: kept, ownerReferences: [{apiVersion: v1, kind: Pod, name: p, uid: "1"}],
 annotations: {deployment.kubernetes.io/revision: "3", kubectl.kubernetes.io/last-applied-configuration: "{}", note: stays}}}`)
	s.place(fromNamespace, everywhere)
	s.waitObjects("a", "Namespace "+s.ID, "ConfigMap kept")
	s.Expect(s.field("a", "ConfigMap kept", "metadata", "ownerReferences")()).To(BeNil())
	s.Expect(s.field("a", "ConfigMap kept", "metadata", "annotations")()).To(And(HaveKey("note"), Not(HaveKey(ContainSubstring("kubernetes.io/")))))
}
