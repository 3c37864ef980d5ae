// Package e2e tests Nave as its users run it: the real binaries on a local fleet.
//
// All scenarios share one fleet, which starts when the first of them calls newScenario: a hub
// and the members berlin and paris (env=prod) and tokyo (env=staging).
//
// A scenario that only adds objects, under names and namespaces of its own, calls t.Parallel.
// One that relabels a member, stops a process or lists every object does not,
// which gives it the fleet to itself, and puts back what it changed.
package e2e
