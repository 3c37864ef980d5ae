package render

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/hub/fields"
	"github.com/nave-fleet/nave/pkg/hub/internal/replicas"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/variables"
)

// AllObjects returns the objects that all clusters get, and then those of every option. An identity can thus
// repeat. The caller must not change the result.
func (c *Content) AllObjects() []source.Object {
	all := slices.Clip(c.Objects)
	for _, choice := range c.Choices {
		for _, name := range choice.Names() {
			all = append(all, choice.Options[name].Objects...)
		}
	}
	return all
}

func (c *Content) hasObject(matches func(source.Object) bool) bool {
	return slices.ContainsFunc(c.Objects, matches) || slices.ContainsFunc(c.Choices, func(choice source.Choice) bool { return choice.HasObject(matches) })
}

// WithoutObjects returns a content that has the same variants as this one has when its replicas are not divided.
func (c *Content) WithoutObjects() *Content {
	bare := &Content{Overrides: c.Overrides, Rules: c.Rules, Choices: slices.Clone(c.Choices)}
	for i, choice := range c.Choices {
		bare.Choices[i].Options = make(map[string]source.Option, len(choice.Options))
		for name, option := range choice.Options {
			bare.Choices[i].Options[name] = source.Option{Error: option.Error}
		}
	}
	return bare
}

// VersionKey returns the key in Content.SecretVersions of a Secret in one option of a choice.
func VersionKey(choice *source.Choice, option, secret string) string {
	return fmt.Sprintf("%q %q %s", choice.Source, option, secret)
}

// pick is the option that a cluster gets of one of a content's choices.
type pick struct {
	choice int
	option string
}

// compileChoices returns the selector of each choice.
func compileChoices(choices []source.Choice) ([]*schedule.Selector, error) {
	selectors := make([]*schedule.Selector, len(choices))
	for i, choice := range choices {
		var err error
		if selectors[i], err = schedule.Compile(choice.Clusters); err != nil {
			return nil, fmt.Errorf("%s: clusters.%w", choice.Source, err)
		}
		if schedule.SelectorTrustsMemberReports(choice.Clusters) && choice.HasObject(source.Object.IsSensitive) {
			return nil, fmt.Errorf("%s: clusters: any member could get its Secrets by what it reports of itself: add names or a labelSelector", choice.Source)
		}
	}
	return selectors, nil
}

// pickFor returns a cluster's option of each choice that is for it.
func (r *Renderer) pickFor(cluster *schedule.Cluster) (picks []pick, err error) {
	for i, choice := range r.content.Choices {
		matches, _, err := r.selectors[i].Match(cluster)
		if err != nil {
			return nil, fmt.Errorf("%s: clusters: %w", choice.Source, err)
		}
		if !matches {
			continue
		}
		expander := variables.Expander{Cluster: cluster}
		name := expander.String(choice.Name)
		if choice.Name != "" {
			name = source.CleanPath(name)
		}
		switch option, exists := choice.Options[name]; {
		case expander.Err != nil:
			return nil, fmt.Errorf("%s: %w", choice.Source, expander.Err)
		case !exists:
			return nil, fmt.Errorf("%s: %s%s is missing", choice.Source, choice.Kind, name)
		case option.Error != "":
			return nil, fmt.Errorf("%s%s cannot be used: %s", choice.Kind, name, option.Error)
		}
		picks = append(picks, pick{choice: i, option: name})
	}
	return picks, nil
}

// withPicks returns a renderer that has the objects of some options among the content's own.
func (r *Renderer) withPicks(picks []pick) (*Renderer, error) {
	if r.lastPicked != nil && slices.Equal(picks, r.lastPicks) {
		return r.lastPicked, nil
	}
	var added []addition
	for _, picked := range picks {
		choice := &r.content.Choices[picked.choice]
		objects := choice.Options[picked.option].Objects
		for i := range objects {
			added = append(added, addition{Object: &objects[i], origin: origin{choice: choice, option: picked.option}})
		}
	}
	if len(added) == 0 {
		return r, nil
	}
	extended, err := r.extend(added)
	if err != nil {
		return nil, err
	}
	r.lastPicks = picks
	r.lastPicked = extended
	return extended, nil
}

// workloadsOfChoices returns the workloads that some option has.
func workloadsOfChoices(choices []source.Choice) sets.Set[source.ID] {
	workloads := sets.New[source.ID]()
	for _, choice := range choices {
		for _, option := range choice.Options {
			for _, object := range option.Objects {
				if replicas.IsWorkload(object.GroupKind()) {
					workloads.Insert(object.ID)
				}
			}
		}
	}
	return workloads
}

// checkOverridesOfChoices finds an override that is invalid whichever option of a choice a cluster gets.
func checkOverridesOfChoices(content *Content, known map[schema.GroupKind]fields.Schemas) error {
	for _, choice := range content.Choices {
		// The override may be for other clusters than the choice is.
		if choice.Clusters != nil {
			continue
		}
		var first error
		for _, name := range choice.Names() {
			option := choice.Options[name]
			if option.Error != "" {
				continue
			}
			err := CheckOverrides(&Content{Objects: slices.Concat(content.Objects, option.Objects), Overrides: content.Overrides, Rules: content.Rules}, known)
			if first == nil || err == nil {
				first = err
			}
			if err == nil {
				break
			}
		}
		if first != nil {
			return first
		}
	}
	return nil
}
