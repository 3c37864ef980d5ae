package fetcher

import (
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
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
	// known holds the placement's earlier charts, and reported its status, until a poll has answered.
	known    []source.Chart
	reported v1alpha1.SourceStatus

	// chart is the last that it had, and err what is answered in its place.
	chart *source.Chart
	err   error
	// isConfirmed is set once a poll has led to the chart. location is where that was.
	isConfirmed bool
	location    worker.Location
	// isShareable is set if the chart was downloaded with this repository's credential, and not taken from known.
	isShareable bool

	// target is where the last poll led, and isTargetInvalid whether a download has shown it to be of no use.
	target          worker.Location
	isTargetInvalid bool
	failures        int
	// due is when it next needs a poll.
	due time.Time
}

// withOrigin returns a chart as the answer to this watch's request, with the time at which its digest was first fetched.
func (w *watch) withOrigin(chart source.Chart) *source.Chart {
	chart.Origin.Request = w.requestID
	chart.Values = nil
	switch digest := chart.Origin.Digest; {
	case w.chart != nil && w.chart.Origin.Digest == digest:
		chart.Origin.Fetched = w.chart.Origin.Fetched
	case w.reported.Digest == digest && w.reported.Fetched != nil:
		chart.Origin.Fetched = w.reported.Fetched.UTC()
	}
	return &chart
}

// findOwn returns a chart of the placement's own that is the one at a location, or nil.
func (w *watch) findOwn(location worker.Location) *source.Chart {
	if w.isConfirmed {
		if w.location == location || w.chart.Origin.Digest == location.Digest {
			return w.chart
		}
		return nil
	}
	for i, chart := range w.known {
		isSameVersion := location.Version != "" && location.Version == chart.Version && chart.Origin.Request == w.requestID
		if location.Digest != "" && location.Digest == chart.Origin.Digest || location.Digest == "" && isSameVersion {
			return &w.known[i]
		}
	}
	return nil
}

// succeed records the chart at the watch's target.
func (w *watch) succeed(chart source.Chart, isShareable bool) {
	isSame := w.isConfirmed && w.err == nil && w.chart.Origin.Digest == chart.Origin.Digest
	w.chart = w.withOrigin(chart)
	w.err = nil
	w.isConfirmed = true
	w.location = w.target
	w.isShareable = isShareable
	w.failures = 0
	w.known = nil
	w.reported = v1alpha1.SourceStatus{}
	if !isSame {
		w.subscription.markChanged()
	}
}

// fail records a failure. A chart that the placement has outlasts one, so that a blip stalls nothing.
func (w *watch) fail(err error) {
	w.failures++
	longest := min(max(w.interval, minLongestRetry), maxLongestRetry)
	w.due = time.Now().Add(wait.Jitter(min(firstRetry<<min(w.failures-1, 10), longest), jitter))
	isBlip := w.chart != nil && w.failures == 1 && !isInvalid(err)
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
