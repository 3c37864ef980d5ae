package target

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/condition"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// IsClaimedJob reports whether the object is an ordinary Job that the set may create.
func (o *Object) IsClaimedJob() bool {
	isValidJob := o.Ref.GroupKind() == kinds.Job && o.Desired != nil && !o.IsHook()
	return isValidJob && o.Entry.IsClaimed() && !o.Policy.IsObserveOnly()
}

// IsRerunRequested reports whether the object is a failed Job that is to be deleted and created again.
func (o *Object) IsRerunRequested() bool { return o.IsClaimedJob() && o.Entry.Rerun != "" }

// RecordJobResult notes in the entry how a Job ended, and reports whether it has. A finished Job
// that is deleted is not run again until its manifest changes, or a failed one is retried.
func (o *Object) RecordJobResult() (hasEnded bool) {
	e := o.Entry
	if o.Ref.GroupKind() != kinds.Job || o.Desired == nil || e.Content == "" {
		return false
	}
	switch {
	case o.Live != nil:
		e.Finished = JobResultOf(o.Live)
		e.HasTTL = HasTTL(o.Live) && !HasTTL(o.Desired)
	case o.Last != nil && o.Last.GetUID() == e.UID:
		e.Finished = JobResultOf(o.Last)
	}
	return e.Finished != ""
}

// JobResultOf returns JobComplete or JobFailed, or "" for a Job that has not ended.
func JobResultOf(job *unstructured.Unstructured) string {
	for _, result := range []string{inventory.JobComplete, inventory.JobFailed} {
		if condition.Of(job, result).IsTrue() {
			return result
		}
	}
	return ""
}

// HasTTL reports whether a Job is deleted automatically some time after it finishes.
func HasTTL(job *unstructured.Unstructured) bool {
	_, found := nested.Map(job.Object, "spec")["ttlSecondsAfterFinished"]
	return found
}
