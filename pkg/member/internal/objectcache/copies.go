package objectcache

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/tools/cache"

	"github.com/nave-fleet/nave/pkg/work"
)

var allNamespaces = selection{resource: corev1.SchemeGroupVersion.WithResource("namespaces"), isUnfiltered: true}

// Namespaces returns the cluster's namespaces, and subscribes the owner to changes of what it returns.
func (c *Cache) Namespaces(ctx context.Context, owner string) ([]work.Namespace, error) {
	w := c.subscribe(owner, subscription{selection: allNamespaces})
	if err := w.informer.WaitForList(ctx, syncTimeout); err != nil {
		return nil, err
	}
	records := slices.Collect(w.informer.All)
	namespaces := make([]work.Namespace, len(records))
	for i, record := range records {
		if err := json.Unmarshal(record.json, &namespaces[i]); err != nil {
			return nil, err
		}
	}
	return namespaces, nil
}

func encodeNamespace(obj runtime.Object, _ *object) (*object, error) {
	namespace := obj.(*unstructured.Unstructured)
	encoded, err := json.Marshal(work.Namespace{
		Name: namespace.GetName(), Labels: namespace.GetLabels(), IsTerminating: namespace.GetDeletionTimestamp() != nil,
	})
	return &object{encoded}, err
}

// ForCopies returns a view in which the objects of one resource and name share a watch over all namespaces.
// Each object that is in a copy's way would otherwise take a watch of its own.
func (c *Cache) ForCopies() work.Cache { return copyView{c} }

type copyView struct{ *Cache }

// Get implements work.Cache.
func (v copyView) Get(ctx context.Context, owner string, ref work.Ref, _ bool) (*unstructured.Unstructured, bool, error) {
	named := selection{resource: ref.GroupVersionResource(), name: ref.Name}
	return v.get(ctx, owner, subscription{named, cache.NewObjectName(ref.Namespace, ref.Name)})
}
