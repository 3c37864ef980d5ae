package rollout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// These decide what a stage's checks mean for its clusters and its target.

// stageChecks is how a stage's checks stand with its own revision.
type stageChecks struct {
	// revision is "" if they have no bearing on it. isRunning is false if it has passed the stage, and only its failures still count.
	revision  string
	isRunning bool
	retries   retries

	// passed and undecided count the ready clusters. holdingSlots are those of the undecided that the rollout has updated.
	passed, undecided, holdingSlots int
	timedOut                        []*cluster
}

// clusterChecks are the runs on one cluster, in the order of the stage's checks.
type clusterChecks []*checkRun

// find returns the first run that is in a state, or nil.
func (runs clusterChecks) find(state v1alpha1.CheckState) *checkRun {
	if i := slices.IndexFunc(runs, func(run *checkRun) bool { return run.Result.State == state }); i >= 0 {
		return runs[i]
	}
	return nil
}

// failedCheck returns the first check that has failed on the cluster, or nil.
func (c *cluster) failedCheck() *checkRun { return c.checks.find(v1alpha1.CheckFailed) }

// hasPausedCheck reports whether a check can neither run nor time out on the cluster, until its own pause ends.
func (c *cluster) hasPausedCheck() bool {
	return c.paused && slices.ContainsFunc(c.checks, func(run *checkRun) bool { return run.Blocked != nil && !run.Result.IsDecided() })
}

// isKnownToFail reports whether a failed cluster is seen to, and not only named by the status after its check's result was lost.
func (c *cluster) isKnownToFail() bool {
	failed := c.failedCheck()
	return failed == nil || !failed.Result.IsRestored || c.report.Degraded || c.overdue != nil
}

// shouldCheck reports whether a stage has a target that must pass its checks.
func (p *pipeline) shouldCheck(s *stage) bool {
	if !s.hasChecks() {
		return false
	}
	target, isStored := p.history.Find(s.status.Target)
	return isStored && p.needsChecks(target, s)
}

// needsChecks reports whether a revision must pass checks to pass a stage.
func (p *pipeline) needsChecks(r revision.Revision, s *stage) bool {
	return s.hasChecks() && !p.isProven(r.Name, s) && !p.isDirect(r, s)
}

// startChecks returns a stage's checks before its clusters are observed.
func (p *pipeline) startChecks(s *stage) stageChecks {
	own := s.ownRevision()
	// A failure that maxFailures has allowed still counts toward that in later stages.
	isTolerated := func(status v1alpha1.CheckStatus) bool {
		return status.State == v1alpha1.CheckFailed && status.Revision == own && s.status.Target == "" && !p.hasFinished(own)
	}
	if isRunning := p.shouldCheck(s); isRunning || slices.ContainsFunc(s.status.Checks, isTolerated) {
		return stageChecks{revision: own, isRunning: isRunning, retries: p.progress.retries()}
	}
	return stageChecks{}
}

// observeChecks adds a cluster's runs, if the revision has reached it. A cluster on which one has failed has failed.
func (s *stage) observeChecks(in *Input, m member, c *cluster) {
	hasWorksOfRevision := c.stamp.Revision == s.checks.revision && c.parts.IsComplete()
	// A paused cluster that happens to have the content is passed over, like one that has not.
	isReached := hasWorksOfRevision || (c.current && !c.paused)
	if c.revision != s.checks.revision || c.isAbsent() || !isReached {
		return
	}
	target := checks.Target{Cluster: m.Cluster, Stage: s.Name, Revision: c.revision, Written: c.stamp.Written}
	retry := s.checks.retries.markOn(c.name)
	for _, definition := range s.definitions {
		c.checks = append(c.checks, readRun(in, definition.On(target), in.Previous.checkNamed(s.Name, definition.Name), retry))
	}
	if c.failedCheck() != nil {
		c.readiness = failed
		c.countsForRevision = true
		return
	}
	if !s.checks.isRunning {
		c.checks = nil
		return
	}
	for _, run := range c.checks {
		if !run.Result.IsDecided() {
			run.advance(in, c)
		}
	}
	s.checks.count(c)
}

