package plan

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

var histories = flag.Uint64("histories", 400, "how many random histories to simulate")

const (
	deadline = 10 * time.Minute
	soak     = 5 * time.Minute
	// The production stage may be updated in the first half of each hour.
	stagedSpec = `
stages:
- {name: canary, clusters: {labelSelector: {matchLabels: {stage: canary}}}, soak: 5m}
- {name: prod, clusters: {labelSelector: {matchLabels: {stage: prod}}}, approval: true, window: {schedule: "0 * * * *", duration: 30m}}
`
	// Its approvals lag, so that the stages mostly run different revisions.
	pipelineSpec = `
stages:
- {name: canary, clusters: {labelSelector: {matchLabels: {stage: canary}}}, soak: 5m}
- {name: staging, clusters: {labelSelector: {matchLabels: {stage: staging}}}, approval: true, soak: 5m, onNewRevision: Wait}
- {name: prod, clusters: {labelSelector: {matchLabels: {stage: prod}}}, approval: true, window: {schedule: "0 * * * *", duration: 30m}}
`
)

var stageNames = []string{"canary", "staging", "staging", "prod", "prod", "prod", v1alpha1.RestStage}

// simulation is a world in which things happen at random. Member 0 is a canary whenever the placement is anywhere.
type simulation struct {
	*checker
	random *rand.Rand
	// skews draws the members' clocks. It has a source of its own, so that they change nothing else that is drawn.
	skews func() time.Duration
	// checkRandom is nil if the stages have no checks.
	checkRandom *rand.Rand
}

