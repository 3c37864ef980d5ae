package rollout

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// behaviour is what a content does on a member.
type behaviour int

const (
	thrives behaviour = iota
	crashes
	hangs
)

// content stands for what a placement's sources hold: the objects numbered from first on.
type content struct {
	version, first, objects int
	behaviour               behaviour
}

func (c content) digest() string { return fmt.Sprint(c) }

type member struct {
	name, stage              string
	selected, silent, broken bool
	// work is on the hub, seen is the hub's view of it, and content is what it holds.
	work    *workv1.ManifestWork
	seen    *works.Observed
	content content
	// seenSilent is the hub's view of silent, and heard the last time that it was false.
	seenSilent bool
	heard      time.Time
}

// world is a hub, with the real packing and reading of Works, and members that do as they are told.
type world struct {
	spec    v1alpha1.Rollout
	next    func(Input) Plan
	members []*member
	now     time.Time

	history  revision.History
	contents map[string]content
	rendered map[content][]*render.Manifest
	wanted   map[content]works.Wanted
	orders   []v1alpha1.PlacementOrder
	// memory is the running hub's, and stored what a restart would find.
	memory, stored Memory
	started        time.Time
	last           Plan
	// before, if set, sees each step just before it is taken.
	before func(*member, Step)
}

// newWorld has a member for each stage name given, named after it and numbered.
func newWorld(spec string, stages ...string) *world {
	w := &world{
		next: Next, now: time.Date(2030, 1, 7, 12, 0, 0, 0, time.UTC),
		contents: map[string]content{}, rendered: map[content][]*render.Manifest{}, wanted: map[content]works.Wanted{},
	}
	if err := yaml.UnmarshalStrict([]byte(spec), &w.spec); err != nil {
		panic(err)
	}
	w.started = w.now
	for _, stage := range stages {
		w.join(stage)
	}
	return w
}

func (w *world) join(stage string) *member {
	m := &member{name: fmt.Sprintf("%s%d", stage, len(w.members)), stage: stage, selected: true}
	w.members = append(w.members, m)
	return m
}

func (w *world) edit(c content) {
	c.version = len(w.history)
	w.issue(c, revision.Revision{})
}

func (w *world) issue(c content, r revision.Revision) {
	r.Name, r.Digest = revision.Name(revision.Number(w.history.Current().Name)+1, "xxxxx"), c.digest()
	w.history, w.contents[r.Name] = append(w.history, r), c
}

func (w *world) target() content { return w.contents[w.history.Current().Name] }

func (w *world) order(spec v1alpha1.OrderSpec, status v1alpha1.OrderStatus) {
	w.now = w.now.Add(time.Millisecond)
	status.State, status.Time = v1alpha1.OrderDone, new(metav1.NewMicroTime(w.now))
	w.orders = append(w.orders, v1alpha1.PlacementOrder{ObjectMeta: metav1.ObjectMeta{Name: strconv.Itoa(len(w.orders))}, Spec: spec, Status: status})
}

func (w *world) approve(stage string) {
	w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Stage: stage, Revision: w.history.Current().Name}, v1alpha1.OrderStatus{})
}

// confirm answers what is waiting now, if anything.
func (w *world) confirm() {
	if c := w.plan().Confirmation; c != nil {
		status := v1alpha1.OrderStatus{Revision: w.history.Current().Name, Leaving: c.Leaving, Shrinking: c.Shrinking}
		w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionConfirm}, status)
	}
}

func (w *world) pause(cluster string) {
	w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionPause, Cluster: cluster}, v1alpha1.OrderStatus{})
}

func (w *world) resume() {
	w.orders = slices.DeleteFunc(w.orders, func(o v1alpha1.PlacementOrder) bool { return o.Spec.Action == v1alpha1.ActionPause })
}

func (w *world) restart() {
	w.memory, w.started = w.stored, w.now
	w.sync(w.members...)
}

// sync brings the hub's view of members up to date.
func (w *world) sync(members ...*member) {
	for _, m := range members {
		if !m.seenSilent {
			m.heard = w.now
		}
		if m.seenSilent = m.silent; m.work == nil {
			m.seen = nil
		} else {
			m.seen = works.Observe(m.work, m.seen)
		}
	}
}

// report has members that can reach the hub say what has become of their Works.
func (w *world) report(members ...*member) {
	for _, m := range members {
		switch {
		case m.work == nil || m.silent:
		case m.work.DeletionTimestamp != nil:
			m.work = nil
		default:
			degraded := m.broken || m.content.behaviour == crashes
			for name, holds := range map[string]bool{
				workv1.WorkApplied: true, workv1.WorkDegraded: degraded, workv1.WorkProgressing: degraded || m.content.behaviour == hangs,
			} {
				c := metav1.Condition{Type: name, Status: metav1.ConditionFalse, ObservedGeneration: m.work.Generation, LastTransitionTime: metav1.NewTime(w.now)}
				if holds {
					c.Status, c.Message = metav1.ConditionTrue, "Deployment web: unwell"
				}
				meta.SetStatusCondition(&m.work.Status.Conditions, c)
			}
		}
	}
}

