package render

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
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
	matchesType := (t.Group == nil || *t.Group == object.Group) && (t.Kind == "" || t.Kind == object.Kind)
	matchesName := (t.Namespace == "" || t.Namespace == object.Namespace) && (t.Name == "" || t.Name == object.Name)
	return matchesType && matchesName && t.selector.Matches(labels.Set(object.Labels))
}
