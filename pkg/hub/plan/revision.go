package plan

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/charts"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// These keep the status small.
const (
	maxCause    = 512
	maxRestored = 20
)

// edit is what comes of comparing the sources with the current revision. It is empty if they have not changed.
type edit struct {
	revision *NewRevision
	// stall is why the sources cannot become a revision.
	stall *works.Blocked
	// deferredUntil is set while the revision waits for the dependencies' edits, as it has since seenAt.
	deferredUntil, seenAt time.Time
	// fetching is set while it is not known what a source holds.
	fetching *works.Blocked
	// holdsOrders is set while orders wait for the revision, since one that follows an edit is about that edit.
	holdsOrders bool
}

func (e edit) isDeferred() bool { return !e.deferredUntil.IsZero() || e.fetching != nil }

// reviseFromSources makes a revision if the sources differ from what they were when the current one was
// made, and their content renders for the chosen clusters. last is the revision that was last rolled out.
func reviseFromSources(placement v1alpha1.Placement, sources Sources, stored Revisions, existing map[string]works.Parts, chosen []*schedule.Cluster, last string, now time.Time) edit {
	if stall := cmp.Or(stored.Failure, sources.Failure); stall != nil && stall.Reason == v1alpha1.ReasonFetching {
		return edit{fetching: stall}
	} else if stall != nil {
		return edit{stall: stall}
	}
	if stall := revision.CheckSources(sources.Set, existing); stall != nil {
		return edit{stall: stall}
	}
	if !stored.History.IsDue(stored.Contents, sources.Reading, last) {
		return edit{}
	}
	next, content := stored.History.Next(stored.Contents, sources.Reading, last, stored.NewSuffix)
	name := works.OwnerOf(placement).String()
	if _, err := render.New(name, sources.Content, chosen); err != nil {
		return edit{stall: invalidSpec(err)}
	}
	if _, err := charts.Compile(sources.Charts); err != nil {
		return edit{stall: invalidSpec(err)}
	}
	if len(next.Restored) > 0 {
		if err := checkComposed(name, content, stored.Contents[stored.History.Base().Name], sources.Reading, chosen); err != nil {
			const advice = "the change does not fit what a rollback has restored (%s), so undo it or change that too: %w"
			return edit{stall: invalidSpec(fmt.Errorf(advice, next.DescribeRestored(), err))}
		}
	}
	next.Commits = revision.CommitsOf(placement.GetSpec().Sources, content, next.Restored)
	added, stall := newRevision(stored.History.WithMessage(next, placement, now), content, stored.StoreFailure, now)
	return edit{revision: added, stall: stall}
}

// checkComposed checks a content that has parts of base and of the sources, each of which has been checked alone.
func checkComposed(placement string, content, base *render.Content, fresh *revision.Reading, chosen []*schedule.Cluster) error {
	if _, err := render.New(placement, content, chosen); err != nil {
		return err
	}
	if err := render.CheckOverrides(content, fresh.Schemas); err != nil {
		return err
	}
	return render.CheckMix(placement, content, []*render.Content{base, fresh.Content}, chosen)
}

// restoredWarnings says what a rollback keeps from being as the sources have it. An automatic one stalls the placement instead.
func restoredWarnings(history revision.History) []string {
	const overruled = "the source is overruled until it next changes: "
	switch base := history.Base(); {
	case base.Automatic:
	case base.IsEarlierFormat() && base.Rollback:
		return []string{overruled + base.Cause}
	case len(base.Restored) > 0 && base.Rollback:
		return []string{overruled + base.Cause + "; " + base.DescribeRestored()}
	case len(base.Restored) > 0:
		return []string{overruled + base.DescribeRestored()}
	}
	return nil
}

// describeAutomaticRollback says what an automatic rollback still keeps from being as the sources have it, unless
// an order has made a revision since. An edit of something else must not make the placement Ready.
func describeAutomaticRollback(history revision.History) string {
	base := history.Base()
	for _, r := range slices.Backward(history) {
		switch {
		case len(base.Restored) == 0 || (r.Order != "" && !r.SkipsFirstStage):
			return ""
		case r.Automatic && !r.SkipsFirstStage:
			return base.DescribeRestored() + ": " + r.Cause
		}
	}
	return ""
}

// restoredStatus returns a revision's RevisionStatus.Restored.
func restoredStatus(history revision.History, r revision.Revision) []string {
	if r.Name != history.Base().Name {
		return nil
	}
	return r.Restored[:min(len(r.Restored), maxRestored)]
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
	if r.Version == "" {
		// It may have the content of a revision of format 1 or 2.
		r.Version = revision.VersionOf(content)
	}
	r.Time = now
	r.Cause = words.Clip(r.Cause, maxCause)
	return &NewRevision{Revision: r, Content: content}, nil
}

func notStored(name string) *works.Blocked {
	return &works.Blocked{Reason: v1alpha1.ReasonRevisionUnavailable, Message: fmt.Sprintf("revision %s cannot be read", name)}
}
