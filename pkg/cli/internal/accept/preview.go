package accept

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/forecast"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// placementPreview is what one placement would deliver to a cluster.
type placementPreview struct {
	reporting.Subject
	Stage    string `json:"stage,omitempty"`
	Revision string `json:"revision,omitempty"`
	Version  string `json:"version,omitempty"`
	// Waits is why the cluster would not get the objects at once.
	Waits *reporting.Problem `json:"waits,omitempty"`
	// DependsOn names the placements that must be healthy there first.
	DependsOn []string          `json:"dependsOn,omitempty"`
	Objects   []*changes.Object `json:"objects"`
	// Unread is set if what the cluster has cannot be read. Objects then lists all that it would get as new, and lacks what it would lose.
	Unread works.Unread `json:"unread,omitzero"`
}

// previewer runs the planner for each placement, on the fleet as it would be with some clusters accepted.
type previewer struct {
	hub      *forecast.Hub
	clusters []*clusterPreview
	comparer changes.Comparer
	// grants are the ClusterPlacements so far that can grant a namespace.
	grants []grant
	// hubEnvironment is read when it is first needed.
	hubEnvironment func() (environment, error)
}

// grant is a ClusterPlacement, and the Works that the clusters would have applied for it.
type grant struct {
	placement *v1alpha1.ClusterPlacement
	works     map[string]works.Parts
}

// addPlacements adds to each cluster the placements that would select it.
func addPlacements(ctx context.Context, s *session.Session, clusters []*clusterPreview, includeManifests bool) error {
	hub, err := forecast.Open(s)
	if err != nil {
		return err
	}
	hub.FetchesNothing = true
	// A tenant's come last, since where they may go depends on the others.
	placements, err := s.ListPlacements(ctx, "")
	if err != nil {
		return err
	}
	api, err := s.Client()
	if err != nil {
		return err
	}
	var tenants v1alpha1.TenantPlacementList
	if err := api.List(ctx, &tenants); err != nil {
		return fmt.Errorf("listing TenantPlacements: %w", err)
	}
	for i := range tenants.Items {
		placements = append(placements, &tenants.Items[i])
	}
	p := &previewer{hub: hub, clusters: clusters, comparer: changes.Comparer{ApplyPolicies: true, IncludeManifests: includeManifests}}
	p.hubEnvironment = sync.OnceValues(func() (environment, error) { return readHubEnvironment(s) })
	for _, placement := range placements {
		if placement.GetDeletionTimestamp() != nil || !p.maySelect(placement) {
			continue
		}
		if err := p.addPlacement(ctx, placement); err != nil {
			return fmt.Errorf("%s %s: %w", works.OwnerOf(placement).Kind, works.OwnerOf(placement), err)
		}
	}
	for _, cluster := range clusters {
		cluster.markMissingDependencies()
	}
	return nil
}

// maySelect reports whether any of the clusters passes a placement's filters. That saves reading the fleet and the Works for most.
func (p *previewer) maySelect(placement v1alpha1.Placement) bool {
	spec := placement.GetSpec().Clusters
	if spec.DecisionsFrom != nil {
		return true
	}
	input := schedule.Input{Spec: v1alpha1.ClusterSelection{Names: spec.Names, LabelSelector: spec.LabelSelector}}
	for _, cluster := range p.clusters {
		input.Clusters = append(input.Clusters, &schedule.Cluster{Name: cluster.Name, Labels: cluster.Labels, Accepted: true})
	}
	result, err := schedule.Decide(input)
	return err != nil || len(result.Chosen) > 0 || (len(spec.Names) == 0 && spec.LabelSelector == nil)
}

func (p *previewer) addPlacement(ctx context.Context, stored v1alpha1.Placement) error {
	// The planner would give a cluster nothing until its dependencies are healthy there. They are listed instead.
	placement := stored.DeepCopyObject().(v1alpha1.Placement)
	placement.GetSpec().DependsOn = nil
	input, err := p.gather(ctx, placement)
	if err != nil {
		return err
	}
	for _, cluster := range p.clusters {
		for _, note := range input.NotesOnOthers() {
			if !slices.Contains(cluster.Notes, note) {
				cluster.Notes = append(cluster.Notes, note)
			}
		}
	}
	selected := plan.SelectClusters(input.Snapshot)
	chosen := slices.DeleteFunc(slices.Clone(p.clusters), func(cluster *clusterPreview) bool {
		return selected == nil || !slices.ContainsFunc(selected.Chosen, func(c *schedule.Cluster) bool { return c.Name == cluster.Name })
	})
	if len(chosen) == 0 {
		return nil
	}
	var assumed []*clusterPreview
	if len(placement.GetSpec().Sources) > 0 {
		if assumed, err = p.assumeEnvironment(input, chosen); err != nil {
			return err
		}
	}
	f, err := p.compute(ctx, input)
	if err != nil {
		return err
	}
	for _, cluster := range assumed {
		if f.HasCharts && !slices.Contains(cluster.Notes, environmentNote) {
			cluster.Notes = append(cluster.Notes, environmentNote)
		}
	}
	for _, cluster := range chosen {
		entry, delivery, err := p.describe(f, cluster.Name)
		if err != nil {
			return err
		}
		for _, dependency := range plan.DependsOn(stored) {
			entry.DependsOn = append(entry.DependsOn, dependency.String())
		}
		cluster.Placements = append(cluster.Placements, entry)
		if err := p.recordGrant(stored, delivery); err != nil {
			return err
		}
	}
	return nil
}

