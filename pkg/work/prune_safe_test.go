package work_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work"
)

const (
	claimSpec     = "{accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}"
	innerNS       = "{apiVersion: v1, kind: Namespace, metadata: {name: $ID-x}}"
	ownerRole     = "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $ID}}"
	hostVolume    = "{apiVersion: v1, kind: PersistentVolume, metadata: {name: $ID}, spec: {capacity: {storage: 1Mi}, accessModes: [ReadWriteOnce], hostPath: {path: /a}}}"
	credentialsIn = "{apiVersion: v1, kind: Secret, metadata: {name: token, namespace: $ID-x}}"
)

func dataClaim(name string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: %s}, spec: %s}", name, claimSpec)
}

func inside(manifest string) string {
	return strings.Replace(manifest, "metadata: {name:", "metadata: {namespace: $ID-x, name:", 1)
}

// createOwned makes an object as someone else, with the objects of these manifests as its owners.
func (s *scene) createOwned(manifest string, owners ...string) {
	obj := s.object(manifest)
	for _, owner := range owners {
		named := s.object(owner)
		obj.SetOwnerReferences(append(obj.GetOwnerReferences(), metav1.OwnerReference{
			APIVersion: named.GetAPIVersion(), Kind: named.GetKind(), Name: named.GetName(), UID: types.UID(s.show(owner, "{.metadata.uid}")),
		}))
	}
	s.Eventually(func() error { return s.client.Create(s.ctx, obj, client.FieldOwner("someone")) }).Should(Succeed())
}

func (s *scene) mergePatch(manifest, patch string) {
	s.Expect(s.client.Patch(s.ctx, s.object(manifest), client.RawPatch(types.MergePatchType, []byte(patch)), client.FieldOwner("someone"))).To(Succeed())
}

// prunedAs makes a pass with these objects, and expects what it says of the dropped ones, as "Action: message".
func (s *scene) prunedAs(want string, objects ...*unstructured.Unstructured) {
	var said []string
	for _, o := range s.pass(objects...).Pruned {
		said = append(said, strings.ReplaceAll(fmt.Sprintf("%s: %s", o.Action, o.Message), s.id, "$ID"))
	}
	s.Expect(said).To(And(Not(BeEmpty()), HaveEach(HavePrefix(want))))
}

func (s *scene) stands(manifests ...string) {
	for _, manifest := range manifests {
		s.Expect(s.show(manifest, "{.metadata.deletionTimestamp}")).To(BeEmpty(), manifest)
	}
}

const collected = "Released: the garbage collector would delete "

func TestObjectThatOwnsDataIsReleased(t *testing.T) {
	owner, between, other := configMap("owner", ""), configMap("between", ""), configMap("other", "")
	for name, tc := range map[string]struct {
		delivered string
		// made lists, for each object that others make, its manifest and then those of its owners.
		made [][]string
		want string
	}{
		"a claim":          {owner, [][]string{{dataClaim("c"), owner}}, collected + "PersistentVolumeClaim $ID/c with it"},
		"through another":  {owner, [][]string{{between, owner}, {other, between}, {dataClaim("c"), other}}, collected},
		"by both its ways": {owner, [][]string{{between, owner}, {dataClaim("c"), owner, between}}, collected},
		"a volume":         {ownerRole, [][]string{{hostVolume, ownerRole}}, collected + "PersistentVolume $ID with it"},
		"from the cluster": {ownerRole, [][]string{{between, ownerRole}, {dataClaim("c"), between}}, collected},
		"by its Namespace": {ownerRole, [][]string{{innerNS, ownerRole}, {inside(dataClaim("c"))}}, collected + "PersistentVolumeClaim $ID-x/c"},
		"by its owner's CRD": {
			ownerRole, [][]string{{widgets("Namespaced"), ownerRole}, {widget("")}, {dataClaim("c"), widget("")}}, collected,
		},
		"no data":                    {owner, [][]string{{between, owner}, {dataClaim("c")}}, "Deleted"},
		"a claim with another owner": {owner, [][]string{{other}, {dataClaim("c"), owner, other}}, "Deleted"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			s.apply(s.object(tc.delivered))
			for _, made := range tc.made {
				s.createOwned(made[0], made[1:]...)
			}
			s.prunedAs(tc.want)
			s.stands(tc.made[len(tc.made)-1][0])
		})
	}
}

