package registration

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
)

// maxMissedHeartbeats is how many heartbeats a member may miss.
const maxMissedHeartbeats = 5

// heartbeat is what this process has seen of one member's heartbeats.
type heartbeat struct {
	uid types.UID
	// renewed is the Lease's renewTime. It is on the member's clock, so only a change of it counts.
	renewed time.Time
	// heard is when this process last saw renewed change, or zero.
	heard time.Time
	// since is when the current wait for a heartbeat began.
	since time.Time
	// unknown is true while no heartbeat is awaited: the member is marked as unreachable, or is not
	// expected to send any.
	unknown bool
}

// observe returns the state after another reading of the Lease. The grace period restarts for a member
// that is new to this process, and for one that has just reported itself available again.
func (h heartbeat) observe(uid types.UID, renewed time.Time, unknown bool, now time.Time) heartbeat {
	switch {
	case h.uid != uid:
		h = heartbeat{uid: uid, since: now}
	case !renewed.IsZero() && !renewed.Equal(h.renewed):
		h.heard = now
		h.since = now
	case h.unknown && !unknown:
		h.since = now
	}
	h.renewed = renewed
	h.unknown = unknown
	return h
}

// monitor marks the members that stop sending heartbeats as unreachable, and maintains their taints.
type monitor struct {
	*clients

	mu         sync.Mutex
	heartbeats map[string]heartbeat
	// outage is when the hub's API server last failed to respond. Members could not reach it either.
	outage time.Time
}

func (m *monitor) Reconcile(ctx context.Context, key reconcile.Request) (reconcile.Result, error) {
	cluster, err := registration.GetCluster(ctx, m.shared, key.Name)
	if apierrors.IsNotFound(err) {
		m.forget(key.Name)
		return reconcile.Result{}, nil
	} else if err != nil {
		return reconcile.Result{}, err
	}
	lease, err := leaseOf(ctx, m.labelled, key.Name)
	if err != nil {
		return reconcile.Result{}, err
	}
	h, left := m.observe(cluster, lease)
	recordMetrics(cluster, lease, h)
	if !expectsHeartbeats(cluster, h.renewed) {
		return reconcile.Result{}, nil
	}
	if left <= 0 && !h.unknown {
		if left, err = m.markUnreachable(ctx, cluster); err != nil {
			return reconcile.Result{}, client.IgnoreNotFound(err)
		}
	}
	if err := cluster.Change(ctx, m.live, func() { setTaints(cluster, time.Now()) }); err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	if !h.heard.IsZero() && !h.renewed.IsZero() {
		if err := m.setCondition(ctx, cluster, clockCondition(h.renewed.Sub(h.heard), gracePeriod(cluster))); err != nil {
			return reconcile.Result{}, client.IgnoreNotFound(err)
		}
	}
	return reconcile.Result{RequeueAfter: max(left, 0)}, nil
}

// expectsHeartbeats is false for a member with externally issued credentials until it has both sent a
// heartbeat and reported a status. If it may not write its status, it could never clear a taint.
func expectsHeartbeats(cluster registration.Cluster, renewed time.Time) bool {
	_, pinned := registration.Pinned(cluster)
	return pinned || !renewed.IsZero() && cluster.Condition(clusterv1.ManagedClusterConditionAvailable).Type != ""
}

// observe returns a member's heartbeat state, and how much of its grace period is left.
func (m *monitor) observe(cluster registration.Cluster, lease *coordinationv1.Lease) (heartbeat, time.Duration) {
	var renewed time.Time
	if lease.Spec.RenewTime != nil {
		renewed = lease.Spec.RenewTime.Time
	}
	unknown := cluster.Condition(clusterv1.ManagedClusterConditionAvailable).Status == metav1.ConditionUnknown
	m.mu.Lock()
	defer m.mu.Unlock()
	// The wait begins when heartbeats are first expected, however long the cluster has waited to join.
	idle := !expectsHeartbeats(cluster, renewed)
	h := m.heartbeats[cluster.GetName()].observe(cluster.GetUID(), renewed, unknown || idle, time.Now())
	m.heartbeats[cluster.GetName()] = h
	return h, gracePeriod(cluster) - min(time.Since(h.since), time.Since(m.outage))
}

