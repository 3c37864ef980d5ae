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
	"golang.org/x/sync/semaphore"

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
	// patientAttempts is how often the hub itself may fail at a rendering before the cluster's stage goes on without it.
	patientAttempts = 2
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

	// turn is held for each use of the Process, which can take long, and guards slowFailures.
	turn         *semaphore.Weighted
	makeTurn     sync.Once
	slowFailures map[string]*slowFailures

	mu           sync.Mutex
	results      map[string]*result
	environments map[string]*environment
	// latest is the state that was last given to Forget.
	latest *State
}

// Outcome is what came of a Request.
type Outcome struct {
	request *Request
	// version is nil if there is none, and the rest then says why.
	version   *Version
	objects   []*source.Object
	tests     []*source.Object
	generated json.RawMessage
	// builtOn are the generated values that it was rendered with.
	builtOn json.RawMessage

	// cause is nil if the member has to be asked, and could not be.
	cause     *works.Blocked
	mayRecede bool
	// isHubsFault is set for a failure that says nothing of the chart or the cluster.
	isHubsFault bool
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
	unstored := failed(o.request, v1alpha1.ReasonWriteFailed, err, true)
	unstored.isHubsFault = true
	return unstored
}

func (o Outcome) failureAfter(last *failure, now time.Time) failure {
	next := failure{Intent: o.request.intent, askedFor: o.request.askedFor, environment: o.request.environment, cause: o.cause}
	if last != nil {
		next.attempts = last.attempts + 1
	}
	if o.mayRecede {
		next.retryAt = now.Add(min(minRetryDelay<<min(next.attempts, 10), maxRetryDelay))
	}
	if o.isHubsFault && next.attempts < patientAttempts {
		next.cause = &works.Blocked{Reason: v1alpha1.ReasonRendering, Message: o.cause.Message}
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
	outcome, isFinal := r.renderAsBefore(ctx, state, *job)
	if !isFinal {
		outcome = r.renderWithAnswers(ctx, state, h, job)
	}
	outcome.builtOn = h.Generated
	return outcome
}

// renderAsBefore finds out whether a change of the cluster leaves a version as it is, if later versions have changed the
// generated values. Otherwise any new CRD would deliver a certificate that was renewed for a revision which is not approved.
func (r *Renderer) renderAsBefore(ctx context.Context, state *State, j job) (_ Outcome, isFinal bool) {
	earlier := j.request.refreshes
	if earlier == nil || earlier.Generated == nil {
		return Outcome{}, false
	}
	j.Generated = earlier.Generated
	rendered := r.render(ctx, state, &j)
	if rendered.err != nil {
		return j.fail(rendered.err), true
	}
	version := *earlier
	version.Environment = j.request.environment
	version.Tests = rendered.tests.digest
	return Outcome{request: j.request, version: &version, objects: rendered.objects, tests: rendered.tests.objects}, rendered.output == earlier.Output
}

func (r *Renderer) renderWithAnswers(ctx context.Context, state *State, h *history, j *job) Outcome {
	request := j.request
	canAsk := request.agent.Answers && r.Ask != nil
	// What the cluster has already matters to a first install, and if the hub has no generated values for it.
	lacksValues := h.withID(request.currentID) == nil && h.Generated == nil
	mayBeInstalled := (request.currentID == "" || lacksValues) && request.refreshes == nil
	mayExist := lacksValues && mayBeInstalled && canAsk
	rendered := r.render(ctx, state, j)
	for range maxRounds {
		isInstalledRelevant := rendered.Generated != nil || rendered.ReadsHistory || len(rendered.Lookups) > 0
		q := question.Question{
			Namespace: request.chart.Namespace, ReleaseName: request.chart.ReleaseName, Namespaces: rendered.Namespaces, Lookups: rendered.Lookups,
			WantsInstalled: mayBeInstalled && isInstalledRelevant && canAsk,
		}
		wantsExisting := mayExist && !j.isFromHelm && rendered.Generated != nil && len(rendered.objects) > 0
		if wantsExisting {
			askForExisting(&q, rendered.objects)
			mayExist = false
		}
		if outcome, isFinal := j.conclude(rendered, q, mayBeInstalled); isFinal {
			return outcome
		}
		if r.Ask != nil && !request.mayAsk {
			return Outcome{request: request}
		}
		answer, err := r.answer(ctx, state, request, q)
		if errors.Is(err, errNeverAnswered) {
			return failed(request, v1alpha1.ReasonRendering, err, false)
		} else if err != nil {
			return failed(request, v1alpha1.ReasonRenderFailed, fmt.Errorf("asking the member: %w", err), true)
		}
		j.isAssumed = r.Ask == nil
		mayBeInstalled = false
		if !j.takeAnswer(answer, wantsExisting) {
			continue
		}
		if len(rendered.Lookups) > 0 && rendered.Generated != nil {
			// What the chart looks up may be named after a generated value.
			j.Generated = rendered.Generated
		}
		rendered = r.render(ctx, state, j)
	}
	return failed(request, v1alpha1.ReasonRenderFailed, fmt.Errorf("its lookups lead to further ones more than %d times", maxRounds), false)
}

// takeAnswer reports whether the job has changed. If isOfExisting, the lookups were those of askForExisting.
func (j *job) takeAnswer(answer *question.Answer, isOfExisting bool) (hasChanged bool) {
	j.installedError = cmp.Or(j.installedError, answer.InstalledError)
	switch installed := answer.Installed; {
	case installed == nil:
	case j.request.currentID != "":
		j.Installed = installed.Manifest
		hasChanged = true
	case !installed.IsRetired:
		j.Number = max(installed.Number, 1) + 1
		j.Installed = installed.Manifest
		j.isFromHelm = true
		hasChanged = true
	}
	if !isOfExisting {
		j.Answers = append(slices.Clip(j.Answers), answer.Lookups...)
		return hasChanged || len(answer.Lookups) > 0
	}
	if j.isFromHelm {
		// A password may have been changed since Helm recorded it. Of two documents for one object, the later counts.
		secrets := slices.DeleteFunc(slices.Clone(answer.Lookups), func(a question.LookupAnswer) bool { return a.APIVersion != "v1" || a.Kind != "Secret" })
		if existing := manifestOf(secrets); existing != "" {
			j.Installed += "\n---\n" + existing
		}
		return true
	}
	if existing := manifestOf(answer.Lookups); existing != "" {
		j.Installed = existing
		return true
	}
	return hasChanged
}

// fail returns the outcome of a rendering that has failed.
func (j *job) fail(err error) Outcome {
	if j.isAssumed && len(j.Answers) > 0 {
		// The failure may only come of an assumed answer.
		return failed(j.request, v1alpha1.ReasonRendering, neverAnswered(j.Answers[0].Lookup), false)
	}
	_, isLasting := errors.AsType[*worker.Error](err)
	// A chart may fail for want of an object that someone has yet to create, or over one that is in its way.
	dependsOnMember := len(j.Answers) > 0 || j.Installed != ""
	outcome := failed(j.request, v1alpha1.ReasonRenderFailed, err, !isLasting || dependsOnMember)
	outcome.isHubsFault = !isLasting && !errors.Is(err, errNotTried)
	return outcome
}

// conclude returns the outcome of a rendering, unless the member is to be asked first.
func (j *job) conclude(rendered *result, q question.Question, mayBeInstalled bool) (_ Outcome, isFinal bool) {
	request := j.request
	unsupported := func(what string) (Outcome, bool) {
		return failed(request, v1alpha1.ReasonUnsupported, fmt.Errorf("it %s: run this release of Nave's agent there", what), false), true
	}
	switch {
	case rendered.err != nil:
		return j.fail(rendered.err), true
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
		Tests: rendered.tests.digest,
	}
	if earlier := request.refreshes; earlier != nil {
		version.ID = earlier.ID
		version.HiddenAPIs = slices.Compact(slices.Sorted(slices.Values(slices.Concat(earlier.HiddenAPIs, rendered.ownAPIs))))
	}
	return Outcome{request: request, version: version, objects: rendered.objects, tests: rendered.tests.objects, generated: rendered.Generated}, true
}

// answer asks the member or, in a forecast, assumes what it would say.
func (r *Renderer) answer(ctx context.Context, state *State, request *Request, q question.Question) (*question.Answer, error) {
	if r.Ask == nil {
		return assumeAnswer(state, request, q)
	}
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	answer, err := r.Ask(ctx, lookup.Target{Cluster: request.Cluster, Owner: request.owner, Executor: request.executor}, q)
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("it has not answered within %s", answerTimeout)
	}
	return answer, err
}

func describe(asked question.Lookup) string {
	if asked.Name == "" {
		return "every " + asked.Kind
	}
	return source.ID{Kind: asked.Kind, Namespace: asked.Namespace, Name: asked.Name}.String()
}
