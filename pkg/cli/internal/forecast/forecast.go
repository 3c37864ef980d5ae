package forecast

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/desired"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/summary"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Forecast is the hub's next pass over a placement.
type Forecast struct {
	*Facts
	// Stall is why no Work would change. If it is set, only Schedule and Status may be too.
	Stall    *works.Blocked
	Schedule *schedule.Result
	// Target is the revision to roll out, and New is set if the hub has yet to make it.
	Target revision.Revision
	New    bool
	// Wanted says what each chosen cluster should have at the target.
	Wanted  map[string]works.Wanted
	Rollout rollout.Explanation
	// Unbound says which of a tenant's writes would wait for its executor's binding.
	Unbound  map[string]*works.Blocked
	Warnings []string
	// Status is what the placement would report before any Work is written.
	Status v1alpha1.PlacementStatus

	now      time.Time
	history  revision.History
	contents map[string]*render.Content
	builders map[string]*desired.Builder
}

// unnamed stands for the random suffix of a revision that is yet to be made.
const unnamed = "next"

// Choose decides where the placement goes. Its error is a stall.
func (f *Facts) Choose(now time.Time) (*schedule.Result, error) {
	if f.Barred != nil {
		return nil, f.Barred
	}
	result, err := schedule.Decide(schedule.Input{
		Placement: f.Owner.String(), Spec: f.Placement.GetSpec().Clusters, Clusters: f.Clusters,
		Decisions: f.Decisions, DecidedBy: f.DecidedBy, Placed: works.Placed(f.Works), Granted: f.Terms.Granted, Now: now,
	})
	return result, invalid(err)
}

func invalid(err error) error {
	if err == nil {
		return nil
	}
	return &works.Blocked{Reason: v1alpha1.ReasonInvalidSpec, Message: err.Error()}
}

// Decide takes the placement through the hub's steps. It reads only the contents of revisions.
func (f *Facts) Decide(ctx context.Context, sources Sources, now time.Time) (*Forecast, error) {
	forecast := &Forecast{Facts: f, now: now, contents: map[string]*render.Content{}, builders: map[string]*desired.Builder{}}
	err := forecast.decide(ctx, sources)
	in := summary.Input{Now: now, Schedule: forecast.Schedule, Works: f.Works, Reachable: func(name string) bool {
		return f.ByName[name] != nil && f.ByName[name].Accepted && f.ByName[name].Reachable()
	}}
	switch stall, stalls := errors.AsType[*works.Blocked](err); {
	case stalls:
		forecast.Stall, in.Stall = stall, stall
	case err != nil:
		return nil, err
	default:
		in.Current, in.Wanted, in.Rollout, in.Waiting = forecast.Target, forecast.Wanted, &forecast.Rollout.Plan, forecast.Rollout.Waiting
	}
	forecast.Status = summary.Status(in)
	return forecast, nil
}

func (f *Forecast) decide(ctx context.Context, sources Sources) (err error) {
	if f.Schedule, err = f.Choose(f.now); err != nil {
		return err
	}
	if sources.Stall != nil {
		return sources.Stall
	}
	if stall := revision.CheckSources(sources.Set, f.Works); stall != nil {
		return stall
	}
	spec := f.Placement.GetSpec()
	fresh := sources.Content
	if err := f.revise(ctx, fresh, sources.Digest); err != nil {
		return err
	}
	if f.Tangle != nil {
		return f.Tangle
	}
	rules, err := rollout.Compile(spec.Rollout)
	if err != nil {
		return invalid(err)
	}
	unmatched, err := f.roll(ctx, rules)
	if err != nil {
		return err
	}
	f.Warnings = slices.Concat(summary.Cautions(spec, fresh, f.Target), f.Schedule.Warnings, unmatched, sources.Warnings)
	return f.bind()
}

