// Package work applies sets of Kubernetes objects to one cluster and keeps them as declared.
// It knows nothing of hubs or reconcilers.
//
// Give [Applier.Apply] a [Set]: an owner's name, its objects, and the inventory that the
// last call returned. It makes one pass that never waits, and returns an [Outcome] for
// each object. Call it again when [Result.RetryAfter] says so, or when an object changes.
// [Applier.Remove] takes a set away, and [Applier.Delete] deletes objects outside any set.
//
// Each object chooses its strategy and policies with the nave.dev annotations of
// [github.com/nave-fleet/nave/apis/v1alpha1]. The default is a forced server-side apply
// that adopts what exists, repairs drift, and prunes only what is safe to delete. Objects get
// the label nave.dev/managed and the annotation nave.dev/placements, and no owner reference.
//
// With a [Cache], a pass over objects that have not changed makes no request. Without
// one it reads each object once, and drift is found only by the next pass.
//
// # Several sets
//
// Sets that want an object with the same content share it, and the last to drop it deletes it.
// Otherwise the first keeps it, and the other fails with the reason OwnershipConflict. An Applier
// knows only the sets that it has been shown: see [Applier.Keep] and [Applier.Declare].
//
// # Compatibility
//
// Later releases may add fields to any struct here and in the packages below, so give struct
// literals their field names. They read every inventory that this one stores.
package work

// A pass goes through these files in order:
//
//	prepare.go   each manifest becomes an item, with an identity, a policy and a digest
//	claim.go     its object is read and entered in the inventory, which is stored
//	gates.go     it waits for its wave, its Namespace or CRD, and the set's other parts
//	converge.go  it is created or updated, by way of share, adopt, replace, drift or observe
//	mark.go      it gets Nave's label and annotation
//	assess.go    its health is judged
//	prune.go     what the set has dropped is given up in reverse order
//	dispose.go   each such object is deleted, released or handed over
//
// Between passes, ledger.go holds what sets know of each other, and retry.go what is
// remembered of objects in trouble.
