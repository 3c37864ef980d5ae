// Package probe makes one attempt of a check that calls an Integration, on the hub or on a member.
//
// What it returns may be shown to a tenant. Of an answer it passes on only the status code, and one series' labels and value.
package probe

import (
	"errors"
	"net/http"
	"time"

	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/internal/outbound"
)

// Outcome is how an attempt has ended. Its values are those of the hub's checks.Outcome.
type Outcome string

// The outcomes of an attempt.
const (
	// Success: every series was within the bounds, or the webhook answered 200.
	Success Outcome = "Success"
	// Failure: a series was out of bounds, or the webhook refused.
	Failure Outcome = "Failure"
	// NoData: the result was empty or had NaN, or the webhook answered 202.
	NoData Outcome = "NoData"
	// Unavailable: the question could not be asked, or got no usable answer. It counts as nothing.
	Unavailable Outcome = "Unavailable"
)

// Attempt is what came of asking once.
type Attempt struct {
	// Outcome is how it ended.
	Outcome Outcome `json:"outcome"`
	// Value is that of the series that does worst, or a webhook's status code.
	Value string `json:"value,omitempty"`
	// Series has that series' labels, such as {pod="web-1"}, if it has any.
	Series string `json:"series,omitempty"`
	// Message says why there is no success. A value out of bounds and an empty result have none.
	Message string `json:"message,omitempty"`
	// IsServiceFault is set if the Integration does not work, which Message then says. A query that is at fault leaves it unset.
	IsServiceFault bool `json:"serviceFault,omitempty"`
	// RetryAfter is the wait that the service has asked for, if any.
	RetryAfter time.Duration `json:"retryAfter,omitempty"`
}

// ServiceError returns the error for an integration.Reporter.
func (a Attempt) ServiceError() error {
	if !a.IsServiceFault {
		return nil
	}
	return errors.New(a.Message)
}

// ServiceFault returns the attempt for an error of the package integration.
func ServiceFault(err error) Attempt {
	return Attempt{Outcome: Unavailable, Message: err.Error(), IsServiceFault: true}
}

// unusableStatus returns the attempt for an answer that says nothing about the revision.
func unusableStatus(client *integration.Client, response *integration.Response) Attempt {
	attempt := ServiceFault(client.StatusError(response.Status))
	if response.Status == http.StatusTooManyRequests || response.Status == http.StatusServiceUnavailable {
		wait, _ := outbound.RetryAfter(response.Header, time.Now())
		attempt.RetryAfter = max(wait, 0)
	}
	return attempt
}
