// Package watcher tells a placement when something that it has read from the hub changes.
// It keeps one metadata watch for each kind in use, and caches no objects.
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
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Watcher shares watches among subscriptions, and follows which kinds the hub serves.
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
	streams       map[schema.GroupVersionResource]*stream
	subscriptions map[*Subscription]bool
}

// New returns a watcher that reads objects through live.
func New(metadata metadata.Interface, discovery discovery.DiscoveryInterface, live source.Reader) *Watcher {
	return &Watcher{
		metadata: metadata, discovery: discovery, live: live, discovered: make(chan struct{}),
		streams: map[schema.GroupVersionResource]*stream{}, subscriptions: map[*Subscription]bool{},
	}
}

const (
	// discoveryLag is how long discovery may trail a change of the object that defines a kind.
	discoveryLag = 3 * time.Second
	// discoveryRetry is the longest wait after discovery failed for any group.
	discoveryRetry = 30 * time.Second
)

// Start follows the hub's kinds until the context ends.
func (w *Watcher) Start(ctx context.Context) error {
	w.mu.Lock()
	w.ctx = ctx
	w.mu.Unlock()

	changed := make(chan struct{}, 1)
	signal := func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	}
	for _, resource := range []schema.GroupVersionResource{
		{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"},
		{Group: "apiregistration.k8s.io", Version: "v1", Resource: "apiservices"},
	} {
		listed := make(chan struct{})
		first := sync.OnceFunc(func() { close(listed) })
		go follow(ctx, w.metadata.Resource(resource), resource, handlers{
			event:  func(metav1.Object, bool) { signal() },
			listed: func(error) { first(); signal() },
		})
		select {
		case <-listed:
		case <-ctx.Done():
		}
	}
	w.discover(ctx)
	close(w.discovered)

	var soon, later <-chan time.Time
	retry := discoveryLag
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-changed:
			if soon == nil {
				soon = time.After(quietPeriod)
			}
		case <-soon:
			w.discover(ctx)
			soon, later, retry = nil, time.After(discoveryLag), discoveryLag
		case <-later:
			if later = nil; !w.discover(ctx) {
				later, retry = time.After(retry), min(2*retry, discoveryRetry)
			}
		}
	}
}

var errStarting = errors.New("the hub's API server is not ready, and may not list every kind yet")

// discover asks for the hub's kinds, and reports whether it learnt them all. If they have
// changed, so may any placement's objects.
func (w *Watcher) discover(ctx context.Context) bool {
	kinds, err := (*source.Kinds)(nil), errStarting
	if apiserver.Ready(ctx, w.discovery.RESTClient()) {
		kinds, err = source.Discover(w.discovery)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.kindsErr = err; err != nil {
		log.FromContext(ctx).Error(err, "Going on with the kinds last seen")
		return false
	}
	if !reflect.DeepEqual(kinds, w.kinds) {
		w.kinds = kinds
		for subscription := range w.subscriptions {
			subscription.touch()
		}
	}
	return kinds.Complete()
}

// WaitForSync waits until the watcher has started and has asked for the hub's kinds.
func (w *Watcher) WaitForSync(ctx context.Context) error {
	select {
	case <-w.discovered:
		return nil
	case <-ctx.Done():
		return fmt.Errorf("waiting for the hub's kinds: %w", ctx.Err())
	}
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
	return len(w.streams)
}
