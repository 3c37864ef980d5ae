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
	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

// Stage is a stage's settings and state.
type Stage struct {
	v1alpha1.Stage
	State    v1alpha1.StageState
	Clusters []string
	// Budget is how many clusters may be updating at once.
	Budget int
	// Desired is the revision that it ends on, and Approved is set if that needs no further approval there.
	Desired  string
	Approved bool
	// RunsChecks is set if that revision has yet to pass its checks.
	RunsChecks bool
	// WhyEmptyStops says why a revision needs a confirmation to pass the stage, if it has no clusters and does.
	WhyEmptyStops string
}

// member is a chosen cluster in a stage, which is a guess if stageErr is set.
type member struct {
	*schedule.Cluster
	// index is its place in the schedule.
	index    int
	stageErr error
}

// stage is a stage as it stands with its own revision: its target, or else the one that it runs.
type stage struct {
	*stageRule
	index   int
	members []member
	status  v1alpha1.StageStatus
	// before is the stage that a revision must have passed to enter this one, or nil.
	before *stage
	// blocksWhileEmpty is set if it has no clusters, and later stages may not go on without it.
	blocksWhileEmpty bool

	clusters []*cluster
	clusterCounts
	checks stageChecks

	// open is set if its target may be written to its clusters.
	open bool
	// proven is set if its own revision's content has passed it, as a rollback's has from the start.
	proven  bool
	desired string
	// waits has what its target waits for, and then what its candidate does.
	waits []v1alpha1.Wait
}

// clusterCounts sums up a stage's clusters.
type clusterCounts struct {
	// updated have the stage's own revision. Of those, healthy are ready, and unhealthy have failed.
	updated, healthy, unhealthy int
	// pending can and must still be updated, and progressing are being updated.
	pending, progressing int
	// failed are those that count toward maxFailures.
	failed []*cluster
}

func (s *stage) ownRevision() string { return ownRevision(s.status) }

func (s *stage) hasClusters() bool { return len(s.members) > 0 }

func (s *stage) hasClusterAt(name string) bool {
	return slices.ContainsFunc(s.clusters, func(c *cluster) bool { return c.stamp.Revision == name })
}

// isAtRest reports whether it has passed its own revision, and no other is on its way.
func (s *stage) isAtRest() bool {
	if !s.hasClusters() {
		return s.status.State == v1alpha1.StageEmpty
	}
	return s.status.Target == "" && s.status.Revision != "" && s.desired == s.status.Revision
}

// observeStage reads a stage's clusters against its own revision, and counts them.
func (p *pipeline) observeStage(in *Input, s *stage) {
	s.clusters = make([]*cluster, len(s.members))
	s.clusterCounts = clusterCounts{}
	s.checks = p.startChecks(s)
	for i, m := range s.members {
		c := observeCluster(in, m, s)
		if s.checks.revision != "" {
			s.observeChecks(in, m, c)
		}
		s.clusters[i] = c
		p.clusters[m.index] = c
		s.count(c, in.Now)
	}
}

func (s *stage) count(c *cluster, now time.Time) {
	if c.readiness == failed && c.countsForRevision {
		// A cluster that got a revision and then moved to a stage that has not still counts against it.
		s.failed = append(s.failed, c)
	}
	if c.revision != s.ownRevision() {
		return
	}
	if c.current && !c.isHeldBack() {
		s.updated++
	}
	switch {
	case c.readiness == failed && (c.current || c.countsForRevision):
		s.unhealthy++
	case !c.current:
		if !c.isPassedOver(now) {
			s.pending++
		}
	case c.readiness == ready:
		s.healthy++
	case c.readiness == progressing && c.countsForRevision:
		s.progressing++
	}
}

// hasOnlyFailures reports whether its own revision has failed in the stage, and can no longer succeed anywhere in it.
func (s *stage) hasOnlyFailures() bool {
	hasFailure := slices.ContainsFunc(s.failed, func(c *cluster) bool { return c.revision == s.ownRevision() })
	return hasFailure && s.healthy == 0 && s.pending+s.progressing == 0
}

