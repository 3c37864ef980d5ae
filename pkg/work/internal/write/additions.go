package write

import (
	"context"
	"reflect"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/internal/additions"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/ignore"
	"github.com/nave-fleet/nave/pkg/work/internal/managers"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/strategy"
)

// maxDefaultTries bounds the dry runs that ask about one object's additions one by one.
const maxDefaultTries = 32

// tracksAdditions reports whether the set reports or removes what others add to the object.
func (w *Writer) tracksAdditions() bool {
	isUpdated := !w.Policy.IsObserveOnly() && w.Policy.Strategy != v1alpha1.StrategyCreateOnly
	return isUpdated && w.Entry.IsClaimed() && !w.Policy.Plain
}

func (w *Writer) stage() additions.Stage {
	switch {
	case w.Entry.Content == "" || !w.Entry.IsClaimed():
		return additions.Adopting
	case w.Entry.Content == w.Content:
		return additions.Unchanged
	}
	return additions.Changed
}

func (w *Writer) additionsObject() additions.Object {
	return additions.Object{Desired: w.Desired, Live: w.Live, Manager: w.Policy.Manager, Digest: w.Digest}
}

// withKeptAdditions has a request repeat what others have added to the manifest's atomic lists and maps.
func (w *Writer) withKeptAdditions(r strategy.Request) strategy.Request {
	if w.Policy.Plain || w.Entry == nil {
		return r
	}
	merged := w.additionsObject().Merge(w.Entry.Additions, w.stage())
	if w.tracksAdditions() {
		w.Entry.Additions.Kept = merged.Kept
		w.Entry.Additions.KeptByHand = merged.KeptByHand
	}
	if merged.Desired != w.Desired {
		r.Desired = merged.Desired
		r.OmittedPaths = merged.Unowned
		r.IgnoredPaths = ignore.Translate(w.Desired, merged.Desired, r.IgnoredPaths)
	}
	return r
}

// allAdditions returns all that people's field managers own beyond the manifest.
func (w *Writer) allAdditions(ctx context.Context) []additions.Addition {
	obj := w.additionsObject()
	if len(obj.ManualManagers()) == 0 {
		return nil
	}
	return obj.FindManual(w.ignoredPaths(ctx))
}

// reportedAdditions returns the manual additions, as ClassifyAdditions last told them from the rest.
func (w *Writer) reportedAdditions(ctx context.Context) []additions.Addition {
	return slices.DeleteFunc(w.allAdditions(ctx), w.isUnreported)
}

func (w *Writer) isUnreported(a additions.Addition) bool {
	return w.Entry.Additions.Unreported.Has(a.Digest)
}

// ShouldRemove reports whether an addition is drift that a repair removes.
func (w *Writer) ShouldRemove(a additions.Addition) bool {
	return w.canRemove(a) && !w.Entry.Additions.Deferred.Has(a.Digest)
}

func (w *Writer) canRemove(a additions.Addition) bool {
	return a.Template != nil && w.Policy.OnConflict == v1alpha1.ConflictForce
}

// ClassifyAdditions brings the entry's record up to date, and returns the manual additions. It makes
// a request only if they have changed. What is in a pod template at adoption, or at the upgrade from
// a release that kept no record, is deferred, since removing it restarts the pods.
func (w *Writer) ClassifyAdditions(ctx context.Context) []additions.Addition {
	if !w.tracksAdditions() {
		return nil
	}
	record, found := &w.Entry.Additions, w.allAdditions(ctx)
	isFirst := !record.Checked && !w.Retry.HasCheckedAdditions
	record.Checked = record.Checked || len(found) > 0 || w.HasNewContent()
	w.Retry.HasCheckedAdditions = !record.Checked

	var all, deferred, unreported []string
	for _, a := range found {
		all = append(all, a.Digest)
		switch {
		case w.isUnreported(a), isFirst && a.Owner.IsTool() && a.Owner.Overlaps(w.Desired):
			unreported = append(unreported, a.Digest)
		case a.Template != nil && (isFirst || record.Deferred.Has(a.Digest)):
			deferred = append(deferred, a.Digest)
		}
	}
	record.Deferred = additions.NewDigests(deferred)
	record.Unreported = additions.NewDigests(unreported)
	found = slices.DeleteFunc(found, w.isUnreported)
	if len(found) == 0 {
		record.Probed = ""
		return nil
	}
	if state := w.Digest(additions.NewDigests(all)); state != record.Probed {
		if defaults, err := w.findDefaults(ctx, found); err == nil {
			record.Probed = state
			record.Unreported = additions.NewDigests(append(unreported, defaults...))
		}
	}
	return slices.DeleteFunc(found, w.isUnreported)
}

