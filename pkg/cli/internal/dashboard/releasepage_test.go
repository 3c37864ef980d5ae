//go:build browser

package dashboard_test

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/dashboard"
	"github.com/nave-fleet/nave/pkg/cli/internal/order"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

const (
	topOf  = "String(Math.round(e.getBoundingClientRect().top))"
	leftOf = "String(Math.round(e.getBoundingClientRect().left))"
)

var allAlike = Satisfy(func(values []string) bool {
	return len(values) == 3 && values[0] == values[1] && values[1] == values[2]
})

func (p *tab) run(script string) {
	p.ExpectWithOffset(1, func() error { _, err := evaluate[bool](p, script+", true")(); return err }()).To(Succeed())
}

func TestAReleaseByKeyboardAmongTwoThousandClusters(t *testing.T) {
	simulation := dashboard.Serve(t, dashboard.GenerateRelease(2000, 6), dashboard.WithOrders)
	p := browse(t, simulation.URL+"#placement=checkout")
	p.do(chromedp.EmulateViewport(1280, 800))
	p.text("aside .to-release").ShouldNot(BeEmpty())
	p.run(`document.querySelector("aside").focus()`)
	p.tabTo("Watch the release")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.text(":focus").Should(Equal("checkout Stalled"))

	t.Log("The stages are side by side, and the check that failed is there after its rollback.")
	p.all(".stage", topOf).Should(allAlike)
	p.all(".stage:nth-child(2) .versions b", textOf).Should(Equal([]string{"web:1.1", "web:1.2"}))
	p.text(".stage:nth-child(2) .waits").Should(Equal("Waits for its checks: errors."))
	p.all(".check.bad :is(.subject, .reading b, .counts, .message, .query)", textOf).Should(Equal([]string{
		"On 8-q5m7t (web:1.3), which was rolled back", "0.034", "10 of 40 passed, 1 failed", "eu-west-0000: value 0.034 is above max 0.01",
		`error_ratio{app="checkout", cluster="eu-west-0000"}`,
	}))
	p.all(".check.bad .plot", labelOf).Should(ConsistOf(HavePrefix("11 samples against max 0.01, 2 out of bounds.")))
	p.text(".records span").Should(Equal("Approved in stage prod by ops@example.com: CHG-12"))
	p.all(".outcome p", textOf).Should(ContainElement("Succeeded on 400 clusters at 7-k3f9x (web:1.2)"))
	p.text(".sources").Should(And(ContainSubstring("4f9c2ab71d03"), ContainSubstring("Shorten the payment timeout")))
	p.look("dashboard")

	t.Log("The cluster of a failed check opens beside the release, and gives the focus back.")
	p.tabTo("eu-west-0000")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.text("aside h2").Should(Equal("checkout on eu-west-0000"))
	p.look("release-panel")
	p.do(chromedp.KeyEvent(kb.Escape))
	p.text(".check :focus").Should(Equal("eu-west-0000"))

	t.Log("A stage takes an order.")
	p.tabTo("Approve prod")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.all("dialog :focus", "e.name").Should(ConsistOf("reason"))
	p.do(chromedp.KeyEvent(kb.Enter))
	p.text("dialog :focus").Should(Equal("Close"))
	p.Expect(simulation.Orders()).To(Equal([]order.Request{{Action: "approve", Stage: "prod", Revision: "7-k3f9x"}}))
	p.do(chromedp.KeyEvent(kb.Escape))
	p.text("main :focus").Should(Equal("Approve prod"))

	t.Log("A difference is fetched when it is asked for, and is in the address.")
	p.Expect(simulation.Comparisons.Load()).To(BeZero())
	p.tabTo("Changes")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.text(":focus").Should(Equal("Difference"))
	p.text(".comparison pre").Should(And(ContainSubstring("from 8-q5m7t to 9-z2h4b"), ContainSubstring(".data.password: (secret value changed)")))
	p.look("release-difference")
	p.do(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Home), chromedp.KeyEvent(kb.ArrowDown))
	p.text(".comparison pre").Should(ContainSubstring("from stage/canary to 9-z2h4b"))
	p.do(chromedp.Reload())
	p.text(".comparison pre").Should(ContainSubstring("from stage/canary to 9-z2h4b"))
	p.run("history.back()")
	p.all(".comparison select", "e.value").Should(Equal([]string{"8-q5m7t", "9-z2h4b"}))
	p.text(".comparison pre").Should(ContainSubstring("from 8-q5m7t"))

	t.Log("An update keeps the focus, the scrolling and the difference.")
	const changes = `.history [aria-label="Changes from 7-k3f9x to 8-q5m7t"]`
	p.run("document.querySelector('" + changes + "').focus(), scrollTo(0, 300)")
	asked, next := simulation.Comparisons.Load(), dashboard.GenerateRelease(2000, 6)
	checkout := named(next, "checkout")
	status := checkout.Object.GetStatus()
	status.History = append([]v1alpha1.RevisionStatus{{Revision: "10-n7r3s", Time: status.History[0].Time}}, status.History...)
	checkout.Object.SetResourceVersion("2")
	simulation.Set(next)
	p.text(".history h3").Should(HavePrefix("10-n7r3s"))
	p.all("html", "document.activeElement.ariaLabel + ' at ' + scrollY").Should(ConsistOf("Changes from 7-k3f9x to 8-q5m7t at 300"))
	p.text(".comparison pre").Should(ContainSubstring("from 8-q5m7t"))
	p.Expect(simulation.Comparisons.Load()).To(Equal(asked))

	t.Log("On a phone the stages are stacked.")
	p.do(chromedp.EmulateViewport(375, 800))
	p.scheme("dark")
	p.all(".stage", leftOf).Should(allAlike)
	p.look("release-phone")
	p.click(".release nav a")
	p.all(cell("checkout", "")+":focus", textOf).Should(HaveLen(1))
}

