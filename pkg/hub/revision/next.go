package revision

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Contents holds stored revisions' contents by name.
type Contents = map[string]*render.Content

// IsDue reports whether the sources need a revision. last is the revision that the placement's status last named.
func (h History) IsDue(contents Contents, fresh *Reading, last string) bool {
	current := h.Current()
	return contents[current.Name] == nil || current.Source != fresh.Digest || Number(current.Name) < Number(last)
}

// HasContentOf reports whether the sources' content can stand in for the stored one. Its objects must name the
// same sources, or what a rollback restores would depend on when the hub agent last started.
func (r Revision) HasContentOf(fresh *Reading) bool {
	return r.Digest == fresh.Digest && (r.IsEarlierFormat() || maps.Equal(r.Parts.Sources, fresh.Parts.Sources))
}

// NeededByNext names the revisions whose contents Next reads.
func (h History) NeededByNext() []string {
	base := h.Base()
	if h.mayOverruleSources(base) && !base.SourceParts.isKnown() {
		return []string{base.Name, h.withSourcesOf(base).Name}
	}
	return []string{base.Name}
}

// Next returns the revision to make of the sources, and its content. That has what the sources have, except
// for the parts that a rollback has restored in Base and that have not changed since. It is numbered above
// last. Works with a higher number may have newer content, so Next ignores them and the rollout decides
// whether to overwrite them.
func (h History) Next(contents Contents, fresh *Reading, last, suffix string) (Revision, *render.Content) {
	base := h.Base()
	previous := contents[base.Name]
	next := Revision{
		Name:   Name(max(Number(h.Current().Name), Number(last))+1, suffix),
		Source: fresh.Digest, SourceParts: fresh.Parts, Parts: fresh.Parts, Rules: fresh.Rules,
	}
	content := fresh.Content
	if previous != nil && h.mayOverruleSources(base) {
		compared := fresh.byRulesOf(base)
		content, next.Parts = compose(previous, fresh, compared, h.changeSince(base, contents, compared))
		next.Restored = differingParts(next.Parts, fresh.Parts)
	}
	content = nextContent(next.Name, previous, content)
	next.Ancestor = nextAncestor(base, previous, fresh, next.Parts)
	trees := changedTrees(previous, content, base.Parts, next.Parts)
	next.Version = nextVersion(base.Version, previous, content, trees)
	next.Message = subjectOf(trees)
	next.Cause = describeChange(previous, content)
	if len(next.Restored) > 0 {
		next.Cause += "; " + next.DescribeRestored()
	}
	return next, content
}

// DescribeRestored lists Restored for a message.
func (r Revision) DescribeRestored() string { return "still restored: " + words.Some(r.Restored, 4) }

// nextContent returns the content of the revision after previous, which may be nil. It keeps the last
// restart, and records in which revision each Secret last changed, so that workloads can restart with
// a Secret without exposing a hash of it.
func nextContent(name string, previous, fresh *render.Content) *render.Content {
	next := *fresh
	previous = cmp.Or(previous, &render.Content{})
	next.Restart = previous.Restart
	if !next.RestartOnConfigChange {
		return &next
	}
	before, after := secretData(previous), secretData(fresh)
	next.SecretVersions = make(map[string]string, len(after))
	for secret, data := range after {
		next.SecretVersions[secret] = name
		if version := previous.SecretVersions[secret]; version != "" && before[secret] == data {
			next.SecretVersions[secret] = version
		}
	}
	return &next
}

// secretData digests Secrets' data by their name alone, since an override may move them.
func secretData(content *render.Content) map[string]string {
	digests := map[string]string{}
	for _, object := range content.Objects {
		if object.IsSensitive() {
			digests[object.Name] += render.DataDigest(object)
		}
	}
	for _, choice := range content.Choices {
		for name, option := range choice.Options {
			for _, object := range option.Objects {
				if object.IsSensitive() {
					digests[render.VersionKey(&choice, name, object.Name)] += render.DataDigest(object)
				}
			}
		}
	}
	return digests
}

func describeFirst(content *render.Content) string {
	var phrases []string
	for _, chart := range content.Charts {
		phrases = append(phrases, "chart "+chartVersion(chart))
	}
	phrases = slices.Compact(phrases)
	byCluster := len(content.AllObjects()) - len(content.Objects)
	if len(content.Objects) > 0 || len(phrases)+byCluster == 0 {
		phrases = append(phrases, words.Count(len(content.Objects), "object"))
	}
	if byCluster > 0 {
		phrases = append(phrases, words.Count(byCluster, "object")+" by cluster")
	}
	return strings.Join(phrases, ", ")
}

// describeChange says in one line what differs between two contents. previous may be nil.
func describeChange(previous, next *render.Content) string {
	if previous == nil {
		return describeFirst(next)
	}
	var objects objectChanges
	objects.compare(previous.Objects, next.Objects, source.ID.String)
	ofChoices := objects.compareChoices(previous.Choices, next.Choices)
	phrases := slices.Concat(describeCharts(previous.Charts, next.Charts),
		describeObjects("changed", objects.changed), describeObjects("added", objects.added), describeObjects("removed", objects.removed), ofChoices)
	if settingsDigest(*previous) != settingsDigest(*next) {
		phrases = append(phrases, "changed the placement's settings")
	}
	return cmp.Or(strings.Join(phrases, "; "), "the source changed")
}

// settingsDigest identifies the part of a content that comes from the placement's spec.
func settingsDigest(content render.Content) string {
	content.Objects = nil
	content.Choices = nil
	content.Charts = nil
	content.SecretVersions = nil
	content.Rules = 0
	digest, _ := Digest(&content) // The whole content has been digested before.
	return digest
}

func describeObjects(verb string, ids []string) []string {
	switch len(ids) {
	case 0:
		return nil
	case 1:
		return []string{fmt.Sprintf("%s %s", verb, ids[0])}
	default:
		return []string{fmt.Sprintf("%s %s and %d more", verb, ids[0], len(ids)-1)}
	}
}
