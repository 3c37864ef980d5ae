package view

import (
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Check is the status of one of a stage's checks.
type Check struct {
	// Stage is the one that has the check.
	Stage string `json:"stage"`
	v1alpha1.CheckStatus
}

// ChecksIn returns the checks that a status lists for a stage, or with "" for all stages.
func ChecksIn(status *v1alpha1.PlacementStatus, stageName string) (checks []Check) {
	for _, stage := range status.Stages {
		if stageName != "" && stage.Name != stageName {
			continue
		}
		for _, check := range stage.Checks {
			checks = append(checks, Check{Stage: stage.Name, CheckStatus: check})
		}
	}
	return checks
}

// IsUndecided reports whether the check has yet to pass, fail or time out.
func (c Check) IsUndecided() bool {
	return c.State == v1alpha1.CheckPending || c.State == v1alpha1.CheckRunning
}

// HasFailed reports whether the check has failed or timed out.
func (c Check) HasFailed() bool {
	return c.State == v1alpha1.CheckFailed || c.State == v1alpha1.CheckTimedOut
}

// TimedOutCheck returns a check that has timed out on a revision in a stage, or nil.
func TimedOutCheck(status *v1alpha1.PlacementStatus, stage, revision string) *Check {
	checks := ChecksIn(status, stage)
	if i := slices.IndexFunc(checks, func(c Check) bool { return c.State == v1alpha1.CheckTimedOut && c.Revision == revision }); i >= 0 {
		return &checks[i]
	}
	return nil
}
