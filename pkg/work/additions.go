package work

import (
	"context"
	"reflect"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/internal/additions"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/ignore"
	"github.com/nave-fleet/nave/pkg/work/internal/managers"
	"github.com/nave-fleet/nave/pkg/work/internal/strategy"
)

// maxDefaultTries bounds the dry runs that ask about one object's additions one by one.
const maxDefaultTries = 32

// additionState is what is remembered between passes of the additions to an object.
type additionState struct {
	// checked stands in for the record's Checked while there is nothing else to store, so that
	// an upgrade writes no inventory.
	checked bool
}

// tracksAdditions reports whether the set answers for what others add to the item's object.
func (it *item) tracksAdditions() bool {
	return it.entry.claims() && !it.policy.Plain && !it.policy.Observes() && it.policy.Strategy != v1alpha1.StrategyCreateOnly
}

func (it *item) stage() additions.Stage {
	switch {
	case it.entry.notes.Content == "" || !it.entry.claims():
		return additions.Adopting
	case it.entry.notes.Content == it.content:
		return additions.Unchanged
	}
	return additions.Changed
}

func (p *pass) additionsOf(it *item) additions.Object {
	return additions.Object{
		Desired: it.desired, Live: it.live, Manager: it.policy.Manager,
		Digest: func(values ...any) string { return p.digest(it, values...) },
	}
}

// keepAdditions has a request repeat what others have added to the manifest's atomic lists and maps.
func (p *pass) keepAdditions(it *item, r *strategy.Request) {
	if it.policy.Plain || it.entry == nil {
		return
	}
	record := &it.entry.notes.Additions
	merged := p.additionsOf(it).Merge(*record, it.stage())
	if it.tracksAdditions() {
		record.Kept, record.KeptByHand = merged.Kept, merged.KeptByHand
	}
	if merged.Desired != it.desired {
		r.Desired, r.Omit = merged.Desired, merged.Unowned
		r.Leave = ignore.Translate(it.desired, merged.Desired, r.Leave)
	}
}

// findAdditions returns all that people's field managers own beyond the manifest.
func (p *pass) findAdditions(ctx context.Context, it *item) []additions.Addition {
	object := p.additionsOf(it)
	if len(object.People()) == 0 {
		return nil
	}
	return object.ByHand(p.ceded(ctx, it))
}

// additionsByHand returns what people have added to the item's object, by the last survey.
func (p *pass) additionsByHand(ctx context.Context, it *item) []additions.Addition {
	return slices.DeleteFunc(p.findAdditions(ctx, it), it.isUnreported)
}

func (it *item) isUnreported(a additions.Addition) bool {
	return it.entry.notes.Additions.Unreported.Has(a.Digest)
}

// isUnwanted reports whether an addition is drift that a repair removes.
func (it *item) isUnwanted(a additions.Addition) bool {
	return it.mayRemove(a) && !it.entry.notes.Additions.Deferred.Has(a.Digest)
}

func (it *item) mayRemove(a additions.Addition) bool {
	return a.Template != nil && it.policy.OnConflict == v1alpha1.ConflictForce
}

// surveyAdditions brings the entry's record up to date, and returns what people have added. It
// makes a request only if that has changed. What is in a pod template at adoption, or at the
// upgrade from a release that kept no record, is deferred, since removing it restarts the pods.
func (p *pass) surveyAdditions(ctx context.Context, it *item) []additions.Addition {
	if !it.tracksAdditions() {
		return nil
	}
	record, found := &it.entry.notes.Additions, p.findAdditions(ctx, it)
	isFirst := !record.Checked && !it.memory.additions.checked
	record.Checked = record.Checked || len(found) > 0 || it.isNew()
	it.memory.additions.checked = !record.Checked

	var all, deferred, unreported []string
	for _, a := range found {
		all = append(all, a.Digest)
		switch {
		case it.isUnreported(a), isFirst && a.Owner.IsTool() && a.Owner.Overlaps(it.desired):
			unreported = append(unreported, a.Digest)
		case a.Template != nil && (isFirst || record.Deferred.Has(a.Digest)):
			deferred = append(deferred, a.Digest)
		}
	}
	record.Deferred, record.Unreported = additions.NewDigests(deferred), additions.NewDigests(unreported)
	found = slices.DeleteFunc(found, it.isUnreported)
	if len(found) == 0 {
		record.Probed = ""
		return nil
	}
	if state := p.digest(it, additions.NewDigests(all)); state != record.Probed {
		if defaults, err := p.findDefaults(ctx, it, found); err == nil {
			record.Probed, record.Unreported = state, additions.NewDigests(append(unreported, defaults...))
		}
	}
	return slices.DeleteFunc(found, it.isUnreported)
}

