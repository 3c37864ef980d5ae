package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/fleet"
)

// The faults that end a process.
const (
	killedHub    = "killed " + fleet.HubAgent
	killedMember = "killed " + fleet.MemberAgent
	movedLeader  = "moved leadership"
	restarted    = "restarted API server"
)

// The faults that lose content.
const (
	deletedPiece = "deleted piece"
	damagedPiece = "damaged piece"
)

// longOutage is somewhat less than a member waits for its API server before a Work has failed.
const longOutage = 15 * time.Second

var faultKinds = []string{
	throttled, failed, lostReply, slowRequest, slowWatch, expired, cut, deletedPiece, damagedPiece, killedHub, killedMember, movedLeader, restarted,
}

// An injector draws faults. Those that take time run beside the others.
type injector struct {
	*run
	random     *rand.Rand
	underWay   sync.WaitGroup
	restarting atomic.Bool
}

func newInjector(r *run) *injector {
	return &injector{run: r, random: rand.New(rand.NewPCG(r.seed, 2))}
}

// runFaults plays rounds until enough faults have taken effect, and one of each kind.
func (r *run) runFaults(ctx context.Context) error {
	in := newInjector(r)
	for r.history.count(fault) < r.faults || len(in.missing()) > 0 {
		goal := min(r.history.count(fault)+r.perRound, r.faults)
		err := r.round(ctx, in, func() error {
			if err := r.editUntil(ctx, func() bool { return r.history.count(fault) >= goal }); err != nil || r.history.count(fault) < r.faults {
				return err
			}
			began := time.Now()
			err := r.editUntil(ctx, func() bool { return len(in.missing()) == 0 || time.Since(began) > r.timeout })
			if missing := in.missing(); err == nil && len(missing) > 0 {
				return fmt.Errorf("these faults never took effect: %q", missing)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// missing returns the kinds of fault that have not taken effect.
func (in *injector) missing() []string {
	injectedKinds := in.history.byKind(fault)
	return slices.DeleteFunc(slices.Clone(faultKinds), func(kind string) bool { return injectedKinds[kind] > 0 })
}

// inject draws one fault. Once there have been enough, it draws only among the kinds that are missing.
func (in *injector) inject(ctx context.Context) {
	choices := in.choices()
	if missing := in.missing(); in.churn == 0 && in.history.count(fault) >= in.faults {
		choices = slices.DeleteFunc(choices, func(c choice) bool { return !slices.Contains(missing, c.kind) })
	}
	if err := choose(ctx, in.random, choices); err != nil {
		in.checker.fail("harness", "%v", err)
	}
}

// choices draws the same numbers whatever the fleet's state, so that a seed gives one sequence.
func (in *injector) choices() []choice {
	// The hub agents' one proxy is the first, and gets as much as a member's two.
	p := pick(in.random, append(in.proxies[:1:1], in.proxies...))
	server := pick(in.random, append([]*fleet.Cluster{in.hub}, in.clusters...))
	delay := time.Duration(100+in.random.IntN(1900)) * time.Millisecond
	draw, variant := in.random.IntN(1000), in.random.IntN(2) == 0

	arm := func(weight int, t pendingFault) choice {
		return choice{t.kind, weight, func(context.Context) error { p.arm(t); return nil }}
	}
	onWatch := func(do func(*stream)) func(context.Context) error {
		return func(context.Context) error {
			if open := p.streams(); len(open) > 0 {
				do(open[draw%len(open)])
			}
			return nil
		}
	}
	choices := []choice{
		arm(150, pendingFault{kind: throttled, variant: variant}),
		arm(170, pendingFault{kind: failed}),
		arm(300, pendingFault{kind: lostReply, variant: variant}),
		arm(100, pendingFault{kind: slowRequest, delay: delay}),
		{slowWatch, 140, onWatch(func(s *stream) { s.lag.Store(int64(delay)) })},
		{expired, 70, onWatch(func(s *stream) { p.expire(s, delay) })},
		{cut, 25, func(context.Context) error { p.cut(delay); return nil }},
		{deletedPiece, 40, func(ctx context.Context) error { in.losePiece(ctx, draw, false); return nil }},
		{damagedPiece, 40, func(ctx context.Context) error { in.losePiece(ctx, draw, true); return nil }},
	}
	if in.churn > 0 {
		// A restart would reset the memory that is being measured.
		return choices
	}

	inBackground := func(do func(context.Context) error) func(context.Context) error {
		return func(ctx context.Context) error {
			in.underWay.Go(func() {
				if err := do(ctx); err != nil && ctx.Err() == nil {
					in.checker.fail("harness", "%v", err)
				}
			})
			return nil
		}
	}
	kill := func(command string) func(context.Context) error {
		a := pick(in.random, slices.DeleteFunc(slices.Clone(in.agents), func(a *agent) bool { return a.command != command }))
		return inBackground(func(ctx context.Context) error { return in.kill(ctx, a, draw%8 != 0) })
	}
	return append(choices,
		choice{killedHub, 16, kill(fleet.HubAgent)},
		choice{killedMember, 16, kill(fleet.MemberAgent)},
		choice{movedLeader, 13, inBackground(func(ctx context.Context) error { return in.moveLeader(ctx, variant) })},
		choice{restarted, 4, inBackground(func(ctx context.Context) error { return in.restartServer(ctx, server) })},
	)
}

// kill crashes an agent, or the leader among its replicas. With clearLease, a dead leader's lease is
// cleared, since nothing happens in the 15 seconds that it takes to run out.
func (in *injector) kill(ctx context.Context, a *agent, clearLease bool) error {
	if a.lease != "" {
		if a = in.leaderOf(ctx, a); a == nil {
			return nil
		}
	}
	if !a.lifecycle.TryLock() {
		return nil
	}
	defer a.lifecycle.Unlock()
	lease := &coordinationv1.Lease{}
	clearLease = clearLease && a.lease != ""
	if clearLease {
		err := a.cluster.Client.Get(ctx, client.ObjectKey{Namespace: fleet.Namespace, Name: a.lease}, lease)
		clearLease = err == nil && a.isLeader(ctx)
	}
	if !a.Running() {
		return nil
	}
	a.Kill()
	in.history.add(fault, "killed "+a.command, "%s", a.name)
	if clearLease {
		lease.Spec.HolderIdentity = nil
		_ = a.cluster.Client.Update(ctx, lease) // If this fails, the lease runs out.
	}
	return a.Start()
}

// leaderOf returns the replica that holds an agent's lease, or nil.
func (in *injector) leaderOf(ctx context.Context, replica *agent) *agent {
	if i := slices.IndexFunc(in.agents, func(a *agent) bool {
		return a.cluster == replica.cluster && a.lease == replica.lease && a.isLeader(ctx)
	}); i >= 0 {
		return in.agents[i]
	}
	return nil
}

// moveLeader stops a leader cleanly, and keeps it stopped until its standby has taken over.
func (in *injector) moveLeader(ctx context.Context, onHub bool) error {
	cluster, command := in.clusters[0], fleet.MemberAgent
	if onHub {
		cluster = in.hub
		command = fleet.HubAgent
	}
	a := in.leaderOf(ctx, &agent{cluster: cluster, lease: "nave-" + command})
	if a == nil || !a.lifecycle.TryLock() {
		return nil
	}
	defer a.lifecycle.Unlock()
	if err := a.Stop(); err != nil {
		in.history.add(seen, "unclean stop", "%s: %s", a.name, a.Tail(1))
	}
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline) && sleep(ctx, 250*time.Millisecond); {
		if next := in.leaderOf(ctx, a); next != nil {
			in.history.add(fault, movedLeader, "from %s to %s", a.name, next.name)
			break
		}
	}
	return errors.Join(ctx.Err(), a.Start())
}

func (in *injector) restartServer(ctx context.Context, cluster *fleet.Cluster) error {
	if !in.restarting.CompareAndSwap(false, true) {
		return nil
	}
	defer in.restarting.Store(false)
	cluster.StopAPIServer()
	in.history.add(fault, restarted, "%s", cluster.Name)
	defer time.AfterFunc(longOutage, func() { in.checker.allowFailures(cluster.Name) }).Stop()
	if err := cluster.StartAPIServer(ctx); err != nil {
		return fmt.Errorf("restarting the API server of %s: %w", cluster.Name, err)
	}
	return nil
}
