package write

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/fingerprint"
	"github.com/nave-fleet/nave/pkg/work/internal/managers"
	"github.com/nave-fleet/nave/pkg/work/internal/marks"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
)

// Baseline digests everything whose change could call for a write: the manifest, how it is
// applied, and the fields of the live object that it sets. It is stored in the entry.
func (w *Writer) Baseline(ctx context.Context) string {
	inputs := []any{w.Content, w.Policy.Strategy, w.Policy.Manager, w.Policy.OnConflict, w.Policy.Ignore, w.Policy.IgnoreFields, w.Actor}
	if w.Policy.Strategy != v1alpha1.StrategyCreateOnly && w.Live != nil {
		inputs = append(inputs, fingerprint.Watched(w.Desired, w.liveWithoutIgnored(ctx), w.Policy.Manager))
	}
	return w.Digest(inputs...)
}

// IsAtBaseline reports whether nothing has changed since the object was last written or compared.
func (w *Writer) IsAtBaseline(ctx context.Context) bool { return w.Entry.Baseline == w.Baseline(ctx) }

// FindDrift returns how the object differs from its manifest, or nil. It compares with a dry run,
// so that defaults, canonical spellings and admission are the server's own.
func (w *Writer) FindDrift(ctx context.Context) (*object.Drift, error) {
	r := w.Request(ctx)
	r.DryRun = true
	r.Policy.OnConflict = v1alpha1.ConflictForce
	// ReportOnly shows what a delivery would do, which includes removing fields that it takes over.
	r.NewContent = w.Policy.IsObserveOnly()
	if r.Policy.Strategy == v1alpha1.StrategyCreateOnly && !w.Entry.IsClaimed() {
		r.Policy.Strategy = v1alpha1.StrategyServerSideApply
	}
	result, err := w.Send(ctx, r)
	if errorclass.IsFieldInvalid(err) && !w.Policy.IsObserveOnly() {
		// It has drifted in a field that cannot be changed back, so compare with the manifest itself.
		return &object.Drift{Changes: slices.DeleteFunc(diff.Between(w.Live, w.Desired), isRemoval)}, nil
	}
	if err != nil {
		return nil, err
	}
	if drift := w.DriftBetween(w.Live, result); len(drift.Changes) > 0 {
		return drift, nil
	}
	return nil, nil //nolint:nilnil // No drift is not an error.
}

// DriftBetween describes what a write changed. The managers who caused the drift are those who lost fields to it.
func (w *Writer) DriftBetween(before, after *unstructured.Unstructured) *object.Drift {
	names := sets.New[string]()
	remaining := managers.Of(after)
	for _, entry := range managers.Of(before) {
		isIntact := slices.ContainsFunc(remaining, func(e managers.Entry) bool { return reflect.DeepEqual(e, entry) })
		if !isIntact && entry.Manager != w.Policy.Manager {
			names.Insert(entry.Manager)
		}
	}
	return &object.Drift{Changes: diff.Between(before, after), Managers: slices.Sorted(maps.Keys(names))}
}

// LastingDrift returns the drift that no write has undone, or nil: manual additions, and fields
// that cannot be changed back. canRepair is set if a write would undo some. It sends nothing.
func (w *Writer) LastingDrift(ctx context.Context) (drift *object.Drift, canRepair bool) {
	if w.Live == nil || !w.tracksAdditions() || marks.HasHoldAnnotation(w.Live) {
		return nil, false
	}
	manual := w.reportedAdditions(ctx)
	return object.JoinDrift(w.irreversibleDrift(), w.additionsDrift(manual)), slices.ContainsFunc(manual, w.ShouldRemove)
}

func isRemoval(c diff.Change) bool { return c.To == nil }

// withoutRemovals leaves out the removed fields, unless nothing else changes. Where a list is
// replaced by the manifest's, the server's defaults in it only seem to be removed.
func withoutRemovals(changes []diff.Change) []diff.Change {
	if others := slices.DeleteFunc(slices.Clone(changes), isRemoval); len(others) > 0 {
		return others
	}
	return changes
}
