package placement

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/utils/ptr"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	defaultHistoryLimit = 10
	// longestCause keeps the status small.
	longestCause = 512
)

// revise makes a revision if the sources no longer hold what they did when the current one was made.
func (p *pass) revise(ctx context.Context) *works.Blocked {
	fresh, current := p.sources.value, p.revisions.History().Current()
	if current.Digest == fresh.Digest {
		p.revisions.Offer(current.Name, fresh.Content)
	}
	previous, err := p.revisions.Content(ctx, current.Name)
	if err != nil {
		return p.stallOn(v1alpha1.ReasonRevisionUnavailable, err)
	}
	next, content, due := current.Next(previous, fresh.Content, fresh.Digest, p.memory.Revision, newSuffix())
	if !due {
		p.editedAt = time.Time{}
		return nil
	}
	if _, err := render.New(p.owner.String(), fresh.Content, p.decision.Chosen); err != nil {
		p.editedAt = time.Time{}
		return invalid(err)
	}
	if p.awaitsDependencyEdits(ctx) {
		p.unread = true
		return nil
	}
	next.Dependencies = p.dependencyRevisions(ctx)
	if err := p.issue(ctx, next, content); err != nil {
		return p.stallOn(v1alpha1.ReasonRevisionUnavailable, err)
	}
	return nil
}

// nextRevision returns a name whose number is higher than above, and than any that is known.
func (p *pass) nextRevision(above int64) string {
	return rollout.Input{History: p.revisions.History(), Previous: p.memory, Works: p.existing}.NextRevision(above, newSuffix())
}

func newSuffix() string { return rand.String(5) }

// issue stores a new revision, which stands until the sources next change.
func (p *pass) issue(ctx context.Context, r revision.Revision, content *render.Content) (err error) {
	r.Time, r.Source, r.Cause = time.Now(), p.sources.value.Digest, words.Clip(r.Cause, longestCause)
	r.Rules = p.sources.value.Rules
	if p.unread {
		// An automatic rollback is of what came before the edit, which still gets its own revision.
		current := p.revisions.History().Current()
		r.Source, r.Rules = current.Source, current.Rules
	}
	if r.Digest, err = revision.Digest(content); err != nil {
		return err
	}
	if err := p.revisions.Add(ctx, r, content); err != nil {
		return err
	}
	p.editedAt = time.Time{}
	p.stopwatch.Issued(r.Name, r.Time)
	p.recorder.Eventf(p.placement, nil, corev1.EventTypeNormal, "NewRevision", "Revision/"+r.Name, "Revision %s: %s", r.Name, r.Cause)
	return nil
}

// reissue stores an existing revision's content, perhaps changed, as a new one.
func (p *pass) reissue(ctx context.Context, from string, r revision.Revision, change func(*render.Content)) error {
	content, err := p.content(ctx, from)
	if err != nil {
		return err
	}
	if change != nil {
		content = new(*content)
		change(content)
	}
	original, _ := p.revisions.History().Find(from)
	r.Dependencies = original.Dependencies
	return p.issue(ctx, r, content)
}

// trim deletes the revisions past the limit that nothing uses, by the stored status or the latest.
func (p *pass) trim(ctx context.Context) {
	inUse := sync.OnceValue(func() map[string]bool {
		names := rollout.InUse(p.memory, p.existing, time.Now())
		maps.Copy(names, rollout.InUse(rollout.MemoryIn(p.placement.GetStatus()), nil, time.Now()))
		return names
	})
	limit := int(ptr.Deref(p.placement.GetSpec().RevisionHistoryLimit, defaultHistoryLimit))
	p.retry = errors.Join(p.retry, p.revisions.Trim(ctx, limit, func(name string) bool { return inUse()[name] }))
}

// content returns a revision's content. If that turns out to be lost, the next pass does without the revision.
func (p *pass) content(ctx context.Context, name string) (*render.Content, error) {
	content, err := p.revisions.Content(ctx, name)
	if err == nil && content == nil {
		err = fmt.Errorf("revision %s is no longer stored", name)
	}
	return content, err
}
