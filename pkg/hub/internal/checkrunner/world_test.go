package checkrunner

import (
	"context"
	"fmt"
	"maps"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/probe"
	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// world is a pool under a simulated clock, whose calls a test answers.
type world struct {
	*WithT
	t    *testing.T
	pool *Pool

	mu sync.Mutex
	// sent has the time of each call. underWay and mostUnderWay count those without an answer.
	sent                   []time.Time
	underWay, mostUnderWay int
}

type answerFunc func(context.Context, *checks.Request) probe.Attempt

func after(latency time.Duration, outcome probe.Outcome) answerFunc {
	return func(ctx context.Context, _ *checks.Request) probe.Attempt {
		async.Sleep(ctx, latency)
		return probe.Attempt{Outcome: outcome}
	}
}

// simulate also fails if a goroutine outlasts the runners.
func simulate(t *testing.T, answer answerFunc, test func(*world)) {
	synctest.Test(t, func(t *testing.T) {
		w := &world{WithT: NewWithT(t), t: t, pool: NewPool(nil, nil)}
		w.pool.send = func(ctx context.Context, request *checks.Request) reply {
			w.count(1)
			defer w.count(-1)
			return reply{attempt: answer(ctx, request)}
		}
		test(w)
	})
}

func (w *world) count(change int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if change > 0 {
		w.sent = append(w.sent, time.Now())
	}
	w.underWay += change
	w.mostUnderWay = max(w.mostUnderWay, w.underWay)
}

func (w *world) wait(length time.Duration) {
	async.Sleep(w.t.Context(), length)
	synctest.Wait()
}

type memoryStore struct {
	mu      sync.Mutex
	results checks.Results
	saves   int
	err     error
}

func (s *memoryStore) Load(context.Context) (checks.Results, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.results), nil
}

func (s *memoryStore) Save(_ context.Context, results checks.Results) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.saves++; s.err == nil {
		s.results = maps.Clone(results)
	}
	return s.err
}

func (s *memoryStore) fail(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.err = err
}

// placement stands in for the planner, which requests the same runs in each pass.
type placement struct {
	*world
	runner   *Runner
	owner    works.Owner
	store    *memoryStore
	requests []*checks.Request
}

func (w *world) newPlacement(name string) *placement {
	p := &placement{world: w, owner: works.OwnerNamed("", name), store: &memoryStore{}}
	p.restart()
	w.t.Cleanup(func() { p.runner.Close() })
	return p
}

func (p *placement) restart() {
	if p.runner != nil {
		p.runner.Close()
	}
	p.runner = p.pool.NewRunner(Placement{Owner: p.owner, Store: p.store, Wake: func() {}})
}

// add requests a query with the default settings on more clusters, and makes a pass. edits change each request.
func (p *placement) add(clusters int, edits ...func(*checks.Request)) {
	for range clusters {
		name := fmt.Sprint("c", len(p.requests))
		request := &checks.Request{
			Key: checks.Key{Cluster: name, Check: "errors"}, ID: p.owner.Name + name, Owner: p.owner, Type: v1alpha1.CheckPrometheus,
			Settings: checks.SettingsOf(&v1alpha1.Check{Prometheus: &v1alpha1.PrometheusCheck{}}), Integration: "metrics", Query: p.owner.Name + name,
		}
		for _, edit := range edits {
			edit(request)
		}
		p.requests = append(p.requests, request)
	}
	p.pass()
}

func sameQuery(request *checks.Request) { request.Query = "up" }

func once(request *checks.Request) {
	request.Successes = 1
	request.Failures = 1
}

func (p *placement) results() checks.Results {
	results, err := p.runner.Results(p.t.Context(), time.Now())
	p.Expect(err).NotTo(HaveOccurred())
	return results
}

func (p *placement) first() checks.Result { return p.results()[p.requests[0].Key] }

// pass returns how many runs are undecided. It asserts that every verdict which it sees is stored.
func (p *placement) pass() (undecided int) {
	results, plan := p.results(), &checks.Plan{Runs: checks.Results{}}
	stored, _ := p.store.Load(p.t.Context())
	for _, request := range p.requests {
		result := results[request.Key]
		if result.ID != request.ID {
			result = checks.Result{ID: request.ID}
		}
		if plan.Runs[request.Key] = result; !result.IsDecided() {
			plan.Requests = append(plan.Requests, request)
		} else if stored[request.Key] != result {
			p.t.Fatalf("the planner sees %+v, and the store has %+v", result, stored[request.Key])
		}
	}
	p.runner.Set(plan)
	return len(plan.Requests)
}

// finish makes a pass every second until all is decided, and returns how long that took.
func (p *placement) finish() time.Duration {
	began := time.Now()
	for p.pass() > 0 {
		p.Expect(time.Since(began)).To(BeNumerically("<", 30*time.Minute))
		p.wait(time.Second)
	}
	return time.Since(began)
}