func TestDatabaseThatOwnsAClaimIsReleasedUnlessItsPolicyIsDelete(t *testing.T) {
	s := newScene(t)
	s.create(widgets("Namespaced"), "someone")
	s.create(strings.Replace(widget(""), "name: w", "name: served", 1), "someone")
	s.apply(s.object(widget("")))
	s.createOwned(dataClaim("c"), widget(""))
	s.prunedAs(collected)
	s.stands(widget(""), dataClaim("c"))

	s.apply(s.object(widget(""), "on-delete=Delete"))
	s.prunedAs("Deleted")
}

func TestTwoOwnersOfAClaimDoNotRelyOnEachOther(t *testing.T) {
	s := newScene(t)
	a, b := configMap("a", ""), configMap("b", "")
	s.apply(s.object(a), s.object(b))
	s.createOwned(dataClaim("c"), a, b)
	s.Expect(s.pass().Pruned).To(ContainElement(HaveField("Action", work.Released)))
	s.stands(dataClaim("c"))
}

func TestBindingThatOwnsAClaimIsRevokedWithoutIt(t *testing.T) {
	s := newScene(t)
	const binding = "{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: b}, roleRef: {kind: ClusterRole, name: view}}"
	s.apply(s.object(binding))
	s.createOwned(dataClaim("c"), binding)
	s.Eventually(func() []work.Outcome { return s.pass().Pruned }).Should(HaveExactElements(HaveField("Action", work.Deleted)))
	s.Expect(s.show(dataClaim("c"), "{.metadata.deletionTimestamp}{.metadata.ownerReferences}")).To(BeEmpty())
}

func TestClaimWithAnImpossibleOwnerStopsNoPruning(t *testing.T) {
	s := newScene(t)
	s.apply(s.object(configMap("c", "")))
	s.create(strings.Replace(dataClaim("c"), "name: c", `name: c, ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: a/b, uid: "1"},
		{apiVersion: v1, kind: Binding, name: b, uid: "2"}, {apiVersion: nowhere.example.com/v1, kind: Thing, name: t, uid: "3"}]`, 1), "someone")
	s.prunedAs("Deleted")
}

func TestOwnersThatLoopEndTheSearch(t *testing.T) {
	s := newScene(t)
	owner, between := configMap("owner", ""), configMap("between", "")
	s.apply(s.object(owner))
	s.createOwned(between, owner)
	s.createOwned(dataClaim("c"), between)
	s.mergePatch(owner, fmt.Sprintf(`{"metadata":{"ownerReferences":[{"apiVersion":"v1","kind":"ConfigMap","name":"between","uid":%q}]}}`,
		s.show(between, "{.metadata.uid}")))
	s.prunedAs(collected)
}

func TestClaimsThatTheManifestDeclaresDisposableDoNotCount(t *testing.T) {
	statefulSet := func(whenDeleted string) string {
		return `{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: 0, selector: {matchLabels: {a: b}},
			persistentVolumeClaimRetentionPolicy: {whenDeleted: ` + whenDeleted + `}, volumeClaimTemplates: [{metadata: {name: data}, spec: ` + claimSpec + `}],
			template: {metadata: {labels: {a: b}}, spec: {containers: [{name: app, image: app}]}}}}`
	}
	pod := `{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: app, image: app}],
		volumes: [{name: scratch, ephemeral: {volumeClaimTemplate: {spec: ` + claimSpec + `}}}]}}`
	scratch := strings.Replace(deployment(""), "containers:", "volumes: [{name: scratch, ephemeral: {volumeClaimTemplate: {spec: "+claimSpec+"}}}], containers:", 1)
	plainPod := "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: app, image: app}]}}"
	for name, tc := range map[string]struct {
		delivered, patch string
		made             [][]string
		want             string
	}{
		"a StatefulSet's": {delivered: statefulSet("Delete"), made: [][]string{{dataClaim("data-db-0"), statefulSet("Delete")}}, want: "Deleted"},
		"not from its template": {
			delivered: statefulSet("Delete"), made: [][]string{{dataClaim("backup-db-0"), statefulSet("Delete")}}, want: collected,
		},
		"declared on the cluster alone": {
			delivered: statefulSet("Retain"), patch: `{"spec":{"persistentVolumeClaimRetentionPolicy":{"whenDeleted":"Delete"}}}`,
			made: [][]string{{dataClaim("data-db-0"), statefulSet("Retain")}}, want: collected,
		},
		"an ephemeral volume":       {delivered: scratch, made: [][]string{{plainPod, scratch}, {dataClaim("p-scratch"), plainPod}}, want: "Deleted"},
		"a pod's other claim":       {delivered: scratch, made: [][]string{{plainPod, scratch}, {dataClaim("p-data"), plainPod}}, want: collected},
		"declared by its dependent": {delivered: configMap("owner", ""), made: [][]string{{pod, configMap("owner", "")}}, want: collected},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			s.apply(s.object(tc.delivered))
			if tc.patch != "" {
				s.mergePatch(tc.delivered, tc.patch)
			}
			for _, made := range tc.made {
				s.createOwned(made[0], made[1:]...)
			}
			if tc.made[0][0] == pod {
				s.Eventually(func() error {
					return s.client.Get(s.ctx, client.ObjectKey{Namespace: s.id, Name: "p-scratch"}, s.object(dataClaim("c")))
				}).Should(Succeed())
			}
			s.prunedAs(tc.want)
		})
	}
}

