// Package throttle makes an agent back off when an API server is overloaded or unreachable.
//
// client-go delays only the request that was rejected, while the agent's other workers go on to the next
// object. A Gate delays them all.
package throttle

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"

	"github.com/nave-fleet/nave/internal/async"
)

const (
	// firstPause doubles with each refusal in a row, up to longestPause.
	firstPause   = 250 * time.Millisecond
	longestPause = 16 * time.Second
	// longestOutagePause takes the place of longestPause when the server does not answer.
	longestOutagePause = 4 * time.Second
	// longestRetryAfter caps a server's Retry-After.
	longestRetryAfter = 5 * time.Minute
	// reconnectSpread is the time over which members whose watches broke together come back.
	reconnectSpread = 5 * time.Second
)

// Gate is what one process has learned of one API server's state. It is safe for concurrent use.
type Gate struct {
	// Shared is for a member's connection to its hub. All members see the hub's faults at the same moment, so
	// their delays get more jitter, and they also back off after an outage.
	Shared bool

	mu     sync.Mutex
	pauses map[requestClass]*pause
	// reconnect is when watches may start again.
	reconnect time.Time
}

// A requestClass is the reads, or the writes, of one resource. A server also returns 429 for a single kind
// whose cache is not ready, which must not delay the others.
type requestClass struct {
	group, resource string
	write           bool
}

type pause struct {
	began, until time.Time
	step         time.Duration
	// outage is what writes fail with meanwhile. If it is nil they wait.
	outage error
}

// Config returns a copy of a connection whose requests pass through the gate.
func (g *Gate) Config(config *rest.Config) *rest.Config {
	config = rest.CopyConfig(config)
	config.Wrap(g.Wrap)
	return config
}

// Wrap returns a transport whose requests pass through the gate.
func (g *Gate) Wrap(next http.RoundTripper) http.RoundTripper { return transport{g, next} }

type transport struct {
	*Gate
	next http.RoundTripper
}

func (t transport) WrappedRoundTripper() http.RoundTripper { return t.next }

func (t transport) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx, class, query := request.Context(), classify(request), request.URL.Query()
	watch := query.Get("watch") == "true"
	if err := t.waitForPause(ctx, class, watch); err != nil {
		if request.Body != nil {
			_ = request.Body.Close()
		}
		return nil, err
	}
	sent := time.Now()
	response, err := t.next.RoundTrip(request)
	switch {
	case err != nil && (!t.Shared || ctx.Err() != nil):
	case err != nil && watch:
		t.delayReconnects()
	case err != nil && class.write:
		t.recordFailure(class, sent, 0, err)
	case err != nil:
	case t.isOverloaded(response.StatusCode):
		seconds, _ := strconv.ParseInt(response.Header.Get("Retry-After"), 10, 32)
		t.recordFailure(class, sent, min(time.Duration(seconds)*time.Second, longestRetryAfter), nil)
	default:
		t.recordSuccess(class, sent)
		if t.Shared && watch && response.StatusCode == http.StatusOK {
			seconds, _ := strconv.ParseInt(query.Get("timeoutSeconds"), 10, 32)
			response.Body = &watchBody{ReadCloser: response.Body, ended: func() {
				// A watch that reached its timeout needs no delay, since the client chose that timeout at random.
				if ctx.Err() == nil && (seconds == 0 || time.Since(sent) < time.Duration(seconds)*time.Second) {
					t.delayReconnects()
				}
			}}
		}
	}
	return response, err
}

// isOverloaded also counts what a hub's load balancer returns while it has no server.
func (g *Gate) isOverloaded(status int) bool {
	isGatewayError := status >= http.StatusBadGateway && status <= http.StatusGatewayTimeout
	return status == http.StatusTooManyRequests || g.Shared && isGatewayError
}

func classify(request *http.Request) requestClass {
	class, path := requestClass{write: request.Method != http.MethodGet}, strings.Split(request.URL.Path, "/")
	// A proxy's own path may come first.
	root := slices.IndexFunc(path, func(segment string) bool { return segment == "api" || segment == "apis" })
	if root < 0 {
		return class
	}
	if path = path[root:]; path[0] == "apis" && len(path) > 1 {
		class.group = path[1]
		path = path[1:]
	}
	if len(path) > 4 && path[2] == "namespaces" {
		path = path[2:]
	}
	if len(path) > 2 {
		class.resource = path[2]
	}
	return class
}

func (g *Gate) waitForPause(ctx context.Context, class requestClass, watch bool) error {
	for {
		var p pause
		g.mu.Lock()
		if current := g.pauses[class]; current != nil {
			p = *current
		}
		if watch && g.reconnect.After(p.until) {
			p.until = g.reconnect
		}
		g.mu.Unlock()
		left := time.Until(p.until)
		if left <= 0 {
			return nil
		}
		if p.outage != nil {
			// Waiting would tie up the workers that repair drift while the hub is away.
			return p.outage
		}
		if !async.Sleep(ctx, left) {
			return fmt.Errorf("waiting for the API server's back-off to end: %w", ctx.Err())
		}
	}
}

func (g *Gate) recordFailure(class requestClass, sent time.Time, retryAfter time.Duration, outage error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.pauses == nil {
		g.pauses = map[requestClass]*pause{}
	}
	p, now := g.pauses[class], time.Now()
	if p == nil {
		p = &pause{}
		g.pauses[class] = p
	}
	if sent.Before(p.until) && !now.Add(retryAfter).After(p.until) {
		// The request was sent before the pause began, so its failure does not lengthen the pause.
		return
	}
	ceiling, jitter := longestPause, 0.25
	p.outage = nil
	if outage != nil {
		ceiling = longestOutagePause
		p.outage = fmt.Errorf("not sent, since the last such request failed: %w", outage)
	}
	if g.Shared {
		jitter = 1
	}
	if !sent.Before(p.until) {
		p.step = min(max(2*p.step, firstPause), ceiling)
	}
	p.began = now
	p.until = now.Add(wait.Jitter(max(p.step, retryAfter), jitter))
}

func (g *Gate) recordSuccess(class requestClass, sent time.Time) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if p := g.pauses[class]; p != nil && sent.After(p.began) {
		delete(g.pauses, class)
	}
}

func (g *Gate) delayReconnects() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if now := time.Now(); g.reconnect.Before(now) {
		g.reconnect = now.Add(rand.N(reconnectSpread))
	}
}

// watchBody is the body of a watch. It calls ended if the stream ends without having been closed.
type watchBody struct {
	io.ReadCloser
	ended func()
	over  atomic.Bool
}

func (s *watchBody) Read(p []byte) (int, error) {
	n, err := s.ReadCloser.Read(p)
	if err != nil && !s.over.Swap(true) {
		s.ended()
	}
	return n, err
}

func (s *watchBody) Close() error {
	s.over.Store(true)
	return s.ReadCloser.Close()
}
