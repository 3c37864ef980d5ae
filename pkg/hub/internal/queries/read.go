package queries

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/hub/query"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// worksPerList bounds the Works that are in memory at once.
	worksPerList = 50
	// maxDependencies is the schema's limit on dependsOn.
	maxDependencies = 50
)

// tenant is what the fleet's administrator has set for a namespace.
type tenant struct {
	namespace metav1.Object
	executor  works.Executor
	// grants holds the Works of each ClusterPlacement that grants it.
	grants []map[string]works.Parts
}

func (t *tenant) owner(placement string) works.Owner {
	return works.OwnerNamed(t.namespace.GetName(), placement)
}

func (r *reconciler) readTenant(ctx context.Context, name string) (*tenant, error) {
	namespace := &metav1.PartialObjectMetadata{}
	namespace.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("Namespace"))
	err := r.cached.Get(ctx, client.ObjectKey{Name: name}, namespace)
	if apierrors.IsNotFound(err) {
		err = r.live.Get(ctx, client.ObjectKey{Name: name}, namespace)
	}
	managed, clusterErr := r.readCluster(ctx, name)
	var placements v1alpha1.ClusterPlacementList
	if err = errors.Join(err, clusterErr, r.cached.List(ctx, &placements, client.UnsafeDisableDeepCopy)); err != nil {
		return nil, fmt.Errorf("reading Namespace %s and its grants: %w", name, err)
	}
	var sameName *schedule.Cluster
	if managed != nil {
		sameName = schedule.NewCluster(managed)
	}
	executor, blocked := tenancy.CheckNamespace(namespace, r.namespace, sameName)
	if blocked != nil {
		return nil, fmt.Errorf("%w: %w", errNotPermitted, blocked)
	}
	t := &tenant{namespace: namespace, executor: executor}
	for i := range placements.Items {
		if tenancy.GrantsNamespace(&placements.Items[i], namespace) {
			t.grants = append(t.grants, r.Works.Of(works.OwnerOf(&placements.Items[i])))
		}
	}
	return t, nil
}

// readCluster returns nil for a cluster that does not exist, or that the hub ignores because it cannot be parsed.
func (r *reconciler) readCluster(ctx context.Context, name string) (*clusterv1.ManagedCluster, error) {
	cluster, err := registration.GetCluster(ctx, r.cached, name)
	if err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	if managed, err := schedule.ConvertManagedCluster(ctx, cluster.Unstructured); err == nil {
		return managed, nil
	}
	return nil, nil
}

// granted returns the clusters that one of a tenant's placements may be delivered to.
func (r *reconciler) granted(t *tenant, placement string) sets.Set[string] {
	return tenancy.Granted(t.namespace.GetName(), r.Works.Of(t.owner(placement)), t.grants...)
}

// visibleClusters returns those that are granted to a tenant, or that still have its Works.
func (r *reconciler) visibleClusters(ctx context.Context, t *tenant) (sets.Set[string], error) {
	var placements v1alpha1.TenantPlacementList
	if err := r.cached.List(ctx, &placements, client.InNamespace(t.namespace.GetName()), client.UnsafeDisableDeepCopy); err != nil {
		return nil, fmt.Errorf("listing TenantPlacements: %w", err)
	}
	visible := tenancy.Granted(t.namespace.GetName(), nil, t.grants...)
	for i := range placements.Items {
		for cluster := range r.Works.Of(works.OwnerOf(&placements.Items[i])) {
			visible.Insert(cluster)
		}
	}
	return visible, nil
}

// read writes the answer to a query that changes nothing. change may be nil.
func (r *reconciler) read(ctx context.Context, t *tenant, spec v1alpha1.TenantQuerySpec, change *query.Change, encoder *json.Encoder) error {
	switch spec.Subject {
	case v1alpha1.QueryClusters:
		return r.writeClusters(ctx, t, spec.Cluster, encoder)
	case v1alpha1.QueryWorks:
		return r.writeWorks(ctx, t, spec, query.NewWorkEncoder(encoder))
	case v1alpha1.QueryHistory, v1alpha1.QueryRevision:
		return r.writeRevisions(ctx, t.owner(spec.Placement), spec.Revision, change, encoder)
	case v1alpha1.QueryInputs:
		inputs, err := r.readInputs(ctx, t, spec.Placement, change)
		if err != nil {
			return err
		}
		return encoder.Encode(inputs)
	default:
		return fmt.Errorf("this hub agent does not know the subject %q", spec.Subject)
	}
}

