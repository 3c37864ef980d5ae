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

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/roundtrip"
)

const claimSpec = "{accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}"

var (
	innerNS       = build.Namespace("$ID-x")
	ownerRole     = build.Object("rbac.authorization.k8s.io/v1", "ClusterRole", "$ID")
	hostVolume    = build.Custom("v1", "PersistentVolume", "$ID", "capacity: {storage: 1Mi}, accessModes: [ReadWriteOnce], hostPath: {path: /a}")
	credentialsIn = build.Object("v1", "Secret", "token").In("$ID-x")
	binding       = build.RoleBinding("b", "view")
)

func dataClaim(name string) build.Manifest { return build.Claim(name, "1Gi") }

// createOwned makes an object as someone else, with the objects of these manifests as its owners.
func (s *scenario) createOwned(manifest build.Manifest, owners ...build.Manifest) {
	obj := s.object(manifest)
	for _, owner := range owners {
		named := s.object(owner)
		obj.SetOwnerReferences(append(obj.GetOwnerReferences(), metav1.OwnerReference{
			APIVersion: named.GetAPIVersion(), Kind: named.GetKind(), Name: named.GetName(), UID: types.UID(s.Field(owner, "{.metadata.uid}")),
		}))
	}
	s.CreateWithRetry(obj)
}

// expectPruned makes a pass with these objects, and expects what it says of the dropped ones, as "Action: message".
func (s *scenario) expectPruned(want string, objects ...*unstructured.Unstructured) {
	var said []string
	for _, o := range s.pass(objects...).Pruned {
		said = append(said, strings.ReplaceAll(fmt.Sprintf("%s: %s", o.Action, o.Message), s.ID, "$ID"))
	}
	s.Expect(said).To(And(Not(BeEmpty()), HaveEach(HavePrefix(want))))
}

const collected = "Released: the garbage collector would delete "

func TestObjectThatOwnsDataIsReleased(t *testing.T) {
	owner, between, other := build.ConfigMap("owner"), build.ConfigMap("between"), build.ConfigMap("other")
	for name, tc := range map[string]struct {
		delivered build.Manifest
		// made lists, for each object that others make, its manifest and then those of its owners.
		made [][]build.Manifest
		want string
	}{
		"a claim":          {owner, [][]build.Manifest{{dataClaim("c"), owner}}, collected + "PersistentVolumeClaim $ID/c with it"},
		"through another":  {owner, [][]build.Manifest{{between, owner}, {other, between}, {dataClaim("c"), other}}, collected},
		"by both its ways": {owner, [][]build.Manifest{{between, owner}, {dataClaim("c"), owner, between}}, collected},
		"a volume":         {ownerRole, [][]build.Manifest{{hostVolume, ownerRole}}, collected + "PersistentVolume $ID with it"},
		"from the cluster": {ownerRole, [][]build.Manifest{{between, ownerRole}, {dataClaim("c"), between}}, collected},
		"by its Namespace": {ownerRole, [][]build.Manifest{{innerNS, ownerRole}, {dataClaim("c").In("$ID-x")}}, collected + "PersistentVolumeClaim $ID-x/c"},
		"by its owner's CRD": {
			ownerRole, [][]build.Manifest{{widgets, ownerRole}, {widget()}, {dataClaim("c"), widget()}}, collected,
		},
		"no data":                    {owner, [][]build.Manifest{{between, owner}, {dataClaim("c")}}, "Deleted"},
		"a claim with another owner": {owner, [][]build.Manifest{{other}, {dataClaim("c"), owner, other}}, "Deleted"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			s.applyUntilDone(s.object(tc.delivered))
			for _, made := range tc.made {
				s.createOwned(made[0], made[1:]...)
			}
			s.expectPruned(tc.want)
			s.ExpectPresent(tc.made[len(tc.made)-1][0])
		})
	}
}

func TestDatabaseThatOwnsAClaimIsReleasedUnlessItsPolicyIsDelete(t *testing.T) {
	s := newScenario(t)
	s.defineWidgets(widgets)
	s.applyUntilDone(s.object(widget()))
	s.createOwned(dataClaim("c"), widget())
	s.expectPruned(collected)
	s.ExpectPresent(widget(), dataClaim("c"))

	s.applyUntilDone(s.object(widget(), "on-delete=Delete"))
	s.expectPruned("Deleted")
}