func TestObjectThatOwnsAClaimIsNotReplaced(t *testing.T) {
	s := newScene(t)
	frozen := func(value string) string {
		return strings.Replace(configMap("c", "a: "+value), " data:", " immutable: true, data:", 1)
	}
	s.apply(s.object(frozen("one")))
	s.createOwned(dataClaim("c"), frozen("one"))
	s.Expect(s.pass(s.object(frozen("two"), "on-immutable=Replace")).Objects).To(HaveExactElements(And(
		HaveField("Reason", v1alpha1.ReasonImmutable), HaveField("Message", ContainSubstring("would delete PersistentVolumeClaim")))))
	s.Expect(s.pass(s.object(frozen("two"), "on-immutable=Replace", "on-delete=Delete")).Objects).To(HaveExactElements(HaveField("Action", work.Replaced)))
}

func TestNamespaceIsReleasedIfItHoldsAnothersObject(t *testing.T) {
	account := func(name string) string {
		return inside("{apiVersion: v1, kind: ServiceAccount, metadata: {name: " + name + "}}")
	}
	delivered := inside(configMap("delivered", ""))
	const deleting = "Waiting: it is being deleted"
	for name, tc := range map[string]struct {
		made [][]string
		want string
	}{
		"a Secret":             {[][]string{{credentialsIn}}, "Released: it holds Secret $ID-x/token"},
		"a custom resource":    {[][]string{{widgets("Namespaced")}, {inside(widget(""))}}, "Released: it holds Widget $ID-x/w"},
		"a token made by hand": {[][]string{{strings.Replace(credentialsIn, "name: token", "name: ci, annotations: {kubernetes.io/service-account.name: default}", 1)}}, "Released: it holds Secret $ID-x/ci"},
		"a builder, elsewhere": {[][]string{{account("builder")}}, "Released: it holds ServiceAccount $ID-x/builder"},
		"what outsiders own":   {[][]string{{ownerRole}, {credentialsIn, ownerRole}}, "Released: it holds Secret"},
		"a claim that it owns": {[][]string{{inside(dataClaim("c")), innerNS}}, "Released: it holds PersistentVolumeClaim"},
		"what Nave's owns":     {[][]string{{credentialsIn, delivered}, {inside(configMap("c", "")), credentialsIn}}, deleting},
		"what the cluster makes": {[][]string{
			{inside(configMap("istio-ca-root-cert", ""))}, {inside(configMap("openshift-service-ca.crt", ""))},
			{inside("{apiVersion: v1, kind: ServiceAccount, metadata: {name: builder, annotations: {openshift.io/internal-registry-pull-secret-ref: s}}}")},
			{credentialsIn, account("builder")},
			{inside("{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: 'system:image-pullers'}, roleRef: {kind: ClusterRole, name: view}}")},
			{inside("{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: leader}}")},
			{inside("{apiVersion: v1, kind: Event, metadata: {name: e}, involvedObject: {namespace: $ID-x}}")},
		}, deleting},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			s.apply(s.object(innerNS), s.object(delivered))
			for _, made := range tc.made {
				s.createOwned(made[0], made[1:]...)
			}
			s.apply(s.object(innerNS))
			s.prunedAs(tc.want)
		})
	}
}

