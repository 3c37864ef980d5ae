package revision

// Reissue completes next, a revision with the content of the stored one named from. It takes over the newest
// revision's record of the sources, and so stands until those next change. undone names the revision that a
// rollback replaces, or is empty.
func (h History) Reissue(next Revision, from, _ string) Revision {
	original, _ := h.Find(from)
	next.Source = h.Current().Source
	next.Rules = h.Current().Rules
	next.Dependencies = original.Dependencies
	next.Version = original.Version
	return next
}

// Repeats reports whether the revision still has all that a rollback undid.
func (r Revision) Repeats(rollback Revision) bool {
	return rollback.Rollback && r.Source == rollback.Source
}
