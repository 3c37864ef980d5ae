package credential

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"sync/atomic"

	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/rest"

	"github.com/nave-fleet/nave/internal/throttle"
)

// Connection is a transport to one hub, whose credential can be replaced while clients use it.
type Connection struct {
	server  string
	current atomic.Pointer[credentialTransport]
	gate    throttle.Gate
}

// credentialTransport sends the requests of one credential. retired ends when that is replaced.
type credentialTransport struct {
	http.RoundTripper
	retired context.Context
	retire  context.CancelFunc
}

// Connect returns a Connection, without making any request.
func Connect(c Credential) (*Connection, error) {
	conn := &Connection{server: c.Hub.Server, gate: throttle.Gate{Shared: true}}
	return conn, conn.Use(c)
}

// Config is for making clients.
func (conn *Connection) Config() *rest.Config {
	return &rest.Config{Host: conn.server, Transport: conn, QPS: -1}
}

// Use makes later requests with another credential. Open watches end as if they had timed out,
// so that their clients resume them under it. Other requests finish undisturbed.
func (conn *Connection) Use(c Credential) error {
	config := &rest.Config{BearerToken: c.Token, TLSClientConfig: rest.TLSClientConfig{
		CAData: []byte(c.Hub.CA), ServerName: c.Hub.ServerName, Insecure: c.Hub.Insecure,
	}}
	if c.Certificate != "" {
		config.CertData = []byte(c.Certificate)
		config.KeyData = []byte(c.Key)
	}
	tlsConfig, err := rest.TLSConfigFor(config)
	if err != nil {
		return fmt.Errorf("loading the credential: %w", err)
	}
	// client-go caches its own transports and shares them between credentials, so build one here.
	transport := &http.Transport{TLSClientConfig: tlsConfig}
	if c.Hub.Proxy != "" {
		proxy, err := url.Parse(c.Hub.Proxy)
		if err != nil {
			return errors.New("the hub's proxy is not a URL") // The cause would show its password.
		}
		transport.Proxy = http.ProxyURL(proxy)
	}
	next := &credentialTransport{}
	if next.RoundTripper, err = rest.HTTPWrappersForConfig(config, conn.gate.Wrap(utilnet.SetTransportDefaults(transport))); err != nil {
		return fmt.Errorf("loading the credential: %w", err)
	}
	next.retired, next.retire = context.WithCancel(context.Background())
	context.AfterFunc(next.retired, transport.CloseIdleConnections)
	if last := conn.current.Swap(next); last != nil {
		last.retire()
	}
	return nil
}

// Close ends the watches and idle connections. Other connections close once they have been idle a while.
func (conn *Connection) Close() { conn.current.Load().retire() }

// RoundTrip implements http.RoundTripper.
func (conn *Connection) RoundTrip(request *http.Request) (*http.Response, error) {
	current := conn.current.Load()
	response, err := current.RoundTrip(request)
	if err == nil && request.URL.Query().Get("watch") == "true" {
		body := response.Body
		response.Body = &watchBody{body, current.retired, context.AfterFunc(current.retired, func() { _ = body.Close() })}
	}
	return response, err
}

// watchBody is the body of a watch, which ends cleanly when its transport is retired.
type watchBody struct {
	io.ReadCloser
	retired       context.Context
	stopAfterFunc func() bool
}

func (s *watchBody) Read(p []byte) (int, error) {
	n, err := s.ReadCloser.Read(p)
	if err != nil && s.retired.Err() != nil {
		err = io.EOF
	}
	return n, err
}

func (s *watchBody) Close() error {
	s.stopAfterFunc()
	return s.ReadCloser.Close()
}
