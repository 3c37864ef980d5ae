package member_test

import (
	"encoding/base64"
	"encoding/json"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/seal"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

func TestRepairGoesOnWithoutTheHub(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, fleet.ForTest(t, fleet.ClusterOptions{HubCRDs: true}), sharedMember(t))
	s.start()
	cm, plain := nave(build.ConfigMap("c", "a: one")), build.ConfigMap("plain", "a: one")
	s.deliver("w", cm, plain, nave(build.ConfigMap("reported", "a: one"), "on-drift=Report"))
	s.waitIdle()
	s.hub.StopAPIServer()
	s.waitMetric("nave_member_hub_connected", 0)
	s.editor.Patch(build.ConfigMap("reported"), "{data: {a: edited}}")
	s.editor.Patch(cm, "{data: {a: edited}}")
	s.member.WaitField(cm, ".data.a", "one")

	s.stop()
	s.editor.Patch(cm, "{data: {a: edited}}")
	s.member.Delete(plain)
	s.start()
	s.member.WaitField(cm, ".data.a", "one")
	s.member.WaitField(plain, "{.data.a} {.metadata.ownerReferences[*].kind}", "one AppliedManifestWork")

	s.Expect(s.hub.StartAPIServer(t.Context())).To(Succeed())
	s.waitCondition("w", v1alpha1.WorkDrifted, "ConfigMap $ID/reported")
	s.waitMetric("nave_member_hub_connected", 1)
}

func TestCopiesServeOnlyTheirOwnHubAndOpenWithoutIt(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	s.options.Namespace = s.ID
	cluster := build.Cluster(s.ID).Obj()
	s.hub.Create(cluster)
	s.start()
	var info v1alpha1.AgentInfo
	s.Eventually(func() error {
		s.Expect(s.hub.Client.Get(t.Context(), client.ObjectKeyFromObject(cluster), cluster)).To(Succeed())
		return json.Unmarshal([]byte(cluster.Annotations[v1alpha1.AnnotationAgent]), &info)
	}).Should(Succeed())
	key, err := seal.ParsePublicKey(info.SealingKey)
	s.Expect(err).NotTo(HaveOccurred())
	password := build.Secret("password", "a: one")
	s.deliver("w", s.sealed(password, key))
	s.waitIdle()
	s.stop()
	s.member.Delete(password)

	// The hub serves nothing to someone without credentials.
	s.options.Hub = rest.AnonymousClientConfig(s.options.Hub)
	own := s.options.Hub.Host
	s.options.Hub.Host += "/"
	s.start()
	s.waitLog("repairing from the stored copies", 1)
	s.waitIdle()
	s.member.ExpectGone(password)

	s.options.Hub.Host = own
	s.restart()
	s.member.WaitField(password, ".data.a", base64.StdEncoding.EncodeToString([]byte("one")))
}

func TestFailingToStoreACopyBlocksNothing(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	s.options.Namespace = "missing"
	s.start()
	s.deliver("w", nave(build.ConfigMap("c")))
	s.Eventually(s.logged).Should(ContainSubstring("keeping copy of Work"))
}

func TestVanishedWorkStrandsItsObjects(t *testing.T) {
	s := newScenario(t)
	cm, plain := nave(build.ConfigMap("c")), build.ConfigMap("plain")
	s.deliver("w", cm, plain)
	uids := []types.UID{s.member.UID(cm), s.member.UID(plain)}
	s.forceDeleteWork("w")
	s.waitMetric("nave_member_stranded_objects", 2)
	s.expectIdle()

	s.deliver("w", cm, plain)
	s.Expect([]types.UID{s.member.UID(cm), s.member.UID(plain)}).To(Equal(uids))
	s.waitMetric("nave_member_stranded_objects", 0)

	// Deleting a stranded inventory by hand prunes its objects.
	s.forceDeleteWork("w")
	s.member.Delete(s.inventory("w"))
	s.member.WaitGone(s.inventory("w"))
	s.member.ExpectGone(cm, plain)
}

func TestEvictionRunsOnlyWithAGracePeriod(t *testing.T) {
	s := newScenario(t)
	cm := nave(build.ConfigMap("c"))
	s.deliver("w", cm)
	s.options.EvictionGracePeriod = new(time.Hour)
	s.forceDeleteWork("w")
	s.Eventually(s.member.ReadField(s.inventory("w"), ".status.evictionStartTime")).ShouldNot(BeEmpty())
	s.options.EvictionGracePeriod = nil
	s.restart()
	s.member.WaitField(s.inventory("w"), ".status.evictionStartTime", "")
	s.member.ExpectPresent(cm)
	s.options.EvictionGracePeriod = new(time.Second)
	s.restart()
	s.member.WaitGone(s.inventory("w"))
	s.member.ExpectGone(cm)
}

