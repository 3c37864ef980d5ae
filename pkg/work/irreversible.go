package work

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/internal/additions"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/ignore"
	"github.com/nave-fleet/nave/pkg/work/internal/managers"
	"github.com/nave-fleet/nave/pkg/work/internal/overlay"
	"github.com/nave-fleet/nave/pkg/work/internal/strategy"
)

// maxMovedTries bounds the dry runs that tell which of an object's changed fields cannot move back.
const maxMovedTries = 16

// write updates the item's object. A field that has moved on the cluster and that the server will
// not move back, such as the size of an expanded claim, keeps its value and is noted in the entry.
func (p *pass) write(ctx context.Context, it *item, r strategy.Request) (*unstructured.Unstructured, error) {
	obj, err := strategy.For(r.Policy).Update(ctx, r, it.live)
	var moved []overlay.Difference
	if (it.tracksAdditions() || r.Trial) && (errorclass.IsFieldInvalid(err) || errorclass.IsOneWay(err)) {
		if moved, err = p.findMoved(ctx, it, r, err); err == nil {
			obj, err = strategy.For(r.Policy).Update(ctx, leaving(r, it.desired, moved), it.live)
		}
	}
	if err == nil && it.tracksAdditions() {
		it.entry.notes.Additions.Moved = p.digestsOf(it, slices.DeleteFunc(moved, func(d overlay.Difference) bool { return p.isAdmitted(it, d) }))
	}
	return obj, err
}

func (p *pass) digestOfMoved(it *item, d overlay.Difference) string {
	return p.digest(it, d.InManifest, d.Wanted)
}

func (p *pass) digestsOf(it *item, differences []overlay.Difference) additions.Digests {
	digests := make([]string, min(len(differences), maxMovedTries))
	for i := range digests {
		digests[i] = p.digestOfMoved(it, differences[i])
	}
	return additions.NewDigests(digests)
}

// isAdmitted reports whether a difference is a mutation at the object's creation, which is no drift.
// A webhook that acts only on creation does not repeat it for an update.
func (p *pass) isAdmitted(it *item, d overlay.Difference) bool {
	return it.entry.notes.Additions.Admitted.Has(p.digestOfMoved(it, d))
}

// leaving returns the request with these fields of the manifest left as they are.
func leaving(r strategy.Request, manifest *unstructured.Unstructured, differences []overlay.Difference) strategy.Request {
	var pointers []string
	for _, difference := range differences {
		pointers = append(pointers, ignore.Pointer(difference.InManifest))
	}
	r.Leave = slices.Concat(r.Leave, ignore.Translate(manifest, r.Desired, pointers))
	return r
}

// findMoved returns the fewest moved fields without which a refused update passes, or else the refusal.
func (p *pass) findMoved(ctx context.Context, it *item, r strategy.Request, refused error) ([]overlay.Difference, error) {
	isReplaceable := it.policy.OnImmutable == v1alpha1.ImmutableReplace && errorclass.IsImmutable(refused)
	moved := slices.DeleteFunc(refusedDifferences(it.live, it.desired, refused), func(d overlay.Difference) bool {
		return !p.isAdmitted(it, d) && (isReplaceable || !p.hasMoved(it, d, refused, r.Trial))
	})
	if len(moved) == 0 || len(moved) > maxMovedTries || it.stage() != additions.Unchanged && errorclass.IsMalformed(p.tryCreate(ctx, it)) {
		return nil, refused
	}
	r.DryRun = true
	try := func(left []overlay.Difference) error {
		_, err := strategy.For(r.Policy).Update(ctx, leaving(r, it.desired, left), it.live)
		return err
	}
	if err := try(moved); err != nil {
		// What is still refused is the real obstacle.
		return nil, err
	}
	for i := len(moved) - 1; i >= 0 && len(moved) > 1; i-- {
		fewer := slices.Delete(slices.Clone(moved), i, i+1)
		switch err := try(fewer); {
		case err == nil:
			moved = fewer
		case errorclass.IsInconclusive(err):
			return nil, err
		}
	}
	return moved, nil
}

// refusedDifferences returns the differences in the fields that a refusal names, or all if it names none of them.
func refusedDifferences(live, manifest *unstructured.Unstructured, refused error) []overlay.Difference {
	all := overlay.Compare(live, manifest).Differences
	named := slices.DeleteFunc(slices.Clone(all), func(d overlay.Difference) bool {
		return !slices.ContainsFunc(errorclass.Fields(refused), func(path string) bool { return areRelated(d.InLive, overlay.ParseField(path)) })
	})
	if len(named) == 0 {
		return all
	}
	return named
}

func areRelated(a, b overlay.Field) bool { return a.IsWithin(b) || b.IsWithin(a) }

// hasMoved reports whether a difference comes from the cluster, and is not a change that the manifest asks for.
func (p *pass) hasMoved(it *item, d overlay.Difference, refused error, isTrial bool) bool {
	switch {
	case it.stage() == additions.Unchanged, it.entry.notes.Additions.Moved.Has(p.digestOfMoved(it, d)):
		return true
	case !errorclass.IsOneWay(refused):
		return false
	case p.set.Rollback, it.stage() == additions.Adopting && !isTrial:
		return true
	}
	owners := ownersOf(it.live, d.InLive)
	return len(owners) > 0 && !slices.Contains(owners, it.policy.Manager)
}

// ownersOf names the managers of a field, or of any part of it.
func ownersOf(obj *unstructured.Unstructured, field overlay.Field) []string {
	entries, parts := managers.Of(obj), fieldpath.NewSet()
	// Among all managers' fields, a leaf is a scalar or an atomic value, and not a map that others have filled.
	managers.Union(entries, func(managers.Entry) bool { return true }).Leaves().Iterate(func(path fieldpath.Path) {
		if steps, found := managers.Locate(obj, path); found != nil && areRelated(steps, field) {
			parts.Insert(path.Copy())
		}
	})
	var names []string
	for _, entry := range entries {
		if !entry.Set().Intersection(parts).Empty() {
			names = append(names, entry.Manager)
		}
	}
	return names
}

// driftOfMoved describes the fields that the entry notes as moved, if they still differ.
func (p *pass) driftOfMoved(it *item) *Drift {
	noted := it.entry.notes.Additions.Moved
	if noted == "" {
		return nil
	}
	var drift *Drift
	for _, d := range overlay.Compare(it.live, it.desired).Differences {
		if !noted.Has(p.digestOfMoved(it, d)) {
			continue
		}
		wanted := it.live.DeepCopy()
		ignore.Set(wanted, d.InLive, d.Wanted)
		drift = joinDrift(drift, &Drift{
			Irreversible: true,
			Changes:      withoutRemovals(diff.Between(it.live, wanted)),
			Managers:     slices.DeleteFunc(ownersOf(it.live, d.InLive), func(name string) bool { return name == it.policy.Manager }),
		})
	}
	return drift
}
