package plan

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/workstore"
	"github.com/nave-fleet/nave/pkg/hub/internal/workwriter"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// largeStatus leaves a Work room for about 8 KiB of spec, so that objects which are quick to pack
// take several Works. Each of its characters is six bytes of JSON.
var largeStatus = strings.Repeat("<", (1504-9)<<10/6)

// splitWorld is a world whose clusters have several Works each, which the hub's own writer changes
// one at a time. Its budget is one cluster.
type splitWorld struct {
	*world
	apis map[string]*workAPI
	// writesLeft is how many more writes the API server accepts.
	writesLeft int
	// violation says when the budget was first exceeded.
	violation string
}

// workAPI is the hub's API server, for the Works of one member.
type workAPI struct {
	workclient.ManifestWorkInterface
	world   *splitWorld
	member  *member
	stored  map[string]*workv1.ManifestWork
	version int
	// updating is set from the first write to a healthy cluster until it is healthy again.
	updating bool
}

// liveReader reads a splitWorld's Works past the hub's view.
type liveReader struct {
	client.Reader
	apis map[string]*workAPI
}

// newSplitWorld returns three healthy clusters that have objects of some sizes.
func newSplitWorld(sizes ...int) *splitWorld {
	w := &splitWorld{world: newWorld("{maxUnavailable: 1, onFailure: Continue}", clusters(3)...), apis: map[string]*workAPI{}}
	for _, m := range w.members {
		w.apis[m.name] = &workAPI{world: w, member: m, stored: map[string]*workv1.ManifestWork{}}
	}
	// A first delivery has no status yet, and so fits in one Work.
	for range 2 {
		w.resize(sizes...)
		w.settle()
	}
	return w
}

// resize makes a revision of objects with these sizes, in KiB. The first object changes in each.
func (w *splitWorld) resize(sizes ...int) {
	w.edits++
	set := &source.Set{}
	for i, size := range sizes {
		name, value := fmt.Sprint("c", i), strings.Repeat("x", size<<10)
		if i == 0 {
			value += strconv.Itoa(w.edits)
		}
		json := fmt.Appendf(nil, `{"apiVersion":"v1","data":{"v":%q},"kind":"ConfigMap","metadata":{"name":%q,"namespace":"shop"}}`, value, name)
		set.Objects = append(set.Objects, source.Object{ID: source.ID{Kind: "ConfigMap", Namespace: "shop", Name: name}, Resource: "configmaps", JSON: json})
	}
	w.reading = must(revision.NewReading(set, &v1alpha1.PlacementSpec{}))
	w.plan()
}

// write is one pass, in which the API server accepts so many writes and refuses the rest.
func (w *splitWorld) write(limit int) {
	w.plan()
	w.memory = w.result.Memory
	if len(w.result.Steps) == 0 || w.memory.Rollout.MustBeStoredFirst(rollout.MemoryFromStatus(&w.status)) {
		w.status = w.result.Status
	}
	w.writesLeft = limit
	writer := workwriter.Writer{Client: w, Store: workstore.NewView(nil, nil, func(string) {}, false), Live: liveReader{apis: w.apis}}
	for _, step := range w.result.Steps {
		delivery := must(w.result.Delivery(step.Cluster, step.Stamp.Revision))
		delivery.Stamp = step.Stamp
		var failure *works.Blocked
		if _, err := writer.Deliver(context.Background(), delivery, w.apis[step.Cluster].member.parts); err != nil && !apierrors.IsConflict(err) {
			failure = &works.Blocked{Reason: v1alpha1.ReasonWriteFailed, Message: err.Error()}
		}
		w.memory.RecordStep(step.Cluster, failure, w.now)
	}
}

// watch brings the hub's view up to date.
func (w *splitWorld) watch() {
	for _, api := range w.apis {
		api.member.parts = slices.DeleteFunc(slices.Clone(api.member.parts), func(part *works.Observed) bool { return api.stored[part.Name] == nil })
		for _, work := range api.stored {
			api.show(work)
		}
	}
}

// settle has every Work become healthy until the hub has nothing more to write, and reports whether it came to that.
func (w *splitWorld) settle() bool {
	for range 20 {
		for _, api := range w.apis {
			for _, name := range api.names() {
				api.report(name, true)
			}
		}
		w.watch()
		if w.write(100); w.last.Finished && len(w.result.Steps) == 0 {
			return true
		}
	}
	return false
}

