package hub

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/throttle"
	"github.com/nave-fleet/nave/pkg/member/internal/status"
)

// door stands where a hub's address does, on the test's own clock. It counts the requests that
// arrive in each second, and turns them away or serves a watch of some Works.
type door struct {
	works int
	// capacity, if set, is how many requests are served in a second. The rest get 429.
	capacity int

	mu sync.Mutex
	// refusal is a status code, or -1 for a refused connection.
	refusal  int
	watches  []*io.PipeWriter
	arrivals map[int64]int
}

func (d *door) RoundTrip(request *http.Request) (*http.Response, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.arrivals[time.Now().Unix()]++
	const kind = `"apiVersion": "work.open-cluster-management.io/v1", "kind": "ManifestWork"`
	response := &http.Response{StatusCode: http.StatusOK, Header: http.Header{"Content-Type": {"application/json"}}, Body: http.NoBody}
	switch {
	case d.refusal < 0:
		return nil, syscall.ECONNREFUSED
	case d.refusal > 0, d.capacity > 0 && d.arrivals[time.Now().Unix()] > d.capacity:
		response.StatusCode = cmp.Or(d.refusal, http.StatusTooManyRequests)
		response.Header.Set("Retry-After", "1")
		return response, nil
	}
	var events strings.Builder
	if request.URL.Query().Has("sendInitialEvents") {
		for i := range d.works {
			fmt.Fprintf(&events, `{"type": "ADDED", "object": {%s, "metadata": {"namespace": "berlin", "name": "w%d", "resourceVersion": "1"}}}`, kind, i)
		}
		fmt.Fprintf(&events, `{"type": "BOOKMARK", "object": {%s, "metadata": {"resourceVersion": "1", "annotations": {%q: "true"}}}}`,
			kind, metav1.InitialEventsAnnotationKey)
	}
	body, watch := io.Pipe()
	d.watches = append(d.watches, watch)
	response.Body = struct {
		io.Reader
		io.Closer
	}{io.MultiReader(strings.NewReader(events.String()), body), body}
	return response, nil
}

// after sets what new requests get and lets time pass. It returns their number in each second.
func (d *door) after(refusal int, length time.Duration) []int {
	d.mu.Lock()
	d.refusal, d.arrivals = refusal, map[int64]int{}
	d.mu.Unlock()
	<-time.After(length)
	synctest.Wait()
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Collect(maps.Values(d.arrivals))
}

func (d *door) cutWatches() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, watch := range d.watches {
		watch.Close()
	}
	d.watches = nil
}

func (d *door) member(ctx context.Context, g Gomega, running *sync.WaitGroup) *Works {
	client, err := workclient.NewForConfig((&throttle.Gate{Shared: true}).Config(&rest.Config{Host: "hub.invalid", Transport: d, QPS: -1}))
	g.Expect(err).To(Succeed())
	h := NewWorks(client, "berlin", func(_, _ *workv1.ManifestWork) {})
	running.Go(func() { h.Run(ctx) })
	return h
}

func total(counts []int) (sum int) {
	for _, count := range counts {
		sum += count
	}
	return sum
}

func TestAThousandMembersDoNotReturnAtOnce(t *testing.T) {
	const members = 1000
	for name, test := range map[string]struct {
		refusal int
		outage  time.Duration
		// peak is the most requests in one second afterwards.
		peak int
	}{
		"connections are cut":         {peak: 300},
		"the hub is away":             {refusal: -1, outage: 3 * time.Minute, peak: 100},
		"its balancer answers for it": {refusal: http.StatusServiceUnavailable, outage: time.Minute, peak: 150},
		"it is overloaded":            {refusal: http.StatusTooManyRequests, outage: time.Minute, peak: 150},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				g, d := NewWithT(t), &door{arrivals: map[int64]int{}}
				var running sync.WaitGroup
				defer running.Wait()
				ctx, cancel := context.WithCancel(logr.NewContext(t.Context(), logr.Discard()))
				defer cancel()
				for range members {
					d.member(ctx, g, &running)
				}
				d.after(0, time.Minute)
				g.Expect(d.watches).To(HaveLen(members))

				var returns []int
				d.after(test.refusal, 0)
				d.cutWatches()
				if returns = d.after(test.refusal, test.outage); test.outage > 0 {
					g.Expect(total(returns)).To(BeNumerically("<", 15*members), "requests during the outage")
					returns = nil
				}
				returns = append(returns, d.after(0, 2*time.Minute)...)
				g.Expect(d.watches).To(HaveLen(members))
				g.Expect(total(returns)).To(BeNumerically(">", members*9/10))
				g.Expect(slices.Max(returns)).To(BeNumerically("<=", test.peak))
			})
		})
	}
}

// An agent asks at once when it starts, so that one start is quick. The hub's refusals spread a crowd.
func TestAThousandMembersThatStartTogetherAreLetInByTurns(t *testing.T) {
	const members, capacity = 1000, 100
	synctest.Test(t, func(t *testing.T) {
		g, d := NewWithT(t), &door{capacity: capacity, arrivals: map[int64]int{}}
		var running sync.WaitGroup
		defer running.Wait()
		ctx, cancel := context.WithCancel(logr.NewContext(t.Context(), logr.Discard()))
		defer cancel()
		for range members {
			d.member(ctx, g, &running)
		}
		synctest.Wait()
		g.Expect(d.watches).To(HaveLen(capacity), "before any time has passed")
		<-time.After(time.Second / 2)
		backoff := d.after(0, 40*time.Second)
		g.Expect(d.watches).To(HaveLen(members))
		g.Expect(total(backoff)).To(BeNumerically("<", 5*members))
	})
}

func TestStatusesAreNotRetriedOneByOne(t *testing.T) {
	for name, refusal := range map[string]int{"away": -1, "overloaded": http.StatusTooManyRequests} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				g, d := NewWithT(t), &door{works: 2000, arrivals: map[int64]int{}}
				var running sync.WaitGroup
				defer running.Wait()
				ctx, cancel := context.WithCancel(logr.NewContext(t.Context(), logr.Discard()))
				defer cancel()
				h := d.member(ctx, g, &running)
				<-h.Synced()
				d.after(refusal, 0)
				writer := status.NewWriter(h)
				running.Go(func() { writer.Run(ctx) })
				for _, work := range slices.Collect(h.All) {
					writer.Set(work, workv1.ManifestWorkStatus{Conditions: []metav1.Condition{{Type: workv1.WorkApplied}}})
				}
				g.Expect(total(d.after(refusal, time.Minute))).To(And(BeNumerically(">", 3), BeNumerically("<", 200)))
			})
		})
	}
}
