package integration

import (
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/http"

	"github.com/nave-fleet/nave/internal/outbound"
)

// ErrTooLarge is in the error of a call whose answer is longer than MaxResponseBytes.
var ErrTooLarge error = refusedError(fmt.Sprintf("its answer is larger than %d MiB", MaxResponseBytes>>20))

// refusedError is a failure in this package's own words.
type refusedError string

func (e refusedError) Error() string { return string(e) }

// CallError says that a call got no answer, or one with a status that the caller cannot use.
type CallError struct {
	// Integration is the Integration's name.
	Integration string
	// Status is the answer's status code, or 0 if there was none.
	Status int
	// Cause says what happened.
	Cause string

	// kind is what errors.Is finds. The library's own error is not kept, since it has the URL.
	kind error
}

// Error implements error.
func (e *CallError) Error() string {
	return fmt.Sprintf("calling Integration %s: %s", e.Integration, e.Cause)
}

// Unwrap returns ErrTooLarge, a context's error, or nil.
func (e *CallError) Unwrap() error { return e.kind }

// StatusError returns the error for an answer whose status the caller cannot use.
func (c *Client) StatusError(status int) *CallError {
	failure := &CallError{Integration: c.name, Status: status, Cause: "it answered " + outbound.Status(status)}
	if status == http.StatusUnauthorized || status == http.StatusForbidden {
		failure.Cause += "; check its Secret"
	}
	return failure
}

func (c *Client) callError(err error) *CallError {
	failure := &CallError{Integration: c.name, Cause: describe(err)}
	for _, kind := range []error{ErrTooLarge, context.Canceled, context.DeadlineExceeded} {
		if errors.Is(err, kind) {
			failure.kind = kind
		}
	}
	return failure
}

func describe(err error) string {
	if refused, ok := errors.AsType[refusedError](err); ok {
		return string(refused)
	}
	if errors.Is(err, context.Canceled) {
		return "the call was cancelled"
	}
	// The library's message has the proxy's address, which is not for tenants, and would pass for the service's.
	if operation, ok := errors.AsType[*net.OpError](err); ok && operation.Op == "proxyconnect" {
		return "the proxy cannot be used: " + outbound.Cause(operation.Err)
	}
	// The library's message has the host, which may come from the Secret.
	if _, ok := errors.AsType[x509.HostnameError](err); ok {
		return "its certificate is for another host"
	}
	if outbound.IsPlainHTTP(err) {
		return "it speaks plain HTTP, which needs an http:// url and insecure: true"
	}
	return outbound.Cause(err)
}
