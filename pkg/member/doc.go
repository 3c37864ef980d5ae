// Package member is Nave's member agent: it joins a hub, watches one cluster's Works there, applies
// them to the cluster, keeps them so, and reports back. It serves Nave's hub and Open Cluster
// Management's alike. [AddToManager] runs it under a controller-runtime manager.
//
// The rest of this page is a map of the packages under internal, which are not promised.
//
// # A Work's journey
//
// Package works is the reconciler, and takes each Work through these in turn:
//
//	hub        watches the cluster's Works and its ManagedCluster
//	keys       opens sealed Secrets, with a key that it publishes on the ManagedCluster
//	executor   asks whether the Work's ServiceAccount may write each object
//	inventory  claims the objects on an AppliedManifestWork, before any is written
//	pkg/work   applies them, prunes what was dropped, and judges their health
//	self       keeps from being pruned what the agent itself runs on
//	watches    follows the objects, and has the Work passed over again when one changes
//	copies     keeps the Work in a Secret, to repair from after a start without the hub
//	status     turns the outcomes into conditions, and writes them to the hub
//
// # A member's life
//
// Package join decides when, and against which hub, that reconciler runs. It joins, renews, moves
// and leaves, with these:
//
//	credential  stores the member's identity, and connects with it
//	presence    sends heartbeats, and reports the cluster's version, size and claims
//
// # What they are built on
//
//	mirror      a watched copy of objects that is never behind its user's own writes
//	background  retried tasks, signals and back-off
//	packed      the gzipped JSON of inventories and copies
package member
