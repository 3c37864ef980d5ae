package checks

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

var (
	noon    = time.Date(2030, 1, 7, 12, 0, 0, 0, time.UTC)
	request = &Request{ID: "a", Settings: Settings{Interval: time.Minute, Successes: 2, Failures: 2}}
)

func TestFold(t *testing.T) {
	g := NewWithT(t)
	result := Fold(request, Result{ID: "earlier", Successes: 1}, Attempt{Outcome: InProgress, Message: "pulling"}, noon)
	g.Expect(result).To(Equal(Result{ID: "a", Message: "pulling"}))
	g.Expect(result.NextAttempt(request, noon)).To(Equal(noon))

	long := strings.Repeat("é", 5000)
	result = Fold(request, result, Attempt{Outcome: Failure, Value: "1" + strings.Repeat("0", 40), Series: long, Message: long}, noon)
	g.Expect(result.Value).To(Equal("1e+40"))
	g.Expect(len(result.Series + result.Message)).To(BeNumerically("<=", 500))
	g.Expect(result.NextAttempt(request, noon.Add(time.Second))).To(BeTemporally("==", noon.Add(time.Minute)))
	g.Expect(result.NextAttempt(request, noon.Add(-time.Hour))).To(BeTemporally("==", noon.Add(-59*time.Minute)), "under a clock that is behind")

	result = Fold(request, result, Attempt{Outcome: Failure}, noon)
	g.Expect(result.State).To(Equal(v1alpha1.CheckFailed))
	g.Expect(Fold(request, result, Attempt{Outcome: Success}, noon)).To(Equal(result))
}

func TestPlanKeepsWhatTheRunnerHasLearnedSince(t *testing.T) {
	g, key := NewWithT(t), Key{Cluster: "a", Check: "b"}
	running, passed, timedOut := Result{ID: "a", Attempts: 2}, Result{ID: "a", State: v1alpha1.CheckPassed}, Result{ID: "a", State: v1alpha1.CheckTimedOut}
	for _, tc := range []struct{ planned, stored, want Result }{
		{Result{ID: "a", Retry: 7}, running, Result{ID: "a", Attempts: 2, Retry: 7}},
		{Result{ID: "b"}, passed, Result{ID: "b"}},
		{timedOut, running, timedOut},
		{timedOut, passed, passed},
	} {
		plan := &Plan{Runs: Results{key: tc.planned}}
		g.Expect(plan.Apply(Results{key: tc.stored, {Cluster: "gone"}: passed})).To(Equal(Results{key: tc.want}))
	}
	g.Expect((*Plan)(nil).Apply(Results{key: running})).To(HaveLen(1))
}

func TestStoredResultsOpen(t *testing.T) {
	const stored = `{"eu-1/errors":{"id":"a","state":"Failed","n":3,"bad":2,"at":5,"outcome":"Failure","value":"0.2","retry":7}}`
	g, results := NewWithT(t), Results{}
	g.Expect(json.Unmarshal([]byte(stored), &results)).To(Succeed())
	g.Expect(results[Key{Cluster: "eu-1", Check: "errors"}].HasFailed()).To(BeTrue())
	g.Expect(json.Marshal(results)).To(MatchJSON(stored))
}
