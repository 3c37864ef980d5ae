package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/variables"
)

// helmReleaseType is that of the Secrets in which Helm records its releases.
const helmReleaseType = "helm.sh/release.v1"

// checkNaming checks what a selector says of the name under which its object is read and delivered.
func checkNaming(selector v1alpha1.ResourceSelector, kind Kind) error {
	hasContents := kind.GroupKind() == namespaceKind.GroupKind() && ptr.Deref(selector.Contents, true)
	faults := content.IsPathSegmentName(selector.As)
	if kind.Group == "" {
		faults = validation.IsDNS1123Subdomain(selector.As)
	}
	switch {
	case hasContents && (selector.As != "" || variables.Has(selector.Name)):
		return errors.New("a Namespace with as, or with a variable in its name, needs contents: false; an override's namespace moves objects")
	case selector.As == "":
	case selector.Name == "":
		return errors.New("as needs name")
	case variables.Has(selector.As):
		return errors.New("as cannot have a variable")
	case len(faults) > 0:
		return fmt.Errorf("as: %q cannot name a %s", selector.As, selector.Kind)
	}
	return nil
}

// aliasesOf returns the identities under which selectors with as deliver objects of the core group, which pods can name.
func aliasesOf(selectors []v1alpha1.ResourceSelector, tenant string) sets.Set[ID] {
	aliases := sets.New[ID]()
	for _, selector := range selectors {
		if selector.As != "" && selector.APIVersion == "v1" {
			aliases.Insert(ID{Kind: selector.Kind, Namespace: cmp.Or(selector.Namespace, tenant), Name: selector.As})
		}
	}
	return aliases
}

// readResourcesByName adds a Choice of the hub objects that a name with variables can come to.
func (c *collector) readResourcesByName(ctx context.Context, place string, selector v1alpha1.ResourceSelector, query Query) error {
	pattern, err := patternOf(c.tenant, selector.Name)
	if err != nil {
		return err
	}
	query.Name = ""
	if query.Selector, err = labels.Parse("!" + v1alpha1.LabelInternal); err != nil {
		return err
	}
	isLeftOut := func(object *unstructured.Unstructured) bool {
		return !pattern.MatchString(object.GetName()) || isLocalObject(object) || isRecord(object)
	}
	first := len(c.entries)
	if err := c.addMatching(ctx, place, query, isLeftOut); err != nil {
		return err
	}
	matches := slices.Clone(c.entries[first:])
	c.entries = slices.Delete(c.entries, first, len(c.entries))

	kind := ID{Kind: selector.Kind, Namespace: query.Namespace}.String()
	choice := newFoundChoice(Choice{Source: nameOfSelector(selector), Name: selector.Name, Kind: kind})
	for _, found := range matches {
		c.byCluster.Insert(IDOf(found.object))
		found.isNamed = true
		found.as = selector.As
		err := c.addOption(choice, found.object.GetName(), func() error {
			// addMatching has counted it.
			c.entries = append(c.entries, found)
			if !selector.Dependencies {
				return nil
			}
			return c.addDependencies(ctx, place, []entry{found})
		})
		if err != nil {
			return err
		}
	}
	c.choices = append(c.choices, choice)
	return nil
}

// isRecord reports whether an object is a Secret in which Nave or Helm keeps its own data.
func isRecord(object *unstructured.Unstructured) bool {
	secretType := nested.String(object.Object, "type")
	return IDOf(object).IsSecret() && (secretType == helmReleaseType || strings.HasPrefix(secretType, v1alpha1.GroupVersion.Group+"/"))
}