// advanceTarget sets the state that a stage's own revision gives it, and records its target if that passes now.
func (p *pipeline) advanceTarget(in *Input, s *stage) {
	target := s.status.Target
	r, _ := p.history.Find(target)
	s.open = target != "" && p.isOpenTo(target, s)
	s.proven = target == "" || p.isProven(target, s) || p.isReturn(r, s)

	soakingSince := cmp.Or(s.status.SoakingSince, new(metav1.NewMicroTime(in.Now.Truncate(time.Microsecond))))
	s.status.SoakingSince = nil
	soakEnd := soakingSince.Add(duration(s.Soak))
	mustSoak := !s.proven && !p.progress.isExpedited(target, s.Name)
	reached := s.countReached(in.Rules.haltsOnFailure())
	if s.checks.isRunning && target != "" {
		s.status.Checks = s.summarizeChecks(in)
	}
	isChecking := mustSoak && s.checks.undecided > 0
	isSoaking := mustSoak && in.Now.Before(soakEnd)
	switch halted := p.halted[s.ownRevision()]; {
	case halted && s.unhealthy > 0, mustSoak && s.hasTimedOut(target):
		s.status.State = v1alpha1.StageFailed
	case target == "":
		s.status.State = v1alpha1.StagePassed
	case halted || !s.open:
		s.status.State = v1alpha1.StagePending
	case isChecking && s.pending > 0 && s.progressing == 0:
		s.waitFor(s.checking())
	case s.pending+s.progressing > 0:
		s.status.State = v1alpha1.StageUpdating
	case !s.proven && reached < s.clustersNeeded():
		s.waitFor(s.awaitingClusters(reached))
	case isChecking || isSoaking:
		if isChecking {
			s.waitFor(s.checking())
		}
		if isSoaking {
			s.waitFor(soaking(s.Name, target, soakEnd))
		}
		if duration(s.Soak) > 0 {
			s.status.SoakingSince = soakingSince
		}
	default:
		s.status.State = v1alpha1.StagePassed
		s.open = false
		s.proven = true
		p.recordPass(s, target)
	}
}

// awaitNext says what keeps a newer revision out of a stage. next is the one that its gates let in, if any.
func (p *pipeline) awaitNext(s *stage, next string) {
	isStopped := s.status.Target != "" && !s.open
	awaited := s.status.Candidate
	if isStopped && !p.isCancelled(s.status.Target, s) && p.hasPassedBefore(s.status.Target, s) {
		// The stage has come to need approval since it began.
		awaited = cmp.Or(awaited, s.status.Target)
	}
	r, isStored := p.history.Find(awaited)
	isIdle := !s.open && s.status.State != v1alpha1.StageFailed
	switch {
	case isStored && awaited != next && !p.halted[awaited] && p.needsApproval(r, s):
		s.waits = append(s.waits, awaitingApproval(s.Name, awaited, p.repeatsRollback(r, s)))
		if isIdle {
			s.status.State = v1alpha1.StageAwaitingApproval
		}
	case isStopped && s.desired == s.status.Target && p.isAbandonedBefore(s):
		s.waits = append(s.waits, stopped(s.Name, s.status.Target, s.before.Name))
	case isIdle && !s.isAtRest():
		s.status.State = v1alpha1.StagePending
	}
}

// isAbandonedBefore reports whether the stage before has moved on without passing a stage's target.
func (p *pipeline) isAbandonedBefore(s *stage) bool {
	return s.before != nil && s.before.desired != s.status.Target && !p.hasPassedBefore(s.status.Target, s)
}

// countReached counts the clusters that have the target, for minReachable. Those on which it has failed count
// only beside a healthy one, and those that were failing before not at all, unless failures are to be ignored.
func (s *stage) countReached(haltsOnFailure bool) int {
	reached := s.healthy
	if (reached == 0 || s.lacksCheckedCluster()) && haltsOnFailure {
		return 0
	}
	for _, c := range s.clusters {
		hasTarget := c.current && c.revision == s.ownRevision() && !c.isHeldBack()
		counts := c.readiness != ready && (c.readiness != unready || !haltsOnFailure)
		if hasTarget && c.reachable && counts {
			reached++
		}
	}
	return reached
}

