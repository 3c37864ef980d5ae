package target

import (
	"errors"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
	"github.com/nave-fleet/nave/pkg/work/internal/strategy"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// WaitError says what an object is waiting for, when a watch will report the change.
type WaitError string

func (e WaitError) Error() string { return string(e) }

// PolicyError is a write that a policy forbids. Only a change to an object or a set can end it.
type PolicyError struct{ Reason, Message string }

func (e PolicyError) Error() string { return e.Message }

// ImmutableError is an update that was refused although its manifest is valid.
type ImmutableError struct {
	Cause   error
	Message string
}

func (e ImmutableError) Error() string { return e.Message }
func (e ImmutableError) Unwrap() error { return e.Cause }

// Redact masks the object's secret values in a text.
func (o *Object) Redact(text string) string { return redact.Text(text, o.Source, o.Desired, o.Live) }

// Failure returns the outcome of failing for a reason, with the object's secret values masked.
func (o *Object) Failure(reason string, err error) object.Outcome {
	return object.Fail(reason, redact.Error(err, o.Source, o.Desired, o.Live))
}

// HandleError returns the outcome that an error calls for, and schedules the next try. Until then,
// passes with the same basis may reuse the outcome.
func (o *Object) HandleError(client *cluster.Client, basis string, err error) object.Outcome {
	var (
		wait      WaitError
		forbidden PolicyError
		immutable ImmutableError
	)
	result := retry.Result{Basis: basis, IsDenied: o.IsDenied}
	maxDelay := retry.MaxPermanentDelay
	switch {
	case errors.As(err, &wait):
		client.PollIfUncached()
		return object.Wait(err.Error())
	case errors.As(err, &forbidden):
		result.Outcome = o.Failure(forbidden.Reason, err)
		// A conflict depends on other sets, which the basis does not cover.
		if forbidden.Reason != v1alpha1.ReasonOwnershipConflict {
			o.Retry.ReuseUntilChanged(result)
		}
		return result.Outcome
	case errors.As(err, &immutable):
		result.Outcome = o.Failure(v1alpha1.ReasonImmutable, err)
	case errorclass.IsNotReady(err), errorclass.IsLostRace(err), o.Retry.ShouldRetry(err):
		result.Outcome = object.Wait(o.Redact(err.Error()))
		maxDelay = retry.MaxWaitingDelay
	case errors.Is(err, strategy.ErrIgnoreField):
		result.Outcome = o.Failure(v1alpha1.ReasonAppliedManifestSSAIgnoreFieldError, err)
	default:
		result.Outcome = o.Failure(v1alpha1.ReasonApplyFailed, err)
		if !errorclass.IsPermanent(err) {
			maxDelay = retry.MaxFailureDelay
		}
		if errorclass.IsUnserved(err) {
			client.Mapper.Invalidate()
		}
	}
	o.Retry.Last = result
	o.Retry.BackOff(maxDelay)
	return result.Outcome
}
