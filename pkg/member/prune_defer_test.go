package member_test

import (
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

const untilHealthy = "it stays until the remaining objects are healthy"

func TestRenamedConfigurationStaysUntilTheRevisionIsHealthy(t *testing.T) {
	s := newScene(t)
	revision := func(config, image string) []string {
		using := strings.Replace(deployment("web", image, ""), "name: app,", "name: app, envFrom: [{configMapRef: {name: "+config+"}}],", 1)
		return []string{nave(configMap(config, "")), nave(using)}
	}
	s.place("w", revision("cfg-1", "app:1")...)
	s.deliver("w", revision("cfg-2", fleet.BrokenImage)...)
	s.says("w", v1alpha1.WorkPruned, "Kept ConfigMap $ID/cfg-1: "+untilHealthy)
	s.restart()
	s.settle()
	s.uid(configMap("cfg-1", ""))
	s.place("w", revision("cfg-2", "app:2")...)
	s.gone(configMap("cfg-1", ""))
}

func TestRollbackPrunesAtOnce(t *testing.T) {
	s := newScene(t)
	bad := nave(configMap("bad", ""))
	s.place("w", bad)
	s.deliverWith("w", func(w *workv1.ManifestWork) { w.Annotations = map[string]string{v1alpha1.AnnotationRollback: "true"} }, gate("sick"))
	s.says("w", v1alpha1.WorkPruned, "Deleted ConfigMap $ID/bad")
	s.gone(bad)
}

func roleBinding(name, account string) string {
	return fmt.Sprintf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: %s},
		roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}, subjects: [{kind: ServiceAccount, name: %s}]}`, name, account)
}

func TestWhatMayBeTheCauseDoesNotWaitForHealth(t *testing.T) {
	s := newScene(t)
	waits, plain := nave(deployment("d", "app:1", "replicas: 0,")), configMap("plain", "")
	causes := []string{
		nave(roleBinding("b", "default")),
		nave("{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: deny}, spec: {podSelector: {}}}"),
		nave("{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: $ID}}"),
		nave("{apiVersion: v1, kind: LimitRange, metadata: {name: l}, spec: {limits: []}}"),
	}
	s.place("w", append([]string{waits, plain}, causes...)...)
	s.deliver("w", gate("sick"), nave(configMap("later", ""), "wave=1"))
	s.says("w", v1alpha1.WorkPruned, "Deleted RoleBinding", "Deleted NetworkPolicy", "Deleted ValidatingWebhook", "Deleted LimitRange", "Kept Deployment")
	s.gone(causes...)
	s.uid(waits)
	s.uid(plain)

	// A plain manifest waits only for the others to be applied.
	s.deliver("w", gate("sick"))
	s.says("w", v1alpha1.WorkPruned, "Deleted ConfigMap $ID/plain", "Kept Deployment")
}

func TestDroppedOperatorKeepsItsRightsWhileItsResourceWaits(t *testing.T) {
	s := newScene(t)
	widget, own, shared := nave(custom("Widget", "v1", "w", "")), nave(roleBinding("own", "operator")), nave(roleBinding("other", "default"))
	s.place("w", nave(crd("Widget", "v1")), widget, own, shared, nave("{apiVersion: v1, kind: ServiceAccount, metadata: {name: operator}}"))
	s.edit(widget, "{metadata: {finalizers: [example.com/cleanup]}}")
	s.settle()
	s.deliver("w", gate("sick"))
	s.says("w", v1alpha1.WorkPruned, "Deleted RoleBinding $ID/other", "Kept RoleBinding $ID/own")
	s.edit(gate("sick"), "{data: {ready: x}}")
	s.says("w", workv1.WorkProgressing, "example.com/cleanup")
	s.uid(own)
	s.edit(widget, "{metadata: {finalizers: null}}")
	s.says("w", v1alpha1.WorkPruned, "Deleted RoleBinding $ID/own")
}

var nodePorts atomic.Int32

// nodePortService returns a maker of Services that all ask for one node port. The server assigns none that low by itself.
func nodePortService() func(name, spec string) string {
	port := 30040 + nodePorts.Add(1)
	return func(name, spec string) string {
		return nave(fmt.Sprintf("{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {%s type: NodePort, ports: [{port: 80, nodePort: %d}]}}", name, spec, port))
	}
}

func TestRenamedServiceGetsItsNodePortBeforeAHigherWave(t *testing.T) {
	s := newScene(t)
	service, waits := nodePortService(), nave(configMap("waits", ""))
	s.place("w", service("old", ""), waits)
	s.edit(service("old", ""), "{metadata: {finalizers: [example.com/slow]}}")
	s.deliver("w", service("new", ""), gate("later", "wave=1"))
	s.says("w", workv1.WorkProgressing, "True Progressing", "waits for Service $ID/old to be pruned, which has node port")
	s.says("w", workv1.WorkDegraded, "False")
	s.edit(service("old", ""), "{metadata: {finalizers: null}}")
	s.says("w", workv1.WorkApplied, "True")
	s.uid(waits)
	s.Expect(s.events("w")).NotTo(ContainElement(HavePrefix("Failed")))
}

func TestServiceIsNotPrunedForOneThatCouldNotReplaceIt(t *testing.T) {
	t.Parallel()
	t.Run("an invalid one", func(t *testing.T) {
		s, service := newScene(t), nodePortService()
		s.place("w", service("old", ""))
		s.deliver("w", service("new", "sessionAffinity: Sticky,"))
		s.says("w", workv1.WorkDegraded, "True", "sessionAffinity")
		s.uid(service("old", ""))
	})
	t.Run("one whose wave has not come", func(t *testing.T) {
		s, service := newScene(t), nodePortService()
		s.place("w", service("old", ""))
		s.deliver("w", service("new", ""), gate("first", "wave=-1"))
		s.says("w", v1alpha1.WorkPruned, "Kept Service $ID/old")
		s.edit(gate("first"), "{data: {ready: x}}")
		s.healthy("w")
	})
}

func TestRenamedObjectGetsWhatItsPredecessorHeld(t *testing.T) {
	t.Parallel()
	t.Run("a cluster IP", func(t *testing.T) {
		s := newScene(t)
		const service = "{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {clusterIP: %q, ports: [{port: 80}]}}"
		old := nave(fmt.Sprintf(service, "old", ""))
		s.place("w", old)
		s.place("w", nave(fmt.Sprintf(service, "new", s.field(old, ".spec.clusterIP"))))
	})
	t.Run("a host port", func(t *testing.T) {
		s := newScene(t)
		onEveryNode := func(name string) string {
			return nave(strings.Replace(deployment(name, "app:1", "replicas: 2,"), "name: app,", "name: app, ports: [{containerPort: 80, hostPort: 8099}],", 1))
		}
		s.place("w", onEveryNode("old"))
		s.place("w", onEveryNode("new"))
	})
	t.Run("a claim for one pod", func(t *testing.T) {
		s := newScene(t)
		s.create(`{apiVersion: v1, kind: PersistentVolume, metadata: {name: $ID}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOncePod],
			claimRef: {namespace: $ID, name: data}, csi: {driver: example.com, volumeHandle: $ID}}}`)
		s.create(`{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data},
			spec: {volumeName: $ID, accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}}}`)
		mounting := func(name string) string {
			return nave(strings.Replace(deployment(name, "app:1", ""), "containers:", "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}], containers:", 1))
		}
		s.place("w", mounting("old"))
		s.place("w", mounting("new"))
	})
	t.Run("a share of a quota", func(t *testing.T) {
		s := newScene(t)
		const quota, secret = "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {secrets: '1'}}}", "{apiVersion: v1, kind: Secret, metadata: {name: %s}}"
		s.place("w", nave(fmt.Sprintf(secret, "old")))
		s.create(quota)
		s.becomes(quota, ".status.used.secrets", "1")
		s.deliver("w", nave(fmt.Sprintf(secret, "new")))
		s.says("w", v1alpha1.WorkPruned, "Deleted Secret $ID/old")
	})
	t.Run("a CRD's kind", func(t *testing.T) {
		s := newScene(t)
		s.place("w", nave(crd("Widget", "v1")))
		s.place("w", nave(strings.ReplaceAll(crd("Widget", "v1"), "widgets", "widgetry")))
	})
}

// parts stamps a Work as one of so many parts of a set.
func parts(count int, set string) func(*workv1.ManifestWork) {
	return func(w *workv1.ManifestWork) {
		part(set)(w)
		w.Annotations[v1alpha1.AnnotationParts] = strconv.Itoa(count)
	}
}

func TestPruningWaitsForEveryPartToBeHealthy(t *testing.T) {
	s := newScene(t)
	service, stays, dropped := nodePortService(), nave(configMap("stays", "")), nave(configMap("dropped", ""))
	s.deliverWith("p-0", part("one"), stays, dropped, service("old", ""))
	s.deliverWith("p-1", part("one"), nave(configMap("other", "")))
	s.healthy("p-0")
	s.deliverWith("p-0", part("two"), stays)
	s.deliverWith("p-1", part("two"), gate("sick"), service("new", ""))
	s.says("p-1", workv1.WorkApplied, "True")
	s.says("p-0", v1alpha1.WorkPruned, "Kept ConfigMap $ID/dropped", "Deleted Service $ID/old")
	s.rests()
	s.uid(dropped)
	s.edit(gate("sick"), "{data: {ready: x}}")
	s.healthy("p-0")
	s.gone(dropped)
}

func TestSurplusPartWaitsForTheRestToBeHealthy(t *testing.T) {
	t.Parallel()
	stays, dropped := nave(configMap("stays", "")), nave(configMap("dropped", ""))
	shrink := func(t *testing.T) *scene {
		s := newScene(t)
		s.deliverWith("p-0", part("one"), stays)
		s.deliverWith("p-1", part("one"), dropped)
		s.healthy("p-1")
		s.deliverWith("p-0", parts(1, "two"), stays, gate("sick"))
		s.withdraw("p-1")
		s.says("p-1", workv1.WorkDeleting, untilHealthy)
		return s
	}
	t.Run("and then goes", func(t *testing.T) {
		s := shrink(t)
		s.rests()
		s.uid(dropped)
		s.edit(gate("sick"), "{data: {ready: x}}")
		s.withdrawn("p-1")
		s.gone(dropped)
	})
	t.Run("or is needed again", func(t *testing.T) {
		s := shrink(t)
		uid := s.uid(dropped)
		s.deliverWith("p-0", part("one"), stays)
		s.withdrawn("p-1")
		s.deliverWith("p-1", part("one"), dropped)
		s.healthy("p-1")
		s.Expect(s.uid(dropped)).To(Equal(uid))
		// It still counts as made by Nave.
		s.deliverWith("p-0", parts(1, "three"), stays)
		s.remove("p-1")
		s.gone(dropped)
	})
	t.Run("or is dropped again before its Work is back", func(t *testing.T) {
		s := shrink(t)
		s.deliverWith("p-0", part("one"), stays)
		s.withdrawn("p-1")
		s.deliverWith("p-0", parts(1, "three"), stays, gate("third"))
		s.says("p-0", workv1.WorkApplied, "True")
		s.rests()
		s.uid(dropped)
		s.edit(gate("third"), "{data: {ready: x}}")
		s.Eventually(func() any { return s.live(dropped) }).Should(BeNil())
	})
	t.Run("or goes with the whole set", func(t *testing.T) {
		s := shrink(t)
		s.remove("p-0")
		s.withdrawn("p-1")
		s.gone(dropped)
	})
}
