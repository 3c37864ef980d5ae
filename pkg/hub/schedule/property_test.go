package schedule

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
)

func oneOf[T any](r *rand.Rand, options ...T) T { return options[r.IntN(len(options))] }

func randomCluster(r *rand.Rand, name string) *Cluster {
	b := cluster(name, oneOf(r, "env=prod", "env=prod", "env=dev"), oneOf(r, "region=a", "region=b", "region=c", "x=y"), fmt.Sprint("zone=", r.IntN(5))).
		has("cpu", oneOf(r, "4", "8", "64")).claim("n", oneOf(r, "1", "2", "3", "x"))
	age := time.Duration(r.IntN(20)) * time.Minute
	switch r.IntN(16) {
	case 0, 1, 2, 3:
		b.silent(age)
	case 4, 5:
		b.taint("k", oneOf(r, noSelect, noSelectIfNew, preferNoSelect), age)
	case 6:
		oneOf(r, b.unaccepted, b.terminating, b.unreported)()
	case 7:
		b.available(metav1.ConditionTrue, age)
	}
	return b.build()
}

// forInputs checks a property on seeded random inputs.
func forInputs(t *testing.T, check func(*rand.Rand, Input, *Result) error) {
	t.Helper()
	t.Parallel()
	for seed := range uint64(1000) {
		r := rand.New(rand.NewPCG(seed, 0))
		spec := oneOf(r, all, all, "labelSelector: {matchLabels: {env: prod}}", `cel: "int(cluster.claims.n) > 1"`, "decisionsFrom: {namespace: ops, placement: edge}") +
			oneOf(r, "", ", tolerations: [{key: k}]", ", tolerations: [{operator: Exists, tolerationSeconds: 600}]")
		if r.IntN(4) > 0 {
			spec += fmt.Sprint(", count: ", 1+r.IntN(6)) + oneOf(r, "", ", prefer: [{weight: 9, cel: cluster.allocatable.cpu}]") +
				oneOf(r, "", ", spread: [{topologyKey: region}]", ", spread: [{topologyKey: region, maxSkew: 2}, {topologyKey: zone}]",
					", spread: [{topologyKey: zone, whenUnsatisfiable: ScheduleAnyway}]")
		}
		in := Input{Placement: fmt.Sprint("p", seed), Spec: selection(t, spec), Placed: map[string]Presence{}, Now: now}
		for i := range 1 + r.IntN(16) {
			name := fmt.Sprint("c", i)
			if r.IntN(30) > 0 {
				in.Clusters = append(in.Clusters, randomCluster(r, name))
			}
			if r.IntN(3) == 0 {
				in.Placed[name] = Presence{Healthy: r.IntN(3) > 0}
			}
			if r.IntN(20) > 0 {
				in.Decisions = append(in.Decisions, page(fmt.Sprint("edge-decision-", i+1), oneOf(r, name, name, "new")))
			}
		}
		if err := check(r, in, decide(t, in)); err != nil {
			t.Fatalf("seed %d, %s: %v", seed, spec, err)
		}
	}
}

// carryOut returns the input once the hub has acted on a result.
func carryOut(in Input, result *Result) Input {
	in.Placed = maps.Collect(maps.All(in.Placed))
	for _, name := range slices.Concat(result.Remove, result.Release) {
		delete(in.Placed, name)
	}
	for _, c := range result.Chosen {
		in.Placed[c.Name] = Presence{Healthy: in.Placed[c.Name].Healthy}
	}
	return in
}

func TestOrderDoesNotMatter(t *testing.T) {
	forInputs(t, func(r *rand.Rand, in Input, want *Result) error {
		r.Shuffle(len(in.Clusters), func(i, j int) { in.Clusters[i], in.Clusters[j] = in.Clusters[j], in.Clusters[i] })
		r.Shuffle(len(in.Decisions), func(i, j int) { in.Decisions[i], in.Decisions[j] = in.Decisions[j], in.Decisions[i] })
		if diff := cmp.Diff(want, decide(t, in)); diff != "" {
			return fmt.Errorf("shuffling changed the result:\n%s", diff)
		}
		return nil
	})
}

func TestEveryClusterIsAccountedFor(t *testing.T) {
	forInputs(t, func(_ *rand.Rand, in Input, result *Result) error {
		for _, name := range slices.AppendSeq(names(in.Clusters), maps.Keys(in.Placed)) {
			v, ok := result.Verdict(name)
			_, holds := in.Placed[name]
			if !ok || v.Reason == "" || v.Message == "" || v.Outcome != Chosen && holds == (v.Outcome == NotChosen) {
				return fmt.Errorf("%s has the verdict %+v", name, v)
			}
			if v.Outcome == Remove && (v.Reason == ReasonCELError || v.Reason == ReasonDecisionUnknown || v.Reason == ReasonClusterMissing) {
				return fmt.Errorf("not knowing removed %+v", v)
			}
		}
		counted := len(result.Chosen)
		for _, refusal := range rejectionPhrases {
			counted += result.Rejected[refusal.reason]
		}
		if counted != len(in.Clusters) {
			return fmt.Errorf("%q does not add up", result.Message)
		}
		if count := in.Spec.Count; count != nil && (result.Short < 0 || len(result.Chosen)+result.Short != int(*count)) {
			return fmt.Errorf("chose %d and is %d short", len(result.Chosen), result.Short)
		}
		return nil
	})
}

