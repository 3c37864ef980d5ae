//go:build browser

package dashboard_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/test/harness"
)

var screenshots = flag.String("screenshots", "", "a folder for pictures of the pages that the tests visit")

// tab is a page in a Chromium of its own. Any error in its console fails the test.
type tab struct {
	*WithT
	ctx context.Context
}

func browse(tb testing.TB, address string) *tab {
	tb.Helper()
	program, err := exec.LookPath("chromium")
	if err != nil {
		tb.Fatalf("%v; install Chromium, as by \"apt-get install chromium\"", err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.WSURLReadTimeout(2*time.Minute))
	ctx, cancel := context.WithTimeout(tb.Context(), 10*time.Minute)
	ctx, stop := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	var listening sync.WaitGroup
	tb.Cleanup(func() {
		closeTab()
		stop()
		cancel()
		listening.Wait()
	})
	messages := chromedp.Console(ctx)
	listening.Go(func() {
		for message, err := range messages {
			// The tests cut the connection on purpose.
			if err == nil && message.Source != "network" && (message.IsException() || message.Type == "error") {
				tb.Errorf("in the console: %v", message)
			}
		}
	})
	p := &tab{WithT: harness.New(tb, harness.OneAgent, "").WithT, ctx: ctx}
	p.do(chromedp.EmulateViewport(1440, 900), chromedp.Navigate(address))
	p.scheme("light")
	return p
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.ExpectWithOffset(1, chromedp.Do(p.ctx, steps...)).To(Succeed())
}

func evaluate[T any](p *tab, expression string) func() (T, error) {
	return func() (T, error) {
		return chromedp.Run(p.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	}
}

// all returns a JavaScript expression's value for each element e that matches.
func (p *tab) all(selector, expression string) AsyncAssertion {
	return p.EventuallyWithOffset(1, evaluate[[]string](p, fmt.Sprintf("[...document.querySelectorAll(%q)].map((e) => %s)", selector, expression)))
}

// text returns the text of the first element that matches.
func (p *tab) text(selector string) AsyncAssertion {
	return p.EventuallyWithOffset(1, evaluate[string](p, fmt.Sprintf("document.querySelector(%q)?.textContent ?? ''", selector)))
}

func (p *tab) click(selector string) { p.do(chromedp.Click(chromedp.CSS(selector))) }

// cell selects a cell of the matrix, or with no cluster a placement's heading.
func cell(placement, cluster string) string {
	return ".matrix [data-key=" + strconv.Quote(placement+" "+cluster) + "]"
}

func (p *tab) scheme(name string) {
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: name}},
	})
	p.Expect(err).NotTo(HaveOccurred())
}

// look checks that nothing overflows horizontally, and saves a screenshot with -screenshots.
func (p *tab) look(name string) {
	p.all("html, aside, dialog", "String(e.scrollWidth - e.clientWidth > 0)").Should(HaveEach("false"), name+" is too wide")
	if *screenshots != "" {
		p.do(chromedp.MouseEvent("mouseMoved", 0, 0))
		picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		p.Expect(err).NotTo(HaveOccurred())
		p.Expect(os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o644)).To(Succeed())
	}
}
