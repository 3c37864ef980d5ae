package checkrunner

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/probe"
	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Members has members make the attempts of requests with OnMember. It is safe for concurrent use.
type Members interface {
	// Attempt returns when the member has answered or ctx has ended. Thousands may wait at once, and it bounds its own writes.
	//
	// It removes nothing but an earlier attempt of the same run, since ctx also ends when the agent stops. The next leader then
	// calls it with the same ID and Number, which must find the attempt again and not repeat it.
	Attempt(ctx context.Context, attempt MemberAttempt) probe.Attempt
	// Prune removes what attempts have made for a placement, but for the runs with these IDs. No Attempt of another run is
	// under way. It is called after a placement's first pass, also of one without checks, and whenever the IDs change or it has failed.
	// The runs that are kept are all but those that have passed, so that a failed Job's logs can be read.
	Prune(ctx context.Context, owner works.Owner, kept sets.Set[string]) error
}

// MemberAttempt asks a member for one attempt.
type MemberAttempt struct {
	*checks.Request
	// Number counts the run's attempts from 1.
	Number int32
	// Service is the Integration that the request names, which the placement may use. It is nil for a Job and a HelmTest.
	Service *v1alpha1.Integration
	// Progress says what the attempt waits for. It does not block.
	Progress func(message string)
}

// Subject returns the subject for probe.Webhook.
func (a MemberAttempt) Subject() probe.Subject { return subjectOf(a.Request) }

// attemptOnMember waits for a member's attempt. Its result means nothing if ctx has ended.
func (r *Runner) attemptOnMember(ctx context.Context, run *run, _ time.Time) endedAttempt {
	// A Prune that began before the run did would remove what this makes.
	r.isPruning.RLock()
	r.mu.Lock()
	wanted := MemberAttempt{Request: run.request, Number: r.results[run.request.Key].Attempts + 1}
	r.mu.Unlock()
	r.isPruning.RUnlock()
	wanted.Progress = func(message string) { r.recordProgress(ctx, wanted.Request, message) }
	sentAt := time.Now()
	attempt, err := r.pool.askMember(ctx, wanted)
	if err != nil {
		attempt = unavailable(err)
	}
	return endedAttempt{Attempt: attempt, sentAt: sentAt, endedAt: time.Now()}
}

func (p *Pool) askMember(ctx context.Context, wanted MemberAttempt) (_ probe.Attempt, err error) {
	if p.members == nil {
		return probe.Attempt{}, errors.New("this hub agent runs no checks on members")
	}
	if wanted.Integration != "" {
		wanted.Service, err = p.integrationOf(ctx, wanted.Request)
	}
	if err = errors.Join(err, ctx.Err()); err != nil {
		return probe.Attempt{}, err
	}
	attempt := p.members.Attempt(ctx, wanted)
	switch {
	case !slices.Contains(outcomes, attempt.Outcome):
		return probe.Attempt{}, fmt.Errorf("the member has answered with the unknown outcome %.32q", attempt.Outcome)
	case wanted.Service == nil || ctx.Err() != nil:
	case attempt.IsServiceFault:
		p.integrations.Report(wanted.Service, fmt.Errorf("on %s: %w", wanted.Cluster, attempt.ServiceError()))
	case attempt.Outcome != probe.Unavailable:
		p.integrations.Report(wanted.Service, nil)
	}
	return attempt, nil
}

func (r *Runner) recordProgress(ctx context.Context, request *checks.Request, message string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	last := r.results[request.Key]
	if next := checks.Fold(request, last, checks.Attempt{Outcome: checks.InProgress, Message: message}, time.Now()); ctx.Err() == nil && next != last {
		r.results[request.Key] = next
		r.placement.Wake()
	}
}

// releaseMember notes that a run makes nothing more on a member.
func (r *Runner) releaseMember(ended *run) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.onMembers.Has(ended) && r.pool.members != nil {
		r.pruning.request(batchTime)
	}
	r.onMembers.Delete(ended)
}

// runsToKeep returns the IDs for Prune. They include runs that are paused, and those whose verdict has yet to be stored.
func (r *Runner) runsToKeep() sets.Set[string] {
	ids := sets.New[string]()
	for _, result := range r.results {
		if result.State != v1alpha1.CheckPassed {
			ids.Insert(result.ID)
		}
	}
	for run := range r.onMembers {
		ids.Insert(run.request.ID)
	}
	return ids
}

func (r *Runner) needsPruning(kept sets.Set[string]) bool {
	return r.kept == nil || !r.kept.Equal(kept)
}

func (r *Runner) prune(ctx context.Context) error {
	r.isPruning.Lock()
	defer r.isPruning.Unlock()
	r.mu.Lock()
	kept := r.runsToKeep()
	if !r.needsPruning(kept) {
		r.mu.Unlock()
		return nil
	}
	r.kept = nil
	r.mu.Unlock()
	if err := r.pool.members.Prune(ctx, r.placement.Owner, kept); err != nil {
		return fmt.Errorf("removing checks from members: %w", err)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.kept = kept
	return nil
}

// PruneAll removes all that a placement's checks have made on members. Its runner must be closed.
func (p *Pool) PruneAll(ctx context.Context, owner works.Owner) error {
	if p.members == nil {
		return nil
	}
	if err := p.members.Prune(ctx, owner, nil); err != nil {
		return fmt.Errorf("removing checks from members: %w", err)
	}
	return nil
}
