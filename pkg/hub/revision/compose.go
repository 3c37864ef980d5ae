package revision

import (
	"bytes"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// compose returns the content that has what has changed from the sources, and the rest from base. compared is
// fresh, read by the rules of base's revision.
func compose(base *render.Content, fresh, compared *Reading, changed change) (*render.Content, Parts) {
	content := *fresh.Content
	held, hasRestored := composeHeld(base.Objects, fresh.Objects, compared.Objects, changed.sources)
	content.Objects = slices.Concat(held, withoutReplaced(keepDropped(base.Objects, fresh, compared, changed, hasRestored), fresh, changed))
	slices.SortFunc(content.Objects, func(a, b source.Object) int { return a.Compare(b.ID) })
	content.Choices = composeChoices(base.Choices, fresh, changed)
	content.Charts = composeCharts(base.Charts, fresh.Charts, changed)
	for name, copyField := range frozenFields {
		if !changed.fields.Has(name) {
			copyField(&content, base)
		}
	}
	parts := partsOf(&content)
	if len(differingParts(parts, fresh.Parts)) == 0 {
		return fresh.Content, fresh.Parts
	}
	// Other rules could make the same overrides render the restored objects differently.
	if !changed.fields.Has(overridesField) {
		content.Rules = base.Rules
	}
	// Earlier rules would deliver as ordinary objects the delete hooks that the present ones have read.
	if rules := max(base.Rules, fresh.Rules); content.Rules < source.RulesHooks && rules >= source.RulesHooks && content.MayHaveHooks() {
		content.Rules = rules
	}
	return &content, parts
}

// composeHeld decides on the objects that the sources hold now. Each follows the source that holds it now,
// also if base has it from another. hasRestored holds the sources in which one is not as they have it.
func composeHeld(base, fresh, compared []source.Object, changed sets.Set[string]) (held []source.Object, hasRestored sets.Set[string]) {
	hasRestored = sets.New[string]()
	for _, object := range fresh {
		restored, isInBase := findObject(base, object.ID)
		restored.Sources = object.Sources
		restored.IsWritten = object.IsWritten
		read, isRead := findObject(compared, object.ID)
		isAsInBase := isInBase == isRead && (bytes.Equal(restored.JSON, read.JSON) || bytes.Equal(restored.OwnJSON(), read.OwnJSON()))
		if isAsInBase || changed.HasAny(sourcesOf(object)...) {
			held = append(held, object)
			continue
		}
		hasRestored.Insert(sourcesOf(object)...)
		if isInBase {
			held = append(held, restored)
		}
	}
	return held, hasRestored
}

// keepDropped returns those of base's objects that no source holds now, and that stay because a source that had them has not changed.
func keepDropped(base []source.Object, fresh, compared *Reading, changed change, hasRestored sets.Set[string]) []source.Object {
	successors := findSuccessors(base, fresh, changed)
	if _, isHeld := fresh.Parts.Sources[unknownSource]; !isHeld {
		successors[unknownSource] = guessSources(fresh, changed, hasRestored)
	}
	var kept []source.Object
	for _, object := range base {
		_, isHeld := findObject(fresh.Objects, object.ID)
		_, isLeftOutByRules := findObject(compared.Objects, object.ID)
		if isHeld || isLeftOutByRules || changed.dropped.Has(object.ID) {
			continue
		}
		unchanged := sets.New[string]()
		for _, name := range sourcesOf(object) {
			if names, isReplaced := successors[name]; isReplaced {
				unchanged.Insert(names.Difference(changed.sources).UnsortedList()...)
			} else if !changed.sources.Has(name) {
				unchanged.Insert(name)
			}
		}
		if unchanged.Len() > 0 {
			object.Sources = sets.List(unchanged)
			kept = append(kept, object)
		}
	}
	return kept
}

// findSuccessors returns, for a source of base that is gone, the new sources that hold some of its objects.
// The old name will never change again, so what a renamed source has dropped must follow the new one.
func findSuccessors(base []source.Object, fresh *Reading, changed change) map[string]sets.Set[string] {
	inBase := sets.New[string]()
	for _, object := range base {
		inBase.Insert(sourcesOf(object)...)
	}
	successors := map[string]sets.Set[string]{}
	for old, name := range changed.renamed {
		successors[old] = sets.New(name)
	}
	for _, object := range base {
		now, _ := findObject(fresh.Objects, object.ID)
		for _, old := range sourcesOf(object) {
			if fresh.Parts.Sources[old] != "" || changed.sources.Has(old) {
				continue
			}
			if names := sets.New(now.Sources...).Difference(inBase); names.Len() > 0 {
				successors[old] = names.Union(successors[old])
			}
		}
	}
	return successors
}

// guessSources returns the sources that an object follows if its own is not recorded: those that are visibly
// restored. Without any, it stays until one of the sources changes.
func guessSources(fresh *Reading, changed change, hasRestored sets.Set[string]) sets.Set[string] {
	switch {
	case hasRestored.Len() > 0 || changed.sources.Len() > 0:
		return hasRestored
	case len(fresh.Parts.Sources) == 1:
		return sets.KeySet(fresh.Parts.Sources)
	}
	return sets.New(unknownSource)
}

// findObject searches objects that are sorted by identity.
func findObject(objects []source.Object, id source.ID) (source.Object, bool) {
	i, found := slices.BinarySearchFunc(objects, id, func(object source.Object, id source.ID) int { return object.Compare(id) })
	if !found {
		return source.Object{}, false
	}
	return objects[i], true
}
