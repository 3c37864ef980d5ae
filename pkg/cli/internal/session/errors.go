package session

import (
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// CheckAgent is the next step when the hub agent does not answer. It takes suggest.Pods.
const CheckAgent = `Check that the hub agent is running: "%s".`

// NoPlacement is the error for a placement that does not exist. It is NotFound.
func NoPlacement(owner works.Owner) error {
	status := metav1.Status{Reason: metav1.StatusReasonNotFound, Message: fmt.Sprintf("there is no %s %q", owner.Kind, owner)}
	return failure.New("%w", &apierrors.StatusError{ErrStatus: status}).
		Then(`"%s" lists the placements; a TenantPlacement needs -n.`, suggest.Nave("status", "-A"))
}

// NoCluster is the error for a cluster that does not exist.
func NoCluster(name string) error {
	return failure.New("there is no cluster %q", name).Then(`"%s" lists the clusters.`, suggest.Kubectl("get", "managedclusters"))
}
