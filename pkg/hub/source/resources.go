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
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/variables"
)

// parallelReads is how many kinds of a Namespace's contents are read at once.
const parallelReads = 8

// readResources adds the hub objects that one selector names, with their contents and dependencies.
func (c *collector) readResources(ctx context.Context, place string, selector v1alpha1.ResourceSelector) error {
	query, err := buildQuery(selector, c.kinds, c.tenant)
	if err != nil {
		return err
	}
	if err := checkNaming(selector, query.Kind); err != nil {
		return InvalidSpec(err)
	}
	if variables.Has(selector.Name) {
		return c.readResourcesByName(ctx, place, selector, query)
	}
	first := len(c.entries)
	if query.Name != "" {
		err = c.addNamed(ctx, place, query, false)
	} else {
		err = c.addMatching(ctx, place, query, skipNone)
		c.searches = append(c.searches, Search{Namespace: query.Namespace, Kind: query.Kind.GroupKind()})
	}
	if err != nil {
		return err
	}
	if selector.As != "" {
		c.entries[first].as = selector.As
	}
	if err := checkDefinition(ctx, c.reader, query); err != nil {
		return err
	}
	if query.Name == "" && len(c.entries) == first {
		c.warnf("no %s matches the labelSelector %q", selector.Kind, query.Selector)
	}
	if query.Kind.GroupKind() == namespaceKind.GroupKind() && (selector.Contents == nil || *selector.Contents) {
		for _, namespace := range c.entries[first:] {
			if err := c.addContents(ctx, place, namespace.object.GetName()); err != nil {
				return err
			}
		}
	}
	// A search would give every cluster the objects of all the others, and their dependencies.
	shared := slices.DeleteFunc(c.entries[first:], func(found entry) bool { return !found.isNamed && c.byCluster.Has(IDOf(found.object)) })
	c.entries = c.entries[:first+len(shared)]
	if query.Name == "" && query.Namespace != "" {
		c.namespaces = append(c.namespaces, query.Namespace)
	}
	if selector.Dependencies {
		return c.addDependencies(ctx, place, c.entries[first:])
	}
	return nil
}

