package charts

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/hub/lookup"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// Concurrency is how many requests of one placement may be under way, which are mostly waiting for members.
	Concurrency = 64
	// maxRounds bounds the questions for one rendering. Each is about lookups that the last one's answers have led to.
	maxRounds = 10
	// answerTimeout bounds the wait for one answer.
	answerTimeout = 30 * time.Second
	// A failure that may pass by itself is tried again after a delay that doubles between these.
	minRetryDelay = 2 * time.Second
	maxRetryDelay = 5 * time.Minute
)

// Process renders charts, one at a time. A worker.Process is one.
type Process interface {
	Render(context.Context, worker.RenderRequest) (*worker.Rendering, error)
}

// Ask has a member answer a question.
type Ask func(context.Context, lookup.Target, question.Question) (*question.Answer, error)

// Renderer carries out one placement's requests. It is safe for concurrent use. It remembers
// what it has rendered until it is dropped, so one should serve a burst of requests.
type Renderer struct {
	Process Process
	// Ask is nil for a forecast that must write nothing. The cluster's last answers are then assumed.
	Ask Ask
	// Kinds returns the hub's, for a cluster that does not publish its own.
	Kinds func() (*source.Kinds, error)

	// mu is held for each use of the Process.
	mu           sync.Mutex
	results      map[string]*result
	environments map[string]*environment
	slowFailures map[string]*slowFailures
}

// Outcome is what came of a Request.
type Outcome struct {
	request *Request
	// version is nil if there is none, and the rest then says why.
	version   *Version
	objects   []*source.Object
	generated json.RawMessage

	// cause is nil if the member has to be asked, and could not be.
	cause     *works.Blocked
	mayRecede bool
}

// Release returns the one that it is about.
func (o Outcome) Release() Release { return o.request.Release }

// HasVersion reports whether it changes what a Store keeps.
func (o Outcome) HasVersion() bool { return o.version != nil }

// Unstored returns the outcome that stands for this one if it cannot be stored.
func (o Outcome) Unstored(err error) Outcome {
	if o.version == nil {
		return o
	}
	return failed(o.request, v1alpha1.ReasonWriteFailed, err, true)
}

func (o Outcome) failureAfter(last *failure, now time.Time) failure {
	next := failure{Intent: o.request.intent, environment: o.request.environment, cause: o.cause}
	if last != nil {
		next.attempts = last.attempts + 1
	}
	if o.mayRecede {
		next.retryAt = now.Add(min(minRetryDelay<<min(next.attempts, 10), maxRetryDelay))
	}
	return next
}

func failed(request *Request, reason string, err error, mayRecede bool) Outcome {
	message := fmt.Sprintf("chart %s %s: %v", request.chart.Name, request.chart.Version, err)
	return Outcome{request: request, cause: &works.Blocked{Reason: reason, Message: message}, mayRecede: mayRecede}
}

// Render returns the state after some requests, which has a version or a failure for each.
func (r *Renderer) Render(ctx context.Context, state *State, requests []*Request) *State {
	outcomes := make([]Outcome, len(requests))
	var group errgroup.Group
	group.SetLimit(Concurrency)
	for i, request := range requests {
		group.Go(func() error {
			outcomes[i] = r.RenderOne(ctx, state, request)
			return nil
		})
	}
	_ = group.Wait() // A failure is an outcome.
	return state.With(outcomes, nil, time.Now())
}

// RenderOne renders a chart, and asks the member what that needs to know, until it has all that it needs.
func (r *Renderer) RenderOne(ctx context.Context, state *State, request *Request) Outcome {
	h := state.historyOf(request.Release)
	job, err := r.newJob(request, h)
	if err != nil {
		return failed(request, v1alpha1.ReasonRenderFailed, err, false)
	}
	// A release that Helm has installed matters to a first install, and if the cluster's generated values are lost.
	isLost := h.withID(request.currentID) == nil && h.Generated == nil
	mayBeInstalled := (request.currentID == "" || isLost) && request.refreshes == nil
	for range maxRounds {
		rendered := r.render(ctx, state, job)
		isInstalledRelevant := rendered.Generated != nil || rendered.ReadsHistory || len(rendered.Lookups) > 0
		q := question.Question{
			Namespace: request.chart.Namespace, ReleaseName: request.chart.ReleaseName, Namespaces: rendered.Namespaces, Lookups: rendered.Lookups,
			WantsInstalled: mayBeInstalled && isInstalledRelevant && request.agent.Answers && r.Ask != nil,
		}
		if outcome, isFinal := job.conclude(rendered, q, mayBeInstalled); isFinal {
			return outcome
		}
		if r.Ask != nil && !request.mayAsk {
			return Outcome{request: request}
		}
		answer, err := r.answer(ctx, request, h, q)
		if errors.Is(err, errNeverAnswered) {
			return failed(request, v1alpha1.ReasonRendering, err, false)
		} else if err != nil {
			return failed(request, v1alpha1.ReasonRenderFailed, fmt.Errorf("asking the member: %w", err), true)
		}
		job.takeAnswer(answer)
		if len(rendered.Lookups) > 0 && rendered.Generated != nil {
			// What the chart looks up may be named after a generated value.
			job.Generated = rendered.Generated
		}
		job.isAssumed = r.Ask == nil
		mayBeInstalled = false
	}
	return failed(request, v1alpha1.ReasonRenderFailed, fmt.Errorf("its lookups lead to further ones more than %d times", maxRounds), false)
}

