package revision

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Undone holds the parts in which a rolled back revision differed from the restored one, as the former had
// them. A source that it lacked has an empty digest. It is a stored format.
type Undone struct {
	// Parts has Objects without Sources if it is not known which of those differed.
	Parts `json:",inline"`
	// EarlierFormat names, in place of Parts, the revisions of format 1 or 2 whose objects count as undone.
	EarlierFormat []string `json:"earlierFormat,omitempty"`
}

// Reissue completes next, a revision with the content of the stored one named from. It takes over the newest
// revision's record of the sources, and so each part stands until that one next changes. undone names the
// revision that a rollback replaces, or is empty.
func (h History) Reissue(next Revision, from, undone string) Revision {
	original, _ := h.Find(from)
	current := h.Current()
	next.Source = current.Source
	next.SourceParts = current.SourceParts
	next.Rules = current.Rules
	next.UsedMessage = current.UsedMessage

	next.Parts = h.partsOf(original)
	next.Ancestor = original.Ancestor
	if !original.Parts.isKnown() {
		next.Ancestor = &Ancestor{Name: original.withSameObjects(), Parts: next.Parts}
	}
	next.Dependencies = original.Dependencies
	next.Version = original.Version
	next.Message = original.Message
	next.Commits = original.Commits

	next.Restored = nil
	isAsSources := original.Digest == next.Source || original.Source == next.Source && !original.isRestored()
	switch {
	case isAsSources:
	case next.Parts.isKnown() && next.SourceParts.isKnown():
		next.Restored = differingParts(next.Parts, next.SourceParts)
	default:
		next.Restored = []string{unknownSource}
	}

	switch replaced, isKept := h.Find(undone); {
	case !next.Rollback:
		next.Undone = nil
	case isKept:
		next.Undone = h.undoneBy(replaced, original)
	default:
		// A rollback is restarted or numbered anew.
		next.Undone = cmp.Or(next.Undone, original.Undone)
	}
	return next
}

// RollbackTarget returns the revision that one with this cause rolled back to, or "" if it is no rollback.
func RollbackTarget(cause string) string {
	rest, isRollback := strings.CutPrefix(cause, "rolled back to ")
	if !isRollback {
		return ""
	}
	target, _, _ := strings.Cut(rest, " ")
	return target
}

// undoneBy returns what going from one revision back to another undoes.
func (h History) undoneBy(replaced, restored Revision) *Undone {
	bad, good := h.partsOf(replaced), h.partsOf(restored)
	switch {
	case !bad.isKnown():
		return &Undone{EarlierFormat: h.earlierFormatFrom(replaced, restored)}
	case !good.isKnown():
		return &Undone{Parts: Parts{Objects: bad.Objects}}
	}
	changed := compareParts(good, bad)
	undone := &Undone{Parts: Parts{Sources: map[string]string{}, Fields: map[string]string{}}}
	for name := range changed.fields {
		undone.Fields[name] = bad.Fields[name]
	}
	if changed.sources.Len() > 0 {
		undone.Objects = bad.Objects
	}
	if !changed.sources.Has(unknownSource) {
		for name := range changed.sources {
			undone.Sources[name] = bad.Sources[name]
		}
	}
	return undone
}

// Repeats reports whether the revision still has, unchanged, all that a rollback undid. If that is not known
// because of a revision of format 1 or 2, it does until its objects change.
func (r Revision) Repeats(rollback Revision) bool {
	undone := rollback.Undone
	switch {
	case !rollback.Rollback:
		return false
	case undone == nil:
		return r.Source == rollback.Source && !r.isRestored()
	case len(undone.EarlierFormat) > 0:
		return slices.Contains(undone.EarlierFormat, r.withSameObjects())
	}
	for name, digest := range undone.Fields {
		if r.Parts.Fields[name] != digest {
			return false
		}
	}
	if undone.Objects == "" {
		return len(undone.Fields) > 0
	}
	return r.Parts.Objects == undone.Objects || len(undone.Sources) > 0 && hasSources(r.Parts, undone.Sources)
}

// hasSources reports whether a content has each source that has a digest, under any name, and none of the others.
func hasSources(parts Parts, sources map[string]string) bool {
	held, wanted := slices.Collect(maps.Values(parts.Sources)), slices.Collect(maps.Values(sources))
	for name, digest := range sources {
		isLost := digest != "" && !slices.Contains(held, digest)
		isBack := digest == "" && !slices.Contains(wanted, parts.Sources[name])
		if isLost || isBack {
			return false
		}
	}
	return true
}
