package fleet

import (
	"net/http"
	"sync/atomic"

	"k8s.io/client-go/transport"
	workv1 "open-cluster-management.io/api/work/v1"
)

// Unready wraps a connection so that, while the flag is set, its server seems not to have finished
// starting: it fails its check of readiness, and does not list the kinds of Works.
func Unready(flag *atomic.Bool) transport.WrapperFunc {
	return func(next http.RoundTripper) http.RoundTripper { return unready{next, flag} }
}

type unready struct {
	http.RoundTripper
	flag *atomic.Bool
}

func (u unready) RoundTrip(request *http.Request) (*http.Response, error) {
	answers := map[string]int{"/readyz": http.StatusInternalServerError, "/apis/" + workv1.GroupVersion.String(): http.StatusNotFound}
	if code := answers[request.URL.Path]; code != 0 && u.flag.Load() {
		return &http.Response{StatusCode: code, Body: http.NoBody, Request: request}, nil
	}
	return u.RoundTripper.RoundTrip(request)
}
