// Package outbound has what Nave's requests to other people's servers share: where they may not connect, and words
// for their failures that quote neither the request nor the answer.
package outbound

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"time"
)

// LinkLocal returns the IP address of "host:port", and whether it is link-local. Clouds serve a node's credentials there.
func LinkLocal(address string) (netip.Addr, bool) {
	parsed, err := netip.ParseAddrPort(address)
	return parsed.Addr(), err == nil && parsed.Addr().Unmap().IsLinkLocalUnicast()
}

// Authorities returns the system's certificate authorities and those in pem, and whether pem has any.
func Authorities(pem []byte) (*x509.CertPool, bool) {
	pool, err := x509.SystemCertPool()
	if err != nil {
		pool = x509.NewCertPool()
	}
	return pool, pool.AppendCertsFromPEM(pem)
}

// Status returns "404 Not Found" for 404, in words that are not the server's.
func Status(code int) string {
	return strings.TrimSpace(fmt.Sprint(code, " ", http.StatusText(code)))
}

// RetryAfter returns the wait that an answer's Retry-After asks for, and whether it asks for one.
func RetryAfter(header http.Header, now time.Time) (time.Duration, bool) {
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseInt(value, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second, true
	}
	if at, err := http.ParseTime(value); err == nil {
		return at.Sub(now), true
	}
	return 0, false
}

// Cause describes an error of the network. The libraries' own messages quote the server's answer, and have ports and
// times that would change a condition at each attempt.
func Cause(err error) string {
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() || errors.Is(err, context.DeadlineExceeded) {
		return "it did not answer in time"
	}
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		if lookup.IsNotFound {
			return "no such host"
		}
		return "its name could not be looked up"
	}
	if untrusted, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		cause, _, _ := strings.Cut(untrusted.Err.Error(), ": current time")
		return cause + "; a private authority goes in ca.crt of secretRef"
	}
	if IsPlainHTTP(err) {
		return "it speaks plain HTTP, which needs insecure"
	}
	if operation, ok := errors.AsType[*net.OpError](err); ok {
		return operation.Err.Error()
	}
	return "its answer is cut short or malformed"
}

// IsPlainHTTP reports whether an error is that of speaking TLS to a server that does not.
func IsPlainHTTP(err error) bool {
	_, isNoTLS := errors.AsType[tls.RecordHeaderError](err)
	return isNoTLS || errors.Is(err, http.ErrSchemeMismatch)
}
