package render

import (
	"errors"
	"iter"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/fields"
	"github.com/nave-fleet/nave/pkg/hub/internal/patching"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// maxOpenBytes bounds the JSON that a batch holds decoded, which can take 40 times the memory, and what patches add to it.
const maxOpenBytes = 512 << 10

// errInBatch is never shown: the override at fault is applied again by itself, and says what is wrong.
var errInBatch = errors.New("the overrides must be applied one by one")

// applyOrYield applies steps in order, in as few batches as it can. It yields each step that fails even in a batch of
// its own, for the caller to apply, which alone decides what is an error. matches may be nil.
func applyOrYield(steps []override, drafts *[]*draft, growth *int, matches map[int]bool) iter.Seq[override] {
	return func(yield func(override) bool) {
		var apply func(steps []override) bool
		apply = func(steps []override) bool {
			b := &batch{growth: *growth, matches: map[int]bool{}, kinds: map[kindKey]*patching.Schema{}, needsMatches: matches != nil}
			applied, err := b.apply(steps, *drafts)
			switch half := len(steps) / 2; {
			case err != nil && half == 0:
				return yield(steps[0])
			case err != nil:
				return apply(steps[:half]) && apply(steps[half:])
			}
			*drafts = applied
			*growth = b.growth
			maps.Copy(matches, b.matches)
			return true
		}
		if len(steps) > 0 {
			apply(steps)
		}
	}
}

// batch applies overrides to drafts that stay decoded in between. Each is checked and encoded only when it is closed.
type batch struct {
	growth       int
	matches      map[int]bool
	needsMatches bool
	// kinds has nil for a kind that takes a JSON merge patch.
	kinds map[kindKey]*patching.Schema

	// opened holds the drafts that may be open. openedBytes is the size that they had, and addedBytes bounds what they have gained.
	opened                  []*draft
	openedBytes, addedBytes int
}

// openDraft is the decoded form of a draft. While a draft has one, its JSON and its Labels are out of date.
type openDraft struct {
	object *unstructured.Unstructured
	// secrets is how many secret values it had.
	secrets int
	// schemas is set once a patch has been applied whose result must be checked.
	schemas *schemas
}

// apply returns changed copies of the drafts.
func (b *batch) apply(steps []override, originals []*draft) (drafts []*draft, err error) {
	steps = slices.Clone(steps)
	for i := range steps {
		if steps[i].prepared, err = prepare(steps[i].patch); err != nil {
			return nil, err
		}
	}
	drafts = make([]*draft, len(originals))
	for i, original := range originals {
		drafts[i] = new(*original)
		drafts[i].batch = b
	}
	for len(steps) > 0 && err == nil {
		// Only a move has to do with other objects than the one that it changes.
		count := slices.IndexFunc(steps, func(step override) bool { return step.namespace != "" })
		if count < 0 {
			count = len(steps)
		}
		if count == 0 {
			count = 1
			drafts, err = b.applyStep(&steps[0], drafts)
		} else {
			drafts, err = b.applyByObject(steps[:count], drafts)
		}
		steps = steps[count:]
	}
	if err == nil {
		err = b.closeAll()
	}
	for _, d := range drafts {
		d.batch = nil
	}
	return drafts, err
}

// applyByObject finishes one draft before it begins the next, so that it opens each only once however large they are.
func (b *batch) applyByObject(steps []override, drafts []*draft) (kept []*draft, err error) {
	for _, step := range steps {
		if b.needsMatches {
			b.matches[step.index] = false
		}
	}
	for _, d := range drafts {
		alone := []*draft{d}
		for i := range steps {
			if alone, err = b.applyStep(&steps[i], alone); err != nil {
				return nil, err
			}
		}
		kept = append(kept, alone...)
	}
	return kept, nil
}

func (b *batch) applyStep(step *override, drafts []*draft) ([]*draft, error) {
	if step.copyTo != nil && len(drafts) > 0 {
		// It tells hooks by their JSON.
		if err := b.close(drafts[0]); err != nil {
			return nil, err
		}
	}
	if b.needsMatches && !b.matches[step.index] {
		b.matches[step.index] = slices.ContainsFunc(drafts, step.matches)
	}
	// The batch counts growth when it closes a draft.
	var uncounted int
	return step.apply(drafts, &uncounted)
}

// edit is draft.edit for a draft in the batch.
func (b *batch) edit(d *draft, change func(*unstructured.Unstructured) error) error {
	if b.addedBytes > maxOpenBytes || d.open == nil && b.openedBytes > maxOpenBytes {
		if err := b.closeAll(); err != nil {
			return err
		}
	}
	if d.open == nil {
		object, err := d.Decode()
		if err != nil {
			return err
		}
		d.open = &openDraft{object: object, secrets: len(d.Sensitive)}
		b.opened = append(b.opened, d)
		b.openedBytes += len(d.JSON)
	}
	if err := change(d.open.object); err != nil {
		return err
	}
	d.ID = source.IDOf(d.open.object)
	if !source.HasPlainMetadata(d.open.object) {
		// The next override must not see what normalizing drops.
		return b.close(d)
	}
	return nil
}

func (b *batch) closeAll() error {
	for _, d := range b.opened {
		if err := b.close(d); err != nil {
			return err
		}
	}
	b.opened = nil
	b.openedBytes = 0
	b.addedBytes = 0
	return nil
}

// close checks and encodes a draft, if it is open.
func (b *batch) close(d *draft) error {
	open := d.open
	if open == nil {
		return nil
	}
	d.open = nil
	if open.schemas != nil {
		if faults := open.schemas.check(open.object, d.Resource); len(faults) > 0 && hasNewFaults(d.Object, faults, open.schemas) {
			return errInBatch
		}
	}
	if err := source.Normalize(open.object); err != nil {
		return err
	}
	before := len(d.JSON)
	if err := d.store(open.object); err != nil {
		return err
	}
	d.changed = d.changed || len(d.Sensitive) != open.secrets
	if b.growth += len(d.JSON) - before; b.growth > maxGrowth {
		return errInBatch
	}
	return nil
}

func hasNewFaults(stored source.Object, faults []fields.Fault, custom *schemas) bool {
	before, err := stored.Decode()
	return err != nil || len(newFaults(faults, custom.check(before, stored.Resource))) > 0
}

// openLabels are the labels of an open draft, all of which are strings.
type openLabels map[string]any

func (l openLabels) Has(key string) bool   { return l[key] != nil }
func (l openLabels) Get(key string) string { return nested.String(l[key]) }

func (l openLabels) Lookup(key string) (string, bool) { return l.Get(key), l.Has(key) }
