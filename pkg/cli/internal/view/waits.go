package view

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// waitReasons are the reasons that a Wait can have.
var waitReasons = []string{
	v1alpha1.ReasonAwaitingApproval, v1alpha1.ReasonAwaitingWindow, v1alpha1.ReasonAwaitingClusters, v1alpha1.ReasonSoaking,
	v1alpha1.ReasonAwaitingConfirmation, v1alpha1.ReasonHalted, v1alpha1.ReasonPaused, v1alpha1.ReasonChecking,
}

// waitsOf returns what a rollout waits for. A status that an earlier release wrote names one wait, in its Ready condition.
func waitsOf(status *v1alpha1.PlacementStatus) []v1alpha1.Wait {
	ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady)
	// The condition has the reason Paused for one cluster's pause too, which is no wait of the rollout.
	if len(status.Rollout.Waits) > 0 || ready == nil || ready.Reason == v1alpha1.ReasonPaused || !slices.Contains(waitReasons, ready.Reason) {
		return status.Rollout.Waits
	}
	wait := v1alpha1.Wait{Reason: ready.Reason, Message: ready.Message, Revision: status.Revision}
	for _, stage := range status.Stages {
		if string(stage.State) == ready.Reason {
			wait.Stage = cmp.Or(wait.Stage, stage.Name)
		}
	}
	return []v1alpha1.Wait{wait}
}
