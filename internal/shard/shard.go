// Package shard names the hub's shards and their leases, and tells when one has stopped writing.
//
// The agent that is started without a shard's name is the shard "".
package shard

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	// LeaseDuration is how long a leader may go on writing after it began its last renewal.
	LeaseDuration = 15 * time.Second
	// Recheck is how often a shard's lease is read while another shard waits for it to stop.
	Recheck = 2 * time.Second

	// margin allows for writes that were in flight when a lease expired.
	margin = 7 * time.Second
	// longestName leaves room for what the chart and a Deployment add to it.
	longestName = 30
)

// Validate checks the name of a shard.
func Validate(name string) error {
	if name == "" {
		return nil
	}
	problems := validation.IsDNS1123Label(name)
	if len(name) > longestName {
		problems = []string{validation.MaxLenError(longestName)}
	}
	if len(problems) > 0 {
		return fmt.Errorf("%q cannot name a shard: %s", name, strings.Join(problems, "; "))
	}
	return nil
}

// Lease returns the name of the lease by which a shard's replicas elect their leader.
func Lease(name string) string {
	if name == "" {
		return "nave-hub-agent"
	}
	return "nave-hub-shard-" + name
}

// Leases watches other shards' leases, on this process's clock. It is safe for concurrent use.
type Leases struct {
	// Reader has no cache.
	Reader    client.Reader
	Namespace string

	mu   sync.Mutex
	seen map[string]observation
}

type observation struct {
	version string
	// first is when that version was first seen, and alive when the shard was last found possibly running.
	first, alive time.Time
}

// Stopped reports whether a shard had no leader that could write, at some moment during the call.
func (l *Leases) Stopped(ctx context.Context, name string) (bool, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	last, known := l.seen[name]
	asked := time.Now()
	if asked.Sub(last.alive) < Recheck {
		return false, nil
	}
	var lease coordinationv1.Lease
	if err := l.Reader.Get(ctx, client.ObjectKey{Namespace: l.Namespace, Name: Lease(name)}, &lease); client.IgnoreNotFound(err) != nil {
		return false, fmt.Errorf("reading Lease %s/%s: %w", l.Namespace, Lease(name), err)
	}
	// A missing lease has no version, so after a long gap between reads it may have existed meanwhile.
	mayHaveComeAndGone := lease.ResourceVersion == "" && asked.Sub(last.alive) > LeaseDuration+margin
	if !known || last.version != lease.ResourceVersion || mayHaveComeAndGone {
		last = observation{version: lease.ResourceVersion, first: time.Now()}
	}
	stopped := hasExpired(name, &lease, asked.Sub(last.first))
	if !stopped {
		last.alive = asked
	}
	if l.seen == nil {
		l.seen = map[string]observation{}
	}
	l.seen[name] = last
	return stopped, nil
}

// hasExpired reports whether a lease that has not changed for some time rules out a leader. A missing
// lease is empty.
func hasExpired(name string, lease *coordinationv1.Lease, unchanged time.Duration) bool {
	exists := lease.ResourceVersion != ""
	switch {
	case name == "" && !exists:
		// Only the main agent may run without a lease, so a missing lease does not show that it has stopped.
		return false
	case name != "" && exists && ptr.Deref(lease.Spec.HolderIdentity, "") == "":
		// A leader gives up its lease after its last write.
		return true
	}
	return unchanged > max(LeaseDuration, time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0))*time.Second)+margin
}
