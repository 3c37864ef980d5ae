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

// decisions is the union of an OCM Placement's PlacementDecisions.
type decisions struct {
	names sets.Set[string]
	// gap says what is missing. While it is set, a cluster's absence from names means nothing.
	gap string
	// notListed is the message for a cluster that is not in names.
	notListed string
	// maybeMoving is the message for a cluster that is not in names, and that pages does not rule out.
	maybeMoving string
	pages       pageSet
}

// explainIncomplete says why the decisions do not determine where the placement goes, or returns "".
func (d *decisions) explainIncomplete(verdicts []Verdict) string {
	switch {
	case d == nil:
		return ""
	case d.gap == "" && slices.ContainsFunc(verdicts, func(v Verdict) bool { return v.Reason == ReasonDecisionUnknown }):
		return d.maybeMoving
	}
	return d.gap
}

// readDecisions returns nil if the placement has no decisionsFrom.
func readDecisions(source *v1alpha1.DecisionSource, writer *clusterv1beta1.Placement, pages []clusterv1beta1.PlacementDecision) *decisions {
	if source == nil {
		return nil
	}
	placement := source.Namespace + "/" + source.Placement
	d := &decisions{names: sets.New[string](), notListed: "it is not among the decisions of Placement " + placement}
	d.maybeMoving = "Placement " + placement + " may be moving a cluster to a PlacementDecision that it has yet to write"
	var own []*clusterv1beta1.PlacementDecision
	var last int
	var written bool
	numbers := sets.New[int]()
	// These two are by decision group.
	sizes := map[string]int{}
	blank := map[string][]string{}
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
	// The only page of an empty group may never get a status.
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