func (j *job) takeAnswer(answer *question.Answer) {
	j.Answers = append(slices.Clip(j.Answers), answer.Lookups...)
	j.installedError = cmp.Or(j.installedError, answer.InstalledError)
	switch installed := answer.Installed; {
	case installed == nil:
	case j.request.currentID != "":
		j.Installed = installed.Manifest
	case !installed.IsRetired:
		j.Number = max(installed.Number, 1) + 1
		j.Installed = installed.Manifest
	}
}

// conclude returns the outcome of a rendering, unless the member is to be asked first.
func (j *job) conclude(rendered *result, q question.Question, mayBeInstalled bool) (_ Outcome, isFinal bool) {
	request := j.request
	unsupported := func(what string) (Outcome, bool) {
		return failed(request, v1alpha1.ReasonUnsupported, fmt.Errorf("it %s: run this release of Nave's agent there", what), false), true
	}
	switch _, isLasting := errors.AsType[*worker.Error](rendered.err); {
	case rendered.err != nil:
		// A chart may fail for want of an object that someone has yet to create.
		return failed(request, v1alpha1.ReasonRenderFailed, rendered.err, !isLasting || len(j.Answers) > 0), true
	case rendered.NeedsAPIVersions:
		return unsupported("reads the cluster's API versions, which its agent does not publish")
	case len(q.Lookups) > 0 && !request.agent.Answers:
		return unsupported("looks up " + describe(q.Lookups[0]) + ", which the cluster's agent cannot answer")
	case mayBeInstalled && rendered.Generated != nil && request.agent.Nave && !request.agent.Answers:
		return unsupported("generates values, and the cluster's agent cannot say whether Helm has installed it with others")
	case len(q.Lookups) > 0 || q.WantsInstalled:
		return Outcome{}, false
	case j.installedError != "":
		const message = "it renders differently if Helm has installed it, and the member cannot tell: %s"
		return failed(request, v1alpha1.ReasonRenderFailed, fmt.Errorf(message, j.installedError), true), true
	}
	version := &Version{
		ID: strings.ToLower(rand.Text()[:8]), Intent: request.intent, Number: j.Number, Environment: request.environment, Answers: j.Answers,
		HiddenAPIs: rendered.ownAPIs, Output: rendered.output, Shared: rendered.shared, ReadsHistory: rendered.ReadsHistory, isAssumed: j.isAssumed,
	}
	if earlier := request.refreshes; earlier != nil {
		version.ID = earlier.ID
		version.HiddenAPIs = slices.Compact(slices.Sorted(slices.Values(slices.Concat(earlier.HiddenAPIs, rendered.ownAPIs))))
	}
	return Outcome{request: request, version: version, objects: rendered.objects, generated: rendered.Generated}, true
}

var errNeverAnswered = errors.New("only the member can answer")

// answer asks the member or, in a forecast, repeats what it has answered before.
func (r *Renderer) answer(ctx context.Context, request *Request, h *history, q question.Question) (*question.Answer, error) {
	if r.Ask != nil {
		ctx, cancel := context.WithTimeout(ctx, answerTimeout)
		defer cancel()
		answer, err := r.Ask(ctx, lookup.Target{Cluster: request.Cluster, Owner: request.owner, Executor: request.executor}, q)
		if errors.Is(err, context.DeadlineExceeded) {
			err = fmt.Errorf("it has not answered within %s", answerTimeout)
		}
		return answer, err
	}
	var earlier []question.LookupAnswer
	for _, version := range slices.Backward(h.Versions) {
		earlier = append(earlier, version.Answers...)
	}
	answer := &question.Answer{}
	for _, asked := range q.Lookups {
		i := slices.IndexFunc(earlier, func(a question.LookupAnswer) bool { return a.Lookup == asked })
		if i < 0 {
			return nil, fmt.Errorf("it looks up %s, which %w", describe(asked), errNeverAnswered)
		}
		answer.Lookups = append(answer.Lookups, earlier[i])
	}
	return answer, nil
}

func describe(asked question.Lookup) string {
	if asked.Name == "" {
		return "every " + asked.Kind
	}
	return source.ID{Kind: asked.Kind, Namespace: asked.Namespace, Name: asked.Name}.String()
}
