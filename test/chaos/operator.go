package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

// An operator takes gated placements through their lives, one after another. Each of its changes
// meets a gate, which must block it until the operator gives the order that opens it.
type operator struct {
	model  *model
	random *rand.Rand
	tenant bool
	// exposure is for how long a gate is left closed, so that faults take effect meanwhile.
	exposure time.Duration

	placement *placement
	steps     []func(context.Context) error
}

// A gate keeps Works from changing.
type gate struct {
	name string
	// exempt is the cluster that it does not cover, if any.
	exempt string
	// closed reports whether the status shows that the gate is blocking a change.
	closed func(*v1alpha1.PlacementStatus) bool
}

var (
	brakeGate = gate{name: "the brake", closed: func(status *v1alpha1.PlacementStatus) bool { return status.Confirmation != nil }}
	pauseGate = gate{name: "a pause", closed: func(status *v1alpha1.PlacementStatus) bool {
		return slices.ContainsFunc(status.Conditions, func(c metav1.Condition) bool { return c.Reason == v1alpha1.ReasonPaused })
	}}
)

func (o *operator) approvalGate() gate {
	return gate{"an approval", o.placement.canary, func(status *v1alpha1.PlacementStatus) bool {
		return awaitedOrder(status).Action == v1alpha1.ActionApprove
	}}
}

// awaitedOrder returns the order that a status asks for, if any.
func awaitedOrder(status *v1alpha1.PlacementStatus) v1alpha1.OrderSpec {
	if status.Confirmation != nil {
		return v1alpha1.OrderSpec{Action: v1alpha1.ActionConfirm, Token: status.Confirmation.Token}
	}
	for _, stage := range status.Stages {
		if stage.State == v1alpha1.StageAwaitingApproval {
			return v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Revision: stage.Candidate, Stage: stage.Name}
		}
	}
	return v1alpha1.OrderSpec{}
}

// step makes the next change, and returns once the placement is at rest again.
func (o *operator) step(ctx context.Context) error {
	if len(o.steps) == 0 {
		life := []func(context.Context) error{o.rollBack, o.changeWhilePaused, o.replaceObjects, o.leaveClusters}
		o.random.Shuffle(len(life), func(i, j int) { life[i], life[j] = life[j], life[i] })
		o.steps = append(slices.Insert(life, 0, o.create), o.deleteWhilePaused)
	}
	next := o.steps[0]
	o.steps = o.steps[1:]
	if err := next(ctx); err != nil {
		return fmt.Errorf("%s: %w", o.placement.name, err)
	}
	return nil
}

func (o *operator) create(ctx context.Context) error {
	o.model.mu.Lock()
	name := o.model.name("gated")
	o.model.mu.Unlock()
	o.placement = &placement{name: name, pool: name, form: files, tenant: o.tenant, gated: true}
	if members := o.model.members; len(members) > 1 {
		o.placement.canary = members[0].Name
	}
	return o.changeThroughGate(ctx, o.approvalGate(), func(ctx context.Context) error { return o.model.create(ctx, o.placement) })
}

func (o *operator) change(ctx context.Context) error {
	o.model.serial++
	o.placement.objects[0].version = o.model.serial
	return o.model.publish(ctx, o.placement)
}

// rollBack delivers a change and then undoes it. Only the change needs approval, and the order must make one revision.
func (o *operator) rollBack(ctx context.Context) error {
	before, err := o.read(ctx)
	if err != nil {
		return err
	}
	version := o.placement.objects[0].version
	if err := o.changeThroughGate(ctx, o.approvalGate(), o.change); err != nil {
		return err
	}
	var order *v1alpha1.PlacementOrder
	changed, err := o.read(ctx)
	if err != nil {
		return err
	}
	err = o.model.withLock(ctx, func(ctx context.Context) (err error) {
		o.placement.objects[0].version = version
		order, err = o.createOrder(ctx, v1alpha1.OrderSpec{Action: v1alpha1.ActionRollback, Revision: before.GetStatus().Revision})
		return err
	})
	if err != nil {
		return err
	}
	err = o.waitUntil(ctx, "its rollback to end without an approval", func(live v1alpha1.Placement) (bool, error) {
		o.model.mu.Lock()
		defer o.model.mu.Unlock()
		return live.GetStatus().Revision != changed.GetStatus().Revision && o.model.isReady(o.placement, live), nil
	})
	if err != nil {
		return err
	}
	after, err := o.read(ctx)
	if history := after.GetStatus().History; err == nil && (len(history) < 3 || history[2].Revision != before.GetStatus().Revision) {
		return fmt.Errorf("an edit and the order %s did not make one revision each after %s: %+v", order.Name, before.GetStatus().Revision, history)
	}
	return err
}

