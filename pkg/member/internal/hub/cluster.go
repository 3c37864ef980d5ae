package hub

import (
	"context"
	"fmt"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/informer"
)

// ClusterResource is that of ManagedClusters.
var ClusterResource = schema.GroupVersion(clusterv1.GroupVersion).WithResource("managedclusters")

// A member may not watch the hub's roles or CRDs. So one with ready-made credentials polls at these
// intervals to learn that it now has a ManagedCluster to read.
const (
	retryWhileForbidden = time.Minute
	retryWhileUnserved  = 10 * time.Minute
)

// Cluster caches a member's own ManagedCluster, with one watch for all its users. The object is
// unstructured, so that an update keeps the fields of a newer hub.
type Cluster struct {
	Name   string
	Client dynamic.ResourceInterface

	// onResponse is nil for a member with ready-made credentials, which can do without a ManagedCluster.
	onResponse func(error)
	informer   *informer.Informer[*unstructured.Unstructured]
	namespaces dynamic.ResourceInterface
	// handlers has a *func() as the key for each call of AddHandler.
	handlers sync.Map
}

// NewCluster returns a Cluster that is empty until it runs. A member that has joined passes onResponse,
// which gets the result of each attempt to list or watch. Others pass nil.
func NewCluster(config *rest.Config, name string, onResponse func(error)) (*Cluster, error) {
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		return nil, fmt.Errorf("creating the hub's client: %w", err)
	}
	c := &Cluster{
		Name: name, Client: client.Resource(ClusterResource), onResponse: onResponse,
		namespaces: client.Resource(schema.GroupVersionResource{Version: "v1", Resource: "namespaces"}),
	}
	source := informer.ForName[*unstructured.Unstructured](name, c.list, c.watch, c.callHandlers)
	// An open watch is not authorized again, so only its renewal shows that a credential was revoked.
	source.MinWatchTimeout = 5 * time.Minute
	c.informer = informer.New(source)
	return c, nil
}

func (c *Cluster) hasJoined() bool { return c.onResponse != nil }

// list retries the errors that are expected in normal operation, and logs them only at debug level.
func (c *Cluster) list(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
	for backoff := async.NewBackoff(30 * time.Second); ; {
		list, err := c.Client.List(ctx, options)
		if c.hasJoined() {
			c.onResponse(err)
		}
		var pause time.Duration
		switch {
		case c.hasJoined() && IsAuthError(err):
			pause = backoff()
		case !c.hasJoined() && apierrors.IsForbidden(err):
			pause = wait.Jitter(retryWhileForbidden, 0.25)
		case !c.hasJoined() && apierrors.IsNotFound(err):
			pause = wait.Jitter(retryWhileUnserved, 0.25)
		default:
			return list, err
		}
		log.FromContext(ctx).V(1).Info("Cannot read the ManagedCluster", "cause", err.Error())
		if !async.Sleep(ctx, pause) {
			return nil, err
		}
	}
}

func (c *Cluster) watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	w, err := c.Client.Watch(ctx, options)
	if c.hasJoined() {
		c.onResponse(err)
	}
	return w, err
}

// IsAuthError reports whether the hub rejected a credential, or denied it the right.
func IsAuthError(err error) bool { return apierrors.IsUnauthorized(err) || apierrors.IsForbidden(err) }

// Run watches the ManagedCluster until ctx ends.
func (c *Cluster) Run(ctx context.Context) { c.informer.Run(ctx) }

// HasSynced reports whether the hub has said if the object exists.
func (c *Cluster) HasSynced() bool { return c.informer.HasSynced() }

// Get returns the object, which must not be modified, or nil. A nil Cluster has none.
func (c *Cluster) Get() *unstructured.Unstructured {
	if c == nil {
		return nil
	}
	return c.informer.Get("", c.Name)
}

// AddHandler calls onChange for every change until ctx ends. onChange must not block or call the Cluster.
func (c *Cluster) AddHandler(ctx context.Context, onChange func()) {
	if c != nil {
		c.handlers.Store(&onChange, nil)
		context.AfterFunc(ctx, func() { c.handlers.Delete(&onChange) })
	}
}

func (c *Cluster) callHandlers() {
	for handler := range c.handlers.Range {
		(*handler.(*func()))()
	}
}

// IsBeingDeleted reports whether the ManagedCluster or its namespace is being deleted, either of which
// deletes the Works too. It bypasses the cache, since the watch of Works may be ahead of this one. For a
// member that has joined, a missing ManagedCluster counts as deleted. For others, an object that cannot be
// read counts as staying.
func (c *Cluster) IsBeingDeleted(ctx context.Context) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	isUnreadable := func(err error) bool { return apierrors.IsNotFound(err) || apierrors.IsForbidden(err) }
	cluster, err := c.Client.Get(ctx, c.Name, metav1.GetOptions{})
	switch {
	case err == nil && cluster.GetDeletionTimestamp() != nil, c.hasJoined() && apierrors.IsNotFound(err):
		return true, nil
	case err != nil && (c.hasJoined() || !isUnreadable(err)):
		return false, fmt.Errorf("checking that the cluster is still a member: %w", err)
	}
	namespace, err := c.namespaces.Get(ctx, c.Name, metav1.GetOptions{})
	if err != nil && !isUnreadable(err) {
		return false, fmt.Errorf("checking that the cluster's namespace stays: %w", err)
	}
	return apierrors.IsNotFound(err) || err == nil && namespace.GetDeletionTimestamp() != nil, nil
}
