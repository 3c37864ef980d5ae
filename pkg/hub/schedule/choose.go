package schedule

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/rendezvous"
)

// candidate is a cluster under consideration.
type candidate struct {
	*Cluster
	verdict *Verdict
	// placed and healthy describe the placement on this cluster now.
	placed, healthy bool
	unreachable     bool
	// needsFailover is true if an unreachable or unavailable taint is not tolerated, and avoided if a
	// PreferNoSelect taint is not.
	needsFailover, avoided bool
	// displaced is true if the cluster has the placement and lost its place, but may keep it until a
	// replacement is healthy.
	displaced bool
	tieBreak  uint64
	rank      int
}

func (c *candidate) setReason(reason Reason, message string) {
	c.verdict.Reason = reason
	c.verdict.Message = message
}

// tier takes precedence over spread and score; lower is better. It orders by health, so that lowering
// count never drops a serving cluster in favour of one that is not serving.
func (c *candidate) tier() int {
	tier := 0
	if c.unreachable {
		tier += 4
	}
	if !c.healthy {
		tier += 2
	}
	if c.avoided {
		tier++
	}
	return tier
}

// chooseByCount chooses spec.Count of the eligible clusters, which have their scores: first those that
// have the placement, then the best of the rest. It also returns a warning for each spread constraint
// that the choice exceeds.
func chooseByCount(eligible []*candidate, spec v1alpha1.ClusterSelection, placement string) (chosen []*candidate, skews []string) {
	count := int(*spec.Count)
	rankCandidates(eligible, placement)
	var balance spread
	for _, constraint := range spec.Spread {
		balance = append(balance, newTopology(constraint, eligible))
	}
	var placed, others []*candidate
	for _, c := range eligible {
		if c.placed {
			placed = append(placed, c)
		} else {
			others = append(others, c)
		}
	}
	chosen = balance.pick(placed, count, false)
	chosen = append(chosen, balance.pick(others, count-len(chosen), true)...)
	for _, c := range chosen {
		if c.placed {
			c.markChosen("it already has the placement and still passes every filter")
		} else {
			c.markChosen("it was the best that count and spread allowed")
		}
	}

	outranked := fmt.Sprintf("count is %d, and other clusters already have the placement or rank higher", count)
	for _, c := range eligible {
		if c.verdict.Outcome == Chosen {
			continue
		}
		c.setReason(ReasonOutranked, outranked)
		c.displaced = c.placed
		if !c.placed && len(chosen) < count {
			c.setReason(ReasonSpread, balance.explainViolation(c))
		}
	}
	for _, t := range balance {
		if t.skew() > t.maxSkew {
			skews = append(skews, fmt.Sprintf("the skew over %s is %d, above maxSkew %d; a placement is never moved to even it out", t.key, t.skew(), t.maxSkew))
		}
	}
	return chosen, skews
}

// rankCandidates sorts candidates, best first. Ties are broken by rendezvous hashing, so that
// otherwise identical placements do not all choose the same clusters.
func rankCandidates(candidates []*candidate, placement string) {
	key := rendezvous.Hash(placement)
	for _, c := range candidates {
		c.tieBreak = rendezvous.Score(key, rendezvous.Hash(c.Name))
	}
	slices.SortFunc(candidates, func(a, b *candidate) int {
		if order := cmp.Or(a.tier()-b.tier(), cmp.Compare(b.verdict.Score, a.verdict.Score), cmp.Compare(a.tieBreak, b.tieBreak)); order != 0 {
			return order
		}
		return cmp.Compare(a.Name, b.Name)
	})
	for i, c := range candidates {
		c.rank = i
	}
}

// markChosen marks the candidate as chosen. It keeps a reason that a filter has already set.
func (c *candidate) markChosen(why string) {
	c.verdict.Outcome = Chosen
	if c.verdict.Reason == "" {
		c.setReason(ReasonSelected, why)
	}
}
