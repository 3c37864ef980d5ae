package works

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unique"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
)

func encodedLen(t *testing.T, value any) int {
	t.Helper()
	encoded, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return len(encoded)
}

// storage adds etcd's limit on a Work to a cluster. An update keeps the Work's status.
type storage struct {
	cluster
	stored map[int]*workv1.ManifestWork
}

func newStorage() *storage {
	return &storage{cluster{map[int]*Observed{}, map[int][]ObjectKey{}}, map[int]*workv1.ManifestWork{}}
}

// write makes up to limit of one round's changes.
func (s *storage) write(t *testing.T, d *Delivery, limit int) {
	t.Helper()
	changes, err := d.Pack(s.parts(), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, work := range changes.Write[:min(limit, len(changes.Write))] {
		number := Observe(work, nil).Part
		if last := s.stored[number]; last != nil {
			work.Status = last.Status
			work.Generation = last.Generation
		}
		work.Generation++
		if size := encodedLen(t, work); size > 1536<<10 {
			t.Fatalf("%s takes %d KiB", work.Name, size>>10)
		}
		s.stored[number] = work
		s.change(t, d, number, Observe(work, nil))
	}
	if limit > len(changes.Write) {
		for _, work := range changes.Remove {
			delete(s.stored, work.Part)
			s.change(t, d, work.Part, nil)
		}
	}
}

// report applies every Work, and writes a status of about perObject bytes for each object, as far as there is room.
func (s *storage) report(t *testing.T, perObject int) {
	t.Helper()
	for number, work := range s.stored {
		work.Status = workv1.ManifestWorkStatus{}
		count := len(work.Spec.Workload.Manifests)
		room := maxWorkBytes - encodedLen(t, work)
		for range count {
			message := strings.Repeat("x", max(min(perObject, room/count)-300, 0))
			work.Status.ResourceStatus.Manifests = append(work.Status.ResourceStatus.Manifests,
				workv1.ManifestCondition{Conditions: []metav1.Condition{{Message: message}}})
		}
		s.works[number] = Observe(work, s.works[number])
	}
	s.apply()
}

func (s *storage) settle(t *testing.T, d *Delivery, perObject int) {
	t.Helper()
	for round := 0; !s.parts().Match(d.Wanted()); round++ {
		if round == 10 {
			t.Fatal("the parts do not settle")
		}
		s.write(t, d, 100)
		s.report(t, perObject)
	}
}

func (s *storage) objectCounts() (counts []int) {
	for _, work := range s.parts() {
		counts = append(counts, len(work.Keys()))
	}
	return counts
}

func roles(count int, ignore ...string) (all []*render.Manifest) {
	for i := range count {
		role := manifest("Role", fmt.Sprintf("r%03d", i), 1)
		if len(ignore) > 0 {
			// Objects with the same settings would share one entry.
			role.Policy.Ignore = append(slices.Clone(ignore), "/"+role.Name)
			role.Digest[0]++
		}
		all = append(all, role)
	}
	return all
}

func TestAWorkThatWouldBeTooLargeIsSplit(t *testing.T) {
	with := func(others []*render.Manifest, kind string, kib int) []*render.Manifest {
		all := append(slices.Clone(others), manifest(kind, "big", kib<<10))
		slices.SortFunc(all, func(a, b *render.Manifest) int { return a.Compare(b.ID) })
		return all
	}
	many := roles(490)
	for name, test := range map[string]struct {
		before, after []*render.Manifest
		want          []int
	}{
		"the first object grows":            {with(many, "A", 1), with(many, "A", 1300), []int{490, 1}},
		"the last object grows":             {with(many, "Z", 1), with(many, "Z", 1300), []int{490, 1}},
		"it grows and the others go":        {with(many, "A", 1), with(nil, "A", 1300), []int{0, 1}},
		"a large object replaces the rest":  {many, with(nil, "A", 1300), []int{0, 1}},
		"a smaller one replaces the rest":   {many, with(nil, "A", 900), []int{1}},
		"the part before a large one ends":  {with(many, "A", 1300), with(nil, "A", 1300), []int{0, 1}},
		"an object grows in its own part":   {with(nil, "A", 600), with(nil, "A", 1399), []int{1}},
		"settings outgrow their manifests":  {roles(400), roles(400, "/"+strings.Repeat("p", 4000)), []int{170, 170, 60}},
		"a large object shrinks, and stays": {with(many, "A", 1300), with(many, "A", 1), []int{490, 1}},
	} {
		for _, agent := range []Agent{{}, {Nave: true}} {
			t.Run(fmt.Sprint(name, agent.Nave), func(t *testing.T) {
				s := newStorage()
				s.settle(t, &Delivery{Agent: agent, Manifests: test.before}, 800)
				s.settle(t, &Delivery{Agent: agent, Manifests: test.after}, 800)
				if got := s.objectCounts(); !slices.Equal(got, test.want) {
					t.Errorf("the parts have %v objects, want %v", got, test.want)
				}
				s.settle(t, &Delivery{Agent: agent, Manifests: append(test.after, manifest("Zz", "next", 1))}, 800)
				if got := s.objectCounts(); slices.Contains(got, 0) {
					t.Errorf("after the next edit the parts have %v objects", got)
				}
			})
		}
	}
}

func TestAnObjectWithTooManySettingsIsTooLarge(t *testing.T) {
	object := manifest("ConfigMap", "a", 1390<<10)
	object.Policy.Ignore = slices.Repeat([]string{"/" + strings.Repeat("p", 1023)}, 100)
	_, err := (&Delivery{Manifests: []*render.Manifest{object}}).Pack(nil, nil)
	if blocked, ok := errors.AsType[*Blocked](err); !ok || blocked.Reason != v1alpha1.ReasonTooLarge {
		t.Errorf("got %v, want TooLarge", err)
	}
}

// Edits interrupt each other, writes fail halfway, and the agent's status lags behind the spec.
func TestNoWorkExceedsTheRequestLimit(t *testing.T) {
	for seed := range uint64(2) {
		random := rand.New(rand.NewPCG(seed, 1))
		s := newStorage()
		objects := map[string]*render.Manifest{}
		for range 12 {
			for range 1 + random.IntN(4) {
				name := fmt.Sprint(random.IntN(7))
				delete(objects, name)
				if kib := []int{0, 1, 1, 200, 300, 700, 1399}[random.IntN(7)]; kib > 0 {
					objects[name] = manifest("ConfigMap", name, kib<<10)
				}
			}
			d := &Delivery{Agent: Agent{Nave: seed%2 == 0}}
			for _, name := range slices.Sorted(maps.Keys(objects)) {
				d.Manifests = append(d.Manifests, objects[name])
			}
			if random.IntN(2) == 0 {
				s.write(t, d, random.IntN(4))
			} else {
				s.settle(t, d, random.IntN(400<<10))
			}
		}
	}
}

// This drives the layout with sizes in place of manifests, which allows far more histories. Deleted
// Works linger, and rounds are cut short at any write.
func TestMovesNeverDeadlockOrDropAnObject(t *testing.T) {
	for seed := range uint64(2000) {
		random := rand.New(rand.NewPCG(seed, 2))
		agent := Agent{Nave: seed%2 == 0}
		c := &cluster{works: map[int]*Observed{}, applied: map[int][]ObjectKey{}}
		sizes := map[string]int{}
		for edit := range 15 {
			for range 1 + random.IntN(4) {
				sizes[fmt.Sprint(random.IntN(8))] = []int{0, 0, 1, 100, 200, 300, 450, 700, 1399}[random.IntN(9)] << 10
			}
			d := &Delivery{Agent: agent}
			var items []*item
			for _, name := range slices.Sorted(maps.Keys(sizes)) {
				if n := sizes[name]; n > 0 {
					m := manifest("ConfigMap", name, 0)
					d.Manifests = append(d.Manifests, m)
					items = append(items, &item{Manifest: m, key: KeyOf(m.ID), size: size{manifests: n, spec: n}})
				}
			}
			set := fmt.Sprint("set-", edit)
			isInterrupted := random.IntN(2) == 0
			for round := 0; ; round++ {
				l := split(items, c.parts(), set, func(*Observed) bool { return false })
				write, remove := l.nextRound(c.parts(), agent, set, "")
				if len(write) == 0 && len(c.works) == len(l.parts) && (len(items) == 0 || c.parts().IsComplete() && c.parts()[0].Set == set) {
					break
				}
				if round == 20 {
					t.Fatalf("seed %d: edit %d does not settle", seed, edit)
				}
				if cut := random.IntN(4); isInterrupted && cut < len(write) {
					write = write[:cut]
					remove = nil
				}
				for _, number := range write {
					work := &Observed{Part: number, Count: len(l.parts), Set: set}
					if last := c.works[number]; last != nil {
						work.carriedBytes = last.carriedBytes
					}
					if p := l.parts[number]; p.size.spec+work.carriedBytes > maxWorkBytes {
						t.Fatalf("seed %d: part %d is too large at edit %d", seed, number, edit)
					}
					var keys []byte
					for _, it := range l.parts[number].items {
						keys = binary.BigEndian.AppendUint64(keys, uint64(it.key))
					}
					work.contents = unique.Make(contents{keys: string(keys)})
					c.change(t, d, number, work)
				}
				for _, work := range remove {
					c.change(t, d, work.Part, nil)
					c.works[work.Part] = &Observed{Part: work.Part, Set: work.Set, Deleting: true}
				}
				if isInterrupted && random.IntN(2) == 0 {
					break
				}
				maps.DeleteFunc(c.works, func(_ int, work *Observed) bool { return work.Deleting && random.IntN(4) > 0 })
				c.apply()
				for _, work := range c.parts() {
					work.Applied = !work.Deleting
					if work.Set == set && !work.Deleting && work.Part < len(l.parts) {
						work.carriedBytes = min(random.IntN(400<<10)*len(work.Keys()), maxWorkBytes-l.parts[work.Part].size.spec)
					}
				}
			}
		}
	}
}

func TestCarriedBytesAreNotUnderestimated(t *testing.T) {
	for _, message := range []string{"", "applied", `"a" -> "<b>" & \`, "\x01\n\u2028é"} {
		conditions := []metav1.Condition{{
			Type: "Applied", Status: metav1.ConditionUnknown, Reason: "Reason", Message: strings.Repeat(message, 50),
			ObservedGeneration: 99999, LastTransitionTime: metav1.Now(),
		}}
		entry := workv1.ManifestCondition{Conditions: conditions, ResourceMeta: workv1.ManifestResourceMeta{
			Ordinal: 499, Group: "apps", Version: "v1", Kind: "Deployment", Resource: "deployments", Namespace: "shop", Name: "web",
		}}
		work := &workv1.ManifestWork{}
		work.Status.Conditions = conditions
		work.Status.ResourceStatus.Manifests = slices.Repeat([]workv1.ManifestCondition{entry}, 100)
		if got, actual := estimateCarriedBytes(work), encodedLen(t, work.Status); got < actual || got > actual*12/10 {
			t.Errorf("%q: estimated %d bytes of %d", message, got, actual)
		}
	}
}

func TestAnEmptyPartDoesNotBlockHealth(t *testing.T) {
	byNave := func(progressing metav1.ConditionStatus, generation int64) []metav1.Condition {
		return []metav1.Condition{
			{Type: workv1.WorkProgressing, Status: progressing, ObservedGeneration: generation},
			{Type: workv1.WorkDegraded, Status: metav1.ConditionFalse, ObservedGeneration: generation},
		}
	}
	for name, test := range map[string]struct {
		conditions []metav1.Condition
		want       bool
	}{
		"Nave's agent is done":          {byNave(metav1.ConditionFalse, 2), true},
		"Nave's agent is pruning":       {byNave(metav1.ConditionTrue, 2), false},
		"Nave's agent has not seen it":  {byNave(metav1.ConditionFalse, 1), false},
		"OCM's agent reports no health": {[]metav1.Condition{{Type: workv1.WorkAvailable, Status: metav1.ConditionUnknown}}, true},
	} {
		work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Generation: 2, Annotations: map[string]string{v1alpha1.AnnotationParts: "2"}}}
		work.Status.Conditions = test.conditions
		if got := Observe(work, nil).Healthy; got != test.want {
			t.Errorf("%s: healthy is %t", name, got)
		}
	}
}
