package helm

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/chartserver"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// TestStoredChartNeedsNoRepository restarts the hub agent, and so does not run in parallel.
func TestStoredChartNeedsNoRepository(t *testing.T) {
	s := newScenario(t, "outage")
	server := chartserver.Repository(t, chartserver.Options{})
	r := s.newRelease(s.publish(server, "login", "1.0.0", "2.0.0", "3.0.0"))
	login := build.Secret("login").In("$ID")
	r.apply(version{chart: "1.0.0"})
	r.waitHealthy()
	password := s.on(berlin).Field(login, ".data.password")
	r.apply(version{chart: "2.x"})
	r.waitHealthy()
	s.Expect(s.renders()).To(BeNumerically(">", 0))

	s.Expect(s.HubAgent.Stop()).To(Succeed())
	requests := s.hub.RecordRequests(fleet.HubAgent)
	asked, downloads := len(server.Requests()), server.Downloads()
	r.nave.beginStep()
	s.Expect(s.HubAgent.Restart(s.Ctx)).To(Succeed())
	s.Eventually(func() int { return len(server.Requests()) }).Should(BeNumerically(">", asked), "a look for a newer version")
	s.Consistently(func() fleet.Requests { return requests().Writes().Except("leases") }, 2*time.Second).Should(BeEmpty())
	s.Expect(s.renders()).To(BeZero())
	s.Expect(server.Downloads()).To(Equal(downloads))

	server.Intercept(chartserver.Down)
	r.apply(version{chart: "3.0.0"})
	s.hub.WaitPlacement(r.placement, harness.HaveRevision(2), haveProblem(v1alpha1.ReasonFetchFailed))
	s.Expect(r.nave.stepWrites()).To(BeEmpty())

	// A late joiner and a rollback are served from the revisions.
	r.clusters = []string{berlin, paris}
	r.apply(version{chart: "3.0.0"})
	s.on(paris).WaitField(login, ".metadata.labels.chart", "2.0.0")
	s.Expect(s.on(paris).Field(login, ".data.password")).NotTo(Equal(password))
	s.hub.Create(build.Order(v1alpha1.ActionRollback).For(s.ID).Revision(r.first).Obj())
	s.on(berlin).WaitField(login, "{.metadata.labels.chart} {.data.password}", "1.0.0 "+password)
}

func TestGreedyChartFailsAlone(t *testing.T) {
	t.Parallel()
	s := newScenario(t, "greedy")
	server := chartserver.Repository(t, chartserver.Options{})
	greedy := s.newRelease(s.publish(server, "greedy", "1.0.0"))
	greedy.apply(withValues())

	neighbour := newScenario(t, "neighbour")
	good := neighbour.newRelease(neighbour.publish(server, "login", "1.0.0"))
	good.apply(withValues())
	good.waitHealthy()

	s.hub.WaitPlacement(greedy.placement, haveProblem("chart greedy 1.0.0"), haveProblem("more than the limit of"))
	s.Expect(s.hub.WorksOf("$ID")).To(BeEmpty())
}
