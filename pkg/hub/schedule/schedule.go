// Package schedule decides which clusters a placement goes to, and says why. It does no I/O
// and keeps no record: what was decided before is read from where the placement is now.
package schedule

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Input is all that a decision depends on. The order of its lists does not matter.
type Input struct {
	// Placement is the placement's lasting identity, such as its name. It breaks ties.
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
	// Granted, unless nil, holds the only clusters that the placement may come to. One that
	// holds it already is judged like any other, so that losing a grant removes nothing.
	Granted sets.Set[string]
	Now     time.Time
}

// Presence describes a placement on a cluster that holds it.
type Presence struct {
	// Healthy is what the cluster last reported. It is disregarded for an unreachable one.
	Healthy bool
}

// scheduler holds the state of one decision.
type scheduler struct {
	Input
	selector    *Selector
	preferences []preference
	decided     *decided
	census      *census
	// leaving holds the placed clusters that may stay until a replacement is healthy.
	leaving []*candidate
	// undated counts the taints on which a toleration cannot run out.
	undated tally
	result  *Result
}

// Decide chooses a placement's clusters. It fails only when the spec is invalid: finding
// too few clusters is a result.
func Decide(in Input) (*Result, error) {
	s := &scheduler{Input: in, decided: readDecisions(in.Spec.DecisionsFrom, in.DecidedBy, in.Decisions), result: &Result{}}
	var err error
	if s.selector, err = Compile(selectorOf(in.Spec)); err != nil {
		return nil, fmt.Errorf("clusters.%w", err)
	}
	if s.preferences, err = compilePreferences(in.Spec.Prefer); err != nil {
		return nil, fmt.Errorf("clusters.%w", err)
	}

	candidates := s.candidates()
	var eligible []*candidate
	for i := range candidates {
		if c := &candidates[i]; s.admit(c) {
			eligible = append(eligible, c)
		}
	}
	if in.Spec.Count != nil {
		s.retire(s.choose(eligible))
	} else {
		for _, c := range eligible {
			c.accept("it passes every filter")
		}
	}
	s.report(candidates)
	return s.result, nil
}

// candidates lists by name every cluster that exists, holds the placement or is named by it.
func (s *scheduler) candidates() []candidate {
	byName := func(a, b *Cluster) int { return strings.Compare(a.Name, b.Name) }
	clusters := slices.Clone(s.Clusters)
	slices.SortFunc(clusters, byName)
	absent := map[string]*Cluster{}
	expect := func(name string) {
		if _, ok := slices.BinarySearchFunc(clusters, name, func(c *Cluster, name string) int { return strings.Compare(c.Name, name) }); !ok {
			absent[name] = &Cluster{Name: name}
		}
	}
	for name := range s.Placed {
		expect(name)
	}
	for _, name := range s.Spec.Names {
		expect(name)
	}
	if len(absent) > 0 {
		clusters = slices.AppendSeq(clusters, maps.Values(absent))
		slices.SortFunc(clusters, byName)
	}

	candidates := make([]candidate, len(clusters))
	s.result.Verdicts = make([]Verdict, len(clusters))
	for i, cluster := range clusters {
		presence, placed := s.Placed[cluster.Name]
		c := &candidates[i]
		*c = candidate{Cluster: cluster, verdict: &s.result.Verdicts[i], placed: placed, unreachable: !cluster.Reachable()}
		c.healthy = presence.Healthy && !c.unreachable
		*c.verdict = Verdict{Cluster: cluster.Name, Outcome: NotChosen}
		if placed {
			c.verdict.Outcome = Remove
		}
		if absent[cluster.Name] != nil {
			c.note(ReasonClusterMissing, "there is no ManagedCluster of this name")
		}
	}
	return candidates
}

// admit runs the filters, and reports whether the cluster may be chosen.
func (s *scheduler) admit(c *candidate) bool {
	// A restored hub admits its members one by one, and the first must not take the others' places.
	accepted := c.Accepted || c.placed && c.Unjudged
	switch {
	case s.Granted != nil && !s.Granted.Has(c.Name) && !c.placed:
		// This comes first, so that no other verdict tells a tenant anything of the cluster.
		c.note(ReasonNotGranted, "no ClusterPlacement has put the namespace there with contents: false")
		return false
	case c.verdict.Reason == ReasonClusterMissing:
		c.spare(Keep)
		return false
	case c.Terminating:
		c.note(ReasonTerminating, "its ManagedCluster is being deleted")
		c.spare(Release)
		return false
	case (accepted || !c.placed) && !s.selects(c):
		// A member that asks to join again makes its ManagedCluster without labels, which is no order to empty it.
		return false
	case !accepted:
		c.note(ReasonNotAccepted, "the hub does not accept it: spec.hubAcceptsClient is false, or the condition HubAcceptedManagedCluster is not True")
		c.spare(Keep)
		return false
	case c.lacksNamespace() && !c.placed:
		c.note(ReasonNotAccepted, "the hub has a namespace of its name that is not labelled "+clusterv1.ClusterNameLabelKey+"="+c.Name)
		return false
	}

	if taint, barred := s.weighTaints(c); barred {
		c.note(ReasonTainted, "its taint "+taint.String()+" is not tolerated")
	} else if c.silent && (!c.placed || s.failedOver(c)) {
		c.note(ReasonUnreachable, "it is unreachable")
	} else {
		return true
	}
	if c.placed {
		s.leaving = append(s.leaving, c)
	}
	return false
}

// selects runs the filters that the placement's author wrote. Where the answer is unknown,
// a cluster passes exactly if it holds the placement.
func (s *scheduler) selects(c *candidate) bool {
	reason, why, err := s.selector.refuse(c.Cluster)
	c.note(reason, why)
	if reason != "" && err == nil {
		return false
	}
	if s.decided != nil && !s.decided.names.Has(c.Name) {
		switch {
		case s.decided.gap != "":
			c.note(ReasonDecisionUnknown, s.decided.gap)
		case c.placed && !s.decided.pages.rulesOut(c.Cluster) && s.pending(s.decided.pages.rewriteDeadline()):
			c.note(ReasonDecisionUnknown, s.decided.doubt)
			if s.decided.pages.placement == nil {
				// With no status to go by, every removal from an early page looks like this, so its place goes to others.
				c.spare(Keep)
				return false
			}
		default:
			c.note(ReasonNotDecided, s.decided.refusal)
			return false
		}
	}
	return c.verdict.Reason == "" || c.placed
}

// spare says what becomes of the cluster's Works, if it has any, in place of their removal.
func (c *candidate) spare(outcome Outcome) {
	if c.placed {
		c.verdict.Outcome = outcome
	}
}

// pending reports whether a time is still to come, and if so asks to be run again by then.
func (s *scheduler) pending(t time.Time) bool {
	if !t.After(s.Now) {
		return false
	}
	if s.result.RecheckAt.IsZero() || t.Before(s.result.RecheckAt) {
		s.result.RecheckAt = t
	}
	return true
}
