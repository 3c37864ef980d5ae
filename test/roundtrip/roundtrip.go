// Package roundtrip lets a test see or answer a client's HTTP requests.
package roundtrip

import "net/http"

// Func is a function that serves as an http.RoundTripper.
type Func func(*http.Request) (*http.Response, error)

// RoundTrip calls the function.
func (f Func) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }

// Intercept returns a wrapper for rest.Config.Wrap that shows each request to a function. If that
// returns a status code, the request is answered with it and not sent. With 0 it is sent.
func Intercept(status func(*http.Request) int) func(http.RoundTripper) http.RoundTripper {
	return func(next http.RoundTripper) http.RoundTripper {
		return Func(func(request *http.Request) (*http.Response, error) {
			if code := status(request); code != 0 {
				return &http.Response{StatusCode: code, Body: http.NoBody, Request: request}, nil
			}
			return next.RoundTrip(request)
		})
	}
}
