package health

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/condition"
)

// gateReasons are those of a placement that waits for a person or a time, as it was told to.
var gateReasons = []string{
	v1alpha1.ReasonAwaitingApproval, v1alpha1.ReasonAwaitingWindow, v1alpha1.ReasonSoaking, v1alpha1.ReasonAwaitingConfirmation,
	v1alpha1.ReasonPaused, v1alpha1.ReasonFrozen, v1alpha1.ReasonHeld,
}

// assessPlacement counts a placement that waits at a gate as healthy. The wait may last for days, and would
// otherwise fail the placement that delivers it.
func assessPlacement(obj *unstructured.Unstructured) Status {
	switch ready := condition.Of(obj, v1alpha1.ConditionReady); {
	case ready.Status == "":
		return unobserved
	case ready.IsTrue():
		return healthy("ready")
	case slices.Contains(gateReasons, ready.Reason):
		return healthy("waits at a gate: " + ready.Reason)
	case condition.Of(obj, v1alpha1.ConditionStalled).IsTrue():
		return failed(ready.Detail())
	default:
		return progressing("not ready: " + ready.Reason)
	}
}

// placementRule is assessPlacement for an agent that knows only CEL.
func placementRule() Rule {
	const hasCurrent = `object.?status.?conditions.orValue([]).exists(c,c.?observedGeneration.orValue(0)==object.metadata.generation&&%s)`
	isAtGate := "c.reason in ['" + strings.Join(gateReasons, "','") + "']"
	return Rule{
		Healthy: fmt.Sprintf(hasCurrent, "c.type=='Ready'&&(c.status=='True'||"+isAtGate+")"),
		Failed:  fmt.Sprintf(hasCurrent, "c.type=='Stalled'&&c.status=='True'&&!("+isAtGate+")"),
	}
}
