// Package gitserver serves a Git repository on loopback, for tests, benchmarks and the demo.
//
// Over HTTP it needs only git. Over SSH it needs OpenSSH's sshd, so a test that starts one has the build tag registry.
package gitserver

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/nave-fleet/nave/test/internal/selfsigned"
)

// DefaultBranch is the one that HEAD names.
const DefaultBranch = "main"

// repositoryPath is where the repository is, in its URL and in the server's folder.
const repositoryPath = "/team/shop.git"

// Options say what a server asks of its clients. With none it speaks plain HTTP to anyone.
type Options struct {
	// TLS has it speak HTTPS, with a certificate of an authority of its own.
	TLS bool
	// ClientCertificate has it ask for one, and implies TLS.
	ClientCertificate bool
	// Username and Password, or BearerToken, are required if set.
	Username, Password, BearerToken string
}

// Server serves one repository, which is empty at first. Over HTTP it also takes "git push".
type Server struct {
	Options
	// URL is what goes into git.url.
	URL string
	// Folder is the bare repository.
	Folder string
	// CA, Certificate and Key are PEM, as far as the Options call for them. The last two are a client's.
	CA, Certificate, Key []byte
	// Identity and KnownHosts are a client's, for SSH.
	Identity, KnownHosts []byte

	root string
	stop func()

	mu          sync.Mutex
	requests    []Request
	interceptor Interceptor
}

// Request is one that a server has had over HTTP. The methods that change the repository make none.
type Request struct {
	Method, Path string
	Header       http.Header
}

// IsDownload reports whether objects were asked for.
func (r Request) IsDownload() bool { return strings.HasSuffix(r.Path, "/git-upload-pack") }

// Interceptor may answer a request in the server's place, and reports whether it has.
type Interceptor func(http.ResponseWriter, *http.Request) bool

// Repository starts a server for HTTP or HTTPS that stops with the test.
func Repository(t testing.TB, options Options) *Server {
	return startFor(t, func() (*Server, error) { return Start(options) })
}

func startFor(t testing.TB, start func() (*Server, error)) *Server {
	t.Helper()
	s, err := start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// Start starts git-http-backend. The caller closes the server.
func Start(options Options) (*Server, error) {
	options.TLS = options.TLS || options.ClientCertificate
	return start(options, (*Server).listenHTTP)
}

func start(options Options, listen func(*Server) error) (*Server, error) {
	root, err := os.MkdirTemp("", "nave-gitserver-")
	if err != nil {
		return nil, err
	}
	s := &Server{Options: options, Folder: filepath.Join(root, repositoryPath), root: root, stop: func() {}}
	if err = s.create(); err == nil {
		err = listen(s)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Server) listenHTTP() error {
	program, err := exec.LookPath("git")
	if err != nil {
		return err
	}
	// Tests make handshakes fail, and hang up, on purpose.
	silent := log.New(io.Discard, "", 0)
	front := httptest.NewUnstartedServer(s.record(&cgi.Handler{
		Path: program, Args: []string{"http-backend"}, Dir: s.root, Logger: silent, Stderr: io.Discard,
		Env: append(s.environment(), "GIT_PROJECT_ROOT="+s.root, "GIT_HTTP_EXPORT_ALL=1", "REMOTE_USER=anyone"),
	}))
	front.Config.ErrorLog = silent
	s.stop = func() {
		front.CloseClientConnections()
		front.Close()
	}
	if s.TLS {
		if front.TLS, err = s.newTLSConfig(); err != nil {
			return err
		}
		front.StartTLS()
	} else {
		front.Start()
	}
	s.URL = front.URL + repositoryPath
	return nil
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
	return config, err
}

func (s *Server) record(backend http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		s.requests = append(s.requests, Request{Method: r.Method, Path: r.URL.Path, Header: r.Header.Clone()})
		intercept := s.interceptor
		s.mu.Unlock()
		if intercept != nil && intercept(w, r) {
			return
		}
		if !s.isAuthorized(r) {
			w.Header().Set("WWW-Authenticate", `Basic realm="git"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		// CGI takes no chunked body, which git sends for a large push.
		body, err := io.ReadAll(r.Body)
		if err != nil {
			w.WriteHeader(http.StatusBadRequest)
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		r.ContentLength = int64(len(body))
		r.TransferEncoding = nil
		backend.ServeHTTP(w, r)
	})
}

func (s *Server) isAuthorized(r *http.Request) bool {
	if s.BearerToken != "" {
		return r.Header.Get("Authorization") == "Bearer "+s.BearerToken
	}
	username, password, _ := r.BasicAuth()
	return s.Username == "" || username == s.Username && password == s.Password
}

// Close stops the server and deletes its files.
func (s *Server) Close() {
	s.stop()
	os.RemoveAll(s.root)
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

// Requests returns all so far, in order. A poll is one, and a checkout two.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Downloads counts the requests for objects.
func (s *Server) Downloads() int {
	return len(slices.DeleteFunc(s.Requests(), func(r Request) bool { return !r.IsDownload() }))
}

// SecretData returns the data of the Secret that a source's secretRef names. It is empty if none is needed.
func (s *Server) SecretData() map[string][]byte {
	data := map[string][]byte{}
	for key, value := range map[string][]byte{
		"username": []byte(s.Username), "password": []byte(s.Password), "bearerToken": []byte(s.BearerToken),
		"ca.crt": s.CA, "tls.crt": s.Certificate, "tls.key": s.Key, "identity": s.Identity, "known_hosts": s.KnownHosts,
	} {
		if len(value) > 0 {
			data[key] = value
		}
	}
	return data
}
