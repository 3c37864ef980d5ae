package helm

import (
	"testing"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/chartserver"
)

func TestChartMovesToAnotherPlacementWithItsPassword(t *testing.T) {
	t.Parallel()
	s := newScenario(t, "move")
	chart := s.publish(chartserver.Repository(t, chartserver.Options{}), "login", "1.0.0", "2.0.0")
	chart.source.Helm.ReleaseName = s.ID
	login := build.Secret("login").In("$ID")
	first := s.newRelease(chart)
	first.placement = first.placement.Spec("deletionPolicy: Delete")
	first.apply(version{chart: "1.0.0"})
	first.waitHealthy()
	password := s.on(berlin).Field(login, ".data.password")

	second := s.newRelease(chart)
	second.placement = build.ClusterPlacement("$ID-next")
	second.apply(version{chart: "1.0.0"})
	second.waitHealthy()
	s.hub.Delete(first.placement)
	s.hub.WaitGone(first.placement)
	second.apply(version{chart: "2.0.0"})
	s.on(berlin).WaitField(login, "{.metadata.labels.chart} {.data.password}", "2.0.0 "+password)
}