func TestTwoOwnersOfAClaimDoNotRelyOnEachOther(t *testing.T) {
	s := newScenario(t)
	a, b := build.ConfigMap("a"), build.ConfigMap("b")
	s.applyUntilDone(s.object(a), s.object(b))
	s.createOwned(dataClaim("c"), a, b)
	s.Expect(s.pass().Pruned).To(ContainElement(HaveField("Action", work.Released)))
	s.ExpectPresent(dataClaim("c"))
}

func TestBindingThatOwnsAClaimIsRevokedWithoutIt(t *testing.T) {
	s := newScenario(t)
	s.applyUntilDone(s.object(binding))
	s.createOwned(dataClaim("c"), binding)
	s.Eventually(func() []work.Outcome { return s.pass().Pruned }).Should(HaveExactElements(HaveField("Action", work.Deleted)))
	s.ExpectField(dataClaim("c"), "{.metadata.deletionTimestamp}{.metadata.ownerReferences}", "")
}

func TestClaimWithAnImpossibleOwnerStopsNoPruning(t *testing.T) {
	s := newScenario(t)
	s.applyUntilDone(s.object(build.ConfigMap("c")))
	s.CreateWithRetry(dataClaim("c").Replace("name: c", `name: c, ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: a/b, uid: "1"},
		{apiVersion: v1, kind: Binding, name: b, uid: "2"}, {apiVersion: nowhere.example.com/v1, kind: Thing, name: t, uid: "3"}]`))
	s.expectPruned("Deleted")
}

func TestOwnersThatLoopEndTheSearch(t *testing.T) {
	s := newScenario(t)
	owner, between := build.ConfigMap("owner"), build.ConfigMap("between")
	s.applyUntilDone(s.object(owner))
	s.createOwned(between, owner)
	s.createOwned(dataClaim("c"), between)
	s.Patch(owner, fmt.Sprintf(`{"metadata":{"ownerReferences":[{"apiVersion":"v1","kind":"ConfigMap","name":"between","uid":%q}]}}`,
		s.Field(between, "{.metadata.uid}")))
	s.expectPruned(collected)
}

func TestClaimsThatTheManifestDeclaresDisposableDoNotCount(t *testing.T) {
	statefulSet := func(whenDeleted string) build.Manifest {
		return build.StatefulSet("db", "app").Spec("replicas: 0", "persistentVolumeClaimRetentionPolicy: {whenDeleted: "+whenDeleted+"}",
			"volumeClaimTemplates: [{metadata: {name: data}, spec: "+claimSpec+"}]")
	}
	const pod build.Manifest = `{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: app, image: app}],
		volumes: [{name: scratch, ephemeral: {volumeClaimTemplate: {spec: ` + claimSpec + `}}}]}}`
	scratch := deployment().PodSpec("volumes: [{name: scratch, ephemeral: {volumeClaimTemplate: {spec: " + claimSpec + "}}}]")
	plainPod := build.Manifest("{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: app, image: app}]}}")
	for name, tc := range map[string]struct {
		delivered build.Manifest
		patch     string
		made      [][]build.Manifest
		want      string
	}{
		"a StatefulSet's": {delivered: statefulSet("Delete"), made: [][]build.Manifest{{dataClaim("data-db-0"), statefulSet("Delete")}}, want: "Deleted"},
		"not from its template": {
			delivered: statefulSet("Delete"), made: [][]build.Manifest{{dataClaim("backup-db-0"), statefulSet("Delete")}}, want: collected,
		},
		"declared on the cluster alone": {
			delivered: statefulSet("Retain"), patch: `{"spec":{"persistentVolumeClaimRetentionPolicy":{"whenDeleted":"Delete"}}}`,
			made: [][]build.Manifest{{dataClaim("data-db-0"), statefulSet("Retain")}}, want: collected,
		},
		"an ephemeral volume":       {delivered: scratch, made: [][]build.Manifest{{plainPod, scratch}, {dataClaim("p-scratch"), plainPod}}, want: "Deleted"},
		"a pod's other claim":       {delivered: scratch, made: [][]build.Manifest{{plainPod, scratch}, {dataClaim("p-data"), plainPod}}, want: collected},
		"declared by its dependent": {delivered: build.ConfigMap("owner"), made: [][]build.Manifest{{pod, build.ConfigMap("owner")}}, want: collected},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			s.applyUntilDone(s.object(tc.delivered))
			if tc.patch != "" {
				s.Patch(tc.delivered, tc.patch)
			}
			for _, made := range tc.made {
				s.createOwned(made[0], made[1:]...)
			}
			if tc.made[0][0] == pod {
				s.WaitField(dataClaim("p-scratch"), ".kind", "PersistentVolumeClaim")
			}
			s.expectPruned(tc.want)
		})
	}
}

