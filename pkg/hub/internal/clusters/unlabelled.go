package clusters

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	toolscache "k8s.io/client-go/tools/cache"

	"github.com/nave-fleet/nave/internal/registration"
)

// followNamespaces keeps track of the hub's namespaces that are labelled for no cluster of their
// name, and returns once it has seen them all. A cluster that is created as accepted would
// otherwise get Works in one before the hub had refused it.
func (f *Fleet) followNamespaces(ctx context.Context) error {
	informer, err := f.informers.GetInformer(ctx, &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"}})
	if err != nil {
		return fmt.Errorf("watching Namespaces: %w", err)
	}
	observe := func(object any) {
		if namespace, ok := object.(metav1.Object); ok {
			f.setUnlabelled(namespace.GetName(), !registration.IsLabelled(namespace))
		}
	}
	handler, err := informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{
		AddFunc:    observe,
		UpdateFunc: func(_, object any) { observe(object) },
		DeleteFunc: func(object any) {
			if name, err := toolscache.DeletionHandlingObjectToName(object); err == nil {
				f.setUnlabelled(name.Name, false)
			}
		},
	})
	if err != nil {
		return fmt.Errorf("watching Namespaces: %w", err)
	}
	toolscache.WaitForCacheSync(ctx.Done(), handler.HasSynced)
	return nil
}

func (f *Fleet) setUnlabelled(name string, unlabelled bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if unlabelled {
		f.unlabelled.Insert(name)
	} else {
		f.unlabelled.Delete(name)
	}
	if last := f.live.ByName[name]; last != nil && last.NamespaceUnlabelled != unlabelled {
		changed := *last
		changed.NamespaceUnlabelled = unlabelled
		f.live.ByName[name] = &changed
		f.noteChange(false)
	}
}
