package schedule

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// noDomain is the domain of a cluster that lacks the topology label.
const noDomain = -1

// topology counts the chosen clusters in each domain of one spread constraint. Its domains
// are the label's values among the candidates.
type topology struct {
	key     string
	maxSkew int
	strict  bool
	domains map[string]int
	chosen  []int
	// fewest is the lowest count in chosen, and atFewest how many domains have it.
	fewest, atFewest int
}

func newTopology(spec v1alpha1.SpreadConstraint, candidates []*candidate) *topology {
	t := &topology{
		key:     spec.TopologyKey,
		maxSkew: max(1, int(spec.MaxSkew)),
		strict:  spec.WhenUnsatisfiable != v1alpha1.SpreadScheduleAnyway,
		domains: map[string]int{},
	}
	for _, c := range candidates {
		if value, ok := c.Labels[t.key]; ok {
			if _, known := t.domains[value]; !known {
				t.domains[value] = len(t.domains)
			}
		}
	}
	t.chosen = make([]int, len(t.domains))
	t.atFewest = len(t.domains)
	return t
}

func (t *topology) domain(c *candidate) int {
	if value, ok := c.Labels[t.key]; ok {
		return t.domains[value]
	}
	return noDomain
}

// excess is how far past maxSkew one more cluster would take a domain.
func (t *topology) excess(domain int) int {
	if domain == noDomain {
		return 1 << 20 // more than any count
	}
	return max(0, t.chosen[domain]+1-t.fewest-t.maxSkew)
}

func (t *topology) add(domain int) {
	if domain == noDomain {
		return
	}
	if t.chosen[domain]++; t.chosen[domain] != t.fewest+1 {
		return
	}
	if t.atFewest--; t.atFewest > 0 {
		return
	}
	t.fewest++
	for _, n := range t.chosen {
		if n == t.fewest {
			t.atFewest++
		}
	}
}

func (t *topology) skew() int {
	if len(t.chosen) == 0 {
		return 0
	}
	return slices.Max(t.chosen) - t.fewest
}

// spread is all of a placement's constraints.
type spread []*topology

func (s spread) add(c *candidate) {
	for _, t := range s {
		t.add(t.domain(c))
	}
}

// explainViolation says which strict constraint forbids choosing a candidate, if any.
func (s spread) explainViolation(c *candidate) string {
	for _, t := range s {
		switch domain := t.domain(c); {
		case !t.strict || t.excess(domain) == 0:
		case domain == noDomain:
			return "it has no label " + t.key + " to spread by"
		default:
			return fmt.Sprintf("one more cluster in %s=%s would exceed maxSkew %d", t.key, c.Labels[t.key], t.maxSkew)
		}
	}
	return ""
}

// cell holds the candidates that share a domain in every topology, best first. Only its first can be
// the next choice, so each choice examines one candidate per cell.
type cell struct {
	domains   []int
	queue     []*candidate
	firstRank int
}

func (s spread) cells(ranked []*candidate) []*cell {
	var cells []*cell
	var key []byte
	byKey := map[string]*cell{}
	domains := make([]int, len(s))
	for _, c := range ranked {
		key = key[:0]
		for i, t := range s {
			domains[i] = t.domain(c)
			key = append(strconv.AppendInt(key, int64(domains[i]), 10), ',')
		}
		found := byKey[string(key)]
		if found == nil {
			found = &cell{domains: slices.Clone(domains), firstRank: c.rank}
			byKey[string(key)] = found
			cells = append(cells, found)
		}
		found.queue = append(found.queue, c)
	}
	return cells
}

// pick chooses up to n of the ranked candidates, one at a time: by tier, then by least
// excess, then by rank. With enforce it never breaks a strict constraint.
func (s spread) pick(ranked []*candidate, n int, enforce bool) []*candidate {
	if n == 0 {
		return nil
	}
	var picked []*candidate
	cells := s.cells(ranked)
	for len(picked) < n {
		best := s.bestCell(cells, enforce)
		if best == nil {
			break
		}
		s.add(best.queue[0])
		picked = append(picked, best.queue[0])
		best.queue = best.queue[1:]
	}
	return picked
}

// bestCell returns the cell whose first candidate is the next choice, or nil. Cells are sorted by
// firstRank, which lets it stop early when there are many.
func (s spread) bestCell(cells []*cell, enforce bool) *cell {
	var best *cell
	var bestHead *candidate
	var bestExcess int
cells:
	for _, c := range cells {
		if best != nil && bestExcess == 0 && bestHead.rank < c.firstRank {
			break
		}
		if len(c.queue) == 0 {
			continue
		}
		excess := 0
		for i, t := range s {
			over := t.excess(c.domains[i])
			if over > 0 && t.strict && enforce {
				continue cells
			}
			excess += over
		}
		head := c.queue[0]
		if best == nil || cmp.Or(head.tier()-bestHead.tier(), excess-bestExcess, head.rank-bestHead.rank) < 0 {
			best = c
			bestHead = head
			bestExcess = excess
		}
	}
	return best
}
