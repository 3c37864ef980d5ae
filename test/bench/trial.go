package main

import (
	"cmp"
	"context"
	"errors"
	"log"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	workv1client "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"

	"github.com/nave-fleet/nave/test/fleet"
)

const (
	// quietGap is how long an agent must send nothing to count as quiet.
	quietGap = time.Second
	// quietLimit ends the wait for an agent that never goes quiet.
	quietLimit = 10 * time.Second
	// crdWarmUp outlasts the five seconds in which an API server delays each creation of a new custom kind by two.
	crdWarmUp = 6 * time.Second
)

// A trial is one run of one subject, on a hub and a member of its own.
type trial struct {
	subject
	options     options
	hub, member server
	works       dynamic.ResourceInterface
	// objectsPerWork is for the delivery that is measured.
	objectsPerWork int
	// Either agent or bare delivers.
	agent   *fleet.Process
	bare    *bare
	figures figures
	// rest is an administrator's client for the hub.
	rest     rest.Interface
	profiler profiler
}

// A server is a cluster on which the subject's requests are recorded.
type server struct {
	*fleet.Cluster
	user      *fleet.User
	recording *fleet.Recording
	// taken is how many of the recorded requests have been counted.
	taken int
	// warm is when crdWarmUp ends.
	warm time.Time
}

// traffic is the subject's requests in one phase of a trial.
type traffic struct{ hub, member fleet.Requests }

func (t traffic) all() fleet.Requests { return slices.Concat(t.hub, t.member) }

// A step is one part of a trial.
type step func(context.Context) error

func (t *trial) run(ctx context.Context, steps ...step) error {
	defer t.hub.stop()
	defer t.member.stop()
	for _, step := range steps {
		err := step(ctx)
		if err := cmp.Or(checkRunning(ctx, t.agent), err); err != nil {
			return err
		}
	}
	return nil
}

func (t *trial) startServers(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return t.hub.start(ctx, fleet.HubName, t.subject.hub, t.api.namespace) })
	group.Go(func() error { return t.member.start(ctx, clusterName, t.subject.member, objectNamespace) })
	if err := group.Wait(); err != nil {
		return err
	}
	client, err := dynamic.NewForConfig(t.hub.Config)
	if err != nil {
		return err
	}
	t.works = client.Resource(t.api.resource).Namespace(t.api.namespace)
	works, err := workv1client.NewForConfig(t.hub.Config)
	if err != nil {
		return err
	}
	t.rest = works.RESTClient()
	return errors.Join(t.profiler.addServer(&t.hub), t.profiler.addServer(&t.member))
}

// startSubject returns once the subject has shown, on a Work of one ConfigMap, that it is working.
func (t *trial) startSubject(ctx context.Context) (err error) {
	if t.start == nil {
		t.bare, err = newBare(t)
	} else {
		t.agent, err = t.start(ctx, t)
	}
	if err != nil {
		return err
	}
	if _, err := t.deliver(ctx, t.configMapWorks("first", 1, 1)); err != nil {
		return err
	}
	if err := t.awaitQuiet(ctx); err != nil {
		return err
	}
	if err := cmp.Or(sleep(ctx, time.Until(t.hub.warm)), sleep(ctx, time.Until(t.member.warm))); err != nil {
		return err
	}
	// What the start cost the member stays in the delivery's count.
	_, err = t.hub.takeRequests()
	return err
}

func (s *server) start(ctx context.Context, name string, options fleet.ClusterOptions, namespace string) (err error) {
	options.Name = name
	options.Audit = true
	if s.Cluster, err = fleet.StartCluster(ctx, options); err != nil {
		return err
	}
	s.warm = time.Now().Add(crdWarmUp)
	if s.user, err = s.AddAdmin("subject"); err != nil {
		return err
	}
	if s.recording, err = s.Record(s.user.Name); err != nil {
		return err
	}
	return s.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}})
}

func (s *server) stop() {
	if s.Cluster != nil {
		s.Stop()
	}
}

// peekRequests returns the requests that have not been taken.
func (s *server) peekRequests() (fleet.Requests, error) {
	requests, err := s.recording.Requests()
	if err != nil {
		return nil, err
	}
	return requests[s.taken:], nil
}

func (s *server) takeRequests() (fleet.Requests, error) {
	requests, err := s.peekRequests()
	s.taken += len(requests)
	return requests, err
}

// takeRequests returns the traffic since the last call, so that no request falls between two phases.
func (t *trial) takeRequests(phase string) (seen traffic, err error) {
	if seen.hub, err = t.hub.takeRequests(); err != nil {
		return seen, err
	}
	if seen.member, err = t.member.takeRequests(); err != nil {
		return seen, err
	}
	t.options.logf("%s, hub: %s", phase, summarize(seen.hub))
	t.options.logf("%s, member: %s", phase, summarize(seen.member))
	return seen, nil
}

// awaitQuiet returns when the subject has sent nothing for quietGap, or after quietLimit.
func (t *trial) awaitQuiet(ctx context.Context) error {
	for last, start := -1, time.Now(); time.Since(start) < quietLimit; {
		count := 0
		for _, s := range []*server{&t.hub, &t.member} {
			requests, err := s.peekRequests()
			if err != nil {
				return err
			}
			count += len(requests)
		}
		if count == last {
			return nil
		}
		last = count
		if err := sleep(ctx, quietGap); err != nil {
			return err
		}
	}
	log.Printf("  Still not quiet after %s", quietLimit)
	return nil
}

// inParallel calls do for each number below n, atOnce at a time, and stops at an error.
func inParallel(ctx context.Context, n int, do func(ctx context.Context, i int) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for i := 0; i < n && running.Err() == nil; i++ {
		group.Go(func() error { return do(running, i) })
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
