//go:build browser

package dashboard_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/dashboard"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	rowNames    = ".matrix tbody th b"
	columnNames = ".matrix thead th b"
	textOf      = "e.textContent"
	labelOf     = "e.ariaLabel"
	// hostile would add an element if it were taken for markup, and reverse what follows if it were shown as it is.
	hostile = `<img src=x onerror=alert(1)>'"&amp;` + "\u202e"
	spelt   = `<img src=x onerror=alert(1)>'"&amp;\u202e`
)

func TestTwoThousandClusters(t *testing.T) {
	simulation := dashboard.Serve(t, dashboard.Generate(2000, 50))
	p := browse(t, simulation.URL)

	t.Log("Problems come first, every cluster has a tile, and only the columns that fit are drawn.")
	p.all(rowNames, textOf).Should(And(HaveLen(50), WithTransform(func(names []string) []string { return names[:5] },
		Equal([]string{"checkout", "ingress", "search", "log-shipper", "cert-manager"}))))
	p.all(".tiles a", "''").Should(HaveLen(2000))
	p.all(".matrix tbody tr:first-child td:nth-child(2) a", labelOf).Should(ConsistOf(ContainSubstring("Degraded")))
	p.text(".pager span").Should(MatchRegexp(`^1–\d\d of 2,000 clusters`))
	p.look("large")

	t.Log("A placement shows its stages and causes, and they lead to the object.")
	p.click("h1 a")
	p.all(".stages header span", textOf).Should(Equal([]string{"Failed", "Pending", "Pending"}))
	p.text(".finding").Should(ContainSubstring("Deployment checkout/web: progress deadline exceeded"))
	p.look("placement")
	p.click(".finding .tags a")
	p.text(".finding .title").Should(Equal("Deployment checkout/web"))
	p.click(".tiles .lost")
	p.text("aside .lead").Should(Equal("the cluster has stopped answering"))
	p.all("aside .list small", textOf).Should(And(HaveLen(50), HaveEach("Unreachable")))
	p.look("cluster")
	p.do(chromedp.KeyEvent(kb.Escape))
	p.all("aside", "String(e.hidden)").Should(ConsistOf("true"))
	p.click("[data-turn=next]")
	p.text(".pager span").Should(MatchRegexp(`^\d\d–\d\d of`))

	t.Log("The filters and the grouping.")
	p.click(`[data-key="clusterState Unreachable"]`)
	p.all(columnNames, textOf).Should(Equal([]string{"eu-north-1201", "eu-west-0600", "us-east-1802"}))
	p.click(`[data-key="clusterState Unreachable"]`)
	// KeyEvent would type the character even though the page has taken the key.
	p.Expect(chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "/", Text: "/"})).Error().NotTo(HaveOccurred())
	p.do(chromedp.KeyEvent("region=eu-west ring!=prod 000"))
	p.all(columnNames, textOf).Should(ConsistOf("eu-west-0000", "eu-west-0006"))
	p.do(chromedp.SendKeys(chromedp.CSS("[name=placements]"), "nothing"))
	p.click(".empty a")
	p.all(rowNames, textOf).Should(HaveLen(50))
	p.do(chromedp.SendKeys(chromedp.CSS("[name=group]"), "Group by re"))
	p.all(columnNames, textOf).Should(ConsistOf("eu-west", "eu-north", "us-east", "us-west", "ap-south", "sa-east"))
	group, heading := cell("pricing", "region=eu-west"), cell("", "region=eu-west")
	p.all(group, labelOf).Should(ConsistOf("pricing on eu-west: 1 unreachable, 333 healthy"))
	p.text(group).Should(Equal("Healthy333 of 334"))
	p.text(heading).Should(HaveSuffix("1 of 334 unreachable"))
	p.scheme("dark")
	p.look("grouped")
	p.click(cell("pricing", "region=sa-east"))
	p.do(chromedp.Reload())
	p.all(rowNames, textOf).Should(ConsistOf("pricing"))
	p.text(".pager span").Should(ContainSubstring("of 333 clusters"))

	t.Log("The keyboard reaches the last cluster, and stays with it when a change brings it to the front.")
	p.do(chromedp.Focus(chromedp.CSS(cell("pricing", ""))), chromedp.KeyEvent(kb.End), chromedp.KeyEvent(kb.Enter))
	p.text("aside h2").Should(Equal("pricing on sa-east-1997"))
	p.do(chromedp.KeyEvent(kb.Escape))
	p.all(":focus", labelOf).Should(ConsistOf(HavePrefix("pricing on sa-east-1997: Healthy")))
	changed := dashboard.Generate(2000, 50)
	changed.Placement(works.OwnerNamed("", "pricing")).DeliveryTo("sa-east-1997").State = view.Degraded
	simulation.Set(changed)
	p.all(":focus", labelOf).Should(ConsistOf(HavePrefix("pricing on sa-east-1997: Degraded")))
	p.text(columnNames).Should(Equal("sa-east-1997"))
}