func (o *operator) replaceObjects(ctx context.Context) error {
	return o.changeThroughGate(ctx, brakeGate, func(ctx context.Context) error {
		o.placement.objects = nil
		o.model.addMinimumObjects(o.placement)
		return o.model.publish(ctx, o.placement)
	})
}

func (o *operator) leaveClusters(ctx context.Context) error {
	if err := o.changeThroughGate(ctx, brakeGate, func(ctx context.Context) error { return o.moveTo(ctx, "nowhere") }); err != nil {
		return err
	}
	if err := o.model.withLock(ctx, func(ctx context.Context) error { return o.moveTo(ctx, "") }); err != nil {
		return err
	}
	return o.giveAwaitedOrders(ctx)
}

func (o *operator) moveTo(ctx context.Context, zone string) error {
	o.placement.zone = zone
	o.model.updateChecker()
	return o.model.apply(ctx, o.placement.manifest())
}

func (o *operator) changeWhilePaused(ctx context.Context) error {
	if err := o.whilePaused(ctx, o.change); err != nil {
		return err
	}
	return o.giveAwaitedOrders(ctx)
}

func (o *operator) deleteWhilePaused(ctx context.Context) error {
	if err := o.whilePaused(ctx, func(ctx context.Context) error { return o.model.remove(ctx, o.placement) }); err != nil {
		return err
	}
	if err := o.waitUntil(ctx, "its deletion", func(live v1alpha1.Placement) (bool, error) { return live.GetUID() == "", nil }); err != nil {
		return err
	}
	// Spent orders have stayed until now, and must have opened no later gate.
	return retryRequest(ctx, func() error {
		return o.model.hub.Client.DeleteAllOf(ctx, &v1alpha1.PlacementOrder{},
			client.InNamespace(o.placement.orderNamespace()), client.MatchingFields{"spec.placement.name": o.placement.name})
	})
}

// whilePaused does not wait for the hub to answer the order, since a pause applies from its creation.
func (o *operator) whilePaused(ctx context.Context, change func(context.Context) error) error {
	var order *v1alpha1.PlacementOrder
	err := o.changeBehindGate(ctx, pauseGate, func(ctx context.Context) (err error) {
		if order, err = o.createOrder(ctx, v1alpha1.OrderSpec{Action: v1alpha1.ActionPause}); err != nil {
			return err
		}
		return change(ctx)
	})
	if err != nil {
		return err
	}
	return o.model.delete(ctx, order)
}

func (o *operator) changeThroughGate(ctx context.Context, g gate, change func(context.Context) error) error {
	if err := o.changeBehindGate(ctx, g, change); err != nil {
		return err
	}
	return o.giveAwaitedOrders(ctx)
}

