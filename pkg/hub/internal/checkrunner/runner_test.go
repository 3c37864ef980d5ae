package checkrunner

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/probe"
	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func TestRunsThatAreNoLongerRequestedStopAtOnce(t *testing.T) {
	for _, plan := range []*checks.Plan{nil, {}} {
		simulate(t, after(time.Hour, probe.Failure), func(w *world) {
			p := w.newPlacement("shop")
			p.add(100, once)
			w.wait(time.Second)
			p.runner.Set(plan)
			w.wait(0)
			w.Expect(w.underWay).To(BeZero())
			// This returns only if the runner has no goroutine.
			p.runner.running.Wait()
			w.wait(time.Hour)
			w.Expect(w.sent).To(HaveLen(maxPlacementCalls))
			w.Expect(p.store.saves).To(BeZero())
		})
	}
}

func TestARestartKeepsVerdictsAndRepeatsTheRest(t *testing.T) {
	simulate(t, after(latency, probe.Success), func(w *world) {
		p := w.newPlacement("shop")
		p.add(1, once)
		p.add(1)
		w.wait(40 * time.Second)
		w.Expect(w.sent).To(HaveLen(1 + 2))
		p.restart()
		w.Expect(p.pass()).To(Equal(1))
		w.wait(10 * time.Second)
		w.Expect(p.store.saves).To(Equal(1))
		p.finish()
		w.Expect(w.sent).To(HaveLen(1 + 2 + 3))
	})
}

func TestAVerdictThatCannotBeStoredIsWithheld(t *testing.T) {
	simulate(t, after(latency, probe.Failure), func(w *world) {
		p, full := w.newPlacement("shop"), errors.New("full")
		p.store.fail(full)
		p.add(1, once)
		w.wait(latency + 2*batchTime)
		w.Expect(p.store.saves).To(Equal(1))
		w.Expect(p.pass()).To(Equal(1))
		w.wait(time.Minute)
		w.Expect(p.runner.Results(w.t.Context(), time.Now())).Error().To(MatchError(full))
		p.runner.Set(nil)
		w.Expect(p.store.saves).To(BeNumerically("<", 15))

		p.store.fail(nil)
		w.wait(time.Minute)
		w.Expect(p.pass()).To(BeZero())
		w.Expect(p.first().State).To(Equal(v1alpha1.CheckFailed))
		w.Expect(w.sent).To(HaveLen(1))
	})
}

func TestAVerdictCountsOnlyForItsOwnUndecidedRun(t *testing.T) {
	for _, planned := range []checks.Result{{ID: "next"}, {ID: "shopc0", State: v1alpha1.CheckTimedOut}} {
		simulate(t, after(latency, probe.Success), func(w *world) {
			p := w.newPlacement("shop")
			p.add(1, once)
			w.wait(latency + batchTime/2)
			p.runner.Set(&checks.Plan{Runs: checks.Results{p.requests[0].Key: planned}})
			w.wait(time.Minute)
			w.Expect(p.first()).To(Equal(planned))
			w.Expect(p.store.results[p.requests[0].Key].State).To(Equal(planned.State))
		})
	}
}

// members makes each attempt in a minute, and has what it has made until that is pruned.
type members struct {
	outcome probe.Outcome

	mu    sync.Mutex
	asked []string
	made  sets.Set[string]
}

func (m *members) Attempt(ctx context.Context, attempt MemberAttempt) probe.Attempt {
	m.mu.Lock()
	m.asked = append(m.asked, fmt.Sprint(attempt.ID, "/", attempt.Number))
	m.made.Insert(attempt.ID)
	m.mu.Unlock()
	attempt.Progress("the Job is running")
	async.Sleep(ctx, time.Minute)
	return probe.Attempt{Outcome: m.outcome}
}

func (m *members) Prune(_ context.Context, _ works.Owner, kept sets.Set[string]) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.made = m.made.Intersection(kept)
	return nil
}

func TestAMembersAttemptIsFoundAgainAndRemovedOnceUnneeded(t *testing.T) {
	for outcome, left := range map[probe.Outcome]int{probe.Success: 0, probe.Failure: 1} {
		simulate(t, nil, func(w *world) {
			m := &members{outcome: outcome, made: sets.New("from an earlier leader")}
			w.pool.members = m
			p := w.newPlacement("shop")
			p.add(1, func(request *checks.Request) {
				request.Type = v1alpha1.CheckJob
				request.OnMember = true
				request.Integration = ""
				request.Successes = 2
			})
			w.wait(100 * time.Second)
			w.Expect(p.first().Message).To(Equal("the Job is running"))
			p.restart()
			p.results()
			p.runner.Set(nil)
			w.wait(time.Second)
			w.Expect(m.made.UnsortedList()).To(ConsistOf("shopc0"))

			p.finish()
			w.wait(time.Second)
			w.Expect(m.asked).To(Equal([]string{"shopc0/1", "shopc0/2", "shopc0/2"}))
			w.Expect(m.made).To(HaveLen(left))
			p.requests = nil
			p.pass()
			w.wait(time.Second)
			w.Expect(m.made).To(BeEmpty())
		})
	}
}

func TestTenChecksOnFiveThousandClustersFitOneSecret(t *testing.T) {
	g, results := NewWithT(t), checks.Results{}
	for i := range 50000 {
		sum := sha256.Sum256(fmt.Append(nil, i))
		results[checks.Key{Cluster: fmt.Sprint("store-europe-", i/10), Check: fmt.Sprint("check-", i%10)}] = checks.Result{
			ID: fmt.Sprintf("%x", sum[:8]), State: v1alpha1.CheckPassed, Attempts: 3, Successes: 3, At: 1e12 + int64(i)*20, Outcome: checks.Success,
			Value: fmt.Sprintf("0.%x", sum[8:16]),
		}
	}
	data, err := encodeToFit(results)
	g.Expect(err).NotTo(HaveOccurred())
	decoded, err := decode(data)
	g.Expect(err).NotTo(HaveOccurred())
	for key, result := range results {
		if decoded[key].ID != result.ID || decoded[key].State != result.State {
			t.Fatalf("%v is %+v, want %+v", key, decoded[key], result)
		}
	}
	g.Expect(decode(data[:len(data)-1])).Error().To(HaveOccurred())
}

func TestStoredResultsStillOpen(t *testing.T) {
	g := NewWithT(t)
	data, err := base64.StdEncoding.DecodeString(
		"H4sIAAAAAAACA0WNTQqDMBCF7/LWoUaLFOYAvcekziKQmjJOBBHv7riQvt33eD87kmjJcyeqVRfQjjyBELlPCFiMTRzfnItMbsygZ0BizwwBbKD+Ff8KqM0+9Xt3moqXVi7tcuJjuDZFs/gT2s9JxXQDjcdxAqHqn2GLAAAA")
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(decode(data)).To(Equal(checks.Results{{Cluster: "berlin", Check: "errors"}: {
		ID: "0a1b", State: v1alpha1.CheckFailed, Attempts: 3, Failures: 2, At: 1700000000000, Outcome: checks.Failure, Value: "0.2", Series: "up", Retry: 5,
	}}))
}
