package member_test

import (
	"encoding/base64"
	"encoding/json"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/copyto"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/pkg/work/seal"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// copied asks for a copy in each namespace that selectedNamespace makes.
func copied(manifest build.Manifest) build.Manifest {
	return nave(manifest, `copy-to=[{"labelSelector":{"matchLabels":{"copy":"$ID"}}}]`)
}

func selectedNamespace(name string) build.Manifest {
	return build.Namespace(name).Metadata("labels: {copy: $ID}")
}

func allowCopies(w *workv1.ManifestWork) {
	metav1.SetMetaDataAnnotation(&w.ObjectMeta, v1alpha1.AnnotationCopyTo, copyto.Allowed)
}

func (s *scenario) deliverCopies(name string, manifests ...build.Manifest) {
	s.T.Helper()
	s.applyWorkWith(name, allowCopies, manifests...)
	s.waitHealthy(name)
}

// waitCopied waits for the condition Copied of a Work's first manifest.
func (s *scenario) waitCopied(name, text string) {
	s.T.Helper()
	s.Eventually(func() string {
		return harness.ConditionText(meta.FindStatusCondition(s.work(name).Status.ResourceStatus.Manifests[0].Conditions, copyto.ConditionCopied))
	}).Should(ContainSubstring(s.Expand(text)))
}

func TestCopiesFollowTheNamespaces(t *testing.T) {
	s := newScenario(t)
	cm := func(namespace string) build.Manifest { return build.ConfigMap("c").In(namespace) }
	original := func(value string) build.Manifest { return copied(build.ConfigMap("c", "a: "+value)) }
	migrate := asHook(build.ConfigMap("migrate"), 0, hook.PreInstall, hook.PreUpgrade)
	for _, namespace := range []build.Manifest{selectedNamespace("$ID-a"), build.Namespace("$ID-later"), selectedNamespace("$ID-taken")} {
		s.member.Create(namespace)
	}
	// Whoever copies an object by hand copies Nave's marks too.
	s.editor.Create(build.ConfigMap("c", "a: theirs").In("$ID-taken").
		Metadata("labels: {nave.dev/managed: 'true'}, annotations: {nave.dev/placements: $ID-w}"))
	s.deliverCopies("w", original("one"), migrate)
	s.member.ExpectField(cm("$ID-a"), "{.data.a} {.metadata.annotations}", `one {"nave.dev/placements":"$ID-w"}`)
	s.member.ExpectGone(cm("$ID-later"))
	s.waitCondition("w", copyto.ConditionIncomplete, "True", "ConfigMap $ID/c: copied to 1 of 2 namespaces ($ID-taken: another object has that name)")
	s.expectIdle()
	s.member.ExpectField(cm("$ID-taken"), ".data.a", "theirs")

	requests := s.member.RecordRequests(s.ID)
	statuses, err := s.hub.Client.Watch(s.Ctx, &workv1.ManifestWorkList{}, client.InNamespace(s.ID))
	s.Expect(err).NotTo(HaveOccurred())
	defer statuses.Stop()
	s.member.Create(selectedNamespace("$ID-new"))
	s.member.Patch(build.Namespace("$ID-later"), "{metadata: {labels: {copy: $ID}}}")
	s.member.Delete(cm("$ID-taken"))
	s.editor.Patch(cm("$ID-a"), "{data: {a: edited}, metadata: {labels: null}}")
	for _, namespace := range []string{"$ID-new", "$ID-later", "$ID-taken", "$ID-a"} {
		s.member.WaitField(cm(namespace), "{.data.a} {"+managedLabel+"}", "one true")
	}
	s.waitCopied("w", "True Copied: copied to 4 namespaces")
	s.waitCondition("w", copyto.ConditionIncomplete, "absent")

	// The finalizer keeps the namespace terminating after its copy has gone.
	blocker := build.ConfigMap("blocker").In("$ID-new").Metadata("finalizers: [example.com/wait]")
	s.member.Create(blocker)
	s.member.Delete(build.Namespace("$ID-new"))
	s.member.Patch(build.Namespace("$ID-later"), "{metadata: {labels: null}}")
	s.waitCopied("w", "True Copied: copied to 2 namespaces")
	s.member.WaitGone(cm("$ID-later"))
	s.member.RemoveFinalizers(blocker)
	s.Expect(requests().Writes().Where(func(r fleet.Request) bool { return r.Name == "migrate" || r.Resource == "namespaces" })).To(BeEmpty())
	for isLast := false; !isLast; {
		status := (<-statuses.ResultChan()).Object.(*workv1.ManifestWork).Status
		s.Expect(harness.ConditionText(meta.FindStatusCondition(status.Conditions, workv1.WorkProgressing))).To(HavePrefix("False Healthy"))
		isLast = strings.HasSuffix(meta.FindStatusCondition(status.ResourceStatus.Manifests[0].Conditions, copyto.ConditionCopied).Message, "to 2 namespaces")
	}

	s.deliverCopies("w", original("two"), migrate)
	s.member.ExpectField(cm("$ID-a"), ".data.a", "two")
	watches := s.metric("nave_member_watches")
	s.deliverCopies("w", nave(build.ConfigMap("c", "a: two")), migrate)
	s.member.ExpectGone(cm("$ID-a"), cm("$ID-taken"))
	s.member.ExpectPresent(cm("$ID"))
	s.Eventually(func() float64 { return s.metric("nave_member_watches") }).Should(Equal(watches-2), "one for the namespaces and one for the name")
}

func TestACopyYieldsToOtherPlacements(t *testing.T) {
	s := newScenario(t)
	secret := func(value string) build.Manifest { return build.Secret("pull", "a: "+value) }
	expectValue := func(namespace, value string) {
		t.Helper()
		s.member.WaitField(secret("").In(namespace), ".data.a", base64.StdEncoding.EncodeToString([]byte(value)))
	}
	s.member.Create(selectedNamespace("$ID-a"))
	s.member.Create(selectedNamespace("$ID-b"))
	s.member.Create(build.Namespace("$ID-second"))
	s.deliver("early", nave(secret("early").In("$ID-a")))
	s.deliverCopies("first", copied(secret("first")))
	s.deliverCopies("second", copied(secret("second").In("$ID-second")))
	s.waitCopied("first", "copied to 1 of 2 namespaces ($ID-a: $ID-early delivers it by name)")
	s.waitCopied("second", "$ID-b: $ID-first has its copy there")
	expectValue("$ID-a", "early")
	expectValue("$ID-b", "first")

	// Neither the strategy nor the immutable type leaves the copy in place.
	s.deliver("late", nave(secret("late").In("$ID-b").With("type: example.com/own"), "strategy=CreateOnly", "on-existing=Fail"))
	expectValue("$ID-b", "late")
	s.waitCopied("first", "$ID-b: $ID-late delivers it by name")
	s.member.WaitField(secret("").In("$ID-b"), placements, "$ID-late")
	s.expectIdle()

	s.removeWork("second")
	s.removeWork("late")
	expectValue("$ID-b", "first")

	s.deliver("namespace", nave(selectedNamespace("$ID-c")))
	expectValue("$ID-c", "first")
	s.deleteWork("namespace")
	s.waitWorkGone("namespace")
	s.member.ExpectGone(build.Namespace("$ID-c"))

	s.removeWork("first")
	s.member.ExpectGone(secret("").In("$ID-b"))
	expectValue("$ID-a", "early")
}

func TestCopiesStayWhenTheirObjectMovesToAnotherPart(t *testing.T) {
	s := newScenario(t)
	s.member.Create(selectedNamespace("$ID-a"))
	original, other, dropped := copied(build.ConfigMap("c")), nave(build.ConfigMap("other")), nave(build.ServiceAccount("dropped"))
	deliver := func(set string, first, second []build.Manifest) {
		t.Helper()
		asPart := func(w *workv1.ManifestWork) {
			asOneOfTwoParts(set)(w)
			allowCopies(w)
		}
		s.applyWorkWith("p-0", asPart, first...)
		s.applyWorkWith("p-1", asPart, second...)
		s.waitHealthy("p-0")
		s.waitHealthy("p-1")
	}
	deliver("one", []build.Manifest{original}, []build.Manifest{other, dropped})
	uid := s.member.UID(build.ConfigMap("c").In("$ID-a"))
	// Another part's pruning does not wait for copies.
	deliver("two", []build.Manifest{original}, []build.Manifest{other})
	s.member.ExpectGone(dropped)

	deliver("three", []build.Manifest{other}, []build.Manifest{original})
	s.waitCopied("p-1", "True Copied: copied to 1 namespace")
	s.Expect(s.member.UID(build.ConfigMap("c").In("$ID-a"))).To(Equal(uid))
}

func TestCopiesNeedTheHubsMarkAndTheExecutorsRights(t *testing.T) {
	s := newScenario(t)
	for _, namespace := range []string{"$ID-allowed", "$ID-denied"} {
		s.member.Create(selectedNamespace(namespace))
	}
	for _, namespace := range []string{"$ID", "$ID-allowed"} {
		s.member.Create(build.RoleBinding("tenant", "cluster-admin", "{kind: ServiceAccount, name: tenant, namespace: $ID}").In(namespace))
	}
	asExecutor := func(w *workv1.ManifestWork) {
		allowCopies(w)
		s.asTenant(w)
	}
	s.deliver("unmarked", copied(build.ConfigMap("unmarked")))
	s.applyWorkWith("tenant", func(w *workv1.ManifestWork) {
		asExecutor(w)
		w.Labels = map[string]string{v1alpha1.LabelPlacementNamespace: s.ID}
	}, copied(build.ConfigMap("tenant")))
	s.applyWorkWith("w", asExecutor, copied(build.ConfigMap("c")))
	s.waitHealthy("tenant")
	s.waitHealthy("w")
	s.waitCopied("w", "copied to 1 of 2 namespaces ($ID-denied: not allowed to apply")
	s.member.ExpectPresent(build.ConfigMap("c").In("$ID-allowed"))
	s.member.ExpectGone(build.ConfigMap("c").In("$ID-denied"), build.ConfigMap("tenant").In("$ID-allowed"), build.ConfigMap("unmarked").In("$ID-allowed"))
}

func TestASealedSecretIsCopiedWithoutTheHub(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	s.member.Create(selectedNamespace("$ID-agent"))
	s.member.Create(selectedNamespace("$ID-a"))
	s.options.Namespace = s.ID + "-agent"
	cluster := build.Cluster(s.ID).Obj()
	s.hub.Create(cluster)
	s.start()
	var info v1alpha1.AgentInfo
	s.Eventually(func() error {
		return json.Unmarshal([]byte(harness.Get(s.hub, cluster).Annotations[v1alpha1.AnnotationAgent]), &info)
	}).Should(Succeed())
	s.Expect(info.Features).To(ContainElement(v1alpha1.FeatureCopyTo))
	key, err := seal.ParsePublicKey(info.SealingKey)
	s.Expect(err).NotTo(HaveOccurred())
	password := build.Secret("password", "a: one")
	s.deliverCopies("w", s.sealed(copied(password), key))
	s.waitCopied("w", "True Copied: copied to 1 namespace")
	s.waitIdle()

	// The hub serves nothing to someone without credentials.
	s.options.Hub = rest.AnonymousClientConfig(s.options.Hub)
	s.restart()
	s.waitLog("repairing from the stored copies", 1)
	s.member.Create(selectedNamespace("$ID-new"))
	s.member.Patch(build.Namespace("$ID-a"), "{metadata: {labels: null}}")
	s.member.WaitField(password.In("$ID-new"), ".data.a", base64.StdEncoding.EncodeToString([]byte("one")))
	s.member.WaitGone(password.In("$ID-a"))
	s.member.ExpectGone(password.In("$ID-agent"))
}