func (s *stage) clustersNeeded() int {
	if s.MinReachable == nil {
		return 1
	}
	return scale(s.MinReachable, len(s.members), true)
}

func (s *stage) awaitingClusters(reached int) v1alpha1.Wait {
	message := fmt.Sprintf("stage %s has reached %d of its %s, and needs %d", s.Name, reached, words.Count(len(s.clusters), "cluster"), s.clustersNeeded())
	if i := slices.IndexFunc(s.clusters, func(c *cluster) bool { return c.current && c.hasPriorFailure }); i >= 0 {
		message += fmt.Sprintf("; %s was failing before, and counts once it is healthy", s.clusters[i].name)
	}
	return v1alpha1.Wait{Reason: v1alpha1.ReasonAwaitingClusters, Message: message, Stage: s.Name, Revision: s.status.Target}
}

// waitFor sets what the stage's target waits for. The first wait's reason is also the stage's state.
func (s *stage) waitFor(wait v1alpha1.Wait) {
	s.waits = append(s.waits, wait)
	s.status.State = v1alpha1.StageState(s.waits[0].Reason)
}

// observeDesired compares each cluster with the revision that its stage ends on.
func (s *stage) observeDesired(in *Input, history revision.History) {
	desired, _ := history.Find(s.desired)
	for _, c := range s.clusters {
		c.compareWithDesired(in, desired)
	}
}

// isInWindow reports whether updates to a revision may start in a stage.
func (p *pipeline) isInWindow(s *stage, name string, now time.Time) bool {
	return p.progress.isExpedited(name, s.Name) || s.isInWindow(now)
}

func (r *stageRule) isInWindow(now time.Time) bool { return !r.nextWindow(now).After(now) }

// finalStatus returns a stage's status and waits once its window is taken into account. hasPostponedStep
// says that admitSteps found a step that waits for the window.
func (p *pipeline) finalStatus(s *stage, now time.Time, hasPostponedStep bool) (v1alpha1.StageStatus, []v1alpha1.Wait) {
	status := s.status
	status.Checks = p.finalChecks(s)
	status.Clusters = int32(len(s.clusters)) //nolint:gosec // A fleet is far smaller.
	status.Failed = int32(s.unhealthy)       //nolint:gosec // The same.
	for _, c := range s.clusters {
		hasContent := c.hasDesired
		if status.Target != "" {
			hasContent = c.current && c.revision == status.Target
		}
		if hasContent && !c.isHeldBack() {
			status.Updated++
		}
		if hasContent && c.readiness == ready && c.checks.find(v1alpha1.CheckTimedOut) == nil {
			status.Healthy++
		}
	}
	if s.hasClusters() && s.desired != p.history.Current().Name {
		status.Desired = s.desired
	}

	isUpdating := status.State == v1alpha1.StageUpdating || status.State == v1alpha1.StageChecking || status.State == v1alpha1.StagePassed
	awaitsWindow := hasPostponedStep || (s.pending > 0 && !p.isInWindow(s, s.ownRevision(), now))
	if !isUpdating || !awaitsWindow {
		return status, s.waits
	}
	status.State = v1alpha1.StageAwaitingWindow
	return status, slices.Insert(slices.Clone(s.waits), 0, awaitingWindow(s.Name, s.ownRevision(), s.nextWindow(now)))
}

func (p *pipeline) describeStage(s *stage, state v1alpha1.StageState, budget int) Stage {
	desired, _ := p.history.Find(cmp.Or(s.desired, p.history.Base().Name))
	isApproved := desired.Name == s.status.Revision || p.isDirect(desired, s) || !p.needsApproval(desired, s)
	described := Stage{Stage: s.Stage, State: state, Budget: budget, Desired: desired.Name, Approved: isApproved, Clusters: make([]string, len(s.clusters))}
	described.RunsChecks = s.hasClusters() && desired.Name != s.status.Revision && p.needsChecks(desired, s)
	if s.blocksWhileEmpty {
		described.WhyEmptyStops = s.describeEmptiness()
	}
	for i, c := range s.clusters {
		described.Clusters[i] = c.name
	}
	return described
}
