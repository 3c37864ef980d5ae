package ownership

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
)

// Handle is one set's access to the Index.
type Handle struct {
	Index *Index
	// Owner and Name are the set's, and Part is nil unless it is a part of a larger one.
	Owner, Name string
	Part        *Part
}

// BeginPass tells the other sets what this one wants, unless Declare has, and ends its subscription.
func (h Handle) BeginPass(wants Wants) {
	h.Index.mu.Lock()
	defer h.Index.mu.Unlock()
	if set := h.Index.recordOf(h.Owner); !set.usesDeclare {
		set.declared = wants
	}
	h.Index.subscribers.Delete(h.Owner)
}

// Subscribe has the set woken at the next change of another.
func (h Handle) Subscribe() {
	h.Index.mu.Lock()
	defer h.Index.mu.Unlock()
	h.Index.subscribers.Insert(h.Owner)
}

// Publish replaces what the other sets see of this one, and wakes them if that has changed.
func (h Handle) Publish(s Snapshot) {
	var part Part
	if h.Part != nil {
		part = *h.Part
	} else {
		// Only sibling parts read progress, so its change must not wake anyone.
		s.Progress = Progress{}
	}
	h.Index.mu.Lock()
	defer h.Index.mu.Unlock()
	set := h.Index.recordOf(h.Owner)
	set.name = h.Name
	hasSameProgress := set.part == part && set.Progress == s.Progress
	hasSameObjects := maps.Equal(set.Claims, s.Claims) && reflect.DeepEqual(set.Wants, s.Wants)
	if hasSameProgress && hasSameObjects && set.IsFrozen == s.IsFrozen {
		return
	}
	h.Index.replaceClaims(h.Owner, s.Claims)
	set.Snapshot = s
	set.part = part
	h.Index.wakeOthers(h.Owner)
}

// AddClaim enters a new claim behind those that exist, and returns its rank.
func (h Handle) AddClaim(c Claim) int {
	h.Index.mu.Lock()
	defer h.Index.mu.Unlock()
	c.Rank = 0
	for owner, other := range h.Index.claims[c.Ref.Key()] {
		if owner != h.Owner {
			c.Rank = max(c.Rank, other.Rank+1)
		}
	}
	h.Index.putClaim(h.Owner, c)
	return c.Rank
}

// RemoveClaim ends the set's claim on an object at once, without waiting for Publish.
func (h Handle) RemoveClaim(key object.Key) {
	h.Index.mu.Lock()
	defer h.Index.mu.Unlock()
	h.Index.removeClaim(h.Owner, key)
	h.Index.wakeOthers(h.Owner)
}

// Claimant is another set that has claimed an object.
type Claimant struct {
	Claim
	Owner, Name string
	// IsWanted is false if that set has dropped the object, or if its objects are unknown.
	IsWanted bool
	// HasOriginal is set for a copy whose set has not dropped the object that it is a copy of.
	HasOriginal bool
}

func (c Claimant) String() string {
	if c.Name == "" || c.Name == c.Owner {
		return c.Owner
	}
	return fmt.Sprintf("%s (%s)", c.Name, c.Owner)
}

// OtherClaimants returns the other sets that have claimed an object, first owner first.
func (h Handle) OtherClaimants(ref object.Ref) []Claimant {
	h.Index.mu.Lock()
	defer h.Index.mu.Unlock()
	var found []Claimant
	for owner, c := range h.Index.claims[ref.Key()] {
		if set := h.Index.sets[owner]; owner != h.Owner {
			found = append(found, Claimant{c, owner, set.name, set.declared.Has(ref) || set.IsFrozen, set.hasOriginalOf(c)})
			h.Index.subscribers.Insert(h.Owner)
		}
	}
	slices.SortFunc(found, func(a, b Claimant) int { return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.Owner, b.Owner)) })
	return found
}

// Interest names the sets because of which an object cannot simply be deleted. Each may be empty.
type Interest struct {
	// WantedBy wants the object, or something inside it, indefinitely.
	WantedBy string
	// PendingOn is about to claim the object, or to prune what it has inside it.
	PendingOn string
	// RetainedBy keeps something inside it for a set that has not arrived yet.
	RetainedBy string
}

// InterestIn finds other sets that want an object, whether or not they have claimed it.
func (h Handle) InterestIn(ref object.Ref) Interest {
	return h.findInterest(func(owner string, set *setRecord, found *Interest) {
		if owner == h.Owner || !set.declared.Has(ref) {
			return
		}
		switch want, isPublished := set.Wants.find(ref); {
		case !isPublished:
			found.PendingOn = owner
		case !want.isObserveOnly && !set.Claims[ref.Key()].IsTenant:
			found.WantedBy = owner
		}
	})
}

// PendingSet returns a set whose objects are not known yet, and which may want an object or something inside it, or "".
func (h Handle) PendingSet(ref object.Ref) string {
	h.Index.mu.Lock()
	defer h.Index.mu.Unlock()
	for _, owner := range slices.Sorted(maps.Keys(h.Index.pending)) {
		if tenant := h.Index.pending[owner]; tenant == "" || tenant == ref.Namespace || ref.IsContainer() {
			h.Index.subscribers.Insert(h.Owner)
			return owner
		}
	}
	return ""
}

// InterestInside finds the sets, this one too, that have objects inside a Namespace or CRD. For
// an object of any other kind it finds none.
func (h Handle) InterestInside(live *unstructured.Unstructured) Interest {
	// An entry from another agent may lack its kind, so this goes by the live object.
	if gvk := live.GroupVersionKind(); !(object.Ref{Group: gvk.Group, Kind: gvk.Kind}).IsContainer() {
		return Interest{}
	}
	return h.findInterest(func(owner string, set *setRecord, found *Interest) {
		for name, wants := range set.declared {
			for _, declared := range wants {
				wanted := object.Ref{Group: name.kind.Group, Kind: name.kind.Kind, Namespace: declared.namespace, Name: name.name}
				published, isPublished := set.Wants.find(wanted)
				if isPublished {
					wanted.Namespace = published.namespace
				}
				switch {
				case !wanted.IsInside(live):
				case isPublished && !published.isObserveOnly:
					found.WantedBy = owner
				case !isPublished && owner != h.Owner:
					found.PendingOn = owner
				}
			}
		}
		for _, c := range set.Claims {
			isOtherTenant := c.IsTenant && owner != h.Owner
			switch {
			case !c.Ref.IsInside(live), c.IsTest():
			case c.IsCopy && live.GetKind() == kinds.Namespace.Kind:
				// A copy is there only because its namespace is.
			case set.declared == nil || set.IsFrozen:
				found.WantedBy = owner
			case isOtherTenant && (c.IsRetained || len(set.declared) > 0 || set.hooks.awaitsDeleteHooks()):
				// A tenant could delay its pruning indefinitely, so no other set waits for it.
				found.WantedBy = owner
			case c.IsRetained:
				found.RetainedBy = owner
			default:
				found.PendingOn = owner
			}
		}
	})
}

// findInterest visits the sets in a fixed order, so that the same state gives the same message.
func (h Handle) findInterest(visit func(owner string, set *setRecord, found *Interest)) Interest {
	h.Index.mu.Lock()
	defer h.Index.mu.Unlock()
	var found Interest
	for _, owner := range slices.Sorted(maps.Keys(h.Index.sets)) {
		visit(owner, h.Index.sets[owner], &found)
	}
	if found != (Interest{}) {
		h.Index.subscribers.Insert(h.Owner)
	}
	return found
}
