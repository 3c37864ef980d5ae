package registration_test

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/internal/jointest"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// deliversAndNothingElse shows that the agent that runs gives a new cluster its Works, and leaves joining alone.
func deliversAndNothingElse(t *testing.T, h *jointest.Hub, name string) *jointest.Member {
	t.Helper()
	cluster := build.Cluster(name).Accepted().Obj()
	h.Create(cluster)
	m := h.NewMember(name, false).Ask()
	h.Approve(m.Request)
	place(h, name, name)
	h.Eventually(worksIn(h, name)).Should(HaveLen(1))
	h.Consistently(harness.Read(h.Cluster, cluster), time.Second).Should(HaveField("ResourceVersion", cluster.ResourceVersion))
	h.ExpectGone(m.Lease())
	return m
}

// This has the hub to itself, since it runs before the parallel tests.
func TestWithRegistrationOffTheHubOnlyDelivers(t *testing.T) {
	h := jointest.Shared(t)
	h.Expect(h.Agent.Stop()).To(Succeed())
	beside, err := h.StartAgent(t.Context(), fleet.HubAgent, "--registration=false")
	h.Expect(err).To(Succeed())
	defer func() {
		h.Expect(beside.Stop()).To(Succeed())
		h.Expect(h.Agent.Restart(t.Context())).To(Succeed())
	}()
	deliversAndNothingElse(t, h, "beside")
}

// So has this.
func TestAnAgentWithoutTheRightsDeliversUntilItHasThem(t *testing.T) {
	h := jointest.Shared(t)
	h.Expect(h.Agent.Stop()).To(Succeed())
	binding := &rbacv1.ClusterRoleBinding{ObjectMeta: metav1.ObjectMeta{Name: "nave-registrar"}}
	h.Expect(h.Client.Get(t.Context(), client.ObjectKeyFromObject(binding), binding)).To(Succeed())
	subjects := binding.Subjects
	bind := func(to []rbacv1.Subject) {
		binding.Subjects = to
		h.Expect(h.Client.Update(t.Context(), binding)).To(Succeed())
	}
	bind(nil)
	defer bind(subjects)
	h.Expect(h.Agent.Restart(t.Context())).To(Succeed())
	m := deliversAndNothingElse(t, h, "narrow")
	h.Eventually(h.Agent.Log).Should(ContainSubstring("Joining is off"))

	bind(subjects)
	m.Collect()
	h.Eventually(m.ReadWorks, 2*time.Minute).Should(Succeed())
}
