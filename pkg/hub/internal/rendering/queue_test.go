package rendering

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/hub/charts"
	"github.com/nave-fleet/nave/pkg/hub/lookup"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// world has a pool on synctest's clock. A chart's digest is how long it takes to render.
type world struct {
	*WithT
	t    *testing.T
	pool *Pool

	renders, workers atomic.Int32
}

func run(t *testing.T, test func(*world)) {
	synctest.Test(t, func(t *testing.T) {
		w := &world{WithT: NewWithT(t), t: t}
		w.pool = newPool(func() renderWorker {
			w.workers.Add(1)
			return w
		})
		test(w)
	})
}

func (w *world) Close() { w.workers.Add(-1) }

// Render makes an object with a password, which it generates unless the request has one.
func (w *world) Render(ctx context.Context, request worker.RenderRequest) (*worker.Rendering, error) {
	w.renders.Add(1)
	duration, _ := time.ParseDuration(request.Digest)
	async.Sleep(ctx, duration)
	password := request.Generated
	if password == nil {
		password = fmt.Appendf(nil, "%q", rand.Text())
	}
	manifest := fmt.Appendf(nil, `{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"db"},"data":{"password":%s}}`, password)
	return &worker.Rendering{Generated: password, Documents: []worker.Document{{JSON: manifest}}}, ctx.Err()
}

func (w *world) wait(duration time.Duration) {
	async.Sleep(w.t.Context(), duration)
	synctest.Wait()
}

// store keeps a state in memory, and refuses a save by whoever has not seen the last.
type store struct {
	mu          sync.Mutex
	state, seen *charts.State
	saves       int
	// err fails each save, after it has taken effect if losesAnswers.
	err          error
	losesAnswers bool
	delay        time.Duration
}

func (s *store) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

func (s *store) count() (saves int) {
	s.locked(func() { saves = s.saves })
	return saves
}

func (s *store) Load(context.Context) (state *charts.State, _ error) {
	s.locked(func() {
		s.seen = s.state
		state = s.state
	})
	return state, nil
}

func (s *store) Save(ctx context.Context, state *charts.State) error {
	async.Sleep(ctx, s.delay)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.saves++
	if s.seen != s.state {
		return errors.New("conflict")
	}
	if s.err == nil || s.losesAnswers {
		s.state = state
		s.seen = state
	}
	return s.err
}

// placement stands in for the controller, and makes a pass whenever it is woken.
type placement struct {
	*world
	queue *Queue
	chart []*charts.Chart
	fleet []*schedule.Cluster
	// answerTimes says how long each member takes to answer.
	answerTimes map[string]time.Duration

	mu       sync.Mutex
	selected int
	// got holds each cluster's manifest, or the reason why it has none.
	got map[string]string
}

func (w *world) newPlacement(stored *store, renderTime string, clusters int) *placement {
	if stored.state == nil {
		stored.state = &charts.State{}
	}
	p := &placement{world: w, selected: clusters, answerTimes: map[string]time.Duration{}}
	for i := range clusters {
		p.fleet = append(p.fleet, &schedule.Cluster{Name: fmt.Sprint("c", i), Version: "v1.37.0"})
	}
	var err error
	p.chart, err = charts.Compile([]source.Chart{{Source: "app", Digest: renderTime, ReleaseName: "shop", Namespace: "shop"}})
	w.Expect(err).To(Succeed())
	p.queue = w.pool.NewQueue(Placement{Store: stored, Ask: p.ask, Kinds: func() (*source.Kinds, error) { return &source.Kinds{}, nil }, Wake: p.pass})
	w.t.Cleanup(p.queue.Close)
	return p
}

func (p *placement) ask(ctx context.Context, target lookup.Target, _ question.Question) (*question.Answer, error) {
	async.Sleep(ctx, p.answerTimes[target.Cluster])
	return &question.Answer{}, ctx.Err()
}

func (p *placement) pass() {
	p.mu.Lock()
	defer p.mu.Unlock()
	state, err := p.queue.State(p.t.Context())
	p.Expect(err).To(Succeed())
	resolver := charts.NewResolver(charts.Input{
		State: state, Agents: map[string]works.Agent{}, InUse: map[string]bool{"1-a": true}, Now: time.Now(),
		WhyNotAsk: func(string, revision.Revision) *works.Blocked { return nil },
	})
	p.got = map[string]string{}
	for _, cluster := range p.fleet[:p.selected] {
		resolver.Agents[cluster.Name] = works.Agent{Nave: true, Answers: true}
		if rendered, blocked := resolver.Resolve(revision.Revision{Name: "1-a"}, p.chart, cluster); blocked != nil {
			p.got[cluster.Name] = blocked.Reason
		} else {
			p.got[cluster.Name] = string(rendered.Objects[0].JSON)
		}
	}
	p.queue.Set(state, resolver.Requests(), resolver.Usage(p.fleet))
}

// after makes a pass, and returns what the clusters have got some time later.
func (p *placement) after(duration time.Duration) map[string]string {
	p.pass()
	p.wait(duration)
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.got
}

func (p *placement) selectFirst(clusters int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.selected = clusters
}

