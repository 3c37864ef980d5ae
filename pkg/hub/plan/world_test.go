package plan

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/charts"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// behaviour is what a content does on a member.
type behaviour int

const (
	runs behaviour = iota
	crashes
	hangs
	// servesErrors is healthy, and fails its checks.
	servesErrors
)

// content stands for what a placement's sources contain: the objects numbered from first on.
type content struct {
	version, first, objects int
	behaviour               behaviour
}

func (c content) read() *revision.Reading {
	set := &source.Set{}
	for i := c.first; i < c.first+c.objects; i++ {
		name := fmt.Sprintf("c%03d", i)
		json := fmt.Appendf(nil, `{"apiVersion":"v1","data":{"v":"%d-%d"},"kind":"ConfigMap","metadata":{"name":%q,"namespace":"shop"}}`, c.version, c.behaviour, name)
		set.Objects = append(set.Objects, source.Object{ID: source.ID{Kind: "ConfigMap", Namespace: "shop", Name: name}, Resource: "configmaps", JSON: json})
	}
	return must(revision.NewReading(set, &v1alpha1.PlacementSpec{}))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type member struct {
	name, stage string
	selected    bool
	// silent stops its reports, broken makes every content fail, and flapping has it lose or regain its health at each report.
	silent, broken, flapping bool
	// vanished takes its ManagedCluster away, and refused has the hub's API server refuse writes of its Work.
	vanished, refused bool
	// frozen taints its ManagedCluster, and held puts nave.dev/hold on an object that every content changes.
	frozen, held bool
	// skew is how far its clock is ahead of the hub's.
	skew time.Duration
	// version, agent and labels are for charts. A nil agent is one that answers no lookups.
	version string
	agent   *works.Agent
	labels  map[string]string

	// work is on the hub, seen is the hub's view of it, and content is what it has.
	work    *workv1.ManifestWork
	seen    *works.Observed
	content content
	// parts is the hub's view in a splitWorld, in place of seen.
	parts works.Parts
	// seenSilent is the hub's view of silent, and heard the last time that it was false.
	seenSilent bool
	heard      time.Time
}

// world is a hub whose controller is a few lines around Compute, with a fake clock, the real
// rendering and packing of Works, and members that do as they are told.
type world struct {
	spec    v1alpha1.Rollout
	compute func(*Snapshot) *Result
	members []*member
	now     time.Time

	// On the hub's API server.
	generation   int64
	reading      *revision.Reading
	sourceBroken bool
	isFetching   bool
	specInvalid  bool
	history      revision.History
	stored       map[string]*render.Content
	orders       []v1alpha1.PlacementOrder
	status       v1alpha1.PlacementStatus
	backup       []byte
	charts       *charts.State
	// policy is the RolloutPolicy that the spec may name. gatesDropped has the placement applied without its rollout.
	policy       *v1alpha1.Rollout
	gatesDropped bool

	// In the hub agent.
	memory Memory
	cache  *Cache
	fleet  *Fleet
	result *Result
	// last is the result's rollout, or an empty one.
	last   *rollout.Plan
	runner checkRunner

	// contents is by digest, and edits counts them.
	contents map[string]content
	edits    int
	// before, if set, sees each step just before it is taken.
	before func(*member, rollout.Step)
}

// newWorld has a member for each stage name given, named after it and numbered.
func newWorld(spec string, stages ...string) *world {
	w := &world{
		compute: Compute, now: time.Date(2030, 1, 7, 12, 0, 0, 0, time.UTC), cache: &Cache{}, fleet: &Fleet{},
		contents: map[string]content{}, stored: map[string]*render.Content{},
	}
	w.setSpec(spec)
	for _, stage := range stages {
		w.join(stage)
	}
	return w
}

func (w *world) setSpec(spec string) {
	w.spec = v1alpha1.Rollout{}
	if err := yaml.UnmarshalStrict([]byte(spec), &w.spec); err != nil {
		panic(err)
	}
	w.generation++
}

func (w *world) join(stage string) *member {
	m := &member{name: fmt.Sprintf("%s%d", stage, len(w.members)), stage: stage, selected: true}
	w.members = append(w.members, m)
	return m
}

// edit changes the sources, and lets the hub make its revision.
func (w *world) edit(c content) {
	w.edits++
	if c.version = w.edits; c.objects == 0 {
		c = content{}
	}
	w.reading = c.read()
	w.contents[w.reading.Digest] = c
	w.plan()
}

// editWithOverride is an edit to a good content with one override.
func (w *world) editWithOverride(override string) {
	spec := &v1alpha1.PlacementSpec{}
	if err := yaml.UnmarshalStrict([]byte("["+override+"]"), &spec.Overrides); err != nil {
		panic(err)
	}
	w.edits++
	c := content{version: w.edits, objects: 1}
	w.reading = must(revision.NewReading(c.read().Set, spec))
	w.contents[w.reading.Digest] = c
	w.plan()
}

// issue stores a revision of a content that the sources have had, as an order does.
func (w *world) issue(c content, r revision.Revision) {
	reading := c.read()
	r.Name = revision.Name(revision.Number(w.history.Current().Name)+1, "xxxxx")
	r.Digest = reading.Digest
	r.Source = w.history.Current().Source
	w.history = append(w.history, r)
	w.stored[r.Name] = reading.Content
}

func (w *world) History() revision.History { return w.history }

func (w *world) Content(_ context.Context, name string) (*render.Content, error) {
	return w.stored[name], nil
}

// CacheContent does nothing, since every stored content is in memory.
func (w *world) CacheContent(string, *render.Content) {}

func (w *world) contentOf(name string) content {
	r, _ := w.history.Find(name)
	return w.contents[r.Digest]
}

func (w *world) target() content { return w.contentOf(w.history.Current().Name) }

// order gives an order, lets the hub decide it, and returns its status. A rejected one is deleted.
func (w *world) order(spec v1alpha1.OrderSpec) v1alpha1.OrderStatus {
	name := strconv.FormatInt(w.now.UnixMilli(), 10)
	w.orders = append(w.orders, v1alpha1.PlacementOrder{ObjectMeta: metav1.ObjectMeta{Name: name, UID: types.UID(name), CreationTimestamp: metav1.NewTime(w.now)}, Spec: spec})
	w.plan()
	status := w.orders[len(w.orders)-1].Status
	if status.State == v1alpha1.OrderRejected {
		w.orders = w.orders[:len(w.orders)-1]
	}
	return status
}

func (w *world) approve(stage string) {
	w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Stage: stage, Revision: w.history.Current().Name})
}

