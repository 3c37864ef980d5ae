package placement

import (
	"context"
	"maps"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/desired"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// rendered is what each chosen cluster should have at one revision, and the choice that it was worked out for.
type rendered struct {
	*desired.State
	decision *schedule.Result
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
		return nil, p.stallOn(v1alpha1.ReasonRevisionUnavailable, err)
	}
	in := desired.Input{Owner: p.owner, Content: content, Chosen: p.decision.Chosen, Agents: p.clusters.Agents, Terms: p.terms, Works: p.existing}
	in.Spec = p.placement.GetSpec()
	in.Undelivered = p.decision.undelivered
	if last := p.desired[name]; last.decision == p.decision.Result {
		in.Settled = last.State
	}
	if content.HasSecrets() {
		if in.DigestKey, err = p.digestKey.get(ctx); err != nil {
			return nil, p.stallOn(v1alpha1.ReasonWriteFailed, err)
		}
	}
	if p.builders[name], err = desired.NewBuilder(in); err != nil {
		return nil, invalid(err)
	}
	return p.builders[name], nil
}
