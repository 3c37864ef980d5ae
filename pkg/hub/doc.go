// Package hub adds Nave's hub agent to a controller manager: see [AddToManager].
//
// The packages below this one are shared with the command line, so that "kubectl nave plan" decides
// as the agent does. They are not part of the promised API. Start at plan, whose Compute makes every
// decision about a placement, with a package for each step:
//
//	tenancy   bounds what a TenantPlacement may do
//	schedule  chooses its clusters
//	revision  freezes its objects, with all that shapes them, and stores that
//	charts    finds what a revision's Helm charts come to on each cluster
//	render    makes one cluster's manifests
//	desired   says what every chosen cluster should have, rendering once for those that are alike
//	rollout   says which revision each stage takes, and which clusters to write to or remove from now
//
// Before them, source reads the objects and fields checks them. After them, works packs manifests
// into ManifestWorks, and reads those back. dryrun has members try manifests, and query is what a tenant
// may be told of all this.
//
// The controllers are under internal:
//
//	placement     gathers a placement's inputs, calls plan, and acts on the result
//	registration  lets members join, and times their heartbeats
//	clusters      follows the ManagedClusters, and makes their namespaces
//	orders        answers the orders that no placement will, and deletes spent ones
//	queries       answers TenantQueries
//	dryruns       deletes the Works that a killed "kubectl nave plan --live" has left
//	integrations  keeps a client for each Integration, and says whether it works
//	notifier      sends the events that package notification derives
//
// The placement controller follows sources through watcher and Works through workstore, and
// changes Works through workwriter. piecestore keeps the content that they share. In the background, fetcher follows its charts and rendering has them
// rendered, both in the child process of package worker, and lookup asks members what a chart looks up.
package hub
