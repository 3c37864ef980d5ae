package advice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// waitsForChecks returns a wait for each stage that has none, although something keeps a check from succeeding. The hub
// lists no wait while a stage has clusters left to update, and those may be waiting for the slots that the check holds.
func waitsForChecks(p *view.Placement) (waits []v1alpha1.Wait) {
	for _, check := range view.ChecksIn(p.Object.GetStatus(), "") {
		coversIt := func(wait v1alpha1.Wait) bool {
			return wait.Stage == check.Stage || wait.Reason == v1alpha1.ReasonPaused
		}
		if !check.IsUndecided() || check.Message == "" || slices.ContainsFunc(p.Waits, coversIt) || slices.ContainsFunc(waits, coversIt) {
			continue
		}
		message := fmt.Sprintf("stage %s waits for check %s (%s)", check.Stage, check.Name, check.Message)
		waits = append(waits, v1alpha1.Wait{Reason: v1alpha1.ReasonChecking, Message: message, Stage: check.Stage, Revision: check.Revision})
	}
	return waits
}

func forChecking(p *view.Placement, wait v1alpha1.Wait) []Step {
	return append(forIntegrations(p, wait),
		Step{"to follow the checks", suggest.On(p.Owner(), "status", "--watch")}, expedite(p, wait, "to skip the checks"))
}

// forTimeout returns the steps for a halt by a check that has said nothing about the revision.
func forTimeout(p *view.Placement, wait v1alpha1.Wait) []Step {
	retry := Step{"to run the check again, once its cause is fixed", suggest.On(p.Owner(), "retry")}
	steps := slices.Concat(forIntegrations(p, wait), []Step{retry}, rollback(p, wait.Stage))
	// Expediting ends no halt by failures.
	if stage := view.StageNamed(p.Object.GetStatus(), wait.Stage); stage != nil && stage.Failed == 0 {
		steps = append(steps, expedite(p, wait, "to go on without the checks"))
	}
	return steps
}

// forIntegrations returns a step for each Integration that may be why the checks of a wait do not pass.
func forIntegrations(p *view.Placement, wait v1alpha1.Wait) (steps []Step) {
	who := ""
	if p.Namespace != "" {
		who = "for the fleet's administrator, "
	}
	for _, check := range view.ChecksIn(p.Object.GetStatus(), wait.Stage) {
		name := integrationOf(p, check)
		var step Step
		switch {
		case name == "" || check.Revision != wait.Revision:
			continue
		case strings.Contains(check.Message, "Integration "+name+" does not exist"), strings.Contains(check.Message, "Integration "+name+" has the type"):
			step = Step{who + "to see the Integrations; create or correct " + suggest.Name(name), suggest.Kubectl("get", "integrations")}
		case mayBeServiceFault(check):
			step = Step{who + "to try the service that the check calls", suggest.Nave("integration", "test", suggest.Name(name))}
		default:
			continue
		}
		if !slices.ContainsFunc(steps, func(other Step) bool { return slices.Equal(other.Command.NaveArgs(), step.Command.NaveArgs()) }) {
			steps = append(steps, step)
		}
	}
	return steps
}

// mayBeServiceFault reports whether a check's last attempt got no answer that is about the revision.
func mayBeServiceFault(check view.Check) bool {
	if check.Type == v1alpha1.CheckWebhook {
		// A wrong address fails the check with 404.
		return check.Message != "" && check.Value != "200" && check.Value != "202"
	}
	return check.Message != "" && check.Value == "" && !strings.Contains(check.Message, "the query")
}

// integrationOf returns the name of the Integration that a check calls, or "".
func integrationOf(p *view.Placement, check view.Check) string {
	for _, stage := range v1alpha1.RolloutInForce(p.Object).Stages {
		i := slices.IndexFunc(stage.Checks, func(other v1alpha1.Check) bool { return other.Name == check.Name })
		if stage.Name == check.Stage && i >= 0 {
			return stage.Checks[i].Integration()
		}
	}
	return ""
}
