package render

import (
	"slices"

	"github.com/nave-fleet/nave/pkg/hub/internal/replicas"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// LimitShares names the clusters that cannot take their shares of divided replicas and, for each
// workload, those that do not get it. Call it before Variant.
func (r *Renderer) LimitShares(limits map[string]replicas.Limit, omitted map[source.ID][]string) {
	r.divider.SetLimits(limits, omitted)
}

// OmittedWorkloads returns the divided workloads that a variant's overrides leave out. Under the
// lenient rules it returns none, so that an upgrade moves no replica.
func (r *Renderer) OmittedWorkloads(variant Variant) ([]source.ID, error) {
	if r.content.Rules < source.RulesStrict || !slices.ContainsFunc(variant.overrides, func(o override) bool { return o.omit }) {
		return nil, nil
	}
	// An earlier override can change what a later one selects, so all of them are applied.
	var drafts []*draft
	for i := range r.workloads {
		drafts = append(drafts, &draft{Object: r.content.Objects[i], index: i})
	}
	growth := 0
	for _, step := range variant.overrides {
		var err error
		if drafts, err = step.apply(drafts, &growth); err != nil {
			return nil, err
		}
	}
	kept := map[int]bool{}
	for _, d := range drafts {
		kept[d.index] = true
	}
	var omitted []source.ID
	for i := range r.workloads {
		if !kept[i] {
			omitted = append(omitted, r.content.Objects[i].ID)
		}
	}
	return omitted, nil
}
