package plan

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// These help a caller to gather a Snapshot. Compute calls none of them.

// RevisionStore is what LoadRevisions needs of a revision.Store.
type RevisionStore interface {
	revision.Stored
	CacheContent(name string, content *render.Content)
}

// LoadRevisions sets Revisions.History, and the Revisions.Contents that Compute may read. It needs
// the snapshot's Sources, Memory, Works, Orders and Now.
func (s *Snapshot) LoadRevisions(ctx context.Context, stored RevisionStore) error {
	// The sources mostly have the newest revision's content, which then need not be read.
	if base := stored.History().Base(); s.Sources.Reading != nil && base.HasContentOf(s.Sources.Reading) {
		stored.CacheContent(base.Name, s.Sources.Content)
	}
	needed := rollout.InUse(s.Memory.Rollout, stored.History(), s.Works, s.Now)
	for _, order := range s.Orders {
		needed[order.Spec.Revision] = needed[order.Spec.Revision] || isOpen(order)
	}
	for _, stage := range s.Memory.Rollout.Stages {
		// Until its revision has finished, a failure in a later stage may take it back.
		needed[stage.Previous] = needed[stage.Previous] || stage.Revision != s.Memory.Rollout.Stable
	}
	s.Revisions.History = stored.History()
	s.Revisions.Contents = map[string]*render.Content{}
	for _, r := range slices.Backward(stored.History()) {
		// A damaged revision leaves the history when it is read, and the one before it may then be the newest.
		isNeeded := needed[r.Name] || slices.Contains(stored.History().NeededByNext(), r.Name)
		if !isNeeded && len(s.Revisions.Contents) > 0 {
			continue
		}
		content, err := stored.Content(ctx, r.Name)
		if err != nil {
			return err
		}
		if content != nil {
			s.Revisions.Contents[r.Name] = content
		}
	}
	s.Revisions.History = stored.History()
	return nil
}

// RestoreMemory sets the Memory of a placement that has yet to roll out a revision from a rollout.Backup, if there is one.
// Call it before LoadRevisions.
func (s *Snapshot) RestoreMemory(ctx context.Context, history revision.History, load func(context.Context) ([]byte, error)) error {
	if s.Memory.Rollout.Revision != "" || len(history) == 0 {
		return nil
	}
	data, err := load(ctx)
	if err != nil || len(data) == 0 {
		return err
	}
	var backup rollout.Backup
	if err := json.Unmarshal(data, &backup); err != nil {
		return fmt.Errorf("decoding the stored state of the rollout: %w", err)
	}
	s.Memory.Rollout = backup.Memory()
	return nil
}

// HasSecrets reports whether the sources or any of the revisions' contents may have a Secret.
func (s *Snapshot) HasSecrets() bool { return s.hasContent((*render.Content).MayHaveSecrets) }

// HasCharts reports whether the sources or any of the revisions' contents has a chart.
func (s *Snapshot) HasCharts() bool {
	return s.hasContent(func(content *render.Content) bool { return len(content.Charts) > 0 })
}

func (s *Snapshot) hasContent(matches func(*render.Content) bool) bool {
	if s.Sources.Reading != nil && matches(s.Sources.Content) {
		return true
	}
	return slices.ContainsFunc(slices.Collect(maps.Values(s.Revisions.Contents)), matches)
}

// FindDependencies returns the placements that dependsOn leads to, directly or not. get returns nil
// for one that does not exist. A tenant's chain ends at the first ClusterPlacement.
func FindDependencies(placement v1alpha1.Placement, get func(works.Owner) v1alpha1.Placement) map[works.Owner]v1alpha1.Placement {
	found := map[works.Owner]v1alpha1.Placement{}
	for pending := DependsOn(placement); len(pending) > 0; pending = pending[1:] {
		owner := pending[0]
		if found[owner] != nil {
			continue
		}
		if other := get(owner); other != nil {
			found[owner] = other
			if owner.Namespace == placement.GetNamespace() {
				pending = append(pending, DependsOn(other)...)
			}
		}
	}
	return found
}
