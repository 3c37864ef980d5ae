package replicas

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

func object(apiVersion, kind, name string, replicas any) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": apiVersion, "kind": kind, "metadata": map[string]any{"namespace": "shop", "name": name},
		"spec": map[string]any{"replicas": replicas},
	}}
}

func deployment(name string, replicas int64) *unstructured.Unstructured {
	return object("apps/v1", "Deployment", name, replicas)
}

// divider divides among named clusters, evenly unless weights are given.
func divider(t testing.TB, weights string, names ...string) *Divider {
	t.Helper()
	spec := &v1alpha1.Replicas{Divide: v1alpha1.DivideEvenly}
	if weights != "" {
		spec.Divide = v1alpha1.DivideByWeight
	}
	if err := yaml.UnmarshalStrict([]byte("["+weights+"]"), &spec.Weights); err != nil {
		t.Fatal(err)
	}
	var clusters []*schedule.Cluster
	for _, name := range names {
		clusters = append(clusters, &schedule.Cluster{Name: name})
	}
	d, err := NewDivider("shop", spec, clusters)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func shares(t testing.TB, d *Divider, obj *unstructured.Unstructured, names ...string) []int32 {
	t.Helper()
	var out []int32
	for _, name := range names {
		share, divided, err := d.Share(obj, name)
		if err != nil || !divided {
			t.Fatalf("%s: divided is %v: %v", name, divided, err)
		}
		out = append(out, share)
	}
	return out
}

func TestShares(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		weights string
		total   int64
		want    []int32
	}{
		"evenly":               {"", 9, []int32{3, 3, 3}},
		"none":                 {"", 0, []int32{0, 0, 0}},
		"the rest weigh 1":     {"{clusters: {names: [a]}, weight: 2}", 8, []int32{4, 2, 2}},
		"the first entry wins": {"{clusters: {names: [b]}, weight: 0}, {clusters: {labelSelector: {}}, weight: 5}", 4, []int32{2, 0, 2}},
		"to the nearest":       {"{clusters: {names: [a]}, weight: 53}, {clusters: {names: [b]}, weight: 24}, {clusters: {names: [c]}, weight: 23}", 7, []int32{3, 2, 2}},
		"all weigh nothing":    {"{clusters: {labelSelector: {}}, weight: 0}", 6, []int32{2, 2, 2}},
		"the largest numbers":  {"{clusters: {names: [a]}, weight: 1000000}, {clusters: {labelSelector: {}}, weight: 0}", math.MaxInt32, []int32{math.MaxInt32, 0, 0}},
	} {
		got := shares(t, divider(t, tc.weights, "a", "b", "c"), deployment("web", tc.total), "a", "b", "c")
		if diff := cmp.Diff(tc.want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestWhatIsDivided(t *testing.T) {
	t.Parallel()
	d := divider(t, "", "a", "b")
	for _, tc := range []struct {
		apiVersion, kind string
		replicas         any
		// want is 0 for an object that is not divided.
		want  int32
		fails bool
	}{
		{"apps/v1", "Deployment", int64(4), 2, false},
		{"apps/v1", "StatefulSet", 4.0, 2, false},
		{"apps/v1", "ReplicaSet", int64(6), 3, false},
		{"v1", "ReplicationController", int64(2), 1, false},
		{"apps/v1", "Deployment", nil, 0, false},
		{"example.com/v1", "Deployment", int64(4), 0, false},
		{"apps/v1", "Deployment", "4", 0, true},
		{"apps/v1", "Deployment", 1.5, 0, true},
		{"apps/v1", "Deployment", int64(-1), 0, true},
		{"apps/v1", "Deployment", int64(1 << 32), 0, true},
	} {
		share, divided, err := d.Share(object(tc.apiVersion, tc.kind, "web", tc.replicas), "a")
		if (err != nil) != tc.fails || err != nil && !strings.Contains(err.Error(), "Deployment shop/web") {
			t.Errorf("%+v: got the error %v", tc, err)
		}
		if share != tc.want || divided != (tc.want > 0) {
			t.Errorf("%+v: got %d, and divided is %t", tc, share, divided)
		}
	}
	if _, _, err := d.Share(deployment("web", 4), "stranger"); err == nil {
		t.Error("a cluster that was not chosen got a share")
	}
}

func TestNoSpecCopies(t *testing.T) {
	t.Parallel()
	d, err := NewDivider("shop", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	if _, divided, err := d.Share(deployment("web", 4), "a"); divided || err != nil {
		t.Errorf("divided is %t: %v", divided, err)
	}
}

func TestBadWeights(t *testing.T) {
	t.Parallel()
	_, err := NewDivider("shop", &v1alpha1.Replicas{Weights: []v1alpha1.ReplicaWeight{{Clusters: v1alpha1.ClusterSelector{CEL: "("}}}}, nil)
	if err == nil || !strings.HasPrefix(err.Error(), "replicas.weights[0].clusters.cel: ") {
		t.Errorf("got %v", err)
	}

	d := divider(t, `{clusters: {cel: "int(cluster.name) > 1"}, weight: 2}`, "1", "2", "x")
	if diff := cmp.Diff([]int32{2, 4}, shares(t, d, deployment("web", 8), "1", "2")); diff != "" {
		t.Error(diff)
	}
	if _, _, err := d.Share(deployment("web", 8), "x"); err == nil {
		t.Error("a cluster whose weight is unknown got a share")
	}
}

// Ties must fall the same way in every release, or an upgrade would move pods.
func TestTiesFallAsTheyAlwaysHave(t *testing.T) {
	t.Parallel()
	names := strings.Fields("a b c d e f g h")
	if diff := cmp.Diff([]int32{0, 0, 1, 1, 1, 0, 1, 0}, shares(t, divider(t, "", names...), deployment("web", 4), names...)); diff != "" {
		t.Error(diff)
	}
}

func TestTiesScatter(t *testing.T) {
	t.Parallel()
	names := strings.Fields("c1 c2 c3 c4 c5")
	d, load := divider(t, "", names...), make([]int32, len(names))
	for i := range 1000 {
		for c, share := range shares(t, d, deployment(fmt.Sprint("app-", i), 1), names...) {
			load[c] += share
		}
	}
	if slices.Min(load) < 150 || slices.Max(load) > 250 {
		t.Errorf("1000 single replicas fell as %v", load)
	}
}

func TestDivisionProperties(t *testing.T) {
	t.Parallel()
	for seed := range uint64(5000) {
		r := rand.New(rand.NewPCG(seed, 0))
		heaviest, even := []int64{2, 5, 1000}[r.IntN(3)], r.IntN(3) == 0
		members := make([]member, 2+r.IntN(20))
		for i := range members {
			members[i] = member{id: r.Uint64(), weight: 1}
			if !even && i > 0 {
				members[i].weight = r.Int64N(heaviest + 1)
			}
		}
		total := r.Int32N([]int32{5, 100, 1 << 30}[r.IntN(3)])
		got := divide(total, members, seed)
		check := func(ok bool, property string) {
			t.Helper()
			if !ok {
				t.Fatalf("seed %d: %s: %d over %v gave %v", seed, property, total, members, got)
			}
		}

		var sum int32
		for i, share := range got {
			sum += share
			check(share >= 0 && (share == 0 || members[i].weight > 0), "no weight, no replicas")
			for j, other := range got {
				// No replica would be nearer its due on another cluster.
				check(share == 0 || members[i].weight*(2*int64(other)+1) >= members[j].weight*(2*int64(share)-1), "proportion")
			}
		}
		check(sum == total, "the parts sum to the whole")
		check(!even || slices.Max(got)-slices.Min(got) <= 1, "even within one")

		for i, share := range divide(total+1, members, seed) {
			check(share >= got[i], "one more replica moves none")
		}
		for i, share := range divide(total, members[:len(members)-1], seed) {
			check(share >= got[i], "one more cluster only takes from the others")
		}
		order, shuffled := r.Perm(len(members)), make([]member, len(members))
		for i, from := range order {
			shuffled[i] = members[from]
		}
		for i, share := range divide(total, shuffled, seed) {
			check(share == got[order[i]], "order does not matter")
		}
	}
}

func BenchmarkDivide(b *testing.B) {
	for _, n := range []int{1000, 10000} {
		members := make([]member, n)
		for i := range members {
			members[i] = member{id: uint64(i), weight: int64(1 + i%7)}
		}
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				divide(1_000_000, members, 1)
			}
		})
	}
}
