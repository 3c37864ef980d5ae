package integration

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"syscall"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/outbound"
)

const (
	// Timeout bounds a call, from connecting to the end of the answer. A context can shorten it.
	Timeout = 30 * time.Second
	// MaxResponseBytes bounds an answer's body, after decompression.
	MaxResponseBytes = 4 << 20

	maxRedirects = 5
)

// Client calls one service. It is safe for concurrent use. With URL and Do it is an api.Client of Prometheus's library.
type Client struct {
	name   string
	base   *url.URL
	header http.Header
	signer *standardwebhooks.Webhook
	http   *http.Client
}

// New returns the client for an Integration, given the data of its Secret, if it names one. It makes no call.
// The error is a *SecretError.
func New(name string, spec *v1alpha1.IntegrationSpec, secret map[string][]byte) (*Client, error) {
	client, err := newClient(spec, secret)
	if err != nil {
		return nil, &SecretError{Integration: name, Problem: err.Error()}
	}
	client.name = name
	return client, nil
}

func newClient(spec *v1alpha1.IntegrationSpec, secret secretData) (*Client, error) {
	base, addressErr := secret.address(spec)
	header, headerErr := secret.header()
	config, tlsErr := secret.tlsConfig()
	signer, signerErr := secret.signer()
	if err := cmp.Or(addressErr, headerErr, tlsErr, signerErr); err != nil {
		return nil, err
	}
	if err := secret.checkKeys(); err != nil && spec.SecretRef != nil {
		return nil, err
	}
	transport := &http.Transport{
		Proxy:                  http.ProxyFromEnvironment,
		DialContext:            (&net.Dialer{Timeout: Timeout, Control: refuseLinkLocal}).DialContext,
		TLSClientConfig:        config,
		TLSHandshakeTimeout:    Timeout,
		ForceAttemptHTTP2:      true,
		HTTP2:                  &http.HTTP2Config{SendPingTimeout: Timeout},
		MaxIdleConnsPerHost:    16,
		IdleConnTimeout:        90 * time.Second,
		MaxResponseHeaderBytes: 64 << 10,
	}
	return &Client{base: base, header: header, signer: signer, http: &http.Client{Transport: transport, CheckRedirect: checkRedirect}}, nil
}

func refuseLinkLocal(_, address string, _ syscall.RawConn) error {
	if _, isLinkLocal := outbound.LinkLocal(address); isLinkLocal {
		return refusedError("it has a link-local address, which is never called")
	}
	return nil
}

func checkRedirect(next *http.Request, via []*http.Request) error {
	first := via[0]
	next.Header.Del("Referer")
	switch {
	case next.URL.Scheme != first.URL.Scheme || !strings.EqualFold(next.URL.Host, first.URL.Host):
		return refusedError("it redirects to another host, which is not followed")
	case next.Method != first.Method:
		// The page that a GET finds there, such as a login form, would pass for an answer.
		return refusedError("it redirects with a status that drops the request's body; check its url and credentials")
	case len(via) > maxRedirects:
		return refusedError("it redirects too often")
	}
	return nil
}

// Close drops the client's idle connections. Calls that are under way go on.
func (c *Client) Close() { c.http.CloseIdleConnections() }

// URL returns the service's URL with an escaped path appended, in which each ":name" is replaced from args.
// It may be secret, so show no part of it.
func (c *Client) URL(path string, args map[string]string) *url.URL {
	if path == "" {
		return new(*c.base)
	}
	for name, value := range args {
		path = strings.ReplaceAll(path, ":"+name, url.PathEscape(value))
	}
	return c.base.JoinPath(path)
}

// Request is a call to a service.
type Request struct {
	// Method is POST unless set.
	Method string
	// Path is appended to the service's URL. It is escaped already.
	Path string
	// Header is added to the Secret's. Content-Type is application/json unless set.
	Header http.Header
	// Body is signed, if the Secret has a signing key.
	Body []byte
	// ID is the signed header webhook-id, which should be the same on every retry. It is random unless set.
	ID string
}

// Response is a service's answer. Its body and headers are for no message, log or status.
type Response struct {
	// Status is the HTTP status code.
	Status int
	// Header has the answer's headers.
	Header http.Header
	// Body is the whole body.
	Body []byte
}

// IsSuccess reports whether the status is 2xx.
func (r *Response) IsSuccess() bool {
	return r.Status >= http.StatusOK && r.Status < http.StatusMultipleChoices
}

// Send makes a call. Any status is an answer and no error: see StatusError.
func (c *Client) Send(ctx context.Context, call Request) (*Response, error) {
	request, err := http.NewRequestWithContext(ctx, cmp.Or(call.Method, http.MethodPost), c.URL(call.Path, nil).String(), bytes.NewReader(call.Body))
	if err != nil {
		return nil, c.callError(refusedError("the request is malformed"))
	}
	if call.Body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	maps.Copy(request.Header, call.Header)
	if c.signer != nil {
		id, now := cmp.Or(call.ID, rand.Text()), time.Now()
		signature, err := c.signer.Sign(id, now, call.Body)
		if err != nil {
			return nil, c.callError(refusedError("the request could not be signed"))
		}
		request.Header.Set(standardwebhooks.HeaderWebhookID, id)
		request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
		request.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	}
	response, body, err := c.Do(ctx, request) //nolint:bodyclose // Do has closed it.
	if err != nil {
		return nil, err
	}
	return &Response{Status: response.StatusCode, Header: response.Header, Body: body}, nil
}

// Do makes a request for an address that URL returned, with the credentials and unsigned. It returns the answer, whose
// body it has read and closed. The error is a *CallError.
func (c *Client) Do(ctx context.Context, request *http.Request) (*http.Response, []byte, error) {
	if request.URL.Scheme != c.base.Scheme || request.URL.Host != c.base.Host {
		return nil, nil, c.callError(refusedError("the request is for another host"))
	}
	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	request = request.Clone(ctx)
	request.Header.Set("User-Agent", "nave")
	maps.Copy(request.Header, c.header)
	request.Host = cmp.Or(c.header.Get("Host"), request.Host)
	response, err := c.http.Do(request)
	if err != nil {
		return nil, nil, c.callError(errors.Join(ctx.Err(), err))
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, MaxResponseBytes+1))
	if err != nil {
		return nil, nil, c.callError(errors.Join(ctx.Err(), err))
	}
	if len(body) > MaxResponseBytes {
		return nil, nil, c.callError(ErrTooLarge)
	}
	return response, body, nil
}
