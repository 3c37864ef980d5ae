package desired

import (
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// secretRules say where and how Secrets may go. They follow the placement's present spec, so that
// neither a rollback nor a stage that is on an older revision brings back what it has ruled out.
type secretRules struct {
	policy v1alpha1.SecretPolicy
	// selfChosen is set if any member could get itself chosen by what it reports.
	selfChosen bool
}

func secretRulesOf(spec *v1alpha1.PlacementSpec, content *render.Content) secretRules {
	rules := secretRules{policy: content.Secrets}
	if spec == nil || !content.MayHaveSecrets() {
		return rules
	}
	if spec.Secrets != v1alpha1.SecretsPlaintext {
		rules.policy = v1alpha1.SecretsSealed
	}
	rules.selfChosen = schedule.TrustsMemberReports(spec.Clusters)
	return rules
}

// check says why a cluster may not have these manifests, or returns nil. One that has the
// placement's Secrets already goes on getting them.
func (r secretRules) check(manifests []*render.Manifest, existing works.Parts) *works.Blocked {
	if !r.selfChosen || existing.HasSecrets() {
		return nil
	}
	i := slices.IndexFunc(manifests, func(manifest *render.Manifest) bool { return manifest.IsSensitive() })
	if i < 0 {
		return nil
	}
	return &works.Blocked{
		Reason: v1alpha1.ReasonNotPermitted,
		Message: fmt.Sprintf("%s is not sent to a cluster that is chosen only by what it reports of itself: "+
			"narrow spec.clusters by names or by a label", manifests[i].ID),
	}
}
