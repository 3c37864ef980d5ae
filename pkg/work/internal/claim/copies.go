package claim

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/marks"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// FindRivalOfCopy returns the set to which a copy yields: one that delivers the object by name, or whose copy came
// first. e may be nil.
func (s Owner) FindRivalOfCopy(ref object.Ref, e *inventory.Entry) (rival ownership.Claimant, found bool) {
	for _, other := range s.Index.OtherClaimants(ref) {
		hasMovedHere := other.Name == s.Name && !other.HasOriginal
		switch {
		case !other.IsCopy:
			return other, true
		case !found && !hasMovedHere && !s.isLater(other, e):
			rival = other
			found = true
		}
	}
	return rival, found
}

// DescribeRival says why a copy yields. It leaves out the set's Name, which is unknown for a while after a restart.
func DescribeRival(rival ownership.Claimant) string {
	if rival.IsCopy {
		return rival.Owner + " has its copy there"
	}
	return rival.Owner + " delivers it by name"
}

// IsOwnCopy reports whether a live object is this set's, and not one that someone has put in its place. Our
// label proves nothing, since people copy objects too. e may be nil.
func (s Owner) IsOwnCopy(e *inventory.Entry, live *unstructured.Unstructured, manager string) bool {
	if e != nil && e.Origin == inventory.Created && e.UID == live.GetUID() {
		return true
	}
	return slices.Contains(marks.Placements(live), s.Name) && marks.IsWrittenBy(live, manager)
}

// ReplacesCopy reports whether a manifest is about to be written for the first time over a copy, of any set.
func (s Owner) ReplacesCopy(o *target.Object) bool {
	if o.CopyOf != "" {
		return false
	}
	isCopy := func(other ownership.Claimant) bool { return other.IsCopy && other.Origin == inventory.Created }
	isUnwritten := o.Entry.Content == "" && o.Entry.Origin == inventory.Created
	return o.Entry.CopyOf != "" || isUnwritten && slices.ContainsFunc(s.Index.OtherClaimants(o.Ref), isCopy)
}
