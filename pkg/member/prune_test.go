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

	"github.com/nave-fleet/nave/test/fleet"
)

func TestDroppedObjectsArePruned(t *testing.T) {
	s := newScene(t)
	stays, kept := nave(configMap("stays", "")), nave(configMap("kept", ""), "on-delete=Keep")
	s.place("w", stays, kept, nave(configMap("dropped", "")), configMap("plain", ""), nave(job("j", "app:1", "")))
	s.place("w", stays)
	s.gone(configMap("dropped", ""), configMap("plain", ""), job("j", "", ""))
	s.is(kept, ".metadata.labels", `{"nave.dev/released":"true"}`)
	s.is(s.inventory("w"), ".status.appliedResources[*].name", "stays")
	s.Eventually(func() []corev1.Pod {
		var pods corev1.PodList
		s.Expect(s.member.Client.List(t.Context(), &pods, client.InNamespace(s.id))).To(Succeed())
		return pods.Items
	}).Should(BeEmpty())
	s.remove("w")
	s.gone(stays, s.inventory("w"))
}

func TestVersionIsNoPartOfIdentity(t *testing.T) {
	s := newScene(t)
	autoscaler := `{apiVersion: autoscaling/%s, kind: HorizontalPodAutoscaler, metadata: {name: h},
		spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: d}}}`
	s.place("w", nave(fmt.Sprintf(autoscaler, "v1")))
	uid := s.uid(fmt.Sprintf(autoscaler, "v1"))
	s.place("w", nave(fmt.Sprintf(autoscaler, "v2")))
	s.Expect(s.uid(fmt.Sprintf(autoscaler, "v2"))).To(Equal(uid))
	// A version that is not served is still the same object, not a dropped one.
	s.deliver("w", nave(fmt.Sprintf(autoscaler, "v9")))
	s.says("w", workv1.WorkDegraded, "True", "autoscaling/v9", "not served")
	s.Expect(s.uid(fmt.Sprintf(autoscaler, "v2"))).To(Equal(uid))
}

func TestSomeoneElsesObjectOfTheSameNameIsNotPruned(t *testing.T) {
	s := newScene(t)
	cm := configMap("c", "")
	s.place("w", nave(cm, "on-delete=Delete"))
	s.stop()
	s.delete(cm)
	theirs := s.create("{apiVersion: v1, kind: ConfigMap, metadata: {name: c, labels: {nave.dev/managed: 'true'}}}")
	s.withdraw("w")
	s.start()
	s.withdrawn("w")
	s.Expect(s.uid(cm)).To(Equal(theirs.GetUID()))
}

func TestNamespaceStaysWhileAnythingInItIsWanted(t *testing.T) {
	s := newScene(t)
	ns, inside := nave(namespace("$ID-x"), "on-delete=Delete"), nave(in("$ID-x", configMap("c", "")))
	s.place("a", ns, inside)
	s.place("a", inside)
	s.uid(ns)
	s.rests()
	s.place("a", nave(configMap("elsewhere", "")))
	s.gone(ns)

	s.place("a", ns)
	s.place("b", inside)
	s.remove("a")
	s.uid(ns)
	s.uid(inside)
}

