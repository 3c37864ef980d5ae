package member_test

import (
	"strconv"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

const untilHealthy = "it stays until the remaining objects are healthy"

func TestRenamedConfigurationStaysUntilTheRevisionIsHealthy(t *testing.T) {
	s := newScenario(t)
	revision := func(config, image string) []build.Manifest {
		using := deployment("web", image).Container("envFrom: [{configMapRef: {name: " + config + "}}]")
		return []build.Manifest{nave(build.ConfigMap(config)), nave(using)}
	}
	s.deliver("w", revision("cfg-1", "app:1")...)
	s.applyWork("w", revision("cfg-2", fleet.BrokenImage)...)
	s.waitCondition("w", v1alpha1.WorkPruned, "Kept ConfigMap $ID/cfg-1: "+untilHealthy)
	s.restart()
	s.waitIdle()
	s.member.ExpectPresent(build.ConfigMap("cfg-1"))
	s.deliver("w", revision("cfg-2", "app:2")...)
	s.member.ExpectGone(build.ConfigMap("cfg-1"))
}

func TestRollbackPrunesAtOnce(t *testing.T) {
	s := newScenario(t)
	bad := nave(build.ConfigMap("bad"))
	s.deliver("w", bad)
	s.applyWorkWith("w", func(w *workv1.ManifestWork) { w.Annotations = map[string]string{v1alpha1.AnnotationRollback: "true"} }, gate("sick"))
	s.waitCondition("w", v1alpha1.WorkPruned, "Deleted ConfigMap $ID/bad")
	s.member.ExpectGone(bad)
}

func TestObjectsThatMayBlockHealthArePrunedAtOnce(t *testing.T) {
	s := newScenario(t)
	waits, plain := nave(deployment("d", "app:1").Spec("replicas: 0")), build.ConfigMap("plain")
	causes := []build.Manifest{
		nave(build.RoleBinding("b", "view", "{kind: ServiceAccount, name: default}")),
		nave("{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: deny}, spec: {podSelector: {}}}"),
		nave(build.Object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "$ID")),
		nave("{apiVersion: v1, kind: LimitRange, metadata: {name: l}, spec: {limits: []}}"),
	}
	s.deliver("w", append([]build.Manifest{waits, plain}, causes...)...)
	s.applyWork("w", gate("sick"), nave(build.ConfigMap("later"), "wave=1"))
	s.waitCondition("w", v1alpha1.WorkPruned, "Deleted RoleBinding", "Deleted NetworkPolicy", "Deleted ValidatingWebhook", "Deleted LimitRange", "Kept Deployment")
	for _, manifest := range causes {
		s.member.ExpectGone(manifest)
	}
	s.member.ExpectPresent(waits, plain)

	// A plain manifest waits only for the others to be applied.
	s.applyWork("w", gate("sick"))
	s.waitCondition("w", v1alpha1.WorkPruned, "Deleted ConfigMap $ID/plain", "Kept Deployment")
}

func TestDroppedOperatorKeepsItsRightsWhileItsResourceWaits(t *testing.T) {
	s := newScenario(t)
	widget := nave(build.Custom(group+"/v1", "Widget", "w"))
	own := nave(build.RoleBinding("own", "view", "{kind: ServiceAccount, name: operator}"))
	shared := nave(build.RoleBinding("other", "view", "{kind: ServiceAccount, name: default}"))
	s.deliver("w", nave(build.CRD(group, "Widget")), widget, own, shared, nave(build.ServiceAccount("operator")))
	s.editor.Patch(widget, "{metadata: {finalizers: [example.com/cleanup]}}")
	s.waitIdle()
	s.applyWork("w", gate("sick"))
	s.waitCondition("w", v1alpha1.WorkPruned, "Deleted RoleBinding $ID/other", "Kept RoleBinding $ID/own")
	s.editor.Patch(gate("sick"), "{data: {ready: x}}")
	s.waitCondition("w", workv1.WorkProgressing, "example.com/cleanup")
	s.member.ExpectPresent(own)
	s.editor.Patch(widget, "{metadata: {finalizers: null}}")
	s.waitCondition("w", v1alpha1.WorkPruned, "Deleted RoleBinding $ID/own")
}

var nodePorts atomic.Int32

// nodePortService returns a maker of Services that all ask for one node port. The server assigns none that low by itself.
func nodePortService() func(name, spec string) build.Manifest {
	port := 30040 + nodePorts.Add(1)
	return func(name, spec string) build.Manifest {
		return nave(build.Service("%s", "%s type: NodePort, ports: [{port: 80, nodePort: %d}]").Format(name, spec, port))
	}
}

