package claim

import (
	"cmp"
	"context"

	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/marks"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// requestRerun notes in the entry that a failed Job is to run again. The note names that very Job and is
// stored before the Job is deleted, so a crash neither loses the request nor applies it to the new Job.
func requestRerun(o *target.Object) {
	e := o.Entry
	if !o.IsClaimedJob() || e.Origin == inventory.Adopted || e.Complete {
		return
	}
	if o.Live != nil {
		isOurs := e.Origin == inventory.Created && e.UID == o.Live.GetUID()
		if isOurs && target.JobResultOf(o.Live) == inventory.JobFailed {
			e.Rerun = e.UID
		}
		return
	}
	// The Job has been collected, or could not be read in this pass.
	o.RecordJobResult()
	if e.Finished == inventory.JobFailed || e.Finished == inventory.JobUnknown {
		e.Rerun = cmp.Or(e.UID, inventory.JobCollected)
	}
}

// advanceRerun turns the manifest into new content once the failed Job has gone. It drops the request if
// another Job has taken that one's place, or a person has held it.
func (s Step) advanceRerun(ctx context.Context, o *target.Object) {
	if !o.IsRerunRequested() || !o.IsRead || o.ConfirmAbsence(ctx, s.Client) != nil {
		return
	}
	e := o.Entry
	switch {
	case o.Live == nil:
		e.Rerun = ""
		e.UID = ""
		e.Content = ""
		e.Finished = ""
		e.Starting = ""
		o.Retry.StartedJob = ""
		o.Retry.IsReplacing = true
	case o.Live.GetUID() != e.Rerun, marks.HasHoldAnnotation(o.Live):
		e.Rerun = ""
	}
}
