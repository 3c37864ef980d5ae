package fetcher

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

const (
	// pollSpacing is the least time between two polls of a repository, so that placements which come together share one.
	pollSpacing = 500 * time.Millisecond
	// Push events and refreshes prompt promptBurst polls in a row, and then no more than the shortest interval would.
	promptBurst   = 10
	promptSpacing = 5 * time.Second
)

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
	// caches spare a commit the work on folders that it has not changed.
	caches map[worker.Wanted]*worker.SelectCache
	// downloading holds the keys of what is being downloaded, and hungDownloads of what hung last time.
	downloading, hungDownloads sets.Set[worker.Location]
	hasHung                    bool
	lastPoll                   time.Time
	// A server has asked, by the answer busy, for no request before busyUntil.
	busy      error
	busyUntil time.Time
	// promptedFor, if set, is when a poll is due whatever the intervals say.
	promptedFor time.Time
	prompts     *rate.Limiter
}

func newRepository(f *Fetcher, request request) *repository {
	r := &repository{
		fetcher: f, access: request.repository, archive: request.archive, rescheduled: make(chan struct{}, 1),
		watches: sets.New[*watch](), downloading: sets.New[worker.Location](), hungDownloads: sets.New[worker.Location](),
		caches: map[worker.Wanted]*worker.SelectCache{}, prompts: rate.NewLimiter(rate.Every(promptSpacing), promptBurst),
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

// prompt asks for a poll that begins after this call. One over the limit is postponed, and not dropped.
func (r *repository) prompt() {
	if r.promptedFor.IsZero() {
		r.promptedFor = time.Now().Add(r.prompts.Reserve().Delay())
		r.reschedule()
	}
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
	if !r.promptedFor.IsZero() {
		next = min(next, time.Until(r.promptedFor))
	}
	return max(next, time.Until(r.lastPoll.Add(pollSpacing)), time.Until(r.busyUntil))
}

// poll asks where every watch's chart or ref is now, and begins the downloads of those that are new.
func (r *repository) poll() {
	r.fetcher.mu.Lock()
	r.lastPoll = time.Now()
	if !r.promptedFor.After(r.lastPoll) {
		r.promptedFor = time.Time{}
	}
	request := r.newRequest()
	hungBefore := r.hasHung
	r.fetcher.mu.Unlock()

	// An archive on the hub has one location, the zero one.
	result := &worker.LocateResult{Charts: make([]worker.LocatedChart, len(request.Charts))}
	var hung bool
	var err error
	if r.archive == nil {
		hung, err = r.fetch(stepPoll, hungBefore, func() (err error) {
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
	slices.SortFunc(request.Charts, compareWanted)
	request.Charts = slices.Compact(request.Charts)
	return request
}

func compareWanted(a, b worker.Wanted) int {
	return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Version, b.Version), cmp.Compare(a.Ref, b.Ref), cmp.Compare(a.Semver, b.Semver))
}

// answer gives the outcome of a poll to the watches for which it asked.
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
		targets.Insert(r.downloadKey(w.target))
	}
	r.hungDownloads = r.hungDownloads.Intersection(targets)
	maps.DeleteFunc(r.caches, func(wanted worker.Wanted, _ *worker.SelectCache) bool { return !asked.Has(wanted) })
}

func (r *repository) fail(w *watch, err error) {
	if failure, isKnown := errors.AsType[*worker.FetchError](err); isKnown && failure.RetryAfter > 0 {
		r.busy = err
		r.busyUntil = time.Now().Add(wait.Jitter(failure.RetryAfter, jitter))
	}
	w.isTargetInvalid = false
	w.fail(err)
}

// follow gets a watch what is at a location. That is downloaded only if neither this placement nor another of this repository has it.
func (r *repository) follow(w *watch, location worker.Location) {
	if w.isWaiting || w.target == location && w.isTargetInvalid {
		return
	}
	w.target = location
	w.isTargetInvalid = false
	if own := w.findOwn(location); own != nil {
		w.succeed(*own, w.isShareable)
		return
	}
	for other := range r.watches {
		if other.canShareWith(w) {
			shared := *other.current
			shared.origin = source.NewOrigin(w.requestID, shared.origin.Digest, time.Now())
			w.succeed(shared, true)
			return
		}
	}
	download := r.download
	if w.isTree {
		download = r.checkOut
		w.isWaiting = true
	}
	if key := r.downloadKey(location); !r.downloading.Has(key) {
		r.downloading.Insert(key)
		hungBefore := r.hungDownloads.Has(key)
		r.fetcher.spawn(func() { download(location, hungBefore) })
	}
}

// downloadKey is the same for all refs that lead to one commit or artifact. With signatures it is not, since a tag's
// vouches for that ref alone, and a failure names the ref.
func (r *repository) downloadKey(location worker.Location) worker.Location {
	if r.access.Kind == worker.KindCharts || r.access.MustVerify {
		return location
	}
	return worker.Location{Digest: location.Digest}
}

func (r *repository) endDownload(location worker.Location, hung bool) {
	r.downloading.Delete(r.downloadKey(location))
	if hung {
		r.hungDownloads.Insert(r.downloadKey(location))
	}
}

// download runs beside the polls, so that a chart which hangs holds up no other of its repository.
func (r *repository) download(location worker.Location, hungBefore bool) {
	request := worker.PackRequest{Repository: r.access, Archive: r.archive}
	if r.archive == nil {
		request.Location = &location
	}
	var artifact *worker.Artifact
	hung, err := r.fetch(stepDownload, hungBefore, func() (err error) {
		artifact, err = r.fetcher.client.Pack(r.ctx, request)
		return err
	})

	r.fetcher.mu.Lock()
	defer r.fetcher.mu.Unlock()
	if r.ctx.Err() != nil {
		return
	}
	r.endDownload(location, hung)
	for w := range r.watches {
		switch {
		case w.target != location || w.isConfirmed && w.location == location:
		case err == nil:
			w.succeed(chartItem(source.NewChart(artifact, w.requestID, time.Now())), true)
		default:
			r.fail(w, err)
			w.isTargetInvalid = isInvalid(err)
		}
	}
	r.reschedule()
}
