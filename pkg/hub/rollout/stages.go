package rollout

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Stage is a stage's settings and state.
type Stage struct {
	v1alpha1.Stage
	State    v1alpha1.StageState
	Clusters []string
	// Budget is how many clusters may be updating at once.
	Budget int
	// Approved is set if the target needs no further approval there.
	Approved bool
}

// progress is how far the target has come through the stages.
type progress struct {
	stages []*stage
	// failed are the clusters on which the target has failed, and halted is whether that is too many.
	failed []*cluster
	halted bool
	// allPassed is set once the target has passed every stage that has clusters.
	allPassed bool
}

// stage is a stage as it stands with the target.
type stage struct {
	*stageRule
	clusters []*cluster
	status   v1alpha1.StageStatus
	// pending counts its clusters that can and must still be updated, and progressing those being updated.
	pending, progressing int
	// failed are those of its clusters that count toward maxFailures.
	failed []*cluster
	// proven is set once the target's content has passed it, as a rollback's has from the start.
	proven   bool
	approved bool
	// open is set once the target may be written to its clusters.
	open bool
	// gate says what it waits for, and soakEnd until when if that is its soak.
	gate    *works.Blocked
	soakEnd time.Time
}

// evaluateStages opens and passes as many stages as the clusters' readiness and the approvals allow.
func evaluateStages(in *Input, clusters []*cluster) progress {
	target := in.target().Name
	maxFailures := scale(in.Rules.spec.MaxFailures, len(clusters), false)
	haltsOnFailure := in.Rules.spec.OnFailure != v1alpha1.FailureContinue
	result := progress{stages: groupByStage(in, clusters)}
	earlierPassed := true
	for _, s := range result.stages {
		isNext := earlierPassed && !result.halted
		s.open = s.status.Revision == target || (isNext && s.approved)
		for _, c := range s.failed {
			// A cluster that got the target and then moved to a closed stage still counts.
			if s.open || c.stamp.Revision == target {
				result.failed = append(result.failed, c)
			}
		}
		hasTooManyFailures := len(result.failed) > maxFailures || (s.open && s.hasOnlyFailures())
		result.halted = result.halted || (haltsOnFailure && hasTooManyFailures)
		s.advance(target, earlierPassed, result.halted, haltsOnFailure, in.Now)
		earlierPassed = earlierPassed && (s.status.Revision == target || len(s.clusters) == 0)
	}
	result.allPassed = earlierPassed && !result.halted && len(clusters) > 0
	for _, s := range result.stages {
		// Record the revision on an empty stage only when the rollout ends, so that a cluster which
		// joins it earlier still passes its gates.
		if result.allPassed && s.open {
			s.status.Revision = target
		}
	}
	return result
}

// groupByStage returns each stage with what is remembered of it, its approval, and its clusters counted.
func groupByStage(in *Input, clusters []*cluster) []*stage {
	target := in.target()
	stages := make([]*stage, len(in.Rules.stages))
	for i := range stages {
		s := &stage{stageRule: &in.Rules.stages[i]}
		s.status = in.Previous.stageStatus(s.Name, in.Rules, target.Name)
		if hasApproval(in.Orders, target.Name, s.Name) {
			s.status.Approved = target.Name
		}
		s.proven = isProven(in.History, s.status.Revision, in.Previous.Stable)
		s.approved = !s.Approval || s.status.Approved == target.Name || s.proven
		stages[i] = s
	}
	for _, c := range clusters {
		stages[c.stage].addCluster(c, in.Now)
	}
	return stages
}

func hasApproval(orders []v1alpha1.PlacementOrder, revision, stage string) bool {
	return slices.ContainsFunc(orders, func(order v1alpha1.PlacementOrder) bool {
		isApproval := order.Spec.Action == v1alpha1.ActionApprove && order.Status.State == v1alpha1.OrderDone
		return isApproval && order.Spec.Revision == revision && order.Spec.Stage == stage
	})
}

// isProven reports whether the newest revision has the content of the one that last passed a stage,
// or of the one that last finished.
func isProven(history revision.History, lastPassed, stable string) bool {
	hasTargetContent := func(name string) bool {
		r, known := history.Find(name)
		return known && r.Digest == history.Current().Digest
	}
	// A stage that was empty and unapproved when the stable revision finished has never had it.
	hasPassedStable := revision.Number(lastPassed) >= revision.Number(stable)
	return hasTargetContent(lastPassed) || (hasTargetContent(stable) && hasPassedStable)
}

