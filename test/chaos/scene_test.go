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
)

var (
	binaries = flag.String("agents", "", "Folder of hub-agent and member-agent; without it they are built.")
	patience = flag.Duration("patience", 5*time.Minute, "How long a test waits for anything.")
)

var sharedRun = sync.OnceValues(func() (*run, error) {
	log.SetLogger(logr.Discard())
	return start(context.Background(), options{seed: 1, members: 2, patience: 5 * time.Minute, binaries: *binaries})
})

// A scene is one test's use of the shared run, which it finds and leaves converged.
type scene struct {
	*WithT
	*run
	ctx context.Context
}

func newScene(t *testing.T) *scene {
	t.Helper()
	r, err := sharedRun()
	if err != nil {
		t.Fatal(err)
	}
	r.patience = *patience
	ctx, cancel := context.WithTimeout(t.Context(), 2*r.patience)
	t.Cleanup(cancel)
	s := &scene{NewWithT(t), r, ctx}
	s.SetDefaultEventuallyTimeout(r.patience)
	s.EnforceDefaultTimeoutsWhenUsingContexts()
	s.SetDefaultEventuallyPollingInterval(100 * time.Millisecond)
	before := len(r.history.String())
	t.Cleanup(func() {
		for _, p := range r.proxies {
			p.calm()
		}
		if t.Failed() {
			t.Log(r.history.String()[before:], s.takeVerdict())
		}
	})
	return s
}

func (s *scene) proxy(name string) *proxy {
	return s.proxies[slices.IndexFunc(s.proxies, func(p *proxy) bool { return p.name == name })]
}

// strike has a fault hit every matching request while act runs, and until it has hit one.
func (s *scene) strike(proxy, kind, requests string, act func() error) {
	before := s.history.byKind(fault)[kind]
	s.proxy(proxy).arm(trap{kind: kind, every: regexp.MustCompile(requests)})
	s.Expect(act()).To(Succeed())
	s.Eventually(func() int { return s.history.byKind(fault)[kind] }).Should(BeNumerically(">", before))
}

// lag holds up the next events of a resource's watch for longer than an agent needs to go wrong.
func (s *scene) lag(proxy, resource string) {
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
func (s *scene) operator(t *testing.T) *operator {
	o := &operator{model: s.model}
	s.Expect(o.create(s.ctx)).To(Succeed())
	t.Cleanup(func() {
		ctx := context.WithoutCancel(s.ctx)
		s.Expect(s.hub.Client.DeleteAllOf(ctx, &v1alpha1.PlacementOrder{}, client.InNamespace(o.placement.home()))).To(Succeed())
		s.Expect(s.model.remove(ctx, o.placement)).To(Succeed())
		s.Expect(s.converge(ctx)).To(Succeed())
	})
	return o
}

func (s *scene) expectRecovery() {
	for _, p := range s.proxies {
		p.calm()
	}
	s.Expect(s.converge(s.ctx)).To(Succeed())
}

// takeVerdict returns what the judge has found since it was last asked.
func (s *scene) takeVerdict() error {
	err := s.judge.verdict()
	s.judge.mu.Lock()
	defer s.judge.mu.Unlock()
	if err != nil {
		s.judge.failures = nil
	}
	return err
}
