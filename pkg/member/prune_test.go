package member_test

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/roundtrip"
)

func TestDroppedObjectsArePruned(t *testing.T) {
	s := newScenario(t)
	stays, kept := nave(build.ConfigMap("stays")), nave(build.ConfigMap("kept"), "on-delete=Keep")
	s.deliver("w", stays, kept, nave(build.ConfigMap("dropped")), build.ConfigMap("plain"), nave(build.Job("j", "app:1")))
	s.deliver("w", stays)
	s.member.ExpectGone(build.ConfigMap("dropped"), build.ConfigMap("plain"), build.Job("j", ""))
	s.member.ExpectField(kept, ".metadata.labels", `{"nave.dev/released":"true"}`)
	s.Expect(s.recorded("w")).To(And(HaveLen(1), HaveKey(s.ID+"/stays")))
	s.member.ExpectField(s.inventory("w"), ".status.appliedResources[*].name", "")
	s.Eventually(func() []corev1.Pod {
		var pods corev1.PodList
		s.Expect(s.member.Client.List(t.Context(), &pods, client.InNamespace(s.ID))).To(Succeed())
		return pods.Items
	}).Should(BeEmpty())
	s.removeWork("w")
	s.member.ExpectGone(stays, s.inventory("w"))
}

func TestVersionIsNoPartOfIdentity(t *testing.T) {
	s := newScenario(t)
	autoscaler := build.Manifest(`{apiVersion: autoscaling/%s, kind: HorizontalPodAutoscaler, metadata: {name: h},
		spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: d}}}`)
	s.deliver("w", nave(autoscaler.Format("v1")))
	uid := s.member.UID(autoscaler.Format("v1"))
	s.deliver("w", nave(autoscaler.Format("v2")))
	s.Expect(s.member.UID(autoscaler.Format("v2"))).To(Equal(uid))
	// A version that is not served is still the same object, not a dropped one.
	s.applyWork("w", nave(autoscaler.Format("v9")))
	s.waitCondition("w", workv1.WorkDegraded, "True", "autoscaling/v9", "not served")
	s.Expect(s.member.UID(autoscaler.Format("v2"))).To(Equal(uid))
}

func TestSomeoneElsesObjectOfTheSameNameIsNotPruned(t *testing.T) {
	s := newScenario(t)
	cm := build.ConfigMap("c")
	s.deliver("w", nave(cm, "on-delete=Delete"))
	s.stop()
	s.member.Delete(cm)
	theirs := s.member.CreateWithRetry("{apiVersion: v1, kind: ConfigMap, metadata: {name: c, labels: {nave.dev/managed: 'true'}}}")
	s.deleteWork("w")
	s.start()
	s.waitWorkGone("w")
	s.Expect(s.member.UID(cm)).To(Equal(theirs.GetUID()))
}

func TestNamespaceStaysWhileAnythingInItIsWanted(t *testing.T) {
	s := newScenario(t)
	ns, inside := nave(build.Namespace("$ID-x"), "on-delete=Delete"), nave(build.ConfigMap("c").In("$ID-x"))
	s.deliver("a", ns, inside)
	s.deliver("a", inside)
	s.member.ExpectPresent(ns)
	s.expectIdle()
	s.deliver("a", nave(build.ConfigMap("elsewhere")))
	s.member.ExpectGone(ns)

	s.deliver("a", ns)
	s.deliver("b", inside)
	s.removeWork("a")
	s.member.ExpectPresent(ns, inside)
}

