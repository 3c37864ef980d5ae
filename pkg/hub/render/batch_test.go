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
	`{target: {name: widget}, patch: {spec: {size: 1.0, containers: [{name: c, image: nginx, port: null}]}}}`,
	`{target: {name: web}, jsonPatch: [{op: move, from: /spec/template/spec/initContainers/0, path: /spec/template/spec/containers/-}]}`,
	`{target: {name: web}, jsonPatch: [{op: remove, path: /metadata/labels/app}]}`,
	`{target: {name: web}, jsonPatch: [{op: add, path: /metadata/lables, value: {}}]}`,
	`{target: {name: web}, jsonPatch: [{op: add, path: /spec/pasued, value: true}]}`,
	`{target: {name: web}, patch: {spec: {pasued: null}}}`,
	`{images: [{from: nginx, to: mirror/nginx}]}`,
	`{namespace: $(cluster.name)}`,
	`{target: {name: text}, copyTo: {names: [a]}}`,
}

func TestBatchesGiveTheSameAsOverridesInTurn(t *testing.T) {
	type outcome struct {
		Drafts  []*draft
		Matches map[int]bool
		Err     string
	}
	merged := 0
	for seed := range uint64(400) {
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
			growth := 0
			steps := slices.Values(variant.overrides)
			if atOnce {
				steps = applyOrYield(variant.overrides, &o.Drafts, &growth, o.Matches)
			}
			for step := range steps {
				inTurn++
				o.Matches[step.index] = slices.ContainsFunc(o.Drafts, step.matches)
				if o.Drafts, err = step.apply(o.Drafts, &growth); err != nil {
					return outcome{Err: fmt.Sprint(step.index, err)}, inTurn
				}
			}
			for _, d := range o.Drafts {
				// A draft whose changes undo each other in a batch has not changed at all.
				d.changed = false
			}
			return o, inTurn
		}
		want, all := run(false)
		got, left := run(true)
		if want.Err != "" && got.Err == "" {
			// A later override has repaired the object. Without the later ones, a batch fails too.
			variant.overrides = variant.overrides[:all]
			got, left = run(true)
		}
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(draft{})); diff != "" {
			t.Fatalf("seed %d: %.2000s", seed, diff)
		}
		merged += all - left
	}
	if merged < 100 {
		t.Errorf("only %d overrides were applied in batches", merged)
	}
}
