package schedule

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// decided is the union of an OCM Placement's PlacementDecisions.
type decided struct {
	names sets.Set[string]
	// gap says what is missing. While there is one, a cluster's absence from names means nothing.
	gap string
	// refusal words the verdict on a cluster that is not in names.
	refusal string
	// doubt words the verdict on one that is not in names, and that pages does not rule out.
	doubt string
	pages pageSet
	// doubted is set once a cluster has had that verdict.
	doubted bool
}

// missing says why the decisions do not settle where the placement goes, or returns "".
func (d *decided) missing() string {
	switch {
	case d == nil:
		return ""
	case d.doubted:
		return d.doubt
	}
	return d.gap
}

// readDecisions returns nil when the placement takes no decisions.
func readDecisions(source *v1alpha1.DecisionSource, writer *clusterv1beta1.Placement, pages []clusterv1beta1.PlacementDecision) *decided {
	if source == nil {
		return nil
	}
	placement := source.Namespace + "/" + source.Placement
	d := &decided{names: sets.New[string](), refusal: "it is not among the decisions of Placement " + placement}
	d.doubt = "Placement " + placement + " may be moving a cluster to a PlacementDecision that it has yet to write"
	var own []*clusterv1beta1.PlacementDecision
	numbers, last, written := sets.New[int](), 0, false
	// These two are by decision group.
	sizes, blank := map[string]int{}, map[string][]string{}
	for i := range pages {
		page := &pages[i]
		if page.Namespace != source.Namespace || page.Labels[clusterv1beta1.PlacementLabel] != source.Placement {
			continue
		}
		own = append(own, page)
		// A page has no status just after it is created or restored from a backup.
		written = written || page.Status.Decisions != nil
		group := page.Labels[clusterv1beta1.DecisionGroupIndexLabel]
		if sizes[group]++; page.Status.Decisions == nil {
			blank[group] = append(blank[group], page.Name)
		}
		for _, decision := range page.Status.Decisions {
			d.names.Insert(decision.ClusterName)
		}
		if n, err := strconv.Atoi(strings.TrimPrefix(page.Name, source.Placement+"-decision-")); err == nil {
			numbers.Insert(n)
			last = max(last, n)
		}
	}
	if !written {
		d.gap = "Placement " + placement + " has no PlacementDecision with a status"
		return d
	}
	d.pages = newPageSet(writer, own)
	d.gap = d.pages.mismatch()
	// The only page of a group may have none for good, if the group is empty.
	for _, group := range slices.Sorted(maps.Keys(blank)) {
		if sizes[group] > 1 {
			d.gap = "PlacementDecision " + source.Namespace + "/" + slices.Min(blank[group]) + " has no status"
		}
	}
	// OCM numbers pages from 1.
	for n := 1; n < last; n++ {
		if !numbers.Has(n) {
			d.gap = fmt.Sprintf("PlacementDecision %s-decision-%d is missing", placement, n)
			break
		}
	}
	return d
}
