package work

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/fingerprint"
	"github.com/nave-fleet/nave/pkg/work/internal/managers"
)

// leavesDrift reports whether drift is only reported: by policy, or during a pause in a fight.
func (it *item) leavesDrift() bool {
	return it.policy.OnDrift == v1alpha1.DriftReport || it.memory.fight.pausing()
}

// report puts an object's drift in its outcome, and changes nothing.
func (p *pass) report(ctx context.Context, it *item) error {
	drift, err := p.compare(ctx, it)
	if err != nil {
		return err
	}
	if it.outcome.Drift = drift; drift == nil {
		it.entry.notes.Baseline = p.baseline(ctx, it)
	}
	return nil
}

// compare dry-runs the manifest, so that defaults, spellings and admission are the server's
// own, and returns how the object differs from the result, if it does.
func (p *pass) compare(ctx context.Context, it *item) (*Drift, error) {
	r := p.request(ctx, it)
	r.DryRun, r.Policy.OnConflict = true, v1alpha1.ConflictForce
	// ReportOnly shows what a delivery would do, which includes removing what it takes over.
	r.NewContent = it.policy.Observes()
	if r.Policy.Strategy == v1alpha1.StrategyCreateOnly && it.entry.notes.Origin == observed {
		r.Policy.Strategy = v1alpha1.StrategyServerSideApply
	}
	result, err := p.write(ctx, it, r)
	if errorclass.IsFieldInvalid(err) && !it.policy.Observes() {
		// It has drifted in a field that cannot be put back; the manifest is the next best measure.
		return &Drift{Changes: slices.DeleteFunc(diff.Between(it.live, it.desired), func(c diff.Change) bool { return c.To == nil })}, nil
	}
	if err != nil {
		return nil, err
	}
	if drift := p.drift(it, it.live, result); len(drift.Changes) > 0 {
		return drift, nil
	}
	return nil, nil //nolint:nilnil // No drift is an answer.
}

// drift describes what a write changed. The managers who made the drift are those who lost fields to it.
func (p *pass) drift(it *item, before, after *unstructured.Unstructured) *Drift {
	drift := &Drift{Changes: diff.Between(before, after)}
	remaining := managers.Of(after)
	for _, entry := range managers.Of(before) {
		kept := slices.ContainsFunc(remaining, func(e managers.Entry) bool { return reflect.DeepEqual(e, entry) })
		if !kept && entry.Manager != it.policy.Manager && !slices.Contains(drift.Managers, entry.Manager) {
			drift.Managers = append(drift.Managers, entry.Manager)
		}
	}
	slices.Sort(drift.Managers)
	return drift
}

// reportLastingDrift adds to an applied item's outcome the drift that no write undoes: what people
// have added, and fields that cannot move back. It makes no request.
func (p *pass) reportLastingDrift(ctx context.Context, it *item) {
	o := &it.outcome
	if o.Action == "" || !o.Applied() || it.live == nil || !it.tracksAdditions() || isHeld(it.live) {
		return
	}
	byHand := p.additionsByHand(ctx, it)
	lasting := joinDrift(p.driftOfMoved(it), p.driftOfAdditions(it, byHand))
	switch {
	case lasting == nil:
	case o.Drift != nil && o.Drift.Repaired:
		repaired := *o.Drift
		repaired.Remaining = lasting
		o.Drift = &repaired
	default:
		o.Drift = joinDrift(o.Drift, lasting)
	}
	if fight := &it.memory.fight; fight.pausing() && slices.ContainsFunc(byHand, it.isUnwanted) {
		p.showFight(it)
		p.retryBy(fight.nextRepair())
	}
}

// joinDrift returns both drifts as one, and changes neither. Either may be nil.
func joinDrift(a, b *Drift) *Drift {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	joined := *a
	joined.Irreversible = a.Irreversible || b.Irreversible
	joined.Managers = slices.Compact(slices.Sorted(slices.Values(slices.Concat(a.Managers, b.Managers))))
	joined.Changes = slices.Concat(a.Changes, b.Changes)
	slices.SortStableFunc(joined.Changes, func(x, y diff.Change) int { return cmp.Compare(x.Path, y.Path) })
	joined.Changes = slices.CompactFunc(joined.Changes, func(x, y diff.Change) bool { return x.Path == y.Path })
	return &joined
}

// baseline digests everything whose change could call for a write: the manifest, how it is
// applied, and the part of the live object that it speaks for.
func (p *pass) baseline(ctx context.Context, it *item) string {
	how := []any{it.content, it.policy.Strategy, it.policy.Manager, it.policy.OnConflict, it.policy.Ignore, it.policy.IgnoreFields, p.set.Actor}
	if it.policy.Strategy == v1alpha1.StrategyCreateOnly || it.live == nil {
		return p.digest(it, how...)
	}
	return p.digest(it, append(how, fingerprint.Watched(it.desired, p.withoutCeded(ctx, it), it.policy.Manager))...)
}
