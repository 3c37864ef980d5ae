package member_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/seal"
	"github.com/nave-fleet/nave/test/fleet"
)

func TestRepairGoesOnWithoutTheHub(t *testing.T) {
	t.Parallel()
	s := prepareScene(t, fleet.ForTest(t, fleet.ClusterOptions{HubCRDs: true}), sharedMember(t))
	s.start()
	cm, plain := nave(configMap("c", "a: one")), configMap("plain", "a: one")
	s.place("w", cm, plain, nave(configMap("reported", "a: one"), "on-drift=Report"))
	s.settle()
	s.hub.StopAPIServer()
	s.metricBecomes("nave_member_hub_connected", 0)
	s.edit(configMap("reported", ""), "{data: {a: edited}}")
	s.edit(cm, "{data: {a: edited}}")
	s.becomes(cm, ".data.a", "one")

	s.stop()
	s.edit(cm, "{data: {a: edited}}")
	s.delete(plain)
	s.start()
	s.becomes(cm, ".data.a", "one")
	s.becomes(plain, ".data.a} {.metadata.ownerReferences[*].kind", "one AppliedManifestWork")

	s.Expect(s.hub.StartAPIServer(t.Context())).To(Succeed())
	s.says("w", v1alpha1.WorkDrifted, "ConfigMap $ID/reported")
	s.metricBecomes("nave_member_hub_connected", 1)
}

func TestCopiesServeOnlyTheirOwnHubAndOpenWithoutIt(t *testing.T) {
	t.Parallel()
	s := prepareScene(t, sharedHub(t), sharedMember(t))
	s.options.Namespace = s.id
	cluster := &clusterv1.ManagedCluster{ObjectMeta: metav1.ObjectMeta{Name: s.id}}
	s.Expect(s.hub.Client.Create(t.Context(), cluster)).To(Succeed())
	s.start()
	var info v1alpha1.AgentInfo
	s.Eventually(func() error {
		s.Expect(s.hub.Client.Get(t.Context(), client.ObjectKeyFromObject(cluster), cluster)).To(Succeed())
		return json.Unmarshal([]byte(cluster.Annotations[v1alpha1.AnnotationAgent]), &info)
	}).Should(Succeed())
	key, err := seal.ParsePublicKey(info.SealingKey)
	s.Expect(err).NotTo(HaveOccurred())
	password := secret("password", "a: one")
	s.place("w", s.sealed(password, key))
	s.settle()
	s.stop()
	s.delete(password)

	// The hub serves nothing to someone without credentials.
	s.options.Hub = rest.AnonymousClientConfig(s.options.Hub)
	own := s.options.Hub.Host
	s.options.Hub.Host += "/"
	s.start()
	s.logs("repairing from the stored copies", 1)
	s.settle()
	s.gone(password)

	s.options.Hub.Host = own
	s.restart()
	s.becomes(password, ".data.a", base64.StdEncoding.EncodeToString([]byte("one")))
}

func TestFailingToStoreACopyBlocksNothing(t *testing.T) {
	t.Parallel()
	s := prepareScene(t, sharedHub(t), sharedMember(t))
	s.options.Namespace = "missing"
	s.start()
	s.place("w", nave(configMap("c", "")))
	s.Eventually(s.logged).Should(ContainSubstring("keeping copy of Work"))
}

func TestVanishedWorkStrandsItsObjects(t *testing.T) {
	s := newScene(t)
	cm, plain := nave(configMap("c", "")), configMap("plain", "")
	s.place("w", cm, plain)
	uids := []types.UID{s.uid(cm), s.uid(plain)}
	s.vanish("w")
	s.metricBecomes("nave_member_stranded_objects", 2)
	s.rests()

	s.place("w", cm, plain)
	s.Expect([]types.UID{s.uid(cm), s.uid(plain)}).To(Equal(uids))
	s.metricBecomes("nave_member_stranded_objects", 0)

	// Deleting a stranded inventory is an order.
	s.vanish("w")
	s.delete(s.inventory("w"))
	s.becomes(s.inventory("w"), ".kind", "missing")
	s.gone(cm, plain)
}

