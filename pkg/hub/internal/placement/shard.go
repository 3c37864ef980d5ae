package placement

// One hub agent at a time owns a placement: the one that status.shard names. It serves the placement
// only while the label names it too. When the label changes it releases the placement, between two
// passes, and the agent that the label names acquires it. Both steps are writes of the status,
// conditional on its resource version. An owner that has stopped is not waited for.

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/shard"
	"github.com/nave-fleet/nave/pkg/hub/internal/workstore"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func shardLabel(placement client.Object) string { return placement.GetLabels()[v1alpha1.LabelShard] }

// isServed reports whether a placement is both labelled for this agent and owned by it.
func (r *reconciler) isServed(object client.Object) bool {
	return shardLabel(object) == r.shard && object.(v1alpha1.Placement).GetStatus().Shard == r.shard
}

// forget drops all that was worked out for a placement.
func (r *reconciler) forget(owner works.Owner) {
	r.tracker.forget(owner)
	r.works.Unfollow(owner)
}

// reconcileShard reports whether this agent may make a pass, and otherwise does its part in a change of owner.
func (r *reconciler) reconcileShard(ctx context.Context, owner works.Owner, placement v1alpha1.Placement) (bool, error) {
	last := r.tracker.state(owner)
	current := placement.GetStatus().Shard
	if last != nil && (last.uid != placement.GetUID() || current != r.shard) {
		r.forget(owner)
		last = nil
	}
	if r.isServed(placement) {
		if last != nil {
			return true, nil
		}
		return r.prepareFirstPass(ctx, owner, placement)
	}

	r.tracker.setUnserved(owner, placement)
	var err error
	switch {
	case current == r.shard:
		err = r.releaseShard(ctx, owner, placement, last)
	case shardLabel(placement) == r.shard:
		err = r.acquireShard(ctx, owner, placement)
	case current == v1alpha1.ShardNone && r.shard == "" && setAwaitingShard(placement):
		// The label has changed again while no agent owns it.
		err = r.writeShard(ctx, placement, current)
	}
	if isStale(err) {
		// The cache is about to show why, which asks for another pass.
		return false, nil
	}
	return false, err
}

// prepareFirstPass makes sure that the cached placement is not from before another agent acquired it, and follows its Works.
func (r *reconciler) prepareFirstPass(ctx context.Context, owner works.Owner, placement v1alpha1.Placement) (bool, error) {
	// Without the finalizer the pass begins with a conditional write, which is proof enough.
	if controllerutil.ContainsFinalizer(placement, v1alpha1.FinalizerWorks) {
		live := v1alpha1.NewPlacement(owner.Namespace, owner.Name)
		if err := r.live.Get(ctx, client.ObjectKeyFromObject(live), live); err != nil {
			return false, client.IgnoreNotFound(err)
		}
		if live.GetResourceVersion() != placement.GetResourceVersion() {
			r.tracker.wake(owner, cacheLag)
			return false, nil
		}
	}
	err := r.works.Follow(ctx, owner, workstore.Own, ownersOfWorks(owner)...)
	return err == nil, err
}

// ownersOfWorks returns those in whose name a placement writes Works.
func ownersOfWorks(owner works.Owner) []works.Owner {
	if owner.Namespace == "" {
		return []works.Owner{owner}
	}
	return []works.Owner{owner, owner.Binding()}
}

// releaseShard stores what the rollout remembers, and says in the status what the placement waits for.
func (r *reconciler) releaseShard(ctx context.Context, owner works.Owner, placement v1alpha1.Placement, last *state) error {
	if last != nil {
		last.memory.Rollout.CopyTo(placement.GetStatus())
	}
	setAwaitingShard(placement)
	// The write reads its answer into the status, which must not share anything with the state.
	if err := r.writeShard(ctx, clone(placement), v1alpha1.ShardNone); err != nil {
		return err
	}
	r.forget(owner)
	log.FromContext(ctx).Info("Released the placement to another shard", "for", shardLabel(placement))
	return nil
}

// setAwaitingShard sets the conditions that say which agent a placement waits for, and reports whether they changed.
func setAwaitingShard(placement v1alpha1.Placement) bool {
	name := shardLabel(placement)
	status := placement.GetStatus()
	message := fmt.Sprintf("waiting for a hub agent with --shard=%s: start one, or change the label %s", name, v1alpha1.LabelShard)
	if name == "" {
		message = "waiting for the hub agent that has no --shard"
	} else if err := shard.Validate(name); err != nil {
		message = fmt.Sprintf("change the label %s: %v", v1alpha1.LabelShard, err)
	}
	last := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady)
	changed := last == nil || last.Message != message

	meta.RemoveStatusCondition(&status.Conditions, v1alpha1.ConditionStalled)
	condition := metav1.Condition{ObservedGeneration: placement.GetGeneration(), Reason: v1alpha1.ReasonAwaitingShard, Message: message}
	condition.Type = v1alpha1.ConditionReady
	condition.Status = metav1.ConditionFalse
	meta.SetStatusCondition(&status.Conditions, condition)
	condition.Type = v1alpha1.ConditionReconciling
	condition.Status = metav1.ConditionTrue
	meta.SetStatusCondition(&status.Conditions, condition)
	return changed
}

// acquireShard makes this agent the owner, once no other can be writing and it has seen what they saw.
func (r *reconciler) acquireShard(ctx context.Context, owner works.Owner, placement v1alpha1.Placement) error {
	current := placement.GetStatus().Shard
	// An agent sets the finalizer before any other write, so none has served such a placement.
	neverServed := placement.GetStatus().ObservedGeneration <= 0 && !controllerutil.ContainsFinalizer(placement, v1alpha1.FinalizerWorks)
	if current != v1alpha1.ShardNone && (current != "" || !neverServed) {
		if stopped, err := r.leases.Stopped(ctx, current); !stopped {
			r.tracker.wake(owner, shard.Recheck)
			return err
		}
	}
	if !neverServed {
		if err := r.catchUp(ctx, owner); err != nil {
			return err
		}
	}
	if err := r.writeShard(ctx, clone(placement), r.shard); err != nil {
		return err
	}
	log.FromContext(ctx).Info("Acquired the placement for this shard", "from", current)
	return nil
}

func (r *reconciler) writeShard(ctx context.Context, placement v1alpha1.Placement, name string) error {
	placement.GetStatus().Shard = name
	if err := r.client.Status().Update(ctx, placement); err != nil {
		return fmt.Errorf("writing the placement's shard: %w", err)
	}
	if placement.GetStatus().Shard != name {
		return errors.New("the placement's CustomResourceDefinition has no status.shard: apply the chart's crds")
	}
	return nil
}
