package replicas

import (
	"maps"
	"slices"

	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Limit describes a cluster that cannot be given more replicas than it runs. What it lacks of its
// share goes to the others. It never counts for more than its share, since it may not be serving.
type Limit struct {
	// Running returns how many replicas of a workload the cluster has. Nil stands for none.
	Running func(workload source.ID) int64
	// Written is set if its Works are written all the same, and so must ask for no more than that.
	// Otherwise it is offered its whole share, which the others give up only once it has taken it.
	Written bool
}

// SetLimits names the clusters that cannot take their shares and, for each workload, those that
// do not get it. Call it before Share.
func (d *Divider) SetLimits(limits map[string]Limit, omitted map[source.ID][]string) {
	if d != nil {
		d.limits = limits
		d.omitted = omitted
	}
}

func (d *Divider) divideWorkload(workload source.ID, total int32, seed uint64) division {
	excluded := map[int]int64{}
	for _, cluster := range d.omitted[workload] {
		if i, shares := d.index[cluster]; shares {
			excluded[i] = 0
		}
	}
	whole := divideUnder(total, d.members, seed, excluded)
	ceilings := d.ceilings(workload)
	maps.Copy(ceilings, excluded)
	if len(ceilings) == len(excluded) || len(ceilings) == len(d.members) {
		return division{whole: whole, limited: whole}
	}
	return division{whole: whole, limited: divideUnder(total, d.members, seed, ceilings)}
}

// ceilings returns the most that each limited member can have of a workload, by its index.
func (d *Divider) ceilings(workload source.ID) map[int]int64 {
	ceilings := map[int]int64{}
	for cluster, limit := range d.limits {
		i, shares := d.index[cluster]
		if !shares {
			continue
		}
		ceilings[i] = 0
		if limit.Running != nil {
			ceilings[i] = limit.Running(workload)
		}
	}
	return ceilings
}

// divideUnder is divide with a ceiling on some members' shares. If every member has one, there is
// none to take the rest, and the ceilings are ignored.
func divideUnder(total int32, members []member, workload uint64, ceilings map[int]int64) []int32 {
	if len(ceilings) == 0 || len(ceilings) == len(members) {
		return divide(total, members, workload)
	}
	shares := make([]int32, len(members))
	open := make([]int, len(members))
	for i := range open {
		open[i] = i
	}
	// Taking a member out only raises the others' shares, so one that is over its ceiling stays over it.
	for {
		sharing := make([]member, len(open))
		for at, i := range open {
			sharing[at] = members[i]
		}
		defaultZeroWeights(sharing)
		var under []int
		for at, share := range divide(total, sharing, workload) {
			i := open[at]
			if ceiling, limited := ceilings[i]; limited && int64(share) > ceiling {
				shares[i] = int32(ceiling)
				total -= shares[i]
				continue
			}
			shares[i] = share
			under = append(under, i)
		}
		if len(under) == len(open) {
			return shares
		}
		open = under
	}
}

// defaultZeroWeights gives every member the default weight if none has any.
func defaultZeroWeights(members []member) {
	if slices.ContainsFunc(members, func(m member) bool { return m.weight > 0 }) {
		return
	}
	for i := range members {
		members[i].weight = defaultWeight
	}
}
