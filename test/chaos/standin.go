package main

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/test/build"
)

// standInTaint keeps every placement but the pipeline's off the stand-ins.
const standInTaint = "chaos.example.com/stand-in"

// standIns are clusters without a server, for which the run answers the hub. There is one in each stage
// of the pipeline, so that it has three on any fleet, and so that a freeze stops no other placement.
var standIns = []string{"stand-in-dev", "stand-in-staging", "stand-in-prod"}

// addStandIns registers them as members with Nave's agent, and sends their heartbeats until the run ends.
func (r *run) addStandIns(ctx context.Context) error {
	agent, err := json.Marshal(v1alpha1.AgentInfo{Features: []string{v1alpha1.FeaturePolicies, v1alpha1.FeatureSharedContent}})
	if err != nil {
		return err
	}
	for _, name := range standIns {
		cluster := build.Cluster(name).Accepted().Taint(standInTaint).Label(tierLabel, "0").Annotation(v1alpha1.AnnotationAgent, string(agent)).Obj()
		if err := r.hub.Client.Create(ctx, cluster); err != nil {
			return err
		}
		for _, conditionType := range []string{clusterv1.ManagedClusterConditionJoined, clusterv1.ManagedClusterConditionAvailable} {
			meta.SetStatusCondition(&cluster.Status.Conditions, metav1.Condition{Type: conditionType, Status: metav1.ConditionTrue, Reason: "StandIn"})
		}
		if err := r.hub.Client.Status().Update(ctx, cluster); err != nil {
			return err
		}
	}
	r.background.Go(func() {
		for sleep(ctx, 10*time.Second) {
			patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"spec": {"renewTime": %q}}`, time.Now().UTC().Format(metav1.RFC3339Micro)))
			for _, name := range standIns {
				// A lease outlasts many missed heartbeats.
				_ = r.hub.Client.Patch(ctx, &coordinationv1.Lease{ObjectMeta: build.Named(name, registration.LeaseName)}, patch)
			}
		}
	})
	return nil
}

// answerForStandIn does what a member's agent would about a Work. If the Work has changed or the
// server has restarted, the write fails and the Work is reported again.
func (r *run) answerForStandIn(ctx context.Context, work *workv1.ManifestWork) {
	work = work.DeepCopy()
	if work.DeletionTimestamp != nil {
		work.Finalizers = nil
		_ = r.hub.Client.Update(ctx, work)
		return
	}
	if hasCondition(work, workv1.WorkApplied, metav1.ConditionTrue) || !sleep(ctx, startUp) {
		return
	}
	expanded, err := r.checker.expand(ctx, work)
	if err != nil {
		return
	}
	work.Status.Conditions = nil
	if r.checker.decideHealth(work.Labels[v1alpha1.LabelPlacement], work.Namespace, contentOf(expanded)) {
		build.EditWork(work).Healthy()
	} else {
		build.EditWork(work).Degraded("the release is bad")
	}
	_ = r.hub.Client.Status().Update(ctx, work)
}
