package plan

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// These orders act on clusters' Works as they stand, and so need no rollout.

// maxNamedClusters is how many clusters an answer names.
const maxNamedClusters = 5

// abandon drops a cluster's Works without waiting for its agent. selected is nil if the placement's clusters are not known.
func abandon(s *Snapshot, order *v1alpha1.PlacementOrder, selected *schedule.Result) *orderOutcome {
	name := order.Spec.Cluster
	parts := slices.Concat(s.Works[name], s.Tenant.Bound[name])
	pause := s.pauses().On(name)
	maybeSelected := selected == nil || slices.ContainsFunc(selected.Chosen, func(c *schedule.Cluster) bool { return c.Name == name })
	isStaying := s.Placement.GetDeletionTimestamp() == nil && !s.Works[name].IsDeleted() && maybeSelected
	switch {
	case len(parts) == 0:
		return rejected("the placement has no Work on a cluster %s", name)
	case pause != nil:
		return rejected("cluster %s is %s", name, pause.Message)
	case isStaying && s.Fleet.isAnswering(name):
		return rejected("cluster %s is selected and answering, so it would get its Works again: deselect it first", name)
	}
	outcome := done("dropped the Works on %s; their objects stay there", name)
	outcome.abandoned = &Abandonment{Order: order.UID, Cluster: name, Works: parts}
	return outcome
}

// retry has the members on which something has failed try it again. Where a check has failed or
// timed out, the order's record is enough to start that afresh, once the cluster can be checked.
func retry(s *Snapshot, order *v1alpha1.PlacementOrder, hasFailedCheck sets.Set[string]) *orderOutcome {
	names := slices.Sorted(maps.Keys(s.Works))
	if only := order.Spec.Cluster; only != "" {
		if s.Works[only].IsDeleted() {
			return rejected("the placement has no Work on a cluster %s", only)
		}
		names = []string{only}
	}
	pauses := s.pauses()
	retried := &Retry{Order: order.UID}
	var clusters, skipped []string
	for _, name := range names {
		failed := slices.DeleteFunc(slices.Clone(s.Works[name]), func(part *works.Observed) bool { return part.Deleting || !part.Degraded })
		isRetried := hasFailedCheck.Has(name)
		switch pause := pauses.On(name); {
		case len(failed) == 0:
		case pause != nil:
			skipped = append(skipped, name+" is "+pause.Message)
		case !s.Fleet.isAnswering(name):
			skipped = append(skipped, name+" has stopped answering")
		case !s.Fleet.Agents[name].Retries:
			skipped = append(skipped, "the agent of "+name+" cannot retry")
		default:
			isRetried = true
			retried.Works = append(retried.Works, failed...)
		}
		if isRetried {
			clusters = append(clusters, name)
		}
	}
	switch {
	case len(clusters)+len(skipped) == 0 && order.Spec.Cluster != "":
		return rejected("nothing has failed on %s", order.Spec.Cluster)
	case len(clusters)+len(skipped) == 0:
		return rejected("nothing has failed on any cluster")
	case len(clusters) == 0:
		return rejected("%s", words.Join(skipped, "; ", maxNamedClusters))
	}
	outcome := done("what has failed is tried again on %s", words.Some(clusters, maxNamedClusters))
	if len(skipped) > 0 {
		outcome.status.Message += ", but " + words.Join(skipped, "; ", maxNamedClusters)
	}
	if len(retried.Works) > 0 {
		outcome.status.Revision = retried.Works[0].Revision
		outcome.retried = retried
	} else {
		outcome.status.Revision = keptRevisionOf(s, clusters[0])
	}
	return outcome
}

// keptRevisionOf returns the revision that a cluster has, or "" if the history lacks it, and so would lose a record under it.
func keptRevisionOf(s *Snapshot, cluster string) string {
	if parts := s.Works[cluster]; len(parts) > 0 {
		kept, _ := s.Revisions.History.Find(parts[0].Revision)
		return kept.Name
	}
	return ""
}
