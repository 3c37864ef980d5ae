package e2e

import (
	"fmt"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

func TestSpreadOutranksPreference(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	placement := s.examplePlacement("spread.yaml")
	placement.Spec.Clusters.Prefer = []v1alpha1.Preference{
		{Weight: 50, LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{"region": "eu"}}},
		{Weight: 10, CEL: "cluster.name == 'paris'"},
	}
	s.create(placement)
	s.waitReady(placement, paris, tokyo)
	s.Expect(harness.Read(s.on(tokyo), configMap("default", "spread"))()).To(HaveField("Data", HaveKey("greeting")))
}

// This one taints members, so it runs alone.
func TestTolerationsAdmitAndRunOut(t *testing.T) {
	s := newScenario(t)
	taint := func(member, key, value string, age time.Duration) {
		cluster := build.Cluster(member).Obj()
		t.Cleanup(func() { s.hub.Patch(cluster, `{"spec": {"taints": null}}`) })
		s.hub.Patch(cluster, fmt.Sprintf(`{"spec": {"taints": [{"key": %q, "value": %q, "effect": "NoSelect", "timeAdded": %q}]}}`,
			key, value, time.Now().Add(-age).UTC().Format(time.RFC3339)))
	}
	taint(berlin, "dedicated", "gpu", 0)
	taint(paris, "maintenance", "", 0)
	taint(tokyo, "dedicated", "billing", 0)
	placement := s.applyExample("tolerations")
	s.waitReady(placement, berlin, paris)

	// No event marks the end of the ten minutes.
	taint(paris, "maintenance", "", 10*time.Minute-3*time.Second)
	s.on(paris).WaitGone(configMap("default", "tolerations"))
	s.waitReady(placement, berlin)
}