var haveObject = ContainSubstring("password")

func TestRestartRendersAndWritesNothing(t *testing.T) {
	run(t, func(w *world) {
		stored := &store{}
		first := w.newPlacement(stored, "0s", 3)
		got := first.after(time.Second)
		w.Expect(got).To(And(HaveLen(3), HaveEach(haveObject)))
		w.Expect(got["c0"]).NotTo(Equal(got["c1"]))
		w.Expect(w.workers.Load()).To(BeZero())
		first.queue.Close()

		w.Expect(w.newPlacement(stored, "0s", 3).after(time.Hour)).To(Equal(got))
		w.Expect(w.renders.Load()).To(BeEquivalentTo(3))
		w.Expect(stored.count()).To(Equal(1))
	})
}

func TestNothingIsDeliveredBeforeItIsStored(t *testing.T) {
	run(t, func(w *world) {
		stored := &store{err: errors.New("quota")}
		p := w.newPlacement(stored, "0s", 1)
		for _, reason := range []string{v1alpha1.ReasonRendering, v1alpha1.ReasonRendering, v1alpha1.ReasonWriteFailed} {
			w.Expect(p.after(time.Minute)).To(HaveEach(reason), "a stage waits for a cluster through a brief failure")
		}
		w.Expect(stored.count()).To(Equal(3))

		stored.locked(func() { stored.losesAnswers = true })
		got := p.after(time.Minute)
		w.Expect(got).To(HaveEach(haveObject))
		w.Expect(w.newPlacement(stored, "0s", 1).after(0)).To(Equal(got))
	})
}

func TestPasswordsThatAreRestoredMeanwhileAreKept(t *testing.T) {
	run(t, func(w *world) {
		backup := &store{}
		before := w.newPlacement(backup, "0s", 2).after(time.Second)

		stored := &store{}
		p := w.newPlacement(stored, "0s", 2)
		p.answerTimes["c0"] = time.Second
		p.answerTimes["c1"] = 10 * time.Second
		p.after(0)
		stored.locked(func() { stored.state = backup.state })
		w.Expect(p.after(time.Minute)).To(Equal(before))
	})
}

func TestSilentMemberHoldsUpNoOther(t *testing.T) {
	run(t, func(w *world) {
		p := w.newPlacement(&store{}, "0s", 2)
		p.answerTimes["c0"] = time.Hour
		w.Expect(p.after(2 * batchTime)).To(And(HaveKeyWithValue("c0", v1alpha1.ReasonRendering), HaveKeyWithValue("c1", haveObject)))
		w.Expect(p.after(time.Minute)).To(HaveKeyWithValue("c0", v1alpha1.ReasonRenderFailed))
	})
}

func TestSlowRenderingsAreStoredTogetherAndAsTheyCome(t *testing.T) {
	run(t, func(w *world) {
		stored := &store{delay: time.Second}
		p := w.newPlacement(stored, "300ms", 100)
		w.Expect(p.after(15 * time.Second)).To(And(ContainElement(haveObject), ContainElement(v1alpha1.ReasonRendering)))
		w.Expect(p.after(time.Minute)).To(HaveEach(haveObject))
		w.Expect(stored.count()).To(BeNumerically("<=", 5))
		w.Expect(w.renders.Load()).To(BeEquivalentTo(100))
	})
}

func TestOtherPlacementsKeepNoneWaiting(t *testing.T) {
	for name, renderTime := range map[string]string{"they hang": "1h", "they have many clusters": "100ms"} {
		t.Run(name, func(t *testing.T) {
			run(t, func(w *world) {
				for range maxProcesses {
					w.newPlacement(&store{}, renderTime, 200).after(0)
				}
				w.Expect(w.newPlacement(&store{}, "0s", 1).after(turnLength + time.Second)).To(HaveEach(haveObject))
				w.Expect(w.workers.Load()).To(BeNumerically("<=", maxProcesses))
			})
		})
	}
}

func TestClusterThatLeavesKeepsOnlyItsPassword(t *testing.T) {
	run(t, func(w *world) {
		stored := &store{}
		p := w.newPlacement(stored, "0s", 2)
		before := p.after(time.Second)

		stored.locked(func() { stored.err = errors.New("quota") })
		p.selectFirst(1)
		p.after(time.Hour)
		w.Expect(stored.count()).To(Equal(2), "a failure is not repeated at once")
		stored.locked(func() { stored.err = nil })
		p.after(time.Hour)
		p.after(time.Hour)
		w.Expect(stored.count()).To(Equal(3))

		p.selectFirst(2)
		w.Expect(p.after(time.Second)).To(Equal(before))
		w.Expect(w.renders.Load()).To(BeEquivalentTo(3))
	})
}

func TestNothingIsStoredAfterClose(t *testing.T) {
	run(t, func(w *world) {
		stored := &store{}
		p := w.newPlacement(stored, "1m", 2)
		p.after(time.Second)
		p.queue.Close()
		w.wait(time.Hour)
		w.Expect(stored.count()).To(BeZero())
		w.Expect(w.workers.Load()).To(BeZero())
	})
}
