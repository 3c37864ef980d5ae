package plan

import (
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Checks is what a placement's checks have come to, and what they may call. It is needed only if Snapshot.HasChecks.
// A forecast leaves it empty, and goes by the stored status.
type Checks struct {
	// Results must not change while Compute runs.
	Results checks.Results
	// Integrations has those of Snapshot.IntegrationNames that exist.
	Integrations map[string]*v1alpha1.IntegrationSpec
	// Failure is set while either cannot be read. It stalls nothing: the checks wait.
	Failure *works.Blocked
}

// HasChecks reports whether any stage has a check. It needs the snapshot's Placement, Policy and Memory.
func (s *Snapshot) HasChecks() bool { return len(s.allChecks()) > 0 }

// IntegrationNames returns the Integrations that checks call, sorted. It needs the snapshot's Placement, Policy and Memory.
func (s *Snapshot) IntegrationNames() (names []string) {
	for _, check := range s.allChecks() {
		if name := check.Integration(); name != "" {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// allChecks returns those of the spec or its policy, and those that stay in force until an edit is confirmed.
func (s *Snapshot) allChecks() (all []v1alpha1.Check) {
	wanted, _ := WantedSettings(s.Placement.GetSpec().Rollout, s.Policy) // Without its policy, the spec has what is known.
	for _, settings := range []*v1alpha1.Rollout{&wanted, s.Memory.Rollout.Settings} {
		if settings == nil {
			continue
		}
		for _, stage := range settings.Stages {
			all = append(all, stage.Checks...)
		}
	}
	return all
}