func TestSafeReleasesWhatWouldTakeDataWithIt(t *testing.T) {
	t.Parallel()
	ns, definition := nave(namespace("$ID-x")), nave(crd("Widget", "v1"))
	claim := "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: c}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}"
	for name, tc := range map[string]struct {
		delivered []string
		foreign   string
		stays     bool
	}{
		"claim":                       {delivered: []string{nave(claim)}, stays: true},
		"Namespace with a claim":      {delivered: []string{ns}, foreign: in("$ID-x", claim), stays: true},
		"Namespace with a workload":   {delivered: []string{ns}, foreign: in("$ID-x", deployment("d", "app:1", "")), stays: true},
		"Namespace with a kept thing": {delivered: []string{ns, nave(in("$ID-x", configMap("c", "")), "on-delete=Keep")}, stays: true},
		"Namespace with our workload": {delivered: []string{ns, nave(in("$ID-x", deployment("d", "app:1", "")))}},
		"Namespace with a ConfigMap":  {delivered: []string{ns}, foreign: in("$ID-x", configMap("c", "")), stays: true},
		"CRD with an instance":        {delivered: []string{definition}, foreign: custom("Widget", "v1", "w", ""), stays: true},
		"CRD with our instance":       {delivered: []string{definition, nave(custom("Widget", "v1", "w", ""))}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			s.deliver("w", tc.delivered...)
			s.says("w", workv1.WorkApplied, "True")
			if tc.foreign != "" {
				s.create(tc.foreign)
			}
			s.remove("w")
			if !tc.stays {
				s.gone(tc.delivered[0])
				return
			}
			s.uid(tc.delivered[0])
			s.is(tc.delivered[0], managedLabel, "")
		})
	}
}

func TestBlockedDeletionNamesItsBlockerAndKeepsTheOrder(t *testing.T) {
	s := newScene(t)
	operator, stuck := nave(deployment("operator", "app:1", "")), nave(custom("Widget", "v1", "w", ""))
	s.place("w", stuck, operator, nave(crd("Widget", "v1")))
	s.edit(stuck, "{metadata: {finalizers: [example.com/cleanup]}}")
	s.withdraw("w")
	s.says("w", workv1.WorkDeleting, "True", "Widget $ID/w: it is being deleted: waiting for finalizer example.com/cleanup")
	s.rests()
	s.uid(operator)
	s.edit(stuck, "{metadata: {finalizers: null}}")
	s.withdrawn("w")
	s.gone(operator, crd("Widget"))
}

func TestForegroundDeletionWaitsForDependents(t *testing.T) {
	s := newScene(t)
	owner, dependent := nave(configMap("owner", ""), "delete-propagation=Foreground"), configMap("dependent", "")
	s.place("w", owner)
	s.create(dependent)
	s.edit(dependent, fmt.Sprintf(`{metadata: {finalizers: [example.com/slow],
		ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: owner, uid: %s, blockOwnerDeletion: true}]}}`, s.uid(owner)))
	s.withdraw("w")
	s.says("w", workv1.WorkDeleting, "foregroundDeletion")
	s.edit(dependent, "{metadata: {finalizers: null}}")
	s.withdrawn("w")
	s.gone(owner, dependent)
}

func TestRefusedPruneIsNotForgotten(t *testing.T) {
	s := newScene(t)
	cm := nave(configMap("c", ""))
	s.deliver("w", cm, nave(configMap("invalid", "'not a key': x")))
	s.says("w", workv1.WorkDegraded, "True", "ConfigMap $ID/invalid")
	binding := s.deny("DELETE", func() error { return s.member.Client.Delete(t.Context(), s.live(cm), client.DryRunAll) })
	s.deliver("w", nave(namespace("$ID")))
	s.says("w", workv1.WorkDegraded, "True PruneFailed", "ConfigMap $ID/c", "ValidatingAdmissionPolicy")
	s.restart()
	s.delete(binding)
	s.healthy("w")
	s.gone(cm)
}

func TestTerminatingNamespaceIsWaitedForAndRestored(t *testing.T) {
	s := newScene(t)
	ns, cm, stuck := nave(namespace("$ID-x")), nave(in("$ID-x", configMap("c", "a: one"))), in("$ID-x", configMap("stuck", ""))
	s.place("w", ns, cm)
	s.create(stuck)
	s.edit(stuck, "{metadata: {finalizers: [example.com/slow]}}")
	s.delete(ns)
	s.says("w", workv1.WorkProgressing, "True Progressing", "Namespace $ID-x: it is being deleted", "example.com/slow")
	s.says("w", workv1.WorkDegraded, "False")
	s.edit(stuck, "{metadata: {finalizers: null}}")
	s.healthy("w")
	s.is(cm, ".data.a", "one")
}

