package notifier

import (
	"context"
	"math/rand/v2"
	"net/http"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/internal/outbound"
)

const (
	// The wait after a failure doubles from firstRetry. It is shorter for a service that is down, which may be back at any
	// moment, than for a refusal, which a person must fix.
	firstRetry     = time.Second
	maxRetry       = time.Minute
	maxRefusedWait = 5 * time.Minute
	maxRetryAfter  = time.Hour
	// recheckInterval is how soon a backlog that waits notices a new Secret. It costs no request.
	recheckInterval = time.Second
)

// sink is a type of service.
type sink interface {
	// pick returns the items of the next call, or none if they should wait. heads is not empty.
	pick(heads []*item, all backlog, now time.Time) []*item
	// send makes that call. dropped counts what was lost since the last one.
	send(ctx context.Context, client *integration.Client, items []*item, dropped int) result
}

func newSink(kind v1alpha1.IntegrationType) sink {
	switch kind {
	case v1alpha1.IntegrationSlack:
		return newSlack()
	case v1alpha1.IntegrationGitHub:
		return gitHub{}
	case v1alpha1.IntegrationGitLab:
		return gitLab{}
	default:
		return webhook{}
	}
}

// oneAtATime is part of a sink that has no call for several items.
type oneAtATime struct{}

func (oneAtATime) pick(heads []*item, _ backlog, _ time.Time) []*item { return heads[:1] }

// verdict is what a call says of its items.
type verdict int

const (
	delivered verdict = iota
	// unavailable: the service takes nothing now.
	unavailable
	// refused: it takes this only once a person has fixed a credential, an address or a right.
	refused
	// rejected: it will never take this.
	rejected
	// notApplicable: this is not for the service, and no call was made.
	notApplicable
)

// result is how a call ended.
type result struct {
	verdict verdict
	// err is fit to show.
	err error
	// pause is how long the service wants no call.
	pause time.Duration
}

// resultOf reads an answer as HTTP defines it. pace is the least time between two calls.
func resultOf(client *integration.Client, response *integration.Response, err error, pace time.Duration) result {
	if err != nil {
		return result{verdict: unavailable, err: err, pause: pace}
	}
	if response.IsSuccess() {
		return result{pause: pace}
	}
	asked, hasAsked := outbound.RetryAfter(response.Header, time.Now())
	failed := result{verdict: rejected, err: client.StatusError(response.Status), pause: max(pace, asked)}
	switch response.Status {
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound, http.StatusMethodNotAllowed, http.StatusProxyAuthRequired, http.StatusGone:
		failed.verdict = refused
	case http.StatusRequestTimeout, http.StatusTooEarly, http.StatusTooManyRequests:
		failed.verdict = unavailable
	}
	if hasAsked || response.Status < http.StatusBadRequest || response.Status >= http.StatusInternalServerError {
		failed.verdict = unavailable
	}
	return failed
}

// pacing says when the next call may be made.
type pacing struct {
	// notBefore holds every item, and refusedNotBefore those that have been refused.
	notBefore, refusedNotBefore time.Time
	// failures and refusals count the calls in a row that have ended so.
	failures, refusals int
}

func (p pacing) after(last result, now time.Time) pacing {
	p.notBefore = now.Add(min(last.pause, maxRetryAfter))
	switch last.verdict {
	case delivered:
		p.failures = 0
		p.refusals = 0
	case unavailable:
		p.notBefore = now.Add(max(min(last.pause, maxRetryAfter), backoff(p.failures, maxRetry)))
		p.failures++
	case refused:
		// First attempts go on during the wait. If each doubled it, a refusal of a moment would hold them for minutes.
		if !now.Before(p.refusedNotBefore) {
			p.refusedNotBefore = now.Add(backoff(p.refusals, maxRefusedWait))
			p.refusals++
		}
	default:
	}
	return p
}

// backoff is shortened at random by up to a fifth, so that Integrations which failed together do not retry together.
func backoff(failures int, ceiling time.Duration) time.Duration {
	wait := min(firstRetry<<min(failures, 20), ceiling)
	return wait - rand.N(wait/5) //nolint:gosec // It need not be unpredictable.
}

// sender sends one Integration's backlog, one call at a time.
type sender struct {
	*worker
	sink   sink
	pacing pacing
	// client is that of the last attempt, and failure how that ended.
	client  *integration.Client
	failure string
}

func (w *worker) send(ctx context.Context) {
	s := &sender{worker: w, sink: newSink(w.integration.Spec.Type)}
	for ctx.Err() == nil {
		if hasCalled, isEmpty := s.sendNext(ctx); isEmpty {
			w.mustSend.Wait(ctx, 0)
		} else if !hasCalled {
			wait := time.Until(s.pacing.notBefore)
			if wait <= 0 || wait > recheckInterval {
				wait = recheckInterval
			}
			w.mustSend.Wait(ctx, wait)
		}
	}
}

func (s *sender) sendNext(ctx context.Context) (hasCalled, isEmpty bool) {
	s.change(func(stored *state) bool {
		expired := stored.Backlog.expire(time.Now())
		s.reportDropped(ctx, dropExpired, expired)
		isEmpty = len(stored.Backlog) == 0
		return expired > 0
	})
	if isEmpty {
		return false, true
	}
	client, err := s.Integrations.Client(ctx, s.integration)
	if err != nil {
		s.logFailure(ctx, err)
		return false, false
	}
	items, dropped := s.pick(client, time.Now())
	if len(items) == 0 {
		return false, false
	}
	outcome := s.sink.send(ctx, client, items, dropped)
	if outcome.verdict != delivered && ctx.Err() != nil {
		return true, false
	}
	s.record(ctx, items, dropped, outcome)
	return true, false
}

func (s *sender) pick(client *integration.Client, now time.Time) (items []*item, dropped int) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if client != s.client {
		s.client = client
		s.pacing = pacing{}
		s.state.Backlog.forgetAttempts()
	}
	if now.Before(s.pacing.notBefore) {
		return nil, 0
	}
	heads := s.state.Backlog.heads(!now.Before(s.pacing.refusedNotBefore))
	if len(heads) == 0 {
		return nil, 0
	}
	return s.sink.pick(heads, s.state.Backlog, now), s.state.Dropped
}

func (s *sender) record(ctx context.Context, items []*item, dropped int, outcome result) {
	now := time.Now()
	s.pacing = s.pacing.after(outcome, now)
	if outcome.verdict != notApplicable {
		s.Integrations.Report(s.integration, outcome.err)
		s.logFailure(ctx, outcome.err)
	}
	if outcome.err != nil {
		failedTotal.WithLabelValues(s.integration.Name).Inc()
	}
	s.change(func(stored *state) bool {
		switch outcome.verdict {
		case unavailable, refused:
			for _, failed := range items {
				failed.noteFailure(outcome.verdict, now)
			}
			return false
		case delivered:
			sentTotal.WithLabelValues(s.integration.Name).Add(float64(len(items)))
			stored.Dropped -= dropped
			stored.Backlog.restoreOrder()
		case rejected:
			s.reportDropped(ctx, dropRejected, len(items))
		default:
		}
		stored.Backlog.remove(items)
		return true
	})
}

// logFailure logs a failure that differs from the last. err is nil after a success.
func (s *sender) logFailure(ctx context.Context, err error) {
	var failure string
	if err != nil {
		failure = err.Error()
	}
	if failure != "" && failure != s.failure && ctx.Err() == nil {
		log.FromContext(ctx).Info("A notification was not sent", "cause", failure)
	}
	s.failure = failure
}
