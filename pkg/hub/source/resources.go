package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// parallelReads is how many kinds of a Namespace's contents are read at once.
const parallelReads = 8

// readResources adds the hub objects that one selector names, with their contents and dependencies.
func (r *resolver) readResources(ctx context.Context, selector v1alpha1.ResourceSelector) error {
	query, err := r.query(selector)
	if err != nil {
		return err
	}
	first := len(r.entries)
	if query.Name != "" {
		err = r.addNamed(ctx, query, false)
	} else {
		err = r.addMatching(ctx, query, skipNone)
		r.set.Searches = append(r.set.Searches, Search{Namespace: query.Namespace, Kind: query.Kind.GroupKind()})
	}
	if err != nil {
		return err
	}
	if err := r.checkDefinition(ctx, query); err != nil {
		return err
	}
	if query.Name == "" && len(r.entries) == first {
		r.warnf("no %s matches the labelSelector %q", selector.Kind, query.Selector)
	}
	if query.Kind.GroupKind() == namespaceKind.GroupKind() && (selector.Contents == nil || *selector.Contents) {
		for _, namespace := range r.entries[first:] {
			if err := r.addContents(ctx, namespace.object.GetName()); err != nil {
				return err
			}
		}
	}
	if query.Name == "" && query.Namespace != "" {
		r.namespaces = append(r.namespaces, query.Namespace)
	}
	if selector.Dependencies {
		return r.addDependencies(ctx, r.entries[first:])
	}
	return nil
}

func (r *resolver) query(selector v1alpha1.ResourceSelector) (Query, error) {
	kind, served := r.kinds.versions[schema.FromAPIVersionAndKind(selector.APIVersion, selector.Kind)]
	namespace, err := r.home(selector.Namespace)
	query := Query{Kind: kind, Namespace: namespace, Name: selector.Name}
	switch {
	case err != nil:
		return query, err
	case !served:
		return query, failf(v1alpha1.ReasonSourceMissing, "the hub serves no kind %s in %s", selector.Kind, selector.APIVersion)
	case !kind.watchable:
		return query, failf(v1alpha1.ReasonInvalidSpec, "a %s cannot be watched and delivered", selector.Kind)
	case r.tenant != "" && !kind.Namespaced:
		return query, failf(v1alpha1.ReasonNotPermitted, "%s is cluster-scoped, and a TenantPlacement reads only its own namespace, %s", selector.Kind, r.tenant)
	case r.tenant != "" && steersFleet(kind.GroupKind()):
		return query, failf(v1alpha1.ReasonNotPermitted, "a %s steers a fleet, and a TenantPlacement cannot deliver it", selector.Kind)
	case kind.Namespaced && namespace == "":
		return query, failf(v1alpha1.ReasonInvalidSpec, "%s is namespaced: give a namespace", selector.Kind)
	case !kind.Namespaced:
		query.Namespace = ""
	}
	if selector.Name != "" {
		return query, nil
	}
	if selector.LabelSelector == nil {
		return query, failf(v1alpha1.ReasonInvalidSpec, "give either name or labelSelector")
	}
	if query.Selector, err = metav1.LabelSelectorAsSelector(selector.LabelSelector); err != nil {
		return query, failf(v1alpha1.ReasonInvalidSpec, "labelSelector: %w", err)
	}
	return query, nil
}

// read runs a query, and marks an error that comes from the server as such.
func (r *resolver) read(ctx context.Context, query Query, visit func(*unstructured.Unstructured) error) error {
	err := r.reader.Read(ctx, query, visit)
	if _, ours := errors.AsType[*stallError](err); err == nil || ours {
		return err
	}
	return failf(v1alpha1.ReasonSourceUnreadable, "reading %s: %w", query.Kind.Resource, err)
}

// get reads a named object. One that is missing or terminating is an error, or nil if optional.
func (r *resolver) get(ctx context.Context, query Query, optional bool) (*unstructured.Unstructured, error) {
	var object *unstructured.Unstructured
	if err := r.read(ctx, query, func(found *unstructured.Unstructured) error { object = found; return nil }); err != nil {
		return nil, err
	}
	id := ID{Kind: query.Kind.Kind, Namespace: query.Namespace, Name: query.Name}
	switch {
	case object != nil && internal(object):
		return nil, invalidf("%s is Nave's own and cannot be delivered", id)
	case object != nil && object.GetDeletionTimestamp() == nil:
		return object, nil
	case optional:
		return nil, nil
	case object == nil:
		return nil, failf(v1alpha1.ReasonSourceMissing, "%s does not exist on the hub", id)
	}
	return nil, failf(v1alpha1.ReasonSourceMissing, "%s is being deleted on the hub", id)
}

