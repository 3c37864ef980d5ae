package tenancy

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

func TestAProtectedPlacementGoesOnlyWithItsNamespace(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	app := placement("app", build.Inline(configMap("app", "1")))
	s.editor.Apply(app)
	s.waitReason(app, v1alpha1.ReasonHealthy)
	s.Expect(s.editor.Client.Delete(t.Context(), s.Object(app))).To(MatchError(ContainSubstring(`"kubectl nave delete app -n %s"`, s.ID)))

	s.remove(s.fleetAdmin, build.Namespace("$ID"))
	s.onMember.ExpectGone(configMap("app", "").In("$ID"))
}

func TestATenantDoesNotDelayTheRemovalOfAClusterPlacement(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	base := clusterPlacement("$ID-base", build.Inline(configMap("base", "1").In("$ID-other")))
	app := placement("app", build.Inline(configMap("app", "1"))+", dependsOn: [{kind: ClusterPlacement, name: $ID-base}]")
	s.fleetAdmin.Apply(base)
	s.editor.Apply(app)
	s.waitReason(app, v1alpha1.ReasonHealthy)

	s.onMember.Patch(configMap("app", "").In("$ID"), `{"metadata": {"finalizers": ["example.com/never"]}}`)
	s.editor.Patch(app, `{"spec": {"deletionPolicy": "Delete"}}`)
	s.editor.Delete(app)
	s.waitReason(app, v1alpha1.ReasonRemoving)
	s.remove(s.fleetAdmin, base)
	s.onMember.ExpectGone(configMap("base", "").In("$ID-other"))
}
