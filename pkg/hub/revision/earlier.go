package revision

import (
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Revisions of formats 1 and 2 record neither their parts nor their objects' sources. They are immutable, so
// what is missing is worked out from their contents and today's sources when the next revision is made.

// Ancestor describes a revision of format 1 or 2, in one that comes from it. It is a stored format.
type Ancestor struct {
	Name string `json:"name"`
	// Parts is unset until a revision from the sources has been built on it.
	Parts Parts `json:"parts,omitzero"`
}

// IsEarlierFormat reports whether the revision was stored without its parts, and so without Restored.
func (r Revision) IsEarlierFormat() bool { return !r.Parts.isKnown() && r.Ancestor == nil }

// withSameObjects names the revision of format 1 or 2 that has this one's objects, or is "".
func (r Revision) withSameObjects() string {
	switch {
	case r.IsEarlierFormat():
		return r.Name
	case r.Ancestor != nil && r.Ancestor.Parts.Objects == r.Parts.Objects:
		return r.Ancestor.Name
	}
	return ""
}

// partsOf returns a revision's parts, as it or a later one has recorded them.
func (h History) partsOf(r Revision) Parts {
	if r.Parts.isKnown() {
		return r.Parts
	}
	for _, later := range h {
		if ancestor := later.Ancestor; ancestor != nil && ancestor.Name == r.withSameObjects() && ancestor.Parts.isKnown() {
			return ancestor.Parts
		}
	}
	return Parts{}
}

// nextAncestor returns the Ancestor of the revision that is built on base and has these parts. previous is base's content, or nil.
func nextAncestor(base Revision, previous *render.Content, fresh *Reading, parts Parts) *Ancestor {
	switch {
	case previous == nil:
		return nil
	case !base.Parts.isKnown():
		_, unchanged := compose(previous, fresh, fresh.byRulesOf(base), change{})
		return &Ancestor{Name: base.withSameObjects(), Parts: unchanged}
	case base.Ancestor != nil && base.Ancestor.Parts.Objects == parts.Objects:
		return base.Ancestor
	}
	return nil
}

// isRestored reports whether a rollback is known to make the content differ from what the sources contained.
func (r Revision) isRestored() bool {
	return len(r.Restored) > 0 || r.IsEarlierFormat() && r.Rollback && r.Digest != r.Source
}

// mayOverruleSources is also true for a rollback that format 1 or 2 issued again, and no longer marked as one.
func (h History) mayOverruleSources(r Revision) bool {
	isReissued := !r.SourceParts.isKnown() && r.Digest != r.Source && h.withSourcesOf(r).Name != r.Name
	return r.isRestored() || isReissued
}

// withSourcesOf returns the revision that was made of the sources as they were for r, or a zero one if it is not kept.
func (h History) withSourcesOf(r Revision) Revision {
	for _, other := range h {
		if other.Source == r.Source && !other.isRestored() {
			return other
		}
	}
	return Revision{}
}

// changeSince returns what has changed in the sources since a revision was made.
func (h History) changeSince(base Revision, contents Contents, now *Reading) change {
	if base.SourceParts.isKnown() {
		return compareParts(base.SourceParts, now.Parts)
	}
	if then := contents[h.withSourcesOf(base).Name]; then != nil {
		return compareWithUnattributed(then, now)
	}
	// Only the digest of the whole is left. It can still prove that the objects have not changed, unless
	// the rollback has restored a field too.
	then := *contents[base.Name]
	then.Objects = now.Objects
	then.Restart = ""
	then.SecretVersions = nil
	if digest, _ := Digest(&then); digest == base.Source {
		return compareParts(partsOf(&then), now.Parts)
	}
	return compareParts(Parts{}, now.Parts)
}

// compareWithUnattributed compares the sources with a content whose objects do not name theirs.
func compareWithUnattributed(before *render.Content, now *Reading) change {
	then := *before
	then.Objects = nil
	dropped := sets.New[source.ID]()
	for _, object := range before.Objects {
		held, isHeld := findObject(now.Objects, object.ID)
		if !isHeld {
			dropped.Insert(object.ID)
			continue
		}
		object.Sources = held.Sources
		object.IsWritten = held.IsWritten
		then.Objects = append(then.Objects, object)
	}
	changed := compareParts(partsOf(&then), now.Parts)
	changed.dropped = dropped
	if dropped.Len() > 0 && len(now.Parts.Sources) == 1 {
		changed.sources = sets.KeySet(now.Parts.Sources)
	}
	return changed
}

// earlierFormatFrom names undone's revision of format 1 or 2, and the later ones that may have its objects.
func (h History) earlierFormatFrom(undone, restored Revision) []string {
	first := undone.withSameObjects()
	names := []string{first}
	for _, r := range h {
		isLater := r.IsEarlierFormat() && Number(r.Name) > Number(first)
		if isLater && !r.Rollback && r.Name != restored.withSameObjects() {
			names = append(names, r.Name)
		}
	}
	return names
}