// findDefaults returns the digests of the additions that the server would put back. It credits
// its defaults to whoever wrote the struct that holds them.
func (p *pass) findDefaults(ctx context.Context, it *item, found []additions.Addition) ([]string, error) {
	result, err := p.put(ctx, it, managers.Without(it.live, additions.Paths(found)), metav1.DryRunAll)
	if errorclass.IsInconclusive(err) {
		return nil, err
	}
	var defaults []string
	for i, a := range found {
		switch {
		case err == nil && isSameAt(a.Path, it.live, result):
			defaults = append(defaults, a.Digest)
		case err != nil && len(found) > 1 && i < maxDefaultTries:
			// One that cannot be removed must not hide the others.
			single, err := p.findDefaults(ctx, it, found[i:i+1])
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

func (p *pass) put(ctx context.Context, it *item, obj *unstructured.Unstructured, dryRun ...string) (*unstructured.Unstructured, error) {
	obj.SetResourceVersion(it.live.GetResourceVersion())
	// Without managedFields, the server goes by those that it has.
	obj.SetManagedFields(nil)
	return p.resource(it.ref).Update(ctx, obj, metav1.UpdateOptions{FieldManager: it.policy.Manager, DryRun: dryRun})
}

// removeAdditions takes people's additions out of the object's pod templates. It writes the
// manifest's changes with them, so that the pods restart once.
func (p *pass) removeAdditions(ctx context.Context, it *item, byHand []additions.Addition) error {
	removed := slices.DeleteFunc(slices.Clone(byHand), func(a additions.Addition) bool {
		return !it.isUnwanted(a) && (!it.mayRemove(a) || !it.isNew())
	})
	if len(removed) == 0 {
		return nil
	}
	r := p.request(ctx, it)
	r.DryRun = true
	next, err := p.write(ctx, it, r)
	if refusedInPlace(err) {
		// The write that follows meets the same refusal.
		return nil
	}
	if err != nil {
		return err
	}
	removed = slices.DeleteFunc(removed, func(a additions.Addition) bool { return !it.isUnwanted(a) && isSameAt(a.Template, it.live, next) })
	if len(removed) == 0 {
		return nil
	}

	obj, err := p.put(ctx, it, managers.Without(next, additions.Paths(removed)))
	if err == nil {
		p.saw(it.ref, obj)
		it.setLive(obj, true, true)
	} else if errorclass.IsInconclusive(err) {
		return err
	}
	// What the server will not remove, as from a Job's template, is only reported.
	record := &it.entry.notes.Additions
	for _, a := range p.additionsByHand(ctx, it) {
		if it.isUnwanted(a) {
			record.Deferred = record.Deferred.With(a.Digest)
		}
	}
	return nil
}

// driftOfAdditions describes the additions by hand, and those that the entry keeps in atomic lists.
func (p *pass) driftOfAdditions(it *item, byHand []additions.Addition) *Drift {
	var drift *Drift
	add := func(changes []diff.Change, names []string) {
		if len(changes) > 0 {
			drift = joinDrift(drift, &Drift{Changes: changes, Managers: slices.Compact(slices.Sorted(slices.Values(names)))})
		}
	}
	if len(byHand) > 0 {
		var names []string
		for _, a := range byHand {
			names = append(names, a.Owner.Manager)
		}
		add(diff.Between(it.live, managers.Without(it.live, additions.Paths(byHand))), names)
	}
	if record := it.entry.notes.Additions; record.KeptByHand != "" {
		object := p.additionsOf(it)
		with := object.Merge(record, additions.Changed).Desired
		record.KeptByHand = ""
		add(diff.Between(with, object.Merge(record, additions.Changed).Desired), object.People())
	}
	return drift
}
