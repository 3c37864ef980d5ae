package cli_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/removal"
)

// deletions is what "delete -o json" prints.
type deletions struct {
	Placements []struct {
		Deleted, Removed, Orphaned bool
		Outcomes                   []removal.Outcome
	}
}

// delivered returns an object in the real member's default namespace, or nil.
func (s *scene) delivered(kind, name string) *unstructured.Unstructured {
	return s.find(s.Member(member).Cluster, "v1", kind, "default/"+s.spell(name))
}

// deliver applies files to the real member, waits, and returns what the command printed.
func (s *scene) deliver(name string, files ...string) string {
	s.t.Helper()
	var input string
	for _, file := range files {
		input += s.spell(file)
	}
	return s.run(0, input, "apply "+name+" -f - --clusters "+member+" --wait --timeout 2m").Out
}

func (s *scene) storedFiles() []corev1.Secret {
	var list corev1.SecretList
	s.Expect(s.Hub.Client.List(s.t.Context(), &list, client.MatchingLabels{v1alpha1.LabelFilesOf: s.name})).To(Succeed())
	return list.Items
}

func (s *scene) worksOf(name string) []workv1.ManifestWork {
	var list workv1.ManifestWorkList
	s.Expect(s.Hub.Client.List(s.t.Context(), &list, client.MatchingLabels{v1alpha1.LabelPlacement: s.spell(name)})).To(Succeed())
	return list.Items
}

func TestDeleteReportsWhatWasDeletedAndKept(t *testing.T) {
	s := newScene(t, "parting")
	s.deliver("$-other", configMap("$-shared", "1"))
	s.deliver("$", configMap("$-plain", "1"), configMap("$-shared", "1"),
		object("Secret", "$-marked, annotations: {helm.sh/resource-policy: keep}", "stringData: {a: hunter2}"),
		configMap("$-pinned, annotations: {nave.dev/on-delete: Keep}", "1"))

	s.expect("delete $ --dry-run", 0, "would be deleted from 1 cluster", "$ on berlin:", "- delete ConfigMap default/$-plain",
		"< release ConfigMap default/$-pinned (onDelete is Keep)", "may keep more")
	s.Expect(s.placement().Spec.DeletionPolicy).To(BeEmpty())

	out := s.expect("delete $ --timeout 2m", 0, "$ deleted\n", "Deleted Secret nave-system/$-files-", "$ on berlin:\n Deleted ConfigMap default/$-plain\n",
		"Kept ConfigMap default/$-pinned: ", "Kept ConfigMap default/$-shared: ", "Kept Secret default/$-marked: *helm.sh/resource-policy",
		"$ is gone from the hub. On 1 cluster: 1 object deleted, 3 kept.")
	s.Expect(out).NotTo(ContainSubstring("hunter2"))
	s.Expect(s.delivered("ConfigMap", "$-plain")).To(BeNil())
	s.Expect([]any{s.delivered("ConfigMap", "$-shared"), s.delivered("ConfigMap", "$-pinned"), s.delivered("Secret", "$-marked")}).To(HaveEach(Not(BeNil())))
	s.Expect(s.storedFiles()).To(BeEmpty())
}

func TestDeleteOrphansForAPlacementThatTakesOver(t *testing.T) {
	s := newScene(t, "orphaned")
	s.deliver("$", configMap("$", "1"))
	uid, work := s.delivered("ConfigMap", "$").GetUID(), s.worksOf("$")[0]

	s.expect("delete $ --orphan --dry-run", 0, "its objects would stay on 1 cluster")
	s.expect("delete $ --orphan", 0, "stay on the clusters", "Kept Secret nave-system/$-files-",
		"Kept ConfigMap default/$: the placement's deletionPolicy is Orphan", "0 objects deleted, 1 kept.")
	s.Expect(s.worksOf("$")).To(ConsistOf(And(HaveField("UID", work.UID), HaveField("Generation", work.Generation))))
	s.Expect(s.storedFiles()).To(HaveLen(1))

	s.Expect(s.deliver("$", configMap("$", "2"))).To(s.matches("created", "Revision 2-"))
	s.Expect(s.delivered("ConfigMap", "$").GetUID()).To(Equal(uid))

	// A policy of Orphan is the owner's word, which the command does not overrule.
	s.Expect(s.Hub.Client.Patch(t.Context(), s.placement(), client.RawPatch(types.MergePatchType, []byte(`{"spec": {"deletionPolicy": "Orphan"}}`)))).To(Succeed())
	var printed deletions
	s.decode(0, "delete $", &printed)
	s.Expect(printed.Placements).To(ConsistOf(And(HaveField("Deleted", true), HaveField("Orphaned", true), HaveField("Removed", false))))
	s.Expect(s.worksOf("$")).To(ConsistOf(HaveField("DeletionTimestamp", BeNil())))
}