// gather reads the planner's input, and changes it to what it would be after the acceptance.
func (p *previewer) gather(ctx context.Context, placement v1alpha1.Placement) (*forecast.Input, error) {
	input, err := p.hub.Gather(ctx, placement)
	if err != nil {
		return nil, err
	}
	clusters, agents := slices.Clone(input.Fleet.Clusters), input.Fleet.Agents
	if agents == nil {
		agents = map[string]works.Agent{}
	}
	for _, accepted := range p.clusters {
		clusters = slices.DeleteFunc(clusters, func(c *schedule.Cluster) bool { return c.Name == accepted.Name })
		clusters = append(clusters, new(*accepted.scheduling))
		agents[accepted.Name] = accepted.agent
	}
	slices.SortFunc(clusters, func(a, b *schedule.Cluster) int { return cmp.Compare(a.Name, b.Name) })
	input.Fleet = &plan.Fleet{}
	for _, cluster := range clusters {
		input.Fleet.Add(cluster, agents[cluster.Name])
	}
	for _, g := range p.grants {
		if namespace := input.Tenant.Namespace; namespace != nil && tenancy.GrantsNamespace(g.placement, namespace) {
			input.Tenant.Grants = append(input.Tenant.Grants, g.works)
		}
	}
	return input, nil
}

func (p *previewer) compute(ctx context.Context, input *forecast.Input) (*forecast.Forecast, error) {
	if !input.CanReadRevisions() {
		return nil, errors.New("you may not read its revisions, which are Secrets in the hub agent's namespace")
	}
	sources, err := p.hub.ReadSources(ctx, input.Placement)
	if errors.Is(err, forecast.ErrUnreadable) || apierrors.IsForbidden(err) {
		// The stored revisions are enough to say what a stage is on.
		sources.Failure = &works.Blocked{Reason: v1alpha1.ReasonSourceUnreadable, Message: err.Error()}
	} else if err != nil {
		return nil, err
	}
	return input.Compute(ctx, sources.Sources)
}

// describe returns what a selected cluster would get. The delivery is nil if that is nothing for now.
func (p *previewer) describe(f *forecast.Forecast, cluster string) (entry placementPreview, delivery *works.Delivery, err error) {
	entry = placementPreview{Subject: reporting.Subject(f.Input.Owner()), Objects: []*changes.Object{}}
	waitFor := func(cause *works.Blocked) {
		entry.Waits = &reporting.Problem{Reason: cause.Reason, Message: cause.Message}
	}
	if f.Rollout == nil {
		waitFor(cmp.Or(f.Stall, &works.Blocked{Reason: plan.ReasonStalled, Message: "it has no revision yet"}))
		return entry, nil, nil
	}
	state := f.StateOf(cluster)
	entry.Stage = state.Stage
	step := slices.IndexFunc(f.Rollout.Steps, func(step rollout.Step) bool { return step.Cluster == cluster && step.Action == rollout.Write })
	if step >= 0 {
		entry.Revision = f.Rollout.Steps[step].Stamp.Revision
	} else {
		passed := f.Status.Rollout.Stable
		if stage := view.StageNamed(&f.Status, state.Stage); stage != nil {
			passed = cmp.Or(stage.Revision, stage.Target, stage.Candidate)
		}
		entry.Revision = cmp.Or(state.Revision(), passed, state.Desired)
		if state.Awaits != nil {
			waitFor(state.Awaits)
		}
	}
	entry.Version = view.HistoryEntry(&f.Status, entry.Revision).Version
	if delivery, err = f.Delivery(cluster, entry.Revision); err != nil {
		if blocked, _ := errors.AsType[*works.Blocked](err); blocked.IsRendering() {
			entry.Waits = &reporting.Problem{Reason: blocked.Reason, Message: blocked.Message + ", so its objects are not known yet"}
		}
		entry.Waits = cmp.Or(entry.Waits, &reporting.Problem{Reason: v1alpha1.ReasonRenderFailed, Message: err.Error()})
		return entry, nil, nil
	}
	objects, err := p.comparer.Compare(f.CurrentManifests(cluster), changes.FromDelivery(delivery), changes.MemberOf(delivery.Agent, false))
	entry.Objects = append(entry.Objects, objects...)
	entry.Unread = f.Input.Unread[cluster]
	if step < 0 {
		delivery = nil
	}
	return entry, delivery, err
}

// recordGrant keeps the Works of a delivery, which may be nil, if its placement can grant a namespace.
func (p *previewer) recordGrant(placement v1alpha1.Placement, delivery *works.Delivery) error {
	granting, isClusterPlacement := placement.(*v1alpha1.ClusterPlacement)
	if delivery == nil || !isClusterPlacement || !tenancy.GrantsAny(&granting.Spec) {
		return nil
	}
	packed, err := delivery.Pack(nil, nil)
	if err != nil {
		return delivery.Redact(err)
	}
	g := grant{placement: granting, works: map[string]works.Parts{}}
	for _, work := range packed.Write {
		part := works.Observe(work, nil)
		part.Applied = true
		view.AddPart(g.works, part)
	}
	p.grants = append(p.grants, g)
	return nil
}
