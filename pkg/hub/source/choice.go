package source

import (
	"errors"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/variables"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

// Choice is a source whose objects only some clusters get. It is a stored format.
type Choice struct {
	// Source is its name among a revision's sources.
	Source string `json:"source"`
	// Clusters is nil if all of the placement's get an option.
	Clusters *v1alpha1.ClusterSelector `json:"clusters,omitempty"`
	// Name is a path or an object's name that has variables. Options holds all that it can come to or, if it is empty, one under "".
	Name    string            `json:"name,omitempty"`
	Options map[string]Option `json:"options,omitempty"`
	// Kind precedes an option's name in messages: "path ", or "Secret shop/".
	Kind string `json:"kind,omitempty"`
}

// Option is what the clusters get for which a Choice comes to one name. It is empty for a folder that is a Chart.
type Option struct {
	// Objects are sorted by identity, each once.
	Objects []Object `json:"objects,omitempty"`
	// Error says why they cannot be read. The clusters that need them keep what they have.
	Error string `json:"error,omitempty"`
}

// Names returns those of the options, sorted.
func (c *Choice) Names() []string { return slices.Sorted(maps.Keys(c.Options)) }

// HasObject reports whether an object of any option matches.
func (c *Choice) HasObject(matches func(Object) bool) bool {
	for _, option := range c.Options {
		if slices.ContainsFunc(option.Objects, matches) {
			return true
		}
	}
	return false
}

// CleanPath returns a path in a Tree as Folder.Path spells it.
func CleanPath(name string) string { return path.Clean(strings.TrimLeft(name, "/")) }

// foundChoice is a Choice whose entries are as they were found.
type foundChoice struct {
	Choice
	entries map[string][]entry
}

func newFoundChoice(choice Choice) *foundChoice {
	choice.Options = map[string]Option{}
	return &foundChoice{Choice: choice, entries: map[string][]entry{}}
}

// fail records the fault of one option. It returns the error instead if that concerns every cluster.
func (f *foundChoice) fail(name string, err error) error {
	isShared := errors.Is(err, decode.ErrLimit) || errors.Is(err, errTooLarge) || ReasonOf(err) == v1alpha1.ReasonSourceUnreadable
	if f.Name == "" || isShared {
		return err
	}
	f.Options[name] = Option{Error: err.Error()}
	return nil
}

// addOption makes an option of the entries that read adds.
func (c *collector) addOption(choice *foundChoice, name string, read func() error) error {
	first := len(c.entries)
	err := read()
	c.setSource(first, choice.Source)
	found := slices.Clone(c.entries[first:])
	c.entries = slices.Delete(c.entries, first, len(c.entries))
	if err != nil {
		return choice.fail(name, err)
	}
	choice.entries[name] = found
	return nil
}

// entriesOfChoices returns those of all options.
func (c *collector) entriesOfChoices() (all []entry) {
	for _, choice := range c.choices {
		for _, entries := range choice.entries {
			all = append(all, entries...)
		}
	}
	return all
}

// addChoices checks each option as a set of its own, and adds the choices to the set of the other objects.
func (b *setBuilder) addChoices(set *Set, choices []*foundChoice) error {
	for _, choice := range choices {
		for _, name := range slices.Sorted(maps.Keys(choice.entries)) {
			own := b.withDefinitionsIn(choice.entries[name])
			// The hub's definition of such a kind says nothing of the one that a cluster gets.
			for kind := range definedKinds(choice.entries[name]) {
				delete(set.Schemas, kind)
			}
			option, err := own.build(choice.entries[name])
			if err != nil {
				if err := choice.fail(name, err); err != nil {
					return err
				}
				continue
			}
			choice.Options[name] = Option{Objects: option.Objects}
			set.Warnings = append(set.Warnings, option.Warnings...)
			if set.HubSchemaFault == nil {
				set.HubSchemaFault = option.HubSchemaFault
			}
		}
		set.Choices = append(set.Choices, choice.Choice)
	}
	// Their order in the spec means nothing.
	slices.SortStableFunc(set.Choices, func(a, b Choice) int { return strings.Compare(a.Source, b.Source) })
	return nil
}

// patternOf returns what matches all that a name with variables can come to. tenant is the namespace of a TenantPlacement.
func patternOf(tenant, name string) (*regexp.Regexp, error) {
	if tenant != "" {
		if err := variables.CheckTenant(name); err != nil {
			return nil, failf(v1alpha1.ReasonNotPermitted, "%w", err)
		}
	}
	pattern, err := variables.Pattern(name)
	if err == nil {
		err = variables.CheckTrusted(name)
	}
	if err != nil {
		return nil, InvalidSpec(err)
	}
	return pattern, nil
}
