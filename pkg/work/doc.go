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
// # Hooks
//
// An object whose nave.dev/strategy is Hook is written only in the phases that its nave.dev/hook names, once for each
// change of the set's objects. The inventory records how each run has ended. See [Outcome.Hook] and [Removal].
//
// # Copies
//
// An object with nave.dev/copy-to also gets a copy in each of [Set.Namespaces] that it selects. A copy
// takes the place of no object, and yields to a set that has one of its name there. See [Outcome.Copies].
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

// Applier.Apply, in apply.go, runs the steps in this order. Each is a package under internal, and
// imports no later one, except that hooks and copies are handled by those for other objects. steps.go shows what each is given.
//
//	resolve  manifests → resolve.Manifest: identity, policy, and what to send
//	claim    manifests, inventory → target.Set: live state, authorisation, inventory entries
//	hooks    target.Set, inventory → what waits for a hook; after prune, an outcome for each hook
//	apply    target.Set → an outcome for each object; package write builds the requests
//	assess   object → health, and the dropped objects that block it
//	copies   target.Set, namespaces → an outcome for each copy
//	prune    target.Set, inventory → an outcome for each dropped object
//	report   all of these → Result, in report.go
//
// The inventory is the only state that is stored. Two packages keep state in memory between passes,
// and each step declares an interface for the part that it needs:
//
//	ownership  what the sets know of each other
//	retry      back-offs and waits, and the pass's clock
//
// The exported types are declared here, so that their documentation is. The steps cannot import
// this package, and use the counterparts in internal/object and internal/inventory.
