package source

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/dynamic"
)

// Query asks for objects of one kind: the one named, or else all that match.
type Query struct {
	Kind      Kind
	Namespace string
	Name      string
	// Selector is used when there is no Name.
	Selector labels.Selector
	// Uncontrolled leaves out objects that have a controller owner.
	Uncontrolled bool
	// Content returns the part of an object that can change what is delivered, or nil if no part
	// can. It must not modify the object. If it is nil, no change of an object matters.
	Content func(*unstructured.Unstructured) any
}

// Matches reports whether the query selects an object of its kind.
func (q Query) Matches(object metav1.Object) bool {
	switch {
	case object.GetNamespace() != q.Namespace:
		return false
	case q.Name != "":
		return object.GetName() == q.Name
	case q.Uncontrolled && metav1.GetControllerOfNoCopy(object) != nil:
		return false
	}
	return q.Selector.Matches(labels.Set(object.GetLabels()))
}

// Reader reads objects from the hub. It is called from several goroutines at once.
type Reader interface {
	// Read calls visit with each object that the query selects, and stops at its first
	// error. A missing object is not an error. Visit may keep and change the object.
	Read(ctx context.Context, query Query, visit func(*unstructured.Unstructured) error) error
}

// Live is a Reader that asks an API server.
type Live struct{ Client dynamic.Interface }

// pageSize limits how much one request can load before the limits on a placement are checked.
const pageSize = 200

// Read implements Reader.
func (l Live) Read(ctx context.Context, query Query, visit func(*unstructured.Unstructured) error) error {
	client := l.Client.Resource(query.Kind.GroupVersionResource()).Namespace(query.Namespace)
	if query.Name != "" {
		object, err := client.Get(ctx, query.Name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) && !apierrors.IsUnexpectedServerError(err) {
			return nil
		}
		if err != nil {
			return err
		}
		return visit(object)
	}
	options := metav1.ListOptions{LabelSelector: query.Selector.String(), Limit: pageSize}
	for {
		page, err := client.List(ctx, options)
		if err != nil {
			return err
		}
		for i := range page.Items {
			if !query.Matches(&page.Items[i]) {
				continue
			}
			if err := visit(&page.Items[i]); err != nil {
				return err
			}
		}
		if options.Continue = page.GetContinue(); options.Continue == "" {
			return nil
		}
	}
}