// simulate plays one history. With wrongClocks, each member's clock is off by up to two hours.
func simulate(seed uint64, compute func(*Snapshot) *Result, wrongClocks bool) *checker {
	random, clocks := rand.New(rand.NewPCG(seed, 0)), rand.New(rand.NewPCG(seed, 1))
	s := &simulation{random: random, skews: func() time.Duration { return 0 }}
	if wrongClocks {
		s.skews = func() time.Duration {
			return pick(clocks, -2*time.Hour, -4*time.Minute, -time.Minute, -time.Second, time.Second, time.Minute, 4*time.Minute, 2*time.Hour)
		}
	}
	w := newWorld(pick(random, stagedSpec, pipelineSpec, pipelineSpec, "{}"), "canary")
	w.compute = func(snapshot *Snapshot) *Result {
		result := compute(snapshot)
		s.checkRequests(snapshot, result)
		return result
	}
	w.spec.MaxUnavailable = new(intstr.FromInt(1 + random.IntN(3)))
	w.spec.MaxFailures = new(intstr.FromInt(pick(random, 0, 0, 1)))
	w.spec.MinReady = &metav1.Duration{Duration: pick(random, 0, 2*time.Minute)}
	w.spec.OnFailure = pick(random, v1alpha1.FailureHalt, v1alpha1.FailureRollback)
	s.checker = newChecker(w)
	s.addChecks(rand.New(rand.NewPCG(seed, 2)))
	for range 3 + random.IntN(6) {
		s.join(pick(random, stageNames...))
	}
	for _, m := range s.members {
		m.skew = s.skews()
	}

	s.edit(content{objects: 1 + 11*random.IntN(2)})
	if random.IntN(4) > 0 {
		s.converge(nil)
		if random.IntN(3) == 0 {
			s.missDeadline()
		}
	}
	// In half of the histories the fleet keeps up, so that revisions get far and pass each other.
	keepsUp := random.IntN(2) == 0
	for i := 0; i < 150 && s.violation == ""; i++ {
		if s.happen(); keepsUp && i%3 == 0 {
			s.keepUp()
		}
		s.happenToChecks()
		s.observe()
	}
	if s.violation == "" {
		s.endFaults()
		s.editToGood()
		// Neither a broken source nor one Work that cannot be written stops a placement that has begun to roll out.
		s.sourceBroken = random.IntN(3) == 0 && s.memory.Rollout.Revision != ""
		s.converge(pick(random, nil, s.members[1]))
	}
	return s.checker
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// missDeadline has the first updates of a revision hang or flap until they are overdue, which chance seldom brings about.
func (s *simulation) missDeadline() {
	c := s.target()
	c.behaviour = pick(s.random, runs, hangs)
	s.edit(c)
	for _, m := range s.members {
		m.flapping = true
	}
	for range 4 {
		s.pass(func() bool { return true })
		s.storeStatus()
		s.now = s.now.Add(soak)
		s.report(s.members...)
		s.sync(s.members...)
		s.observe()
	}
}

func (s *simulation) keepUp() {
	s.now = s.now.Add(time.Duration(s.random.IntN(6)) * time.Minute)
	s.report(s.members...)
	s.sync(s.members...)
	s.observe()
	s.pass(func() bool { return true })
	s.storeStatus()
}

func (s *simulation) happen() {
	m := pick(s.random, s.members...)
	switch n := s.random.IntN(100); {
	case n < 30:
		s.pass(func() bool { return s.random.IntN(10) > 0 })
		if s.random.IntN(2) == 0 {
			s.storeStatus()
		}
	case n < 47:
		s.report(s.members...)
		s.sync(s.members...)
	case n < 51:
		s.report(m)
	case n < 54:
		s.sync(m)
	case n < 62:
		s.now = s.now.Add(time.Duration(s.random.IntN(12)) * time.Minute)
	case n < 67:
		s.editAtRandom()
	case n < 73:
		s.approveWaiting()
	case n < 75:
		s.confirmAllButEdits()
	case n < 80:
		s.orderAtRandom()
	case n < 83:
		s.dropMemory()
	case n < 84:
		s.loseStatus()
	default:
		s.fault(m, pick(s.random, s.members[1:]...))
	}
}

// fault starts or ends something that goes wrong. other is never the first canary.
func (s *simulation) fault(m, other *member) {
	switch n := s.random.IntN(25) - 3; {
	case n < -2:
		m.frozen = !m.frozen && m.work != nil && m != s.members[0]
	case n < -1:
		m.held = !m.held
	case n < 0:
		// The checker holds the hub to the gates all the same, since nobody confirms this.
		s.gatesDropped = !s.gatesDropped && s.status.Rollout.Settings != nil
		s.generation++
	case n < 3:
		m.silent = !m.silent
	case n < 4:
		m.broken = !m.broken
	case n < 7:
		m.flapping = !m.flapping
	case n < 8:
		m.refused = !m.refused
	case n < 10:
		s.sourceBroken = !s.sourceBroken && s.random.IntN(2) == 0
	case n < 12:
		s.specInvalid = !s.specInvalid && s.random.IntN(2) == 0
		s.generation++
	case n < 13:
		s.pause(pick(s.random, "", m.name))
	case n < 14:
		s.resume()
	default:
		s.changeFleet(other)
	}
}

func (s *simulation) changeFleet(other *member) {
	s.halt = nil
	switch n := s.random.IntN(9); {
	case n < 1:
		joined := s.join(pick(s.random, stageNames...))
		joined.selected = s.members[0].selected
		joined.skew = s.skews()
	case n < 2:
		other.stage = pick(s.random, stageNames...)
	case n < 4:
		other.vanished = !other.vanished
	case n < 8:
		other.selected = !other.selected && s.members[0].selected
	default:
		isTypo := s.members[0].selected
		for _, m := range s.members {
			m.selected = !isTypo
		}
	}
}

func (s *simulation) editAtRandom() {
	c := s.target()
	c.behaviour = pick(s.random, runs, runs, crashes, hangs)
	if s.checkRandom != nil && s.checkRandom.IntN(3) == 0 {
		c.behaviour = servesErrors
	}
	if s.random.IntN(5) == 0 {
		c.first += pick(s.random, 0, 1, 11)
		c.objects = pick(s.random, 0, 1, 12, 12)
	}
	s.edit(c)
}

func (s *simulation) editToGood() {
	s.edit(content{first: s.target().first, objects: max(s.target().objects, 1)})
}

// approveWaiting approves what the status says is waiting for that.
func (s *simulation) approveWaiting() {
	for _, wait := range s.status.Rollout.Waits {
		if wait.Reason == v1alpha1.ReasonAwaitingApproval {
			s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Stage: wait.Stage, Revision: wait.Revision})
		}
	}
}

func (s *simulation) confirmAllButEdits() {
	if s.plan(); s.last.Confirmation != nil && s.last.Confirmation.Settings == nil {
		// To let a revision pass an empty stage is to approve it there.
		s.gates.approved[stageContent{s.last.Confirmation.Stage, s.contentOf(s.last.Confirmation.Revision)}] = true
		s.confirm()
	}
}

