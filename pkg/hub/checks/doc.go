// Package checks holds the types and the pure decisions of a stage's checks. It does no I/O and has no clock.
//
//	planner ── Plan ──▶ runner ── Request ──▶ Prometheus, a webhook, or a member
//	   ▲                 │  ▲                            │
//	   └──── Results ────┘  └───────── Attempt ──────────┘
//
// A run is one check on one cluster. Its ID covers the stage, the revision, the write that the cluster has, the
// check's definition and its variables' values, so a change of any of them starts it afresh. So does a Retry order.
//
// The planner decides what is to run. It waits for the cluster's health and the delay, looks at pauses, the
// Integration and the agent's features, and keeps the time for the timeout. A [Request] is therefore always
// due and permitted, and a runner that makes attempts and stores results needs to know none of that.
//
// A runner does this for each placement:
//
//   - After each pass, once the status is written, it replaces its results by [Plan.Apply] of them, and its
//     requests by the plan's. It ends an attempt whose ID is no longer requested, and removes what that made on a member.
//   - It makes a request's attempts one at a time, each at [Result.NextAttempt], until [Result.IsDecided]. A request may be
//     listed for a pass longer than that.
//   - It passes each [Attempt] to [Fold], unless the result under that key has another ID by then.
//   - It sets [Result.Queued] to the time for which its own limits have kept a run waiting.
//   - It stores a decided result before the planner sees it. Losing any other only repeats attempts.
//   - It gives the planner a copy of the results, at once when one is decided, and otherwise at its leisure.
//
// While the stored results cannot be read, the planner passes nothing, requests nothing and keeps every halt. Results
// that are lost or damaged are no results: the checks run again, but for the failures that the status still names.
package checks
