package clitest

import (
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	certutil "k8s.io/client-go/util/cert"

	"github.com/nave-fleet/nave/pkg/cli/internal/freshness"
)

// Quick returns a context under which commands notice silence in three seconds.
func Quick(ctx context.Context) context.Context {
	return freshness.WithTiming(ctx, freshness.Timing{Renew: time.Second, Limit: 3 * time.Second})
}

// Link is a proxy to an API server, over HTTP/2, that can go silent without closing anything.
type Link struct {
	// Kubeconfig leads through it.
	Kubeconfig string

	// connectionEra and watchEra count the calls of SilenceAll and SilenceWatches. What was open before one stays silent for good.
	connectionEra, watchEra  atomic.Int32
	allSilent, watchesSilent atomic.Bool
}

// NewLink starts a proxy that has a config's rights, until the test ends.
func NewLink(tb testing.TB, config *rest.Config) *Link {
	tb.Helper()
	must := func(err error) {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
	}
	l := &Link{Kubeconfig: filepath.Join(tb.TempDir(), "kubeconfig")}
	target, err := url.Parse(config.Host)
	must(err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	proxy.Transport, err = rest.TransportFor(config)
	must(err)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Get("watch") != "true" {
			proxy.ServeHTTP(w, r)
			return
		}
		era, wasSilent := l.watchEra.Load(), l.watchesSilent.Load()
		stream := &watchWriter{ResponseWriter: w, isSilent: func() bool { return wasSilent || l.watchEra.Load() != era }}
		proxy.ServeHTTP(stream, r)
		if stream.isSilent() {
			<-r.Context().Done()
		}
	}))
	server.Listener = linkListener{server.Listener, l}
	server.Config.ErrorLog = proxy.ErrorLog
	server.EnableHTTP2 = true
	server.StartTLS()
	tb.Cleanup(func() {
		_ = server.Config.Close()
		server.Close()
	})
	authority, err := certutil.EncodeCertificates(server.Certificate())
	must(err)
	must(clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"hub": {Server: server.URL, CertificateAuthorityData: authority}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"hub": {Token: "unused"}},
		Contexts:       map[string]*clientcmdapi.Context{"hub": {Cluster: "hub", AuthInfo: "hub"}},
		CurrentContext: "hub",
	}, l.Kubeconfig))
	return l
}

// SilenceAll has no byte reach the client on any connection.
func (l *Link) SilenceAll() {
	l.allSilent.Store(true)
	l.connectionEra.Add(1)
}

// SilenceWatches has no watch deliver an event or end. Their connections, and other requests, still work.
func (l *Link) SilenceWatches() {
	l.watchesSilent.Store(true)
	l.watchEra.Add(1)
}

// Restore lets new connections and watches work. The old ones stay silent, as behind a firewall that has forgotten them.
func (l *Link) Restore() {
	l.allSilent.Store(false)
	l.watchesSilent.Store(false)
}

type watchWriter struct {
	http.ResponseWriter
	isSilent func() bool
}

func (w *watchWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w *watchWriter) Write(data []byte) (int, error) {
	if w.isSilent() {
		return len(data), nil
	}
	return w.ResponseWriter.Write(data)
}

type linkListener struct {
	net.Listener
	link *Link
}

func (l linkListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		era := l.link.connectionEra.Load()
		if !l.link.allSilent.Load() {
			return linkConn{conn, func() bool { return l.link.connectionEra.Load() != era }}, nil
		}
		// To leave the handshake unanswered would only add client-go's 10 s for one to each test.
		_ = conn.Close()
	}
}

type linkConn struct {
	net.Conn
	isSilent func() bool
}

func (c linkConn) Write(data []byte) (int, error) {
	if c.isSilent() {
		return len(data), nil
	}
	return c.Conn.Write(data)
}
