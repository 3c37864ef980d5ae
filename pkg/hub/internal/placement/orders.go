package placement

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/orders"
	"github.com/nave-fleet/nave/pkg/hub/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// answer is what has come of an order.
type answer struct {
	status v1alpha1.OrderStatus
	sent   bool
}

// readOrders finds the placement's orders in the cache.
func (p *pass) readOrders(ctx context.Context) (err error) {
	if p.orders, err = orders.For(ctx, p.client, p.namespace, p.owner); err != nil {
		return err
	}
	unseen := map[types.UID]*answer{}
	for i := range p.orders {
		order := &p.orders[i]
		if known := p.answers[order.UID]; known != nil && order.Status.State == "" {
			order.Status, unseen[order.UID] = known.status, known
		}
	}
	p.answers = unseen
	if pauses := rollout.PausesIn(p.orders); !maps.Equal(pauses, p.pauses) {
		p.pauses, p.urgent = pauses, true
	}
	return nil
}

// pauseRecheck is for how long a rollout goes on by the cache's pauses alone.
const pauseRecheck = time.Second

// occasion is what a user can change to make Works change.
type occasion struct {
	generation int64
	revision   string
	choice     *schedule.Result
}

// unpaused drops the steps that a pause forbids which the cache has yet to show. It asks the API
// server on each new occasion, so a pause holds against every change that was made after it.
func (p *pass) unpaused(ctx context.Context, steps []rollout.Step) (allowed []rollout.Step, held map[string]*works.Blocked) {
	held = map[string]*works.Blocked{}
	now, asked := occasion{p.placement.GetGeneration(), p.revisions.History().Current().Name, p.decision.Result}, time.Now()
	if len(steps) == 0 || now == p.pausesFor && asked.Sub(p.pausesAt) < pauseRecheck {
		return steps, held
	}
	given, err := orders.For(ctx, p.live, p.namespace, p.owner)
	if err != nil {
		p.tryAgain(err)
		return nil, held
	}
	pauses := rollout.PausesIn(given)
	if maps.Equal(pauses, p.pauses) {
		p.pausesFor, p.pausesAt = now, asked
		return steps, held
	}
	// The cache will never show an order that is deleted before its watch is back.
	p.wake(pauseRecheck)
	for _, step := range steps {
		if paused := pauses.On(step.Cluster); paused != nil && step.Action != rollout.Release {
			held[step.Cluster] = paused
		} else {
			allowed = append(allowed, step)
		}
	}
	return allowed, held
}

// obeyOne carries out or rejects the oldest order that is still open, and reports whether there
// was one. next is nil if the placement is stalled or deleted, and stall then says which.
func (p *pass) obeyOne(ctx context.Context, next *rollout.Plan, stall *works.Blocked) bool {
	i := slices.IndexFunc(p.orders, func(o v1alpha1.PlacementOrder) bool {
		// A stall that is being retried may be over in a moment.
		return o.Status.State == "" && o.Spec.Action != v1alpha1.ActionPause && (next != nil || p.retry == nil || o.Spec.Action == v1alpha1.ActionAbandon)
	})
	if i < 0 {
		return false
	}
	order := &p.orders[i]
	status, err := p.obey(ctx, order, next, stall)
	if err != nil {
		// What it may have done is seen by the next round. The order waits for the next pass.
		p.tryAgain(err)
		p.orders = slices.Delete(p.orders, i, i+1)
		return true
	}
	orders.Decide(order, status)
	p.answers[order.UID], p.urgent = &answer{status: order.Status}, true
	return true
}

// answerOrders writes what has come of orders. It follows the write of the status that shows it,
// so that whoever waits for an order and then reads the placement sees the effect.
func (p *pass) answerOrders(ctx context.Context) {
	for i := range p.orders {
		order := &p.orders[i]
		owed := p.answers[order.UID]
		if owed == nil || owed.sent {
			continue
		}
		if err := orders.Answer(ctx, p.client, order); err != nil {
			p.tryAgain(err)
			continue
		}
		owed.sent = true
		kind := corev1.EventTypeNormal
		if order.Status.State == v1alpha1.OrderRejected {
			kind = corev1.EventTypeWarning
		}
		p.recorder.Eventf(p.placement, order, kind, "Order"+string(order.Status.State), string(order.Spec.Action),
			"%s", words.Clip(fmt.Sprintf("%s order %s: %s", order.Spec.Action, order.Name, order.Status.Message), longestNote))
	}
}

func done(format string, args ...any) v1alpha1.OrderStatus {
	return v1alpha1.OrderStatus{State: v1alpha1.OrderDone, Message: fmt.Sprintf(format, args...)}
}