func TestEvictionRunsOnlyWithAGracePeriod(t *testing.T) {
	s := newScene(t)
	cm := nave(configMap("c", ""))
	s.place("w", cm)
	s.options.EvictionGracePeriod = new(time.Hour)
	s.vanish("w")
	s.Eventually(func() string { return s.field(s.inventory("w"), ".status.evictionStartTime") }).ShouldNot(BeEmpty())
	s.options.EvictionGracePeriod = nil
	s.restart()
	s.becomes(s.inventory("w"), ".status.evictionStartTime", "")
	s.uid(cm)
	s.options.EvictionGracePeriod = new(time.Second)
	s.restart()
	s.becomes(s.inventory("w"), ".kind", "missing")
	s.gone(cm)
}

func revision(name string) func(*workv1.ManifestWork) {
	return func(w *workv1.ManifestWork) { w.Labels = map[string]string{v1alpha1.LabelRevision: name} }
}

func TestOlderRevisionFromARestoredHubIsHeld(t *testing.T) {
	s := newScene(t)
	cm, added := configMap("c", ""), nave(configMap("added", ""))
	s.deliverWith("w", revision("7-aaaaa"), nave(configMap("c", "v: seven")), added)
	s.healthy("w")
	s.vanish("w")

	s.deliverWith("w", revision("5-bbbbb"), nave(configMap("c", "v: five")), nave(configMap("removed-since", "")))
	s.says("w", workv1.WorkApplied, "False HubRegressed", "5-bbbbb", "7-aaaaa")
	s.rests()
	s.is(cm, ".data.v", "seven")
	s.uid(added)
	s.gone(configMap("removed-since", ""))

	s.deliverWith("w", revision("8-ccccc"), nave(configMap("c", "v: five")))
	s.healthy("w")
	s.is(cm, ".data.v", "five")
	s.gone(added)

	// One that changes nothing is not held.
	s.deliverWith("w", revision("2-ddddd"), nave(configMap("c", "v: five")))
	s.settle()
	s.healthy("w")
}

func TestInventoryIsInheritedWhenTheHubMoves(t *testing.T) {
	s := newScene(t)
	cm, plain, dropped := nave(configMap("c", "")), configMap("plain", ""), configMap("dropped", "")
	s.place("w", cm, plain, dropped)
	old, uids := s.inventory("w"), []types.UID{s.uid(cm), s.uid(plain)}
	s.stop()
	// Another address for the same server.
	s.options.Hub = rest.CopyConfig(s.options.Hub)
	s.options.Hub.Host += "/"
	s.deliver("w", cm, plain)
	s.start()
	s.healthy("w")
	s.becomes(old, ".kind", "missing")
	s.gone(dropped)
	s.is(plain, ".metadata.ownerReferences[*].uid", string(s.uid(s.inventory("w"))))
	s.Expect([]types.UID{s.uid(cm), s.uid(plain)}).To(Equal(uids))
	s.remove("w")
	s.gone(cm, plain)
}

func TestAnotherAgentsInventoryIsNotInherited(t *testing.T) {
	s := newScene(t)
	theirs := nave(configMap("theirs", ""))
	s.place("w", theirs)
	s.stop()
	old := s.inventory("w")
	version := s.field(old, ".metadata.resourceVersion")
	s.options.AgentID, s.options.Hub = s.id+"-other", rest.CopyConfig(s.options.Hub)
	s.options.Hub.Host += "/"
	s.deliver("w", nave(configMap("ours", "")))
	s.start()
	s.healthy("w")
	s.remove("w")
	s.uid(theirs)
	s.is(old, ".metadata.resourceVersion", version)
}

func TestRestoredMemberRefreshesItsUIDs(t *testing.T) {
	s := newScene(t)
	wanted, dropped := nave(configMap("wanted", "")), nave(configMap("dropped", ""))
	s.place("w", wanted, dropped)
	s.stop()
	for _, manifest := range []string{wanted, dropped, s.inventory("w")} {
		backup := s.live(manifest)
		s.edit(manifest, "{metadata: {finalizers: null}}")
		s.delete(manifest)
		status := backup.Object["status"]
		backup.SetResourceVersion("")
		backup.SetManagedFields(nil)
		s.Expect(s.member.Client.Create(t.Context(), backup)).To(Succeed())
		if backup.Object["status"] = status; status != nil {
			s.Expect(s.member.Client.Status().Update(t.Context(), backup)).To(Succeed())
		}
	}
	uid := s.uid(wanted)
	s.deliver("w", wanted)
	s.start()
	s.healthy("w")
	s.gone(dropped)
	s.is(s.inventory("w"), ".status.appliedResources[*].uid", string(uid))
	s.remove("w")
	s.gone(wanted)
}

