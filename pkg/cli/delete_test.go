package cli_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/removal"
	"github.com/nave-fleet/nave/test/build"
)

// deletions is what "delete -o json" prints.
type deletions struct {
	Placements []struct {
		Deleted, Removed, Orphaned bool
		Outcomes                   []removal.Outcome
	}
}

// delivered returns an object in the real member's default namespace, or nil.
func (s *scenario) delivered(kind, name string) *unstructured.Unstructured {
	return s.on(member).Find(build.Object("v1", kind, name).In("default"))
}

func (s *scenario) storedFiles() []corev1.Secret {
	return s.hub.Secrets(client.MatchingLabels{v1alpha1.LabelFilesOf: s.ID})
}

// deliver applies files to the real member, waits, and returns what the command printed.
func (s *scenario) deliver(name string, files ...build.Manifest) string {
	s.T.Helper()
	return s.run(0, build.Join(files...), "apply "+name+" -f - --clusters "+member+" --wait --timeout 2m").Out
}

func TestDeleteReportsWhatWasDeletedAndKept(t *testing.T) {
	s := newScenario(t, "parting")
	s.deliver("$ID-other", configMap("$ID-shared", "1"))
	s.deliver("$ID", configMap("$ID-plain", "1"), configMap("$ID-shared", "1"),
		build.Secret("$ID-marked", "a: hunter2").Metadata("annotations: {helm.sh/resource-policy: keep}"),
		configMap("$ID-pinned", "1").Metadata("annotations: {nave.dev/on-delete: Keep}"))

	s.expectOutput("delete $ID --dry-run", 0, "would be deleted from 1 cluster", "$ID on berlin:", "- delete ConfigMap default/$ID-plain",
		"< release ConfigMap default/$ID-pinned (onDelete is Keep)", "may keep more")
	s.Expect(s.placement().Spec.DeletionPolicy).To(BeEmpty())

	out := s.expectOutput("delete $ID --timeout 2m", 0, "$ID deleted\n", "Deleted Secret nave-system/$ID-files-", "$ID on berlin:\n Deleted ConfigMap default/$ID-plain\n",
		"Kept ConfigMap default/$ID-pinned: ", "Kept ConfigMap default/$ID-shared: ", "Kept Secret default/$ID-marked: *helm.sh/resource-policy",
		"$ID is gone from the hub. On 1 cluster: 1 object deleted, 3 kept.")
	s.Expect(out).NotTo(ContainSubstring("hunter2"))
	s.Expect(s.delivered("ConfigMap", "$ID-plain")).To(BeNil())
	s.Expect([]any{s.delivered("ConfigMap", "$ID-shared"), s.delivered("ConfigMap", "$ID-pinned"), s.delivered("Secret", "$ID-marked")}).To(HaveEach(Not(BeNil())))
	s.Expect(s.storedFiles()).To(BeEmpty())
}

func TestDeleteOrphansForAPlacementThatTakesOver(t *testing.T) {
	s := newScenario(t, "orphaned")
	s.deliver("$ID", configMap("$ID", "1"))
	uid, work := s.delivered("ConfigMap", "$ID").GetUID(), s.hub.WorksOf("$ID")[0]

	s.expectOutput("delete $ID --orphan --dry-run", 0, "its objects would stay on 1 cluster")
	s.expectOutput("delete $ID --orphan", 0, "stay on the clusters", "Kept Secret nave-system/$ID-files-",
		"Kept ConfigMap default/$ID: the placement's deletionPolicy is Orphan", "0 objects deleted, 1 kept.")
	s.Expect(s.hub.WorksOf("$ID")).To(ConsistOf(And(HaveField("UID", work.UID), HaveField("Generation", work.Generation))))
	s.Expect(s.storedFiles()).To(HaveLen(1))

	s.Expect(s.deliver("$ID", configMap("$ID", "2"))).To(s.matches("created", "Revision 2-"))
	s.Expect(s.delivered("ConfigMap", "$ID").GetUID()).To(Equal(uid))

	// The command does not override a deletionPolicy of Orphan.
	s.hub.Patch(s.placement(), `{"spec": {"deletionPolicy": "Orphan"}}`)
	var printed deletions
	s.decode(0, "delete $ID", &printed)
	s.Expect(printed.Placements).To(ConsistOf(And(HaveField("Deleted", true), HaveField("Orphaned", true), HaveField("Removed", false))))
	s.Expect(s.hub.WorksOf("$ID")).To(ConsistOf(HaveField("DeletionTimestamp", BeNil())))
}

func TestDeleteFinishesADeletionThatProtectBlocks(t *testing.T) {
	for name, flag := range map[string]string{"held-deleted": "", "held-orphaned": " --orphan"} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t, name)
			s.deliver("$ID", configMap("$ID", "1"))
			s.hub.Delete(s.placement())
			s.waitOutput("status $ID", "$ID is Stalled: still on 1 cluster", "$ID is Stalled (DeletionProtected)", "its deletionPolicy is Protect",
				"Next: kubectl nave delete $ID # to remove", "Next: kubectl nave delete $ID --orphan # to leave", "berlin Healthy")
			s.expectOutput("explain $ID", 0, "Stalled, DeletionProtected", "kubectl nave delete $ID\n", "kubectl nave delete $ID --orphan\n")

			s.expectOutput("delete $ID --timeout 2m"+flag, 0, "$ID is gone from the hub")
			s.Expect(s.delivered("ConfigMap", "$ID") == nil).To(Equal(flag == ""), "whether the object is gone")
		})
	}
}

