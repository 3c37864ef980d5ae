package work_test

// These tests pin behaviour of the API server that the applier and its callers rely on, and
// that Kubernetes does not promise.

import (
	"net/http"
	"testing"

	. "github.com/onsi/gomega"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/test/build"
)

// The applier relies on this to create an object in one request without overwriting an existing one.
func TestApplyWithVersionOneOnlyCreates(t *testing.T) {
	s := newScenario(t)
	apply := func(version, data string) error {
		obj := s.object(build.ConfigMap("c", data))
		obj.SetResourceVersion(version)
		return s.By("test").TryApply(obj)
	}
	s.Expect(apply("1", "a: first")).To(Succeed())
	s.Expect(apply("1", "a: second")).To(Satisfy(apierrors.IsConflict))
	s.ExpectField(build.ConfigMap("c"), "{.data.a}", "first")

	s.Expect(apply("0", "a: third")).To(Succeed())
	s.ExpectField(build.ConfigMap("c"), "{.data.a}", "third")
}

// This is why every write repeats the references of the other Works that share an object.
func TestApplyDropsTheOwnerReferencesThatItsManagerDoesNotRepeat(t *testing.T) {
	s := newScenario(t)
	reference := func(name string) metav1.OwnerReference {
		return metav1.OwnerReference{APIVersion: "v1", Kind: "ConfigMap", Name: name, UID: s.By("test").CreateWithRetry(build.ConfigMap(name)).GetUID()}
	}
	ownersAfter := func(references ...metav1.OwnerReference) string {
		obj := s.object(build.ConfigMap("c"))
		obj.SetOwnerReferences(references)
		s.By("shared").Apply(obj)
		return s.Field(build.ConfigMap("c"), "{.metadata.ownerReferences[*].name}")
	}
	a, b := reference("a"), reference("b")
	s.Expect(ownersAfter(a)).To(Equal("a"))
	s.Expect(ownersAfter(b)).To(Equal("b"))
	s.Expect(ownersAfter(a, b)).To(Equal("a b"))
}

// watchFrom follows the metadata of obj's kind in its namespace, from obj's version on. Each
// call of the result waits for an event.
func (s *scenario) watchFrom(obj *unstructured.Unstructured, options ...client.ListOption) func() (watch.EventType, *metav1.PartialObjectMetadata) {
	list := &metav1.PartialObjectMetadataList{TypeMeta: metav1.TypeMeta{APIVersion: obj.GetAPIVersion(), Kind: obj.GetKind() + "List"}}
	from := &client.ListOptions{Namespace: s.ID, Raw: &metav1.ListOptions{ResourceVersion: obj.GetResourceVersion()}}
	watcher, err := s.Client.Watch(s.Ctx, list, append(options, from)...)
	s.Expect(err).NotTo(HaveOccurred())
	return func() (watch.EventType, *metav1.PartialObjectMetadata) {
		var event watch.Event
		s.Eventually(watcher.ResultChan()).Should(Receive(&event))
		s.Expect(event.Object).To(BeAssignableToTypeOf(&metav1.PartialObjectMetadata{}))
		return event.Type, event.Object.(*metav1.PartialObjectMetadata)
	}
}

// This is why a miss in the watch on our label does not prove that an object is gone.
func TestLosingALabelLooksLikeDeletionToAFilteredWatch(t *testing.T) {
	s := newScenario(t)
	obj := s.By("test").CreateWithRetry("{apiVersion: v1, kind: ConfigMap, metadata: {name: c, labels: {watched: 'true'}}}")
	next := s.watchFrom(obj, client.MatchingLabels{"watched": "true"})
	s.Patch(obj, "{metadata: {labels: null}}")

	kind, last := next()
	s.Expect(kind).To(Equal(watch.Deleted))
	s.Expect(last.Labels).To(HaveKey("watched"))
	s.Expect(s.Field(build.ConfigMap("c"), "{.metadata.uid}")).To(BeEquivalentTo(last.UID))
}

// This is why drift is judged by values too, and so from watches of whole objects.
func TestManagedFieldsShowOthersChangesUnlessMadeUnderOurName(t *testing.T) {
	patch := func(body string) func(*scenario, *unstructured.Unstructured) error {
		return func(s *scenario, obj *unstructured.Unstructured) error {
			return s.By("editor").TryPatch(obj, body)
		}
	}
	for name, tc := range map[string]struct {
		change func(*scenario, *unstructured.Unstructured) error
		shows  bool
	}{
		"edited":  {patch(`{"spec":{"replicas":1}}`), true},
		"removed": {patch(`{"spec":{"replicas":null}}`), true},
		"scaled": {func(s *scenario, obj *unstructured.Unstructured) error {
			return s.Client.SubResource("scale").Patch(s.Ctx, obj, client.RawPatch(types.MergePatchType, []byte(`{"spec":{"replicas":1}}`)))
		}, true},
		"applied under our name": {func(s *scenario, _ *unstructured.Unstructured) error {
			other := s.object(deployment())
			s.Expect(unstructured.SetNestedField(other.Object, int64(1), "spec", "replicas")).To(Succeed())
			return s.By("ours").TryApply(other)
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			obj := s.object(deployment())
			s.By("ours").Apply(obj)
			next := s.watchFrom(obj)
			s.Expect(tc.change(s, obj)).To(Succeed())

			_, seen := next()
			for seen.Generation < 2 {
				_, seen = next()
			}
			ours := HaveField("Manager", "ours")
			owns := ContainElement(And(ours, HaveField("FieldsV1.GetRawString()", ContainSubstring("f:replicas"))))
			if tc.shows {
				owns = And(ContainElement(ours), Not(owns))
			}
			s.Expect(seen.ManagedFields).To(owns)
		})
	}
}

// This is why metadata is normalised before a manifest is put in a Work, and before it is applied.
func TestNullLabelsAndUnknownMetadata(t *testing.T) {
	s := newScenario(t)
	const manifest build.Manifest = "{apiVersion: v1, kind: ConfigMap, metadata: {name: c, labels: {blank: null}, colour: red}}"
	inWork := "{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: w}, spec: {workload: {manifests: [" + manifest + "]}}}"
	for _, applied := range []build.Manifest{manifest, inWork} {
		err := s.By("test").TryApply(applied)
		s.Expect(err).To(And(MatchError(ContainSubstring(".metadata.colour")), Satisfy(errorclass.IsPermanent)))
		s.Expect(err).To(HaveField("ErrStatus.Code", int32(http.StatusInternalServerError)))
	}

	s.By("test").CreateWithRetry(inWork)
	s.Expect(s.Field(inWork, "{.spec.workload.manifests[0].metadata}")).To(MatchJSON(`{"name":"c","labels":{"blank":""}}`))
	s.applyUntilDone(s.object(manifest))
	s.Expect(s.Field(manifest, "{.metadata.labels}")).To(ContainSubstring(`"blank":""`))
}
