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
// that adopts what exists, repairs drift, and prunes only what is safe to delete.
//
// With a [Cache], a pass over objects that have not changed makes no request. Without
// one it reads each object once.
package work
