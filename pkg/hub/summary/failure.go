package summary

import (
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// failureReasons are those of problems that need someone's attention, and not only time.
var failureReasons = []string{
	v1alpha1.ReasonDegraded, v1alpha1.ReasonApplyFailed, v1alpha1.ReasonPruneFailed, v1alpha1.ReasonOwnershipConflict,
	v1alpha1.ReasonAlreadyExists, v1alpha1.ReasonImmutable, v1alpha1.ReasonHubRegressed,
	v1alpha1.ReasonProgressDeadlineExceeded, v1alpha1.ReasonWriteFailed,
}

// NewFailure returns the first failure in a status that has a reason which the one before had
// not. Further clusters that fail in the same way are not news.
func NewFailure(before, after *v1alpha1.PlacementStatus) (v1alpha1.Problem, bool) {
	for _, problem := range after.Problems {
		wasKnown := slices.ContainsFunc(before.Problems, func(old v1alpha1.Problem) bool { return old.Reason == problem.Reason })
		if slices.Contains(failureReasons, problem.Reason) && !wasKnown {
			return problem, true
		}
	}
	return v1alpha1.Problem{}, false
}
