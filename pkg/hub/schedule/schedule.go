// Package schedule decides which clusters a placement goes to, and says why. It does no I/O
// and keeps no state: earlier decisions are inferred from where the placement is now.
package schedule

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Input is all that a decision depends on. The order of its lists does not matter.
type Input struct {
	// Placement is a stable identifier of the placement, such as its name. It breaks ties.
	Placement string
	Spec      v1alpha1.ClusterSelection
	// Clusters is the whole fleet, with no name twice.
	Clusters []*Cluster
	// Decisions holds every page of Spec.DecisionsFrom. Those of other Placements are ignored.
	Decisions []clusterv1beta1.PlacementDecision
	// DecidedBy is the Placement of Spec.DecisionsFrom, if it exists, as it was before Decisions were read.
	DecidedBy *clusterv1beta1.Placement
	// Placed holds the clusters that have Works of the placement, other than Works that
	// are being deleted.
	Placed map[string]Presence
	// Granted, unless nil, holds the only clusters that the placement may be added to. A cluster that
	// already has it is filtered as usual, so that losing a grant removes nothing.
	Granted sets.Set[string]
	// IsTenant is set for a TenantPlacement, which cannot tolerate the taint of the hub's own cluster.
	IsTenant bool
	Now      time.Time
}

// Presence describes a placement on a cluster that has it.
type Presence struct {
	// Healthy is what the cluster last reported. It is disregarded for an unreachable one.
	Healthy bool
}

// Decide chooses a placement's clusters. It fails only if the spec is invalid: finding too few
// clusters is a result.
func Decide(in Input) (*Result, error) {
	selector, err := Compile(selectorOf(in.Spec))
	if err != nil {
		return nil, fmt.Errorf("clusters.%w", err)
	}
	preferences, err := compilePreferences(in.Spec.Prefer)
	if err != nil {
		return nil, fmt.Errorf("clusters.%w", err)
	}
	decided := readDecisions(in.Spec.DecisionsFrom, in.DecidedBy, in.Decisions)
	candidates, verdicts := listCandidates(in)

	f := &filter{Input: in, selector: selector, decided: decided}
	var eligible []*candidate
	for i := range candidates {
		if c := &candidates[i]; f.isEligible(c) {
			eligible = append(eligible, c)
		}
	}

	result := &Result{Verdicts: verdicts, RecheckAt: f.recheckAt}
	if in.Spec.Count != nil {
		scoreWarnings := scoreCandidates(eligible, preferences)
		chosen, skews := chooseByCount(eligible, in.Spec, in.Placement)
		keepUntilReplaced(candidates, int(*in.Spec.Count))
		result.Short = int(*in.Spec.Count) - len(chosen)
		result.Warnings = slices.Concat(scoreWarnings, skews)
	} else {
		for _, c := range eligible {
			c.markChosen("it passes every filter")
		}
	}

	result.addVerdicts(candidates)
	result.Warnings = append(result.Warnings, f.undated.warnings("tolerationSeconds never runs out on")...)
	incomplete := decided.explainIncomplete(verdicts)
	result.Reason = result.conditionReason(incomplete, in.Granted)
	result.Message = result.conditionMessage(incomplete, len(in.Clusters))
	result.Satisfied = result.Reason == v1alpha1.ReasonScheduled
	return result, nil
}

// listCandidates returns, sorted by name, every cluster that exists, has the placement or is named by
// it. Each candidate points at its entry in verdicts.
func listCandidates(in Input) (candidates []candidate, verdicts []Verdict) {
	byName := func(a, b *Cluster) int { return strings.Compare(a.Name, b.Name) }
	clusters := slices.Clone(in.Clusters)
	slices.SortFunc(clusters, byName)
	absent := map[string]*Cluster{}
	expect := func(name string) {
		if _, ok := slices.BinarySearchFunc(clusters, name, func(c *Cluster, name string) int { return strings.Compare(c.Name, name) }); !ok {
			absent[name] = &Cluster{Name: name}
		}
	}
	for name := range in.Placed {
		expect(name)
	}
	for _, name := range in.Spec.Names {
		expect(name)
	}
	if len(absent) > 0 {
		clusters = slices.AppendSeq(clusters, maps.Values(absent))
		slices.SortFunc(clusters, byName)
	}

	candidates = make([]candidate, len(clusters))
	verdicts = make([]Verdict, len(clusters))
	for i, cluster := range clusters {
		presence, placed := in.Placed[cluster.Name]
		c := &candidates[i]
		*c = candidate{Cluster: cluster, verdict: &verdicts[i], placed: placed, unreachable: !cluster.IsReachable()}
		c.healthy = presence.Healthy && !c.unreachable
		*c.verdict = Verdict{Cluster: cluster.Name, Outcome: NotChosen}
		c.setOutcomeIfPlaced(Remove)
		if absent[cluster.Name] != nil {
			c.setReason(ReasonClusterMissing, "there is no ManagedCluster of this name")
		}
	}
	return candidates, verdicts
}
