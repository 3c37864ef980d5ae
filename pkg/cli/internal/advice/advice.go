// Package advice chooses the commands that move a rollout on, so that status, explain and the web page offer the same.
package advice

import (
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/submit"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// A Step is a command, and what it is for.
type Step struct {
	// Purpose is a phrase in lower case, such as "to skip the soak".
	Purpose string
	Command suggest.Command
}

// Title returns the purpose as it begins a line.
func (s Step) Title() string { return strings.ToUpper(s.Purpose[:1]) + s.Purpose[1:] }

// Commands returns the steps' commands, each with its purpose as a shell comment.
func Commands(steps []Step) (commands []suggest.Command) {
	for _, s := range steps {
		commands = append(commands, s.Command.WithComment(s.Purpose))
	}
	return commands
}

// ForWait returns the steps that end a wait. It has none for a confirmation or a pause, whose commands
// depend on what the caller has shown.
func ForWait(p *view.Placement, wait v1alpha1.Wait) []Step {
	switch wait.Reason {
	case v1alpha1.ReasonAwaitingApproval:
		return []Step{promote(p, wait.Stage, wait.Revision, "to approve it")}
	case ReasonStageBehind:
		return []Step{promote(p, wait.Stage, wait.Revision, "to ship that there; a new revision goes there too")}
	case v1alpha1.ReasonSoaking:
		return []Step{expedite(p, wait, "to skip the soak")}
	case v1alpha1.ReasonChecking:
		return forChecking(p, wait)
	case v1alpha1.ReasonAwaitingWindow:
		return []Step{expedite(p, wait, "to skip the window")}
	case v1alpha1.ReasonAwaitingClusters:
		return []Step{{"to see why its clusters are not reached", suggest.On(p.Owner(), "explain")}}
	case v1alpha1.ReasonHalted:
		return forHalt(p, wait)
	}
	return nil
}

func promote(p *view.Placement, stage, revision, purpose string) Step {
	return Step{purpose, suggest.Promote(p.Owner(), stage, revision)}
}

func expedite(p *view.Placement, wait v1alpha1.Wait, purpose string) Step {
	return Step{purpose, submit.ExpediteCommand(p.Owner(), wait.Revision, wait.Stage)}
}

// ForMissingPolicy returns the steps for a placement whose RolloutPolicy does not exist.
func ForMissingPolicy(p *view.Placement) []Step {
	return []Step{
		{"to see the policies that exist; create the missing one", suggest.Kubectl("get", "rolloutpolicies")},
		{"to name another in rollout.policy", suggest.Edit(p.Owner())},
	}
}

// ForAheadOfStage returns the step for a cluster that has a later revision than its stage.
func ForAheadOfStage(p *view.Placement, stage, revision string) []Step {
	if stage == "" || revision == "" {
		return []Step{{"to see what its stage waits for", suggest.On(p.Owner(), "status")}}
	}
	return []Step{promote(p, stage, revision, "to bring its stage to the same revision")}
}

// Unfreeze returns the step that lets changes reach a frozen cluster.
func Unfreeze(cluster string) Step {
	return Step{"to let every placement change it again", suggest.Nave("unfreeze", suggest.Name(cluster))}
}

// ForHold returns the step that ends the hold on an object, which is such as "Deployment shop/web". There is none if that is "".
func ForHold(cluster, object string) []Step {
	if object == "" {
		return nil
	}
	return []Step{{"to end the hold", OnObject(cluster, "annotate", object, v1alpha1.AnnotationHold+"-")}}
}

// OnObject returns a kubectl command for an object on a member.
func OnObject(cluster, verb, object string, more ...string) suggest.Command {
	kind, name, _ := strings.Cut(object, " ")
	args := []string{verb, suggest.Name(strings.ToLower(kind)), suggest.Name(name)}
	if namespace, name, isNamespaced := strings.Cut(name, "/"); isNamespaced {
		args = []string{verb, args[1], suggest.Name(name), "-n", suggest.Name(namespace)}
	}
	return suggest.Kubectl(append(args, more...)...).OnMember(cluster)
}
