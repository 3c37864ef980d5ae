package workstore

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"runtime"
	"strconv"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/client-go/tools/cache"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// changesPerPass is how many changes of status a pass sums up when there are 200 a second.
const changesPerPass = 200

// BenchmarkStatusChange measures one event with its share of a pass, and the heap that the store and the planner keep
// for each Work, by clusters and placements. Run it with -cpu 1, so that the time includes collecting garbage.
func BenchmarkStatusChange(b *testing.B) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	for _, size := range [][2]int{{500, 5}, {1000, 100}, {1000, 250}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			hub := &benchHub{B: b, fleet: benchFleet(size[0])}
			hub.store, hub.events = syncedStore(b, func(string) {})
			before := heap()
			var placements []*plan.Snapshot
			var last []*workv1.ManifestWork
			for i := range size[1] {
				placements = append(placements, hub.newPlacement(fmt.Sprint("placement-", i)))
				last = hub.deliver(placements[i])
			}
			held := heap() - before
			began := time.Now()
			runtime.GC()
			collection := time.Since(began)

			var lines [][]byte
			for _, work := range last {
				line, err := json.Marshal(map[string]any{"type": "MODIFIED", "object": work})
				hub.check(err)
				lines = append(lines, append(line, '\n'))
			}
			decoder := eventDecoder{lines: bufio.NewReader(nil)}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				decoder.lines.Reset(bytes.NewReader(lines[i%len(lines)]))
				_, work, err := decoder.Decode()
				hub.check(err)
				hub.observe(work.(*workv1.ManifestWork))
				if i%changesPerPass == 0 {
					hub.pass(placements[len(placements)-1])
				}
			}
			b.ReportMetric(held/float64(hub.store.Len()), "B/work")
			b.ReportMetric(float64(collection.Milliseconds()), "ms/GC")
			runtime.KeepAlive(placements)
		})
	}
}

// benchHub keeps what the hub agent does: a store, and each placement's memory and cache.
type benchHub struct {
	*testing.B
	fleet   *plan.Fleet
	store   *Store
	events  cache.ReflectorStore
	version int
}

func benchFleet(clusters int) *plan.Fleet {
	fleet := &plan.Fleet{ByName: map[string]*schedule.Cluster{}, Agents: map[string]works.Agent{}}
	for i := range clusters {
		cluster := &schedule.Cluster{Name: fmt.Sprintf("cluster-%04d", i), Accepted: true, Joined: true}
		fleet.Clusters = append(fleet.Clusters, cluster)
		fleet.ByName[cluster.Name] = cluster
		fleet.Agents[cluster.Name] = works.Agent{Nave: true}
	}
	return fleet
}

func (h *benchHub) check(err error) {
	if err != nil {
		h.Fatal(err)
	}
}

func (h *benchHub) newPlacement(name string) *plan.Snapshot {
	placement := &v1alpha1.ClusterPlacement{ObjectMeta: metav1.ObjectMeta{Name: name, Generation: 1}}
	object := source.Object{
		ID: source.ID{Kind: "Namespace", Name: name}, Resource: "namespaces",
		JSON: fmt.Appendf(nil, `{"apiVersion":"v1","kind":"Namespace","metadata":{"name":%q}}`, name),
	}
	reading, err := revision.NewReading(&source.Set{Objects: []source.Object{object}}, &placement.Spec)
	h.check(err)
	return &plan.Snapshot{
		Placement: placement, Fleet: h.fleet, Sources: plan.Sources{Reading: reading}, Cache: &plan.Cache{},
		Revisions: plan.Revisions{NewSuffix: "abcde", Contents: map[string]*render.Content{}},
	}
}

func (h *benchHub) pass(kept *plan.Snapshot) *plan.Result {
	snapshot := *kept
	snapshot.Works = h.store.Of(kept.Owner())
	snapshot.Now = time.Now()
	result := plan.Compute(&snapshot)
	kept.Memory = result.Memory
	*kept.Placement.GetStatus() = result.Status
	for _, added := range result.Revisions {
		kept.Revisions.History = append(kept.Revisions.History, added.Revision)
		kept.Revisions.Contents[added.Name] = added.Content
	}
	return result
}

// deliver makes a placement Ready, and returns its Works.
func (h *benchHub) deliver(placement *plan.Snapshot) (written []*workv1.ManifestWork) {
	result := h.pass(placement)
	for _, step := range result.Steps {
		delivery, err := result.Delivery(step.Cluster, step.Stamp.Revision)
		h.check(err)
		delivery.Stamp = step.Stamp
		changes, err := delivery.Pack(nil, nil)
		h.check(err)
		work := changes.Write[0]
		work.UID = uuid.NewUUID()
		for name, status := range map[string]metav1.ConditionStatus{
			workv1.WorkApplied: metav1.ConditionTrue, workv1.WorkAvailable: metav1.ConditionTrue,
			workv1.WorkProgressing: metav1.ConditionFalse, workv1.WorkDegraded: metav1.ConditionFalse,
		} {
			work.Status.Conditions = append(work.Status.Conditions, metav1.Condition{Type: name, Status: status, Reason: name, LastTransitionTime: metav1.Now()})
		}
		// As decoded, a Work shares no string with any other.
		data, err := json.Marshal(work)
		h.check(err)
		work, err = works.Decode(data)
		h.check(err)
		h.observe(work)
		written = append(written, work)
	}
	if counts := h.pass(placement).Status.Clusters; int(counts.Healthy) != len(h.fleet.Clusters) {
		h.Fatalf("not healthy everywhere: %+v", counts)
	}
	return written
}

func (h *benchHub) observe(work *workv1.ManifestWork) {
	h.version++
	work.ResourceVersion = strconv.Itoa(h.version)
	h.check(h.events.Update(work))
}
