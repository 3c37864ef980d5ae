package e2e

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

func TestBrokenRevisionThatNeedsFewerWorksIsRolledBackWithoutLoss(t *testing.T) {
	t.Parallel()
	r := &release{scenario: newScenario(t)}
	large := func(name string) build.Manifest {
		return build.ConfigMap(name, "text: "+strings.Repeat("a", 300<<10)).In("default")
	}
	web := func(image string, deadline int) build.Manifest {
		return build.Deployment("shrinking", image).Spec(fmt.Sprint("progressDeadlineSeconds: ", deadline))
	}
	shipWithOneLarge := func(web build.Manifest) {
		r.hub.Patch(r.placement, "{spec: {"+build.Inline(large("shrinking-0"), web)+"}}")
	}
	r.placement = r.createPlacement(build.ClusterPlacement("shrinking", "rollout: {onFailure: Rollback}").OnClusters(paris).
		Manifests(large("shrinking-0"), large("shrinking-1"), web("example.com/web:1", 600)))
	r.waitReady(r.placement, paris)
	r.Expect(r.hub.WorksOf(r.placement.Name)).To(HaveLen(2))
	dropped := harness.Read(r.on(paris), configMap("default", "shrinking-1"))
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