func (w *world) delivery(c content) *works.Delivery {
	if w.rendered[c] == nil {
		for i := c.first; i < c.first+c.objects; i++ {
			json := fmt.Appendf(nil, `{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"c%d"},"data":{"v":"%d"}}`, i, c.version)
			id := source.ID{Kind: "ConfigMap", Name: "c" + strconv.Itoa(i)}
			w.rendered[c] = append(w.rendered[c], &render.Manifest{Object: source.Object{ID: id, JSON: json}, Digest: sha256.Sum256(json)})
		}
	}
	return &works.Delivery{Owner: works.Owner{Name: "shop"}, Agent: works.Agent{Nave: true}, Manifests: w.rendered[c]}
}

func (w *world) input() Input {
	rules, err := Compile(w.spec)
	if err != nil {
		panic(err)
	}
	in := Input{
		Rules: rules, Schedule: &schedule.Result{}, History: w.history, Wanted: map[string]map[string]works.Wanted{}, Works: map[string]works.Parts{},
		Orders: w.orders, Previous: w.memory, FailingOver: func(string) bool { return false }, Started: w.started, Now: w.now,
	}
	for _, m := range slices.SortedFunc(slices.Values(w.members), func(a, b *member) int { return cmp.Compare(a.name, b.name) }) {
		if m.seen != nil {
			in.Works[m.name] = works.Parts{m.seen}
		}
		if m.selected {
			c := &schedule.Cluster{Name: m.name, Labels: map[string]string{"stage": m.stage}}
			if m.seenSilent {
				c.Taints = []schedule.Taint{{Key: clusterv1.ManagedClusterTaintUnreachable, Added: m.heard}}
			}
			in.Schedule.Chosen = append(in.Schedule.Chosen, c)
		} else if m.seen != nil && !m.seen.Deleting {
			in.Schedule.Remove = append(in.Schedule.Remove, m.name)
		}
	}
	for _, name := range append(slices.Collect(maps.Keys(InUse(w.memory, in.Works, w.now))), w.history.Current().Name) {
		c := w.contents[name]
		if _, known := w.wanted[c]; !known {
			w.wanted[c] = w.delivery(c).Wanted()
		}
		in.Wanted[name] = map[string]works.Wanted{}
		for _, chosen := range in.Schedule.Chosen {
			in.Wanted[name][chosen.Name] = w.wanted[c]
		}
	}
	return in
}

// plan asks the planner, and makes the rollback that it asks for.
func (w *world) plan() Plan {
	w.now = w.now.Add(time.Millisecond)
	if w.last = w.next(w.input()); w.last.RollBack != "" {
		w.issue(w.contents[w.last.RollBack], revision.Revision{Rollback: true, Automatic: true, Cause: w.last.Failure})
		w.last = w.next(w.input())
	}
	return w.last
}

// pass plans, and takes the steps that succeed allows. It stores what the controller does before it acts.
func (w *world) pass(succeed func() bool) {
	p := w.plan()
	if w.memory = p.Memory; len(p.Steps) > 0 && p.Memory.MustReplace(w.stored) {
		w.stored = p.Memory
	}
	for _, step := range p.Steps {
		m := w.members[slices.IndexFunc(w.members, func(m *member) bool { return m.name == step.Cluster })]
		if !succeed() || (m.work == nil) != (m.seen == nil) {
			continue
		}
		if w.before != nil {
			w.before(m, step)
		}
		w.take(m, step)
		m.seen = works.Observe(m.work, nil)
	}
}

func (w *world) take(m *member, step Step) {
	if step.Action == Remove {
		m.work.DeletionTimestamp = new(metav1.NewTime(w.now))
		return
	}
	c := w.contents[step.Stamp.Revision]
	d := w.delivery(c)
	d.Cluster, d.Stamp = m.name, step.Stamp
	var existing works.Parts
	if m.seen != nil {
		existing = works.Parts{m.seen}
	}
	changes, err := d.Pack(existing, nil)
	if err != nil || len(changes.Write) != 1 {
		panic(fmt.Sprintf("step %v packs into %d Works: %v", step, len(changes.Write), err))
	}
	work := changes.Write[0]
	if work.Generation = 1; m.work != nil {
		work.Status, work.Generation = m.work.Status, m.work.Generation
		if c != m.content {
			work.Generation++
		}
	}
	m.work, m.content = work, c
}

// step is one pass with nothing going wrong.
func (w *world) step() {
	w.sync(w.members...)
	w.pass(func() bool { return true })
	w.stored = w.memory
}

// run lets the hub and the members go on until neither has more to do at this time.
func (w *world) run() {
	for range 10 * len(w.members) {
		w.report(w.members...)
		if w.step(); len(w.last.Steps) == 0 {
			return
		}
	}
	panic("the rollout does not come to rest")
}

// revisions gives each member's revision number, or "-".
func (w *world) revisions() (text string) {
	for _, m := range w.members {
		if m.work == nil || m.work.DeletionTimestamp != nil {
			text += "-"
		} else {
			text += strconv.FormatInt(revision.Number(m.work.Labels[v1alpha1.LabelRevision]), 10)
		}
	}
	return text
}
