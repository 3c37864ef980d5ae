package e2e

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

func TestAClaimBoundOnTheHubBindsAgainAndStaysBound(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	for _, object := range build.Manifest(`---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: archive}, spec: {storageClassName: "", capacity: {storage: 1Gi},
 accessModes: [ReadWriteOnce], hostPath: {path: /archive}, claimRef: {namespace: default, name: archive}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: default, name: archive},
 spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`).Objects() {
		s.create(object)
	}
	volume := &corev1.PersistentVolume{ObjectMeta: build.Named("", "archive")}
	claim := &corev1.PersistentVolumeClaim{ObjectMeta: build.Named("default", "archive")}
	s.Eventually(harness.Read(s.hub, claim)).Should(HaveField("Status.Phase", corev1.ClaimBound))

	placement := s.createPlacement(build.ClusterPlacement("archive", "apply: {onDelete: Delete}", `resources: [
		{apiVersion: v1, kind: PersistentVolume, name: archive}, {apiVersion: v1, kind: PersistentVolumeClaim, namespace: default, name: archive}]`).OnClusters(berlin))
	s.Eventually(harness.Read(s.on(berlin), claim)).Should(HaveField("Status.Phase", corev1.ClaimBound))
	bound := harness.Get(s.on(berlin), claim)

	for _, strategy := range []string{"ServerSideApply", "ThreeWayMerge", "Merge", "Update"} {
		for _, object := range []client.Object{volume, claim} {
			s.hub.Patch(object, `{"metadata": {"labels": {"by": "`+strategy+`"}, "annotations": {"nave.dev/strategy": "`+strategy+`"}}}`)
		}
		s.Eventually(harness.Read(s.on(berlin), volume)).Should(And(
			HaveField("Labels", HaveKeyWithValue("by", strategy)), HaveField("Spec.ClaimRef.UID", bound.UID)))
		s.Eventually(harness.Read(s.on(berlin), claim)).Should(And(
			HaveField("Labels", HaveKeyWithValue("by", strategy)), HaveField("UID", bound.UID),
			HaveField("Spec.VolumeName", volume.Name), HaveField("Status.Phase", corev1.ClaimBound)))
		s.waitReady(placement, berlin)
	}
}

// A hub may be a member too, and no placement may then select the member's keys or copies.
func TestAMembersOwnSecretsAreMarkedInternal(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	s.waitReady(s.createPlacement(build.ClusterPlacement("marked").OnClusters(tokyo).Manifests(build.ConfigMap("marked").In("default"))), tokyo)
	s.Eventually(s.on(tokyo).Secrets).WithArguments(client.InNamespace(fleet.Namespace)).Should(And(
		ContainElements(HaveField("Name", "nave-sealing-keys"), HaveField("Name", "nave-member-digest"), HaveField("Type", BeEquivalentTo("nave.dev/work.v1"))),
		HaveEach(HaveField("Labels", HaveKey(v1alpha1.LabelInternal)))))
}