func withRevision(name string) func(*workv1.ManifestWork) {
	return func(w *workv1.ManifestWork) { w.Labels = map[string]string{v1alpha1.LabelRevision: name} }
}

func TestOlderRevisionFromARestoredHubIsNotApplied(t *testing.T) {
	s := newScenario(t)
	cm, added := build.ConfigMap("c"), nave(build.ConfigMap("added"))
	s.applyWorkWith("w", withRevision("7-aaaaa"), nave(build.ConfigMap("c", "v: seven")), added)
	s.waitHealthy("w")
	s.forceDeleteWork("w")

	s.applyWorkWith("w", withRevision("5-bbbbb"), nave(build.ConfigMap("c", "v: five")), nave(build.ConfigMap("removed-since")))
	s.waitCondition("w", workv1.WorkApplied, "False HubRegressed", "5-bbbbb", "7-aaaaa")
	s.expectIdle()
	s.member.ExpectField(cm, ".data.v", "seven")
	s.member.ExpectPresent(added)
	s.member.ExpectGone(build.ConfigMap("removed-since"))

	s.applyWorkWith("w", withRevision("8-ccccc"), nave(build.ConfigMap("c", "v: five")))
	s.waitHealthy("w")
	s.member.ExpectField(cm, ".data.v", "five")
	s.member.ExpectGone(added)

	// An older revision that changes nothing is accepted.
	s.applyWorkWith("w", withRevision("2-ddddd"), nave(build.ConfigMap("c", "v: five")))
	s.waitIdle()
	s.waitHealthy("w")
}

func TestInventoryIsInheritedWhenTheHubMoves(t *testing.T) {
	s := newScenario(t)
	cm, plain, dropped := nave(build.ConfigMap("c")), build.ConfigMap("plain"), build.ConfigMap("dropped")
	s.deliver("w", cm, plain, dropped)
	old, uids := s.inventory("w"), []types.UID{s.member.UID(cm), s.member.UID(plain)}
	s.stop()
	// Another address for the same server.
	s.options.Hub = rest.CopyConfig(s.options.Hub)
	s.options.Hub.Host += "/"
	s.applyWork("w", cm, plain)
	s.start()
	s.waitHealthy("w")
	s.member.WaitGone(old)
	s.member.ExpectGone(dropped)
	s.member.ExpectField(plain, ".metadata.ownerReferences[*].uid", string(s.member.UID(s.inventory("w"))))
	s.Expect([]types.UID{s.member.UID(cm), s.member.UID(plain)}).To(Equal(uids))
	s.removeWork("w")
	s.member.ExpectGone(cm, plain)
}

func TestAnotherAgentsInventoryIsNotInherited(t *testing.T) {
	s := newScenario(t)
	theirs := nave(build.ConfigMap("theirs"))
	s.deliver("w", theirs)
	s.stop()
	old := s.inventory("w")
	version := s.member.Field(old, ".metadata.resourceVersion")
	s.options.AgentID = s.ID + "-other"
	s.options.Hub = rest.CopyConfig(s.options.Hub)
	s.options.Hub.Host += "/"
	s.applyWork("w", nave(build.ConfigMap("ours")))
	s.start()
	s.waitHealthy("w")
	s.removeWork("w")
	s.member.ExpectPresent(theirs)
	s.member.ExpectField(old, ".metadata.resourceVersion", version)
}

func TestRestoredMemberRefreshesItsUIDs(t *testing.T) {
	s := newScenario(t)
	wanted, dropped := nave(build.ConfigMap("wanted")), nave(build.ConfigMap("dropped"))
	s.deliver("w", wanted, dropped)
	s.stop()
	for _, manifest := range []build.Manifest{wanted, dropped, s.inventory("w")} {
		backup := s.member.Find(manifest)
		s.editor.Patch(manifest, "{metadata: {finalizers: null}}")
		s.member.Delete(manifest)
		status := backup.Object["status"]
		backup.SetResourceVersion("")
		backup.SetManagedFields(nil)
		s.Expect(s.member.Client.Create(t.Context(), backup)).To(Succeed())
		if backup.Object["status"] = status; status != nil {
			s.Expect(s.member.Client.Status().Update(t.Context(), backup)).To(Succeed())
		}
	}
	uid := s.member.UID(wanted)
	s.applyWork("w", wanted)
	s.start()
	s.waitHealthy("w")
	s.member.ExpectGone(dropped)
	s.Expect(s.recorded("w")).To(ConsistOf(uid))
	s.removeWork("w")
	s.member.ExpectGone(wanted)
}