func (s *stageChecks) count(c *cluster) {
	if c.checks.find(v1alpha1.CheckTimedOut) != nil {
		s.timedOut = append(s.timedOut, c)
	}
	switch {
	case c.readiness != ready:
	case !slices.ContainsFunc(c.checks, func(run *checkRun) bool { return run.Result.State != v1alpha1.CheckPassed }):
		s.passed++
	case c.writtenSinceSettled && !c.isFirstDelivery():
		s.holdingSlots++
		s.undecided++
	default:
		s.undecided++
	}
}

// slotsHeldAgainst returns how many slots a stage's undecided checks take from a cluster's update to a revision. They keep a
// revision from spreading in its stage before it is known to work. The clusters are healthy, so other stages need not wait.
func (s *stage) slotsHeldAgainst(c *cluster, name string) int {
	if name != s.checks.revision || c.stamp.Revision == name {
		return 0
	}
	return s.checks.holdingSlots
}

// hasTimedOut reports whether a check's timeout has halted a revision in the stage.
func (s *stage) hasTimedOut(name string) bool {
	return len(s.checks.timedOut) > 0 && name == s.checks.revision && name == s.status.Target
}

// lacksCheckedCluster reports whether the only ready clusters are some on which no check runs, although it has others.
func (s *stage) lacksCheckedCluster() bool {
	return s.checks.isRunning && s.checks.passed+s.checks.undecided == 0 && slices.ContainsFunc(s.clusters, func(c *cluster) bool { return !c.emptied })
}

// summarizeChecks returns the status of each check of a stage that runs them.
func (s *stage) summarizeChecks(in *Input) []v1alpha1.CheckStatus {
	statuses := make([]v1alpha1.CheckStatus, len(s.definitions))
	for i, definition := range s.definitions {
		last := in.Previous.checkNamed(s.Name, definition.Name)
		if in.Checks.IsForecast && last.Revision == s.checks.revision {
			statuses[i] = last
			continue
		}
		var runs []*checks.Run
		for _, c := range s.clusters {
			// The stage does not wait for a cluster that has failed, or is unhealthy for a cause of its own.
			if isAwaited := c.readiness == ready || c.readiness == progressing; c.checks != nil && (isAwaited || c.checks[i].Result.IsDecided()) {
				runs = append(runs, &c.checks[i].Run)
			}
		}
		statuses[i] = definition.Status(s.checks.revision, runs, s.pending+s.progressing == 0, last)
	}
	return statuses
}

// checking returns the wait for a stage's undecided checks.
func (s *stage) checking() v1alpha1.Wait {
	var names []string
	var cause string
	for _, status := range s.status.Checks {
		if status.State == v1alpha1.CheckPassed {
			continue
		}
		names = append(names, status.Name)
		if cause == "" && status.Message != "" && status.Cluster == "" {
			cause = fmt.Sprintf(" (%s)", status.Message)
			names[len(names)-1] += cause
		}
	}
	message := fmt.Sprintf("stage %s waits for %s", s.Name, describeChecks(names))
	return v1alpha1.Wait{Reason: v1alpha1.ReasonChecking, Message: words.Clip(message, maxWaitMessage), Stage: s.Name, Revision: s.status.Target}
}

// timeoutHalt returns the wait of a stage for which hasTimedOut.
func (s *stage) timeoutHalt() v1alpha1.Wait {
	run := s.checks.timedOut[0].checks.find(v1alpha1.CheckTimedOut)
	message := fmt.Sprintf("revision %s %s %s: %s", s.status.Target, timeoutPhrase, describeClusters(s.checks.timedOut), run.Problem(run.Result).Message)
	return v1alpha1.Wait{Reason: v1alpha1.ReasonHalted, Message: words.Clip(message, maxWaitMessage), Stage: s.Name, Revision: s.status.Target}
}

const timeoutPhrase = "has halted on"

// haltsStage reports whether a wait is a halt that holds a revision in a stage. A timeout does not hold what is expedited past it.
func (m Memory) haltsStage(wait v1alpha1.Wait, name, stage string) bool {
	if wait.Reason != v1alpha1.ReasonHalted || wait.Revision != name {
		return false
	}
	return !m.Progress.isExpedited(name, stage) || !strings.HasPrefix(wait.Message, "revision "+name+" "+timeoutPhrase)
}

