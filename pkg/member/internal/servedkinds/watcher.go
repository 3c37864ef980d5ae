// Package servedkinds follows which kinds a member's API server serves, for the hub to render charts with.
package servedkinds

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/metadata"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/internal/apiserver"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/capabilities"
	"github.com/nave-fleet/nave/internal/informer"
)

const (
	// A burst of changes is read once, after quietPeriod without any or at most maxCoalescing.
	quietPeriod   = time.Second
	maxCoalescing = 10 * time.Second
	// confirmAfter is when discovery is repeated after a change, which reaches it a little later than a watch.
	confirmAfter = 5 * time.Second
	// maxRetryDelay bounds the back-off while discovery fails, for all groups or for some.
	maxRetryDelay = 5 * time.Minute
	// maxFirstTries is how often the first discovery may fail before the agent publishes the rest without it.
	maxFirstTries  = 4
	requestTimeout = 30 * time.Second
	pageSize       = 100
)

// definitions are the resources whose objects add kinds to a server.
var definitions = []schema.GroupVersionResource{
	{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"},
	{Group: "apiregistration.k8s.io", Version: "v1", Resource: "apiservices"},
}

// Watcher is safe for concurrent use.
type Watcher struct {
	discovery discovery.DiscoveryInterfaceWithContext
	metadata  metadata.Interface
	onChange  func()
	// needed is notified once there is somewhere to publish, and stale when discovery may have changed.
	needed, stale async.Signal

	mu sync.Mutex
	// last is nil until the first discovery has succeeded, or has been given up on.
	last *snapshot
}

// snapshot is the result of one discovery.
type snapshot struct {
	// encoded holds the kinds. It is empty if they are unknown.
	encoded string
	failed  map[schema.GroupVersion]error
}

// New returns a Watcher that calls onChange when Encoded may give another result. It makes no request.
func New(server discovery.DiscoveryInterfaceWithContext, objects metadata.Interface, onChange func()) *Watcher {
	return &Watcher{discovery: server, metadata: objects, onChange: onChange, needed: async.NewSignal(), stale: async.NewSignal()}
}

// Encoded returns the kinds to publish in place of those that are. It returns false if the caller should wait for them.
func (w *Watcher) Encoded(published string) (encoded string, isKnown bool) {
	w.needed.Notify()
	w.mu.Lock()
	last := w.last
	w.mu.Unlock()
	if last == nil {
		return published, published != ""
	}
	return last.replace(published), true
}

// replace keeps the published kinds of each group version whose discovery has failed, since that says nothing of them.
func (s *snapshot) replace(published string) string {
	if s.encoded == "" || s.encoded == published {
		return published
	}
	before, _ := capabilities.Decode(published) // What cannot be read is replaced.
	kinds, _ := capabilities.Decode(s.encoded)  // discover has checked it.
	for _, kind := range before {
		if s.failed[kind.GroupVersion()] != nil {
			kinds = append(kinds, kind)
		}
	}
	// Another release of Go may compress the same kinds to other bytes, which is no reason to write.
	if slices.Equal(capabilities.Normalize(kinds), before) {
		return published
	}
	if merged := capabilities.Encode(kinds); len(merged) <= capabilities.MaxEncoded {
		return merged
	}
	return s.encoded
}

// Run follows the kinds until ctx ends. It makes no request before the first call of Encoded.
func (w *Watcher) Run(ctx context.Context) {
	if !w.needed.Wait(ctx, 0) {
		return
	}
	var running sync.WaitGroup
	defer running.Wait()
	var watches []*informer.Informer[bool]
	for _, resource := range definitions {
		watched := w.newInformer(resource)
		watches = append(watches, watched)
		running.Go(func() { watched.Run(ctx) })
	}
	for _, watched := range watches {
		// Discovery comes after the lists, so that no change falls between them. It is worth trying without them.
		_ = watched.WaitForList(ctx, requestTimeout)
	}

	var confirmIn time.Duration
	backoff := async.NewBackoff(maxRetryDelay)
	for tries := 1; ctx.Err() == nil; tries++ {
		w.isStale(ctx, 1)
		limit := confirmIn
		if w.refresh(ctx, tries >= maxFirstTries) {
			backoff = async.NewBackoff(maxRetryDelay)
		} else if limit == 0 {
			limit = backoff()
		}
		confirmIn = 0
		if w.isStale(ctx, limit) {
			w.waitForQuiet(ctx)
			confirmIn = confirmAfter
		}
	}
}

// isStale waits for a notification, for at most limit unless that is zero, and reports whether one came.
func (w *Watcher) isStale(ctx context.Context, limit time.Duration) bool {
	var timeout <-chan time.Time
	if limit != 0 && len(w.stale) == 0 {
		timeout = time.After(limit)
	}
	select {
	case <-w.stale:
		return true
	case <-timeout:
	case <-ctx.Done():
	}
	return false
}

func (w *Watcher) waitForQuiet(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, maxCoalescing)
	defer cancel()
	for isChanging := true; isChanging && ctx.Err() == nil; {
		isChanging = w.isStale(ctx, quietPeriod)
	}
}

// newInformer watches a resource's metadata, and keeps nothing but the names.
func (w *Watcher) newInformer(resource schema.GroupVersionResource) *informer.Informer[bool] {
	client := w.metadata.Resource(resource)
	hasWatched := false
	return informer.New(informer.Config[bool]{
		Name: resource.Resource, Optional: true, PageSize: pageSize, List: informer.ListFunc(client.List),
		Watch: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			// An upgrade of the server changes its own kinds, and shows only as the end of every watch.
			if hasWatched {
				w.stale.Notify()
			}
			started, err := client.Watch(ctx, options)
			hasWatched = hasWatched || err == nil
			return started, err
		},
		Transform: func(runtime.Object, bool) (bool, error) { return true, nil },
		OnChange:  func(informer.Change[bool]) { w.stale.Notify() },
	})
}

// refresh repeats discovery, and reports whether there is nothing to retry.
func (w *Watcher) refresh(ctx context.Context, mayGiveUp bool) bool {
	found, err := w.discover(ctx)
	if ctx.Err() != nil {
		return true
	}
	isLasting := apierrors.IsForbidden(err) || errors.Is(err, errTooMany)
	if err != nil {
		log.FromContext(ctx).Error(err, "Cannot tell the hub which kinds the cluster serves")
	}
	w.mu.Lock()
	if err == nil {
		w.last = found
	} else if w.last == nil && (isLasting || mayGiveUp) {
		w.last = &snapshot{}
	}
	w.mu.Unlock()
	w.onChange()
	return isLasting || err == nil && len(found.failed) == 0
}

var errTooMany = fmt.Errorf("there are over %d, or their names take over %d KiB compressed", capabilities.MaxKinds, capabilities.MaxEncoded>>10)

func (w *Watcher) discover(ctx context.Context) (*snapshot, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	if !apiserver.Ready(ctx, w.discovery.RESTClient()) {
		return nil, errors.New("the API server is not ready, and may not list every kind yet")
	}
	groups, lists, err := discovery.ServerGroupsAndResourcesWithContext(ctx, w.discovery)
	failed, isPartial := discovery.GroupDiscoveryFailedErrorGroups(err)
	if err != nil && !isPartial {
		return nil, fmt.Errorf("discovering kinds: %w", err)
	}
	encoded := capabilities.Encode(capabilities.FromDiscovery(groups, lists))
	if _, err := capabilities.Decode(encoded); err != nil {
		return nil, errTooMany
	}
	return &snapshot{encoded: encoded, failed: failed}, nil
}