func TestADecisionCarriedOutStands(t *testing.T) {
	forInputs(t, func(_ *rand.Rand, in Input, first *Result) error {
		second := decide(t, carryOut(in, first))
		if !slices.Equal(first.Chosen, second.Chosen) || !slices.Equal(first.Keep, second.Keep) {
			return fmt.Errorf("first %+v\nthen %+v", first.Verdicts, second.Verdicts)
		}
		return nil
	})
}

func TestAddingAClusterMovesNothing(t *testing.T) {
	forInputs(t, func(r *rand.Rand, in Input, before *Result) error {
		in = carryOut(in, before)
		added := randomCluster(r, "new")
		added.Created = now
		in.Clusters = append(in.Clusters, added)
		after := decide(t, in)
		for _, c := range before.Chosen {
			if v, _ := after.Verdict(c.Name); v.Outcome != Chosen {
				return fmt.Errorf("%s is now %+v", c.Name, v)
			}
		}
		return nil
	})
}

func TestFailoverRemovesOnlyWhatIsCovered(t *testing.T) {
	forInputs(t, func(_ *rand.Rand, in Input, result *Result) error {
		covered := len(result.Keep)
		for _, c := range result.Chosen {
			if in.Placed[c.Name].Healthy && c.IsReachable() {
				covered++
			}
		}
		for _, name := range result.Remove {
			if v, _ := result.Verdict(name); v.Reason == ReasonUnreachable && covered < int(*in.Spec.Count) {
				return fmt.Errorf("removed %s with only %d clusters healthy or kept", name, covered)
			}
		}
		return nil
	})
}

func TestNothingChangesBeforeRecheckAt(t *testing.T) {
	forInputs(t, func(_ *rand.Rand, in Input, want *Result) error {
		in.Now = now.Add(1000 * time.Hour)
		if !want.RecheckAt.IsZero() {
			in.Now = want.RecheckAt.Add(-time.Nanosecond)
		}
		if diff := cmp.Diff(want.Verdicts, decide(t, in).Verdicts); diff != "" || in.Now.Before(now) {
			return fmt.Errorf("at %v:\n%s", in.Now, diff)
		}
		return nil
	})
}

func TestStrictSpreadHolds(t *testing.T) {
	forInputs(t, func(_ *rand.Rand, in Input, _ *Result) error {
		in.Placed = nil
		chosen := decide(t, in).Chosen
		for _, constraint := range in.Spec.Spread {
			counts := map[string]int{}
			for _, c := range chosen {
				counts[c.Labels[constraint.TopologyKey]]++
			}
			values := slices.Sorted(maps.Values(counts))
			if constraint.WhenUnsatisfiable == "" && len(values) > 0 && (counts[""] > 0 || values[len(values)-1]-values[0] > max(1, int(constraint.MaxSkew))) {
				return fmt.Errorf("%s has %v", constraint.TopologyKey, counts)
			}
		}
		return nil
	})
}

func TestTiesScatter(t *testing.T) {
	t.Parallel()
	clusters, spec, load := largeFleet(10), selection(t, all+", count: 1"), map[string]int{}
	for i := range 1000 {
		load[decide(t, Input{Placement: fmt.Sprint("app-", i), Spec: spec, Clusters: clusters}).Chosen[0].Name]++
	}
	for _, c := range clusters {
		if load[c.Name] < 60 || load[c.Name] > 140 {
			t.Fatalf("1000 placements fell as %v", load)
		}
	}
}

func largeFleet(n int) []*Cluster {
	clusters := make([]*Cluster, n)
	for i := range clusters {
		clusters[i] = cluster(fmt.Sprint("member-", i), "env=prod", fmt.Sprint("region=", i%5), fmt.Sprint("zone=", i%15), fmt.Sprint("site=", i)).
			has(clusterv1.ResourceCPU, fmt.Sprint(64+i%97)).claim("gpu", "a100").build()
	}
	rand.New(rand.NewPCG(1, 0)).Shuffle(n, func(i, j int) { clusters[i], clusters[j] = clusters[j], clusters[i] })
	return clusters
}

func BenchmarkDecide(b *testing.B) {
	for _, n := range []int{1000, 10000} {
		count := fmt.Sprint(", count: ", n/10)
		for _, bc := range []struct{ name, spec string }{
			{"labels", "labelSelector: {matchLabels: {env: prod}}"},
			{"cel", `cel: "cluster.allocatable.cpu >= 64 && cluster.claims.gpu == 'a100'"`},
			{"spread", byCPU + count + ", spread: [{topologyKey: region}, {topologyKey: zone}]"},
			{"domainEach", byCPU + count + ", spread: [{topologyKey: region}, {topologyKey: site}]"},
		} {
			in := Input{Placement: "shop", Spec: selection(b, bc.spec), Clusters: largeFleet(n), Now: now}
			measure := func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					decide(b, in)
				}
			}
			b.Run(fmt.Sprint(bc.name, "/first/", n), measure)
			in = carryOut(in, decide(b, in))
			b.Run(fmt.Sprint(bc.name, "/settled/", n), measure)
		}
	}
}
