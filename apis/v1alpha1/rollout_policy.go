package v1alpha1

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// KindRolloutPolicy is the kind of a RolloutPolicy.
const KindRolloutPolicy = "RolloutPolicy"

// RolloutPolicy holds rollout settings that placements share by naming it in rollout.policy. A change that
// would let a cluster be written past fewer approvals or checks waits for a Confirm order on each of them.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,shortName=rop,categories=nave
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type RolloutPolicy struct {
	metav1.TypeMeta `json:",inline"`
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec has the fields of a placement's rollout, but for policy.
	// +kubebuilder:validation:XValidation:rule="!has(self.policy)",message="a RolloutPolicy cannot name another"
	Spec Rollout `json:"spec"`
}

// RolloutPolicyList is a list of RolloutPolicies.
// +kubebuilder:object:root=true
type RolloutPolicyList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	// Items are the RolloutPolicies.
	Items []RolloutPolicy `json:"items"`
}

// WithDefaultsFrom returns the settings with each unset field taken from a policy's. Stages count as one field.
func (r Rollout) WithDefaultsFrom(policy Rollout) Rollout {
	r.MaxUnavailable = cmp.Or(r.MaxUnavailable, policy.MaxUnavailable)
	r.MinReady = cmp.Or(r.MinReady, policy.MinReady)
	r.ProgressDeadline = cmp.Or(r.ProgressDeadline, policy.ProgressDeadline)
	r.MaxFailures = cmp.Or(r.MaxFailures, policy.MaxFailures)
	r.OnFailure = cmp.Or(r.OnFailure, policy.OnFailure)
	r.MaxRemovals = cmp.Or(r.MaxRemovals, policy.MaxRemovals)
	r.RestartOnConfigChange = cmp.Or(r.RestartOnConfigChange, policy.RestartOnConfigChange)
	if len(r.Stages) == 0 {
		r.Stages = policy.Stages
	}
	return r
}

// RolloutInForce returns the settings that the hub last went by: with those of the policy, and without an
// edit that waits for confirmation.
func RolloutInForce(placement Placement) Rollout {
	return *cmp.Or(placement.GetStatus().Rollout.Settings, &placement.GetSpec().Rollout)
}
