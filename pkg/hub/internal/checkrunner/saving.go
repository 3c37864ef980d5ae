package checkrunner

import (
	"context"
	"maps"
	"time"

	"github.com/nave-fleet/nave/pkg/hub/checks"
)

const (
	// A verdict waits for batchTime, and a little longer for each run whose own may follow, so that they share a write.
	batchTime       = 100 * time.Millisecond
	batchTimePerRun = 10 * time.Millisecond
	maxBatchTime    = 5 * time.Second
	// maxFailureBatchTime is shorter, since a rollback may be waiting.
	maxFailureBatchTime = time.Second
	// unhurriedSave is for changes that nothing waits for. By then the status that made a result unneeded has been written.
	unhurriedSave = 2 * time.Second
	// reportedSaveFailures is how many saves in a row must fail before the checks stop and say so.
	reportedSaveFailures = 3
)

func saveDelay(verdict checks.Result, otherRuns int) time.Duration {
	delay := batchTime + time.Duration(otherRuns)*batchTimePerRun
	if verdict.HasFailed() {
		return min(delay, maxFailureBatchTime)
	}
	return min(delay, maxBatchTime)
}

// resultsToStore returns the verdicts, and the runs on members, whose attempts the next leader must find again. Other
// runs start afresh after a restart: a row of successes that was stored could have been broken since.
func (r *Runner) resultsToStore() checks.Results {
	chosen := checks.Results{}
	for key, result := range r.results {
		verdict, hasVerdict := r.verdicts[key]
		isOnMember := r.runs[key] != nil && r.runs[key].request.OnMember
		switch {
		case hasVerdict:
			result = verdict
		case result.IsDecided():
		case isOnMember || r.stored[key].ID == result.ID:
			// These change without an attempt, and come back by themselves.
			result.Message = ""
			result.Retry = 0
		default:
			continue
		}
		result.Queued = 0
		chosen[key] = result
	}
	return chosen
}

// save stores the results, and only then lets the planner see the verdicts among them.
func (r *Runner) save(ctx context.Context) (err error) {
	r.mu.Lock()
	next := r.resultsToStore()
	// A save that has failed may have happened all the same.
	isStored := r.failedSaves == 0 && maps.Equal(next, r.stored)
	r.mu.Unlock()
	if !isStored {
		// A write that was cancelled could still arrive after the placement's Secrets have been deleted.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), taskTimeout)
		defer cancel()
		err = r.placement.Store.Save(ctx, next)
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	defer r.placement.Wake()
	if r.saveErr = err; err != nil {
		r.failedSaves++
		return err
	}
	r.failedSaves = 0
	r.stored = next
	for key, verdict := range r.verdicts {
		if verdict.Queued = 0; next[key] == verdict {
			r.results[key] = verdict
			delete(r.verdicts, key)
		}
	}
	return nil
}
