// Package charts says what a revision's Helm charts come to on each cluster.
//
// Rendering is slow, and may need a member's answer, so it stays outside the planner's pass:
//
//	State     every rendering that a cluster has or is about to get, and what was generated for it
//	Resolver  finds a cluster's rendering in the State, or makes a Request for one; it does no I/O
//	Renderer  turns a Request into an Outcome, which gives the next State
//	Store     keeps the State in Secrets
//
// A State is stored before the planner sees it, so no Work has a password that a crash would lose.
package charts
