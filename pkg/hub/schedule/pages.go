package schedule

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
)

// fullPage is how many clusters OCM puts in one PlacementDecision.
const fullPage = 100

// longestRewrite is how long after the last write a rewrite of the pages is assumed to be finished.
// That may be the only sign, since swapping one cluster for another can leave the last page and the
// status unchanged. It leaves time for a writer that has crashed to be replaced.
const longestRewrite = 10 * time.Minute

// pageSet is a Placement's PlacementDecisions, in the order of their numbers.
//
// OCM sorts each group's clusters by name, writes the pages one by one from the first, and then the
// Placement's status. A cluster that moves to a later page is in none until that one is written.
type pageSet struct {
	// placement is nil if there is none, or it has no status.
	placement *clusterv1beta1.Placement
	pages     []*clusterv1beta1.PlacementDecision
}

func newPageSet(placement *clusterv1beta1.Placement, pages []*clusterv1beta1.PlacementDecision) pageSet {
	// Names differ only in their numbers, of which the shorter is the lower.
	slices.SortFunc(pages, func(a, b *clusterv1beta1.PlacementDecision) int {
		return cmp.Or(cmp.Compare(len(a.Name), len(b.Name)), cmp.Compare(a.Name, b.Name))
	})
	if placement != nil && !hasStatus(placement) {
		placement = nil
	}
	return pageSet{placement: placement, pages: pages}
}

func hasStatus(placement *clusterv1beta1.Placement) bool {
	status := &placement.Status
	return status.NumberOfSelectedClusters > 0 || len(status.DecisionGroups) > 0 || len(status.Conditions) > 0
}

// mismatch says how the pages differ from what the Placement's status says of them, or returns "".
func (s pageSet) mismatch() string {
	if s.placement == nil {
		return ""
	}
	name := s.placement.Namespace + "/" + s.placement.Name
	listed, sizes := sets.New[string](), map[string]int{}
	for _, page := range s.pages {
		sizes[page.Name] = len(page.Status.Decisions)
		for _, decision := range page.Status.Decisions {
			if listed.Has(decision.ClusterName) {
				return fmt.Sprintf("the decisions of Placement %s list %s twice", name, decision.ClusterName)
			}
			listed.Insert(decision.ClusterName)
		}
	}
	if selected := int(s.placement.Status.NumberOfSelectedClusters); selected != listed.Len() {
		return fmt.Sprintf("Placement %s has numberOfSelectedClusters %d, and its decisions list %d", name, selected, listed.Len())
	}
	for _, group := range s.placement.Status.DecisionGroups {
		total := 0
		for _, page := range group.Decisions {
			size, exists := sizes[page]
			if !exists {
				return fmt.Sprintf("PlacementDecision %s/%s is missing", s.placement.Namespace, page)
			}
			total += size
		}
		if len(group.Decisions) > 0 && total != int(group.ClustersCount) {
			return fmt.Sprintf("group %d of Placement %s has clusterCount %d, and its decisions list %d", group.DecisionGroupIndex, name, group.ClustersCount, total)
		}
	}
	return ""
}

// rulesOut reports whether a cluster that no page lists is certainly not about to be added to one. A
// status that agrees with the pages does not show that: one cluster may have pushed another off a
// page.
func (s pageSet) rulesOut(cluster *Cluster) bool {
	switch {
	case !s.canHaveSeveralPages(), s.isLastPageNewest() && !s.mayOverflow(cluster.Name):
		return true
	case s.placement == nil:
		return false
	}
	return s.isStatusNewest() || s.skipsName(cluster.Name) || failsPredicates(s.placement, cluster)
}

// rewriteDeadline returns when the pages, if they stay as they are, rule out every cluster that they do not list.
func (s pageSet) rewriteDeadline() time.Time {
	var latest time.Time
	for _, page := range s.pages {
		if written := cmp.Or(statusWrittenAt(page), page.CreationTimestamp.Time); written.After(latest) {
			latest = written
		}
	}
	return latest.Add(longestRewrite)
}

