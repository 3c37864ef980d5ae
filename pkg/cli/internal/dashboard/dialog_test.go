//go:build browser

package dashboard_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/clitest"
	"github.com/nave-fleet/nave/pkg/cli/internal/dashboard"
	"github.com/nave-fleet/nave/pkg/cli/internal/order"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// tabTo presses Tab until the focus is on an element with a text.
func (p *tab) tabTo(text string) {
	p.EventuallyWithOffset(1, func() (string, error) {
		p.do(chromedp.KeyEvent(kb.Tab))
		return evaluate[string](p, "document.activeElement.textContent")()
	}).Should(Equal(text))
}

func TestAnOrderByKeyboardAmongTwoThousandClusters(t *testing.T) {
	simulation := dashboard.Serve(t, dashboard.Generate(2000, 50), dashboard.WithOrders)
	p := browse(t, simulation.URL)
	p.do(chromedp.EmulateViewport(1280, 800))
	p.text("#hub .mode").Should(Equal("Orders allowed"))
	p.tabTo("search is waiting")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.tabTo("Promote to prod")
	p.look("order-buttons")

	t.Log("Escape closes the dialog alone, and gives the focus back.")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.all("dialog :focus", "e.name").Should(ConsistOf("reason"))
	p.do(chromedp.KeyEvent("dropped"), chromedp.KeyEvent(kb.Escape))
	p.text("aside :focus").Should(Equal("Promote to prod"))
	p.Expect(simulation.Orders()).To(BeEmpty())

	p.do(chromedp.KeyEvent(kb.Enter))
	p.all("dialog :focus", "e.name").Should(ConsistOf("reason"))
	p.do(chromedp.KeyEvent("CHG/12"), chromedp.KeyEvent(kb.Enter))
	p.text("dialog [role=status]").Should(HavePrefix("Done"))
	p.text("dialog :focus").Should(Equal("Close"))
	p.Expect(simulation.Orders()).To(Equal([]order.Request{{Action: "promote", Stage: "prod", Revision: "9-k3f9x", Reason: "CHG/12"}}))
}

func TestAReadOnlyPageShowsTheCommands(t *testing.T) {
	p := browse(t, dashboard.Serve(t, dashboard.Generate(3, 6)).URL+"#placement=inventory")
	p.all("aside code", textOf).Should(ContainElements("kubectl nave pause inventory", "kubectl nave rollback inventory"))
	p.all("[data-order]", textOf).Should(BeEmpty())
	p.text("#hub .mode").Should(Equal("Read-only"))
}

func TestOrdersAndSilenceOnARealFleet(t *testing.T) {
	f, err := fleet.Start(t.Context(), fleet.Options{Bare: true, Members: []fleet.MemberOptions{{Name: "paris"}}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(f.Stop)
	hub := harness.New(t, harness.Fleet, "").On(f.Hub)
	const isHook = "annotations: {helm.sh/hook: 'pre-install,pre-upgrade,pre-rollback'}"
	release := func(number int) {
		placement := build.ClusterPlacement("shop", "clusters: {names: [paris]}", "rollout: {stages: [{name: prod, clusters: {names: [paris]}, approval: true}]}",
			build.Inline(build.ConfigMap("shop", fmt.Sprintf("v: '%d'", number)), build.Object("v1", "ServiceAccount", "migrate").Metadata(isHook)))
		hub.Apply(placement)
		hub.WaitPlacement(placement, harness.HaveRevision(number))
	}
	orders := func() []v1alpha1.PlacementOrder {
		var list v1alpha1.PlacementOrderList
		NewWithT(t).Expect(f.Hub.Client.List(t.Context(), &list)).To(Succeed())
		return list.Items
	}
	release(1)
	address, _ := start(t, f.Hub.Kubeconfig, "--allow-orders")
	p := browse(t, address+"#placement=shop")
	p.do(chromedp.EmulateViewport(1280, 800))
	promote := func(revision string) {
		p.all(".stages .order", "e.dataset.order").Should(ConsistOf(ContainSubstring(`"revision":"` + revision)))
		p.click(".stages .order")
		p.text("dialog td b").Should(HavePrefix(revision))
	}

	t.Log("An order is refused if the placement moves on while its dialog is open.")
	promote("1-")
	release(2)
	p.click("dialog .primary")
	p.text("dialog .result.bad").Should(HavePrefix("The placement has moved on: the page showed revision 1-"))
	p.look("order-refused")
	p.click("dialog [data-close]")
	p.Expect(orders()).To(BeEmpty())

	t.Log("A double click makes one order, and the answer stays.")
	promote("2-")
	p.fill("reason", "CHG-12")
	p.look("order-promote")
	p.Expect(evaluate[bool](p, `{ const button = document.querySelector("dialog .primary"); button.click(); button.click(); } true`)()).To(BeTrue())
	p.text("dialog .result.good").Should(ContainSubstring("(order shop-approve-"))
	p.Expect(orders()).To(ConsistOf(HaveField("Spec", And(HaveField("Reason", "CHG-12"), HaveField("By", Not(BeEmpty()))))))
	p.look("order-done")
	p.click("dialog [data-close]")
	p.text("aside header .badge").Should(Equal("Healthy"))

	t.Log("A rollback on a phone.")
	release(3)
	promote("3-")
	p.click("dialog .primary")
	p.text("dialog .result").Should(HavePrefix("Done"))
	p.click("dialog [data-close]")
	p.text(".stages").Should(ContainSubstring("Runs 3-"))
	p.do(chromedp.EmulateViewport(375, 700))
	p.scheme("dark")
	p.look("order-phone-panel")
	p.click("aside .order.rollback")
	p.all("dialog td", textOf).Should(HaveExactElements(HavePrefix("3-"), HavePrefix("2-")))
	p.look("order-phone")
	p.click("dialog .primary")
	p.text("dialog .result").Should(HavePrefix("Done"))
	p.text(".stages").Should(ContainSubstring("Runs 4-"))

	t.Log("The release has the orders, the member's hook, and the difference.")
	p.click("dialog [data-close]")
	p.click("aside .to-release")
	p.all(".records span", textOf).Should(ContainElements(HavePrefix("Rolled back by "), MatchRegexp("^Approved in stage prod by .+: CHG-12$")))
	p.text(".hooks li").Should(HavePrefix("ServiceAccount default/migrateSucceeded on 1 cluster at 4-"))
	p.click(".history .changes")
	p.text(".comparison pre").Should(ContainSubstring(`.data.v: "3" -> "2"`))
	p.look("release-real")

	t.Log("The page says when the hub, or only its watches, go silent, and recovers.")
	link := clitest.NewLink(t, f.Hub.Config)
	address, _ = startIn(clitest.Quick(t.Context()), t, link.Kubeconfig)
	p.do(chromedp.Navigate(address))
	for _, silence := range []func(){link.SilenceAll, link.SilenceWatches} {
		p.text(".connection").Should(Equal("Live"))
		silence()
		p.text("#banner").Should(And(MatchRegexp(outOfDate), ContainSubstring("The hub cannot be read.")))
		p.look("real-silent-hub")
		link.Restore()
	}
	p.text(".connection").Should(Equal("Live"))
}
