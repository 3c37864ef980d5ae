package status

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

func TestOutputIsBoundedWhenEveryClusterFailsInItsOwnWay(t *testing.T) {
	p := view.Placement{Name: "shop", State: view.Degraded, Object: v1alpha1.NewPlacement("", "shop")}
	fleet := &view.Fleet{}
	for i := range 2000 {
		name := fmt.Sprintf("cluster-%04d", i)
		fleet.Clusters = append(fleet.Clusters, view.Cluster{Name: name, State: view.Reachable})
		p.Deliveries = append(p.Deliveries, view.Delivery{
			Cluster: name, State: view.Degraded, Message: fmt.Sprintf("Deployment shop/web: crashes; Job shop/seed: error %d", i),
		})
	}
	fleet.Placements = []view.Placement{p}
	for _, scope := range []view.Scope{{}, {Name: "shop"}} {
		s := &statusOptions{Session: &session.Session{}, scope: scope, limit: 20}
		r, err := s.buildReport(t.Context(), fleet)
		if err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		s.textOutput(r)(terminal.New(&out))
		text := out.String()
		_, problems, _ := strings.Cut(text, "\n\n")
		if !strings.HasPrefix(problems, "shop is Degraded on 2000 clusters: cluster-0000") || !strings.Contains(text, "and 1981 more problems") ||
			strings.Count(text, "\n") > 120 {
			t.Errorf("%+v:\n%s", scope, text)
		}
	}
}
