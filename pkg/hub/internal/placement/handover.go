package placement

// One agent at a time holds a placement: the one that status.shard names. It works on the
// placement only while the label names it too. When the label changes it lets go, between two
// passes, and the agent that the label names takes hold. Both steps are writes of the status,
// conditional on all else being as it was seen. A holder that has stopped is passed over.

import (
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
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

func labelledFor(placement client.Object) string { return placement.GetLabels()[v1alpha1.LabelShard] }

// serves reports whether a placement is both labelled for this agent and held by it.
func (r *reconciler) serves(object client.Object) bool {
	return labelledFor(object) == r.shard && object.(v1alpha1.Placement).GetStatus().Shard == r.shard
}

// drop forgets all that was worked out for a placement.
func (r *reconciler) drop(owner works.Owner) {
	r.tracker.forget(owner)
	r.store.Unfollow(owner)
}

// hold reports whether this agent may make a pass, and otherwise does its part in a handover.
func (r *reconciler) hold(ctx context.Context, owner works.Owner, placement v1alpha1.Placement) (bool, error) {
	last, holder := r.tracker.state(owner), placement.GetStatus().Shard
	if last != nil && (last.uid != placement.GetUID() || holder != r.shard) {
		r.drop(owner)
		last = nil
	}
	if r.serves(placement) {
		if last != nil {
			return true, nil
		}
		return r.adopt(ctx, owner, placement)
	}

	r.tracker.setElsewhere(owner, placement)
	var err error
	switch {
	case holder == r.shard:
		err = r.letGo(ctx, owner, placement, last)
	case labelledFor(placement) == r.shard:
		err = r.takeHold(ctx, owner, placement)
	case holder == v1alpha1.ShardNone && r.shard == "" && sayAwaited(placement):
		// The label has changed again while no agent holds it.
		err = r.setHolder(ctx, placement, holder)
	}
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		// The cache is about to show why, which asks for another pass.
		return false, nil
	}
	return false, err
}

// adopt prepares the first pass. A cache may be from before another agent took the placement.
func (r *reconciler) adopt(ctx context.Context, owner works.Owner, placement v1alpha1.Placement) (bool, error) {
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
	err := r.store.Follow(ctx, owner, workstore.Own, ownersOfWorks(owner)...)
	return err == nil, err
}

// ownersOfWorks returns those in whose name a placement writes Works.
func ownersOfWorks(owner works.Owner) []works.Owner {
	if owner.Namespace == "" {
		return []works.Owner{owner}
	}
	return []works.Owner{owner, owner.Binding()}
}

// letGo stores what the rollout remembers, and says in the status what the placement waits for.
func (r *reconciler) letGo(ctx context.Context, owner works.Owner, placement v1alpha1.Placement, last *state) error {
	if status := placement.GetStatus(); last != nil {
		status.Revision, status.Stages, status.Rollout = last.memory.Revision, last.memory.Stages, last.memory.RolloutStatus
	}
	sayAwaited(placement)
	// The write reads its answer into the status, which must not share anything with the state.
	if err := r.setHolder(ctx, clone(placement), v1alpha1.ShardNone); err != nil {
		return err
	}
	r.drop(owner)
	log.FromContext(ctx).Info("Let go of the placement", "for", labelledFor(placement))
	return nil
}

// sayAwaited sets the conditions that say which agent a placement waits for, and reports whether that is news.
func sayAwaited(placement v1alpha1.Placement) bool {
	name, status := labelledFor(placement), placement.GetStatus()
	message := fmt.Sprintf("waiting for a hub agent with --shard=%s: start one, or change the label %s", name, v1alpha1.LabelShard)
	if name == "" {
		message = "waiting for the hub agent that has no --shard"
	} else if err := shard.Validate(name); err != nil {
		message = fmt.Sprintf("change the label %s: %v", v1alpha1.LabelShard, err)
	}
	last := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady)
	news := last == nil || last.Message != message

	meta.RemoveStatusCondition(&status.Conditions, v1alpha1.ConditionStalled)
	condition := metav1.Condition{ObservedGeneration: placement.GetGeneration(), Reason: v1alpha1.ReasonAwaitingShard, Message: message}
	condition.Type, condition.Status = v1alpha1.ConditionReady, metav1.ConditionFalse
	meta.SetStatusCondition(&status.Conditions, condition)
	condition.Type, condition.Status = v1alpha1.ConditionReconciling, metav1.ConditionTrue
	meta.SetStatusCondition(&status.Conditions, condition)
	return news
}

// takeHold makes this agent the holder, once no other can be writing and it has seen what they saw.
func (r *reconciler) takeHold(ctx context.Context, owner works.Owner, placement v1alpha1.Placement) error {
	holder := placement.GetStatus().Shard
	// An agent sets the finalizer before any other write, so none has served such a placement.
	untouched := placement.GetStatus().ObservedGeneration <= 0 && !controllerutil.ContainsFinalizer(placement, v1alpha1.FinalizerWorks)
	if holder != v1alpha1.ShardNone && (holder != "" || !untouched) {
		if stopped, err := r.leases.Stopped(ctx, holder); !stopped {
			r.tracker.wake(owner, shard.Recheck)
			return err
		}
	}
	if !untouched {
		if err := r.catchUp(ctx, owner); err != nil {
			return err
		}
	}
	if err := r.setHolder(ctx, clone(placement), r.shard); err != nil {
		return err
	}
	log.FromContext(ctx).Info("Took hold of the placement", "from", holder)
	return nil
}

func (r *reconciler) setHolder(ctx context.Context, placement v1alpha1.Placement, holder string) error {
	placement.GetStatus().Shard = holder
	if err := r.client.Status().Update(ctx, placement); err != nil {
		return fmt.Errorf("writing the placement's shard: %w", err)
	}
	if placement.GetStatus().Shard != holder {
		return errors.New("the placement's CustomResourceDefinition has no status.shard: apply the chart's crds")
	}
	return nil
}