func TestSafeReleasesWhatWouldTakeDataWithIt(t *testing.T) {
	t.Parallel()
	ns, definition := nave(build.Namespace("$ID-x")), nave(build.CRD(group, "Widget"))
	claim := build.Claim("c", "1Gi")
	for name, tc := range map[string]struct {
		delivered []build.Manifest
		foreign   build.Manifest
		stays     bool
	}{
		"claim":                       {delivered: []build.Manifest{nave(claim)}, stays: true},
		"Namespace with a claim":      {delivered: []build.Manifest{ns}, foreign: claim.In("$ID-x"), stays: true},
		"Namespace with a workload":   {delivered: []build.Manifest{ns}, foreign: deployment("d", "app:1").In("$ID-x"), stays: true},
		"Namespace with a kept thing": {delivered: []build.Manifest{ns, nave(build.ConfigMap("c").In("$ID-x"), "on-delete=Keep")}, stays: true},
		"Namespace with our workload": {delivered: []build.Manifest{ns, nave(deployment("d", "app:1").In("$ID-x"))}},
		"Namespace with a ConfigMap":  {delivered: []build.Manifest{ns}, foreign: build.ConfigMap("c").In("$ID-x"), stays: true},
		"CRD with an instance":        {delivered: []build.Manifest{definition}, foreign: build.Custom(group+"/v1", "Widget", "w"), stays: true},
		"CRD with our instance":       {delivered: []build.Manifest{definition, nave(build.Custom(group+"/v1", "Widget", "w"))}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			s.applyWork("w", tc.delivered...)
			s.waitCondition("w", workv1.WorkApplied, "True")
			if tc.foreign != "" {
				s.member.CreateWithRetry(tc.foreign)
			}
			s.removeWork("w")
			if !tc.stays {
				s.member.ExpectGone(tc.delivered[0])
				return
			}
			s.member.ExpectPresent(tc.delivered[0])
			s.member.ExpectField(tc.delivered[0], managedLabel, "")
		})
	}
}

func TestBlockedDeletionNamesItsBlockerAndKeepsTheOrder(t *testing.T) {
	s := newScenario(t)
	operator, stuck := nave(deployment("operator", "app:1")), nave(build.Custom(group+"/v1", "Widget", "w"))
	s.deliver("w", stuck, operator, nave(build.CRD(group, "Widget")))
	s.editor.Patch(stuck, "{metadata: {finalizers: [example.com/cleanup]}}")
	s.deleteWork("w")
	s.waitCondition("w", workv1.WorkDeleting, "True", "Widget $ID/w: it is being deleted: waiting for finalizer example.com/cleanup")
	s.expectIdle()
	s.member.ExpectPresent(operator)
	s.editor.Patch(stuck, "{metadata: {finalizers: null}}")
	s.waitWorkGone("w")
	s.member.ExpectGone(operator, build.CRD(group, "Widget"))
}

func TestForegroundDeletionWaitsForDependents(t *testing.T) {
	s := newScenario(t)
	owner, dependent := nave(build.ConfigMap("owner"), "delete-propagation=Foreground"), build.ConfigMap("dependent")
	s.deliver("w", owner)
	s.member.CreateWithRetry(dependent)
	s.editor.Patch(dependent, fmt.Sprintf(`{metadata: {finalizers: [example.com/slow],
		ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: owner, uid: %s, blockOwnerDeletion: true}]}}`, s.member.UID(owner)))
	s.deleteWork("w")
	s.waitCondition("w", workv1.WorkDeleting, "foregroundDeletion")
	s.editor.Patch(dependent, "{metadata: {finalizers: null}}")
	s.waitWorkGone("w")
	s.member.ExpectGone(owner, dependent)
}

func TestRefusedPruneIsNotForgotten(t *testing.T) {
	s := newScenario(t)
	cm := nave(build.ConfigMap("c"))
	s.applyWork("w", cm, nave(build.ConfigMap("invalid", "'not a key': x")))
	s.waitCondition("w", workv1.WorkDegraded, "True", "ConfigMap $ID/invalid")
	binding := s.deny("DELETE", func() error { return s.member.Client.Delete(t.Context(), s.member.Find(cm), client.DryRunAll) })
	s.applyWork("w", nave(build.Namespace("$ID")))
	s.waitCondition("w", workv1.WorkDegraded, "True PruneFailed", "ConfigMap $ID/c", "ValidatingAdmissionPolicy")
	s.restart()
	s.member.Delete(binding)
	s.waitHealthy("w")
	s.member.ExpectGone(cm)
}

func TestTerminatingNamespaceIsWaitedForAndRestored(t *testing.T) {
	s := newScenario(t)
	ns, cm, stuck := nave(build.Namespace("$ID-x")), nave(build.ConfigMap("c", "a: one").In("$ID-x")), build.ConfigMap("stuck").In("$ID-x")
	s.deliver("w", ns, cm)
	s.member.CreateWithRetry(stuck)
	s.editor.Patch(stuck, "{metadata: {finalizers: [example.com/slow]}}")
	s.member.Delete(ns)
	s.waitCondition("w", workv1.WorkProgressing, "True Progressing", "Namespace $ID-x: it is being deleted", "example.com/slow")
	s.waitCondition("w", workv1.WorkDegraded, "False")
	s.editor.Patch(stuck, "{metadata: {finalizers: null}}")
	s.waitHealthy("w")
	s.member.ExpectField(cm, ".data.a", "one")
}