func TestDeletedInventoryIsMadeAgain(t *testing.T) {
	s := newScene(t)
	cm := nave(configMap("c", ""))
	s.place("w", cm)
	uid, lost := s.uid(cm), s.uid(s.inventory("w"))
	s.delete(s.inventory("w"))
	s.Eventually(func() string { return s.field(s.inventory("w"), ".metadata.uid") }).ShouldNot(BeElementOf("missing", string(lost)))
	s.becomes(s.inventory("w"), ".status.appliedResources[*].uid", string(uid))
	s.restart()
	s.remove("w")
	s.gone(cm)
}

func TestDeletingEitherCRDDeletesNoObject(t *testing.T) {
	t.Parallel()
	cluster := fleet.ForTest(t, fleet.ClusterOptions{HubCRDs: true, MemberCRDs: true, Controllers: true, Audit: true})
	s := prepareScene(t, sharedHub(t), cluster)
	s.options.ClusterName, s.id = s.id+"-both", s.id+"-both"
	s.useHub(cluster)
	s.start()
	cm, stranded := nave(configMap("c", "a: one")), nave(configMap("stranded", ""))
	s.place("w", cm)
	s.place("stranded", stranded)
	s.vanish("stranded")
	uids := []types.UID{s.uid(cm), s.uid(stranded)}

	for _, name := range []string{"appliedmanifestworks", "manifestworks"} {
		definition := "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: " + name + "." + workv1.GroupName + "}}"
		s.delete(definition)
		s.becomes(definition, ".kind", "missing")
		if name == "appliedmanifestworks" {
			s.edit(cm, "{data: {a: edited}}")
			s.becomes(cm, ".data.a", "one")
		}
	}
	s.Expect([]types.UID{s.uid(cm), s.uid(stranded)}).To(Equal(uids))
}

func TestInheritedInventoryOutlivesObjectsThatWaitTheirTurn(t *testing.T) {
	t.Parallel()
	s := prepareScene(t, sharedHub(t), sharedMember(t))
	s.options.AgentID = s.id
	old := s.create(`{apiVersion: work.open-cluster-management.io/v1, kind: AppliedManifestWork, metadata: {name: oldhub-$ID-w},
		spec: {hubHash: oldhub, agentID: $ID, manifestWorkName: $ID-w}}`)
	cm := configMap("c", "")
	uid := s.create(fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: c, ownerReferences: [
		{apiVersion: work.open-cluster-management.io/v1, kind: AppliedManifestWork, name: %s, uid: %s}]}}`, old.GetName(), old.GetUID())).GetUID()
	old.Object["status"] = map[string]any{"appliedResources": []any{map[string]any{
		"group": "", "version": "v1", "resource": "configmaps", "namespace": s.id, "name": "c", "uid": string(uid),
	}}}
	s.Expect(s.member.Client.Status().Update(t.Context(), old)).To(Succeed())
	s.deliver("w", gate("first"), nave(cm, "wave=1"))
	s.start()
	s.says("w", workv1.WorkApplied, "False", "wave 1 waits")
	s.Consistently(func() string { return s.field(cm, ".metadata.uid") }, 2*time.Second, 100*time.Millisecond).Should(BeEquivalentTo(uid))
}

func TestRegressedRevisionIsHeldThoughItsManifestFails(t *testing.T) {
	s := newScene(t)
	s.deliverWith("w", revision("7-aaaaa"), nave(configMap("c", "v: seven")))
	s.healthy("w")
	s.deliverWith("w", revision("5-bbbbb"), nave(configMap("c", "v: five"), "on-drift=Bogus"))
	s.says("w", workv1.WorkApplied, "False")
	s.settle()
	s.deliverWith("w", revision("6-ccccc"), nave(configMap("c", "v: six")))
	s.says("w", workv1.WorkApplied, "False HubRegressed")
}

func TestRegressedRevisionDoesNotOverwriteByPolicy(t *testing.T) {
	s := newScene(t)
	cm := configMap("c", "v: one")
	s.deliverWith("w", revision("7-aaaaa"), nave(cm, `ignore=["/data/v"]`))
	s.healthy("w")
	s.edit(cm, "{data: {v: theirs}}")
	s.settle()
	s.deliverWith("w", revision("5-bbbbb"), nave(cm))
	s.says("w", workv1.WorkApplied)
	s.settle()
	s.is(cm, ".data.v", "theirs")
}
