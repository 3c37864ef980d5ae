package shard

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
	coordinationv1 "k8s.io/api/coordination/v1"

	"github.com/nave-fleet/nave/test/roundtrip"
)

func TestValidate(t *testing.T) {
	for name, valid := range map[string]bool{"": true, "eu-1": true, "EU": false, "a.b": false, "<none>": false, strings.Repeat("a", 31): false} {
		if err := Validate(name); (err == nil) != valid {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestLapsed(t *testing.T) {
	lease := func(holder string, seconds int32) *coordinationv1.Lease {
		l := &coordinationv1.Lease{Spec: coordinationv1.LeaseSpec{HolderIdentity: &holder, LeaseDurationSeconds: &seconds}}
		l.ResourceVersion = "1"
		return l
	}
	for i, test := range []struct {
		shard     string
		lease     *coordinationv1.Lease
		unchanged time.Duration
		want      bool
	}{
		{"a", lease("x", 15), 20 * time.Second, false},
		{"a", lease("x", 15), 23 * time.Second, true},
		{"a", lease("x", 60), time.Minute, false},
		{"a", lease("", 1), 0, true},
		{"a", &coordinationv1.Lease{}, 20 * time.Second, false},
		{"a", &coordinationv1.Lease{}, 23 * time.Second, true},
		{"", lease("x", 15), 23 * time.Second, true},
		{"", lease("", 1), 20 * time.Second, false},
		{"", &coordinationv1.Lease{}, time.Hour, false},
	} {
		if got := hasExpired(test.shard, test.lease, test.unchanged); got != test.want {
			t.Errorf("case %d: got %t", i, got)
		}
	}
}

var accepting = roundtrip.Intercept(func(*http.Request) int { return http.StatusOK })(nil)

func TestAFrozenLeaderWritesNothingMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, fence := NewWithT(t), &Fence{}
		send := func(through func(http.RoundTripper) http.RoundTripper, method, path string) error {
			response, err := through(accepting).RoundTrip(httptest.NewRequestWithContext(t.Context(), method, path, nil))
			if err != nil {
				return err
			}
			return response.Body.Close()
		}
		<-time.After(time.Hour)
		g.Expect(send(fence.Writes, http.MethodPut, "/works")).To(Succeed(), "it may run without election")
		for range 3 {
			g.Expect(send(fence.Election, http.MethodPut, "/leases/own")).To(Succeed())
			<-time.After(LeaseDuration - time.Second)
			g.Expect(send(fence.Writes, http.MethodPut, "/leases/another")).To(Succeed())
			g.Expect(send(fence.Election, http.MethodPost, "/events")).To(Succeed())
		}
		<-time.After(2 * time.Second)
		g.Expect(send(fence.Election, http.MethodPut, "/leases/own")).To(MatchError(errFenced))
		g.Expect(send(fence.Writes, http.MethodDelete, "/works")).To(MatchError(errFenced))
		g.Expect(send(fence.Writes, http.MethodGet, "/works")).To(Succeed())
	})
}
