package apply

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// deliverersOf returns the other placements that have delivered a placement, which may be nil.
func deliverersOf(placement v1alpha1.Placement) []string {
	if placement == nil {
		return nil
	}
	names := strings.Split(placement.GetAnnotations()[v1alpha1.AnnotationPlacements], ",")
	return slices.DeleteFunc(names, func(name string) bool { return name == "" || name == works.OwnerOf(placement).String() })
}

// deliveryWarnings says that a change of a delivered placement will not last.
func deliveryWarnings(current v1alpha1.Placement) (warnings []string) {
	for _, name := range deliverersOf(current) {
		warnings = append(warnings, fmt.Sprintf("Placement %s delivers this one, and undoes a change of any field that its manifest sets. Change that manifest instead.", name))
	}
	return warnings
}

// checkNotDelivered refuses to delete a placement that another still delivers: its objects would be removed from
// every cluster, and then come back. A caller who may not read Works is not stopped.
func checkNotDelivered(ctx context.Context, s *session.Session, placement v1alpha1.Placement) error {
	if placement.GetDeletionTimestamp() != nil {
		return nil
	}
	hub, err := view.Open(s)
	if err != nil {
		return err
	}
	owner := works.OwnerOf(placement)
	for _, name := range deliverersOf(placement) {
		deliverer := works.OwnerNamed("", name)
		var isDelivered bool
		var unread works.Unread
		err := hub.EachWork(ctx, deliverer, "", func(work *workv1.ManifestWork) {
			if work.DeletionTimestamp == nil {
				manifests, missing := works.ManifestsOf(work)
				isDelivered = isDelivered || holdsPlacement(manifests, owner)
				unread = unread.Plus(missing)
			}
		})
		switch {
		case apierrors.IsForbidden(err):
		case err != nil:
			return fmt.Errorf("reading the Works of %s: %w", name, err)
		case isDelivered:
			return failure.New("placement %s delivers %s, and would create it again", name, owner).
				Then(`Remove its manifest from the sources of %s first. "%s" shows when that has arrived.`, name, suggest.On(deliverer, "status"))
		case unread.Cause != "":
			return failure.New("placement %s has delivered %s, and it is not known whether it would create it again: %s", name, owner, unread.Cause).
				Then(`Run the command again once "%s" lists every object.`, suggest.On(deliverer, "status", "--cluster", "CLUSTER"))
		}
	}
	return nil
}

func holdsPlacement(manifests []workv1.Manifest, owner works.Owner) bool {
	return slices.ContainsFunc(manifests, func(manifest workv1.Manifest) bool {
		var object metav1.PartialObjectMetadata
		isOurs := json.Unmarshal(manifest.Raw, &object) == nil && object.GroupVersionKind().Group == v1alpha1.GroupVersion.Group
		return isOurs && object.Kind == owner.Kind && works.OwnerOf(&object) == owner
	})
}