func (r *resolver) addNamed(ctx context.Context, query Query, optional bool) error {
	query.Content = deliveredContent(skipNone)
	object, err := r.get(ctx, query, optional)
	if object == nil {
		return err
	}
	return r.add(entry{object: object, place: r.selector, isNamed: true})
}

func skipNone(*unstructured.Unstructured) bool { return false }

func (r *resolver) addMatching(ctx context.Context, query Query, skip func(*unstructured.Unstructured) bool) error {
	isLeftOut := func(object *unstructured.Unstructured) bool {
		return object.GetDeletionTimestamp() != nil || internal(object) || storesFiles(object) || skip(object)
	}
	query.Content = deliveredContent(isLeftOut)
	return r.read(ctx, query, func(object *unstructured.Unstructured) error {
		if isLeftOut(object) {
			return nil
		}
		return r.add(entry{object: object, place: r.selector})
	})
}

// addContents adds what people put in a namespace.
func (r *resolver) addContents(ctx context.Context, namespace string) error {
	r.namespaces = append(r.namespaces, namespace)
	r.set.Searches = append(r.set.Searches, Search{Namespace: namespace})
	r.set.UnknownGroups = r.kinds.unknown
	for _, group := range r.kinds.unknown {
		r.warnf("the hub's API group %s does not answer, so a Namespace's contents lack its objects", group)
	}
	kinds, skip := r.kinds.contents(), localObject
	if r.isStrict() {
		kinds = slices.DeleteFunc(kinds, func(kind Kind) bool { return isPlatformKind(kind.GroupKind()) })
		skip = func(object *unstructured.Unstructured) bool {
			return localObject(object) || isPlatformObject(object) || isMadeByOwner(object)
		}
	}
	errs := make([]error, len(kinds))
	var readers errgroup.Group
	readers.SetLimit(parallelReads)
	for i, kind := range kinds {
		readers.Go(func() error {
			query := Query{Kind: kind, Namespace: namespace, Selector: labels.Everything(), Uncontrolled: true}
			errs[i] = r.addMatching(ctx, query, skip)
			return errs[i]
		})
	}
	if readers.Wait() != nil {
		// The first by kind, not by time, so that the message holds still.
		return fmt.Errorf("contents of Namespace %s: %w", namespace, cmp.Or(errs...))
	}
	return nil
}

// checkNamespaces makes sure that a search did not come up short because its namespace is
// being emptied. It runs after the searches: a namespace is marked before anything in it goes.
func (r *resolver) checkNamespaces(ctx context.Context) error {
	slices.Sort(r.namespaces)
	for _, name := range slices.Compact(r.namespaces) {
		if _, err := r.get(ctx, Query{Kind: namespaceKind, Name: name}, false); err != nil {
			return err
		}
	}
	return nil
}

// checkDefinition does the same for a custom kind, whose definition is marked before its objects go.
func (r *resolver) checkDefinition(ctx context.Context, search Query) error {
	if search.Name != "" || !strings.Contains(search.Kind.Group, ".") {
		return nil
	}
	query := Query{Kind: definitionKind, Name: search.Kind.Resource + "." + search.Kind.Group}
	return r.read(ctx, query, func(definition *unstructured.Unstructured) error {
		if definition.GetDeletionTimestamp() == nil {
			return nil
		}
		return failf(v1alpha1.ReasonSourceMissing, "%s is being deleted on the hub", IDOf(definition))
	})
}

func internal(object *unstructured.Unstructured) bool {
	_, marked := object.GetLabels()[v1alpha1.LabelInternal]
	return marked
}

// storesFiles reports whether an object holds a placement's files. No search picks it up.
func storesFiles(object *unstructured.Unstructured) bool {
	return IDOf(object).IsSecret() && text(object.Object, "type") == v1alpha1.SecretTypeFiles
}

// localObject reports whether every cluster makes this object for itself, or it is part of
// how a member is registered.
func localObject(object *unstructured.Unstructured) bool {
	if _, registration := object.GetLabels()["open-cluster-management.io/cluster-name"]; registration {
		return true
	}
	switch id := IDOf(object); id.GroupKind() {
	case secretKind.GroupKind():
		return text(object.Object, "type") == string(corev1.SecretTypeServiceAccountToken)
	default:
		return id == apiService || localName(id.GroupKind(), id.Name)
	}
}

const rootCA = "kube-root-ca.crt"

var apiService = ID{Kind: "Service", Namespace: metav1.NamespaceDefault, Name: "kubernetes"}

func localName(kind schema.GroupKind, name string) bool {
	return kind == configMapKind.GroupKind() && name == rootCA ||
		kind == accountKind.GroupKind() && name == "default"
}
