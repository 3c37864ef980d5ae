// Package member is Nave's member agent: it joins a hub, watches one cluster's Works there, applies
// them to the cluster, keeps them so, and reports back. It serves Nave's hub and Open Cluster
// Management's alike. [AddToManager] runs it under a controller-runtime manager.
//
// The rest of this page is a map of the packages under internal, which are not part of the API.
//
// # Reconciling a Work
//
// Package works is the reconciler. It uses these, in this order:
//
//	hub          watches the cluster's Works and its ManagedCluster
//	content      downloads the pieces that a Work names, and puts its manifests back
//	keys         opens sealed Secrets, with a key that it publishes on the ManagedCluster
//	executor     checks that the Work's ServiceAccount may write each object
//	inventory    records the objects on an AppliedManifestWork, before any is written
//	pkg/work     applies them, prunes what was dropped, and assesses their health
//	selfprotect  keeps the objects that the agent runs on from being pruned
//	objectcache  watches the objects, and enqueues the Work when one changes
//	offlinecopy  stores the Work and its pieces, to repair from after a start without the hub
//	status       turns the outcomes into conditions, and writes them to the hub
//
// # Charts
//
//	servedkinds  follows the kinds that the cluster serves, which keys publishes
//	questions    answers a chart's lookups, which come in Works of their own
//	helmrelease  reads and retires Helm's record of a release
//	takeover     moves a release from Helm around the applier's pass, or refuses to apply beside it
//
// # Joining and leaving
//
// Package join decides when, and against which hub, that reconciler runs. It joins, renews, moves
// and leaves, with these:
//
//	credential  stores the member's identity, and connects with it
//	heartbeat   renews the Lease, and reports the cluster's version, size and claims
//
// # Helpers
//
//	retryqueue  runs tasks in the background until they succeed
//
// Every watch cache is an Informer from the repository's internal/informer.
package member
