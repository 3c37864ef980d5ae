package source

// Rules is a version of the rules by which sources are read and overrides are applied. A revision
// records it, so that an upgrade by itself changes nothing that is delivered: a placement moves to
// the current rules with its next change of content.
type Rules int

const (
	// RulesLenient drop unknown fields of metadata, deliver what the hub's controllers wrote, and
	// replace any prefix of an image. A revision that records no rules was made by these.
	RulesLenient Rules = iota
	// RulesStrict refuse input that would be misread, and keep the hub's own additions on the hub.
	RulesStrict
)
