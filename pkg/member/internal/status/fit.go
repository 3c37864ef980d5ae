package status

import (
	"encoding/json"
	"fmt"
	"slices"
	"sort"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
)

// Sizes in bytes of JSON, in which one character of a message can take six.
const (
	// maxWorkBytes is etcd's default limit on a request.
	maxWorkBytes = 1536 << 10
	// reservedBytes is for what changes without the Work's generation, such as its managed fields.
	reservedBytes = 32 << 10
	// preferredBytes leaves room for the spec to grow, since the hub must write it beside this status.
	preferredBytes = 768 << 10
	// minMessageToFit is the shortest that messages are clipped to. Every message of a healthy Work fits in it.
	minMessageToFit = 32
)

func encodedSize(value any) int {
	encoded, _ := json.Marshal(value) // What was decoded from JSON, or built from plain fields, always encodes.
	return len(encoded)
}

// maxStatusSize returns how large a status may be beside a Work's spec.
func maxStatusSize(work *workv1.ManifestWork) int {
	return maxWorkBytes - reservedBytes - encodedSize(work.Spec) - encodedSize(work.Annotations)
}

// fitToSize returns a status that takes at most room bytes. It shortens the manifests' messages, then
// leaves out manifests, and last shortens the Work's own messages. It keeps the status and reason of each
// of the Work's conditions, on which the hub decides. truncatedAt dates WorkStatusTruncated.
func fitToSize(status workv1.ManifestWorkStatus, room int, generation int64, truncatedAt metav1.Time) workv1.ManifestWorkStatus {
	if encodedSize(status) <= min(room, preferredBytes) {
		return status
	}
	status = *status.DeepCopy()
	for limit := longestMessage / 2; limit >= minMessageToFit && encodedSize(status) > min(room, preferredBytes); limit /= 2 {
		for _, m := range status.ResourceStatus.Manifests {
			shortenMessages(m.Conditions, limit)
		}
	}
	if encodedSize(status) <= room {
		return status
	}

	all := status.ResourceStatus.Manifests
	keeping := func(count int) workv1.ManifestWorkStatus {
		cut := workv1.ManifestWorkStatus{Conditions: slices.Clone(status.Conditions)}
		cut.ResourceStatus.Manifests = mostImportant(all, count)
		cut.Conditions = setCondition(cut.Conditions, metav1.Condition{
			Type: v1alpha1.WorkStatusTruncated, Status: metav1.ConditionTrue, Reason: v1alpha1.ReasonTooLarge,
			Message:            fmt.Sprintf("%d of %d manifests are listed", count, len(all)),
			ObservedGeneration: generation, LastTransitionTime: truncatedAt,
		})
		return cut
	}
	tooMany := sort.Search(len(all), func(count int) bool { return encodedSize(keeping(count)) > room })
	status = keeping(max(tooMany-1, 0))
	for limit := longestMessage / 2; limit >= minMessageToFit && encodedSize(status) > room; limit /= 2 {
		shortenMessages(status.Conditions, limit)
	}
	return status
}

func shortenMessages(conditions []metav1.Condition, limit int) {
	for i := range conditions {
		// Pruned is bounded already, and the command line parses it.
		if c := &conditions[i]; c.Type != v1alpha1.WorkPruned {
			c.Message = words.Clip(c.Message, limit)
		}
	}
}

// mostImportant returns count of the manifests, in their order: first those in trouble, then those
// with feedback or rules, then the rest.
func mostImportant(manifests []workv1.ManifestCondition, count int) []workv1.ManifestCondition {
	rank := func(m workv1.ManifestCondition) int {
		isInPlace := meta.IsStatusConditionTrue(m.Conditions, workv1.ManifestApplied) && meta.IsStatusConditionTrue(m.Conditions, workv1.ManifestAvailable)
		switch {
		case !isInPlace:
			return 0
		case meta.IsStatusConditionTrue(m.Conditions, v1alpha1.WorkDrifted), meta.IsStatusConditionTrue(m.Conditions, v1alpha1.WorkHeld):
			return 1
		case len(m.StatusFeedbacks.Values) > 0, slices.ContainsFunc(m.Conditions, isFromRule):
			return 2
		}
		return 3
	}
	kept := slices.Clone(manifests)
	slices.SortStableFunc(kept, func(a, b workv1.ManifestCondition) int { return rank(a) - rank(b) })
	kept = kept[:count]
	slices.SortStableFunc(kept, func(a, b workv1.ManifestCondition) int { return int(a.ResourceMeta.Ordinal - b.ResourceMeta.Ordinal) })
	return kept
}
