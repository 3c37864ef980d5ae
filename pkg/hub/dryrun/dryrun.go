// Package dryrun has members dry-run a change, through short-lived Works whose manifests are all
// ReportOnly. The Works carry no placement's name or label, so neither the hub nor a member treats
// them as a delivery, and they own nothing that could be pruned.
package dryrun

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// MaxTimeout keeps a dry run's Works within the lifetime that the hub allows them.
	MaxTimeout = 30 * time.Minute

	maxWriters = 16
	// writeTimeout bounds one write. An interruption does not cancel a write, because the Work could
	// then be created after the clean-up.
	writeTimeout = 30 * time.Second
	// lifetimeMargin is how long after the timeout the hub deletes a Work whose command was killed.
	lifetimeMargin = 5 * time.Minute
)

// Answer is a member's answer for one Work.
type Answer struct {
	Cluster string `json:"cluster"`
	// Objects are the Work's, in order.
	Objects []source.ID `json:"objects"`
	// Status is nil if the member did not answer in time.
	Status *workv1.ManifestWorkStatus `json:"status,omitempty"`
}

// CleanUpError says that some of a run's Works may be left.
type CleanUpError struct {
	error
	// ID is their value of LabelDryRun, and Lifetime the age at which the hub deletes them.
	ID       string
	Lifetime time.Duration
}

func (e CleanUpError) Unwrap() error { return e.error }

// runner is the state of one call of Run.
type runner struct {
	hub      client.WithWatch
	id       string
	lifetime time.Duration

	mu sync.Mutex
	// sent holds every Work that may exist.
	sent map[client.ObjectKey]*Answer
	// dryRunManifests caches the ReportOnly form of each manifest.
	dryRunManifests map[*render.Manifest]*render.Manifest
}

// Run has each delivery's cluster try its manifests, and waits for the answers. A delivery with Secrets needs
// an agent that can seal. Run always deletes its Works before it returns.
func Run(ctx context.Context, hub client.WithWatch, deliveries []works.Delivery, timeout time.Duration) (_ []*Answer, err error) {
	r := &runner{
		hub: hub, id: strings.ToLower(rand.Text()[:12]), lifetime: timeout + lifetimeMargin,
		sent: map[client.ObjectKey]*Answer{}, dryRunManifests: map[*render.Manifest]*render.Manifest{},
	}
	defer func() { err = errors.Join(err, r.cleanUp(ctx)) }()

	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(maxWriters)
	for _, delivery := range deliveries {
		group.Go(func() error { return r.send(groupCtx, delivery) })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	if err := r.waitForAnswers(ctx, timeout); err != nil {
		return nil, err
	}
	return slices.Collect(maps.Values(r.sent)), nil
}

func (r *runner) send(ctx context.Context, delivery works.Delivery) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	packed, err := r.pack(delivery)
	if err != nil {
		return fmt.Errorf("preparing the dry run on %s: %w", delivery.Cluster, err)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), writeTimeout)
	defer cancel()
	for _, work := range packed {
		key, answer := client.ObjectKeyFromObject(work), &Answer{Cluster: delivery.Cluster}
		for _, manifest := range work.Spec.Workload.Manifests {
			answer.Objects = append(answer.Objects, works.IDOf(manifest))
		}
		err := r.hub.Create(ctx, work)
		// After any error but Forbidden the Work may exist, and must be cleaned up.
		if !apierrors.IsForbidden(err) {
			r.mu.Lock()
			r.sent[key] = answer
			r.mu.Unlock()
		}
		if err != nil {
			return fmt.Errorf("asking %s for a dry run: %w", work.Namespace, delivery.Redact(err))
		}
	}
	return nil
}

