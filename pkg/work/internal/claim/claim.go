// Package claim is the second step of a pass. It reads each object, asks whether the set may have
// it, and enters it in the inventory. It writes nothing to the cluster.
package claim

import (
	"cmp"
	"context"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
	"github.com/nave-fleet/nave/pkg/work/keep"
)

// RetryStates gives the state that earlier passes left for an object.
type RetryStates interface {
	ForWanted(key object.Key) *retry.State
}

// Step claims the objects of one set.
type Step struct {
	Client      *cluster.Client
	Owner       Owner
	RetryStates RetryStates
	// The rest are the fields of work.Set and work.Options. Authorize may be nil.
	Authorize   target.Authorizer
	IsComplete  func(object.Ref) bool
	Actor, Hold string
	IsRetry     bool
	Concurrency int
}

// Claim returns the manifests as objects, each with its live state and its entry, which it adds to
// the inventory. An object that cannot be read or is not authorised has its outcome already.
// The caller must store the inventory before anything is applied.
func (s Step) Claim(ctx context.Context, manifests []resolve.Manifest, entries inventory.Inventory) target.Set {
	set := target.Set{Objects: s.newObjects(manifests, entries), Hold: s.Hold}
	order.InParallel(s.Concurrency, set.Objects, func(o *target.Object) {
		if o.DuplicateOf != nil || o.Ref.Resource == "" {
			return
		}
		err := s.readAndAuthorize(ctx, o)
		if err == nil && !o.Outcome.IsDecided() && !o.IsDenied {
			err = o.CheckTestName()
		}
		if err != nil {
			o.Outcome = o.HandleError(s.Client, "", err)
		}
	})
	set.Progress = s.Owner.Index.ResumeProgress(estimateProgress(set.Objects))

	for _, o := range set.Objects {
		isUsable := o.Problem == nil && !o.Outcome.IsDecided()
		switch {
		case o.DuplicateOf != nil:
		case s.Hold == "" && isUsable:
			s.updateEntry(o, entries)
		case s.Hold == "":
		case !isUsable:
			// It is not known what the manifest would change, so assume that it would.
			set.IsHeldBack = true
		case o.Entry.HasOtherPolicy(o.Policy):
			// Under a hold the manifest may be older than the entry, so the entry stays as it is.
			set.IsHeldBack = true
			o.Outcome = object.Wait(s.Hold)
		}
	}
	s.noteKeepRequests(set.Objects, entries)
	for _, o := range set.Objects {
		s.recoverJobResult(ctx, o)
		if s.Hold != "" {
			continue
		}
		if s.IsRetry {
			requestRerun(o)
		}
		s.advanceRerun(ctx, o)
	}
	return set
}

// newObjects gives the first manifest for each object its entry and its retry state.
func (s Step) newObjects(manifests []resolve.Manifest, entries inventory.Inventory) []*target.Object {
	objects := make([]*target.Object, len(manifests))
	first := map[object.Key]*target.Object{}
	for i, m := range manifests {
		key := m.Ref.Key()
		o := &target.Object{Manifest: m, DuplicateOf: first[key]}
		objects[i] = o
		switch {
		case o.DuplicateOf != nil:
			o.Policy.Wave = o.DuplicateOf.Policy.Wave
		case m.Ref.Resource == "":
			// Its kind stands in for the resource, so that a kind which is not served is retried with a back-off.
			key.Resource = m.Ref.Kind
			o.Retry = s.RetryStates.ForWanted(key)
		default:
			first[key] = o
			o.Entry = entries[key]
			o.Retry = s.RetryStates.ForWanted(key)
		}
	}
	return objects
}

// readAndAuthorize reads an object, and asks about one that the set has not claimed yet, or may newly delete.
func (s Step) readAndAuthorize(ctx context.Context, o *target.Object) error {
	if o.Settled != nil {
		o.SetLive(o.Settled.Live)
		return nil
	}
	if err := o.Read(ctx, s.Client); err != nil || s.Authorize == nil {
		return err
	}
	isClaimed := o.Entry.IsClaimed() && !o.Policy.IsObserveOnly()
	if o.Problem != nil {
		// Authorize is not asked about an invalid manifest, so its object must not be shown.
		o.IsDenied = !isClaimed
		return nil
	}
	if isClaimed && !gainsRightToPrune(&o.Manifest, o.Entry) {
		return nil
	}

	// The object may never be written, so it is not asked about again until its manifest or the actor changes.
	request := o.Digest(o.Content, s.Actor, o.CanDelete())
	if o.Retry.Authorized == request {
		return nil
	}
	if o.Retry.CanReuseLast(request) {
		o.IsDenied = true
		o.Outcome = o.Retry.Last.Outcome
		return o.ConfirmAbsence(ctx, s.Client)
	}
	if err := o.Authorize(ctx, s.Authorize); err != nil {
		o.Outcome = o.HandleError(s.Client, request, err)
		return o.ConfirmAbsence(ctx, s.Client)
	}
	o.Retry.Authorized = request
	o.Retry.ResetBackoff()
	return nil
}

