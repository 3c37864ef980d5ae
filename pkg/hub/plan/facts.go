package plan

import (
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Facts are what a placement's ClusterStates and its status follow from: the Works, and what the
// hub has decided. Compute takes the decisions from its own steps, and Observe from the stored status.
type Facts struct {
	Generation int64
	// Conditions are the stored ones, whose transition times carry over.
	Conditions []metav1.Condition
	Now        time.Time
	Deleting   bool

	Fleet  *Fleet
	Works  map[string]works.Parts
	Pauses rollout.Pauses
	// Rules is nil if the rollout's settings are invalid.
	Rules *rollout.Rules

	// Schedule is nil if the placement is deleted, or its clusters are not known.
	Schedule *schedule.Result
	// Target is the newest revision. Wanted says what each selected cluster should have of the
	// one that its stage ends on, and is nil if that is not known.
	Target revision.Revision
	Wanted map[string]works.Wanted
	// RolledBack says what a later revision still lacks of the sources because of an automatic rollback, if anything.
	RolledBack string
	// Memory has the stages and the failed clusters. Rollout is nil while no revision is rolled out.
	Memory  rollout.Memory
	Rollout *rollout.Plan
	// Waiting says why a cluster's Works are not changed, for causes of its own.
	Waiting map[string]*works.Blocked
	Stall   *works.Blocked
	// HasUnreadEdit is true if the placement or a source has changed, and there is no revision of that yet.
	HasUnreadEdit bool
	// Fetching is set if that is because a source is being fetched.
	Fetching *works.Blocked
	Warnings []string

	// stored is set by Observe.
	stored *v1alpha1.PlacementStatus
}

func factsOf(s *Snapshot, result *Result) *Facts {
	waiting := mergeWaiting(result.Waiting)
	for cluster, failure := range result.Memory.WriteFailures {
		waiting[cluster] = failure.Cause
	}
	var rules *rollout.Rules
	if result.Rollout != nil {
		rules = result.Rollout.Rules
	} else {
		rules, _ = rollout.Compile(v1alpha1.RolloutInForce(s.Placement)) // The stall has the error.
	}
	return &Facts{
		Generation: s.Placement.GetGeneration(), Conditions: s.Placement.GetStatus().Conditions, Now: s.Now,
		Deleting: s.Placement.GetDeletionTimestamp() != nil,
		Fleet:    s.Fleet, Works: s.Works, Pauses: s.pauses(), Rules: rules,
		Schedule: result.Schedule, Target: result.Target, Wanted: result.Wanted, Memory: result.Memory.Rollout, Rollout: result.Rollout,
		RolledBack: describeAutomaticRollback(s.Revisions.History),
		Waiting:    waiting, Stall: result.Stall, HasUnreadEdit: result.EditDeferred || s.Sources.HasUnreadEdit, Warnings: result.Warnings,
	}
}

// collectWarnings joins the warnings of the steps with those that no single step can give.
func collectWarnings(s *Snapshot, next *rollout.Plan, ofSchedule, ofRendering []string) []string {
	current := s.Revisions.History.Base()
	content := s.Revisions.Contents[current.Name]
	var warnings, ofSources []string
	if fresh := s.Sources.Reading; fresh != nil {
		content = fresh.Content
		ofSources = fresh.Warnings
	}
	if content.HasSecrets() && schedule.TrustsMemberReports(s.Placement.GetSpec().Clusters) {
		warnings = append(warnings, "Secrets go to clusters chosen only by what they say of themselves: add names or a labelSelector")
	}
	for _, stage := range next.Stages {
		if own, _ := s.Revisions.History.Find(stage.Desired); len(stage.Clusters) > 0 && own.SkipsFirstStage && own.Digest != current.Digest {
			warnings = append(warnings, fmt.Sprintf("stage %s stays on revision %s until a newer one comes or another is promoted: %s", stage.Name, own.Name, own.Cause))
		}
	}
	return slices.Concat(next.Warnings, warnings, restoredWarnings(s.Revisions.History), ofSchedule, ofRendering, ofSources)
}
