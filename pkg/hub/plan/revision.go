package plan

import (
	"cmp"
	"fmt"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// maxCause keeps the status small.
const maxCause = 512

// edit is what comes of comparing the sources with the current revision. It is empty if they have not changed.
type edit struct {
	revision *NewRevision
	// stall is why the sources cannot become a revision.
	stall *works.Blocked
	// deferredUntil is set while the revision waits for the dependencies' edits, as it has since seenAt.
	deferredUntil, seenAt time.Time
}

func (e edit) isDeferred() bool { return !e.deferredUntil.IsZero() }

// reviseFromSources makes a revision if the sources differ from what they were when the current one was made.
// It reads the snapshot's Sources, Revisions, Dependencies, Works and Memory. The content must render for the chosen clusters.
func reviseFromSources(s *Snapshot, chosen []*schedule.Cluster) edit {
	if stall := cmp.Or(s.Revisions.Failure, s.Sources.Failure); stall != nil {
		return edit{stall: stall}
	}
	fresh := s.Sources.Reading
	if stall := revision.CheckSources(fresh.Set, s.Works); stall != nil {
		return edit{stall: stall}
	}
	current := s.Revisions.History.Current()
	next, content, isDue := current.Next(s.Revisions.Contents[current.Name], fresh.Content, fresh.Digest, s.Memory.Rollout.Revision, s.RevisionSuffix)
	if !isDue {
		return edit{}
	}
	if _, err := render.New(s.Owner().String(), fresh.Content, chosen); err != nil {
		return edit{stall: invalidSpec(err)}
	}
	seenAt := cmp.Or(s.Memory.editSeenAt, s.Now)
	if until := awaitDependencyEdits(s.Placement, s.Dependencies, seenAt, s.Now); !until.IsZero() && !s.IsForecast {
		return edit{deferredUntil: until, seenAt: seenAt}
	}

	next.Source = fresh.Digest
	next.Rules = fresh.Rules
	next.Dependencies = newestRevisions(s.Placement, s.Dependencies)
	added, stall := newRevision(next, content, s.Revisions.StoreFailure, s.Now)
	return edit{revision: added, stall: stall}
}

// reissue makes a new revision of a stored one's content. It reads no source: the new revision
// takes over the current one's record of the sources, and so stands until those next change.
func reissue(s *Snapshot, request rollout.Reissue) (*NewRevision, *works.Blocked) {
	content := s.Revisions.Contents[request.From]
	if content == nil {
		return nil, notStored(request.From)
	}
	current := s.Revisions.History.Current()
	original, _ := s.Revisions.History.Find(request.From)
	next := request.Revision
	next.Name = revision.Name(max(request.Above, highestRevisionNumber(s))+1, s.RevisionSuffix)
	next.Source = current.Source
	next.Rules = current.Rules
	next.Dependencies = original.Dependencies
	if request.RestartsWorkloads {
		content = new(*content)
		content.Restart = next.Name
	}
	return newRevision(next, content, s.Revisions.StoreFailure, s.Now)
}

func newRevision(r revision.Revision, content *render.Content, storeFailure *works.Blocked, now time.Time) (*NewRevision, *works.Blocked) {
	if storeFailure != nil {
		return nil, storeFailure
	}
	var err error
	if r.Digest, err = revision.Digest(content); err != nil {
		return nil, &works.Blocked{Reason: v1alpha1.ReasonRevisionUnavailable, Message: err.Error()}
	}
	r.Time = now
	r.Cause = words.Clip(r.Cause, maxCause)
	return &NewRevision{Revision: r, Content: content}, nil
}

// highestRevisionNumber returns the highest number in the history, the status and the Works.
func highestRevisionNumber(s *Snapshot) int64 {
	highest := max(revision.Number(s.Revisions.History.Current().Name), revision.Number(s.Memory.Rollout.Revision))
	for _, parts := range s.Works {
		for _, part := range parts {
			highest = max(highest, revision.Number(part.Revision))
		}
	}
	return highest
}

func notStored(name string) *works.Blocked {
	return &works.Blocked{Reason: v1alpha1.ReasonRevisionUnavailable, Message: fmt.Sprintf("revision %s cannot be read", name)}
}
