// Package versions tests the checkout's agents with other agents' real binaries: those of the last release,
// in the folder NAVE_PREVIOUS, and Open Cluster Management's work agent, at NAVE_OCM_WORK.
//
// The tests have the build tag "versions", and fail without those binaries. "make test-versions" runs them.
package versions
