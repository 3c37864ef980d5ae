//go:build registry

package helm

import (
	"testing"

	"github.com/nave-fleet/nave/test/chartserver"
)

func TestChartInARegistry(t *testing.T) {
	t.Parallel()
	s := newScenario(t, "registry")
	server := chartserver.Registry(t, chartserver.Options{TLS: true, Username: "reader", Password: "secret"})
	r := s.newRelease(s.publish(server, "hooks", "1.0.0", "1.1.0+build.5", "1.2.0-rc.1", "2.0.0"))
	r.install(withValues())
	r.upgrade(version{chart: "1.x"})
	r.rollBack()
	r.remove()
}
