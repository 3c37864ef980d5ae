package replicas

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nave-fleet/nave/pkg/hub/source"
)

func running(replicas int32) Limit {
	return Limit{Running: func(source.ID) int64 { return int64(replicas) }, Written: true}
}

func TestLimitedShares(t *testing.T) {
	t.Parallel()
	const standby = "{clusters: {names: [b, c]}, weight: 0}"
	for name, tc := range map[string]struct {
		weights string
		limits  map[string]Limit
		omitted []string
		want    []int32
	}{
		"one that runs nothing leaves its share to the others": {limits: map[string]Limit{"a": running(0)}, want: []int32{0, 6, 6}},
		"one that runs fewer counts for those":                 {limits: map[string]Limit{"a": running(2)}, want: []int32{2, 5, 5}},
		"one that runs more counts for its share":              {limits: map[string]Limit{"a": running(9)}, want: []int32{4, 4, 4}},
		"a limit is reached through another's":                 {limits: map[string]Limit{"a": running(0), "b": running(5)}, want: []int32{0, 5, 7}},
		"one that is not written is offered its whole share":   {limits: map[string]Limit{"a": {}}, want: []int32{4, 6, 6}},
		"one that does not get the workload has no share":      {omitted: []string{"a"}, want: []int32{0, 6, 6}},
		"nor has it when the others are limited":               {omitted: []string{"a"}, limits: map[string]Limit{"b": running(1), "c": running(1)}, want: []int32{0, 6, 6}},
		"standbys take over":                                   {weights: standby, limits: map[string]Limit{"a": running(0)}, want: []int32{0, 6, 6}},
		"with every cluster limited, none is":                  {limits: map[string]Limit{"a": running(0), "b": running(0), "c": running(1)}, want: []int32{4, 4, 4}},
	} {
		d := divider(t, tc.weights, "a", "b", "c")
		d.SetLimits(tc.limits, map[source.ID][]string{source.IDOf(deployment("web", 0)): tc.omitted})
		if got := shares(t, d, deployment("web", 12), "a", "b", "c"); !slices.Equal(got, tc.want) {
			t.Errorf("%s: got %v, want %v", name, got, tc.want)
		}
	}
}

// A cluster that goes silent while it runs its share changes no other's, and no replica is ever lost.
func TestLimitsKeepTheTotalAndMoveNothingThatRuns(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var names []string
		for i := range 2 + random.IntN(8) {
			names = append(names, fmt.Sprint("c", i))
		}
		weights := fmt.Sprintf("{clusters: {names: [c1, c3]}, weight: %d}", random.IntN(5))
		total := random.Int32N(60)
		web := deployment("web", int64(total))
		whole := shares(t, divider(t, weights, names...), web, names...)

		same, fewer := map[string]Limit{}, map[string]Limit{}
		for _, i := range random.Perm(len(names))[:random.IntN(len(names))] {
			same[names[i]], fewer[names[i]] = running(whole[i]), running(random.Int32N(whole[i]+1))
		}
		d := divider(t, weights, names...)
		d.SetLimits(same, nil)
		if got := shares(t, d, web, names...); !slices.Equal(got, whole) {
			t.Fatalf("shares of %d moved from %v to %v", total, whole, got)
		}

		d = divider(t, weights, names...)
		d.SetLimits(fewer, nil)
		var sum int32
		for i, share := range shares(t, d, web, names...) {
			sum += share
			limit, limited := fewer[names[i]]
			if limited && int64(share) > limit.Running(source.ID{}) || !limited && share < whole[i] {
				t.Fatalf("%s got %d of %d, with a whole share of %d", names[i], share, total, whole[i])
			}
		}
		if sum != total {
			t.Fatalf("shares of %d sum to %d", total, sum)
		}
	}
}
