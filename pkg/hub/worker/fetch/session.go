package fetch

import (
	"cmp"
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/outbound"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/verify"
)

const (
	// answerTimeout bounds each of connecting, the handshake, and the wait for an answer to begin.
	answerTimeout = 30 * time.Second
	maxRedirects  = 10
	userAgent     = "nave"
)

// session makes the HTTP requests for one of the worker's. Each of them passes guard.RoundTrip, also after a redirect.
type session struct {
	repository worker.Repository
	// home is the repository's URL, or nil. The password and the client certificate are for its host.
	home   *url.URL
	logins []login
	// identified presents the client certificate, and anonymous does not.
	identified, anonymous *http.Transport
	// keyring is nil unless signatures are checked.
	keyring    *verify.Keyring
	keysDigest string

	mu sync.Mutex
	// tokens are those that registries have issued.
	tokens sets.Set[string]
}

func newSession(repository worker.Repository) (s *session, err error) {
	// A token that was put into a Secret from a file ends with a newline, which no header can hold.
	repository.Credential.BearerToken = strings.TrimSpace(repository.Credential.BearerToken)
	s = &session{repository: repository, tokens: sets.New[string]()}
	if repository.URL != "" {
		if s.home, err = worker.ParseURL(repository.URL); err != nil {
			return nil, invalidf("the repository's URL is malformed")
		}
	}
	if err := s.loadKeys(); err != nil {
		return nil, err
	}
	credential := repository.Credential
	if s.logins, err = parseDockerConfig(credential.DockerConfig); err != nil {
		return nil, err
	}
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if len(credential.CA) > 0 {
		var isValid bool
		if config.RootCAs, isValid = outbound.Authorities(credential.CA); !isValid {
			return nil, invalidf("secretRef: ca.crt holds no certificate in PEM")
		}
	}
	s.anonymous = newTransport(config.Clone())
	s.identified = s.anonymous
	if len(credential.Key) > 0 {
		pair, err := tls.X509KeyPair(credential.Certificate, credential.Key)
		if err != nil {
			return nil, invalidf("secretRef: tls.crt and tls.key are not a certificate and its key in PEM")
		}
		config.Certificates = []tls.Certificate{pair}
		s.identified = newTransport(config)
	}
	return s, nil
}

func newDialer() *net.Dialer {
	return &net.Dialer{Timeout: answerTimeout, Control: func(_, address string, _ syscall.RawConn) error { return checkAddress(address) }}
}

func newTransport(config *tls.Config) *http.Transport {
	return &http.Transport{
		Proxy: http.ProxyFromEnvironment, DialContext: newDialer().DialContext, TLSClientConfig: config, ForceAttemptHTTP2: true,
		TLSHandshakeTimeout: answerTimeout, ResponseHeaderTimeout: answerTimeout, MaxResponseHeaderBytes: 1 << 20,
	}
}

// checkAddress refuses link-local addresses, where clouds serve a node's credentials and no one serves sources.
func checkAddress(address string) error {
	if ip, isLinkLocal := outbound.LinkLocal(address); isLinkLocal {
		return failf("%s is a link-local address, from which nothing is fetched", ip)
	}
	return nil
}

func (s *session) close() {
	s.identified.CloseIdleConnections()
	s.anonymous.CloseIdleConnections()
}

// isHome reports whether a URL has the repository's host and port. Plain HTTP never stands for HTTPS.
func (s *session) isHome(address *url.URL) bool {
	if s.home == nil {
		return false
	}
	home := *s.home
	if home.Scheme == ociScheme {
		home.Scheme = "https"
	}
	return worker.Origin(&home) == worker.Origin(address)
}

// client returns a client for a chart in a registry, or with nil for chart repositories.
func (s *session) client(registry *url.URL) *http.Client {
	return &http.Client{Transport: guard{session: s, registry: registry}, CheckRedirect: checkRedirect}
}

