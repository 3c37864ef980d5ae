package checks

import (
	"strconv"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
)

// These keep the results of thousands of clusters small, whatever a service or a member answers.
const (
	maxValue   = 32
	maxSeries  = 200
	maxMessage = 300
)

// Outcome is how an attempt has ended.
type Outcome string

// The outcomes of an attempt.
const (
	// Success: every series was within the bounds, the webhook answered 200, or the Job or every test completed.
	Success Outcome = "Success"
	// Failure: a series was out of bounds, the webhook refused, or the Job or a test ran and failed.
	Failure Outcome = "Failure"
	// NoData: the result was empty or NaN, or the webhook answered 202. OnNoData says what it counts as.
	NoData Outcome = "NoData"
	// Unavailable: the question could not be asked, or got no usable answer. It counts as nothing.
	Unavailable Outcome = "Unavailable"
	// InProgress: the attempt has not ended. Only its Message is kept, which says what it waits for.
	InProgress Outcome = "InProgress"
)

// Attempt is what came of asking once. None of its texts has a credential or the body of a response.
type Attempt struct {
	Outcome Outcome
	// Value is that of the series that does worst, as Prometheus spells it, or a webhook's status code.
	Value string
	// Series has that series' labels, such as {pod="web-1"}, if it has any.
	Series string
	// Message says why there is no success. A query's value out of bounds needs none. Equal causes should give equal messages.
	Message string
}

// Results are a placement's. Their JSON is a stored format: add fields, and never change the meaning of one.
type Results map[Key]Result

// Result is how far a run has come.
type Result struct {
	// ID is the Request's.
	ID string `json:"id"`
	// State is Passed, Failed or TimedOut, and "" while the run is undecided.
	State v1alpha1.CheckState `json:"state,omitempty"`
	// Attempts counts those that have ended. Successes and Failures count the last ones in a row.
	Attempts  int32 `json:"n,omitempty"`
	Successes int32 `json:"ok,omitempty"`
	Failures  int32 `json:"bad,omitempty"`

	// At is when the last attempt ended, in milliseconds since 1970. Outcome, Value, Series and Message are that attempt's.
	At      int64   `json:"at,omitempty"`
	Outcome Outcome `json:"outcome,omitempty"`
	Value   string  `json:"value,omitempty"`
	Series  string  `json:"series,omitempty"`
	Message string  `json:"message,omitempty"`

	// Retry marks the last Retry order that came before the run was decided. One with a higher mark starts it afresh.
	Retry int64 `json:"retry,omitempty"`
	// IsRestored is set if the result was lost, and is known only from the placement's status. Message then says all that is known.
	IsRestored bool `json:"restored,omitempty"`
	// Queued is for how long the runner's own limits have kept an undecided run waiting, which is added to its timeout.
	// Like the time that counts toward that, it is not stored.
	Queued time.Duration `json:"-"`
}

// IsDecided reports whether the run needs no more attempts.
func (r Result) IsDecided() bool { return r.State != "" }

// HasFailed reports whether the run has failed or timed out.
func (r Result) HasFailed() bool {
	return r.State == v1alpha1.CheckFailed || r.State == v1alpha1.CheckTimedOut
}

// NextAttempt returns when an undecided run's next attempt is due, which is no earlier than now.
func (r Result) NextAttempt(request *Request, now time.Time) time.Time {
	if r.ID != request.ID || r.Attempts == 0 {
		return now
	}
	// The last attempt may be from a leader whose clock was ahead.
	wait := min(time.UnixMilli(r.At).Add(request.Interval).Sub(now), request.Interval)
	return now.Add(max(wait, 0))
}

// Fold returns a run's result after an attempt. last is the result before it, or zero. An attempt that
// counts as neither a success nor a failure leaves both rows as they are, so sparse traffic only takes longer.
func Fold(request *Request, last Result, attempt Attempt, now time.Time) Result {
	result := last
	if last.ID != request.ID {
		result = Result{ID: request.ID}
	}
	if result.IsDecided() {
		return result
	}
	result.Message = words.Clip(attempt.Message, maxMessage)
	if attempt.Outcome == InProgress {
		return result
	}
	result.Attempts++
	result.At = now.UnixMilli()
	result.Outcome = attempt.Outcome
	result.Value = shorten(attempt.Value)
	result.Series = ""

	switch request.countAs(attempt.Outcome) {
	case Success:
		result.Successes++
		result.Failures = 0
		if result.Successes >= request.Successes {
			result.State = v1alpha1.CheckPassed
		}
	case Failure:
		result.Series = words.Clip(attempt.Series, maxSeries)
		result.Failures++
		result.Successes = 0
		if result.Failures >= request.Failures {
			result.State = v1alpha1.CheckFailed
		}
	}
	return result
}

// shorten bounds a value. Prometheus spells even a very small or large number without an exponent.
func shorten(value string) string {
	if number, err := strconv.ParseFloat(value, 64); err == nil && len(value) > maxValue {
		return strconv.FormatFloat(number, 'g', -1, 64)
	}
	return words.Clip(value, maxValue)
}

// Counts reports whether an attempt with an outcome is a success or a failure.
func (s Settings) Counts(outcome Outcome) bool {
	counted := s.countAs(outcome)
	return counted == Success || counted == Failure
}

func (s Settings) countAs(outcome Outcome) Outcome {
	switch {
	case outcome == NoData && s.OnNoData == v1alpha1.NoDataPass:
		return Success
	case outcome == NoData && s.OnNoData == v1alpha1.NoDataFail:
		return Failure
	}
	return outcome
}
