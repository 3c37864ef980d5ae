package plan

import (
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// CheckPermitted says why a placement may not act at all, or returns nil. Nothing that such a placement
// names may be read for it. It needs only the snapshot's Placement, Fleet and Tenant.
func CheckPermitted(s *Snapshot) *works.Blocked {
	_, stall := executorOf(s)
	return stall
}

func executorOf(s *Snapshot) (works.Executor, *works.Blocked) {
	namespace := s.Placement.GetNamespace()
	if stall := tenancy.CheckReferences(s.Placement); stall != nil || namespace == "" {
		return works.Executor{}, stall
	}
	if s.Tenant.Failure != nil {
		return works.Executor{}, s.Tenant.Failure
	}
	return tenancy.CheckNamespace(s.Tenant.Namespace, s.Tenant.HubNamespace, s.Fleet.ByName[namespace])
}

// tenantTerms returns whom a placement runs as and where it may go, or why it may not act.
func tenantTerms(s *Snapshot) (tenancy.Terms, *works.Blocked) {
	executor, stall := executorOf(s)
	if stall != nil || s.Placement.GetNamespace() == "" {
		return tenancy.Terms{}, stall
	}
	return tenancy.Terms{Executor: executor, Granted: tenancy.Granted(s.Placement.GetNamespace(), s.Works, s.Tenant.Grants...)}, nil
}
