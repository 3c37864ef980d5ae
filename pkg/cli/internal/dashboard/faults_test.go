//go:build browser

package dashboard_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/cli/internal/dashboard"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	outOfDate = `^Out of date since \d+:\d\d:\d\d`
	// isClipped is whether an element's text is wider or higher than the element.
	isClipped = "String(e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight + 2)"
)

func named(fleet *view.Fleet, name string) *view.Placement {
	return fleet.Placement(works.OwnerNamed("", name))
}

// open goes to the part of an address after the #.
func (p *tab) open(route string) {
	p.Expect(evaluate[string](p, fmt.Sprintf("location.hash = %q", route))()).Error().NotTo(HaveOccurred())
}

func (p *tab) fill(name, text string) {
	p.do(chromedp.SendKeys(chromedp.CSS("[name="+name+"]"), text))
}

func TestThePageSaysWhenItsCommandIsSuspended(t *testing.T) {
	fleet := dashboard.Generate(3, 6)
	named(fleet, "inventory").DeliveryTo("eu-west-0000").Since = time.Now().Add(-10 * time.Minute)
	simulation := dashboard.Serve(t, fleet, dashboard.Quick, dashboard.WithOrders)
	p := browse(t, simulation.URL+"#placement=inventory&cluster=eu-west-0000")
	p.text("aside time").Should(Equal("10 minutes"))
	p.text(".connection").Should(Equal("Live"))
	p.click("aside .order")
	p.text("dialog .primary").Should(Equal("Pause on eu-west-0000"))

	resume := simulation.Suspend()
	p.text("#banner").Should(And(MatchRegexp(outOfDate), ContainSubstring("The dashboard command is not answering.")))
	p.text(".connection").Should(Equal("Out of date"))
	p.text("h1").Should(HavePrefix("As last seen: "))

	t.Log("No order is given, from a dialog that was open or from a new one.")
	p.text("dialog .result").Should(HavePrefix("The page is out of date"))
	p.click("dialog .primary")
	p.click("dialog [data-close]")
	p.click("aside .order")
	p.all("dialog", "String(e.open)").Should(ConsistOf("false"))
	p.look("suspended")

	t.Log("Ages stand still.")
	p.Expect(evaluate[bool](p, `window.realNow = Date.now, Date.now = () => realNow() + 3600e3, dispatchEvent(new Event("resize"))`)()).To(BeTrue())
	p.text("aside time").Should(Equal("10 minutes"))

	resume()
	p.text(".connection").Should(Equal("Live"))
	p.text("#banner").Should(BeEmpty())
	p.text("aside time").Should(Equal("70 minutes"))
	p.Expect(simulation.Orders()).To(BeEmpty())
}

func TestOverdueAndUnreachableClusters(t *testing.T) {
	healthy := func() *view.Fleet {
		fleet := dashboard.Generate(4, 6)
		fleet.Placements = []view.Placement{*named(fleet, "inventory")}
		return fleet
	}
	fleet := healthy()
	fleet.Cluster("eu-west-0000").LastHeard = time.Now().Add(-2 * time.Minute)
	simulation := dashboard.Serve(t, fleet)
	p := browse(t, simulation.URL)
	p.text("h1").Should(Equal("Cluster eu-west-0000 was last heard 2 minutes ago"))
	overdue := cell("inventory", "eu-west-0000")
	p.text(overdue).Should(HavePrefix("Was healthy"))
	p.click(overdue)
	p.text("aside .lead").Should(HavePrefix("Last heard 2 minutes ago. "))
	p.look("overdue")

	t.Log("Whoever may not read Leases is told so.")
	fleet = healthy()
	fleet.HeartbeatsUnknown = "you may not list the members' Leases"
	simulation.Set(fleet)
	p.text("h1").Should(Equal("Every placement is healthy"))
	p.text(".verdict .note").Should(HaveSuffix("unreachable: you may not list the members' Leases."))

	t.Log("A tenant's headline has an unreachable cluster, also one that the status only counts.")
	for headline, unreachable := range map[string]int32{"Cluster eu-north-0001 is unreachable": 1, "30 clusters are unreachable": 30} {
		fleet = healthy()
		fleet.Clusters = nil
		fleet.Hidden = []string{view.ResourceClusters, view.ResourceWorks}
		fleet.Placements[0].Counts.Unreachable = unreachable
		fleet.Placements[0].Deliveries = []view.Delivery{{Cluster: "eu-north-0001", State: view.Unreachable}}
		simulation.Set(fleet)
		p.text("h1").Should(Equal(headline))
	}
}

