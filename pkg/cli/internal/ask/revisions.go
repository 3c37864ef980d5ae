package ask

import (
	"context"
	"crypto/rand"
	"fmt"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/query"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

// Revisions are a placement's stored revisions, with masks for their digests and the values of their
// Secrets. It is not safe for concurrent use.
type Revisions struct {
	client    *Client
	placement string
	// change has the masks' key. If it is nil, only the agent knows the key.
	change   *query.Change
	history  revision.History
	known    query.Unmasker
	contents map[string]*render.Content
}

// Revisions returns revisions that can be compared with each other.
func (c *Client) Revisions(ctx context.Context, placement string) (*Revisions, error) {
	return c.loadRevisions(ctx, placement, nil)
}

// RevisionsForPlan returns revisions that can also be compared with sources, after Unmask. It is Forbidden to a
// caller who may not write the placement.
func (c *Client) RevisionsForPlan(ctx context.Context, placement string) (*Revisions, error) {
	return c.loadRevisions(ctx, placement, &query.Change{MaskKey: []byte(rand.Text())})
}

func (c *Client) loadRevisions(ctx context.Context, placement string, change *query.Change) (*Revisions, error) {
	history, err := value[revision.History](ctx, c, v1alpha1.TenantQuerySpec{Subject: v1alpha1.QueryHistory, Placement: placement}, change)
	if err != nil {
		return nil, err
	}
	return &Revisions{client: c, placement: placement, change: change, history: history, contents: map[string]*render.Content{}}, nil
}

// Unmask returns the revisions of RevisionsForPlan with the values that the sources have too in place of their masks.
func (r *Revisions) Unmask(sources *revision.Reading) (*Revisions, error) {
	known, err := query.Masker{Key: r.change.MaskKey}.Unmasker(sources)
	if err != nil {
		return nil, err
	}
	unmasked := *r
	unmasked.known = known
	unmasked.history = known.History(r.history)
	unmasked.contents = map[string]*render.Content{}
	return &unmasked, nil
}

// History returns the revisions, which the caller must not change.
func (r *Revisions) History() revision.History { return r.history }

// CacheContent saves asking for a revision's content.
func (r *Revisions) CacheContent(name string, content *render.Content) { r.contents[name] = content }

// Content returns a revision's content, or nil if there is no such revision.
func (r *Revisions) Content(ctx context.Context, name string) (*render.Content, error) {
	if _, exists := r.history.Find(name); !exists || r.contents[name] != nil {
		return r.contents[name], nil
	}
	content, err := value[*render.Content](ctx, r.client, v1alpha1.TenantQuerySpec{Subject: v1alpha1.QueryRevision, Placement: r.placement, Revision: name}, r.change)
	if err == nil && content != nil {
		content, err = r.known.Content(content)
	}
	if err != nil {
		return nil, fmt.Errorf("reading revision %s: %w", name, err)
	}
	r.contents[name] = content
	return content, nil
}
