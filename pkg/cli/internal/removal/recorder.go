// Package removal reports which objects a removal deletes and which it keeps: beforehand from the
// Works' policies, and afterwards from the members' own reports. The JSON of its types is part of
// what -o prints.
package removal

import (
	"context"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// catchUpTimeout bounds the wait for the watch of Works, once the command's own wait has ended.
const catchUpTimeout = 10 * time.Second

// A Filter selects Works by their placement and cluster. Nil selects all.
type Filter func(owner works.Owner, cluster string) bool

// matches is false for the Work that binds a tenant's executor, which contains none of the placement's objects.
func (f Filter) matches(work *workv1.ManifestWork) bool {
	owner := ownerOf(work)
	if work.Labels[v1alpha1.LabelExecutorFor] != "" || owner.Name == "" {
		return false
	}
	return f == nil || f(owner, work.Namespace)
}

func ownerOf(work *workv1.ManifestWork) works.Owner {
	return works.OwnerNamed(work.Labels[v1alpha1.LabelPlacementNamespace], work.Annotations[v1alpha1.AnnotationPlacementName])
}

// A Recorder collects the members' reports of what they deleted and kept. A report disappears with
// its Work, and so do the Work's pieces, so start the recorder before making the change.
type Recorder struct {
	// feed is nil if the caller may not read Works.
	feed *view.WorkFeed

	mu        sync.Mutex
	started   bool
	histories map[types.UID]*workHistory
}

// Record follows the Works of a scope until the context ends.
func Record(ctx context.Context, s *session.Session, scope view.Scope, filter Filter) (*Recorder, error) {
	hub, err := view.Open(s)
	if err != nil {
		return nil, err
	}
	r := &Recorder{histories: map[types.UID]*workHistory{}}
	r.feed, err = hub.FeedWorks(ctx, scope, func(work *workv1.ManifestWork) {
		if filter.matches(work) {
			r.observe(work, func() ([]workv1.Manifest, works.Unread) { return readManifests(ctx, hub, work) })
		}
	})
	if err != nil && !apierrors.IsForbidden(err) {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.started = true
	return r, nil
}

// readManifests does not fail, since the member's report is worth having without them.
func readManifests(ctx context.Context, hub *view.Hub, stored *workv1.ManifestWork) ([]workv1.Manifest, works.Unread) {
	work, err := hub.Expand(ctx, stored)
	if err != nil {
		own, unread := works.ManifestsOf(stored)
		unread.Cause = err.Error()
		return own, unread
	}
	return works.ManifestsOf(work)
}

func (r *Recorder) observe(work *workv1.ManifestWork, read manifestReader) {
	r.mu.Lock()
	defer r.mu.Unlock()
	h := r.histories[work.UID]
	if h == nil {
		h = newWorkHistory(ownerOf(work), work, !r.started)
		r.histories[work.UID] = h
	}
	h.observe(work, read)
}

// Hidden reports whether the caller may not read Works, and so sees no report.
func (r *Recorder) Hidden() bool { return r.feed == nil }

// Result returns what has been reported up to now. It works after an interruption too.
// The placements in orphaned are gone and have left their Works, whose objects count as kept.
func (r *Recorder) Result(ctx context.Context, orphaned ...works.Owner) Result {
	if r.Hidden() {
		return Result{}
	}
	// After an interruption the watch has ended too, and CatchUp returns what it had seen by then.
	ctx, cancel := context.WithTimeout(ctx, catchUpTimeout)
	defer cancel()
	existing := r.feed.CatchUp(ctx)

	r.mu.Lock()
	defer r.mu.Unlock()
	var histories []*workHistory
	for uid, h := range r.histories {
		h.gone = !existing.Has(uid)
		histories = append(histories, h)
	}
	return summarize(histories, sets.New(orphaned...))
}