func buildQuery(selector v1alpha1.ResourceSelector, kinds *Kinds, tenant string) (Query, error) {
	kind, served := kinds.versions[schema.FromAPIVersionAndKind(selector.APIVersion, selector.Kind)]
	namespace, err := resolveNamespace(tenant, selector.Namespace)
	query := Query{Kind: kind, Namespace: namespace, Name: selector.Name}
	switch {
	case err != nil:
		return query, err
	case !served:
		return query, failf(v1alpha1.ReasonSourceMissing, "the hub serves no kind %s in %s", selector.Kind, selector.APIVersion)
	case !kind.watchable:
		return query, failf(v1alpha1.ReasonInvalidSpec, "a %s cannot be watched and delivered", selector.Kind)
	case tenant != "" && !kind.Namespaced:
		return query, failf(v1alpha1.ReasonNotPermitted, "%s is cluster-scoped, and a TenantPlacement reads only its own namespace, %s", selector.Kind, tenant)
	case tenant != "" && isFleetKind(kind.GroupKind()):
		return query, failf(v1alpha1.ReasonNotPermitted, "a %s controls a fleet, and a TenantPlacement cannot deliver it", selector.Kind)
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

// runQuery runs a query, and gives an error from the server the reason SourceUnreadable.
func runQuery(ctx context.Context, reader Reader, query Query, visit func(*unstructured.Unstructured) error) error {
	err := reader.Read(ctx, query, visit)
	if _, ours := errors.AsType[*stallError](err); err == nil || ours {
		return err
	}
	return failf(v1alpha1.ReasonSourceUnreadable, "reading %s: %w", query.Kind.Resource, err)
}

// getObject reads a named object. One that is missing or terminating is an error, or nil if optional.
func getObject(ctx context.Context, reader Reader, query Query, optional bool) (*unstructured.Unstructured, error) {
	var object *unstructured.Unstructured
	if err := runQuery(ctx, reader, query, func(found *unstructured.Unstructured) error { object = found; return nil }); err != nil {
		return nil, err
	}
	id := ID{Kind: query.Kind.Kind, Namespace: query.Namespace, Name: query.Name}
	switch {
	case object != nil && isInternal(object):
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

func (c *collector) addNamed(ctx context.Context, place string, query Query, optional bool) error {
	query.Content = deliveredContent(skipNone)
	object, err := getObject(ctx, c.reader, query, optional)
	if object == nil {
		return err
	}
	return c.add(entry{object: object, place: place, isNamed: true})
}

func skipNone(*unstructured.Unstructured) bool { return false }

func (c *collector) addMatching(ctx context.Context, place string, query Query, skip func(*unstructured.Unstructured) bool) error {
	isLeftOut := func(object *unstructured.Unstructured) bool {
		isNavesOwn := isInternal(object) || isFileStore(object)
		return object.GetDeletionTimestamp() != nil || isNavesOwn || skip(object)
	}
	query.Content = deliveredContent(isLeftOut)
	return runQuery(ctx, c.reader, query, func(object *unstructured.Unstructured) error {
		if isLeftOut(object) {
			return nil
		}
		if c.isCredential(object) {
			c.mu.Lock()
			defer c.mu.Unlock()
			c.warnf("%s is left out: a source has it in secretRef or decrypt. To deliver it, select it by name", IDOf(object))
			return nil
		}
		return c.add(entry{object: object, place: place})
	})
}

// addContents adds the objects in a namespace, except those that the cluster itself creates.
func (c *collector) addContents(ctx context.Context, place, namespace string) error {
	c.namespaces = append(c.namespaces, namespace)
	c.searches = append(c.searches, Search{Namespace: namespace})
	c.unknownGroups = c.kinds.unknown
	for _, group := range c.kinds.unknown {
		c.warnf("the hub's API group %s does not answer, so a Namespace's contents lack its objects", group)
	}
	kinds := c.kinds.contentKinds()
	skip := isLocalObject
	if c.rules >= RulesStrict {
		kinds = slices.DeleteFunc(kinds, func(kind Kind) bool { return isPlatformKind(kind.GroupKind()) })
		skip = func(object *unstructured.Unstructured) bool {
			return isLocalObject(object) || isPlatformObject(object) || isMadeByOwner(object)
		}
	}
	errs := make([]error, len(kinds))
	var readers errgroup.Group
	readers.SetLimit(parallelReads)
	for i, kind := range kinds {
		readers.Go(func() error {
			query := Query{Kind: kind, Namespace: namespace, Selector: labels.Everything(), Uncontrolled: true}
			errs[i] = c.addMatching(ctx, place, query, skip)
			return errs[i]
		})
	}
	if readers.Wait() != nil {
		// Report the first error by kind and not by time, so that the message is stable.
		return fmt.Errorf("contents of Namespace %s: %w", namespace, cmp.Or(errs...))
	}
	return nil
}

// checkNamespaces makes sure that no search missed objects because its namespace is being deleted. It
// must run after the searches, because a namespace gets its deletion timestamp before its objects are
// deleted.
func checkNamespaces(ctx context.Context, reader Reader, names []string) error {
	for _, name := range sets.List(sets.New(names...)) {
		if _, err := getObject(ctx, reader, Query{Kind: namespaceKind, Name: name}, false); err != nil {
			return err
		}
	}
	return nil
}

// checkDefinition does the same for the CustomResourceDefinition of a search's kind.
func checkDefinition(ctx context.Context, reader Reader, search Query) error {
	if search.Name != "" || !strings.Contains(search.Kind.Group, ".") {
		return nil
	}
	return runQuery(ctx, reader, definitionQuery(search.Kind), func(definition *unstructured.Unstructured) error {
		if definition.GetDeletionTimestamp() == nil {
			return nil
		}
		return failf(v1alpha1.ReasonSourceMissing, "%s is being deleted on the hub", IDOf(definition))
	})
}

// definitionQuery asks for a custom kind's CustomResourceDefinition.
func definitionQuery(kind Kind) Query {
	return Query{Kind: definitionKind, Name: kind.Resource + "." + kind.Group}
}

func isInternal(object *unstructured.Unstructured) bool {
	_, marked := object.GetLabels()[v1alpha1.LabelInternal]
	return marked
}

// isFileStore reports whether an object stores a placement's files. Searches skip it.
func isFileStore(object *unstructured.Unstructured) bool {
	return IDOf(object).IsSecret() && nested.String(object.Object, "type") == v1alpha1.SecretTypeFiles
}

// isLocalObject reports whether every cluster creates this object for itself, or it is part of a
// member's registration.
func isLocalObject(object *unstructured.Unstructured) bool {
	if _, registration := object.GetLabels()["open-cluster-management.io/cluster-name"]; registration {
		return true
	}
	switch id := IDOf(object); id.GroupKind() {
	case secretKind.GroupKind():
		return nested.String(object.Object, "type") == string(corev1.SecretTypeServiceAccountToken)
	default:
		return id == apiService || isLocalName(id.GroupKind(), id.Name)
	}
}

const rootCA = "kube-root-ca.crt"

var apiService = ID{Kind: "Service", Namespace: metav1.NamespaceDefault, Name: "kubernetes"}

func isLocalName(kind schema.GroupKind, name string) bool {
	return kind == configMapKind.GroupKind() && name == rootCA ||
		kind == accountKind.GroupKind() && name == "default"
}