func TestAgentDoesNotPruneItsOwnObjects(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	user, err := s.member.AddAdmin("system:serviceaccount:" + s.ID + "-agent:agent")
	s.Expect(err).NotTo(HaveOccurred())
	s.config = user.Config
	s.options.Namespace = s.ID + "-agent"
	s.start()
	own := []build.Manifest{
		build.Namespace("$ID-agent"),
		build.ServiceAccount("agent").In("$ID-agent"),
		deployment("agent", "app:1").PodSpec("serviceAccountName: agent, volumes: [{name: v, secret: {secretName: hub}}]").In("$ID-agent"),
		build.Object("v1", "Secret", "hub").In("$ID-agent"),
		build.Object("rbac.authorization.k8s.io/v1", "ClusterRole", "$ID"),
		build.ClusterRoleBinding("$ID", "$ID", "{kind: ServiceAccount, namespace: $ID-agent, name: agent}"),
	}
	other := build.ConfigMap("other").In("$ID-agent")
	s.deliver("w", append([]build.Manifest{other}, own...)...)
	s.removeWork("w")
	s.member.ExpectGone(other)
	for _, manifest := range own {
		s.member.ExpectField(manifest, "{.metadata.deletionTimestamp}{.metadata.ownerReferences}", "")
	}
}

// crashAfter lets a number of writes reach the server, loses the answer to the last, and refuses the rest.
func crashAfter(writes *atomic.Int32, next http.RoundTripper) roundtrip.Func {
	return func(request *http.Request) (*http.Response, error) {
		if request.Method == http.MethodGet || strings.Contains(request.URL.Path, "/events") || strings.Contains(request.URL.Path, fleet.Namespace) {
			return next.RoundTrip(request)
		}
		left := writes.Add(-1)
		if left > 0 {
			return next.RoundTrip(request)
		}
		if left == 0 {
			if response, err := next.RoundTrip(request); err == nil {
				_ = response.Body.Close()
			}
		}
		return nil, errors.New("crashed")
	}
}

func TestCrashAtAnyWriteLeaksNothingAndDeletesNothingAdopted(t *testing.T) {
	t.Parallel()
	// A first delivery of these three objects makes nine writes.
	for writes := range int32(9) {
		t.Run(fmt.Sprint(writes+1), func(t *testing.T) {
			t.Parallel()
			s := prepareScenario(t, sharedHub(t), sharedMember(t))
			sound, left := s.config, &atomic.Int32{}
			left.Store(writes + 1)
			s.config = rest.CopyConfig(sound)
			s.config.Wrap(func(rt http.RoundTripper) http.RoundTripper { return crashAfter(left, rt) })
			adopted := s.member.CreateWithRetry(build.ConfigMap("adopted"))
			s.start()
			s.applyWork("w", nave(build.ConfigMap("made")), build.ConfigMap("plain"), nave(build.ConfigMap("adopted", "a: one")))
			s.Eventually(left.Load).Should(BeNumerically("<=", 0))
			s.stop()

			s.deleteWork("w")
			s.config = sound
			s.start()
			s.waitWorkGone("w")
			s.member.ExpectGone(build.ConfigMap("made"), build.ConfigMap("plain"), s.inventory("w"))
			s.member.ExpectField(build.ConfigMap("adopted"), "{.metadata.uid}{"+managedLabel+"}", string(adopted.GetUID()))
		})
	}
}

func TestUnknownKindRemovesNothing(t *testing.T) {
	s := newScenario(t)
	d := deployment("d", "app:1")
	s.deliver("w", nave(d))
	uid := s.member.UID(d)
	s.applyWork("w", nave(d.Replace("apps/v1", "app/v1")))
	s.waitCondition("w", workv1.WorkDegraded, "True", "not served")
	s.waitIdle()
	s.Expect(s.member.UID(d)).To(Equal(uid))
}

