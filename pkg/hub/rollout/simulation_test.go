package rollout

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

var histories = flag.Uint64("histories", 3000, "how many random histories to simulate")

const (
	deadline = 10 * time.Minute
	soak     = 5 * time.Minute
	// The production stage may be updated in the first half of each hour.
	stagedSpec = `
stages:
- {name: canary, clusters: {labelSelector: {matchLabels: {stage: canary}}}, soak: 5m}
- {name: prod, clusters: {labelSelector: {matchLabels: {stage: prod}}}, approval: true, window: {schedule: "0 * * * *", duration: 30m}}
`
)

var stageNames = []string{"canary", "prod", "prod", "prod", v1alpha1.RestStage}

// simulation is a world in which things happen at random, and a judge who knows the rules
// and nothing of the planner. Member 0 is a canary whenever the placement is anywhere.
type simulation struct {
	*world
	random *rand.Rand
	budget int
	broken string

	// down holds when each cluster that the rollout has taken down was updated.
	down     map[*member]time.Time
	approved map[content]bool
	// onCanary holds when each content was first written to a canary.
	onCanary map[content]time.Time
	// removals are those made so far.
	removals []removal
}

type removal struct {
	at      time.Time
	holders int
}

// simulate plays one history, and returns the first rule that was broken, if any.
func simulate(seed uint64, next func(Input) Plan) string {
	random := rand.New(rand.NewPCG(seed, 0))
	s := &simulation{
		world: newWorld([]string{stagedSpec, stagedSpec, "{}"}[random.IntN(3)], "canary"), random: random, budget: 1 + random.IntN(3),
		down: map[*member]time.Time{}, approved: map[content]bool{}, onCanary: map[content]time.Time{},
	}
	s.next, s.before = next, s.judge
	s.spec.MaxUnavailable = new(intstr.FromInt(s.budget))
	s.spec.OnFailure = pick(random, v1alpha1.FailureHalt, v1alpha1.FailureRollback)
	for range 3 + random.IntN(6) {
		s.join(pick(random, stageNames...))
	}
	s.edit(content{objects: 1 + 11*random.IntN(2)})
	if random.IntN(4) > 0 {
		s.recover()
	}
	for i := 0; i < 120 && s.broken == ""; i++ {
		s.happen()
	}
	if s.broken == "" {
		s.edit(content{first: s.target().first, objects: max(s.target().objects, 1)})
		s.recover()
	}
	return s.broken
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func (s *simulation) must(holds bool, rule string, detail ...any) {
	if !holds {
		s.broken = cmp.Or(s.broken, rule+": "+fmt.Sprintln(detail...))
	}
}

func (s *simulation) happen() {
	m, other := pick(s.random, s.members...), pick(s.random, s.members[1:]...)
	switch n := s.random.IntN(100); {
	case n < 30:
		s.forgetSettled()
		s.pass(func() bool { return s.random.IntN(10) > 0 })
	case n < 48:
		s.report(s.members...)
		s.sync(s.members...)
	case n < 54:
		s.report(m)
	case n < 58:
		s.sync(m)
	case n < 68:
		s.now = s.now.Add(time.Duration(s.random.IntN(12)) * time.Minute)
	case n < 73:
		s.editAtRandom()
	case n < 79:
		s.approveProd()
	case n < 81:
		s.confirm()
	case n < 84:
		s.stored = s.memory
	case n < 86:
		s.restart()
	case n < 89:
		m.silent = !m.silent
	case n < 90:
		m.broken = !m.broken
	case n < 91:
		s.join(pick(s.random, stageNames...)).selected = s.members[0].selected
	case n < 92:
		other.stage = pick(s.random, stageNames...)
	case n < 97:
		other.selected = !other.selected && s.members[0].selected
	case n < 98:
		typo := s.members[0].selected
		for _, m := range s.members {
			m.selected = !typo
		}
	case n < 99:
		s.pause(pick(s.random, "", m.name))
	default:
		s.resume()
	}
}

func (s *simulation) editAtRandom() {
	c := s.target()
	c.behaviour = pick(s.random, thrives, thrives, crashes, hangs)
	if s.random.IntN(5) == 0 {
		c.first, c.objects = c.first+pick(s.random, 0, 1, 11), pick(s.random, 0, 1, 12, 12)
	}
	if c.objects == 0 {
		c.behaviour = thrives
	}
	s.edit(c)
}

func (s *simulation) approveProd() {
	s.approve("prod")
	s.approved[s.target()] = true
}

// forgetSettled takes off the count of clusters that are down those that have come up,
// failed, left, or gone silent with a content that is no longer the one being rolled out.
func (s *simulation) forgetSettled() {
	for m, since := range s.down {
		report := m.seen
		if report == nil || !m.selected || report.Deleting || report.Healthy || report.Degraded ||
			s.now.Sub(since) >= deadline-time.Second || (m.seenSilent && m.content != s.target()) {
			delete(s.down, m)
		}
	}
}

func (s *simulation) confirmed(m *member, listed func(v1alpha1.OrderStatus) []string) bool {
	return slices.ContainsFunc(s.orders, func(o v1alpha1.PlacementOrder) bool { return slices.Contains(listed(o.Status), m.name) })
}

// judge sees each step just before it is taken.
func (s *simulation) judge(m *member, step Step) {
	s.forgetSettled()
	s.must(!slices.ContainsFunc(s.orders, func(o v1alpha1.PlacementOrder) bool {
		return o.Spec.Action == v1alpha1.ActionPause && (o.Spec.Cluster == "" || o.Spec.Cluster == m.name)
	}), "pause", step)
	if !m.selected {
		s.judgeDeparture(m)
		return
	}

	next, had := s.contents[step.Stamp.Revision], int64(0)
	if m.work != nil {
		had = revision.Number(m.seen.Revision)
	}
	number, changes := revision.Number(step.Stamp.Revision), m.work == nil || next != m.content
	s.must(number >= had, "older revision", step)
	s.must(!m.seenSilent, "silent cluster", step)
	if len(s.spec.Stages) > 0 && changes && step.Action == Write {
		s.judgeGates(m, next)
	}
	if m.work == nil || !changes {
		return
	}

	had, kept := int64(m.content.objects), max(min(m.content.first+m.content.objects, next.first+next.objects)-max(m.content.first, next.first), 0)
	if lost := int(had) - kept; 2*lost > int(had) && (lost >= 10 || kept == 0) {
		s.must(s.confirmed(m, func(o v1alpha1.OrderStatus) []string { return o.Shrinking }), "brake", "objects", step)
	}
	_, wasDown := s.down[m]
	if (m.seen.Healthy || wasDown) && step.Action == Write {
		s.down[m] = s.now
		s.must(wasDown || len(s.down) <= s.budget, "budget", len(s.down), step)
	}
}

func (s *simulation) judgeGates(m *member, next content) {
	if m.stage == "canary" {
		s.onCanary[next] = cmp.Or(s.onCanary[next], s.now)
		return
	}
	s.must(next.behaviour == thrives, "failed stage", m.name)
	since, tried := s.onCanary[next]
	s.must(tried && s.now.Sub(since) >= soak, "soak", m.name)
	if m.stage == "prod" {
		s.must(s.approved[next], "approval", m.name)
		s.must(m.work == nil || s.now.Minute() < 30, "window", m.name, s.now)
	}
}

func (s *simulation) judgeDeparture(m *member) {
	// before leaves out the clusters that this very pass has added.
	before, holders := 0, 0
	for _, other := range s.members {
		if other.seen != nil && !other.seen.Deleting {
			if holders++; other.seen.Delivered < s.now.UnixMicro() {
				before++
			}
		}
	}
	if slices.ContainsFunc(s.orders, func(o v1alpha1.PlacementOrder) bool { return len(o.Status.Leaving)+len(o.Status.Shrinking) > 0 }) {
		// Who counts after a confirmation is for the tables to say.
		return
	}
	s.removals = append(s.removals, removal{s.now, before})
	for _, from := range s.removals {
		lost := from.holders - (holders - 1)
		if s.now.Sub(from.at) < 50*time.Minute && 2*lost > from.holders {
			s.must(lost < 3 && lost < from.holders, "brake", "clusters", lost, "of", from.holders, m.name)
		}
	}
}

// recover ends the faults, gives every order that is asked for, and expects the fleet to converge and then rest.
func (s *simulation) recover() {
	s.resume()
	s.members[0].selected = true
	for _, m := range s.members {
		m.silent, m.broken = false, false
	}
	for range 100 {
		s.report(s.members...)
		s.sync(s.members...)
		s.approveProd()
		s.confirm()
		s.forgetSettled()
		if s.step(); s.last.Finished && len(s.last.Steps) == 0 {
			break
		}
		if s.history.Current().Automatic {
			// What the faults left unhealthy has cost this edit its chance.
			s.edit(content{first: s.target().first, objects: max(s.target().objects, 1)})
		}
		if len(s.last.Steps) == 0 {
			s.now = s.now.Add(soak)
		}
	}
	for _, m := range s.members {
		holds := m.work != nil && m.work.DeletionTimestamp == nil
		s.must(holds == m.selected && (!holds || m.content == s.target()), "convergence", m.name, s.revisions(), s.last.Gate)
	}
	s.must(s.last.Finished, "convergence", s.last.Gate)

	s.step()
	memory := s.memory
	s.now = s.now.Add(time.Minute)
	s.restart()
	s.step()
	s.must(len(s.last.Steps) == 0 && reflect.DeepEqual(memory, s.memory), "rest", memory, s.memory)
	for i, r := range s.history[1:] {
		s.must(!r.Automatic || !s.history[i].Automatic, "rollback loop", r.Name)
	}
}

func TestRandomHistoriesBreakNoRule(t *testing.T) {
	failures := 0
	for seed := range *histories {
		if broken := simulate(seed, Next); broken != "" {
			t.Errorf("seed %d: %s", seed, broken)
			if failures++; failures == 10 {
				t.FailNow()
			}
		}
	}
}

// withSpec breaks the planner by giving it other settings than the judge holds it to.
func withSpec(change func(*v1alpha1.Rollout)) func(Input) Plan {
	return func(in Input) Plan {
		spec := in.Rules.spec.DeepCopy()
		if len(spec.Stages) > 0 {
			change(spec)
		}
		in.Rules, _ = Compile(*spec)
		return Next(in)
	}
}

func TestSimulationCatchesABrokenPlanner(t *testing.T) {
	for name, tc := range map[string]struct {
		rule    string
		planner func(Input) Plan
	}{
		"one slot too many":  {"budget", withSpec(func(r *v1alpha1.Rollout) { r.MaxUnavailable.IntVal++ })},
		"skips approval":     {"approval", withSpec(func(r *v1alpha1.Rollout) { r.Stages[1].Approval = false })},
		"skips the soak":     {"soak", withSpec(func(r *v1alpha1.Rollout) { r.Stages[0].Soak = nil })},
		"ignores the window": {"window", withSpec(func(r *v1alpha1.Rollout) { r.Stages[1].Window = nil })},
		"ignores failures":   {"failed stage", withSpec(func(r *v1alpha1.Rollout) { r.OnFailure = v1alpha1.FailureContinue })},
		"has no brake":       {"brake", withSpec(func(r *v1alpha1.Rollout) { r.MaxRemovals = "100%" })},
		"forgets a leak": {"brake", func(in Input) Plan {
			in.Previous.LostClusters = nil
			p := Next(in)
			p.Memory.LostClusters = nil
			return p
		}},
		"ignores pauses": {"pause", func(in Input) Plan {
			in.Orders = slices.DeleteFunc(slices.Clone(in.Orders), func(o v1alpha1.PlacementOrder) bool { return o.Spec.Action == v1alpha1.ActionPause })
			return Next(in)
		}},
		"never removes": {"convergence", func(in Input) Plan {
			in.Schedule.Remove = nil
			return Next(in)
		}},
	} {
		var broken string
		for seed := uint64(0); seed < 3000 && !strings.HasPrefix(broken, tc.rule+":"); seed++ {
			broken = simulate(seed, tc.planner)
		}
		if !strings.HasPrefix(broken, tc.rule+":") {
			t.Errorf("a planner that %s never broke the rule %q", name, tc.rule)
		}
	}
}
