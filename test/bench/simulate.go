package main

import (
	"context"
	"crypto/ecdh"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/discovery"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/capabilities"
	"github.com/nave-fleet/nave/internal/registration"
)

// regions is how many values the clusters' label "region" has. They take turns.
const regions = 10

// agentFeatures are those that member-agent publishes.
var agentFeatures = []string{
	v1alpha1.FeaturePolicies, v1alpha1.FeatureSealing, v1alpha1.FeatureRetention, v1alpha1.FeatureRetry,
	v1alpha1.FeatureHooks, v1alpha1.FeatureSealedObjects, v1alpha1.FeatureLookup, v1alpha1.FeatureCopyTo, v1alpha1.FeatureChecks,
	v1alpha1.FeatureSharedContent,
}

// addManagedClusters creates the ManagedClusters as joining leaves them: accepted, with an
// identity and a sealing key, and with what a member says of itself.
func addManagedClusters(ctx context.Context, t *hubTrial) error {
	amounts := clusterv1.ResourceList{
		"cpu": resource.MustParse("96"), "memory": resource.MustParse("384Gi"), "pods": resource.MustParse("660"), "ephemeral-storage": resource.MustParse("600Gi"),
	}
	// The hub's API server serves about what a member's would.
	groups, resources, err := discovery.NewDiscoveryClientForConfigOrDie(t.hub.Config).ServerGroupsAndResources()
	if err != nil {
		return err
	}
	kinds := capabilities.Encode(capabilities.FromDiscovery(groups, resources))
	return inParallel(ctx, t.clusters, func(ctx context.Context, i int) error {
		key, err := ecdh.X25519().GenerateKey(rand.Reader)
		if err != nil {
			return err
		}
		agent, err := json.Marshal(v1alpha1.AgentInfo{
			Features:   agentFeatures,
			Kinds:      kinds,
			SealingKey: "x25519:" + base64.StdEncoding.EncodeToString(key.PublicKey().Bytes()),
		})
		if err != nil {
			return err
		}
		identity := registration.Identity{Cluster: clusterNamed(i), ID: "nave-" + strings.ToLower(rand.Text()[:24])}
		cluster := &clusterv1.ManagedCluster{
			ObjectMeta: metav1.ObjectMeta{
				Name: identity.Cluster, Labels: map[string]string{"env": "prod", "region": nth("region", i%regions)},
				Annotations: map[string]string{v1alpha1.AnnotationAgent: string(agent), v1alpha1.AnnotationIdentity: identity.User()},
			},
			Spec: clusterv1.ManagedClusterSpec{HubAcceptsClient: true},
		}
		if err := t.hub.Client.Create(ctx, cluster); err != nil {
			return err
		}
		cluster.Status = clusterv1.ManagedClusterStatus{
			Capacity: amounts.DeepCopy(), Allocatable: amounts.DeepCopy(), Version: clusterv1.ManagedClusterVersion{Kubernetes: "v1.37.2"},
			Conditions: []metav1.Condition{
				condition(clusterv1.ManagedClusterConditionJoined, metav1.ConditionTrue, "ManagedClusterJoined", "The cluster has joined", 0),
				condition(clusterv1.ManagedClusterConditionAvailable, metav1.ConditionTrue, "ManagedClusterAvailable", "The cluster's API server answers", 0),
			},
		}
		return t.hub.Client.Status().Update(ctx, cluster)
	})
}

// sendHeartbeat sends one cluster's heartbeat.
func sendHeartbeat(ctx context.Context, t *hubTrial, cluster int) error {
	lease := &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Namespace: clusterNamed(cluster), Name: registration.LeaseName}}
	patch := fmt.Appendf(nil, `{"spec":{"renewTime":%q}}`, time.Now().UTC().Format(metav1.RFC3339Micro))
	return t.hub.Client.Patch(ctx, lease, client.RawPatch(types.MergePatchType, patch))
}
