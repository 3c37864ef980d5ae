package work

import (
	"context"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/pods"
)

// assess gives an item's outcome its health.
func (p *pass) assess(ctx context.Context, it *item) {
	it.outcome.Health = it.health(ctx)
	p.awaitStatus(ctx, it)
	p.awaitReaction(it)
	p.inquire(ctx, it)
}

func (it *item) health(ctx context.Context) health.Status {
	switch {
	case it.outcome.Action == Failed:
		return health.Status{State: health.Failed, Message: it.outcome.Message}
	case it.outcome.Action == Waiting:
		return health.Status{State: health.Progressing, Message: it.outcome.Message}
	case it.twin != nil:
		return it.twin.outcome.Health
	case it.policy.Strategy == v1alpha1.StrategyReportOnly:
		return health.Status{State: health.Healthy}
	case it.live != nil:
		return health.Assess(ctx, it.live, it.policy.Health)
	case it.entry != nil && it.entry.notes.Finished == jobFailed:
		return health.Status{State: health.Failed, Message: "the Job failed and has been collected"}
	case it.entry != nil && (it.entry.notes.Finished == jobComplete || it.entry.notes.Complete):
		return health.Status{State: health.Healthy}
	case it.outcome.Drift != nil:
		return health.Status{State: health.Failed, Message: "the object was deleted"}
	default:
		return health.Status{State: health.Progressing, Message: "the object does not exist"}
	}
}

// A workload's pods are read once it has been unhealthy for firstInquiry, and then at longer
// and longer intervals. They are not watched, since that would hold all of them in memory.
const (
	firstInquiry   = 2 * time.Second
	inquiryCeiling = 2 * time.Minute
)

// inquiry is what is known of why one generation of a workload is not healthy.
type inquiry struct {
	generation  int64
	since, next time.Time
	trouble     string
}

// inquire adds to an unhealthy workload's message what is wrong with its pods. It changes no state.
func (p *pass) inquire(ctx context.Context, it *item) {
	if it.memory == nil || it.twin != nil {
		return
	}
	q, o, selector, now := &it.memory.inquiry, &it.outcome, "", time.Now()
	if o.Applied() && o.Health.State != health.Healthy && it.live != nil && !it.denied {
		selector = pods.Selector(it.live)
	}
	switch {
	case selector == "":
		*q = inquiry{}
		return
	case q.generation != it.live.GetGeneration() || q.since.IsZero():
		*q = inquiry{generation: it.live.GetGeneration(), since: now, next: now.Add(firstInquiry)}
	case !q.next.IsZero() && !now.Before(q.next):
		// If the pods cannot be read, the last answer is the best there is.
		if trouble, err := pods.Inquire(ctx, p.client, it.ref.Namespace, selector); err == nil {
			q.trouble = trouble
		}
		q.next = now.Add(min(max(now.Sub(q.since)/2, firstInquiry), inquiryCeiling))
		if it.ref.Kind == "Job" && o.Health.State == health.Failed {
			// Its pods will not change again.
			q.next = time.Time{}
		}
	}
	p.retryBy(q.next)
	if q.trouble != "" {
		o.Health.Message += "; " + q.trouble
	}
}
