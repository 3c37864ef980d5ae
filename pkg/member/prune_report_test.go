package member_test

import (
	"encoding/json"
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
)

// lastReport watches a Work, and returns a function that waits for it to go and gives the report that it had then.
func (s *scene) lastReport(name string) func() string {
	works := workclientset.NewForConfigOrDie(s.hub.Config).WorkV1().ManifestWorks(s.id)
	watcher, err := works.Watch(s.t.Context(), metav1.ListOptions{FieldSelector: "metadata.name=" + s.key(name).Name, ResourceVersion: s.work(name).ResourceVersion})
	s.Expect(err).NotTo(HaveOccurred())
	return func() string {
		s.t.Helper()
		var event watch.Event
		s.Eventually(watcher.ResultChan()).Should(Receive(&event, HaveField("Type", watch.Deleted)))
		report, _ := prunereport.Of(event.Object.(*workv1.ManifestWork))
		return strings.ReplaceAll(report.Message(), s.id, "$ID")
	}
}

func TestWorkReportsWhatEachGenerationDeletedAndKept(t *testing.T) {
	s := newScene(t)
	stays, stuck := nave(configMap("stays", "")), nave(configMap("stuck", ""))
	s.place("w", stays, stuck, nave(configMap("dropped", "")), nave(configMap("kept", ""), "on-delete=Keep"))
	s.says("w", v1alpha1.WorkPruned, "absent")
	s.edit(stuck, "{metadata: {finalizers: [example.com/slow]}}")
	s.deliver("w", stays)
	const first = "Kept ConfigMap $ID/kept: its policy is to keep it\nDeleted ConfigMap $ID/dropped"
	s.says("w", v1alpha1.WorkPruned, "True", first)

	s.restart()
	s.edit(stuck, "{metadata: {finalizers: null}}")
	s.healthy("w")
	s.says("w", v1alpha1.WorkPruned, first+"\nDeleted ConfigMap $ID/stuck")
	s.rests()

	s.place("w", nave(configMap("stays", "a: one")))
	s.says("w", v1alpha1.WorkPruned, "absent")
}

func TestDeletedWorkReportsBeforeItGoes(t *testing.T) {
	s := newScene(t)
	s.place("w", nave(namespace("$ID-x")), nave(in("$ID-x", configMap("c", ""))))
	secret := s.create("{apiVersion: v1, kind: Secret, metadata: {name: token, namespace: $ID-x}}")
	report := s.lastReport("w")
	s.withdraw("w")
	s.Expect(report()).To(Equal("Kept Namespace $ID-x: it holds Secret $ID-x/token\nDeleted ConfigMap $ID-x/c"))
	s.Expect(s.member.Client.Get(t.Context(), client.ObjectKeyFromObject(secret), secret)).To(Succeed())
}

// retain sets a Work's list of objects that placement b is to take over.
func (s *scene) retain(name string, manifests ...string) {
	s.t.Helper()
	list := []v1alpha1.RetainedObject{}
	for _, manifest := range manifests {
		obj := s.object(manifest)
		list = append(list, v1alpha1.RetainedObject{Kind: obj.GetKind(), Namespace: obj.GetNamespace(), Name: obj.GetName(), Group: obj.GroupVersionKind().Group, For: "b"})
	}
	text, err := json.Marshal(list)
	s.Expect(err).NotTo(HaveOccurred())
	s.annotateWork(name, v1alpha1.AnnotationRetain, string(text))
}

func (s *scene) annotateWork(name, key, value string) {
	s.t.Helper()
	patch, err := json.Marshal(map[string]metav1.ObjectMeta{"metadata": {Annotations: map[string]string{key: value}}})
	s.Expect(err).NotTo(HaveOccurred())
	s.Expect(s.hub.Client.Patch(s.t.Context(), s.work(name), client.RawPatch(types.MergePatchType, patch))).To(Succeed())
}

func TestRetainedObjectWaitsForItsNextWork(t *testing.T) {
	t.Parallel()
	ns, moving, other := nave(namespace("$ID-x")), nave(in("$ID-x", configMap("moving", ""))), nave(configMap("other", ""))
	prepare := func(t *testing.T) (*scene, types.UID) {
		s := newScene(t)
		s.place("a", ns, moving, other)
		s.retain("a", moving)
		return s, s.uid(moving)
	}
	t.Run("when it is dropped", func(t *testing.T) {
		s, uid := prepare(t)
		s.place("a", nave(configMap("new", "")))
		s.says("a", v1alpha1.WorkPruned, "Kept ConfigMap $ID-x/moving: placement b is to take it over", "Kept Namespace $ID-x")
		s.gone(other)
		s.rests()
		s.place("b", nave(moving, "on-existing=Fail"))
		s.becomes(moving, ".metadata.uid} {"+placements, string(uid)+" $ID-b")
		// It still counts as made by Nave.
		s.remove("b")
		s.gone(moving)
	})
	t.Run("when its Work is deleted", func(t *testing.T) {
		s, uid := prepare(t)
		s.withdraw("a")
		s.says("a", workv1.WorkDeleting, "True", "placement b is to take it over")
		s.gone(other)
		s.restart()
		s.place("b", moving)
		s.withdrawn("a")
		s.Expect(s.uid(moving)).To(Equal(uid))
		s.uid(ns)
	})
	t.Run("until it leaves the list", func(t *testing.T) {
		s, _ := prepare(t)
		s.place("a", ns)
		s.uid(moving)
		s.retain("a")
		s.says("a", v1alpha1.WorkPruned, "Deleted ConfigMap $ID-x/moving")
		s.gone(moving)
	})
	t.Run("also if the list is damaged", func(t *testing.T) {
		s, _ := prepare(t)
		s.annotateWork("a", v1alpha1.AnnotationRetain, "[{")
		s.withdraw("a")
		s.says("a", workv1.WorkDeleting, "True", "nave.dev/retain cannot be read")
		s.uid(moving)
	})
}

func TestRetainedJobThatWasCollectedIsNotRunAgain(t *testing.T) {
	s := newScene(t)
	requests := s.record(s.member)
	j := nave(job("j", "app:1", "ttlSecondsAfterFinished: 0,"))
	s.place("a", j)
	s.becomes(j, ".kind", "missing")
	s.retain("a", j)
	s.withdraw("a")
	s.says("a", workv1.WorkDeleting, "True", "placement b")
	s.place("b", j)
	s.withdrawn("a")
	s.Expect(requests().To("jobs").Writes()).To(HaveLen(1))
}