// confirm answers what is waiting now, if anything.
func (w *world) confirm() {
	if w.plan(); w.last.Confirmation != nil {
		w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionConfirm, Token: w.last.Confirmation.Token})
	}
}

func (w *world) pause(cluster string) {
	w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionPause, Cluster: cluster})
}

func (w *world) resume() {
	w.orders = slices.DeleteFunc(w.orders, func(o v1alpha1.PlacementOrder) bool { return o.Spec.Action == v1alpha1.ActionPause })
}

// restart drops all that the hub agent has not stored.
func (w *world) restart() {
	w.memory = MemoryFromStatus(&w.status)
	w.cache = &Cache{}
	w.sync(w.members...)
}

// restore loses the placement's status, as a restore with kubectl does.
func (w *world) restore() {
	w.status = v1alpha1.PlacementStatus{}
	w.restart()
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
			losesHealth := m.flapping && meta.IsStatusConditionFalse(m.work.Status.Conditions, workv1.WorkProgressing)
			for name, isTrue := range map[string]bool{
				workv1.WorkApplied: true, workv1.WorkDegraded: degraded, workv1.WorkProgressing: degraded || losesHealth || m.content.behaviour == hangs,
			} {
				c := metav1.Condition{Type: name, Status: metav1.ConditionFalse, ObservedGeneration: m.work.Generation, LastTransitionTime: metav1.NewTime(w.now.Add(m.skew))}
				if isTrue {
					c.Status, c.Reason, c.Message = metav1.ConditionTrue, name, "Deployment web: unwell"
				}
				meta.SetStatusCondition(&m.work.Status.Conditions, c)
			}
			meta.RemoveStatusCondition(&m.work.Status.Conditions, v1alpha1.WorkHeld)
			if m.held && !degraded {
				const message = `Deployment web: it carries the annotation nave.dev/hold="INC-123"`
				say(m, workv1.WorkApplied, metav1.ConditionFalse, w.now, v1alpha1.ReasonHeld, message)
				say(m, workv1.WorkProgressing, metav1.ConditionTrue, w.now, v1alpha1.ReasonHeld, message)
				say(m, v1alpha1.WorkHeld, metav1.ConditionTrue, w.now, v1alpha1.ReasonHeld, message)
			}
		}
	}
}

