package member_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	workclientset "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/test/build"
)

// watchLastReport watches a Work, and returns a function that waits for it to go and gives the report that it had then.
func (s *scenario) watchLastReport(name string) func() string {
	works := workclientset.NewForConfigOrDie(s.hub.Config).WorkV1().ManifestWorks(s.ID)
	watcher, err := works.Watch(s.Ctx, metav1.ListOptions{FieldSelector: "metadata.name=" + s.workNamed(name).Name, ResourceVersion: s.work(name).ResourceVersion})
	s.Expect(err).NotTo(HaveOccurred())
	return func() string {
		s.T.Helper()
		var event watch.Event
		s.Eventually(watcher.ResultChan()).Should(Receive(&event, HaveField("Type", watch.Deleted)))
		report, _ := prunereport.Of(event.Object.(*workv1.ManifestWork))
		return strings.ReplaceAll(report.Message(), s.ID, "$ID")
	}
}

func TestWorkReportsWhatEachGenerationDeletedAndKept(t *testing.T) {
	s := newScenario(t)
	stays, stuck := nave(build.ConfigMap("stays")), nave(build.ConfigMap("stuck"))
	s.deliver("w", stays, stuck, nave(build.ConfigMap("dropped")), nave(build.ConfigMap("kept"), "on-delete=Keep"))
	s.waitCondition("w", v1alpha1.WorkPruned, "absent")
	s.editor.Patch(stuck, "{metadata: {finalizers: [example.com/slow]}}")
	s.applyWork("w", stays)
	const first = "Kept ConfigMap $ID/kept: its policy is to keep it\nDeleted ConfigMap $ID/dropped"
	s.waitCondition("w", v1alpha1.WorkPruned, "True", first)

	s.restart()
	s.editor.Patch(stuck, "{metadata: {finalizers: null}}")
	s.waitHealthy("w")
	s.waitCondition("w", v1alpha1.WorkPruned, first+"\nDeleted ConfigMap $ID/stuck")
	s.expectIdle()

	s.deliver("w", nave(build.ConfigMap("stays", "a: one")))
	s.waitCondition("w", v1alpha1.WorkPruned, "absent")
}

func TestDeletedWorkReportsBeforeItGoes(t *testing.T) {
	s := newScenario(t)
	s.deliver("w", nave(build.Namespace("$ID-x")), nave(build.ConfigMap("c").In("$ID-x")))
	secret := s.member.CreateWithRetry("{apiVersion: v1, kind: Secret, metadata: {name: token, namespace: $ID-x}}")
	report := s.watchLastReport("w")
	s.deleteWork("w")
	s.Expect(report()).To(Equal("Kept Namespace $ID-x: it holds Secret $ID-x/token\nDeleted ConfigMap $ID-x/c"))
	s.Expect(s.member.Client.Get(t.Context(), client.ObjectKeyFromObject(secret), secret)).To(Succeed())
}

// retain sets a Work's list of objects that placement b is to take over.
func (s *scenario) retain(name string, manifests ...build.Manifest) {
	s.T.Helper()
	list := []v1alpha1.RetainedObject{}
	for _, manifest := range manifests {
		obj := s.Object(manifest)
		list = append(list, v1alpha1.RetainedObject{Kind: obj.GetKind(), Namespace: obj.GetNamespace(), Name: obj.GetName(), Group: obj.GroupVersionKind().Group, For: "b"})
	}
	text, err := json.Marshal(list)
	s.Expect(err).NotTo(HaveOccurred())
	s.annotateWork(name, v1alpha1.AnnotationRetain, string(text))
}

func (s *scenario) annotateWork(name, key, value string) {
	s.T.Helper()
	s.hub.Patch(s.workNamed(name), fmt.Sprintf(`{"metadata": {"annotations": {%q: %q}}}`, key, value))
}

func TestRetainedObjectWaitsForItsNextWork(t *testing.T) {
	t.Parallel()
	ns, moving, other := nave(build.Namespace("$ID-x")), nave(build.ConfigMap("moving").In("$ID-x")), nave(build.ConfigMap("other"))
	prepare := func(t *testing.T) (*scenario, types.UID) {
		s := newScenario(t)
		s.deliver("a", ns, moving, other)
		s.retain("a", moving)
		return s, s.member.UID(moving)
	}
	t.Run("when it is dropped", func(t *testing.T) {
		s, uid := prepare(t)
		s.deliver("a", nave(build.ConfigMap("new")))
		s.waitCondition("a", v1alpha1.WorkPruned, "Kept ConfigMap $ID-x/moving: placement b is to take it over", "Kept Namespace $ID-x")
		s.member.ExpectGone(other)
		s.expectIdle()
		s.deliver("b", nave(moving, "on-existing=Fail"))
		s.member.WaitField(moving, "{.metadata.uid} {"+placements+"}", string(uid)+" $ID-b")
		// It still counts as created by Nave, so it is pruned.
		s.removeWork("b")
		s.member.ExpectGone(moving)
	})
	t.Run("when its Work is deleted", func(t *testing.T) {
		s, uid := prepare(t)
		s.deleteWork("a")
		s.waitCondition("a", workv1.WorkDeleting, "True", "placement b is to take it over")
		s.member.ExpectGone(other)
		s.restart()
		s.deliver("b", moving)
		s.waitWorkGone("a")
		s.Expect(s.member.UID(moving)).To(Equal(uid))
		s.member.ExpectPresent(ns)
	})
	t.Run("until it leaves the list", func(t *testing.T) {
		s, _ := prepare(t)
		s.deliver("a", ns)
		s.member.ExpectPresent(moving)
		s.retain("a")
		s.waitCondition("a", v1alpha1.WorkPruned, "Deleted ConfigMap $ID-x/moving")
		s.member.ExpectGone(moving)
	})
	t.Run("also if the list is damaged", func(t *testing.T) {
		s, _ := prepare(t)
		s.annotateWork("a", v1alpha1.AnnotationRetain, "[{")
		s.deleteWork("a")
		s.waitCondition("a", workv1.WorkDeleting, "True", "nave.dev/retain cannot be read")
		s.member.ExpectPresent(moving)
	})
}

func TestRetainedJobThatWasCollectedIsNotRunAgain(t *testing.T) {
	s := newScenario(t)
	requests := s.member.RecordRequests(s.ID)
	j := nave(build.Job("j", "app:1").Spec("ttlSecondsAfterFinished: 0"))
	s.deliver("a", j)
	s.member.WaitGone(j)
	s.retain("a", j)
	s.deleteWork("a")
	s.waitCondition("a", workv1.WorkDeleting, "True", "placement b")
	s.deliver("b", j)
	s.waitWorkGone("a")
	s.Expect(requests().To("jobs").Writes()).To(HaveLen(1))
}
