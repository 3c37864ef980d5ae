package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/nave-fleet/nave/test/fleet"
)

// An agent is one replica, which is started again whenever it ends, as in a pod.
type agent struct {
	*fleet.Agent
	name, command string
	cluster       *fleet.Cluster
	// lease is the one that it must hold to work, if any.
	lease string
	// lifecycle is held by whoever stops or starts it.
	lifecycle sync.Mutex
}

// startAgents gives the main hub agent and the first member's two replicas each, unless none is to be killed.
func (r *run) startAgents(ctx context.Context) error {
	user, err := r.addProxy("hub to itself", r.hub)
	if err != nil {
		return err
	}
	if err := r.startReplicas(ctx, r.hub, fleet.HubAgent, user, r.churn == 0); err != nil {
		return err
	}
	for _, shard := range shards[1:] {
		a := &agent{name: "hub-" + shard, command: fleet.HubAgent, cluster: r.hub, lease: "nave-hub-shard-" + shard}
		if err := r.startAgent(ctx, a, user, "--shard="+shard); err != nil {
			return err
		}
	}
	for i, member := range r.clusters {
		onHub, err := r.addProxy(member.Name+" to hub", r.hub)
		if err != nil {
			return err
		}
		if user, err = r.addProxy(member.Name+" to itself", member); err != nil {
			return err
		}
		err = r.startReplicas(ctx, member, fleet.MemberAgent, user, r.churn == 0 && i == 0, "--cluster-name="+member.Name, "--hub-kubeconfig="+onHub.Kubeconfig)
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *run) startReplicas(ctx context.Context, cluster *fleet.Cluster, command string, user *fleet.User, two bool, args ...string) error {
	if !two {
		return r.startAgent(ctx, &agent{name: cluster.Name, command: command, cluster: cluster}, user, args...)
	}
	for _, replica := range []string{"a", "b"} {
		a := &agent{name: cluster.Name + replica, command: command, cluster: cluster, lease: "nave-" + command}
		if err := r.startAgent(ctx, a, user, append(args, "--leader-elect")...); err != nil {
			return err
		}
	}
	return nil
}

func (r *run) startAgent(ctx context.Context, a *agent, user *fleet.User, args ...string) (err error) {
	path := filepath.Join(r.binaries, a.command)
	if r.binaries == "" {
		if path, err = fleet.Command(ctx, a.command); err != nil {
			return err
		}
	}
	if a.Agent, err = a.cluster.RunAgent(a.command, path, user, args...); err != nil {
		return err
	}
	r.agents = append(r.agents, a)
	r.background.Go(func() { r.supervise(ctx, a) })
	return nil
}

// addProxy returns a user whose kubeconfig leads through a new proxy.
func (r *run) addProxy(name string, cluster *fleet.Cluster) (*fleet.User, error) {
	user, err := cluster.AddAdmin(strings.ReplaceAll(name, " ", "-"))
	if err != nil {
		return nil, err
	}
	p, err := newProxy(name, user.Config, r.history)
	if err != nil {
		return nil, err
	}
	r.proxies = append(r.proxies, p)
	return user, p.writeKubeconfig(user.Kubeconfig)
}

// supervise restarts an agent that has exited, as one does when it loses its lease.
func (r *run) supervise(ctx context.Context, a *agent) {
	for sleep(ctx, time.Second) {
		a.lifecycle.Lock()
		if !a.Running() {
			r.history.add(seen, "agent exited", "%s: %s", a.name, a.Tail(1))
			if r.churn > 0 {
				r.checker.fail("exit", "%s exited, and its memory can no longer be compared", a.name)
			}
			if err := a.Start(); err != nil {
				r.checker.fail("exit", "%v", err)
			}
		}
		a.lifecycle.Unlock()
	}
}

func (a *agent) isLeader(ctx context.Context) bool {
	metrics, err := a.Metrics(ctx)
	status, _ := gauge("leader_election_master_status", 1)(metrics)
	return err == nil && status == 1
}

func (r *run) checkLogs() (err error) {
	for _, a := range r.agents {
		err = errors.Join(err, checkLog(a.name, a.Log()))
	}
	return err
}

// checkLog finds data races, panics and Secrets' values.
func checkLog(name, log string) error {
	for _, mark := range []string{"WARNING: DATA RACE", "panic: ", "Observed a panic", "fatal error: ", secretMark, encodedMark} {
		if at := strings.Index(log, mark); at >= 0 {
			return fmt.Errorf("the log of %s has %q:\n%s", name, mark, log[max(0, at-200):min(len(log), at+6000)])
		}
	}
	return nil
}