func TestDroppedCRDStaysForItsClusterScopedInstance(t *testing.T) {
	t.Parallel()
	definition, instance := build.CRD(group, "Issuer").ClusterScoped(), build.Custom(group+"/v1", "Issuer", "i")
	t.Run("plain", func(t *testing.T) {
		s := newScenario(t)
		s.deliver("w", definition, instance)
		uid := s.member.UID(instance)
		s.applyWork("w", instance)
		s.waitCondition("w", workv1.WorkApplied)
		s.waitIdle()
		s.Expect(s.member.UID(instance)).To(Equal(uid))
	})
	t.Run("another Work's", func(t *testing.T) {
		s := newScenario(t)
		s.deliver("a", nave(definition))
		s.deliver("b", nave(instance))
		s.removeWork("a")
		s.member.ExpectPresent(instance)
	})
}

func TestClusterScopedManifestIsNotInsideTheNamespaceItNames(t *testing.T) {
	s := newScenario(t)
	s.deliver("a", nave(build.Namespace("$ID-x")))
	s.deliver("b", nave("{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $ID, namespace: $ID-x}}"))
	s.deleteWork("a")
	s.Eventually(func() bool {
		live := s.member.Find(build.Namespace("$ID-x"))
		return live == nil || live.GetDeletionTimestamp() != nil
	}).Should(BeTrue(),
		func() string { return fmt.Sprint(s.work("a").Status.Conditions) })
}

func TestHeldObjectKeepsItsPlainNamespace(t *testing.T) {
	s := newScenario(t)
	ns, cm := build.Namespace("$ID-x"), build.ConfigMap("c").In("$ID-x")
	s.deliver("w", ns, cm)
	s.editor.Patch(cm, "{metadata: {annotations: {nave.dev/hold: debugging}}}")
	s.waitCondition("w", "Held", "True")
	s.deleteWork("w")
	s.waitCondition("w", workv1.WorkDeleting, "True")
	s.waitIdle()
	s.member.ExpectPresent(ns)
}

func TestMistypedKeepDeletesNothing(t *testing.T) {
	s := newScenario(t)
	cm := build.ConfigMap("c")
	s.deliver("w", nave(cm))
	s.applyWork("w", nave(cm, "on-delete=keep"))
	s.waitCondition("w", workv1.WorkDegraded, "True")
	s.removeWork("w")
	s.member.ExpectPresent(cm)
}

func TestObjectWithACopiedLabelIsNotPruned(t *testing.T) {
	s := newScenario(t)
	cm := build.ConfigMap("c", "v: ours")
	s.applyWork("w", gate("first"), nave(cm, "wave=1", "on-existing=Fail"))
	s.waitCondition("w", workv1.WorkApplied, "False", "wave 1 waits")
	s.member.CreateWithRetry("{apiVersion: v1, kind: ConfigMap, metadata: {name: c, labels: {nave.dev/managed: 'true'}}, data: {v: theirs}}")
	s.waitIdle()
	s.removeWork("w")
	s.member.ExpectPresent(cm)
}

func TestKeepIsHonouredBesideABadAnnotation(t *testing.T) {
	s := newScenario(t)
	cm := build.ConfigMap("c")
	s.deliver("w", nave(cm))
	s.applyWork("w", nave(cm, "on-delete=Keep", "wave=first"))
	s.waitCondition("w", workv1.WorkDegraded, "True")
	s.removeWork("w")
	s.member.ExpectPresent(cm)
}

func TestNamespaceStaysWhileAnAPIThatMayHaveObjectsInItIsDown(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), fleet.ForTest(t, fleet.ClusterOptions{MemberCRDs: true}))
	s.start()
	ns := nave(build.Namespace("$ID-x"))
	s.deliver("w", ns)
	down := func(apiGroup string) build.Manifest {
		return build.Manifest(`{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.%s}, spec: {group: %[1]s, version: v1,
			groupPriorityMinimum: 1, versionPriority: 1, insecureSkipTLSVerify: true, service: {namespace: $ID, name: missing}}}`).Format(apiGroup)
	}
	s.member.CreateWithRetry(down("metrics.k8s.io"))
	s.member.CreateWithRetry(down("store.example.com"))
	s.Eventually(func() error {
		_, _, err := discovery.NewDiscoveryClientForConfigOrDie(s.config).ServerGroupsAndResources()
		return err
	}).Should(MatchError(ContainSubstring("store.example.com")))
	s.deleteWork("w")
	s.waitCondition("w", workv1.WorkDeleting, "store.example.com is not answering")
	s.member.ExpectPresent(ns)
	s.member.Delete(down("store.example.com"))
	s.member.WaitField(ns, ".status.phase", "Terminating")
}
