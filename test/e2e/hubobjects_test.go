package e2e

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

func TestAClaimBoundOnTheHubBindsAgainAndStaysBound(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	for _, object := range decode(s, []byte(`---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: archive}, spec: {storageClassName: "", capacity: {storage: 1Gi},
 accessModes: [ReadWriteOnce], hostPath: {path: /archive}, claimRef: {namespace: default, name: archive}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: default, name: archive},
 spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`)) {
		s.create(object)
	}
	volume := &corev1.PersistentVolume{ObjectMeta: objectNamed("", "archive")}
	claim := &corev1.PersistentVolumeClaim{ObjectMeta: objectNamed("default", "archive")}
	s.Eventually(read(s, s.Hub, claim)).Should(HaveField("Status.Phase", corev1.ClaimBound))

	placement := &v1alpha1.ClusterPlacement{ObjectMeta: objectNamed("", "archive")}
	placement.Spec.Clusters.Names, placement.Spec.Apply.OnDelete = []string{berlin}, v1alpha1.DeleteAlways
	placement.Spec.Resources = []v1alpha1.ResourceSelector{
		{APIVersion: "v1", Kind: "PersistentVolume", Name: volume.Name},
		{APIVersion: "v1", Kind: "PersistentVolumeClaim", Namespace: claim.Namespace, Name: claim.Name},
	}
	s.create(placement)
	s.Eventually(read(s, s.on(berlin), claim)).Should(HaveField("Status.Phase", corev1.ClaimBound))
	bound, err := read(s, s.on(berlin), claim)()
	s.Expect(err).To(Succeed())

	for _, strategy := range []string{"ServerSideApply", "ThreeWayMerge", "Merge", "Update"} {
		for _, object := range []client.Object{volume, claim} {
			s.mergePatch(s.Hub, object, `{"metadata": {"labels": {"by": "`+strategy+`"}, "annotations": {"nave.dev/strategy": "`+strategy+`"}}}`)
		}
		s.Eventually(read(s, s.on(berlin), volume)).Should(And(
			HaveField("Labels", HaveKeyWithValue("by", strategy)), HaveField("Spec.ClaimRef.UID", bound.UID)))
		s.Eventually(read(s, s.on(berlin), claim)).Should(And(
			HaveField("Labels", HaveKeyWithValue("by", strategy)), HaveField("UID", bound.UID),
			HaveField("Spec.VolumeName", volume.Name), HaveField("Status.Phase", corev1.ClaimBound)))
		s.expectReady(placement, berlin)
	}
}

// A hub may be a member too, and no placement may then select the member's keys or copies.
func TestAMembersOwnSecretsAreMarkedInternal(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	s.expectReady(s.placeInline("marked", []string{tokyo}, configMap("default", "marked", nil)), tokyo)
	s.Eventually(func() ([]corev1.Secret, error) {
		var list corev1.SecretList
		err := s.on(tokyo).Client.List(s.ctx, &list, client.InNamespace(fleet.Namespace))
		return list.Items, err
	}).Should(And(
		ContainElements(HaveField("Name", "nave-sealing-keys"), HaveField("Name", "nave-member-digest"), HaveField("Type", BeEquivalentTo("nave.dev/work.v1"))),
		HaveEach(HaveField("Labels", HaveKey(v1alpha1.LabelInternal)))))
}
