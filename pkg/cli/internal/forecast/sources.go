package forecast

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Sources is what came of reading a placement's sources: their content, or else a stall.
type Sources struct {
	*revision.Reading
	Stall *works.Blocked
	// Field leads from the spec to the cause of the stall, if that is an override.
	Field []string
}

// ErrUnreadable is wrapped by the error for sources that the caller cannot read.
var ErrUnreadable = errors.New("reading the placement's sources")

// Resolve reads a placement's sources. That the caller cannot read one is an error, and no
// stall, since the hub has rights of its own.
func (h *Hub) Resolve(ctx context.Context, placement v1alpha1.Placement) (Sources, error) {
	reader := revision.Reader{Hub: h.Sources, Kinds: h.kinds, Memory: &source.Memory{}}
	if stored, err := Stored(ctx, h.session, works.OwnerOf(placement)); err == nil {
		reader.Revisions = stored
	} else if !apierrors.IsForbidden(err) {
		return Sources{}, err
	}
	reading, err := reader.Read(ctx, placement)
	switch {
	case err == nil:
		return Sources{Reading: reading}, nil
	case source.ReasonOf(err) == v1alpha1.ReasonSourceUnreadable:
		return Sources{}, fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	sources := Sources{Stall: &works.Blocked{Reason: source.ReasonOf(err), Message: err.Error()}}
	if override, isOverride := errors.AsType[*render.OverrideError](err); isOverride {
		sources.Field = slices.Concat([]string{"overrides", strconv.Itoa(override.Index)}, override.Path)
	}
	return sources, nil
}

// Objects returns what a stored placement's sources hold, by the newest rules under which they can
// be read, or nil if there are none.
func (h *Hub) Objects(ctx context.Context, placement v1alpha1.Placement) ([]source.Object, error) {
	for _, rules := range []source.Rules{source.RulesStrict, source.RulesLenient} {
		set, err := rules.Resolve(ctx, h.Sources, h.kinds, placement)
		if err == nil {
			return set.Objects, nil
		}
		if source.ReasonOf(err) == v1alpha1.ReasonSourceUnreadable {
			return nil, fmt.Errorf("%w: %w", ErrUnreadable, err)
		}
	}
	return nil, nil
}
