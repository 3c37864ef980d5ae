package revision

import (
	"cmp"
	"context"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Reading is the result of reading a placement's sources.
type Reading struct {
	*source.Set
	Content *render.Content
	// Digest identifies the content.
	Digest string
	Parts  Parts

	// earlier is the same sources read by the newest revision's rules, if those are not the current ones.
	earlier *Reading
}

// byRulesOf returns the reading to compare with a revision, in which a change of the rules is no change of a source.
func (r *Reading) byRulesOf(stored Revision) *Reading {
	if r.earlier != nil && r.earlier.Rules == stored.Rules {
		return r.earlier
	}
	return r
}

// NewReading joins what was read with the parts of the spec that shape it.
func NewReading(set *source.Set, spec *v1alpha1.PlacementSpec) (*Reading, error) {
	content := render.NewContent(set.Objects, spec)
	content.Choices = set.Choices
	content.Charts = set.Charts
	content.Trees = set.Trees
	if len(spec.Overrides) > 0 || set.Rules >= source.RulesHooks && content.MayHaveHooks() {
		content.Rules = set.Rules
	}
	digest, err := Digest(content)
	return &Reading{Set: set, Content: content, Digest: digest, Parts: partsOf(content)}, err
}

// Stored is a placement's revisions.
type Stored interface {
	History() History
	// Content returns nil for a revision that is not stored.
	Content(ctx context.Context, name string) (*render.Content, error)
}

// Reader reads one placement's sources, and refuses content that must not become a revision.
type Reader struct {
	Hub   source.Reader
	Kinds *source.Kinds
	// Charts reads spec.sources.
	Charts source.ChartReader
	// Revisions is nil if they cannot be read. The content is then treated as new.
	Revisions Stored
	// Memory is carried from one reading to the next.
	Memory *source.Memory
}

// Read returns the placement's content, or an error that source.ReasonOf explains. While the sources
// are unchanged since the current revision, they are read by that revision's rules without further
// checks, so that upgrading Nave neither creates a revision nor stalls a placement.
func (r Reader) Read(ctx context.Context, placement v1alpha1.Placement) (*Reading, error) {
	var history History
	if r.Revisions != nil {
		history = r.Revisions.History()
	}
	current := history.Current()
	began := time.Now()
	// spec.sources is asked for even if the other sources are broken, so that it stays polled.
	fetched, fetchErr := r.fetch(ctx, placement, history)
	fresh, err := r.readSince(ctx, placement, fetched, current)
	if err = cmp.Or(err, fetchErr); err != nil {
		return nil, err
	}
	if fresh.Digest == current.Source {
		r.Memory.RecordComplete(began)
		return fresh, nil
	}
	if fresh.HubSchemaFault != nil {
		return nil, fresh.HubSchemaFault
	}
	if err := r.checkLostKinds(ctx, fresh, history.Base()); err != nil {
		return nil, err
	}
	if err := render.CheckOverrides(fresh.Content, fresh.Schemas); err != nil {
		return nil, source.InvalidSpec(err)
	}
	return fresh, nil
}

// readSince reads by a revision's rules if nothing has changed since, and otherwise by the current ones.
func (r Reader) readSince(ctx context.Context, placement v1alpha1.Placement, fetched source.Fetched, last Revision) (*Reading, error) {
	if last.Name == "" || last.Rules >= source.CurrentRules {
		return r.readBy(ctx, source.CurrentRules, placement, fetched)
	}
	earlier, err := r.readBy(ctx, last.Rules, placement, fetched)
	switch {
	case err == nil && earlier.Digest == last.Source:
		return earlier, nil
	case err != nil && source.ReasonOf(err) == v1alpha1.ReasonSourceUnreadable:
		// A failed read is no evidence that the sources changed.
		return nil, err
	}
	fresh, err := r.readBy(ctx, source.CurrentRules, placement, fetched)
	if err != nil {
		return nil, err
	}
	fresh.earlier = earlier
	return fresh, nil
}

func (r Reader) readBy(ctx context.Context, rules source.Rules, placement v1alpha1.Placement, fetched source.Fetched) (*Reading, error) {
	set, err := rules.ResolveWith(ctx, r.Hub, r.Kinds, placement, fetched)
	if err != nil {
		return nil, err
	}
	return NewReading(set, placement.GetSpec())
}

func (r Reader) checkLostKinds(ctx context.Context, fresh *Reading, base Revision) error {
	if base.Name == "" || len(fresh.Searches) == 0 {
		return nil
	}
	delivered, err := r.Revisions.Content(ctx, base.Name)
	if delivered == nil {
		return err
	}
	r.Memory.RecordComplete(base.Time)
	return fresh.CheckLostKinds(ctx, r.Hub, r.Kinds, fresh.Content.Overrides, delivered.Objects, r.Memory)
}
