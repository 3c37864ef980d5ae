package e2e

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

func TestBrokenRevisionThatNeedsFewerWorksIsRolledBackWithoutLoss(t *testing.T) {
	t.Parallel()
	r := &release{scenario: newScenario(t), placement: &v1alpha1.ClusterPlacement{ObjectMeta: objectNamed("", "shrinking")}}
	large := func(name string) v1alpha1.Manifest {
		object := configMap("default", name, map[string]string{"text": strings.Repeat("a", 300<<10)})
		return v1alpha1.Manifest{RawExtension: runtime.RawExtension{Object: object}}
	}
	web := func(image string, deadline int) v1alpha1.Manifest {
		raw, err := yaml.YAMLToJSON(fmt.Appendf(nil, `{apiVersion: apps/v1, kind: Deployment, metadata: {name: shrinking}, spec: {progressDeadlineSeconds: %d,
			selector: {matchLabels: {app: shrinking}}, template: {metadata: {labels: {app: shrinking}}, spec: {containers: [{name: web, image: %q}]}}}}`, deadline, image))
		r.Expect(err).To(Succeed())
		return v1alpha1.Manifest{RawExtension: runtime.RawExtension{Raw: raw}}
	}
	r.Expect(yaml.UnmarshalStrict([]byte("{clusters: {names: ["+paris+"]}, rollout: {onFailure: Rollback}}"), &r.placement.Spec)).To(Succeed())
	r.placement.Spec.Manifests = []v1alpha1.Manifest{large("shrinking-0"), large("shrinking-1"), web("example.com/web:1", 600)}
	r.create(r.placement)
	r.expectReady(r.placement, paris)
	r.Expect(r.works(r.placement)).To(HaveLen(2))
	dropped := read(r.scenario, r.on(paris), configMap("default", "shrinking-1", nil))
	before, err := dropped()
	r.Expect(err).To(Succeed())

	// The Deployment fails later than the prune delay ends.
	r.update(r.placement, func() {
		r.placement.Spec.Manifests = []v1alpha1.Manifest{large("shrinking-0"), web(fleet.BrokenImage, 4)}
	})
	r.await(3, "RolledBack: healthy on 1 of 1")
	r.Expect(r.works(r.placement)).To(HaveLen(2))
	r.Expect(dropped()).To(HaveField("UID", before.UID))

	r.update(r.placement, func() {
		r.placement.Spec.Manifests = []v1alpha1.Manifest{large("shrinking-0"), web("example.com/web:2", 600)}
	})
	r.await(4, "Healthy")
	r.expectGone(r.on(paris), before)
}
