package cli_test

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/cli/internal/clitest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

// quick returns the scenario with commands that notice silence quickly, and use a kubeconfig.
func (s *scenario) quick(kubeconfig string) *scenario {
	other := s.of(s.ID)
	other.Ctx = clitest.Quick(s.Ctx)
	other.kubeconfig = kubeconfig
	return other
}

func TestWatchingAndWaitingSayWhenTheHubGoesSilent(t *testing.T) {
	t.Parallel()
	for id, silence := range map[string]func(*clitest.Link){"silent-all": (*clitest.Link).SilenceAll, "silent-watches": (*clitest.Link).SilenceWatches} {
		t.Run(id, func(t *testing.T) {
			s := newScenario(t, id)
			s.addClusters("a")
			s.place(everywhere, settings("1"))
			link := clitest.NewLink(t, s.Hub.Config)
			watch := s.quick(link.Kubeconfig).start("status $ID --watch", false)
			wait := s.quick(link.Kubeconfig).start("status $ID --wait", false)
			s.Eventually(watch.output).Should(s.matches("$ID is Progressing"))
			s.Eventually(wait.output).ShouldNot(BeEmpty())

			silence(link)
			s.Eventually(watch.output).Should(MatchRegexp(`out of date since \d\d:\d\d:\d\d, and retrying: `))
			s.Eventually(wait.output).Should(MatchRegexp(`Out of date since \d\d:\d\d:\d\d, and retrying: `))
			s.report("", "a")
			s.hub.WaitPlacement(build.PlacementNamed(s.ID), harness.HaveReason("Healthy"))
			s.Consistently(wait.code, time.Second).ShouldNot(Receive())

			link.Restore()
			s.Eventually(watch.output).Should(And(s.matches("out of date", "connected to the hub again"), s.matches("out of date", "$ID is Healthy")))
			s.Eventually(wait.code).Should(Receive(Equal(0)))
			s.Expect(wait.output()).To(s.matches("Out of date", "Connected again.", "is healthy on 1 cluster"))
		})
	}
}

func TestAWaitThatTimesOutInSilenceClaimsNothing(t *testing.T) {
	s := newScenario(t, "unheard")
	// Draining the only cluster would need a confirmation, which ends the wait of a command that starts late enough to list it.
	s.addClusters("a", "b")
	s.place(everywhere, settings("1"))
	link := clitest.NewLink(t, s.Hub.Config)
	link.SilenceWatches()
	wait := s.quick(link.Kubeconfig).start("status $ID --wait --timeout 6s", false)
	drain := s.quick(link.Kubeconfig).start("drain $ID-a --wait --timeout 6s", false)
	for _, command := range []*running{wait, drain} {
		s.Eventually(command.code).Should(Receive(Equal(4)))
		s.Expect(command.output()).To(s.matches("Out of date since", "error: timed out, and the outcome is unknown: nothing has been heard since"))
	}
}

func TestStatusSaysWhenAClusterWasLastHeard(t *testing.T) {
	s := newScenario(t, "overdue")
	// Without a status the hub awaits no heartbeats, so it never calls this cluster unreachable.
	cluster := build.Cluster(s.cluster("a")).Accepted().Obj()
	cluster.Spec.LeaseDurationSeconds = 1
	s.hub.Create(cluster)
	renew := func() {
		lease := &coordinationv1.Lease{ObjectMeta: build.Named(cluster.Name, registration.LeaseName)}
		s.Eventually(func() error {
			return s.hub.TryPatch(lease, `{"spec": {"renewTime": "`+time.Now().UTC().Format(metav1.RFC3339Micro)+`"}}`)
		}).Should(Succeed())
	}
	renew()
	s.Expect(s.expectOutput("status --cluster $ID-a", 0, "$ID-a is Reachable")).NotTo(ContainSubstring("heard"))

	quick := s.quick(s.kubeconfig)
	watch := quick.start("status --cluster $ID-a --watch", false)
	s.Eventually(watch.output).Should(MatchRegexp(`luster overdue-a was last heard`))
	quick.waitOutput("status --cluster $ID-a", "Cluster $ID-a was last heard *s ago. Its heartbeat is overdue", "# on $ID-a")
	var printed view.Fleet
	quick.decode(0, "status --cluster $ID-a", &printed)
	s.Expect(printed.Clusters).To(ConsistOf(HaveField("LastHeard", BeTemporally("~", time.Now(), 5*time.Minute))))
	renew()
	s.Eventually(watch.output).Should(s.matches("cluster $ID-a was heard again"))

	reader := s.userWith("{apiGroups: [nave.dev, work.open-cluster-management.io, cluster.open-cluster-management.io], resources: ['*'], verbs: [get, list, watch]}")
	s.as(reader).waitOutput("status --cluster $ID-a", "$ID-a is Reachable", "shows only once the hub calls it unreachable: you may not list the members' Leases.")
}
