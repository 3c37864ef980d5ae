package placement

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/desired"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// rendered is what each chosen cluster should have at one revision, and the choice that it was worked out for.
type rendered struct {
	*desired.State
	decision *schedule.Result
}

// roll returns what to do now. A rollback or an order changes the answer, so it asks again after each.
func (p *pass) roll(ctx context.Context, dependencies []rollout.Dependency) (*rollout.Plan, *works.Blocked) {
	rules, err := rollout.Compile(p.placement.GetSpec().Rollout)
	if err != nil {
		return nil, &works.Blocked{Reason: v1alpha1.ReasonInvalidSpec, Message: err.Error()}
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
				return nil, p.unavailable(err)
			}
			continue
		}
		if p.obeyOne(ctx, &next, nil) {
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
	if len(p.choices.value) < 2 || wait <= 0 || len(p.decision.Remove) == 0 {
		return
	}
	p.wake(wait)
	leaving := sets.New(p.decision.Remove...)
	next.Steps = slices.DeleteFunc(next.Steps, func(step rollout.Step) bool { return leaving.Has(step.Cluster) })
}

// desire brings up to date what each chosen cluster should have, at each revision in use.
func (p *pass) desire(ctx context.Context) (map[string]map[string]works.Wanted, *works.Blocked) {
	current := p.revisions.History().Current().Name
	inUse := rollout.InUse(p.memory, p.existing, time.Now())
	inUse[current] = true
	p.revisions.Retain(func(name string) bool { return inUse[name] })
	maps.DeleteFunc(p.desired, func(name string, _ rendered) bool { return !inUse[name] })

	wanted := map[string]map[string]works.Wanted{}
	for name := range inUse {
		if _, exists := p.revisions.History().Find(name); !exists {
			continue
		}
		if last := p.desired[name]; last.decision != p.decision.Result {
			builder, stall := p.builderOf(ctx, name)
			if stall != nil {
				return nil, stall
			}
			p.desired[name] = rendered{builder.State(last.State), p.decision.Result}
		}
		wanted[name] = p.desired[name].Wanted
	}
	return wanted, nil
}

// builderOf returns the builder of a revision, which is made when first needed and goes with the pass.
func (p *pass) builderOf(ctx context.Context, name string) (*desired.Builder, *works.Blocked) {
	if builder := p.builders[name]; builder != nil {
		return builder, nil
	}
	content, err := p.content(ctx, name)
	if err != nil {
		return nil, p.unavailable(err)
	}
	in := desired.Input{Owner: p.owner, Content: content, Chosen: p.decision.Chosen, Agents: p.clusters.Agents, Terms: p.terms, Works: p.existing}
	if last := p.desired[name]; last.decision == p.decision.Result {
		in.Settled = last.State
	}
	if content.HasSecrets() {
		if in.DigestKey, err = p.digestKey.get(ctx); err != nil {
			p.retry = errors.Join(p.retry, err)
			return nil, &works.Blocked{Reason: v1alpha1.ReasonWriteFailed, Message: err.Error()}
		}
	}
	if p.builders[name], err = desired.NewBuilder(in); err != nil {
		return nil, &works.Blocked{Reason: v1alpha1.ReasonInvalidSpec, Message: err.Error()}
	}
	return p.builders[name], nil
}

// content returns a revision's content. If that turns out to be lost, the next pass does without the revision.
func (p *pass) content(ctx context.Context, name string) (*render.Content, error) {
	content, err := p.revisions.Content(ctx, name)
	if err == nil && content == nil {
		err = fmt.Errorf("revision %s is no longer stored", name)
	}
	return content, err
}
