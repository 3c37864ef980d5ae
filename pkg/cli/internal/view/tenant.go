package view

import (
	"context"
	"errors"
	"time"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/pkg/cli/internal/ask"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
)

// askInterval is the least time between a watch's queries, and askRetry the wait after one that failed.
const (
	askInterval = time.Second
	askRetry    = 5 * time.Second
)

// agentFor returns the client that can ask about a scope, which is nil unless that lies in one namespace.
func (h *Hub) agentFor(scope Scope) *ask.Client {
	if h.ask == nil || scope.All {
		return nil
	}
	return h.ask(scope.Namespace)
}

// askForHidden gets from the hub agent the clusters and Works that a tenant may not list. They stay hidden if it cannot be asked.
func (l *Live) askForHidden(ctx context.Context) error {
	err := l.clusters.substituteWith(l.agent, func(agent *ask.Client) (records []*Cluster, err error) {
		clusters, err := agent.Clusters(ctx, l.scope.Cluster)
		for _, managed := range clusters {
			records = append(records, clusterOf(managed))
		}
		return records, err
	})
	if err != nil {
		return err
	}
	return l.works.substituteWith(l.agent, func(agent *ask.Client) (records []*workRecord, err error) {
		err = agent.EachWork(ctx, l.scope.Name, l.scope.Cluster, func(work *workv1.ManifestWork) { records = append(records, newWorkRecord(work, nil)) })
		return records, err
	})
}

// askOnce is askForHidden for a first reading. An order in an incident must not fail for want of an answer, so that only warns.
func (l *Live) askOnce(ctx context.Context) error {
	err := l.askForHidden(ctx)
	if errors.Is(err, ask.ErrFailed) && ctx.Err() == nil {
		l.agent.Warn(err)
		return nil
	}
	return err
}

// checkGranted fails for a scope of one cluster that a tenant cannot see, whether or not it exists.
func (l *Live) checkGranted() error {
	clusters := l.clusters.substitute.Load()
	if l.scope.Cluster == "" || clusters == nil || len(*clusters) > 0 {
		return nil
	}
	// Works can outlive their ManagedCluster.
	for range l.works.all {
		return nil
	}
	return session.NotGranted(l.scope.Namespace, l.scope.Cluster)
}

// keepAsking asks again after each change of a placement, until the context ends. A tenant cannot watch
// Works, but a change of their state shows in the placement's status.
func (l *Live) keepAsking(ctx context.Context) {
	for async.Sleep(ctx, askInterval) && l.placementChanged.Wait(ctx, 0) {
		// The last answer held until this change, and expires unless the next one comes.
		l.asked.Read(ctx, time.Now())
		for err := l.askForHidden(ctx); err != nil; err = l.askForHidden(ctx) {
			if ctx.Err() == nil {
				l.asked.Fail(err)
			}
			if !async.Sleep(ctx, askRetry) {
				return
			}
		}
		l.asked.Reset()
	}
}

// substituteWith gives a cache that the caller may not list the records that the hub agent has for it.
func (t *watchCache[T]) substituteWith(agent *ask.Client, read func(*ask.Client) ([]*T, error)) error {
	err := agent.Instead(t.forbidden, func(agent *ask.Client) error {
		records, err := read(agent)
		if err == nil {
			t.substitute.Store(&records)
			t.onChange()
		}
		return err
	})
	if errors.Is(err, t.forbidden) {
		return nil
	}
	return err
}