func (m *monitor) forget(cluster string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.heartbeats, cluster)
	deleteMetrics(cluster)
}

// markUnreachable marks a member as unreachable, unless the cache was stale or the hub's API server is
// down.
func (m *monitor) markUnreachable(ctx context.Context, cluster registration.Cluster) (left time.Duration, err error) {
	lease, err := leaseOf(ctx, m.live, cluster.GetName())
	if err != nil {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.outage = time.Now()
		return 0, err
	}
	if _, left := m.observe(cluster, lease); left > 0 {
		return left, nil
	}
	err = m.setCondition(ctx, cluster, metav1.Condition{
		Type: clusterv1.ManagedClusterConditionAvailable, Status: metav1.ConditionUnknown,
		Reason: v1alpha1.ReasonManagedClusterLeaseUpdateStopped, Message: fmt.Sprintf("The member sent no heartbeat for %s", gracePeriod(cluster)),
	})
	if err == nil {
		log.FromContext(ctx).Info("The member has stopped sending heartbeats")
	}
	return 0, err
}

// leaseOf returns an empty Lease if the cluster has none.
func leaseOf(ctx context.Context, reader client.Reader, cluster string) (*coordinationv1.Lease, error) {
	lease := &coordinationv1.Lease{}
	if err := reader.Get(ctx, client.ObjectKey{Namespace: cluster, Name: registration.LeaseName}, lease); client.IgnoreNotFound(err) != nil {
		return nil, fmt.Errorf("reading the cluster's Lease: %w", err)
	}
	return lease, nil
}

func gracePeriod(cluster registration.Cluster) time.Duration {
	return maxMissedHeartbeats * cluster.HeartbeatInterval()
}

func clockCondition(skew, limit time.Duration) metav1.Condition {
	condition := metav1.Condition{
		Type: clusterv1.ManagedClusterConditionClockSynced, Status: metav1.ConditionTrue,
		Reason: v1alpha1.ReasonManagedClusterClockSynced, Message: "The member's clock agrees with the hub's",
	}
	if skew.Abs() >= limit {
		condition.Status = metav1.ConditionFalse
		condition.Reason = v1alpha1.ReasonManagedClusterClockOutOfSync
		condition.Message = fmt.Sprintf("The member's clock is %s from the hub's", skew.Abs().Round(time.Second))
	}
	return condition
}

// setTaints makes the unreachable and unavailable taints match the Available condition, and leaves
// other taints alone.
func setTaints(cluster registration.Cluster, now time.Time) {
	wanted := clusterv1.ManagedClusterTaintUnreachable
	switch cluster.Condition(clusterv1.ManagedClusterConditionAvailable).Status {
	case metav1.ConditionTrue:
		wanted = ""
	case metav1.ConditionFalse:
		wanted = clusterv1.ManagedClusterTaintUnavailable
	}
	taints, _, _ := unstructured.NestedSlice(cluster.Object, "spec", "taints")
	had := len(taints)
	found := false
	taints = slices.DeleteFunc(taints, func(item any) bool {
		taint, _ := item.(map[string]any)
		if taint["key"] == wanted && taint["timeAdded"] != nil {
			found = true
			return false
		}
		return taint["key"] == clusterv1.ManagedClusterTaintUnreachable || taint["key"] == clusterv1.ManagedClusterTaintUnavailable
	})
	if wanted != "" && !found {
		taints = append(taints, map[string]any{
			"key": wanted, "effect": string(clusterv1.TaintEffectNoSelect), "timeAdded": now.UTC().Format(time.RFC3339),
		})
	}
	if len(taints) > 0 {
		// This fails only if spec is not an object, which the schema rules out.
		_ = unstructured.SetNestedSlice(cluster.Object, taints, "spec", "taints")
	} else if had > 0 {
		unstructured.RemoveNestedField(cluster.Object, "spec", "taints")
	}
}
