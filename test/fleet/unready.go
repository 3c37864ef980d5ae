package fleet

import (
	"net/http"
	"sync/atomic"

	"k8s.io/client-go/transport"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/test/roundtrip"
)

// Unready wraps a connection so that, while the flag is set, its server seems not to have finished
// starting: it fails its readiness check, and does not list the kinds of Works.
func Unready(flag *atomic.Bool) transport.WrapperFunc {
	codes := map[string]int{"/readyz": http.StatusInternalServerError, "/apis/" + workv1.GroupVersion.String(): http.StatusNotFound}
	return roundtrip.Intercept(func(request *http.Request) int {
		if !flag.Load() {
			return 0
		}
		return codes[request.URL.Path]
	})
}
