package shard

import (
	"errors"
	"net/http"
	"strings"
	"sync"
	"time"
)

// errFenced is returned for every write of a process whose lease has expired.
var errFenced = errors.New("this agent's lease has run out, so it writes nothing more")

// Fence stops a leader's writes for good once LeaseDuration has passed without a renewal.
// Leader election alone does not: a process that was frozen goes on for some seconds, and may
// even renew its lease, unaware that another shard has taken its placements meanwhile.
type Fence struct {
	mu      sync.Mutex
	renewed time.Time
}

// Election wraps the transport that leader election uses, and nothing else.
func (f *Fence) Election(next http.RoundTripper) http.RoundTripper {
	return fencedTransport{f, next, true}
}

// Writes wraps the transport of all other requests.
func (f *Fence) Writes(next http.RoundTripper) http.RoundTripper {
	return fencedTransport{f, next, false}
}

// canWrite reports whether writes are still allowed. If so, it records a renewal that began at the given
// time, if any.
func (f *Fence) canWrite(renewal time.Time) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.renewed.IsZero() && time.Since(f.renewed) > LeaseDuration {
		return false
	}
	if renewal.After(f.renewed) {
		f.renewed = renewal
	}
	return true
}

type fencedTransport struct {
	*Fence
	next     http.RoundTripper
	election bool
}

func (f fencedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Method == http.MethodGet {
		return f.next.RoundTrip(request)
	}
	began := time.Now()
	if !f.canWrite(time.Time{}) {
		if request.Body != nil {
			_ = request.Body.Close()
		}
		return nil, errFenced
	}
	response, err := f.next.RoundTrip(request)
	if f.election && err == nil && response.StatusCode < http.StatusMultipleChoices && strings.Contains(request.URL.Path, "/leases") {
		f.canWrite(began)
	}
	return response, err
}

func (f fencedTransport) WrappedRoundTripper() http.RoundTripper { return f.next }
