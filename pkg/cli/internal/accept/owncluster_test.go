package accept_test

import (
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

func TestTheHubsOwnClusterIsAcceptedWithItsTaint(t *testing.T) {
	h, nave := start(t)
	ask := func(name string) string {
		m := h.NewMember(name, true)
		m.UID = string(h.UID(build.Namespace(metav1.NamespaceSystem)))
		return m.Ask().ID
	}
	h.Create(build.ClusterPlacement("own").OnClusters("own").Manifests(build.ConfigMap("settings")))
	fingerprint := ask("own")
	h.Expect(nave("accept", "own", "--dry-run")).To(succeed("would get nothing", "the hub's own cluster"))
	h.Expect(nave("accept", "own", "--fingerprint", fingerprint)).To(succeed("the hub's own cluster"))
	h.Expect(harness.Get(h.Cluster, build.Cluster("own").Obj()).Spec.Taints).To(
		ContainElement(And(HaveField("Key", v1alpha1.TaintHub), HaveField("Effect", clusterv1.TaintEffectNoSelect))))

	h.Join("not-own", true).Report(metav1.ConditionTrue)
	h.Expect(nave("accept", "not-own", "--replace", "--fingerprint", ask("not-own"))).To(fail(failure.CodeError, "would get the placements of the member not-own"))
}
