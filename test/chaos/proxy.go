package main

import (
	"context"
	"encoding/json"
	"encoding/pem"
	"errors"
	"io"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// The faults of a proxy.
const (
	throttled   = "429"
	failed      = "500"
	lostReply   = "lost reply"
	slowRequest = "slow request"
	slowWatch   = "slow watch"
	expired     = "expired watch"
	cut         = "cut connection"
)

// injected is the message of every error that a proxy makes up.
const injected = "injected fault"

// A proxy stands on loopback between an agent and one API server. A fault is armed, and enters
// the history only when it takes effect.
type proxy struct {
	name    string
	server  *httptest.Server
	forward *httputil.ReverseProxy
	history *history
	// lastWrite is the latest request that an agent at rest would not send.
	lastWrite atomic.Pointer[string]

	mu    sync.Mutex
	armed []pendingFault
	// watches are those that are open.
	watches   []*stream
	downUntil time.Time
}

// A pendingFault waits for a request.
type pendingFault struct {
	kind string
	// delay is how long the request, or the answer that replaces it, is held.
	delay time.Duration
	// path, if set, is the watch that is to expire, or else the write that is to be hit.
	path string
	// variant chooses between two forms of the fault.
	variant bool
	// every, if set, makes the fault catch all requests that it matches, and no others.
	every *regexp.Regexp
}

func newProxy(name string, config *rest.Config, h *history) (*proxy, error) {
	target, err := url.Parse(config.Host)
	if err != nil {
		return nil, err
	}
	transport, err := rest.TransportFor(config)
	if err != nil {
		return nil, err
	}
	quiet := log.New(io.Discard, "", 0)
	p := &proxy{name: name, history: h}
	p.forward = &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(target) }, Transport: transport, ErrorLog: quiet,
		ModifyResponse: p.track,
		// A server that is down gives no answer.
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	}
	p.server = httptest.NewUnstartedServer(p)
	p.server.EnableHTTP2 = true
	p.server.Config.ErrorLog = quiet
	p.server.StartTLS()
	return p, nil
}

func (p *proxy) writeKubeconfig(path string) error {
	authority := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: p.server.Certificate().Raw})
	return clientcmd.WriteToFile(clientcmdapi.Config{
		CurrentContext: "proxy",
		Clusters:       map[string]*clientcmdapi.Cluster{"proxy": {Server: p.server.URL, CertificateAuthorityData: authority}},
		Contexts:       map[string]*clientcmdapi.Context{"proxy": {Cluster: "proxy"}},
	}, path)
}

// arm adds a pending fault, unless one like it is waiting.
func (p *proxy) arm(t pendingFault) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !slices.ContainsFunc(p.armed, func(other pendingFault) bool { return other.kind == t.kind && other.path == t.path }) {
		p.armed = append(p.armed, t)
	}
}

// clearFaults ends every fault.
func (p *proxy) clearFaults() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.armed = nil
	p.downUntil = time.Time{}
	for _, s := range p.watches {
		s.lag.Store(0)
	}
}

// cut closes every connection, and answers nothing for a while.
func (p *proxy) cut(d time.Duration) {
	p.mu.Lock()
	connected := len(p.watches) > 0
	if connected {
		p.downUntil = time.Now().Add(d)
	}
	p.mu.Unlock()
	if connected {
		p.server.CloseClientConnections()
		p.history.add(fault, cut, "%s for %s", p.name, d)
	}
}

func (p *proxy) streams() []*stream {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.watches)
}

// expire ends a watch, and answers 410 when the client resumes it.
func (p *proxy) expire(s *stream, delay time.Duration) {
	p.arm(pendingFault{kind: expired, path: s.path, delay: delay})
	s.end()
}

func isWatch(r *http.Request) bool { return r.URL.Query().Get("watch") == "true" }

// isRoutine reports whether a request is for a Lease or an Event.
func isRoutine(r *http.Request) bool {
	return strings.Contains(r.URL.Path, "/leases") || strings.Contains(r.URL.Path, "/events")
}

func isWrite(r *http.Request) bool {
	return r.Method != http.MethodGet && !r.URL.Query().Has("dryRun") && !strings.HasSuffix(r.URL.Path, "reviews")
}

