package shards

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/nave-fleet/nave/test/fleet"
)

// throttlingProxy is a proxy that counts an agent's writes of Works, and at first refuses them all.
type throttlingProxy struct {
	mu sync.Mutex
	// opens is set by the first write. Like a server's limits, it says so in Retry-After only once.
	opens                   time.Time
	refused, inFlight, peak int
}

func (p *throttlingProxy) wrap(next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet || !strings.Contains(r.URL.Path, "/manifestworks") {
			next.ServeHTTP(w, r)
			return
		}
		p.mu.Lock()
		if p.opens.IsZero() {
			p.opens = time.Now().Add(3 * time.Second)
			w.Header().Set("Retry-After", "3")
		}
		if time.Now().Before(p.opens) {
			p.refused++
			p.mu.Unlock()
			w.WriteHeader(http.StatusTooManyRequests)
			return
		}
		p.inFlight++
		p.peak = max(p.peak, p.inFlight)
		p.mu.Unlock()

		answer := httptest.NewRecorder()
		next.ServeHTTP(answer, r)
		p.mu.Lock()
		p.inFlight--
		p.mu.Unlock()
		w.Header().Set("Content-Type", answer.Header().Get("Content-Type"))
		w.WriteHeader(answer.Code)
		_, _ = answer.Body.WriteTo(w)
	}
}

func TestWritesAreBoundedAndAllWaitAfterA429(t *testing.T) {
	const clusters, writers = 20, 3
	s, gate := newScenario(t, clusters), &throttlingProxy{}
	s.startShard("pressed", func(user *fleet.User) string {
		target, err := url.Parse(user.Config.Host)
		s.Expect(err).To(Succeed())
		proxy := httputil.NewSingleHostReverseProxy(target)
		proxy.Transport, err = rest.TransportFor(user.Config)
		s.Expect(err).To(Succeed())
		server := httptest.NewServer(gate.wrap(proxy))
		t.Cleanup(server.Close)
		path := filepath.Join(t.TempDir(), "kubeconfig")
		s.Expect(clientcmd.WriteToFile(clientcmdapi.Config{
			Clusters: map[string]*clientcmdapi.Cluster{"hub": {Server: server.URL}},
			Contexts: map[string]*clientcmdapi.Context{"hub": {Cluster: "hub"}}, CurrentContext: "hub",
		}, path)).To(Succeed())
		return path
	}, "--concurrent-writes=3")
	one, another := s.place("$ID-one", "pressed", colored("red")), s.place("$ID-another", "pressed", colored("red"))
	s.Eventually(func() int { return s.countWithColor(one, "red") + s.countWithColor(another, "red") }).Should(Equal(2 * clusters))

	gate.mu.Lock()
	defer gate.mu.Unlock()
	// The refusal that names the wait can be overtaken by a round of others.
	s.Expect(gate.refused).To(And(BeNumerically(">", 0), BeNumerically("<=", 3*writers)))
	s.Expect(gate.peak).To(BeNumerically("<=", writers))
}
