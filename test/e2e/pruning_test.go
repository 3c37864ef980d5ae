package e2e

import (
	"fmt"
	"strings"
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
	// Pieces hold no Secret, so each of these takes a Work of its own.
	large := func(name string) build.Manifest {
		return build.Secret(name, "text: "+strings.Repeat("a", 300<<10)).In("default")
	}
	web := func(image string, deadline int) build.Manifest {
		return build.Deployment("shrinking", image).Spec(fmt.Sprint("progressDeadlineSeconds: ", deadline))
	}
	file := func(manifests ...build.Manifest) map[string][]byte {
		return map[string][]byte{"all.yaml": []byte(build.Join(manifests...))}
	}
	source := &corev1.Secret{ObjectMeta: build.Named(fleet.Namespace, "shrinking")}
	source.Data = file(large("shrinking-0"), large("shrinking-1"), web("example.com/web:1", 600))
	shipWithOneLarge := func(web build.Manifest) {
		r.update(source, func() { source.Data = file(large("shrinking-0"), web) })
	}
	r.create(source)
	r.placement = r.createPlacement(build.ClusterPlacement("shrinking", "rollout: {onFailure: Rollback}",
		"manifestsFrom: [{kind: Secret, namespace: nave-system, name: shrinking}]").OnClusters(paris))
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
