package revision

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"hash"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Parts identifies each of the things in a content that change, and stay restored, on their own. It is a stored format.
type Parts struct {
	// Objects identifies all the objects and charts, whichever sources hold them.
	Objects string `json:"objects,omitempty"`
	// Sources identifies the objects of each source that has some, by its name.
	Sources map[string]string `json:"sources,omitempty"`
	// Fields identifies each frozen field.
	Fields map[string]string `json:"fields,omitempty"`
}

func (p Parts) isKnown() bool { return p.Objects != "" }

const overridesField = "overrides"

// frozenFields copies each field of the spec that a revision freezes, by its name.
var frozenFields = map[string]func(to, from *render.Content){
	"replicas":              func(to, from *render.Content) { to.Replicas = from.Replicas },
	overridesField:          func(to, from *render.Content) { to.Overrides = from.Overrides },
	"apply":                 func(to, from *render.Content) { to.Apply = from.Apply },
	"health":                func(to, from *render.Content) { to.Health = from.Health },
	"secrets":               func(to, from *render.Content) { to.Secrets = from.Secrets },
	"restartOnConfigChange": func(to, from *render.Content) { to.RestartOnConfigChange = from.RestartOnConfigChange },
}

// unknownSource holds the objects whose source is not recorded.
const unknownSource = v1alpha1.RestoredSources

func sourcesOf(object source.Object) []string {
	if len(object.Sources) == 0 {
		return []string{unknownSource}
	}
	return object.Sources
}

func partsOf(content *render.Content) Parts {
	all := sha256.New()
	bySource := map[string]hash.Hash{}
	for _, object := range content.Objects {
		digest := sha256.Sum256(object.OwnJSON())
		all.Write(digest[:])
		for _, name := range sourcesOf(object) {
			if bySource[name] == nil {
				bySource[name] = sha256.New()
			}
			bySource[name].Write(digest[:])
		}
	}
	parts := Parts{Sources: map[string]string{}, Fields: map[string]string{}}
	for name, objects := range bySource {
		parts.Sources[name] = shortSum(objects)
	}
	add := func(name, digest string) {
		all.Write([]byte(digest))
		// A path with variables can lead to several charts, beside its choice.
		if earlier := parts.Sources[name]; earlier != "" {
			joined := sha256.New()
			joined.Write([]byte(earlier + digest))
			digest = shortSum(joined)
		}
		parts.Sources[name] = digest
	}
	for _, choice := range content.Choices {
		add(choice.Source, choiceDigest(choice))
	}
	for _, chart := range content.Charts {
		add(chart.SourceName(), chartDigest(chart))
	}
	parts.Objects = shortSum(all)
	for name, copyField := range frozenFields {
		// Within a content, an empty list and an unset one are encoded alike.
		var alone render.Content
		copyField(&alone, content)
		field := sha256.New()
		_ = json.NewEncoder(field).Encode(alone) // Digest reports the same error.
		parts.Fields[name] = shortSum(field)
	}
	return parts
}

// shortSum keeps a revision's head small, which has two digests for each of hundreds of sources.
func shortSum(h hash.Hash) string { return hex.EncodeToString(h.Sum(nil)[:16]) }

// change is how the parts of one content differ from those of another.
type change struct {
	// sources holds those that were edited, added or removed.
	sources sets.Set[string]
	// renamed holds, by its old name, the new one of a source that has only that. It is not among sources.
	renamed map[string]string
	fields  sets.Set[string]
	// dropped holds the objects that an unknown source has dropped.
	dropped sets.Set[source.ID]
}

func compareParts(before, after Parts) change {
	c := change{sources: differingKeys(before.Sources, after.Sources), renamed: map[string]string{}, fields: differingKeys(before.Fields, after.Fields)}
	added := map[string]string{}
	for _, name := range sets.List(c.sources) {
		if before.Sources[name] == "" {
			added[after.Sources[name]] = name
		}
	}
	for _, name := range sets.List(c.sources) {
		if newName := added[before.Sources[name]]; newName != "" && after.Sources[name] == "" {
			c.renamed[name] = newName
			c.sources.Delete(name, newName)
		}
	}
	// Objects that have only moved between sources make no revision, and so must not count with a later edit.
	if before.Objects == after.Objects {
		c.sources.Clear()
	}
	return c
}

func differingKeys(a, b map[string]string) sets.Set[string] {
	differing := sets.New[string]()
	for key := range sets.KeySet(a).Union(sets.KeySet(b)) {
		if a[key] != b[key] {
			differing.Insert(key)
		}
	}
	return differing
}

// differingParts names the sources and then the fields in which two contents differ.
func differingParts(a, b Parts) []string {
	c := compareParts(a, b)
	return slices.Concat(sets.List(c.sources), sets.List(c.fields))
}