func TestFiltersAndCounts(t *testing.T) {
	fleet := dashboard.Generate(2000, 10)
	pricing := named(fleet, "pricing")
	pricing.Object.SetLabels(map[string]string{"team": "web"})
	pricing.Deliveries = pricing.Deliveries[1998:]
	named(fleet, "loyalty").Deliveries[0].State = view.Paused
	p := browse(t, dashboard.Serve(t, fleet).URL)

	t.Log("A row has the hub's count, in which a drifted or paused cluster is healthy.")
	for _, name := range []string{"ingress", "loyalty"} {
		p.text(cell(name, "") + " .share small").Should(Equal("1,997 / 2,000"))
	}

	t.Log("A filter that matches nothing says so, and Back undoes it.")
	p.fill("placements", "nothing")
	p.all(".empty", textOf).Should(HaveExactElements(HavePrefix("No cluster matches."), HavePrefix("No placement matches.")))
	p.all(".tiles a, .chips a", textOf).Should(BeEmpty())
	p.look("no-match")
	p.Expect(evaluate[bool](p, "history.back(), true")()).To(BeTrue())
	p.all(rowNames, textOf).Should(HaveLen(10))
	p.all("[name=placements]", "e.value").Should(ConsistOf(""))

	t.Log("A placement is found by its label, and its cells are shown.")
	p.fill("placements", "team=web")
	p.all(rowNames, textOf).Should(ConsistOf("pricing"))
	p.all(".matrix tbody td a", labelOf).Should(HaveExactElements(ContainSubstring("Healthy"), ContainSubstring("Healthy")))

	t.Log("A cluster's label in that box leads to the other.")
	p.open("placements=region%3Deu-west")
	p.text(".empty a + a").Should(Equal("filter clusters by region=eu-west"))
	p.click(".empty a + a")
	p.text(".pager span").Should(HaveSuffix("of 334 clusters"))
}

func TestLongNamesFitAndDiffer(t *testing.T) {
	withNames := func(clusters int) *view.Fleet {
		fleet := dashboard.Generate(clusters, 4)
		for i := range fleet.Clusters {
			name := fmt.Sprintf("acme-retail-production-%s-store-%04d-kubernetes-edge", []string{"east", "west"}[2*i/clusters], i%(clusters/2))
			fleet.Clusters[i].Name = name
			for _, placement := range fleet.Placements {
				placement.Deliveries[i].Cluster = name
			}
		}
		fleet.Placements[0].Name = "checkout-service-for-the-european-stores-and-their-warehouses"
		return fleet
	}
	simulation := dashboard.Serve(t, &view.Fleet{})
	p := browse(t, simulation.URL)
	for _, clusters := range []int{4, 2000} {
		simulation.Set(withNames(clusters))
		p.text(".card h2 span").Should(BeElementOf(fmt.Sprint(clusters), "2,000"))
		for name, window := range map[string]struct {
			width int64
			route string
		}{"1280": {1280, ""}, "1280-panel": {1280, "placement=search"}, "phone": {375, ""}} {
			p.do(chromedp.EmulateViewport(window.width, 800))
			p.open(window.route)
			p.all("aside", "String(e.hidden)").Should(ConsistOf(fmt.Sprint(window.route == "")))
			p.all(columnNames, textOf).Should(Satisfy(func(names []string) bool {
				return len(names) > 1 && len(slices.Compact(slices.Sorted(slices.Values(names)))) == len(names)
			}))
			p.all("h1, h1 + p, .name small, "+columnNames+", "+rowNames, isClipped).Should(HaveEach("false"), name)
			p.look(fmt.Sprint("names-", clusters, "-", name))
		}
	}
}
