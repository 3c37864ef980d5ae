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
	"k8s.io/client-go/util/workqueue"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/capabilities"
	"github.com/nave-fleet/nave/internal/registration"
)

// heartbeatInterval is a member's default.
const heartbeatInterval = time.Minute

// regions is how many values the clusters' label "region" has. They take turns.
const regions = 10

// agentFeatures are those that member-agent publishes.
var agentFeatures = []string{
	v1alpha1.FeaturePolicies, v1alpha1.FeatureSealing, v1alpha1.FeatureRetention, v1alpha1.FeatureRetry,
	v1alpha1.FeatureHooks, v1alpha1.FeatureSealedObjects, v1alpha1.FeatureLookup, v1alpha1.FeatureCopyTo, v1alpha1.FeatureChecks,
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

// members stands in for a whole fleet's agents. It sends their heartbeats, and answers each
// generation of a Work with the status that member-agent gives healthy objects. It applies nothing.
type members struct {
	trial   *hubTrial
	pending workqueue.TypedInterface[workKey]
}

func (m *members) start(ctx context.Context) error {
	context.AfterFunc(ctx, m.pending.ShutDown)
	for range atOnce {
		go func() { m.trial.fail(m.answer(ctx)) }()
	}
	go func() { m.trial.fail(m.sendHeartbeats(ctx)) }()
	return nil
}

func (m *members) answer(ctx context.Context) error {
	for {
		work, closed := m.pending.Get()
		if closed {
			return nil
		}
		if err := m.report(ctx, work); err != nil {
			return err
		}
		m.pending.Done(work)
	}
}

func (m *members) sendHeartbeats(ctx context.Context) error {
	start, t := time.Now(), m.trial
	for i := 0; ; i++ {
		if err := sleep(ctx, time.Until(start.Add(time.Duration(i)*heartbeatInterval/time.Duration(t.clusters)))); err != nil {
			return err
		}
		if err := sendHeartbeat(ctx, t, i%t.clusters); err != nil {
			return fmt.Errorf("sending a heartbeat: %w", err)
		}
	}
}

// report writes a healthy status, with any further conditions.
func (m *members) report(ctx context.Context, work workKey, further ...metav1.Condition) error {
	const yes, no = metav1.ConditionTrue, metav1.ConditionFalse
	status := workv1.ManifestWorkStatus{Conditions: append([]metav1.Condition{
		condition(workv1.WorkApplied, yes, "AppliedManifestWorkComplete", "Every manifest is applied", work.generation),
		condition(workv1.WorkAvailable, yes, "ResourcesAvailable", "Every object exists", work.generation),
		condition(workv1.WorkProgressing, no, v1alpha1.ReasonHealthy, "Every object is healthy", work.generation),
		condition(workv1.WorkDegraded, no, v1alpha1.ReasonHealthy, "No object has failed", work.generation),
	}, further...)}
	for i := range m.trial.objects {
		object := workv1.ManifestResourceMeta{Version: "v1", Kind: "ConfigMap", Resource: "configmaps", Namespace: work.placement(), Name: nth("settings", i-1)}
		switch i {
		case 0:
			object = workv1.ManifestResourceMeta{Version: "v1", Kind: "Namespace", Resource: "namespaces", Name: work.placement()}
		case m.trial.objects - 1:
			object.Group = "apps"
			object.Kind = "Deployment"
			object.Resource = "deployments"
			object.Name = "web"
		}
		object.Ordinal = int32(i)
		status.ResourceStatus.Manifests = append(status.ResourceStatus.Manifests, workv1.ManifestCondition{ResourceMeta: object, Conditions: []metav1.Condition{
			condition(workv1.ManifestAvailable, yes, "ResourceAvailable", "The object exists", 0),
			condition(workv1.ManifestApplied, yes, workv1.AppliedManifestComplete, "Applied", work.generation),
			condition("StatusFeedbackSynced", yes, "NoStatusFeedbackSynced", "", 0),
		}})
	}
	value, err := json.Marshal(status)
	if err != nil {
		return err
	}
	patch := fmt.Appendf(nil, `[{"op":"add","path":"/status","value":%s}]`, value)
	_, err = m.trial.metadata.Resource(manifestWorks).Namespace(work.cluster).Patch(ctx, work.name, types.JSONPatchType, patch, metav1.PatchOptions{}, "status")
	if err != nil {
		return fmt.Errorf("reporting on %s/%s: %w", work.cluster, work.name, err)
	}
	return nil
}
