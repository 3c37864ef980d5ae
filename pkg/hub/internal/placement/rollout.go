package placement

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// roll returns what to do now. A rollback or an order changes the answer, so it asks again after each.
func (p *pass) roll(ctx context.Context) (*rollout.Plan, *works.Blocked) {
	dependencies, stall := p.dependencies(ctx)
	if stall != nil {
		return nil, stall
	}
	rules, err := rollout.Compile(p.placement.GetSpec().Rollout)
	if err != nil {
		return nil, invalid(err)
	}
	for {
		wanted, stall := p.desire(ctx)
		if stall != nil {
			return nil, stall
		}
		in := rollout.Input{
			Rules: rules, Schedule: p.decision.Result, History: p.revisions.History(), Wanted: wanted, Works: p.existing,
			Dependencies: dependencies, Orders: p.orders, Previous: p.memory, Started: p.started, Now: time.Now(),
			FailingOver: rollout.FailingOver(p.placement.GetSpec(), p.clusters.ByName),
		}
		next := rollout.Next(in)
		if from, r, due := next.Reissue(in, newSuffix()); due {
			if err := p.reissue(ctx, from, r, nil); err != nil {
				return nil, p.stallOn(v1alpha1.ReasonRevisionUnavailable, err)
			}
			continue
		}
		// An order that follows an edit is about the edit's revision.
		if !p.unread && p.obeyOne(ctx, &next, nil) {
			continue
		}
		if p.memory = next.Memory; !next.RecheckAt.IsZero() {
			p.wake(time.Until(next.RecheckAt))
		}
		p.awaitPages(&next)
		return &next, nil
	}
}

// pagesSettle is how long a decision of several pages must be unchanged before it removes anything.
const pagesSettle = 10 * time.Second

// awaitPages puts off departures while the pages of a decision may still be being rewritten:
// a cluster that moves between two is in neither for a moment. The brake has seen them all the same.
func (p *pass) awaitPages(next *rollout.Plan) {
	wait := time.Until(p.choices.at.Add(pagesSettle))
	if len(p.choices.value.pages) < 2 || wait <= 0 || len(p.decision.Remove) == 0 {
		return
	}
	p.wake(wait)
	leaving := sets.New(p.decision.Remove...)
	next.Steps = slices.DeleteFunc(next.Steps, func(step rollout.Step) bool { return leaving.Has(step.Cluster) })
}
