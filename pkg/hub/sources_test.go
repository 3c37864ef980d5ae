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
)

const fromNamespace = "resources: [{apiVersion: v1, kind: Namespace, name: NAME}]"

func definition(group string) string {
	return fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.%[1]s},
  spec: {group: %[1]s, scope: Namespaced, names: {kind: Widget, plural: widgets}, versions: [{name: v1, served: true, storage: true,
  schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`, group)
}

func TestNamespaceContentsLoseWhatTheHubAdded(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	s.apply(`
{apiVersion: v1, kind: Service, metadata: {namespace: NAME, name: web, finalizers: [example.com/x]},
 spec: {type: NodePort, ports: [{name: a, port: 80}, {name: b, port: 81, nodePort: 30007}]}}
---
{apiVersion: v1, kind: Service, metadata: {namespace: NAME, name: headless}, spec: {clusterIP: None}}
---
{apiVersion: batch/v1, kind: Job, metadata: {namespace: NAME, name: once},
 spec: {template: {spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: NAME, name: data, annotations: {pv.kubernetes.io/bound-by-controller: "yes"}},
 spec: {volumeName: pvc-1, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: NAME, name: robot}, secrets: [{name: token}]}
---
{apiVersion: v1, kind: Secret, type: kubernetes.io/service-account-token, stringData: {token: x},
 metadata: {namespace: NAME, name: token, annotations: {kubernetes.io/service-account.name: robot}}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: NAME, name: default}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: NAME, name: kube-root-ca.crt}}
---
{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {namespace: NAME, name: leader}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: NAME, name: made,
 ownerReferences: [{apiVersion: v1, kind: Pod, name: p, uid: "1", controller: true}]}}`)
	s.place(fromNamespace, everywhere)
	s.expectObjects("a", "Namespace "+s.name, "Service web", "Service headless", "Job once", "PersistentVolumeClaim data", "ServiceAccount robot")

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
	s.apply(definition("NAME.example.com"))
	s.Eventually(s.tryApply).WithArguments("{apiVersion: NAME.example.com/v1, kind: Widget, metadata: {namespace: NAME, name: new}}").Should(Succeed())
	s.Eventually(s.manifests).WithArguments("a").Should(HaveKey("Widget new"))

	// Emptying a namespace on the hub is no order to empty it on the members.
	before := s.generations()
	s.delete("{apiVersion: v1, kind: Namespace, metadata: {name: NAME}}")
	s.delete("{apiVersion: v1, kind: Service, metadata: {namespace: NAME, name: headless}}")
	s.expectCondition(v1alpha1.ConditionStalled, "Namespace NAME is being deleted")
	s.Expect(s.generations()).To(Equal(before))
}

func TestLabelsAndDependenciesAreFollowed(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	s.runNave("a")
	const workload = `{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: NAME, name: %s, labels: {ship: "%t"}}, spec: {
  selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {volumes: [{name: v, secret: {secretName: tls}}],
  containers: [{name: c, image: i, envFrom: [{configMapRef: {name: extra, optional: true}}]}]}}}}`
	s.apply(fmt.Sprintf(workload, "web", true))
	s.apply(fmt.Sprintf(workload, "api", false))
	s.place(everywhere, `resources: [{apiVersion: apps/v1, kind: Deployment, namespace: NAME, dependencies: true, labelSelector: {matchLabels: {ship: "true"}}}]`)
	s.expectCondition(v1alpha1.ConditionStalled, "a dependency of Deployment NAME/web: Secret NAME/tls does not exist")

	s.apply("{apiVersion: v1, kind: Secret, metadata: {namespace: NAME, name: tls}}")
	s.expectObjects("a", "Deployment web", "Secret tls")
	s.apply("{apiVersion: v1, kind: ConfigMap, metadata: {namespace: NAME, name: extra}}")
	s.expectObjects("a", "Deployment web", "Secret tls", "ConfigMap extra")
	s.apply(fmt.Sprintf(workload, "api", true))
	s.expectObjects("a", "Deployment web", "Deployment api", "Secret tls", "ConfigMap extra")
	s.apply(fmt.Sprintf(workload, "web", false))
	s.expectObjects("a", "Deployment api", "Secret tls", "ConfigMap extra")
}

func TestWatchesExistOnlyForKindsInUse(t *testing.T) {
	s := newSceneAlone(t)
	watches := func() (float64, error) { return s.gauge("nave_source_watches", "") }
	s.addClusters("a")
	s.setFile(app)
	s.place(fromFiles, everywhere)
	s.Eventually(watches).Should(BeEquivalentTo(1))
	s.place(fromNamespace, everywhere, "rollout: {maxRemovals: 100%}")
	s.Eventually(watches).Should(BeNumerically(">", 20))

	// A group that stops answering stalls only a placement that has delivered objects of it.
	s.apply(definition("broken.example.com"))
	s.Eventually(s.tryApply).WithArguments("{apiVersion: broken.example.com/v1, kind: Widget, metadata: {namespace: NAME, name: w}}").Should(Succeed())
	s.expectObjects("a", "Namespace "+s.name, "ConfigMap files", "Widget w")
	const broken = `{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.%[1]s, labels: {kube-aggregator.kubernetes.io/automanaged: "false"}},
  spec: {group: %[1]s, version: v1, groupPriorityMinimum: 100, versionPriority: 1, service: {namespace: NAME, name: missing}}}`
	s.apply(fmt.Sprintf(broken, "metrics.example.com"))
	s.Eventually(s.status).Should(HaveField("Warnings", ContainElement(ContainSubstring("metrics.example.com does not answer"))))
	s.expectCondition(v1alpha1.ConditionStalled, "absent")
	before := s.generations()
	s.apply(fmt.Sprintf(broken, "broken.example.com"))
	s.expectCondition(v1alpha1.ConditionStalled, "group broken.example.com does not answer")
	s.Expect(s.generations()).To(Equal(before))

	s.place(oneObject, everywhere)
	s.Eventually(watches).Should(BeZero())
}

func TestAnExportInAGzippedSecretReadsLikeTheObject(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	s.apply("{apiVersion: v1, kind: Service, metadata: {namespace: NAME, name: web}, spec: {type: NodePort, ports: [{port: 80}]}}")
	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("ServiceList"))
	s.Expect(s.Client.List(t.Context(), list, client.InNamespace(s.name))).To(Succeed())
	list.Items[0].SetManagedFields(nil)
	export, err := yaml.Marshal(list)
	s.Expect(err).To(Succeed())

	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	_, err = zip.Write([]byte("\ufeff" + strings.ReplaceAll(string(export), "\n", "\r\n")))
	s.Expect(err).To(Succeed())
	s.Expect(zip.Close()).To(Succeed())
	s.apply(fmt.Sprintf("{apiVersion: v1, kind: Secret, metadata: {namespace: NAME, name: files}, data: {all.yaml.gz: %s}}",
		base64.StdEncoding.EncodeToString(packed.Bytes())))

	// Were the two to differ at all, the placement would stall.
	s.place(everywhere, "manifestsFrom: [{kind: Secret, namespace: NAME, name: files}]",
		"resources: [{apiVersion: v1, kind: Service, namespace: NAME, name: web}]")
	s.expectObjects("a", "Service web")
	s.patch(&corev1.Service{ObjectMeta: metav1.ObjectMeta{Namespace: s.name, Name: "web"}}, `{"metadata": {"labels": {"a": "b"}}}`)
	s.expectCondition(v1alpha1.ConditionStalled, "Service NAME/web is given twice with different content: in Secret NAME/files, file all.yaml.gz")
}

func TestNamespaceContentsLeaveOutRecordsAndTheFleetsOwnObjects(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	s.apply(`
{apiVersion: v1, kind: Event, metadata: {namespace: NAME, name: e}, involvedObject: {namespace: NAME, kind: Pod, name: p}}
---
{apiVersion: v1, kind: Endpoints, metadata: {namespace: NAME, name: web}}
---
{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {namespace: NAME, name: web}, addressType: IPv4, endpoints: []}
---
{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {namespace: NAME, name: w}, spec: {}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: NAME, name: kept, ownerReferences: [{apiVersion: v1, kind: Pod, name: p, uid: "1"}],
 annotations: {deployment.kubernetes.io/revision: "3", kubectl.kubernetes.io/last-applied-configuration: "{}", note: stays}}}`)
	s.place(fromNamespace, everywhere)
	s.expectObjects("a", "Namespace "+s.name, "ConfigMap kept")
	s.Expect(s.field("a", "ConfigMap kept", "metadata", "ownerReferences")()).To(BeNil())
	s.Expect(s.field("a", "ConfigMap kept", "metadata", "annotations")()).To(And(HaveKey("note"), Not(HaveKey(ContainSubstring("kubernetes.io/")))))
}
