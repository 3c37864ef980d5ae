package charts

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/internal/capabilities"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// A chart that takes slowFailure to fail, maxSlowFailures times in a row, is taken to fail on its other clusters too for slowFailurePause.
// Otherwise one that loops would cost its whole limit on each of a thousand.
const (
	slowFailure      = time.Second
	maxSlowFailures  = 2
	slowFailurePause = time.Minute
)

var errNotTried = errors.New("it is not tried here yet, since on other clusters")

// job is a Request as the worker takes it, with the member's answers so far.
type job struct {
	worker.RenderRequest
	request     *Request
	environment *environment
	// hiddenAPIs are those left out of APIVersions.
	hiddenAPIs []string
	// installedError says why the member cannot tell whether Helm has installed the release.
	installedError string
	// isFromHelm is set if Installed is a release that Helm still has.
	isFromHelm bool
	isAssumed  bool
}

// environment is what a member's API server serves. It is empty if that is not known.
type environment struct {
	apiVersions []string
	kinds       map[schema.GroupKind]source.Kind
}

// result is a worker's rendering, with its documents read.
type result struct {
	worker.Rendering
	err     error
	objects []*source.Object
	output  string
	tests   testHooks
	// ownAPIs are those that the templates define, and the cluster lacked.
	ownAPIs []string
	// shared is the job's key, if any cluster may have the objects.
	shared string
}

type slowFailures struct {
	count int
	last  error
	at    time.Time
}

func (r *Renderer) newJob(request *Request, h *history) (*job, error) {
	chart := request.chart
	j := &job{request: request, RenderRequest: worker.RenderRequest{
		Archive: chart.Archive, Digest: chart.Digest, ReleaseName: chart.ReleaseName, Namespace: chart.Namespace,
		Number: request.intent.Next, KubeVersion: request.cluster.Version, Generated: h.Generated,
	}}
	for _, file := range request.values {
		values, err := file.expandedFor(request.cluster)
		if err != nil {
			return nil, err
		}
		j.Values = append(j.Values, values)
	}
	var err error
	if j.environment, err = r.environmentOf(request.agent.Kinds); err != nil {
		return nil, fmt.Errorf("reading the kinds that the cluster publishes: %w", err)
	}
	j.APIVersions = j.environment.apiVersions
	if earlier := request.refreshes; earlier != nil {
		j.Number = earlier.Number
		j.Answers = earlier.Answers
		j.hiddenAPIs = earlier.HiddenAPIs
		j.APIVersions = slices.DeleteFunc(slices.Clone(j.APIVersions), func(api string) bool { return slices.Contains(j.hiddenAPIs, api) })
	}
	return j, nil
}

func (r *Renderer) environmentOf(published string) (*environment, error) {
	if published == "" {
		return &environment{}, nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if known := r.environments[published]; known != nil {
		return known, nil
	}
	kinds, err := capabilities.Decode(published)
	if err != nil {
		return nil, err
	}
	found := &environment{apiVersions: capabilities.APIVersions(kinds), kinds: map[schema.GroupKind]source.Kind{}}
	for _, kind := range kinds {
		if kind.Resource != "" {
			found.kinds[kind.GroupKind()] = source.Kind{Resource: kind.Resource, Namespaced: kind.Namespaced}
		}
	}
	if len(r.environments) >= Concurrency || r.environments == nil {
		r.environments = map[string]*environment{}
	}
	r.environments[published] = found
	return found, nil
}

// key is equal for jobs that any cluster could have, and "" for one with something that is a cluster's own.
func (j *job) key() string {
	if j.Generated != nil || len(j.Answers) > 0 || j.Installed != "" {
		return ""
	}
	return digestOf(j.request.intent.Inputs, j.Number, j.request.environment, j.hiddenAPIs)
}

// render runs a job, unless one with the same key has been run or stored.
func (r *Renderer) render(ctx context.Context, state *State, j *job) *result {
	key := j.key()
	if stored := state.sharedResult(key); stored != nil {
		return stored
	}
	r.makeTurn.Do(func() { r.turn = semaphore.NewWeighted(1) })
	if err := r.turn.Acquire(ctx, 1); err != nil {
		return &result{err: err}
	}
	defer r.turn.Release(1)
	r.mu.Lock()
	known := cmp.Or(r.results[key], r.latest.sharedResult(key))
	r.mu.Unlock()
	if known != nil {
		return known
	}
	rendered := r.run(ctx, j)
	r.mu.Lock()
	defer r.mu.Unlock()
	_, isLasting := errors.AsType[*worker.Error](rendered.err)
	if key != "" && rendered.Generated == nil && (rendered.err == nil || isLasting) {
		if r.results == nil {
			r.results = map[string]*result{}
		}
		rendered.shared = key
		r.results[key] = rendered
	}
	return rendered
}

// sharedResult returns what has been rendered for a job's key, or nil.
func (s *State) sharedResult(key string) *result {
	if s == nil || s.shared[key] == nil {
		return nil
	}
	version := s.shared[key]
	return &result{
		Rendering: worker.Rendering{ReadsHistory: version.ReadsHistory},
		objects:   s.outputs[version.Output], output: version.Output, ownAPIs: version.HiddenAPIs, shared: key,
		tests: testHooks{objects: s.outputs[version.Tests], digest: version.Tests},
	}
}

// Forget frees the results that a state has, since it serves them from now on.
func (r *Renderer) Forget(state *State) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.latest = state
	maps.DeleteFunc(r.results, func(key string, _ *result) bool { return state.shared[key] != nil })
}

func (r *Renderer) run(ctx context.Context, j *job) *result {
	if r.slowFailures == nil {
		r.slowFailures = map[string]*slowFailures{}
	}
	slow := r.slowFailures[j.Digest]
	if slow != nil && slow.count >= maxSlowFailures && time.Since(slow.at) < slowFailurePause {
		return &result{err: fmt.Errorf("%w: %s", errNotTried, slow.last.Error())}
	}
	began := time.Now()
	rendering, err := r.Process.Render(ctx, j.RenderRequest)
	delete(r.slowFailures, j.Digest)
	if _, isLasting := errors.AsType[*worker.Error](err); isLasting && time.Since(began) >= slowFailure {
		r.slowFailures[j.Digest] = &slowFailures{count: 1, last: err, at: time.Now()}
		if slow != nil {
			r.slowFailures[j.Digest].count += slow.count
		}
	}
	if err != nil {
		return &result{err: err}
	}
	rendered := &result{Rendering: *rendering}
	rendered.Documents = nil
	rendered.Tests = nil
	if len(rendering.Lookups) > 0 || rendering.NeedsAPIVersions {
		return rendered
	}
	if len(rendering.Documents) == 0 {
		return &result{err: &worker.Error{Message: "it renders no objects, so the cluster keeps what it has: to take the chart off a cluster, use the source's clusters"}}
	}
	kinds := j.environment.kinds
	if kinds == nil {
		hub, err := r.Kinds()
		if err != nil {
			return &result{err: err}
		}
		kinds = hub.Preferred()
	}
	if rendered.objects, err = source.ReadRendered(j.request.chart, rendering.Documents, kinds); err != nil {
		return &result{err: &worker.Error{Message: err.Error()}}
	}
	rendered.output = digestOfOutput(rendered.objects)
	rendered.tests = readTestHooks(j.request.chart, rendering, kinds)
	rendered.ownAPIs = slices.DeleteFunc(source.DefinedAPIs(rendering.Documents), func(api string) bool { return slices.Contains(j.APIVersions, api) })
	return rendered
}
