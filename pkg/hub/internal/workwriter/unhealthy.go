package workwriter

import (
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/pkg/hub/works"
)

// checkStillUnhealthy returns a conflict if a cluster that was seen as unhealthy may have recovered since.
//
// Such a cluster is updated without a slot of maxUnavailable. If the first write is to an unhealthy part, that
// write conflicts by itself. It is to another part if objects move out of the unhealthy one, or that is deleted.
func (w Writer) checkStillUnhealthy(ctx context.Context, existing works.Parts, changes works.Changes) error {
	unhealthy := slices.DeleteFunc(slices.Clone(existing), func(part *works.Observed) bool { return part.Healthy })
	isWrittenFirst := func(part *works.Observed) bool { return len(changes.Write) > 0 && part.Name == changes.Write[0].Name }
	if len(unhealthy) == 0 || len(changes.Write)+len(changes.Remove) == 0 || slices.ContainsFunc(unhealthy, isWrittenFirst) {
		return nil
	}
	seen := unhealthy[0]
	stored := &metav1.PartialObjectMetadata{}
	stored.APIVersion = workv1.GroupVersion.String()
	stored.Kind = "ManifestWork"
	err := w.Live.Get(ctx, client.ObjectKey{Namespace: seen.Cluster, Name: seen.Name}, stored)
	if client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("reading ManifestWork %s: %w", seen.Name, err)
	}
	if err != nil || stored.ResourceVersion != seen.ResourceVersion {
		return apierrors.NewConflict(workv1.Resource("manifestworks"), seen.Name, errors.New("it has changed since it was seen as unhealthy"))
	}
	return nil
}
