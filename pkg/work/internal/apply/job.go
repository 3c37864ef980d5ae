package apply

import (
	"context"
	"errors"
	"fmt"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
	"github.com/nave-fleet/nave/pkg/work/internal/write"
)

// recordStartingJobs records that Jobs with a TTL are about to be created. After a crash one could
// otherwise run and be deleted, and leave no sign of that in the inventory.
func recordStartingJobs(ctx context.Context, objects []*target.Object, record func(context.Context) error) error {
	var starting []*target.Object
	for _, o := range objects {
		isNewJobWithTTL := o.IsClaimedJob() && target.HasTTL(o.Desired) && o.HasNewContent()
		mayBeCreated := o.Live == nil || o.Policy.OnImmutable == v1alpha1.ImmutableReplace
		// Only the first try is recorded, since storing the inventory causes another pass.
		if isNewJobWithTTL && mayBeCreated && o.Retry.StartedJob != o.Content {
			o.Entry.Starting = o.Content
			starting = append(starting, o)
		}
	}
	if len(starting) == 0 {
		return nil
	}
	err := record(ctx)
	for _, o := range starting {
		if err != nil {
			o.Entry.Starting = ""
		} else {
			o.Retry.StartedJob = o.Content
		}
	}
	return err
}

// deleteToRerun deletes a failed Job with its pods. It always returns an error, which is a WaitError if
// all went well: the next pass creates the new Job, after it has stored that the old one is gone.
func (s Step) deleteToRerun(ctx context.Context, w *write.Writer) error {
	if w.Live != nil {
		if err := s.checkRerun(ctx, w); err != nil {
			return fmt.Errorf("the failed Job is not run again: %w", err)
		}
		terminating, err := w.Client.Delete(ctx, w.Ref, w.Live, cluster.Propagation(w.Entry.Foreground))
		if err != nil {
			return fmt.Errorf("deleting the failed Job to run it again: %w", err)
		}
		w.SetLive(terminating)
	}
	s.Client.Schedule.RetryAfter(retry.FirstDelay)
	return target.WaitError("the failed Job has been deleted, and is about to run again")
}

// checkRerun fails if the Job may not be deleted, or if nothing could take its place.
func (s Step) checkRerun(ctx context.Context, w *write.Writer) error {
	if s.AuthorizeDeletion != nil {
		if err := s.AuthorizeDeletion(ctx, &w.Manifest); err != nil {
			return err
		}
	}
	if err := w.ValidateCreate(ctx); err != nil {
		return err
	}
	reason, err := s.Replacer.ReasonNotToDelete(ctx, w.Object, w.Hold)
	if err == nil && reason != "" {
		return errors.New(reason)
	}
	return err
}