// pack returns a cluster's Works, split and sealed as the hub would, under names of their own.
func (r *runner) pack(delivery works.Delivery) ([]*workv1.ManifestWork, error) {
	manifests := delivery.Manifests
	// Use a throwaway key: members never see the hub's, and digests of Secrets here must not be comparable with the hub's.
	delivery.Manifests = nil
	delivery.Secrets = v1alpha1.SecretsSealed
	delivery.DigestKey = []byte(rand.Text())
	for _, manifest := range manifests {
		converted, err := r.toDryRun(delivery.Owner, manifest)
		if err != nil {
			return nil, err
		}
		delivery.Manifests = append(delivery.Manifests, converted)
	}
	changes, err := delivery.Pack(nil, nil)
	for i, work := range changes.Write {
		work.ObjectMeta = metav1.ObjectMeta{
			Namespace: delivery.Cluster, Name: "nave-dry-run-" + r.id + "-" + strconv.Itoa(i),
			Labels:      map[string]string{v1alpha1.LabelDryRun: r.id},
			Annotations: map[string]string{v1alpha1.AnnotationDryRunLifetime: r.lifetime.String()},
		}
		if tenant := delivery.Owner.Namespace; tenant != "" {
			// Together with the executor, this confines the Work to that namespace.
			work.Labels[v1alpha1.LabelPlacementNamespace] = tenant
		}
		work.Spec.DeleteOption = &workv1.DeleteOption{PropagationPolicy: workv1.DeletePropagationPolicyTypeOrphan}
	}
	return changes.Write, err
}

func (r *runner) toDryRun(owner works.Owner, manifest *render.Manifest) (*render.Manifest, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if converted := r.dryRunManifests[manifest]; converted != nil {
		return converted, nil
	}
	object, err := manifest.Decode()
	if err != nil {
		return nil, err
	}
	annotations := object.GetAnnotations()
	annotations[v1alpha1.AnnotationStrategy] = string(v1alpha1.StrategyReportOnly)
	annotations[v1alpha1.AnnotationDryRunStrategy] = string(manifest.Policy.Strategy)
	annotations[v1alpha1.AnnotationDryRunFor] = owner.String()
	object.SetAnnotations(annotations)
	converted := *manifest
	converted.Policy.Strategy = v1alpha1.StrategyReportOnly
	if converted.Object, err = source.Encode(object, manifest.Resource); err != nil {
		return nil, err
	}
	r.dryRunManifests[manifest] = &converted
	return &converted, nil
}

// waitForAnswers reads answers until all have arrived or the timeout passes.
func (r *runner) waitForAnswers(ctx context.Context, timeout time.Duration) error {
	pending := sets.KeySet(r.sent)
	timeoutCtx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	// Watch unstructured objects, since one member's malformed status would end a typed watch for all.
	list := &unstructured.UnstructuredList{}
	list.SetAPIVersion(workv1.GroupVersion.String())
	list.SetKind("ManifestWorkList")
	for len(pending) > 0 && timeoutCtx.Err() == nil {
		// A new watch starts with the current state, so restarting it loses nothing.
		watcher, err := r.hub.Watch(timeoutCtx, list, client.MatchingLabels{v1alpha1.LabelDryRun: r.id})
		if timeoutCtx.Err() != nil {
			break
		} else if err != nil {
			return fmt.Errorf("watching the dry runs: %w", err)
		}
		for event := range watcher.ResultChan() {
			work := decodeWork(event)
			if key := client.ObjectKeyFromObject(work); pending.Has(key) && hasAnswer(work) {
				r.sent[key].Status = &work.Status
				delete(pending, key)
			}
			if len(pending) == 0 {
				break
			}
		}
		watcher.Stop()
		if len(pending) > 0 {
			async.Sleep(timeoutCtx, time.Second)
		}
	}
	return ctx.Err()
}

// decodeWork returns an empty Work for an event that holds none.
func decodeWork(event watch.Event) *workv1.ManifestWork {
	work := &works.LenientWork{}
	if object, ok := event.Object.(*unstructured.Unstructured); ok {
		delete(object.Object, "spec")
		if data, err := object.MarshalJSON(); err != nil || work.UnmarshalJSON(data) != nil {
			return &workv1.ManifestWork{}
		}
	}
	return (*workv1.ManifestWork)(work)
}

func hasAnswer(work *workv1.ManifestWork) bool {
	applied := meta.FindStatusCondition(work.Status.Conditions, workv1.WorkApplied)
	return applied != nil && applied.ObservedGeneration == work.Generation
}

func (r *runner) cleanUp(ctx context.Context) error {
	var group errgroup.Group
	group.SetLimit(maxWriters)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), writeTimeout+time.Duration(len(r.sent))*50*time.Millisecond)
	defer cancel()
	for key := range r.sent {
		group.Go(func() error {
			return client.IgnoreNotFound(r.hub.Delete(ctx, &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}))
		})
	}
	if err := group.Wait(); err != nil {
		return CleanUpError{error: fmt.Errorf("deleting the dry runs: %w", err), ID: r.id, Lifetime: r.lifetime}
	}
	return nil
}
