package accept

import (
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
)

// ownClusterNote says what the hub's taint means.
const ownClusterNote = "It is the hub's own cluster, so only a ClusterPlacement that tolerates the taint " + v1alpha1.TaintHub + " is added to it."

// checkOwnCluster sets isHub, and refuses to give the hub's own cluster the name and Works of another. For a
// caller who may not read kube-system it does neither, and the hub agent adds the taint.
func (a *acceptance) checkOwnCluster(ctx context.Context, cluster registration.Cluster) error {
	namespace := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"}}
	if err := a.Get(ctx, client.ObjectKey{Name: metav1.NamespaceSystem}, namespace); apierrors.IsForbidden(err) {
		return nil
	} else if err != nil {
		return fmt.Errorf("reading Namespace kube-system: %w", err)
	}
	hubUID := string(namespace.UID)
	if a.chosen == nil {
		a.isHub = registration.IsHub(cluster, hubUID)
		return nil
	}
	a.isHub = a.chosen.ClusterUID == hubUID
	holderUID := cluster.GetAnnotations()[v1alpha1.AnnotationClusterUID]
	isOtherMember := holderUID != "" && holderUID != hubUID && cluster.HasBeenMember()
	if effect, _ := cluster.HubTaint(); a.isHub && isOtherMember && effect == "" {
		return failure.New("the request is from the hub's own cluster, which would get the placements of the member %s", a.name).
			Then("Join under another name. If that is meant, first add the taint %s:NoSelectIfNew to the ManagedCluster.", v1alpha1.TaintHub)
	}
	return nil
}

func (a *acceptance) taintOwnCluster(cluster registration.Cluster) {
	if a.isHub {
		cluster.TaintAsHub(time.Now())
	}
}
