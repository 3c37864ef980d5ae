package schedule

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
)

// longestCause bounds a message that may quote a member's claims.
const longestCause = 300

// Selector is a compiled ClusterSelector. It is safe for concurrent use.
type Selector struct {
	names  sets.Set[string]
	labels []labelRule
	cel    *expression
}

// labelRule is one requirement. Its message for a mismatch is built once, and not for each cluster.
type labelRule struct {
	labels.Requirement
	mismatch string
}

// Compile compiles a selector; nil selects every cluster. Its error begins with the invalid field. CEL
// programs are cached, so compiling again is cheap.
func Compile(spec *v1alpha1.ClusterSelector) (*Selector, error) {
	s := &Selector{}
	if spec == nil {
		return s, nil
	}
	if spec.Names != nil {
		s.names = sets.New(spec.Names...)
	}
	if spec.LabelSelector != nil {
		selector, err := metav1.LabelSelectorAsSelector(spec.LabelSelector)
		if err != nil {
			return nil, fmt.Errorf("labelSelector: %w", err)
		}
		requirements, _ := selector.Requirements()
		for _, r := range requirements {
			s.labels = append(s.labels, labelRule{r, "its labels do not match " + r.String()})
		}
		// The library's order of requirements on one key is not deterministic.
		slices.SortFunc(s.labels, func(a, b labelRule) int { return strings.Compare(a.mismatch, b.mismatch) })
	}
	if spec.CEL != "" {
		var err error
		if s.cel, err = compileExpression(spec.CEL); err != nil {
			return nil, fmt.Errorf("cel: %w", err)
		}
		if !s.cel.boolean {
			return nil, errors.New("cel: gives a number, where true or false is needed")
		}
	}
	return s, nil
}

// Match reports whether the selector selects a cluster, and if not, why. An error means that the
// answer is unknown for this cluster, and the caller should change nothing there.
func (s *Selector) Match(c *Cluster) (ok bool, why string, err error) {
	reason, why, err := s.firstMismatch(c)
	return reason == "", why, err
}

// firstMismatch returns the reason of the first filter that rejects the cluster, or no reason.
func (s *Selector) firstMismatch(c *Cluster) (Reason, string, error) {
	if s.names != nil && !s.names.Has(c.Name) {
		return ReasonNotNamed, "it is not among the names", nil
	}
	for i := range s.labels {
		if !s.labels[i].Matches(labels.Set(c.Labels)) {
			return ReasonLabelMismatch, s.labels[i].mismatch, nil
		}
	}
	if s.cel == nil {
		return "", "", nil
	}
	value, err := s.cel.eval(c)
	if err != nil {
		err = fmt.Errorf("cel cannot be evaluated: %w", err)
		return ReasonCELError, words.Clip(err.Error(), longestCause), err
	}
	if value == 0 {
		return ReasonCELFalse, "cel is false for it", nil
	}
	return "", "", nil
}

func selectorOf(spec v1alpha1.ClusterSelection) *v1alpha1.ClusterSelector {
	return &v1alpha1.ClusterSelector{Names: spec.Names, LabelSelector: spec.LabelSelector, CEL: spec.CEL}
}