func TestObjectThatOwnsAClaimIsNotReplaced(t *testing.T) {
	s := newScenario(t)
	frozen := func(value string) build.Manifest {
		return build.ConfigMap("c", "a: "+value).With("immutable: true")
	}
	s.applyUntilDone(s.object(frozen("one")))
	s.createOwned(dataClaim("c"), frozen("one"))
	s.Expect(s.pass(s.object(frozen("two"), "on-immutable=Replace")).Objects).To(HaveExactElements(And(
		HaveField("Reason", v1alpha1.ReasonImmutable), HaveField("Message", ContainSubstring("would delete PersistentVolumeClaim")))))
	s.Expect(s.pass(s.object(frozen("two"), "on-immutable=Replace", "on-delete=Delete")).Objects).To(HaveExactElements(HaveField("Action", work.Replaced)))
}

func TestNamespaceIsReleasedIfItContainsAnothersObject(t *testing.T) {
	account := func(name string) build.Manifest {
		return build.ServiceAccount(name).In("$ID-x")
	}
	delivered := build.ConfigMap("delivered").In("$ID-x")
	const deleting = "Waiting: it is being deleted"
	for name, tc := range map[string]struct {
		made [][]build.Manifest
		want string
	}{
		"a Secret":             {[][]build.Manifest{{credentialsIn}}, "Released: it holds Secret $ID-x/token"},
		"a custom resource":    {[][]build.Manifest{{widgets}, {widget().In("$ID-x")}}, "Released: it holds Widget $ID-x/w"},
		"a token made by hand": {[][]build.Manifest{{credentialsIn.Replace("name: token", "name: ci, annotations: {kubernetes.io/service-account.name: default}")}}, "Released: it holds Secret $ID-x/ci"},
		"a builder, elsewhere": {[][]build.Manifest{{account("builder")}}, "Released: it holds ServiceAccount $ID-x/builder"},
		"what outsiders own":   {[][]build.Manifest{{ownerRole}, {credentialsIn, ownerRole}}, "Released: it holds Secret"},
		"a claim that it owns": {[][]build.Manifest{{dataClaim("c").In("$ID-x"), innerNS}}, "Released: it holds PersistentVolumeClaim"},
		"what Nave's owns":     {[][]build.Manifest{{credentialsIn, delivered}, {build.ConfigMap("c").In("$ID-x"), credentialsIn}}, deleting},
		"what the cluster makes": {[][]build.Manifest{
			{build.ConfigMap("istio-ca-root-cert").In("$ID-x")}, {build.ConfigMap("openshift-service-ca.crt").In("$ID-x")},
			{build.Manifest("{apiVersion: v1, kind: ServiceAccount, metadata: {name: builder, annotations: {openshift.io/internal-registry-pull-secret-ref: s}}}").In("$ID-x")},
			{credentialsIn, account("builder")},
			{build.Manifest("{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: 'system:image-pullers'}, roleRef: {kind: ClusterRole, name: view}}").In("$ID-x")},
			{build.Object("coordination.k8s.io/v1", "Lease", "leader").In("$ID-x")},
			{build.Manifest("{apiVersion: v1, kind: Event, metadata: {name: e}, involvedObject: {namespace: $ID-x}}").In("$ID-x")},
		}, deleting},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			s.applyUntilDone(s.object(innerNS), s.object(delivered))
			for _, made := range tc.made {
				s.createOwned(made[0], made[1:]...)
			}
			s.applyUntilDone(s.object(innerNS))
			s.expectPruned(tc.want)
		})
	}
}