func TestACopyKeepsTheFilesAndTheObjects(t *testing.T) {
	s := newScenario(t, "copied")
	s.deliver("$ID", configMap("$ID", "1"))
	uid := s.delivered("ConfigMap", "$ID").GetUID()
	s.hub.Create(&v1alpha1.ClusterPlacement{ObjectMeta: metav1.ObjectMeta{Name: "copied-copy"}, Spec: s.placement().Spec})
	s.waitReason("copied-copy", 1, v1alpha1.ReasonHealthy)

	out := s.expectOutput("delete $ID --timeout 2m", 0, "Kept Secret nave-system/$ID-files-*: it is named by $ID-copy", "Kept ConfigMap default/$ID: ", "0 objects deleted, 1 kept.")
	s.Expect(out).NotTo(ContainSubstring("Removed"))
	s.Expect(s.storedFiles()).To(HaveLen(1))
	s.expectOutput("restart $ID-copy --wait --timeout 2m", 0, "is healthy on 1 cluster")
	s.Expect(s.delivered("ConfigMap", "$ID").GetUID()).To(Equal(uid))

	s.expectOutput("delete $ID-copy --timeout 2m", 0, "Deleted Secret nave-system/$ID-files-", "Deleted ConfigMap default/$ID\n")
	s.Expect(s.storedFiles()).To(BeEmpty())
}

func TestDeleteReportsUnconfirmedRemovalsAsUnknown(t *testing.T) {
	s := newScenario(t, "unseen")
	s.addClusters("mute", "lost", "told")
	s.place(everywhere, settings("1"))
	s.report("", "mute", "lost", "told")
	s.setAvailable("lost", metav1.ConditionUnknown)

	deletion := s.start("delete $ID --timeout 0", false)
	s.finishRemoval("mute")
	s.reportPruned("told", "Kept ConfigMap default/$ID: \x1b[2Jin use")
	s.finishRemoval("told")
	s.expectOutput("delete $ID --orphan", 1, "cannot be orphaned, since the removal of its objects has begun")
	s.expectOutput("delete $ID --wait=false", 0, "Nothing of $ID is seen to be removed yet")
	s.waitOutput("delete $ID --timeout 1s", "$ID on $ID-lost:\n Unknown the cluster has not yet reported on these:\n ConfigMap default/$ID", "$ID is still on 1 cluster")
	s.expectOutput("abandon $ID", 0, "dropped the Works on $ID-lost", "Unknown the hub told the cluster to leave these", "ConfigMap default/$ID")

	s.Eventually(deletion.code).Should(Receive(Equal(0)))
	s.Expect(deletion.output()).To(s.matches("$ID on $ID-lost:\n Unknown the hub told the cluster to leave these", "$ID on $ID-mute:\n Unknown the cluster did not report",
		"$ID on $ID-told:\n Kept ConfigMap default/$ID: "+`\x1b[2Jin use`, "On 3 clusters: 0 objects deleted, 1 kept, 2 unknown."))
}

func TestDeleteTakesDependentsFirst(t *testing.T) {
	s := newScenario(t, "base")
	s.addClusters("a")
	s.place(everywhere, settings("1"))
	s.report("", "a")
	s.hub.Apply(build.ClusterPlacement("$ID-user", everywhere+", dependsOn: [{name: $ID}], manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: $ID-user}}]"))
	s.Eventually(s.hub.WorksOf).WithArguments("$ID-user").Should(HaveLen(1))

	deletion := s.start("delete $ID $ID-user --timeout 0", false)
	s.Eventually(s.hub.WorksOf).WithArguments("$ID-user").Should(ConsistOf(HaveField("DeletionTimestamp", Not(BeNil()))))
	s.waitOutput("status $ID", "$ID is Removing (AwaitingDependents) on $ID-a", "$ID-user", "Next: kubectl nave status --cluster $ID-a -A")
	s.waitOutput("explain $ID", "AwaitingDependents", "kubectl nave status --cluster $ID-a -A")
	s.waitOutput("delete $ID --timeout 1s", "$ID-a AwaitingDependents", "waits for the placement named above")
	s.Expect(s.work("a").DeletionTimestamp).To(BeNil())

	s.hub.RemoveFinalizers(&s.hub.WorksOf("$ID-user")[0])
	s.finishRemoval("a")
	s.Eventually(deletion.code).Should(Receive(Equal(0)))
	s.Expect(deletion.output()).To(s.matches("/$ID-user deleted\n", "/$ID deleted\n", "$ID-user is gone", "$ID is gone"))
}
