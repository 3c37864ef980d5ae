package forecast

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/ask"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/query"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// gatherAsTenant gets from the hub agent the inputs that lie outside the placement's namespace. The fleet
// then has only the tenant's clusters.
func (h *Hub) gatherAsTenant(ctx context.Context, agent *ask.Client, placement v1alpha1.Placement) (*Input, error) {
	in, owner := NewInput(placement), works.OwnerOf(placement)
	in.hasOnlyGranted = true
	inputs, err := askForInputs(ctx, agent, placement)
	if err != nil {
		return nil, err
	}
	clusters, err := agent.Clusters(ctx, "")
	if err != nil {
		return nil, err
	}
	for _, managed := range clusters {
		in.AddCluster(managed)
	}
	if err := agent.EachWork(ctx, owner.Name, "", in.AddWork); err != nil {
		return nil, err
	}
	in.Policy.Settings = cmp.Or(h.givenPolicy(placement), inputs.Policy)
	if in.Tenant, err = tenantOf(owner, inputs, in.Fleet); err != nil {
		return nil, err
	}
	in.Tenant.HubNamespace = h.session.NaveNamespace
	if in.Dependencies, err = h.dependenciesOf(ctx, placement, inputs.Dependencies); err != nil {
		return nil, err
	}
	if in.Orders, err = h.session.ListOrders(ctx, owner); err != nil {
		return nil, err
	}
	if in.Decisions, err = h.readDecisions(ctx, placement.GetSpec()); err != nil {
		return nil, err
	}
	if in.revisions, _, err = h.readRevisions(ctx, owner); err != nil {
		return nil, err
	}
	if in.revisions != nil {
		if err := in.RestoreMemory(ctx, in.revisions.History(), func(context.Context) ([]byte, error) { return inputs.Backup, nil }); err != nil {
			return nil, err
		}
	}
	in.Now = time.Now()
	return in, nil
}

// askForInputs is Forbidden if the caller may only read the placement, and the stored one has other references.
func askForInputs(ctx context.Context, agent *ask.Client, placement v1alpha1.Placement) (query.Inputs, error) {
	wanted := query.ReferencesOf(placement.GetSpec())
	inputs, err := agent.Inputs(ctx, placement.GetName(), nil)
	if err != nil || inputs.References.Policy == wanted.Policy && slices.Equal(inputs.References.DependsOn, wanted.DependsOn) {
		return inputs, err
	}
	return agent.Inputs(ctx, placement.GetName(), &wanted)
}

