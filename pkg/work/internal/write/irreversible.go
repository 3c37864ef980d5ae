package write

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
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/overlay"
	"github.com/nave-fleet/nave/pkg/work/internal/strategy"
)

// maxIrreversible bounds the dry runs that tell which of an object's changed fields cannot be changed back.
const maxIrreversible = 16

// Send updates the live object by a request. A field that has changed on the cluster and that the server
// will not change back, such as the size of an expanded volume, keeps its value and is noted in the entry.
func (w *Writer) Send(ctx context.Context, r strategy.Request) (*unstructured.Unstructured, error) {
	obj, err := w.sendIgnoring(ctx, r, nil)
	var irreversible []overlay.Difference
	isFieldRefused := errorclass.IsFieldInvalid(err) || errorclass.IsOneWay(err)
	if isFieldRefused && (w.tracksAdditions() || r.Simulate) {
		if irreversible, err = w.findIrreversible(ctx, r, err); err == nil {
			obj, err = w.sendIgnoring(ctx, r, irreversible)
		}
	}
	if err == nil && w.tracksAdditions() {
		w.Entry.Additions.Moved = w.digestDifferences(slices.DeleteFunc(irreversible, w.isSetByAdmission))
	}
	return obj, err
}

func (w *Writer) sendIgnoring(ctx context.Context, r strategy.Request, ignored []overlay.Difference) (*unstructured.Unstructured, error) {
	var pointers []string
	for _, d := range ignored {
		pointers = append(pointers, ignore.Pointer(d.InManifest))
	}
	r.IgnoredPaths = slices.Concat(r.IgnoredPaths, ignore.Translate(w.Desired, r.Desired, pointers))
	return strategy.For(r.Policy).Update(ctx, r, w.Live)
}

func (w *Writer) digestDifference(d overlay.Difference) string {
	return w.Digest(d.InManifest, d.Wanted)
}

func (w *Writer) digestDifferences(differences []overlay.Difference) additions.Digests {
	digests := make([]string, min(len(differences), maxIrreversible))
	for i := range digests {
		digests[i] = w.digestDifference(differences[i])
	}
	return additions.NewDigests(digests)
}

// isSetByAdmission reports whether a difference is a mutation at the object's creation, which is not drift.
// A webhook that acts only on creation does not repeat it for an update.
func (w *Writer) isSetByAdmission(d overlay.Difference) bool {
	return w.Entry.Additions.Admitted.Has(w.digestDifference(d))
}

// findIrreversible returns the fewest fields changed on the cluster without which a refused update passes, or else an error.
func (w *Writer) findIrreversible(ctx context.Context, r strategy.Request, refused error) ([]overlay.Difference, error) {
	isReplaceable := w.Policy.OnImmutable == v1alpha1.ImmutableReplace && errorclass.IsImmutable(refused)
	found := slices.DeleteFunc(refusedDifferences(w.Live, w.Desired, refused), func(d overlay.Difference) bool {
		return !w.isSetByAdmission(d) && (isReplaceable || !w.isChangedOnCluster(d, refused, r.Simulate))
	})
	if len(found) == 0 || len(found) > maxIrreversible {
		return nil, refused
	}
	if w.stage() != additions.Unchanged && errorclass.IsMalformed(w.ValidateCreate(ctx)) {
		return nil, refused
	}
	r.DryRun = true
	if _, err := w.sendIgnoring(ctx, r, found); err != nil {
		// Another field is refused too, and that is the error to report.
		return nil, err
	}
	for i := len(found) - 1; i >= 0 && len(found) > 1; i-- {
		fewer := slices.Delete(slices.Clone(found), i, i+1)
		switch _, err := w.sendIgnoring(ctx, r, fewer); {
		case err == nil:
			found = fewer
		case errorclass.IsInconclusive(err):
			return nil, err
		}
	}
	return found, nil
}

// refusedDifferences returns the differences in the fields that an error names, or all if it names none of them.
func refusedDifferences(live, manifest *unstructured.Unstructured, refused error) []overlay.Difference {
	all := overlay.Compare(live, manifest).Differences
	named := slices.DeleteFunc(slices.Clone(all), func(d overlay.Difference) bool {
		return !slices.ContainsFunc(errorclass.Fields(refused), func(path string) bool { return d.InLive.Overlaps(overlay.ParseField(path)) })
	})
	if len(named) == 0 {
		return all
	}
	return named
}

// isChangedOnCluster reports whether a difference comes from the cluster, and is not a change that the manifest asks for.
func (w *Writer) isChangedOnCluster(d overlay.Difference, refused error, isSimulated bool) bool {
	switch {
	case w.stage() == additions.Unchanged, w.Entry.Additions.Moved.Has(w.digestDifference(d)):
		return true
	case !errorclass.IsOneWay(refused):
		return false
	case w.IsRollback, w.stage() == additions.Adopting && !isSimulated:
		return true
	}
	names := managersOfField(w.Live, d.InLive)
	return len(names) > 0 && !slices.Contains(names, w.Policy.Manager)
}

// managersOfField names the managers of a field, or of any part of it.
func managersOfField(obj *unstructured.Unstructured, field overlay.Field) []string {
	entries, parts := managers.Of(obj), fieldpath.NewSet()
	// Among all managers' fields, a leaf is a scalar or an atomic value, and not a map that others have filled.
	managers.Union(entries, func(managers.Entry) bool { return true }).Leaves().Iterate(func(path fieldpath.Path) {
		if steps, found := managers.Locate(obj, path); found != nil && field.Overlaps(steps) {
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

// irreversibleDrift describes the fields that Send has noted in the entry, if they still differ.
func (w *Writer) irreversibleDrift() (drift *object.Drift) {
	noted := w.Entry.Additions.Moved
	if noted == "" {
		return nil
	}
	for _, d := range overlay.Compare(w.Live, w.Desired).Differences {
		if !noted.Has(w.digestDifference(d)) {
			continue
		}
		wanted := w.Live.DeepCopy()
		ignore.Set(wanted, d.InLive, d.Wanted)
		drift = object.JoinDrift(drift, &object.Drift{
			Irreversible: true,
			Changes:      withoutRemovals(diff.Between(w.Live, wanted)),
			Managers:     slices.DeleteFunc(managersOfField(w.Live, d.InLive), func(name string) bool { return name == w.Policy.Manager }),
		})
	}
	return drift
}
