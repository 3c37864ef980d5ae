// Package ownership is what the sets of one Applier know of each other: which wants an object,
// which has claimed it, and how far each part of a split set has come.
//
// A set whose pass has read another's state is woken when any other set changes.
package ownership

import (
	"cmp"
	"maps"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
)

// Index is safe for concurrent use. A pass reads and writes it through a Handle.
type Index struct {
	wake func(owner string)

	mu   sync.Mutex
	sets map[string]*setRecord
	// claims repeats every set's claims, by object and then by owner.
	claims map[object.Key]map[string]Claim
	// subscribers are the sets to wake at the next change of another.
	subscribers sets.Set[string]
	// pending maps each set whose objects are not known yet to its tenant's namespace, or to "".
	pending map[string]string
}

type setRecord struct {
	// Snapshot is what the set's last pass published. Its Wants may be older than declared.
	Snapshot
	name string
	part Part
	// declared is the latest that the set is known to want. It is nil if its objects are unknown.
	declared Wants
	// usesDeclare is set once the caller has used Declare, which is then ahead of any pass.
	usesDeclare bool
	// obstacles are the dropped objects, of any part, that block this set's.
	obstacles sets.Set[object.Key]
	// hooks is nil until the set has had a pass.
	hooks *hookRecord
}

// Snapshot is a set's state at one point of a pass.
type Snapshot struct {
	Wants  Wants
	Claims map[object.Key]Claim
	// IsFrozen is set while the set may not prune, and so counts as wanting all that it has claimed.
	IsFrozen bool
	Progress Progress
}

// Claim is a set's claim on an object.
type Claim struct {
	Ref      object.Ref
	UID      types.UID
	Origin   inventory.Origin
	Rank     int
	IsTenant bool
	Strategy v1alpha1.Strategy
	Manager  string
	Position order.Position
	// Content is the digest of what the set wants written, if known, and Written that of what it last wrote.
	Content, Written string
	// Finished says how a Job ended.
	Finished string
	// IsRetained is set for an object that stays in the set once it is dropped, as one in Set.Retain does.
	IsRetained bool
	// IsSpared is set for an object that is pruned only after the set's delete hooks.
	IsSpared bool
	// IsCopy is set for a copy of an object in another namespace.
	IsCopy bool
	// Hook is the entry's, for the part that a hook moves to.
	Hook inventory.Hook
}

// IsTest reports whether the object is a hook of a check.
func (c Claim) IsTest() bool { return c.Hook.Role == inventory.HookTest }

// ClaimOf returns the claim that an entry stands for. content is that of its manifest, or "" if there is none.
func ClaimOf(e *inventory.Entry, content string) Claim {
	return Claim{
		Ref: e.Ref, UID: e.UID, Origin: e.Origin, Rank: e.Rank, IsTenant: e.Tenant, Strategy: e.Strategy, Manager: e.Manager,
		Position: e.Position(), Content: cmp.Or(content, e.Content), Written: e.Content, Finished: e.Finished, Hook: e.Hook,
		IsCopy: e.CopyOf != "",
	}
}

// NewIndex returns an empty Index. wake may be nil, and is called with the Index locked.
func NewIndex(wake func(owner string)) *Index {
	return &Index{
		wake: wake, sets: map[string]*setRecord{}, claims: map[object.Key]map[string]Claim{},
		subscribers: sets.New[string](), pending: map[string]string{},
	}
}

// Declare says what a set wants, ahead of its next pass.
func (x *Index) Declare(owner string, wants Wants) {
	x.mu.Lock()
	defer x.mu.Unlock()
	set := x.recordOf(owner)
	set.declared = wants
	set.usesDeclare = true
	x.wakeOthers(owner)
}

// SetPending says whether a set has changed to objects that are not known yet. tenant is work.Set's.
func (x *Index) SetPending(owner, tenant string, isPending bool) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if isPending {
		x.pending[owner] = tenant
	} else if _, wasPending := x.pending[owner]; wasPending {
		delete(x.pending, owner)
		x.wakeOthers(owner)
	}
}

