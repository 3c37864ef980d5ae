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

	"github.com/nave-fleet/nave/pkg/member/internal/background"
	"github.com/nave-fleet/nave/pkg/member/internal/mirror"
)

// ClusterResource is that of ManagedClusters.
var ClusterResource = schema.GroupVersion(clusterv1.GroupVersion).WithResource("managedclusters")

// A member may not watch the hub's roles or CRDs. One with ready-made credentials can learn that
// it now has a ManagedCluster to read only by asking again, which it does at these intervals.
const (
	whileForbidden = time.Minute
	whileUnserved  = 10 * time.Minute
)

// Cluster follows a member's own ManagedCluster, with one watch for all who need it. It holds the
// object untyped, so that an update keeps the fields of a newer hub.
type Cluster struct {
	Name   string
	Client dynamic.ResourceInterface

	// answered is nil for a member with ready-made credentials, which can do without a ManagedCluster.
	answered   func(error)
	mirror     *mirror.Mirror[*unstructured.Unstructured]
	namespaces dynamic.ResourceInterface
	// followers has a *func() as the key for each call of Follow.
	followers sync.Map
}

// NewCluster returns a Cluster that is empty until it runs. A member that has joined passes
// answered, which is told how each attempt to list or watch went. Others pass nil.
func NewCluster(config *rest.Config, name string, answered func(error)) (*Cluster, error) {
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		return nil, fmt.Errorf("creating the hub's client: %w", err)
	}
	c := &Cluster{
		Name: name, Client: client.Resource(ClusterResource), answered: answered,
		namespaces: client.Resource(schema.GroupVersionResource{Version: "v1", Resource: "namespaces"}),
	}
	source := mirror.Named[*unstructured.Unstructured](name, &unstructured.Unstructured{}, c.list, c.watch, c.changed)
	// A watch outlives the right to it, so only the next one shows that a credential is refused.
	source.WatchTimeout = 5 * time.Minute
	c.mirror = mirror.New(source)
	return c, nil
}

func (c *Cluster) joined() bool { return c.answered != nil }

// list quietly outlasts the refusals that are no fault.
func (c *Cluster) list(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
	for retries := background.Retries(30 * time.Second); ; {
		list, err := c.Client.List(ctx, options)
		if c.joined() {
			c.answered(err)
		}
		var pause time.Duration
		switch {
		case c.joined() && Refused(err):
			pause = retries()
		case !c.joined() && apierrors.IsForbidden(err):
			pause = wait.Jitter(whileForbidden, 0.25)
		case !c.joined() && apierrors.IsNotFound(err):
			pause = wait.Jitter(whileUnserved, 0.25)
		default:
			return list, err
		}
		log.FromContext(ctx).V(1).Info("Cannot read the ManagedCluster", "cause", err.Error())
		if !background.Pause(ctx, pause) {
			return nil, err
		}
	}
}

func (c *Cluster) watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	w, err := c.Client.Watch(ctx, options)
	if c.joined() {
		c.answered(err)
	}
	return w, err
}

// Refused reports whether an error is the hub's turning a credential away.
func Refused(err error) bool { return apierrors.IsUnauthorized(err) || apierrors.IsForbidden(err) }

// Run follows the hub until ctx ends.
func (c *Cluster) Run(ctx context.Context) { c.mirror.Run(ctx) }

// HasSynced reports whether the hub has said if the object exists.
func (c *Cluster) HasSynced() bool { return c.mirror.HasSynced() }

// Get returns the object, which must not be modified, or nil. A nil Cluster has none.
func (c *Cluster) Get() *unstructured.Unstructured {
	if c == nil {
		return nil
	}
	return c.mirror.Get("", c.Name)
}

// Follow has changed called for every change from now until ctx ends. It must not block or call the Cluster.
func (c *Cluster) Follow(ctx context.Context, changed func()) {
	if c != nil {
		c.followers.Store(&changed, nil)
		context.AfterFunc(ctx, func() { c.followers.Delete(&changed) })
	}
}

func (c *Cluster) changed() {
	for follower := range c.followers.Range {
		(*follower.(*func()))()
	}
}

// Going reports whether the ManagedCluster or its namespace is being deleted, either of which takes
// the Works along. It asks the hub, since the watch of Works may be ahead of this one. A member that
// has joined must have a ManagedCluster; otherwise what cannot be read is taken to stay.
func (c *Cluster) Going(ctx context.Context) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, requestLimit)
	defer cancel()
	unseen := func(err error) bool { return apierrors.IsNotFound(err) || apierrors.IsForbidden(err) }
	cluster, err := c.Client.Get(ctx, c.Name, metav1.GetOptions{})
	switch {
	case err == nil && cluster.GetDeletionTimestamp() != nil, c.joined() && apierrors.IsNotFound(err):
		return true, nil
	case err != nil && (c.joined() || !unseen(err)):
		return false, fmt.Errorf("checking that the cluster is still a member: %w", err)
	}
	namespace, err := c.namespaces.Get(ctx, c.Name, metav1.GetOptions{})
	if err != nil && !unseen(err) {
		return false, fmt.Errorf("checking that the cluster's namespace stays: %w", err)
	}
	return apierrors.IsNotFound(err) || err == nil && namespace.GetDeletionTimestamp() != nil, nil
}
