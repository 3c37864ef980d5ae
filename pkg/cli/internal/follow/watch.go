package follow

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// watchUntil watches one placement, across lost connections, until done returns true or an error. done
// gets nil once the placement is gone, even if another has taken its name.
func watchUntil(ctx context.Context, s *session.Session, placement v1alpha1.Placement, done func(v1alpha1.Placement) (bool, error)) error {
	hub, err := s.Client()
	if err != nil {
		return err
	}
	only := func(options metav1.ListOptions) *client.ListOptions {
		return &client.ListOptions{
			Namespace: placement.GetNamespace(), FieldSelector: fields.OneTermEqualSelector("metadata.name", placement.GetName()), Raw: &options,
		}
	}
	source := &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			// A cached list could be from before the placement was created.
			options.ResourceVersion = ""
			list := session.PlacementList(placement.GetNamespace())
			return list, hub.List(ctx, list, only(options))
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			return hub.Watch(ctx, session.PlacementList(placement.GetNamespace()), only(options))
		},
	}
	// An informer would silently retry a forbidden watch until the timeout, so try one first.
	probe, err := source.WatchWithContext(ctx, metav1.ListOptions{})
	if err != nil {
		return fmt.Errorf("watching %s: %w", works.OwnerOf(placement), err)
	}
	probe.Stop()

	_, err = watchtools.UntilWithSync(ctx, source, placement, func(store cache.Store) (bool, error) {
		if len(store.List()) == 0 {
			return done(nil)
		}
		return false, nil
	}, func(event watch.Event) (bool, error) {
		if now, ok := event.Object.(v1alpha1.Placement); ok && event.Type != watch.Deleted && now.GetUID() == placement.GetUID() {
			return done(now)
		}
		return done(nil)
	})
	return err
}
