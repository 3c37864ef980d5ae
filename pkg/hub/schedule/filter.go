package schedule

import (
	"time"

	clusterv1 "open-cluster-management.io/api/cluster/v1"
)

// filter decides which clusters are eligible for a placement.
type filter struct {
	Input
	selector *Selector
	decided  *decisions
	// availability is computed when the first failover is due.
	availability *fleetAvailability

	// recheckAt is when time alone may next change the outcome, or zero.
	recheckAt time.Time
	// undated counts the taints on which a toleration cannot expire.
	undated tally
}

// isEligible runs the filters, and records in the candidate's verdict why one rejects it.
func (f *filter) isEligible(c *candidate) bool {
	// A restored hub accepts its members one by one. Those that have the placement count as accepted
	// meanwhile, or the first to be accepted would replace the others.
	accepted := c.Accepted || c.placed && c.AcceptancePending
	switch {
	case f.Granted != nil && !f.Granted.Has(c.Name) && !c.placed:
		// This comes first, so that no other verdict reveals anything about the cluster to a tenant.
		c.setReason(ReasonNotGranted, "no ClusterPlacement has put the namespace there with contents: false")
		return false
	case c.verdict.Reason == ReasonClusterMissing:
		c.setOutcomeIfPlaced(Keep)
		return false
	case c.Terminating:
		c.setReason(ReasonTerminating, "its ManagedCluster is being deleted")
		c.setOutcomeIfPlaced(Release)
		return false
	case (accepted || !c.placed) && !f.matchesSelection(c):
		// A cluster that has the placement and is not accepted skips the selection: a member that rejoins
		// recreates its ManagedCluster without labels, which must not remove the placement.
		return false
	case !accepted:
		c.setReason(ReasonNotAccepted, "the hub does not accept it: spec.hubAcceptsClient is false, or the condition HubAcceptedManagedCluster is not True")
		c.setOutcomeIfPlaced(Keep)
		return false
	case c.lacksNamespace() && !c.placed:
		c.setReason(ReasonNotAccepted, "the hub has a namespace of its name that is not labelled "+clusterv1.ClusterNameLabelKey+"="+c.Name)
		return false
	}

	if taint, isBlocked := f.findBlockingTaint(c); isBlocked {
		c.setReason(ReasonTainted, "its taint "+taint.String()+" is not tolerated")
	} else if c.needsFailover && (!c.placed || f.shouldFailOver(c)) {
		c.setReason(ReasonUnreachable, "it is unreachable")
	} else {
		return true
	}
	c.displaced = c.placed
	return false
}

// matchesSelection runs names, labelSelector, cel and decisionsFrom. Where the answer is unknown, a
// cluster passes only if it already has the placement.
func (f *filter) matchesSelection(c *candidate) bool {
	reason, why, err := f.selector.firstMismatch(c.Cluster)
	c.setReason(reason, why)
	if reason != "" && err == nil {
		return false
	}
	if f.decided != nil && !f.decided.names.Has(c.Name) {
		switch pages := f.decided.pages; {
		case f.decided.gap != "":
			c.setReason(ReasonDecisionUnknown, f.decided.gap)
		case c.placed && !pages.rulesOut(c.Cluster) && f.waitUntil(pages.rewriteDeadline()):
			c.setReason(ReasonDecisionUnknown, f.decided.maybeMoving)
			if pages.placement == nil {
				// Without the Placement's status, every removal from an early page looks like a move. Keep the
				// Works, but let another cluster take the place.
				c.setOutcomeIfPlaced(Keep)
				return false
			}
		default:
			c.setReason(ReasonNotDecided, f.decided.notListed)
			return false
		}
	}
	return c.verdict.Reason == "" || c.placed
}

// setOutcomeIfPlaced sets what happens to the cluster's Works, if it has any.
func (c *candidate) setOutcomeIfPlaced(outcome Outcome) {
	if c.placed {
		c.verdict.Outcome = outcome
	}
}

// waitUntil reports whether a time is in the future, and if so requests a recheck by then.
func (f *filter) waitUntil(t time.Time) bool {
	if !t.After(f.Now) {
		return false
	}
	if f.recheckAt.IsZero() || t.Before(f.recheckAt) {
		f.recheckAt = t
	}
	return true
}
