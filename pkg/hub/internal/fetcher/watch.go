package fetcher

import (
	"errors"
	"reflect"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

const (
	jitter = 0.1
	// The wait after a failure doubles from firstRetry up to the source's interval, within these bounds.
	firstRetry      = 5 * time.Second
	minLongestRetry = 30 * time.Second
	maxLongestRetry = 5 * time.Minute
)

// watch is one source of one placement.
type watch struct {
	subscription *Subscription
	key          repositoryKey
	requestID    string
	wanted       worker.Wanted
	interval     time.Duration
	// isTree is set for Git and artifacts. Equal selections have equal keys.
	isTree       bool
	selection    worker.Selection
	selectionKey string
	// known holds the placement's earlier items, and reported its status, until a poll has answered.
	known    []item
	reported v1alpha1.SourceStatus

	// current is the last that it had, and err what is answered in its place.
	current *item
	err     error
	// isConfirmed is set once a poll has led to current. location is where that was.
	isConfirmed bool
	location    worker.Location
	// mayHaveOtherKeys is set if the stored tree that it started from only stands in until the commit is read again.
	mayHaveOtherKeys bool
	// isShareable is set if current was downloaded with this repository's credential, and not taken from known.
	isShareable bool

	// target is where the last poll led, and isTargetInvalid whether a download has shown it to be of no use.
	target          worker.Location
	isTargetInvalid bool
	// isWaiting is set during the checkout of target. That stays meanwhile, or frequent commits could keep any from arriving.
	isWaiting bool
	// movedFrom is the last location whose checkout gave another commit.
	movedFrom worker.Location
	failures  int
	// confirmedAt is when a poll last led to current.
	confirmedAt time.Time
	// due is when it next needs a poll.
	due time.Time
}

// withOrigin returns an item as the answer to this watch's request, with the time at which its digest was first fetched.
func (w *watch) withOrigin(found item) *item {
	found.origin.Request = w.requestID
	switch digest := found.origin.Digest; {
	case w.current != nil && w.current.origin.Digest == digest:
		found.origin.Fetched = w.current.origin.Fetched
	case w.reported.Digest == digest && w.reported.Fetched != nil:
		found.origin.Fetched = w.reported.Fetched.UTC()
	}
	return &found
}

// findOwn returns an item of the placement's own that is the one at a location, and has passed its check, or nil.
func (w *watch) findOwn(location worker.Location) *item {
	if w.isConfirmed {
		// A tree can be of another commit than its location's, if the ref moved before the checkout.
		isSame := !w.isTree && w.location == location || w.current.origin.Digest == location.Digest
		if isSame && w.current.origin.IsVerifiedFor(location) {
			return w.current
		}
		return nil
	}
	isResumed := w.isTree && w.current != nil && !w.mayHaveOtherKeys
	if isResumed && w.current.origin.Digest == location.Digest && w.current.origin.IsVerifiedFor(location) {
		return w.current
	}
	for i, known := range w.known {
		if !known.origin.IsVerifiedFor(location) {
			continue
		}
		isSameRequest := known.origin.Request == w.requestID
		isSameVersion := location.Version != "" && location.Version == known.version && isSameRequest
		// Another request may have selected other files of the same commit.
		isSameDigest := location.Digest == known.origin.Digest && (isSameRequest || !w.isTree)
		if location.Digest != "" && isSameDigest || location.Digest == "" && isSameVersion {
			return &w.known[i]
		}
	}
	return nil
}

// canShareWith reports whether the watch has what another of its repository needs at its target.
func (w *watch) canShareWith(other *watch) bool {
	if w.isShareable && w.isTree {
		return w.current.origin.Digest == other.target.Digest && w.current.origin.IsVerifiedFor(other.target) && w.selectionKey == other.selectionKey
	}
	return w.isShareable && w.location == other.target
}

// succeed records the item at the watch's target, whose check it has passed.
func (w *watch) succeed(found item, isShareable bool) {
	found.origin.Verification = w.target.Verification
	if w.isTree {
		// A commit can have several names.
		found.version = w.target.Version
	}
	switch wasGood := w.isConfirmed && w.err == nil; {
	case wasGood && w.current.origin.Digest == found.origin.Digest && w.current.version == found.version:
	case wasGood && w.isTree && reflect.DeepEqual(w.current.selected, found.selected):
		w.subscription.markStatusChanged()
	default:
		w.subscription.markChanged()
	}
	w.current = w.withOrigin(found)
	w.err = nil
	w.isConfirmed = true
	w.confirmedAt = time.Now()
	w.location = w.target
	w.isShareable = isShareable
	w.failures = 0
	w.known = nil
	w.reported = v1alpha1.SourceStatus{}
}

// fail records a failure. What the placement has outlasts one, so that a blip stalls nothing.
func (w *watch) fail(err error) {
	w.failures++
	longest := min(max(w.interval, minLongestRetry), maxLongestRetry)
	w.due = time.Now().Add(wait.Jitter(min(firstRetry<<min(w.failures-1, 10), longest), jitter))
	// A new version often gets its signature moments later. What was there before the keys were is not waited for.
	isBlip := w.current != nil && w.failures == 1 && !isInvalid(err) && (w.isConfirmed || !isUnverified(err))
	if isBlip || w.err != nil && w.err.Error() == err.Error() {
		return
	}
	w.err = err
	w.subscription.markChanged()
}

func isInvalid(err error) bool {
	failure, isKnown := errors.AsType[*worker.FetchError](err)
	return isKnown && failure.IsInvalid
}

func isUnverified(err error) bool {
	failure, isKnown := errors.AsType[*worker.FetchError](err)
	return isKnown && failure.IsUnverified
}
