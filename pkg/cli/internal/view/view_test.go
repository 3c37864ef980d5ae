package view

import (
	"fmt"
	"runtime"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/informer"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

func TestDriftIsReadAsTheMemberWritesIt(t *testing.T) {
	many := make([]diff.Change, 12)
	for i := range many {
		many[i] = diff.Change{Path: ".a", From: 1, To: 2}
	}
	for _, c := range []struct {
		written work.Drift
		want    Drift
	}{
		{work.Drift{Missing: true}, Drift{Missing: true}},
		{
			work.Drift{Managers: []string{"helm", "kubectl-edit"}, Changes: []diff.Change{
				{Path: ".spec.replicas", From: 2, To: 3},
				{Path: `.metadata.labels["a/b"]`, From: `x" -> y; .z: 1`, To: nil},
				{Path: ".data.key", From: redact.Mask, To: redact.Mask},
				{Path: ".data.by", From: "a", To: "; changed by eve"},
			}},
			Drift{Managers: []string{"helm", "kubectl-edit"}, Changes: []Change{
				{".spec.replicas", "2", "3"}, {`.metadata.labels["a/b"]`, `"x\" -> y; .z: 1"`, "(absent)"}, {Path: ".data.key"}, {".data.by", `"a"`, `"; changed by eve"`},
			}},
		},
		{work.Drift{Changes: []diff.Change{{Path: ".a", From: "a", To: "; changed by eve"}}}, Drift{Changes: []Change{{".a", `"a"`, `"; changed by eve"`}}}},
		{work.Drift{Changes: many}, Drift{More: 2, Changes: slices.Repeat([]Change{{".a", "1", "2"}}, 10)}},
	} {
		if d := cmp.Diff(&c.want, parseDrift("it "+c.written.String())); d != "" {
			t.Errorf("%s:\n%s", c.written, d)
		}
	}
}

func TestCauses(t *testing.T) {
	const web, db = "Deployment shop/web: available: 0/3", "StatefulSet shop/db: no volume"
	degraded := func(cluster, message string) Delivery {
		return Delivery{Cluster: cluster, State: Degraded, Message: message}
	}
	p := Placement{Deliveries: []Delivery{
		{Cluster: "a", State: Progressing, Message: web},
		degraded("b", db+"; "+web+"; and 3 more"),
		degraded("c", "Deployment shop/web: available: 2/3"),
		degraded("d", "no label on d"),
		degraded("e", "no label on e"),
		degraded("f", "Job one: failed; Job two: failed"),
		{Cluster: "g", State: Healthy},
	}}
	var got []string
	for _, cause := range p.Causes() {
		got = append(got, fmt.Sprint(cause.State, cause.Clusters, cause.Faults))
	}
	want := []string{
		"Degraded[b c] [" + web + "]", "Degraded[d e] [no label on d]", "Degraded[b] [" + db + "]",
		"Degraded[f] [Job one: failed Job two: failed]", "Progressing[a] [" + web + "]",
	}
	if d := cmp.Diff(want, got); d != "" {
		t.Error(d)
	}
}

func TestAnUnreadableStatusCountsAsNone(t *testing.T) {
	cluster, err := readCluster([]byte(`{"metadata": {"name": "a"}, "spec": {"hubAcceptsClient": true}, "status": {"capacity": {"cpu": "1e999999999"}}}`), nil)
	if err != nil || cluster.State != Reachable || len(cluster.Scheduling.Capacity) > 0 {
		t.Errorf("got %+v, %v", cluster, err)
	}
	record, err := observeWork([]byte(`{"metadata": {"name": "shop-0"}, "status": {"conditions": [{"lastTransitionTime": "never"}]}}`), nil)
	if err != nil || record.Name != "shop-0" || record.Healthy {
		t.Errorf("got %+v, %v", record, err)
	}
}

// fill gives a table its records without a server.
func fill[T any](tb testing.TB, t *watchCache[T], records []*T) {
	var items []any
	for i, record := range records {
		items = append(items, &informer.Item[*T]{Key: cache.ObjectName{Name: fmt.Sprint(i)}, Record: record})
	}
	t.informer = informer.New(informer.Config[*T]{OnChange: func(informer.Change[*T]) {}})
	if err := t.informer.Store().Replace(items, "1"); err != nil {
		tb.Fatal(err)
	}
}

// BenchmarkFleet builds the view of 50 placements on 2,000 clusters, and reports what it holds.
func BenchmarkFleet(b *testing.B) {
	live := (&Hub{}).newLive(Scope{})
	var clusters []*Cluster
	var placements []*v1alpha1.Placement
	var records []*workRecord
	for p := range 50 {
		placements = append(placements, new(v1alpha1.NewPlacement("", fmt.Sprint("placement-", p))))
	}
	for c := range 2000 {
		name := fmt.Sprint("cluster-", c)
		cluster, _ := readCluster(fmt.Appendf(nil, `{"metadata": {"name": %q}, "spec": {"hubAcceptsClient": true}}`, name), nil)
		clusters = append(clusters, cluster)
		for _, placement := range placements {
			workName := works.OwnerNamed("", (*placement).GetName()).WorkName(0)
			records = append(records, newWorkRecord(&workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: workName}}, nil))
		}
	}
	fill(b, live.clusters, clusters)
	fill(b, live.placements[0], placements)
	fill(b, live.works, records)
	for b.Loop() {
		live.notifyChanged()
		if got := len(live.Fleet().Placements[49].Deliveries); got != 2000 {
			b.Fatalf("got %d deliveries", got)
		}
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapAlloc)/(1<<20), "MiB-held")
	runtime.KeepAlive(live)
}