func rejected(format string, args ...any) v1alpha1.OrderStatus {
	return v1alpha1.OrderStatus{State: v1alpha1.OrderRejected, Message: fmt.Sprintf(format, args...)}
}

func (p *pass) obey(ctx context.Context, order *v1alpha1.PlacementOrder, next *rollout.Plan, stall *works.Blocked) (v1alpha1.OrderStatus, error) {
	spec, history := order.Spec, p.revisions.History()
	if i := slices.IndexFunc(history, func(r revision.Revision) bool { return r.Order == string(order.UID) }); i >= 0 {
		// It was carried out, and its answer was lost.
		return made(history[i].Name), nil
	}
	if spec.Action == v1alpha1.ActionAbandon {
		return p.abandon(ctx, spec.Cluster)
	}
	if next == nil {
		return rejected("the placement cannot take it: %s", stall.Message), nil
	}

	current := history.Current().Name
	r := revision.Revision{Name: p.nextRevision(0), Order: string(order.UID)}
	switch spec.Action {
	case v1alpha1.ActionApprove:
		return p.approve(spec, current), nil
	case v1alpha1.ActionConfirm:
		return p.confirm(ctx, order, next.Confirmation, current)
	case v1alpha1.ActionRollback:
		if _, exists := history.Find(spec.Revision); !exists {
			return rejected("there is no revision %s: status.history lists those that are kept", spec.Revision), nil
		}
		r.Rollback, r.Cause = true, fmt.Sprintf("rolled back to %s by order %s", spec.Revision, order.Name)
		return made(r.Name), p.reissue(ctx, spec.Revision, r, nil)
	case v1alpha1.ActionRestart:
		r.Rollback, r.Cause = history.Current().Rollback, "restarted by order "+order.Name
		return made(r.Name), p.reissue(ctx, current, r, func(content *render.Content) { content.Restart = r.Name })
	}
	return rejected("this hub does not know the action %s", spec.Action), nil
}

func made(name string) v1alpha1.OrderStatus {
	status := done("made revision %s", name)
	status.Revision = name
	return status
}

func (p *pass) approve(spec v1alpha1.OrderSpec, current string) v1alpha1.OrderStatus {
	switch {
	case !slices.ContainsFunc(p.placement.GetSpec().Rollout.Stages, func(s v1alpha1.Stage) bool { return s.Name == spec.Stage && s.Approval }):
		return rejected("the placement has no stage %q that needs approval", spec.Stage)
	case spec.Revision != current:
		return rejected("revision %s is not the current one, which is %s", spec.Revision, current)
	}
	return done("stage %s is open to revision %s", spec.Stage, current)
}

func (p *pass) confirm(ctx context.Context, order *v1alpha1.PlacementOrder, awaited *rollout.Confirmation, current string) (v1alpha1.OrderStatus, error) {
	switch {
	case awaited == nil:
		return rejected("nothing is waiting for confirmation"), nil
	case awaited.Token != order.Spec.Token:
		return rejected("the token is not that of what is waiting now, which %s: see status.confirmation", awaited.Message), nil
	}
	status := done("confirmed: %s", awaited.Message)
	status.Revision, status.Leaving, status.Shrinking = current, awaited.Leaving, awaited.Shrinking
	if awaited.Above == 0 {
		return status, nil
	}
	status.Revision = p.nextRevision(awaited.Above)
	cause := fmt.Sprintf("%s issued again after a restore, by order %s", current, order.Name)
	return status, p.reissue(ctx, current, revision.Revision{Name: status.Revision, Cause: cause, Order: string(order.UID)}, nil)
}

// abandon drops a cluster's Works without waiting for its agent.
func (p *pass) abandon(ctx context.Context, name string) (v1alpha1.OrderStatus, error) {
	parts, cluster := slices.Concat(p.existing[name], p.bound()[name]), p.clusters.ByName[name]
	switch paused := p.pauses.On(name); {
	case len(parts) == 0:
		return rejected("the placement has no Work on a cluster %s", name), nil
	case paused != nil:
		return rejected("cluster %s is %s", name, paused.Message), nil
	case !p.existing[name].Leaving() && p.placement.GetDeletionTimestamp() == nil && cluster != nil && cluster.Accepted && cluster.Reachable() &&
		(p.decision.Result == nil || slices.ContainsFunc(p.decision.Chosen, func(c *schedule.Cluster) bool { return c.Name == name })):
		return rejected("cluster %s is selected and answering, so it would get its Works again: deselect it first", name), nil
	}
	if err := p.writer.Abandon(ctx, parts); err != nil {
		return v1alpha1.OrderStatus{}, err
	}
	p.existing = p.store.Of(p.owner)
	p.wake(cacheLag)
	return done("dropped the Works on %s; their objects stay there", name), nil
}
