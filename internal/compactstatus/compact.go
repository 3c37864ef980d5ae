// Package compactstatus is the form of the status of a Work that names pieces. That status counts the objects in the
// message of the condition Applied, and lists only those of which there is more to say than that they are applied.
// Ordinals are places among all the Work's manifests, as pieces.Expand returns them.
//
// Every agent replaces that message whenever it reports on a Work, so a count never outlasts what it rests on.
package compactstatus

import (
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/prunereport"
)

// Compact returns the short form of a status that has one entry for each manifest, in order. It returns any other
// status as it is. It does not modify its argument.
func Compact(status workv1.ManifestWorkStatus) workv1.ManifestWorkStatus {
	entries := status.ResourceStatus.Manifests
	if !isWhole(entries) || meta.FindStatusCondition(status.Conditions, workv1.WorkApplied) == nil {
		return status
	}
	s := summary{total: len(entries), like: map[int][]int{}}
	firstToWait := map[wait]int{}
	compact := workv1.ManifestWorkStatus{Conditions: slices.Clone(status.Conditions)}
	for i, entry := range entries {
		applied := *meta.FindStatusCondition(entry.Conditions, workv1.ManifestApplied)
		if applied.Status == metav1.ConditionTrue {
			s.applied++
		}
		if applied.Status == metav1.ConditionTrue && applied.Message == prunereport.AdoptedMessage {
			s.adopted = append(s.adopted, i)
		}
		entry.Conditions = notableConditions(entry.Conditions)
		isListed := len(entry.Conditions) > 0 || len(entry.StatusFeedbacks.Values) > 0
		if w, onlyWaits := waitOf(entry); onlyWaits {
			if first, isRepeated := firstToWait[w]; isRepeated {
				s.like[first] = append(s.like[first], i)
				isListed = false
			} else {
				firstToWait[w] = i
			}
		}
		switch {
		case isListed:
			compact.ResourceStatus.Manifests = append(compact.ResourceStatus.Manifests, entry)
		case entry.ResourceMeta.Namespace == "":
			s.clusterScoped = append(s.clusterScoped, i)
		}
	}
	for i := range compact.Conditions {
		switch c := &compact.Conditions[i]; {
		case c.Type == workv1.WorkApplied:
			c.Message = s.String()
		case isAllClear(*c):
			c.Message = ""
		}
	}
	return compact
}

func isWhole(entries []workv1.ManifestCondition) bool {
	for i, entry := range entries {
		if int(entry.ResourceMeta.Ordinal) != i || meta.FindStatusCondition(entry.Conditions, workv1.ManifestApplied) == nil {
			return false
		}
	}
	return len(entries) > 0
}

// isAllClear reports whether the message of a Work's condition says no more than its status.
func isAllClear(c metav1.Condition) bool {
	switch c.Type {
	case workv1.WorkAvailable:
		return c.Status == metav1.ConditionTrue
	case workv1.WorkProgressing, workv1.WorkDegraded:
		return c.Status == metav1.ConditionFalse
	}
	return false
}

// notableConditions leaves out what is true of every object that is in place.
func notableConditions(conditions []metav1.Condition) (notable []metav1.Condition) {
	isApplied := meta.IsStatusConditionTrue(conditions, workv1.ManifestApplied)
	// A hook's object need not exist.
	isHook := meta.FindStatusCondition(conditions, v1alpha1.ManifestHook) != nil
	for _, c := range conditions {
		switch {
		case c.Reason == v1alpha1.ReasonNoStatusFeedbackSynced:
		case c.Type == workv1.ManifestApplied && isApplied:
		case c.Type == workv1.ManifestAvailable && isApplied && (isHook || c.Status == metav1.ConditionTrue):
		default:
			notable = append(notable, c)
		}
	}
	return notable
}

// wait is equal for objects that wait in the same way.
type wait struct{ message, availability string }

// waitOf returns false if there is more to say of an object than what it waits for and whether it exists.
func waitOf(entry workv1.ManifestCondition) (wait, bool) {
	applied := meta.FindStatusCondition(entry.Conditions, workv1.ManifestApplied)
	available := meta.FindStatusCondition(entry.Conditions, workv1.ManifestAvailable)
	hasNothingElse := len(entry.Conditions) == 2 && len(entry.StatusFeedbacks.Values) == 0
	if applied == nil || available == nil || !hasNothingElse {
		return wait{}, false
	}
	return wait{applied.Message, available.Reason}, applied.Reason == v1alpha1.ReasonWaiting
}
