package work

import (
	"context"
	"reflect"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/internal/fingerprint"
	"github.com/nave-fleet/nave/pkg/work/internal/refusal"
	"github.com/nave-fleet/nave/pkg/work/internal/strategy"
)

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
	if r.Policy.Strategy == v1alpha1.StrategyCreateOnly && it.entry.notes.Origin == observed {
		r.Policy.Strategy = v1alpha1.StrategyServerSideApply
	}
	result, err := strategy.For(r.Policy).Update(ctx, r, it.live)
	if refusal.FieldInvalid(err) && !it.policy.Observes() {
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
	remaining := fingerprint.ManagedFields(after)
	for _, entry := range fingerprint.ManagedFields(before) {
		kept := slices.ContainsFunc(remaining, func(e fingerprint.Entry) bool { return reflect.DeepEqual(e, entry) })
		if !kept && entry.Manager != it.policy.Manager && !slices.Contains(drift.Managers, entry.Manager) {
			drift.Managers = append(drift.Managers, entry.Manager)
		}
	}
	slices.Sort(drift.Managers)
	return drift
}

const (
	// freeRepairs in a row are made at once; each further one waits twice as long as the last.
	freeRepairs  = 5
	firstPause   = time.Second
	longestPause = 5 * time.Minute
	// truce is how long, beyond its pause, a repair must last for the count to start again.
	truce = time.Minute
)

// fight counts the repairs of one object that did not last.
type fight struct {
	repairs int
	last    time.Time
	// drift is what the last repair undid.
	drift Drift
}

func (f *fight) pause() time.Duration {
	if f.repairs < freeRepairs {
		return 0
	}
	return min(firstPause<<min(f.repairs-freeRepairs, 16), longestPause)
}

func (f *fight) nextRepair() time.Time { return f.last.Add(f.pause()) }
func (f *fight) pausing() bool         { return time.Now().Before(f.nextRepair()) }
func (f *fight) end() time.Time        { return f.nextRepair().Add(truce) }
func (f *fight) over() bool            { return time.Now().After(f.end()) }

func (it *item) repaired(drift *Drift) {
	f := &it.memory.fight
	if f.over() {
		f.repairs = 0
	}
	f.repairs++
	f.last, f.drift = time.Now(), *drift
	drift.Repaired = true
	it.outcome.Drift = drift
}

// showFight keeps a fight in the outcome until it is over, so that status does not flap with each round.
func (p *pass) showFight(it *item) {
	f := &it.memory.fight
	if f.repairs <= freeRepairs && (f.repairs < freeRepairs || it.outcome.Drift == nil || it.outcome.Drift.Repaired) || f.over() {
		return
	}
	drift := f.drift
	drift.Fighting, drift.Repaired = true, it.outcome.Drift != nil && it.outcome.Drift.Repaired
	if it.outcome.Drift != nil && !drift.Repaired {
		p.retryBy(f.nextRepair())
	}
	it.outcome.Drift = &drift
	p.retryBy(f.end().Add(time.Millisecond))
}
