// Package hub adds Nave's hub agent to a controller manager: see [AddToManager].
//
// The packages below this one are shared with the command line, so that "kubectl nave plan" decides
// as the agent does. They are not part of the promised API. A placement passes through them in turn:
//
//	source    reads its objects, and makes them fit to apply elsewhere
//	revision  freezes them, with all that shapes them, and stores that
//	schedule  chooses its clusters
//	render    makes one cluster's manifests
//	desired   says what every chosen cluster should have, rendering once for those that are alike
//	rollout   says which clusters to write to or remove from now
//	works     packs manifests into ManifestWorks, and reads those back
//	summary   works out its status
//
// Beside them, tenancy bounds what a TenantPlacement may do at each step.
//
// The controllers are under internal:
//
//	placement     takes each placement through the steps, with a file for each
//	registration  lets members join, and times their heartbeats
//	clusters      follows the ManagedClusters, and makes their namespaces
//	orders        answers the orders that no placement will, and deletes spent ones
//	dryruns       deletes the Works that a killed "kubectl nave plan --live" has left
//
// The placement controller follows sources through watcher and Works through workstore, and
// changes Works through workwriter.
package hub
