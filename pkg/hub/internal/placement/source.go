package placement

import (
	"context"
	"errors"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/watcher"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// readTimeout bounds one reading of a placement's sources.
const readTimeout = 2 * time.Minute

type resolved = revision.Reading

// resolve brings the placement's content up to date.
func (p *pass) resolve(ctx context.Context) *works.Blocked {
	if err := p.revisions.Load(ctx); err != nil {
		return p.stallOn(v1alpha1.ReasonRevisionUnavailable, err)
	}
	stall := p.sources.refresh(ctx, p, watcher.Spec, func(ctx context.Context, reader source.Reader, kinds *source.Kinds) (*resolved, error) {
		return revision.Reader{Hub: reader, Kinds: kinds, Revisions: p.revisions, Memory: &p.sources.memory}.Read(ctx, p.placement)
	})
	if stall != nil {
		return stall
	}
	return revision.CheckSources(p.sources.value.Set, p.existing)
}

// reading is something read from the hub and followed by watches.
type reading[T any] struct {
	subscription *watcher.Subscription
	generation   int64
	// version counts the reads, and at is the time of the last.
	version int
	at      time.Time
	value   T
	err     error
	// memory is left by one reading of the sources for the next.
	memory source.Memory
}

// hasUnreadEdit reports whether something that was read has since been edited in a way that can
// change the content, and waits for its quiet period to be read again.
func (r *reading[T]) hasUnreadEdit() bool {
	return r.subscription != nil && r.subscription.HasUnreadEdit()
}

func (r *reading[T]) close() {
	if r.subscription != nil {
		r.subscription.Close()
	}
	*r = reading[T]{version: r.version}
}

// refresh reads again if the spec or what was read has changed, or the server failed last time.
func (r *reading[T]) refresh(ctx context.Context, p *pass, depth watcher.Depth, read func(context.Context, source.Reader, *source.Kinds) (T, error)) *works.Blocked {
	if r.subscription == nil {
		r.subscription = p.watcher.Subscribe(depth, p.wake)
	}
	if r.generation != p.placement.GetGeneration() || transient(r.err) || r.subscription.Due() {
		r.generation, r.version, r.at = p.placement.GetGeneration(), r.version+1, time.Now()
		r.subscription.Refresh(func(reader source.Reader) {
			ctx, cancel := context.WithTimeout(ctx, readTimeout)
			defer cancel()
			var kinds *source.Kinds
			if kinds, r.err = p.watcher.Kinds(); r.err == nil {
				r.value, r.err = read(ctx, reader, kinds)
			}
		})
	}
	if r.err == nil {
		return nil
	}
	if transient(r.err) {
		p.retry = errors.Join(p.retry, r.err)
	}
	return &works.Blocked{Reason: source.ReasonOf(r.err), Message: r.err.Error()}
}

func transient(err error) bool {
	return err != nil && source.ReasonOf(err) == v1alpha1.ReasonSourceUnreadable
}
