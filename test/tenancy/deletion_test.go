package tenancy

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestAProtectedPlacementGoesOnlyWithItsNamespace(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	app := placement("app", manifests(configMap("", "app", "1")))
	s.apply(s.editor, app)
	s.says(app, v1alpha1.ReasonHealthy)
	s.Expect(s.editor.Delete(t.Context(), s.object(app))).To(MatchError(ContainSubstring(`"kubectl nave delete app -n %s"`, s.ns)))

	s.remove(s.fleetAdmin, namespace("$NS"))
	s.lacks(configMap("$NS", "app", ""))
}

func TestATenantDoesNotDelayTheRemovalOfAClusterPlacement(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	base := clusterPlacement("$NS-base", manifests(configMap("$OTHER", "base", "1")))
	app := placement("app", manifests(configMap("", "app", "1"))+", dependsOn: [{kind: ClusterPlacement, name: $NS-base}]")
	s.apply(s.fleetAdmin, base)
	s.apply(s.editor, app)
	s.says(app, v1alpha1.ReasonHealthy)

	s.Expect(s.patch(s.onMember, configMap("$NS", "app", ""), `{"metadata": {"finalizers": ["example.com/never"]}}`)).To(Succeed())
	s.Expect(s.patch(s.editor, app, `{"spec": {"deletionPolicy": "Delete"}}`)).To(Succeed())
	s.Expect(s.editor.Delete(t.Context(), s.object(app))).To(Succeed())
	s.says(app, v1alpha1.ReasonRemoving)
	s.remove(s.fleetAdmin, base)
	s.lacks(configMap("$OTHER", "base", ""))
}
