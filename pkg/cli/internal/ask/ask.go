// Package ask gets from the hub agent what a tenant may not read itself, through TenantQueries.
package ask

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/hub/query"
)

const (
	// firstTimeout is the wait for the first answer, which the agent gives from its caches. It is short, since
	// no agent may be running, but allows for the namespace's other queries. timeout is the wait for each later one.
	firstTimeout = 15 * time.Second
	timeout      = 90 * time.Second
	// deleteTimeout bounds the deletion of a query, which an interruption does not cancel.
	deleteTimeout = 5 * time.Second
)

var (
	// ErrFailed is wrapped by the error for a query that the agent left unanswered, or could not answer.
	ErrFailed = errors.New("asking the hub agent")
	// errUnavailable means that no query will be answered: the hub lacks the kind, the caller the right, or the namespace tenants.
	errUnavailable = errors.New("the hub agent cannot be asked")
	errNoAnswer    = fmt.Errorf("%w: it did not answer", ErrFailed)
)

// Client asks about the TenantPlacements of one namespace. It is safe for concurrent use.
type Client struct {
	// Warn tells the user why a command goes on without an answer.
	Warn func(error)

	hub       client.WithWatch
	namespace string

	mu sync.Mutex
	// key is the agent's, once it has answered. isUnavailable is set once it is known that it will not.
	key           []byte
	isUnavailable bool
}

// New returns a client. For ClusterPlacements, whose namespace is "", it is nil and asks nothing.
func New(hub client.WithWatch, namespace string) *Client {
	if namespace == "" {
		return nil
	}
	return &Client{Warn: func(error) {}, hub: hub, namespace: namespace}
}

// Instead calls ask if the error of a direct request is Forbidden. It returns that error if the agent cannot be asked.
func (c *Client) Instead(direct error, ask func(*Client) error) error {
	if c == nil || !apierrors.IsForbidden(direct) {
		return direct
	}
	if err := ask(c); !errors.Is(err, errUnavailable) {
		return err
	}
	return direct
}

// agentKey returns the agent's public key. The first call finds out whether there is an agent to ask.
func (c *Client) agentKey(ctx context.Context) ([]byte, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.isUnavailable {
		return nil, errUnavailable
	}
	if c.key != nil {
		return c.key, nil
	}
	// No cluster has a tenant's name, so the answer is empty.
	status, err := c.send(ctx, v1alpha1.TenantQuerySpec{Subject: v1alpha1.QueryClusters, Cluster: c.namespace}, firstTimeout)
	isSilent := errors.Is(err, errNoAnswer)
	if isSilent {
		c.Warn(err)
	}
	isRefused := apierrors.IsForbidden(err) || apierrors.IsNotFound(err) || meta.IsNoMatchError(err) || status.State == v1alpha1.QueryNotPermitted
	if c.isUnavailable = isSilent || isRefused; c.isUnavailable {
		return nil, errUnavailable
	}
	c.key = status.Key
	return c.key, err
}

// answer returns all pages of the answer to a question. change may be nil. wait is how long the agent is to wait for others.
func (c *Client) answer(ctx context.Context, spec v1alpha1.TenantQuerySpec, change *query.Change, wait time.Duration) (data []byte, err error) {
	key, err := c.agentKey(ctx)
	if err != nil {
		return nil, err
	}
	if change != nil {
		if spec.Sealed, err = query.Seal(key, c.newQuery(spec), change); err != nil {
			return nil, err
		}
	}
	for {
		status, err := c.send(ctx, spec, timeout+wait)
		// Masks from before and after a restart differ, although their values may not.
		hasMasks := spec.Subject == v1alpha1.QueryHistory || spec.Subject == v1alpha1.QueryRevision
		switch {
		case err != nil:
			return nil, err
		case (hasMasks || change != nil) && !bytes.Equal(status.Key, key):
			return nil, failure.New("%w: it has restarted", ErrFailed).Then("Run the command again.")
		case status.State != v1alpha1.QueryAnswered:
			return nil, failure.New("%w: %s", ErrFailed, status.Message).Then("If that lasts, tell the fleet's administrator.")
		}
		data = append(data, status.Answer...)
		if status.Continue == "" {
			return data, nil
		}
		spec.Continue = status.Continue
		spec.Sealed = nil
	}
}

func (c *Client) newQuery(spec v1alpha1.TenantQuerySpec) *v1alpha1.TenantQuery {
	return &v1alpha1.TenantQuery{ObjectMeta: metav1.ObjectMeta{Namespace: c.namespace, GenerateName: "kubectl-nave-"}, Spec: spec}
}

// send creates a query, waits for its status and deletes it, which also ends a dry run.
func (c *Client) send(ctx context.Context, spec v1alpha1.TenantQuerySpec, limit time.Duration) (v1alpha1.TenantQueryStatus, error) {
	q := c.newQuery(spec)
	if err := c.hub.Create(ctx, q); err != nil {
		return v1alpha1.TenantQueryStatus{}, fmt.Errorf("%w: %w", ErrFailed, err)
	}
	defer func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), deleteTimeout)
		defer cancel()
		_ = c.hub.Delete(ctx, q) // The agent deletes what is left.
	}()
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	status, err := c.awaitStatus(limited, q)
	switch {
	case err == nil:
	case ctx.Err() != nil:
		err = ctx.Err()
	case limited.Err() != nil:
		err = failure.New("%w in %s", errNoAnswer, limit).Exit(failure.CodeTimeout).Then("Run the command again. If that lasts, tell the fleet's administrator.")
	}
	return status, err
}

func (c *Client) awaitStatus(ctx context.Context, q *v1alpha1.TenantQuery) (status v1alpha1.TenantQueryStatus, err error) {
	// The first watch starts at the creation. That version may have expired for a later one, which starts with the current state.
	for version := q.ResourceVersion; ; version = "" {
		watcher, err := c.hub.Watch(ctx, &v1alpha1.TenantQueryList{}, client.InNamespace(c.namespace), client.MatchingFields{"metadata.name": q.Name},
			&client.ListOptions{Raw: &metav1.ListOptions{ResourceVersion: version}})
		if err != nil {
			return status, fmt.Errorf("%w: %w", ErrFailed, err)
		}
		status, err := firstStatus(watcher)
		if status.State != "" || err != nil {
			return status, err
		}
		if !async.Sleep(ctx, time.Second) {
			return status, ctx.Err()
		}
	}
}

// firstStatus stops a watch at the first status. That is empty if the watch ends before.
func firstStatus(watcher watch.Interface) (status v1alpha1.TenantQueryStatus, err error) {
	defer watcher.Stop()
	for event := range watcher.ResultChan() {
		if q, isQuery := event.Object.(*v1alpha1.TenantQuery); isQuery && q.Status.State != "" {
			return q.Status, nil
		}
		if event.Type == watch.Deleted {
			return status, failure.New("%w: the query was deleted unanswered", ErrFailed).
				Then("The namespace may have too many TenantQueries. Run the command again.")
		}
	}
	return status, nil
}