func TestAgentKeepsWhatItRunsOn(t *testing.T) {
	t.Parallel()
	s := prepareScene(t, sharedHub(t), sharedMember(t))
	user, err := s.member.AddAdmin("system:serviceaccount:" + s.id + "-agent:agent")
	s.Expect(err).NotTo(HaveOccurred())
	s.config, s.options.Namespace = user.Config, s.id+"-agent"
	s.start()
	own := []string{
		namespace("$ID-agent"),
		in("$ID-agent", "{apiVersion: v1, kind: ServiceAccount, metadata: {name: agent}}"),
		in("$ID-agent", strings.Replace(deployment("agent", "app:1", ""), "containers:",
			"serviceAccountName: agent, volumes: [{name: v, secret: {secretName: hub}}], containers:", 1)),
		in("$ID-agent", "{apiVersion: v1, kind: Secret, metadata: {name: hub}}"),
		"{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $ID}}",
		`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: $ID},
			roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: $ID}, subjects: [{kind: ServiceAccount, namespace: $ID-agent, name: agent}]}`,
	}
	other := in("$ID-agent", configMap("other", ""))
	s.place("w", append([]string{other}, own...)...)
	s.remove("w")
	s.gone(other)
	for _, manifest := range own {
		s.is(manifest, ".metadata.deletionTimestamp}{.metadata.ownerReferences", "")
	}
}

// crashAfter lets a number of writes reach the server, loses the answer to the last, and refuses the rest.
type crashAfter struct {
	http.RoundTripper
	writes *atomic.Int32
}

func (c crashAfter) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Method == http.MethodGet || strings.Contains(request.URL.Path, "/events") || strings.Contains(request.URL.Path, fleet.Namespace) {
		return c.RoundTripper.RoundTrip(request)
	}
	left := c.writes.Add(-1)
	if left > 0 {
		return c.RoundTripper.RoundTrip(request)
	}
	if left == 0 {
		if response, err := c.RoundTripper.RoundTrip(request); err == nil {
			_ = response.Body.Close()
		}
	}
	return nil, errors.New("crashed")
}

func TestCrashAtAnyWriteLeaksNothingAndDeletesNothingAdopted(t *testing.T) {
	t.Parallel()
	// A first delivery of these three objects makes nine writes.
	for writes := range int32(9) {
		t.Run(fmt.Sprint(writes+1), func(t *testing.T) {
			t.Parallel()
			s := prepareScene(t, sharedHub(t), sharedMember(t))
			sound, left := s.config, &atomic.Int32{}
			left.Store(writes + 1)
			s.config = rest.CopyConfig(sound)
			s.config.Wrap(func(rt http.RoundTripper) http.RoundTripper { return crashAfter{rt, left} })
			adopted := s.create(configMap("adopted", ""))
			s.start()
			s.deliver("w", nave(configMap("made", "")), configMap("plain", ""), nave(configMap("adopted", "a: one")))
			s.Eventually(left.Load).Should(BeNumerically("<=", 0))
			s.stop()

			s.withdraw("w")
			s.config = sound
			s.start()
			s.withdrawn("w")
			s.gone(configMap("made", ""), configMap("plain", ""), s.inventory("w"))
			s.is(configMap("adopted", ""), ".metadata.uid}{"+managedLabel, string(adopted.GetUID()))
		})
	}
}

func TestUnknownKindRemovesNothing(t *testing.T) {
	s := newScene(t)
	d := deployment("d", "app:1", "")
	s.place("w", nave(d))
	uid := s.uid(d)
	s.deliver("w", nave(strings.Replace(d, "apps/v1", "app/v1", 1)))
	s.says("w", workv1.WorkDegraded, "True", "not served")
	s.settle()
	s.Expect(s.uid(d)).To(Equal(uid))
}