func (t pendingFault) matches(r *http.Request) bool {
	switch {
	case t.every != nil:
		return t.every.MatchString(r.Method + " " + r.URL.Path)
	case t.kind == expired:
		return isWatch(r) && r.URL.Path == t.path && !r.URL.Query().Has("sendInitialEvents")
	case t.path != "":
		return r.Method != http.MethodGet && r.URL.Path == t.path
	case isRoutine(r):
		// These are so frequent, and matter so little one by one, that they would waste the faults.
		return false
	case t.kind == lostReply:
		return isWrite(r)
	}
	return true
}

// takeFault removes and returns the fault that matches a request, if any.
func (p *proxy) takeFault(r *http.Request) (t pendingFault, down bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Now().Before(p.downUntil) {
		return t, true
	}
	if i := slices.IndexFunc(p.armed, func(t pendingFault) bool { return t.matches(r) }); i >= 0 {
		if t = p.armed[i]; t.every == nil {
			p.armed = slices.Delete(p.armed, i, i+1)
		}
	}
	return t, false
}

func (p *proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if isWrite(r) && !isRoutine(r) {
		p.lastWrite.Store(new(r.Method + " " + r.URL.Path))
	}
	t, down := p.takeFault(r)
	if down || (t.delay > 0 && !sleep(r.Context(), t.delay)) {
		panic(http.ErrAbortHandler)
	}
	recordFault := func() { p.history.add(fault, t.kind, "%s: %s %s", p.name, r.Method, r.URL.Path) }
	switch t.kind {
	case throttled:
		recordFault()
		// With the header, client-go tries again by itself. Without it, the agent must.
		if t.variant {
			w.Header().Set("Retry-After", "1")
		}
		refuse(w, apierrors.NewTooManyRequests(injected, 0))
	case failed:
		recordFault()
		refuse(w, apierrors.NewInternalError(errors.New(injected)))
	case expired:
		recordFault()
		w.Header().Set("Content-Type", runtime.ContentTypeJSON)
		gone := runtime.RawExtension{Object: statusOf(apierrors.NewResourceExpired("too old resource version"))}
		_ = json.NewEncoder(w).Encode(metav1.WatchEvent{Type: "ERROR", Object: gone}) // The client may have left.
	case lostReply:
		p.loseReply(w, r, t, recordFault)
	case slowRequest:
		recordFault()
		p.forward.ServeHTTP(w, r)
	default:
		p.forward.ServeHTTP(w, r)
	}
}

// loseReply lets a write happen, and then drops the stream or claims a timeout. A write that
// the server refuses gets the real answer, and the fault waits for the next.
func (p *proxy) loseReply(w http.ResponseWriter, r *http.Request, t pendingFault, recordFault func()) {
	reply := httptest.NewRecorder()
	p.forward.ServeHTTP(reply, r)
	if reply.Code >= http.StatusMultipleChoices {
		p.arm(t)
		maps.Copy(w.Header(), reply.Header())
		w.WriteHeader(reply.Code)
		_, _ = reply.Body.WriteTo(w) // The client may have left.
		return
	}
	recordFault()
	if t.variant {
		panic(http.ErrAbortHandler)
	}
	refuse(w, apierrors.NewTimeoutError(injected, 0))
}

func statusOf(err *apierrors.StatusError) *metav1.Status {
	status := err.Status()
	status.APIVersion = "v1"
	status.Kind = "Status"
	return &status
}

func refuse(w http.ResponseWriter, err *apierrors.StatusError) {
	w.Header().Set("Content-Type", runtime.ContentTypeJSON)
	w.WriteHeader(int(err.Status().Code))
	_ = json.NewEncoder(w).Encode(statusOf(err)) // The client may have left.
}

// track keeps a reference to a watch for as long as it is open.
func (p *proxy) track(response *http.Response) error {
	request := response.Request
	if !isWatch(request) || response.StatusCode != http.StatusOK {
		return nil
	}
	s := &stream{ReadCloser: response.Body, path: request.URL.Path, done: request.Context().Done()}
	s.lagged = func(d time.Duration) { p.history.add(fault, slowWatch, "%s: %s by %s", p.name, s.path, d) }
	response.Body = s
	p.mu.Lock()
	defer p.mu.Unlock()
	p.watches = append(p.watches, s)
	context.AfterFunc(request.Context(), func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.watches = slices.DeleteFunc(p.watches, func(other *stream) bool { return other == s })
	})
	return nil
}
