package revision

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// choiceDigest identifies a choice, whatever its source is called.
func choiceDigest(choice source.Choice) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode([]any{choice.Clusters, choice.Name}) // Digest reports the same error.
	for _, name := range choice.Names() {
		option := choice.Options[name]
		_, _ = fmt.Fprintf(hash, "%q %q %d", name, option.Error, len(option.Objects)) // A hash takes any write.
		for _, object := range option.Objects {
			hash.Write(object.OwnJSON())
		}
	}
	return shortSum(hash)
}

func findChoice(choices []source.Choice, sourceName string) (source.Choice, bool) {
	i := slices.IndexFunc(choices, func(choice source.Choice) bool { return choice.Source == sourceName })
	if i < 0 {
		return source.Choice{}, false
	}
	return choices[i], true
}

// composeChoices returns the choices that have changed from the sources, and the others from base.
func composeChoices(base []source.Choice, fresh *Reading, changed change) (composed []source.Choice) {
	for _, choice := range fresh.Choices {
		if changed.sources.Has(choice.Source) {
			composed = append(composed, choice)
		}
	}
	edited := sets.New[source.ID]()
	for _, object := range fresh.Content.AllObjects() {
		if changed.sources.HasAny(object.Sources...) {
			edited.Insert(object.ID)
		}
	}
	for _, choice := range base {
		if name, isRenamed := changed.renamed[choice.Source]; isRenamed {
			choice.Source = name
		}
		// The name of a source that is gone will never change again, so its objects follow the one that has them now.
		isReplaced := fresh.Parts.Sources[choice.Source] == "" && choice.HasObject(func(object source.Object) bool { return edited.Has(object.ID) })
		if !changed.sources.Has(choice.Source) && !isReplaced {
			composed = append(composed, choice)
		}
	}
	slices.SortStableFunc(composed, func(a, b source.Choice) int { return cmp.Compare(a.Source, b.Source) })
	return composed
}

// withoutReplaced returns those of the objects that no source holds now, and that no changed choice has taken over either.
func withoutReplaced(dropped []source.Object, fresh *Reading, changed change) []source.Object {
	taken := sets.New[source.ID]()
	for _, object := range (&render.Content{Choices: fresh.Choices}).AllObjects() {
		if changed.sources.HasAny(object.Sources...) {
			taken.Insert(object.ID)
		}
	}
	return slices.DeleteFunc(dropped, func(object source.Object) bool { return taken.Has(object.ID) })
}

// objectChanges names the objects in which two contents differ.
type objectChanges struct{ added, changed, removed []string }

// compare adds the differences of two lists. describe names an object.
func (c *objectChanges) compare(before, after []source.Object, describe func(source.ID) string) {
	old := make(map[source.ID][]byte, len(before))
	for _, object := range before {
		old[object.ID] = object.JSON
	}
	for _, object := range after {
		if was, existed := old[object.ID]; !existed {
			c.added = append(c.added, describe(object.ID))
		} else if !bytes.Equal(was, object.JSON) {
			c.changed = append(c.changed, describe(object.ID))
		}
		delete(old, object.ID)
	}
	for _, object := range before {
		if _, isGone := old[object.ID]; isGone {
			c.removed = append(c.removed, describe(object.ID))
		}
	}
}

// compareChoices adds the differences of the options' objects, and returns phrases for what else differs.
func (c *objectChanges) compareChoices(before, after []source.Choice) (phrases []string) {
	names := sets.New[string]()
	for _, choice := range slices.Concat(before, after) {
		names.Insert(choice.Source)
	}
	var broken []string
	for _, name := range sets.List(names) {
		old, existed := findChoice(before, name)
		now, exists := findChoice(after, name)
		if existed && exists && !equality.Semantic.DeepEqual(old.Clusters, now.Clusters) {
			phrases = append(phrases, "changed the clusters of "+name)
		}
		for _, option := range sets.List(sets.KeySet(old.Options).Union(sets.KeySet(now.Options))) {
			if fault := now.Options[option].Error; fault != "" {
				// Its clusters keep their objects.
				if fault != old.Options[option].Error {
					broken = append(broken, now.Kind+option)
				}
				continue
			}
			c.compare(old.Options[option].Objects, now.Options[option].Objects, func(id source.ID) string {
				if option == "" || option == id.Name {
					return id.String()
				}
				return id.String() + " from " + option
			})
		}
	}
	return append(phrases, describeObjects("cannot use", broken)...)
}
