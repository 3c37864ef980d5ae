package fetcher

import (
	"slices"
	"time"

	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// checkOut gets a commit or an artifact once, and selects from it for all watches that wait for it, also those that come meanwhile.
func (r *repository) checkOut(location worker.Location, hungBefore bool) {
	var files *worker.Tree
	hung, checkoutErr := r.fetch(stepDownload, hungBefore, func() (err error) {
		files, err = r.fetcher.client.Checkout(r.ctx, worker.CheckoutRequest{Repository: r.access, Location: location})
		return err
	})
	for {
		waiting, cache := r.takeWaiting(location, hung)
		if len(waiting) == 0 {
			return
		}
		var selected map[string]worker.Selected
		err := checkoutErr
		if err == nil {
			selected, err = r.selectFor(waiting, files, cache)
		}
		r.deliver(waiting, location, files, selected, err)
	}
}

// takeWaiting returns the watches that wait for a checkout, and a cache for them. If there are none, the checkout is over.
func (r *repository) takeWaiting(location worker.Location, hung bool) ([]*watch, *worker.SelectCache) {
	r.fetcher.mu.Lock()
	defer r.fetcher.mu.Unlock()
	var waiting []*watch
	for w := range r.watches {
		if w.isWaiting && r.downloadKey(w.target) == r.downloadKey(location) {
			waiting = append(waiting, w)
		}
	}
	if len(waiting) == 0 || r.ctx.Err() != nil {
		r.endDownload(location, hung)
		return nil, nil
	}
	// Refs that are at one commit mostly move together, and then find the same cache.
	first := slices.MinFunc(waiting, func(a, b *watch) int { return compareWanted(a.wanted, b.wanted) }).wanted
	if r.caches[first] == nil {
		r.caches[first] = &worker.SelectCache{}
	}
	return waiting, r.caches[first]
}

// selectFor returns what the watches' selections come to, by their keys.
func (r *repository) selectFor(waiting []*watch, files *worker.Tree, cache *worker.SelectCache) (map[string]worker.Selected, error) {
	request := worker.SelectRequest{Repository: r.access, Tree: files, Cache: cache}
	positions := map[string]int{}
	for _, w := range waiting {
		if _, isAsked := positions[w.selectionKey]; !isAsked {
			positions[w.selectionKey] = len(request.Selections)
			request.Selections = append(request.Selections, w.selection)
		}
	}
	var results []worker.Selected
	_, err := r.fetcher.slots.do(r.ctx, false, func() (err error) {
		results, err = r.fetcher.client.Select(r.ctx, request)
		return err
	})
	if err != nil {
		return nil, err
	}
	selected := make(map[string]worker.Selected, len(positions))
	for key, i := range positions {
		selected[key] = results[i]
	}
	return selected, nil
}

func (r *repository) deliver(waiting []*watch, location worker.Location, files *worker.Tree, selected map[string]worker.Selected, err error) {
	r.fetcher.mu.Lock()
	defer r.fetcher.mu.Unlock()
	hasMoved := err == nil && files.Digest != location.Digest
	for _, w := range waiting {
		if r.ctx.Err() != nil || !r.watches.Has(w) {
			continue
		}
		w.isWaiting = false
		failure := err
		if failure == nil {
			failure = source.PassingFailure(selected[w.selectionKey])
		}
		switch {
		case hasMoved && w.target != location:
			// The ref that was checked out has moved on, and this one need not have.
		case failure != nil:
			r.fail(w, failure)
			w.isTargetInvalid = isInvalid(failure)
		default:
			origin := source.NewOrigin(w.requestID, files.Digest, time.Now())
			w.succeed(item{origin: origin, subject: files.Subject, selected: selected[w.selectionKey]}, true)
		}
		// A server whose checkouts keep differing from its refs is asked no more often than any other.
		isOvertaken := hasMoved && (w.target != location || w.movedFrom != location) || r.located[w.wanted].Location != w.target
		if hasMoved {
			w.movedFrom = location
		}
		if isOvertaken && (failure == nil || w.isTargetInvalid) {
			w.due = time.Now()
		}
	}
	r.reschedule()
}
