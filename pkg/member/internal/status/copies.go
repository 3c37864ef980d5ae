package status

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/copyto"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/work"
)

// namedCopies is how many namespaces a message names, and longestCause how many bytes it says of each.
const (
	namedCopies  = 3
	longestCause = 200
)

// copiedCondition is that of a manifest which is copied.
func (b Builder) copiedCondition(copies *work.Copies) metav1.Condition {
	reason, message := describeCopies(copies)
	return b.condition(copyto.ConditionCopied, reason == copyto.ConditionCopied, reason, message)
}

// incompleteCopies is the message of the Work's condition, or "" for none.
func incompleteCopies(outcomes []work.Outcome) string {
	return describeOutcomes(outcomes, func(o work.Outcome) (string, bool) {
		if o.Copies == nil {
			return "", false
		}
		reason, message := describeCopies(o.Copies)
		return message, reason != copyto.ConditionCopied && reason != v1alpha1.ReasonWaiting
	})
}

// describeCopies sums up an object's copies, in a message whose length does not depend on their number.
func describeCopies(copies *work.Copies) (reason, message string) {
	switch {
	case copies.Err != nil:
		return copyto.ConditionIncomplete, "no copy is written or removed, since " + copies.Err.Error()
	case copies.Hold != "":
		return v1alpha1.ReasonWaiting, "no copy is written, since " + copies.Hold
	}
	var faults []string
	for _, o := range copies.Wanted {
		if _, drift, isDrifted := driftOf(o); isDrifted {
			faults = append(faults, o.Ref.Namespace+": "+words.Clip(drift, longestCause))
		} else if !o.Applied() {
			faults = append(faults, o.Ref.Namespace+": "+words.Clip(o.Message, longestCause))
		}
	}
	copied, selected := len(copies.Wanted)-len(faults), len(copies.Wanted)+copies.OverLimit
	for _, o := range copies.Pruned {
		if o.Action == work.Failed || o.Reason == v1alpha1.ReasonHeld {
			faults = append(faults, o.Ref.Namespace+": its copy is not removed: "+words.Clip(o.Message, longestCause))
		}
	}
	if len(faults) == 0 && copies.OverLimit == 0 {
		return copyto.ConditionCopied, "copied to " + words.Count(copied, "namespace")
	}

	reason = copyto.ConditionIncomplete
	message = fmt.Sprintf("copied to %d of %s", copied, words.Count(selected, "namespace"))
	if copies.OverLimit > 0 {
		reason = v1alpha1.ReasonTooLarge
		message += fmt.Sprintf(", since a Work may have %d copies: select fewer namespaces, or split the placement", work.MaxCopies)
	}
	if len(faults) > 0 {
		message += " (" + words.Join(faults, "; ", namedCopies) + ")"
	}
	return reason, message
}
