package heartbeat

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/registration"
)

const (
	// minWriteInterval is the least time between two writes, so that a burst of new nodes costs the hub few.
	minWriteInterval = 5 * time.Second
	// unavailableAfter is how long the member's API server may fail to respond before it is reported unavailable.
	unavailableAfter = 20 * time.Second
)

// serverState is what is known of the member's API server.
type serverState struct {
	version string
	// failingSince is zero while it answers.
	failingSince time.Time
}

func (r *Reporter) runStatusLoop(ctx context.Context) {
	if !async.WaitClosed(ctx, r.collector.nodes.SyncedOrDenied()) || !async.WaitClosed(ctx, r.collector.claims.SyncedOrDenied()) {
		return
	}
	r.Cluster.AddHandler(ctx, r.statusChanged.Notify)
	var (
		api serverState
		// rejectedVersion is a version of the ManagedCluster on which a write has failed and would fail again.
		rejectedVersion string
		backoff         = async.NewBackoff(time.Minute)
	)
	for limit := time.Duration(1); r.statusChanged.Wait(ctx, limit); {
		if r.collector.reconnected.Swap(false) || !api.failingSince.IsZero() {
			api = probeServer(ctx, r.collector, api)
		}
		limit = 0
		if !api.failingSince.IsZero() {
			limit = minWriteInterval
		}
		cluster := r.Cluster.Get()
		if cluster == nil || !r.isLeaseFresh.Load() || cluster.GetResourceVersion() == rejectedVersion {
			continue
		}
		wrote, err := r.writeStatus(ctx, cluster, api)
		switch {
		case err == nil:
			backoff = async.NewBackoff(time.Minute)
			if wrote {
				async.Sleep(ctx, minWriteInterval)
			}
		case ctx.Err() != nil:
		case apierrors.IsConflict(err) || apierrors.IsNotFound(err):
			rejectedVersion = cluster.GetResourceVersion()
		case r.Optional && apierrors.IsForbidden(err):
			log.FromContext(ctx).V(1).Info("Not reporting the cluster's status", "cause", err.Error())
			rejectedVersion = cluster.GetResourceVersion()
		default:
			log.FromContext(ctx).Error(err, "Request failed; will retry")
			async.Sleep(ctx, backoff())
			limit = 1
		}
	}
}

// probeServer asks the member's API server for its version, and returns its new state.
func probeServer(ctx context.Context, source *collector, last serverState) serverState {
	version, err := source.serverVersion(ctx)
	if err == nil || apierrors.IsForbidden(err) {
		return serverState{version: version}
	}
	if last.failingSince.IsZero() {
		last.failingSince = time.Now()
	}
	return last
}

// writeStatus writes the status if it differs.
func (r *Reporter) writeStatus(ctx context.Context, cluster *unstructured.Unstructured, api serverState) (wrote bool, err error) {
	next, err := withMemberStatus(cluster, api, r.collector)
	if err != nil || equality.Semantic.DeepEqual(next.Object, cluster.Object) {
		return false, err
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	if _, err := r.Cluster.Client.UpdateStatus(ctx, next, metav1.UpdateOptions{}); err != nil {
		return false, fmt.Errorf("writing the status of ManagedCluster %s: %w", cluster.GetName(), err)
	}
	return true, nil
}

// withMemberStatus returns a copy of the ManagedCluster with the status fields that the member owns. A
// field whose source the agent may not read is left as it is.
func withMemberStatus(cluster *unstructured.Unstructured, api serverState, source *collector) (*unstructured.Unstructured, error) {
	status := clusterv1.ManagedClusterStatus{Conditions: registration.Cluster{Unstructured: cluster}.Conditions()}
	known := map[string]bool{
		"conditions":    setConditions(&status.Conditions, api),
		"version":       api.version != "",
		"capacity":      source.nodes.HasSynced(),
		"allocatable":   source.nodes.HasSynced(),
		"clusterClaims": source.claims.HasSynced(),
	}
	total, err := source.totalSize()
	if err != nil {
		return nil, err
	}
	status.Capacity = toClusterResources(total.Capacity)
	status.Allocatable = toClusterResources(total.Allocatable)
	status.Version.Kubernetes = api.version
	status.ClusterClaims = claimsToReport(slices.Collect(source.claims.All))
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&status)
	if err != nil {
		return nil, fmt.Errorf("encoding status: %w", err)
	}

	next := cluster.DeepCopy()
	for name := range known {
		switch {
		case !known[name]:
		case fields[name] == nil:
			unstructured.RemoveNestedField(next.Object, "status", name)
		default:
			if err := unstructured.SetNestedField(next.Object, fields[name], "status", name); err != nil {
				return nil, fmt.Errorf("encoding status: %w", err)
			}
		}
	}
	return next, nil
}

// setConditions reports whether it changed any. It ignores a difference in the message alone, or this
// agent and Open Cluster Management's would keep overwriting each other.
func setConditions(conditions *[]metav1.Condition, api serverState) (changed bool) {
	available := metav1.Condition{
		Type: clusterv1.ManagedClusterConditionAvailable, Status: metav1.ConditionTrue,
		Reason: v1alpha1.ReasonManagedClusterAvailable, Message: "The cluster's API server answers",
	}
	if !api.failingSince.IsZero() && time.Since(api.failingSince) >= unavailableAfter {
		available.Status = metav1.ConditionFalse
		available.Reason = v1alpha1.ReasonManagedClusterKubeAPIServerUnavailable
		available.Message = "The cluster's API server does not answer its agent"
	}
	joined := metav1.Condition{
		Type: clusterv1.ManagedClusterConditionJoined, Status: metav1.ConditionTrue,
		Reason: v1alpha1.ReasonManagedClusterJoined, Message: "The cluster has joined",
	}
	for _, want := range []metav1.Condition{joined, available} {
		if have := meta.FindStatusCondition(*conditions, want.Type); have == nil || have.Status != want.Status || have.Reason != want.Reason {
			meta.SetStatusCondition(conditions, want)
			changed = true
		}
	}
	return changed
}

// MarkLeft marks a cluster unavailable, so that the hub stops waiting for its agent.
func MarkLeft(ctx context.Context, clusters dynamic.ResourceInterface, cluster *unstructured.Unstructured) error {
	patch, err := registration.Cluster{Unstructured: cluster}.ConditionPatch(metav1.Condition{
		Type: clusterv1.ManagedClusterConditionAvailable, Status: metav1.ConditionFalse, Reason: v1alpha1.ReasonManagedClusterLeft, Message: "The cluster has left",
	})
	if err == nil {
		_, err = clusters.Patch(ctx, cluster.GetName(), types.MergePatchType, patch, metav1.PatchOptions{}, "status")
	}
	return err
}

func toClusterResources(list corev1.ResourceList) clusterv1.ResourceList {
	converted := clusterv1.ResourceList{}
	for name, amount := range list {
		converted[clusterv1.ResourceName(name)] = amount
	}
	return converted
}
