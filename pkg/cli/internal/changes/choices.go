package changes

import (
	"maps"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Option is what changes among objects that only some clusters get.
type Option struct {
	// Name says which clusters' they are, as in "sources app, path overlays/eu".
	Name string `json:"name"`
	// Settings are changes of who gets them.
	Settings []Field   `json:"settings,omitempty"`
	Objects  []*Object `json:"objects,omitempty"`
	// Error is why they can no longer be read. Those clusters keep what they have.
	Error string `json:"error,omitempty"`
}

// OptionName names one of a choice's options for people.
func OptionName(choice source.Choice, option string) string {
	if option == "" {
		return choice.Source
	}
	return choice.Source + ", " + choice.Kind + option
}

// audience is what decides who gets an option.
type audience struct {
	Clusters *v1alpha1.ClusterSelector `json:"clusters,omitempty"`
	Name     string                    `json:"name,omitempty"`
}

type namedOption struct {
	source.Option
	audience *audience
}

func optionsByName(choices []source.Choice) map[string]namedOption {
	options := map[string]namedOption{}
	for _, choice := range choices {
		for name, option := range choice.Options {
			options[OptionName(choice, name)] = namedOption{option, &audience{choice.Clusters, choice.Name}}
		}
	}
	return options
}

// CompareChoices returns the options that differ, sorted by name.
func (c *Comparer) CompareChoices(before, after []source.Choice) (changed []Option, err error) {
	from, to := optionsByName(before), optionsByName(after)
	names := slices.AppendSeq(slices.Collect(maps.Keys(from)), maps.Keys(to))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		old, now, option := from[name], to[name], Option{Name: name}
		if old.audience != nil && now.audience != nil {
			if option.Settings, err = DiffFields(old.audience, now.audience); err != nil {
				return nil, err
			}
		}
		if now.Error == "" {
			if option.Objects, err = c.Compare(FromSources(old.Objects), FromSources(now.Objects), Member{}); err != nil {
				return nil, err
			}
		} else if now.Error != old.Error {
			option.Error = now.Error
		}
		if len(option.Settings)+len(option.Objects)+len(option.Error) > 0 {
			changed = append(changed, option)
		}
	}
	return changed, nil
}

// PrintOptions prints a section for each of the first few options.
func (p *Printer) PrintOptions(options []Option) {
	shown := p.Limit(len(options), reporting.MaxEntries)
	for _, option := range options[:shown] {
		p.Heading("On the clusters that get " + option.Name)
		p.PrintFields("  ", option.Settings)
		p.PrintObjects(option.Objects)
		if option.Error != "" {
			p.Printf("  %s %s\n", terminal.Bad("cannot be used:"), option.Error)
		}
	}
	var rest []string
	for _, option := range options[shown:] {
		rest = append(rest, option.Name)
	}
	if len(rest) > 0 {
		p.Heading("More differs on the clusters that get " + p.NameList(rest))
	}
}