func (w *splitWorld) ManifestWorks(cluster string) workclient.ManifestWorkInterface {
	return w.apis[cluster]
}

func (r liveReader) Get(_ context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	work := r.apis[key.Namespace].stored[key.Name]
	if work == nil {
		return apierrors.NewNotFound(workv1.Resource("manifestworks"), key.Name)
	}
	into.SetResourceVersion(work.ResourceVersion)
	return nil
}

func (a *workAPI) Create(ctx context.Context, work *workv1.ManifestWork, _ metav1.CreateOptions) (*workv1.ManifestWork, error) {
	return a.Update(ctx, work, metav1.UpdateOptions{})
}

func (a *workAPI) Update(_ context.Context, work *workv1.ManifestWork, _ metav1.UpdateOptions) (*workv1.ManifestWork, error) {
	last := a.stored[work.Name]
	if last == nil {
		last = &workv1.ManifestWork{}
	}
	if work.ResourceVersion != last.ResourceVersion {
		return nil, apierrors.NewConflict(workv1.Resource("manifestworks"), work.Name, nil)
	}
	work.Status = last.Status
	work.Generation = last.Generation
	if last.Generation == 0 || works.Checksum(&work.Spec) != works.Checksum(&last.Spec) {
		work.Generation++
	}
	return work, a.accept(work)
}

func (a *workAPI) Delete(_ context.Context, name string, _ metav1.DeleteOptions) error {
	work := a.stored[name].DeepCopy()
	work.DeletionTimestamp = new(metav1.NewTime(a.world.now))
	return a.accept(work)
}

// accept stores one of the hub's writes, and holds it against the budget.
func (a *workAPI) accept(work *workv1.ManifestWork) error {
	w := a.world
	if w.writesLeft--; w.writesLeft < 0 {
		return apierrors.NewTooManyRequestsError("later")
	}
	a.updating = a.updating || a.isHealthy()
	a.store(work)
	a.show(work)
	for _, m := range w.members {
		if other := w.apis[m.name]; other != a && other.updating && a.updating && w.violation == "" {
			w.violation = fmt.Sprintf("%s got revision %s while %s was updating", a.member.name, work.Labels[v1alpha1.LabelRevision], m.name)
		}
	}
	return nil
}

func (a *workAPI) store(work *workv1.ManifestWork) {
	a.version++
	work.ResourceVersion = strconv.Itoa(a.version)
	a.stored[work.Name] = work
	a.updating = a.updating && !a.isHealthy()
}

// show puts a Work into the hub's view.
func (a *workAPI) show(work *workv1.ManifestWork) {
	parts := a.member.parts
	if slices.ContainsFunc(parts, func(part *works.Observed) bool { return part.ResourceVersion == work.ResourceVersion }) {
		return
	}
	parts = slices.DeleteFunc(slices.Clone(parts), func(part *works.Observed) bool { return part.Name == work.Name })
	a.member.parts = slices.SortedFunc(slices.Values(append(parts, works.Observe(work, nil))), func(x, y *works.Observed) int { return x.Part - y.Part })
}

func (a *workAPI) names() []string { return slices.Sorted(maps.Keys(a.stored)) }

// report is the member's answer for one Work. The hub has yet to see it.
func (a *workAPI) report(name string, isHealthy bool) {
	work := a.stored[name].DeepCopy()
	if work.DeletionTimestamp != nil {
		delete(a.stored, name)
		a.updating = a.updating && !a.isHealthy()
		return
	}
	progressing := metav1.Condition{Type: workv1.WorkProgressing, Status: metav1.ConditionFalse}
	if !isHealthy {
		progressing = metav1.Condition{Type: workv1.WorkProgressing, Status: metav1.ConditionTrue, Reason: v1alpha1.ReasonProgressing}
	}
	changed := false
	for _, c := range []metav1.Condition{
		progressing, {Type: workv1.WorkApplied, Status: metav1.ConditionTrue, Message: largeStatus}, {Type: workv1.WorkDegraded, Status: metav1.ConditionFalse},
	} {
		c.ObservedGeneration = work.Generation
		c.LastTransitionTime = metav1.NewTime(a.world.now)
		changed = meta.SetStatusCondition(&work.Status.Conditions, c) || changed
	}
	if changed {
		a.store(work)
	}
}

