package forecast

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Sources is the planner's input for a placement's sources.
type Sources struct {
	plan.Sources
	// Field is the path from the spec to the cause of the Failure, if that is an override.
	Field []string
	// StandIns say of each source that this machine could not fetch that the stored one was taken.
	StandIns []string
}

// ErrUnreadable is wrapped by the error for sources that the caller cannot read.
var ErrUnreadable = errors.New("reading the placement's sources")

// ReadSources reads a placement's sources. A source that the caller may not read or cannot fetch is an error
// and not a Failure, since the hub reads with its own permissions and from its own network.
func (h *Hub) ReadSources(ctx context.Context, placement v1alpha1.Placement) (Sources, error) {
	// A policy that the caller may not read, and that has not been in force, is taken to shape no manifest.
	if policy, err := h.readPolicy(ctx, placement); err == nil {
		var missing *works.Blocked
		if placement, missing = plan.WithPolicy(placement, policy); missing != nil {
			return Sources{Sources: plan.Sources{Failure: missing}}, nil
		}
	} else if !apierrors.IsForbidden(err) {
		return Sources{}, err
	}
	var sources Sources
	warn := func(message string) { sources.StandIns = append(sources.StandIns, message) }
	reader := revision.Reader{Hub: h.Sources, Kinds: h.kinds, Charts: h.chartReader(warn), Memory: &source.Memory{}}
	if stored, err := readStore(ctx, h.session, works.OwnerOf(placement)); err == nil {
		reader.Revisions = stored
	} else if !apierrors.IsForbidden(err) {
		return Sources{}, err
	}
	reading, err := reader.Read(ctx, placement)
	switch {
	case err == nil:
		sources.Reading = reading
		return sources, nil
	case ctx.Err() != nil:
		return Sources{}, ctx.Err()
	case source.ReasonOf(err) == v1alpha1.ReasonSourceUnreadable:
		return Sources{}, fmt.Errorf("%w: %w", ErrUnreadable, err)
	case source.ReasonOf(err) == v1alpha1.ReasonFetchFailed && !isMissingChart(err):
		return Sources{}, failure.New("%w: from this machine, %w", ErrUnreadable, err).
			Then("Correct that, or plan from a machine that reaches the repository. apply leaves the fetching to the hub.")
	}
	sources.Failure = &works.Blocked{Reason: source.ReasonOf(err), Message: err.Error()}
	if override, isOverride := errors.AsType[*render.OverrideError](err); isOverride {
		sources.Field = slices.Concat([]string{"overrides", strconv.Itoa(override.Index)}, override.Path)
	}
	return sources, nil
}

// ReadObjects returns the objects in a stored placement's sources, without those of charts, read under the newest
// rules that accept them. The set is empty if none do.
func (h *Hub) ReadObjects(ctx context.Context, placement v1alpha1.Placement) (*source.Set, error) {
	placement = withTreesAsFetched(placement)
	fetched, err := h.chartReader(nil).Read(ctx, h.Sources, placement, source.Fetched{})
	if reason := source.ReasonOf(err); err != nil && (reason == v1alpha1.ReasonSourceUnreadable || reason == v1alpha1.ReasonFetchFailed) {
		return nil, fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	for _, rules := range []source.Rules{source.CurrentRules, source.RulesLenient} {
		set, err := rules.ResolveWith(ctx, h.Sources, h.kinds, placement, fetched)
		if err == nil {
			return set, nil
		}
		if source.ReasonOf(err) == v1alpha1.ReasonSourceUnreadable {
			return nil, fmt.Errorf("%w: %w", ErrUnreadable, err)
		}
	}
	return &source.Set{}, nil
}

// withTreesAsFetched returns a copy whose spec.sources are the folders that the hub has delivered, at those commits or digests.
func withTreesAsFetched(stored v1alpha1.Placement) v1alpha1.Placement {
	placement := stored.DeepCopyObject().(v1alpha1.Placement)
	spec, fetched := placement.GetSpec(), placement.GetStatus().Sources
	var kept []v1alpha1.Source
	for _, entry := range spec.Sources {
		at := slices.IndexFunc(fetched, func(status v1alpha1.SourceStatus) bool { return status.Name == entry.Name })
		if tree := view.TreeOf(entry); tree != nil && at >= 0 && !entry.ValuesOnly && !view.IsChart(entry) {
			tree.Ref = fetched[at].Digest
			tree.Semver = ""
			// The hub has checked it, perhaps by a tag that this no longer names.
			entry.Verify = nil
			kept = append(kept, entry)
		}
	}
	spec.Sources = kept
	return placement
}
