package questions

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/nave-fleet/nave/internal/question"
)

// pageSize is small, since a page is decoded before its size is known, and one object can take a megabyte.
const pageSize = 20

// lookUp returns what Helm's function of that name does, or nil where that is an empty map.
func (r *reader) lookUp(ctx context.Context, lookup question.Lookup) (json.RawMessage, error) {
	version, err := parseLookup(lookup)
	if err != nil {
		return nil, err
	}
	resource, err := r.findResource(ctx, version.WithKind(lookup.Kind))
	if err != nil || resource == nil {
		return nil, err
	}
	client := r.objects.Resource(version.WithResource(resource.Name))
	switch {
	case !resource.Namespaced:
		return r.getOrList(ctx, client, lookup)
	case lookup.Namespace == "" && lookup.Name != "":
		// No object of a namespaced kind is outside a namespace.
		return nil, nil
	case lookup.Namespace == "":
		return r.listEverywhere(ctx, client, lookup)
	case lookup.Namespace == r.agentNamespace:
		return nil, errAgentNamespace
	case !r.hasExecutor && !slices.Contains(r.namespaces, lookup.Namespace):
		return nil, refusedError(fmt.Sprintf("namespace %s is not one of the release's (%s), and only a placement with an executor reads others",
			lookup.Namespace, strings.Join(r.namespaces, ", ")))
	}
	return r.getOrList(ctx, client.Namespace(lookup.Namespace), lookup)
}

// parseLookup checks everything that becomes part of a request's path.
func parseLookup(lookup question.Lookup) (schema.GroupVersion, error) {
	version, err := schema.ParseGroupVersion(lookup.APIVersion)
	if err != nil || version.Version == "" {
		return version, refusedError(fmt.Sprintf("%.100q is not an API version", lookup.APIVersion))
	}
	for _, segment := range []string{version.Group, version.Version, lookup.Namespace, lookup.Name} {
		if problems := rest.IsValidPathSegmentName(segment); len(problems) > 0 {
			return version, refusedError("an API version, namespace or name " + problems[0])
		}
	}
	return version, nil
}

// findResource does as Helm does: a group version that is not served is an error, and a kind that it lacks has no objects.
func (r *reader) findResource(ctx context.Context, kind schema.GroupVersionKind) (*metav1.APIResource, error) {
	version := kind.GroupVersion()
	resources, isKnown := r.resources[version]
	if !isKnown {
		list, err := r.discovery.ServerResourcesForGroupVersionWithContext(ctx, version.String())
		if apierrors.IsNotFound(err) {
			return nil, refusedError("the cluster does not serve " + version.String())
		}
		if err != nil {
			return nil, fmt.Errorf("discovering %s: %w", version, err)
		}
		resources = list.APIResources
		r.resources[version] = resources
	}
	for _, resource := range resources {
		if resource.Kind == kind.Kind && !strings.Contains(resource.Name, "/") {
			return &resource, nil
		}
	}
	return nil, nil
}

func (r *reader) getOrList(ctx context.Context, client dynamic.ResourceInterface, lookup question.Lookup) (json.RawMessage, error) {
	if lookup.Name == "" {
		found := &itemList{room: r.room}
		if err := found.addAll(ctx, client, fields.Everything()); err != nil {
			return nil, ignoreNotFound(err)
		}
		return found.encode(lookup)
	}
	object, err := client.Get(ctx, lookup.Name, metav1.GetOptions{})
	if err != nil {
		return nil, ignoreNotFound(err)
	}
	return encodeObject(object, r.room)
}

// listEverywhere lists all namespaces but the agent's for an executor that may, and otherwise those of the release.
func (r *reader) listEverywhere(ctx context.Context, client dynamic.NamespaceableResourceInterface, lookup question.Lookup) (json.RawMessage, error) {
	found := &itemList{room: r.room, omittedNamespace: r.agentNamespace}
	if r.hasExecutor {
		switch err := found.addAll(ctx, client, fields.OneTermNotEqualSelector("metadata.namespace", r.agentNamespace)); {
		case err == nil:
			return found.encode(lookup)
		case !apierrors.IsForbidden(err) || len(found.items) > 0:
			return nil, ignoreNotFound(err)
		}
	}
	for _, namespace := range r.namespaces {
		if err := found.addAll(ctx, client.Namespace(namespace), fields.Everything()); err != nil {
			return nil, ignoreNotFound(err)
		}
	}
	return found.encode(lookup)
}

func ignoreNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

func encodeObject(object *unstructured.Unstructured, room int) (json.RawMessage, error) {
	object.SetManagedFields(nil)
	encoded, err := json.Marshal(object.Object)
	if len(encoded) > room {
		return nil, question.ErrTooLarge
	}
	return encoded, err
}

// itemList collects objects as JSON, which takes a fraction of their memory.
type itemList struct {
	items []json.RawMessage
	room  int
	// omittedNamespace is filtered here too, since an aggregated API may ignore a field selector.
	omittedNamespace string
}

func (l *itemList) addAll(ctx context.Context, client dynamic.ResourceInterface, selector fields.Selector) error {
	for options := (metav1.ListOptions{Limit: pageSize, FieldSelector: selector.String()}); ; {
		page, err := client.List(ctx, options)
		if err != nil {
			return err
		}
		for _, item := range page.Items {
			if l.omittedNamespace != "" && item.GetNamespace() == l.omittedNamespace {
				continue
			}
			encoded, err := encodeObject(&item, l.room)
			if err != nil {
				return err
			}
			l.room -= len(encoded)
			l.items = append(l.items, encoded)
		}
		if options.Continue = page.GetContinue(); options.Continue == "" {
			return nil
		}
	}
}

// encode leaves the list's resource version empty. It changes with every write to the cluster, and equal lists should be equal answers.
func (l *itemList) encode(lookup question.Lookup) (json.RawMessage, error) {
	return json.Marshal(map[string]any{
		"apiVersion": lookup.APIVersion, "kind": lookup.Kind + "List", "metadata": map[string]string{"resourceVersion": ""},
		"items": append([]json.RawMessage{}, l.items...),
	})
}
