package works

import (
	"context"
	"slices"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/copyto"
	"github.com/nave-fleet/nave/pkg/work"
)

// namespacesFor returns a Work's work.Set.Namespaces, which is nil unless the hub has allowed it to make copies.
func (a *Agent) namespacesFor(w *workv1.ManifestWork) func(context.Context) ([]work.Namespace, error) {
	if w.Annotations[v1alpha1.AnnotationCopyTo] != copyto.Allowed || w.Labels[v1alpha1.LabelPlacementNamespace] != "" {
		return nil
	}
	return func(ctx context.Context) ([]work.Namespace, error) {
		namespaces, err := a.objects.Namespaces(ctx, w.Name)
		return slices.DeleteFunc(namespaces, func(namespace work.Namespace) bool { return namespace.Name == a.Namespace }), err
	}
}

// copyOutcomes returns those of the copies that have not failed. The status names only a few that have, so
// each restart would report the others again.
func copyOutcomes(result work.Result) (outcomes []work.Outcome) {
	for _, o := range result.Objects {
		if o.Copies != nil {
			outcomes = append(append(outcomes, o.Copies.Wanted...), o.Copies.Pruned...)
		}
	}
	return slices.DeleteFunc(outcomes, func(o work.Outcome) bool { return o.Action == work.Failed })
}