func TestFailedReadDeletesNothing(t *testing.T) {
	for name, tc := range map[string]struct {
		delivered build.Manifest
		path      string
	}{
		"claims":                   {build.ConfigMap("c"), "/persistentvolumeclaims"},
		"a claim's owner":          {build.ConfigMap("c"), "/configmaps/between"},
		"volumes":                  {ownerRole, "/persistentvolumes"},
		"one kind in a Namespace":  {innerNS, "/secrets"},
		"the kinds in a Namespace": {innerNS, "/apis"},
	} {
		for _, code := range []int{http.StatusForbidden, http.StatusServiceUnavailable} {
			t.Run(fmt.Sprint(name, " ", code), func(t *testing.T) {
				s := newScenario(t)
				var refusing atomic.Bool
				s.startApplier(roundtrip.Intercept(func(r *http.Request) int {
					if refusing.Load() && strings.HasSuffix(r.URL.Path, tc.path) {
						return code
					}
					return 0
				}))
				s.applyUntilDone(s.object(tc.delivered))
				s.createOwned(build.ConfigMap("between"))
				s.createOwned(dataClaim("c"), build.ConfigMap("between"))

				refusing.Store(true)
				s.Expect(s.pass().Pruned).To(HaveExactElements(HaveField("Message", HavePrefix("checking that it is safe to delete"))))
				s.ExpectPresent(tc.delivered)
				refusing.Store(false)
				s.Eventually(func() []work.Outcome { return s.pass().Pruned }).Should(HaveExactElements(
					Or(HaveField("Action", work.Deleted), HaveField("Message", HavePrefix("it is being deleted")))))
			})
		}
	}
}

func TestOtherToolsMarksMeanKeep(t *testing.T) {
	plain := build.Object("v1", "Secret", "s")
	for _, mark := range []string{
		`"annotations": {"helm.sh/resource-policy": "keep"}`,
		`"annotations": {"argocd.argoproj.io/sync-options": "Prune=false"}`,
		`"annotations": {"argocd.argoproj.io/sync-options": "Replace=true,Delete=false"}`,
		`"labels": {"kustomize.toolkit.fluxcd.io/prune": "disabled"}`,
	} {
		marked := plain.Replace("name: s", "name: s, "+mark)
		t.Run("in the manifest "+mark, func(t *testing.T) {
			s := newScenario(t)
			s.applyUntilDone(s.object(marked))
			s.expectPruned("Released: it is marked ")
			s.ExpectPresent(plain)
		})
		t.Run("on the object "+mark, func(t *testing.T) {
			s := newScenario(t)
			s.applyUntilDone(s.object(plain))
			s.Patch(plain, `{"metadata": {`+mark+`}}`)
			s.expectPruned("Released: it is marked ")
		})
	}

	marked := plain.Replace("name: s", "name: s, annotations: {helm.sh/resource-policy: keep}")
	t.Run("though it was never written", func(t *testing.T) {
		s := newScenario(t)
		s.applyUntilDone(s.object(plain, "strategy=CreateOnly"))
		s.applyUntilDone(s.object(marked, "strategy=CreateOnly"))
		s.expectPruned("Released: its manifest is marked")
	})
	t.Run("when it comes with the removal", func(t *testing.T) {
		s := newScenario(t)
		s.applyUntilDone(s.object(plain))
		s.set.Objects[0] = s.object(marked)
		s.Expect(s.applier.Remove(s.Ctx, s.set)).To(HaveField("Pruned", HaveExactElements(HaveField("Action", work.Released))))
	})
	t.Run("until it is taken off", func(t *testing.T) {
		s := newScenario(t)
		s.applyUntilDone(s.object(marked))
		s.applyUntilDone(s.object(plain))
		s.expectPruned("Deleted")
	})
	t.Run("unless the policy is Delete", func(t *testing.T) {
		s := newScenario(t)
		s.applyUntilDone(s.object(marked, "on-delete=Delete"))
		s.expectPruned("Deleted")
	})
}
