package fetch

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"
	"unicode"

	"oras.land/oras-go/v2/registry/remote/auth"
	"oras.land/oras-go/v2/registry/remote/errcode"

	"github.com/nave-fleet/nave/internal/outbound"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

const (
	maxMessage = 1000
	// defaultRetryAfter is for a 429 that names no time, and maxRetryAfter caps one that does.
	defaultRetryAfter = 30 * time.Second
	maxRetryAfter     = 15 * time.Minute
)

func failf(format string, args ...any) *worker.FetchError {
	return &worker.FetchError{Message: fmt.Sprintf(format, args...)}
}

func invalidf(format string, args ...any) *worker.FetchError {
	return &worker.FetchError{Message: fmt.Sprintf(format, args...), IsInvalid: true}
}

func missingf(format string, args ...any) *worker.FetchError {
	return &worker.FetchError{Message: fmt.Sprintf(format, args...), IsMissing: true}
}

// display returns a URL without the parts that can hold a credential or change with each request.
func display(address *url.URL) string {
	return (&url.URL{Scheme: address.Scheme, Host: address.Host, Path: address.Path, RawPath: address.RawPath}).String()
}

// statusError says what a server answered, in words that are not the server's.
func statusError(address *url.URL, code int) *worker.FetchError {
	failure := failf("%s answered %s", display(address), outbound.Status(code))
	if code == http.StatusUnauthorized || code == http.StatusForbidden {
		failure.Message += ": check secretRef"
	}
	return failure
}

func retryAfter(header http.Header) time.Duration {
	wait, hasAsked := outbound.RetryAfter(header, time.Now())
	if !hasAsked {
		wait = defaultRetryAfter
	}
	return min(max(wait, time.Second), maxRetryAfter)
}

// requestError describes a failure of a request. The libraries' own messages quote the server's answer, and
// have ports and times that would change a condition at each poll.
func requestError(address *url.URL, err error) error {
	if ours, ok := errors.AsType[*worker.FetchError](err); ok {
		return ours
	}
	if refused, ok := errors.AsType[*errcode.ErrorResponse](err); ok {
		return statusError(refused.URL, refused.StatusCode)
	}
	if errors.Is(err, auth.ErrBasicCredentialNotFound) {
		return statusError(address, http.StatusUnauthorized)
	}
	if sent, ok := errors.AsType[*url.Error](err); ok {
		if last, err := url.Parse(sent.URL); err == nil && last.Host != "" && last.Host != address.Host {
			address = last
		}
	}
	return fmt.Errorf("%s: %w", display(address), &causeError{err})
}

// causeError gives an error of the network a short message that stays the same.
type causeError struct{ err error }

func (e *causeError) Unwrap() error { return e.err }

func (e *causeError) Error() string { return outbound.Cause(e.err) }

var userInfo = regexp.MustCompile(`://[^/@\s]+@`)

// explain returns an error as it may be shown. A server can put what it was sent into a URL that it answers with.
func (s *session) explain(err error) *worker.FetchError {
	var failure worker.FetchError
	if ours, ok := errors.AsType[*worker.FetchError](err); ok {
		failure = *ours
	}
	message := userInfo.ReplaceAllString(err.Error(), "://")
	for _, secret := range s.secrets() {
		message = strings.ReplaceAll(message, secret, "***")
	}
	message = strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, message)
	if runes := []rune(message); len(runes) > maxMessage {
		message = string(runes[:maxMessage]) + "…"
	}
	failure.Message = message
	return &failure
}