func TestDeleteFinishesADeletionThatProtectHolds(t *testing.T) {
	for name, flag := range map[string]string{"held-deleted": "", "held-orphaned": " --orphan"} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, name)
			s.deliver("$", configMap("$", "1"))
			s.Expect(s.Hub.Client.Delete(t.Context(), s.placement())).To(Succeed())
			s.await("status $", "$ is Stalled: still on 1 cluster", "$ is Stalled (DeletionProtected)", "its deletionPolicy is Protect",
				"Next: kubectl nave delete $ # to remove", "Next: kubectl nave delete $ --orphan # to leave", "berlin Healthy")
			s.expect("explain $", 0, "Stalled, DeletionProtected", "kubectl nave delete $\n", "kubectl nave delete $ --orphan\n")

			s.expect("delete $ --timeout 2m"+flag, 0, "$ is gone from the hub")
			s.Expect(s.delivered("ConfigMap", "$") == nil).To(Equal(flag == ""), "whether the object is gone")
		})
	}
}

func TestACopyKeepsTheFilesAndTheObjects(t *testing.T) {
	s := newScene(t, "copied")
	s.deliver("$", configMap("$", "1"))
	uid := s.delivered("ConfigMap", "$").GetUID()
	s.Expect(s.Hub.Client.Create(t.Context(), &v1alpha1.ClusterPlacement{ObjectMeta: metav1.ObjectMeta{Name: "copied-copy"}, Spec: s.placement().Spec})).To(Succeed())
	s.reaches("copied-copy", 1, v1alpha1.ReasonHealthy)

	out := s.expect("delete $ --timeout 2m", 0, "Kept Secret nave-system/$-files-*: it is named by $-copy", "Kept ConfigMap default/$: ", "0 objects deleted, 1 kept.")
	s.Expect(out).NotTo(ContainSubstring("Removed"))
	s.Expect(s.storedFiles()).To(HaveLen(1))
	s.expect("restart $-copy --wait --timeout 2m", 0, "is healthy on 1 cluster")
	s.Expect(s.delivered("ConfigMap", "$").GetUID()).To(Equal(uid))

	s.expect("delete $-copy --timeout 2m", 0, "Deleted Secret nave-system/$-files-", "Deleted ConfigMap default/$\n")
	s.Expect(s.storedFiles()).To(BeEmpty())
}

func TestDeleteClaimsNothingThatItHasNotSeen(t *testing.T) {
	s := newScene(t, "unseen")
	s.addClusters("mute", "lost", "told")
	s.place(everywhere, settings("1"))
	s.report("", "mute", "lost", "told")
	s.setAvailable("lost", metav1.ConditionUnknown)

	deletion := s.start("delete $ --timeout 0", false)
	s.finishRemoval("mute")
	s.reportPruned("told", "Kept ConfigMap default/$: \x1b[2Jin use")
	s.finishRemoval("told")
	s.expect("delete $ --orphan", 1, "cannot be orphaned, since the removal of its objects has begun")
	s.expect("delete $ --wait=false", 0, "Nothing of $ is seen to be removed yet")
	s.await("delete $ --timeout 1s", "$ on $-lost:\n Unknown the cluster has not yet reported on these:\n ConfigMap default/$", "$ is still on 1 cluster")
	s.expect("abandon $", 0, "dropped the Works on $-lost", "Unknown the hub gave these up", "ConfigMap default/$")

	s.Eventually(deletion.code).Should(Receive(Equal(0)))
	s.Expect(deletion.output()).To(s.matches("$ on $-lost:\n Unknown the hub gave these up", "$ on $-mute:\n Unknown no report came",
		"$ on $-told:\n Kept ConfigMap default/$: "+`\x1b[2Jin use`, "On 3 clusters: 0 objects deleted, 1 kept, 2 unknown."))
}

func TestDeleteTakesDependentsFirst(t *testing.T) {
	s := newScene(t, "base")
	s.addClusters("a")
	s.place(everywhere, settings("1"))
	s.report("", "a")
	s.apply(placement("$-user", everywhere+", dependsOn: [{name: $}], manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: $-user}}]"))
	s.Eventually(s.worksOf).WithArguments("$-user").Should(HaveLen(1))

	deletion := s.start("delete $ $-user --timeout 0", false)
	s.Eventually(s.worksOf).WithArguments("$-user").Should(ConsistOf(HaveField("DeletionTimestamp", Not(BeNil()))))
	s.await("status $", "$ is Removing (AwaitingDependents) on $-a", "$-user", "Next: kubectl nave status --cluster $-a -A")
	s.await("explain $", "AwaitingDependents", "kubectl nave status --cluster $-a -A")
	s.await("delete $ --timeout 1s", "$-a AwaitingDependents", "waits for the placement named above")
	s.Expect(s.work("a").DeletionTimestamp).To(BeNil())

	s.Expect(s.Hub.Client.Patch(t.Context(), &s.worksOf("$-user")[0], client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"finalizers":null}}`)))).To(Succeed())
	s.finishRemoval("a")
	s.Eventually(deletion.code).Should(Receive(Equal(0)))
	s.Expect(deletion.output()).To(s.matches("/$-user deleted\n", "/$ deleted\n", "$-user is gone", "$ is gone"))
}
