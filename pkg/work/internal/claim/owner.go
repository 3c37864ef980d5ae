package claim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/marks"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/policy"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// OwnershipIndex is what claiming needs of the other sets.
type OwnershipIndex interface {
	OtherClaimants(ref object.Ref) []ownership.Claimant
	AddClaim(c ownership.Claim) (rank int)
	ResumeProgress(estimate ownership.Progress) ownership.Progress
}

// Owner decides which objects are a set's, and how they are marked as such. The apply step uses
// it too, since an object can appear or change after it was claimed.
type Owner struct {
	Index OwnershipIndex
	// ID and Name are work.Set's Owner and Name.
	ID, Name string
	IsTenant bool
	// AppliedWorks and Reference are work.Work's Inventories and Reference. Either may be nil.
	AppliedWorks marks.AppliedWorks
	Reference    func() metav1.OwnerReference
}

// ClaimAs sets an entry's origin. If it had no claim, it ranks behind the object's other claimants.
func (s Owner) ClaimAs(o *target.Object, origin inventory.Origin) {
	wasClaimed := o.Entry.IsClaimed()
	o.Entry.Origin = origin
	if !wasClaimed {
		o.Entry.Rank = s.Index.AddClaim(ownership.ClaimOf(o.Entry, o.Content))
	}
}

// ClaimIfManaged claims a live object that is already Nave's, and reports whether it is.
func (s Owner) ClaimIfManaged(o *target.Object) bool {
	origin := inventory.Observed
	if o.CopyOf == "" {
		origin = s.originOf(o.Entry, o.Live)
	} else if s.IsOwnCopy(o.Entry, o.Live, o.Policy.Manager) {
		origin = inventory.Created
	}
	// What was adopted from Helm is adopted again by a takeover, and then counts as created.
	if origin == inventory.Observed || origin == inventory.Adopted && takesOverFromHelm(&o.Manifest, o.Live) {
		return false
	}
	s.ClaimAs(o, origin)
	o.Entry.UID = o.Live.GetUID()
	return true
}

// originOf says how an object became Nave's, or Observed if it is not. A marked object with another
// UID counts as the same one, restored from a backup.
func (s Owner) originOf(e *inventory.Entry, live *unstructured.Unstructured) inventory.Origin {
	isMarked := marks.IsMarked(live, e.Manager)
	if e.IsOwned() && (isMarked || e.UID == live.GetUID()) {
		return e.Origin
	}
	others := s.Index.OtherClaimants(e.Ref)
	// Adopted comes first, since it protects the object from deletion.
	for _, origin := range []inventory.Origin{inventory.Adopted, inventory.Created} {
		if slices.ContainsFunc(others, func(c ownership.Claimant) bool { return c.Origin == origin && (isMarked || c.UID == live.GetUID()) }) {
			return origin
		}
	}
	switch {
	case e.Origin == inventory.Pending && isMarked && marks.IsWrittenBy(live, e.Manager), slices.ContainsFunc(live.GetOwnerReferences(), s.AppliedWorks.Has):
		return inventory.Created
	case isMarked && slices.Contains(marks.Placements(live), s.Name):
		// The inventory was lost, and with it any proof that we created the object.
		return inventory.Adopted
	}
	return inventory.Observed
}

// CheckConflicts fails if a set that takes precedence wants the object with other content.
func (s Owner) CheckConflicts(o *target.Object) error {
	if o.CopyOf != "" {
		if rival, found := s.FindRivalOfCopy(o.Ref, o.Entry); found {
			return target.PolicyError{Reason: v1alpha1.ReasonOwnershipConflict, Message: DescribeRival(rival)}
		}
		return nil
	}
	for _, other := range s.Index.OtherClaimants(o.Ref) {
		if err := s.CheckConflict(&o.Manifest, other, s.isLater(other, o.Entry)); err != nil {
			return err
		}
	}
	return nil
}

// isLater reports whether another set has claimed an object after this one. e may be nil.
func (s Owner) isLater(other ownership.Claimant, e *inventory.Entry) bool {
	return e.IsClaimed() && cmp.Or(cmp.Compare(other.Rank, e.Rank), cmp.Compare(other.Owner, s.ID)) > 0
}

// CheckConflict fails if the other set takes precedence and cannot share the object. The set that
// claimed it first takes precedence, except that a copy always loses, a test does to what is no test, and a tenant does to a set that is not one.
func (s Owner) CheckConflict(m *resolve.Manifest, other ownership.Claimant, isOtherLater bool) error {
	isOutranked := s.IsTenant && !other.IsTenant
	switch {
	case other.IsCopy, !s.IsTenant && other.IsTenant, (policy.Policy{Strategy: other.Strategy}).IsObserveOnly():
		return nil
	case other.IsTest() && !m.Policy.IsTest() && !isOutranked:
		return nil
	case isOutranked:
		// A tenant loses even to a set whose objects are unknown, and may not have fields of its own beside it.
	case isOtherLater, !other.IsWanted, other.Content == "":
		return nil
	case m.Policy.IsTest() && other.Content == m.Content:
		// It is a hook of other phases too, which has its placement's strategy.
		return nil
	}
	hasOwnFields := m.Policy.Strategy == v1alpha1.StrategyServerSideApply && other.Manager != m.Policy.Manager && !isOutranked
	if other.Strategy == m.Policy.Strategy && (other.Content == m.Content || hasOwnFields) {
		return nil
	}
	return target.PolicyError{Reason: v1alpha1.ReasonOwnershipConflict, Message: fmt.Sprintf("%s owns it, and wants other content or another strategy", other)}
}

// ForeignOwners returns the owners of obj other than this set, the sets that it shares the object
// with, and those that the manifest itself names.
func (s Owner) ForeignOwners(m *resolve.Manifest, obj *unstructured.Unstructured) []metav1.OwnerReference {
	return slices.DeleteFunc(obj.GetOwnerReferences(), func(ref metav1.OwnerReference) bool {
		if s.AppliedWorks.Has(ref) || marks.HasOwner(m.Desired.GetOwnerReferences(), ref.UID) {
			return true
		}
		return marks.IsAppliedWork(ref) && slices.ContainsFunc(s.Index.OtherClaimants(m.Ref), func(other ownership.Claimant) bool {
			return strings.HasSuffix(ref.Name, "-"+other.Owner)
		})
	})
}

// WantedMarks returns the marks that obj is to have as the manifest's object.
func (s Owner) WantedMarks(m *resolve.Manifest, obj *unstructured.Unstructured) marks.Marks {
	wanted := marks.Of(obj)
	wanted.IsManaged = true
	wanted.IsReleased = false
	if !m.Policy.Plain && !slices.Contains(wanted.Placements, s.Name) {
		wanted.Placements = slices.Sorted(slices.Values(append(wanted.Placements, s.Name)))
	}

	var takenOver []metav1.OwnerReference
	if m.Policy.OnForeignOwner == v1alpha1.ForeignOwnerTakeOver {
		takenOver = s.ForeignOwners(m, obj)
	}
	var own metav1.OwnerReference
	if m.Policy.Plain && m.CanPrune() && s.Reference != nil {
		own = s.Reference()
	}
	wanted.Owners = slices.DeleteFunc(wanted.Owners, func(ref metav1.OwnerReference) bool {
		isOwn := own.UID != "" && ref.UID == own.UID
		return s.AppliedWorks.Has(ref) && !isOwn || marks.HasOwner(takenOver, ref.UID)
	})
	if own.UID != "" && !marks.HasOwner(wanted.Owners, own.UID) {
		wanted.Owners = append(wanted.Owners, own)
	}
	return wanted
}
