// Package removal says what taking objects off clusters deletes and what it keeps: beforehand by
// the Works' policies, and afterwards by the members' own reports. The JSON of its types is part
// of what -o prints.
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

// catchUpLimit bounds the wait for the watch of Works, once the command's own wait has ended.
const catchUpLimit = 10 * time.Second

// A Filter chooses Works by their placement and cluster. Nil takes all.
type Filter func(owner works.Owner, cluster string) bool

// take returns the placement of a Work that the filter chooses. The Work that binds a tenant's
// executor holds none of the placement's objects, and is never chosen.
func (f Filter) take(work *workv1.ManifestWork) (works.Owner, bool) {
	owner := works.OwnerNamed(work.Labels[v1alpha1.LabelPlacementNamespace], work.Annotations[v1alpha1.AnnotationPlacementName])
	if work.Labels[v1alpha1.LabelExecutorFor] != "" || owner.Name == "" {
		return owner, false
	}
	return owner, f == nil || f(owner, work.Namespace)
}

// ScopeOf returns the scope of one placement.
func ScopeOf(owner works.Owner) view.Scope {
	return view.Scope{Namespace: owner.Namespace, Name: owner.Name}
}

// A Recorder collects what members say they have deleted and kept. The report of a deleted Work
// goes with that Work, so start the recorder before the change that it is to report on.
type Recorder struct {
	// feed is nil if the caller may not read Works.
	feed *view.WorkFeed

	mu        sync.Mutex
	started   bool
	histories map[types.UID]*history
}

// Record follows the Works of a scope until the context ends.
func Record(ctx context.Context, s *session.Session, scope view.Scope, filter Filter) (*Recorder, error) {
	hub, err := view.Open(s)
	if err != nil {
		return nil, err
	}
	r := &Recorder{histories: map[types.UID]*history{}}
	r.feed, err = hub.FeedWorks(ctx, scope, func(work *workv1.ManifestWork) {
		if owner, chosen := filter.take(work); chosen {
			r.observe(owner, work)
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

func (r *Recorder) observe(owner works.Owner, work *workv1.ManifestWork) {
	r.mu.Lock()
	defer r.mu.Unlock()
	h := r.histories[work.UID]
	if h == nil {
		h = newHistory(owner, work, !r.started)
		r.histories[work.UID] = h
	}
	h.observe(work)
}

// Hidden reports whether the caller may not read Works, and so sees no report.
func (r *Recorder) Hidden() bool { return r.feed == nil }

// Result returns what has been reported up to now. It works after an interruption too.
// The placements in orphaned are gone and have left their Works, whose objects count as kept.
func (r *Recorder) Result(ctx context.Context, orphaned ...works.Owner) Result {
	if r.Hidden() {
		return Result{}
	}
	// An interruption has ended the watch too, so the feed is then taken as it stands.
	ctx, cancel := context.WithTimeout(ctx, catchUpLimit)
	defer cancel()
	existing := r.feed.CatchUp(ctx)

	r.mu.Lock()
	defer r.mu.Unlock()
	var histories []*history
	for uid, h := range r.histories {
		h.gone = !existing.Has(uid)
		histories = append(histories, h)
	}
	return summarize(histories, sets.New(orphaned...))
}
