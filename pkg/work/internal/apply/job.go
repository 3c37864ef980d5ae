package apply

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/condition"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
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

// recordJobResult notes in the entry how a Job ended, and reports whether it has. A finished Job
// that is deleted is not run again until its manifest changes.
func recordJobResult(o *target.Object) (hasEnded bool) {
	e := o.Entry
	if o.Ref.GroupKind() != kinds.Job || o.Desired == nil || e.Content == "" {
		return false
	}
	switch {
	case o.Live != nil:
		e.Finished = jobResultOf(o.Live)
		e.HasTTL = target.HasTTL(o.Live) && !target.HasTTL(o.Desired)
	case o.Last != nil && o.Last.GetUID() == e.UID:
		e.Finished = jobResultOf(o.Last)
	}
	return e.Finished != ""
}

func jobResultOf(job *unstructured.Unstructured) string {
	for _, result := range []string{inventory.JobComplete, inventory.JobFailed} {
		if condition.Of(job, result).IsTrue() {
			return result
		}
	}
	return ""
}
