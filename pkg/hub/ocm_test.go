package hub_test

import (
	"os"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

const workloads = `
{apiVersion: v1, kind: Namespace, metadata: {name: shop}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {progressDeadlineSeconds: 8, selector: {matchLabels: {app: web}},
 template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: "web:1"}]}}}}
---
{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {selector: {matchLabels: {app: db}},
 template: {metadata: {labels: {app: db}}, spec: {containers: [{name: c, image: db}]}}}}
---
{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: logs}, spec: {selector: {matchLabels: {app: logs}},
 template: {metadata: {labels: {app: logs}}, spec: {containers: [{name: c, image: logs}]}}}}
---
{apiVersion: batch/v1, kind: Job, metadata: {generateName: once-},
 spec: {template: {spec: {restartPolicy: Never, containers: [{name: c, image: once}]}}}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: kept, annotations: {nave.dev/on-delete: Keep}}}
---
{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}}
---
`

func TestOCMAgentIsDriven(t *testing.T) {
	binary := os.Getenv("NAVE_OCM_WORK")
	if binary == "" {
		t.Skip("set NAVE_OCM_WORK to the path of Open Cluster Management's work binary")
	}
	s := newScenario(t)

	member := fleet.ForTest(t, fleet.ClusterOptions{MemberCRDs: true, Workloads: true})
	address, err := member.ReserveAddress()
	s.Expect(err).To(Succeed())
	s.addClusters("a")
	_, err = member.StartProcess("ocm-work", binary, "agent", "--spoke-cluster-name="+s.cluster("a").Name,
		"--kubeconfig="+member.Kubeconfig, "--workload-source-config="+s.Kubeconfig, "--namespace="+fleet.Namespace,
		"--disable-leader-election", "--listen="+address, "--agent-id=test")
	s.Expect(err).To(Succeed())
	get := func(namespace, name string, object client.Object) func() error {
		return func() error {
			return member.Client.Get(t.Context(), client.ObjectKey{Namespace: namespace, Name: name}, object)
		}
	}

	file := workloads + string(build.CRD("example.com", "Widget"))
	s.setFile(file)
	s.place(fromFiles, everywhere, "defaultNamespace: shop")
	s.waitCondition(v1alpha1.ConditionReady, "True")
	web := &appsv1.Deployment{}
	s.Expect(get("shop", "web", web)()).To(Succeed())
	s.Expect(web.Status.AvailableReplicas).To(BeEquivalentTo(1))

	s.setFile(strings.Replace(file, "web:1", fleet.BrokenImage, 1))
	s.waitCondition(v1alpha1.ConditionReady, "False Degraded: healthy on 0 of 1 cluster; $ID-a: Deployment shop/web: ReplicaSet")
	s.setFile(file + "\n---\n{apiVersion: v1, kind: Service, metadata: {name: portless}}")
	s.waitCondition(v1alpha1.ConditionReady, "False ApplyFailed: healthy on 0 of 1 cluster; $ID-a: Service shop/portless")
	s.setFile(file)
	s.waitCondition(v1alpha1.ConditionReady, "True")

	s.deletePlacement(v1alpha1.DeletionDelete)
	s.Eventually(s.works).Should(BeEmpty())
	s.Expect(get("shop", "web", web)()).To(MatchError(apierrors.IsNotFound, "not found"))
	s.Expect(get("shop", "kept", &corev1.ConfigMap{})()).To(Succeed())
	namespace := &corev1.Namespace{}
	s.Expect(get("", "shop", namespace)()).To(Succeed())
	s.Expect(namespace.DeletionTimestamp).To(BeNil())
}
