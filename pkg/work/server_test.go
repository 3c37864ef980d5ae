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
)

// This is what makes a safe first delivery one request.
func TestApplyWithVersionOneOnlyCreates(t *testing.T) {
	s := newScene(t)
	apply := func(version, data string) error {
		obj := s.object(configMap("c", data))
		obj.SetResourceVersion(version)
		return s.force(obj, "test")
	}
	s.Expect(apply("1", "a: first")).To(Succeed())
	s.Expect(apply("1", "a: second")).To(Satisfy(apierrors.IsConflict))
	s.Expect(s.show(configMap("c", ""), "{.data.a}")).To(Equal("first"))

	s.Expect(apply("0", "a: third")).To(Succeed())
	s.Expect(s.show(configMap("c", ""), "{.data.a}")).To(Equal("third"))
}

// This is why every write repeats the references of the other Works that share an object.
func TestApplyDropsTheOwnerReferencesThatItsManagerDoesNotRepeat(t *testing.T) {
	s := newScene(t)
	reference := func(name string) metav1.OwnerReference {
		return metav1.OwnerReference{APIVersion: "v1", Kind: "ConfigMap", Name: name, UID: s.create(configMap(name, ""), "test").GetUID()}
	}
	ownersAfter := func(references ...metav1.OwnerReference) string {
		obj := s.object(configMap("c", ""))
		obj.SetOwnerReferences(references)
		s.Expect(s.force(obj, "shared")).To(Succeed())
		return s.show(configMap("c", ""), "{.metadata.ownerReferences[*].name}")
	}
	a, b := reference("a"), reference("b")
	s.Expect(ownersAfter(a)).To(Equal("a"))
	s.Expect(ownersAfter(b)).To(Equal("b"))
	s.Expect(ownersAfter(a, b)).To(Equal("a b"))
}

// watchFrom follows the metadata of obj's kind in its namespace, from obj's version on. Each
// call of the result waits for an event.
func (s *scene) watchFrom(obj *unstructured.Unstructured, options ...client.ListOption) func() (watch.EventType, *metav1.PartialObjectMetadata) {
	list := &metav1.PartialObjectMetadataList{TypeMeta: metav1.TypeMeta{APIVersion: obj.GetAPIVersion(), Kind: obj.GetKind() + "List"}}
	from := &client.ListOptions{Namespace: s.id, Raw: &metav1.ListOptions{ResourceVersion: obj.GetResourceVersion()}}
	watcher, err := s.client.Watch(s.ctx, list, append(options, from)...)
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
	s := newScene(t)
	obj := s.create("{apiVersion: v1, kind: ConfigMap, metadata: {name: c, labels: {watched: 'true'}}}", "test")
	next := s.watchFrom(obj, client.MatchingLabels{"watched": "true"})
	s.Expect(s.client.Patch(s.ctx, obj, client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"labels":null}}`)))).To(Succeed())

	kind, last := next()
	s.Expect(kind).To(Equal(watch.Deleted))
	s.Expect(last.Labels).To(HaveKey("watched"))
	s.Expect(s.show(configMap("c", ""), "{.metadata.uid}")).To(BeEquivalentTo(last.UID))
}

// This is why drift is judged by values too, and so from watches of whole objects.
func TestManagedFieldsShowOthersChangesUnlessMadeUnderOurName(t *testing.T) {
	patch := func(body string) func(*scene, *unstructured.Unstructured) error {
		return func(s *scene, obj *unstructured.Unstructured) error {
			return s.client.Patch(s.ctx, obj, client.RawPatch(types.MergePatchType, []byte(body)), client.FieldOwner("editor"))
		}
	}
	for name, tc := range map[string]struct {
		change func(*scene, *unstructured.Unstructured) error
		shows  bool
	}{
		"edited":  {patch(`{"spec":{"replicas":1}}`), true},
		"removed": {patch(`{"spec":{"replicas":null}}`), true},
		"scaled": {func(s *scene, obj *unstructured.Unstructured) error {
			return s.client.SubResource("scale").Patch(s.ctx, obj, client.RawPatch(types.MergePatchType, []byte(`{"spec":{"replicas":1}}`)))
		}, true},
		"applied under our name": {func(s *scene, _ *unstructured.Unstructured) error {
			other := s.object(deployment(""))
			s.Expect(unstructured.SetNestedField(other.Object, int64(1), "spec", "replicas")).To(Succeed())
			return s.force(other, "ours")
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			obj := s.object(deployment(""))
			s.Expect(s.force(obj, "ours")).To(Succeed())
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
	s := newScene(t)
	const manifest = "{apiVersion: v1, kind: ConfigMap, metadata: {name: c, labels: {blank: null}, colour: red}}"
	inWork := "{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: w}, spec: {workload: {manifests: [" + manifest + "]}}}"
	for _, applied := range []string{manifest, inWork} {
		err := s.force(s.object(applied), "test")
		s.Expect(err).To(And(MatchError(ContainSubstring(".metadata.colour")), Satisfy(errorclass.IsPermanent)))
		s.Expect(err).To(HaveField("ErrStatus.Code", int32(http.StatusInternalServerError)))
	}

	s.create(inWork, "test")
	s.Expect(s.show(inWork, "{.spec.workload.manifests[0].metadata}")).To(MatchJSON(`{"name":"c","labels":{"blank":""}}`))
	s.apply(s.object(manifest))
	s.Expect(s.show(manifest, "{.metadata.labels}")).To(ContainSubstring(`"blank":""`))
}
