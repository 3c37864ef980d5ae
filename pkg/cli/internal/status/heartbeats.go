package status

import (
	"slices"

	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// overdueClusters returns those whose heartbeat is overdue, the longest unheard first.
func (r *report) overdueClusters() []view.Cluster {
	overdue := slices.DeleteFunc(slices.Clone(r.Clusters), func(c view.Cluster) bool { return !c.IsOverdue() })
	slices.SortStableFunc(overdue, func(a, b view.Cluster) int { return a.LastHeard.Compare(b.LastHeard) })
	return overdue
}

// printOverdue warns of the clusters that the hub will call unreachable unless it hears from them.
func (p textPrinter) printOverdue(agentNamespace string) {
	overdue := p.overdueClusters()
	if len(overdue) == 0 {
		return
	}
	first := overdue[0]
	if len(overdue) == 1 {
		p.Printf("%s Its heartbeat is overdue, so what it reported may no longer be true.\n", terminal.Notable("Cluster "+first.Name+" was last heard "+p.age(first.LastHeard)+" ago."))
	} else {
		var names []string
		for _, c := range overdue {
			names = append(names, c.Name+" "+p.age(c.LastHeard)+" ago")
		}
		p.Printf("%s What they reported may no longer be true. Last heard: %s.\n",
			terminal.Notable("The heartbeats of "+words.Count(len(overdue), "cluster")+" are overdue."), terminal.Some(names))
	}
	p.printNext(p.target.Line(advisor{agentNamespace: agentNamespace}.checkAgentCommand(suggest.Name(first.Name))))
	p.Printf("\n")
}