func TestAFleetFromItsFirstDay(t *testing.T) {
	simulation := dashboard.Serve(t, &view.Fleet{})
	p := browse(t, simulation.URL)
	p.all(".empty h3", textOf).Should(Equal([]string{"No cluster has joined", "Nothing is placed yet"}))
	p.look("empty")

	simulation.Set(dashboard.Generate(3, 6))
	p.all(columnNames, textOf).Should(HaveLen(3))
	p.text("h1").Should(Equal("checkout is stalled"))
	p.look("small")
	p.click(cell("ingress", "eu-west-0000"))
	p.text(".change").Should(Equal(".spec.replicaswanted3live1"))
	p.look("drift")
	p.click(cell("search", ""))
	p.text(".stages code").Should(Equal("kubectl nave promote search --to prod --revision 9-k3f9x"))
	p.scheme("dark")
	p.look("approval")
	p.do(chromedp.NavigateBack())
	p.text("aside h2").Should(Equal("ingress on eu-west-0000"))

	simulation.Set(dashboard.Generate(3, 1))
	p.text("aside .note").Should(ContainSubstring("no such placement"))
	p.click("aside .close")
	simulation.Set(dashboard.Generate(40, 6))
	p.do(chromedp.EmulateViewport(420, 800))
	p.text(".pager span").Should(ContainSubstring("of 40 clusters"))
	p.look("narrow")

	t.Log("A banner stands while an agent is down.")
	leaderless := dashboard.Generate(40, 6)
	leaderless.AgentsDown = []view.AgentDown{{Shard: "eu", Since: time.Now().Add(-time.Hour)}}
	simulation.Set(leaderless)
	p.text("#banner").Should(And(HavePrefix("The hub agent of shard eu has been down since "), HaveSuffix("kubectl get pods -n nave-system")))
	p.look("agent-down")
	simulation.Set(dashboard.Generate(40, 6))
	p.text("#banner").Should(BeEmpty())

	t.Log("A tenant has only what the status says, and is told so.")
	tenant := dashboard.Generate(3, 1)
	tenant.Clusters, tenant.Hidden = nil, []string{view.ResourceClusters, view.ResourceWorks}
	tenant.Placements[0].Namespace, tenant.Placements[0].Deliveries = "team", tenant.Placements[0].Deliveries[1:2]
	simulation.Set(tenant)
	p.do(chromedp.EmulateViewport(1440, 900))
	p.text(".verdict .note").Should(ContainSubstring("You may not read ManifestWorks"))
	p.all(".matrix tbody th a", labelOf).Should(ConsistOf(HaveSuffix("0 of 3 clusters healthy")))
	p.click(cell("team/checkout", "eu-west-0000"))
	p.text("aside code").Should(Equal("kubectl nave explain checkout -n team --cluster=eu-west-0000"))
	p.look("tenant")
}

func TestAssumedHealthAndADrainedCluster(t *testing.T) {
	const why = "it has reported no status"
	fleet := dashboard.Generate(2, 5)
	fleet.Placements = []view.Placement{*fleet.Placement(works.OwnerNamed("", "cert-manager"))}
	fleet.Placements[0].Assumed = why
	fleet.Clusters[1].State = view.Drained
	delivery := &fleet.Placements[0].Deliveries[0]
	delivery.Reason, delivery.Message = view.ReasonAssumed, why
	p := browse(t, dashboard.Serve(t, fleet).URL)

	p.text("h1").Should(Equal("Every placement is healthy, 1 by assumption"))
	p.click(cell("cert-manager", delivery.Cluster))
	p.all("aside h3", textOf).Should(ContainElement("Assumed to be healthy"))
	p.text(".finding").Should(And(ContainSubstring("Deployment cert-manager/web"), ContainSubstring("Assumed: "+why)))
	p.click(cell("", fleet.Clusters[1].Name))
	p.text("aside header").Should(ContainSubstring("Drained"))
}

// The API server would refuse most of these names, but the page does not count on it.
func TestEveryFieldIsText(t *testing.T) {
	long := hostile + strings.Repeat("w", 300)
	fleet := dashboard.Generate(2, 1)
	fleet.Stale = long
	fleet.Clusters[0] = view.Cluster{
		Name: long, State: view.Cordoned, Message: long, Version: long, Taints: []string{long}, Labels: map[string]string{"__proto__": long},
	}
	fleet.Clusters[1].Name = "constructor"
	row := &fleet.Placements[0]
	row.Name, row.Message, row.Revision, row.Warnings, row.Confirmation = long, long, long, []string{long}, &v1alpha1.Confirmation{Token: long}
	row.Stages[0].Name, row.Stages[0].State = long, v1alpha1.StageAwaitingApproval
	row.Deliveries[0].Cluster, row.Deliveries[0].State, row.Deliveries[0].Message = long, view.Degraded, long
	row.Deliveries[1].Cluster = "constructor"
	p := browse(t, dashboard.Serve(t, fleet).URL)
	for i, selector := range []string{".matrix tbody th a", ".matrix thead th a", ".matrix tbody td a"} {
		p.click(selector)
		p.text("aside header small").Should(Equal([]string{"ClusterPlacement", "Cluster", "Placement on a cluster"}[i]))
		p.text("aside h2").Should(HavePrefix(spelt))
		p.text("aside [aria-busy=false] .lead").Should(ContainSubstring(spelt))
		p.all("img", "e.getAttribute('src')").Should(ConsistOf("icon.svg"))
		p.look(fmt.Sprint("hostile-", i))
	}
}

// BenchmarkPage times the page's script and layout for 50 placements on 2,000 clusters.
func BenchmarkPage(b *testing.B) {
	p := browse(b, dashboard.Serve(b, dashboard.Generate(2000, 50)).URL)
	drawn := evaluate[bool](p, `new Promise((done) => {
		const check = () => document.querySelector(".matrix") ? setTimeout(done, 0, true) : requestAnimationFrame(check);
		check();
	})`)
	b.Run("load", func(b *testing.B) {
		for b.Loop() {
			p.do(chromedp.Reload())
			p.Expect(drawn()).To(BeTrue())
		}
	})
	// A resize takes the path of a live update: it selects, sorts and compares everything.
	b.Run("redraw", func(b *testing.B) {
		p.Expect(drawn()).To(BeTrue())
		for b.Loop() {
			p.Expect(evaluate[int](p, `dispatchEvent(new Event("resize")), document.body.offsetHeight`)()).To(BeNumerically(">", 0))
		}
	})
}
