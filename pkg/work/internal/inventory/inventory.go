// Package inventory is a set's stored record of its objects. Nothing is pruned that it does not list.
package inventory

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/additions"
	"github.com/nave-fleet/nave/pkg/work/internal/fingerprint"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/internal/policy"
)

// Inventory is a set's entries during a pass. Steps that run in parallel each change only their
// own object's entry, and neither add nor remove any.
type Inventory map[object.Key]*Entry

// List returns the entries that are worth storing, sorted.
func (inv Inventory) List() []Entry {
	list := make([]Entry, 0, len(inv))
	for _, e := range inv {
		if e.IsClaimed() || e.UID != "" || e.Run.ID != "" {
			list = append(list, *e)
		}
	}
	slices.SortFunc(list, Compare)
	return list
}

// Compare gives the order of an AppliedManifestWork's status.
func Compare(a, b Entry) int {
	return cmp.Or(cmp.Compare(a.Ref.Group, b.Ref.Group), cmp.Compare(a.Ref.Version, b.Ref.Version),
		cmp.Compare(a.Ref.Resource, b.Ref.Resource), cmp.Compare(a.Ref.Namespace, b.Ref.Namespace), cmp.Compare(a.Ref.Name, b.Ref.Name))
}

// Entry is the record of one object.
type Entry struct {
	Ref object.Ref
	// UID is empty while the object is not known to exist.
	UID types.UID
	Notes
}

// Origin says how an object became a set's. It is empty in an entry from another agent's
// inventory, for which the object's owner references decide.
type Origin string

const (
	// Observed objects are only read: the set has no claim on them.
	Observed Origin = "observed"
	// Pending objects were missing when they were recorded. If one has our marks, we created it.
	Pending Origin = "pending"
	// Created objects were created by Nave, or taken over from their owner.
	Created Origin = "created"
	// Adopted objects existed before they were delivered.
	Adopted Origin = "adopted"
)

// How a Job ended. JobUnknown is for one that was deleted while no agent was watching: it may have
// run, so it is not run again.
const (
	JobComplete = "Complete"
	JobFailed   = "Failed"
	JobUnknown  = "Unknown"
)

// JobCollected stands in Notes.Rerun for the UID of a Job that was gone already.
const JobCollected types.UID = "collected"

// Notes are a stored format: add fields, and never change the meaning of one.
type Notes struct {
	Origin Origin `json:"origin,omitempty"`
	// Rank orders the sets that claim one object; the lowest is its first owner.
	Rank int `json:"rank,omitempty"`
	// Tenant is true in the entries of a set with a Tenant, which rank below all others.
	Tenant bool `json:"tenant,omitempty"`

	// Native is false for a plain manifest.
	Native     bool                  `json:"native,omitempty"`
	Strategy   v1alpha1.Strategy     `json:"strategy,omitempty"`
	Manager    string                `json:"manager,omitempty"`
	OnDelete   v1alpha1.DeletePolicy `json:"onDelete,omitempty"`
	Foreground bool                  `json:"foreground,omitempty"`
	Wave       int                   `json:"wave,omitempty"`
	// Policy is the digest of the settings that decide what is written and deleted.
	Policy string `json:"policy,omitempty"`

	// Content is the digest of the manifest last written, and Baseline that of the object as
	// the server admitted it.
	Content  string `json:"content,omitempty"`
	Baseline string `json:"baseline,omitempty"`
	// Restart is the last restart request acted on.
	Restart string `json:"restart,omitempty"`
	// Finished is JobComplete, JobFailed or JobUnknown for a Job that has ended.
	Finished string `json:"finished,omitempty"`
	// Starting is the digest of a Job with a TTL, from just before it is created until the answer is known.
	Starting string `json:"starting,omitempty"`
	// Rerun is the UID of a failed Job that is to run again, until that Job has gone.
	Rerun types.UID `json:"rerun,omitempty"`
	// HasTTL is set for a Job that was given a TTL on the cluster, and has none in its manifest.
	HasTTL bool `json:"hasTTL,omitempty"`
	// Keep is set if the manifest has another tool's marker to keep the object, which may lack it.
	Keep bool `json:"keep,omitempty"`
	// Complete is Work.Complete's last answer.
	Complete bool `json:"complete,omitempty"`
	// ExpectsStatus is set for a custom resource, whose first status is waited for. Entries that an
	// earlier release wrote lack it until their manifest changes, so that an upgrade changes no report.
	ExpectsStatus bool `json:"expectsStatus,omitempty"`
	// Assumed is set once that wait has ended without a status, so that a restart does not repeat it.
	Assumed bool `json:"assumed,omitempty"`
	// Additions says what to do with the fields that others have added or changed.
	Additions additions.Record `json:"additions,omitzero"`
	// Hook is about the object's use as a hook, and Run about the hooks of the whole set.
	Hook Hook `json:"hook,omitzero"`
	Run  Run  `json:"run,omitzero"`
	// CopyTo is the digest of the selectors by which the object is copied. CopyOf is set for a copy, and is the namespace of its original.
	CopyTo string `json:"copyTo,omitempty"`
	CopyOf string `json:"copyOf,omitempty"`
}

// SetPolicy notes the settings that are still needed once the manifest has been dropped.
func (e *Entry) SetPolicy(p policy.Policy) {
	e.Native = !p.Plain
	e.Strategy = p.Strategy
	e.Manager = p.Manager
	e.OnDelete = p.OnDelete
	e.Foreground = p.Propagation == v1alpha1.PropagationForeground
	e.Wave = p.Wave
	e.Policy = policyDigest(p)
}

// HasOtherPolicy reports whether the entry exists, and was made under settings other than p.
func (e *Entry) HasOtherPolicy(p policy.Policy) bool {
	return e != nil && e.Policy != "" && e.Policy != policyDigest(p)
}

func policyDigest(p policy.Policy) string {
	return fingerprint.Of(nil, p.Strategy, p.Manager, p.OnConflict, p.OnDrift, p.OnImmutable, p.OnDelete, p.Ignore, p.IgnoreFields)
}

// Position returns the object's place in the order of applying.
func (e *Entry) Position() order.Position { return order.Of(e.Ref.GroupKind(), e.Wave) }

// IsClaimed reports whether the set has a claim on the object, and does not only observe it. It is false for nil.
func (e *Entry) IsClaimed() bool { return e != nil && e.Origin != Observed }

// IsOwned reports whether the set has created or adopted the object.
func (e *Entry) IsOwned() bool { return e.Origin == Created || e.Origin == Adopted }

// Retained maps each object in Set.Retain to the placement that is to take it over.
type Retained map[v1alpha1.RetainedObject]string

// NewRetained indexes the list. Whoever wrote it may not know a kind's scope, so each object is
// entered both as namespaced and as cluster-scoped.
func NewRetained(list []v1alpha1.RetainedObject) Retained {
	index := make(Retained, len(list))
	for _, o := range list {
		for _, namespace := range []string{"", cmp.Or(o.Namespace, metav1.NamespaceDefault)} {
			index[v1alpha1.RetainedObject{Group: o.Group, Kind: o.Kind, Namespace: namespace, Name: o.Name}] = o.For
		}
	}
	return index
}

// SuccessorOf returns the placement that is to take an object over, if it is retained.
func (r Retained) SuccessorOf(ref object.Ref) (placement string, isRetained bool) {
	placement, isRetained = r[v1alpha1.RetainedObject{Group: ref.Group, Kind: ref.Kind, Namespace: ref.Namespace, Name: ref.Name}]
	return placement, isRetained
}
