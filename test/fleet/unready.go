package fleet

import (
	"net/http"
	"sync/atomic"

	"k8s.io/client-go/transport"
)

// Unready wraps a connection so that, while the flag is set, its server seems not to have finished starting.
func Unready(flag *atomic.Bool) transport.WrapperFunc {
	return func(next http.RoundTripper) http.RoundTripper { return unready{next, flag} }
}

type unready struct {
	http.RoundTripper
	flag *atomic.Bool
}

func (u unready) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Path == "/readyz" && u.flag.Load() {
		return &http.Response{StatusCode: http.StatusInternalServerError, Body: http.NoBody, Request: request}, nil
	}
	return u.RoundTripper.RoundTrip(request)
}
