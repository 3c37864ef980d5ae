package advice

import (
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// ForFetchFailure returns the steps for a placement with a source that the hub cannot fetch or verify.
func ForFetchFailure(p *view.Placement) []Step {
	if p.Reason == v1alpha1.ReasonVerificationFailed {
		return []Step{
			{"once it is signed, or its signer's key is in the Secret of verify; the clusters keep what they have", suggest.On(p.Owner(), "refresh")},
			{"to choose a version or ref that is signed", suggest.Edit(p.Owner())},
		}
	}
	return []Step{
		{"to try the same from this machine; the hub keeps trying, and the clusters keep what they have", suggest.On(p.Owner(), "plan")},
		{"to correct the repository, the version or ref, or secretRef", suggest.Edit(p.Owner())},
	}
}

// ForRendering returns the step for a cluster that waits for a chart to be rendered.
func ForRendering(cluster string) []Step {
	return []Step{{"if this lasts: a chart's lookup waits for the cluster's agent", suggest.Nave("status", "--cluster", suggest.Name(cluster))}}
}

// ForRenderFailure returns the steps for a cluster for which a placement cannot be rendered.
func ForRenderFailure(owner works.Owner, spec *v1alpha1.PlacementSpec, cluster string) []Step {
	steps := []Step{{"to change what it asks for", suggest.Edit(owner)}}
	if slices.ContainsFunc(spec.Sources, view.IsChart) {
		try := suggest.On(owner, "plan", "--only", suggest.Name(cluster), "--reuse-values", "--set", "KEY=VALUE")
		steps = append(steps, Step{"to try other values for the chart", try})
	}
	if slices.ContainsFunc(spec.Sources, func(source v1alpha1.Source) bool { return source.Git != nil }) {
		steps = append(steps, Step{"to try a fix on a branch", suggest.On(owner, "plan", "--only", suggest.Name(cluster), "--ref", "BRANCH")})
	}
	return steps
}
