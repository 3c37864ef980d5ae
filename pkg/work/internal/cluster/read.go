// Package cluster makes a pass's requests, other than those of the strategies. It reads from the
// cache where there is one, and asks for polling where there is none.
package cluster

import (
	"context"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"

	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
)

const (
	// PollUnwatched is how often an object is read when the cache cannot watch it.
	PollUnwatched = 30 * time.Second
	// pollUncached is how often, with no cache, an object is read while it is progressing or terminating.
	pollUncached = time.Second
	// MaxRaces is how often an object is read again in one pass because it changed under a write.
	MaxRaces = 5
)

// Cache is work.Cache.
type Cache interface {
	Get(ctx context.Context, owner string, ref object.Ref, managedOnly bool) (obj *unstructured.Unstructured, exists bool, err error)
	List(ctx context.Context, owner string, resource schema.GroupVersionResource, namespace string) ([]*unstructured.Unstructured, error)
	Saw(ref object.Ref, obj *unstructured.Unstructured)
}

// Client is one set's access to the cluster during one pass. It is safe for concurrent use.
type Client struct {
	Dynamic dynamic.Interface
	Mapper  *kinds.Mapper
	// Cache may be nil. It is read on behalf of Owner.
	Cache Cache
	Owner string
	// Schedule is told when another pass is needed to see a change.
	Schedule *retry.Schedule
}

// Reading is what one read showed of an object.
type Reading struct {
	// Live is nil if the object is missing. Last is then its final state, if the cache saw that.
	Live, Last *unstructured.Unstructured
	// IsCertain is false if the object may only seem missing because it lacks our label.
	IsCertain bool
}

// Resource returns the client for an object's resource and namespace.
func (c *Client) Resource(ref object.Ref) dynamic.ResourceInterface {
	return c.Dynamic.Resource(ref.GroupVersionResource()).Namespace(ref.Namespace)
}

// Get reads an object from the cache, or else from the API server. With managedOnly, the cache
// looks only among objects with our label, which needs no watch for this one.
func (c *Client) Get(ctx context.Context, ref object.Ref, managedOnly bool) (Reading, error) {
	if c.Cache != nil {
		switch obj, exists, err := c.Cache.Get(ctx, c.Owner, ref, managedOnly); {
		case err == nil && exists:
			return Reading{Live: obj, IsCertain: true}, nil
		case err == nil:
			return Reading{Last: obj, IsCertain: !managedOnly}, nil
		}
		c.Schedule.RetryAfter(PollUnwatched)
	}
	live, err := c.GetUncached(ctx, ref)
	return Reading{Live: live, IsCertain: true}, err
}

// GetUncached asks the API server for an object, and returns nil if there is none.
func (c *Client) GetUncached(ctx context.Context, ref object.Ref) (*unstructured.Unstructured, error) {
	obj, err := c.Resource(ref).Get(ctx, ref.Name, metav1.GetOptions{})
	if errorclass.IsGone(err) {
		return nil, nil //nolint:nilnil // A missing object is not an error.
	}
	if err != nil {
		return nil, err
	}
	c.UpdateCache(ref, obj)
	return obj, nil
}

// UpdateCache gives the cache an object that the API server returned, so that it serves no older state.
func (c *Client) UpdateCache(ref object.Ref, obj *unstructured.Unstructured) {
	if c.Cache != nil {
		c.Cache.Saw(ref, obj)
	}
}

// List returns all objects of a resource in a namespace, from the cache or else from the API server.
func (c *Client) List(ctx context.Context, resource schema.GroupVersionResource, namespace string) ([]*unstructured.Unstructured, error) {
	if c.Cache != nil {
		if all, err := c.Cache.List(ctx, c.Owner, resource, namespace); err == nil {
			return all, nil
		}
	}
	list, err := c.Dynamic.Resource(resource).Namespace(namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	all := make([]*unstructured.Unstructured, len(list.Items))
	for i := range list.Items {
		all[i] = &list.Items[i]
	}
	return all, nil
}

// FindEvents returns the Events that match a field selector, or none if they cannot be read.
func (c *Client) FindEvents(ctx context.Context, namespace string, selector fields.Set) []unstructured.Unstructured {
	events := c.Resource(object.Ref{Version: "v1", Resource: "events", Namespace: namespace})
	list, err := events.List(ctx, metav1.ListOptions{FieldSelector: selector.String()})
	if err != nil {
		return nil
	}
	return list.Items
}

// PollIfUncached asks for another pass soon, if no watch will report the change that an object waits for.
func (c *Client) PollIfUncached() {
	if c.Cache == nil {
		c.Schedule.RetryAfter(pollUncached)
	}
}
