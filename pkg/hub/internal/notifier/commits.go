package notifier

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/notification"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	sourceworker "github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// statusItems returns the statuses that a placement's events give to commits, and those that are pending afterwards.
func (w *worker) statusItems(ctx context.Context, placement v1alpha1.Placement, events []notification.Event, pending []notification.CommitStatus) ([]*item, []notification.CommitStatus, error) {
	hasGit := slices.ContainsFunc(placement.GetSpec().Sources, func(source v1alpha1.Source) bool { return source.Git != nil })
	if len(events) == 0 || (!hasGit && len(pending) == 0) {
		return nil, pending, nil
	}
	mayBeSet, err := w.commitFilter(ctx, placement.GetNamespace())
	if err != nil {
		return nil, nil, err
	}
	revisions := &revision.Store{Reader: w.live, Namespace: w.Namespace, Owner: works.OwnerOf(placement)}
	if err := revisions.Load(ctx); err != nil {
		return nil, nil, err
	}
	commits := map[string][]revision.Commit{}
	for _, r := range revisions.History() {
		commits[r.Name] = slices.DeleteFunc(r.Commits, func(commit revision.Commit) bool { return !mayBeSet(commit) })
	}
	pending = slices.DeleteFunc(slices.Clone(pending), func(status notification.CommitStatus) bool { return !mayBeSet(status.Commit) })

	var items []*item
	for i := range events {
		var statuses []notification.CommitStatus
		statuses, pending = notification.CommitStatuses(&events[i], commits, pending)
		for _, status := range statuses {
			waiting := newItem(&events[i])
			waiting.Status = &status
			items = append(items, waiting)
		}
	}
	return items, pending, nil
}

// commitFilter returns which commits the placements in a namespace may give a status. A tenant's revision can be
// from a repository that it is no longer allowed, so this goes by what its Namespace says now.
func (w *worker) commitFilter(ctx context.Context, tenant string) (func(revision.Commit) bool, error) {
	var allowed *sourceworker.AllowList
	if tenant != "" {
		namespace := &metav1.PartialObjectMetadata{}
		namespace.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("Namespace"))
		if err := w.cache.Get(ctx, client.ObjectKey{Name: tenant}, namespace); client.IgnoreNotFound(err) != nil {
			return nil, err
		}
		allowed = sourceworker.ParseAllowList(namespace.Annotations[v1alpha1.AnnotationAllowedSources])
	}
	// Without its Secret the host may not be known. It is checked again before each call.
	service, unknown := w.Integrations.Client(ctx, w.integration)
	return func(commit revision.Commit) bool {
		return allowed.Allows(commit.URL) && (unknown != nil || projectOf(w.integration.Spec.Type, service.URL("", nil), commit) != "")
	}, nil
}
