// Package dryrun asks members what they would make of a change, through short-lived Works whose
// manifests are all ReportOnly. They carry no placement's name or label, so neither the hub nor
// a member takes them for a delivery, and they hold nothing that could be pruned.
package dryrun

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	writers = 16
	// writeTimeout bounds one write, which an interruption does not cut short: its Work could appear after the clean-up.
	writeTimeout = 30 * time.Second
	// spare is how long a Work outlives the wait for it, if its command is killed.
	spare = 5 * time.Minute
)

// Question is what to ask one cluster.
type Question struct {
	// Delivery holds only the manifests to try.
	Delivery works.Delivery
	// Created are those of them that the placement does not have there yet.
	Created []*render.Manifest
	// Dependent is set if other placements come first, and may bring what these lack.
	Dependent bool
	// Powerless is set if the delivery would first give its executor its rights.
	Powerless bool
}

// run is one round of questions.
type run struct {
	hub      client.WithWatch
	id       string
	lifetime time.Duration

	mu sync.Mutex
	// sent holds every Work that may exist, with its objects in order.
	sent map[client.ObjectKey][]source.ID
	// trials holds the form in which each manifest is sent.
	trials map[*render.Manifest]*render.Manifest
	tally  tally
}

// Ask puts the questions, waits for the answers, and deletes its Works however that ends.
func Ask(ctx context.Context, hub client.WithWatch, questions map[string]*Question, timeout time.Duration) (_ *Report, err error) {
	r := &run{
		hub: hub, id: strings.ToLower(rand.Text()[:12]), lifetime: timeout + spare,
		sent: map[client.ObjectKey][]source.ID{}, trials: map[*render.Manifest]*render.Manifest{},
	}
	defer func() { err = errors.Join(err, r.cleanUp(ctx)) }()

	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(writers)
	for _, question := range questions {
		group.Go(func() error { return r.send(groupCtx, question) })
	}
	if err := group.Wait(); apierrors.IsForbidden(err) {
		return nil, failure.New("%w", err).Then("--live needs the right to create, watch and delete ManifestWorks, as the fleet's administrator has. Leave it out for the rest of the plan.")
	} else if err != nil {
		return nil, err
	}
	silent, err := r.await(ctx, questions, timeout)
	if err != nil {
		return nil, err
	}
	return r.tally.report(questions, silent), nil
}

func (r *run) send(ctx context.Context, question *Question) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	packed, err := r.pack(question.Delivery)
	if err != nil {
		return fmt.Errorf("preparing the dry run on %s: %w", question.Delivery.Cluster, err)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), writeTimeout)
	defer cancel()
	for _, work := range packed {
		key, ids := client.ObjectKeyFromObject(work), make([]source.ID, len(work.Spec.Workload.Manifests))
		for i, manifest := range work.Spec.Workload.Manifests {
			object, err := source.Object{JSON: manifest.Raw}.Decode()
			if err != nil {
				return err
			}
			ids[i] = source.IDOf(object)
		}
		err := r.hub.Create(ctx, work)
		// After any other error the Work may exist all the same.
		if !apierrors.IsForbidden(err) {
			r.mu.Lock()
			r.sent[key] = ids
			r.mu.Unlock()
		}
		if err != nil {
			return fmt.Errorf("asking %s for a dry run: %w", work.Namespace, question.Delivery.Redact(err))
		}
	}
	return nil
}

// pack returns a cluster's Works, split and sealed as the hub would, under names of their own.
func (r *run) pack(delivery works.Delivery) ([]*workv1.ManifestWork, error) {
	manifests := delivery.Manifests
	// Members never see the digests' key, and no hash of a Secret may be comparable with the hub's.
	delivery.Manifests, delivery.Secrets, delivery.DigestKey = nil, v1alpha1.SecretsSealed, []byte(rand.Text())
	for _, manifest := range manifests {
		if manifest.IsSecret() && !delivery.Agent.Seals() {
			r.mu.Lock()
			r.tally.add(delivery.Cluster, manifest.ID, Unchecked, "the cluster publishes no key to seal it to")
			r.mu.Unlock()
			continue
		}
		trial, err := r.asTrial(delivery.Owner, manifest)
		if err != nil {
			return nil, err
		}
		delivery.Manifests = append(delivery.Manifests, trial)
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

func (r *run) asTrial(owner works.Owner, manifest *render.Manifest) (*render.Manifest, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if trial := r.trials[manifest]; trial != nil {
		return trial, nil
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
	trial := *manifest
	trial.Policy.Strategy = v1alpha1.StrategyReportOnly
	if trial.Object, err = source.Encode(object, manifest.Resource); err != nil {
		return nil, err
	}
	r.trials[manifest] = &trial
	return &trial, nil
}

// await reads answers until all have come or the time is up, and returns the Works that have none.
func (r *run) await(ctx context.Context, questions map[string]*Question, timeout time.Duration) (map[client.ObjectKey]bool, error) {
	silent := make(map[client.ObjectKey]bool, len(r.sent))
	for key := range r.sent {
		silent[key] = true
	}
	waiting, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	// Untyped, since one member's odd status would end a typed watch for all.
	list := &unstructured.UnstructuredList{}
	list.SetAPIVersion(workv1.GroupVersion.String())
	list.SetKind("ManifestWorkList")
	for len(silent) > 0 && waiting.Err() == nil {
		// A watch starts with the present state, so one that has ended loses nothing.
		watcher, err := r.hub.Watch(waiting, list, client.MatchingLabels{v1alpha1.LabelDryRun: r.id})
		if waiting.Err() != nil {
			break
		} else if err != nil {
			return nil, fmt.Errorf("watching the dry runs: %w", err)
		}
		for event := range watcher.ResultChan() {
			work := decode(event)
			if key := client.ObjectKeyFromObject(work); silent[key] && answered(work) {
				r.tally.read(questions[work.Namespace], r.sent[key], &work.Status)
				delete(silent, key)
			}
			if len(silent) == 0 {
				break
			}
		}
		if watcher.Stop(); len(silent) > 0 {
			select {
			case <-waiting.Done():
			case <-time.After(time.Second):
			}
		}
	}
	return silent, ctx.Err()
}

// decode returns an empty Work for an event that holds none.
func decode(event watch.Event) *workv1.ManifestWork {
	work := &works.Lenient{}
	if object, ok := event.Object.(*unstructured.Unstructured); ok {
		delete(object.Object, "spec")
		if data, err := object.MarshalJSON(); err != nil || work.UnmarshalJSON(data) != nil {
			return &workv1.ManifestWork{}
		}
	}
	return (*workv1.ManifestWork)(work)
}

func answered(work *workv1.ManifestWork) bool {
	applied := meta.FindStatusCondition(work.Status.Conditions, workv1.WorkApplied)
	return applied != nil && applied.ObservedGeneration == work.Generation
}

func (r *run) cleanUp(ctx context.Context) error {
	var group errgroup.Group
	group.SetLimit(writers)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), writeTimeout+time.Duration(len(r.sent))*50*time.Millisecond)
	defer cancel()
	for key := range r.sent {
		group.Go(func() error {
			return client.IgnoreNotFound(r.hub.Delete(ctx, &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}))
		})
	}
	if err := group.Wait(); err != nil {
		return failure.New("deleting the dry runs: %w", err).
			Then(`They change nothing, and the hub deletes them within %s. "%s" does so now.`,
				r.lifetime, suggest.Kubectl("delete", "manifestworks", "-A", "-l", v1alpha1.LabelDryRun+"="+r.id))
	}
	return nil
}
