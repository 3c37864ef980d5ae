package fetcher

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

func TestASourceIsOverdueWithoutASuccessfulPollInItsInterval(t *testing.T) {
	run(t, func(w *world) {
		named := func(name string) func(*placement) { return func(p *placement) { p.Placement = name } }
		w.place("r", "shop", named("shop"))
		w.place("hanging", "shop", named("never"))
		freshness := func(name string) Freshness { return w.fetcher.Freshness(time.Now())[name] }
		pass(10 * time.Minute)
		w.Expect(freshness("never")).To(Equal(Freshness{Overdue: 1}))
		good := freshness("shop")
		w.Expect(good.Overdue).To(BeZero())
		w.Expect(time.Since(good.Confirmed)).To(BeNumerically("<=", 66*time.Second), "a poll that finds nothing new counts")

		w.locked(func() { w.locateErr = &worker.FetchError{Message: "down"} })
		pass(3 * time.Minute)
		w.Expect(freshness("shop")).To(Equal(Freshness{Confirmed: good.Confirmed, Overdue: 1}))

		w.locked(func() { w.locateErr = nil })
		pass(2 * time.Minute)
		w.Expect(freshness("shop").Overdue).To(BeZero())
	})
}