func TestDeletedInventoryIsMadeAgain(t *testing.T) {
	s := newScenario(t)
	cm := nave(build.ConfigMap("c"))
	s.deliver("w", cm)
	uid, lost := s.member.UID(cm), s.member.UID(s.inventory("w"))
	s.member.Delete(s.inventory("w"))
	s.Eventually(s.member.ReadField(s.inventory("w"), ".metadata.uid")).ShouldNot(Equal(string(lost)))
	s.waitIdle()
	s.Expect(s.recorded("w")).To(ConsistOf(uid))
	s.restart()
	s.removeWork("w")
	s.member.ExpectGone(cm)
}

func TestDeletingEitherCRDDeletesNoObject(t *testing.T) {
	t.Parallel()
	cluster := fleet.ForTest(t, fleet.ClusterOptions{HubCRDs: true, MemberCRDs: true, Controllers: true, Audit: true})
	s := prepareScenario(t, sharedHub(t), cluster)
	s.ID += "-both"
	s.Namespace = s.ID
	s.options.ClusterName = s.ID
	s.useHub(cluster)
	s.start()
	cm, stranded := nave(build.ConfigMap("c", "a: one")), nave(build.ConfigMap("stranded"))
	s.deliver("w", cm)
	s.deliver("stranded", stranded)
	s.forceDeleteWork("stranded")
	uids := []types.UID{s.member.UID(cm), s.member.UID(stranded)}

	for _, name := range []string{"appliedmanifestworks", "manifestworks"} {
		definition := "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: " + name + "." + workv1.GroupName + "}}"
		s.member.Delete(definition)
		s.member.WaitGone(definition)
		if name == "appliedmanifestworks" {
			s.editor.Patch(cm, "{data: {a: edited}}")
			s.member.WaitField(cm, ".data.a", "one")
		}
	}
	s.Expect([]types.UID{s.member.UID(cm), s.member.UID(stranded)}).To(Equal(uids))
}

func TestInheritedInventoryOutlivesObjectsThatWaitTheirTurn(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	s.options.AgentID = s.ID
	old := s.member.CreateWithRetry(`{apiVersion: work.open-cluster-management.io/v1, kind: AppliedManifestWork, metadata: {name: oldhub-$ID-w},
		spec: {hubHash: oldhub, agentID: $ID, manifestWorkName: $ID-w}}`)
	cm := build.ConfigMap("c")
	uid := s.member.CreateWithRetry(build.Manifest(`{apiVersion: v1, kind: ConfigMap, metadata: {name: c, ownerReferences: [
		{apiVersion: work.open-cluster-management.io/v1, kind: AppliedManifestWork, name: %s, uid: %s}]}}`).Format(old.GetName(), old.GetUID())).GetUID()
	old.Object["status"] = map[string]any{"appliedResources": []any{map[string]any{
		"group": "", "version": "v1", "resource": "configmaps", "namespace": s.ID, "name": "c", "uid": string(uid),
	}}}
	s.Expect(s.member.Client.Status().Update(t.Context(), old)).To(Succeed())
	s.applyWork("w", gate("first"), nave(cm, "wave=1"))
	s.start()
	s.waitCondition("w", workv1.WorkApplied, "False", "wave 1 waits")
	s.member.ExpectFieldToStay(cm, ".metadata.uid", string(uid), 2*time.Second)
}

func TestRegressedRevisionIsRefusedThoughItsManifestFails(t *testing.T) {
	s := newScenario(t)
	s.applyWorkWith("w", withRevision("7-aaaaa"), nave(build.ConfigMap("c", "v: seven")))
	s.waitHealthy("w")
	s.applyWorkWith("w", withRevision("5-bbbbb"), nave(build.ConfigMap("c", "v: five"), "on-drift=Bogus"))
	s.waitCondition("w", workv1.WorkApplied, "False")
	s.waitIdle()
	s.applyWorkWith("w", withRevision("6-ccccc"), nave(build.ConfigMap("c", "v: six")))
	s.waitCondition("w", workv1.WorkApplied, "False HubRegressed")
}

func TestRegressedRevisionDoesNotOverwriteByPolicy(t *testing.T) {
	s := newScenario(t)
	cm := build.ConfigMap("c", "v: one")
	s.applyWorkWith("w", withRevision("7-aaaaa"), nave(cm, `ignore=["/data/v"]`))
	s.waitHealthy("w")
	s.editor.Patch(cm, "{data: {v: theirs}}")
	s.waitIdle()
	s.applyWorkWith("w", withRevision("5-bbbbb"), nave(cm))
	s.waitCondition("w", workv1.WorkApplied)
	s.waitIdle()
	s.member.ExpectField(cm, ".data.v", "theirs")
}
