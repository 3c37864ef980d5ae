package files

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

// extractPolicies removes the RolloutPolicies from the files and returns them. They are for the hub, not for its members.
func (r *reader) extractPolicies() (policies []*v1alpha1.RolloutPolicy, err error) {
	for i := range r.files {
		f := &r.files[i]
		for at := slices.IndexFunc(f.documents, isPolicy); at >= 0; at = slices.IndexFunc(f.documents, isPolicy) {
			document := f.documents[at]
			policy, err := parsePolicy(document)
			if err != nil {
				return nil, invalidFileError(err)
			}
			if slices.ContainsFunc(policies, func(other *v1alpha1.RolloutPolicy) bool { return other.Name == policy.Name }) {
				return nil, failure.New("%s: the RolloutPolicy %q is given twice", document.Place, policy.Name).Then("Leave out one of them.")
			}
			policies = append(policies, policy)
			if err := f.remove(at); err != nil {
				return nil, invalidFileError(err)
			}
		}
	}
	r.files = slices.DeleteFunc(r.files, func(f file) bool { return len(f.documents) == 0 })
	return policies, nil
}

// refuseIntegrations stops at an Integration. Unlike a RolloutPolicy it is not written to the hub, since the Secret that
// usually comes with it would be delivered to every member.
func (r *reader) refuseIntegrations() error {
	for _, f := range r.files {
		for _, document := range f.documents {
			if kind := document.Object.GroupVersionKind(); kind.Group == v1alpha1.GroupVersion.Group && kind.Kind == v1alpha1.KindIntegration {
				return failure.New("%s: the Integration %q is for the hub, and these files are for its members", document.Place, document.Object.GetName()).
					Then(`Move it and its Secret to a file of their own, and run "%s". Nothing has been changed.`, suggest.Kubectl("apply", "-f", "FILE"))
			}
		}
	}
	return nil
}

// remove takes a document out of the file, and locates the others in the text that is left.
func (f *file) remove(index int) (err error) {
	removed := f.documents[index]
	if f.data, err = textWithout(removed, slices.Delete(f.documents, index, index+1)); err != nil {
		return err
	}
	// The whole file has been counted against the budget of all files.
	f.documents, err = decode.Locate(f.path, f.data, decode.NewBudget())
	return err
}

func isPolicy(d decode.Located) bool {
	kind := d.Object.GroupVersionKind()
	return kind.Group == v1alpha1.GroupVersion.Group && kind.Kind == v1alpha1.KindRolloutPolicy
}

func parsePolicy(d decode.Located) (*v1alpha1.RolloutPolicy, error) {
	policy := &v1alpha1.RolloutPolicy{}
	if err := checkFields(d, policy); err != nil {
		return nil, err
	}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(d.Object.Object, policy, true); err != nil {
		return nil, fmt.Errorf("%s: %w", d.Place, err)
	}
	policy.Namespace = ""
	return policy, nil
}
