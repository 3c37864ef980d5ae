package render

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Some of these undo, repair or select by what others do.
var mergedOverrides = []string{
	`{patch: {metadata: {labels: {tier: $(cluster.name)}}}}`,
	`{patch: {metadata: {labels: {tier: gold}}}}`,
	`{target: {name: web}, patch: {metadata: {labels: {app: other}}}}`,
	`{target: {name: web}, patch: {metadata: {labels: {app: web}}}}`,
	`{target: {labelSelector: {matchLabels: {tier: gold}}}, patch: {metadata: {annotations: {a: $(cluster.claims.odd)}}}}`,
	`{target: {name: web}, patch: {metadata: {labels: {tier: $(cluster.claims.odd)}}}}`,
	`{target: {name: web}, patch: {metadata: {labels: {tier: null}}}}`,
	`{target: {name: web}, patch: {metadata: {annotations: {a: ` + strings.Repeat("x", 256<<10) + `}}}}`,
	`{target: {name: web}, patch: {spec: {replicas: 3}}}`,
	`{target: {name: web}, patch: {spec: {replicas: three}}}`,
	`{target: {name: web}, patch: {spec: {template: {spec: {containers: [{name: b, env: [{name: A, value: $(cluster.name)}]}]}}}}}`,
	`{target: {name: web}, patch: {spec: {template: {spec: {containers: [{name: c, image: c}, {name: a, image: d}]}}}}}`,
	`{target: {name: web}, patch: {spec: {template: {spec: {containers: [{image: nameless}]}}}}}`,
	`{target: {name: key}, patch: {data: {a: eA==}}}`,
	`{target: {name: robot}, omit: true}`,
}

func TestMergingAtOnceGivesTheSameAsPatchingInTurn(t *testing.T) {
	type outcome struct {
		Drafts  []*draft
		Matches map[int]bool
		Growth  int
		Err     string
	}
	merged := 0
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		var picked []string
		for range 1 + random.IntN(4) {
			picked = append(picked, mergedOverrides[random.IntN(len(mergedOverrides))])
		}
		c := content(t, "overrides: ["+strings.Join(picked, ", ")+"]")
		renderer, err := New("shop", c, nil)
		if err != nil {
			t.Fatal(err)
		}
		variant, err := renderer.Variant(berlin)
		if err != nil {
			t.Fatal(err)
		}
		run := func(atOnce bool) (o outcome, inTurn int) {
			o.Matches = map[int]bool{}
			for i, object := range c.Objects {
				o.Drafts = append(o.Drafts, &draft{Object: object, index: i})
			}
			steps := slices.Values(variant.overrides)
			if atOnce {
				steps = mergeOrYield(variant.overrides, &o.Drafts, &o.Growth, o.Matches)
			}
			for step := range steps {
				inTurn++
				o.Matches[step.index] = slices.ContainsFunc(o.Drafts, step.matches)
				if o.Drafts, err = step.apply(o.Drafts, &o.Growth); err != nil {
					return outcome{Err: fmt.Sprint(step.index, err)}, inTurn
				}
			}
			return o, inTurn
		}
		want, all := run(false)
		got, left := run(true)
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(draft{})); diff != "" {
			t.Fatalf("seed %d: %.2000s", seed, diff)
		}
		merged += all - left
	}
	if merged < 100 {
		t.Errorf("only %d overrides were merged at once", merged)
	}
}
