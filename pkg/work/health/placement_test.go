package health_test

import (
	"testing"

	"github.com/nave-fleet/nave/pkg/work/health"
)

func TestAPlacementAtAGateIsHealthy(t *testing.T) {
	placement := func(all ...string) string {
		return "apiVersion: nave.dev/v1alpha1, kind: ClusterPlacement, " + gen + "status: {observedGeneration: 2, " + conditions(all...) + "}"
	}
	cases := map[health.State][]string{
		health.Healthy: {
			placement("Healthy=False/Unreachable@2", "Ready=True/Healthy@2"),
			placement("Ready=False/AwaitingApproval@2", "Reconciling=True/AwaitingApproval@2"),
			placement("Ready=False/AwaitingWindow@2", "Reconciling=True/AwaitingWindow@2"),
			placement("Ready=False/Soaking@2", "Reconciling=True/Soaking@2"),
			placement("Ready=False/Paused@2", "Reconciling=True/Paused@2"),
			placement("Ready=False/AwaitingConfirmation@2", "Stalled=True/AwaitingConfirmation@2"),
			"apiVersion: nave.dev/v1alpha1, kind: TenantPlacement, " + gen + "status: {" + conditions("Ready=False/Paused@2") + "}",
		},
		health.Progressing: {
			"apiVersion: nave.dev/v1alpha1, kind: ClusterPlacement, " + gen + "status: {observedGeneration: -1}",
			"apiVersion: nave.dev/v1alpha1, kind: ClusterPlacement, " + gen + "status: {observedGeneration: 1, " + conditions("Ready=False/Paused@1") + "}",
			placement("Ready=False/Progressing@2", "Reconciling=True/Progressing@2"),
		},
		health.Failed: {placement("Ready=False/Halted@2", "Stalled=True/Halted@2")},
	}
	expectStates(t, assessByConventions, cases)
	expectStates(t, assessByConventionRule, cases)
}
