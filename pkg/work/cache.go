package work

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
)

// Cache serves an Applier's reads from watches. Each read names the set that makes it, and the
// Cache must see to it that this set gets another pass when the answer changes. If a read
// fails, the Applier asks the API server instead, and polls. Objects must come with their
// managedFields; the Applier does not modify them. The interface will gain no methods.
type Cache interface {
	// Get returns an object and whether it exists. With managedOnly, an object that lacks the
	// label nave.dev/managed=true may be reported missing. A missing object comes back as nil,
	// or as it was when it went.
	Get(ctx context.Context, owner string, ref Ref, managedOnly bool) (obj *unstructured.Unstructured, exists bool, err error)
	// List returns all objects of a resource in a namespace, whatever their labels.
	List(ctx context.Context, owner string, resource schema.GroupVersionResource, namespace string) ([]*unstructured.Unstructured, error)
	// Saw is given what the API server answered directly. Get must not return an older state afterwards.
	Saw(ref Ref, obj *unstructured.Unstructured)
}

// newClient returns a client that reads on behalf of one set.
func (a *Applier) newClient(owner string, schedule *retry.Schedule) *cluster.Client {
	client := &cluster.Client{Dynamic: a.client, Mapper: a.mapper, Owner: owner, Schedule: schedule}
	if a.options.Cache != nil {
		client.Cache = cacheAdapter{a.options.Cache}
	}
	return client
}

// cacheAdapter makes a Cache a cluster.Cache, which has another type for Ref.
type cacheAdapter struct{ Cache }

func (c cacheAdapter) Get(ctx context.Context, owner string, ref object.Ref, managedOnly bool) (*unstructured.Unstructured, bool, error) {
	return c.Cache.Get(ctx, owner, Ref(ref), managedOnly)
}

func (c cacheAdapter) Saw(ref object.Ref, obj *unstructured.Unstructured) { c.Cache.Saw(Ref(ref), obj) }
