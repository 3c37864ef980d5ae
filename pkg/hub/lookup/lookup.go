// Package lookup asks a member what a chart needs to know, through a short-lived Work that has no manifests.
// The Work is labelled as a dry run's is: it is no placement's, and the hub deletes it if its sender was killed.
package lookup

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// writeTimeout bounds one write. The end of a caller's context does not cancel a write, because the Work could
	// then be created after the clean-up.
	writeTimeout = 30 * time.Second
	// maxLifetime is the age at which the hub deletes any such Work. A caller that still waits then asks again.
	maxLifetime    = time.Hour
	lifetimeMargin = time.Minute
)

var errDeleted = errors.New("the question's Work was deleted")

// Target says which member is asked, for whom, and with whose rights it reads.
type Target struct {
	Cluster  string
	Owner    works.Owner
	Executor works.Executor
}

// Ask waits for a member's answer until ctx ends, and deletes its Work before it returns. The answer has one entry
// for each lookup, in order. It holds secret data. The error wraps question.ErrUnsupported for an agent that does not answer lookups.
func Ask(ctx context.Context, hub client.WithWatch, target Target, q question.Question) (*question.Answer, error) {
	if target.Owner.Namespace != "" && target.Executor == (works.Executor{}) {
		return nil, fmt.Errorf("asking %s: a tenant's question needs an executor", target.Cluster)
	}
	for backoff := async.NewBackoff(time.Minute); ctx.Err() == nil; async.Sleep(ctx, backoff()) {
		answer, err := askOnce(ctx, hub, target, q)
		if err == nil {
			return answer, nil
		}
		if !errors.Is(err, errDeleted) {
			return nil, fmt.Errorf("asking %s: %w", target.Cluster, err)
		}
	}
	return nil, fmt.Errorf("asking %s: %w", target.Cluster, ctx.Err())
}

func askOnce(ctx context.Context, hub client.WithWatch, target Target, q question.Question) (*question.Answer, error) {
	work := newWork(ctx, target)
	asker, err := question.Attach(work, q)
	if err != nil {
		return nil, err
	}
	// Even after a failed request the Work may exist.
	defer deleteWork(ctx, hub, work)
	writeCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), writeTimeout)
	defer cancel()
	if err := hub.Create(writeCtx, work); err != nil {
		return nil, err
	}
	for backoff := async.NewBackoff(30 * time.Second); ctx.Err() == nil; async.Sleep(ctx, backoff()) {
		replied, err := waitForReply(ctx, hub, work)
		if replied != nil {
			return asker.Open(replied)
		}
		if err != nil && ctx.Err() == nil {
			return nil, err
		}
	}
	return nil, ctx.Err()
}

func newWork(ctx context.Context, target Target) *workv1.ManifestWork {
	lifetime := maxLifetime
	if deadline, isSet := ctx.Deadline(); isSet {
		lifetime = min(lifetime, time.Until(deadline).Round(time.Second)+lifetimeMargin)
	}
	id := strings.ToLower(rand.Text()[:12])
	work := &workv1.ManifestWork{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: target.Cluster, Name: "nave-question-" + id,
			Labels:      map[string]string{v1alpha1.LabelDryRun: id},
			Annotations: map[string]string{v1alpha1.AnnotationDryRunLifetime: lifetime.String(), v1alpha1.AnnotationDryRunFor: target.Owner.String()},
		},
		Spec: workv1.ManifestWorkSpec{Executor: target.Executor.Spec()},
	}
	if tenant := target.Owner.Namespace; tenant != "" {
		work.Labels[v1alpha1.LabelPlacementNamespace] = tenant
	}
	return work
}

// waitForReply returns the Work once it has a reply, or nothing if the watch ends first.
func waitForReply(ctx context.Context, hub client.WithWatch, work *workv1.ManifestWork) (*workv1.ManifestWork, error) {
	// A watch from the version that was created misses nothing, not even a deletion.
	watcher, err := hub.Watch(ctx, newList(), client.InNamespace(work.Namespace), client.MatchingFields{"metadata.name": work.Name},
		&client.ListOptions{Raw: &metav1.ListOptions{ResourceVersion: work.ResourceVersion}})
	if err != nil {
		return nil, fmt.Errorf("watching the question: %w", err)
	}
	defer watcher.Stop()
	for event := range watcher.ResultChan() {
		object, isWork := event.Object.(*unstructured.Unstructured)
		if event.Type == watch.Deleted {
			return nil, errDeleted
		}
		if event.Type == watch.Error || !isWork {
			break
		}
		if seen := decode(object); question.HasReply(seen) {
			return seen, nil
		}
	}
	return readAgain(ctx, hub, work)
}

// readAgain catches up after a watch has ended, and moves work to a version from which the next can start.
func readAgain(ctx context.Context, hub client.Reader, work *workv1.ManifestWork) (*workv1.ManifestWork, error) {
	list := newList()
	if err := hub.List(ctx, list, client.InNamespace(work.Namespace), client.MatchingFields{"metadata.name": work.Name}); err != nil {
		return nil, fmt.Errorf("reading the question: %w", err)
	}
	if len(list.Items) == 0 {
		return nil, errDeleted
	}
	if seen := decode(&list.Items[0]); question.HasReply(seen) {
		return seen, nil
	}
	work.ResourceVersion = list.GetResourceVersion()
	return nil, nil
}

// newList is unstructured, since a member can write a status that the Go type rejects.
func newList() *unstructured.UnstructuredList {
	list := &unstructured.UnstructuredList{}
	list.SetAPIVersion(workv1.GroupVersion.String())
	list.SetKind("ManifestWorkList")
	return list
}

// decode returns a Work without a status if that cannot be read.
func decode(object *unstructured.Unstructured) *workv1.ManifestWork {
	data, err := object.MarshalJSON()
	if err != nil {
		return &workv1.ManifestWork{}
	}
	work, _ := works.Decode(data)
	return work
}

// deleteWork only logs a failure: the hub deletes the Work at the end of its lifetime, and nobody can open its answer.
func deleteWork(ctx context.Context, hub client.Writer, work *workv1.ManifestWork) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), writeTimeout)
	defer cancel()
	if err := hub.Delete(ctx, work); client.IgnoreNotFound(err) != nil {
		log.FromContext(ctx).V(1).Info("Leaving a question's Work until its lifetime ends", "cluster", work.Namespace, "work", work.Name, "cause", err.Error())
	}
}
