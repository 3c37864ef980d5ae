package placement

import (
	"context"
	"errors"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/fetcher"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// fetching is what the passes over a placement keep of its spec.sources.
type fetching struct {
	subscription *fetcher.Subscription
	// refresh is the value of the annotation when a pass last saw it.
	refresh string
	// hasAnswered is set once a read has waited for no repository's first answer.
	hasAnswered bool
}

// followSources returns the subscription through which a placement's sources are fetched, and has them polled if its annotation asks.
func (r *reconciler) followSources(state *state, placement v1alpha1.Placement) *fetcher.Subscription {
	f := &state.watches.fetching
	if f.subscription == nil {
		f.subscription = r.fetcher.Subscribe(func(after time.Duration) { state.wake(coalesceTime + after) })
		f.subscription.Placement = works.OwnerOf(placement).String()
	}
	if refresh := placement.GetAnnotations()[v1alpha1.AnnotationRefresh]; refresh != f.refresh {
		f.refresh = refresh
		f.subscription.Poll()
	}
	return f.subscription
}

// readWithFetched reads a placement's sources, with its charts and trees as they were last fetched.
func (r *reconciler) readWithFetched(ctx context.Context, state *state, reader revision.Reader, placement v1alpha1.Placement) (reading *revision.Reading, err error) {
	f, status := &state.watches.fetching, placement.GetStatus()
	reported := fetcher.Reported{
		Sources:   status.Sources,
		IsCurrent: status.ObservedGeneration == placement.GetGeneration() && !showsUnreadEdit(status),
		IsStalled: meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionStalled),
	}
	read := func(fetched source.Fetcher) error {
		reader.Charts = source.ChartReader{Fetcher: fetched, HubNamespace: r.namespace}
		reading, err = reader.Read(ctx, placement)
		return err
	}
	isUnchanged := func() bool { return err == nil && reading.Digest == state.revisions.History().Current().Source }
	unconfirmed := f.subscription.Refresh(reported, read)
	if !isUnchanged() && f.subscription.DropPresumed() {
		unconfirmed = f.subscription.Refresh(reported, read)
	}
	// What is stored can be older than what was last fetched, as after a rollback. A revision made of it would be wrong.
	if err == nil && unconfirmed != nil && !isUnchanged() {
		return nil, unconfirmed
	}
	isWaiting := errors.Is(err, source.ErrFetching) || err == nil && unconfirmed != nil
	f.hasAnswered = f.hasAnswered || !isWaiting
	return reading, err
}

// earlierStall returns the stall that the sources had before a restart, until their repositories have answered. What
// is stored is from before that stall, and would have the placement Ready for a moment.
func (f *fetching) earlierStall(placement v1alpha1.Placement, failure *works.Blocked) *works.Blocked {
	stalled := meta.FindStatusCondition(placement.GetStatus().Conditions, v1alpha1.ConditionStalled)
	isWaiting := !f.hasAnswered && (failure == nil || failure.Reason == v1alpha1.ReasonFetching)
	if !isWaiting || stalled == nil || stalled.ObservedGeneration != placement.GetGeneration() {
		return nil
	}
	switch stalled.Reason {
	case v1alpha1.ReasonFetchFailed, v1alpha1.ReasonSourceInvalid, v1alpha1.ReasonSourceMissing, v1alpha1.ReasonSourceEmpty,
		v1alpha1.ReasonInvalidSpec, v1alpha1.ReasonNotPermitted, v1alpha1.ReasonVerificationFailed:
		// The planner adds what a gate has to say again.
		message, _, _ := strings.Cut(stalled.Message, "; also, ")
		return &works.Blocked{Reason: stalled.Reason, Message: message}
	}
	return nil
}