// isHealthy reports whether the stored Works are one whole set, and each is healthy at its generation.
func (a *workAPI) isHealthy() bool {
	sets := map[string]bool{}
	for _, work := range a.stored {
		sets[work.Annotations[v1alpha1.AnnotationSet]] = true
		count, _ := strconv.Atoi(work.Annotations[v1alpha1.AnnotationParts]) // A Work that is alone has none.
		c := meta.FindStatusCondition(work.Status.Conditions, workv1.WorkProgressing)
		isHealthy := c != nil && c.Status == metav1.ConditionFalse && c.ObservedGeneration == work.Generation
		isNewGap := c == nil && len(work.Spec.Workload.Manifests) == 0
		if (!isHealthy && !isNewGap) || work.DeletionTimestamp != nil || max(count, 1) != len(a.stored) {
			return false
		}
	}
	return len(sets) == 1
}

func TestClusterThatHasJustRecoveredWaitsForASlot(t *testing.T) {
	for name, tc := range map[string]struct {
		unhealthyPart int
		sizes         []int
	}{
		"no object moves":                        {0, []int{2, 2, 2, 3}},
		"an object leaves the unhealthy part":    {0, []int{3, 3, 2, 2}},
		"an object leaves it for a new part":     {0, []int{2, 2, 7, 2}},
		"the unhealthy part is no longer needed": {1, []int{2, 2, 2}},
		"an object enters the unhealthy part":    {1, []int{3, 3, 2, 2}},
	} {
		for _, hasRecovered := range []bool{true, false} {
			g, w := NewWithT(t), newSplitWorld(2, 2, 2, 2)
			second := w.apis["x1"]
			g.Expect(second.names()).To(HaveLen(2))
			w.resize(2, 2, 2, 2)
			w.write(100)
			g.Expect(w.apis["x0"].updating).To(BeTrue())

			part := second.names()[tc.unhealthyPart]
			second.report(part, false)
			w.watch()
			second.report(part, hasRecovered)
			w.resize(tc.sizes...)
			w.write(100)
			g.Expect(w.violation).To(BeEmpty(), name)
			isUpdated := second.member.parts[0].Revision == w.history.Current().Name
			g.Expect(isUpdated).To(Equal(!hasRecovered), "%s: only an unhealthy cluster needs no slot", name)
			g.Expect(w.settle()).To(BeTrue(), name)
		}
	}
}

func TestRandomHistoriesOfSeveralWorksKeepTheBudget(t *testing.T) {
	halfWritten := 0
	for seed := range *histories / 20 {
		random := rand.New(rand.NewPCG(seed, 0))
		sizes := []int{2, 2, 2, 2, 2}
		w := newSplitWorld(sizes...)
		for range 120 {
			w.now = w.now.Add(time.Second)
			api := w.apis[pick(random, w.members...).name]
			switch n := random.IntN(100); {
			case n < 12:
				sizes[random.IntN(len(sizes))] = random.IntN(7)
				w.resize(sizes...)
			case n < 40:
				w.write(pick(random, 1, 2, 100, 100))
			case n < 48:
				// The hub is killed between two writes.
				w.write(1)
				w.restart()
				w.watch()
				halfWritten += int(count(slices.ContainsFunc(w.members, func(m *member) bool { return !m.parts.IsComplete() })))
			case n < 60:
				w.watch()
			case n < 68:
				api.report(pick(random, api.names()...), random.IntN(3) == 0)
			case n < 76:
				// The hub acts on a loss of health that is already over.
				name := pick(random, api.names()...)
				api.report(name, false)
				if w.watch(); api.stored[name] != nil {
					api.report(name, true)
				}
				w.write(100)
			default:
				for _, name := range api.names() {
					api.report(name, true)
				}
			}
		}
		if isSettled := w.settle(); !isSettled || w.violation != "" {
			t.Errorf("seed %d: settled is %t, and the budget's violation %q", seed, isSettled, w.violation)
		}
	}
	if halfWritten == 0 {
		t.Error("no hub ever started with a half-written cluster")
	}
}
