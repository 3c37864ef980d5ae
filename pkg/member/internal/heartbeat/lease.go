package heartbeat

import (
	"context"
	"fmt"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/registration"
)

const requestTimeout = 20 * time.Second

// heartbeatInterval returns the time between heartbeats that the hub asks for, or zero if it wants none.
func heartbeatInterval(cluster *unstructured.Unstructured) time.Duration {
	if cluster == nil || !(registration.Cluster{Unstructured: cluster}).Accepted() {
		return 0
	}
	return registration.Cluster{Unstructured: cluster}.HeartbeatInterval()
}

func (r *Reporter) runLeaseLoop(ctx context.Context) {
	changed := async.NewSignal()
	r.Cluster.AddHandler(ctx, changed.Notify)
	var lease *coordinationv1.Lease
	// After one heartbeat has succeeded the right is known to be granted, so a later denial is retried: the
	// hub may be starting.
	optional := r.Optional
	backoff := async.NewBackoff(registration.DefaultHeartbeatInterval / 2)
	for ctx.Err() == nil {
		interval := heartbeatInterval(r.Cluster.Get())
		if interval == 0 {
			r.isLeaseFresh.Store(false)
			changed.Wait(ctx, 0)
			continue
		}

		var err error
		lease, err = r.renewLease(ctx, lease)
		if apierrors.IsNotFound(err) {
			if err = r.waitForLease(ctx); err == nil {
				continue
			}
		}
		r.isLeaseFresh.Store(err == nil)
		switch {
		case ctx.Err() != nil:
		case err == nil:
			optional = false
			r.OnHeartbeat(nil)
			r.statusChanged.Notify()
			backoff = async.NewBackoff(registration.DefaultHeartbeatInterval / 2)
			// A new interval ends the wait, because the hub applies a shorter one at once.
			due := time.Now().Add(wait.Jitter(interval, 0.25))
			for ctx.Err() == nil && time.Now().Before(due) && heartbeatInterval(r.Cluster.Get()) == interval {
				changed.Wait(ctx, max(time.Until(due), 1))
			}
		case optional && apierrors.IsForbidden(err):
			log.FromContext(ctx).V(1).Info("Sending no heartbeats", "cause", err.Error())
			changed.Wait(ctx, 0)
		default:
			r.OnHeartbeat(err)
			log.FromContext(ctx).Error(err, "Heartbeat failed")
			changed.Wait(ctx, min(backoff(), wait.Jitter(interval, 0.25)))
		}
	}
}

// renewLease takes one request if it is given the Lease that the last call returned.
func (r *Reporter) renewLease(ctx context.Context, last *coordinationv1.Lease) (*coordinationv1.Lease, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	lease, err := last, error(nil)
	if lease == nil {
		lease, err = r.leases.Get(ctx, registration.LeaseName, metav1.GetOptions{})
	}
	if err == nil {
		lease.Spec.RenewTime = new(metav1.NowMicro())
		delete(lease.Annotations, v1alpha1.AnnotationCredentialExpires)
		if expiry := r.TokenExpiry(); !expiry.IsZero() {
			metav1.SetMetaDataAnnotation(&lease.ObjectMeta, v1alpha1.AnnotationCredentialExpires, expiry.UTC().Format(time.RFC3339))
		}
		lease, err = r.leases.Update(ctx, lease, metav1.UpdateOptions{})
	}
	switch {
	case err == nil:
		return lease, nil
	// Updating a Lease that has gone is an attempt to create it, which is forbidden.
	case last != nil && (apierrors.IsConflict(err) || apierrors.IsForbidden(err)):
		return r.renewLease(ctx, nil)
	}
	return nil, fmt.Errorf("renewing Lease %s/%s: %w", r.Cluster.Name, registration.LeaseName, err)
}

// waitForLease returns when the hub has created the Lease, or the watch for it has timed out.
func (r *Reporter) waitForLease(ctx context.Context) error {
	r.isLeaseFresh.Store(false)
	w, err := r.leases.Watch(ctx, metav1.ListOptions{FieldSelector: "metadata.name=" + registration.LeaseName})
	if err != nil {
		return fmt.Errorf("waiting for Lease %s/%s: %w", r.Cluster.Name, registration.LeaseName, err)
	}
	defer w.Stop()
	if _, made := (<-w.ResultChan()).Object.(*coordinationv1.Lease); !made {
		async.Sleep(ctx, wait.Jitter(time.Second, 4))
	}
	return ctx.Err()
}
