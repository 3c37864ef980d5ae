package dashboard

import (
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func TestAnUpdateHoldsOnlyWhatChanged(t *testing.T) {
	t.Parallel()
	const cluster = "eu-west-0000"
	pricing := func(f *view.Fleet) *view.Placement { return f.Placement(works.OwnerNamed("", "pricing")) }
	cell := func(state view.State, revision string) *update {
		return &update{Cells: []cells{{Placement: "pricing", State: state, Revision: revision, Clusters: []string{cluster}}}}
	}
	for name, test := range map[string]struct {
		change func(*view.Fleet)
		want   *update
	}{
		"nothing":        {func(*view.Fleet) {}, nil},
		"a state":        {func(f *view.Fleet) { pricing(f).DeliveryTo(cluster).State = view.Degraded }, cell(view.Degraded, "15-k3f9x")},
		"a message":      {func(f *view.Fleet) { pricing(f).DeliveryTo(cluster).Message = "new" }, cell(view.Healthy, "15-k3f9x")},
		"a Work":         {func(f *view.Fleet) { pricing(f).DeliveryTo(cluster).Works[0].ResourceVersion = "2" }, cell(view.Healthy, "15-k3f9x")},
		"a delivery":     {func(f *view.Fleet) { pricing(f).Deliveries = slices.Delete(pricing(f).Deliveries, 1, 2) }, cell("", "")},
		"a cluster gone": {func(f *view.Fleet) { f.Clusters = f.Clusters[:2] }, &update{GoneClusters: []string{"us-east-0002"}}},
		"a row gone":     {func(f *view.Fleet) { f.Placements = f.Placements[1:] }, &update{GonePlacements: []string{"cert-manager"}}},
		"the hub lost":   {func(f *view.Fleet) { f.Stale = "refused" }, &update{Stale: "refused"}},
	} {
		t.Run(name, func(t *testing.T) {
			before, after := Generate(3, 10), Generate(3, 10)
			test.change(after)
			var got *update
			if u, changed := (&server{}).diffFleets(before, after); changed {
				got = &u
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

// After any sequence of changes, the updates add up to the fleet.
func TestUpdatesAddUp(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	shown := map[[2]string]view.State{}
	var sent *view.Fleet
	for range 200 {
		fleet, want := Generate(6, 4), map[[2]string]view.State{}
		fleet.Placements = slices.DeleteFunc(fleet.Placements, func(view.Placement) bool { return random.IntN(4) == 0 })
		for i := range fleet.Placements {
			p := &fleet.Placements[i]
			p.Deliveries = slices.DeleteFunc(p.Deliveries, func(view.Delivery) bool { return random.IntN(3) == 0 })
			for j := range p.Deliveries {
				p.Deliveries[j].State = []view.State{view.Healthy, view.Degraded}[random.IntN(2)]
				want[[2]string{p.Name, p.Deliveries[j].Cluster}] = p.Deliveries[j].State
			}
		}
		u, _ := (&server{}).diffFleets(sent, fleet)
		sent = fleet
		for _, changed := range u.Cells {
			for _, cluster := range changed.Clusters {
				shown[[2]string{changed.Placement, cluster}] = changed.State
			}
		}
		for key, state := range shown {
			if state == "" || slices.Contains(u.GonePlacements, key[0]) {
				delete(shown, key)
			}
		}
		if diff := cmp.Diff(want, shown); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestAPlacementsDetailStaysSmall(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	fleet := Generate(200, 1)
	for i := range 100 {
		d := &fleet.Placements[0].Deliveries[i]
		d.State, d.Message = view.Waiting, string(rune('一'+i))
	}
	response := httptest.NewRecorder()
	(&Simulation{fleet: fleet}).site().serveDetail(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/?placement=checkout", nil))
	var got detail
	g.Expect(json.Unmarshal(response.Body.Bytes(), &got)).To(Succeed())
	g.Expect(got.Causes).To(HaveLen(maxCauses))
	g.Expect(got.MoreCauses).To(Equal(len(fleet.Placements[0].Causes()) - maxCauses))
}

// BenchmarkUpdate makes and encodes what one page is sent of 50 placements on 2,000 clusters.
func BenchmarkUpdate(b *testing.B) {
	before, after := Generate(2000, 50), Generate(2000, 50)
	after.Placements[0].Deliveries[0].State = view.Degraded
	for name, sent := range map[string]*view.Fleet{"first": nil, "one change": before} {
		b.Run(name, func(b *testing.B) {
			var data []byte
			for b.Loop() {
				u, _ := (&server{}).diffFleets(sent, after)
				var err error
				if data, err = json.Marshal(u); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(data)), "bytes")
		})
	}
}
