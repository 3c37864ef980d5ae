// Package revision snapshots a placement's content as numbered, immutable revisions, and stores them.
package revision

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Revision describes one snapshot of the content. Its digests cover Secret data, so it is stored only
// in a Secret and they are never shown. It is a stored format.
type Revision struct {
	// Name is a number, a dash and a random suffix.
	Name  string    `json:"name"`
	Time  time.Time `json:"time"`
	Cause string    `json:"cause"`
	// Digest identifies the content. Source identifies what the sources contained when the revision was
	// created, which differs for a rollback or restart.
	Digest string `json:"digest"`
	Source string `json:"source"`
	// Rules are those by which the sources were read for Source.
	Rules source.Rules `json:"rules,omitempty"`
	// Dependencies holds the revision that each placement in dependsOn had when the content was read.
	Dependencies map[string]string `json:"dependencies,omitempty"`
	// Order is the UID of the order that created it, if any.
	Order string `json:"order,omitempty"`
	// Rollback is true if it restores earlier content, and Automatic if a failure caused that. An
	// automatic rollback is never rolled back itself.
	Rollback  bool `json:"rollback,omitempty"`
	Automatic bool `json:"automatic,omitempty"`
	// From is the revision whose content a rollback or a promotion has issued again.
	From string `json:"from,omitempty"`
	// Stages are the only ones that it may enter. Unset, it may enter all.
	Stages []string `json:"stages,omitempty"`
	// SkipsFirstStage is true if it is for later stages alone, so that the next revision does not build on it.
	SkipsFirstStage bool `json:"skipsFirstStage,omitempty"`

	// Version is what a person would call the content, and Message what its author said of it.
	Version string `json:"version,omitempty"`
	Message string `json:"message,omitempty"`
}

// MayEnter reports whether the revision is meant for a stage.
func (r Revision) MayEnter(stage string) bool {
	return len(r.Stages) == 0 || slices.Contains(r.Stages, stage)
}

// Number returns the number in a revision's name, or 0.
func Number(name string) int64 {
	digits, _, _ := strings.Cut(name, "-")
	number, _ := strconv.ParseInt(digits, 10, 64)
	return max(number, 0)
}

// Name joins a number and a suffix.
func Name(number int64, suffix string) string { return fmt.Sprintf("%d-%s", number, suffix) }

// Next returns the revision to follow r and its content, if one is due. previous is r's content, or
// nil if that is lost. fresh and digest are the sources' content. last is the revision that the
// placement's status last named. Works with a higher number may have newer content, so Next ignores
// them and the rollout decides whether to overwrite them.
func (r Revision) Next(previous, fresh *render.Content, digest, last, suffix string) (next Revision, content *render.Content, due bool) {
	if previous != nil && r.Source == digest && Number(r.Name) >= Number(last) {
		return Revision{}, nil, false
	}
	name := Name(max(Number(r.Name), Number(last))+1, suffix)
	content = nextContent(name, previous, fresh)
	return Revision{Name: name, Cause: describeChange(previous, content)}, content, true
}

// History is a placement's revisions, oldest first.
type History []Revision

// Current returns the newest revision, or a zero one.
func (h History) Current() Revision {
	if len(h) == 0 {
		return Revision{}
	}
	return h[len(h)-1]
}

// Base returns the newest revision that is meant for the first stage, or a zero one. The next change of the sources builds on it.
func (h History) Base() Revision {
	for _, r := range slices.Backward(h) {
		if !r.SkipsFirstStage {
			return r
		}
	}
	return Revision{}
}

// Find returns a revision by name.
func (h History) Find(name string) (Revision, bool) {
	i := slices.IndexFunc(h, func(r Revision) bool { return r.Name == name })
	if i < 0 {
		return Revision{}, false
	}
	return h[i], true
}

// Digest identifies a content.
func Digest(content *render.Content) (string, error) {
	hash := sha256.New()
	rest := *content
	rest.Objects = nil
	for _, object := range content.Objects {
		hash.Write([]byte(object.Resource))
		hash.Write(object.JSON)
	}
	if err := json.NewEncoder(hash).Encode(rest); err != nil {
		return "", fmt.Errorf("encoding content: %w", err)
	}
	return hex.EncodeToString(hash.Sum(nil)), nil
}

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
		if object.IsSecret() {
			digests[object.Name] += render.DataDigest(object)
		}
	}
	return digests
}

// describeChange says in one line what differs between two contents. previous may be nil.
func describeChange(previous, next *render.Content) string {
	if previous == nil {
		return words.Count(len(next.Objects), "object")
	}
	old := make(map[source.ID][]byte, len(previous.Objects))
	for _, object := range previous.Objects {
		old[object.ID] = object.JSON
	}
	var added, changed, removed []source.ID
	for _, object := range next.Objects {
		if was, existed := old[object.ID]; !existed {
			added = append(added, object.ID)
		} else if !slices.Equal(was, object.JSON) {
			changed = append(changed, object.ID)
		}
		delete(old, object.ID)
	}
	for _, object := range previous.Objects {
		if _, gone := old[object.ID]; gone {
			removed = append(removed, object.ID)
		}
	}

	phrases := slices.Concat(describeObjects("changed", changed), describeObjects("added", added), describeObjects("removed", removed))
	if settingsDigest(*previous) != settingsDigest(*next) {
		phrases = append(phrases, "changed the placement's settings")
	}
	return cmp.Or(strings.Join(phrases, "; "), "the source changed")
}

// settingsDigest identifies the part of a content that comes from the placement's spec.
func settingsDigest(content render.Content) string {
	content.Objects = nil
	content.SecretVersions = nil
	content.Rules = 0
	digest, _ := Digest(&content) // The whole content has been digested before.
	return digest
}

func describeObjects(verb string, ids []source.ID) []string {
	switch len(ids) {
	case 0:
		return nil
	case 1:
		return []string{fmt.Sprintf("%s %s", verb, ids[0])}
	default:
		return []string{fmt.Sprintf("%s %s and %d more", verb, ids[0], len(ids)-1)}
	}
}

// CheckSources says why the sources' content must not become a revision, or returns nil.
func CheckSources(set *source.Set, existing map[string]works.Parts) *works.Blocked {
	// If objects have been delivered, an empty source is an ordinary revision, and maxRemovals applies to it.
	if len(set.Objects) == 0 && len(existing) == 0 {
		return &works.Blocked{Reason: v1alpha1.ReasonSourceEmpty, Message: "the sources hold no objects"}
	}
	for _, group := range set.UnknownGroups {
		for _, parts := range existing {
			if slices.ContainsFunc(parts, func(part *works.Observed) bool { return part.HasGroup(group) }) {
				return &works.Blocked{
					Reason:  v1alpha1.ReasonSourceUnreadable,
					Message: fmt.Sprintf("the hub's API group %s does not answer, and objects of it have been delivered", group),
				}
			}
		}
	}
	return nil
}
