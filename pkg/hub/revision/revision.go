// Package revision snapshots a placement's content as numbered, immutable revisions, and stores them.
package revision

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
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
	// created, which differs for a restart, and while a rollback is in effect.
	Digest string `json:"digest"`
	Source string `json:"source"`
	// Parts and SourceParts are the same two digests for each source and frozen field. Formats 1 and 2 lack them.
	Parts       Parts `json:"parts,omitzero"`
	SourceParts Parts `json:"sourceParts,omitzero"`
	// Restored names the sources and fields in which the content differs from what the sources contained.
	Restored []string `json:"restored,omitempty"`
	// Ancestor is the revision of format 1 or 2 that it was built on, or whose objects it still has.
	Ancestor *Ancestor `json:"ancestor,omitempty"`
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
	// Undone is what a rollback took back.
	Undone *Undone `json:"undone,omitempty"`
	// From is the revision whose content a rollback or a promotion has issued again.
	From string `json:"from,omitempty"`
	// Stages are the only ones that it may enter. Unset, it may enter all.
	Stages []string `json:"stages,omitempty"`
	// SkipsFirstStage is true if it is for later stages alone, so that the next revision does not build on it.
	SkipsFirstStage bool `json:"skipsFirstStage,omitempty"`
	// Expedited are the stages that it enters without their gates from the start.
	Expedited []string `json:"expedited,omitempty"`

	// Version is what a person would call the content, and Message what its author said of it.
	Version string `json:"version,omitempty"`
	Message string `json:"message,omitempty"`
	// Commits are those of the Git sources whose files it has.
	Commits []Commit `json:"commits,omitempty"`
	// UsedMessage is the last message that a revision from the sources was offered, which is stale from then on.
	UsedMessage string `json:"usedMessage,omitempty"`
}

// MayEnter reports whether the revision is meant for a stage.
func (r Revision) MayEnter(stage string) bool {
	return len(r.Stages) == 0 || slices.Contains(r.Stages, stage)
}

// Number returns the number in a revision's name, or 0.
func Number(name string) int64 {
	if name == "" {
		// Most of a pass's calls are for none, and the parser's error would be allocated for each.
		return 0
	}
	digits, _, _ := strings.Cut(name, "-")
	number, _ := strconv.ParseInt(digits, 10, 64)
	return max(number, 0)
}

// Name joins a number and a suffix.
func Name(number int64, suffix string) string { return fmt.Sprintf("%d-%s", number, suffix) }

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

// OriginalNumber returns the number under which a revision's content was first issued, as far as the kept revisions say.
func (h History) OriginalNumber(name string) int64 {
	for _, r := range slices.Backward(h) {
		if r.Name == name && r.From != "" {
			name = r.From
		}
	}
	return Number(name)
}

// Digest identifies a content.
func Digest(content *render.Content) (string, error) {
	hash := sha256.New()
	rest := *content
	rest.Objects = nil
	rest.Charts = nil
	rest.Trees = nil
	for _, chart := range content.Charts {
		rest.Charts = append(rest.Charts, identityOf(chart))
	}
	for _, object := range content.Objects {
		hash.Write([]byte(object.Resource))
		hash.Write(object.JSON)
	}
	if err := json.NewEncoder(hash).Encode(rest); err != nil {
		return "", fmt.Errorf("encoding content: %w", err)
	}
	return hex.EncodeToString(hash.Sum(nil)), nil
}

// CheckSources says why the sources' content must not become a revision, or returns nil.
func CheckSources(set *source.Set, existing map[string]works.Parts) *works.Blocked {
	// If objects have been delivered, an empty source is an ordinary revision, and maxRemovals applies to it.
	if len(set.Objects)+len(set.Choices)+len(set.Charts) == 0 && len(existing) == 0 {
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