// revise adds the revision that the hub would make of what the sources hold, if any.
func (f *Forecast) revise(ctx context.Context, fresh *render.Content, digest string) error {
	status := f.Placement.GetStatus()
	if f.Revisions != nil {
		f.history = slices.Clone(f.Revisions.History())
	} else {
		for _, r := range slices.Backward(status.History) {
			f.history = append(f.history, revision.Revision{Name: r.Revision, Digest: r.Revision})
		}
	}
	if f.Target = f.history.Current(); f.Target.Digest == digest {
		f.contents[f.Target.Name] = fresh
	}
	previous, err := f.content(ctx, f.Target.Name)
	if err != nil {
		return err
	}
	next, content, due := f.Target.Next(previous, fresh, digest, status.Revision, unnamed)
	if !due {
		return nil
	}
	if _, err := render.New(f.Owner.String(), content, f.Schedule.Chosen); err != nil {
		return invalid(err)
	}
	return f.issue(next, content)
}

func (f *Forecast) issue(r revision.Revision, content *render.Content) (err error) {
	r.Digest, err = revision.Digest(content)
	f.history, f.contents[r.Name], f.Target, f.New = append(f.history, r), content, r, true
	return err
}

// roll asks what the rollout would do, and returns the warnings of rendering the target.
func (f *Forecast) roll(ctx context.Context, rules *rollout.Rules) ([]string, error) {
	in := rollout.Input{
		Rules: rules, Schedule: f.Schedule, Wanted: map[string]map[string]works.Wanted{}, Works: f.Works,
		Dependencies: f.Dependencies, Orders: f.Orders, Previous: rollout.MemoryIn(f.Placement.GetStatus()),
		FailingOver: rollout.FailingOver(f.Placement.GetSpec(), f.ByName), Now: f.now,
	}
	for name := range rollout.InUse(in.Previous, f.Works, f.now) {
		if name == f.Target.Name {
			continue
		}
		if builder, err := f.builder(ctx, name); err != nil {
			return nil, err
		} else if builder != nil {
			in.Wanted[name] = builder.State(nil).Wanted
		}
	}
	for {
		builder, err := f.builder(ctx, f.Target.Name)
		if err != nil {
			return nil, err
		}
		state := builder.State(nil)
		f.Wanted, in.Wanted[f.Target.Name], in.History = state.Wanted, state.Wanted, f.history
		f.Rollout = rollout.Explain(in)
		from, r, due := f.Rollout.Reissue(in, unnamed)
		if !due {
			return state.Warnings, nil
		}
		content, err := f.content(ctx, from)
		if err != nil {
			return nil, err
		} else if content == nil {
			return nil, &works.Blocked{Reason: v1alpha1.ReasonRevisionUnavailable, Message: fmt.Sprintf("revision %s cannot be read", from)}
		}
		if err := f.issue(r, content); err != nil {
			return nil, err
		}
	}
}

func (f *Forecast) content(ctx context.Context, name string) (*render.Content, error) {
	if content := f.contents[name]; content != nil || f.Revisions == nil {
		return content, nil
	}
	return f.Revisions.Content(ctx, name)
}

// builder returns nil for a revision that cannot be read.
func (f *Forecast) builder(ctx context.Context, name string) (*desired.Builder, error) {
	if builder := f.builders[name]; builder != nil {
		return builder, nil
	}
	content, err := f.content(ctx, name)
	if content == nil || err != nil {
		return nil, err
	}
	f.builders[name], err = f.Builder(content, f.Schedule)
	return f.builders[name], err
}

// Builder renders a content for the chosen clusters. Its error is a stall.
func (f *Facts) Builder(content *render.Content, chosen *schedule.Result) (*desired.Builder, error) {
	builder, err := desired.NewBuilder(desired.Input{
		Owner: f.Owner, Content: content, Chosen: chosen.Chosen, Agents: f.Agents, DigestKey: f.DigestKey, Terms: f.Terms, Works: f.Works,
		Spec: f.Placement.GetSpec(), Undelivered: f.undelivered(),
	})
	return builder, invalid(err)
}

// Delivery returns what a chosen cluster that is not blocked would have at the target.
func (f *Forecast) Delivery(cluster string) (*works.Delivery, error) {
	return f.builders[f.Target.Name].Delivery(f.ByName[cluster])
}
