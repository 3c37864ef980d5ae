package view

import (
	"context"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const metadataOnly = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"

// A WorkFeed passes every state of a scope's Works to a function. Unlike a Live, it skips no
// state, so it also delivers what a member wrote just before its Work was deleted.
type WorkFeed struct {
	cache   *watchCache[workVersion]
	changed async.Signal

	mu sync.Mutex
	// latest is the highest resource version that has been passed on.
	latest string
}

type workVersion struct {
	uid     types.UID
	version string
}

// FeedWorks visits the Works of a scope as they are, and then each change until the context ends.
// The Works are as stored, and not expanded. Calls of visit do not overlap. It ignores the scope's Selector.
func (h *Hub) FeedWorks(ctx context.Context, scope Scope, visit func(*workv1.ManifestWork)) (*WorkFeed, error) {
	if err := scope.validate(); err != nil {
		return nil, err
	}
	feed := &WorkFeed{changed: async.NewSignal()}
	read := func(data []byte, _ *workVersion) (*workVersion, error) {
		work, err := works.Decode(data)
		if err != nil {
			return nil, err
		}
		visit(work)
		feed.mu.Lock()
		defer feed.mu.Unlock()
		if isNewer(work.ResourceVersion, feed.latest) {
			feed.latest = work.ResourceVersion
		}
		return &workVersion{uid: work.UID, version: work.ResourceVersion}, nil
	}
	feed.cache = &watchCache[workVersion]{query: h.worksQuery(scope), transform: read, onChange: feed.changed.Notify}
	if err := feed.cache.list(ctx); err != nil {
		return nil, err
	}
	go feed.cache.run(ctx)
	return feed, nil
}

// CatchUp waits until the feed has passed on all that happened before the call, or the context
// ends, and returns the Works that exist. A command that has learnt of a removal from another
// watch calls it first, since the events of two watches are not ordered.
func (f *WorkFeed) CatchUp(ctx context.Context) sets.Set[types.UID] {
	existing, newest := sets.New[types.UID](), ""
	listedAt, err := f.cache.visitAllAs(ctx, metadataOnly, func(data []byte) error {
		var work metav1.PartialObjectMetadata
		err := utiljson.Unmarshal(data, &work)
		if existing.Insert(work.UID); isNewer(work.ResourceVersion, newest) {
			newest = work.ResourceVersion
		}
		return err
	})
	if err != nil {
		// Without a list, count a Work as gone only if the watch has seen its deletion.
		for work := range f.cache.all {
			existing.Insert(work.uid)
		}
		return existing
	}
	for f.isBehind(existing, newest, listedAt) && f.changed.Wait(ctx, 0) {
	}
	for work := range f.cache.all {
		if isNewer(work.version, listedAt) {
			existing.Insert(work.uid)
		}
	}
	return existing
}

// isBehind reports whether a list shows a change or a deletion that the feed has not passed on.
func (f *WorkFeed) isBehind(listed sets.Set[types.UID], newest, listedAt string) bool {
	for work := range f.cache.all {
		if !listed.Has(work.uid) && !isNewer(work.version, listedAt) {
			return true
		}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	return isNewer(newest, f.latest)
}

// isNewer compares two versions of one resource, of which "" is the oldest.
func isNewer(version, than string) bool {
	order, err := resourceversion.CompareResourceVersion(version, than)
	if err != nil {
		return version != "" && than == ""
	}
	return order > 0
}