func (r *reconciler) writeClusters(ctx context.Context, t *tenant, only string, encoder *json.Encoder) error {
	visible, err := r.visibleClusters(ctx, t)
	if err != nil {
		return err
	}
	if only != "" {
		visible = visible.Intersection(sets.New(only))
	}
	for _, name := range sets.List(visible) {
		managed, err := r.readCluster(ctx, name)
		if err == nil && managed != nil {
			err = encoder.Encode(query.TrimCluster(managed))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// writeWorks reads from the API server, since the agent's cache has neither manifests nor the status of each.
func (r *reconciler) writeWorks(ctx context.Context, t *tenant, spec v1alpha1.TenantQuerySpec, encoder *query.WorkEncoder) error {
	selector := v1alpha1.LabelPlacement + "," + v1alpha1.LabelPlacementNamespace + "=" + t.namespace.GetName()
	if spec.Placement != "" {
		selector = t.owner(spec.Placement).Selector().String()
	}
	expander := works.NewExpander(pieces.FromHub(r.workLister), "the hub agent")
	for token := ""; ; {
		var page struct {
			Metadata metav1.ListMeta     `json:"metadata"`
			Items    []works.LenientWork `json:"items"`
		}
		data, err := r.workLister.Get().NamespaceIfScoped(spec.Cluster, spec.Cluster != "").Resource("manifestworks").
			Param("labelSelector", selector).Param("limit", strconv.Itoa(worksPerList)).Param("continue", token).
			SetHeader("Accept", runtime.ContentTypeJSON).DoRaw(ctx)
		if err == nil {
			err = utiljson.Unmarshal(data, &page)
		}
		if err != nil {
			return fmt.Errorf("listing ManifestWorks: %w", err)
		}
		for i := range page.Items {
			work := (*workv1.ManifestWork)(&page.Items[i])
			// As everywhere, a Work belongs to the placement whose prefix it has, whatever its labels say.
			if !strings.HasPrefix(work.Name, t.owner(work.Annotations[v1alpha1.AnnotationPlacementName]).Prefix()+"-") {
				continue
			}
			if work, err = r.expand(ctx, expander, work); work != nil {
				err = encoder.Encode(work)
			}
			if err != nil {
				return err
			}
		}
		if token = page.Metadata.Continue; token == "" {
			return nil
		}
	}
}

// expand returns nil for a Work that has gone. A tenant may not read pieces, and is not told their names, even in an error.
func (r *reconciler) expand(ctx context.Context, expander *works.Expander, stored *workv1.ManifestWork) (*workv1.ManifestWork, error) {
	work, err := expander.ExpandLatest(ctx, stored, func() (*workv1.ManifestWork, error) {
		data, err := r.workLister.Get().Namespace(stored.Namespace).Resource("manifestworks").Name(stored.Name).SetHeader("Accept", runtime.ContentTypeJSON).DoRaw(ctx)
		if err != nil {
			return nil, client.IgnoreNotFound(err)
		}
		return works.Decode(data)
	})
	if err != nil {
		log.FromContext(ctx).Error(err, "Cannot read a Work's content for a query", "cluster", stored.Namespace, "work", stored.Name)
		return nil, fmt.Errorf("the objects on cluster %s could not be read; ask again", stored.Namespace)
	}
	return work, nil
}

// writeRevisions writes the content of a revision, or the history if name is "".
func (r *reconciler) writeRevisions(ctx context.Context, owner works.Owner, name string, change *query.Change, encoder *json.Encoder) error {
	// The key differs by placement, or a tenant could test a guess of another's Secret by delivering it.
	masker := query.Masker{Key: slices.Concat(r.maskKey, []byte(owner.Prefix())), MasksStored: change == nil}
	if change != nil {
		if masker.Key = change.MaskKey; len(masker.Key) < query.MinMaskKeyBytes {
			return fmt.Errorf("the key in spec.sealed is shorter than %d bytes", query.MinMaskKeyBytes)
		}
	}
	store := &revision.Store{Reader: r.live, Namespace: r.namespace, Owner: owner}
	if err := store.Load(ctx); err != nil {
		return err
	}
	if name == "" {
		return encoder.Encode(masker.History(store.History()))
	}
	content, err := store.Content(ctx, name)
	if err == nil && content != nil {
		content, err = masker.Content(content)
	}
	if err != nil {
		return err
	}
	return encoder.Encode(content)
}

// readInputs follows the references of a change, which only the placement's authors can send, or else those of the stored placement.
func (r *reconciler) readInputs(ctx context.Context, t *tenant, name string, change *query.Change) (*query.Inputs, error) {
	owner := t.owner(name)
	inputs := &query.Inputs{Granted: sets.List(r.granted(t, name)), Bound: map[string]bool{}}
	if executor, isNamed := t.namespace.GetAnnotations()[v1alpha1.AnnotationExecutor]; isNamed {
		inputs.Executor = &executor
	}
	for cluster, parts := range r.Works.Of(owner.Binding()) {
		inputs.Bound[cluster] = parts.Healthy()
	}

	stored, err := r.readPlacement(ctx, owner)
	if err == nil && (stored == nil || stored.GetStatus().Revision == "") {
		// A new placement that takes over orphaned Works goes on from their rollout, and under its gates.
		inputs.Backup, err = (&revision.BackupStore{Reader: r.live, Namespace: r.namespace, Owner: owner}).Load(ctx)
	}
	if err != nil {
		return nil, err
	}
	if change != nil {
		inputs.References = change.References
	} else if stored != nil {
		inputs.References = query.ReferencesOf(stored.GetSpec())
	}
	if len(inputs.References.DependsOn) > maxDependencies {
		return nil, fmt.Errorf("dependsOn names more than %d placements", maxDependencies)
	}
	if name := inputs.References.Policy; name != "" {
		policy := &v1alpha1.RolloutPolicy{}
		if err := r.live.Get(ctx, client.ObjectKey{Name: name}, policy); err == nil {
			inputs.Policy = &policy.Spec
		} else if !apierrors.IsNotFound(err) && !meta.IsNoMatchError(err) {
			return nil, fmt.Errorf("reading RolloutPolicy %s: %w", name, err)
		}
	}
	visible, err := r.visibleClusters(ctx, t)
	if err != nil {
		return nil, err
	}
	for _, reference := range inputs.References.DependsOn {
		other, err := r.readPlacement(ctx, rollout.ResolveReference(owner, reference))
		if err != nil {
			return nil, err
		}
		if other != nil {
			inputs.Dependencies = append(inputs.Dependencies, describeDependency(reference, other, r.Works.Of(works.OwnerOf(other)), visible))
		}
	}
	return inputs, nil
}

// readPlacement returns nil if there is none. The result must not be changed.
func (r *reconciler) readPlacement(ctx context.Context, owner works.Owner) (v1alpha1.Placement, error) {
	placement := v1alpha1.NewPlacement(owner.Namespace, owner.Name)
	if err := r.cached.Get(ctx, client.ObjectKeyFromObject(placement), placement, client.UnsafeDisableDeepCopy); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return placement, nil
}

func describeDependency(reference v1alpha1.PlacementReference, placement v1alpha1.Placement, existing map[string]works.Parts, visible sets.Set[string]) query.Dependency {
	dependency := query.Dependency{Reference: reference, Revision: placement.GetStatus().Revision, Clusters: map[string]query.Presence{}}
	for cluster, parts := range existing {
		if visible.Has(cluster) && len(parts) > 0 {
			dependency.Clusters[cluster] = query.Presence{Revision: parts[0].Revision, Healthy: parts.Healthy()}
		}
	}
	return dependency
}
