package plan

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/hub/charts"
	"github.com/nave-fleet/nave/pkg/hub/desired"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Cache keeps the results of the costly steps between the passes over one placement. It has no
// manifests, and never changes a decision. The zero value is ready.
type Cache struct {
	selected *selection
	// rendered is by revision.
	rendered map[string]rendering
}

// rendering is what each selected cluster should have at one revision.
type rendering struct {
	*desired.State
	selected *selection
	digest   string
}

// renderer works out what the selected clusters should have. It keeps manifests, and so lasts for one pass.
type renderer struct {
	selected *selection
	fleet    *Fleet
	// input lacks only a revision's content.
	input desired.Input
	// charts lacks only the revisions, and resolver is made of it when they are known.
	charts   charts.Input
	resolver *charts.Resolver
	// awaitingBinding holds the clusters that cannot answer a tenant's lookups until its executor is bound.
	awaitingBinding sets.Set[string]

	// revisions are those of the last renderInUse, and wanted is its result, by revision and cluster.
	revisions Revisions
	wanted    map[string]map[string]works.Wanted
	rendered  map[string]rendering
	builders  map[string]*desired.Builder
}

func newRenderer(s *Snapshot, selected *selection) *renderer {
	rendered := map[string]rendering{}
	if s.Cache != nil {
		maps.Copy(rendered, s.Cache.rendered)
		s.Cache.rendered = rendered
	}
	r := &renderer{
		selected: selected, fleet: s.Fleet, rendered: rendered, builders: map[string]*desired.Builder{},
		input: desired.Input{
			Owner: s.Owner(), Spec: s.Placement.GetSpec(), Chosen: selected.Chosen, Agents: s.Fleet.Agents, DigestKey: s.Revisions.DigestKey,
			Terms: selected.terms, Works: s.Works, Undelivered: selected.undelivered,
		},
		awaitingBinding: sets.New[string](),
	}
	r.charts = chartsInput(s, selected, r.awaitingBinding)
	return r
}

func (r *renderer) setRevisions(revisions Revisions, inUse map[string]bool) {
	r.revisions = revisions
	if r.resolver == nil {
		r.resolver = charts.NewResolver(r.charts)
	}
	r.resolver.History = revisions.History
	r.resolver.InUse = inUse
}

// renderInUse sets wanted for the revisions in use that have a content.
func (r *renderer) renderInUse(revisions Revisions, inUse map[string]bool) *works.Blocked {
	r.setRevisions(revisions, inUse)
	r.wanted = map[string]map[string]works.Wanted{}
	for _, stored := range revisions.History {
		name := stored.Name
		if !inUse[name] || revisions.Contents[name] == nil {
			continue
		}
		// What a chart comes to also depends on the Works, and on what has been rendered since.
		hasCharts := len(revisions.Contents[name].Charts) > 0
		if last := r.rendered[name]; last.selected != r.selected || last.digest != stored.Digest || hasCharts {
			builder, stall := r.builderOf(name, nil)
			if stall != nil {
				return stall
			}
			r.rendered[name] = rendering{State: builder.State(last.State), selected: r.selected, digest: stored.Digest}
		}
		r.wanted[name] = r.rendered[name].Wanted
	}
	maps.DeleteFunc(r.rendered, func(name string, _ rendering) bool { return r.wanted[name] == nil })
	return nil
}

// desiredState returns what each selected cluster should have of the revision that its stage ends on.
func (r *renderer) desiredState(stages []rollout.Stage) map[string]works.Wanted {
	base := r.revisions.History.Base().Name
	differs := func(stage rollout.Stage) bool { return len(stage.Clusters) > 0 && stage.Desired != base }
	if !slices.ContainsFunc(stages, differs) {
		return r.wanted[base]
	}
	state := make(map[string]works.Wanted, len(r.selected.Chosen))
	for _, stage := range stages {
		for _, cluster := range stage.Clusters {
			if wanted, isKnown := r.wanted[stage.Desired][cluster]; isKnown {
				state[cluster] = wanted
			}
		}
	}
	return state
}

// builderOf returns a revision's builder, which is made when first needed. settled is the revision's state, if it is up to date.
func (r *renderer) builderOf(name string, settled *desired.State) (*desired.Builder, *works.Blocked) {
	if builder := r.builders[name]; builder != nil {
		return builder, nil
	}
	input := r.input
	input.Settled = settled
	input.Charts = r.resolver
	input.Revision, _ = r.revisions.History.Find(name)
	if input.Content = r.revisions.Contents[name]; input.Content == nil {
		return nil, notStored(name)
	}
	builder, err := desired.NewBuilder(input)
	if err != nil {
		return nil, invalidSpec(err)
	}
	r.builders[name] = builder
	return builder, nil
}

func (r *renderer) delivery(cluster, name string) (*works.Delivery, error) {
	builder, stall := r.builderOf(name, r.rendered[name].State)
	if stall != nil {
		return nil, stall
	}
	delivery, err := builder.Delivery(r.fleet.ByName[cluster])
	if err != nil {
		return nil, err
	}
	stored, _ := r.revisions.History.Find(name)
	// A rollback runs no migration, so a cluster that has yet to reach its content must take it as an upgrade.
	needsUpgradeHooks := stored.Rollback && delivery.HasHooks() && movesForward(r.revisions.History, r.input.Works[cluster], name)
	delivery.Rollback = stored.Rollback && !needsUpgradeHooks
	return delivery, nil
}

// movesForward reports whether a rollback's content is newer than what a cluster had before it, as in a stage that is behind.
func movesForward(history revision.History, parts works.Parts, rollback string) bool {
	if parts.IsDeleted() {
		return false
	}
	if parts[0].Revision == rollback {
		return !parts[0].Rollback
	}
	return history.OriginalNumber(parts[0].Revision) < history.OriginalNumber(rollback)
}

// warnings returns those of rendering a revision.
func (r *renderer) warnings(name string) []string { return r.rendered[name].Warnings }
