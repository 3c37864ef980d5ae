// Package chartserver runs chart repositories and OCI registries on loopback, for tests.
//
// A repository needs only Go. A registry is Debian's docker-registry, so a test that starts one has the build tag registry.
package chartserver

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/nave-fleet/nave/test/internal/selfsigned"
)

// Options say what a server asks of its clients. With none it speaks plain HTTP to anyone.
type Options struct {
	// TLS has it speak HTTPS, with a certificate of an authority of its own.
	TLS bool
	// ClientCertificate has it ask for one, and implies TLS.
	ClientCertificate bool
	// Username and Password are required if set.
	Username, Password string
}

// Server is a chart repository or a registry.
type Server struct {
	Options
	// URL is what goes into chart.repository.
	URL string
	// CA, Certificate and Key are PEM, as far as the Options call for them. The last two are a client's.
	CA, Certificate, Key []byte

	folder  string
	front   *httptest.Server
	publish func(archive, provenance []byte) error
	stop    func()

	mu          sync.Mutex
	requests    []Request
	interceptor Interceptor
}

// Request is one that a server has had. Publishing makes none.
type Request struct {
	Method, Path string
	Header       http.Header
	// Status is 0 until the answer has begun.
	Status int
}

// IsDownload reports whether a chart's archive was sent.
func (r Request) IsDownload() bool {
	return r.Method == http.MethodGet && r.Status == http.StatusOK && (strings.HasSuffix(r.Path, ".tgz") || strings.Contains(r.Path, "/blobs/"))
}

// Interceptor may answer a request in the server's place, and reports whether it has.
type Interceptor func(http.ResponseWriter, *http.Request) bool

// Repository starts a chart repository that stops with the test.
func Repository(t testing.TB, options Options) *Server { return startFor(t, StartRepository, options) }

// Registry starts a registry that stops with the test.
func Registry(t testing.TB, options Options) *Server { return startFor(t, StartRegistry, options) }

func startFor(t testing.TB, start func(Options) (*Server, error), options Options) *Server {
	t.Helper()
	s, err := start(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// start puts TLS and the record of requests in front of the handler that newBackend returns.
func start(options Options, newBackend func(*Server) (http.Handler, error)) (_ *Server, err error) {
	options.TLS = options.TLS || options.ClientCertificate
	s := &Server{Options: options, stop: func() {}}
	if s.folder, err = os.MkdirTemp("", "nave-chartserver-"); err != nil {
		return nil, err
	}
	backend, err := newBackend(s)
	s.front = httptest.NewUnstartedServer(s.record(backend))
	// Tests make handshakes fail on purpose.
	s.front.Config.ErrorLog = log.New(io.Discard, "", 0)
	if err == nil && s.TLS {
		s.front.TLS, err = s.newTLSConfig()
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	if s.TLS {
		s.front.StartTLS()
	} else {
		s.front.Start()
	}
	return s, nil
}

func (s *Server) newTLSConfig() (*tls.Config, error) {
	certificate, key, err := selfsigned.New(x509.ExtKeyUsageServerAuth)
	if err != nil {
		return nil, err
	}
	s.CA = certificate
	pair, err := tls.X509KeyPair(certificate, key)
	config := &tls.Config{Certificates: []tls.Certificate{pair}}
	if err == nil && s.ClientCertificate {
		s.Certificate, s.Key, err = selfsigned.New(x509.ExtKeyUsageClientAuth)
		config.ClientAuth = tls.RequireAndVerifyClientCert
		config.ClientCAs = x509.NewCertPool()
		config.ClientCAs.AppendCertsFromPEM(s.Certificate)
	}
	for name, data := range s.SecretData() {
		err = errors.Join(err, os.WriteFile(filepath.Join(s.folder, name), data, 0o600))
	}
	return config, err
}

func (s *Server) record(backend http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		recorder := &statusRecorder{ResponseWriter: w, server: s, index: len(s.requests)}
		s.requests = append(s.requests, Request{Method: r.Method, Path: r.URL.Path, Header: r.Header.Clone()})
		intercept := s.interceptor
		s.mu.Unlock()
		if intercept == nil || !intercept(recorder, r) {
			backend.ServeHTTP(recorder, r)
		}
	})
}

// statusRecorder notes a status before the client can see it.
type statusRecorder struct {
	http.ResponseWriter
	server    *Server
	index     int
	isWritten bool
}

func (r *statusRecorder) WriteHeader(status int) {
	r.isWritten = true
	r.server.mu.Lock()
	r.server.requests[r.index].Status = status
	r.server.mu.Unlock()
	r.ResponseWriter.WriteHeader(status)
}

func (r *statusRecorder) Write(data []byte) (int, error) {
	if !r.isWritten {
		r.WriteHeader(http.StatusOK)
	}
	return r.ResponseWriter.Write(data)
}

// Close stops the server and deletes its files.
func (s *Server) Close() {
	s.front.CloseClientConnections()
	s.front.Close()
	s.stop()
	os.RemoveAll(s.folder)
}

// Publish adds a chart's archive, such as Package returns. It replaces one of the same name and version.
func (s *Server) Publish(archive []byte) error { return s.publish(archive, nil) }

// PublishSigned is Publish with a provenance file.
func (s *Server) PublishSigned(archive, provenance []byte) error {
	return s.publish(archive, provenance)
}

// Intercept puts a function in front of the server, or with nil takes it away.
func (s *Server) Intercept(interceptor Interceptor) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.interceptor = interceptor
}

// Down is an Interceptor that answers everything with 502.
func Down(w http.ResponseWriter, _ *http.Request) bool {
	w.WriteHeader(http.StatusBadGateway)
	return true
}

// Requests returns all so far, in order.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Downloads counts the archives that were sent.
func (s *Server) Downloads() int {
	return len(slices.DeleteFunc(s.Requests(), func(r Request) bool { return !r.IsDownload() }))
}

// SecretData returns the data of the Secret that a source's secretRef names. It is empty if none is needed.
func (s *Server) SecretData() map[string][]byte {
	data := map[string][]byte{}
	for key, value := range map[string][]byte{
		"username": []byte(s.Username), "password": []byte(s.Password), "ca.crt": s.CA, "tls.crt": s.Certificate, "tls.key": s.Key,
	} {
		if len(value) > 0 {
			data[key] = value
		}
	}
	return data
}

// HelmFlags returns what "helm install" and "helm pull" need to reach the server, beside its URL.
func (s *Server) HelmFlags() []string {
	flags := []string{"--plain-http"}
	if s.TLS {
		flags = []string{"--ca-file", filepath.Join(s.folder, "ca.crt")}
	}
	if s.ClientCertificate {
		flags = append(flags, "--cert-file", filepath.Join(s.folder, "tls.crt"), "--key-file", filepath.Join(s.folder, "tls.key"))
	}
	if s.Username != "" {
		flags = append(flags, "--username", s.Username, "--password", s.Password)
	}
	return flags
}