// changeBehindGate makes a change, and returns when a gate has blocked it for a while. Generations only
// rise and UIDs are never used again, so no change of a Work can fall between two reads.
func (o *operator) changeBehindGate(ctx context.Context, g gate, change func(context.Context) error) error {
	before, err := o.read(ctx)
	if err != nil {
		return err
	}
	held, err := o.generations(ctx, g)
	if err != nil {
		return err
	}
	if err := o.model.withLock(ctx, change); err != nil {
		return err
	}
	var closed time.Time
	return o.waitUntil(ctx, g.name+" to block the change", func(live v1alpha1.Placement) (bool, error) {
		now, err := o.generations(ctx, g)
		if err != nil {
			return false, err
		}
		if !maps.Equal(now, held) {
			return false, fmt.Errorf("%s did not block the change: the Works' generations went from %v to %v", g.name, held, now)
		}
		status := live.GetStatus()
		noticed := status.Revision != before.GetStatus().Revision || status.ObservedGeneration > before.GetGeneration()
		if closed.IsZero() && noticed && g.closed(status) {
			closed = time.Now()
		}
		done := !closed.IsZero() && time.Since(closed) >= o.exposure
		if done {
			o.model.history.add(seen, "blocked by "+g.name, "%s at %s", o.placement.name, status.Revision)
		}
		return done, nil
	})
}

// giveAwaitedOrders gives each order that the status asks for, once, until the placement is ready.
func (o *operator) giveAwaitedOrders(ctx context.Context) error {
	var last v1alpha1.OrderSpec
	return o.waitUntil(ctx, "its rollout to end", func(live v1alpha1.Placement) (ready bool, err error) {
		err = o.model.withLock(ctx, func(ctx context.Context) (err error) {
			if next := awaitedOrder(live.GetStatus()); next.Action != "" && next != last {
				last = next
				_, err = o.createOrder(ctx, next)
			}
			ready = o.model.isReady(o.placement, live)
			return err
		})
		return ready, err
	})
}

func (o *operator) createOrder(ctx context.Context, spec v1alpha1.OrderSpec) (*v1alpha1.PlacementOrder, error) {
	p := o.placement
	spec.Placement = v1alpha1.PlacementReference{Kind: v1alpha1.PlacementKind(p.namespace()), Name: p.name}
	order := &v1alpha1.PlacementOrder{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: "PlacementOrder"},
		ObjectMeta: metav1.ObjectMeta{Namespace: p.orderNamespace(), Name: o.model.name("order")}, Spec: spec,
	}
	o.model.history.add(edit, "order "+string(spec.Action), "%s for %s %s%s", order.Name, p.name, spec.Revision, spec.Token)
	return order, o.model.apply(ctx, order)
}

// waitUntil polls the placement. Only its context limits the wait.
func (o *operator) waitUntil(ctx context.Context, what string, done func(v1alpha1.Placement) (bool, error)) error {
	var status v1alpha1.PlacementStatus
	for sleep(ctx, 250*time.Millisecond) {
		live, err := o.read(ctx)
		finished := false
		if err == nil {
			status = *live.GetStatus()
			finished, err = done(live)
		}
		if finished || (err != nil && !errors.Is(err, ctx.Err())) {
			return err
		}
	}
	return fmt.Errorf("waiting for %s: %w; its status is %+v", what, context.Cause(ctx), status)
}

// read returns the placement, which is empty if it does not exist.
func (o *operator) read(ctx context.Context) (v1alpha1.Placement, error) {
	return readPlacement(ctx, o.model.hub, o.placement.namespace(), o.placement.name)
}

func readPlacement(ctx context.Context, hub *fleet.Cluster, namespace, name string) (live v1alpha1.Placement, err error) {
	err = retryRequest(ctx, func() error {
		live = v1alpha1.NewPlacement(namespace, name)
		return ignoreAbsent(hub.Client.Get(ctx, client.ObjectKeyFromObject(live), live))
	})
	return live, err
}

// generations returns those of the Works behind a gate. Deleting a Work raises its generation too.
func (o *operator) generations(ctx context.Context, g gate) (map[string]int64, error) {
	var works workv1.ManifestWorkList
	err := retryRequest(ctx, func() error {
		return o.model.hub.Client.List(ctx, &works, client.MatchingLabels{v1alpha1.LabelPlacement: o.placement.name})
	})
	generations := map[string]int64{}
	for _, work := range works.Items {
		if work.Namespace != g.exempt {
			generations[work.Namespace+"/"+string(work.UID)] = work.Generation
		}
	}
	return generations, err
}
