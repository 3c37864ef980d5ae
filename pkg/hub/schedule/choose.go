package schedule

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/pkg/hub/internal/lot"
)

// candidate is a cluster under consideration.
type candidate struct {
	*Cluster
	verdict *Verdict
	// placed and healthy describe the placement on this cluster now.
	placed, healthy bool
	// silent and avoided stand for taints that are not tolerated.
	silent, avoided bool
	unreachable     bool
	lot             uint64
	rank            int
}

func (c *candidate) note(reason Reason, message string) {
	c.verdict.Reason, c.verdict.Message = reason, message
}

// tier outranks spread and score; lower is better. Health comes first, so that shrinking
// never gives up a cluster that serves for one that does not.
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

// choose takes count of the eligible clusters: those that hold the placement, then the best
// of the rest.
func (s *scheduler) choose(eligible []*candidate) []*candidate {
	count := int(*s.Spec.Count)
	s.rank(eligible)
	var balance spread
	for _, constraint := range s.Spec.Spread {
		balance = append(balance, newTopology(constraint, eligible))
	}
	var holders, others []*candidate
	for _, c := range eligible {
		if c.placed {
			holders = append(holders, c)
		} else {
			others = append(others, c)
		}
	}
	chosen := balance.pick(holders, count, false)
	chosen = append(chosen, balance.pick(others, count-len(chosen), true)...)
	for _, c := range chosen {
		if c.placed {
			c.accept("it holds the placement and still passes every filter")
		} else {
			c.accept("it was the best that count and spread allowed")
		}
	}

	outranked := fmt.Sprintf("count is %d, and other clusters hold the placement or rank higher", count)
	for _, c := range eligible {
		if c.verdict.Outcome == Chosen {
			continue
		}
		c.note(ReasonOutranked, outranked)
		if c.placed {
			s.leaving = append(s.leaving, c)
		} else if len(chosen) < count {
			c.note(ReasonSpread, balance.refusal(c))
		}
	}
	for _, t := range balance {
		if t.skew() > t.maxSkew {
			s.result.Skewed = true
			s.result.Warnings = append(s.result.Warnings,
				fmt.Sprintf("the skew over %s is %d, above maxSkew %d; a placement is never moved to even it out", t.key, t.skew(), t.maxSkew))
		}
	}
	s.result.Short = count - len(chosen)
	return chosen
}

// rank sorts candidates, best first. Ties go by lot, so that placements which are otherwise
// alike do not all choose the same clusters.
func (s *scheduler) rank(candidates []*candidate) {
	s.score(candidates)
	seed := lot.Of(s.Placement)
	for _, c := range candidates {
		c.lot = lot.Draw(seed, lot.Of(c.Name))
	}
	slices.SortFunc(candidates, func(a, b *candidate) int {
		if order := cmp.Or(a.tier()-b.tier(), cmp.Compare(b.verdict.Score, a.verdict.Score), cmp.Compare(a.lot, b.lot)); order != 0 {
			return order
		}
		return cmp.Compare(a.Name, b.Name)
	})
	for i, c := range candidates {
		c.rank = i
	}
}

// accept marks the candidate chosen, keeping any doubt that a filter noted.
func (c *candidate) accept(why string) {
	c.verdict.Outcome = Chosen
	if c.verdict.Reason == "" {
		c.note(ReasonSelected, why)
	}
}