// gainsRightToPrune reports whether a manifest would let the set delete an object that its entry keeps.
func gainsRightToPrune(m *resolve.Manifest, e *inventory.Entry) bool {
	return m.CanPrune() && e.OnDelete == v1alpha1.DeleteKeep
}

// estimateProgress says how far the set has come before anything is applied, for its other parts to go by.
func estimateProgress(objects []*target.Object) ownership.Progress {
	progress := ownership.Unassessed()
	for _, o := range objects {
		if o.IsHook() {
			continue
		}
		if o.DuplicateOf == nil && o.HasNewContent() {
			progress.Next = order.Min(progress.Next, o.Position())
		}
		if o.Policy.Wave != order.FirstWave {
			progress.UnhealthyWave = min(progress.UnhealthyWave, o.Policy.Wave)
		}
	}
	return progress
}

// updateEntry creates or updates an object's entry. An object that exists and is not Nave's stays
// unclaimed until the apply step adopts it.
func (s Step) updateEntry(o *target.Object, entries inventory.Inventory) {
	if o.Entry == nil {
		o.Entry = &inventory.Entry{Notes: inventory.Notes{Origin: inventory.Observed}}
		entries[o.Ref.Key()] = o.Entry
	}
	o.Entry.Ref = o.Ref
	o.Entry.Tenant = s.Owner.IsTenant
	// A copy that the set now wants by name stays a copy until it is written.
	o.Entry.CopyOf = cmp.Or(o.CopyOf, o.Entry.CopyOf)
	o.Entry.SetPolicy(o.Policy)
	o.Entry.Complete = s.IsComplete(o.Ref)
	switch {
	case o.Policy.IsObserveOnly() || o.Entry.Complete:
	case o.Live != nil:
		s.Owner.ClaimIfManaged(o)
	case !o.Entry.IsOwned():
		s.inheritJobResult(o)
		s.Owner.ClaimAs(o, inventory.Pending)
	}
}

// RefreshDeletePolicies is for a set that is being removed. It gives the entries the delete policies
// of the resolved manifests, which may be newer than the set's last pass. decrypted repeats the encrypted
// ones in the clear, since a keep marker is inside; for one that cannot be opened, the entry stands.
func (s Step) RefreshDeletePolicies(manifests, decrypted []resolve.Manifest, entries inventory.Inventory) {
	for _, m := range manifests {
		e := entries[m.Ref.Key()]
		if e == nil || m.Problem != nil || m.Ref.Resource == "" {
			continue
		}
		// Authorize is not asked here, so a set that needs it gains no right to delete.
		if s.Authorize == nil || !gainsRightToPrune(&m, e) {
			e.SetPolicy(m.Policy)
		}
	}
	var objects []*target.Object
	for _, m := range slices.Concat(manifests, decrypted) {
		objects = append(objects, &target.Object{Manifest: m})
	}
	s.noteKeepRequests(objects, entries)
}

// noteKeepRequests protects each object whose manifest asks to keep it, by Nave's annotation or another
// tool's marker, or gives an unknown delete policy. That applies even for a manifest that is invalid or held.
func (s Step) noteKeepRequests(objects []*target.Object, entries inventory.Inventory) {
	byPolicy, byMarker := ownership.Wants{}, ownership.Wants{}
	for _, o := range objects {
		switch {
		case keep.Marker(o.Source) == "":
			if o.Entry != nil && o.Problem == nil && s.Hold == "" {
				o.Entry.Keep = false
			}
		case o.Live == nil || keep.Marker(o.Live) == "":
			// A marker that the object has too is read from it when pruning, so an upgrade changes no inventory.
			byMarker.Add(o.Ref, false)
		}
		value, isGiven := o.Annotations()[v1alpha1.AnnotationOnDelete]
		if onDelete := v1alpha1.DeletePolicy(value); isGiven && onDelete != v1alpha1.DeleteSafe && onDelete != v1alpha1.DeleteAlways {
			byPolicy.Add(o.Ref, false)
		}
	}
	for _, e := range entries {
		if byPolicy.Has(e.Ref) {
			e.OnDelete = v1alpha1.DeleteKeep
		}
		e.Keep = e.Keep || byMarker.Has(e.Ref)
	}
}
