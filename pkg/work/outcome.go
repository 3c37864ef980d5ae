package work

import (
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
)

// Ref names an object. Its Version is no part of its identity, and its Resource is empty if
// the cluster does not serve its kind.
type Ref struct {
	Group, Version, Kind, Resource string
	// Namespace is empty for a cluster-scoped object.
	Namespace, Name string
}

// String returns, for example, "Deployment shop/web".
func (r Ref) String() string { return object.Ref(r).String() }

// GroupVersionResource returns the resource that serves the object.
func (r Ref) GroupVersionResource() schema.GroupVersionResource {
	return object.Ref(r).GroupVersionResource()
}

// Action is what a pass did with an object. Later releases may add more: Outcome.Applied says
// whether one means success.
type Action string

const (
	// Created means that the object was missing and has been made.
	Created Action = "Created"
	// Updated means that the object was changed in place.
	Updated Action = "Updated"
	// Replaced means that the object was deleted and made again.
	Replaced Action = "Replaced"
	// Unchanged means that nothing was written, and nothing is waiting to be.
	Unchanged Action = "Unchanged"
	// Waiting means that the object is not yet applied, or not yet gone, and nothing is wrong.
	Waiting Action = "Waiting"
	// Failed means that the object could not be applied or pruned. Later passes try again.
	Failed Action = "Failed"
	// Deleted means that the object is gone.
	Deleted Action = "Deleted"
	// Released means that the object stays on the cluster and has left the set.
	Released Action = "Released"
	// Retained means that a dropped object stays in the set: it is in Set.Retain, or is a Namespace
	// or CRD that holds something wanted.
	Retained Action = "Retained"
)

// Outcome is what became of one object. Nothing in it but Object shows a Secret's values.
type Outcome struct {
	// Ref names the object.
	Ref Ref
	// Index is the place in Set.Objects of the manifest, or of the List that held it. It means
	// something only in Result.Objects.
	Index int
	// Action is what was done.
	Action Action
	// Reason is one of v1alpha1's Reason constants for an object that failed, waits or is held.
	Reason string
	// Message says why an object failed, waits, is held or was not deleted. It is for people,
	// and its wording may change.
	Message string
	// WaitsForOthers is set if the object is Waiting only for other objects of its set, such as a lower wave.
	WaitsForOthers bool
	// Err is the cause if Action is Failed. The predicates of k8s.io/apimachinery/pkg/api/errors
	// see the server's answer through it.
	Err error
	// Changes are the fields that this pass changed in an existing object, or that a dry run would.
	Changes []diff.Change
	// Drift is set if the object was found to differ from its manifest, or to have additions made by hand.
	Drift *Drift

	// Exists reports whether the object is on the cluster, unless Unread says that nobody knows.
	Exists, Unread bool
	// IsAdopted is set for an object that was there before the set delivered it, and that the delete policy Safe therefore keeps.
	IsAdopted bool
	// Object is the live object, or the last state of one that has gone. It is nil if neither
	// is known, or the set may not see it. It may be a Cache's, so do not modify it. Of an object
	// that a StampCache has let the pass skip, it has only the metadata.
	Object *unstructured.Unstructured
	// Health is the state of an object in Result.Objects. One that is not applied is Failed or
	// Progressing, after its Action.
	Health health.Status
	// Hook is nil for an ordinary object. A hook that has nothing left to do is Healthy, whether or not it Exists.
	Hook *HookStatus
	// Copies is nil for an object that is not copied to other namespaces.
	Copies *Copies
}

// HookStatus is how far a hook has come with the set's last change.
type HookStatus struct {
	// Reason is one of those of v1alpha1.ManifestHook.
	Reason string
	// Message names the phase, and the cause of a failure. It is for people.
	Message string
}

// Applied reports whether the manifest has been acted on in full.
func (o Outcome) Applied() bool { return o.Action != Waiting && o.Action != Failed }

// Drift is how an object differs from its manifest.
type Drift struct {
	// Missing is set if the object does not exist.
	Missing bool
	// Changes lead from the live values to the manifest's.
	Changes []diff.Change
	// Managers are the field managers who set the live values, where the server recorded any.
	Managers []string
	// Repaired is set if this pass undid the drift.
	Repaired bool
	// Fighting is set while repairs are spaced out because they keep being undone.
	Fighting bool
	// Irreversible is set if a field has moved on the cluster and the server refuses to move it back.
	Irreversible bool
	// Remaining is set with Repaired if some drift was left in place.
	Remaining *Drift
}

// String describes the drift in a line.
func (d Drift) String() string {
	text := "is missing"
	if !d.Missing {
		text = "differs (live, then wanted): " + diff.Summary(d.Changes, 10)
	}
	if d.Irreversible {
		text = "has a field that cannot move back, and " + text
	}
	if len(d.Managers) > 0 {
		text += "; changed by " + strings.Join(d.Managers, ", ")
	}
	return text
}

// Result is what one pass did.
type Result struct {
	// Objects has an outcome for each object of the set, in its order. Remove gives none.
	Objects []Outcome
	// Pruned has an outcome for each object that the set held and no longer wants. Under Remove it begins
	// with the delete hooks that are under way or have failed.
	Pruned []Outcome
	// Inventory is to be stored, and given to the next pass.
	Inventory []Entry
	// HeldBack is set if Set.Hold stopped something from changing.
	HeldBack bool
	// AwaitsHooks is set while the hooks that come first, of any part, keep new content from being written.
	AwaitsHooks bool
	// RetryAfter is when to make another pass even if nothing changes. Zero means that none
	// is needed until the set, one of its objects or another set changes.
	RetryAfter time.Duration
}
