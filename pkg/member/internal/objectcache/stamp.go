package objectcache

import (
	"context"

	"k8s.io/client-go/tools/cache"

	"github.com/nave-fleet/nave/pkg/work"
)

var _ work.StampCache = (*Cache)(nil)

// Stamp implements work.StampCache. The stamp is the cached record, which is replaced and never changed.
func (c *Cache) Stamp(ctx context.Context, owner string, ref work.Ref) any {
	w := c.subscribe(owner, subscription{selection{resource: ref.GroupVersionResource()}, cache.NewObjectName(ref.Namespace, ref.Name)})
	if w.informer.WaitForList(ctx, syncTimeout) != nil {
		return nil
	}
	if cached := w.informer.Get(ref.Namespace, ref.Name); cached != nil {
		return cached
	}
	return nil
}