// currentFleet returns the hub's view of the clusters, which has a new version only if it has changed.
func (w *world) currentFleet() *Fleet {
	fleet := &Fleet{Version: w.fleet.Version + 1, ByName: map[string]*schedule.Cluster{}, Agents: map[string]works.Agent{}}
	for _, m := range w.members {
		if m.vanished {
			continue
		}
		c := &schedule.Cluster{Name: m.name, Accepted: true, Joined: true, Labels: map[string]string{"stage": m.stage, "selected": strconv.FormatBool(m.selected)}}
		c.Version = m.version
		maps.Copy(c.Labels, m.labels)
		if m.seenSilent {
			c.Taints = []schedule.Taint{{Key: clusterv1.ManagedClusterTaintUnreachable, Effect: clusterv1.TaintEffectNoSelect, Added: m.heard}}
		}
		if m.frozen {
			c.Taints = append(c.Taints, schedule.Taint{Key: v1alpha1.TaintFrozen, Effect: clusterv1.TaintEffectNoSelectIfNew})
		}
		fleet.Clusters = append(fleet.Clusters, c)
		fleet.ByName[m.name] = c
		fleet.Agents[m.name] = *cmp.Or(m.agent, &works.Agent{Nave: true, Retries: true})
	}
	slices.SortFunc(fleet.Clusters, func(a, b *schedule.Cluster) int { return cmp.Compare(a.Name, b.Name) })
	if !slices.EqualFunc(fleet.Clusters, w.fleet.Clusters, (*schedule.Cluster).Equal) || !maps.Equal(fleet.Agents, w.fleet.Agents) {
		fleet.Resources = fleet.Version
		w.fleet = fleet
	}
	return w.fleet
}

func (w *world) snapshot() *Snapshot {
	placement := &v1alpha1.ClusterPlacement{ObjectMeta: metav1.ObjectMeta{Name: "shop", Generation: w.generation}, Status: w.status}
	placement.Spec.Clusters.LabelSelector = &metav1.LabelSelector{MatchLabels: map[string]string{"selected": "true"}}
	placement.Spec.Rollout = w.spec
	if w.gatesDropped {
		placement.Spec.Rollout = v1alpha1.Rollout{}
	}
	if w.specInvalid {
		placement.Spec.DependsOn = []v1alpha1.PlacementReference{{Name: "missing"}}
	}
	s := &Snapshot{
		Placement: placement, Fleet: w.currentFleet(), Works: map[string]works.Parts{}, Orders: w.orders, Sources: Sources{Reading: w.reading},
		Policy: Policy{Settings: w.policy}, Peers: &Peers{}, Memory: w.memory, Cache: w.cache, Now: w.now, Revisions: Revisions{NewSuffix: "xxxxx"},
		Charts: Charts{State: w.charts}, Checks: w.runner.snapshot(),
	}
	if w.isFetching {
		s.Sources = Sources{Failure: &works.Blocked{Reason: v1alpha1.ReasonFetching, Message: "source app: fetching"}}
	}
	if w.sourceBroken {
		s.Sources = Sources{Failure: &works.Blocked{Reason: v1alpha1.ReasonSourceInvalid, Message: "it does not parse"}}
	}
	for _, m := range w.members {
		if m.seen != nil {
			s.Works[m.name] = works.Parts{m.seen}
		} else if len(m.parts) > 0 {
			s.Works[m.name] = m.parts
		}
	}
	loadBackup := func(context.Context) ([]byte, error) { return w.backup, nil }
	if err := errors.Join(s.RestoreMemory(context.Background(), w.history, loadBackup), s.LoadRevisions(context.Background(), w)); err != nil {
		panic(err)
	}
	return s
}

