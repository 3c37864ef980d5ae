package work_test

import (
	"fmt"
	"net/http"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/test/build"
)

func TestMergesKeepOthersListItemsInBuiltInKindsOnly(t *testing.T) {
	for _, strategy := range []string{"ThreeWayMerge", "Merge"} {
		t.Run(strategy, func(t *testing.T) {
			s := newScenario(t)
			at := func(value string) []*unstructured.Unstructured {
				env := "env: [{name: OURS, value: " + value + "}]"
				return []*unstructured.Unstructured{s.object(deployment(env), "strategy="+strategy), s.object(widget(env), "strategy="+strategy), s.object(widgets)}
			}
			s.applyUntilDone(at("one")...)
			for manifest, list := range map[build.Manifest]string{deployment(): "/spec/template/spec/containers/0/env", widget(): "/spec/env"} {
				s.Patch(manifest, "[{op: add, path: "+list+"/-, value: {name: THEIRS, value: theirs}}]")
			}
			s.applyUntilDone(at("two")...)
			s.ExpectField(deployment(), "{.spec.template.spec.containers[0].env[*].value}", "two theirs")
			s.ExpectField(widget(), "{.spec.env[*].value}", "two")
		})
	}
}

func TestThreeWayMergeSendsNoEmptyPatch(t *testing.T) {
	s := newScenario(t)
	s.applyUntilDone(s.object(build.ConfigMap("c", "a: one"), "strategy=ThreeWayMerge"))
	patched := s.recordResources(http.MethodPatch)
	// Without its inventory, the set cannot tell that nothing has changed until it has made the patch.
	s.set.Inventory = nil
	s.applyUntilDone(s.object(build.ConfigMap("c", "a: one"), "strategy=ThreeWayMerge"))
	s.Expect(patched()).To(BeEmpty())
}

const (
	kubeFleet            = "work-api-agent"
	kubeFleetLastApplied = "kubernetes-fleet.io/last-applied-configuration"
)

// createAsDeliveredBy creates an object as KubeFleet does: with a copy of its manifest and an owner reference.
func (s *scenario) createAsDeliveredBy(manager string, manifest build.Manifest) *unstructured.Unstructured {
	obj := s.object(manifest)
	copied, err := obj.MarshalJSON()
	s.Expect(err).NotTo(HaveOccurred())
	obj.SetAnnotations(map[string]string{kubeFleetLastApplied: string(copied)})
	// The garbage collector leaves alone a reference of a kind that is not served.
	obj.SetOwnerReferences([]metav1.OwnerReference{{APIVersion: "placement.kubernetes-fleet.io/v1beta1", Kind: "AppliedWork", Name: "w", UID: "1"}})
	s.By(manager).Create(obj.DeepCopy())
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
			s := newScenario(t)
			settings := []string{"on-foreign-owner=TakeOver", "on-existing=" + tc.onExisting}
			if old := s.createAsDeliveredBy(kubeFleet, deployment(fields)); tc.reapplied {
				s.By(kubeFleet).Apply(old)
			}
			s.Apply("{apiVersion: apps/v1, kind: Deployment, metadata: {name: d, labels: {theirs: x}}}")
			spec := s.Field(deployment(), "{.spec}")

			s.applyUntilDone(s.object(deployment(fields), settings...))
			s.ExpectField(deployment(), "{.spec}{.metadata.ownerReferences}", spec)

			s.applyUntilDone(s.object(deployment(), settings...))
			s.ExpectField(deployment(), "{..containers[0].env}{..containers[0].livenessProbe}{.metadata.labels.theirs}", "x")
			s.Expect(s.Field(deployment(), "{.metadata.managedFields[*].manager}")).NotTo(ContainSubstring(kubeFleet))
		})
	}
}

func TestTakeOverKeepsWhatTheServerAssignedAndShowsNoSecret(t *testing.T) {
	s := newScenario(t)
	const content = "{.spec}{.data}{.type}{.metadata.uid}"
	var objects []*unstructured.Unstructured
	before := map[build.Manifest]string{}
	for _, manifest := range []build.Manifest{
		"{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {type: NodePort, ports: [{port: 80}]}}",
		"{apiVersion: batch/v1, kind: Job, metadata: {name: j}, spec: {suspend: true, template: {spec: {restartPolicy: Never, containers: [{name: c, image: app}]}}}}",
		build.Claim("c", "1Gi").Spec("storageClassName: none"),
		"{apiVersion: v1, kind: Secret, metadata: {name: s}, data: {a: aHVudGVyMg==}}",
	} {
		s.createAsDeliveredBy(kubeFleet, manifest)
		before[manifest] = s.Field(manifest, content)
		objects = append(objects, s.object(manifest, "on-foreign-owner=TakeOver"))
	}
	for _, o := range s.pass(objects...).Objects {
		s.Expect(o.Action).To(Equal(work.Updated), o.Message)
		s.Expect(fmt.Sprint(o.Changes)).NotTo(ContainSubstring("aHVudGVyMg"))
	}
	for manifest, want := range before {
		s.ExpectField(manifest, content, want)
		s.Expect(s.Field(manifest, "{.metadata.annotations}")).NotTo(ContainSubstring(kubeFleetLastApplied))
	}
}

func TestFieldsOfAnOperatorOrACoOwnerAreNotInherited(t *testing.T) {
	for manager, policy := range map[string]string{"operator": "TakeOver", kubeFleet: "CoOwn"} {
		t.Run(manager, func(t *testing.T) {
			s := newScenario(t)
			s.createAsDeliveredBy(manager, build.ConfigMap("c", "a: one, generated: x"))
			s.applyUntilDone(s.object(build.ConfigMap("c", "a: two"), "on-foreign-owner="+policy))
			s.ExpectField(build.ConfigMap("c"), "{.data}", `{"a":"two","generated":"x"}`)
		})
	}
}
