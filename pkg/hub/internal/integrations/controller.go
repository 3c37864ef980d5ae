package integrations

import (
	"context"
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/internal/probe"
	"github.com/nave-fleet/nave/internal/words"
)

const (
	// flapInterval is the least time between two writes that only say how the last call ended. A service that
	// fails every other call would otherwise cost a write for each.
	flapInterval = 5 * time.Second
	maxMessage   = 1024
)

// Options configure the controller.
type Options struct {
	// WritesStatus is set for one of a hub's agents. The others only follow the Secrets.
	WritesStatus bool
	// AwaitKind waits until the hub serves one of Nave's kinds, and returns false if the context ends first.
	AwaitKind func(ctx context.Context, kind string) bool
	// TestOnMember has a member try an Integration that members call, and waits for its answer. The error says why there is none.
	TestOnMember func(ctx context.Context, tried *v1alpha1.Integration, cluster string) (probe.Attempt, error)
}

// reconciler has one worker, so its own fields need no lock.
type reconciler struct {
	Options
	client    client.Client
	directory *Directory
	wake      func(name string)

	trials    map[string]*trial
	writtenAt map[string]time.Time
}

// AddController makes a manager keep a directory current. It waits for a hub that does not serve Integrations yet.
func AddController(mgr manager.Manager, directory *Directory, options Options) error {
	r := &reconciler{Options: options, client: mgr.GetClient(), directory: directory, trials: map[string]*trial{}, writtenAt: map[string]time.Time{}}
	watch := source.Kind[client.Object](mgr.GetCache(), &v1alpha1.Integration{}, &handler.EnqueueRequestForObject{})
	onceServed := func(ctx context.Context, queue workqueue.TypedRateLimitingInterface[reconcile.Request]) error {
		r.wake = func(name string) { queue.Add(reconcile.Request{NamespacedName: client.ObjectKey{Name: name}}) }
		directory.setWake(r.wake)
		go func() {
			if !options.AwaitKind(ctx, v1alpha1.KindIntegration) {
				return
			}
			if err := errors.Join(watch.Start(ctx, queue), watch.WaitForSync(ctx)); err != nil && ctx.Err() == nil {
				log.FromContext(ctx).Error(err, "A kind is not being watched", "kind", v1alpha1.KindIntegration)
			}
		}()
		return nil
	}
	return builder.ControllerManagedBy(mgr).Named("integration").WatchesRawSource(source.Func(onceServed)).Complete(r)
}

// Reconcile follows an Integration's Secret, and writes its status if that has changed.
func (r *reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	stored, err := r.directory.Get(ctx, request.Name)
	if _, isGone := errors.AsType[*integration.NotFoundError](err); isGone {
		r.forget(request.Name)
		return reconcile.Result{}, nil
	} else if err != nil {
		return reconcile.Result{}, err
	}
	e := r.directory.entryFor(stored)
	if !r.WritesStatus || !isSameSpec(e.integration, stored) {
		return reconcile.Result{}, nil
	}

	var invalid error
	if stored.Spec.CallFrom != v1alpha1.CallFromMember {
		_, err := r.directory.Client(ctx, stored)
		if _, isInvalid := errors.AsType[*integration.SecretError](err); err != nil && (!isInvalid || !e.secret.hasSynced()) {
			return reconcile.Result{}, err
		}
		invalid = err
	}
	next := stored.DeepCopy()
	next.Status.ObservedGeneration = stored.Generation
	// The test comes first, so that Ready has its outcome in the same write.
	next.Status.Test = r.runTrial(ctx, stored)
	last, hasNewSecret := r.directory.lastOutcome(e)
	meta.SetStatusCondition(&next.Status.Conditions, readyCondition(stored, invalid, last, hasNewSecret))
	return r.writeStatus(ctx, stored, next)
}

func (r *reconciler) writeStatus(ctx context.Context, stored, next *v1alpha1.Integration) (reconcile.Result, error) {
	if equality.Semantic.DeepEqual(stored.Status, next.Status) {
		return reconcile.Result{}, nil
	}
	isFlap := hasBeenCalled(stored) && hasBeenCalled(next) && equality.Semantic.DeepEqual(stored.Status.Test, next.Status.Test)
	if wait := time.Until(r.writtenAt[stored.Name].Add(flapInterval)); isFlap && wait > 0 {
		return reconcile.Result{RequeueAfter: wait}, nil
	}
	// After a conflict the cache is about to show why, which asks for another pass.
	if err := r.client.Status().Update(ctx, next); err != nil && !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
		return reconcile.Result{}, fmt.Errorf("writing the Integration's status: %w", err)
	}
	r.writtenAt[stored.Name] = time.Now()
	return reconcile.Result{}, nil
}

func (r *reconciler) forget(name string) {
	r.directory.forget(name)
	r.trials[name].cancel()
	delete(r.trials, name)
	delete(r.writtenAt, name)
}

// readyCondition says how the last call ended. Until this process has made one, what an earlier process stored stands.
func readyCondition(stored *v1alpha1.Integration, invalid error, last *outcome, hasNewSecret bool) metav1.Condition {
	condition := func(status metav1.ConditionStatus, reason, message string) metav1.Condition {
		return metav1.Condition{
			Type: v1alpha1.ConditionReady, Status: status, Reason: reason, Message: words.Clip(message, maxMessage), ObservedGeneration: stored.Generation,
		}
	}
	var selectorErr error
	if notify := stored.Spec.Notify; notify != nil {
		_, selectorErr = metav1.LabelSelectorAsSelector(notify.Placements)
	}
	switch {
	case selectorErr != nil:
		return condition(metav1.ConditionFalse, v1alpha1.ReasonInvalidSpec, "notify.placements: "+selectorErr.Error())
	case invalid != nil:
		return condition(metav1.ConditionFalse, v1alpha1.ReasonSecretInvalid, invalid.Error())
	case last != nil && last.failure != "":
		return condition(metav1.ConditionFalse, v1alpha1.ReasonCallFailed, last.failure)
	case last != nil:
		return condition(metav1.ConditionTrue, v1alpha1.ReasonCallSucceeded, "the last call succeeded")
	case hasBeenCalled(stored) && !hasNewSecret:
		return *meta.FindStatusCondition(stored.Status.Conditions, v1alpha1.ConditionReady)
	}
	return condition(metav1.ConditionUnknown, v1alpha1.ReasonNotCalled, "it has not been called with these settings")
}

// hasBeenCalled reports whether the condition Ready is about a call that was made with the present spec.
func hasBeenCalled(in *v1alpha1.Integration) bool {
	ready := meta.FindStatusCondition(in.Status.Conditions, v1alpha1.ConditionReady)
	return ready != nil && ready.ObservedGeneration == in.Generation &&
		(ready.Reason == v1alpha1.ReasonCallSucceeded || ready.Reason == v1alpha1.ReasonCallFailed)
}
