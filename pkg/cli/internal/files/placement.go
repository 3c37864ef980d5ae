package files

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/selection"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// resolveOwner determines the placement from NAME, -n and the files.
func resolveOwner(s *session.Session, args []string, declared v1alpha1.Placement) (works.Owner, error) {
	var owner works.Owner
	switch {
	case declared != nil:
		owner = works.OwnerOf(declared)
		nameDiffers := len(args) > 0 && args[0] != owner.Name
		namespaceDiffers := s.Tenant() != "" && s.Tenant() != owner.Namespace
		if nameDiffers || namespaceDiffers {
			return owner, failure.New("the files declare %s %s, which is not the placement that the command names", owner.Kind, owner).
				Then("Leave out NAME and -n to use that one, or leave out its file.")
		}
	case len(args) == 0:
		return owner, failure.New("no placement is named").Then(`Name one, as in "shop -f shop.yaml -l env=prod", or give a placement's file with -f.`)
	default:
		owner = s.Owner(args[0])
	}
	if problems := validation.IsDNS1123Subdomain(owner.Name); len(problems) > 0 {
		return owner, failure.New("%q cannot name a placement: %s", owner.Name, problems[0]).Then("Choose a name such as shop. Files go after -f.")
	}
	return owner, nil
}

// applyDeclared copies the spec, labels and annotations from a placement file. If the file names no
// source, the placement keeps its stored files and spec.sources.
func applyDeclared(placement, declared v1alpha1.Placement) {
	spec, next := placement.GetSpec(), declared.GetSpec()
	if !hasSource(next) {
		next.ManifestsFrom = spec.ManifestsFrom
		next.Sources = spec.Sources
	}
	*spec = *next
	placement.SetLabels(labels.Merge(placement.GetLabels(), declared.GetLabels()))
	placement.SetAnnotations(labels.Merge(placement.GetAnnotations(), declared.GetAnnotations()))
}

func hasSource(spec *v1alpha1.PlacementSpec) bool {
	return len(spec.Resources)+len(spec.Manifests)+len(spec.ManifestsFrom)+len(spec.Sources) > 0
}

// setClusterSelection replaces the names and the label selector if a flag gives either.
func (f *Flags) setClusterSelection(clusters *v1alpha1.ClusterSelection) error {
	byName, byLabel := len(f.clusters) > 0, f.selector != ""
	if byName || byLabel || f.allClusters {
		clusters.Names = slices.Compact(slices.Sorted(slices.Values(f.clusters)))
		clusters.LabelSelector = nil
	}
	if byLabel || f.allClusters {
		var err error
		if clusters.LabelSelector, err = parseSelector(f.selector); err != nil {
			return err
		}
	}
	hasSelector := clusters.LabelSelector != nil || clusters.CEL != ""
	if len(clusters.Names) == 0 && !hasSelector && clusters.DecisionsFrom == nil {
		return failure.New("a new placement needs clusters").Then("Choose them with --clusters, -l or --all-clusters.")
	}
	return nil
}

// parseSelector converts kubectl's selector syntax. ParseToLabelSelector alone would reject "!=",
// and would keep only the last "=" term of a key.
func parseSelector(text string) (*metav1.LabelSelector, error) {
	selector, err := session.ParseSelector(text)
	if err != nil {
		return nil, err
	}
	requirements, _ := selector.Requirements()
	terms := make([]string, len(requirements))
	for i, r := range requirements {
		terms[i] = r.String()
		switch r.Operator() {
		case selection.NotEquals:
			terms[i] = fmt.Sprintf("%s notin (%s)", r.Key(), r.ValuesUnsorted()[0])
		case selection.Equals, selection.DoubleEquals:
			if slices.ContainsFunc(requirements[:i], func(other labels.Requirement) bool { return other.Key() == r.Key() }) {
				terms[i] = fmt.Sprintf("%s in (%s)", r.Key(), r.ValuesUnsorted()[0])
			}
		}
	}
	parsed, err := metav1.ParseToLabelSelector(strings.Join(terms, ","))
	if err != nil {
		return nil, failure.New("-l: %w", err).Then("To compare numbers, use clusters.cel in the placement's own file.")
	}
	return parsed, nil
}

func bareNamespace(name string) v1alpha1.Manifest {
	return v1alpha1.Manifest{RawExtension: runtime.RawExtension{Raw: fmt.Appendf(nil, `{"apiVersion":"v1","kind":"Namespace","metadata":{"name":%q}}`, name)}}
}

func isBareNamespace(name string) func(v1alpha1.Manifest) bool {
	return func(manifest v1alpha1.Manifest) bool { return bytes.Equal(manifest.Raw, bareNamespace(name).Raw) }
}