// finalChecks returns what a stage's status lists of its checks. Those that have ended stay until they are out of date.
func (p *pipeline) finalChecks(s *stage) (statuses []v1alpha1.CheckStatus) {
	if !s.hasChecks() || !s.hasClusters() {
		return nil
	}
	if p.shouldCheck(s) {
		return s.status.Checks
	}
	own := s.ownRevision()
	desired, isStored := p.history.Find(s.desired)
	isAnotherComing := isStored && desired.Name != own && p.needsChecks(desired, s)
	isOnRollback := revision.Number(own) <= revision.Number(p.lastRollbackIn(s).Name)
	for _, definition := range s.definitions {
		last := checkNamed(s.status.Checks, definition.Name)
		isRolledBack := last.Cluster != "" && isOnRollback && p.isCancelled(last.Revision, s)
		hasEnded := last.State == v1alpha1.CheckFailed || (last.State == v1alpha1.CheckPassed && !isAnotherComing)
		switch {
		case isRolledBack, hasEnded && last.Revision == own:
			statuses = append(statuses, last)
		case isAnotherComing:
			statuses = append(statuses, definition.Pending(desired.Name))
		}
	}
	return statuses
}

// addChecks sets what the plan asks of the runner, and what the checks mean for each cluster.
func (plan *Plan) addChecks(in *Input, p *pipeline) {
	wanted := &checks.Plan{}
	if in.Checks.hasResults() {
		plan.Checks = wanted
	}
	for _, s := range p.stages {
		if s.checks.revision == "" {
			continue
		}
		if wanted.Runs == nil {
			wanted.Runs = checks.Results{}
			plan.CheckProblems = map[string]*works.Blocked{}
			plan.Memory.checkTimers = map[checks.Key]checkTimer{}
		}
		isRunning, hasFinished := p.shouldCheck(s), p.hasFinished(s.checks.revision)
		for _, c := range s.clusters {
			failed := c.failedCheck()
			switch {
			case isRunning:
				plan.addRuns(in, wanted, c)
			case failed == nil:
				continue
			case hasFinished:
				// Without its result the failure leaves the status in the next pass.
				plan.RecheckAt = Earliest(in.Now, plan.RecheckAt, in.Now.Add(NextPassDelay))
			default:
				wanted.Runs[failed.Key()] = failed.Result
			}
			check, problem := c.checkProblem()
			if problem == nil {
				continue
			}
			plan.CheckProblems[c.name] = problem
			if failed == nil {
				plan.Memory.Unchecked = addUnchecked(plan.Memory.Unchecked, check, problem.Reason, c.name)
			}
		}
	}
}

func (plan *Plan) addRuns(in *Input, wanted *checks.Plan, c *cluster) {
	for _, run := range c.checks {
		if run.HasBegun {
			wanted.Runs[run.Key()] = run.Result
		}
		if run.request != nil {
			wanted.Requests = append(wanted.Requests, run.request)
		}
		if run.timer != nil {
			plan.Memory.checkTimers[run.Key()] = *run.timer
		}
		plan.RecheckAt = Earliest(in.Now, plan.RecheckAt, run.recheckAt)
	}
}

// checkProblem returns a check that has failed or timed out on the cluster, or that the cluster keeps from running, if any.
func (c *cluster) checkProblem() (check string, _ *works.Blocked) {
	if run := cmp.Or(c.failedCheck(), c.checks.find(v1alpha1.CheckTimedOut)); run != nil {
		return run.Name, run.Problem(run.Result)
	}
	for _, run := range c.checks {
		if run.Blocked != nil && run.Blocked.Reason != v1alpha1.ReasonChecking {
			return run.Name, checks.NewProblem(run.Name, run.Blocked.Reason, run.Blocked.Message)
		}
	}
	return "", nil
}

// IsChecking reports whether a stage has a check that is under way.
func (m Memory) IsChecking(stage string) bool {
	status, _ := m.stageNamed(stage)
	isRunning := func(check v1alpha1.CheckStatus) bool { return check.State == v1alpha1.CheckRunning }
	return status.State == v1alpha1.StageChecking || slices.ContainsFunc(status.Checks, isRunning)
}

func (m Memory) checkNamed(stage, name string) v1alpha1.CheckStatus {
	status, _ := m.stageNamed(stage)
	return checkNamed(status.Checks, name)
}

func checkNamed(statuses []v1alpha1.CheckStatus, name string) v1alpha1.CheckStatus {
	if i := slices.IndexFunc(statuses, func(status v1alpha1.CheckStatus) bool { return status.Name == name }); i >= 0 {
		return statuses[i]
	}
	return v1alpha1.CheckStatus{}
}