func TestRenamedServiceGetsItsNodePortBeforeAHigherWave(t *testing.T) {
	s := newScenario(t)
	service, waits := nodePortService(), nave(build.ConfigMap("waits"))
	s.deliver("w", service("old", ""), waits)
	s.editor.Patch(service("old", ""), "{metadata: {finalizers: [example.com/slow]}}")
	s.applyWork("w", service("new", ""), gate("later", "wave=1"))
	s.waitCondition("w", workv1.WorkProgressing, "True Progressing", "waits for Service $ID/old to be pruned, which has node port")
	s.waitCondition("w", workv1.WorkDegraded, "False")
	s.editor.Patch(service("old", ""), "{metadata: {finalizers: null}}")
	s.waitCondition("w", workv1.WorkApplied, "True")
	s.member.ExpectPresent(waits)
	s.Expect(s.events("w")).NotTo(ContainElement(HavePrefix("Failed")))
}

func TestServiceIsNotPrunedForOneThatCouldNotReplaceIt(t *testing.T) {
	t.Parallel()
	t.Run("an invalid one", func(t *testing.T) {
		s, service := newScenario(t), nodePortService()
		s.deliver("w", service("old", ""))
		s.applyWork("w", service("new", "sessionAffinity: Sticky,"))
		s.waitCondition("w", workv1.WorkDegraded, "True", "sessionAffinity")
		s.member.ExpectPresent(service("old", ""))
	})
	t.Run("one whose wave has not come", func(t *testing.T) {
		s, service := newScenario(t), nodePortService()
		s.deliver("w", service("old", ""))
		s.applyWork("w", service("new", ""), gate("first", "wave=-1"))
		s.waitCondition("w", v1alpha1.WorkPruned, "Kept Service $ID/old")
		s.editor.Patch(gate("first"), "{data: {ready: x}}")
		s.waitHealthy("w")
	})
}

func TestRenamedObjectGetsItsPredecessorsExclusiveResource(t *testing.T) {
	t.Parallel()
	t.Run("a cluster IP", func(t *testing.T) {
		s := newScenario(t)
		service := build.Service("%s", "clusterIP: %q, ports: [{port: 80}]")
		old := nave(service.Format("old", ""))
		s.deliver("w", old)
		s.deliver("w", nave(service.Format("new", s.member.Field(old, ".spec.clusterIP"))))
	})
	t.Run("a host port", func(t *testing.T) {
		s := newScenario(t)
		onEveryNode := func(name string) build.Manifest {
			return nave(deployment(name, "app:1").Spec("replicas: 2").Container("ports: [{containerPort: 80, hostPort: 8099}]"))
		}
		s.deliver("w", onEveryNode("old"))
		s.deliver("w", onEveryNode("new"))
	})
	t.Run("a claim for one pod", func(t *testing.T) {
		s := newScenario(t)
		s.member.CreateWithRetry(`{apiVersion: v1, kind: PersistentVolume, metadata: {name: $ID}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOncePod],
			claimRef: {namespace: $ID, name: data}, csi: {driver: example.com, volumeHandle: $ID}}}`)
		s.member.CreateWithRetry(`{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data},
			spec: {volumeName: $ID, accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}}}`)
		mounting := func(name string) build.Manifest {
			return nave(deployment(name, "app:1").PodSpec("volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]"))
		}
		s.deliver("w", mounting("old"))
		s.deliver("w", mounting("new"))
	})
	t.Run("a share of a quota", func(t *testing.T) {
		s := newScenario(t)
		const quota = "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {secrets: '1'}}}"
		s.deliver("w", nave(build.Secret("old")))
		s.member.CreateWithRetry(quota)
		s.member.WaitField(quota, ".status.used.secrets", "1")
		s.applyWork("w", nave(build.Secret("new")))
		s.waitCondition("w", v1alpha1.WorkPruned, "Deleted Secret $ID/old")
	})
	t.Run("a CRD's kind", func(t *testing.T) {
		s := newScenario(t)
		s.deliver("w", nave(build.CRD(group, "Widget")))
		s.deliver("w", nave(build.CRD(group, "Widget").ReplaceAll("widgets", "widgetry")))
	})
}

// asPartOf stamps a Work as one of so many parts of a set.
func asPartOf(count int, set string) func(*workv1.ManifestWork) {
	return func(w *workv1.ManifestWork) {
		asOneOfTwoParts(set)(w)
		w.Annotations[v1alpha1.AnnotationParts] = strconv.Itoa(count)
	}
}

