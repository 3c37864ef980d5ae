package session

import (
	"fmt"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Argument returns how a command line names a placement, for advice such as "kubectl nave status shop -n team".
func Argument(owner works.Owner) string {
	if owner.Namespace != "" {
		return owner.Name + " -n " + owner.Namespace
	}
	return owner.Name
}

// Line returns a command line on a placement. What a status supplies to more must be a terminal.Word.
func Line(verb string, owner works.Owner, more ...string) string {
	return strings.Join(append([]string{"kubectl nave", verb, Argument(owner)}, more...), " ")
}

// EditLine returns the command line that edits a placement.
func EditLine(owner works.Owner) string {
	return "kubectl edit " + strings.ToLower(owner.Kind) + " " + Argument(owner)
}

// CheckAgent is the next step when the hub agent does not answer.
func CheckAgent(namespace string) string {
	return fmt.Sprintf(`Check that the hub agent is running: "kubectl get pods -n %s".`, namespace)
}

// NoPlacement is the error for a placement that does not exist. It is NotFound.
func NoPlacement(owner works.Owner) error {
	status := metav1.Status{Reason: metav1.StatusReasonNotFound, Message: fmt.Sprintf("there is no %s %q", owner.Kind, owner)}
	return failure.New("%w", &apierrors.StatusError{ErrStatus: status}).Then(`"kubectl nave status -A" lists the placements; a TenantPlacement needs -n.`)
}

// NoCluster is the error for a cluster that does not exist.
func NoCluster(name string) error {
	return failure.New("there is no cluster %q", name).Then(`"kubectl get managedclusters" lists the clusters.`)
}

// ResumeLine returns the command line that ends the pause of a cluster, or of all if that is "".
func ResumeLine(owner works.Owner, cluster string) string {
	if cluster == "" {
		return Line("resume", owner)
	}
	return Line("resume", owner, "--cluster", terminal.Word(cluster))
}
