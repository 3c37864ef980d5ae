package membercheck

import (
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/hub/works"
)

// inquiry is an attempt, or a trial of an Integration.
type inquiry struct {
	run           runKey
	cluster, name string
	executor      works.Executor
	// build returns the Work without its namespace and name.
	build    func() (*workv1.ManifestWork, error)
	progress func(message string)
}

// choose returns the inquiry's own among its run's Works, or nil, and those that must go: the other attempts', and its own if
// that waits under an executor which the placement no longer has.
func (q inquiry) choose(records []*record) (own *record, obsolete []*record) {
	for _, r := range records {
		isOwn := r.key.Name == q.name && r.key.Namespace == q.cluster
		if isOwn {
			own = r
		}
		if !isOwn || r.executor != q.executor {
			obsolete = append(obsolete, r)
		}
	}
	return own, obsolete
}
