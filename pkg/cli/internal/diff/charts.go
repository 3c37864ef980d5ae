package diff

import (
	"cmp"
	"context"
	"fmt"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/contents"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
)

// chartGroup is some clusters on which the charts' objects differ in the same way.
type chartGroup struct {
	Clusters []string          `json:"clusters"`
	Objects  []*changes.Object `json:"objects"`
}

// addChartObjects compares what two revisions' charts come to on each selected cluster.
func (c *comparison) addChartObjects(ctx context.Context, reader *contents.Reader, comparer *changes.Comparer, from, to *contents.Revision) error {
	clusters, err := reader.Clusters(ctx)
	if err != nil {
		return err
	}
	before, err := reader.ChartObjects(ctx, from, clusters)
	if err != nil {
		return err
	}
	after, err := reader.ChartObjects(ctx, to, clusters)
	if err != nil {
		return err
	}
	var alike reporting.Groups[string]
	var unknown reporting.Causes
	byKey := map[string][]*changes.Object{}
	for _, cluster := range clusters {
		if err := cmp.Or(before[cluster].Err, after[cluster].Err); err != nil {
			unknown.Add(cluster, v1alpha1.ReasonRenderFailed, err.Error())
			continue
		}
		objects, err := comparer.Compare(changes.FromDelivery(before[cluster].Delivery), changes.FromDelivery(after[cluster].Delivery), changes.Member{})
		if err != nil {
			return err
		}
		// The comparer returns one pointer for equal changes.
		var key []byte
		for _, object := range objects {
			key = fmt.Appendf(key, "%p", object)
		}
		if len(objects) > 0 {
			alike.Add(string(key), cluster)
			byKey[string(key)] = objects
		}
	}
	for key, names := range alike.LargestFirst {
		c.Groups = append(c.Groups, chartGroup{names, byKey[key]})
	}
	c.Unknown = unknown.List()
	return nil
}

func (c *comparison) printGroups(p *changes.Printer) {
	shown := p.Limit(len(c.Groups), reporting.MaxEntries)
	for _, g := range c.Groups[:shown] {
		p.Heading("The charts' objects on " + p.ClusterList(g.Clusters))
		p.PrintObjects(g.Objects)
	}
	var rest []string
	for _, g := range c.Groups[shown:] {
		rest = append(rest, g.Clusters...)
	}
	if len(rest) > 0 {
		p.Heading("They differ in other ways on " + p.ClusterList(rest))
	}
}