func checkRedirect(next *http.Request, via []*http.Request) error {
	first := via[0]
	if len(via) > maxRedirects {
		return failf("%s redirects more than %d times", display(first.URL), maxRedirects)
	}
	next.Header.Del("Referer")
	if worker.Origin(next.URL) == worker.Origin(first.URL) {
		return nil
	}
	// The library keeps the header for another port and for a subdomain. A body can be a login at a token service.
	next.Header.Del("Authorization")
	if next.Method != http.MethodGet && next.Method != http.MethodHead {
		return failf("%s redirects a login to another host", display(first.URL))
	}
	return nil
}

// guard refuses the requests that may not be made, and gives the others what credential is due to their host.
type guard struct {
	*session
	registry *url.URL
	// userAgent replaces the usual one.
	userAgent string
	// hasOwnLogin is set for requests that must keep their Authorization.
	hasOwnLogin bool
}

// RoundTrip implements http.RoundTripper.
func (g guard) RoundTrip(request *http.Request) (*http.Response, error) {
	if err := g.check(request.URL); err != nil {
		if request.Body != nil {
			request.Body.Close()
		}
		return nil, err
	}
	request = request.Clone(request.Context())
	request.Header.Set("User-Agent", cmp.Or(g.userAgent, userAgent))
	transport := g.anonymous
	if g.isHome(request.URL) {
		transport = g.identified
		// A registry says how it wants its password.
		if g.registry == nil && !g.hasOwnLogin {
			authorize(request, g.repository.Credential)
		}
	}
	if token, isBearer := strings.CutPrefix(request.Header.Get("Authorization"), "Bearer "); isBearer {
		g.mu.Lock()
		g.tokens.Insert(token)
		g.mu.Unlock()
	}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	isBusy := response.StatusCode == http.StatusServiceUnavailable && response.Header.Get("Retry-After") != ""
	if isBusy || response.StatusCode == http.StatusTooManyRequests {
		response.Body.Close()
		failure := statusError(request.URL, response.StatusCode)
		failure.RetryAfter = retryAfter(response.Header)
		return nil, failure
	}
	return response, nil
}

func authorize(request *http.Request, given worker.Credential) {
	if given.BearerToken != "" {
		request.Header.Set("Authorization", "Bearer "+given.BearerToken)
	} else if given.Username != "" {
		request.SetBasicAuth(given.Username, given.Password)
	}
}

// registryContent matches the paths under which a registry serves one repository of its own.
var registryContent = regexp.MustCompile(`^/v2/(.+)/(?:manifests|blobs|tags|referrers)/[^/]+$`)

func (g guard) check(address *url.URL) error {
	switch {
	case address.Scheme != "https" && address.Scheme != "http":
		return failf("%s is neither HTTPS nor HTTP", display(address))
	case address.Scheme == "http" && !g.repository.Insecure:
		return failf("%s is plain HTTP, which needs insecure", display(address))
	case g.registry == nil || registryHost(address.Host) != registryHost(g.registry.Host):
		return g.checkAllowed(address)
	}
	// A registry's other paths are its own business: its token service, and where it keeps blobs.
	if match := registryContent.FindStringSubmatch(address.Path); match != nil {
		return g.checkAllowed(&url.URL{Scheme: ociScheme, Host: g.registry.Host, Path: "/" + match[1]})
	}
	return nil
}

func (s *session) checkAllowed(address *url.URL) error {
	if s.repository.Allowed.Allows(address.String()) {
		return nil
	}
	failure := failf("%s is under no entry of the Namespace's annotation %s", display(address), v1alpha1.AnnotationAllowedSources)
	failure.IsForbidden = true
	return failure
}

// get makes a request of a chart repository. The caller closes the body.
func (s *session) get(ctx context.Context, address *url.URL, header http.Header) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return nil, failf("%s is malformed", display(address))
	}
	request.Header = header
	response, err := s.client(nil).Do(request)
	if err != nil {
		return nil, requestError(address, err)
	}
	return response, nil
}
