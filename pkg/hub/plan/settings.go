package plan

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// settings are the rollout's rules in force.
type settings struct {
	rules *rollout.Rules
	// edited is the confirmation that the spec's rules wait for, if they are not those.
	edited *rollout.Confirmation
	// stall is why the spec's rules cannot be used, if so.
	stall *works.Blocked
}

// WantedSettings returns a placement's rollout settings with those of its policy, or why that is not known.
func WantedSettings(spec v1alpha1.Rollout, policy Policy) (v1alpha1.Rollout, *works.Blocked) {
	switch {
	case spec.Policy == "":
		return spec, nil
	case policy.Failure != nil:
		return spec, policy.Failure
	case policy.Settings == nil:
		return spec, &works.Blocked{Reason: v1alpha1.ReasonPolicyMissing, Message: fmt.Sprintf("rollout.policy names RolloutPolicy %s, which does not exist", spec.Policy)}
	}
	return spec.WithDefaultsFrom(*policy.Settings), nil
}

// WithPolicy returns a placement whose sources can be read: with its policy's restartOnConfigChange, which shapes the manifests.
func WithPolicy(placement v1alpha1.Placement, policy Policy) (v1alpha1.Placement, *works.Blocked) {
	spec := placement.GetSpec().Rollout
	wanted, stall := WantedSettings(spec, policy)
	if stall != nil || wanted.RestartOnConfigChange == spec.RestartOnConfigChange {
		return placement, stall
	}
	placement = placement.DeepCopyObject().(v1alpha1.Placement)
	placement.GetSpec().Rollout.RestartOnConfigChange = wanted.RestartOnConfigChange
	return placement, nil
}

// resolveSettings returns the spec's rules, unless they are unusable or weaken the gates of those in force, which may be nil.
func resolveSettings(placement v1alpha1.Placement, policy Policy, inForce *v1alpha1.Rollout, fleet, chosen []*schedule.Cluster) settings {
	spec := placement.GetSpec().Rollout
	wanted, stall := WantedSettings(spec, policy)
	rules, err := rollout.Compile(wanted)
	if err == nil && placement.GetNamespace() != "" {
		err = rules.CheckTenant()
	}
	if err != nil && stall == nil {
		stall = invalidSpec(err)
		if len(spec.Stages) == 0 {
			stall.Message = fmt.Sprintf("RolloutPolicy %s: %s", spec.Policy, stall.Message)
		}
	}
	if stall == nil && (inForce == nil || equality.Semantic.DeepEqual(inForce, &wanted)) {
		return settings{rules: rules}
	}

	// Only stages can be invalid, and a placement that stores no settings has had none.
	spec.Stages = nil
	confirmed, err := rollout.Compile(*cmp.Or(inForce, &spec))
	switch {
	case err != nil:
		// A hub that lacks a time zone, say, cannot tell what the edit would let through.
		return settings{stall: invalidSpec(fmt.Errorf("status.rollout.settings: %w", err))}
	case stall != nil:
		return settings{rules: confirmed, stall: stall}
	}
	if edited := confirmed.CheckEdit(rules, fleet, chosen); edited != nil {
		return settings{rules: confirmed, edited: edited}
	}
	return settings{rules: rules}
}

// settings returns the rules in force once the orders so far are carried out.
func (s *Snapshot) settings(selected *selection) settings {
	return resolveSettings(s.Placement, s.Policy, s.Memory.Rollout.Settings, selected.visibleIn(s.Fleet), selected.Chosen)
}

// visibleIn returns the clusters that a placement's author may know of. For a tenant those are the ones granted to it.
func (selected *selection) visibleIn(fleet *Fleet) []*schedule.Cluster {
	granted := selected.terms.Granted
	if granted == nil {
		return fleet.Clusters
	}
	return slices.DeleteFunc(slices.Clone(fleet.Clusters), func(cluster *schedule.Cluster) bool { return !granted.Has(cluster.Name) })
}
