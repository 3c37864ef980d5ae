package plan

import (
	"cmp"
	"fmt"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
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

// reviseFromSources makes a revision if the sources differ from what they were when the current one was
// made, and their content renders for the chosen clusters. last is the revision that was last rolled out.
func reviseFromSources(owner works.Owner, sources Sources, stored Revisions, existing map[string]works.Parts, chosen []*schedule.Cluster, last string, now time.Time) edit {
	if stall := cmp.Or(stored.Failure, sources.Failure); stall != nil {
		return edit{stall: stall}
	}
	if stall := revision.CheckSources(sources.Set, existing); stall != nil {
		return edit{stall: stall}
	}
	current := stored.History.Current()
	next, content, isDue := current.Next(stored.Contents[current.Name], sources.Content, sources.Digest, last, stored.NewSuffix)
	if !isDue {
		return edit{}
	}
	if _, err := render.New(owner.String(), sources.Content, chosen); err != nil {
		return edit{stall: invalidSpec(err)}
	}
	next.Source = sources.Digest
	next.Rules = sources.Rules
	added, stall := newRevision(next, content, stored.StoreFailure, now)
	return edit{revision: added, stall: stall}
}

// checkRevisions says why the newest revision cannot be rolled out, or returns nil. last is the revision
// that was last rolled out, and sourceStall is why the sources make no new one, if so.
func checkRevisions(stored Revisions, last string, sourceStall *works.Blocked) *works.Blocked {
	current := stored.History.Current().Name
	// If the newest revision is lost, rolling out the one before it would take the fleet back.
	isUsable := stored.Contents[current] != nil && revision.Number(current) >= revision.Number(last)
	switch {
	case stored.Failure != nil:
		return stored.Failure
	case sourceStall != nil && (!isUsable || !stored.includeOwn(last)):
		return sourceStall
	case !isUsable:
		return notStored(last)
	}
	return nil
}

// includeOwn reports whether there are revisions, and the placement has rolled one out. Until it has,
// they may have been left by a deleted placement of the same name.
func (r Revisions) includeOwn(last string) bool { return len(r.History) > 0 && last != "" }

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

func notStored(name string) *works.Blocked {
	return &works.Blocked{Reason: v1alpha1.ReasonRevisionUnavailable, Message: fmt.Sprintf("revision %s cannot be read", name)}
}
