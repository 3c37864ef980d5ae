package checkrunner

import (
	"context"
	"fmt"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/internal/probe"
	"github.com/nave-fleet/nave/pkg/hub/checks"
)

const latency = 50 * time.Millisecond

// The figures in docs/checks.md are from this test.
func TestRequestsAndWritesOfAThousandClusters(t *testing.T) {
	for name, tc := range map[string]struct {
		edit            func(*checks.Request)
		requests, saves int
		took            time.Duration
	}{
		"the same query": {sameQuery, 3, 1, 65 * time.Second},
		"a query each":   {func(*checks.Request) {}, 3000, 12, 85 * time.Second},
	} {
		simulate(t, after(latency, probe.Success), func(w *world) {
			p := w.newPlacement("shop")
			p.add(1000, tc.edit)
			took := p.finish()
			t.Logf("%s: %d requests and %d writes in %s", name, len(w.sent), p.store.saves, took)
			w.Expect(took).To(BeNumerically("<=", tc.took))
			w.Expect(w.sent).To(HaveLen(tc.requests))
			w.Expect(p.store.saves).To(BeNumerically("<=", tc.saves))
			w.Expect(w.mostUnderWay).To(BeNumerically("<=", maxPlacementCalls))
			for i, perSecond := 0, callsPerSecond+maxPlacementCalls; i+perSecond < len(w.sent); i++ {
				w.Expect(w.sent[i+perSecond].Sub(w.sent[i])).To(BeNumerically(">=", time.Second))
			}

			saves := p.store.saves
			p.requests = nil
			p.pass()
			w.wait(time.Hour)
			w.Expect(w.sent).To(HaveLen(tc.requests))
			w.Expect(p.store.saves).To(Equal(saves + 1))
			w.Expect(p.store.results).To(BeEmpty())
			w.Expect(w.pool.services["metrics"].turns).To(BeEmpty())
			w.Expect(w.pool.services["metrics"].lastCalls).To(BeEmpty())
		})
	}
}

func TestClustersThatBeginAtDifferentTimesComeToShareAQuery(t *testing.T) {
	simulate(t, after(latency, probe.Success), func(w *world) {
		p := w.newPlacement("shop")
		for range 100 {
			p.add(10, sameQuery)
			w.wait(300 * time.Millisecond)
		}
		p.finish()
		for i := range w.sent[1:] {
			w.Expect(w.sent[i+1].Sub(w.sent[i])).To(BeNumerically(">=", maxQuerySpacing))
		}
		w.Expect(len(w.sent)).To(BeNumerically("<=", 21))
	})
}

func TestASampleFromBeforeACheckBeganDoesNotCount(t *testing.T) {
	// The second check begins while the first one's call is under way, or just after it.
	for _, gap := range []time.Duration{latency / 2, 2 * latency} {
		var brokenAt time.Time
		answer := func(ctx context.Context, request *checks.Request) probe.Attempt {
			if time.Now().Before(brokenAt) {
				return after(latency, probe.Success)(ctx, request)
			}
			return probe.Attempt{Outcome: probe.Failure}
		}
		simulate(t, answer, func(w *world) {
			brokenAt = time.Now().Add(gap)
			early, late := w.newPlacement("early"), w.newPlacement("late")
			early.add(1, sameQuery, once)
			w.wait(gap)
			late.add(1, sameQuery, once)
			late.finish()
			w.Expect(early.first().Outcome).To(Equal(checks.Success))
			w.Expect(late.first().Outcome).To(Equal(checks.Failure))
		})
	}
}

func TestASharedCallOutlastsThePlacementThatSentIt(t *testing.T) {
	answer := func(ctx context.Context, request *checks.Request) probe.Attempt {
		if attempt := after(time.Second, probe.Success)(ctx, request); ctx.Err() == nil {
			return attempt
		}
		return probe.Attempt{Outcome: probe.Failure}
	}
	simulate(t, answer, func(w *world) {
		sender, other := w.newPlacement("sender"), w.newPlacement("other")
		sender.add(1, sameQuery, once)
		other.add(1, sameQuery, once)
		w.wait(latency)
		sender.runner.Close()
		other.finish()
		w.Expect(other.first().Outcome).To(Equal(checks.Success))
		w.Expect(w.sent).To(HaveLen(1))
	})
}

func TestPlacementsTakeTurns(t *testing.T) {
	simulate(t, after(latency, probe.Success), func(w *world) {
		w.newPlacement("large").add(1000)
		w.wait(time.Second)
		small := w.newPlacement("small")
		small.add(20, once)
		w.Expect(small.finish()).To(BeNumerically("<=", 2*time.Second))
	})
}

func TestCallsThatHangDelayNoOtherPlacementOrIntegration(t *testing.T) {
	answer := func(ctx context.Context, request *checks.Request) probe.Attempt {
		if request.Owner.Name == "quick" {
			return probe.Attempt{Outcome: probe.Success}
		}
		return after(time.Hour, probe.Unavailable)(ctx, request)
	}
	simulate(t, answer, func(w *world) {
		hang := func(from, to int) {
			for i := from; i < to; i++ {
				w.newPlacement(fmt.Sprint("hangs-", i)).add(10)
				w.wait(time.Second)
			}
		}
		hang(0, 10)
		w.Expect(w.underWay).To(Equal(busyCalls + 6))
		quick := w.newPlacement("quick")
		quick.add(5, once)
		w.Expect(quick.finish()).To(BeNumerically("<=", time.Second))

		hang(10, 150)
		w.Expect(w.underWay).To(Equal(maxCalls))
		quick.add(5, once, func(request *checks.Request) { request.Integration = "other" })
		w.Expect(quick.finish()).To(BeNumerically("<=", time.Second))
	})
}

func TestRetryAfterIsObeyedUpToALimit(t *testing.T) {
	answer := func(context.Context, *checks.Request) probe.Attempt {
		return probe.Attempt{Outcome: probe.Unavailable, RetryAfter: time.Hour}
	}
	simulate(t, answer, func(w *world) {
		w.newPlacement("shop").add(1)
		w.wait(maxRetryAfter + time.Second)
		w.Expect(w.sent).To(HaveLen(2))
		w.Expect(w.sent[1].Sub(w.sent[0])).To(Equal(maxRetryAfter))
	})
}

func TestOnlyARunThatIsGettingAnswersHasItsQueueingAddedToItsTimeout(t *testing.T) {
	const clusters, slow, watched = 10 * maxPlacementCalls, 10 * time.Second, 10 * time.Minute
	for _, outcome := range []probe.Outcome{probe.Success, probe.Unavailable} {
		simulate(t, after(slow, outcome), func(w *world) {
			p := w.newPlacement("shop")
			p.add(clusters, func(request *checks.Request) { request.Successes = 1000 })
			w.wait(watched)
			for _, result := range p.results() {
				if outcome == probe.Success {
					// All the time that is left is that of its own calls and intervals.
					w.Expect(watched - result.Queued).To(BeNumerically("<=", time.Duration(result.Attempts)*(slow+30*time.Second)+slow+time.Second))
					w.Expect(result.Queued).To(BeNumerically(">", watched/3))
				} else {
					w.Expect(result.Queued).To(BeNumerically("<", 10*slow))
				}
			}
		})
	}
}