// plan asks the planner, and stores the revisions and answers of its result.
func (w *world) plan() {
	w.now = w.now.Add(time.Millisecond)
	w.result = w.compute(w.snapshot())
	w.last = cmp.Or(w.result.Rollout, &rollout.Plan{})
	for _, added := range w.result.Revisions {
		w.history = append(w.history, added.Revision)
		w.stored[added.Name] = added.Content
	}
	for _, answered := range w.result.Answers {
		w.orders[slices.IndexFunc(w.orders, func(o v1alpha1.PlacementOrder) bool { return o.UID == answered.UID })] = answered
		// An order is answered once the status has its effect.
		w.memory = w.result.Memory
		w.status = w.result.Status
		w.saveBackup()
	}
}

func (w *world) saveBackup() {
	if w.result.Rollout != nil {
		w.backup = must(json.Marshal(w.result.Memory.Rollout.Backup()))
	}
}

// pass plans, and takes the steps that succeed allows. Like the controller, it stores the status first where it must.
func (w *world) pass(succeed func() bool) {
	w.plan()
	w.memory = w.result.Memory
	if len(w.result.Steps) > 0 && w.memory.Rollout.MustBeStoredFirst(rollout.MemoryFromStatus(&w.status)) {
		w.status = w.result.Status
	}
	for _, step := range w.result.Steps {
		m := w.memberNamed(step.Cluster)
		if m.refused {
			w.memory.RecordStep(m.name, &works.Blocked{Reason: v1alpha1.ReasonWriteFailed, Message: "denied"}, w.now)
			continue
		}
		if !succeed() || (m.work == nil) != (m.seen == nil) {
			continue
		}
		if w.before != nil {
			w.before(m, step)
		}
		w.take(m, step)
		w.memory.RecordStep(m.name, nil, w.now)
		m.seen = works.Observe(m.work, nil)
	}
	w.saveBackup()
}

func (w *world) take(m *member, step rollout.Step) {
	if step.Action == rollout.Remove {
		m.work.DeletionTimestamp = new(metav1.NewTime(w.now))
		return
	}
	delivery := must(w.result.Delivery(m.name, step.Stamp.Revision))
	delivery.Stamp = step.Stamp
	var existing works.Parts
	if m.seen != nil {
		existing = works.Parts{m.seen}
	}
	changes := must(delivery.Pack(existing, nil))
	if len(changes.Write) != 1 {
		panic(fmt.Sprintf("step %v packs into %d Works", step, len(changes.Write)))
	}
	work := changes.Write[0]
	next := w.contentOf(step.Stamp.Revision)
	if work.Generation = 1; m.work != nil {
		work.Status = m.work.Status
		work.Generation = m.work.Generation
		if works.Checksum(&work.Spec) != works.Checksum(&m.work.Spec) {
			work.Generation++
		}
	}
	m.work = work
	m.content = next
}

// step is one pass with no bad luck.
func (w *world) step() {
	w.sync(w.members...)
	w.pass(func() bool { return true })
	w.status = w.result.Status
	w.runner.follow(w.result.Checks)
}

// run lets the hub and the members go on until neither has more to do at this time, but to repeat refused writes.
func (w *world) run() {
	isRetry := func(step rollout.Step) bool { return w.result.Memory.WriteFailures[step.Cluster].Since.Before(w.now) }
	for range 10 * len(w.members) {
		w.report(w.members...)
		w.step()
		if !slices.ContainsFunc(w.result.Steps, func(step rollout.Step) bool {
			return w.memory.WriteFailures[step.Cluster].Cause == nil || !isRetry(step)
		}) {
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
