package fetcher

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// pollSpacing is the least time between two polls of a repository, so that placements which come together share one.
const pollSpacing = 500 * time.Millisecond

// repository is one URL and credential, or one archive on the hub.
type repository struct {
	fetcher *Fetcher
	access  worker.Repository
	archive []byte
	ctx     context.Context
	stop    context.CancelFunc
	// rescheduled tells run that a watch may be due sooner.
	rescheduled chan struct{}

	watches sets.Set[*watch]
	// located is the answer for index.
	located map[worker.Wanted]worker.LocatedChart
	index   worker.IndexVersion
	// downloading holds the locations that are being downloaded, and hungDownloads those whose last download hung.
	downloading, hungDownloads sets.Set[worker.Location]
	hasHung                    bool
	lastPoll                   time.Time
	// A server has asked, by the answer busy, for no request before busyUntil.
	busy      error
	busyUntil time.Time
}

func newRepository(f *Fetcher, request source.ChartRequest) *repository {
	r := &repository{
		fetcher: f, access: request.Repository, archive: request.Archive, rescheduled: make(chan struct{}, 1),
		watches: sets.New[*watch](), downloading: sets.New[worker.Location](), hungDownloads: sets.New[worker.Location](),
	}
	r.ctx, r.stop = context.WithCancel(f.ctx)
	return r
}

func (r *repository) add(w *watch) {
	r.watches.Insert(w)
	if time.Now().Before(r.busyUntil) {
		w.fail(r.busy)
	}
	r.reschedule()
}

func (r *repository) reschedule() {
	select {
	case r.rescheduled <- struct{}{}:
	default:
	}
}

func (r *repository) run() {
	for {
		timer := time.NewTimer(r.untilNextPoll())
		select {
		case <-timer.C:
			r.poll()
		case <-r.rescheduled:
			timer.Stop()
		case <-r.ctx.Done():
			timer.Stop()
			return
		}
	}
}

func (r *repository) untilNextPoll() time.Duration {
	r.fetcher.mu.Lock()
	defer r.fetcher.mu.Unlock()
	// An interval has no upper limit but its syntax.
	next := 100 * 365 * 24 * time.Hour
	for w := range r.watches {
		next = min(next, time.Until(w.due))
	}
	return max(next, time.Until(r.lastPoll.Add(pollSpacing)), time.Until(r.busyUntil))
}

// poll asks where every watch's chart is now, and begins the downloads of those that are new.
func (r *repository) poll() {
	r.fetcher.mu.Lock()
	r.lastPoll = time.Now()
	request := r.newRequest()
	hungBefore := r.hasHung
	r.fetcher.mu.Unlock()

	// An archive on the hub has one location, the zero one.
	result := &worker.LocateResult{Charts: make([]worker.LocatedChart, len(request.Charts))}
	var hung bool
	var err error
	if r.archive == nil {
		hung, err = r.fetcher.slots.do(r.ctx, hungBefore, func() (err error) {
			if result, err = r.fetcher.client.Locate(r.ctx, request); err != nil {
				return err
			}
			return errorOfAll(result)
		})
	}

	r.fetcher.mu.Lock()
	defer r.fetcher.mu.Unlock()
	if r.ctx.Err() != nil {
		return
	}
	r.hasHung = hung
	if errors.Is(err, errAllFailed) {
		err = nil
	}
	if err == nil && !result.IsUnchanged {
		r.index = result.Index
		r.located = map[worker.Wanted]worker.LocatedChart{}
		for i, answer := range result.Charts {
			r.located[request.Charts[i]] = answer
		}
	}
	r.answer(sets.New(request.Charts...), err)
}

var errAllFailed = errors.New("no chart was located")

// errorOfAll lets a registry that hangs be known as one, although it fails each chart by itself.
func errorOfAll(result *worker.LocateResult) error {
	if result.IsUnchanged || slices.ContainsFunc(result.Charts, func(chart worker.LocatedChart) bool { return chart.Failure == nil }) {
		return nil
	}
	return errAllFailed
}

func (r *repository) newRequest() worker.LocateRequest {
	request := worker.LocateRequest{Repository: r.access, Since: r.index}
	for w := range r.watches {
		request.Charts = append(request.Charts, w.wanted)
		if _, isLocated := r.located[w.wanted]; !isLocated {
			request.Since = worker.IndexVersion{}
		}
	}
	slices.SortFunc(request.Charts, func(a, b worker.Wanted) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Version, b.Version))
	})
	request.Charts = slices.Compact(request.Charts)
	return request
}

// answer gives the outcome of a poll to the watches whose charts it asked for.
func (r *repository) answer(asked sets.Set[worker.Wanted], err error) {
	targets := sets.New[worker.Location]()
	for w := range r.watches {
		if !asked.Has(w.wanted) {
			continue
		}
		w.due = time.Now().Add(wait.Jitter(w.interval, jitter))
		switch located := r.located[w.wanted]; {
		case err != nil:
			r.fail(w, err)
		case located.Failure != nil:
			r.fail(w, located.Failure)
		default:
			r.follow(w, located.Location)
		}
		targets.Insert(w.target)
	}
	r.hungDownloads = r.hungDownloads.Intersection(targets)
}

func (r *repository) fail(w *watch, err error) {
	if failure, isKnown := errors.AsType[*worker.FetchError](err); isKnown && failure.RetryAfter > 0 {
		r.busy = err
		r.busyUntil = time.Now().Add(wait.Jitter(failure.RetryAfter, jitter))
	}
	w.isTargetInvalid = false
	w.fail(err)
}

// follow gets a watch the chart at a location. It is downloaded only if neither that placement nor another one of this repository has it.
func (r *repository) follow(w *watch, location worker.Location) {
	if w.target == location && w.isTargetInvalid {
		return
	}
	w.target = location
	w.isTargetInvalid = false
	if own := w.findOwn(location); own != nil {
		w.succeed(*own, w.isShareable)
		return
	}
	for other := range r.watches {
		if other.isShareable && other.location == location {
			chart := *other.chart
			chart.Origin.Fetched = time.Now().UTC().Truncate(time.Second)
			w.succeed(chart, true)
			return
		}
	}
	if !r.downloading.Has(location) {
		r.downloading.Insert(location)
		hungBefore := r.hungDownloads.Has(location)
		r.fetcher.spawn(func() { r.download(location, hungBefore) })
	}
}

// download runs beside the polls, so that a chart which hangs holds up no other of its repository.
func (r *repository) download(location worker.Location, hungBefore bool) {
	request := worker.PackRequest{Repository: r.access, Archive: r.archive}
	if r.archive == nil {
		request.Location = &location
	}
	var artifact *worker.Artifact
	hung, err := r.fetcher.slots.do(r.ctx, hungBefore, func() (err error) {
		artifact, err = r.fetcher.client.Pack(r.ctx, request)
		return err
	})

	r.fetcher.mu.Lock()
	defer r.fetcher.mu.Unlock()
	if r.ctx.Err() != nil {
		return
	}
	r.downloading.Delete(location)
	if hung {
		r.hungDownloads.Insert(location)
	}
	for w := range r.watches {
		switch {
		case w.target != location || w.isConfirmed && w.location == location:
		case err == nil:
			w.succeed(source.NewChart(artifact, w.requestID, time.Now()), true)
		default:
			r.fail(w, err)
			w.isTargetInvalid = isInvalid(err)
		}
	}
	r.reschedule()
}