// Keep replaces all that is known of a set by the claims in its inventory. Without any, it forgets the set.
func (x *Index) Keep(owner string, entries inventory.Inventory) (isForgotten bool) {
	claims := map[object.Key]Claim{}
	for key, e := range entries {
		if e.IsClaimed() {
			claims[key] = ClaimOf(e, "")
		}
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	set := x.recordOf(owner)
	hasChanged := set.declared != nil || !maps.Equal(set.Claims, claims)
	x.replaceClaims(owner, claims)
	x.sets[owner] = &setRecord{Snapshot: Snapshot{Claims: claims}}
	if len(claims) == 0 {
		delete(x.sets, owner)
	}
	x.subscribers.Delete(owner)
	if hasChanged {
		x.wakeOthers(owner)
	}
	return len(claims) == 0
}

// ForgetIfEmpty forgets a removed set that has no claims left. One that uses Declare is left to
// its caller, who may already have declared it again.
func (x *Index) ForgetIfEmpty(owner string) (isForgotten bool) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if set := x.recordOf(owner); set.usesDeclare || len(set.Claims) > 0 {
		return false
	}
	delete(x.sets, owner)
	x.subscribers.Delete(owner)
	return true
}

// IsWanted reports whether any set wants to write an object.
func (x *Index) IsWanted(ref object.Ref) bool {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.isWanted(ref)
}

// CopiesIn returns the objects of a namespace that are claimed only as copies or tests, and so may go with it.
func (x *Index) CopiesIn(namespace string) sets.Set[object.Key] {
	x.mu.Lock()
	defer x.mu.Unlock()
	copies, named := sets.New[object.Key](), sets.New[object.Key]()
	for key, claims := range x.claims {
		if key.Namespace != namespace {
			continue
		}
		for _, c := range claims {
			if c.IsCopy || c.IsTest() {
				copies.Insert(key)
			} else {
				named.Insert(key)
			}
		}
	}
	return copies.Difference(named)
}

// The methods below need the lock to be held.

func (x *Index) isWanted(ref object.Ref) bool {
	for _, set := range x.sets {
		if want, found := set.Wants.find(ref); found && !want.isObserveOnly && set.declared.Has(ref) {
			return true
		}
	}
	return false
}

func (x *Index) recordOf(owner string) *setRecord {
	if x.sets[owner] == nil {
		x.sets[owner] = &setRecord{Snapshot: Snapshot{Claims: map[object.Key]Claim{}}}
	}
	return x.sets[owner]
}

func (x *Index) replaceClaims(owner string, claims map[object.Key]Claim) {
	for key := range x.recordOf(owner).Claims {
		x.removeClaim(owner, key)
	}
	for _, c := range claims {
		x.putClaim(owner, c)
	}
}

func (x *Index) putClaim(owner string, c Claim) {
	key := c.Ref.Key()
	if x.claims[key] == nil {
		x.claims[key] = map[string]Claim{}
	}
	x.claims[key][owner] = c
	x.recordOf(owner).Claims[key] = c
}

func (x *Index) removeClaim(owner string, key object.Key) {
	delete(x.recordOf(owner).Claims, key)
	delete(x.claims[key], owner)
	if len(x.claims[key]) == 0 {
		delete(x.claims, key)
	}
}

func (x *Index) wakeOthers(owner string) {
	for other := range x.subscribers {
		if other != owner && x.wake != nil {
			x.wake(other)
		}
	}
}

// isPruning reports whether the set has dropped an object, and means to delete or release it.
func (s *setRecord) isPruning(c Claim) bool {
	isWanted := s.declared.Has(c.Ref) || s.hasOriginalOf(c)
	return !isWanted && !s.IsFrozen && !c.IsRetained && !c.IsSpared
}

// hasOriginalOf reports whether a claim is on a copy, and the set still has an object of that kind and name.
func (s *setRecord) hasOriginalOf(c Claim) bool {
	return c.IsCopy && len(s.declared[kindName{c.Ref.GroupKind(), c.Ref.Name}]) > 0
}

// Wants indexes a set's manifests by kind and name, which are known before REST mapping.
type Wants map[kindName][]want

type kindName struct {
	kind schema.GroupKind
	name string
}

type want struct {
	namespace     string
	isObserveOnly bool
}

// Add enters a manifest.
func (w Wants) Add(ref object.Ref, isObserveOnly bool) {
	name := kindName{ref.GroupKind(), ref.Name}
	w[name] = append(w[name], want{ref.Namespace, isObserveOnly})
}

// Has reports whether a manifest names the object. If either side knows it to be cluster-scoped, any namespace matches.
func (w Wants) Has(ref object.Ref) bool {
	_, found := w.find(ref)
	return found
}

func (w Wants) find(ref object.Ref) (want, bool) {
	for _, candidate := range w[kindName{ref.GroupKind(), ref.Name}] {
		if ref.Namespace == "" || candidate.namespace == "" || ref.Namespace == candidate.namespace {
			return candidate, true
		}
	}
	return want{}, false
}
