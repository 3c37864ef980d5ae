package render

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/variables"
)

// target is a Target with its selector parsed.
type target struct {
	v1alpha1.Target
	selector labels.Selector
}

func compileTarget(spec v1alpha1.Target) (target, error) {
	if spec.LabelSelector == nil {
		return target{Target: spec, selector: labels.Everything()}, nil
	}
	selector, err := metav1.LabelSelectorAsSelector(spec.LabelSelector)
	if err != nil {
		return target{}, fmt.Errorf("target.labelSelector: %w", err)
	}
	return target{Target: spec, selector: selector}, nil
}

func (t target) matches(object source.Object) bool {
	return t.matchesLabelled(object.ID, labels.Set(object.Labels))
}

func (t target) matchesLabelled(object source.ID, its labels.Labels) bool {
	matchesType := (t.Group == nil || *t.Group == object.Group) && (t.Kind == "" || t.Kind == object.Kind)
	matchesName := (t.Namespace == "" || t.Namespace == object.Namespace) && (t.Name == "" || t.Name == object.Name)
	return matchesType && matchesName && t.selector.Matches(its)
}

// mapTarget returns a copy of a target with each of its values replaced, in a fixed order. Keys stay as they are.
func mapTarget(spec v1alpha1.Target, replace func(string) string) v1alpha1.Target {
	mapped := *spec.DeepCopy()
	if mapped.Group != nil {
		*mapped.Group = replace(*mapped.Group)
	}
	mapped.Kind = replace(mapped.Kind)
	mapped.Namespace = replace(mapped.Namespace)
	mapped.Name = replace(mapped.Name)
	mapSelector(mapped.LabelSelector, replace)
	return mapped
}

// mapSelector replaces a selector's values in place, in a fixed order. It may be nil.
func mapSelector(selector *metav1.LabelSelector, replace func(string) string) {
	if selector == nil {
		return
	}
	for _, key := range slices.Sorted(maps.Keys(selector.MatchLabels)) {
		selector.MatchLabels[key] = replace(selector.MatchLabels[key])
	}
	for _, expression := range selector.MatchExpressions {
		for i, value := range expression.Values {
			expression.Values[i] = replace(value)
		}
	}
}

func hasVariables(spec v1alpha1.Target) (found bool) {
	mapTarget(spec, func(text string) string {
		found = found || variables.Has(text)
		return text
	})
	return found
}

// expandTarget compiles a target with a cluster's values in it.
func expandTarget(spec v1alpha1.Target, e *variables.Expander) (target, error) {
	expanded := mapTarget(spec, e.String)
	if e.Err != nil {
		return target{}, e.Err
	}
	if (spec.Kind == "") != (expanded.Kind == "") || (spec.Namespace == "") != (expanded.Namespace == "") || (spec.Name == "") != (expanded.Name == "") {
		return target{}, errors.New("a field of target is empty for this cluster, and so would match every object")
	}
	return compileTarget(expanded)
}
