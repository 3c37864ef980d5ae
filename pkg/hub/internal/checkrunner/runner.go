package checkrunner

import (
	"context"
	"maps"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Store keeps a placement's results. A SecretStore is one. Its calls never overlap.
type Store interface {
	Load(context.Context) (checks.Results, error)
	Save(context.Context, checks.Results) error
}

// Placement is what a Runner needs of one.
type Placement struct {
	Owner works.Owner
	Store Store
	// Wake is called when the Results have changed, which may be thousands of times a second.
	Wake func()
}

// Runner runs one placement's checks. It has no goroutine while there is nothing to do. Calls of its methods must not overlap.
type Runner struct {
	pool      *Pool
	placement Placement
	ctx       context.Context
	cancel    context.CancelFunc
	running   sync.WaitGroup
	saving    task
	pruning   task
	// isPruning is held from choosing what to keep on the members until the rest is gone.
	isPruning sync.RWMutex

	mu sync.Mutex
	// results are what the planner may see. verdicts are the decided ones that take their place once they are stored.
	results, verdicts checks.Results
	// stored is nil until it is loaded, which it never is for a placement without checks.
	stored checks.Results
	// failedSaves counts those in a row, and saveErr is from the last.
	failedSaves int
	saveErr     error
	// runs are requested and undecided. onMembers are those of members whose goroutine has yet to return.
	runs      map[checks.Key]*run
	onMembers sets.Set[*run]
	// kept is what the last Prune was given, and is nil unless that has succeeded.
	kept sets.Set[string]
}

// NewRunner returns a runner that has no requests.
func (p *Pool) NewRunner(placement Placement) *Runner {
	r := &Runner{pool: p, placement: placement, verdicts: checks.Results{}, onMembers: sets.New[*run]()}
	r.ctx, r.cancel = context.WithCancel(log.IntoContext(p.ctx, log.FromContext(p.ctx, "placement", placement.Owner.String())))
	r.saving = task{ctx: r.ctx, running: &r.running, do: r.save}
	r.pruning = task{ctx: r.ctx, running: &r.running, do: r.prune}
	return r
}

// Results returns a copy of the results as they are at a time. It fails while they cannot be read, or a verdict cannot be stored.
func (r *Runner) Results(ctx context.Context, now time.Time) (checks.Results, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stored == nil {
		// Nothing runs or is saved before this.
		loaded, err := r.placement.Store.Load(ctx)
		if err != nil {
			return nil, err
		}
		r.stored = checks.Results{}
		maps.Copy(r.stored, loaded)
		r.results = loaded
	}
	if r.failedSaves >= reportedSaveFailures && len(r.verdicts) > 0 {
		return nil, r.saveErr
	}
	results := maps.Clone(r.results)
	addQueued := func(key checks.Key, since time.Time) {
		result := results[key]
		result.Queued += max(now.Sub(since), 0)
		results[key] = result
	}
	for key, run := range r.runs {
		if !run.queuedAt.IsZero() {
			addQueued(key, run.queuedAt)
		}
	}
	for key, verdict := range r.verdicts {
		addQueued(key, time.UnixMilli(verdict.At))
	}
	return results, nil
}

// Set starts the runs that a plan requests, stops all others, and drops the results that it does not need.
// A plan with runs must have been made from Results.
func (r *Runner) Set(plan *checks.Plan) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.results = plan.Apply(r.results)
	// A verdict is void if its run has been replaced or has timed out meanwhile.
	maps.DeleteFunc(r.verdicts, func(key checks.Key, verdict checks.Result) bool {
		return r.results[key].ID != verdict.ID || r.results[key].IsDecided()
	})
	r.replaceRuns(plan.Requested())
	if plan == nil {
		return
	}
	if r.stored != nil && !maps.Equal(r.stored, r.resultsToStore()) {
		r.saving.request(unhurriedSave)
	}
	if r.pool.members != nil && r.needsPruning(r.runsToKeep()) {
		r.pruning.request(batchTime)
	}
}

func (r *Runner) replaceRuns(requests []*checks.Request) {
	// Runs that begin together are due at the same time, and so can share a call.
	now := time.Now()
	obsolete := r.runs
	r.runs = make(map[checks.Key]*run, len(requests))
	for _, request := range requests {
		result := r.results[request.Key]
		if _, hasVerdict := r.verdicts[request.Key]; hasVerdict || result.IsDecided() {
			continue
		}
		if last := obsolete[request.Key]; last != nil && last.canContinueAs(request) {
			last.request = request
			r.runs[request.Key] = last
			delete(obsolete, request.Key)
		} else {
			r.runs[request.Key] = r.startRun(request, result.NextAttempt(request, now))
		}
	}
	for _, run := range obsolete {
		run.cancel()
		r.leaveQueue(run, now)
	}
}

// Close returns once nothing more is asked or stored. What is under way on members stays, for the next runner to find.
func (r *Runner) Close() {
	r.mu.Lock()
	r.cancel()
	r.mu.Unlock()
	r.running.Wait()
}
