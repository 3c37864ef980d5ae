// Package copyto reads and writes the annotation nave.dev/copy-to, and names what a member reports of copies.
package copyto

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
)

// Allowed is the annotation's value on a Work whose manifests the hub has marked. An earlier hub passes on
// whatever annotation a chart has written, so a member makes copies for no other Work.
const Allowed = "true"

// Condition types in a Work's status. Each is also the reason of a condition that is True.
const (
	// ConditionCopied is on each manifest that is copied. It is True if every copy is as it should be.
	ConditionCopied = "Copied"
	// ConditionIncomplete is on the Work while a namespace lacks its copy, or keeps one that it should not have.
	ConditionIncomplete = "CopiesIncomplete"
)

// namedNamespaces is how many names a description lists.
const namedNamespaces = 5

// Selector matches the namespaces that any of its terms does.
type Selector struct {
	names  []string
	labels []labels.Selector
}

// Compile checks the terms.
func Compile(terms ...v1alpha1.NamespaceSelector) (Selector, error) {
	var s Selector
	for _, term := range terms {
		if (len(term.Names) == 0) == (term.LabelSelector == nil) {
			return Selector{}, errors.New("give either names or labelSelector")
		}
		for _, name := range term.Names {
			if len(validation.IsDNS1123Label(name)) > 0 {
				return Selector{}, fmt.Errorf("names: %.64q is not a valid name for a namespace", name)
			}
		}
		s.names = append(s.names, term.Names...)
		if term.LabelSelector == nil {
			continue
		}
		selector, err := metav1.LabelSelectorAsSelector(term.LabelSelector)
		if err != nil {
			return Selector{}, fmt.Errorf("labelSelector: %w", err)
		}
		s.labels = append(s.labels, selector)
	}
	slices.Sort(s.names)
	s.names = slices.Compact(s.names)
	return s, nil
}

// Encode returns the annotation's value on a manifest.
func Encode(terms []v1alpha1.NamespaceSelector) string {
	data, _ := json.Marshal(terms) // They hold only strings.
	return string(data)
}

// Parse reads what Encode has returned.
func Parse(value string) (Selector, error) {
	var terms []v1alpha1.NamespaceSelector
	decoder := json.NewDecoder(strings.NewReader(value))
	// To ignore a misspelt or later field could select more namespaces than were meant.
	decoder.DisallowUnknownFields()
	if !json.Valid([]byte(value)) || decoder.Decode(&terms) != nil || len(terms) == 0 {
		return Selector{}, fmt.Errorf("annotation %s is %.64q, which is not a list of namespace selectors", v1alpha1.AnnotationCopyTo, value)
	}
	s, err := Compile(terms...)
	if err != nil {
		return Selector{}, fmt.Errorf("annotation %s: %w", v1alpha1.AnnotationCopyTo, err)
	}
	return s, nil
}

// Matches reports whether a namespace is selected.
func (s Selector) Matches(name string, namespaceLabels labels.Set) bool {
	_, isNamed := slices.BinarySearch(s.names, name)
	return isNamed || slices.ContainsFunc(s.labels, func(selector labels.Selector) bool { return selector.Matches(namespaceLabels) })
}

// String returns, for example, "namespaces with team=web".
func (s Selector) String() string {
	var parts []string
	switch {
	case slices.ContainsFunc(s.labels, labels.Selector.Empty):
		return "every namespace"
	case len(s.names) == 1:
		parts = append(parts, "namespace "+s.names[0])
	case len(s.names) > 1:
		parts = append(parts, "namespaces "+words.Some(s.names, namedNamespaces))
	}
	for _, selector := range s.labels {
		parts = append(parts, "namespaces with "+selector.String())
	}
	return strings.Join(parts, ", and ")
}