func TestDroppedCRDStaysForItsClusterScopedInstance(t *testing.T) {
	t.Parallel()
	definition, instance := clusterScoped(crd("Issuer", "v1")), custom("Issuer", "v1", "i", "")
	t.Run("plain", func(t *testing.T) {
		s := newScene(t)
		s.place("w", definition, instance)
		uid := s.uid(instance)
		s.deliver("w", instance)
		s.says("w", workv1.WorkApplied)
		s.settle()
		s.Expect(s.uid(instance)).To(Equal(uid))
	})
	t.Run("another Work's", func(t *testing.T) {
		s := newScene(t)
		s.place("a", nave(definition))
		s.place("b", nave(instance))
		s.remove("a")
		s.uid(instance)
	})
}

func TestClusterScopedManifestIsNotInsideTheNamespaceItNames(t *testing.T) {
	s := newScene(t)
	s.place("a", nave(namespace("$ID-x")))
	s.place("b", nave("{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $ID, namespace: $ID-x}}"))
	s.withdraw("a")
	s.Eventually(func() string { return s.field(namespace("$ID-x"), ".status.phase") }).ShouldNot(Equal("Active"),
		func() string { return fmt.Sprint(s.work("a").Status.Conditions) })
}

func TestHeldObjectKeepsItsPlainNamespace(t *testing.T) {
	s := newScene(t)
	ns, cm := namespace("$ID-x"), in("$ID-x", configMap("c", ""))
	s.place("w", ns, cm)
	s.edit(cm, "{metadata: {annotations: {nave.dev/hold: debugging}}}")
	s.says("w", "Held", "True")
	s.withdraw("w")
	s.says("w", workv1.WorkDeleting, "True")
	s.settle()
	s.uid(ns)
}

func TestMistypedKeepDeletesNothing(t *testing.T) {
	s := newScene(t)
	cm := configMap("c", "")
	s.place("w", nave(cm))
	s.deliver("w", nave(cm, "on-delete=keep"))
	s.says("w", workv1.WorkDegraded, "True")
	s.remove("w")
	s.uid(cm)
}

func TestCopiedObjectIsNotOurs(t *testing.T) {
	s := newScene(t)
	cm := configMap("c", "v: ours")
	s.deliver("w", gate("first"), nave(cm, "wave=1", "on-existing=Fail"))
	s.says("w", workv1.WorkApplied, "False", "wave 1 waits")
	s.create("{apiVersion: v1, kind: ConfigMap, metadata: {name: c, labels: {nave.dev/managed: 'true'}}, data: {v: theirs}}")
	s.settle()
	s.remove("w")
	s.uid(cm)
}

func TestKeepIsHonouredBesideABadAnnotation(t *testing.T) {
	s := newScene(t)
	cm := configMap("c", "")
	s.place("w", nave(cm))
	s.deliver("w", nave(cm, "on-delete=Keep", "wave=first"))
	s.says("w", workv1.WorkDegraded, "True")
	s.remove("w")
	s.uid(cm)
}

func TestNamespaceStaysWhileAnAPIThatMayHaveObjectsInItIsDown(t *testing.T) {
	t.Parallel()
	s := prepareScene(t, sharedHub(t), fleet.ForTest(t, fleet.ClusterOptions{MemberCRDs: true}))
	s.start()
	ns := nave(namespace("$ID-x"))
	s.place("w", ns)
	down := func(group string) string {
		return fmt.Sprintf(`{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.%s}, spec: {group: %[1]s, version: v1,
			groupPriorityMinimum: 1, versionPriority: 1, insecureSkipTLSVerify: true, service: {namespace: $ID, name: missing}}}`, group)
	}
	s.create(down("metrics.k8s.io"))
	s.create(down("store.example.com"))
	s.Eventually(func() error {
		_, _, err := discovery.NewDiscoveryClientForConfigOrDie(s.config).ServerGroupsAndResources()
		return err
	}).Should(MatchError(ContainSubstring("store.example.com")))
	s.withdraw("w")
	s.says("w", workv1.WorkDeleting, "store.example.com is not answering")
	s.uid(ns)
	s.delete(down("store.example.com"))
	s.becomes(ns, ".status.phase", "Terminating")
}