// orderAtRandom promotes, rolls back or expedites any revision, in any stage or in all.
func (s *simulation) orderAtRandom() {
	spec := v1alpha1.OrderSpec{
		Action:   pick(s.random, v1alpha1.ActionApprove, v1alpha1.ActionApprove, v1alpha1.ActionRollback, v1alpha1.ActionRollback, v1alpha1.ActionExpedite),
		Revision: pick(s.random, s.history[max(len(s.history)-4, 0):]...).Name,
	}
	if len(s.spec.Stages) > 0 && (spec.Action == v1alpha1.ActionApprove || s.random.IntN(2) == 0) {
		spec.Stage = pick(s.random, s.stages()...).Name
	} else if spec.Action == v1alpha1.ActionApprove {
		spec.Action = v1alpha1.ActionRollback
	}
	s.order(spec)
}

// loseStatus restores a placement with stages. It has lost its timers, its failed clusters and the brake's baselines.
func (s *simulation) loseStatus() {
	if len(s.spec.Stages) > 0 {
		s.restore()
		s.memoryDropped = s.now
		s.halt = nil
		s.removals = nil
	}
}

func (s *simulation) endFaults() {
	s.resume()
	s.endCheckFaults()
	s.halt = nil
	s.sourceBroken = false
	s.specInvalid = false
	s.gatesDropped = false
	s.generation++
	s.members[0].selected = true
	for _, m := range s.members {
		*m = member{name: m.name, stage: m.stage, selected: m.selected, skew: m.skew, work: m.work, seen: m.seen, content: m.content, seenSilent: m.seenSilent, heard: m.heard}
	}
}

// converge gives every order that is asked for, and expects the fleet to get the newest revision and
// then rest. The Work of unwritable, which may be nil, cannot be written until all others have it.
func (s *simulation) converge(unwritable *member) {
	if unwritable != nil {
		// A stage cannot pass without any of its clusters.
		unwritable.refused = unwritable.stage == "canary" || len(s.spec.Stages) == 0
	}
	lacksTarget := func(m *member) bool {
		hasWork := m.work != nil && m.work.DeletionTimestamp == nil
		return !m.refused && (hasWork != m.selected || (hasWork && m.content != s.target()))
	}
	for range 100 {
		s.report(s.members...)
		s.sync(s.members...)
		s.observe()
		s.attempt()
		s.approveWaiting()
		if s.result.Status.Confirmation != nil {
			s.confirmAllButEdits()
		}
		s.pass(func() bool { return true })
		s.storeStatus()
		if s.last.Finished && len(s.result.Steps) == 0 {
			break
		}
		if unwritable != nil && !slices.ContainsFunc(s.members, lacksTarget) {
			unwritable.refused = false
		}
		if s.history.Current().Automatic {
			// What the faults left unhealthy has failed this edit.
			s.sourceBroken = false
			s.editToGood()
		}
		if len(s.result.Steps) == 0 || len(s.memory.WriteFailures) > 0 {
			s.now = s.now.Add(soak)
		}
	}
	s.expect(s.last.Finished && !slices.ContainsFunc(s.members, lacksTarget), "convergence", s.revisions(), s.last.Gate)
	s.expect(unwritable == nil || !unwritable.refused, "convergence", "without the cluster that cannot be written")

	s.step()
	status := s.status
	s.now = s.now.Add(time.Minute)
	s.restart()
	s.step()
	s.expect(len(s.result.Steps) == 0 && equality.Semantic.DeepEqual(status, s.status), "rest", status, s.status)
	s.expect(len(s.runner.results)+len(s.runner.requests) == 0, "rest", s.runner.results)
	for i, r := range s.history[1:] {
		undoesRollback := strings.Contains(r.Cause, "because revision "+s.history[i].Name)
		s.expect(!r.Automatic || !s.history[i].Automatic || !undoesRollback, "rollback loop", r.Name)
	}
}

func TestRandomHistoriesBreakNoRule(t *testing.T) {
	var failures, revisions, halts, overtaken, failedChecks int
	for seed := range *histories {
		played := simulate(seed, Compute, true)
		revisions += len(played.history)
		halts += played.halts
		overtaken += played.overtaken
		failedChecks += played.failedChecks
		if played.violation != "" {
			t.Errorf("seed %d: %s", seed, played.violation)
			if failures++; failures == 10 {
				t.FailNow()
			}
		}
	}
	t.Logf("%d histories, %d rollouts, %d halts, %d updates to a revision that a newer one was following", *histories, revisions, halts, overtaken)
	if failedChecks == 0 {
		t.Error("no check ever failed")
	}
	if overtaken == 0 {
		t.Error("no stage ever took a revision of its own")
	}
}

