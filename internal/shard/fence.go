package shard

import (
	"errors"
	"net/http"
	"strings"
	"sync"
	"time"
)

// errFenced is the answer to every write of a process whose lease has run out.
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
	return fenced{f, next, true}
}

// Writes wraps the transport of all other requests.
func (f *Fence) Writes(next http.RoundTripper) http.RoundTripper {
	return fenced{f, next, false}
}

// open reports whether writes may go on. If so, it notes a renewal that began at that time, if any.
func (f *Fence) open(renewal time.Time) bool {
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

type fenced struct {
	*Fence
	next     http.RoundTripper
	election bool
}

func (f fenced) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Method == http.MethodGet {
		return f.next.RoundTrip(request)
	}
	began := time.Now()
	if !f.open(time.Time{}) {
		if request.Body != nil {
			_ = request.Body.Close()
		}
		return nil, errFenced
	}
	response, err := f.next.RoundTrip(request)
	if f.election && err == nil && response.StatusCode < http.StatusMultipleChoices && strings.Contains(request.URL.Path, "/leases") {
		f.open(began)
	}
	return response, err
}

func (f fenced) WrappedRoundTripper() http.RoundTripper { return f.next }
