package work_test

import (
	"fmt"
	"net/http"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/pkg/work"
)

func TestMergesKeepOthersListItemsInBuiltInKindsOnly(t *testing.T) {
	for _, strategy := range []string{"ThreeWayMerge", "Merge"} {
		t.Run(strategy, func(t *testing.T) {
			s := newScene(t)
			at := func(value string) []*unstructured.Unstructured {
				env := "env: [{name: OURS, value: " + value + "}]"
				return []*unstructured.Unstructured{s.object(deployment(env), "strategy="+strategy), s.object(widget(env), "strategy="+strategy), s.object(widgets("Namespaced"))}
			}
			s.apply(at("one")...)
			for manifest, list := range map[string]string{deployment(""): "/spec/template/spec/containers/0/env", widget(""): "/spec/env"} {
				add := fmt.Appendf(nil, `[{"op":"add","path":"%s/-","value":{"name":"THEIRS","value":"theirs"}}]`, list)
				s.Expect(s.client.Patch(s.ctx, s.object(manifest), client.RawPatch(types.JSONPatchType, add))).To(Succeed())
			}
			s.apply(at("two")...)
			s.Expect(s.show(deployment(""), "{.spec.template.spec.containers[0].env[*].value}")).To(Equal("two theirs"))
			s.Expect(s.show(widget(""), "{.spec.env[*].value}")).To(Equal("two"))
		})
	}
}

func TestThreeWayMergeSendsNoEmptyPatch(t *testing.T) {
	s := newScene(t)
	s.apply(s.object(configMap("c", "a: one"), "strategy=ThreeWayMerge"))
	patched := s.requests(http.MethodPatch)
	// Without its inventory, the set cannot tell that nothing has changed until it has made the patch.
	s.set.Inventory = nil
	s.apply(s.object(configMap("c", "a: one"), "strategy=ThreeWayMerge"))
	s.Expect(patched()).To(BeEmpty())
}

const (
	kubeFleet            = "work-api-agent"
	kubeFleetLastApplied = "kubernetes-fleet.io/last-applied-configuration"
)

// deliveredBy creates an object as KubeFleet does: with a copy of its manifest and an owner reference.
func (s *scene) deliveredBy(manager, manifest string) *unstructured.Unstructured {
	obj := s.object(manifest)
	copied, err := obj.MarshalJSON()
	s.Expect(err).NotTo(HaveOccurred())
	obj.SetAnnotations(map[string]string{kubeFleetLastApplied: string(copied)})
	// The garbage collector leaves alone a reference of a kind that is not served.
	obj.SetOwnerReferences([]metav1.OwnerReference{{APIVersion: "placement.kubernetes-fleet.io/v1beta1", Kind: "AppliedWork", Name: "w", UID: "1"}})
	s.Expect(s.client.Create(s.ctx, obj.DeepCopy(), client.FieldOwner(manager))).To(Succeed())
	return obj
}

func TestFieldsDroppedAfterATakeOverFromKubeFleetGo(t *testing.T) {
	const fields = "env: [{name: A, value: a}], livenessProbe: {httpGet: {port: 80}}"
	for name, tc := range map[string]struct {
		reapplied  bool
		onExisting string
	}{
		"created client-side": {onExisting: "Adopt"},
		"applied server-side": {onExisting: "Adopt", reapplied: true},
		"adopted if the same": {onExisting: "AdoptIfSame"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			settings := []string{"on-foreign-owner=TakeOver", "on-existing=" + tc.onExisting}
			if old := s.deliveredBy(kubeFleet, deployment(fields)); tc.reapplied {
				s.Expect(s.force(old, kubeFleet)).To(Succeed())
			}
			s.Expect(s.force(s.object("{apiVersion: apps/v1, kind: Deployment, metadata: {name: d, labels: {theirs: x}}}"), "someone")).To(Succeed())
			spec := s.show(deployment(""), "{.spec}")

			s.apply(s.object(deployment(fields), settings...))
			s.Expect(s.show(deployment(""), "{.spec}{.metadata.ownerReferences}")).To(Equal(spec))

			s.apply(s.object(deployment(""), settings...))
			s.Expect(s.show(deployment(""), "{..containers[0].env}{..containers[0].livenessProbe}{.metadata.labels.theirs}")).To(Equal("x"))
			s.Expect(s.show(deployment(""), "{.metadata.managedFields[*].manager}")).NotTo(ContainSubstring(kubeFleet))
		})
	}
}

func TestTakeOverKeepsWhatTheServerAssignedAndShowsNoSecret(t *testing.T) {
	s := newScene(t)
	const content = "{.spec}{.data}{.type}{.metadata.uid}"
	var objects []*unstructured.Unstructured
	before := map[string]string{}
	for _, manifest := range []string{
		"{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {type: NodePort, ports: [{port: 80}]}}",
		"{apiVersion: batch/v1, kind: Job, metadata: {name: j}, spec: {suspend: true, template: {spec: {restartPolicy: Never, containers: [{name: c, image: app}]}}}}",
		"{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: c}, spec: {storageClassName: none, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}",
		"{apiVersion: v1, kind: Secret, metadata: {name: s}, data: {a: aHVudGVyMg==}}",
	} {
		s.deliveredBy(kubeFleet, manifest)
		before[manifest] = s.show(manifest, content)
		objects = append(objects, s.object(manifest, "on-foreign-owner=TakeOver"))
	}
	for _, o := range s.pass(objects...).Objects {
		s.Expect(o.Action).To(Equal(work.Updated), o.Message)
		s.Expect(fmt.Sprint(o.Changes)).NotTo(ContainSubstring("aHVudGVyMg"))
	}
	for manifest, want := range before {
		s.Expect(s.show(manifest, content)).To(Equal(want))
		s.Expect(s.show(manifest, "{.metadata.annotations}")).NotTo(ContainSubstring(kubeFleetLastApplied))
	}
}

func TestFieldsOfAnOperatorOrACoOwnerAreNotInherited(t *testing.T) {
	for manager, policy := range map[string]string{"operator": "TakeOver", kubeFleet: "CoOwn"} {
		t.Run(manager, func(t *testing.T) {
			s := newScene(t)
			s.deliveredBy(manager, configMap("c", "a: one, generated: x"))
			s.apply(s.object(configMap("c", "a: two"), "on-foreign-owner="+policy))
			s.Expect(s.show(configMap("c", ""), "{.data}")).To(Equal(`{"a":"two","generated":"x"}`))
		})
	}
}
