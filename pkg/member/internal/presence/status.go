package presence

import (
	"context"
	"encoding/json"
	"fmt"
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
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/member/internal/background"
)

const (
	// spacing is the least time between two writes, so that a burst of new nodes costs the hub few.
	spacing = 5 * time.Second
	// patience is how long the member's API server may be silent before it counts as unavailable.
	patience = 20 * time.Second
)

// server is what is known of the member's API server.
type server struct {
	version string
	// silentSince is zero while it answers.
	silentSince time.Time
}

func (p *Presence) keepReporting(ctx context.Context) {
	if !background.Await(ctx, p.facts.nodes.Known()) || !background.Await(ctx, p.facts.claims.Known()) {
		return
	}
	p.Cluster.Follow(ctx, p.stale.Raise)
	var (
		api server
		// settled is the version of the ManagedCluster that another write could not change.
		settled string
		retries = background.Retries(time.Minute)
	)
	for limit := time.Duration(1); p.stale.Wait(ctx, limit); {
		limit = p.probe(ctx, &api)
		cluster := p.Cluster.Get()
		if cluster == nil || !p.alive.Load() || cluster.GetResourceVersion() == settled {
			continue
		}
		wrote, err := p.report(ctx, cluster, api)
		switch {
		case err == nil:
			retries = background.Retries(time.Minute)
			if wrote {
				background.Pause(ctx, spacing)
			}
		case ctx.Err() != nil:
		case apierrors.IsConflict(err) || apierrors.IsNotFound(err):
			settled = cluster.GetResourceVersion()
		case p.Optional && apierrors.IsForbidden(err):
			log.FromContext(ctx).V(1).Info("Not reporting the cluster's status", "cause", err.Error())
			settled = cluster.GetResourceVersion()
		default:
			log.FromContext(ctx).Error(err, "Will try again")
			background.Pause(ctx, retries())
			limit = 1
		}
	}
}

// probe asks the API server if there is cause to, and says when to ask again, if at all.
func (p *Presence) probe(ctx context.Context, api *server) time.Duration {
	if !p.facts.reconnected.Swap(false) && api.silentSince.IsZero() {
		return 0
	}
	version, err := p.facts.version(ctx)
	if err == nil || apierrors.IsForbidden(err) {
		*api = server{version: version}
		return 0
	}
	if api.silentSince.IsZero() {
		api.silentSince = time.Now()
	}
	return spacing
}

// report writes the status if it differs.
func (p *Presence) report(ctx context.Context, cluster *unstructured.Unstructured, api server) (wrote bool, err error) {
	next, err := p.reported(cluster, api)
	if err != nil || equality.Semantic.DeepEqual(next.Object, cluster.Object) {
		return false, err
	}
	ctx, cancel := context.WithTimeout(ctx, requestLimit)
	defer cancel()
	if _, err := p.Cluster.Client.UpdateStatus(ctx, next, metav1.UpdateOptions{}); err != nil {
		return false, fmt.Errorf("writing the status of ManagedCluster %s: %w", cluster.GetName(), err)
	}
	return true, nil
}

// reported returns the ManagedCluster with the member's word in it. What the agent may not
// read on the member stays as it is.
func (p *Presence) reported(cluster *unstructured.Unstructured, api server) (*unstructured.Unstructured, error) {
	status := clusterv1.ManagedClusterStatus{Conditions: registration.Cluster{Unstructured: cluster}.Conditions()}
	known := map[string]bool{
		"conditions":    setConditions(&status.Conditions, api),
		"version":       api.version != "",
		"capacity":      p.facts.nodes.HasSynced(),
		"allocatable":   p.facts.nodes.HasSynced(),
		"clusterClaims": p.facts.claims.HasSynced(),
	}
	total, err := p.facts.total()
	if err != nil {
		return nil, err
	}
	status.Capacity, status.Allocatable = resources(total.Capacity), resources(total.Allocatable)
	status.Version.Kubernetes, status.ClusterClaims = api.version, exposed(p.facts.claims.List())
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

// setConditions reports whether it changed any. A message alone is no cause to, or this agent
// would fight with Open Cluster Management's over their words.
func setConditions(conditions *[]metav1.Condition, api server) (changed bool) {
	available := metav1.Condition{
		Type: clusterv1.ManagedClusterConditionAvailable, Status: metav1.ConditionTrue,
		Reason: v1alpha1.ReasonManagedClusterAvailable, Message: "The cluster's API server answers",
	}
	if !api.silentSince.IsZero() && time.Since(api.silentSince) >= patience {
		available.Status, available.Reason = metav1.ConditionFalse, v1alpha1.ReasonManagedClusterKubeAPIServerUnavailable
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

// SayFarewell marks a cluster unavailable, so that the hub waits for nothing more from its agent.
func SayFarewell(ctx context.Context, clusters dynamic.ResourceInterface, cluster *unstructured.Unstructured) error {
	conditions := registration.Cluster{Unstructured: cluster}.Conditions()
	meta.SetStatusCondition(&conditions, metav1.Condition{
		Type: clusterv1.ManagedClusterConditionAvailable, Status: metav1.ConditionFalse, Reason: v1alpha1.ReasonManagedClusterLeft, Message: "The cluster has left",
	})
	patch, err := json.Marshal(map[string]any{
		"metadata": map[string]string{"resourceVersion": cluster.GetResourceVersion()},
		"status":   map[string][]metav1.Condition{"conditions": conditions},
	})
	if err == nil {
		_, err = clusters.Patch(ctx, cluster.GetName(), types.MergePatchType, patch, metav1.PatchOptions{}, "status")
	}
	return err
}

func resources(list corev1.ResourceList) clusterv1.ResourceList {
	converted := clusterv1.ResourceList{}
	for name, amount := range list {
		converted[clusterv1.ResourceName(name)] = amount
	}
	return converted
}
