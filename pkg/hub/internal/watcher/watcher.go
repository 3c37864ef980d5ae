// Package watcher tells a placement when something that it has read from the hub changes.
//
// It runs client-go's Reflector, with one metadata watch for each kind in use and no store. An
// informer would list and keep the metadata of every object of those kinds, of which placements read few.
package watcher

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/metadata"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/internal/apiserver"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Watcher shares watches among subscriptions, and tracks which kinds the hub serves.
type Watcher struct {
	metadata  metadata.Interface
	discovery discovery.DiscoveryInterface
	live      source.Reader
	// discovered is closed once the kinds have been asked for, with or without success.
	discovered chan struct{}

	mu            sync.Mutex
	ctx           context.Context //nolint:containedctx // Watches outlive the calls that start them.
	kinds         *source.Kinds
	kindsErr      error
	watches       map[schema.GroupVersionResource]*kindWatch
	subscriptions map[*Subscription]bool
}

// New returns a watcher that reads objects through live.
func New(metadata metadata.Interface, discovery discovery.DiscoveryInterface, live source.Reader) *Watcher {
	return &Watcher{
		metadata: metadata, discovery: discovery, live: live, discovered: make(chan struct{}),
		watches: map[schema.GroupVersionResource]*kindWatch{}, subscriptions: map[*Subscription]bool{},
	}
}

const (
	// discoveryLag is how long discovery may trail a change of the object that defines a kind.
	discoveryLag = 3 * time.Second
	// discoveryRetry is the longest wait after discovery failed for any group.
	discoveryRetry = 30 * time.Second
)

// Start tracks the hub's kinds until the context ends.
func (w *Watcher) Start(ctx context.Context) error {
	w.mu.Lock()
	w.ctx = ctx
	w.mu.Unlock()

	changed := async.NewSignal()
	for _, resource := range []schema.GroupVersionResource{
		{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"},
		{Group: "apiregistration.k8s.io", Version: "v1", Resource: "apiservices"},
	} {
		listed := make(chan struct{})
		markListed := sync.OnceFunc(func() { close(listed) })
		go watchMetadata(ctx, w.metadata.Resource(resource), resource, handlers{
			event:  func(metav1.Object, bool) { changed.Notify() },
			listed: func(error) { markListed(); changed.Notify() },
		})
		async.WaitClosed(ctx, listed)
	}
	w.discoverKinds(ctx)
	close(w.discovered)

	// A change of kinds is followed by one discovery after a quiet period, and another after discoveryLag.
	var debounce, recheck <-chan time.Time
	retryDelay := discoveryLag
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-changed:
			if debounce == nil {
				debounce = time.After(quietPeriod)
			}
		case <-debounce:
			w.discoverKinds(ctx)
			debounce = nil
			recheck = time.After(discoveryLag)
			retryDelay = discoveryLag
		case <-recheck:
			if isComplete := w.discoverKinds(ctx); !isComplete {
				recheck = time.After(retryDelay)
				retryDelay = min(2*retryDelay, discoveryRetry)
			}
		}
	}
}

var errStarting = errors.New("the hub's API server is not ready, and may not list every kind yet")

// discoverKinds reports whether discovery was complete. If the kinds have changed it wakes every
// subscription, since any placement's objects may have changed too.
func (w *Watcher) discoverKinds(ctx context.Context) bool {
	kinds, err := (*source.Kinds)(nil), errStarting
	if apiserver.Ready(ctx, w.discovery.RESTClient()) {
		kinds, err = source.Discover(w.discovery)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.kindsErr = err; err != nil {
		log.FromContext(ctx).Error(err, "Discovery failed; using the kinds last seen")
		return false
	}
	if !reflect.DeepEqual(kinds, w.kinds) {
		w.kinds = kinds
		for subscription := range w.subscriptions {
			subscription.markChanged()
		}
	}
	return kinds.Complete()
}

// WaitForSync waits until the watcher has started and has asked for the hub's kinds.
func (w *Watcher) WaitForSync(ctx context.Context) error {
	if !async.WaitClosed(ctx, w.discovered) {
		return fmt.Errorf("waiting for the hub's kinds: %w", ctx.Err())
	}
	return nil
}

// Kinds returns the kinds that the hub serves.
func (w *Watcher) Kinds() (*source.Kinds, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.kinds == nil {
		return nil, w.kindsErr
	}
	return w.kinds, nil
}

// Watches returns the number of kinds that are watched for subscriptions.
func (w *Watcher) Watches() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return len(w.watches)
}
