package fleet_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

func TestSecureHubGivesTheAgentItsRightsAlone(t *testing.T) {
	g := parallel(t)
	user, err := fleet.ForTest(t, fleet.ClusterOptions{HubCRDs: true}).SecureHub(t.Context())
	g.Expect(err).To(Succeed())
	agent, err := user.NewClient()
	g.Expect(err).To(Succeed())
	g.Expect(agent.Create(t.Context(), &corev1.Secret{ObjectMeta: named("own")}, client.DryRunAll)).To(Succeed())
	g.Expect(agent.Create(t.Context(), build.Deployment("other", "app").In(fleet.Namespace).Obj(), client.DryRunAll)).To(Satisfy(apierrors.IsForbidden))
}
