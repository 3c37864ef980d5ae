// Package target is the value that the steps of a pass hand on: the objects that a set wants, each
// with what is known of it so far.
package target

import (
	"cmp"
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
)

// Set is a set as a step leaves it.
type Set struct {
	Objects []*Object
	// Variants are the hooks whose objects other manifests stand for. They are only reported.
	Variants []*Object
	Progress ownership.Progress
	// Hold is why no new content may be written and nothing pruned: work.Set's Hold, or a missing part.
	Hold string
	// IsHeldBack is set if Hold has kept something from changing.
	IsHeldBack bool
	// IsRemoval is set when the whole set is being removed. It then has no Objects.
	IsRemoval bool
}

// Object is one object that a set wants. Its fields are in the order of the steps that set them.
// Objects are handled in parallel, each by one goroutine.
type Object struct {
	resolve.Manifest

	// DuplicateOf is an earlier manifest for the same object. A duplicate has no Entry and no Retry.
	DuplicateOf *Object
	// Entry is nil until the object is in the inventory.
	Entry *inventory.Entry
	Retry *retry.State

	// Reading is the last state read or written. It means nothing until IsRead is set.
	cluster.Reading
	IsRead bool
	// IsDenied is set if the set may not see the object.
	IsDenied     bool
	isAuthorized bool

	Outcome object.Outcome
	Health  health.Status
	// HookStatus is nil for an ordinary object.
	HookStatus *object.HookStatus
	// Copies is nil for an object that is not copied.
	Copies *Copies
}

// HasNewContent reports whether the manifest asks for something that has not been written yet.
func (o *Object) HasNewContent() bool {
	if o.Policy.IsObserveOnly() {
		return false
	}
	return o.Entry == nil || o.Entry.Content != o.Content || o.IsRestartRequested() || o.IsRerunRequested()
}

// IsRestartRequested reports whether the manifest asks for a restart that has not been made.
// A request that comes with an object's creation or adoption is only noted.
func (o *Object) IsRestartRequested() bool {
	wasWritten := o.Entry != nil && o.Entry.Content != ""
	isNewRequest := wasWritten && o.Policy.Restart != "" && o.Policy.Restart != o.Entry.Restart
	if !isNewRequest || o.Desired == nil {
		return false
	}
	_, hasPods := nested.Map(o.Desired.Object, "spec", "template", "spec")["containers"]
	return hasPods && o.Ref.GroupKind() != kinds.Job
}

// ShouldLeaveDrift reports whether drift is only reported: by policy, or while repairs are paused.
func (o *Object) ShouldLeaveDrift() bool {
	return o.Policy.OnDrift == v1alpha1.DriftReport || o.Retry.IsRepairPaused()
}

// IsTerminating reports whether the object exists and is being deleted.
func (o *Object) IsTerminating() bool { return o.Live != nil && o.Live.GetDeletionTimestamp() != nil }

// Read finds the object. It asks for it by name only if it may lack our label. Otherwise a miss is
// left uncertain, since creating the object is the cheapest way to find out.
func (o *Object) Read(ctx context.Context, client *cluster.Client) error {
	isByName := o.Policy.IsObserveOnly() || o.Retry.IsWatchedByName
	reading, err := client.Get(ctx, o.Ref, !isByName)
	if err != nil {
		return err
	}
	reading.Last = cmp.Or(reading.Last, o.Last)
	o.Reading = reading
	o.IsRead = true
	return nil
}

// ConfirmAbsence reads an object that seems missing by name, for when nothing will be created to find out.
func (o *Object) ConfirmAbsence(ctx context.Context, client *cluster.Client) error {
	if o.IsCertain {
		return nil
	}
	o.Retry.IsWatchedByName = true
	return o.Read(ctx, client)
}

// SetLive takes in the API server's own answer, which is nil if the object does not exist.
func (o *Object) SetLive(live *unstructured.Unstructured) {
	o.Live = live
	o.IsRead = true
	o.IsCertain = true
}

// Authorizer is work.Set's Authorize. A nil one allows everything.
type Authorizer func(ctx context.Context, m *resolve.Manifest) error

// Authorize asks whether the set may write the object. Once that is allowed, it does not ask again in this pass.
func (o *Object) Authorize(ctx context.Context, authorize Authorizer) error {
	if authorize == nil || o.isAuthorized {
		return nil
	}
	err := authorize(ctx, &o.Manifest)
	o.isAuthorized = err == nil
	o.IsDenied = err != nil
	return err
}
