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

// knownCommits has the commits of revisions, by placement and revision. To read them the API server goes through all of the
// hub's Secrets, which is too much for each event of each placement.
type knownCommits map[string]map[string][]revision.Commit

// of returns a placement's, which the caller must not change. It calls load only if an event is about a new revision.
func (k knownCommits) of(placement string, events []notification.Event, load func() (revision.History, error)) (map[string][]revision.Commit, error) {
	isNew := func(event notification.Event) bool {
		_, isKnown := k[placement][event.Revision.Name]
		return !isKnown && event.Revision.Name != ""
	}
	if !slices.ContainsFunc(events, isNew) {
		return k[placement], nil
	}
	history, err := load()
	if err != nil {
		return nil, err
	}
	k[placement] = make(map[string][]revision.Commit, len(history))
	for _, r := range history {
		k[placement][r.Name] = r.Commits
	}
	return k[placement], nil
}

// statusItems returns the statuses that a placement's events give to commits, and those that are pending afterwards.
func (f *follower) statusItems(ctx context.Context, placement v1alpha1.Placement, events []notification.Event, pending []notification.CommitStatus) ([]*item, []notification.CommitStatus, error) {
	hasGit := slices.ContainsFunc(placement.GetSpec().Sources, func(source v1alpha1.Source) bool { return source.Git != nil })
	if len(events) == 0 || (!hasGit && len(pending) == 0) {
		return nil, pending, nil
	}
	mayBeSet, err := f.commitFilter(ctx, placement.GetNamespace())
	if err != nil {
		return nil, nil, err
	}
	revisions := &revision.Store{Reader: f.live, Namespace: f.Namespace, Owner: works.OwnerOf(placement)}
	all, err := f.commits.of(revisions.Owner.String(), events, func() (revision.History, error) {
		err := revisions.Load(ctx)
		return revisions.History(), err
	})
	if err != nil {
		return nil, nil, err
	}
	commits := map[string][]revision.Commit{}
	for name, own := range all {
		commits[name] = slices.DeleteFunc(slices.Clone(own), func(commit revision.Commit) bool { return !mayBeSet(commit) })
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
