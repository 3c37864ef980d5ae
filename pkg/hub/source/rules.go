package source

// Rules is a version of the rules by which sources are read and overrides are applied. A revision
// records it, so that an upgrade by itself changes nothing that is delivered: a placement moves to
// the current rules with its next change of content.
type Rules int

const (
	// RulesLenient drop unknown fields of metadata, deliver what the hub's controllers wrote, and
	// replace any prefix of an image. They apply to a revision that records no rules.
	RulesLenient Rules = iota
	// RulesStrict reject input that would be misread, and do not deliver what the hub added to an object.
	RulesStrict
	// RulesHooks run hooks in their phases, and follow sync waves. Before them, the hooks of an install or an
	// upgrade are ordinary objects, and Helm's others are left out.
	RulesHooks

	// CurrentRules apply to new content.
	CurrentRules = RulesHooks
)