func (s pageSet) canHaveSeveralPages() bool {
	isFull := len(s.pages[0].Status.Decisions) >= fullPage
	isGrouped := s.groupsByLabel() || s.groupsBySize()
	return len(s.pages) > 1 || isFull || isGrouped
}

func (s pageSet) groupsByLabel() bool {
	return s.placement != nil && len(s.placement.Spec.DecisionStrategy.GroupStrategy.DecisionGroups) > 0
}

func (s pageSet) groupsBySize() bool {
	if s.placement == nil {
		return false
	}
	size := s.placement.Spec.DecisionStrategy.GroupStrategy.ClustersPerDecisionGroup
	return size != intstr.IntOrString{} && size != intstr.FromString("100%")
}

// isLastPageNewest reports whether the writer has rewritten all the pages that exist.
func (s pageSet) isLastPageNewest() bool {
	last := s.pages[len(s.pages)-1]
	return !slices.ContainsFunc(s.pages, func(page *clusterv1beta1.PlacementDecision) bool { return isWrittenAfter(page, last) })
}

// mayOverflow reports whether a cluster could belong on a page that has not been created yet.
func (s pageSet) mayOverflow(cluster string) bool {
	if s.groupsByLabel() {
		// It may be the first of a group.
		return true
	}
	first, last := s.pages[0].Status.Decisions, s.pages[len(s.pages)-1].Status.Decisions
	isFull := len(last) > 0 && len(last) >= len(first)
	return isFull && !slices.ContainsFunc(last, func(decision clusterv1beta1.ClusterDecision) bool { return decision.ClusterName > cluster })
}

// isStatusNewest reports whether the Placement's status was written after every page. Custom
// resources share one etcd, so their resource versions can be compared. An edit of the spec also
// raises the Placement's, so the times in the managed fields are checked too.
func (s pageSet) isStatusNewest() bool {
	written := statusWrittenAt(s.placement)
	return !slices.ContainsFunc(s.pages, func(page *clusterv1beta1.PlacementDecision) bool {
		return !isWrittenAfter(s.placement, page) || written.Before(statusWrittenAt(page))
	})
}

// skipsName reports whether a cluster sorts before the first page or within some page, which
// would then list it whether that page has been rewritten or not.
func (s pageSet) skipsName(cluster string) bool {
	if s.groupsByLabel() {
		return false
	}
	for i, page := range s.pages {
		listed := page.Status.Decisions
		if len(listed) == 0 {
			continue
		}
		startsBefore := i == 0 || listed[0].ClusterName < cluster
		if startsBefore && cluster < listed[len(listed)-1].ClusterName {
			return true
		}
	}
	return false
}

// failsPredicates reports whether a cluster's labels match none of a Placement's predicates.
func failsPredicates(placement *clusterv1beta1.Placement, cluster *Cluster) bool {
	predicates := placement.Spec.Predicates
	return len(predicates) > 0 && !slices.ContainsFunc(predicates, func(predicate clusterv1beta1.ClusterPredicate) bool {
		selector, err := metav1.LabelSelectorAsSelector(&predicate.RequiredClusterSelector.LabelSelector)
		return err != nil || selector.Matches(labels.Set(cluster.Labels))
	})
}

func isWrittenAfter(a, b metav1.Object) bool {
	order, err := resourceversion.CompareResourceVersion(a.GetResourceVersion(), b.GetResourceVersion())
	return err == nil && order > 0
}

// statusWrittenAt returns the zero time if the managed fields do not say.
func statusWrittenAt(object metav1.Object) time.Time {
	var latest time.Time
	for _, entry := range object.GetManagedFields() {
		if entry.Subresource == "status" && entry.Time != nil && entry.Time.After(latest) {
			latest = entry.Time.Time
		}
	}
	return latest
}