func (s *stage) addCluster(c *cluster, now time.Time) {
	s.clusters = append(s.clusters, c)
	s.status.Clusters++
	if c.current {
		s.status.Updated++
	}
	switch {
	case c.readiness == failed && c.countsForTarget:
		s.status.Failed++
		s.failed = append(s.failed, c)
	case !c.current:
		if !c.isPassedOver(now) {
			s.pending++
		}
	case c.readiness == ready:
		s.status.Healthy++
	case c.readiness == failed:
		s.status.Failed++
	case c.readiness == progressing && c.countsForTarget:
		s.progressing++
	}
}

// hasOnlyFailures reports whether the target has failed in the stage, and can no longer succeed anywhere in it.
func (s *stage) hasOnlyFailures() bool {
	return len(s.failed) > 0 && s.status.Healthy == 0 && s.pending+s.progressing == 0
}

// advance sets the stage's state, and records the target on it if it passes now.
func (s *stage) advance(target string, earlierPassed, halted, haltsOnFailure bool, now time.Time) {
	soakingSince := cmp.Or(s.status.SoakingSince, new(metav1.NewMicroTime(now.Truncate(time.Microsecond))))
	s.status.SoakingSince = nil
	reached := s.countReached(haltsOnFailure)
	needed := max(scale(s.MinReachable, len(s.clusters), true), 1)
	soakEnd := soakingSince.Add(duration(s.Soak))
	switch {
	case len(s.clusters) == 0:
		s.status.State = v1alpha1.StageEmpty
	case s.open && halted && s.status.Failed > 0:
		s.status.State = v1alpha1.StageFailed
	case s.status.Revision == target:
		s.status.State = v1alpha1.StagePassed
	case !earlierPassed || halted:
		s.status.State = v1alpha1.StagePending
	case !s.open:
		s.waitFor(awaitingApproval(s.Name, target))
	case s.pending+s.progressing > 0:
		s.status.State = v1alpha1.StageUpdating
	case !s.proven && reached < needed:
		s.waitFor(stageGate(v1alpha1.StageAwaitingClusters,
			"stage %s has reached %d of its %s, and needs %d", s.Name, reached, words.Count(len(s.clusters), "cluster"), needed))
	case !s.proven && now.Before(soakEnd):
		s.waitFor(soaking(s.Name, soakEnd))
		s.status.SoakingSince = soakingSince
		s.soakEnd = soakEnd
	default:
		s.status.State = v1alpha1.StagePassed
		s.status.Revision = target
		s.proven = true
	}
}

// countReached counts the clusters that have the target, for minReachable. Unready ones count only
// beside a healthy one, unless failures are to be ignored.
func (s *stage) countReached(haltsOnFailure bool) int {
	reached := int(s.status.Healthy)
	if reached == 0 && haltsOnFailure {
		return 0
	}
	for _, c := range s.clusters {
		if c.current && c.reachable && c.readiness != ready {
			reached++
		}
	}
	return reached
}

// waitFor sets the stage's gate. A gate's reason is also the stage's state.
func (s *stage) waitFor(gate *works.Blocked) {
	s.gate = gate
	s.status.State = v1alpha1.StageState(gate.Reason)
}

// withWindow returns the stage's status and gate once its window is taken into account, and when the
// window opens if a cluster waits for that. hasPostponedStep says that admitSteps found one that does.
func (s *stage) withWindow(now time.Time, hasPostponedStep bool) (status v1alpha1.StageStatus, gate *works.Blocked, opensAt time.Time) {
	status = s.status
	if hasClustersToUpdate := hasPostponedStep || (s.open && s.pending > 0); !hasClustersToUpdate || s.isInWindow(now) {
		return status, s.gate, time.Time{}
	}
	opensAt = s.nextWindow(now)
	if status.State != v1alpha1.StageUpdating && status.State != v1alpha1.StagePassed {
		return status, s.gate, opensAt
	}
	status.State = v1alpha1.StageAwaitingWindow
	return status, awaitingWindow(s.Name, opensAt), opensAt
}

func (r *stageRule) isInWindow(now time.Time) bool { return !r.nextWindow(now).After(now) }

func (s *stage) describe(state v1alpha1.StageState, budget int) Stage {
	described := Stage{Stage: s.Stage, State: state, Budget: budget, Approved: s.open || s.approved, Clusters: make([]string, len(s.clusters))}
	for i, c := range s.clusters {
		described.Clusters[i] = c.name
	}
	return described
}

func describeFailure(target string, failed []*cluster) string {
	first := failed[0]
	where := first.name
	if len(failed) > 1 {
		where = fmt.Sprintf("%d clusters, first %s", len(failed), first.name)
	}
	cause := "it has not recovered yet"
	if report := first.parts.Report(); report.Degraded {
		cause = report.Message
	} else if first.overdue != nil {
		cause = first.overdue.Message
	}
	return fmt.Sprintf("revision %s failed on %s: %s", target, where, cause)
}
