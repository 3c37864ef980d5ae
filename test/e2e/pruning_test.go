package e2e

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

func TestBrokenRevisionThatNeedsFewerWorksIsRolledBackWithoutLoss(t *testing.T) {
	t.Parallel()
	r := &release{scenario: newScenario(t)}
	const selector = "{apiVersion: v1, kind: Secret, namespace: default, name: shrinking-%d}"
	r.create(largeSecret("shrinking-0"))
	r.create(largeSecret("shrinking-1"))
	web := func(image string, deadline int) build.Manifest {
		return build.Deployment("shrinking", image).Spec(fmt.Sprint("progressDeadlineSeconds: ", deadline))
	}
	shipWithOneLarge := func(web build.Manifest) {
		r.hub.Patch(r.placement, fmt.Sprintf("{spec: {resources: ["+selector+"], %s}}", 0, build.Inline(web)))
	}
	r.placement = r.createPlacement(build.ClusterPlacement("shrinking", "rollout: {onFailure: Rollback}").OnClusters(paris).
		Spec(fmt.Sprintf("resources: ["+selector+", "+selector+"]", 0, 1)).Manifests(web("example.com/web:1", 600)))
	r.waitReady(r.placement, paris)
	r.Expect(r.hub.WorksOf(r.placement.Name)).To(HaveLen(2))
	dropped := harness.Read(r.on(paris), &corev1.Secret{ObjectMeta: build.Named("default", "shrinking-1")})
	before, err := dropped()
	r.Expect(err).To(Succeed())

	// The Deployment fails later than the prune delay ends.
	shipWithOneLarge(web(fleet.BrokenImage, 4))
	r.waitRevision(3, "RolledBack: healthy on 1 of 1")
	r.Expect(r.hub.WorksOf(r.placement.Name)).To(HaveLen(2))
	r.Expect(dropped()).To(HaveField("UID", before.UID))

	shipWithOneLarge(web("example.com/web:2", 600))
	r.waitRevision(4, "Healthy")
	r.on(paris).WaitGone(before)
}