func TestMembersClocksAndTheCacheChangeNoDecision(t *testing.T) {
	withoutCache := func(s *Snapshot) *Result {
		s.Cache = nil
		return Compute(s)
	}
	for seed := range *histories / 20 {
		want := simulate(seed, Compute, false).trace
		for name, played := range map[string]*checker{"wrong clocks": simulate(seed, Compute, true), "no cache": simulate(seed, withoutCache, false)} {
			if !slices.Equal(played.trace, want) {
				t.Errorf("seed %d: with %s the steps were\n%v\nand not\n%v", seed, name, played.trace, want)
			}
		}
	}
}

// withSnapshot breaks the planner by giving it other input than the checker holds it to.
func withSnapshot(change func(*Snapshot)) func(*Snapshot) *Result {
	return func(s *Snapshot) *Result {
		change(s)
		return Compute(s)
	}
}

func withSpec(change func(*v1alpha1.Rollout)) func(*Snapshot) *Result {
	return withSnapshot(func(s *Snapshot) {
		if spec := &s.Placement.GetSpec().Rollout; len(spec.Stages) > 0 {
			*spec = *spec.DeepCopy()
			change(spec)
		}
	})
}

func TestSimulationCatchesABrokenPlanner(t *testing.T) {
	for name, tc := range map[string]struct {
		rule    string
		planner func(*Snapshot) *Result
	}{
		"one slot too many":  {"budget", withSpec(func(r *v1alpha1.Rollout) { r.MaxUnavailable.IntVal++ })},
		"ignores minReady":   {"budget", withSpec(func(r *v1alpha1.Rollout) { r.MinReady = nil })},
		"skips approval":     {"approval", withSpec(func(r *v1alpha1.Rollout) { r.Stages[len(r.Stages)-1].Approval = false })},
		"skips the soak":     {"soak", withSpec(func(r *v1alpha1.Rollout) { r.Stages[0].Soak = nil })},
		"ignores the window": {"window", withSpec(func(r *v1alpha1.Rollout) { r.Stages[len(r.Stages)-1].Window = nil })},
		"ignores failures":   {"failed stage", withSpec(func(r *v1alpha1.Rollout) { r.OnFailure = v1alpha1.FailureContinue })},
		"has no brake":       {"brake", withSpec(func(r *v1alpha1.Rollout) { r.MaxRemovals = "100%" })},
		"forgets a leak":     {"brake", withSnapshot(func(s *Snapshot) { s.Memory.Rollout.LostClusters = nil })},
		"forgets a halt":     {"halt", withSnapshot(func(s *Snapshot) { s.Memory.Rollout.Failed = nil })},
		"forgets the gates":  {"approval", withSnapshot(func(s *Snapshot) { s.Memory.Rollout.Settings = nil })},
		"skips a stage": {"failed stage", withSnapshot(func(s *Snapshot) {
			s.Memory.Rollout.Progress = rollout.Progress{s.Revisions.History.Current().Name: {Passed: []string{"canary"}}}
		})},
		"passes every check": {"check", passingEveryCheck},
		"forgets refusals":   {"convergence", withSnapshot(func(s *Snapshot) { s.Memory.WriteFailures = nil })},
		"ignores pauses": {"pause", withSnapshot(func(s *Snapshot) {
			s.Orders = slices.DeleteFunc(slices.Clone(s.Orders), func(o v1alpha1.PlacementOrder) bool { return o.Spec.Action == v1alpha1.ActionPause })
		})},
		"stops for a broken source": {"convergence", withSnapshot(func(s *Snapshot) { s.Decisions.Failure = s.Sources.Failure })},
		"never removes": {"convergence", withSnapshot(func(s *Snapshot) {
			s.Peers.Failure = &works.Blocked{Reason: v1alpha1.ReasonRemoving}
		})},
	} {
		var violation string
		for seed := uint64(0); seed < 1000 && !strings.HasPrefix(violation, tc.rule+":"); seed++ {
			violation = simulate(seed, tc.planner, false).violation
		}
		if !strings.HasPrefix(violation, tc.rule+":") {
			t.Errorf("a planner that %s never broke the rule %q", name, tc.rule)
		}
	}
}

func BenchmarkCompute(b *testing.B) {
	for _, size := range []int{1000, 10000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			w := newWorld(stagedSpec, slices.Repeat([]string{"canary"}, size)...)
			w.edit(good)
			w.step()
			w.report(w.members...)
			w.sync(w.members...)
			w.edit(good)
			snapshot := w.snapshot()
			for b.Loop() {
				Compute(snapshot)
			}
		})
	}
}