func TestFailedReadDeletesNothing(t *testing.T) {
	for name, tc := range map[string]struct{ delivered, path string }{
		"claims":                   {configMap("c", ""), "/persistentvolumeclaims"},
		"a claim's owner":          {configMap("c", ""), "/configmaps/between"},
		"volumes":                  {ownerRole, "/persistentvolumes"},
		"one kind in a Namespace":  {innerNS, "/secrets"},
		"the kinds in a Namespace": {innerNS, "/apis"},
	} {
		for _, code := range []int{http.StatusForbidden, http.StatusServiceUnavailable} {
			t.Run(fmt.Sprint(name, " ", code), func(t *testing.T) {
				s := newScene(t)
				var refusing atomic.Bool
				faulty := rest.CopyConfig(config())
				faulty.Wrap(func(next http.RoundTripper) http.RoundTripper {
					return roundTripper(func(r *http.Request) (*http.Response, error) {
						if refusing.Load() && strings.HasSuffix(r.URL.Path, tc.path) {
							return &http.Response{StatusCode: code, Body: http.NoBody, Request: r}, nil
						}
						return next.RoundTrip(r)
					})
				})
				var err error
				s.applier, err = work.NewApplier(faulty, work.Options{})
				s.Expect(err).NotTo(HaveOccurred())
				s.apply(s.object(tc.delivered))
				s.createOwned(configMap("between", ""))
				s.createOwned(dataClaim("c"), configMap("between", ""))

				refusing.Store(true)
				s.Expect(s.pass().Pruned).To(HaveExactElements(HaveField("Message", HavePrefix("checking that it is safe to delete"))))
				s.stands(tc.delivered)
				refusing.Store(false)
				s.Eventually(func() []work.Outcome { return s.pass().Pruned }).Should(HaveExactElements(
					Or(HaveField("Action", work.Deleted), HaveField("Message", HavePrefix("it is being deleted")))))
			})
		}
	}
}

func TestOtherToolsMarksMeanKeep(t *testing.T) {
	const plain = "{apiVersion: v1, kind: Secret, metadata: {name: s}}"
	for _, mark := range []string{
		`"annotations": {"helm.sh/resource-policy": "keep"}`,
		`"annotations": {"argocd.argoproj.io/sync-options": "Prune=false"}`,
		`"annotations": {"argocd.argoproj.io/sync-options": "Replace=true,Delete=false"}`,
		`"labels": {"kustomize.toolkit.fluxcd.io/prune": "disabled"}`,
	} {
		marked := strings.Replace(plain, "name: s", "name: s, "+mark, 1)
		t.Run("in the manifest "+mark, func(t *testing.T) {
			s := newScene(t)
			s.apply(s.object(marked))
			s.prunedAs("Released: it is marked ")
			s.stands(plain)
		})
		t.Run("on the object "+mark, func(t *testing.T) {
			s := newScene(t)
			s.apply(s.object(plain))
			s.mergePatch(plain, `{"metadata": {`+mark+`}}`)
			s.prunedAs("Released: it is marked ")
		})
	}

	marked := strings.Replace(plain, "name: s", "name: s, annotations: {helm.sh/resource-policy: keep}", 1)
	t.Run("though it was never written", func(t *testing.T) {
		s := newScene(t)
		s.apply(s.object(plain, "strategy=CreateOnly"))
		s.apply(s.object(marked, "strategy=CreateOnly"))
		s.prunedAs("Released: its manifest is marked")
	})
	t.Run("when it comes with the removal", func(t *testing.T) {
		s := newScene(t)
		s.apply(s.object(plain))
		s.set.Objects[0] = s.object(marked)
		s.Expect(s.applier.Remove(s.ctx, s.set)).To(HaveField("Pruned", HaveExactElements(HaveField("Action", work.Released))))
	})
	t.Run("until it is taken off", func(t *testing.T) {
		s := newScene(t)
		s.apply(s.object(marked))
		s.apply(s.object(plain))
		s.prunedAs("Deleted")
	})
	t.Run("unless the policy is Delete", func(t *testing.T) {
		s := newScene(t)
		s.apply(s.object(marked, "on-delete=Delete"))
		s.prunedAs("Deleted")
	})
}
