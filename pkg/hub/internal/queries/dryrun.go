package queries

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/hub/dryrun"
	"github.com/nave-fleet/nave/pkg/hub/query"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// maxDryRunBytes bounds the manifests of a dry run's Works on all clusters together.
	maxDryRunBytes = 64 << 20
	// maxDryRunWrites bounds the writes of all dry runs at once, so that they leave the API server to the placements.
	maxDryRunWrites = 4
)

// boundedWriter makes the writes of dry runs take turns.
type boundedWriter struct {
	client.WithWatch
	slots *semaphore.Weighted
}

func (w boundedWriter) Create(ctx context.Context, object client.Object, options ...client.CreateOption) error {
	if err := w.slots.Acquire(ctx, 1); err != nil {
		return err
	}
	defer w.slots.Release(1)
	return w.WithWatch.Create(ctx, object, options...)
}

func (w boundedWriter) Delete(ctx context.Context, object client.Object, options ...client.DeleteOption) error {
	if err := w.slots.Acquire(ctx, 1); err != nil {
		return err
	}
	defer w.slots.Release(1)
	return w.WithWatch.Delete(ctx, object, options...)
}

// dryRun is a dry run that a tenant may make.
type dryRun struct {
	deliveries []works.Delivery
	timeout    time.Duration
}

// checkDryRun holds a dry run to the rules of a delivery. The executor and each cluster's agent are the hub's to say.
func (r *reconciler) checkDryRun(ctx context.Context, t *tenant, placement string, change *query.Change) (*dryRun, error) {
	if change == nil {
		return nil, errors.New("a dry run needs spec.sealed")
	}
	asked, owner := change.DryRun, t.owner(placement)
	if asked.TimeoutSeconds <= 0 || asked.TimeoutSeconds > dryrun.MaxTimeout.Seconds() {
		return nil, fmt.Errorf("a dry run's timeout must be above zero and up to %s", dryrun.MaxTimeout)
	}
	kinds, err := r.Kinds()
	if err != nil {
		return nil, err
	}
	manifests := make([]*render.Manifest, len(asked.Manifests))
	for i, raw := range asked.Manifests {
		manifests[i], err = checkManifest(owner, raw, kinds)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
	}

	run := &dryRun{timeout: time.Duration(asked.TimeoutSeconds * float64(time.Second))}
	terms := tenancy.Terms{Executor: t.executor, Granted: r.granted(t, placement)}
	size := 0
	for _, cluster := range slices.Sorted(maps.Keys(asked.Clusters)) {
		delivery := works.Delivery{Owner: owner, Cluster: cluster, Executor: terms.ExecutorOf(owner)}
		if delivery.Agent, err = r.checkCluster(ctx, terms, cluster); err != nil {
			return nil, err
		}
		objects := sets.New[source.ID]()
		for _, index := range asked.Clusters[cluster] {
			if index < 0 || index >= len(manifests) || objects.Has(manifests[index].ID) {
				return nil, fmt.Errorf("the dry run on %s names a manifest that is missing, or an object twice", cluster)
			}
			objects.Insert(manifests[index].ID)
			delivery.Manifests = append(delivery.Manifests, manifests[index])
			size += len(manifests[index].JSON)
		}
		if size > maxDryRunBytes {
			return nil, fmt.Errorf("the dry run has over %d MiB of manifests for all its clusters together; ask fewer with --only", maxDryRunBytes>>20)
		}
		run.deliveries = append(run.deliveries, delivery)
	}
	return run, nil
}

// checkCluster returns the agent of a cluster that a tenant may ask for a dry run.
func (r *reconciler) checkCluster(ctx context.Context, terms tenancy.Terms, name string) (agent works.Agent, err error) {
	// This comes first, so that the error is the same whether or not the cluster exists.
	if !terms.Granted.Has(name) {
		return agent, fmt.Errorf("the namespace is not granted on a cluster %q", name)
	}
	managed, err := r.readCluster(ctx, name)
	if err != nil {
		return agent, err
	}
	if managed == nil || managed.DeletionTimestamp != nil || !registration.Admitted(managed) {
		return agent, fmt.Errorf("the hub does not accept cluster %s", name)
	}
	// Another agent would apply the manifests in earnest.
	if agent = works.AgentOf(managed); !agent.Nave {
		return agent, fmt.Errorf("the agent of cluster %s makes no dry runs", name)
	}
	return agent, nil
}

// checkManifest takes a manifest through the steps that one from a source takes.
func checkManifest(owner works.Owner, raw []byte, kinds *source.Kinds) (*render.Manifest, error) {
	decoded, err := source.Object{JSON: raw}.Decode()
	if err != nil {
		// A decoder's error can quote the data.
		return nil, errors.New("a manifest of the dry run is not an object")
	}
	if err := source.Normalize(decoded); err != nil {
		return nil, fmt.Errorf("%s: %w", source.IDOf(decoded), err)
	}
	// The command line has marked the hooks already. The mark stays, and the strategy in it is checked as any other.
	if annotations := decoded.GetAnnotations(); annotations[v1alpha1.AnnotationStrategy] == string(hook.Strategy) {
		mark, err := hook.ParseMark(annotations[v1alpha1.AnnotationHook])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", source.IDOf(decoded), err)
		}
		annotations[v1alpha1.AnnotationStrategy] = string(mark.Strategy)
		decoded.SetAnnotations(annotations)
	}
	kind, isKnown := kinds.Lookup(decoded.GroupVersionKind())
	if isKnown && !kind.Namespaced {
		decoded.SetNamespace("")
	}
	object, err := source.Encode(decoded, kind.Resource)
	if err != nil {
		return nil, err
	}
	renderer, err := render.New(owner.String(), &render.Content{Objects: []source.Object{object}}, nil)
	if err != nil {
		return nil, err
	}
	result, err := renderer.Render(render.Variant{})
	if err != nil {
		return nil, err
	}
	if blocked := tenancy.CheckManifests(owner.Namespace, result.Manifests); blocked != nil {
		return nil, blocked
	}
	return result.Manifests[0], nil
}
