package presence

import (
	"cmp"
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
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/member/internal/background"
)

const (
	defaultInterval = time.Minute
	requestLimit    = 20 * time.Second
)

// interval returns the time between heartbeats that the hub asks for, or zero if it wants none.
func interval(cluster *unstructured.Unstructured) time.Duration {
	if cluster == nil || !(registration.Cluster{Unstructured: cluster}).Accepted() {
		return 0
	}
	seconds, _, _ := unstructured.NestedInt64(cluster.Object, "spec", "leaseDurationSeconds")
	return cmp.Or(time.Duration(max(seconds, 0))*time.Second, defaultInterval)
}

func (p *Presence) keepBeating(ctx context.Context) {
	changed := background.NewSignal()
	p.Cluster.Follow(ctx, changed.Raise)
	var lease *coordinationv1.Lease
	// Once a heartbeat has arrived the right is known to be granted, and a refusal may be that of a hub that is starting.
	optional := p.Optional
	retries := background.Retries(defaultInterval / 2)
	for ctx.Err() == nil {
		every := interval(p.Cluster.Get())
		if every == 0 {
			p.alive.Store(false)
			changed.Wait(ctx, 0)
			continue
		}

		var err error
		lease, err = p.beat(ctx, lease)
		if apierrors.IsNotFound(err) {
			if err = p.awaitLease(ctx); err == nil {
				continue
			}
		}
		p.alive.Store(err == nil)
		switch {
		case ctx.Err() != nil:
		case err == nil:
			optional = false
			p.Beat(nil)
			p.stale.Raise()
			retries = background.Retries(defaultInterval / 2)
			// A shorter interval shortens the hub's patience at once.
			for due := time.Now().Add(wait.Jitter(every, 0.25)); time.Now().Before(due) && interval(p.Cluster.Get()) == every; {
				if !changed.Wait(ctx, max(time.Until(due), 1)) {
					return
				}
			}
		case optional && apierrors.IsForbidden(err):
			log.FromContext(ctx).V(1).Info("Sending no heartbeats", "cause", err.Error())
			changed.Wait(ctx, 0)
		default:
			p.Beat(err)
			log.FromContext(ctx).Error(err, "A heartbeat has not reached the hub")
			changed.Wait(ctx, min(retries(), wait.Jitter(every, 0.25)))
		}
	}
}

// beat costs one request, given the Lease that the last one returned.
func (p *Presence) beat(ctx context.Context, last *coordinationv1.Lease) (*coordinationv1.Lease, error) {
	ctx, cancel := context.WithTimeout(ctx, requestLimit)
	defer cancel()
	lease, err := last, error(nil)
	if lease == nil {
		lease, err = p.leases.Get(ctx, registration.LeaseName, metav1.GetOptions{})
	}
	if err == nil {
		lease.Spec.RenewTime = new(metav1.NowMicro())
		delete(lease.Annotations, v1alpha1.AnnotationCredentialExpires)
		if expiry := p.TokenExpiry(); !expiry.IsZero() {
			metav1.SetMetaDataAnnotation(&lease.ObjectMeta, v1alpha1.AnnotationCredentialExpires, expiry.UTC().Format(time.RFC3339))
		}
		lease, err = p.leases.Update(ctx, lease, metav1.UpdateOptions{})
	}
	switch {
	case err == nil:
		return lease, nil
	// Updating a Lease that has gone is an attempt to create it, which is forbidden.
	case last != nil && (apierrors.IsConflict(err) || apierrors.IsForbidden(err)):
		return p.beat(ctx, nil)
	}
	return nil, fmt.Errorf("renewing Lease %s/%s: %w", p.Cluster.Name, registration.LeaseName, err)
}

// awaitLease returns when the hub has made the Lease, or the watch for it has run its time.
func (p *Presence) awaitLease(ctx context.Context) error {
	p.alive.Store(false)
	w, err := p.leases.Watch(ctx, metav1.ListOptions{FieldSelector: "metadata.name=" + registration.LeaseName})
	if err != nil {
		return fmt.Errorf("waiting for Lease %s/%s: %w", p.Cluster.Name, registration.LeaseName, err)
	}
	defer w.Stop()
	if _, made := (<-w.ResultChan()).Object.(*coordinationv1.Lease); !made {
		background.Pause(ctx, wait.Jitter(time.Second, 4))
	}
	return ctx.Err()
}
