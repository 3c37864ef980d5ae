package main

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/fleet"
)

// kubeFleetHub is KubeFleet's hub agent.
type kubeFleetHub struct{ options options }

const (
	kubeFleetMember = `{apiVersion: cluster.kubernetes-fleet.io/v1beta1, kind: MemberCluster, metadata: {name: %[1]s},
  spec: {identity: {apiGroup: rbac.authorization.k8s.io, kind: User, name: %[1]s}}}`
	kubeFleetInternalMember = `{apiVersion: cluster.kubernetes-fleet.io/v1beta1, kind: InternalMemberCluster,
  metadata: {namespace: fleet-member-%[1]s, name: %[1]s}}`
	kubeFleetJoined = `{"status": {"agentStatus": [{"type": "MemberAgent", "lastReceivedHeartbeat": %[1]q, "conditions": [
  {"type": "Joined", "status": "True", "reason": "Joined", "message": "", "observedGeneration": 1, "lastTransitionTime": %[1]q},
  {"type": "Healthy", "status": "True", "reason": "Healthy", "message": "", "observedGeneration": 1, "lastTransitionTime": %[1]q}]}]}}`
	kubeFleetPlacement = `{apiVersion: placement.kubernetes-fleet.io/v1beta1, kind: ClusterResourcePlacement, metadata: {name: %[1]s},
  spec: {resourceSelectors: [{group: "", version: v1, kind: Namespace, name: %[1]s}], policy: {placementType: PickAll},
    strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: %[2]d}}}}`
)

func (h kubeFleetHub) needs() (fleet.ClusterOptions, schema.GroupVersionResource) {
	return fleet.ClusterOptions{CRDPaths: []string{h.options.kubeFleetCRDs}}, kubeFleetWorks
}

func (h kubeFleetHub) start(ctx context.Context, t *hubTrial) error {
	if err := t.hub.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "fleet-system"}}); err != nil {
		return err
	}
	p, err := t.hub.StartProcess("kubefleet", h.options.kubeFleetHub,
		"--kubeconfig="+t.hub.user.Kubeconfig, "--enable-webhook=false", "--metrics-bind-address=0", "--health-probe-bind-address=0",
		"--hub-api-qps=1000", "--hub-api-burst=1000", "--rate-limiter-qps=1000", "--rate-limiter-bucket-size=10000",
		"--resource-changes-collection-duration=0s", "--resource-snapshot-creation-minimum-interval=0s",
		fmt.Sprint("--max-fleet-size=", min(max(t.clusters, 30), 200)))
	if err != nil {
		return err
	}
	t.processes = []*fleet.Process{p}
	err = inParallel(ctx, t.clusters, func(ctx context.Context, i int) error {
		return t.hub.Client.Create(ctx, peerObject(kubeFleetMember, clusterNamed(i)))
	})
	if err != nil {
		return err
	}
	answered, joined := 0, 0
	return t.until(ctx, "the clusters to join", func(ctx context.Context) (bool, error) {
		for ; answered < t.clusters; answered++ {
			patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, kubeFleetJoined, time.Now().UTC().Format(time.RFC3339)))
			if err := t.hub.Client.Status().Patch(ctx, peerObject(kubeFleetInternalMember, clusterNamed(answered)), patch); err != nil {
				return false, client.IgnoreNotFound(err)
			}
		}
		for ; joined < t.clusters; joined++ {
			member := peerObject(kubeFleetMember, clusterNamed(joined))
			if err := t.hub.Client.Get(ctx, client.ObjectKeyFromObject(member), member); err != nil {
				return false, err
			}
			if status, err := statusOf(member); err != nil || !meta.IsStatusConditionTrue(status.Conditions, "Joined") {
				return false, err
			}
		}
		return true, nil
	})
}

// place allows twice the clusters to be unavailable. With no member to report, all of them
// are already, and 100% would let no edit through.
func (kubeFleetHub) place(ctx context.Context, t *hubTrial, placements []string) error {
	return inParallel(ctx, len(placements), func(ctx context.Context, i int) error {
		return t.hub.Client.Create(ctx, peerObject(kubeFleetPlacement, placements[i], 2*t.clusters))
	})
}

func (kubeFleetHub) edit(ctx context.Context, t *hubTrial, placement, value string) error {
	return editSource(ctx, t.hub.Client, placement, value)
}