// tenantOf makes up the Works of a grant and of the executor's binding, of which the agent tells only the effect.
func tenantOf(owner works.Owner, inputs query.Inputs, fleet *plan.Fleet) (tenant plan.Tenant, err error) {
	namespace := &corev1.Namespace{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"}, ObjectMeta: metav1.ObjectMeta{Name: owner.Namespace}}
	if inputs.Executor != nil {
		namespace.Annotations = map[string]string{v1alpha1.AnnotationExecutor: *inputs.Executor}
	}
	raw, err := json.Marshal(namespace)
	if err != nil {
		return tenant, err
	}
	work := &workv1.ManifestWork{}
	work.Spec.Workload.Manifests = []workv1.Manifest{{RawExtension: runtime.RawExtension{Raw: raw}}}
	applied, grant := works.Observe(work, nil), map[string]works.Parts{}
	applied.Applied = true
	for _, cluster := range inputs.Granted {
		grant[cluster] = works.Parts{applied}
	}

	tenant = plan.Tenant{Namespace: namespace, Grants: []map[string]works.Parts{grant}, Bound: map[string]works.Parts{}}
	if tenant.Binding, err = tenancy.NewBinding(owner); err != nil {
		return tenant, err
	}
	for cluster, isHealthy := range inputs.Bound {
		changes, err := tenant.Binding.Delivery(cluster, fleet.Agents[cluster]).Pack(nil, nil)
		if err != nil {
			return tenant, err
		}
		for _, work := range changes.Write {
			bound := works.Observe(work, nil)
			bound.Report = works.Report{Applied: isHealthy, Healthy: isHealthy}
			view.AddPart(tenant.Bound, bound)
		}
	}
	return tenant, nil
}

// dependenciesOf makes up the dependencies' Works, and those that are ClusterPlacements, from the agent's summary.
func (h *Hub) dependenciesOf(ctx context.Context, placement v1alpha1.Placement, summaries []query.Dependency) (dependencies plan.Dependencies, err error) {
	dependencies.Works = map[works.Owner]map[string]works.Parts{}
	madeUp := map[works.Owner]v1alpha1.Placement{}
	for _, summary := range summaries {
		owner := rollout.ResolveReference(works.OwnerOf(placement), summary.Reference)
		madeUp[owner] = v1alpha1.NewPlacement(owner.Namespace, owner.Name)
		if summary.Revision != "" {
			madeUp[owner].GetStatus().History = []v1alpha1.RevisionStatus{{Revision: summary.Revision}}
		}
		dependencies.Works[owner] = map[string]works.Parts{}
		for cluster, on := range summary.Clusters {
			dependencies.Works[owner][cluster] = works.Parts{{
				Cluster: cluster, Count: 1, Set: "unknown", Stamp: works.Stamp{Revision: on.Revision}, Report: works.Report{Applied: on.Healthy, Healthy: on.Healthy},
			}}
		}
	}
	dependencies.Placements = plan.FindDependencies(placement, func(owner works.Owner) v1alpha1.Placement {
		switch {
		case owner == works.OwnerOf(placement):
			return placement
		case owner.Namespace == "":
			return madeUp[owner]
		}
		other, readErr := h.session.GetPlacement(ctx, owner)
		err = cmp.Or(err, client.IgnoreNotFound(readErr))
		return other
	})
	return dependencies, err
}

// askForRevisions returns nil if the caller may not compare them with the sources.
func (h *Hub) askForRevisions(ctx context.Context, owner works.Owner, forbidden error) (stored plan.RevisionStore, err error) {
	err = h.session.Ask(owner.Namespace).Instead(forbidden, func(agent *ask.Client) (err error) {
		stored, err = agent.RevisionsForPlan(ctx, owner.Name)
		return err
	})
	if apierrors.IsForbidden(err) {
		return nil, nil
	}
	return stored, err
}

// withForecastSets returns the Works with the set IDs that the forecast gives their content, and whether any has
// changed. The hub's ID of a set with Secrets depends on its digest key, so a caller who lacks that key
// would otherwise take every such cluster for outdated.
func (f *Forecast) withForecastSets() (existing map[string]works.Parts, isChanged bool) {
	existing = maps.Clone(f.Input.Works)
	for cluster, parts := range f.Input.Works {
		if _, isSelected := f.Wanted[cluster]; !isSelected || !parts.IsComplete() || !parts.HasSecrets() && f.Input.CanReadCharts() {
			continue
		}
		delivery, err := f.Delivery(cluster, parts[0].Revision)
		if err != nil || !parts.HasExecutor(delivery.Executor) || !isSameContent(f.CurrentManifests(cluster), delivery.Manifests) {
			continue
		}
		set := delivery.Wanted().Set
		existing[cluster] = nil
		for _, part := range parts {
			renamed := *part
			renamed.Set = set
			existing[cluster] = append(existing[cluster], &renamed)
		}
		isChanged = true
	}
	return existing, isChanged
}

func isSameContent(current []*source.Object, rendered []*render.Manifest) bool {
	slices.SortFunc(current, func(a, b *source.Object) int { return a.Compare(b.ID) })
	return slices.EqualFunc(current, rendered, func(a *source.Object, b *render.Manifest) bool { return bytes.Equal(a.JSON, b.JSON) })
}