func TestPruningWaitsForEveryPartToBeHealthy(t *testing.T) {
	s := newScenario(t)
	service, stays, dropped := nodePortService(), nave(build.ConfigMap("stays")), nave(build.ConfigMap("dropped"))
	s.applyWorkWith("p-0", asOneOfTwoParts("one"), stays, dropped, service("old", ""))
	s.applyWorkWith("p-1", asOneOfTwoParts("one"), nave(build.ConfigMap("other")))
	s.waitHealthy("p-0")
	s.applyWorkWith("p-0", asOneOfTwoParts("two"), stays)
	s.applyWorkWith("p-1", asOneOfTwoParts("two"), gate("sick"), service("new", ""))
	s.waitCondition("p-1", workv1.WorkApplied, "True")
	s.waitCondition("p-0", v1alpha1.WorkPruned, "Kept ConfigMap $ID/dropped", "Deleted Service $ID/old")
	s.expectIdle()
	s.member.ExpectPresent(dropped)
	s.editor.Patch(gate("sick"), "{data: {ready: x}}")
	s.waitHealthy("p-0")
	s.member.ExpectGone(dropped)
}

// The hub leaves a part empty when its only object has outgrown it.
func TestEmptyPartHandsItsObjectOverAndIsHealthy(t *testing.T) {
	s := newScenario(t)
	moving, dropped := nave(build.ConfigMap("moving")), nave(build.ConfigMap("dropped"))
	s.applyWorkWith("p-0", asPartOf(1, "one"), moving, dropped)
	s.waitHealthy("p-0")
	uid := s.member.UID(moving)
	s.applyWorkWith("p-1", asOneOfTwoParts("two"), moving)
	s.applyWorkWith("p-0", asOneOfTwoParts("two"))
	for _, part := range []string{"p-0", "p-1"} {
		s.waitHealthy(part)
		s.waitCondition(part, workv1.WorkDegraded, "False")
	}
	s.member.WaitGone(dropped)
	s.Expect(s.member.UID(moving)).To(Equal(uid))
}

func TestSurplusPartWaitsForTheRestToBeHealthy(t *testing.T) {
	t.Parallel()
	stays, dropped := nave(build.ConfigMap("stays")), nave(build.ConfigMap("dropped"))
	shrink := func(t *testing.T) *scenario {
		s := newScenario(t)
		s.applyWorkWith("p-0", asOneOfTwoParts("one"), stays)
		s.applyWorkWith("p-1", asOneOfTwoParts("one"), dropped)
		s.waitHealthy("p-1")
		s.applyWorkWith("p-0", asPartOf(1, "two"), stays, gate("sick"))
		s.deleteWork("p-1")
		s.waitCondition("p-1", workv1.WorkDeleting, untilHealthy)
		return s
	}
	t.Run("and then goes", func(t *testing.T) {
		s := shrink(t)
		s.expectIdle()
		s.member.ExpectPresent(dropped)
		s.editor.Patch(gate("sick"), "{data: {ready: x}}")
		s.waitWorkGone("p-1")
		s.member.ExpectGone(dropped)
	})
	t.Run("or is needed again", func(t *testing.T) {
		s := shrink(t)
		uid := s.member.UID(dropped)
		s.applyWorkWith("p-0", asOneOfTwoParts("one"), stays)
		s.waitWorkGone("p-1")
		s.applyWorkWith("p-1", asOneOfTwoParts("one"), dropped)
		s.waitHealthy("p-1")
		s.Expect(s.member.UID(dropped)).To(Equal(uid))
		// It still counts as created by Nave, so it is pruned.
		s.applyWorkWith("p-0", asPartOf(1, "three"), stays)
		s.removeWork("p-1")
		s.member.ExpectGone(dropped)
	})
	t.Run("or is dropped again before its Work is back", func(t *testing.T) {
		s := shrink(t)
		s.applyWorkWith("p-0", asOneOfTwoParts("one"), stays)
		s.waitWorkGone("p-1")
		s.applyWorkWith("p-0", asPartOf(1, "three"), stays, gate("third"))
		s.waitCondition("p-0", workv1.WorkApplied, "True")
		s.expectIdle()
		s.member.ExpectPresent(dropped)
		s.editor.Patch(gate("third"), "{data: {ready: x}}")
		s.member.WaitGone(dropped)
	})
	t.Run("or goes with the whole set", func(t *testing.T) {
		s := shrink(t)
		s.removeWork("p-0")
		s.waitWorkGone("p-1")
		s.member.ExpectGone(dropped)
	})
}