func TestAReleaseWithOddValuesAndFailures(t *testing.T) {
	fleet := dashboard.GenerateRelease(60, 6)
	checkout := named(fleet, "checkout")
	check := func(low, high string, values ...string) v1alpha1.CheckStatus {
		return v1alpha1.CheckStatus{
			Name: strings.Join(values, " "), Type: v1alpha1.CheckPrometheus, State: v1alpha1.CheckRunning, Min: low, Max: high, Samples: dashboard.Samples(time.Now(), values...),
		}
	}
	checkout.Stages[0].Checks = []v1alpha1.CheckStatus{check("", "1"), check("1", "1", "1")}
	checkout.Stages[1].Checks = []v1alpha1.CheckStatus{check("0", "1", "0.5", "NaN", "0.7", "+Inf", "-Inf"), check("", "0", "NaN")}
	checkout.Stages[2].Checks = []v1alpha1.CheckStatus{check("0.99", "", "1.7e308", "-1.7e308"), check("", "0.01", "0.0100000001", "0.00123456789")}
	simulation := dashboard.Serve(t, fleet)
	p := browse(t, simulation.URL+"#release=checkout")
	p.do(chromedp.EmulateViewport(1280, 800))
	p.all(".plot", labelOf).Should(HaveExactElements(
		"No samples, against max 1",
		"1 sample against min 1, max 1, 0 out of bounds. Oldest first: 1",
		"5 samples against min 0, max 1, 2 out of bounds. Oldest first: 0.5, NaN (no data), 0.7, +Inf (out of bounds), -Inf (out of bounds)",
		HaveSuffix("0 out of bounds. Oldest first: NaN (no data)"),
		HaveSuffix("1.7e308, -1.7e308 (out of bounds)"),
		HaveSuffix("0.0100000001 (out of bounds), 0.001235")))
	p.all(".plot .trace", "String(e.children.length)").Should(Equal([]string{"0", "0", "2", "0", "1", "1"}), "no line leads to NaN")
	p.all(".sample", "String(e.y.baseVal.value > 0 && e.y.baseVal.value < e.ownerSVGElement.height.baseVal.value)").Should(And(HaveLen(11), HaveEach("true")))
	p.all(".release [data-order]", textOf).Should(BeEmpty())
	p.all(".release code", textOf).Should(ContainElements("kubectl nave pause checkout", "kubectl nave rollback checkout --stage early"))
	p.look("release-odd")

	t.Log("A missing right is said plainly.")
	p.open("release=checkout&from=1-b6n4c&to=stage/prod")
	p.text(".comparison .lead").Should(HavePrefix("You may not read this placement's revisions. secrets is forbidden"))
	p.click("[data-compare-again]")
	p.Eventually(simulation.Comparisons.Load).Should(BeEquivalentTo(2))

	t.Log("A failed hook and a source's failure are shown, and whatever they say is text.")
	long := hostile + strings.Repeat("w", 300)
	fleet = dashboard.GenerateRelease(60, 6)
	checkout = named(fleet, "checkout")
	checkout.Reason, checkout.Message = v1alpha1.ReasonFetchFailed, "source app: "+long
	checkout.Deliveries[0].State = view.Degraded
	checkout.Sources[0].Message = long
	checkout.Stages[0].Name = long
	checkout.Stages[0].Checks[0] = v1alpha1.CheckStatus{Name: long, Type: v1alpha1.CheckPrometheus, State: v1alpha1.CheckTimedOut, Query: long, Value: long, Message: long, Cluster: long}
	entry := &checkout.Object.GetStatus().History[0]
	entry.Version, entry.Message, entry.Cause, entry.Orders = long, long, long, []v1alpha1.OrderRecord{{Action: "constructor", By: long, Reason: long}}
	simulation.Set(fleet)
	p.open("release=checkout&to=7&from=" + strings.Repeat("<b>", 100))
	p.text(".comparison pre").Should(ContainSubstring("from <b><b>"))
	p.text(".sources .lead.bad").Should(HavePrefix("Fetch failed: " + spelt))
	p.text(".outcome.bad").Should(HavePrefix("Failed on 1 cluster"))
	p.all(".query, .said, .records q", textOf).Should(ContainElements(HavePrefix(spelt), HavePrefix(spelt), HavePrefix(spelt)))
	p.all("img", "e.getAttribute('src')").Should(ConsistOf("icon.svg"))
	p.look("release-hostile")
	p.do(chromedp.EmulateViewport(375, 800))
	p.look("release-hostile-phone")

	t.Log("A placement without stages is shown as one, and one that has gone as such.")
	p.open("release=inventory")
	p.all(".stage h2", textOf).Should(ConsistOf("All clusters"))
	simulation.Set(&view.Fleet{})
	p.text(".release .note").Should(HavePrefix("There is no such placement"))
}