// findDefaults returns the digests of the additions that the server would put back. The server
// attributes its defaults to whoever wrote the struct that contains them.
func (w *Writer) findDefaults(ctx context.Context, found []additions.Addition) ([]string, error) {
	result, err := w.putWithout(ctx, w.Live, found, metav1.DryRunAll)
	if errorclass.IsInconclusive(err) {
		return nil, err
	}
	var defaults []string
	for i, a := range found {
		switch {
		case err == nil && isSameAt(a.Path, w.Live, result):
			defaults = append(defaults, a.Digest)
		case err != nil && len(found) > 1 && i < maxDefaultTries:
			// One addition that cannot be removed fails the whole dry run, so ask about each alone.
			single, err := w.findDefaults(ctx, found[i:i+1])
			if err != nil {
				return nil, err
			}
			defaults = append(defaults, single...)
		}
	}
	return defaults, nil
}

func isSameAt(path fieldpath.Path, a, b *unstructured.Unstructured) bool {
	_, inA := managers.Locate(a, path)
	_, inB := managers.Locate(b, path)
	return reflect.DeepEqual(inA, inB)
}

// putWithout replaces the live object by base without the additions.
func (w *Writer) putWithout(ctx context.Context, base *unstructured.Unstructured, removed []additions.Addition, dryRun ...string) (*unstructured.Unstructured, error) {
	obj := additions.Without(base, removed)
	obj.SetResourceVersion(w.Live.GetResourceVersion())
	// Without managedFields, the server goes by those that it has.
	obj.SetManagedFields(nil)
	return w.Client.Resource(w.Ref).Update(ctx, obj, metav1.UpdateOptions{FieldManager: w.Policy.Manager, DryRun: dryRun})
}

// RemoveAdditions takes manual additions out of the object's pod templates. It writes the manifest's
// changes with them, so that the pods restart once. Deferred ones go if the template changes anyway.
func (w *Writer) RemoveAdditions(ctx context.Context, manual []additions.Addition) error {
	removed := slices.DeleteFunc(slices.Clone(manual), func(a additions.Addition) bool {
		return !w.ShouldRemove(a) && (!w.canRemove(a) || !w.HasNewContent())
	})
	if len(removed) == 0 {
		return nil
	}
	r := w.Request(ctx)
	r.DryRun = true
	next, err := w.Send(ctx, r)
	if IsRefusedInPlace(err) {
		// The write that follows gets the same error, and handles it.
		return nil
	}
	if err != nil {
		return err
	}
	removed = slices.DeleteFunc(removed, func(a additions.Addition) bool { return !w.ShouldRemove(a) && isSameAt(a.Template, w.Live, next) })
	if len(removed) == 0 {
		return nil
	}

	obj, err := w.putWithout(ctx, next, removed)
	if errorclass.IsInconclusive(err) {
		return err
	}
	if err == nil {
		w.Client.UpdateCache(w.Ref, obj)
		w.SetLive(obj)
	}
	// What the server will not remove, as from a Job's template, is only reported.
	for _, a := range w.reportedAdditions(ctx) {
		if w.ShouldRemove(a) {
			w.Entry.Additions.Deferred = w.Entry.Additions.Deferred.With(a.Digest)
		}
	}
	return nil
}

// additionsDrift describes the manual additions, and those that the entry keeps in atomic lists.
func (w *Writer) additionsDrift(manual []additions.Addition) (drift *object.Drift) {
	add := func(with, without *unstructured.Unstructured, names []string) {
		if changes := diff.Between(with, without); len(changes) > 0 {
			drift = object.JoinDrift(drift, &object.Drift{Changes: changes, Managers: sets.List(sets.New(names...))})
		}
	}
	if len(manual) > 0 {
		var names []string
		for _, a := range manual {
			names = append(names, a.Owner.Manager)
		}
		add(w.Live, additions.Without(w.Live, manual), names)
	}
	if record := w.Entry.Additions; record.KeptByHand != "" {
		obj := w.additionsObject()
		with := obj.Merge(record, additions.Changed).Desired
		record.KeptByHand = ""
		add(with, obj.Merge(record, additions.Changed).Desired, obj.ManualManagers())
	}
	return drift
}
