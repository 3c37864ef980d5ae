package main

import (
	"context"
	"flag"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/harness"
)

var (
	binaries = flag.String("agents", "", "Folder of hub-agent and member-agent; without it they are built.")
	timeout  = flag.Duration("patience", 5*time.Minute, "How long a test waits for anything.")
)

var sharedRun = sync.OnceValues(func() (*run, error) {
	log.SetLogger(logr.Discard())
	return start(context.Background(), options{seed: 1, members: 2, timeout: 5 * time.Minute, binaries: *binaries})
})

// A fixture is one test's use of the shared run, which it finds and leaves converged.
type fixture struct {
	*harness.Test
	*run
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	r, err := sharedRun()
	if err != nil {
		t.Fatal(err)
	}
	r.timeout = *timeout
	ctx, cancel := context.WithTimeout(t.Context(), 2*r.timeout)
	t.Cleanup(cancel)
	s := &fixture{harness.New(t, harness.Timing{Timeout: r.timeout, Interval: harness.Fleet.Interval}, ""), r}
	s.Ctx = ctx
	s.EnforceDefaultTimeoutsWhenUsingContexts()
	before := len(r.history.String())
	t.Cleanup(func() {
		for _, p := range r.proxies {
			p.clearFaults()
		}
		if t.Failed() {
			t.Log(r.history.String()[before:], s.takeViolations())
		}
	})
	return s
}

func (s *fixture) proxy(name string) *proxy {
	return s.proxies[slices.IndexFunc(s.proxies, func(p *proxy) bool { return p.name == name })]
}

// injectDuring has a fault hit every matching request while act runs, and until it has hit one.
func (s *fixture) injectDuring(proxy, kind, requests string, act func() error) {
	before := s.history.byKind(fault)[kind]
	s.proxy(proxy).arm(pendingFault{kind: kind, every: regexp.MustCompile(requests)})
	s.Expect(act()).To(Succeed())
	s.Eventually(func() int { return s.history.byKind(fault)[kind] }).Should(BeNumerically(">", before))
}

// lag delays the next events of a resource's watch for longer than an agent needs to go wrong.
func (s *fixture) lag(proxy, resource string) {
	s.Eventually(func() (found bool) {
		for _, watch := range s.proxy(proxy).streams() {
			if strings.HasSuffix(watch.path, "/"+resource) {
				watch.lag.Store(int64(6 * time.Second))
				found = true
			}
		}
		return found
	}).Should(BeTrue())
}

// operator returns one whose placement has been delivered. That is removed when the test ends.
func (s *fixture) operator(t *testing.T) *operator {
	o := &operator{model: s.model}
	s.Expect(o.create(s.Ctx)).To(Succeed())
	t.Cleanup(func() {
		ctx := context.WithoutCancel(s.Ctx)
		s.Expect(s.hub.Client.DeleteAllOf(ctx, &v1alpha1.PlacementOrder{}, client.InNamespace(o.placement.orderNamespace()))).To(Succeed())
		s.Expect(s.model.remove(ctx, o.placement)).To(Succeed())
		s.Expect(s.converge(ctx)).To(Succeed())
	})
	return o
}

func (s *fixture) expectRecovery() {
	for _, p := range s.proxies {
		p.clearFaults()
	}
	s.Expect(s.converge(s.Ctx)).To(Succeed())
}

// takeViolations returns what the checker has found since it was last asked.
func (s *fixture) takeViolations() error {
	err := s.checker.violations()
	s.checker.mu.Lock()
	defer s.checker.mu.Unlock()
	if err != nil {
		s.checker.failures = nil
	}
	return err
}
